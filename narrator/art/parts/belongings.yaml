# Things that options name. Each is centred on 0 0 and about 90 across.
coins: coin at -20 14 size 56; coin at 22 18 size 56; coin at 2 -14 size 60
money-bag:
  shape wood M-10-20L-20-40Q0-32 20-40L10-20C52 4 44 42 0 42S-52 4-10-20Z; rod red 4 M-12-20H12;
  coin at 0 14 size 48
piggy-bank:
  coin at -4 -34 size 36; rod pink 10 M-18 20v16M14 20v16; shape pink- M14-14l8-16 8 20Z;
  oval pink -2 8 36 27; box pink- 30 0 14 16 5; dot ink 20 0 3; line ink 4 M-15-12H6;
  line pink- 3 M-38 4q-10-2-6-10
ticket:
  shape red M-44-24H44V-8a8 8 0 0 0 0 16V24H-44V8a8 8 0 0 0 0-16Z; line white 3 M22-20v7M22-4v8M22 13v7;
  star white at -8 0 size 40
present red:
  box A -32 -10 64 50 3; box A+ -37 -22 74 16 3; box yellow -6 -22 12 62;
  shape yellow M0-23C-36-24-22-56 0-23C22-56 36-24 0-23Z
parcel:
  box wood -40 -28 80 58 4; line earth 3 M-12-28V30M-40 4H40M-12-28q-22-18-14 0M-12-28q22-18 14 0;
  box red 18 -22 15 17
lucky-bag:
  sweet blue at -8 -34 size 45 turn -20; star at 18 -34 size 34;
  shape pink M-32-26l8 5 8-5 8 5 8-5 8 5 8-5 8 5 8-5L26 44H-26Z; line white 6 M-17-14l3 54M0-16V40M17-14l-3 54
sheet-of-paper: box white -32 -42 64 84 3
leaflet: sheet-of-paper; star red at 0 -16 size 42; line slate 4 M-20 16H20M-20 28H10
notebook:
  box brown -32 -42 64 84 5; box cream -16 -28 38 26; cog at 3 -15 size 24;
  line silver 4 M-38-28h12M-38-10h12M-38 8h12M-38 26h12
cookbook: box white -30 -36 66 78 4; box red -36 -42 66 78 5; line red- 5 M-27-39V33; cake at 2 16 size 130
pencil: shape yellow M-7-40H7V24H-7Z; shape sand M-7 24H7L0 42Z; dot ink 0 39 2.4; box pink -7 -46 14 9 3
paintbrush red: rod wood 6 M0-44V10; box silver -6 6 12 12; shape A M-6 18H6Q14 34 0 46Q-12 34-6 18Z
map:
  shape cream M-44-30L-15-36 15-30 44-36V30L15 36-15 30-44 36Z; patch lime M-38-10Q-20-34 4-18T-4 14-38-10Z;
  line water 6 M20-28Q6 0 28 30; line red 3.5 M-32 22l7-3M-18 15l6-4M-6 5l5-5M5-6l6-3;
  crag at -20 -12 size 28; dot red 30 -12 6
half-map:
  shape cream M-30-40H18L8-26 24-14 10 0 26 14 12 26 22 40H-30Z; patch lime M-26-10Q-20-38 0-26T0 2-26-10Z;
  line water 6 M-27 18Q-8 10 0 37; line red 3.5 M-22 4l6 1M-9 6l6 1M4 10l6 3; crag at -11 -18 size 34
postcard:
  box white -44 -30 88 60 3; box sky -38 -24 76 48; patch grass M-37 12H37V23H-37Z; crag at -14 0 size 48;
  cottage at 20 18 size 40
rubber-stamp: shape wood M-7 10V-12C-26-40 26-40 7-12V10Z; box wood -28 8 56 16 4; box red -25 24 50 8
postage-stamp:
  puffs white -34 -40 7 -17 -40 7 0 -40 7 17 -40 7 34 -40 7 -34 40 7 -17 40 7 0 40 7 17 40 7 34 40 7 -34 -24 7
    -34 -8 7 -34 8 7 -34 24 7 34 -24 7 34 -8 7 34 8 7 34 24 7; patch white M-35-41H35V41H-35Z;
  box sky+ -30 -36 60 72
magnifier:
  rod brown 10 M14 14L38 38; oval slate -12 -12 32; oval ice -12 -12 25; line white 5 M-28-14q2-12 14-15
binoculars:
  box black -12 -18 24 20; shape slate M-32-32H-12L-4 20H-44ZM32-32H12L4 20H44Z; oval black -24 20 21;
  oval black 24 20 21; dots sky 14 -24 20 24 20; dots white 4 -29 15 19 15
ear-trumpet: shape gold M26 6Q-6 0-36-30V34Q-6 12 26 14Z; oval gold- -36 2 9 32; ear at 38 6 size 50
tin-can: box silver -13 -17 26 34 3; box red -13 -9 26 18; oval slate 0 -17 13 4
can-telephone:
  line earth 3 M-22-10C10 30-10-30 22 14; tin-can at -32 -22 turn -40 size 120;
  tin-can at 32 26 turn 140 size 120
alarm-clock:
  rod slate 4 M-20 28l-9 14M20 28l9 14; oval gold -23 -28 14 11; oval gold 23 -28 14 11;
  clock red at 0 4 size 82; line orange 3.5 M-42-34l-7-5M42-34l7-5M0-38v-9
stopwatch: box slate -8 -48 16 14 3; clock silver at 0 4 size 95; patch red M0 4V-24A28 28 0 0 1 24-10Z
ruler: box yellow -46 -10 92 20 2; line ink 2 M-36-10v11M-24-10v7M-12-10v11M0-10v7M12-10v11M24-10v7M36-10v11
dishwasher:
  oval white -18 -20 17; oval white 4 -24 17; line blue 2.4 M-7-24a11 11 0 0 1 22 0;
  box silver -36 -14 66 54 5; oval water -3 14 18; dots white 4 -9 10 3 18 4 7; cog gold at 32 22 size 36;
  oval ice 30 -24 8; oval ice 38 -40 5; oval ice -38 -36 6
saw:
  shape silver M-16-16L46 0V10l-6 6-5-5-6 6-5-5-6 6-5-5-6 6-5-5-6 6-12-3Z; box red -44 -20 30 38 9;
  box cream -36 -10 12 18 5
nail: rod silver 4 M0-20V20; rod silver 4 M-8-21H8
spanner:
  rod silver 11 M-30 30L10-10; shape silver M22-42C-8-44-10 0 16 2Q40 2 42-22L28-12 14-26Z;
  dot slate -29 29 3.5
bolt:
  box silver -9 -22 18 62 3; line slate 2.4 M-9 0l18-5M-9 12l18-5M-9 24l18-5M-9 36l18-5;
  box grey -22 -40 44 20 4; line slate 2 M-8-39v18M8-39v18
toolbox:
  hammer at -14 -16 size 70 turn -30; nail at 20 -14 32 -12 turn 10; box red -42 0 84 38 4;
  box gold -8 8 16 10 2
snow-shovel: rod wood 5 M0 10V-40M-9-42H9; shape red M-20 8H20L24 44H-24Z; line red- 2 M-8 14V38M8 14V38
sickle: rod wood 8 M-20 42L-10 16; shape silver M-13 18C-44-36 22-60 40-14C16-42-26-22-6 14Z
plunger: rod wood 7 M0 14V-44; shape red M-28 38C-28 0 28 0 28 38Z; box red- -32 34 64 10 4
paddle: rod wood 6 M0-44V10M-8-45H8; shape wood M-4 6H4Q16 20 12 46H-12Q-16 20-4 6Z
chain-link: rod silver 4.5 M-7-8H7a8 8 0 0 1 0 16H-7a8 8 0 0 1 0-16
chain: chain-link at -34 0 0 0 34 0; rod grey 5 M-25 0H-9M9 0H25
plug:
  line grey 2 M0-12Q4-40 40-36; dots slate 3.6 1 -20 5 -27 11 -32 18 -35 25 -37 33 -37 40 -36;
  shape red- M-34 4L-29 18Q0 32 29 18L34 4Z; oval red 0 4 36 13; oval silver 0 3 12 5;
  rod silver 3 M0 2a8 8 0 0 1 0-16a8 8 0 0 1 0 16
winch:
  rod brown 6 M-30 40V-10M22 40V-10M-40 40H32; box straw -25 -22 42 28 4;
  line bronze 2.4 M-17-21V5M-8-21V5M1-21V5M9-21V5; rod straw 3 M-6 6V22; rod slate 3 M-6 22c-12 12 8 16 7 6;
  rod red 6 M24-8H36V-36H50
pedals:
  rod slate 6 M-26 30L26-30; cog gold size 75; rod slate 6 M-26 30L26-30; box black 18 -40 30 12 3;
  box black -48 28 30 12 3; cog grey at 34 26 size 38
net:
  rod wood 5 M46-42L12-10; shape ice M-38-6Q-34 46-8 42T16-10Z;
  line slate 1.6 M-28-4L-18 38M-12-2V42M4-4L-2 38M-35 12H14M-29 28H8;
  rod wood 3 M-38-8a27 9 0 0 0 54 0a27 9 0 0 0-54 0
fishing-rod:
  rod brown 4 M-42 40L14-42; line ink 2 M14-42Q28-40 28-14; oval slate -26 24 7; fish at 28 14 turn 90 size 66
sponge:
  box yellow -26 -12 52 32 10; dots gold- 3.5 -12 4 6 10 12 -2; oval ice -14 -20 9; oval ice 6 -26 11;
  oval ice 24 -16 7
needle: rod silver 4 M-30 36L24-26; line red 4 M22-24C44-50 54-10 30 4S20 36 40 38
knitting:
  sock at -6 10 size 80; rod wood 3.5 M-40-34L36-14M-32-12L40-38; dots red 5 -40 -34 40 -38;
  yarn at 30 34 size 34
jumper red:
  shape A M-12-34Q0-24 12-34L30-28 46 6 32 12 24-6V30H-24V-6L-32 12-46 6-30-28Z;
  line white 4 M-22 0l7-6 8 6 7-6 7 6 8-6 7 6; line A 3 M22 30q10 16 16 4t10 8
bobble red:
  shape A M41 0 32 6 39 14 29 16 31 26 21 25 21 36 11 31 7 40 0 33 -7 40 -11 31 -20 36 -21 25 -31 26 -29 17
    -39 14 -32 6 -41 0 -32 -6 -39 -14 -29 -17 -31 -26 -21 -25 -21 -36 -11 -31 -7 -40 -0 -33 7 -40 11 -31 20
    -36 21 -25 31 -26 29 -16 39 -14 32 -6Z;
  line A- 2.5 M-20-14l-5-6M2-22l1-8M20-10l7-4M16 14l6 6M-4 20l-1 8M-20 8l-8 3M-6-4l-3-5M6 2l6 2;
  line A++ 2.5 M-10-20l-3-6M12-18l4-6M-14-2h-8
blanket:
  box red -44 -34 88 68 8; patch yellow M-15-33H15V0H-15Z; patch teal M-43 0H-15V33H-38Q-43 33-43 28Z;
  patch blue M15 0H43V28Q43 33 38 33H15Z; patch pink M-15 0H15V33H-15Z;
  line white 2 M-15-28v8M-15-12v8M15-28v8M15-12v8M-36 0h8M-4 0h8M28 0h8M-15 12v8M15 12v8
bed-linen:
  line earth 2.4 M-50-34Q0-24 50-34; shape white M-40-32Q0-25 40-32L44 34Q22 26 0 36T-38 34Z;
  line sky 4 M-22-26V34M0-25V32M22-26V28; patch-of pink at 12 10 size 150; rod wood 3 M-34-38v12M34-38v12
silk:
  shape gold M-20-34H30Q22-4 44 34Q14 24-12 38Z; line yellow++ 4 M0-20Q0 6 8 24M18-20Q16 2 28 22;
  box yellow -40 -40 26 78 12; sparkle at -27 -18 36 -26 size 26
canvas:
  shape lime- M-46 26L-26-22H26L46 26Q24 14 0 24Q-24 14-46 26Z; dots cream 3 -38 19 38 19 -23 -16 23 -16;
  patch-of straw at 6 0 size 130
cushion purple:
  shape A M-38-32Q0-22 38-32Q30 0 38 32Q0 22-38 32Q-30 0-38-32Z; dots gold 6 -38 -32 38 -32 38 32 -38 32;
  dot A- 0 0 5; line A- 2 M-16-10L16 10M16-10L-16 10
sock-puppet:
  rod tan 16 M-14 44V24;
  shape white M-30 30V-12C-30-44 16-40 40-22Q46-12 34-10L10-6 34 2Q40 14 26 14L2 12V30Z;
  line red 7 M-26 20H-2M-26 4H-4; patch wine M8-6L33-10 33 1Z; oval white -4 -32 9; oval white 12 -34 9;
  dots ink 4 -2 -32 14 -34; line orange 4 M-22-30l-10-10M-26-22l-13-4
boot brown:
  shape A M-26-42H10V4Q42 10 42 32H-26Z; box A-- -28 30 72 11 3; box A+ -29 -44 42 11 3;
  line A++ 3 M0-20H9M0-8H9M6 6l6-3
skate:
  boot white at 0 -8 size 90; rod silver 4 M-30 42H36q10-2 10-12M-14 31v10M24 31v10;
  wheel red at -36 32 size 85
sun-hat: brimmed-hat straw red at 0 134 size 230
top-hat: box black -22 -30 44 50 3; box red -22 6 44 10; oval black 0 22 38 8
hand-fan:
  shape pink M0 36L-46-8Q0-60 46-8Z; line wine 2.4 M0 36L-28-24M0 36L-10-33M0 36L10-33M0 36L28-24;
  rod wood 5 M0 30V44
rattle:
  rod silver 7 M-22 26L8-8; rod gold 4 M-38 34a9 9 0 0 0 18 0a9 9 0 0 0-18 0; oval gold 14 -16 24;
  line red 5 M-4-28L28 0; dots white 3.5 20 -28 6 -6; line slate 3 M42-36l6-5M46-18h8M-14-36l-5-6
drumsticks:
  rod wood 4 M-40-22L-8 6M40-22L8 6; dots red 6 -8 6 8 6; line orange 3 M0-8v-12M-12-14l-3-8M12-14l3-8
whistle:
  line red 3 M-30 0C-60-40 0-50-22-8; shape silver M-12-14H44V2H14A24 24 0 1 1-12-14Z; dot slate -10 10 8;
  box slate 4 -14 12 6
feather:
  shape white M-24 28Q-30 14-22 4L-14 8-19-2Q-14-16-2-22L2-14 3-26Q22-42 42-44Q42-26 30-8L20-9 26-2Q16 12 6
    16L-2 12 1 19Q-10 26-24 28Z; line blue 3 M-42 46Q-4 0 34-36;
  line sky 2 M-12 12V0M6-6V-16M6-6h10M18-20h12M18-20V-30
marble blue: oval A 0 0 18; line A++ 5 M-11 8Q-2 8 0 0T11-8; dot white -7 -9 3
marbles: marble at -22 16; marble red at 20 18; marble green at 0 -16
flask:
  shape ice M-9-30H9V-8L32 32Q34 42 24 42H-24Q-34 42-32 32L-9-8Z;
  patch lime M-18 10H18L30 33Q31 40 24 40H-24Q-31 40-30 33Z; box ice -13 -35 26 7 3; oval lime+ 6 -46 5;
  oval lime+ -6 -56 4; dots white 3 -8 26 10 20
gavel:
  box brown -8 30 50 12 4; rod wood 7 M-42-2L8-14; shape brown M-4-38L22-44 34 8 8 14Z;
  line gold 4 M-1-27L24-33M6 3L31-3
candle: box cream -9 -4 18 40 2; flames at 0 -7 size 62
snowball: oval white 0 0 20; line sky 3 M-2 13q12-1 15-12
snow-lantern:
  dot yellow+ 0 6 46; snowball at -26 28 0 30 26 28 size 70; flames at 0 18 size 70;
  snowball at -19 5 19 5 size 66; snowball at 0 -22 size 66
fireworks:
  line gold 4 M-22-32v-14M-22-12V2M-32-22h-14M-12-22H2M-29-29l-9-9M-15-15l9 9M-15-29l9-9M-29-15l-9 9;
  line purple 3.5 M-28 22v-9M-28 32v9M-33 27h-9M-23 27h9; rod wood 2.5 M14 10L0 46;
  shape red M18-20L36-12 22 20 4 12Z; shape yellow M13-22L37-40 41-10Z; line white 3 M13-4l14 6
suitcase brown:
  rod A- 4 M-12-24v-10h24v10; box A -42 -24 84 58 7; line gold 5 M-24-22V32M24-22V32; dot sky 0 4 9
armchair:
  rod brown 5 M-26 32v10M26 32v10; box wine -30 -40 60 62 16; box wine+ -28 8 56 24 5;
  box wine -43 -6 18 40 8; box wine 25 -6 18 40 8; cushion yellow at 0 -8 size 45
rocking-chair:
  rod brown 5 M-42 28Q0 54 42 26; rod wood 5 M-32-42L-18 8-22 36M-18 8H24V36M-24-14H22V8;
  box red -20 -2 46 10 4; rod red 6 M-25-36L-17-8
bunk-bed: bed blue at 0 0; bed at 0 44; rod wood 6 M-40-42V42M40-42V42; ladder at 20 44 size 130 150
seesaw:
  shape slate M-12 36L0 10 12 36Z; child at -32 24 size 62 turn -16; girl at 34 4 size 78 turn -16;
  rod red 5 M-48 24L48-4
swing red: rod wood 5 M-42 44L-32-42H32L42 44; line earth 2.4 M-14-41V20M14-41V20; box A -20 18 40 8 3
big-hammock:
  rod wood 5 M-44 42V-30M44 42V-30; line earth 2 M-44-22L-30-6M44-22L30-6; oval white -18 -1 11 7;
  shape orange M-36-12Q0 14 36-12C28 34-28 34-36-12Z; line cream 3 M-28 0Q0 22 28 0;
  line red 3 M-21 12Q0 25 21 12
crane:
  rod gold 3.5 M-32 44V-36M-18 44V-36M-32 40L-18 24-32 8-18-8-32-24M-44-30H42L-25-46Z; line ink 2 M32-30V2;
  rod slate 3 M32 2c-12 12 8 16 7 5; box slate -44 38 40 8 2; box red -48 -30 14 14
privy:
  plank-wall at 0 44 size 85 165; shape red M-32-26L30-42 32-34-30-18Z; box brown -17 -16 34 60 2;
  heart black at 0 -2 size 20; dot gold 11 18 2.6; box white 30 8 16 22; oval white 38 8 9 7; dot grey 38 8 3
bathtub:
  rod gold 4 M-26 30l-4 10M26 30l4 10M-36-4V-28q8-10 16 0; oval water 0 -2 42 8;
  shape white M-44 0H44Q42 34 20 34H-20Q-42 34-44 0Z; box sky -47 -2 94 7 3; duck at 14 -2 size 110;
  oval ice -12 -10 6
bird-cage:
  rod gold 3 M-6-40a6 6 0 0 1 12 0; bird red at -10 32 size 120; bird yellow at 14 10 size 110 flip;
  line gold- 2.6 M-32 36V-6C-32-50 32-50 32-6V36M-16 36V-8Q-16-32 0-39Q16-32 16-8V36M0-39V36;
  box gold -37 34 74 9 3
octopus:
  rod purple 8 M-16 6Q-24 30-42 20M-6 10Q-8 40-24 40M6 10Q8 40 24 40M16 6Q24 30 42 20M-20-2Q-42
    4-42-14M20-2Q42 4 42-14; oval purple 0 -14 25 27; dots white 7 -10 -12 10 -12; dots ink 3.5 -9 -11 9 -11;
  line ink 2 M-6 1q6 5 12 0
newt orange:
  rod A 4 M-10 4l-8 14M-10-4l-8-12M16 4l8 13M16-4l6-13;
  shape A M26-7Q-6-16-26-2Q-36 4-46-12Q-44 18-22 12Q0 8 26 8Z; oval A 33 0 13 10;
  dots ink 2 36 -5 36 5; dots earth 2 -12 0 0 -3 10 1 -24 5
mouse:
  line pink- 2.5 M-18 6q-16 4-14-12; shape stone M-20 12C-24-20 12-18 28 8Q20 14-20 12Z; oval stone 6 -10 8;
  dot pink 6 -10 5; dot ink 16 1 2; dot pink- 28 8 3
hoop:
  rod red 5 M0-40a30 40 0 0 0 0 80a30 40 0 0 0 0-80;
  dots yellow 3 0 -40 0 40 -30 0 30 0 -21 -28 21 28 21 -28 -21 28
signal-lamp:
  patch yellow M6-12L50-34V34L6 12Z; rod slate 3 M-34-18C-34-44-4-44-4-18; box red -42 -20 44 40 7;
  oval yellow+ 4 0 9 18; line white 4 M22-8l18-8M24 0h20M22 8l18 8
skittle: shape white M-5 0C-14-20-2-26-4-34C-10-48 10-48 4-34C2-26 14-20 5 0Z; line red 3 M-3-31H3M-4-25H4
seed: shape brown M0-22C22-4 18 22 0 22S-22-4 0-22Z; line straw 3 M0-12V14M-8-2v12M8-2v12
scaffold: rod wood 3 M-36 44V-40M36 44V-40M-42-28H42M-42 8H42M-36 8L-14-28M36 8L14-28
fiddle:
  rod earth 6 M0 0L30-38; puffs brick -18 22 20 -2 2 15; line ink 2 M-22 27L30-38; line ink 3 M-22 16l10 8;
  rod wood 2.5 M-38-18L30 30
sail-tub:
  rod wood 3 M0 10V-46; shape white M3-44Q34-24 34-2H3Z; washtub at 0 34 size 140 120;
  water-band at 0 28 size 100 70
rope-bucket:
  rod wood 6 M-34-46H34; rod straw 4 M0-44V-14M-7-51v10M7-51v10M0-51v10; bucket blue at 0 44 size 240
flags:
  line earth 2.4 M-48-34Q0-14 48-34M-48 4Q0 24 48 4; flag red at -30 -28 30 10; flag yellow at 0 -24 -30 10;
  flag blue at 30 -28 0 14
lantern-string:
  line earth 2 M-46-24Q0-8 46-24; paper-lantern at -30 -19; paper-lantern yellow at 0 -16;
  paper-lantern teal at 30 -19
haystack:
  rod wood 3 M20-20L40-46; shape straw M-44 38C-46-52 46-52 44 38Z;
  line gold- 2.4 M-28 28l4-16M-10 32V14M10 26l-2-14M28 30l-4-16M-16 2l4-14M2-2v-16M18
    2l-4-12M-4-30l-4-10M4-30l3-11
gem:
  shape purple- M-4 40L-34 14-36-14-12-2ZM4 40L34 10 36-18 12-2Z;
  shape purple M-12 42L-19-12 0-44 19-12 12 42Z; patch purple++ M0-38L-15-11-8 36H0Z;
  sparkle gold at 30 -34 size 22
cork: shape wood M-22-26H22L15 30H-15Z; oval straw 0 -26 22 7; dots brown 2 -8 -6 8 2 -4 16
leak:
  rock-face at -6 44 size 90 115; oval black -6 -8 10; rod water 9 M-6-8Q34-14 38 34; splash at 38 40 size 80
park-bench:
  rod brown 5 M-32 34V-26M32 34V-26; box wood -42 -30 84 12 3; box wood -42 -14 84 12 3;
  box wood+ -46 6 92 11 3
stove:
  rod slate 8 M8-20V-44H26; rod black 5 M-18 30v12M18 30v12; box slate -26 -20 52 52 6;
  box black -17 -10 34 32 4; flames at 0 20 size 60
bundle: rod wood 2 M-24 6L4-22; oval red 4 -10 9; dots white 1.5 1 -12 7 -8
chute wood:
  ladder at -34 42 size 130 165; rod A 11 M-28-32C4-32-4 34 44 36; line A++ 3 M-28-33C4-33-4 33 44 35
helm:
  rod wood 6 M0-44V44M-44 0H44M-31-31L31 31M31-31L-31 31;
  rod brown 7 M-28 0a28 28 0 0 0 56 0a28 28 0 0 0-56 0; oval gold 0 0 8
ruled: line slate 3.5 M-22-8H22M-22 2H22M-22 12H8
carriage:
  shape purple M-36-30Q0-46 36-30C40 34-40 34-36-30Z; box sky -20 -24 40 24 6; crown at 0 -37 size 130;
  wheel gold at -26 24 26 24 size 120
flying-bird blue:
  shape A- M2-2Q8-22 22-24L12 2Z; shape A M-32-6L-14-2Q4-6 12-8C26-16 32 0 20 6Q0 20-16 8L-30 8Z;
  shape gold M26-7l9 3-9 3Z; shape A+ M4 2Q2-24-20-28Q-18-6-8 4Z; dot ink 20 -5 1.7
hand-lantern:
  rod slate 3 M-14-28C-18-52 18-52 14-28; shape yellow+ M-20-20H20L16 32H-16Z; candle at 0 10 size 55;
  line red- 3.5 M-20-20L-16 32M20-20L16 32; shape red M-26-18L-10-34H10L26-18Z; box red -22 31 44 9 3
bobble-hat:
  shape blue M-32 28C-36-36 36-36 32 28Z; line white 4 M-28 6l8-7 7 7 7-7 6 7 7-7 7 7 7-7 7 7;
  box sky -36 22 72 18 6; bobble at 0 -28 size 55
big-bee:
  oval ice -14 -24 12 18; oval ice 6 -24 11 17; shape black M-32 2L-46 8-32 14Z; oval yellow -4 8 32 22;
  line ink 8 M-20-6V22M-2-10V26; line ink 2.4 M26-10l-2-16M34-8l8-14; oval yellow 28 6 18;
  smile at 29 6 size 120
plough:
  sledge at -18 34 size 140; rod brown 4 M-10 18L16 8M-34 18L-44-14h-6;
  shape blue M12-16H24Q16 16 34 36H10Q2 10 12-16Z; puffs white 38 24 11 36 6 9 48 -6 6 38 -20 5;
  snowflake at -12 -20 size 28
swing-boat:
  rod wood 5 M-44 44L-30-42H30L44 44; line earth 2.4 M0-41L-24 12M0-41L28 0; child at -8 22 size 55 turn -12;
  girl at 12 18 size 68 turn -12; hull red at 4 28 size 92 110 turn -12; oval gold 0 -42 4
grandstand:
  rod brown 4 M-40 44V-8M40 44V-8; cheering red at -20 0 size 70; cheering yellow at 20 0 size 70;
  box wood -44 -8 88 14 2; girl at -28 26 size 70; cheering at 0 26 size 62; boy at 28 26 size 70;
  box wood+ -47 20 94 12 2; box wood -47 32 94 12 2
trough:
  rod brown 4 M-28 20V6M28 20V6; shape wood M-42-10H42L34 12H-34Z; oval water 0 -10 40 6;
  line wood- 1.6 M-37 3H37
