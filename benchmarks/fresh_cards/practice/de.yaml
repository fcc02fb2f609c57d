village:
  stock: {wood: 5, food: 4, gold: 3, ore: 1}
  happiness: 4
  villagers: [Walburga, Knut, Fenja, Ottokar]
  trophies: [[Flinke Nadel, Bronze, Schneiderei 1]]
  in_play: ["8"]
cards:
- id: de-01
  layout: plain
  print:
  - story: "Der Nachtwind hat die alte Pappel am Weg umgeworfen. Noch vor dem Frühstück ist sie zersägt."
  - rule: "Erhalte 3 <wood>. Lege diese Karte ab."
  steps:
  - {do: draw, effects: [[gain, wood, 3], [discard]]}
- id: de-02
  layout: plain
  print:
  - story: "Eine durchnässte Wanderin klopft an und fragt nach einer warmen Mahlzeit."
  - rule: "Du kannst <1> 2 <food> ausgeben und sie bewirten oder <2> ihr den Weg zur Stadt zeigen."
  - outcome: "<1> Unter ihrem Teller liegt ein Lederbeutel. Erhalte 2 <gold> und 1 <happiness>. Lege diese Karte ab."
  - outcome: "<2> Sie stapft niesend davon. Verliere 1 <happiness>. Lege diese Karte ab."
  steps:
  - {do: draw}
  - {do: choose, position: 1, of: 2, words: bewirten, reveals: [Teller, Lederbeutel],
     effects: [[spend, food, 2], [gain, gold, 2], [gain, happiness, 1], [discard]]}
  never: [stapft, niesend]
- id: de-03
  layout: plain
  print:
  - story: "Fenja schleppt jeden Eimer vom Fluss herauf. So kann das nicht weitergehen."
  - stays: "Die Karte bleibt im Spiel."
  - action: "<action> BRUNNEN GRABEN ... 3 <wood> 1 <ore>"
  - does: "Klebe Sticker <4B> auf und erhalte 1 <happiness>. Lege diese Karte ab."
  - action: "<action> REGENFASS ZIMMERN ... 2 <wood>"
  - does: "Klebe Sticker <4C> auf. Lege diese Karte ab."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: action, position: 1, of: 2, words: Brunnen graben,
     effects: [[spend, wood, 3], [spend, ore, 1], [sticker, 4B], [gain, happiness, 1], [discard]]}
- id: de-04
  layout: bookish
  print:
  - story: "Die Brombeeren am Hang sind reif, und jede Hand wird gebraucht."
  - rule: "Wenn ihr mindestens 5 Dorfbewohner habt, erhalte <food><food><food>. Andernfalls erhalte <food>."
  - rule: "Lege diese Karte ab."
  steps:
  - {do: draw, effects: [[gain, food, 1], [discard]]}
- id: de-05
  layout: plain
  print:
  - story: "Knut hat beim Angeln eine verschlossene Kiste aus dem Schilf gezogen."
  - rule: "Du kannst <1> das Schloss aufbrechen oder <2> nach dem Besitzer suchen. Lege danach diese Karte ab."
  - outcome: "<1> Darin liegen rostige Hufeisen. Erhalte <ore><ore>. Klebe 1 <misfortune> neben Knut."
  - outcome: "<2> Ein Fährmann weint vor Freude. Erhalte Karte 17."
  steps:
  - {do: draw}
  - {do: choose, position: 1, of: 2, words: das Schloss aufbrechen, reveals: [rostige, Hufeisen],
     effects: [[gain, ore, 2], [misfortune, Knut, 1], [discard]]}
  never: [Fährmann, Freude]
- id: de-06
  layout: catalogue
  number: "12"
  print:
  - title: "Die Räucherhütte"
  - story: "Es duftet bis zum anderen Ufer."
  - rule: "Klebe Sticker <6A> auf."
  - stays: "Behalte die Karte im Spiel."
  - action: "<action> FISCHE RÄUCHERN"
  - does: "Gib 1 <wood> aus, um 3 <food> zu erhalten."
  - year_end: "Wenn ihr 6 oder mehr <food> habt, erhaltet 1 <happiness>."
  steps:
  - {do: draw, effects: [[sticker, 6A], [keep]]}
  - {do: action, position: 1, of: 1, words: Fische räuchern, effects: [[spend, wood, 1], [gain, food, 3]]}
  - {do: year_end, effects: [[gain, happiness, 1]]}
- id: de-07
  layout: bookish
  print:
  - story: "Ein Kesselflicker hält mit seinem Karren auf dem Dorfplatz."
  - rule: "Du darfst 2 <gold> ausgeben, um 1 <ore> zu erhalten. Lege diese Karte ab."
  steps:
  - {do: draw}
  - {do: accept, effects: [[spend, gold, 2], [gain, ore, 1], [discard]]}
- id: de-08
  layout: plain
  print:
  - story: "Die Gräfin ist auf der Durchreise, und ihr Mantel hat einen langen Riss."
  - rule: "Falls ihr eine Trophäe mit dem Untertitel „Schneiderei 1“ habt, erhalte 3 <gold> und die Trophäe *Goldener Fingerhut* (Silber). Ansonsten lies <book> 14.2."
  - rule: "Lege diese Karte ab."
  steps:
  - {do: draw, effects: [[gain, gold, 3], [trophy, Goldener Fingerhut (Silber)], [discard]]}
- id: de-09
  layout: plain
  before: {stock: {gold: 1}}
  print:
  - story: "Ein Puppenspieler möchte am Abend auftreten, aber nicht umsonst."
  - rule: "Du kannst <1> ihn für <gold><gold> anheuern, <2> ihn mit <food> zum Essen einladen oder <3> ihn fortschicken."
  - outcome: "<1> Der Drache spuckt echte Funken! Erhalte 2 <happiness>."
  - outcome: "<2> Zum Dank schnitzt er eine Marionette. Klebe Sticker <7F> auf."
  - outcome: "<3> Die Kinder schmollen. Verliere 1 <happiness>."
  - rule: "Lege diese Karte ab."
  steps:
  - {do: draw}
  - {do: choose, position: 2, of: 3, words: zum Essen einladen, barred: [1], reveals: [schnitzt, Marionette],
     effects: [[spend, food, 1], [sticker, 7F], [discard]]}
  never: [Drache, Funken, schmollen]
- id: de-10
  layout: bookish
  print:
  - story: "Nach drei Tagen Regen tritt der Fluss über die Ufer."
  - rule: "Wenn eines eurer Häuser direkt am Wasser steht, verliere 2 <wood> und 1 <food>. Lege diese Karte ab."
  facts: [{claim: Eines eurer Häuser steht direkt am Wasser, words: [Häuser, Wasser], answer: true}]
  steps:
  - {do: draw, effects: [[lose, wood, 2], [lose, food, 1], [discard]]}
- id: de-11
  layout: catalogue
  number: 21A
  print:
  - title: "Imkerin Roswitha"
  - story: "Sie kommt mit sieben Körben und sehr vielen summenden Begleiterinnen."
  - rule: "Klebe Sticker <5D> auf. Roswitha zieht ins Dorf."
  - stays: "Die Karte bleibt im Spiel."
  - action: "<action> KLEE SÄEN ... <food>"
  - does: "Klebe 1 <progress> auf diese Karte."
  - year_end: "Erhaltet 2 <gold> für jeden <progress> auf dieser Karte."
  steps:
  - {do: draw, effects: [[sticker, 5D], [villager, Roswitha], [keep]]}
  - {do: action, position: 1, of: 1, words: Klee säen, effects: [[spend, food, 1], [progress, this, 1]]}
  - {do: year_end, effects: [[gain, gold, 2]]}
- id: de-12
  layout: plain
  before: {misfortune: {Knut: 1, Ottokar: 1}}
  print:
  - story: "Der Nebel will sich einfach nicht heben. Wer Kummer hat, spürt ihn heute doppelt."
  - rule: "Verliere 1 <happiness> für jeden unglücklichen Dorfbewohner. Lege diese Karte ab."
  steps:
  - {do: draw, effects: [[lose, happiness, 2], [discard]]}
- id: de-13
  layout: bookish
  print:
  - story: "Walburga hört nachts ein Scharren unter dem Dach."
  - rule: "Willst du <1> eine Falle aufstellen oder <2> selbst hinaufklettern?"
  - outcome: "<1> Der Köder ist am Morgen verschwunden. Verliere 1 <food>. Lege diese Karte ab."
  - outcome: "<2> Ein Siebenschläfer blinzelt dich an. Wenn ihr mindestens 3 <happiness> habt, erhalte Karte 30. Andernfalls erhalte 1 <happiness>. Lege diese Karte ab."
  steps:
  - {do: draw}
  - {do: choose, position: 2, of: 2, words: selbst hinaufklettern, reveals: [Siebenschläfer, blinzelt],
     effects: [[card, "30"], [discard]]}
  never: [Köder, verschwunden]
- id: de-14
  layout: plain
  print:
  - story: "Ottokar räumt seinen Schuppen aus. Du darfst dir etwas aussuchen."
  - rule: "Erhalte 2 Holz oder 1 Erz."
  - rule: "Wenn Karte 8 im Spiel ist, erhalte außerdem 1 <gold>. Lege diese Karte ab."
  steps:
  - {do: draw}
  - {do: choose, position: 2, of: 2, words: Erz, effects: [[gain, ore, 1], [gain, gold, 1], [discard]]}
- id: de-15
  layout: plain
  print:
  - story: "Am Waldrand stehen seit gestern bunte Zelte. Niemand weiß, wem sie gehören."
  - stays: "Die Karte bleibt im Spiel."
  - action: "<action> ZELTE BESUCHEN"
  - does: "Lies <book> 22.5."
  - year_end: "Verliert 1 <food> und legt diese Karte ab."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: action, position: 1, of: 1, words: Zelte besuchen, effects: [[read, "22.5"]]}
  - {do: year_end, effects: [[lose, food, 1], [discard]]}
