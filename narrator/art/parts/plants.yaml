# Plants stand on 0 0. A tree is about 80 high.
trunk brown: shape A M-9 0Q-4-10-5-40H5Q4-10 9 0Z
foliage green:
  puffs A -19 4 15 -13 -13 15 4 -17 15 19 -5 15 15 11 14 -3 12 14 0 0 15;
  line A+ 3 M-20-12q2-9 11-10M2-24q6-1 10 3; line A- 2.5 M6 17q8 3 14-3M-22 10q4 5 9 4
tree green: trunk; foliage A at 0 -50
fruit-tree red green:
  tree B; dots A-- 5.2 -18 -46 -6 -64 14 -60 2 -48 20 -42 -7 -35;
  dots A 4.2 -18 -46 -6 -64 14 -60 2 -48 20 -42 -7 -35
pear-tree green: tree A; pear yellow at -16 -48 0 -64 16 -48 0 -40 size 17
fir pine:
  box brown -4 -12 8 12; shape A M-26-10L0-48 26-10Q0-4-26-10Z; shape A M-21-31L0-64 21-31Q0-25-21-31Z;
  shape A M-14-52L0-80 14-52Q0-47-14-52Z; line green 2.5 M-2-69l-6 13M-9-45l-5 10M-11-25l-7 11
birch: box white -4 -44 8 44; line ink 1.8 M-4-8h4M4-17h-4M-4-26h4; foliage lime at 0 -56 size 66 88
sapling lime: rod brown 3.5 M0 0V-40M0-20l14-12M0-26l-11-10; foliage A at 0 -54 size 78 68
bush green: puffs A -13 -10 10 0 -17 12 13 -10 10 0 -8 8; line A+ 2.5 M-7-20q3-5 9-4
bramble:
  bush pine; line earth 1.6 M-24-2q4-30 22-18M24-2q-2-28-16-24; dots purple 2.8 -12 -10 2 -14 12 -8 6 -23
nettles: shape pine M-12 0L-16-14-8-9-7-24-1-12 5-27 8-11 16-17 12 0Z
ivy: puffs green 0 0 7 8 -7 6 -6 -9 6 2 -15 5; dots lime 2 0 -2 7 -9 -5 -10
flower red yellow: line pine 2 M0 0V-16M0-4l5-5; blossom A B at 0 -19 size 19
flower-bed red white:
  oval green 0 -10 38 12; flower A at -22 -12 22 -12 0 -20 size 130; flower B at -10 0 13 0 size 120
rose red: line pine 2.5 M0 0V-14; puffs green 0 -18 9; oval A 0 -21 6.5; line A-- 1.2 M0-21q3 0 1 3t-5-3 6-3
sunflower:
  rod green 2.5 M0 0V-50; leaf at 9 -24 size 20; leaf at -9 -16 size 20 flip;
  blossom yellow brown at 0 -56 size 42; dot brown 0 -56 8; dots straw 1 -3 -58 3 -58 0 -53
lettuce:
  puffs lime- -14 -8 8 14 -8 8 -15 -17 7 15 -17 7 0 -7 7; puffs lime -8 -22 7 8 -22 7 0 -25 6 0 -15 10;
  oval lime++ 0 -18 7; shape lime M-12-18Q2-18 4-2Q-14 0-12-18Z; shape lime+ M12-18Q-2-16-2-2Q14 0 12-18Z
beanpole:
  line brown 2 M-9 0L2-44M9 0L-2-44; puffs green -6 -10 4 5 -18 4 -3 -26 4 2 -34 3.5;
  dots red 1.8 -3 -17 4 -27 7 -8
pumpkin:
  rod pine 6 M0-58q0-10 8-13; oval orange 0 -30 42 30; oval orange+ 0 -30 27 30; oval orange 0 -30 11 30;
  leaf at -16 -62 size 26 flip
bulrush: line pine 2.5 M0 0V-56M0 0q-2-20-12-32M0 0q2-16 11-26; box brown -4 -52 8 20 4
lily-pad: shape green M0-8L18-14C4-26-28-18-20-4C-12 6 22 2 22-8Z
water-lily: lily-pad; shape pink M0-8Q-14-8-14-20L-6-17 0-27 6-17 14-20Q14-8 0-8Z; dot yellow 0 -13 3
stump: shape brown M-15 0L-12-18H12L15 0Q0 4-15 0Z; oval straw+ 0 -18 12 4
leaf-heap:
  rod brown 2 M-22-30l-12-16M14-36l10-18; shape gold- M-38 0C-34-62 34-62 38 0Z;
  leaf red at -24 -18 12 -36 size 24; leaf orange at -8 -38 26 -16 size 24 flip;
  leaf green at -20 -32 4 -24 size 20
hill green: shape A M-46 0C-36-64 36-64 46 0Z; line A+ 3 M-26-26q8-14 20-15
anthill: shape brown M-24 0Q-12-38 0-38T24 0Z; dots ink 1.7 -8 -12 -5 -13 6 -22 9 -21 8 -7 11 -8 -3 -28
flowerpot: flower red at 0 -12; shape brick M-7 0L-10-14H10L7 0Z
nuts: dots earth 5.2 -22 2 -6 -14 14 -10 2 6 24 6; dots wood 4 -22 2 -6 -14 14 -10 2 6 24 6
petals: dots pink 2.6 -26 2 -16 6 18 4 28 0 22 -18 -24 -16
