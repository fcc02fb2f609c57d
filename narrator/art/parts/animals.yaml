# Animals stand on 0 0 and look to the right.
goose white orange:
  line B 2.5 M-5-10V0h6M4-10V0h6;
  shape A M-24-30Q-12-24 2-28Q7-32 5-46C4-60 22-60 19-46Q15-38 18-26C22-4-22 0-24-30Z;
  shape B M18-54l11 2-10 5Z; line A-- 1.5 M-13-22q8 10 19 0; dot ink 14 -52 1.6
crown: shape gold M-7 0L-9-10-4-6 0-12 4-6 9-10 7 0Z
crowned-goose: goose; crown at 11 -56 size 80
hen white:
  line orange 2 M-3-6v6M3-6v6; puffs red 6 -27 2.5 10 -27 2.5;
  shape A M-14-24Q-6-14 2-19C2-30 16-28 14-17C14 0-16 0-14-24Z; shape gold M14-23l5 2-5 2Z;
  dot ink 10 -22 1.3; line A-- 1.3 M-7-13q5 6 10 0
duck yellow:
  shape A M-14-15Q-4-11 8-13C18 4-16 6-14-15Z; oval A 7 -17 7; shape orange M13-19l7 2-7 3Z;
  dot ink 9 -19 1.4; line A- 1.5 M-7-8q4 4 8 0
bird blue:
  shape A M-16-14L-4-11C-2-24 12-20 10-10C8 2-8 4-16-14Z; shape gold M10-16l6 2-6 2Z; dot ink 6 -15 1.3;
  line A-- 1.4 M-6-8q4 4 8-1
raven:
  line ink 2 M-2-10V0M6-10V0; shape black M-30-10L-4-30C-4-50 20-48 18-30C20-8-2-6-10-13Z;
  shape gold M17-40l14 5-14 4Z; dot white 11 -38 3; dot ink 12 -38 1.5; line slate 2 M-14-17q16 4 18-10;
  spoon silver at 27 -33 size 28 turn -35
wader white red:
  line B 2 M-2-26V0M2-26l6 10-9 3;
  shape A M-20-28Q-8-46 6-40Q10-44 6-54C4-66 20-66 17-55Q13-50 15-40C14-24-6-22-20-28Z;
  patch black M-20-28Q-12-38 0-35Q-2-25-20-28Z; shape B M17-61l17 6-17 0Z; dot ink 13 -59 1.4
owl:
  shape brown M-10-26L-4-22H4L10-26C20 8-20 8-10-26Z; dots cream 5 -5 -16 5 -16; dots ink 2 -5 -16 5 -16;
  patch orange M-2-13h4l-2 5Z; dot sand 0 -5 5 3
bee: oval ice -1 -5 3 4; oval yellow 0 0 6 4; line ink 1.6 M-2-3v6M1.5-3v6
bat:
  shape purple M0 0Q-8-10-20-6Q-16-2-17 4Q-11 1-9 7Q-4 4 0 9Q4 4 9 7Q11 1 17 4Q16-2 20-6Q8-10 0 0Z;
  shape purple+ M-6-11L-2-6H2L6-11C12 14-12 14-6-11Z; line ink 1.2 M-4.5-1q1.5 2 3 0M4.5-1q-1.5 2-3 0
legs brown: rod A 4 M-13-16V-2M-7-16V-2M7-16V-2M13-16V-2
sheep:
  line black 3.5 M-8-8V0M7-8V0; puffs white -10 -14 7 -6 -21 7 4 -21 7 8 -13 7 -1 -12 7;
  oval slate 15 -20 6 7; puffs white 14 -27 3.5; dots white 1.3 13 -20 18 -20
donkey:
  line ink 3 M-20-28q-6 4-5 14; legs grey; oval grey 0 -25 21 12; rod grey 9 M13-29L21-41;
  oval grey 15 -57 3.5 10; oval grey 23 -57 3.5 10; line slate 4 M8-36l7-11; oval grey 23 -43 10 8;
  oval cream 31 -40 6.5; dots ink 1.6 23 -45 33 -41
cow:
  line ink 2 M-22-30q-6 4-5 16; legs white size 115 100; box white -23 -38 44 25 10;
  dots black 6 -12 -30 3 -21; rod straw 2 M16-44l-2-6M28-44l2-6; oval white 22 -36 10; oval pink 23 -29 9 6;
  dots ink 1.5 18 -39 26 -39 20 -29 26 -29
goat:
  legs white size 80; oval white 0 -19 15 8; rod straw- 2 M13-34q-2-9-9-7;
  shape white M19-26l1 9-5-7ZM-13-22l-5-7 7 3Z; oval white 16 -29 8 6; dot ink 17 -31 1.3
deer:
  line brown 3 M-12-20V0M-7-20V0M7-20V0M12-20V0; oval wood 0 -24 17 9; rod wood 6 M11-27l5-13;
  line earth 2 M15-46l-4-12M13-52l-6-1M19-46l3-12M21-53l5-2; shape wood M12-45l-7-3 5 8Z;
  oval wood 19 -42 8 6; dots ink 1.5 19 -44 26 -42; dots white 1.8 -8 -27 -1 -28 -4 -23 5 -25 -16 -28
camel:
  legs straw size 130 150; puffs straw -12 -42 10 7 -42 10; oval straw -2 -31 23 12;
  rod straw 8 M18-31q11 0 10-24; oval straw 32 -58 10 6.5; dot ink 31 -60 1.6; line ink 1.2 M35-56q3 2 6 0;
  rod red 4 M23-46h11M25-45l-4 12; line white 2 M28-48v4M21-38l3 1
lying-dog brown:
  rod A 3 M-22-6q-8 0-9-8; shape A M-24 0C-28-26 16-26 16 0Z; dot cream -8 -12 7 5; oval A+ 17 -9 12 9;
  oval A- 9 -8 4.5 8; dot ink 28 -9 2.6; line ink 1.4 M16-11q2 2 5 0
puppy:
  rod brown 4 M-18-22q-8-2-8-12; box brown -20 -30 38 30 9; line brown-- 1.5 M-6-7v7M6-7v7;
  box wood -6 -46 30 27 11; oval earth -7 -33 5 10; oval earth 25 -33 5 10; dot cream 9 -26 8 6;
  oval pink 9 -20 2.6 3.4; dots ink 2 3 -36 15 -36; dot ink 9 -29 3 2.2
cat grey: rod A 4 M10-4q16 0 12-20; oval A 0 -14 13 14; dot white 0 -11 6 9; face-cat at 0 -36 size 42
piglet:
  line pink- 2 M-20-20q-9 0-6-6t4 4; legs pink size 90 70; oval pink 0 -18 21 14; dots slate 4 -10 -22 -2 -13;
  shape pink- M6-30l1-10 8 8Z; oval pink 15 -22 11; oval pink- 24 -20 5 4.5;
  dots ink 1.3 16 -25 23 -20 26 -20
squirrel:
  rod brick 7 M-6-4C-22-8-8-20-16-25; oval brick 0 -8 7 8; shape brick M0-22l1-8 5 6Z;
  oval brick 5 -19 6.5 5.5; dot cream 3 -7 3 5; dot ink 7 -20 1.3
hedgehog:
  shape brown M-18 0L-23-8-17-10-19-18-11-17-9-25-3-20 3-26 6-18 12-20 12 0Z;
  line sand 1.4 M-12-6l-3-3M-6-12l-2-4M2-14v-5M-3-5l-2-3; shape cream M8 0Q2-12 11-15L24-5Q20 1 8 0Z;
  dot ink 13 -8 1.5; dot ink 24 -5 2.3
beaver:
  oval earth -17 -5 12 5; oval brown 0 -14 13 14; dot wood 2 -11 7 9; puffs brown -5 -40 3 11 -40 3;
  oval brown 3 -32 11 10; box white 1 -28 6 7; dots ink 1.5 -1 -35 8 -35; dot ink 4 -30.5 3 2
marmot:
  oval wood 0 -16 12 16; dot cream 0 -12 7 10; puffs wood -7 -43 3 7 -43 3; oval wood 0 -35 10 9;
  box white -2 -31 4 5; dots ink 1.5 -4 -37 4 -37 0 -33; line brown 3 M-8-22l4 3M8-22l-4 3
badger:
  legs black size 90 50; oval grey 0 -13 19 10; shape white M10-22Q22-22 30-9Q18-3 10-9Z;
  line black 3.5 M12-18L28-10; dot white 19 -15 1.2
frog: oval green 0 -7 12 7; face-frog at 0 -15 size 30
snail:
  shape sand M-18 0Q-6-6 8-7C6-22 20-22 18-8Q18 0 10 0Z; line ink 1.3 M11-18l-2-7M16-18l3-7;
  dots ink 1.6 9 -25 19 -25; oval orange -4 -14 12; line brick- 2 M-4-14q5 0 3 5t-9-4 8-8 7 5
tortoise:
  rod lime- 8 M-16-10v7M14-10v7; oval lime- 31 -16 10 8; dot ink 34 -18 1.7; line ink 1.2 M33-13q3 2 6-1;
  shape brown M-28-9C-26-48 26-48 26-9Z;
  line straw 2 M-8-27H8l4 9-4 8M-8-27l-4 9 4 8M-8-27l-4-7M8-27l4-7M-12-18h-12M12-18h11
catfish:
  shape blue- M14-12L34-30Q36-12 30-2Z; oval blue- -2 -16 24 16; dot sky -2 -7 15 6;
  dots white 4.5 -11 -23 7 -23; dots ink 2.2 -10 -23 6 -23; line ink 1.6 M-8-9q6 5 12 0;
  line white 2.4 M-3-14Q-18-20-24-10t-8-4M-1-14Q14-20 20-10t8-4
snow-goose:
  puffs white -6 -22 21 12 -44 9 14 -55 9; shape white M-24-28L-36-42-14-38; puffs white 15 -66 11;
  shape orange M24-70l17 5-17 4Z; dots ink 2 18 -69 9 -30 10 -21; rod blue 4 M5-52h18M7-51l-5 11;
  line sky 2.5 M-18-22q8 10 18 2
river-spirit: puddle at 0 -30 size 70; smile at 0 -20 size 130
