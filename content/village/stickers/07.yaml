# The sticker sheet of year 7. The comments say what each sticker shows.
stickers:
  # Square grey office, a man with a bowler hat and a stamp.
  pingel-office:
    name: {de: das Amtshäuschen, en: the little office}
    code: 7A
    near: market
    villagers: [pingel]
  # Roses in ruled rows, a man with a bowler hat and a ruler.
  pingel-garden:
    name: {de: der Rosengarten, en: the rose garden}
    code: 7B
    villagers: [pingel]
  # Barn with a red curtain, a woman in a feather hat.
  theatre:
    name: {de: das Scheunentheater, en: the barn theatre}
    code: 7C
    size: 2x1
    villagers: [karla]
  # Barn with cheeses and a cow, a sleepy man.
  dairy:
    name: {de: die Käserei, en: the dairy}
    code: 7D
    size: 2x1
    villagers: [anton]
  # Fence, half planks and half bricks.
  spite-fence:
    name: {de: der Streitzaun, en: the quarrel fence}
    code: 7E
    size: 2x1
    near: builders-yard
  # Long table with a plank top and brick legs.
  peace-table:
    name: {de: der Versöhnungstisch, en: the making-up table}
    code: 7F
    size: 2x1
    near: builders-yard
  # Grassy bank with a sluice.
  dike:
    name: {de: der Deich, en: the flood wall}
    code: 7G
    size: 2x1
    near: river
  # Wet meadow with a stork.
  water-meadow:
    name: {de: die Storchenwiese, en: the stork meadow}
    code: 7H
    size: 2x1
    near: river
  # Arch of flowers with bees.
  wedding-arch:
    name: {de: der Hochzeitsbogen, en: the wedding arch}
    code: 7I
    transparent: true
    near: beehives
  # Heap of sticks with a beaver.
  beaver-lodge:
    name: {de: die Biberburg, en: the beaver lodge}
    code: 7J
    ground: water
    near: river
    year_end:
      - if: {at_least: {year: 8}, at_most: {year: 8}}
        then:
          - de: Aus eurer Biberburg watscheln drei kleine Chefs und bringen euch Brennholz.
            en: Three little Bosses waddle out of the lodge you built, bringing firewood.
          - gain: {wood: 2}
  # The family's home with a turret, a balcony and a slide.
  big-house:
    name: {de: das große Haus, en: the big house}
    code: 7K
    size: 2x2
    upgrades: [farmhouse, cabin]
    dative: dem großen Haus
    actions:
      visit-big-house:
        say: {de: zu Hause bleiben, en: stay at home}
        also:
          de: [daheim bleiben, nach Hause, drinnen bleiben]
          en: [go home, stay inside, stay indoors]
        group: visit
        then:
          - read_next: 6
  # Oak with a round bench and a big wooden spoon.
  council-oak:
    name: {de: die Rede-Eiche, en: the talking oak}
    code: 7L
    near: market
    actions:
      hold-council:
        say: {de: zum Dorfrat gehen, en: call a meeting}
        also:
          de: [Rede-Eiche, Versammlung, Besprechung]
          en: [talking oak, village council, oak tree]
        group: visit
        then:
          - read_next: 19
