# The sticker sheet of year 5. The comments say what each sticker shows.
stickers:
  # Timbered tunnel mouth with a lantern.
  mine:
    name: {de: das Bergwerk, en: the mine}
    code: 5A
    size: 2x1
    ground: rock
    near: rock
    actions:
      dig-ore:
        say: {de: im Stollen graben, en: dig for ore}
        also:
          de: [graben, Erz holen, Bergwerk, in die Mine, Erz abbauen, zu Olga]
          en: [dig, get ore, go mining, in the mine, find ore, visit Olga]
        group: gather
        if: {any: [{at_most: {year: 5, ore: 2}}, {at_most: {ore: 1}}]}
        then:
          - read_next: 12
            else:
              - ambience: mine
              - {de: "Du spuckst in die Hände und holst aus.", en: You spit on your hands and swing.}
              - {sound: pickaxe, de: "Pling, pling, rumms!", en: "Clink, clink, crash!"}
          - gain: {ore: 2}
          - if: {sticker: mine-rails}
            then:
              - {de: Die Lore fährt dich heim. Unten drin liegt Gold., en: You ride the tub home. There's gold in the bottom.}
              - gain: {gold: 1}
  # Squat stone house, a tiny woman with a pick and helmet.
  olga-house:
    name: {de: Olgas Steinhaus, en: Olga's stone house}
    code: 5B
    near: rock
    villagers: [olga]
  # Wicker pram with a baby waving a ladle.
  pram:
    name: {de: Ninos Kinderwagen, en: Nino's pram}
    code: 5C
    transparent: true
    near: inn
    villagers: [nino]
  # Cave with sleeping bats.
  bat-cave:
    name: {de: die Fledermaushöhle, en: the bat cave}
    code: 5D
    ground: rock
    near: rock
    year_end:
      - if: {at_least: {year: 5}, at_most: {year: 5}}
        then:
          - {de: Dank eurer Fledermäuse hat keine Motte an den Vorräten genascht., en: "Thanks to your bats, no moth has been at the stores."}
          - gain: {food: 1}
  # Violet crystal on a post.
  crystal:
    name: {de: der Leuchtkristall, en: the glowing crystal}
    code: 5E
    transparent: true
    near: market
  # Steaming pool under a wooden roof.
  bathhouse:
    name: {de: das Badehaus, en: the bathhouse}
    code: 5F
    size: 2x1
    near: rock
  # Glass house with a lemon tree.
  greenhouse:
    name: {de: das Gewächshaus, en: the greenhouse}
    code: 5G
    size: 2x1
    near: rock
  # Short track with a red tub.
  mine-rails:
    name: {de: die Lorenbahn, en: the mine railway}
    code: 5H
    size: 2x1
    near: mine
  # Huge iron pot with a ladder.
  soup-pot:
    name: {de: der Riesenkessel, en: the giant soup pot}
    code: 5I
    near: inn
  # Sapling in blossom.
  cherry-tree:
    name: {de: Ninos Kirschbaum, en: Nino's cherry tree}
    code: 5J
    near: inn
  # Brick workshop with pipes and a patched roof, Frida.
  workshop:
    name: {de: die Werkstatt, en: the workshop}
    code: 5K
    size: 2x1
    upgrades: [frida-shed]
    actions:
      visit-workshop:
        say: {de: Frida zuschauen, en: watch Frida work}
        also:
          de: [Frida besuchen, zur Erfinderin, in Fridas Werkstatt, Frida zugucken]
          en: [visit Frida, see Frida, the inventor, visit the workshop]
        group: visit
        then:
          - read_next: 7
  # Anvil and glowing hearth.
  forge:
    name: {de: die Schmiede, en: the forge}
    code: 5L
    near: mine
