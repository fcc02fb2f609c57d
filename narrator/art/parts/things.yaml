# Tools, furniture and other belongings. Each stands on 0 0 unless it hangs from there.
loaf: shape wood M-16 0C-22-22 22-22 16 0Z; line cream 2 M-8-12l3 5M-1-14l3 6M6-13l3 5
basket:
  shape straw M-21-22H21L16 0H-16Z; line straw- 1.4 M-18-14H18M-17-7H17M-10-21l2 20M0-21V-1M10-21L8-1;
  box wood -23 -25 46 5 2.5
bucket silver: line ink 1.4 M-9-16C-9-28 9-28 9-16; shape A M-10-16H10L7 0H-7Z; line A- 2 M-8-11H8
watering-can: rod silver 3 M8-6L22-20M-10-17c-12 0-12 12 0 12; box silver -11 -22 22 22 3
jar gold: box A -6 -14 12 14 3; box white -7 -17 14 4
jug:
  rod ice 2.5 M9-22c12 0 12 14 0 14; shape ice M-14-28H10L12 0H-12L-10-20Z; patch yellow M-9-18H10L11-1H-11Z
barrel: shape brown M-11 0Q-16-14-11-28H11Q16-14 11 0Z; line slate 2 M-13-8H13M-13-20H13
flames:
  shape orange M0 0C-24 0-20-22-12-30L-7-22Q-8-38 2-46Q4-32 11-26L15-32C24-14 20 0 0 0Z;
  patch yellow M0-2C-14-4-8-16 0-26C6-16 14-4 0-2Z
kettle: line ink 2 M-9-16C-9-30 9-30 9-16; rod teal 3 M10-8l9-8; shape teal M-13 0C-18-26 18-26 13 0Z
campfire:
  rod brown 2.5 M-32-4L-24-70M32-4L24-70M-30-68H30; kettle at 0 -44 size 90;
  rod brown 6 M-16-6L16-14M16-6L-16-14; flames at 0 -10 size 85 75; boulder at -26 0 -9 4 9 4 26 0 size 32
lantern yellow: line ink 1.5 M0-6V2; dot yellow++ 0 12 13; box A -6 4 12 15 3; box slate -7 1 14 4
paper-lantern red:
  line ink 1.5 M0 0v6; oval A 0 19 13; line A++ 1.6 M-3 8q-8 11 0 22M3 8q8 11 0 22; box gold -5 4 10 4;
  box gold -5 30 10 4
flag red: shape A M-11 0H11L0 26Z
washing-line: rod wood 3 M-88 0V-70M88 0V-70; line earth 1.8 M-88-68Q0-36 88-68
bunting:
  washing-line; flag red at -68 -62 turn 14; flag yellow at -41 -56 turn 9; flag blue at -14 -52 turn 3;
  flag pink at 14 -52 turn -3; flag teal at 41 -56 turn -9; flag orange at 68 -62 turn -14
paper-lanterns:
  washing-line; paper-lantern red at -64 -61; paper-lantern yellow at -32 -54; paper-lantern purple at 0 -52;
  paper-lantern orange at 32 -54; paper-lantern teal at 64 -61
pole: rod wood 3.5 M0 0V-76; oval gold 0 -78 4
axe: rod wood 3 M0 0L16-24; shape silver M-7-12L6-5 2 4Q-10 2-12-4Z
pick: rod wood 3 M0 0V-36; rod grey 3.5 M-15-30Q0-44 15-30
spade: rod wood 3 M0-16V-52M-6-53H6; shape silver M-8-20H8V-6Q0 6-8-6Z
sieve:
  oval wood 0 -8 17 9; oval silver 0 -9 13 6; line grey 1 M-10-11H10M-10-7H10M-5-14v10M0-14v10M5-14v10;
  oval yellow 2 -10 3.5
splash:
  puddle at 0 -26 size 22; puddle at -18 -16 size 18 turn -40; puddle at 18 -16 size 18 turn 40;
  shape water+ M-14 6Q-14-2-20-4L-7-2 0-12 7-2 20-4Q14-2 14 6Z
mossy-stone:
  shape grey+ M-38 0Q-44-26-20-30H18Q42-26 38 0Q0 6-38 0Z; puffs green -24 -25 7 -13 -28 6 -31 -17 5
hive:
  shape straw M-16 0C-20-44 20-44 16 0Z; line straw-- 1.5 M-15-9H15M-14-17H14M-10-25H10;
  patch earth M-4 0c0-9 8-9 8 0Z
hammock:
  rod wood 3 M-24 0V-38M24 0V-38; shape orange M-24-34Q0-20 24-34Q0 6-24-34Z; line cream 2 M-14-23Q0-12 14-23
easel:
  rod wood 2 M-11 0L0-46 11 0; box white -14 -40 28 24; patch blue M-12-18V-28q6-8 12 0t12 0v10Z;
  dot blue 6 -35 3
parasol red: rod white 2 M0 0V-40; awning A at 0 -34 size 68 85
nest:
  oval white -5 -11 4 5; oval sky 4 -11 4 5; shape brown M-15-9H15Q13 2 0 2T-15-9Z;
  line straw 1.3 M-11-5l10 3M0-6l11 1
fish-line:
  line ink 1.4 M0 0H44; rod wood 2.5 M44 52V-2; fish silver at 12 14 turn 90 size 30;
  fish gold at 31 14 turn 90 size 30
plank-stack: box wood -24 -8 48 8; box straw -27 -16 48 8; box wood -23 -24 48 8; box straw -25 -32 48 8
milestone:
  shape white M-9 0V-16C-9-30 9-30 9-16V0Z; patch red M-8-17C-8-28 8-28 8-17Z; line slate 2 M-4-10h8M-4-5h8
signpost:
  pole; arrow yellow at 12 -64 size 52 28 turn -12; arrow red at -13 -48 size 52 28 flip turn 8;
  arrow blue at 14 -33 size 52 28 turn 10; arrow green at -11 -18 size 46 26 flip turn -16
crystal:
  dot purple++ 0 -54 30; rod wood 6 M0 0V-30; shape purple- M-4-34L-20-46-20-60-8-54ZM4-34L20-48 21-62 8-54Z;
  shape purple M-7-32L-11-62 0-80 11-62 7-32Z; patch purple++ M0-76L-8-61-4-36H0Z; box gold -13 -35 26 7 3;
  sparkle at -26 -70 27 -74 size 16
soup-pot:
  flames at -16 2 16 2 size 55 40; shape black M-28-52C-52 4 52 4 28-52Z; oval slate 0 -52 32 9;
  dot orange 0 -52 26 5.5; line slate 3 M-26-36q-2 12 8 18; spoon at 14 -64 size 34 turn -20;
  smoke at -20 -64
bench wood: rod A- 4 M-24 0V-14M24 0V-14; box A -32 -18 64 7 3
hay-rack:
  rod brown 3 M-18 0L16-42M18 0L-16-42; puffs straw -10 -38 8 0 -42 9 10 -38 8 0 -30 8;
  line brown 2 M-18-40L-4-22H4L18-40M-6-42l3 20M6-42L3-22; gable brown straw at 0 -48 size 70 55
snow-hill:
  shape white M-88 0Q-84-74-50-72C-10-70 10-14 88-8V0Z;
  line sky 2.5 M-46-60C-14-52 0-14 60-7M-60-30q10 12 26 14
sledge: rod red 2.5 M-20 0H16q10 0 8-10M-11 0v-8M9 0v-8; box wood -20 -12 38 5 2
long-table:
  rod wood- 5 M-120 0V-20M-40 0V-20M40 0V-20M120 0V-20; box white -136 -40 272 24 4; line red 3 M-133-21H133
cake:
  box pink -16 -13 32 13 3; box cream -11 -24 22 11 3; line white 2.5 M-13-9q3 4 6 0t7 0 7 0 6 0;
  oval red 0 -27 3.5
dumpling:
  smoke at -4 -34 size 70; oval cream 0 -15 14 13; line sand- 1.5 M-5-23l3 4M5-23l-3 4;
  shape blue M-19-9H19Q16 2 0 2T-19-9Z
flower-arch:
  rod green 7 M-28 0V-44C-28-84 28-84 28-44V0; blossom pink at -28 -14 -26 -54 0 -74 26 -54 28 -14 size 22;
  blossom white at -28 -34 -15 -69 15 -69 28 -34 size 20; heart at 0 -50 size 20
stick-heap:
  shape earth M-40 0C-32-56 32-56 40 0Z;
  rod straw- 2 M-38-8L-8-24M-26-34L6-28M-6-44L26-22M8-12L40-16M-18-6L10-18M-16-44l-8-6
sluice:
  box water -14 -40 28 44; box wood -16 -42 32 26; line wood- 1.6 M-15-33H15M-15-25H15;
  rod brown 4 M-18 0V-52H18V0; wheel red at 0 -58 size 70; line white 2 M-6-12v10M5-10v10
dike: shape green M-90 0L-68-44H68L90 0Z; patch lime M-67-43H67l5 10H-72Z; cobble stone at -56 -12 56 -12
cloth-bolt red: box A -5 -30 10 30 4; line A++ 1.6 M-4-22h8M-4-14h8M-4-6h8
sandbag: shape sand M-3-16L-6-22H6L3-16C16-6 10 0 0 0S-16-6-3-16Z; line brown 2 M-4-16h8
chest:
  box brown -26 -26 52 26; shape wood M-26-26C-26-50 26-50 26-26Z; line gold 4 M-15-41V-2M15-41V-2;
  heart at 0 -25 size 17
mound earth: shape A M-38 0Q-30-16-14-9Q0-14 14-9Q30-18 38 0Z
plinth: box stone -16 -22 32 18; box stone+ -22 -6 44 6; box stone+ -20 -26 40 5; box gold -7 -17 14 7
finishing-tape: rod white 2.5 M-20 0V-32M20 0V-32; rod red 3.5 M-20-22Q0-16 20-22; pennant gold at 20 -32
collar: line red 3.5 M0 0c-11 2-9 16 0 16s11-14 0-16; oval gold 0 20 4
mountain-steps:
  rock-face size 100 108; step at -22 -2 -12 -11 -2 -20 8 -29 16 -38 6 -47 -4 -56 2 -65;
  line brown 2.5 M-8-2v-14M28-38v-14; line red 2.2 M-8-15Q14-26 28-51; pennant at 4 -72 size 75
life-ring:
  rod wood 2.5 M0 30V-14; rod white 5 M-9 0a9 9 0 0 0 18 0a9 9 0 0 0-18 0; dots red 3 -9 0 9 0 0 9 0 -9
twig-bowl:
  shape brown M-42-28Q0-18 42-28Q38 2 0 2T-42-28Z; line straw 2 M-36-20l24 8M-24-6l26-8M4-5l28-10M-6-18l22 2
table-top: box wood -80 -12 160 12 3; line wood- 1.6 M-70-6h50M0-6h66
books:
  cloth-bolt at -11 0 size 70 60; cloth-bolt blue at -3.5 0 size 70 68; cloth-bolt gold at 4 0 size 70 56;
  cloth-bolt pine at 11 0 size 70 65
slide: rod slate 2.5 M16 0V-44; rod red 9 M0-64C30-64 16-6 50-4; line red+ 3 M0-65C30-65 16-7 50-5
guy-ropes: line earth 2.2 M-40-54L-80 14M40-54L80 14M-36-56q10-34 36-26t36 26; rod wood 3.5 M-80 20V8M80 20V8
pipes: rod bronze 6 M-58-20h-12v-44M60-30h12v-34h8; smoke at -70 -72 size 70
pram:
  rod brown 3 M-28-42l-6-12h-6; shape sky M-32-42Q-34-80 0-78L-8-42Z;
  shape straw M-32-44H28Q28-16 0-16T-32-44Z; line straw- 2 M-28-35H25M-22-26H19M-16-43v22M-2-43v26M12-43v22;
  wheel at -17 -11 14 -11 size 75
cradle: rod wood 4 M-35-28C-35-86 35-86 35-28; puffs white -22 -34 10 -12 -32 8; basket size 180 120
step: box sand -12 -9 24 9 2
picket wood: shape A M-7 0V-48L0-58 7-48V0Z; dots A-- 1.4 0 -14 0 -38
quilt:
  shape red M-57-128Q-60-106-46-84L-26-88-32-126Z; shape yellow M-32-126L-26-88H4V-128Z;
  shape green M4-128V-88H28L36-124Z; shape pink M36-124L28-88 46-84Q60-106 57-128Z;
  shape orange M-32-126L-22-160 4-164V-128Z; shape purple M36-124L26-160Q52-152 57-128Z;
  shape teal M-26-88L-14-56H4V-88Z;
  line white 1.6 M-34-110h8M-32-100h8M0-112h8M0-102h8M0-146h8M28-104h8M-16-131v8M-12-92v8
