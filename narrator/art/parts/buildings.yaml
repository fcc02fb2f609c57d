# Whole buildings. Each stands on 0 0; most fit one cell, and those called long fit two.
cottage cream red blue:
  chimney at 19 -52; wall A; gable B A at 0 -43; round-window at 0 -53 size 85; door C at -11 0;
  flower-window at 14 -24
hut wood slate brown: plank-wall A; roof B at 0 -44; door C at -12 0; window at 14 -22
long-house white red blue: wall A size 200 100; long-roof B at 0 -44; door C; flower-window at -36 -23 36 -23
long-barn red slate: plank-wall A at -30 0 30 0; long-roof B at 0 -44
shop cream red:
  wall A size 100 125; roof B at 0 -55 size 100 70; shop-window at -9 -20 size 90; door B at 19 0 size 85 100
booth yellow red:
  wall A size 90 115; box earth -19 -40 38 20 2; rod wood 3 M-24-19H24; roof B at 0 -50 size 92 70
market-stall red: posts; box wood -29 -20 58 20; line wood- 1.5 M-28-10H28; awning A at 0 -48
tower stone blue:
  shape A M-16 0L-12-56H12L16 0Z; spire B at 0 -55 size 95 75; door size 75; round-window at 0 -40
castle white purple:
  box A -28 -46 16 46; box A 12 -46 16 46; spire B at -20 -45 20 -45 size 58 65;
  shape A M-14 0V-38h6v5h5v-5h6v5h5v-5h6V0Z; door gold size 90; dots navy 2.6 -20 -32 20 -32;
  pennant at 20 -66 size 75
ice-palace:
  castle ice sky at -46 0 46 0 size 100; box ice -20 -52 40 52;
  line sky 1.6 M-19-13H19M-19-26H19M-19-39H19M-8-39v-12M8-26v-13; spire sky at 0 -51 size 115 85;
  door blue size 115
tent red:
  shape white M-38 0Q-14-30 0-66Q14-30 38 0Z;
  patch A M-37-1Q-14-30-1-63L-22-1ZM37-1Q14-30 1-63L22-1ZM0-62L-8-1H8Z; shape earth M-12 0L0-34 12 0Z;
  pennant yellow at 0 -65
wagon pink wine:
  box A -42 -56 84 42 5; shape B M-47-53Q0-78 47-53Z; line B 3 M-40-20H40;
  wheel gold at -25 -12 25 -12 size 88
henhouse:
  rod wood 3 M-16 0V-14M16 0V-14; plank-wall red at 0 -12 size 72 62; gable white red at 0 -38 size 72;
  door earth at 0 -12 size 80
ruin stone:
  shape A M-30 0V-42L-12-62-6-50 2-52 6-38 16-42 20-28 30-32V0Z; cobble A at -10 -40 12 -12;
  box earth 8 -26 11 11
well:
  rod wood 4 M-21-24V-58M21-24V-58; line ink 1.6 M0-56v14; bucket at 0 -29 size 75; stone-wall size 88 55;
  box stone+ -29 -27 58 7 3; roof red at 0 -58 size 85 70
clay-oven:
  chimney at 12 -48; box stone -34 -14 68 14 3; shape brick M-31-14C-33-72 33-72 31-14Z;
  shape earth M-17-14C-17-46 17-46 17-14Z; flames at 0 -15 size 55; loaf at -16 -6 14 -4 size 75;
  line brick+ 3 M-21-36q4-12 14-15
tree-house:
  tree size 120 108; plank-wall straw at 0 -42 size 55 48; gable red straw at 0 -62 size 55;
  window earth at 0 -52 size 70; rod wood 4 M-28-40H28; ladder at 19 0 size 85
bell-tower:
  rod brown 4 M-20 0L-15-58M20 0L15-58; rod wood 2.5 M-18-4L17-26M18-4L-17-26M-18-27H18;
  bell teal at 0 -43 size 32; spire red at 0 -58 size 135 70
beach-hut:
  wall white size 85 110; line blue 5 M-20-46V-3M-7-46V-3M7-46V-3M20-46V-3; gable blue white at 0 -48 size 85;
  door yellow size 110
greenhouse:
  shape ice M-70 0V-44L-46-74H46L70-44V0Z; fruit-tree yellow at 0 -2 size 85; flowerpot at -48 -2 48 -2;
  line white 3 M-68-44H68M-30-2V-44L-22-72M30-2V-44L22-72; line teal 3 M-70 0V-44L-46-74H46L70-44V0Z;
  line sky 2.5 M-58-46l12-16M44-52l6-8
bathhouse:
  box stone -66 -24 132 24 11; oval water 0 -22 60 11; baby tan at 20 -28; duck at -12 -18 size 65;
  smoke at -44 -36 36 -38; posts size 240 125; long-roof brown at 0 -58 size 105 70
stage:
  box earth -40 -42 80 38; star at 0 -26 size 24;
  shape red M-42-44H-6Q-12-22-30-18L-28-4H-42ZM42-44H6Q12-22 30-18L28-4H42Z; rod gold 2.5 M-42-44H42;
  box wood -48 -6 96 7
forge:
  chimney stone at -16 -52 size 150 120; brick-wall stone- at -14 0 size 75 120;
  shape earth M-30-14V-30C-30-48 2-48 2-30V-14Z; flames at -14 -15 size 68; stump at 22 2 size 100 80;
  shape slate M0-32H42Q40-23 29-22l4 9H11l4-9Q6-24 0-32Z; sparkle gold at 20 -42 32 -50 size 14
lighthouse:
  patch yellow+ M0-64L-42-78V-54ZM0-64L42-78V-54Z; shape white M-18 0L-11-54H11L18 0Z;
  patch red M-16-10l1.6-12h29l1.6 12ZM-13-34l1.6-12h23l1.6 12Z; box yellow -8 -70 16 14;
  rod slate 2.5 M-14-55H14; spire red at 0 -70 size 62 40; door navy size 55
dovecote:
  rod wood 5 M0 0V-34; wall white at 0 -32 size 66 62; gable teal white at 0 -58 size 68;
  dots earth 4.5 -9 -43 9 -43 0 -60; rod wood 2 M-30-32H30; bird white at -28 -33 22 0;
  bird silver at 30 -33 flip
cosy-cottage:
  shape red M-34 0V-36C-34-84 34-84 34-36V0Z;
  line white 5 M-31-12H31M-31-34l8-6 8 6 8-6 7 6 7-6 8 6 8-6 8 6M-21-58H21; puffs white 0 -76 7;
  door blue at -12 0; window at 14 -21
stilt-hut:
  rod brown 4 M-22 0V-28M22 0V-28; plank-wall straw at 0 -26 size 92 80; roof teal at 0 -61 size 92 65;
  door earth at 8 -26; ladder at 8 2 size 90 60; plan at -14 -44 turn -8; plan at 27 -47 turn 12 size 80
plan: box white -8 -9 16 18; line blue 1.3 M-5 5V-1l5-5 5 5v6Z
market-hall:
  shape sky M-78-62C-70-142 70-142 78-62Z;
  line white 2.5 M-44-63Q-36-112 0-121Q36-112 44-63M0-63V-121M-66-88H66; box cream -80 -64 160 64;
  rod gold 4 M-82-63H82; door earth at -52 0 0 0 52 0 size 210 190; market-stall red at -52 0 size 52;
  market-stall teal at 52 0 size 52; market-stall gold size 52
rock-face grey+: shape A M-44 0L-38-40-20-66 4-74 30-58 42-30 45 0Z; patch A- M6-72L29-57 41-30 44-1H28L26-40Z
cave: rock-face; shape black M-28 0C-32-72 32-72 28 0Z
tunnel:
  rock-face; shape stone+ M-33 0C-40-78 40-78 33 0Z; shape black M-25 0C-30-64 30-64 25 0Z;
  patch sand M-22 0L-10-16H10L22 0Z; shape yellow+ M-11-16C-14-46 14-46 11-16Z;
  line stone-- 1.6 M0-58v9M-22-48l6 6M22-48l-6 6M-32-24l7 2M32-24l-7 2
mine-mouth:
  rock-face size 190 105; box black -26 -48 52 48; rod wood 7 M-28-2V-48M28-2V-48M-36-51H36;
  line silver 2.5 M-14 0L-5-20M14 0L5-20; lantern at 44 -44
cairn red: boulder; boulder stone at 0 -26 size 70; pennant A at 0 -48 size 170
office:
  wall grey+ size 95 150; box slate -33 -72 66 8; window ice at -13 -46 13 -46; door slate;
  box white -26 -26 12 15; dot red -20 -18 3
