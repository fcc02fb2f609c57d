# How the stickers are drawn: parts from back to front, at x and y, where a cell is 100 by 100.
# A sticker that is left out here gets a picture all the same.
art:
  cottage:
    - fir at 172 110; cottage cream red blue at 84 172 size 190
    - duck at 30 190 58 192
    - ida as old-woman purple fair white
  apple-tree: fruit-tree red at 50 92
  well: well at 50 90
  bakery:
    - long-house cream brick brown at 78 88
    - sign at 78 28; pretzel at 78 28 size 28
    - tom as cook at -4 0
