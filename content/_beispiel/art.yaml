# So werden die Sticker gezeichnet: Teile von hinten nach vorn, bei x und y. Ein Feld misst 100 mal 100.
# Ein Sticker, der hier fehlt, bekommt trotzdem ein Bild. Benennst du einen um, dann bitte auch hier.
art:
  hütte:
    - fir at 172 110; cottage cream red blue at 84 172 size 190
    - duck at 30 190 58 192
    - ida as old-woman purple fair white
  apfelbaum: fruit-tree red at 50 92
  brunnen: well at 50 90
  bäckerei:
    - long-house cream brick brown at 78 88
    - sign at 78 28; pretzel at 78 28 size 28
    - tom as cook at -4 0
