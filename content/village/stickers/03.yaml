# The sticker sheet of year 3. The comments say what each sticker shows.
stickers:
  # Plank bridge with carved rails.
  wood-bridge:
    name: {de: die Holzbrücke, en: the wooden bridge}
    code: 3A
    ground: water
    near: river
    bridge: true
  # Humped stone arch.
  stone-bridge:
    name: {de: die Steinbrücke, en: the stone bridge}
    code: 3B
    ground: water
    near: river
    bridge: true
  # Stacks of planks and bricks, one tall and one round man.
  builders-yard:
    name: {de: der Bauhof, en: the builders' yard}
    code: 3C
    size: 2x1
    villagers: [hugo, edgar]
  # Yellow booth, a running woman with a satchel.
  post-office:
    name: {de: das Postamt, en: the post office}
    code: 3D
    villagers: [paula]
  # Roofless cottages among nettles, one blue door.
  old-village:
    name: {de: das alte Dorf, en: the old village}
    code: 3E
    size: 2x2
    near: edge
    dative: dem alten Dorf
    actions:
      explore-ruins:
        say: {de: Ruinen erkunden, en: explore the ruins}
        also:
          de: [ins alte Dorf, kaputte Häuser, alte Mauern]
          en: [old village, broken houses, go exploring]
        group: visit
        then:
          - read_next: 10
  # Neat pear trees with a ladder.
  orchard:
    name: {de: der Obstgarten, en: the orchard}
    code: 3F
    size: 2x1
    near: old-village
  # Overgrown pear trees, brambles and birds.
  thicket:
    name: {de: das Vogeldickicht, en: the bird thicket}
    code: 3G
    size: 2x1
    near: old-village
  # Timber tower with a green bell.
  bell-tower:
    name: {de: der Glockenturm, en: the bell tower}
    code: 3H
  # Mended cottage with a blue door.
  blue-cottage:
    name: {de: das blaue Häuschen, en: the blue cottage}
    code: 3I
    near: old-village
    dative: dem blauen Häuschen
    year_end:
      - if: {at_least: {year: 3}, at_most: {year: 3}}
        then:
          - de: Im blauen Häuschen liegen eure Winterbirnen trocken. Keine einzige fault.
            en: Your winter pears keep dry in the blue cottage. Not one goes bad.
          - gain: {food: 2}
  # Cottage hidden in ivy, an owl above its blue door.
  ivy-cottage:
    name: {de: das Efeuhäuschen, en: the ivy cottage}
    code: 3J
    near: old-village
  # The family's home, now half-timbered with a porch.
  farmhouse:
    name: {de: das Bauernhaus, en: the farmhouse}
    code: 3K
    size: 2x2
    upgrades: [cabin]
    actions:
      visit-farmhouse:
        say: {de: zu Hause bleiben, en: stay at home}
        also:
          de: [daheim bleiben, nach Hause, drinnen bleiben, ins Bauernhaus]
          en: [go home, stay inside, stay indoors, visit the farmhouse]
        group: visit
        then:
          - read_next: 6
  # Pink shop with a lopsided pretzel sign, Rosa and Mila.
  bakery:
    name: {de: die Bäckerei, en: the bakery}
    code: 3L
    size: 2x1
    upgrades: [rosa-wagon]
    actions:
      visit-bakery:
        say: {de: bei Rosa naschen, en: taste Rosa's baking}
        also:
          de: [Rosa besuchen, zur Bäckerin, zur Bäckerei, zu Mila]
          en: [visit Rosa, see Rosa, the baker, visit the bakery]
        group: visit
        then:
          - read_next: 5
