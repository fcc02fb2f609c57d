# Emblems for signs, trophies and buttons. Each is centred on 0 0 and about 90 across.
heart red: shape A M0 40C-62-2-42-56 0-22C42-56 62-2 0 40Z; line A++ 6 M-29-12q1-11 11-10
empty-heart: shape cream M0 40C-62-2-42-56 0-22C42-56 62-2 0 40Z
star yellow: shape A M0-43L13-15 44-11 21 10 27 41 0 26-27 41-21 10-44-11-13-15Z; line A++ 5 M-3-22l-5 13-14 2
moon yellow: shape A M12-41A42 42 0 1 0 40 20A36 36 0 0 1 12-41Z; line A++ 5 M-29-8q-3 18 8 30
sun: rod orange 5 M0-43V43M-43 0H43M-30-30L30 30M30-30L-30 30; oval yellow 0 0 27; smile size 160
smile: dots ink 2 -6 -3 6 -3; line ink 1.6 M-5 4q5 5 10 0
blossom pink yellow: puffs A 0 -25 17 24 -8 17 15 21 17 -15 21 17 -24 -8 17; oval B 0 0 14
leaf green: shape A M-30 30C-48-20-5-40 38-38C42 5 20 46-30 30Z; line A-- 4 M-40 40L20-20M-12 12v-24M-2 2h22
kite orange:
  line brown 3 M0 24q-4 20-28 16; shape A M10-45L40-14 0 28-26-22Z;
  patch A++ M10-43L6-18-24-22ZM6-18L38-14 1 26Z; shape red M-32 33l10 13v-13l-10 13Z
butterfly purple:
  puffs A -22 -14 21 -17 20 15 22 -14 21 17 20 15; dots yellow 7 -24 -15 24 -15; dots white 5 -18 21 18 21;
  rod black 6 M0-18V26; line ink 3 M0-20l-8-20M0-20l8-20
toadstool red:
  box cream -13 -4 26 44 10; shape A M-42 6C-42-52 42-52 42 6Q0 14-42 6Z; dots white 7 -21 -8 2 -23 22 -5
umbrella teal:
  rod brown 4 M0-42V32q0 10-9 10t-9-9; shape A M-44 4C-42-50 42-50 44 4q-15-10-29 0q-15-10-30 0q-14-10-29 0Z;
  shape A++ M-15 4Q-16-26 0-36Q16-26 15 4q-15-10-30 0Z
fish orange:
  shape A- M18 0L44-20Q36 0 44 20Z; shape A M-44 0Q-12-46 28 0Q-12 46-44 0Z; dot ink -26 -4 4;
  line A-- 3 M-14-12q8 12 0 24
bell gold:
  oval A- 0 32 9; shape A M-38 28Q-26 14-25-10C-24-46 24-46 25-10Q26 14 38 28Z; line A++ 5 M-15 6q-2-24 8-30;
  oval A 0 -39 5
puddle water:
  shape A M0-42C14-18 31 0 31 15C30 50-30 50-31 15C-31 0-14-18 0-42Z; line white 5 M-18 12q0 12 10 16
key bronze: rod A 9 M-8-8L34 34M18 18l-11 11M30 30l-11 11; oval A -19 -19 22; oval cream -21 -21 8
spoon wood:
  rod A 9 M-34 36L10-10; shape A M0 0C-14-16 18-50 36-36C50-18 16 14 0 0Z; line A- 5 M13-13q2-12 14-14
cog grey: rod A 13 M0-36V36M-31-18L31 18M31-18L-31 18; dot A 0 0 29; oval A+ 0 0 19; oval A-- 0 0 8
coin: oval gold 0 0 40; oval yellow 0 0 30; star gold size 50
sock:
  shape white M-10-42H24V14Q24 22 14 29L-12 42C-34 48-42 24-24 15L-10 7Z;
  patch red M-9-41H23v11H-9ZM-9-19H23v11H-9ZM-9 3H23v11L14 28-11 9ZM-24 16L-11 41C-33 46-40 25-24 16Z
pretzel: rod bronze 8 M-24 26L14-10C30-44 58-8 34 18Q0 46-34 18C-58-8-30-44-14-10L24 26
clock gold: oval A 0 0 42; oval white 0 0 32; line ink 6 M0-22V0l15 10; dots ink 3 -25 0 25 0 0 26
envelope: box white -42 -28 84 56 5; line brown 5 M-40-26L0 8 40-26; dot red 0 8 9
cross red: shape A M-12-36h24v24h24v24H12v24h-24V12h-24v-24h24Z
scissors:
  rod silver 7 M-14 14L26-40M14 14L-26-40; oval red -20 26 15; oval red 20 26 15; dots white 7 -20 26 20 26
open-book blue:
  box A -45 -26 90 60 4; shape white M0-22Q-18-36-39-30V24Q-18 18 0 30Q18 18 39 24V-30Q18-36 0-22V30;
  line grey 3 M-31-16q12-2 23 4M-31-3q12-2 23 4M-31 10q12-2 23 4M31-16q-12-2-23 4M31-3q-12-2-23 4
apple red:
  line brown 5 M0-20q0-14 6-20; shape A M0-20C-50-44-50 44-10 38Q0 35 10 38C50 44 50-44 0-20Z;
  shape green M4-28Q14-48 32-38Q22-22 4-28Z; line A++ 6 M-24 2q0-12 9-13
pear lime: line brown 5 M0-30l5-12; shape A M0-34C18-34 14-12 26 2C48 50-48 50-26 2C-14-12-18-34 0-34Z
lemon: shape yellow M-45 0L-34-9C-22-40 22-40 34-9L45 0 34 9C22 40-22 40-34 9Z; line white 5 M-20-8q6-11 18-12
carrot:
  rod green 7 M0-18l-14-22M0-18v-26M0-18l14-22; shape orange M-15-16Q0-28 15-16Q12 18 0 42Q-12 18-15-16Z;
  line orange- 3 M-11-4h10M8 10h-8
cheese: shape yellow+ M-42-4L20-32Q40-22 42-4Z; box yellow -42 -4 84 36 3; dots gold- 6 -22 12 4 20 26 9
note black: rod A 5 M-14 24V-28L30-38V14; oval A -26 26 14 11; oval A 18 16 14 11
sparkle white: patch A M0-45Q6-6 45 0Q6 6 0 45Q-6 6-45 0Q-6-6 0-45Z
yarn red: oval A 0 0 38; line A-- 4 M-32-18Q10-14 30 22M-37 0Q0 4 16 33M-18-32Q22-26 37 4
hammer: rod wood 9 M-28 36L14-14; shape grey M-12-26L4-44 44-10 28 8Z
arrow green: shape A M-38-14H2V-36L42 0 2 36V14H-38Z
snowflake: line blue 8 M0-40V40M-35-20L35 20M35-20L-35 20; dots blue 9 0 -40 0 40 -35 -20 35 20 35 -20 -35 20
