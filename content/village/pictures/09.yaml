# Year 9: what each option says, and never what comes of it. docs/art.md explains the recipes.
pictures:
  option.y9-ballast.buns: bun-roll at -26 16 26 16 0 -14 size 66
  option.y9-ballast.boots: boot at 16 -6; boot at -16 6
  option.y9-ballast.leaflets: leaflet at -18 0 turn -14; leaflet at 18 6 turn 10
  option.y9-route.over: flames
  option.y9-route.spy: person.yuki with telescope
  option.y9-route.birds: flying-bird at -20 20 24 6 -10 -20
  option.y9-rope.salad: carrot at -20 0 turn -12; carrot at 20 0 turn 12
  option.y9-rope.chain: chain turn -35 with hammer
  option.y9-rope.scratch: goat with feather
  option.first-word.sorry: person.otto with kind-word
  option.first-word.foot: foot; snowflake at 30 -22 size 40
  option.y9-shoulder.goat: goat
  option.y9-shoulder.chair: rocking-chair
  option.y9-shoulder.ice: ice-cream
  option.y9-shoulder.gossip: talk at -22 -22 size 70; talk at 24 20 size 70 flip
  option.tub.machine: cog gold at -18 14 size 70; cog at 28 26 size 46; clock at 16 -24 size 56
  option.tub.turns: person.otto at -30 0; girl at 0 0; person.rosa at 30 0; rope at 0 -18
  option.y9-stowaways.settle: hole at 0 0; spade at 34 14 turn 15 size 120 with marmot
  option.y9-stowaways.concert:
    marmot at -14 0 14 0; note at 0 -58 size 24; note purple at -26 -54 26 -54 size 14
  option.y9-pablo.walk: person.pablo at 20 0; hiker at -18 0 size 90
  option.y9-pablo.order: parcel with leaflet
  option.y9-pablo.supper: laid-table
  option.sea.go: sailing-boat; water-band at 0 -2 size 100 60
  option.sea.stay: person.wanda at -16 0; person.timo at 16 0; heart at 14 -60 size 18
  option.way-home.pass: mountain-steps
  option.way-home.tunnel: tunnel with pick turn 30
  option.goatherd.invite: cottage with person.jonas
  option.goatherd.pigeons: flying-bird white; envelope at 22 14 size 24 turn 12
  option.souvenir.flower: flower blue at -11 0 11 0; flower white at 0 -6; boulder at 0 6 size 70 35
  option.souvenir.recipe: sheet-of-paper; dumplings at 0 -14 size 58; ruled at 0 24
  option.y9-winter-balloon.blanket: snuggling
  option.y9-winter-balloon.rent: balloon with coins with tent gold

  action.y9-build-wool:
    yarn at -22 16 size 62; yarn blue at 24 16 size 62; yarn white at 0 -20 size 62 with coin
  action.y9-build-cable-car: sticker.cable-car
  action.y9-host-neighbours: neighbours with cake
  action.y9-collect-wool: jumper with yarn
  action.y9-wind-bobble: bobble-hat with yarn
  action.y9-fly-bobble: crag; bobble at 2 -44 size 34 with balloon
  action.y9-build-crane: crane
  action.y9-build-guest-house: cottage yellow+ teal red; parasol at 42 2 size 80 with suitcase
