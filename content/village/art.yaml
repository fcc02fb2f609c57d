# How each sticker is drawn, back to front. docs/art.md explains the recipes.
art:
  # Year 1
  cabin:
    - fir at 34 100 size 100; footpath at 86 178; chimney stone at 136 76 size 160 190 turn 9
    - smoke at 148 24 size 120
    - log-wall at 100 166 size 200 175; gable pine wood at 100 90 size 205 175
    - round-window at 100 68 size 170
    - door red at 80 166 size 185; flower-window at 126 126 size 175; bush at 172 182 size 85
    - flower at 26 184; flower white at 44 188
  otto-hut:
    - hut slate black red at 56 86 size 125 102; life-ring at 108 48
    - lying-dog at 126 90 size 100
    - otto as ferryman; sofa as lying-dog size 110; river as river-spirit
  rosa-wagon:
    - chimney slate at 40 36 size 80; smoke at 52 18 size 80; wagon pink wine at 68 92 size 125 108
    - flower-window at 42 48 size 120; sign at 88 50 size 115; pretzel at 88 50 size 32
    - rosa as baker at -3 0; mila as planner at -2 0
  woodland:
    - fir at 42 104 150 98 size 112; birch at 96 100 size 110; birch at 32 170 size 105
    - fir at 166 168 size 112
    - stump at 98 164 size 140; axe at 100 138 size 125; log at 76 180 size 45; log at 124 182 size 45
    - toadstool at 50 180 size 20
  garden:
    - soil at 100 54; beanpole at 30 54 56 54 82 54 108 54 size 95
    - carrot at 28 72 50 72 72 72 94 72 116 72 size 36
    - lettuce at 160 76 size 150; watering-can at 140 40 size 70
    - flash as snail size 150
  apple-tree: fruit-tree red at 50 92 size 104; apple at 76 86 size 15
  walnut-tree:
    - trunk at 46 92 size 150 100; foliage green- at 50 38 size 122 90; nuts at 50 38
    - squirrel at 72 92 size 125 flip
  well: well at 50 90 size 102; flower white at 16 92 size 75
  campfire: campfire at 50 86 size 104
  hens: henhouse at 44 72; hen at 22 93; hen wood at 52 95; hen at 80 88 flip
  sheep:
    - fence at 28 42 72 42 size 88; sheep at 50 52; sheep at 26 80; sheep at 73 82 flip
    - fence at 28 94 72 94 size 88 60
  hiccup-stone: pool at 50 76 size 104 95; mossy-stone at 50 72; splash at 52 38; sieve at 66 92 size 115
  donkey:
    - clock at 28 42 size 30; umbrella at 48 28 size 40 turn -12; barrel at 66 58 size 95; kettle at 46 56
    - cart at 48 92 size 105
    - donkey at 120 92 size 105
    - pablo as pedlar; moment as donkey size 92
  frida-shed:
    - chimney slate at 104 42 turn 10; smoke grey+ at 114 20; hut wood teal at 70 90 size 150 108
    - patch-of orange at 52 28 turn -10; patch-of silver at 84 30; cog gold at 126 66 size 44
    - cog grey at 142 84 size 26; cog at 22 78 size 30
    - frida as inventor
  beehives:
    - bench at 36 90 size 90; hive at 34 48 size 85; hive at 22 74 48 74 size 85; bee at 16 22 60 16
    - bruno as beekeeper at -4 0
  leo-tent: tent red at 42 88 size 95; note at 80 18 size 22; leo as fiddler
  nora-hut:
    - wall sand at 40 88 size 92; thatch green at 40 48 size 92; door pine at 30 88; round-window at 52 64
    - flower at 26 36 size 80; flower white at 42 28 56 34 size 75
    - nora as gardener
  goose-house: castle at 38 86; crowned-goose at 72 93 size 82; countess as crowned-goose
  sock-flag: mound green at 36 92 size 65; pole at 30 88; sock at 58 32 size 62 turn -80 flip
  oven: clay-oven at 48 90 size 104; smoke at 68 18 size 80
  lookout: tree-house at 50 93
  stall: market-stall gold at 50 90 size 112 118; jar at 32 66; jar red at 50 66; jar purple at 68 66
  water-wheel: water-wheel at 50 88; wake at 50 84
  piglet: pool brown at 50 78 size 105 85; piglet at 46 80 size 135
  raven: raven at 46 88 size 135
  hedgehog-pile: leaf-heap at 48 76 size 108 115; hedgehog at 48 92 size 140

  # Year 2
  jetty: jetty at 48 88; wake at 50 88
  wanda-boat: houseboat at 98 86; smoke at 80 19 size 75; wake at 58 87 136 87; wanda as captain at -14 -18
  timo-hut: lawn sand at 50 80 size 100 70; beach-hut at 42 86; timo as swimmer
  doctor-house:
    - long-house white teal teal at 68 88 size 88 104; sign white at 68 26; cross green at 68 26 size 26
    - hammock at 148 66 size 90 110; amina as doctor
  felix-studio: hut blue navy sky at 46 76 size 92; easel at 26 94; felix as painter
  selma-yard:
    - plank-stack at 34 92 size 70 45; half-built-boat at 44 76 size 98 110; selma as boatbuilder at -3 0
  raft: raft at 50 86; wake at 50 90
  bird-island: islet at 50 72; wader silver gold at 42 72; nest at 24 80 70 78
  picnic-island: islet at 50 72; parasol at 58 68 size 118; picnic-cloth at 42 74; basket at 36 74 size 45
  reeds: bulrush at 22 82 50 72 size 110; bulrush at 36 88 76 76; lily-pad at 66 94; frog at 66 88 size 110
  smokehouse:
    - plank-wall black at 30 90 size 65 120; gable slate black at 30 38 size 68; door brick at 30 90
    - smoke at 42 18 size 80; fish-line at 48 38
  ducks: duck white at 72 46 size 135; duck at 28 52 size 90; duck at 22 82 50 84 78 82 size 85; wake at 50 87

  # Year 3
  wood-bridge: plank-bridge at 50 96 size 94 100
  stone-bridge: arch-bridge at 50 92 size 94 100
  builders-yard:
    - fence at 36 44 82 44; plank-stack at 38 88 size 110 150; brick-wall at 98 90 size 80 70
    - brick-wall at 98 60 size 50 45; hammer at 42 30 size 34
    - hugo as carpenter; edgar as mason
  post-office: booth yellow blue at 38 90 size 100 110; envelope at 38 57 size 38; paula as postwoman at -4 0
  old-village:
    - ruin at 54 88 size 120; ruin stone- at 146 100 size 115 flip; ruin stone+ at 92 178 size 150 135
    - door blue at 76 178 size 150
    - ivy at 122 170 30 82 size 130; nettles at 26 180 160 182 108 98 172 130 size 115
    - boulder at 26 132 size 55
  orchard:
    - pear-tree at 38 88 162 88 size 92; pear-tree at 100 92; ladder at 124 93 turn -14
    - basket at 68 94 size 55
  thicket:
    - pear-tree pine at 54 88 140 88; bramble at 30 93 96 93 168 93 size 105; bramble at 98 70
    - bird red at 96 44 size 115; bird at 26 66; bird yellow at 176 66 flip
  bell-tower: bell-tower at 50 91
  blue-cottage: cottage sky+ navy blue at 50 90 size 105; flower white at 12 92 88 92 size 75
  ivy-cottage:
    - cottage cream brown at 50 90 size 105; ivy at 20 84 24 56 78 54 80 84 64 40 36 36 size 100
    - owl at 42 60 size 100
  farmhouse:
    - footpath at 100 180; chimney at 56 52 size 140; smoke at 68 22
    - timber-wall at 64 166 136 166 size 120 185; long-roof red at 100 86 size 125 165
    - flower-window at 50 142 150 142 size 150; posts at 100 166 size 85 100; door green at 100 166 size 150
    - gable red cream at 100 122 size 85
    - round-window at 100 62 size 150; bush at 26 186 size 80; hen at 160 190
  bakery:
    - chimney at 116 34 size 90; wall pink at 70 90 size 190 112; long-roof wine at 70 42 size 92 85
    - shop-window at 50 72 size 140 100
    - loaf at 38 82 62 82 size 65; awning pink- at 50 58 size 90 70; door wine at 104 90 size 115
    - sign at 72 24 size 120; pretzel at 72 24 size 34 turn 18

  # Year 4
  market:
    - cobbles at 100 100; market-stall red at 54 92 size 110; market-stall blue at 146 92 size 110
    - market-stall gold at 100 180 size 120
    - apple at 38 64 54 64 70 64 size 20; fish silver at 134 64 158 64 size 28; cheese at 84 148 size 28
    - loaf at 116 156 size 85
    - barrel at 30 170; basket at 168 168 size 75; carrot at 162 142 174 142 size 24
  inn:
    - chimney at 46 48 size 130; smoke at 58 22; stone-wall at 48 172 112 172 size 108 120
    - timber-wall yellow+ at 48 120 112 120 size 112 115
    - long-roof pine at 80 70 size 106 135; flower-window at 48 96 112 96 size 140
    - window at 40 146 120 146 size 140; door wine at 80 172 size 160
    - sign navy at 170 96 size 150; goose at 170 113 size 58; barrel at 24 190 size 90
    - samir as cook at -4 0; lena as landlady at -4 0
  straight-road:
    - paved-road at 200 54; milestone at 70 38 size 115; bush at 250 32 330 32 size 80
    - flower white at 150 32 170 94
  winding-road:
    - lane at 200 52; anthill at 200 88 size 110; flower at 60 88 130 40 340 90; flower white at 274 44 80 92
    - bush at 372 36 size 70
  zora-wagon:
    - wagon navy red at 44 84 size 80 108; star at 24 42 56 36 size 20; moon at 41 48 size 20; zora as juggler
  clock-shop:
    - wall teal at 36 90 size 80 130; gable navy teal at 36 34 size 80; clock at 36 34 size 34
    - clock red at 23 60 size 20; clock at 49 58 size 18
    - door at 38 90 size 80
    - viktor as clockmaker
  pablo-shop:
    - long-house orange+ purple at 94 80 size 105 95; awning purple at 94 48 size 180 70; barrel at 22 92
    - kettle at 50 93; wheel at 126 80
    - umbrella at 176 60 size 44 turn 14; clock at 72 82 size 26; chest at 160 94 size 62
    - sign at 94 20 size 90; key at 94 20 size 20
  bunting: bunting at 100 90
  carousel: carousel at 50 92
  giant-pumpkin: pumpkin at 50 90 size 102 108
  sock-nest:
    - sock at 30 48 size 46 turn -30; sock at 70 46 size 46 turn 30 flip; sock at 50 40 size 50
    - twig-bowl at 50 86; sock at 62 72 size 34
  dance-floor:
    - planks at 100 74; paper-lanterns at 100 72 size 92 85; note at 70 72 size 22; note red at 126 72 size 22

  # Year 5
  mine: mine-mouth at 100 91; pick at 44 92 turn 18 size 110; token-ore at 160 82 176 86 size 24
  olga-house:
    - stone-wall at 42 88 size 108 92; roof slate at 42 48 size 95 90; door orange at 28 88
    - round-window at 52 66; olga as miner at -5 0
  pram: pram at 46 93; nino as ladle-baby at -22 -45 size 115
  bat-cave: cave at 50 90 size 100 112; bat at 50 46 size 110; bat at 48 72 size 125; bat at 78 20 size 80
  crystal: crystal at 50 93
  bathhouse: bathhouse at 100 91 size 115 100
  greenhouse: greenhouse at 100 89 size 115 102
  mine-rails: track at 100 78; mine-tub at 96 76 size 120
  soup-pot: soup-pot at 54 90; ladder at 14 92 turn 14 size 90 115
  cherry-tree:
    - sapling pink at 50 92 size 112; blossom white at 36 30 56 20 64 40 46 42 size 15; petals at 50 86
  workshop:
    - pipes at 84 90; brick-wall at 54 90 114 90 size 100 105; long-roof slate at 84 44 size 100 90
    - patch-of teal at 50 30; patch-of gold at 118 30 turn 10
    - barn-door teal at 84 90 size 115; round-window sky at 44 66 124 66 size 160; cog gold at 84 28 size 34
  forge: forge at 50 89

  # Year 6
  school:
    - bell-tower at 100 88 size 95; plank-wall red at 62 162 138 162 size 126 140
    - long-roof slate at 100 102 size 125 125; gable white red at 100 112 size 110 125
    - clock white at 100 98 size 28; window sky at 46 132 154 132 size 185; door white at 100 162 size 160
    - footpath at 98 177; open-book at 38 180 size 34
    - linus as teacher
  yuki-tower:
    - tower white navy at 38 93 size 100 88; weathercock at 38 24 size 85; star at 72 16 size 16
    - moon at 16 24 size 18; yuki as stargazer
  sledge-hill:
    - snow-hill at 100 91; boy red at 106 54 turn 26 size 85; sledge at 102 62 turn 26 size 115
    - fir at 166 82 size 70
  sofa-tree: sapling lime at 46 92 size 112; collar at 62 56; flower white at 26 93 size 75
  sofa-bench: bench at 50 88 size 115 130; lying-dog wood at 50 64 size 135; flower white at 50 94 size 65
  puppy: puppy at 48 86 size 145
  deer-feeder: hay-rack at 50 76; deer at 24 94 size 85; deer at 78 94 size 72 flip
  ice-cellar:
    - hill at 50 86 size 96 140; door ice at 50 86 size 170 150; snowflake at 50 66 size 26
    - sparkle at 22 26 78 30 size 16
  ice-palace: ice-palace at 100 91 size 108 100; sparkle at 14 28 186 40 54 22 128 18 size 20
  snow-goose: lawn ice at 48 86 size 80 45; snow-goose at 48 88
  snow-plough: lawn white at 50 82 size 100 60; snow-plough at 48 84 size 100 110
  library: shop lime+ brown at 50 91 size 108; books at 40 80; open-book at 50 30 size 40

  # Year 7
  pingel-office: office at 38 90; pingel as inspector
  pingel-garden:
    - soil at 50 52 size 48 105; rose at 20 42 42 42 64 42; rose pink at 20 66 42 66
    - rose white at 20 90 42 90; pingel as surveyor
  theatre:
    - long-barn wood wine at 84 90 size 108 104; stage at 84 90 size 105; star at 84 26 size 26
    - karla as actress
  dairy:
    - long-barn white blue at 68 88 size 88 100; barn-door blue at 34 88; cheese at 68 26 size 38
    - cheese at 70 80 70 62 size 26; cow at 124 94; anton as cheesemaker
  spite-fence:
    - picket at 20 86 48 86 76 86; picket straw at 34 86 62 86 90 86; brick-wall at 142 86 size 140 125
    - nettles at 100 90; bird red at 146 31 flip
  peace-table:
    - brick-wall at 48 90 152 90 size 45 62; table-top at 100 64; cake at 100 52; jar at 56 52 144 52
    - heart at 74 24 126 24 size 18
  dike: pool at 100 82 size 205 65; dike at 100 80; sluice at 100 80
  water-meadow:
    - pool at 56 72 146 66 size 100 90; bulrush at 22 66 178 62 size 85; wader at 100 88 size 122
    - frog at 148 74 size 75; flower yellow at 60 50 170 92
  wedding-arch: flower-arch at 50 92; bee at 10 20 90 30 50 66
  beaver-lodge:
    - stick-heap at 46 78 size 100 125; wake at 50 82; beaver at 68 90 size 115; boss as beaver size 135
  big-house:
    - tower cream purple at 38 168 size 160 172; pennant at 38 32; chimney at 138 52 size 130
    - wall yellow+ at 106 168 size 165 220
    - roof red at 106 72 size 155 140; flower-window at 78 94 134 94 size 130; door teal at 106 118 size 115
    - fence white at 106 120 size 125 70
    - door teal at 106 168 size 145; window at 76 144 size 130; slide at 136 182; bush at 28 188 size 75
    - flower at 70 188 84 190
  council-oak:
    - trunk at 48 90 size 180 100; foliage at 50 36 size 122 88; bench at 48 93 size 105 90
    - spoon at 78 66 size 46 turn -30

  # Year 8
  nadja-shop:
    - shop purple+ teal at 42 88; scissors at 42 26 size 32; cloth-bolt at 16 93; cloth-bolt yellow at 27 93
    - cloth-bolt blue at 38 93
    - nadja as tailor
  cradle: cradle at 50 92; lotta as sleeping-baby at -25 -32 size 150
  launch-field:
    - lawn sand at 100 136 size 190 230; guy-ropes at 100 150; basket at 100 152 size 200 240
    - sandbag at 56 166 144 168 122 174 size 140
    - pole at 164 92; sock at 142 28 size 40 turn 80; flower at 26 60 60 40; flower white at 44 70
  patchwork-balloon: smoke at 16 160 164 140 size 130; balloon white sky at 100 188; quilt at 100 188
  silk-balloon:
    - smoke at 16 130 164 150 size 130; balloon gold yellow at 100 188
    - sparkle at 64 60 134 90 24 24 176 30 size 24
  telescope: telescope at 48 90 size 110; star at 24 20 size 20
  wind-pump: wind-pump at 48 91 size 104; bucket blue at 78 92 size 85
  sunflowers: sunflower at 28 86 100 86 172 86; sunflower at 64 94 136 94 size 90
  water-lilies: catfish at 58 46; water-lily at 28 76 size 115; water-lily at 72 92; uncle as catfish size 100
  lemonade-stand:
    - booth yellow lime at 50 93 size 125 98; jug at 42 72 size 72; jar yellow at 62 72 size 70
    - lemon at 50 24 size 46 40
  camel: camel at 42 92 size 115
  tortoise: tortoise at 44 90 size 120; flowerpot at 42 46

  # Year 9
  mountain-pass: mountain-steps at 50 92
  tunnel: tunnel at 50 90 size 100 108
  goat-hut:
    - log-wall at 42 92 size 95 80; roof green at 42 57 size 95 60; door at 34 92 size 90
    - goat at 28 42 size 80; goat at 62 42 size 68 flip; jonas as goatherd at -3 0
  dovecote: dovecote at 50 92
  hiccup-machine: pool at 64 86 size 62 40; tipping-tub at 52 90
  mountain-flowers: flower-bed blue white at 50 82 size 112 130; boulder at 16 90 84 90 size 42
  dumpling-hut:
    - booth wood pine at 50 93 size 115 72; dumpling at 50 50 size 100; spoon at 50 72 size 24 turn 45
  lighthouse: lighthouse at 50 91; boulder at 26 94 76 94 size 42
  cable-car: cable-car at 50 92
  wool-store:
    - long-barn wood brown at 100 88 size 115 105; door earth at 100 88 size 330 150; yarn at 100 58 size 32
    - yarn white at 84 78 142 84 size 32
    - yarn at 114 80 56 84 164 86 size 30; yarn white at 32 86 size 22; yarn at 100 24 size 26
  signpost: mound green at 50 94 size 55; signpost at 50 92
  marmots: marmot at 50 70 size 125; marmot at 22 90 78 90 size 105

  # Year 10
  alma-house: cosy-cottage at 42 90 size 95; alma as knitter
  ferry: ferry at 50 84; wake at 50 86
  long-table:
    - long-table at 150 90; cake at 150 54 size 140; loaf at 36 56 232 56; jug at 70 56 size 90
    - cheese at 106 46 size 30; dumpling at 196 55 size 90
    - apple at 262 46 size 22; bench at 70 96 230 96 size 130 65
  wild-wood:
    - tree pine at 54 124 size 135; tree at 146 116 size 130; fir at 102 84 size 92; owl at 54 72 size 130
    - bush at 170 150
    - deer at 64 186 size 135; badger at 148 186 size 125 flip; toadstool at 108 146 20 180 size 22
  wonder-tower: wonder-tower at 50 92
  market-hall:
    - lawn sand at 100 176 size 205 70; market-hall at 100 176 size 108 100; goose gold at 98 56 size 78
  airship: pole at 182 92; smoke at 14 80; airship at 100 92
  time-chest: chest at 44 82 size 115; mound at 46 90 size 105 115; spade at 78 88 turn 6 size 115
  goose-statue: plinth at 50 93 size 110 75; goose bronze bronze- at 47 74 size 80; goose at 55 30 size 45
  snail-lettuce: finishing-tape at 52 56 size 135 110; lettuce at 60 90 size 150; snail at 26 94 size 115
  lanterns: paper-lanterns at 100 90
  mila-house: stilt-hut at 48 91; pennant at 24 18 size 70

  # The wishes
  y1-swing: swing at 50 50 size 95; bird at 50 68 size 85
  y1-stable:
    plank-wall at 48 86 size 105 100; thatch at 48 46 size 105; donkey at 46 93 size 68;
    carrot at 86 80 size 28
  y2-waffle-hut: market-stall pink at 50 90 size 112 118; waffle at 36 57 64 57 size 26
  y2-pedal-boat: goose at 50 84 size 135; hull white at 50 88; wheel red at 42 76 size 80; wake at 50 90
  y3-skittles:
    planks at 50 78 size 52 80; skittle at 50 72 78 72 64 80 size 115; marble brown at 26 76 size 62
  y3-haystack: haystack at 50 54 size 92; envelope at 62 66 size 28 turn 20; bird at 42 29 size 70
  y4-pretzel-stall:
    booth cream orange at 50 93 size 125 98; pretzel at 39 64 61 64 size 22; sign at 50 25 size 125;
    pretzel at 50 25 size 36
  y4-swing-boat: swing-boat at 50 51 size 95
  y5-marble-mill:
    hut stone teal brown at 44 76 size 92; wheel gold at 76 56 size 120; marble at 26 86 size 42;
    marble red at 48 86 size 42; marble green at 70 86 size 42
  y5-mushroom-cave:
    cave at 50 90 size 100 112; toadstool brown at 50 72 size 34; toadstool sand at 24 82 76 82 size 26;
    toadstool brown at 38 88 64 88 size 18
  y6-bird-hotel:
    lawn white at 50 88 size 90 40; dovecote at 50 92; bird red at 22 90; bird yellow at 78 90 flip;
    snowflake at 14 22 86 34 size 16
  y6-stove-house: cottage brick white brown at 42 90 size 95; smoke at 66 17 size 70; stove at 78 72 size 46
  y7-hammock: big-hammock at 50 50 size 95; flower at 34 94 size 80; flower white at 66 94 size 80
  y7-water-tower:
    posts at 50 92 size 70 85; barrel at 50 56 size 190 125; roof teal at 50 23 size 70 50;
    ladder at 50 92 size 80; bucket blue at 82 93 size 80; frog at 18 93 size 70
  y8-ice-cart: parasol pink at 30 58 size 100; cart at 40 92 size 92 100; ice-cream at 66 34 size 52
  y8-trough: deer at 30 72 size 92; trough at 52 72 size 95; bird at 80 60 flip; hedgehog at 50 95 size 55
  y9-crane: crane at 52 51 size 92; plank-stack at 76 92 size 60
  y9-guest-house:
    cottage yellow+ teal red at 42 90 size 92; parasol at 78 93 size 70; suitcase at 18 86 size 24
  y10-bandstand: stage at 50 90 size 95 115; roof teal at 50 40 size 120 65; note at 12 18 88 20 size 20
  y10-grandstand: grandstand at 50 52 size 92
