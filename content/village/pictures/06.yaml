# Year 6: what each option says, and never what comes of it. docs/art.md explains the recipes.
pictures:
  option.lessons.outdoors:
    pawprint at -24 26 size 50 turn 20; pawprint at 20 8 size 50 turn 20; pawprint at -8 -32 size 50 turn 20
  option.lessons.workshop: saw turn -20 with hammer
  option.y6-prepare.jam: jam-jar purple at 26 -10 size 90; jam-jar at -18 6
  option.y6-prepare.shovels: snow-shovel at -22 0 22 0 turn 10 with coin
  option.y6-prepare.lanterns: hand-lantern with hammer
  option.y6-prepare.swim: swimming
  option.y6-snow-day.goose: snow-goose
  option.y6-snow-day.igloo: booth white sky with mug
  option.y6-snow-day.path: snow-lantern
  option.y6-doctor.tunnel: snow-tunnel; person.amina at 0 36 size 65
  option.y6-doctor.roofs: cottage white red at -32 0; cottage sky blue at 32 0; person.amina at 0 -58
  option.y6-pingel-guest.count: pea-pod
  option.y6-pingel-guest.snowballs:
    cheering; snowball at 22 -54 size 42; snowball at -30 -8 -42 -4 size 36; snowball at 44 -64 size 30
  option.last-hay.deer: deer at -16 -8 size 90; deer at 14 2
  option.last-hay.sell: coachman
  option.y6-long-evening.show: stage size 110 160; cheering at 0 -10 size 70
  option.y6-long-evening.marbles: marbles
  option.y6-long-evening.popcorn:
    campfire-logs at -8 44 size 130; pan; chestnut at -24 -12 8 -12 -8 -24 size 62
  option.posh-help.share: icon-gather with present with heart
  option.posh-help.trade: token-wood with token-food with swap
  option.sofa-place.tree: sapling with spade turn 15
  option.sofa-place.bench: park-bench
  option.otto-secret.tell: neighbours with talk
  option.otto-secret.keep: hushing
  option.ice.cellar: cellar; ice-block at 22 24 size 75; ice-block at 16 0 size 75
  option.ice.palace: castle ice sky; sparkle sky at -34 -62 38 -40 size 20
  option.puppy.otto: person.otto with puppy
  option.puppy.timo: person.timo with puppy
  option.y6-slope.steep: steep-slope
  option.y6-slope.gentle: gentle-slope

  action.visit-school: school with hiker
  action.visit-yuki: night; telescope at 2 40 size 85
  action.go-sledging: snow-heap at 0 8 size 100 45; sledge size 150; sitting at -6 -17 size 95
  action.y6-build-library: books with open-book
  action.y6-build-plough: plough
  action.y6-soup-round: bowl with striding
  action.y6-sit-with-otto: kettle with mug teal bronze
  action.y6-path-wanda: person.wanda with lantern-path
  action.y6-path-bruno: person.bruno with lantern-path
  action.y6-path-olga: person.olga with lantern-path
  action.y6-build-bird-hotel: sticker.y6-bird-hotel
  action.y6-build-warm-room: cottage brick white brown; smoke at 22 -82 with stove
