# What is strewn over the landscape, and ground to stand things on. Each is centred on 0 0.
tuft: line lime- 3 M-7 4l-3-8M0 4V-8M7 4l3-8
daisies white: line green+ 2 M-8 0v9M9 5v8; dots A 4.5 -8 -2 9 3; dots gold 1.7 -8 -2 9 3
clover: dots green+ 3.5 -4 0 4 0 0 -6
ripples: line water++ 3.5 M-24-10q6 6 12 0q6 6 12 0M0 16q6 6 12 0q6 6 12 0
crag:
  shape grey+ M-40 32L-24-8-15-4 2-38 20-8 26-12 40 32Q0 38-40 32Z;
  patch grey M2-37L20-7 26-11 39 31.5Q22 34 8 34L13 4Z; shape white M2-38L14-18 6-21 1-13-4-21-9-16Z;
  fir pine at -26 37 -15 39 size 26
scree: boulder at -8 14 size 95; boulder stone+ at 22 30 size 48
boulder grey+:
  shape A M-26 0Q-30-18-14-28L6-32Q28-24 27 0Z; patch A- M8-30Q27-23 26-1H6Q16-12 8-30Z;
  line A++ 3 M-18-14q2-8 10-10
lawn grass: dot A 0 0 44 20
pool water: oval A 0 0 42 18; line white 2 M-28-1q4 4 8 0q4 4 8 0M10 7q4 4 8 0q4 4 8 0
islet: dot water++ 0 3 46 22; oval sand 0 0 41 19; dot lime 0 -4 31 12
wake: line white 2.5 M-40 0q5 5 10 0t10 0 10 0 10 0 10 0 10 0 10 0 10 0
soil brown: box A -88 -36 176 72 12; line A- 7 M-76-14H76M-76 22H76
cobbles sand: box A -90 -88 180 176 16; cobble A at -64 -60 -10 -20 56 -56 -60 10 4 30 62 16 -56 70 4 72 60 66
cobble sand: dot A- -10 0 8 4; dot A+ 8 -3 8 4; dot A- 4 7 7 3.5
footpath: patch sand M-9-14H9Q8 2 22 14H-12Q-4 2-9-14Z
paved-road:
  box stone+ -195 -22 390 50 6; paving at -138 0 -46 0 46 0 138 0; line grey 4 M-192-19H192M-192 25H192
paving: cobble stone at -30 -6 10 -7 -12 9 32 9 size 110
lane:
  rod sand 24 M-183 8C-130-50-110 40-66 22S-40-30 0-30S30 22 72 24S130-44 183 4;
  dots sand- 2.5 -150 -12 -84 24 -30 -20 24 -20 80 22 150 -12
track:
  line brown 7 M-80-9l-4 18M-54-9l-4 18M-28-9l-4 18M-2-9l-4 18M24-9l-4 18M50-9l-4 18M76-9l-4 18;
  rod silver 2 M-90-5H88M-92 5H86
planks wood:
  shape A M-72-18H72L88 18H-88Z; line A- 2 M-48-18l-11 36M-24-18l-5 36M0-18v36M24-18l5 36M48-18l11 36
picnic-cloth:
  shape white M-20-10H20L26 10H-26Z; patch red M-20-10h13l-1 10h-15ZM7-10h13l3 10H8ZM-8 0H8l1 10H-9Z
glade: patch sunlit M-140 10C-150-50-70-50-40-66S70-90 110-50S160 30 100 52S20 50-30 72S-134 60-140 10Z
fish-below:
  patch water++ M-20 0Q-4-15 12-2L22-9V9L12 2Q-4 15-20 0Z; dot water -11 -1 1.8;
  dots water++ 2.5 -26 -10 -22 -19
lone-fir: fir pine at -10 32 size 72; boulder at 20 34 size 52
