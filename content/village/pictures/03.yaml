# Year 3: what each option says, and never what comes of it. docs/art.md explains the recipes.
pictures:
  option.y3-welcome.lunch: dumplings
  option.y3-welcome.race: plank-stack at 0 0 size 110; brick-wall at 0 -32 size 80 60 with stopwatch
  option.y3-welcome.pedal: sticker.y2-pedal-boat
  option.y3-welcome.beaver: beaver
  option.y3-stamp.frog: postage-stamp; frog at 0 24 size 210
  option.y3-stamp.honey: postage-stamp; honey-jar size 80
  option.y3-stamp.mountain: postage-stamp; crag size 72 88
  option.bridge-kind.wood: plank-bridge; water-band at 0 -14 size 110 70
  option.bridge-kind.stone: water-band at 0 -12 size 110 70; arch-bridge
  option.y3-last-piece.crane: crane
  option.y3-last-piece.donkey: donkey
  option.y3-last-piece.hiccup: hiccup with clock
  option.bridge-name.otto: person.otto
  option.bridge-name.goose: person.countess
  option.toll.coin: coin
  option.toll.joke: laughing
  option.y3-lights.creep: night; crawling at -2 32 size 130
  option.y3-lights.blink: signal-lamp
  option.y3-lights.lookout: tree-house
  option.y3-lights.snack: night; sandwich at 0 18 size 80; mug at 18 -10 size 36
  option.letter.deliver: person.rosa with envelope
  option.letter.return: person.bruno with envelope
  option.old-orchard.prune: pear-tree with scissors
  option.old-orchard.wild: pear-tree pine; bramble at -22 2 22 2; nettles at 0 4; ivy at -28 -36 28 -40
  option.bell.hang: bell-tower with bell
  option.bell.melt: pan at 0 -16 6 20
  option.old-house.mend: cottage sky+ navy; ladder at -38 0 size 110 125 turn 10 with hammer
  option.old-house.ivy: cottage cream brown with owl
  option.y3-notebook.frida: person.frida with notebook
  option.y3-notebook.otto: person.otto with notebook
  option.y3-bonfire.move: person.otto with flags
  option.y3-bonfire.apple: plate at 0 38; apple brick; steam at 0 -54
  option.y3-shop-where.cellar: cellar; striding at -6 10 size 80
  option.y3-shop-where.loft: loft
  option.y3-shop-who.timo: person.timo
  option.y3-shop-who.mila: person.mila with hand-lantern

  action.explore-ruins: sticker.old-village with magnifier
  action.visit-farmhouse: sticker.farmhouse
  action.visit-bakery: person.rosa with pretzel
  action.y3-send-parcel: parcel
  action.y3-build-farmhouse: sticker.farmhouse with hammer
  action.y3-build-bakery: shop pink wine; sign at 0 -62 size 130; pretzel at 0 -62 size 38 with hammer
  action.y3-find-well: well with magnifier
  action.y3-dig-well: well; mound at 0 4 size 110 with spade turn 20
  action.y3-hang-bucket: rope-bucket
  action.y3-build-skittles: skittle at -16 -4 16 -4 0 0; marble brown at -28 -6 size 60
  action.y3-build-haystack: haystack with person.paula
