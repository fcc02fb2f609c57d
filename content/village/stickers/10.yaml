# The sticker sheet of year 10. The comments say what each sticker shows.
stickers:
  # Cottage in a knitted cosy, an old woman with needles.
  alma-house:
    name: {de: Almas Häuschen, en: Alma's cottage}
    code: 10A
    near: otto-hut
    villagers: [alma]
    actions:
      visit-alma:
        say: {de: mit Alma stricken, en: knit with Alma}
        also:
          de: [Alma besuchen, Almas Häuschen, Ottos Schwester]
          en: [visit Alma, Alma's cottage, see Alma]
        group: visit
        then:
          - read_next: 20
  # Little rope ferry with two chairs.
  ferry:
    name: {de: die Fähre, en: the ferry}
    code: 10B
    ground: water
    near: river
  # Very long table laden with food.
  long-table:
    name: {de: die lange Tafel, en: the long table}
    code: 10C
    size: 3x1
    dative: der langen Tafel
  # Old trees with deer, an owl and a badger.
  wild-wood:
    name: {de: der Tierwald, en: the animals' wood}
    code: 10D
    size: 2x2
    near: woodland
  # Tower of cogs, slides and whistles.
  wonder-tower:
    name: {de: der Wunderturm, en: the tower of wonders}
    code: 10E
  # Glass-roofed hall with a golden goose on top.
  market-hall:
    name: {de: die Markthalle, en: the market hall}
    code: 10F
    size: 2x2
    near: market
  # Sock-shaped airship at its mast.
  airship:
    name: {de: das Luftschiff, en: the airship}
    code: 10G
    size: 2x1
    near: edge
  # Chest half buried, with a spade.
  time-chest:
    name: {de: die Erinnerungskiste, en: the memory chest}
    code: 10H
    transparent: true
  # Bronze goose, with the real one on its head.
  goose-statue:
    name: {de: das Gänsedenkmal, en: the goose statue}
    code: 10I
    near: market
  # Huge lettuce, a snail and a finishing tape.
  snail-lettuce:
    name: {de: der Siegersalat, en: the winner's lettuce}
    code: 10J
    transparent: true
    near: garden
  # String of paper lanterns.
  lanterns:
    name: {de: die Lampions, en: the lanterns}
    code: 10K
    size: 2x1
    transparent: true
    near: river
    dative: den Lampions
  # Hut on stilts, papered with plans.
  mila-house:
    name: {de: Milas Bude, en: Mila's den}
    code: 10L
