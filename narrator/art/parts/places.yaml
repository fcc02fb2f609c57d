# Places and weather for the pictures of options. Each is centred on 0 0 and about 90 across.
night: oval navy 0 0 48; moon at -24 -24 size 28; sparkle yellow at 8 -34 30 -20 size 13
water-band:
  shape water M-46 0q6-8 12 0t11 0 12 0 11 0 12 0 11 0 12 0 11 0V10Q46 20 36 20H-36Q-46 20-46 10Z;
  line white 2 M-30 10q4 4 8 0t8 0M12 11q4 4 8 0t8 0
big-wave:
  shape water M-46 38C-40-10-10-44 20-36Q44-28 38-8C26-24 4-14 10 8Q16 26 46 24V38Z;
  puffs white 4 -35 6 16 -36 7 28 -31 7 36 -21 6 38 -10 5; line white 3 M-28 24Q-22-6-4-18M-12 28Q-12 12-6 2
river:
  shape grass M-46 30V-10Q-20-26 10-18T46-20V30Z;
  shape water M-46 12Q-10 10-4-4T14-18L30-17Q20-6 30 4T14 30H-46Z;
  line white 2.5 M-34 21q4 4 8 0t8 0M2 12q4 4 8 0t8 0; bulrush at -30 2 size 65;
  fish at 10 -22 size 30 turn 30
lake: oval sand 0 8 48 32; oval water 0 8 42 27; bulrush at -34 8 size 70; ripples at 0 14; duck at 16 6
field:
  shape brown M-32-8H32L48 38H-48Z; line earth 3 M-14-6l-8 42M14-6l8 42; wheat at -28 26 0 26 28 26 -14 4 14 4
wheat: line gold- 2 M0 0V-24; puffs yellow -3 -20 3.4 3 -23 3.4 -3 -27 3.4 3 -30 3.4 0 -35 3.4
steep-slope:
  shape white M-44 44V-44H-28L22 36Q28 44 44 44Z; line sky 3 M-32-20L0 32; sledge at 2 -2 turn 58 size 120;
  child at 11 -10 turn 45 size 62
gentle-slope:
  fir at -28 16 size 72; fir at 28 22 0 16 size 66; shape white M-48 44V14Q0 16 48 30V44Z;
  sledge at 0 36 turn 9; child at 1 27 turn 9 size 55
cellar:
  box grass -46 -26 92 10 3; box earth -46 -18 92 62 3; box black -38 -18 76 54;
  shape stone M-38-18h14v13h13v14H2v13h13v14H-38Z; barrel at 27 36 size 80
loft:
  shape wood M-46 0L0-44 46 0Z; rod red 7 M-46 0L0-44 46 0; box black -14 -22 28 22;
  ladder at 0 46 size 170 125
pit:
  shape stone M-40-42H40V44H-40Z; shape black M-20-42H20L16 30Q0 42-16 30Z;
  cobble stone at -30 -10 30 20 size 45; box grass -44 -46 24 8 3; box grass 20 -46 24 8 3
snow-tunnel:
  shape white M-48 36C-46-50 46-50 48 36Z; shape blue- M-26 36C-28-22 28-22 26 36Z;
  line sky 3 M-36 6q4-18 18-26
hole: mound at 0 22 size 125 200; oval black 0 10 17 12; dots earth 3 -26 -18 -16 -26 24 -20
mud-puddle:
  shape brown M-44 6C-52-12-24-14-12-12S22-20 36-10S50 14 20 15S-36 22-44 6Z;
  dots brown 3.5 -38 -24 38 -26 -28 -34 30 -38; line brown+ 2.5 M-34 4h12M16 6h16
straight-way:
  oval grass 0 0 47; shape stone M-5-46H5L26 39Q0 54-26 39Z; line white 3.5 M0-38v8M0-20v12M0 2v14M0 26v14
winding-way:
  oval grass 0 0 47; rod sand 12 M-6 40C44 28 36 8 0 4S-40-18 0-24Q18-28 8-40; bush at -20 28 size 50;
  flower at 26 -6 size 80
lantern-path:
  oval white 0 24 48 22; shape wood+ M-20 44Q10 30 2 22T26 3L34 8Q16 14 26 24T18 44Q0 48-20 44Z;
  dots brown 2.4 0 40 10 37 9 29 17 26 12 18; rod wood 3 M-34 26V-44h16; hand-lantern at -18 -24 size 42
smoke-signal:
  campfire-logs at 0 40; puffs silver -6 -4 7 4 -6 7; puffs silver 0 -24 9 13 -26 9;
  puffs silver 8 -48 10 24 -50 12 36 -46 8
campfire-logs: flames at 0 -4 size 80 65; rod brown 6 M-20 2L20-6M20 2L-20-6
snow-heap: shape white M-42 16C-36-30 36-30 42 16Z; line sky 3 M8 8q14-2 20-10; snowflake at -8 -2 size 22
snowman:
  oval white 0 22 24; oval white 0 -16 19; dots ink 2.2 -7 -20 7 -20 0 16 0 28; shape orange M0-17l13 3-13 2Z;
  dots ink 1.5 -11 -10 -6 -6 0 -5 6 -6 11 -10; rod red 4 M-15 1Q0 8 15 1M10 4l4 13; cap slate at 0 42 size 140
ice-block: box ice -20 -16 40 32 4; line white 3 M-12 6L0-8; line sky 3 M2 8L12-4
hiccup: pool at 0 26 size 110 90; splash at 0 22 size 170; oval ice -34 -22 6; oval ice 34 -26 7
doorway:
  box brown -30 -78 60 78 2; box yellow+ -24 -72 48 72; shape red M24-72L44-80V8L24 0Z; dot gold 39 -34 2.6
inn:
  timber-wall yellow+ at 0 40 size 120 110; roof pine at 0 -8 size 120 110; door wine at 0 40 size 110;
  sign navy at 0 -22; goose at 0 -11 size 38
school:
  bell-tower at 0 -4 size 55; plank-wall red at 0 44 size 130 100; gable white red at 0 0 size 125 80;
  clock white at 0 -6 size 22; door white at 0 44 size 110; window sky at -25 20 25 20
