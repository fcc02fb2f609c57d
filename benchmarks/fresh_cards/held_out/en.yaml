# Model-labelled. Report from these cards; never tune on them.
village:
  stock: {wood: 6, food: 3, gold: 5, ore: 1}
  happiness: 3
  villagers: [Agnes, Rufus, Posy, Edwin]
  trophies: [[Prize Marrow, Bronze, Garden 1], [Full Nets, Silver, Fishing 2]]
  in_play: ["11"]
cards:
- id: en-01
  layout: market
  print:
  - story: "You finally mend the hole in your winter coat and find last year's savings in the lining."
  - rule: "Gain 2 <gold>, then discard this card."
  steps:
  - {do: draw, effects: [[gain, gold, 2], [discard]]}
- id: en-02
  layout: meadow
  print:
  - story: "A goat is standing on your roof. Nobody knows whose it is, or how it got up there."
  - rule: "You can <1> spend 1 <food> to coax it down or <2> climb up after it."
  - outcome: "<1> It follows you everywhere from now on. Place sticker <12C> and gain 1 <happiness>. Discard this card."
  - outcome: "<2> The rafters were not built for two. Lose 2 <wood>. Discard this card."
  steps:
  - {do: draw}
  - {do: choose, position: 2, of: 2, words: climb up after it, reveals: [rafters], effects: [[lose, wood, 2], [discard]]}
  never: [follows, everywhere]
- id: en-03
  layout: market
  print:
  - story: "Posy has read every book in the village twice, including the seed catalogue."
  - stays: "Keep this card in play."
  - action: "<action> BUILD A LIBRARY ... 4 <wood> 2 <gold>"
  - does: "Place sticker <6D> and gain the *Bookworms* trophy (silver). Discard this card."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: action, position: 1, of: 1, words: Build a library,
     effects: [[spend, wood, 4], [spend, gold, 2], [sticker, 6D], [trophy, Bookworms (silver)], [discard]]}
- id: en-04
  layout: meadow
  print:
  - story: "Hailstones the size of walnuts flatten the bean rows and rattle every shutter."
  - rule: "Lose 1 food and 2 wood. Discard this card."
  steps:
  - {do: draw, effects: [[lose, food, 1], [lose, wood, 2], [discard]]}
- id: en-05
  layout: market
  print:
  - story: "Agnes wants to start a choir. She has already written parts for six voices."
  - rule: "If you have at least 6 villagers, gain 2 happiness. Otherwise, place a misfortune sticker next to Agnes."
  - rule: "Discard this card."
  steps:
  - {do: draw, effects: [[misfortune, Agnes, 1], [discard]]}
- id: en-06
  layout: ledger
  number: 4A
  print:
  - title: "The Cider Press"
  - story: "It creaks, it drips, and the wasps adore it."
  - rule: "Place sticker <7B>."
  - stays: "This card stays in play."
  - action: "<action> PRESS APPLES"
  - does: "Spend 2 <food> to gain 3 <gold>."
  - year_end: "Gain 1 <food>."
  steps:
  - {do: draw, effects: [[sticker, 7B], [keep]]}
  - {do: action, position: 1, of: 1, words: Press apples, effects: [[spend, food, 2], [gain, gold, 3]]}
  - {do: year_end, effects: [[gain, food, 1]]}
- id: en-07
  layout: meadow
  print:
  - story: "A prospector is giving up the trade and would like to travel light."
  - rule: "You may spend <gold><gold><gold> to gain <ore><ore>. Then discard this card."
  steps:
  - {do: draw}
  - {do: accept, effects: [[spend, gold, 3], [gain, ore, 2], [discard]]}
- id: en-08
  layout: market
  print:
  - story: "A hot-air balloon sinks gently into the cabbages. Its pilot asks whether this is the seaside."
  - rule: "Will you <1> offer her a bed for the night or <2> spend 2 <wood> to stoke her burner?"
  - outcome: "<1> One night turns into forever. Marguerite moves into the village. Place sticker <10A>."
  - outcome: "<2> She tosses down some ballast as she rises. Gain 2 <ore>."
  - rule: "Afterward, discard this card."
  steps:
  - {do: draw}
  - {do: choose, position: 1, of: 2, words: offer her a bed for the night, reveals: [forever, Marguerite],
     effects: [[villager, Marguerite], [sticker, 10A], [discard]]}
  never: [tosses, ballast]
- id: en-09
  layout: meadow
  print:
  - story: "The salmon are running, and the river flashes silver from bank to bank."
  - rule: "Gain 1 <food>. If you have a “Fishing 2” trophy, gain 3 <food> instead. Discard this card."
  steps:
  - {do: draw, effects: [[gain, food, 3], [discard]]}
- id: en-10
  layout: market
  print:
  - story: "Your great-aunt is clearing out her barn. “Take whatever you can carry, dear, but only one trip.”"
  - rule: "Gain 3 wood or 2 food. Discard this card."
  steps:
  - {do: draw}
  - {do: choose, position: 1, of: 2, words: wood, effects: [[gain, wood, 3], [discard]]}
- id: en-11
  layout: meadow
  before: {stock: {wood: 3}}
  print:
  - story: "Summer is here, and everyone has an opinion about what the riverbank needs."
  - stays: "Keep this card in play."
  - action: "<action> BUILD A BOATHOUSE ... 5 <wood>"
  - does: "Place sticker <8F>, gain card 16, and discard this card."
  - action: "<action> HANG A SWING ... 1 <wood> 1 <ore>"
  - does: "Place sticker <8G>, gain 1 <happiness>, and discard this card."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: action, position: 2, of: 2, words: Hang a swing, barred: [1],
     effects: [[spend, wood, 1], [spend, ore, 1], [sticker, 8G], [gain, happiness, 1], [discard]]}
- id: en-12
  layout: market
  print:
  - story: "There is a door in the old oak. You are almost certain it wasn't there yesterday."
  - rule: "Read <book> 24.5, then discard this card."
  steps:
  - {do: draw, effects: [[read, "24.5"], [discard]]}
- id: en-13
  layout: meadow
  print:
  - story: "Rufus and Edwin both claim the pear tree that grows on their boundary."
  - rule: "You may <1> side with Rufus, <2> side with Edwin, or <3> spend 2 <gold> to plant a second tree."
  - outcome: "<1> The loser slams his gate. Place 1 <misfortune> next to Edwin."
  - outcome: "<2> The loser sulks until supper. Place 1 <misfortune> next to Rufus."
  - outcome: "<3> They shake hands, then quarrel about the watering. Place sticker <5H> and gain 1 <food>."
  - rule: "Then discard this card."
  steps:
  - {do: draw}
  - {do: choose, position: 3, of: 3, words: plant a second tree, reveals: [quarrel, watering],
     effects: [[spend, gold, 2], [sticker, 5H], [gain, food, 1], [discard]]}
  never: [slams, sulks, supper]
- id: en-14
  layout: ledger
  number: "20"
  print:
  - title: "The Hedge Maze"
  - story: "So far it is only knee-high, but Edwin has already been lost in it."
  - stays: "This card stays in play."
  - action: "<action> TRIM THE HEDGES ... 1 <gold>"
  - does: "Add 1 <progress> to this card and gain 1 <wood>."
  - year_end: "If this card has 2 or more <progress>, gain 2 <happiness> and discard it."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: action, position: 1, of: 1, words: Trim the hedges, effects: [[spend, gold, 1], [progress, this, 1], [gain, wood, 1]]}
  - {do: action, position: 1, of: 1, words: Trim the hedges, effects: [[spend, gold, 1], [progress, this, 1], [gain, wood, 1]]}
  - {do: year_end, effects: [[gain, happiness, 2], [discard]]}
- id: en-15
  layout: market
  print:
  - story: "The storm has left branches all over the lane. Everyone turns out with a wheelbarrow."
  - rule: "For each villager, gain 1 <wood>. Discard this card."
  steps:
  - {do: draw, effects: [[gain, wood, 4], [discard]]}
- id: en-16
  layout: meadow
  print:
  - story: "A pair of storks circles overhead, looking for somewhere tall to settle."
  - rule: "If there is a tower on your map, place sticker <16B> on it and gain 1 <happiness>. Discard this card."
  facts: [{claim: There is a tower on your map, words: [tower], answer: true}]
  steps:
  - {do: draw, effects: [[sticker, 16B], [gain, happiness, 1], [discard]]}
- id: en-17
  layout: market
  print:
  - story: "A fortune-teller parks her wagon by the ford. She says she has been expecting you."
  - rule: "You may spend 1 gold to read <book> 28.2. If you don't, lose 1 happiness."
  - rule: "Discard this card."
  steps:
  - {do: draw}
  - {do: decline, effects: [[lose, happiness, 1], [discard]]}
- id: en-18
  layout: ledger
  number: 29B
  print:
  - title: "Doctor Okafor"
  - story: "He prescribes fresh air, early nights, and a second helping of pudding."
  - rule: "Place sticker <13E>. Okafor joins your village. Remove 1 <misfortune> from Rufus, if he has one."
  - rule: "Discard this card."
  before: {misfortune: {Rufus: 1}}
  steps:
  - {do: draw, effects: [[sticker, 13E], [villager, Okafor], [misfortune, Rufus, -1], [discard]]}
- id: en-19
  layout: meadow
  print:
  - story: "The Duke's cook has fallen ill on the road, and His Grace is getting hungry."
  - rule: "Choose whether to <1> spend 4 <food> on a banquet or <2> serve him your everyday porridge."
  - outcome: "<1> He loosens his belt and his purse. Gain 5 <gold> and discard this card."
  - outcome: "<2> It tastes just like his nanny's! Gain the *Humble Spoon* trophy (bronze) and discard this card."
  steps:
  - {do: draw}
  - {do: choose, position: 2, of: 2, words: serve him your everyday porridge, barred: [1], reveals: [tastes, Humble],
     effects: [[trophy, Humble Spoon (bronze)], [discard]]}
  never: [loosens, purse]
- id: en-20
  layout: market
  before: {progress: {"11": 1}}
  print:
  - story: "A retired stonemason is passing through and cannot bear to see a job half done."
  - rule: "If card 11 is in play, place 2 <progress> on it. Otherwise, gain 1 <ore>."
  - rule: "Discard this card."
  steps:
  - {do: draw, effects: [[progress, "11", 2], [discard]]}
- id: en-21
  layout: meadow
  print:
  - story: "The bank in town offers you a loan. The small print is very small indeed."
  - rule: "Gain 4 <gold>."
  - stays: "Keep this card in play."
  - year_end: "Spend 5 <gold> or lose 2 <happiness>. Then discard this card."
  steps:
  - {do: draw, effects: [[gain, gold, 4], [keep]]}
  - {do: year_end}
  - {do: choose, position: 1, of: 2, words: gold, effects: [[spend, gold, 5], [discard]]}
- id: en-22
  layout: market
  before: {stock: {ore: 5}}
  print:
  - story: "A shooting star lands in the turnip field with a thump. By morning it is cool enough to touch."
  - rule: "Place sticker <14D> and gain 2 <ore>. Discard this card."
  steps:
  - {do: draw, effects: [[sticker, 14D], [gain, ore, 2], [discard]]}
- id: en-23
  layout: meadow
  print:
  - story: "A reporter from the county paper is asking everyone how they like living here."
  - rule: "If you have 3 or fewer <happiness>, lose 1 <gold>. If you have 8 or more <happiness>, gain card 36. Discard this card."
  steps:
  - {do: draw, effects: [[lose, gold, 1], [discard]]}
- id: en-24
  layout: market
  print:
  - story: "Posy has built a raft and means to find out where the river ends."
  - rule: "You can <1> spend 2 <food> to pack her a hamper or <2> hide the paddle."
  - outcome: "<1> She vanishes round the bend, whistling. Posy leaves the village. Remove sticker <9F> and gain card 39."
  - outcome: "<2> She knows perfectly well who did it. Lose 1 <happiness> and gain 2 <wood>."
  - rule: "Discard this card."
  steps:
  - {do: draw}
  - {do: choose, position: 1, of: 2, words: pack her a hamper, reveals: [vanishes, whistling],
     effects: [[spend, food, 2], [villager_leaves, Posy], [remove_sticker, 9F], [card, "39"], [discard]]}
  never: [perfectly]
- id: en-25
  layout: ledger
  number: "44"
  print:
  - title: "The Little Museum"
  - story: "Admission is one coin. Please do not lean on the exhibits."
  - rule: "Place sticker <18C> and gain 1 <happiness>."
  - stays: "This card stays in play."
  - year_end: "Gain 2 <gold> for each silver trophy you have."
  before: {trophies: [[Prize Marrow, Bronze, Garden 1], [Full Nets, Silver, Fishing 2], [Fine Fleece, Silver, Wool 2]]}
  steps:
  - {do: draw, effects: [[sticker, 18C], [gain, happiness, 1], [keep]]}
  - {do: year_end, effects: [[gain, gold, 4]]}
- id: en-26
  layout: meadow
  before: {misfortune: {Agnes: 1, Edwin: 1}}
  print:
  - story: "The fog has not lifted for nine days. Old grievances are getting a good airing."
  - rule: "Lose 1 happiness for each unhappy villager. Then discard this card."
  steps:
  - {do: draw, effects: [[lose, happiness, 2], [discard]]}
- id: en-27
  layout: market
  print:
  - story: "The judges of the county flower show arrive a day early."
  - rule: "If you have a trophy with the subtitle “Garden 2,” gain the *Best in Bloom* trophy (gold). Otherwise, they leave you a packet of seeds: gain 1 <food>."
  - rule: "Discard this card."
  steps:
  - {do: draw, effects: [[gain, food, 1], [discard]]}
- id: en-28
  layout: meadow
  print:
  - story: "Something large has been raiding the beehives. The paw prints lead into the woods."
  - rule: "You can <1> follow the trail or <2> spend 3 <wood> to put up a fence."
  - outcome: "<1> You find a sticky, apologetic bear cub. Gain card 51 and discard this card."
  - outcome: "<2> The honey is safe at last. Gain 2 <food>. If Rufus lives in your village, he sells the wax: also gain 1 <gold>. Discard this card."
  steps:
  - {do: draw}
  - {do: choose, position: 2, of: 2, words: put up a fence, reveals: [honey, wax],
     effects: [[spend, wood, 3], [gain, food, 2], [gain, gold, 1], [discard]]}
  never: [sticky, apologetic]
- id: en-29
  layout: ledger
  number: "53"
  print:
  - title: "A Parcel from Abroad"
  - story: "It is covered in stamps and smells faintly of cinnamon."
  - rule: "Gain 2 <food>, 1 <gold>, and 1 <happiness>. If any of your trophies shows a <star>, read <book> 37.1. Discard this card."
  facts: [{claim: One of your trophies shows a star, words: [trophies], answer: false}]
  steps:
  - {do: draw, effects: [[gain, food, 2], [gain, gold, 1], [gain, happiness, 1], [discard]]}
- id: en-30
  layout: market
  before: {stock: {ore: 3}}
  print:
  - story: "The railway company will lay a line through the valley, provided you supply the station."
  - stays: "Keep this card in play."
  - action: "<action> BUILD A STATION ... 4 <wood> 2 <ore>"
  - does: "Place sticker <19A>. Gain 2 <happiness> and card 55. Discard this card."
  - year_end: "The surveyors move on. Discard this card and read <book> 40.3."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: action, position: 1, of: 1, words: Build a station,
     effects: [[spend, wood, 4], [spend, ore, 2], [sticker, 19A], [gain, happiness, 2], [card, "55"], [discard]]}
