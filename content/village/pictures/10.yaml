# Year 10: what each option says, and never what comes of it. docs/art.md explains the recipes.
pictures:
  option.y10-welcome.bread: loaf with salt
  option.y10-welcome.phone: can-telephone
  option.y10-welcome.tour: hiker
  option.y10-work.table:
    long-table size 42 100; cake at 0 -36 size 120; loaf at -36 -34; jug at 36 -34 size 85;
    bench at 0 8 size 150 70
  option.y10-work.wood:
    fir at 0 -14; tree at -30 0; tree pine at 32 0 size 90; deer at 0 12; badger at 34 12 size 70 flip
  option.y10-work.tower: wonder-tower
  option.y10-work.hall: market-hall
  option.y10-work.airship: airship
  option.y10-perfect.share: neighbours with loaf
  option.y10-perfect.auction: gavel with coins
  option.y10-perfect.study: flask with loaf
  option.y10-passenger.animals: hedgehog at 12 -20 size 85; hedgehog at -6 0
  option.y10-passenger.guests: townsfolk with coins
  option.y10-passenger.noon: person.alma at 16 0; child at -16 0 size 90
  option.y10-approved.frog: frog with rubber-stamp
  option.y10-approved.biscuits: biscuit with rubber-stamp
  option.y10-approved.cards: postcard with rubber-stamp
  option.y10-good-list.flying: balloon
  option.y10-good-list.walter: person.uncle
  option.y10-good-list.everyone: neighbours
  option.y10-free-day.wander: winding-way with striding
  option.y10-free-day.guard: snail with binoculars
  option.y10-spare-wheels.frida: person.frida with wheel red
  option.y10-spare-wheels.sell: coins with wheel red
  option.y10-honour.statue: plinth; goose bronze bronze- at -2 -25 size 85
  option.y10-honour.sedan: carriage with pedals
  option.y10-honour.ice: ice-cream
  option.y10-honour.bow: bowing
  option.y10-beds.stars: night; in-bed at 0 36 size 78
  option.y10-beds.cottage: cottage yellow+ teal red; parasol at 42 2 size 80
  option.y10-beds.bunks: bunk-bed
  option.y10-boot.together: rope at 10 -24; pulling red at -26 0; pulling at 6 0 with boot black
  option.y10-boot.tickle: feather with knee
  option.y10-toast.eat: laid-table
  option.y10-toast.dumplings: booth wood pine with dumplings
  option.y10-toast.dance: dancing

  action.visit-alma: person.alma with knitting
  action.y10-bury-chest: sticker.time-chest
  action.y10-build-den: stilt-hut with person.mila
  action.y10-hang-lanterns: lantern-string
  action.y10-haul: plank-stack at -4 -36; brick-wall at 10 -66 size 45 35; cart
  action.y10-raise: brick-wall at 0 44 size 100 110; scaffold with hammer
  action.y10-build-work: finishing-tape with scissors
  action.y10-build-bandstand: sticker.y10-bandstand
  action.y10-build-grandstand: grandstand
