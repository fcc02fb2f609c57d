# Buchführung mit der eigenen Schachtel. Aufbau und Vorlagen: siehe ../en/bookkeeping.yaml.
orders:
  gain:
    - (erhalte|erhaltet|erhalt|bekomme|bekommt|gewinne|nimm|nehmt|plus|addiere|sammle|gib uns|gib mir) {x} [dazu|hinzu]
    - "[wir|ihr] (erhalten|bekommen|kriegen|gewinnen|nehmen|nehmen uns|sammeln|finden|erhaltet|bekommt) {x} [dazu]"
    - ich (erhalte|bekomme|kriege|krieg|gewinne|nehme|nehme mir|sammle|finde) {x} [dazu]
    - (du erhältst|du bekommst|das Dorf erhält|das Dorf bekommt|es gibt|nimm dir|nehmt euch) {x}
    - (wir haben|ich habe|ich hab) {x} (erhalten|bekommen|gekriegt|gewonnen|gesammelt|gefunden|dazu|dazubekommen|mehr)
    - (erhalten wir|bekommen wir) {x}
    - dass (wir|ich) {x} (bekommen|bekomme|erhalten|erhalte|kriegen|kriege)
    - "{x} (dazu|hinzu|mehr|erhalten|bekommen|nehmen|hinzufügen|für uns|zieht ein|ziehen ein|kommt dazu|kommen dazu)"
    - (füge|füg) {x} hinzu
    - "{x} (ist|sind) (eingezogen|dazugekommen)"
  lose:
    - (verliere|verlier|verliert|verlieren|minus|entferne|streiche) {x}
    - (wir verlieren|ich verliere|ihr verliert|du verlierst|das Dorf verliert|verlieren wir) {x}
    - (wir haben|ich habe|ich hab) {x} (verloren|weniger)
    - "{x} (weniger|weg|verlieren|verloren|abziehen|zieht aus|ziehen aus|zieht weg|ziehen weg)"
    - (zieh|ziehe) {x} ab
    - dass (wir|ich) {x} (verlieren|verliere)
    - nimm {x} weg
  spend:
    - (gib|gebt|gebe|geben|wir geben|ich gebe|ihr gebt|du gibst|geben wir) {x} (aus|ab)
    - (zahle|zahl|zahlt|bezahle|bezahl|bezahlt|zahlen|bezahlen|wir zahlen|wir bezahlen|ich zahle|ich bezahle|das kostet|kostet) {x}
    - (wir haben|ich habe|ich hab) {x} (ausgegeben|bezahlt|gezahlt|abgegeben)
    - "{x} (ausgeben|bezahlen|zahlen|abgeben|ausgegeben)"
  set:
    - "[Korrektur|nein] (wir haben|ich habe) [aber|insgesamt] {x}"
    - wir haben {x} (mehr|übrig|insgesamt|im Vorrat)
    - (wir beginnen|wir starten|wir fangen an) mit {x}
    - (es sind|das Dorf hat|unser Dorf hat|im Dorf wohnen|im Dorf leben|bei uns wohnen|bei uns leben|unser Vorrat ist|Korrektur) {x}
    - wir fangen mit {x} an
    - jetzt haben wir {x}
  level: ["[setze|setz|stell|stelle|korrigiere] [die|das|unser|unsere] {x}"]
  lose-all: ["(verliere|verliert|wir verlieren) (alles|alle|unser ganzes|das ganze|die ganze) {x}"]
  year_over: ["das Jahr ist (zu Ende|vorbei|um)", "der (Ereignisstapel|Stapel) ist leer", Jahr beenden]
  year:
    - (wir sind|wir spielen|wir beginnen|wir starten|beginne|starte) (im|in|mit|bei) Jahr {x}
    - (wir sind|wir spielen|wir beginnen|wir starten|beginne|starte) (im|mit dem|das) {x} Jahr
    - "[es ist|wir haben|wir spielen|beginne|starte|springe zu|weiter mit] Jahr {x}"
    - es ist das {x} Jahr
    - wir fangen (im|in|mit|bei) Jahr {x} an
  events_left:
    - "[es sind|es gibt|wir haben|es bleiben] noch {x} (Ereigniskarten|Ereigniskarte|Ereignisse|Ereignis|Züge|Zug) [übrig]"
  turn: ["{x} ist (dran|an der Reihe|am Zug)", "{x} (fängt an|beginnt)"]
  take_card:
    - (nimm|nehmt|ziehe|zieh|zieht|erhalte|erhaltet|wir nehmen|wir ziehen|wir erhalten|wir bekommen|ich nehme|ich ziehe) {x}
    - (lies|lest) {x} [vor]
    - "{x} (ziehen|nehmen|vorlesen)"
    - (Ereignis|das Ereignis heißt|die Karte heißt) {x}
  read:
    - (lies|ließ|lest|lese|wir lesen|ich lese) [bitte|mal|im Storyheft|weiter bei] [den] [Abschnitt|Seite] {x} [vor]
    - "[Abschnitt|Seite] {x} (lesen|vorlesen)"
    - (Abschnitt|Seite|Storyheft) {x}
  keep:
    - (behalte|behaltet|wir behalten|ich behalte) {x} [im Spiel]
    - "{x} (bleibt|bleibt im Spiel|ist im Spiel|kommt ins Spiel|behalten|haben wir im Spiel)"
    - wir haben {x} [im Spiel]
    - (die|sie) bleibt im Spiel
  discard:
    - (lege|leg|legt|wirf|werft|wir legen|ich lege|wir werfen) {x} (ab|weg)
    - "{x} (ablegen|abwerfen|abgelegt|wird abgelegt|ist abgelegt|kommt weg|kann weg)"
    - entferne {x}
  sticker:
    - (klebe|kleb|klebt|wir kleben|ich klebe) [den] Sticker {x} [auf|ein]
    - (klebe|kleb|klebt|wir kleben) {x} auf
    - "[wir haben] Sticker {x} [klebt|aufkleben|aufgeklebt|geklebt|ist aufgeklebt|kommt dazu]"
  remove_sticker:
    - (entferne|entfernt|wir entfernen) [den] Sticker {x}
    - Sticker {x} (entfernen|entfernt|kommt weg|ist weg|ist überklebt|ist entfernt)
    - wir haben Sticker {x} (entfernt|abgezogen|überklebt)
  trophy:
    - (erhalte|erhaltet|bekomme|nimm|wir erhalten|wir bekommen|wir kriegen|wir gewinnen|ich bekomme) (die|eine) {x}
    - wir haben (die|eine) {x} (bekommen|erhalten|gewonnen)
    - wir haben (die|eine) {x}
    - (erhalte|wir erhalten|wir bekommen|neue) {x}
  lose_trophy:
    - (verliere|entferne|streiche|wir verlieren) (die|eine) {x}
    - (verliere|entferne) {x}
  subtitle: ["{x}"]
  move_in: ["{x} (zieht|ziehen) (ein|ins Dorf)", "{x} (ist|sind) eingezogen"]
  move_out: ["{x} (zieht|ziehen) (aus|weg)", "{x} (ist|sind) (ausgezogen|weggezogen)"]
  resident: ["{x} (wohnt|lebt|wohnen|leben) (im Dorf|bei uns|hier)"]
  unhappy: ["{x} (ist|sind) unglücklich"]
  happy: ["{x} (ist|sind) (wieder glücklich|nicht mehr unglücklich)"]

tables:
  goods:
    wood: [Holz, Hölzer]
    food: [Nahrung, Nahrungen, Essen]
    gold: [Gold, Goldstück, Goldstücke, Münze, Münzen]
    ore: [Erz, Erze]
    happiness: [Zufriedenheit, Zufriedenheiten, Herz, Herzen]
    villagers: [Dorfbewohner, Dorfbewohnern, Dorfbewohnerin, Dorfbewohnerinnen, Bewohner, Einwohner, Leute]
    stickers: [Sticker, Stickern]
  numbers: {"0": [kein, keine, keinen], "1": [ein, eine, einen, einem, einer, einmal], "2": [zwo, zweimal], "3": [dreimal]}
  links:
    set: [auf, ist, sind, ist jetzt, steht auf, steht bei, ist bei]
    gain: [plus, steigt um]
    lose: [minus, sinkt um]
  ordinals:
    "1": [erste, ersten]
    "2": [zweite, zweiten]
    "3": [dritte, dritten]
    "4": [vierte, vierten]
    "5": [fünfte, fünften]
    "6": [sechste, sechsten]
    "7": [siebte, siebten]
    "8": [achte, achten]
    "9": [neunte, neunten]
    "10": [zehnte, zehnten]
  colours:
    bronze: ["[in] Bronze", bronzene]
    silver: ["[in] Silber", silberne]
    gold: ["[in] Gold", goldene]
    green: ["[in] Grün", grüne]
    blue: ["[in] Blau", blaue]
    red: ["[in] Rot", rote]
    purple: ["[in] (Lila|Violett)", violette]
    grey: ["[in] Grau", graue]
    black: ["[in] Schwarz", schwarze]
    white: ["[in] Weiß", weiße]
    yellow: ["[in] Gelb", gelbe]
    orange: ["[in] Orange", orangefarbene]
    brown: ["[in] Braun", braune]
    pink: ["[in] (Rosa|Pink)", rosafarbene]

letters: {a: [ah, ar], b: [be], c: [zeh, ce], d: [de], e: [eh, ee], f: [ef], g: [geh], h: [ha], k: [ka]}
alphabet: Anton Berta Cäsar Caesar Dora Emil Friedrich Gustav Heinrich Ida Julius Kaufmann Ludwig Martha Nordpol Otto Paula

words:
  and: [und, sowie, dann, und dann, danach, und dafür]
  it-says: ["(da|hier|auf der Karte) steht", die Karte sagt]
  more: [noch, je, gar, mal, x, Stück, neue, neuer, neuen, weitere, weiteres, weiteren]
  point: [Punkt, Komma, Abschnitt]
  this: ["(diese|die) (Karte|Ereigniskarte)", Karte, Ereigniskarte, das Ereignis]
  card: ["[die] (Karte|Katalogkarte) [Nummer|Nr]"]
  trophy: [Trophäe]
  the-trophy: ["[die] Trophäe"]
  subtitled: [hat den Untertitel, "(der|ihr) Untertitel (ist|heißt|lautet)", "(darunter|drunter) steht"]
  in-no-name: [er, sie, es, wer, das, wenn, falls, weil, oder, aber, ich, du, wir, ihr, später, vielleicht, lieber, doch, mal, schon, noch]

asides: [jetzt, noch, schon, auch, leider, nur, also, eigentlich, übrigens, gerade, eben, sogar, außerdem, bei uns]
signs: {point: Punkt, plus: plus, minus: minus, and: und}
carrying-on: {gain: "erhalte {x}", lose: "verliere {x}", spend: "gib {x} aus", set: "wir haben {x}"}
bare: {take_card: nimm Karte, read: lies, sticker: Sticker}
replace: (?:ersetze|korrigiere|ändere) (.+?) (?:durch|zu|in) (.+)

commands:
  camera:
    - (Foto|Kamera|mach ein Foto|Foto machen|Karte zeigen)
    - (schau|sieh|guck) dir (die|diese) (Karte|Seite) an
    - ich zeige dir (die|eine) (Karte|Seite)
  only-learn: [nur merken, "merk dir (die|diese) Karte [nur]", diese Karte haben wir schon]
  forget-icons: ["vergiss (die|alle) Symbole", "das Symbol (ist|war) falsch"]
  discard-which: ["(lege|leg|wir legen) eine Karte ab", eine Karte ablegen]

answers:
  continue: [weiter, fertig, erledigt, vorgelesen, gelesen, weiter geht's, "wir sind fertig", bereit,
    das ist alles, das war's, "(ich habe|ich hab|wir haben|hab|hab ich) [sie|es|die Karte] (gelesen|vorgelesen)"]
  done: [fertig, erledigt, weiter, "(ich bin|wir sind) (fertig|durch)", Zug beenden, Zug zu Ende, nächster Zug, Aktion erledigt,
    das ist alles, das war's]
  pass: ["(ich mache|ich mach|wir machen) [heute] nichts", ich passe, keine Aktion, "[meine|die] Aktion ist (gemacht|erledigt)",
    "(ich habe|ich hab) (meine|die) Aktion [schon] gemacht"]
  fact-yes: ["[ja] [die|den|das] haben wir [schon]", "[ja] [das] trifft zu"]
  fact-no: ["[nein] [die|den|das] haben wir [noch] (nicht|keine|keinen|keins)", "[nein] [das] trifft nicht zu", noch nicht]
  read-out: [vorlesen, "lies [sie|es] vor"]
  leave-open: [offen lassen, "lass es offen", "[das] (kann ich|können wir) nicht lesen", etwas anderes, keins davon]
  ornament: [nur Schmuck, "[das ist] [nur] (Schmuck|Verzierung|eine Verzierung)", "[für] nichts", "(das|es) bedeutet nichts"]
  cancel: [keinen, keinen davon, abbrechen, nein, weiter]

typical:
  [erhalte Holz und Nahrung, gib Gold aus, verliere Erz, wir haben Dorfbewohner, nimm Karte, lies Punkt,
   klebe Sticker auf, bleibt im Spiel, Jahr, Trophäe]
listed:
  goods: ["erhalte {x}", "gib {x} aus", "wir verlieren {x}", "wir bekommen {x}"]
  few-goods:
    - (verliere|wir erhalten|ich bekomme|wir kriegen|nimm|bezahle|wir zahlen|plus|minus) {x}
    - wir geben {x} aus
    - "{x} (dazu|weniger|ausgeben)"
  pairs: ["erhalte {x}", "gib {x} aus", "wir haben {x}"]
  totals: ["wir haben {x}"]
  year: ["wir sind im Jahr {x}"]
  events: ["noch {x} Ereigniskarten"]
  card: ["nimm Karte {x}"]
  few-cards: ["(erhalte|behalte) Karte {x}", "lege Karte {x} ab", "Karte {x} bleibt im Spiel"]
  section: ["lies {x}"]
  sticker: ["klebe Sticker {x} auf"]
  fixed:
    - (diese|die) Karte bleibt im Spiel
    - (behalte|wir behalten) (diese|die) Karte
    - (lege|leg|wir legen) (diese|die) Karte ab
    - (erhalte|wir bekommen) eine [bronzene|silberne|goldene|grüne|blaue|rote] Trophäe
    - (ein Dorfbewohner zieht|zwei Dorfbewohner ziehen) (ein|aus)
    - wir (bekommen|verlieren) (ein Herz|zwei Herzen)
    - entferne Sticker drei C
    - klebe einen (Fortschritt|Unglück) Sticker auf (diese Karte|den Spielplan|Karte zwei)
    - das Jahr ist (zu Ende|vorbei)
    - lies Abschnitt zwei Punkt eins
listed-by-name:
  new-card: ["Ereignis {x}"]
  card-in-play: ["lege {x} ab"]
  trophy: ["erhalte die Trophäe {x}"]
  villager: ["{x} (zieht weg|ist unglücklich|ist wieder glücklich)"]
  player: ["{x} ist dran"]
