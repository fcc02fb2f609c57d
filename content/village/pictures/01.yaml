# Year 1: what each option says, and never what comes of it. docs/art.md explains the recipes.
pictures:
  option.y1-cure.scare: startling with river
  option.y1-cure.sugar: sugar-cube at -22 18 24 18 0 -16 with river
  option.y1-cure.pat: water-band at 0 22; paddle at 4 -8 turn 55; splash at -28 18
  option.goose.bed: bed; goose at 4 -26 size 75
  option.goose.palace: castle with goose
  option.bargain.key: key
  option.bargain.seed: mound at 0 44; seed at 0 4
  option.bargain.map: half-map
  option.first-loaf.hammer: loaf-hammer
  option.first-loaf.soup: soup-pot
  option.first-loaf.sell: person.pablo with coins with loaf
  option.machine.waker: alarm-clock
  option.machine.washer: dishwasher
  option.snail.carry: hand at 0 16 turn 80; snail at 4 4 size 190 with lettuce
  option.snail.cheer: cheering red at -24 0; cheering yellow at 24 0; cheering at 0 8 with snail
  option.wagon.fiddler: person.leo with fiddle
  option.wagon.gardener: person.nora with flowerpot
  option.beaver.share: beaver with plank-stack
  option.beaver.fence: picket at -24 0 -8 0 8 0 24 0
  option.honey.tell: person.rosa with talk
  option.honey.hush: hushing
  option.storm.otto: hut slate black red; canvas at 0 -60 size 90 75 with person.otto
  option.storm.stores:
    barrel at -22 0 size 120; sandbag at 22 0 size 160; cheese at 0 -6 size 34; apple at -22 -4 size 20;
    canvas at 0 -50 size 100 70
  option.sock.flag: pole; sock at 27 -58 size 62 turn -80 flip
  option.sock.puppet: sock-puppet with needle
  option.sock.goose: goose with sock
  option.y1-piglet.porridge: bowl blue cream
  option.y1-piglet.mud: mud-puddle; piglet at 0 6 size 120
  option.y1-raven.cheese: cheese
  option.y1-raven.bow: bowing
  option.y1-longest-night.stories: open-book with talk
  option.y1-longest-night.swing: night; swing at 0 12 size 66
  option.y1-longest-night.lanterns: candle at -26 -6 26 -6 size 70; candle at 0 -12; water-band at 0 20
  option.y1-bare-wall.wheel: wheel
  option.y1-bare-wall.hands:
    handprint red at -24 16 size 60 turn -15; handprint blue at 26 16 size 60 turn 15;
    handprint green at 0 -32 size 60
  option.y1-lucky-bag.buy: lucky-bag with coin
  option.y1-lucky-bag.wink: winking with donkey

  action.visit-cabin: sticker.cabin
  action.visit-otto: person.otto
  action.visit-rosa: person.rosa with pretzel
  action.gather-wood: token-wood with fir
  action.gather-food: icon-gather
  action.comb-river: chest with magnifier
  action.visit-pablo:
    clock at -20 -46 size 30; umbrella at 0 -60 size 40 turn -12; barrel at 18 -34; cart with person.pablo
  action.sell-wood: plank-stack with coins
  action.sell-food: token-food with swap
  action.sell-ore: token-ore with coins
  action.buy-treats: sweet at 0 -22 turn -15; sweet blue at 0 24 turn 12
  action.visit-frida: person.frida with cog gold
  action.visit-bruno: hive; bee at -18 -36 18 -30 size 110; bee at 20 -8
  action.y1-build-oven: sticker.oven
  action.y1-build-stall: sticker.stall
  action.y1-build-wheel: water-wheel; water-band at 0 -10 size 85 70
  action.y1-build-lookout: sticker.lookout
  action.y1-house-hedgehogs: hedgehog with leaf-heap
  action.y1-follow-rustle: bush size 170; leaf at -34 -52 30 -56 size 18 with listening
  action.y1-pull-faces: grimace
  action.y1-pancake-face: pancake-face
  action.y1-dog-circus: tent with hoop
  action.y1-build-swing: swing
  action.y1-build-stable: sticker.y1-stable
