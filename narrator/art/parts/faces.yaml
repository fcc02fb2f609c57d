# The animals that players can be. Each is centred on 0 0 and about 90 across.
bright-eyes: dots ink 4.5 -14 0 14 0; dots white 1.5 -12.5 -1.5 15.5 -1.5
snout ink: dot A 0 0 5.5 4; line ink 2.2 M0 3v4q-4 6-9 1M0 7q4 6 9 1
whiskers: line ink 1.6 M-22 0l-20-4M-22 6l-19 5M22 0l20-4M22 6l19 5
pointed-ears orange cream:
  shape A M-36-4L-36-42-6-22ZM36-4L36-42 6-22Z; patch B M-31-16v-16l13 9ZM31-16v-16l-13 9Z
round-ears brown cream: oval A -26 -25 14; oval A 26 -25 14; dots B 7 -27 -26 27 -26
face-fox:
  pointed-ears orange black; shape orange M-44 12Q-34-28 0-27Q34-28 44 12Q22 36 0 42Q-22 36-44 12Z;
  patch white M-42 12Q-12 6 0 30Q12 6 42 12Q22 35 0 41Q-22 35-42 12Z; bright-eyes at 0 3; dot ink 0 33 6 5
face-rabbit:
  oval white -15 -22 10 25; oval white 15 -22 10 25; dot pink -15 -24 4.5 17; dot pink 15 -24 4.5 17;
  oval white 0 18 32 27; bright-eyes at 0 12; snout pink- at 0 23; dots pink+ 5 -22 23 22 23
face-hedgehog:
  shape earth M-34 30L-46 16-38 8-46-6-35-11-38-27-23-26-20-42-7-34 0-46 8-34 21-42 24-26 38-27 35-11 46-6 38
    8 46 16 34 30Z;
  shape sand M0-8C-36-30-44 34 0 42C44 34 36-30 0-8Z; bright-eyes at 0 10; snout at 0 24
face-penguin:
  oval black 0 2 40; patch white M0-6C-24-42-52 30 0 39C52 30 24-42 0-6Z; bright-eyes at 0 3;
  shape orange M-11 14Q0 7 11 14L0 27Z; dots pink+ 5 -22 16 22 16
face-tiger:
  round-ears orange white; oval orange 0 6 40 35; dot white 0 24 19 15; bright-eyes at 0 2; snout at 0 17;
  line ink 4 M0-27v12M-12-25l2 7M12-25l-2 7M-38 2l11 3M-36 16l10-1M38 2l-11 3M36 16l-10-1
face-squirrel:
  rod brick 20 M24 30C50 10 10-14 32-32; shape brick M-36 0Q-44-22-34-42L-16-12ZM14 0Q22-22 12-42L-6-12Z;
  oval brick -11 12 31 29; dot cream -11 27 18 13; bright-eyes at -11 7; box white -15 27 8 10;
  snout at -11 20
face-owl:
  shape brown M-36-40L-14-28H14L36-40C56 66-56 66-36-40Z; puffs cream -17 -4 17 17 -4 17;
  dots gold 10 -17 -4 17 -4; bright-eyes at 0 -4 size 120; shape orange M-7 10H7L0 24Z
face-bear:
  round-ears brown sand; oval brown 0 6 38 35; dot sand 0 20 17 15; bright-eyes at 0 -1; snout at 0 15
face-cat:
  pointed-ears grey pink; oval grey 0 8 39 32; line slate 4 M0-22v10M-11-21l2 7M11-21l-2 7;
  bright-eyes at 0 4; snout pink at 0 16; whiskers at 0 17
face-dog:
  oval straw+ 0 4 32 36;
  shape brown M-20-30C-52-34-52 26-34 18Q-24 4-20-30ZM20-30C52-34 52 26 34 18Q24 4 20-30Z;
  dot wood 13 -5 10 12; bright-eyes at 0 -4 size 90; oval pink 0 28 6 8; snout at 0 12 size 130
face-mouse:
  puffs stone -26 -20 20 26 -20 20; dots pink 12 -27 -21 27 -21;
  shape stone M0-18C-46-16-34 30 0 42C34 30 46-16 0-18Z; bright-eyes at 0 8 size 85; dot pink- 0 32 6;
  whiskers at 0 25 size 85
face-frog:
  puffs green -21 -18 16 21 -18 16; oval green 0 12 43 29; dots white 10 -21 -20 21 -20;
  bright-eyes at 0 -20 size 145; line ink 3 M-24 12q24 22 48 0; dots pink 5 -32 8 32 8
face-lion:
  puffs brick 0 -31 14 22 -22 14 31 0 14 22 22 14 0 31 14 -22 22 14 -31 0 14 -22 -22 14;
  round-ears gold orange size 72; oval gold 0 3 29; dot cream 0 17 14 11; bright-eyes at 0 -2 size 85;
  snout at 0 11
face-elephant:
  puffs grey+ -27 -6 20 27 -6 20; dots pink+ 12 -30 -5 30 -5; oval grey+ 0 -8 26 28;
  rod grey+ 14 M0 8V26q2 14 18 8; dot grey+ 0 2 12; bright-eyes at 0 -10 size 85
face-unicorn:
  puffs purple -26 -6 13 -30 14 12 -24 30 11; pointed-ears white pink size 78 at 0 -2; oval white 0 8 27 31;
  oval pink+ 0 28 21 15; dots pink- 2.5 -8 27 8 27; puffs pink -13 -18 9 2 -19 8;
  shape gold M-7-20L2-47 9-20Z; bright-eyes at 0 4 size 90
face-dragon:
  shape yellow M-28-16L-34-44-12-26ZM28-16L34-44 12-26Z;
  shape orange M-9-26L0-42 9-26ZM-30-8L-47-6-32 10ZM30-8L47-6 32 10Z; oval teal 0 0 33 29;
  oval teal+ 0 23 28 18; dots pine 3 -10 16 10 16; line ink 2.4 M-15 27q15 10 30 0; bright-eyes at 0 -6
