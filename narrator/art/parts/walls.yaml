# What buildings are made of. A wall stands on 0 0 and is 60 by 44; a roof has the middle of its eaves there.
wall cream: box A -30 -44 60 44; patch A- M-29-43h58v6h-58Z
plank-wall wood: wall A; line A- 1.5 M-20-42V-1M-10-42V-1M0-42V-1M10-42V-1M20-42V-1
brick-wall brick:
  wall A;
  line A+ 1.4
    M-29-11h58M-29-22h58M-29-33h58M-15-1v-10M15-1v-10M0-11v-11M-22-11v-11M22-11v-11M-15-22v-11M15-22v-11
stone-wall stone: wall A; cobble A at -10 -30 14 -12 -10 -12
log-wall:
  box wood -32 -44 64 11 5; box wood- -33 -33 66 11 5; box wood -32 -22 64 11 5; box wood- -33 -11 66 11 5;
  dots straw+ 3.4 -27 -38.5 -28 -27.5 -27 -16.5 -28 -5.5 27 -38.5 28 -27.5 27 -16.5 28 -5.5
timber-wall white:
  wall A; line brown 2.5 M-29-43V-1H29V-43M-29-23H29M-10-43v20M10-43v20M-29-23l19-20M29-23L10-43
gable red cream: shape B M-31 0L0-29 31 0; rod A 7 M-35 1L0-31 35 1; line A+ 2 M-33-2L0-32
roof red:
  shape A M-38 2L-27-28H27L38 2Z;
  line A- 1.6 M-28-18q4.7 6 9.4 0t9.4 0M-9-18q4.7 6 9.4 0M9-18q4.7 6 9.4 0M-24-8q4.7 6 9.4 0M-5-8q4.7 6 9.4
    0M15-8q4.7 6 9.4 0;
  line A+ 3 M-25-25H25
long-roof red: shape A M-70 2L-56-30H56L70 2Z; tiles A at -27 -19 27 -19 -33 -8 21 -8; line A+ 3 M-54-27H54
tiles red: line A- 1.6 M-24 0q6 7 12 0q6 7 12 0q6 7 12 0q6 7 12 0
thatch straw:
  shape A M-39 3C-36-44 36-44 39 3Q0-3-39 3Z;
  line A- 1.6 M-26-4l4-11M-12-7l2-14M2-5v-12M14-8l-2-13M27-4l-4-11
spire blue: shape A M-20 1Q-6-14 0-34Q6-14 20 1Z; line A+ 2 M-10-4q6-8 9-18
pennant red: line ink 1.6 M0 0V-16; shape A M0-17l14 4-14 5Z
door brown: shape A M-9 0V-18C-9-31 9-31 9-18V0Z; dot yellow 4.5 -12 1.7
barn-door wine: box A -15 -30 30 30; line white 2 M-13-28H13V-2H-13ZL13-2M13-28L-13-2
window yellow+: box A -7 -7 14 14 2; line brown 1.5 M0-7V7M-7 0H7
flower-window: window; box brown -9 7 18 4; dots red 2.4 -6 6 0 5.5 6 6
round-window yellow+: oval A 0 0 6; line brown 1.3 M0-6V6M-6 0H6
shop-window: box ice -18 -12 36 24 2; rod wood 2 M-19 12H19
chimney brick: box A -5 -20 10 20; box A- -7 -23 14 5
smoke white: puffs A 0 0 4 6 -6 5.5 15 -9 6.5
awning red:
  shape white M-30-16H30L36 0q-6 8-12 0q-6 8-12 0q-6 8-12 0q-6 8-12 0q-6 8-12 0q-6 8-12 0Z;
  patch A M-30-15h10L-24 0q-6 7-11 0ZM-10-15H0V0q-6 7-12 0ZM10-15h10L24 0q-6 7-12 0Z
sign cream: oval A 0 0 15
posts wood: rod A 3 M-26 0V-46M26 0V-46
patch-of grey: box A -8 -6 16 12; line A-- 1 M-4-8v4M3-8v4M-4 4v4M3 4v4M-10 0h4M6 0h4
ladder: rod wood 1.8 M-6-9H6M-6-19H6M-6-29H6M-6-39H6M-6 0V-46M6 0V-46
fence wood: rod A 2.5 M-24-7H24M-24-16H24; rod A 3.5 M-20 0V-21M0 0V-21M20 0V-21
wheel wood: oval A 0 0 14; dot cream 0 0 10; line A-- 2 M-10 0H10M0-10V10M-7-7L7 7M7-7L-7 7; dot A-- 0 0 3
