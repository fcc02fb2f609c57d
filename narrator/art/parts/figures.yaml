# People with a trade or a habit. Each stands on 0 0 and is about 60 high.
ferryman:
  in-trousers navy fair brown; shape black M-10-12h8v12h-13q0-5 5-5ZM10-12h-8v12h13q0-5-5-5Z; head;
  beard white; cap slate
baker: long-hair brick; in-dress pink- fair; apron; head; fringe brick; chefs-hat; loaf at 16 -14 size 55
planner: girl yellow fair brick; box white 8 -24 11 13; line blue 1.2 M10-21h7M10-17l3 3 4-3
pedlar:
  in-trousers orange tan wine; patch wine M-10-14l2-15 5-3v18ZM10-14l-2-15-5-3v18Z; head tan; moustache;
  brimmed-hat brown gold size 115 100
inventor:
  curls orange; in-trousers teal fair teal-; head; line brown 3 M-12-52H12; oval sky -5 -53 4.5;
  oval sky 5 -53 4.5; cog gold at 16 -19 size 18
beekeeper:
  stout yellow tan brown size 112; line earth 3 M-15-28H15M-16-20H16; head tan size 112; beard earth size 112;
  brimmed-hat white yellow size 108
fiddler:
  man purple fair black size 90 106; puffs brick 9 -27 4.5 15 -30 3.6; line ink 1.6 M8-27L24-35M11-39L18-17
gardener: woman green umber black; apron sand; brimmed-hat straw green; watering-can at -16 -8 size 50 flip
captain:
  curls white; in-dress navy tan; dots gold 1.6 0 -26 0 -20 0 -14; head tan;
  shape white M-12-52L-15-61Q0-67 15-61L12-52Z; rod navy 2.5 M-13-52H13; dot gold 0 -58 2.4
swimmer: boy sky tan black; rod white 6 M-12-17Q0-9 12-17; line red 6 M-12-17l2 1.3M-1-13h2M12-17l-2 1.3
doctor:
  long-hair teal; in-dress white umber; dot teal 0 -33 10 5; head umber; fringe teal;
  box brown -24 -17 16 12 3; cross white at -16 -11 size 11
painter:
  man white fair straw; dots blue 2.6 -5 -24 4 -17 6 -27 -8 -39; oval blue -2 -56 14 5;
  line brown 2 M15-16l4-14; dot blue 20 -32 2.6 4
boatbuilder:
  bun straw; in-trousers red tan navy; apron brown; head tan; fringe straw; rod wood 2 M15-15l3-15;
  box brown 11 -37 14 9 2
carpenter:
  in-trousers green fair brown size 90 135; head at 0 -11; short-hair straw at 0 -11; cap orange at 0 -11;
  rod wood 4 M-16-2V-50
mason: stout grey fair slate; head at 0 2; moustache straw- at 0 2; cap red at 0 2; box brick 10 -22 14 8
postwoman:
  puffs black -15 -47 5 -20 -41 4; rod navy 5 M-3-14l-10 7M4-14l7 4-1 7; arms blue umber;
  shape blue M-11-13Q-12-33 0-33T11-13Z; line brown 2 M7-31L-8-17; box brown -16 -20 12 10 2; head umber;
  cap yellow; envelope at 18 -22 size 17 turn -15
inspector:
  in-trousers slate fair black; patch white M-4-32h8l-4 10Z; head; moustache;
  shape black M-11-53C-12-69 12-69 11-53Z; rod black 2 M-15-53H15; rod wood 2.5 M17-25v8; box red 12 -17 11 5
surveyor: inspector; rod yellow 3 M-16-34V-4; line ink 1 M-17-28h2M-17-22h2M-17-16h2M-17-10h2
cook:
  stout white tan slate; dots ink 1.3 0 -24 0 -18; head tan; moustache; chefs-hat;
  spoon at 20 -27 size 26 turn -30
landlady:
  bun straw; in-dress wine fair; apron cream; head; fringe straw; box gold -23 -25 10 12 2;
  puffs white -20 -26 2.5 -15 -26 2.5
juggler:
  curls black; in-dress purple umber; star at 0 -19 size 14; head umber; oval pink -19 -32 4;
  oval white 18 -62 4; oval pink 19 -34 4; oval white -17 -63 4
clockmaker:
  puffs white -12 -47 4.5 12 -47 4.5; in-trousers brown fair slate; head; moustache white;
  oval gold 5 -44 4.8; dot sky 5 -44 2.8; clock at 16 -14 size 15
miner:
  pigtails white size 80; in-trousers orange fair slate size 90 80; head size 80; cap yellow size 80;
  oval white 0 -46 3; rod wood 2 M14-6l3-26; rod grey 2.5 M9-32q8-6 15 2
teacher:
  man teal umber black; spectacles white at 0 -8; spectacles gold at 0 -15; box red 9 -25 12 14;
  line white 1.4 M12-21h6
stargazer:
  long-hair black; in-trousers sky fair sky; line white 1.8 M-6-29v15M0-31v17M6-29v15; head; fringe black;
  shape navy M-12-53Q-4-74 18-60L9-59 12-53Z; oval yellow 19 -59 3
actress:
  woman red fair straw; rod pink 5 M4-58q6-12 15-9; brimmed-hat purple gold;
  dots white 1.6 -5 -30 0 -28 5 -30
cheesemaker:
  stout sky fair brown; apron; head; dots fair 2.6 -4.7 -44 4.7 -44;
  line ink 1.3 M-7-44q2.3 2 4.6 0M7-44q-2.3 2-4.6 0; short-hair straw; cheese at -14 -18 size 24
tailor:
  woman teal tan earth; line yellow 2.4 M-6-31v17M6-31v12; line ink 1 M-4-60l-4-7M0-60v-9M4-60l4-7;
  dots gold 1.7 -8 -67 0 -69 8 -67; oval red 0 -57 9 5; scissors at 17 -20 size 18
goatherd: boy cream tan brown; brimmed-hat pine red size 78; shape straw M8-17Q18-16 19-29L25-25Q22-10 8-14Z
knitter:
  old-woman red fair white; line white 2.4 M-9-22H9M-12-14H12; line slate 1.6 M10-14l11-16M19-14l-6-17;
  yarn at -17 -6 size 15
ladle-baby:
  shape sky M-11 0Q-12-16 0-16T11 0Z; line grey 2.4 M11-9l7-18; oval silver 20 -30 5; dot tan 12 -11 3;
  baby tan at 0 -23
sleeping-baby:
  oval fair -10 -13 10; dots pink 2 -16 -10 -4 -10;
  line ink 1.2 M-16-14q2 2.5 4 0M-8-14q2 2.5 4 0M-10-23q-3-5 3-5;
  shape pink M-21 0Q-20-7-4-5Q2-19 16-14Q22-8 21 0Z; dots white 1.6 4 -6 11 -9 15 -4
