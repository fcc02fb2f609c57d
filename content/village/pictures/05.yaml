# Year 5: what each option says, and never what comes of it. docs/art.md explains the recipes.
pictures:
  option.y5-first-shift.sandwiches: sandwich at 0 22 4 -22
  option.y5-first-shift.wool: muffled
  option.mila-cave.along: cave size 110 120; person.mila at 12 2 size 85; child at -14 2 size 80
  option.mila-cave.home: map with pencil turn 30
  option.y5-welcome.pancakes: tossed-pancake
  option.y5-welcome.meadow: sowing with flower at -7 0; flower white at 7 3
  option.bats.spare: bat; snore at 16 -20 size 22
  option.bats.dig: pick turn 30 with token-ore
  option.warm-spring.bath: bathtub; steam at 10 -40
  option.warm-spring.greenhouse: fruit-tree yellow with lemon
  option.warm-spring.puddle: river; steam at -8 -8 size 70
  option.y5-sea-comfort.waves: big-wave
  option.y5-sea-comfort.herring: pan; fish silver at -8 -8 size 66; steam at -8 -36
  option.y5-sea-comfort.swing: swing-boat
  option.y5-sea-comfort.route: map with sailing-boat
  option.crystal.sell: gem with coins
  option.crystal.keep: crystal
  option.y5-unstick.butter: butter
  option.y5-unstick.winch: winch
  option.y5-unstick.carousel: carousel
  option.y5-unstick.tickle: foot with feather
  option.knock.sing: singing
  option.knock.drum: bucket at 0 56 size 330 260; drumsticks
  option.ore-use.rails: track size 55 130; mine-tub at 0 2
  option.ore-use.pot: soup-pot
  option.baby-gift.rattle: rattle
  option.baby-gift.tree: tree with cherries
  option.y5-echo.tours: ticket with coins
  option.y5-echo.kind: shouting with kind-word
  option.y5-cave-lake.row:
    child at 0 -10; washtub size 140 110; paddle at 22 -10 turn -35 size 55; water-band at 0 -4 size 100 70
  option.y5-cave-lake.newts: newt white turn -20 with bun-roll
  option.y5-parade.hill: crag with paper-lantern
  option.y5-parade.stalls: night; market-stall at 0 38 size 80 with paper-lantern

  action.dig-ore: pick turn 30 with token-ore
  action.visit-workshop: person.frida with cog gold
  action.y5-climb-down: pit; ladder at 0 34 size 150 180; climbing at 0 10 size 62
  action.y5-build-workshop:
    brick-wall; roof slate at 0 -44; barn-door teal; cog gold at 0 -56 size 30 with hammer
  action.y5-plug-leak: leak; cork at 34 -34 size 42 turn 55
  action.y5-side-passage: cave with crawling flip
  action.y5-light-the-way: cave with hand-lantern
  action.y5-build-marble-mill: hut stone teal; wheel gold at 32 -20 size 120 with marbles
  action.y5-build-mushroom-cave: cave with toadstool brown
