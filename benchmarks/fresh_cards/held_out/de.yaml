# Model-labelled. Report from these cards; never tune on them.
village:
  stock: {wood: 4, food: 5, gold: 4, ore: 2}
  happiness: 5
  villagers: [Hedwig, Jorin, Malte, Tilda, Benno]
  trophies: [[Frisch gemahlen, Bronze, Mühle 1]]
  in_play: ["14"]
cards:
- id: de-01
  layout: meadow
  print:
  - story: "Über Nacht sind unter den Buchen so viele Steinpilze gewachsen, dass Tilda ihre Schürze als Korb benutzen muss."
  - rule: "Erhalte 2 <food> und lege diese Karte ab."
  steps:
  - {do: draw, effects: [[gain, food, 2], [discard]]}
- id: de-02
  layout: market
  print:
  - story: "Ein Fuhrwerk steckt bis zur Achse im Schlamm. Der Kutscher rauft sich die Haare."
  - rule: "Willst du <1> 1 Holz ausgeben, um Bretter unter die Räder zu legen, oder <2> kräftig schieben?"
  - outcome: "<1> Mit einem Ruck ist die Ladung gerettet. Erhalte 3 Gold. Lege diese Karte ab."
  - outcome: "<2> Du landest bäuchlings in der Pfütze. Erhalte 1 Gold. Lege diese Karte ab."
  steps:
  - {do: draw}
  - {do: choose, position: 1, of: 2, words: Bretter unter die Räder zu legen, reveals: [Ladung, gerettet],
     effects: [[spend, wood, 1], [gain, gold, 3], [discard]]}
  never: [bäuchlings, Pfütze]
- id: de-03
  layout: meadow
  print:
  - story: "Auf der Wiese hinter eurem Haus wäre noch Platz. Hedwig träumt von Hühnern, Benno von Tauben."
  - stays: "Diese Karte bleibt nun im Spiel."
  - action: "<action> HÜHNERSTALL BAUEN ... 3 <wood>"
  - does: "Klebe Sticker <11A> auf, erhalte 2 <food> und lege diese Karte ab."
  - action: "<action> TAUBENSCHLAG BAUEN ... 2 <wood> 1 <gold>"
  - does: "Klebe Sticker <11B> auf, erhalte Karte 9 und lege diese Karte ab."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: action, position: 2, of: 2, words: Taubenschlag bauen,
     effects: [[spend, wood, 2], [spend, gold, 1], [sticker, 11B], [card, "9"], [discard]]}
- id: de-04
  layout: market
  before: {stock: {food: 2}}
  print:
  - story: "Im Vorratskeller raschelt es verdächtig. Die Mäuse hatten offenbar ein rauschendes Fest."
  - rule: "Verliere 3 <food>. Lege dann diese Karte ab."
  steps:
  - {do: draw, effects: [[lose, food, 3], [discard]]}
- id: de-05
  layout: meadow
  print:
  - story: "Malte ruft zum Tauziehen gegen das Nachbardorf auf. Drüben wird schon seit Wochen geübt."
  - rule: "Habt ihr 5 oder mehr Dorfbewohner, erhalte 1 <happiness> und 2 <gold>. Ansonsten verliere 1 <happiness>."
  - rule: "Lege diese Karte ab."
  steps:
  - {do: draw, effects: [[gain, happiness, 1], [gain, gold, 2], [discard]]}
- id: de-06
  layout: ledger
  number: "6"
  print:
  - title: "Töpferin Almut"
  - story: "„Euer Uferlehm ist der beste weit und breit. Ich bleibe!“"
  - rule: "Almut zieht in euer Dorf. Klebe Sticker <8E> auf."
  - stays: "Lass diese Karte im Spiel."
  - action: "<action> KRÜGE BRENNEN ... 2 <wood>"
  - does: "Erhalte 3 <gold>."
  steps:
  - {do: draw, effects: [[villager, Almut], [sticker, 8E], [keep]]}
  - {do: action, position: 1, of: 1, words: Krüge brennen, effects: [[spend, wood, 2], [gain, gold, 3]]}
- id: de-07
  layout: market
  print:
  - story: "Die Flößer legen an und hätten nichts gegen ein ordentliches Frühstück."
  - rule: "Du darfst 2 Nahrung ausgeben, um 4 Holz zu erhalten."
  - rule: "Lege diese Karte ab."
  steps:
  - {do: draw}
  - {do: accept, effects: [[spend, food, 2], [gain, wood, 4], [discard]]}
- id: de-08
  layout: meadow
  print:
  - story: "Seit Tagen heult nachts etwas im alten Steinbruch. Niemand bekommt mehr ein Auge zu."
  - rule: "Du kannst <1> mit einer Laterne nachsehen oder <2> Watte für die Ohren verteilen."
  - outcome: "<1> Ein struppiger Welpe springt dir in die Arme. Klebe Sticker <13D> auf und erhalte 1 Zufriedenheit."
  - outcome: "<2> Jorin verschläft prompt seinen Geburtstag. Platziere einen Unglück-Sticker neben Jorin."
  - rule: "Lege anschließend diese Karte ab."
  steps:
  - {do: draw}
  - {do: choose, position: 2, of: 2, words: Watte für die Ohren verteilen, reveals: [verschläft, Geburtstag],
     effects: [[misfortune, Jorin, 1], [discard]]}
  never: [struppiger, Welpe]
- id: de-09
  layout: market
  print:
  - story: "Ein Hofbauer bringt elf Säcke Roggen vorbei und sieht sich suchend um."
  - rule: "Wenn ihr die Trophäe „Mühle 1“ habt, erhalte 2 <food> und 1 <gold>. Wenn nicht, erhalte Karte 23. Lege diese Karte ab."
  steps:
  - {do: draw, effects: [[gain, food, 2], [gain, gold, 1], [discard]]}
- id: de-10
  layout: meadow
  print:
  - story: "Heute liegt nichts Besonderes an. Zeit für einen Streifzug durch die Hügel!"
  - rule: "Erhalte entweder 2 Holz oder 1 Erz. Lege diese Karte ab."
  steps:
  - {do: draw}
  - {do: choose, position: 2, of: 2, words: Erz, effects: [[gain, ore, 1], [discard]]}
- id: de-11
  layout: market
  print:
  - story: "Die Wildgänse ziehen früh nach Süden. Hedwig ist sicher: Dieser Winter wird bitterkalt."
  - stays: "Diese Karte bleibt nun im Spiel."
  - year_end: "Verliert 3 <wood>. Legt diese Karte ab und lest <book> 31.4."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: year_end, effects: [[lose, wood, 3], [discard], [read, "31.4"]]}
- id: de-12
  layout: meadow
  before: {stock: {ore: 0}}
  print:
  - story: "Die Dorfglocke hat einen Sprung und klingt wie ein Kochtopf."
  - rule: "Entscheide dich: <1> Gib 2 <ore> aus und gieße eine neue, <2> gib 3 <gold> aus und kaufe eine gebrauchte oder <3> lass alles beim Alten."
  - outcome: "<1> Welch ein Wohlklang! Erhalte die Trophäe *Heller Schlag* (Silber)."
  - outcome: "<2> Sie stammt von einem Piratenschiff. Klebe Sticker <10G> auf und erhalte 1 <happiness>."
  - outcome: "<3> Das Scheppern zerrt an den Nerven. Verliere 1 <happiness>."
  - rule: "Lege danach diese Karte ab."
  steps:
  - {do: draw}
  - {do: choose, position: 2, of: 3, words: kaufe eine gebrauchte, barred: [1], reveals: [Piratenschiff],
     effects: [[spend, gold, 3], [sticker, 10G], [gain, happiness, 1], [discard]]}
  never: [Wohlklang, Scheppern, Nerven]
- id: de-13
  layout: market
  before: {trophies: [[Frisch gemahlen, Bronze, Mühle 1], [Dicker Fang, Silber, Angeln 2], [Grüner Daumen, Bronze, Garten 1]]}
  print:
  - story: "Eine Reiseschriftstellerin möchte wissen, worauf man hier besonders stolz ist."
  - rule: "Erhalte 1 <gold> für jede eurer Trophäen. Lege diese Karte ab."
  steps:
  - {do: draw, effects: [[gain, gold, 3], [discard]]}
- id: de-14
  layout: ledger
  number: 18B
  print:
  - title: "Der verschüttete Stollen"
  - story: "Hinter dem Geröll glitzert etwas."
  - rule: "Klebe Sticker <15C> auf einen Felsen."
  - stays: "Diese Karte bleibt nun im Spiel."
  - action: "<action> GANG ABSTÜTZEN ... <wood><wood>"
  - does: "Erhalte 1 <ore> und platziere 1 <progress> auf dieser Karte. Befinden sich hier nun 3 <progress>, lies <book> 22.6 und lege diese Karte ab."
  steps:
  - {do: draw, effects: [[sticker, 15C], [keep]]}
  - {do: action, position: 1, of: 1, words: Gang abstützen, effects: [[spend, wood, 2], [gain, ore, 1], [progress, this, 1]]}
- id: de-15
  layout: meadow
  print:
  - story: "Ein Hausierer preist ein Wundermittel an. Es hilft angeblich gegen Schnupfen, Schnecken und schlechte Laune."
  - rule: "Du darfst 3 <gold> ausgeben. Wenn du das tust, erhalte Karte 27. Lege diese Karte in jedem Fall ab."
  steps:
  - {do: draw}
  - {do: decline, effects: [[discard]]}
- id: de-16
  layout: market
  print:
  - story: "Auf der anderen Flussseite biegen sich die Pflaumenbäume unter ihrer Last."
  - rule: "Wenn ihr eine Brücke gebaut habt, erhalte 4 <food>. Andernfalls treibt nur Fallobst herüber: Erhalte 1 <food>."
  - rule: "Lege diese Karte ab."
  facts: [{claim: Ihr habt eine Brücke gebaut, words: [Brücke], answer: false}]
  steps:
  - {do: draw, effects: [[gain, food, 1], [discard]]}
- id: de-17
  layout: market
  print:
  - story: "Benno hat einen Brief aus der Hauptstadt bekommen: Das Orchester sucht einen Paukisten."
  - rule: "Du kannst ihm <1> zur Reise raten oder <2> ins Gewissen reden. Lege dann diese Karte ab."
  - outcome: "<1> Er winkt noch lange aus der Postkutsche. Benno verlässt das Dorf. Entferne Sticker <9C> und erhalte Karte 31."
  - outcome: "<2> Seufzend trommelt er fortan auf Gurkenfässern. Platziere 1 <misfortune> neben Benno."
  steps:
  - {do: draw}
  - {do: choose, position: 1, of: 2, words: zur Reise raten, reveals: [winkt, Postkutsche],
     effects: [[villager_leaves, Benno], [remove_sticker, 9C], [card, "31"], [discard]]}
  never: [Seufzend, Gurkenfässern]
- id: de-18
  layout: meadow
  print:
  - story: "Zwischen den Seerosen schaukelt eine Flasche. Darin steckt ein zusammengerollter Zettel."
  - rule: "Lege diese Karte ab und lies <book> 19.3."
  steps:
  - {do: draw, effects: [[discard], [read, "19.3"]]}
- id: de-19
  layout: ledger
  number: "25"
  before: {stock: {ore: 1}}
  print:
  - title: "Wochenmarkt"
  - story: "Samstags wird gefeilscht, bis die Stimme versagt."
  - stays: "Lass diese Karte im Spiel."
  - action: "<action> GEMÜSE VERKAUFEN ... 3 <food>"
  - does: "Erhalte 2 <gold>."
  - action: "<action> NÄGEL ANBIETEN ... 2 <ore>"
  - does: "Erhalte 5 <gold>."
  - year_end: "Wenn ihr mindestens 6 <gold> habt, erhaltet 1 <happiness>."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: action, position: 1, of: 2, words: Gemüse verkaufen, barred: [2], effects: [[spend, food, 3], [gain, gold, 2]]}
  - {do: year_end, effects: [[gain, happiness, 1]]}
- id: de-20
  layout: meadow
  before: {misfortune: {Tilda: 1}}
  print:
  - story: "Die Kinder aus dem Nachbartal ziehen singend mit bunten Lampions von Tür zu Tür."
  - rule: "Falls Tilda unglücklich ist, entferne den <misfortune> neben ihr. Ansonsten erhalte 1 <happiness>. Lege diese Karte ab."
  steps:
  - {do: draw, effects: [[misfortune, Tilda, -1], [discard]]}
- id: de-21
  layout: market
  print:
  - story: "Der Landvogt reitet ein, klappt sein Steuerbuch auf und räuspert sich."
  - rule: "Du musst <1> 2 <gold> ausgeben oder <2> ihm eine rührselige Geschichte auftischen."
  - outcome: "<1> Er stempelt zufrieden eine Quittung. Lege diese Karte ab."
  - outcome: "<2> Er schluchzt gerührt und pfändet trotzdem. Verliere 2 <wood> und 1 <ore>. Lege diese Karte ab."
  steps:
  - {do: draw}
  - {do: choose, position: 2, of: 2, words: eine rührselige Geschichte auftischen, reveals: [schluchzt, pfändet],
     effects: [[lose, wood, 2], [lose, ore, 1], [discard]]}
  never: [stempelt, Quittung]
- id: de-22
  layout: meadow
  before: {stock: {wood: 10}}
  print:
  - story: "Die Biber sind weitergezogen. Ihren Damm haben sie euch freundlicherweise dagelassen."
  - rule: "Erhalte <wood><wood><wood> und klebe Sticker <12F> ins Wasser. Lege diese Karte ab."
  steps:
  - {do: draw, effects: [[gain, wood, 3], [sticker, 12F], [discard]]}
- id: de-23
  layout: market
  print:
  - story: "Ein Gelehrter mit Fernrohr sucht seit Wochen nach einer alten Sternkarte."
  - rule: "Ist Karte 14 im Spiel, lege sie ab und erhalte die Trophäe *Himmelskundig* (Gold). Ansonsten erhalte 1 <gold>."
  - rule: "Lege diese Karte ab."
  steps:
  - {do: draw, effects: [[discard, "14"], [trophy, Himmelskundig (Gold)], [discard]]}
- id: de-24
  layout: ledger
  number: 33A
  print:
  - title: "Nachwuchs!"
  - story: "Mitten in der Nacht kräht es bei Hedwig und Malte, und diesmal ist es nicht der Hahn."
  - rule: "Klebe Sticker <14B> auf. Baby Fiete ist jetzt ein Dorfbewohner. Erhalte 2 <happiness> und lege diese Karte ab."
  steps:
  - {do: draw, effects: [[sticker, 14B], [villager, Fiete], [gain, happiness, 2], [discard]]}
- id: de-25
  layout: meadow
  print:
  - story: "Das Scheunendach tropft an sieben Stellen, und euch gehen die Eimer aus."
  - rule: "Verliere 1 <food>."
  - stays: "Diese Karte bleibt nun im Spiel."
  - action: "<action> DACH FLICKEN ... 4 <wood> 1 <ore>"
  - does: "Erhalte 1 <happiness>. Lege diese Karte ab."
  - year_end: "Verliert 2 <food> und 1 <happiness>. Legt diese Karte ab."
  steps:
  - {do: draw, effects: [[lose, food, 1], [keep]]}
  - {do: year_end, effects: [[lose, food, 2], [lose, happiness, 1], [discard]]}
- id: de-26
  layout: meadow
  before: {happiness: 7}
  print:
  - story: "Eine Malerin stellt am Dorfrand ihre Staffelei auf."
  - rule: "Soll sie <1> die Landschaft oder <2> die Leute malen?"
  - outcome: "<1> Ein Sammler reißt ihr das Gemälde aus den Händen. Erhalte 2 <gold>."
  - outcome: "<2> Sie pinselt jedes Grübchen. Wenn ihr mindestens 6 Zufriedenheit habt, erhalte die Trophäe *Bitte lächeln* (Silber). Ansonsten erhalte 1 <gold>."
  - rule: "Lege dann diese Karte ab."
  steps:
  - {do: draw}
  - {do: choose, position: 2, of: 2, words: die Leute, reveals: [pinselt, Grübchen],
     effects: [[trophy, Bitte lächeln (Silber)], [discard]]}
  never: [Sammler, Gemälde]
- id: de-27
  layout: market
  before: {villagers: [Hedwig, Jorin, Malte, Tilda, Benno, Almut, Fiete]}
  print:
  - story: "Kartoffelferien! Wer laufen kann, gräbt, und wer nicht laufen kann, feuert an."
  - rule: "Erhalte 1 Nahrung für je 2 Dorfbewohner (abgerundet). Lege diese Karte ab."
  steps:
  - {do: draw, effects: [[gain, food, 3], [discard]]}
- id: de-28
  layout: ledger
  number: "42"
  print:
  - title: "Das Badehaus"
  - story: "Heißes Wasser, dicke Handtücher und der neueste Klatsch."
  - rule: "Klebe Sticker <17A> auf und erhalte die Trophäe *Blitzsauber* (Bronze)."
  - stays: "Diese Karte bleibt nun im Spiel."
  - year_end: "Ihr dürft 2 <wood> ausgeben, um 1 <happiness> zu erhalten."
  steps:
  - {do: draw, effects: [[sticker, 17A], [trophy, Blitzsauber (Bronze)], [keep]]}
  - {do: year_end}
  - {do: accept, effects: [[spend, wood, 2], [gain, happiness, 1]]}
- id: de-29
  layout: meadow
  print:
  - story: "Die Zunft schickt eine strenge Prüferin. Sie fährt mit weißen Handschuhen über jedes Regal."
  - rule: "Wenn ihr keine Trophäe mit dem Untertitel „Schmiede 1“ habt, verliere 1 <ore>. Zeigt mindestens eine eurer Trophäen ein <star>, erhalte 2 <gold>. Lege diese Karte ab."
  facts: [{claim: Mindestens eine eurer Trophäen zeigt einen Stern, words: [Trophäen], answer: true}]
  steps:
  - {do: draw, effects: [[lose, ore, 1], [gain, gold, 2], [discard]]}
- id: de-30
  layout: market
  print:
  - story: "Ein Wanderzirkus sucht ein Winterquartier. Das Kamel hat sich bereits häuslich eingerichtet."
  - stays: "Diese Karte bleibt nun im Spiel."
  - action: "<action> ZELT AUFSTELLEN ... 2 <wood> 2 <food>"
  - does: "Lege diese Karte ab und entscheide, wer auftreten soll:"
  - does: "<1> Die Seiltänzerin: Erhalte Karte 47."
  - does: "<2> Der Feuerschlucker: Erhalte Karte 48."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: action, position: 1, of: 1, words: Zelt aufstellen, effects: [[spend, wood, 2], [spend, food, 2], [discard]]}
  - {do: choose, position: 2, of: 2, words: Der Feuerschlucker, effects: [[card, "48"]]}
