# What people are made of. A figure stands on 0 0 and is about 60 high; its head is centred on 0 -44.
head fair:
  oval A 0 -44 13 12.5; dots pink 2.6 -8 -40 8 -40; dots ink 1.7 -4.7 -44 4.7 -44;
  line ink 1.3 M-3-39q3 3 6 0
arms blue fair: rod A 4.5 M-8-29L-14-19M8-29L14-19; dots B 3 -15 -17 15 -17
shoes earth: oval A -6 -2 5 2.6; oval A 6 -2 5 2.6
in-trousers blue fair navy: rod C 5.5 M-5-14V-5M5-14V-5; shoes; arms A B; shape A M-11-13Q-12-33 0-33T11-13Z
in-dress red fair: line B- 4 M-5-10V-3M5-10V-3; shoes; arms A B; shape A M-14-8Q-10-33 0-33T14-8Q0-5-14-8Z
stout blue fair navy: rod C 7 M-6-12V-5M6-12V-5; shoes size 120; arms A B size 130 100; oval A 0 -22 16 13
apron white: shape A M-5-29H5L9-11H-9Z
short-hair brown: shape A M-13-43C-17-64 17-64 13-43Q9-48 6-52Q-4-47-10-49Z
fringe brown: shape A M-14-42C-16-63 16-63 14-42Q5-46 0-52Q-5-46-14-42Z
long-hair brown: shape A M-16-30C-22-68 22-68 16-30Z
curls black: puffs A -12 -47 6 -8 -55 6.5 0 -58 6.5 8 -55 6.5 12 -47 6
bun brown: oval A 0 -60 6
pigtails brick: puffs A -17 -42 5.5 17 -42 5.5
beard brown: shape A M-13-43Q-14-24 0-24T13-43Q8-38 0-40Q-8-38-13-43Z; line ink 1.3 M-3-36q3 2.5 6 0
moustache black: line A 2.8 M-7-39q4 0 7-2q3 2 7 2
spectacles ink: line A 1.3 M-1-44a4 4 0 0 0-8 0a4 4 0 0 0 8 0H1a4 4 0 0 0 8 0a4 4 0 0 0-8 0
brimmed-hat straw red: shape A M-10-53Q-10-66 0-66T10-53Z; line B 3 M-9-56H9; oval A 0 -52.5 19 2.8
cap navy: shape A M-13-51C-13-64 13-64 13-51Z; rod A- 2 M-12-51H18
chefs-hat: puffs white -7 -61 5.5 0 -63 6 7 -61 5.5; box white -10 -58 20 7
man blue fair brown: in-trousers A B; head B; short-hair C
woman red fair brown: long-hair C; in-dress A B; head B; fringe C
old-man green fair white: in-trousers A B brown; head B; beard C; cap brown; line brown 2.5 M17 0V-20q0-4-4-3
old-woman purple fair white: bun C; in-dress A B; head B; fringe C; spectacles
girl yellow fair brick: pigtails C size 80; in-dress A B size 80; head B size 80; fringe C size 80
boy green fair brown: man A B C size 80
baby fair:
  oval A 0 0 10; dots pink 2 -6 3 6 3; dots ink 1.4 -3.6 0 3.6 0; line ink 1.1 M-2 4q2 2 4 0M0-10q-3-5 3-5
