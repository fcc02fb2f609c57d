# The sticker sheet of year 8. The comments say what each sticker shows.
stickers:
  # Shop with bolts of cloth, a woman with pins in her hat.
  nadja-shop:
    name: {de: die Schneiderei, en: the tailor's shop}
    code: 8A
    near: market
    villagers: [nadja]
  # Bread basket with a baby in it.
  cradle:
    name: {de: Lottas Wiege, en: Lotta's cradle}
    code: 8B
    transparent: true
    near: beehives
    villagers: [lotta]
  # Meadow with a big basket, ropes and sandbags.
  launch-field:
    name: {de: der Startplatz, en: the launch field}
    code: 8C
    size: 2x2
  # Balloon of sheets and nightshirts; lies over the launch field.
  patchwork-balloon:
    name: {de: der Flickenballon, en: the patchwork balloon}
    code: 8D
    size: 2x2
    actions:
      fly-patchwork:
        say: {de: Ballon fliegen, en: fly the balloon}
        also:
          de: [Ballon fahren, losfliegen, abheben, Ballonfahrt]
          en: [balloon ride, go flying, balloon trip]
        group: visit
        then:
          - read_next: 16
  # Golden balloon; lies over the launch field.
  silk-balloon:
    name: {de: der Seidenballon, en: the silk balloon}
    code: 8E
    size: 2x2
    actions:
      fly-silk:
        say: {de: Ballon fliegen, en: fly the balloon}
        also:
          de: [Ballon fahren, losfliegen, abheben, Ballonfahrt]
          en: [balloon ride, go flying, balloon trip]
        group: visit
        then:
          - read_next: 16
  # Brass telescope on a tripod.
  telescope:
    name: {de: das Fernrohr, en: the telescope}
    code: 8F
    ground: rock
    near: rock
  # Lattice tower with a wind wheel.
  wind-pump:
    name: {de: die Windpumpe, en: the wind pump}
    code: 8G
    near: garden
    year_end:
      - if: {at_least: {year: 9}, at_most: {year: 9}}
        then:
          - de: Eure Windpumpe hat das ganze Jahr gegossen, sogar bei Regen.
            en: Your wind pump has watered the garden all year, even in the rain.
          - gain: {food: 2}
  # Tall sunflowers.
  sunflowers:
    name: {de: das Sonnenblumenfeld, en: the sunflower field}
    code: 8H
    size: 2x1
    near: garden
  # Lily pads and a catfish's whiskers.
  water-lilies:
    name: {de: die Seerosen, en: the water lilies}
    code: 8I
    transparent: true
    ground: water
    near: lake
    dative: den Seerosen
  # Yellow booth with a jug.
  lemonade-stand:
    name: {de: die Limonadenbude, en: the lemonade stand}
    code: 8J
    near: market
    year_end:
      - if: {at_most: {year: 8}}
        then:
          - de: Lena leert die Kasse der Limonadenbude. Die Münzen kleben.
            en: Lena empties the till of your lemonade stand. The coins are sticky.
          - gain: {gold: 2}
  # Camel with a scarf.
  camel:
    name: {de: das Kamel, en: the camel}
    code: 8K
    near: donkey
  # Giant tortoise with a flowerpot on its back.
  tortoise:
    name: {de: die Schildkröte, en: the tortoise}
    code: 8L
    transparent: true
    near: garden
