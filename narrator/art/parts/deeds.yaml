# Somebody doing something. The child is whoever plays; it stands on 0 0 and is about 60 high.
childs-head: head tan; short-hair earth
child teal: in-trousers A tan; childs-head
trunk-and-legs teal: rod navy 5.5 M-5-14V-5M5-14V-5; shoes; shape A M-11-13Q-12-33 0-33T11-13Z
cheering teal: rod A 4.5 M-8-29L-19-42M8-29L19-42; dots tan 3.2 -21 -45 21 -45; trunk-and-legs A; childs-head
leaping teal:
  rod navy 5.5 M-5-15L-16-6M5-15L16-6; oval earth -18 -4 5 3; oval earth 18 -4 5 3;
  rod A 4.5 M-8-29L-21-38M8-29L21-38; dots tan 3.2 -23 -40 23 -40; shape A M-11-13Q-12-33 0-33T11-13Z;
  childs-head
striding teal:
  rod navy 5.5 M-3-15L-12-4M3-15L11-4; oval earth -12 -2 5 2.6; oval earth 14 -2 5 2.6;
  rod A 4.5 M-6-29L-16-21M6-29L17-24; dots tan 3 -17 -19 19 -24; shape A M-11-13Q-12-33 0-33T11-13Z;
  childs-head at 2 0
hiker teal: box red -23 -36 16 22 5; rod brown 2 M20-36L23 0; striding A
pulling teal:
  rod navy 5.5 M-4-14L6-3M0-15L15-3; oval earth 8 -2 5 2.6; oval earth 18 -2 5 2.6;
  shape A M-9-9Q-23-27-13-32T8-17Z; childs-head at 2 -2 turn -24; rod A 4.5 M-8-26L8-24; dot tan 11 -24 3.4
pushing teal:
  rod navy 5.5 M-2-15L-18-3M2-14L0-3; oval earth -18 -2 5 2.6; oval earth 2 -2 5 2.6;
  shape A M-9-17Q2-36 12-31T8-9Z; childs-head at -3 -3 turn 20; rod A 4.5 M8-25L26-26; dot tan 28 -27 3.4 4.4
bowing teal:
  rod navy 5.5 M-4-18V-4M3-18V-4; shoes; rod A 4.5 M2-28L-12-36; dot tan -14 -37 3;
  shape A M-9-16C-14-38 12-38 20-30L14-16Z; childs-head at -12 -5 turn 62; rod A 4.5 M10-25L7-12;
  dot tan 7 -10 3; line slate 1.6 M14-46q14-3 22 7M18-52q16-3 24 8
crawling teal:
  rod navy 5.5 M-12-16V-3H-22; rod A 4.5 M8-16V-3; dot tan 10 -2 4 2.6; oval A -2 -18 15 8;
  childs-head at 17 18
climbing teal:
  rod navy 5.5 M-5-14V-2M5-15L13-16V-9; rod A 4.5 M-8-29L-16-36M8-29L17-50; dots tan 3.2 -17 -38 18 -53;
  shape A M-11-13Q-12-33 0-33T11-13Z; childs-head
dancing:
  leaping at -20 0 turn -10; girl red fair straw at 22 0 turn 12 size 122; note at 0 -66 size 20;
  note purple at 38 -66 -40 -64 size 14
swimming:
  rod tan 5 M-10-14Q-30-34-32-14M10-14Q22-30 36-22; childs-head at 0 22; water-band at 0 -10;
  dots water 2.2 -24 -36 -16 -42 30 -34
diving:
  box water -44 -26 88 70 8; water-band at 0 -30 size 96 60; dot water 0 -16 42 8;
  cheering red at 24 -36 turn -145 size 125; dots white 3 -30 -2 -34 -14; fish yellow at 28 30 size 22
neighbours:
  man orange umber black at -22 -4; woman purple fair straw at 22 -4; old-man at 0 -14; girl at -11 8;
  boy blue tan black at 13 8
townsfolk:
  man navy fair brown at -15 0; brimmed-hat black wine at -15 0; woman pink umber black at 15 0;
  brimmed-hat sky white at 15 0
coachman:
  line earth 1.6 M17-16L24-60q10-2 12 16; man wine fair black; moustache; box black -9 -74 18 21;
  line gold 3 M-8-57H8; rod black 2 M-16-53H16
bed red:
  box wood -44 -46 8 46 3; box wood 36 -32 8 32 3; box white -36 -22 72 12; oval white -24 -27 12 7;
  box A -12 -31 48 21 6; dots A++ 2.4 0 -22 12 -18 24 -23
in-bed red: bed A; sleeping-head at -23 -36; snore at 4 -54 size 45
sleeping-head:
  oval tan 0 0 13 12.5; short-hair earth at 0 44; line ink 1.3 M-8 0q3 3 6 0M2 0q3 3 6 0M-2 6h4;
  dots pink 2.4 -9 4 9 4
snuggling: childs-head at -14 6; head at 14 8; fringe brick at 14 8; blanket at 0 -12 size 78 42

# Faces, hands and what comes out of mouths. Each is centred on 0 0 and about 90 across.
bare-face:
  puffs tan -37 4 7 37 4 7; oval tan 0 2 37 38; short-hair earth at 0 128 size 290; dots pink 7 -23 14 23 14
hushing:
  shape teal M-40 60Q-40 36 0 36T40 60Z; bare-face; dots ink 4.5 -14 -1 14 -1;
  line ink 2.4 M-21-10q7-5 13-1M21-10q-7-5-13-1; rod teal+ 12 M20 36L30 52; hand tan+ at 4 28 turn -75 size 52
shouting:
  bare-face; line ink 3 M-20 2q6-7 12 0M8 2q6-7 12 0; oval wine 2 23 11 12; dot pink 2 29 7 4;
  line orange 5 M50 6l14-8M52 22h17M50 37l14 8
laughing:
  bare-face; line ink 3 M-22-2l11 4-11 5M22-2l-11 4 11 5; shape wine M-18 15H18C16 40-16 40-18 15Z;
  patch white M-15 16H15L13 21H-13Z; puddle at -38 18 38 18 size 16
grimace:
  bare-face; oval white -14 0 10; dot ink -10 2 4; line ink 3 M8 0l14-5M8 0l14 4M-18 19q18 10 36-2;
  shape red M-8 23H11C14 52-10 52-8 23Z; line wine 2 M1 25v11
startling:
  hand at -44 -14 turn -20 size 45; hand at 44 -14 turn 20 size 45 flip; bare-face; oval white -14 0 9;
  oval white 14 0 9; dots ink 3.5 -14 0 14 0; oval wine 0 24 13 12; patch white M-9 15H9L7 20H-7Z
hiccuping:
  bare-face; oval white -14 0 8; oval white 14 0 8; dots ink 3.5 -14 -2 14 -2; oval wine 0 23 5 6;
  oval ice 26 30 6; oval ice 44 26 9; oval ice 56 4 11; line orange 4 M-44-26l-8-7M0-48v-9M42-28l8-7
grubby:
  bare-face; dots brown 7 -22 16 20 24 26 -4; dots brown 4 -8 -10 -12 32 -28 4 12 10; dots ink 4.5 -14 2 14 2;
  line ink 3 M-10 20q10 9 20 0; line lime- 4 M-46-14q-8-7 0-14t0-14M46-14q8-7 0-14t0-14
muffled: bare-face; dots ink 4.5 -14 2 14 2; line ink 3 M-10 20q10 9 20 0; wool-puff at -43 4 43 4
wool-puff: puffs white -5 -7 9 6 -5 9 -5 7 9 6 7 9
winking:
  bare-face; dot ink -14 2 5; line ink 3.5 M22-3L8 2l14 4M-14 20q14 14 28 0; sparkle gold at 42 -18 size 30
ottos-face:
  oval fair 0 0 36; shape white M-36 2Q-38 52 0 52T36 2Q22 16 0 11Q-22 16-36 2Z; cap slate at 0 128 size 280;
  dots ink 4.5 -13 -1 13 -1; oval pink 0 9 7 6
hand tan:
  rod A 12 M-17 4L-23-26M-5 0L-7-38M8 0L10-36M19 6L26-22M-18 22L-38 4; patch A M-24-2H26C28 50-24 50-24 14Z;
  line A-- 1.5 M-21 27Q-12 41 4 39T26 6
handprint red: line A 11 M-17 4L-24-26M-5 0L-7-38M8 0L10-36M19 6L27-22M-18 22L-38 4; dot A 1 14 25 24
foot fair:
  shape A M-30-42H-2V0Q6 12 28 16V38H-24Q-38 36-32 10Z; oval A 34 17 10 7; oval A 35 26 7 4.5;
  oval A 33 33 6 4; oval A 28 38 5 3.5; line A- 2.5 M-20 12q-4 6 2 9; box blue -35 -46 38 16 3
ear:
  shape tan M-24-10C-28-54 34-52 32-10C32 10 14 12 10 28C4 50-24 42-22 22Z;
  line tan-- 4 M-12-12C-12-36 20-34 18-10Q16 0 6 4M-12 0q14 0 4 18
listening: ear at 14 0; line blue 5 M-26-12q-8 12 0 24M-39-22q-14 22 0 44
bubble white: shape A M-22 24C-58 14-52-38 0-38S58 24 0 28L-30 44Z
talk: bubble; dots slate 5.5 -18 -5 0 -5 18 -5
kind-word: bubble; heart at 0 -6 size 54
question: bubble; line purple 7 M-11-16C-11-32 14-30 12-16Q10-10 0-5v4; dot purple 0 13 5
snore: line navy 7 M-40 12h18l-18 22h18M-10-10h22l-22 26h22M20-38h26l-26 30h26
pawprint earth: dot A 0 14 22 18; dots A 9 -28 -8 -11 -24 11 -24 28 -8
swap: rod slate 4 M-20-8Q0-24 18-8M20 8Q0 24-18 8; shape slate M25-1L11-4 21-16ZM-25 1L-11 4-21 16Z
singing:
  bare-face; line ink 3 M-20 0q6 7 12 0M8 0q6 7 12 0; oval wine 0 23 8 10; note purple at 52 8 size 40;
  note purple at -48 -30 size 28
grin: shape wine M-17-3Q0 3 17-3C14 20-14 20-17-3Z; patch white M-14-1Q0 4 14-1L12 4Q0 8-12 4Z
knee:
  rod tan 17 M-30-22H10Q22-22 20-8L16 26; box navy -46 -36 28 28 4; boot black at 20 34 size 42;
  dot pink 16 -20 6
rope: rod straw 2.6 M-50 0Q0 3 50 0
tug: rope at 12 -25; pulling red at -26 0; pulling at 10 0
sowing: hand at -8 -28 turn 125 size 60; dots earth 3 8 0 18 6 0 12 24 18 10 20; mound at 8 46 size 90 100
sitting teal:
  rod navy 5.5 M-2-4H12L16 2; shape A M-11-1Q-12-21 0-21T11-1Z; rod A 4.5 M6-15L17-11; childs-head at 0 12
