# Tokens, marks, the die and buttons. Each is centred on 0 0 and about 90 across.
log:
  shape brown M-22-15H30C46-15 46 15 30 15H-22Z; line brown- 3 M0-5h26M-2 6h18; oval straw+ -24 0 15;
  oval straw -24 0 7
token-wood: log at -2 17; log at 4 -14
token-food: apple size 108
token-gold: coin size 108
token-ore:
  shape slate M-42 16L-30-20-2-38 30-24 43 12 22 36-22 36Z; shape grey M-30-20L-2-38 30-24 12 2-14 4Z;
  line slate-- 2 M12 2L22 36M-14 4L-42 16; sparkle at -2 -16 size 28; sparkle sky at -6 20 28 8 size 18
mark-progress: oval green 0 0 44; line white 13 M-21 2l14 15 28-32
mark-misfortune:
  oval white 0 0 44; puffs slate -19 -5 14 0 -15 18 20 -4 14 0 -2 12;
  line blue 6 M-16 19l-3 9M1 21l-3 11M18 19l-3 9
mark-heart: oval white 0 0 44; heart size 75
cup gold:
  rod A 5 M-28-32C-54-36-48 2-20 2M28-32C54-36 48 2 20 2; box A- -7 10 14 22; box brown -26 30 52 15 4;
  shape A M-31-43H31C34 32-34 32-31-43Z; box A+ -34 -46 68 8 4
pawn red:
  shape A M-30 42Q-28 20-10-6H10Q28 20 30 42Q0 48-30 42Z; oval A 0 -21 23; dot A++ 0 -20 17;
  smile at 0 -20 size 130
die-blank: box white -42 -42 84 84 17
die-1: die-blank; dots red 12 0 0
die-2: die-blank; dots ink 8 -21 21 21 -21
die-3: die-2; dots ink 8 0 0
die-4: die-2; dots ink 8 -21 -21 21 21
die-5: die-4; dots ink 8 0 0
die-6: die-4; dots ink 8 -21 0 21 0
icon-you-choose:
  rod purple 8 M-36 38L6-6; star at 14 -14 size 68 turn 15; sparkle orange at -28 -24 32 30 size 26
icon-next-year: oval sky+ 0 0 45; sun at -6 -8 size 72; icon-go-on at 22 22 size 48
icon-new-village: cottage at -4 42 size 95; sparkle gold at 32 -30 size 34
icon-join: pawn blue at -10 0 size 92; cross green at 28 -22 size 50
icon-visit: cottage cream red blue at 0 43 size 105
icon-build: box wood -42 22 84 18 3; line wood- 2 M-30 31h30; hammer at 0 -4 size 92
icon-gather:
  rod wood 5 M-32 4C-34-54 34-54 32 4; carrot at 16 -12 size 55 turn 20; apple at -12 -6 size 46;
  basket at 0 42 size 190
icon-trade:
  coin at -22 22 size 52; apple at 22 -20 size 56; arrow blue at -24 -24 size 44;
  arrow orange at 24 26 size 44 flip
icon-river:
  box grass -44 -44 88 88 14; shape water M-8-44C-40-10 10 4-22 44H12C44 4-8-10 22-44Z;
  line white 3 M0-26q-5 8 0 16M8 12q1 8-4 16
icon-lake: box grass -44 -44 88 88 14; oval water 0 6 37 28; duck at 0 18 size 130
icon-rock: box grass -44 -44 88 88 14; crag size 100
icon-edge: box grass -44 -44 88 88 14; rod orange 8 M-36-36H36V36H-36Z; arrow white at 4 0 size 54
icon-undo: rod orange 12 M-14-16H10C46-16 46 32 10 32H-16; shape orange M-42-16L-12-40V8Z
icon-repeat: rod blue 11 M30 14A31 31 0 1 1 18-24; shape blue M40-4L6-12 34-40Z
icon-help: oval blue 0 0 44; line white 10 M-14-13C-14-34 18-32 15-12Q13-5 0 2v5; dot white 0 26 6.5
icon-listen:
  rod slate 4 M-27-4C-27 34 27 34 27-4M0 25V41M-15 41H15; box red -15 -43 30 56 15;
  line red++ 3 M-7-26H7M-7-16H7
icon-speak: shape blue M-42-14H-24L2-36V36L-24 14H-42Z; rod orange 5 M16-14Q26 0 16 14M28-28Q50 0 28 28
icon-pause: box navy -30 -34 22 68 6; box navy 8 -34 22 68 6
icon-trophy: cup
icon-book: open-book
icon-camera:
  box slate -18 -34 36 20 5; box slate -43 -23 86 58 10; oval white 0 6 21; oval blue 0 6 13;
  dot yellow 31 -12 4
icon-card:
  box cream -31 -43 62 86 8; box sky -23 -35 46 36 4; sun at 0 -17 size 34; line brown 4 M-21 14H21M-21 27H10
