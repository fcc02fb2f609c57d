# Things to eat, and to cook with. Each is centred on 0 0 and about 90 across.
steam: line grey 4 M-18 12q-7-7 0-14t0-14M0 8q-7-7 0-14t0-14M18 12q-7-7 0-14t0-14
plate: oval white 0 0 46 11
bowl blue orange:
  steam at -6 -26; spoon silver at 28 -12 size 55 turn 170; shape A M-42 2Q-38 42 0 42T42 2Z;
  oval B 0 2 42 10; dots A++ 3.5 -22 22 0 28 22 22
mixing-bowl:
  rod wood 6 M6 0L30-42; shape teal M-42 0Q-38 42 0 42T42 0Z; oval cream 0 0 42 9; rod wood 6 M6 0L14-14;
  line teal++ 4 M-32 20Q0 30 32 20
pudding:
  plate at 0 30; shape yellow M-34 28L-24-18Q0-28 24-18L34 28Q0 38-34 28Z;
  shape brown M-27-4L-24-18Q0-28 24-18L27-4q-7 10-13 0q-7 16-14 0q-7 12-14 0q-6 8-13 0Z; oval red 0 -29 7
waffle: box straw -38 -38 76 76 14; line bronze 5 M-19-33V33M0-33V33M19-33V33M-33-19H33M-33 0H33M-33 19H33
waffle-tower:
  plate at 0 44; waffle at 0 30 2 12 -2 -6 size 85 30; waffle at 0 -30 size 70 55; oval red 0 -52 6
pan:
  rod brown 8 M20 0L58-10; shape black M-44-2L-36 14Q-8 22 20 14L28-2Z; oval slate -8 -2 36 10
pancake: oval straw 0 0 40; dots bronze 3 -26 -16 26 -18 30 12 -30 10 0 -30
pancake-face:
  oval white 0 0 47; pancake; oval white -14 -10 8; oval white 14 -10 8; dots navy 4 -14 -10 14 -10;
  oval red 0 3 5; rod red 4 M-20 12q20 22 40 0
tossed-pancake:
  pan at 0 28; pancake at -8 -24 size 75 32 turn -18; line slate 3 M-34 10l-3-12M-8 6V-4M18 8l4-12
tier pink: box A -40 -8 80 16 4; line white 3 M-34-3q5 6 10 0t10 0 10 0 10 0 10 0 10 0 8 0
tall-cake:
  plate at 0 54 size 95 70; tier at 0 44; tier cream at 0 28 size 88 100; tier at 0 12 size 76 100;
  tier cream at 0 -4 size 64 100; tier at 0 -20 size 52 100; tier cream at 0 -36 size 40 100;
  tier at 0 -52 size 28 100; oval red 0 -65 5
tray-cake:
  shape silver M-40-16H40L52 24H-52Z; shape pink M-36-18H36L45 8H-45Z; box straw -45 8 90 11 2;
  line pink- 2 M-12-18l-3 26M12-18l3 26M-40-5H40; dots red 3.4 -26 -11 0 -11 26 -11 -29 2 0 2 29 2
stripy-cake:
  plate at 0 32; box white -36 -22 72 54 8; line red 9 M-31-6H31M-31 14H31; oval white 0 -22 36 9;
  oval red 0 -28 7
wonky-cake:
  plate at 0 38; tier brown at 0 24 size 95 150 turn 4; tier wood at 8 2 size 75 150 turn 14;
  tier brown at 22 -18 size 55 150 turn 28; oval red 32 -33 6
sugar-swan:
  plate at 0 38; tier sky at 0 28 size 95 130;
  shape white M-34-18Q-14-4 8-6C20-14 0-28 8-40C16-50 32-42 26-32L18-34C18-24 36-14 28 6C18 24-34 24-34-18Z;
  shape orange M26-38l11 8-13-1Z; dot ink 19 -39 2; line sky 3 M-20-2q12 14 28 4;
  sparkle gold at -20 -34 size 22
sandwich:
  shape wood M-46 14L-4-4 46 8V18L6 34-46 24Z; rod green 4 M-44 12q6 8 12 3t13 3 12 3 13 1 13-4 13-5 12-6;
  shape yellow M-36 6L-20 24-4 12 22 22 34 2Z; shape wood M-46-6L-4-26 46-12V0L6 14-46 4Z;
  shape cream M-43-7L-4-24 43-12 6 2Z
bun-roll: shape wood M-40 18C-50-40 50-40 40 18Q0 28-40 18Z; line cream 5 M-14-14q-5 12-2 22M10-16q5 12 4 24
salt:
  shape white M-18 36L-13-14H13L18 36Z; shape silver M-14-14C-16-40 16-40 14-14Z;
  dots ink 1.8 -5 -22 5 -22 0 -27
sugar-cube:
  shape white M-20-12L-8-22H24V8L12 20H-20Z; line silver 2.5 M-19-11H12V19M12-11L23-21;
  dots silver 1.4 -10 0 2 8 -8 12 3 -3
sweet red:
  shape A+ M-18 0L-44-18Q-38 0-44 18ZM18 0L44-18Q38 0 44 18Z; oval A 0 0 24 19;
  line white 5 M-9-14q-7 14 0 28M7-15q-7 14 0 30
ice-cream:
  shape straw M-19-4L0 50 19-4Z; line bronze 2 M-14 6L7 28M-2 0L12 14M14 6L-7 28M2 0L-12 14;
  oval pink -11 -12 15; oval brown 11 -12 15; oval cream 0 -32 15; oval red 0 -49 4
butter:
  plate at 0 20; shape yellow+ M-32-6L-18-20H36V4L22 18H-32Z; line gold 2 M-31-6H22V17M22-6L35-19;
  rod silver 6 M-2-14L14-30; rod brown 7 M16-32L30-46
jam-jar red:
  box A -26 -22 52 62 12; shape white M-26-40H26L35-16 18-21 9-13 0-21-9-13-18-21-35-16Z;
  line red 3 M-26-27H26; dots red 2.4 -14 -34 0 -34 14 -34; oval cream 0 12 17 15; heart A at 0 12 size 24
honey-jar:
  box gold -28 -24 56 64 18; box wood -24 -34 48 12 4;
  patch yellow M-22-21H22V-10q-5 12-10 0q-6 22-12 0q-10 10-22 0Z; bee at 0 16 size 250
glass-jar: box ice -28 -26 56 66 12; box wood -23 -38 46 13 3; line white 4 M-19-10V20
bottle water:
  shape ice M-7-38H7V-20Q18-14 18 0V42H-18V0Q-18-14-7-20Z; patch A M-16 2H16V40H-16Z; box wood -6 -46 12 10 2;
  line white 3 M-10 8V32
fizzy-pop:
  bottle orange at 8 4 turn -118; line orange 6 M-34 26q-8 8-8 22; oval orange++ -48 8 6;
  oval orange++ -28 46 5; oval orange++ -56 32 5; oval orange++ -42 -8 4; dots white 2.4 18 2 28 -8 34 -2
mug red brown:
  steam at -6 -30 size 85; rod A 6 M20 0C48-4 48 30 18 26;
  shape A M-32-10H22V28Q22 40 10 40H-20Q-32 40-32 28Z; oval B -5 -10 27 7; dots white 3.5 -18 12 -2 24 10 10
chestnut:
  shape brick- M0-20C30-6 26 18 0 18S-30-6 0-20Z; patch sand M-18 10Q0 2 18 10Q0 23-18 10Z;
  line brick+ 3 M-10-2l6-8
pea-pod:
  shape green M-46-12Q0-2 44-20C40 30-34 36-46-12Z; oval lime -24 2 9; oval lime -6 5 9; oval lime 12 3 9;
  oval lime 28 -4 8; oval lime -14 38 8; oval lime 8 38 8; oval lime 30 36 8
biscuit:
  puffs straw 0 -22 14 21 -7 14 13 18 14 -13 18 14 -21 -7 14 0 0 20;
  dots earth 4 -12 -10 10 -14 0 4 16 10 -14 14
titbit: rod wood 2 M0 8V-34; box yellow -11 2 22 18 2; oval red 0 -8 9; pennant blue at 0 -20
titbits: plate at 0 22 size 110; titbit at -28 0 0 4 28 0
cloche:
  plate at 0 22; shape silver M-36 20C-38-32 38-32 36 20Z; oval gold 0 -23 6; line white 4 M-24 8q2-14 14-18
laid-table:
  rod wood- 6 M-32 40V10M32 40V10; box white -46 0 92 18 3; line red 3 M-43 13H43; cake at 0 2 size 135;
  loaf at -32 2 size 85; jug at 33 2 size 85
dumplings:
  steam at 0 -34; oval cream 0 -6 17; oval cream -19 6 17; oval cream 19 6 17;
  shape blue M-44 12H44Q38 38 0 38T-44 12Z
pancake-stack: plate at 0 22; pancake at 0 14 0 4 0 -6 0 -16 size 95 32; box yellow -8 -24 16 9 2
cherries:
  line pine 4 M-18 10Q-10-20 8-36Q10-10 20 14; leaf at 24 -34 size 34; oval red -20 22 18; oval red 20 26 18;
  dots white 3.5 -26 16 14 20
loaf-hammer:
  nail at -28 30; rod wood 8 M40 36L0-12; loaf at -2 -8 size 230 200 turn -38;
  line orange 3 M-44 4l-6-4M-14 10l6 0
