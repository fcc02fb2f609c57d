# What pictures stand on: the tile of a number, centred on 0 0, and backdrops that reach from there to 150 100.
number-tile slate: patch A M-40-40H40V40H-40Z
digit-0: line white 9 M0-23C-19-23-19 23 0 23S19-23 0-23
digit-1: line white 9 M-10-12L4-23V23
digit-2: line white 9 M-13-14C-8-30 18-24 12-7Q8 2-13 23H14
digit-3: line white 9 M-12-18C4-32 24-8-1-2C26 0 10 34-13 18
digit-4: line white 9 M-1-23L-15 10H15M8-5V23
digit-5: line white 9 M12-23H-9L-11-3C22-14 22 34-13 20
digit-6: line white 9 M9-22C-20-24-20 23 0 23C20 23 18-14-13 3
digit-7: line white 9 M-13-23H14L-4 23
digit-8: line white 9 M0-3C-18-8-13-23 0-23S18-8 0-3C-20 2-16 23 0 23S20 2 0-3
digit-9: digit-6 turn 180
goal-flag: mound green size 70; pole; pennant gold at 1 -36 size 230
backdrop sky grass grass-:
  patch A M0 0H150V100H0Z; patch C M0 62Q30 44 70 60T150 54V100H0Z; patch B M0 72Q70 60 150 72V100H0Z
festive-day:
  backdrop sky white ice; line earth 0.6 M0 2Q38 12 75 2Q112 12 150 2; flag red at 10 4 104 7 size 32;
  flag yellow at 28 7 122 7 size 32; flag blue at 46 7 140 4 size 32; flag pink at 64 4 size 32;
  flag teal at 86 4 size 32; dots red 1 8 30 50 22 132 36; dots gold 1.2 22 24 96 20 143 26 6 48;
  dots purple 1 34 34 114 26 144 48
quiet-evening:
  backdrop purple++ ice+ sky+; moon at 136 14 size 17; sparkle at 14 12 44 20 104 10 size 7
golden-evening:
  patch orange++ M0 0H150V100H0Z; patch yellow++ M23 72V58C23-11 127-11 127 58V72Z; dot yellow+ 75 58 36;
  patch moss- M0 62Q30 44 70 60T150 54V100H0Z; patch moss M0 72Q70 60 150 72V100H0Z;
  sparkle at 12 14 136 12 124 30 28 30 size 8
