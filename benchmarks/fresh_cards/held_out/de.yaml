village:
  stock: {wood: 6, food: 5, gold: 4, ore: 2}
  happiness: 6
  villagers: [Roswitha, Anselm, Liesel, Gundolf, Merle]
  trophies: [[Emsige Bienen, Silber, Imkerei 1], [Trockene Füße, Bronze, Deichbau]]
  in_play: ["6", "23"]
cards:
- id: de-01
  layout: orchard
  print:
  - story: "Die Biber sind flussaufwärts gezogen. Ihren Damm haben sie dagelassen, und was in seinem Becken schwimmt, auch."
  - rule: "Erhalte 2 <wood> und 1 <food>. Lege diese Karte dann ab."
  steps:
  - {do: draw, effects: [[gain, wood, 2], [gain, food, 1], [discard]]}
- id: de-02
  layout: orchard
  print:
  - story: "Ein Scherenschleifer hat sich mit seinem Karren im Schlamm festgefahren und flucht in drei Sprachen."
  - rule: "Du kannst <1> 1 <wood> ausgeben, um Bohlen unter die Räder zu legen, oder <2> kräftig anschieben."
  - outcome: "<1> Zum Dank öffnet er seinen Sparstrumpf. Erhalte 2 <gold>. Lege diese Karte ab."
  - outcome: "<2> Du landest bäuchlings in der Pfütze, und alle lachen. Erhalte 1 <happiness>. Lege diese Karte ab."
  steps:
  - {do: draw}
  - {do: choose, position: 1, of: 2, words: Bohlen unter die Räder, reveals: [Sparstrumpf],
     effects: [[spend, wood, 1], [gain, gold, 2], [discard]]}
  never: [bäuchlings, Pfütze]
- id: de-03
  layout: harbour
  print:
  - story: "Roswitha hat mehr Zwetschgen, als sie essen kann. Irgendwo muss das Obst über den Winter bleiben."
  - stays: "Behalte die Karte im Spiel."
  - action: "<action> DÖRRHAUS BAUEN ... 4 <wood> 1 <ore>"
  - does: "Klebe Sticker <5D> auf und lege diese Karte ab."
  - action: "<action> KELLER AUSHEBEN ... 2 <wood> 2 <gold>"
  - does: "Klebe Sticker <5E> auf, erhalte 2 <food> und lege diese Karte ab."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: action, position: 2, of: 2, words: Keller ausheben,
     effects: [[spend, wood, 2], [spend, gold, 2], [sticker, 5E], [gain, food, 2], [discard]]}
- id: de-04
  layout: harbour
  print:
  - story: "Es regnet seit neun Tagen. Das Mehl klumpt, und die Laune ist auch nicht mehr die beste."
  - rule: "Ihr verliert <food><food> und 1 <happiness>."
  - rule: "Lege diese Karte ab."
  steps:
  - {do: draw, effects: [[lose, food, 2], [lose, happiness, 1], [discard]]}
- id: de-05
  layout: orchard
  print:
  - story: "Das Nachbardorf fordert euch zum Tauziehen heraus. Der Einsatz liegt schon auf dem Tisch."
  - rule: "Habt ihr 5 oder mehr Dorfbewohner, erhalte 3 <gold>. Ansonsten verliere 1 <gold>. Lege diese Karte ab."
  steps:
  - {do: draw, effects: [[gain, gold, 3], [discard]]}
- id: de-06
  layout: harbour
  print:
  - story: "Am Waldrand steht ein leeres Häuschen. Gleich zwei Briefe fragen danach."
  - rule: "Lege diese Karte ab. Wähle dann, wer den Schlüssel bekommt:"
  - rule: "<1> *Korbflechterin Adelheid:* Erhalte Karte 14."
  - rule: "<2> *Die Brüder Quendel:* Erhalte Karte 15."
  steps:
  - {do: draw, effects: [[discard]]}
  - {do: choose, position: 2, of: 2, words: Die Brüder Quendel, effects: [[card, "15"]]}
- id: de-07
  layout: almanac
  number: "14"
  print:
  - title: "Die Korbflechterin"
  - story: "Sie bringt nichts mit als ein Messer und ein Bündel Weidenruten."
  - rule: "Adelheid zieht ins Dorf. Klebe Sticker <11B> auf."
  - stays: "Die Karte bleibt im Spiel."
  - action: "<action> KÖRBE FLECHTEN ... <wood><wood>"
  - does: "Erhalte 3 <gold>."
  steps:
  - {do: draw, effects: [[villager, Adelheid], [sticker, 11B], [keep]]}
  - {do: action, position: 1, of: 1, words: Körbe flechten, effects: [[spend, wood, 2], [gain, gold, 3]]}
- id: de-08
  layout: orchard
  print:
  - story: "Ein Flößer macht am Ufer fest. Er hat Stämme im Überfluss, aber seit gestern nichts gegessen."
  - rule: "Du darfst 2 <food> ausgeben, um 4 <wood> zu erhalten. Lege diese Karte anschließend ab."
  steps:
  - {do: draw}
  - {do: accept, effects: [[spend, food, 2], [gain, wood, 4], [discard]]}
- id: de-09
  layout: harbour
  print:
  - story: "Nachts poltert es auf Anselms Dachboden. Er traut sich nicht mehr ins Bett."
  - rule: "Du kannst <1> mit der Laterne nachsehen oder <2> die Luke einfach vernageln."
  - outcome: "<1> Ein Siebenschläfer blinzelt dich an. Klebe Sticker <13F> auf und erhalte 1 <happiness>."
  - outcome: "<2> Der Krach wird nur schlimmer. Klebe einen Unglück-Sticker neben Anselm."
  - rule: "Lege diese Karte danach ab."
  steps:
  - {do: draw}
  - {do: choose, position: 2, of: 2, words: die Luke einfach vernageln, reveals: [Krach, schlimmer],
     effects: [[misfortune, Anselm, 1], [discard]]}
  never: [Siebenschläfer, blinzelt]
- id: de-10
  layout: orchard
  print:
  - story: "Eine Zeichnerin reist durchs Land und sammelt Dörfer, auf die man stolz sein kann."
  - rule: "Erhalte 2 <gold> für jede Trophäe, die ihr besitzt. Lege diese Karte ab."
  steps:
  - {do: draw, effects: [[gain, gold, 4], [discard]]}
- id: de-11
  layout: harbour
  print:
  - story: "Die Gänse ziehen früh in diesem Herbst. Gundolf spürt es im Knie: Das wird ein harter Winter."
  - stays: "Diese Karte verbleibt im Spiel."
  - year_end: "Verliert 3 <wood>. Lest dann <book> 31.4 und legt diese Karte ab."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: year_end, effects: [[lose, wood, 3], [read, "31.4"], [discard]]}
- id: de-12
  layout: orchard
  before: {stock: {gold: 2}}
  print:
  - story: "Liesel wird sieben und wünscht sich nichts sehnlicher als ein Pony."
  - rule: "Du kannst <1> für 4 <gold> eines kaufen, <2> für 2 <wood> ein Steckenpferd bauen oder <3> sie auf später vertrösten. Lege die Karte dann ab."
  - outcome: "<1> Es frisst sofort die Tulpen. Klebe Sticker <12A> auf."
  - outcome: "<2> Sie galoppiert bis zur Dämmerung. Erhalte 2 <happiness>."
  - outcome: "<3> Ihre Unterlippe zittert. Verliere 1 <happiness>."
  steps:
  - {do: draw}
  - {do: choose, position: 2, of: 3, words: ein Steckenpferd bauen, barred: [1], reveals: [galoppiert, Dämmerung],
     effects: [[spend, wood, 2], [gain, happiness, 2], [discard]]}
  never: [Tulpen, Unterlippe]
- id: de-13
  layout: orchard
  print:
  - story: "Die Linden blühen, und das ganze Tal summt."
  - rule: "Falls ihr die Trophäe „Imkerei 1“ habt, erhalte 4 <food>. Falls nicht, erhalte 1 <food>."
  - rule: "Lege diese Karte ab."
  steps:
  - {do: draw, effects: [[gain, food, 4], [discard]]}
- id: de-14
  layout: almanac
  number: 27A
  print:
  - title: "Der alte Stollen"
  - story: "Hinter dem Efeu zieht es kühl aus dem Berg."
  - stays: "Behalte die Karte im Spiel."
  - action: "<action> SCHÜRFEN ... 1 <food>"
  - does: "Erhalte 1 <ore> und klebe 1 <progress> auf diese Karte."
  - action: "<action> GANG ABSTÜTZEN ... 8 <wood>"
  - does: "Lies <book> 22.6 und lege diese Karte ab."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: action, position: 1, of: 2, words: schürfen, barred: [2],
     effects: [[spend, food, 1], [gain, ore, 1], [progress, this, 1]]}
- id: de-15
  layout: harbour
  print:
  - story: "Merle hat den Schuppen aufgeräumt und dabei allerhand wiedergefunden. Tragen kannst du nur eine Kiste."
  - rule: "Erhalte entweder 3 <wood> oder 1 <ore>. Lege diese Karte ab."
  steps:
  - {do: draw}
  - {do: choose, position: 2, of: 2, words: Erz, effects: [[gain, ore, 1], [discard]]}
- id: de-16
  layout: orchard
  print:
  - story: "Am anderen Ufer winkt die Postbotin mit einem dicken Paket."
  - rule: "Wenn ihr bereits eine Brücke gebaut habt, erhalte Karte 31. Andernfalls geht sie wieder, und ihr verliert 1 <happiness>. Lege diese Karte ab."
  facts: [{claim: Ihr habt bereits eine Brücke gebaut, words: [Brücke], answer: false}]
  steps:
  - {do: draw, effects: [[lose, happiness, 1], [discard]]}
- id: de-17
  layout: harbour
  before: {misfortune: {Gundolf: 1}}
  print:
  - story: "Gundolf sitzt allein auf seiner Bank und rührt die Pfeife nicht an."
  - rule: "Du kannst <1> ihm einen Kuchen backen (gib 2 <food> aus) oder <2> ihn in Ruhe lassen."
  - outcome: "<1> Beim dritten Stück schmunzelt er. Entferne den Unglück-Sticker neben Gundolf. Lege diese Karte ab."
  - outcome: "<2> Er hackt den ganzen Abend Scheite. Erhalte 2 <wood>. Lege diese Karte ab."
  steps:
  - {do: draw}
  - {do: choose, position: 1, of: 2, words: einen Kuchen backen, reveals: [schmunzelt],
     effects: [[spend, food, 2], [misfortune, Gundolf, -1], [discard]]}
  never: [hackt, Scheite]
- id: de-18
  layout: almanac
  number: "36"
  print:
  - title: "Der Riesenkürbis"
  - story: "Vier Leute mussten ihn auf die Waage rollen. Die Jury ist sprachlos."
  - rule: "Erhalte die Trophäe *Dickster Kürbis (Gold)* sowie 2 <happiness>. Lege Karte 23 und diese Karte ab."
  steps:
  - {do: draw, effects: [[trophy, Dickster Kürbis (Gold)], [gain, happiness, 2], [discard, "23"], [discard]]}
- id: de-19
  layout: orchard
  before: {misfortune: {Roswitha: 1, Merle: 1}}
  print:
  - story: "Beim Erntedank bleiben einige Plätze leer. Wem nicht nach Feiern ist, der fehlt allen."
  - rule: "Erhalte 3 <food>. Verliere dann 1 <happiness> pro unglücklichem Dorfbewohner. Lege diese Karte ab."
  steps:
  - {do: draw, effects: [[gain, food, 3], [lose, happiness, 2], [discard]]}
- id: de-20
  layout: harbour
  print:
  - story: "Ein Herr mit Zylinder preist ein Wässerchen an, das angeblich sogar Zaunpfähle blühen lässt."
  - rule: "Du kannst 3 <gold> ausgeben. Wenn du das tust, lies <book> 18.2."
  - rule: "Lege diese Karte in jedem Fall ab."
  steps:
  - {do: draw}
  - {do: decline, effects: [[discard]]}
- id: de-21
  layout: orchard
  print:
  - story: "Auf der Weide steht ein fremdes Schaf und tut, als wäre es schon immer da gewesen."
  - rule: "Willst du <1> es behalten oder <2> seiner Spur zurück in die Hügel folgen?"
  - outcome: "<1> Ihr tauft es Wölkchen. Klebe Sticker <14C> auf. Lege diese Karte ab."
  - outcome: "<2> Die Hirtin lädt dich in ihre Hütte ein. Erhalte 1 <food>. Wenn ihr mindestens 5 <happiness> habt, erhalte außerdem Karte 42. Lege diese Karte ab."
  steps:
  - {do: draw}
  - {do: choose, position: 2, of: 2, words: seiner Spur zurück, reveals: [Hirtin, Hütte],
     effects: [[gain, food, 1], [card, "42"], [discard]]}
  never: [tauft, Wölkchen]
- id: de-22
  layout: almanac
  number: "19"
  print:
  - title: "Die Badestube"
  - story: "Samstags dampft es aus allen Ritzen."
  - rule: "Klebe Sticker <7A> auf."
  - stays: "Die Karte bleibt im Spiel."
  - year_end: "Ihr dürft 2 <wood> ausgeben, um 1 <happiness> zu erhalten."
  steps:
  - {do: draw, effects: [[sticker, 7A], [keep]]}
  - {do: year_end}
  - {do: accept, effects: [[spend, wood, 2], [gain, happiness, 1]]}
- id: de-23
  layout: harbour
  before: {stock: {food: 2}}
  print:
  - story: "Die Gräfin lässt nachzählen, wie es um die Speisekammern ihrer Dörfer steht."
  - rule: "Wenn ihr weniger als 3 <food> habt, schickt sie einen Wagen: Erhalte 4 <food>. Sonst erhalte 1 <happiness>."
  - rule: "Lege diese Karte ab."
  steps:
  - {do: draw, effects: [[gain, food, 4], [discard]]}
- id: de-24
  layout: orchard
  print:
  - story: "Merle hat einen Platz an der Seefahrtsschule bekommen. Sie fragt dich, was sie tun soll."
  - rule: "Du kannst <1> ihr zur Reise raten oder <2> sie bitten zu bleiben. Lege diese Karte danach ab."
  - outcome: "<1> Alle winken mit Taschentüchern. Merle verlässt das Dorf. Entferne Sticker <9D> und erhalte Karte 48."
  - outcome: "<2> Seufzend packt sie den Koffer wieder aus. Klebe 1 <misfortune> neben Merle."
  steps:
  - {do: draw}
  - {do: choose, position: 1, of: 2, words: zur Reise raten, reveals: [winken, Taschentüchern],
     effects: [[villager_leaves, Merle], [remove_sticker, 9D], [card, "48"], [discard]]}
  never: [Seufzend, Koffer]
- id: de-25
  layout: harbour
  print:
  - story: "Ohne Glocke kommt hier jeder zu spät, sogar zum Essen."
  - stays: "Die Karte bleibt im Spiel."
  - action: "<action> GLOCKE GIESSEN ... <ore><ore> <gold>"
  - does: "Klebe Sticker <6G> auf. Erhalte die Trophäe *Heller Klang (Silber)* und lege diese Karte ab."
  - year_end: "Verliert 1 <happiness> und legt diese Karte ab."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: action, position: 1, of: 1, words: Glocke giessen,
     effects: [[spend, ore, 2], [spend, gold, 1], [sticker, 6G], [trophy, Heller Klang (Silber)], [discard]]}
- id: de-26
  layout: orchard
  print:
  - story: "Endlich frischt der Wind auf. Anselm rennt im Nachthemd hinaus, um die Flügel loszubinden."
  - rule: "Ist Karte 6 im Spiel, erhalte 2 <food> und klebe einen Fortschritt-Sticker auf Karte 6. Lege diese Karte ab."
  steps:
  - {do: draw, effects: [[gain, food, 2], [progress, "6", 1], [discard]]}
- id: de-27
  layout: almanac
  number: 52B
  print:
  - title: "Der Wochenmarkt"
  - story: "Wer früh kommt, hat die Wahl. Wer spät kommt, hört den Tratsch."
  - stays: "Diese Karte verbleibt im Spiel."
  - action: "<action> EINKAUFEN ... 2 <gold>"
  - does: "Erhalte 3 <food> oder 3 <wood>."
  - action: "<action> UMHÖREN"
  - does: "Lies <book> 40.7."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: action, position: 1, of: 2, words: einkaufen, effects: [[spend, gold, 2]]}
  - {do: choose, position: 1, of: 2, words: Nahrung, effects: [[gain, food, 3]]}
- id: de-28
  layout: harbour
  before: {stock: {ore: 1}}
  print:
  - story: "Eine Elster hat es auf alles abgesehen, was glänzt. Ihr Nest thront hoch in der Esche."
  - rule: "Verliere 2 <ore>. Dann kannst du <1> hinaufklettern oder <2> sie mit 1 <food> herunterlocken."
  - outcome: "<1> Zwischen den Federn liegt ein Siegelring. Erhalte <gold><gold><gold>. Lege diese Karte ab."
  - outcome: "<2> Sie wird handzahm. Klebe Sticker <13B> auf. Lege diese Karte ab."
  steps:
  - {do: draw, effects: [[lose, ore, 2]]}
  - {do: choose, position: 1, of: 2, words: hinaufklettern, reveals: [Federn, Siegelring],
     effects: [[gain, gold, 3], [discard]]}
  never: [handzahm]
- id: de-29
  layout: orchard
  print:
  - story: "Eine Sterndeuterin möchte eine Nacht lang von eurem Hügel aus den Kometen beobachten."
  - rule: "Erhalte 1 <gold>. Wenn mindestens eine eurer Trophäen das Symbol <star> zeigt, lies zusätzlich <book> 29.3. Lege diese Karte ab."
  facts: [{claim: Mindestens eine eurer Trophäen zeigt einen Stern, words: [Trophäen], answer: true}]
  steps:
  - {do: draw, effects: [[gain, gold, 1], [read, "29.3"], [discard]]}
- id: de-30
  layout: almanac
  number: "44"
  before: {villagers: [Roswitha, Anselm, Liesel, Gundolf, Merle, Adelheid]}
  print:
  - title: "Die Dorfkasse"
  - story: "Roswitha führt Buch, und ihr entgeht kein Heller."
  - stays: "Behalte die Karte im Spiel."
  - year_end: "Erhaltet 1 <gold> für je 2 Dorfbewohner. Habt ihr danach mindestens 10 <gold>, lest <book> 35.5."
  steps:
  - {do: draw, effects: [[keep]]}
  - {do: year_end, effects: [[gain, gold, 3]]}
