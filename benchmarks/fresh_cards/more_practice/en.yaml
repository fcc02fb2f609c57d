village:
  stock: {wood: 5, food: 4, gold: 5, ore: 1}
  happiness: 3
  villagers: [Agnes, Rufus, Nell, Cormac, Winifred]
  trophies: [[Prize Cheddar, silver, Dairy 1], [Bookworm, bronze, Library 1]]
  in_play: ["11", "23"]
cards:
- id: en-01
  layout: narrow
  print:
  - story: "The spring tide has left half a shipwreck on the riverbank. Nobody comes to claim it."
  - rule: "Gain 2 <wood> and 1 <ore>, then discard this card."
  steps:
  - {do: draw, effects: [[gain, wood, 2], [gain, ore, 1], [discard]]}
- id: en-02
  layout: serif
  print:
  - story: "A circus wagon has lost its way, and the elephant is eyeing your cabbages."
  - rule: "Either <1> spend 2 <food> to feed her or <2> wave the wagon on."
  - outcome: "<1> The acrobats perform on the green for nothing. Gain 2 <happiness> and discard this card."
  - outcome: "<2> She flattens a gatepost on her way out. Lose 1 <wood> and discard this card."
  steps:
  - {do: draw}
  - {do: choose, position: 1, of: 2, words: feed her, reveals: [acrobats, perform],
     effects: [[spend, food, 2], [gain, happiness, 2], [discard]]}
  never: [flattens, gatepost]
- id: en-03
  layout: split
  print:
  - story: "Cormac is tired of grinding flour by hand, and he mentions it often."
  - stays: "This card remains in play."
  - action: "<action> BUILD A WINDMILL ... 4 <wood>"
  - does: "Place sticker <6D> on the board, gain card 7, and discard this card."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: action, position: 1, of: 1, words: build a windmill, effects: [[spend, wood, 4], [sticker, 6D], [card, "7"], [discard]]}
- id: en-04
  layout: serif
  print:
  - story: "A magpie has been visiting the village strongbox through a crack in the wall."
  - rule: "Lose <gold><gold>. Discard this card."
  steps:
  - {do: draw, effects: [[lose, gold, 2], [discard]]}
- id: en-05
  layout: split
  print:
  - story: "Nell brings home a basket of mushrooms that she is almost sure about."
  - rule: "Do you <1> fry them for supper or <2> ask an expert?"
  - outcome: "<1> Everyone sees purple spots until Tuesday. Lose 1 <happiness>."
  - outcome: "<2> They are rare morels, and a chef pays handsomely. Gain 3 <gold>."
  - rule: "Either way, discard this card."
  steps:
  - {do: draw}
  - {do: choose, position: 2, of: 2, words: ask an expert, reveals: [morels, handsomely], effects: [[gain, gold, 3], [discard]]}
  never: [purple, Tuesday]
- id: en-06
  layout: narrow
  print:
  - story: "The barley must be brought in before the weather breaks."
  - rule: "If there are 7 or more villagers in your village, gain 4 <food>. If not, gain 2 <food>."
  - rule: "Discard this card."
  steps:
  - {do: draw, effects: [[gain, food, 2], [discard]]}
- id: en-07
  layout: catalogue
  number: 4A
  print:
  - title: "Silas the Woodcutter"
  - story: "He says about nine words a year."
  - rule: "Place sticker <5B>. Silas joins the village."
  - stays: "Leave this card in play."
  - action: "<action> FELL TIMBER ... <food>"
  - does: "Gain <wood><wood><wood>."
  - year_end: "Gain 1 <wood>."
  steps:
  - {do: draw, effects: [[sticker, 5B], [villager, Silas], [keep]]}
  - {do: action, position: 1, of: 1, words: fell timber, effects: [[spend, food, 1], [gain, wood, 3]]}
  - {do: year_end, effects: [[gain, wood, 1]]}
- id: en-08
  layout: serif
  print:
  - story: "A boatbuilder from downstream has run out of planks with the hull half finished."
  - rule: "You may spend 3 <wood> to gain 2 <gold> and 1 <food>. Then discard this card."
  steps:
  - {do: draw}
  - {do: accept, effects: [[spend, wood, 3], [gain, gold, 2], [gain, food, 1], [discard]]}
- id: en-09
  layout: narrow
  print:
  - story: "Rufus has been offered an apprenticeship in the city. He asks what you would do."
  - rule: "You can <1> urge him to go or <2> beg him to stay."
  - outcome: "<1> He waves from the mail coach. Rufus leaves the village. Remove sticker <4F> and gain card 38. Discard this card."
  - outcome: "<2> He unpacks with a heavy sigh. Put a <misfortune> beside Rufus. Discard this card."
  steps:
  - {do: draw}
  - {do: choose, position: 2, of: 2, words: beg him to stay, reveals: [unpacks, heavy sigh], effects: [[misfortune, Rufus, 1], [discard]]}
  never: [waves, mail coach]
- id: en-10
  layout: split
  print:
  - story: "The bishop is passing through, and he is known to be fond of cheese."
  - rule: "If you have a trophy with the subtitle “Dairy 2”, gain 4 <gold>. Otherwise, gain 1 <gold> and read <book> 12.9."
  - rule: "Discard this card."
  steps:
  - {do: draw, effects: [[gain, gold, 1], [read, "12.9"], [discard]]}
- id: en-11
  layout: serif
  print:
  - story: "Wolves have been heard on the ridge, a little nearer every night."
  - stays: "This card remains in play."
  - action: "<action> FENCE THE PASTURE ... 3 <wood>"
  - does: "Place sticker <9G> and discard this card."
  - year_end: "Lose 2 <food> and 1 <happiness>, then discard this card."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: year_end, effects: [[lose, food, 2], [lose, happiness, 1], [discard]]}
- id: en-12
  layout: narrow
  before: {stock: {gold: 2}}
  print:
  - story: "A hot-air balloon comes down in the duck pond. Its pilot would like to sell it and never fly again."
  - rule: "You can <1> spend 4 <gold> to buy the balloon or <2> lend her some dry clothes."
  - outcome: "<1> The view is breathtaking. Gain the trophy *Head in the Clouds* (gold)."
  - outcome: "<2> She leaves you her brass anchor as a keepsake. Gain 2 <ore>."
  - rule: "Afterwards, discard this card."
  steps:
  - {do: draw}
  - {do: choose, position: 2, of: 2, words: dry clothes, barred: [1], reveals: [anchor, keepsake], effects: [[gain, ore, 2], [discard]]}
  never: [breathtaking, Clouds]
- id: en-13
  layout: catalogue
  number: "16"
  print:
  - title: "The Crooked Kettle"
  - story: "No two chairs match, and nobody minds."
  - rule: "Place sticker <8A> and gain the trophy *Warm Welcome* (bronze)."
  - stays: "Leave this card in play."
  - action: "<action> SERVE SUPPER ... 2 <food>"
  - does: "Gain 3 <gold>."
  - action: "<action> HOLD A DANCE ... 2 <gold> 1 <food>"
  - does: "Gain 1 <happiness>."
  steps:
  - {do: draw, effects: [[sticker, 8A], [trophy, Warm Welcome (bronze)], [keep]]}
  - {do: action, position: 2, of: 2, words: hold a dance, effects: [[spend, gold, 2], [spend, food, 1], [gain, happiness, 1]]}
- id: en-14
  layout: serif
  print:
  - story: "It has not rained for a month, and the beans are drooping."
  - rule: "If you have a well on your board, gain 1 <food>. Otherwise, lose 3 <food>."
  - rule: "Discard this card."
  facts: [{claim: You have a well on your board, words: [well], answer: true}]
  steps:
  - {do: draw, effects: [[gain, food, 1], [discard]]}
- id: en-15
  layout: split
  before: {misfortune: {Agnes: 1, Cormac: 1, Nell: 1}}
  print:
  - story: "Grumbling is catching, and the work is left lying about."
  - rule: "For each unhappy villager, lose 1 <wood>. Then discard this card."
  steps:
  - {do: draw, effects: [[lose, wood, 3], [discard]]}
- id: en-16
  layout: serif
  print:
  - story: "Winifred's spade strikes a stone slab carved with very old letters."
  - rule: "Choose whether to <1> lever it up, <2> send for a scholar, or <3> plant roses over it."
  - outcome: "<1> Beneath it lies an urn of coins. Gain 4 <gold> and lose 1 <happiness>."
  - outcome: "<2> The professor faints with delight. Read <book> 17.4."
  - outcome: "<3> They bloom even in January. Place sticker <13B>."
  - rule: "Afterwards, discard this card."
  steps:
  - {do: draw}
  - {do: choose, position: 1, of: 3, words: lever it up, reveals: [Beneath, urn of coins],
     effects: [[gain, gold, 4], [lose, happiness, 1], [discard]]}
  never: [professor, faints, bloom, January]
- id: en-17
  layout: narrow
  print:
  - story: "Moths have got into the storehouse, and woodworm too. There is only time to save one corner."
  - rule: "Lose 2 <food> or 2 <wood>. Discard this card."
  steps:
  - {do: draw}
  - {do: choose, position: 2, of: 2, words: wood, effects: [[lose, wood, 2], [discard]]}
- id: en-18
  layout: catalogue
  number: "29"
  print:
  - title: "The Lighthouse"
  - story: "It will be magnificent, once it has a top."
  - stays: "Leave this card in play."
  - action: "<action> LAY STONES ... <ore><wood><wood>"
  - does: "Add 1 <progress> to this card."
  - year_end: "If there are at least 3 <progress> on this card, place sticker <16A> and discard this card. Otherwise, gain 1 <gold>."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: action, position: 1, of: 1, words: lay stones, effects: [[spend, ore, 1], [spend, wood, 2], [progress, this, 1]]}
  - {do: year_end, effects: [[gain, gold, 1]]}
- id: en-19
  layout: split
  before: {happiness: 7}
  print:
  - story: "A fiddler stops at the crossroads and listens for laughter."
  - rule: "If your happiness is 6 or higher, gain card 45. Otherwise, he walks on."
  - rule: "Discard this card."
  steps:
  - {do: draw, effects: [[card, "45"], [discard]]}
- id: en-20
  layout: split
  print:
  - story: "Agnes has knitted you a scarf. It is orange and four yards long."
  - rule: "Will you <1> wear it proudly or <2> lose it in the woods?"
  - outcome: "<1> It starts a fashion in the capital. Gain <gold><gold> and <happiness>. Discard this card."
  - outcome: "<2> She spots it on a scarecrow. Put a <misfortune> beside Agnes. Discard this card."
  steps:
  - {do: draw}
  - {do: choose, position: 1, of: 2, words: wear it proudly, reveals: [fashion, capital],
     effects: [[gain, gold, 2], [gain, happiness, 1], [discard]]}
  never: [scarecrow]
- id: en-21
  layout: narrow
  print:
  - story: "The old boathouse has stood empty for years. With a new floor it could be almost anything."
  - stays: "This card remains in play."
  - action: "<action> RESTORE THE BOATHOUSE ... 3 <wood> 2 <gold>"
  - does: "Discard this card, then decide what it becomes."
  - does: "<1> A theatre: Place sticker <10C> and gain 1 <happiness>."
  - does: "<2> A ferry station: Gain card 34."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: action, position: 1, of: 1, words: restore the boathouse, effects: [[spend, wood, 3], [spend, gold, 2], [discard]]}
  - {do: choose, position: 1, of: 2, words: theatre, effects: [[sticker, 10C], [gain, happiness, 1]]}
- id: en-22
  layout: serif
  print:
  - story: "The surveyor needs somewhere to sleep, and he pays by the night."
  - rule: "Gain 1 <gold>. If card 12 is in play, gain an extra 2 <gold>."
  - rule: "Discard this card."
  steps:
  - {do: draw, effects: [[gain, gold, 1], [discard]]}
- id: en-23
  layout: catalogue
  number: 37B
  before: {misfortune: {Winifred: 1}}
  print:
  - title: "A Stray Puppy"
  - story: "He has chosen Winifred, and there is nothing she can do about it."
  - rule: "Place sticker <14H>. If Winifred is unhappy, remove the <misfortune> from Winifred. Gain 1 happiness."
  - rule: "Discard this card."
  steps:
  - {do: draw, effects: [[sticker, 14H], [misfortune, Winifred, -1], [gain, happiness, 1], [discard]]}
- id: en-24
  layout: narrow
  print:
  - story: "Smoke is rising from a farm across the valley."
  - rule: "You can <1> run over with buckets or <2> spend <wood><wood> to help them rebuild."
  - outcome: "<1> You arrive in time to rescue the piglets. Gain 2 <food>. Discard this card."
  - outcome: "<2> The farmer never forgets a kindness. If you have at least 2 trophies, gain the trophy *Good Neighbour* (silver). Gain 1 <happiness>. Discard this card."
  steps:
  - {do: draw}
  - {do: choose, position: 2, of: 2, words: help them rebuild, reveals: [forgets, kindness],
     effects: [[spend, wood, 2], [trophy, Good Neighbour (silver)], [gain, happiness, 1], [discard]]}
  never: [rescue, piglets]
- id: en-25
  layout: serif
  print:
  - story: "A fortune teller has pitched her tent behind the smithy."
  - rule: "You may spend 1 <gold>. If you do, read <book> 21.10."
  - rule: "Discard this card."
  steps:
  - {do: draw}
  - {do: accept, effects: [[spend, gold, 1], [read, "21.10"], [discard]]}
- id: en-26
  layout: catalogue
  number: "50"
  before: {stock: {food: 9}}
  print:
  - title: "The Granary"
  - story: "Full to the rafters, with one very smug cat."
  - rule: "Place sticker <11E> and gain 2 food."
  - stays: "Leave this card in play."
  - year_end: "If you have 10 or more <food>, gain 2 <happiness>."
  steps:
  - {do: draw, effects: [[sticker, 11E], [gain, food, 2], [keep]]}
  - {do: year_end, effects: [[gain, happiness, 2]]}
- id: en-27
  layout: split
  print:
  - story: "A stranger challenges you to a game of chess."
  - rule: "You can <1> play your best or <2> let her win."
  - outcome: "<1> Checkmate in nineteen moves! Place 1 <progress> on card 23 and discard this card."
  - outcome: "<2> She sees through you and is offended. Lose 1 <gold> and discard this card."
  steps:
  - {do: draw}
  - {do: choose, position: 1, of: 2, words: play your best, reveals: [Checkmate], effects: [[progress, "23", 1], [discard]]}
  never: [offended]
- id: en-28
  layout: narrow
  print:
  - story: "A collector of curiosities asks to see your mantelpiece."
  - rule: "If you have a trophy with a <star> symbol, gain 3 <gold>. Then discard this card."
  facts: [{claim: You have a trophy with a star symbol, words: [trophy, symbol], answer: true}]
  steps:
  - {do: draw, effects: [[gain, gold, 3], [discard]]}
- id: en-29
  layout: serif
  print:
  - story: "Overnight, a rowing boat has appeared at the jetty with a lantern still burning in it."
  - stays: "This card remains in play."
  - action: "<action> ROW TO THE ISLAND"
  - does: "Discard this card and read <book> 28.1."
  - action: "<action> BREAK IT UP"
  - does: "Discard this card and gain 2 <wood>."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: action, position: 1, of: 2, words: row to the island, effects: [[discard], [read, "28.1"]]}
- id: en-30
  layout: catalogue
  number: "55"
  print:
  - title: "Railway Halt"
  - story: "The train stops if you wave hard enough."
  - stays: "Leave this card in play."
  - action: "<action> SEND FREIGHT"
  - does: "Spend 3 <wood> or 1 <ore> to gain 4 <gold>."
  - year_end: "Gain 1 <gold> per trophy."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: action, position: 1, of: 1, words: send freight}
  - {do: choose, position: 2, of: 2, words: ore, effects: [[spend, ore, 1], [gain, gold, 4]]}
  - {do: year_end, effects: [[gain, gold, 2]]}
