village:
  stock: {wood: 5, food: 6, gold: 5, ore: 1}
  happiness: 4
  villagers: [Winifred, Jasper, Odette, Cormac]
  trophies: [[Big Cheese, silver, Dairy 1], [Smooth Crossing, bronze, Ferry], [Full Churn, gold, Dairy 2]]
  in_play: ["9", "30"]
cards:
- id: en-01
  layout: harbour
  print:
  - story: "A wheel of cheese has rolled off a passing wagon. The driver shouts back that you may as well enjoy it."
  - rule: "Gain 3 <food>, then discard this card."
  steps:
  - {do: draw, effects: [[gain, food, 3], [discard]]}
- id: en-02
  layout: orchard
  print:
  - story: "A hot-air balloon has come down in the turnip field, and its pilot is dangling from an oak."
  - rule: "You may <1> run for a ladder or <2> spend 2 <wood> to build a proper scaffold."
  - outcome: "<1> She is saved, but the silk is in tatters. Gain 1 <gold>. Discard this card."
  - outcome: "<2> By sunset, everyone has had a flight. Gain 2 <happiness>. Discard this card."
  steps:
  - {do: draw}
  - {do: choose, position: 2, of: 2, words: build a proper scaffold, reveals: [sunset, flight],
     effects: [[spend, wood, 2], [gain, happiness, 2], [discard]]}
  never: [silk, tatters]
- id: en-03
  layout: orchard
  print:
  - story: "Lessons have been held in Winifred's kitchen for long enough. There is chalk in the porridge."
  - stays: "Keep this card in play."
  - action: "<action> BUILD SCHOOL ... 5 <wood> 2 <gold>"
  - does: "Place sticker <8B> and gain 1 <happiness>. Discard this card."
  - action: "<action> BUILD LIBRARY ... 3 <wood> 2 <ore>"
  - does: "Place sticker <8C>. Discard this card."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: action, position: 1, of: 2, words: build school, barred: [2],
     effects: [[spend, wood, 5], [spend, gold, 2], [sticker, 8B], [gain, happiness, 1], [discard]]}
- id: en-04
  layout: harbour
  print:
  - story: "The hay is dry, the sky is turning black, and there are only so many pitchforks to go around."
  - rule: "If you have at least 6 villagers, gain 2 <food>. If not, lose 2 <food>."
  - rule: "Discard this card."
  steps:
  - {do: draw, effects: [[lose, food, 2], [discard]]}
- id: en-05
  layout: almanac
  number: "11"
  print:
  - title: "The Clockmaker"
  - story: "He arrives at noon precisely, and his luggage is ticking."
  - rule: "Ambrose moves into the village. Place sticker <10E> and gain <ore><ore>. Discard this card."
  steps:
  - {do: draw, effects: [[villager, Ambrose], [sticker, 10E], [gain, ore, 2], [discard]]}
- id: en-06
  layout: harbour
  print:
  - story: "Jasper has written an opera. It lasts five hours, and he would like your honest opinion."
  - rule: "Either <1> tell him the truth or <2> call it a masterpiece. Then discard this card."
  - outcome: "<1> He sulks behind the woodpile. Place a misfortune sticker next to Jasper."
  - outcome: "<2> Rehearsals begin at dawn. Lose 1 <happiness> and gain card 26."
  steps:
  - {do: draw}
  - {do: choose, position: 2, of: 2, words: call it a masterpiece, reveals: [Rehearsals, dawn],
     effects: [[lose, happiness, 1], [card, "26"], [discard]]}
  never: [sulks, woodpile]
- id: en-07
  layout: orchard
  print:
  - story: "The chestnuts are falling faster than the squirrels can hide them. Everybody fills a pocket."
  - rule: "For each villager, gain 1 <food>. Discard this card."
  steps:
  - {do: draw, effects: [[gain, food, 4], [discard]]}
- id: en-08
  layout: orchard
  print:
  - story: "A tinker rattles up the lane with more old kettles than her donkey cares to carry."
  - rule: "You may spend <gold><gold><gold> to gain 2 <ore>. Discard this card."
  steps:
  - {do: draw}
  - {do: accept, effects: [[spend, gold, 3], [gain, ore, 2], [discard]]}
- id: en-09
  layout: harbour
  print:
  - story: "The old millpond has been drained at last, and everybody has plans for the land."
  - rule: "Discard this card and decide what it will become:"
  - rule: "<1> *A cherry orchard:* Place sticker <6A>."
  - rule: "<2> *A bowling green:* Place sticker <6B> and gain 1 <happiness>."
  - rule: "<3> *A wild meadow:* Read <book> 16.9."
  steps:
  - {do: draw, effects: [[discard]]}
  - {do: choose, position: 3, of: 3, words: wild meadow, effects: [[read, "16.9"]]}
- id: en-10
  layout: almanac
  number: 24A
  print:
  - title: "The Smokehouse"
  - story: "Every cat in the valley knows the way here."
  - rule: "Place sticker <7F>."
  - stays: "This card remains in play."
  - action: "<action> SMOKE TROUT ... <wood>"
  - does: "Gain 2 <food>."
  - year_end: "Gain 1 <gold>."
  steps:
  - {do: draw, effects: [[sticker, 7F], [keep]]}
  - {do: action, position: 1, of: 1, words: smoke trout, effects: [[spend, wood, 1], [gain, food, 2]]}
  - {do: year_end, effects: [[gain, gold, 1]]}
- id: en-11
  layout: orchard
  print:
  - story: "The duke's cook is touring the countryside in search of a decent loaf."
  - rule: "If you have a trophy with the subtitle “Oven 1”, gain 4 <gold>. Otherwise, gain 1 <gold>. Discard this card."
  steps:
  - {do: draw, effects: [[gain, gold, 1], [discard]]}
- id: en-12
  layout: harbour
  before: {stock: {food: 1}}
  print:
  - story: "A bear cub has wandered into the wash house and fallen asleep on the clean sheets."
  - rule: "You can <1> spend 3 <food> to lay a trail back to the forest or <2> bang some pots together."
  - outcome: "<1> Its mother leads you to a hollow tree. Gain card 38. Discard this card."
  - outcome: "<2> It bolts straight through the fence. Lose 2 <wood>. Discard this card."
  steps:
  - {do: draw}
  - {do: choose, position: 2, of: 2, words: bang some pots together, barred: [1], reveals: [bolts, fence],
     effects: [[lose, wood, 2], [discard]]}
  never: [mother, hollow]
- id: en-13
  layout: orchard
  print:
  - story: "Odette has promised the whole valley a lantern parade. She has not yet made any lanterns."
  - stays: "Keep this card in play."
  - action: "<action> MAKE LANTERNS ... 1 <wood> 1 <gold>"
  - does: "Place 1 <progress> on this card."
  - year_end: "If this card has at least 1 <progress>, gain 2 <happiness>. Discard this card."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: action, position: 1, of: 1, words: make lanterns,
     effects: [[spend, wood, 1], [spend, gold, 1], [progress, this, 1]]}
  - {do: year_end, effects: [[gain, happiness, 2], [discard]]}
- id: en-14
  layout: harbour
  print:
  - story: "Cormac helped a stranded bargeman all night, and the man insists on sharing his cargo."
  - rule: "Gain your choice of 4 <wood> or 2 <gold>."
  - rule: "Discard this card."
  steps:
  - {do: draw}
  - {do: choose, position: 1, of: 2, words: wood, effects: [[gain, wood, 4], [discard]]}
- id: en-15
  layout: orchard
  print:
  - story: "The snow has melted all at once, and the river is licking at the garden gates."
  - rule: "If any of your buildings is next to the river, lose 3 <wood>. Otherwise, nothing happens. Discard this card."
  facts: [{claim: One of your buildings is next to the river, words: [buildings, river], answer: true}]
  steps:
  - {do: draw, effects: [[lose, wood, 3], [discard]]}
- id: en-16
  layout: almanac
  number: "39"
  print:
  - title: "Regatta Day"
  - story: "Your bathtub crosses the line a full length ahead of the real boats."
  - rule: "Gain the *Unsinkable (silver)* trophy and 2 <gold>. If card 30 is in play, discard it."
  - rule: "Discard this card."
  steps:
  - {do: draw, effects: [[trophy, Unsinkable (silver)], [gain, gold, 2], [discard, "30"], [discard]]}
- id: en-17
  layout: orchard
  print:
  - story: "Digging a bed for her leeks, Winifred strikes something hard, round and very old."
  - rule: "Will you <1> dig it up yourselves, <2> pay 2 <gold> to send for a scholar, or <3> plant the leeks on top?"
  - outcome: "<1> The spade cracks a bronze helmet. Gain 1 <ore>."
  - outcome: "<2> He uncovers an entire mosaic! Place sticker <15D> and read <book> 25.1."
  - outcome: "<3> They flourish beyond belief. Gain 2 <food>."
  - rule: "Afterward, discard this card."
  steps:
  - {do: draw}
  - {do: choose, position: 2, of: 3, words: send for a scholar, reveals: [uncovers, mosaic],
     effects: [[spend, gold, 2], [sticker, 15D], [read, "25.1"], [discard]]}
  never: [spade, helmet, flourish]
- id: en-18
  layout: harbour
  before: {misfortune: {Odette: 1}}
  print:
  - story: "A basket appears on Odette's doorstep. Inside is a puppy with enormous feet."
  - rule: "Place sticker <12H>. If Odette is unhappy, remove her misfortune sticker. Otherwise, gain 1 <happiness>. Discard this card."
  steps:
  - {do: draw, effects: [[sticker, 12H], [misfortune, Odette, -1], [discard]]}
- id: en-19
  layout: orchard
  print:
  - story: "A puppet theater will stop for one night, provided that somebody feeds the puppeteers."
  - rule: "You may spend 4 <food>. If you do, gain 2 <happiness>. Either way, discard this card."
  steps:
  - {do: draw}
  - {do: decline, effects: [[discard]]}
- id: en-20
  layout: almanac
  number: 45B
  before: {stock: {wood: 2}}
  print:
  - title: "The Lighthouse"
  - story: "Nobody has seen the sea from here, but Cormac likes to be prepared."
  - stays: "Keep this card in play."
  - year_end: "If you have 3 or more <wood>, lose 1 <wood> and gain 2 <gold>. Otherwise, place 1 <misfortune> next to Cormac."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: year_end, effects: [[misfortune, Cormac, 1]]}
- id: en-21
  layout: harbour
  print:
  - story: "A girl with a fiddle and no shoes asks whether the village could use some music."
  - rule: "You may <1> offer her the attic or <2> spend 1 <food> to pack her a lunch for the road."
  - outcome: "<1> Soon there is dancing every evening. Posy joins your village. Place sticker <11C> and discard this card."
  - outcome: "<2> She names a jig after you. Gain 1 <happiness> and discard this card."
  steps:
  - {do: draw}
  - {do: choose, position: 1, of: 2, words: offer her the attic, reveals: [dancing, Posy],
     effects: [[villager, Posy], [sticker, 11C], [discard]]}
  never: [jig]
- id: en-22
  layout: orchard
  print:
  - story: "Word of your cows has reached the city, and the orders are piling up."
  - rule: "Gain 2 <gold> for each “Dairy” trophy you have. Discard this card."
  steps:
  - {do: draw, effects: [[gain, gold, 4], [discard]]}
- id: en-23
  layout: harbour
  before: {stock: {gold: 1}}
  print:
  - story: "Somebody left the goat alone with the collection box. The goat regrets nothing."
  - rule: "Lose <gold><gold> and <food>. Discard this card."
  steps:
  - {do: draw, effects: [[lose, gold, 2], [lose, food, 1], [discard]]}
- id: en-24
  layout: almanac
  number: "50"
  before: {stock: {ore: 3}}
  print:
  - title: "Room to Grow"
  - story: "The cottage was snug once. Now it is merely small."
  - stays: "This card stays in play."
  - action: "<action> ADD A PORCH ... 2 <wood>"
  - does: "Place sticker <16A>. Discard this card."
  - action: "<action> REBUILD ... 4 <wood> 2 <ore>"
  - does: "Remove sticker <9A> and place sticker <16B>. Gain 2 <happiness>. Discard this card."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: action, position: 2, of: 2, words: rebuild,
     effects: [[spend, wood, 4], [spend, ore, 2], [remove_sticker, 9A], [sticker, 16B], [gain, happiness, 2], [discard]]}
- id: en-25
  layout: orchard
  print:
  - story: "A man from the railway is measuring the common. He says that the line could run right past your doors."
  - rule: "Gain 1 <gold> for his lodging. Then choose whether to <1> sign his papers or <2> quietly move his pegs."
  - outcome: "<1> The first whistle rattles every teacup. Gain 3 <gold>. If you have fewer than 5 <happiness>, also place 1 <misfortune> next to Winifred. Discard this card."
  - outcome: "<2> The tracks end up in a swamp. Read <book> 33.8. Discard this card."
  steps:
  - {do: draw, effects: [[gain, gold, 1]]}
  - {do: choose, position: 1, of: 2, words: sign his papers, reveals: [whistle, teacup],
     effects: [[gain, gold, 3], [misfortune, Winifred, 1], [discard]]}
  never: [tracks, swamp]
- id: en-26
  layout: harbour
  before: {progress: {"9": 2}}
  print:
  - story: "The saplings you planted along the lane have grown taller than Jasper's hat."
  - rule: "Gain 2 <wood> per <progress> on card 9. Then discard this card."
  steps:
  - {do: draw, effects: [[gain, wood, 4], [discard]]}
- id: en-27
  layout: orchard
  print:
  - story: "Bluish lights have been drifting over the marsh, and nobody wants to be the first to look."
  - stays: "This card stays in play."
  - action: "<action> FOLLOW THE LIGHTS"
  - does: "Read <book> 21.5, then discard this card."
  - year_end: "Discard this card and lose 1 <happiness>."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: year_end, effects: [[discard], [lose, happiness, 1]]}
- id: en-28
  layout: harbour
  print:
  - story: "Cormac's sister writes that she can no longer manage the family vineyard on her own."
  - rule: "You may <1> let him go or <2> spend 4 <gold> to hire her some help. Discard this card."
  - outcome: "<1> He sends back a crate of raisins. Cormac leaves the village. Remove sticker <9G> and gain 2 <food>."
  - outcome: "<2> He hugs you until your ribs creak. Gain the trophy *Good Neighbors (bronze)*."
  steps:
  - {do: draw}
  - {do: choose, position: 2, of: 2, words: hire her some help, reveals: [hugs, ribs],
     effects: [[spend, gold, 4], [trophy, Good Neighbors (bronze)], [discard]]}
  never: [crate, raisins]
- id: en-29
  layout: orchard
  print:
  - story: "The author of a famous guidebook has been seen peering at your mantelpiece."
  - rule: "If 2 or more of your trophies show a <star>, gain card 55. Otherwise, gain 1 <happiness>. Discard this card."
  facts: [{claim: Two or more of your trophies show a star, words: [trophies, show], answer: false}]
  steps:
  - {do: draw, effects: [[gain, happiness, 1], [discard]]}
- id: en-30
  layout: almanac
  number: "57"
  print:
  - title: "The Long Table"
  - story: "Once a year, every door comes off its hinges to make one table down the street."
  - stays: "Keep this card in play."
  - year_end: "Choose one: Spend 5 <food> to gain 3 <happiness>, or gain 1 <gold>."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: year_end}
  - {do: choose, position: 1, of: 2, words: food, effects: [[spend, food, 5], [gain, happiness, 3]]}
