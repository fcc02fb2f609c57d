# Year 7: what each option says, and never what comes of it. docs/art.md explains the recipes.
pictures:
  option.quarrel.hugo: person.hugo with plank-stack
  option.quarrel.edgar: person.edgar with brick-wall
  option.quarrel.soup: person.hugo at -24 0; person.edgar at 24 0; bowl at 0 -12 size 50
  option.pingel-job.office: office with rubber-stamp
  option.pingel-job.garden: lawn at 0 -2 size 70 45; rose at -18 0 18 0; rose pink at 0 4 size 130
  option.barn.theatre: stage size 100 140 with person.karla
  option.barn.dairy: cheese with cow
  option.y7-upstairs.animals: hen at -16 -18; hedgehog at -14 6; duck at 20 4; mouse at 18 -26 size 55
  option.y7-upstairs.wares:
    umbrella at 0 -50 size 50 turn -12; barrel at 20 0 size 120; clock at -20 -30 size 30;
    kettle at -12 0 size 120
  option.flood.bakery: shop pink wine with pretzel
  option.flood.workshop: hut wood teal with cog gold
  option.y7-haul.heave: tug
  option.y7-haul.wheel: winch
  option.y7-pump-power.pedals: pedals
  option.y7-pump-power.seesaw: seesaw
  option.dike.wall: brick-wall stone- at 20 20 size 90 150; water-band at -30 0 size 55 100
  option.dike.meadow:
    lawn size 110 130; pool at -14 0 size 55 60; pool at 18 12 size 45 45; bulrush at 26 -4 -30 -10 size 70;
    flower yellow at 4 -12 -16 22
  option.y7-under-table.fetch: doorway; person.bruno size 90
  option.y7-under-table.camp: hiker at -18 0; person.mila at 20 0; bundle at 38 -26
  option.wedding.big: neighbours with flower-arch
  option.wedding.small:
    person.rosa at -16 0; person.bruno at 16 0; heart at -4 -78 size 20;
    bee at -34 -60 38 -74 -36 -30 size 120
  option.half-sock.finish: knitting
  option.half-sock.keep: sock at 0 -44 size 50; chest
  option.y7-trippers.bottles: bottle at -26 0; postcard at 20 18 size 65 turn 8 with coins
  option.y7-trippers.listen: listening
  option.y7-cake.tower: tall-cake
  option.y7-cake.flat: tray-cake
  option.y7-spoons.reward: money-bag with spoon silver
  option.y7-spoons.pudding: pudding
  option.y7-river-watch.trumpet: ear-trumpet
  option.y7-river-watch.lunch: river with sandwich
  option.y7-river-watch.climb: crag with binoculars
  option.y7-resort.tours: townsfolk at 0 -10 size 85; hull red size 110 120; water-band at 0 -2 size 110 60
  option.y7-resort.nets: net with log

  action.visit-big-house: sticker.big-house
  action.hold-council: tree at 0 -36; neighbours with talk
  action.y7-open-barn: plank-wall red size 120; gable white red at 0 -44 size 120; doorway size 80 50
  action.y7-clear-mud: mound size 110 190; spade at 14 -14 turn 22 size 130
  action.y7-build-house: tower cream purple with hammer
  action.y7-build-lodge: beaver with stick-heap
  action.y7-widen-door: door with saw turn -20
  action.y7-make-blanket: blanket with needle
  action.y7-build-bed: bed blue size 130 100 with hammer
  action.y7-build-hammock: big-hammock
  action.y7-build-water-tower: sticker.y7-water-tower
