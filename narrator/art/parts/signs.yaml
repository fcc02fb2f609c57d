# The signs of the table page. Each is centred on 0 0 and about 90 across.
# The first four differ in outline and in colour, and each has one meaning only.
icon-yes:
  oval green 0 0 45; box white -29 -6 13 33 3;
  shape white M-12-5Q-3-13-2-28C1-37 12-33 11-22L9-10H24C33-9 33 1 28 2C33 6 30 11 26 11C29 15 26 20 22 19C24 25 20 27 16 27H-2L-12 24Z
icon-no: box red -42 -42 84 84 14; line white 13 M-19-19L19 19M19-19L-19 19
icon-go-on: shape orange M-30-37Q-30-48-19-42L39-7Q48 0 39 7L-19 42Q-30 48-30 37Z; line white 11 M-9-15L10 0-9 15
icon-stop:
  shape navy M-19-45H19L45-19V19L19 45H-19L-45 19V-19Z; line white 8 M-12 4V-22M-2 4V-28M8 4V-25M18 6V-16M-13 20L-25 3;
  patch white M-16-1H22V12C22 37-14 37-16 18Z
icon-menu: rod brown 11 M-32-26H32M-32 0H32M-32 26H32
icon-close: cottage at 16 38 size 78; arrow blue at -26 12 size 52
icon-hush: shape blue M-42-14H-24L2-36V36L-24 14H-42Z; rod slate 6 M16 0H40; rod wine 7 M-38 38L30-38
icon-redo: icon-undo flip
icon-suggest:
  rod orange 4 M-41-18l8 2M41-18l-8 2M-29-42l5 6M29-42l-5 6; box grey -11 22 22 20 6;
  shape yellow M-12 24C-12 10-26 4-26-13C-26-46 26-46 26-13C26 4 12 10 12 24Z; line white 5 M-15-14q1-12 12-14
icon-describe:
  shape white M-45 0Q0-52 45 0Q0 52-45 0Z; oval teal 0 0 21; dot ink 0 0 10; dot white -6 -7 5
icon-leave:
  box brown 2 -42 42 84 4; box earth- 9 -35 28 77 2; pawn blue at -4 6 size 78; line slate 4 M-44-6h14M-44 10h14
icon-villages:
  oval grass 0 22 46 22; cottage cream blue red at 0 4 size 52; cottage cream red blue at -24 38 size 52;
  cottage cream green brown at 24 38 size 52
icon-add-village: oval grass -4 32 42 12; cottage at -10 36 size 75; cross green at 27 -22 size 52
icon-slower: snail at -2 30 size 230
icon-faster:
  line slate 4 M-45-6h14M-42 8h10; rod sand 8 M-10 14L-30 26M14 12L34 24M24-16L6-38M28-18L22-42; oval white -24 -2 7;
  oval sand 0 4 24 14; oval sand 30 -10 14 11; dot ink 34 -13 2.5; dot pink 43 -9 2.5
icon-quieter: shape blue M-30-9H-18L0-24V24L-18 9H-30Z; rod orange 4 M12-8Q18 0 12 8
icon-louder:
  shape blue M-46-15H-30L-6-38V38L-30 15H-46Z; rod orange 5 M6-12Q14 0 6 12M17-25Q34 0 17 25M28-38Q54 0 28 38
icon-wait:
  shape ice M-24-36H24C24-12 5-8 5 0S24 12 24 36H-24C-24 12-5 8-5 0S-24-12-24-36Z;
  patch gold M-15-20H15Q8-10 0-4Q-8-10-15-20ZM-21 35Q0 6 21 35Z; box brown -31 -44 62 9 4; box brown -31 35 62 9 4
icon-unplugged:
  rod slate 5 M-28 0Q-46 0-42 34M30 0Q46 0 42-34; rod silver 4 M-12-8H-1M-12 8H-1;
  shape orange M-11-19V19C-40 19-40-19-11-19Z; shape blue M13-19V19C42 19 42-19 13-19Z; line gold 4 M4-26v-12M4 26v12
icon-locked: rod grey 9 M-19-4V-18C-19-46 19-46 19-18V-4; box gold -32 -6 64 50 9; dot ink 0 13 7; line ink 6 M0 15v14
icon-spring: blossom
icon-summer: sun
icon-autumn: leaf orange
icon-winter: snowflake
icon-roll:
  die-5 at 12 -8 size 68 turn 22; line brown 4 M-44 38Q-42 14-28 4M-30 44Q-28 32-19 25M-10 45Q-8 39-3 36
icon-villagers: neighbours at 0 36
