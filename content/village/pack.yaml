# The campaign's frame. docs/story-bible.md explains its world, and is full of spoilers.
format: 1
id: village
title: {de: Hicksbach, en: Hiccup Brook}
happiness_track: 80

# Words that the voices would misread.
pronounce:
  Amina: {de: Amihna, en: Uh-meena}
  Samir: {de: Samier, en: Sameer}
  Zora: {de: Sohra}
  Anton: {de: Anntonn}
  Linus: {en: Lynus}
  Jonas: {en: Jonus}
  Gerda: {en: Gurda}
  Doo-dle-doo: {en: Doodle-doo}

boards:
  meadow:
    name: {de: die Blumenwiese, en: the flower meadow}
    fold: 12
    rows:
      - "^^^^..........~.....^^^^"
      - "^^^^..........~.....^^^^"
      - "^^^...........~~.....^^^"
      - "...............~........"
      - "...............~........"
      - "...............~........"
      - "..............~~........"
      - "..............~........."
      - ".............~~........."
      - ".............~.........."
      - ".ooo.........~......ooo."
      - "ooooo........~.....ooooo"
      - "ooooo........~~....ooooo"
      - ".ooo..........~.....ooo."
  crags:
    name: {de: das Felsental, en: the rocky valley}
    fold: 12
    rows:
      - "^^^^~^^^^^......ooooo..."
      - "^^^.~..^^^.....ooooooo.."
      - "....~...........ooooo..."
      - "....~~~................."
      - "......~................."
      - "......~................."
      - "......~~~~..........^^.."
      - ".........~.........^^^^."
      - "..ooo....~.........^^^^."
      - ".ooooo...~~~~~~........."
      - ".oooo.........~........."
      - "..............~........."
      - "^^^....^^.....~~~~......"
      - "^^^^..^^^^.......~......"

start:
  - cabin
  - otto-hut
  - rosa-wagon
  - woodland
  - garden
  - {either: [apple-tree, walnut-tree]}
  - {either: [well, campfire]}
  - {either: [hens, sheep]}
