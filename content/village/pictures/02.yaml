# Year 2: what each option says, and never what comes of it. docs/art.md explains the recipes.
pictures:
  option.y2-tow.donkey: donkey with carrot
  option.y2-tow.winch: winch
  option.y2-tow.wheel: water-wheel; water-band at 0 -10 size 85 70
  option.y2-tow.push: hull green at 62 -4 size 95 150; pushing; water-band at 38 -4 size 140 60
  option.y2-surgery.hammock: big-hammock
  option.y2-surgery.weeds: nettles at -12 -16 12 -18 size 120; flower white at 0 -20 size 130; basket
  option.y2-surgery.patients: townsfolk with coins
  option.ducklings.raise: child with duck
  option.ducklings.countess: person.countess with duck
  option.wanda-tale.play: octopus
  option.wanda-tale.ask: person.wanda with question
  option.boathouse.painter: person.felix with easel
  option.boathouse.boatbuilder: person.selma with sailing-boat
  option.timo-swim.practise: swimming
  option.timo-swim.raft: raft; water-band size 85 50
  option.island.birds: wader; bird red at -26 0 size 120; bird at 28 0 size 120 flip
  option.island.picnic: islet; parasol at 10 -4 size 130; picnic-cloth at -8 2; basket at -14 2 size 55
  option.big-fish.free: catfish at 0 -4 turn -15 size 120; water-band; splash at -32 -2
  option.big-fish.show: ticket with coins
  option.y2-sock-day.cake: stripy-cake
  option.y2-sock-day.hop: leaping with crag
  option.y2-ten-minutes.gauge: stopwatch with ruler turn -30
  option.y2-ten-minutes.pudding: pudding
  option.y2-ten-minutes.swing: swing
  option.y2-ten-minutes.wager: coachman with coins
  option.reeds.cut: sickle with bulrush at -12 0 12 0; bulrush at 0 -6
  option.reeds.leave: lily-pad at 0 8 size 130; frog; snore at 20 -34 size 28
  option.y2-party.skates: skate
  option.y2-party.waffles: waffle-tower
  option.y2-party.nothing: night; armchair at 4 10 size 66

  action.go-fishing: fishing-rod
  action.y2-coax-walter: person.uncle with bun-roll
  action.y2-fish-soup: bowl teal cream with fish
  action.y2-build-smokehouse: sticker.smokehouse
  action.y2-cross-lake: sail-tub
  action.y2-night-watch: night; child at -8 42 size 105; hand-lantern at 22 22 size 40
  action.y2-find-chain: plug with magnifier
  action.y2-follow-chain:
    child at 0 -8 size 80; hull red; paddle at -6 -10 turn 40 size 55; water-band at 0 -2;
    chain at 30 8 size 60 turn 12
  action.y2-dive: diving with plug
  action.y2-build-waffle-hut: market-stall pink with waffle
  action.y2-build-pedal-boat: sticker.y2-pedal-boat
