village:
  stock: {wood: 4, food: 5, gold: 4, ore: 2}
  happiness: 6
  villagers: [Almut, Jaro, Henrike, Balduin, Liesel, Emil, Svea]
  trophies: [[Meister der Mühle, Silber, Mühle 2], [Guter Fang, Bronze, Fischerei 1], [Offene Tür, Gold, ""]]
  in_play: ["6", "27"]
cards:
- id: de-01
  layout: serif
  print:
  - story: "Unter einer losen Diele im Gasthaus findet Emil den Sparstrumpf eines längst vergessenen Wirts."
  - rule: "Erhalte 2 <gold> und lege diese Karte ab."
  steps:
  - {do: draw, effects: [[gain, gold, 2], [discard]]}
- id: de-02
  layout: split
  print:
  - story: "Ein Biber staut den Mühlbach, und das Rad steht still."
  - rule: "Entscheide, ob du <1> den Damm einreißt oder <2> mit dem Biber Geduld hast."
  - outcome: "<1> Die Äste geben prächtige Zaunpfähle ab. Erhalte 3 <wood>, aber verliere 1 <happiness>."
  - outcome: "<2> Im neuen Weiher wimmelt es bald von Karpfen. Erhalte 2 <food>."
  - rule: "Lege diese Karte anschließend ab."
  steps:
  - {do: draw}
  - {do: choose, position: 1, of: 2, words: den Damm einreißt, reveals: [prächtige, Zaunpfähle],
     effects: [[gain, wood, 3], [lose, happiness, 1], [discard]]}
  never: [Weiher, Karpfen]
- id: de-03
  layout: narrow
  print:
  - story: "Die Kinder lernen das Rechnen noch immer auf Almuts Küchenboden, zwischen Katze und Kartoffeln."
  - stays: "Diese Karte bleibt vorerst im Spiel."
  - action: "<action> SCHULE ERRICHTEN ... <wood><wood><wood><gold>"
  - does: "Lege diese Karte ab. Klebe Sticker <11A> auf und erhalte Karte 14."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: action, position: 1, of: 1, words: Schule errichten,
     effects: [[spend, wood, 3], [spend, gold, 1], [discard], [sticker, 11A], [card, "14"]]}
- id: de-04
  layout: serif
  print:
  - story: "Wildschweine haben über Nacht den Rübenacker umgepflügt. Leider gründlich."
  - rule: "Verliere 2 <food>. Lege dann diese Karte ab."
  steps:
  - {do: draw, effects: [[lose, food, 2], [discard]]}
- id: de-05
  layout: narrow
  print:
  - story: "Henrike ist überzeugt, dass hinter dem Wasserfall eine Höhle liegt."
  - rule: "Du kannst <1> 1 <wood> für Fackeln ausgeben und sie begleiten oder <2> sie allein losziehen lassen."
  - outcome: "<1> Im Feuerschein funkelt eine Kupferader. Erhalte 2 <ore>. Lege diese Karte ab."
  - outcome: "<2> Sie kehrt mit einer Beule zurück. Klebe 1 <misfortune> neben Henrike. Lege diese Karte ab."
  steps:
  - {do: draw}
  - {do: choose, position: 1, of: 2, words: sie begleiten, reveals: [Feuerschein, Kupferader],
     effects: [[spend, wood, 1], [gain, ore, 2], [discard]]}
  never: [Beule]
- id: de-06
  layout: serif
  print:
  - story: "Das Nachbardorf fordert euch zum Tauziehen heraus."
  - rule: "Habt ihr 6 oder mehr Dorfbewohner, erhalte 1 <happiness> und die Trophäe *Starke Arme* (Bronze). Sonst verliere 1 <gold>."
  - rule: "Lege diese Karte ab."
  steps:
  - {do: draw, effects: [[gain, happiness, 1], [trophy, Starke Arme (Bronze)], [discard]]}
- id: de-07
  layout: catalogue
  number: "9"
  print:
  - title: "Der Stollen"
  - story: "Tief im Berg tropft es, und irgendwo klopft jemand zurück."
  - rule: "Klebe Sticker <12C> auf einen Felsen."
  - stays: "Lass diese Karte im Spiel."
  - action: "<action> SCHÜRFEN ... 2 <food>"
  - does: "Erhalte 1 <ore> und 1 <gold>."
  - action: "<action> TIEFER GRABEN ... 5 <wood>"
  - does: "Lies <book> 19.3 und lege diese Karte ab."
  steps:
  - {do: draw, effects: [[sticker, 12C], [keep]]}
  - {do: action, position: 1, of: 2, words: schürfen, barred: [2], effects: [[spend, food, 2], [gain, ore, 1], [gain, gold, 1]]}
- id: de-08
  layout: split
  print:
  - story: "Flößer legen am Ufer an. Sie haben seit Tagen nur Zwieback gegessen."
  - rule: "Du kannst <food><food> ausgeben, um <wood><wood><wood> zu erhalten. Lege danach diese Karte ab."
  steps:
  - {do: draw}
  - {do: accept, effects: [[spend, food, 2], [gain, wood, 3], [discard]]}
- id: de-09
  layout: serif
  print:
  - story: "Balduin hat ein Gedicht verfasst. Es hat vierzig Strophen, und er bittet um deine Meinung."
  - rule: "Sagst du ihm <1> die Wahrheit oder <2> etwas Nettes?"
  - outcome: "<1> Gekränkt verbrennt er sein Werk. Klebe einen Unglück-Sticker neben Balduin und lege diese Karte ab."
  - outcome: "<2> Beflügelt beginnt er einen Roman. Erhalte Karte 36 und lege diese Karte ab."
  steps:
  - {do: draw}
  - {do: choose, position: 1, of: 2, words: die Wahrheit, reveals: [Gekränkt, verbrennt],
     effects: [[misfortune, Balduin, 1], [discard]]}
  never: [Beflügelt, Roman]
- id: de-10
  layout: narrow
  print:
  - story: "Die Lachse ziehen flussaufwärts, so dicht, dass das Wasser brodelt."
  - rule: "Erhalte 1 <food>. Wenn ihr die Trophäe „Fischerei 1“ besitzt, erhalte zusätzlich 2 <food>."
  - rule: "Lege diese Karte ab."
  steps:
  - {do: draw, effects: [[gain, food, 1], [gain, food, 2], [discard]]}
- id: de-11
  layout: split
  before: {stock: {wood: 2}}
  print:
  - story: "Durch das Dach der Scheune kann man inzwischen die Sterne zählen."
  - stays: "Diese Karte bleibt vorerst im Spiel."
  - action: "<action> DACH FLICKEN ... 3 <wood>"
  - does: "Erhalte 1 <happiness> und lege diese Karte ab."
  - year_end: "Das Korn ist feucht geworden. Verliert 3 <food> und legt diese Karte ab."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: year_end, effects: [[lose, food, 3], [discard]]}
- id: de-12
  layout: serif
  print:
  - story: "Ein Herr mit Zylinder preist ein Wundermittel an, das Kürbisse über Nacht wachsen lässt."
  - rule: "Du kannst <1> eine Flasche kaufen (gib 2 <gold> aus) oder <2> dankend ablehnen."
  - outcome: "<1> Es ist bloß Zuckerwasser. Immerhin lachen alle herzlich. Erhalte 1 <happiness>."
  - outcome: "<2> Bei seiner hastigen Abreise verliert er einen Manschettenknopf. Erhalte 1 <gold>."
  - rule: "Lege diese Karte in jedem Fall ab."
  steps:
  - {do: draw}
  - {do: choose, position: 2, of: 2, words: dankend ablehnen, reveals: [Abreise, Manschettenknopf], effects: [[gain, gold, 1], [discard]]}
  never: [Zuckerwasser, herzlich]
- id: de-13
  layout: catalogue
  number: 18A
  print:
  - title: "Schmiedin Gundula"
  - story: "Ihr Händedruck ist im ganzen Tal gefürchtet."
  - rule: "Gundula zieht in euer Dorf. Klebe Sticker <7B> auf."
  - stays: "Lass diese Karte im Spiel."
  - action: "<action> NÄGEL SCHMIEDEN"
  - does: "Gib 1 <ore> und 1 <wood> aus, um 4 <gold> zu erhalten."
  steps:
  - {do: draw, effects: [[villager, Gundula], [sticker, 7B], [keep]]}
  - {do: action, position: 1, of: 1, words: Nägel schmieden, effects: [[spend, ore, 1], [spend, wood, 1], [gain, gold, 4]]}
- id: de-14
  layout: narrow
  print:
  - story: "Ein Storchenpaar kreist über den Dächern und sucht einen Platz zum Nisten."
  - rule: "Wenn ihr bereits eine Brücke gebaut habt, klebe Sticker <13E> auf. Wenn nicht, lies <book> 8.6."
  - rule: "Lege diese Karte ab."
  facts: [{claim: Ihr habt bereits eine Brücke gebaut, words: [Brücke], answer: false}]
  steps:
  - {do: draw, effects: [[read, "8.6"], [discard]]}
- id: de-15
  layout: serif
  print:
  - story: "Der Jahrmarkt in der Kreisstadt lockt mit Musik und gebrannten Mandeln."
  - rule: "Erhalte für jede eurer Trophäen 1 <gold>. Lege dann diese Karte ab."
  steps:
  - {do: draw, effects: [[gain, gold, 3], [discard]]}
- id: de-16
  layout: narrow
  before: {stock: {ore: 0}}
  print:
  - story: "Liesels Ziege steht auf dem Kirchendach. Niemand kann sich erklären, wie sie dorthin gekommen ist."
  - rule: "Du kannst <1> sie mit 1 <food> herunterlocken, <2> für 1 <ore> einen Flaschenzug bauen oder <3> abwarten."
  - outcome: "<1> Sie springt in einen Heuhaufen. Erhalte 1 <happiness>."
  - outcome: "<2> Deine Erfindung macht Schlagzeilen. Erhalte die Trophäe *Kluger Kopf* (Silber)."
  - outcome: "<3> Bis zum Abend zertrampelt sie sämtliche Schindeln. Verliere 2 <wood>."
  - rule: "Lege diese Karte anschließend ab."
  steps:
  - {do: draw}
  - {do: choose, position: 3, of: 3, words: abwarten, barred: [2], reveals: [zertrampelt, Schindeln], effects: [[lose, wood, 2], [discard]]}
  never: [Heuhaufen, Erfindung, Schlagzeilen]
- id: de-17
  layout: split
  print:
  - story: "Heute ist nichts zu tun, die Sonne scheint, und der Wald ruft."
  - rule: "Erhalte entweder 2 <wood> oder 2 <food>. Lege diese Karte ab."
  steps:
  - {do: draw}
  - {do: choose, position: 1, of: 2, words: Holz, effects: [[gain, wood, 2], [discard]]}
- id: de-18
  layout: catalogue
  number: "31"
  print:
  - title: "Streuobstwiese"
  - story: "Wer Bäume pflanzt, braucht Geduld."
  - rule: "Klebe 1 <progress> auf diese Karte."
  - stays: "Lass diese Karte im Spiel."
  - action: "<action> SETZLINGE PFLEGEN ... 1 <gold>"
  - does: "Klebe 1 <progress> auf diese Karte."
  - year_end: "Erhaltet 1 <food> pro <progress> auf dieser Karte."
  steps:
  - {do: draw, effects: [[progress, this, 1], [keep]]}
  - {do: action, position: 1, of: 1, words: Setzlinge pflegen, effects: [[spend, gold, 1], [progress, this, 1]]}
  - {do: year_end, effects: [[gain, food, 2]]}
- id: de-19
  layout: serif
  before: {misfortune: {Jaro: 1}}
  print:
  - story: "Jaro sitzt schon den dritten Abend am Steg und schaut den Schiffen nach."
  - rule: "Falls Jaro unglücklich ist, verlässt Jaro das Dorf: Entferne Sticker <5G>. Andernfalls erhalte 1 <happiness>."
  - rule: "Lege diese Karte ab."
  steps:
  - {do: draw, effects: [[villager_leaves, Jaro], [remove_sticker, 5G], [discard]]}
- id: de-20
  layout: split
  print:
  - story: "Svea hat am Waldrand ein Fuchsjunges gefunden."
  - rule: "Du kannst <1> es im Dorf aufziehen oder <2> seinen Bau suchen."
  - outcome: "<1> Es stibitzt jedes Ei. Verliere <food> und klebe Sticker <14D> auf. Lege diese Karte ab."
  - outcome: "<2> Die Fähe wartet schon im Farn. Erhalte <happiness><happiness>. Lege diese Karte ab."
  steps:
  - {do: draw}
  - {do: choose, position: 2, of: 2, words: seinen Bau suchen, reveals: [Fähe, Farn], effects: [[gain, happiness, 2], [discard]]}
  never: [stibitzt]
- id: de-21
  layout: narrow
  print:
  - story: "Am Dorfrand ist noch ein sonniges Fleckchen frei, und gleich zwei Leute haben Pläne dafür."
  - stays: "Diese Karte bleibt vorerst im Spiel."
  - action: "<action> WERKSTATT EINRICHTEN ... 2 <wood> 2 <gold>"
  - does: "Lege diese Karte ab. Wähle dann, wer die Werkstatt führt:"
  - does: "<1> Uhrmacher Severin: Erhalte Karte 41."
  - does: "<2> Glasbläserin Ruth: Erhalte Karte 42."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: action, position: 1, of: 1, words: Werkstatt einrichten, effects: [[spend, wood, 2], [spend, gold, 2], [discard]]}
  - {do: choose, position: 1, of: 2, words: Uhrmacher Severin, effects: [[card, "41"]]}
- id: de-22
  layout: serif
  before: {stock: {food: 2}}
  print:
  - story: "Der Schnee liegt bis zu den Fensterbänken, und die Straße ist seit einer Woche gesperrt."
  - rule: "Wenn ihr weniger als 4 <food> habt, verliere 2 <happiness>. Ansonsten passiert nichts."
  - rule: "Lege diese Karte ab."
  steps:
  - {do: draw, effects: [[lose, happiness, 2], [discard]]}
- id: de-23
  layout: catalogue
  number: "44"
  print:
  - title: "Post aus Übersee"
  - story: "Das Paket riecht nach Zimt und hat elf Stempel. Almuts Bruder hat euch also nicht vergessen."
  - rule: "Erhalte 3 Gold und 1 Nahrung. Wenn Karte 27 im Spiel ist, lege Karte 27 ab."
  - rule: "Lege dann diese Karte ab."
  steps:
  - {do: draw, effects: [[gain, gold, 3], [gain, food, 1], [discard, "27"], [discard]]}
- id: de-24
  layout: narrow
  print:
  - story: "Die Landvögtin kündigt ihren Besuch an. Sie gilt als schwer zu beeindrucken."
  - rule: "Du kannst <1> 3 <food> ausgeben, um ein Festmahl auszurichten, oder <2> ihr das Dorf zeigen, wie es ist."
  - outcome: "<1> Nach dem dritten Knödel wird sie großzügig. Erhalte 4 <gold>. Lege diese Karte ab."
  - outcome: "<2> Sie plaudert mit jedem am Gartenzaun. Wenn ihr mindestens 8 Zufriedenheit habt, erhalte 3 <gold>. Andernfalls erhalte 1 <gold>. Lege diese Karte ab."
  steps:
  - {do: draw}
  - {do: choose, position: 2, of: 2, words: das Dorf zeigen, reveals: [plaudert, Gartenzaun], effects: [[gain, gold, 1], [discard]]}
  never: [Knödel, großzügig]
- id: de-25
  layout: split
  print:
  - story: "Eine Malerin bietet an, euren Dorfplatz in Öl zu verewigen."
  - rule: "Du darfst 3 <gold> ausgeben. Wenn du das tust, erhalte 2 <happiness>."
  - rule: "Lege diese Karte ab."
  steps:
  - {do: draw}
  - {do: decline, effects: [[discard]]}
- id: de-26
  layout: catalogue
  number: 52B
  print:
  - title: "Das Laternenfest"
  - story: "Einmal im Jahr leuchtet der ganze Fluss."
  - rule: "Erhalte die Trophäe *Tausend Lichter* (Gold)."
  - stays: "Lass diese Karte im Spiel."
  - year_end: "Ihr dürft 2 <wood> und 1 <food> ausgeben, um 2 <happiness> zu erhalten."
  steps:
  - {do: draw, effects: [[trophy, Tausend Lichter (Gold)], [keep]]}
  - {do: year_end}
  - {do: accept, effects: [[spend, wood, 2], [spend, food, 1], [gain, happiness, 2]]}
- id: de-27
  layout: serif
  print:
  - story: "Um Mitternacht läutet die Glocke, obwohl niemand am Seil zieht."
  - rule: "Du kannst <1> im Turm nachsehen oder <2> dir die Decke über den Kopf ziehen."
  - outcome: "<1> Winzige Fußspuren führen zu einer Luke. Lies <book> 25.11. Lege diese Karte ab."
  - outcome: "<2> Beim Frühstück gähnen alle um die Wette. Verliere 1 <happiness>. Lege diese Karte ab."
  steps:
  - {do: draw}
  - {do: choose, position: 1, of: 2, words: im Turm nachsehen, reveals: [Fußspuren, Luke], effects: [[read, "25.11"], [discard]]}
  never: [Frühstück, gähnen]
- id: de-28
  layout: narrow
  print:
  - story: "Ein Gewitter zieht über das Tal, und der Blitz sucht sich den höchsten Punkt."
  - rule: "Wenn auf eurem Spielplan ein Turm klebt, verliere 1 <ore> und klebe 1 <misfortune> auf Karte 6. Lege diese Karte ab."
  facts: [{claim: Auf eurem Spielplan klebt ein Turm, words: [Turm], answer: true}]
  steps:
  - {do: draw, effects: [[lose, ore, 1], [misfortune, "6", 1], [discard]]}
- id: de-29
  layout: split
  print:
  - story: "Der Pfad zur Quelle ist nach jedem Regen ein einziger Morast."
  - stays: "Diese Karte bleibt vorerst im Spiel."
  - action: "<action> BOHLEN LEGEN ... 2 <wood>"
  - does: "Klebe Sticker <15A> auf. Lege diese Karte ab."
  - action: "<action> PFLASTERN ... 2 <ore> 1 <gold>"
  - does: "Klebe die Sticker <15B> und <15C> auf. Erhalte 1 <happiness>. Lege diese Karte ab."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: action, position: 2, of: 2, words: pflastern,
     effects: [[spend, ore, 2], [spend, gold, 1], [sticker, 15B], [sticker, 15C], [gain, happiness, 1], [discard]]}
- id: de-30
  layout: catalogue
  number: "56"
  print:
  - title: "Die Sparkasse"
  - story: "Der Tresor war früher ein Backofen."
  - stays: "Lass diese Karte im Spiel."
  - action: "<action> IM ARCHIV STÖBERN"
  - does: "Lies <book> 30.7."
  - year_end: "Erhaltet 1 <gold> für je 3 Dorfbewohner."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: year_end, effects: [[gain, gold, 2]]}
