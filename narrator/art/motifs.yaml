# The part that stands in for a sticker or creature whose id or name has one of these words,
# at the size that fills a cell.
tree: tree oak baum eiche linde
fruit-tree: apple appletree orchard cherry apfel apfelbaum obstgarten kirschbaum
fir: fir pine wood forest woodland tanne wald wäldchen
bush size 170: bush hedge busch hecke
flower-bed: flower garden meadow blume blumen garten beet wiese
cottage: house cottage home haus häuschen
sunflower: sunflower field sonnenblume feld acker
pumpkin: pumpkin kürbis
bulrush size 135: reed schilf
hill: hill hügel
well: well fountain brunnen
tower: tower turm
lighthouse: lighthouse leuchtturm
bell-tower: church chapel bell kirche kapelle glocke
castle: castle palace burg schloss palast
tent: tent camp zelt
hut: hut cabin shed barn stable workshop hütte schuppen scheune werkstatt
shop: shop store inn laden gasthaus
market-stall: market stall stand markt bude
wind-pump: mill windmill pump mühle pumpe
clay-oven: oven bakery ofen bäckerei
forge: forge smithy schmiede
campfire: fire campfire feuer
ruin: ruin ruine
cave: cave mine höhle bergwerk
cairn: rock stone fels felsen stein
fence size 160: fence zaun
bench size 125: bench bank
signpost: signpost sign wegweiser schild
chest size 140: chest treasure kiste truhe schatz
wagon size 90: cart wagon karren wagen
carousel: carousel karussell
sailing-boat: boat ship ferry boot schiff fähre
jetty: jetty pier steg
hive size 190: bee hive beehive bienen bienenstock
henhouse size 125: henhouse coop hühnerstall
hen size 220: hen chicken huhn hühner
duck size 240: duck duckling ente enten
bird size 240: bird vogel
goose size 130: goose gans
sheep size 190: sheep schaf schafe
goat size 170: goat ziege
cow size 140: cow kuh
donkey size 115: donkey horse pony esel pferd
piglet size 150: pig piglet schwein ferkel
puppy size 145: dog puppy hund welpe
cat size 140: cat katze kater
deer size 130: deer reh hirsch
