village:
  stock: {wood: 6, food: 3, gold: 4, ore: 2}
  happiness: 5
  villagers: [Hazel, Barnaby, Imogen, Tobin, Maud, Percy]
  trophies: [[Steady Hands, bronze, Pottery 1], [Night Owl, silver, Stargazing]]
  in_play: ["5", "19"]
cards:
- id: en-01
  layout: plain
  print:
  - story: "The hens have been laying under the hedge all week, and Tobin has finally found the spot."
  - rule: "Gain <food><food> and 1 <happiness>. Discard this card."
  steps:
  - {do: draw, effects: [[gain, food, 2], [gain, happiness, 1], [discard]]}
- id: en-02
  layout: bookish
  print:
  - story: "A carter is stuck in the ford with a broken axle."
  - rule: "You may <1> spend 2 <wood> to mend it or <2> help him carry the load."
  - outcome: "<1> He turns out to be the royal tax clerk. Gain 3 <gold>. Discard this card."
  - outcome: "<2> One sack is full of turnips, and he lets you have it. Gain 1 <food>. Discard this card."
  steps:
  - {do: draw}
  - {do: choose, position: 1, of: 2, words: mend it, reveals: [royal, clerk],
     effects: [[spend, wood, 2], [gain, gold, 3], [discard]]}
  never: [turnips]
- id: en-03
  layout: plain
  print:
  - story: "Two families have written to ask whether there is room for them."
  - stays: "This card stays in play."
  - action: "<action> RAISE A COTTAGE ... 4 <wood> 1 <gold>"
  - does: "Discard this card and choose who gets the key."
  - does: "<1> The Thistlewoods: Gain card 24."
  - does: "<2> Doctor Quill: Gain card 25."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: action, position: 1, of: 1, words: raise a cottage, effects: [[spend, wood, 4], [spend, gold, 1], [discard]]}
  - {do: choose, position: 2, of: 2, words: Doctor Quill, effects: [[card, "25"]]}
- id: en-04
  layout: plain
  print:
  - story: "A travel writer wants to know what your village is famous for."
  - rule: "Gain 1 <gold> for each trophy you have. Discard this card."
  steps:
  - {do: draw, effects: [[gain, gold, 2], [discard]]}
- id: en-05
  layout: bookish
  print:
  - story: "Something glitters at the bottom of the old quarry."
  - rule: "Will you <1> climb down or <2> fetch a rope first?"
  - outcome: "<1> You twist an ankle on the scree. Gain 1 <ore> and lose 1 <happiness>."
  - outcome: "<2> You haul up a whole bucket of nuggets. Gain <ore><ore><ore>."
  - rule: "Then discard this card."
  steps:
  - {do: draw}
  - {do: choose, position: 2, of: 2, words: fetch a rope, reveals: [bucket, nuggets], effects: [[gain, ore, 3], [discard]]}
  never: [ankle, scree]
- id: en-06
  layout: catalogue
  number: "33"
  before: {stock: {ore: 0}}
  print:
  - title: "The Kiln"
  - story: "Hazel has not slept since it was first lit."
  - stays: "Keep this card in play."
  - action: "<action> FIRE JUGS ... <wood><wood>"
  - does: "Gain 3 <gold>."
  - action: "<action> CAST A BELL ... 2 <ore>"
  - does: "Place sticker <8E>. Gain the *Clear Chime* trophy (gold). Discard this card."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: action, position: 1, of: 2, words: fire jugs, barred: [2], effects: [[spend, wood, 2], [gain, gold, 3]]}
- id: en-07
  layout: plain
  print:
  - story: "The first frost comes three weeks early."
  - rule: "If you have at least 8 <wood>, everyone stays snug: gain 1 <happiness>. Otherwise, lose 2 <food> and place a <misfortune> next to Maud."
  - rule: "Discard this card."
  steps:
  - {do: draw, effects: [[lose, food, 2], [misfortune, Maud, 1], [discard]]}
- id: en-08
  layout: bookish
  print:
  - story: "A pedlar unrolls a map that she swears is genuine."
  - rule: "You may spend 3 <gold> to read <book> 31.4. Discard this card."
  steps:
  - {do: draw}
  - {do: decline, effects: [[discard]]}
- id: en-09
  layout: plain
  print:
  - story: "Barnaby and Percy both claim the pear tree that grows on their fence line."
  - rule: "You can <1> side with Barnaby, <2> side with Percy, or <3> cut the tree down. Then discard this card."
  - outcome: "<1> Percy slams his shutters. Place 1 <misfortune> next to Percy. Gain 2 <food>."
  - outcome: "<2> Barnaby packs his trunk. Remove sticker <3H>."
  - outcome: "<3> At last they agree: you are a scoundrel. Gain 2 <wood> and the *Hasty Axe* trophy (black)."
  steps:
  - {do: draw}
  - {do: choose, position: 3, of: 3, words: cut the tree down, reveals: [scoundrel, Hasty],
     effects: [[gain, wood, 2], [trophy, Hasty Axe (black)], [discard]]}
  never: [shutters, trunk]
- id: en-10
  layout: plain
  print:
  - story: "A comet is due tonight, and visitors are asking for a guide."
  - rule: "If you have a “Stargazing” trophy, gain 2 <gold>. If Imogen lives in your village, place sticker <9C>."
  - rule: "Discard this card."
  steps:
  - {do: draw, effects: [[gain, gold, 2], [sticker, 9C], [discard]]}
- id: en-11
  layout: catalogue
  number: 40B
  print:
  - title: "A Loan from Town"
  - story: "The banker smiles with all of his teeth."
  - rule: "Gain 5 <gold>."
  - stays: "This card stays in play."
  - year_end: "If you have 7 or more <gold>, lose 6 <gold> and discard this card. Otherwise, read <book> 36.2."
  steps:
  - {do: draw, effects: [[gain, gold, 5], [keep]]}
  - {do: year_end, effects: [[lose, gold, 6], [discard]]}
- id: en-12
  layout: bookish
  print:
  - story: "The judges of the county fair stroll through with their notebooks."
  - rule: "If any of your trophies shows a <star>, gain 2 <happiness>. Otherwise, gain 1 <food>. Discard this card."
  facts: [{claim: One of your trophies shows a star, words: [trophies, shows], answer: false}]
  steps:
  - {do: draw, effects: [[gain, food, 1], [discard]]}
- id: en-13
  layout: plain
  before: {misfortune: {Maud: 1}}
  print:
  - story: "It is Maud's birthday, and she thinks that nobody has remembered."
  - rule: "You may <1> bake a cake (spend <food><food>) or <2> sing under her window."
  - outcome: "<1> She blows out every candle. Remove a <misfortune> from Maud and gain 1 <happiness>. Discard this card."
  - outcome: "<2> The dogs howl along. Nothing happens. Discard this card."
  steps:
  - {do: draw}
  - {do: choose, position: 1, of: 2, words: bake a cake, reveals: [blows, candle],
     effects: [[spend, food, 2], [misfortune, Maud, -1], [gain, happiness, 1], [discard]]}
  never: [dogs, howl]
- id: en-14
  layout: plain
  before: {stock: {wood: 11}}
  print:
  - story: "The whole village turns out to clear the overgrown lane."
  - rule: "Gain 1 <wood> for every 2 villagers. If card 19 is in play, place 1 <progress> on card 19."
  - rule: "Discard this card."
  steps:
  - {do: draw, effects: [[gain, wood, 3], [progress, "19", 1], [discard]]}
- id: en-15
  layout: catalogue
  number: "47"
  print:
  - title: "Market Barge"
  - rule: "Place sticker <10A> on the water."
  - stays: "Keep this card in play."
  - action: "<action> BARTER ... 1 <gold>"
  - does: "Gain 2 <wood> or 2 <food>."
  - year_end: "You may spend 3 <food> to gain 1 <happiness>."
  steps:
  - {do: draw, effects: [[sticker, 10A], [keep]]}
  - {do: action, position: 1, of: 1, words: barter, effects: [[spend, gold, 1]]}
  - {do: choose, position: 2, of: 2, words: food, effects: [[gain, food, 2]]}
  - {do: year_end}
  - {do: accept, effects: [[spend, food, 3], [gain, happiness, 1]]}
