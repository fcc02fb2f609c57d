# Things that turn, roll, float, fly or cross the water. Each stands on 0 0.
cart: rod wood 3 M20-24H56; box wood -32 -38 64 22; line wood- 1.6 M-31-27H31; wheel red at 0 -14
mine-tub:
  token-ore at -10 -40 9 -42 size 30; shape red M-28-38H28L22-10H-22Z; box red- -30 -40 60 6 2;
  wheel slate at -13 -8 13 -8 size 58
snow-plough:
  rod red 2.5 M-36 0H20M-24 0v-12M6 0v-12; rod gold 3 M-30-40v-16q0-7 9-5;
  shape white M-36-40H20Q20-10-8-10T-36-40Z; box sky -39 -43 62 6 3; shape blue M18-30H32Q28-8 42 2H20Z;
  puffs white 38 -22 5 34 -40 4 42 -48 3
water-wheel:
  rod brown 4 M-16 0L0-38 16 0; spoon silver at 0 -60 size 40 turn -45;
  spoon silver at 19 -49 size 40 turn 15; spoon silver at 19 -27 size 40 turn 75;
  spoon silver at 0 -16 size 40 turn 135; spoon silver at -19 -27 size 40 turn 195;
  spoon silver at -19 -49 size 40 turn 255; wheel at 0 -38 size 135
wind-pump:
  rod slate 2 M-16 0L0-54 16 0M-13-8L9-24-5-38M13-8L-9-24 5-38; shape red M0-56L36-66V-46Z; dot ice 0 -56 22;
  rod white 5 M0-76V-36M-20-56H20M-14-70L14-42M14-70L-14-42; oval red 0 -56 6
weathercock: line ink 1.6 M0 0V-8M-8-4H8; hen gold at 0 -5 size 52
telescope:
  rod brown 3 M0-36L-20 0M0-36L20 0M0-36V-2; rod gold- 6 M-28-28L-10-38; rod gold 11 M-12-37L14-52;
  rod gold+ 16 M16-53L22-57; oval sky 26 -59 5 8; oval slate 0 -38 4
carousel:
  rod gold 2 M-24-10V-50M24-10V-50; box red -4 -52 8 44; box blue -38 -10 76 10 4;
  goose at -22 -13 20 -13 size 52; shape red M-36-56Q-10-64 0-76Q10-64 36-56Z;
  awning gold at 0 -50 size 108 50; pennant blue at 0 -74 size 65
tipping-tub:
  shape water M12-44Q36-46 34 0H20Q22-30 10-34Z; rod brown 4 M-22 0L-6-36 8 0;
  washtub at -8 -32 turn 24 size 115; cog gold at -26 -20 size 34; cog grey at -10 -9 size 24;
  clock at -26 -66 size 32
washtub:
  shape wood M-22-24H22L17 0H-17Z; line wood- 1.4 M-9-23l2 22M9-23L7-1; line slate 2.4 M-20-18H20M-17-6H17
cable-car:
  rod slate 2.5 M-38 0L-28-68-18 0M-35-18L-23-34-31-48; line ink 2 M-43-64L43-80;
  wheel red at -28 -68 size 55; line ink 1.6 M14-74V-60L-4-38M14-60L32-38; baby at 14 -42;
  washtub at 14 -16 size 92
wonder-tower:
  box teal -20 -34 40 34; box orange -15 -60 30 26; spire purple at 0 -59 size 90 70;
  rod gold 3 M15-50h12v-14M-15-44h-12v-20; smoke at 27 -70 size 60; rod red 6 M14-40C46-36 10-10 38-3;
  cog gold at -22 -22 size 36; cog silver at 0 -47 size 22; door size 75; note at -32 -74 size 16
hull green: shape A M-40-20H40Q34 0 22 0H-24Q-36 0-40-20Z; line A+ 2.5 M-35-14H35
sailing-boat red:
  rod wood 2.5 M0-18V-76; shape white M4-74Q30-50 32-26H4ZM-4-64L-26-26H-4Z; hull A; wake at 0 1
houseboat:
  chimney slate at -26 -52 size 80; wall lime+ at -4 -20 size 150 72; long-roof pine at -4 -52 size 75 42;
  round-window at -30 -35 -4 -35 22 -35 size 115; hull green size 205 115; oval white -40 -11 8;
  dot red -40 -11 4; pennant at -74 -22 size 160
half-built-boat:
  rod brown 3 M-26 0l6-18 6 18M14 0l6-18 6 18;
  rod straw 2.5 M-34-52q0 22 8 26M-16-50v22M0-50v22M16-50v22M34-56q0 26-8 30; hull wood at 0 -16 size 95 85
raft:
  rod brown 6 M-30-14H30M-33-7H33M-35 0H35; rod wood 2 M-30-16v-14H30v14M0-16V-76M-24-70H24;
  shape white M-10-70H-26v12h11v22h30v-22h11v-12H10Q0-62-10-70Z; line red 3 M-13-52H13M-13-43H13
ferry:
  line earth 2 M-44-58Q0-48 44-58M0-53V-16; rod wood 3 M-44-62V-34M44-62V-34;
  rod red 3 M-28-44V-16M-28-28h14v12; rod blue 3 M28-44V-16M28-28H14v12; hull wood size 100 85;
  oval gold 0 -53 4
jetty:
  rod brown 5 M-30-26V0M0-26V0M28-26V0; shape wood M-42-42H30L36-20H-42Z;
  line wood-- 1.5 M-28-41v20M-14-41v20M0-41l1 20M14-41l3 20; bucket red at -24 -30; rod brown 2 M0-32L34-76;
  line ink 1.2 M34-76L41-22; oval red 41 -19 3.5
plank-bridge:
  shape wood M-52-50Q0-70 52-50V-16Q0-36-52-16Z;
  line wood-- 1.5 M-39-54v33M-26-57v33M-13-59v33M0-60v33M13-59v33M26-57v33M39-54v33;
  bridge-rail at 0 -50 0 -15
bridge-rail:
  rod brown 3 M-48-15Q0-35 48-15M-48 0v-18M-24-8v-17M0-10v-18M24-8v-17M48 0v-18;
  dots red 3.6 -48 -20 0 -30 48 -20
arch-bridge:
  shape stone- M-52-56Q0-92 52-56V-40H-52Z; shape sand M-52-48Q0-82 52-48V-30H-52Z;
  shape stone M-52-34Q0-68 52-34V-4H28C26-42-26-42-28-4H-52Z;
  line stone-- 1.6 M0-50v16M-18-47l5 16M18-47l-5 16M-36-36l12 14M36-36l-12 14M-50-18h20M50-18h-20
balloon gold orange:
  line earth 1.6 M-20-52L-14-22M20-52L14-22; shape A M-20-52C-110-110-56-172 0-172S110-110 20-52Z;
  shape B M-11-52C-56-110-36-172 0-172S56-110 11-52Z; shape A+ M-4-52C-20-110-14-172 0-172S20-110 4-52Z;
  box B- -22 -55 44 7 3; flames at 0 -30 size 36; basket size 95 100; sandbag at -24 -2 24 -2 size 70
airship:
  line ink 1.6 M-30-30v16M10-30v16M62-52L82-66;
  shape white M-76-74H20Q30-74 38-78C72-92 82-56 52-40Q34-28 16-30H-76Z;
  patch red M-75-73h14v42h-14ZM-45-73h16v42h-16ZM-13-73H3v42h-16ZM19-73L33-34Q26-30 19-31ZM42-79C72-88 80-58
    53-42Q54-62 42-79Z;
  hull wood at -10 0 size 80 80; round-window at -24 -8 -10 -8 4 -8 size 60; rod silver 3 M-48-20v18
