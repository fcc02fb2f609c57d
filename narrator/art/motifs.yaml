# The part that stands in for a sticker or creature whose id or name has one of these words.
tree: tree oak baum eiche linde
fruit-tree: apple orchard cherry apfel apfelbaum obstgarten kirschbaum
fir: fir pine wood forest woodland tanne wald wäldchen
bush: bush hedge busch hecke
flower-bed: flower garden meadow blume blumen garten beet wiese
sunflower: sunflower field sonnenblume feld acker
pumpkin: pumpkin kürbis
bulrush: reed schilf
hill: hill hügel
well: well fountain brunnen
tower: tower turm
lighthouse: lighthouse leuchtturm
bell-tower: church chapel bell kirche kapelle glocke
castle: castle palace burg schloss palast
tent: tent camp zelt
hut: hut shed barn stable workshop hütte schuppen scheune stall werkstatt
shop: shop store bakery inn laden bäckerei gasthaus
market-stall: market stand markt bude
wind-pump: mill windmill pump mühle pumpe
clay-oven: oven ofen
forge: forge smithy schmiede
campfire: fire campfire feuer
ruin: ruin ruine
cave: cave mine höhle bergwerk
cairn: rock stone fels felsen stein
fence: fence zaun
bench: bench bank
signpost: signpost sign wegweiser schild
chest: chest treasure kiste truhe schatz
cart: cart wagon karren wagen
carousel: carousel karussell
sailing-boat: boat ship ferry boot schiff fähre
jetty: jetty pier steg
hive: bee hive beehive bienen bienenstock
henhouse: henhouse coop hühnerstall
hen: hen chicken huhn hühner
duck: duck duckling ente enten
bird: bird vogel
goose: goose gans
sheep: sheep schaf schafe
goat: goat ziege
cow: cow kuh
donkey: donkey horse pony esel pferd
piglet: pig piglet schwein ferkel
puppy: dog puppy hund welpe
cat: cat katze kater
deer: deer reh hirsch
