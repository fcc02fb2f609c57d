# Year 4: what each option says, and never what comes of it. docs/art.md explains the recipes.
pictures:
  option.inspection.tidy: hiccup; blanket at 0 2 size 100 62 turn -8
  option.inspection.honest: person.pingel with hiccup
  option.nest.take: cushion with sock
  option.nest.leave: sticker.sock-nest with goose
  option.showfolk.juggler: person.zora with tent
  option.showfolk.clockmaker: person.viktor with clock
  option.contest.rosa: wonky-cake with person.rosa
  option.contest.samir: sugar-swan with person.samir
  option.donkey-offer.stay: cottage with donkey
  option.donkey-offer.lend: stage size 130 170; donkey at -4 -10 size 85
  option.road.straight: straight-way
  option.road.winding: winding-way
  option.savings.lend: person.pablo with money-bag
  option.savings.keep: piggy-bank
  option.y4-stalls.bolt: bolt turn 25 with spanner
  option.y4-stalls.climb: ladder size 230 200; climbing at 0 -26
  option.y4-signature.dive: diving with catfish
  option.y4-signature.jam: jam-jar with sheet-of-paper
  option.y4-prize-vegetable.cook: person.samir with soup-pot
  option.y4-prize-vegetable.mice: mouse with hut straw red
  option.y4-wares.jars: glass-jar; hiccup at 0 12 size 48
  option.y4-wares.tasters: titbits
  option.y4-waltz.bees: big-bee with note
  option.y4-waltz.boots: boot silver
  option.y4-grand-opening.rockets: fireworks
  option.y4-grand-opening.buffet: laid-table
  option.y4-grand-opening.parade:
    donkey at -16 -22; goose at 30 0 size 85; piglet at -26 6 size 85; pennant at 44 -42 size 130
  option.y4-forty.study: magnifier
  option.y4-forty.sit: bench size 130; person.otto at 14 -6; child at -16 -8 size 80
  option.y4-after-cake.together: person.rosa at -17 0; person.samir at 17 0; mixing-bowl at 0 -8 size 45
  option.y4-after-cake.recipes: cookbook
  option.y4-mermaid.ticket: ticket
  option.y4-mermaid.water: kettle; steam at 20 -30 size 35 with puddle
  option.y4-finches.buy: bird-cage with coins
  option.y4-finches.inspector: person.pingel

  action.visit-market: market-stall; apple at -16 -27 0 -27 16 -27 size 18 with striding
  action.visit-inn: inn with mug gold cream
  action.y4-build-carousel: sticker.carousel
  action.y4-hang-bunting: flags
  action.y4-lay-dance-floor: planks at 0 4 size 62 70; dancing
  action.y4-build-privy: privy
  action.y4-put-up-signpost: signpost with paintbrush turn 30
  action.y4-wash-donkey: donkey with sponge
  action.y4-build-pretzel-stall: booth cream orange with pretzel
  action.y4-build-swing-boat: swing-boat
