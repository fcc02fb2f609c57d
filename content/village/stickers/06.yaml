# The sticker sheet of year 6. The comments say what each sticker shows.
stickers:
  # Red schoolhouse, a teacher with two pairs of glasses on his head.
  school:
    name: {de: die Schule, en: the school}
    code: 6A
    size: 2x2
    villagers: [linus]
    actions:
      visit-school:
        say: {de: zur Schule laufen, en: walk to school}
        also:
          de: [Linus besuchen, zum Lehrer, Unterricht, lernen]
          en: [visit Linus, the teacher, lessons, classroom]
        group: visit
        then:
          - read_next: 13
  # Thin tower with a weathercock, a woman in pyjamas.
  yuki-tower:
    name: {de: Yukis Wetterturm, en: Yuki's weather tower}
    code: 6B
    near: rock
    villagers: [yuki]
    actions:
      visit-yuki:
        say: {de: in den Himmel gucken, en: look at the stars}
        also:
          de: [Yuki besuchen, Sterne gucken, Wetterturm, Wolken angucken]
          en: [visit Yuki, stargazing, weather tower, the sky]
        group: visit
        then:
          - read_next: 15
  # Snowy slope with a sledge.
  sledge-hill:
    name: {de: der Rodelberg, en: the sledging hill}
    code: 6C
    size: 2x1
    near: rock
    actions:
      go-sledging:
        say: {de: Schlitten fahren, en: ride the sledge}
        also:
          de: [rodeln, Rodelberg, Schlittenberg]
          en: [sledding, sled, sleigh ride, toboggan]
        group: visit
        then:
          - read_next: 18
  # Young lime tree with a dog collar on a branch.
  sofa-tree:
    name: {de: Sofas Linde, en: Sofa's lime tree}
    code: 6D
    near: otto-hut
  # Bench carved like a lying dog.
  sofa-bench:
    name: {de: Sofas Bank, en: Sofa's bench}
    code: 6E
    near: otto-hut
    year_end:
      - if: {at_least: {year: 7}, at_most: {year: 7}}
        then:
          - de: Auf Sofas Bank sitzt jeden Abend jemand, und nie lange allein.
            en: Somebody sits on Sofa's bench every evening, and never alone for long.
          - happiness: 1
  # Square, plump brown puppy.
  puppy:
    name: {de: der Welpe, en: the puppy}
    code: 6F
    transparent: true
    near: otto-hut
    dative: dem Welpen
  # Hay rack with two deer.
  deer-feeder:
    name: {de: die Futterkrippe, en: the deer feeder}
    code: 6G
    near: woodland
    year_end:
      - if: {at_least: {year: 7}, at_most: {year: 7}}
        then:
          - de: Die Rehe kommen zur Krippe und lassen euren Rosenkohl stehen.
            en: The deer come to their feeder, and leave your sprouts alone.
          - gain: {food: 1}
  # Grassy mound with a frosty door.
  ice-cellar:
    name: {de: der Eiskeller, en: the ice cellar}
    code: 6H
    near: lake
    year_end:
      - if: {at_least: {year: 8}, at_most: {year: 8}}
        then:
          - de: Im Eiskeller ist die Butter den ganzen Sommer hart geblieben.
            en: In your ice cellar, the butter has stayed hard all summer.
          - gain: {food: 2}
  # Glittering palace of ice blocks.
  ice-palace:
    name: {de: der Eispalast, en: the ice palace}
    code: 6I
    size: 2x1
    near: lake
  # Snowman in the shape of a goose.
  snow-goose:
    name: {de: die Schneegans, en: the snow goose}
    code: 6J
    transparent: true
  # Bathtub on runners with a blade.
  snow-plough:
    name: {de: der Schneepflug, en: the snow plough}
    code: 6K
    near: frida-shed
    year_end:
      - if: {at_least: {year: 6}, at_most: {year: 6}}
        then:
          - de: Euer Schneepflug quietscht bis nach Oberfein. Dort zahlt man gern für die freie Straße.
            en: Your snow plough squeals all the way to Upper Posh. They gladly pay for the clear road.
          - gain: {gold: 2}
  # Tiny house with books in the window.
  library:
    name: {de: die Bücherstube, en: the reading room}
    code: 6L
    near: school
