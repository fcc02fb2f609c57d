# The sticker sheet of year 4. The comments say what each sticker shows.
stickers:
  # Cobbles and three bright stalls.
  market:
    name: {de: der Marktplatz, en: the market square}
    code: 4A
    size: 2x2
    actions:
      visit-market:
        say: {de: über den Markt bummeln, en: stroll round the market}
        also:
          de: [Marktplatz, einkaufen gehen, Markt besuchen]
          en: [go shopping, market square, marketplace]
        group: visit
        then:
          - read_next: 11
  # Inn with a goose on its sign, a cook and a landlady.
  inn:
    name: {de: das Gasthaus, en: the inn}
    code: 4B
    size: 2x2
    near: market
    villagers: [samir, lena]
    actions:
      visit-inn:
        say: {de: im Gasthaus einkehren, en: drop into the inn}
        also:
          de: [Wirtshaus, Restaurant, Samir besuchen, zu Lena]
          en: [pub, restaurant, visit Samir, visit Lena]
        group: visit
        then:
          - read_next: 14
  # Straight paved road with a milestone.
  straight-road:
    name: {de: die Landstraße, en: the high road}
    code: 4C
    size: 4x1
    crosses_fold: true
  # Sandy lane that bends round an anthill.
  winding-road:
    name: {de: der Schlängelweg, en: the winding lane}
    code: 4D
    size: 4x1
    crosses_fold: true
  # Starry wagon, a woman juggling turnips.
  zora-wagon:
    name: {de: der Zirkuswagen, en: the circus wagon}
    code: 4E
    villagers: [zora]
  # Narrow shop covered in clocks, an old man with an eyeglass.
  clock-shop:
    name: {de: der Uhrenladen, en: the clock shop}
    code: 4F
    near: market
    villagers: [viktor]
  # Junk shop with its wares spilling out.
  pablo-shop:
    name: {de: Pablos Laden, en: Pablo's shop}
    code: 4G
    size: 2x1
    near: donkey
  # String of bright pennants.
  bunting:
    name: {de: die Wimpelkette, en: the bunting}
    code: 4H
    size: 2x1
    transparent: true
    near: market
  # Roundabout with wooden geese.
  carousel:
    name: {de: das Karussell, en: the merry-go-round}
    code: 4I
    near: market
  # Pumpkin as big as a shed.
  giant-pumpkin:
    name: {de: der Riesenkürbis, en: the giant pumpkin}
    code: 4J
    near: garden
  # Big nest of red and white socks.
  sock-nest:
    name: {de: das Sockennest, en: the sock nest}
    code: 4K
    transparent: true
    near: river
  # Plank floor under lanterns.
  dance-floor:
    name: {de: der Tanzboden, en: the dance floor}
    code: 4L
    size: 2x1
    near: market
