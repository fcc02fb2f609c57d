# Each year's goal, its ceremony when reached and when missed, and the endings.
pictures:
  goal.y1-goal: ottos-face; grin at 0 24
  reached.y1-goal:
    trunk-and-legs navy at 0 96 size 180; ottos-face; grin at 0 24; person.mila at -74 96 size 150;
    person.sofa at 78 96 size 130 flip
  missed.y1-goal: snowman at 0 -44; person.mila at -48 0; person.otto at 48 0
  goal.y2-goal: bathtub with plug
  reached.y2-goal:
    pool at 0 -18 size 150 150; plug at -16 -16 size 50; catfish at 16 -8 size 85; snore at 34 -56 size 26;
    person.mila at -72 4; person.timo at 72 4
  missed.y2-goal:
    pool at 0 -14 size 130 110; person.mila at -40 6; person.timo at 40 6; mug at -16 -6 16 -6 size 26
  goal.y3-goal: well with puddle
  reached.y3-goal:
    well; splash at 0 -28; person.mila at -54 0; person.otto at 54 0; mug blue water at 36 -22 size 20
  missed.y3-goal:
    ruin at -50 0; snow-heap at -44 -6 size 50; person.mila at 4 0; mug teal bronze at 28 -24 size 24;
    person.otto at 52 0
  goal.y4-goal: map with rubber-stamp
  reached.y4-goal:
    map at 0 -40; cottage at 4 -26 size 40; person.pingel at -66 0; person.bruno at 68 0;
    rubber-stamp at -22 -6 0 -6 22 -6 size 26
  missed.y4-goal:
    map at 0 -40; mud-puddle at 2 -30 size 30; chimney at 6 -32 size 60; person.pingel at -66 0;
    person.samir at 68 0
  goal.y5-goal: pit; ladder at 0 34 size 150 180
  reached.y5-goal:
    pit at 0 -44; ladder at 0 -10 size 150 180; pennant gold at 8 -12 size 130; person.olga at -64 0 size 120;
    person.timo at 64 0 size 120
  missed.y5-goal:
    sheet-of-paper at -20 -36 22 -40 size 60; big-wave at -20 -36 size 34; pudding at 22 -40 size 36;
    person.wanda at -60 0; person.samir at 62 0
  goal.y6-goal: lantern-path; cottage at 26 10 size 55
  reached.y6-goal:
    cottage at 0 -24; lantern-path at -52 -34 size 70; lantern-path at 52 -34 size 70 flip;
    person.wanda at -40 8; person.olga at 0 12; person.bruno at 40 8
  missed.y6-goal:
    snow-heap at 0 -8 size 160 45; cottage at -40 0; person.mila at 8 4; candle at 32 -26 size 36;
    cottage at 66 -22 size 45
  goal.y7-goal: person.bruno with bed blue
  reached.y7-goal:
    bed blue size 170 130; person.bruno at 12 -40 turn -90; blanket at 22 -42 size 90 78;
    goose at 44 -66 size 60; person.mila at 96 0
  missed.y7-goal:
    cottage pink wine at -20 0 size 125; foot at 30 -22 turn -90 size 42; bobble-hat at 43 -46 size 24;
    person.mila at 74 0
  goal.y8-goal: barrel at -15 0 15 0 0 -28; puddle at 26 -44 size 26
  reached.y8-goal: barrel at -72 0 -42 0 -57 -28; pumpkin at 16 0; person.otto at 76 0
  missed.y8-goal: person.samir at -44 0; soup-pot size 80; pumpkin at 30 0 size 14; person.otto at 56 0
  goal.y9-goal: crag; bobble at 2 -44 size 34
  reached.y9-goal:
    crag at 0 -36; bobble at 2 -78 size 30; person.otto at -56 0 size 85; person.alma at 56 0 size 85
  missed.y9-goal: crag at 14 -36; bobble at 16 -76 size 12; boy sky tan black at -46 0
  goal.y10-goal: brick-wall at 0 44 size 100 110; scaffold; star at 0 -28 size 40
  reached.y10-goal:
    posts at 0 0 size 130 100; sheet-of-paper at 0 -54 turn 90 size 70 115; handprint at -28 -58 size 28;
    handprint blue at 0 -50 size 28; pawprint orange at 28 -58 size 28; person.pingel at -66 0;
    cheering at 68 0; goose size 50
  missed.y10-goal:
    brick-wall at 0 0 size 100 70; scaffold at 0 -44; cake at 0 -31; person.otto at 60 0; person.mila at -58 0
  ending.feast:
    person.rosa at -50 -22; person.bruno at -12 -22; person.mila at 20 -28; person.otto at 52 -22;
    long-table size 60 85; cake at 2 -24; loaf at -62 -22; dumpling at -32 -22 size 60;
    cheese at 36 -28 size 22; jug at 68 -22 size 70
  ending.wild:
    tree at -56 -14; fir at 60 -16; owl at -56 -56 size 80; deer at -6 -12 size 120; wader at 36 -6;
    beaver at -58 8 size 80; hedgehog at -22 10 size 70; badger at 18 12 size 80; goose at 64 10 size 70 flip;
    flying-bird at 0 -92 26 -84 size 40
  ending.tinker:
    wind-pump at -56 -6; water-wheel at 58 -4 size 90; wonder-tower size 115; person.frida at -34 10 size 75;
    cog gold at 34 -78 size 22; marble at 28 4 size 25; frog at 46 10 size 70
  ending.market:
    market-stall at -58 0 size 85; market-stall blue at 58 0 size 85; goose gold at -2 -22 size 120;
    coins at -18 -8 18 -8 size 42; coin at 0 -6 -48 -72 50 -76 size 20; person.pablo at 46 10 size 70
  ending.roam:
    crag at -48 -30 size 90; crag at 54 -24 size 75 flip; balloon white sky at 2 -16 size 50;
    quilt at 2 -16 size 50; flying-bird white at 48 -84 -44 -86 size 35; puppy at -16 10 size 45
