# A small story to play and to change. This file holds the world; story.yaml holds what happens in it.
# After each change, run:  narrator pack check FOLDER
format: 1
id: example
title: {de: Der Entenhof, en: Duckling Farm}
# Writing in one language only? Leave just that one here, and write any text plainly: title: Duckling Farm
languages: [de, en]

# Everyone who speaks. A story line that begins with @ida is read in Ida's voice.
people:
  ida:
    name: {de: Oma Ida, en: Granny Ida}
    also: {de: [Ida, Oma], en: [Ida, Granny]}
    voice: old-woman
    about:
      de: Oma Ida wohnt in der Hütte und sucht meistens ihre Brille.
      en: Granny Ida lives in the cottage and is usually looking for her glasses.
  tom:
    name: {de: Tom, en: Tom}
    voice: man
    about:
      de: Tom ist der Bäcker. Er hat immer Mehl auf der Nase.
      en: Tom is the baker. There is always flour on his nose.

# One sign for each cell:  . grass   ~ river   o pond   ^ rock
boards:
  meadow:
    name: {de: die Wiese, en: the meadow}
    fold: 4
    rows:
      - "^^......~..."
      - "^.......~..."
      - "........~..."
      - "........~..."
      - "oo......~..."
      - "oo......~..."

# The stickers that are placed before the story begins. Of an "either" pair the players take one.
start:
  - cottage
  - either: [apple-tree, well]

stickers:
  cottage:
    name: {de: die Hütte, en: the cottage}
    code: 1A
    size: 2x2
    villagers: [ida]
    # What a player can do in the afternoon while this sticker is on the board.
    actions:
      gather-wood:
        say: {de: Holz sammeln, en: gather wood}
        then:
          - gain: {wood: 2}
      visit-ida:
        say: {de: Oma Ida besuchen, en: visit Granny Ida}
        then:
          - read_next: 1  # the next section of page 1 that has not been read yet
      build-bakery:
        say: {de: Bäckerei bauen, en: build the bakery}
        cost: {wood: 3}
        then:
          - draw: 1  # card 1 of the catalogue
  apple-tree:
    name: {de: der Apfelbaum, en: the apple tree}
    code: 1B
    actions:
      pick-apples:
        say: {de: Äpfel pflücken, en: pick apples}
        then:
          - gain: {food: 2}
  well:
    name: {de: der Brunnen, en: the well}
    code: 1C
    actions:
      fish-for-coins:
        say: {de: Münzen angeln, en: fish for coins}
        then:
          - gain: {gold: 1}
  bakery:
    name: {de: die Bäckerei, en: the bakery}
    code: 1D
    size: 2x1
    near: river
    villagers: [tom]
    actions:
      buy-bread:
        say: {de: Brot kaufen, en: buy bread}
        cost: {gold: 1}
        then:
          - gain: {food: 3}

pictures:
  action.gather-wood: token-wood with fir
  action.visit-ida: person.ida
  action.build-bakery: shop cream brick with hammer
  action.pick-apples: fruit-tree with apple
  action.fish-for-coins: well with coins
  action.buy-bread: loaf with coin

trophies:
  duck-friend:
    name: {de: Entenfreund, en: Friend of the Ducks}
    colour: gold
