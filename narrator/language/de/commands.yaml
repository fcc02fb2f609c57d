# Was man sagen kann. Vorlagen: (a|b) ist eine Auswahl, [a] darf fehlen, {x} ist ein Name.
# Die erste Form benutzt der Erzähler selbst. Füllwörter und „bitte“ werden anderswo abgestreift.
commands:
  repeat:
    - (nochmal|noch mal|noch einmal|wiederholen|wie bitte)
    - (wiederhole|wiederhol) [das]
    - sag (das|es) (nochmal|noch mal|noch einmal)
    - was hast du [gerade] gesagt
    - kannst du das (wiederholen|nochmal sagen)
    - das habe ich nicht verstanden
  help:
    - Hilfe
    - hilf (mir|uns)
    - (ich brauche|wir brauchen) Hilfe
    - kannst du (mir|uns) helfen
    - was (kann ich|können wir|kann man) (sagen|fragen)
  stop: [stopp, stop, halt, sei still, Ruhe]
  skip: [überspringen, "(überspring|überspringe) [das]", vorspulen]
  back: ["(einen|ein) Satz zurück", "[der] letzte Satz", letzter Satz, "(wiederhole|wiederhol) den letzten Satz"]
  undo:
    - rückgängig [machen]
    - mach (das|es|den Zug) rückgängig
    - "[Zug] (zurück|zurücknehmen)"
    - nimm (das|es|den Zug) zurück
    - ich habe mich vertan
    - undo
  redo: [wiederherstellen, "(stell|stelle) (das|es|den Zug) wieder her", redo]
  quit:
    - (beenden|aufhören|Spiel beenden|beende das Spiel|Schluss|Ende)
    - (Schluss|genug) für heute
    - wir hören [für heute] auf
    - (speichern und beenden|auf Wiedersehen|tschüss Erzähler)
  "yes": [ja, "[ja] genau", jawohl, "[das] stimmt", richtig, ja gern, ja gerne]
  "no": [nein, nee, nö, nein danke, das nicht, abbrechen, lieber nicht]
  go-on: [weiter, "(mach|lies|erzähl) weiter", weitermachen, weiter geht's]
  more: [mehr, "(mehr|andere|weitere) (Möglichkeiten|Optionen)", "was [gibt es|gibt's|geht] noch"]
  options:
    - was (kann ich|können wir) [jetzt] (tun|machen)
    - welche (Möglichkeiten|Optionen|Aktionen) (gibt es|habe ich|haben wir)
    - (Möglichkeiten|Optionen|Aktionen|Auswahl)
    - (was jetzt|was nun|was war die Frage|wie war die Frage)
  options-build: ["was (kann ich|können wir) (bauen|kaufen)"]
  options-visit: ["wohin (kann ich|können wir) [gehen]", "(wen|was) (kann ich|können wir) besuchen"]
  options-gather: ["was (kann ich|können wir) sammeln"]
  suggest:
    - ich weiß [es] nicht
    - (weiß nicht|weiß ich nicht|keine Ahnung|ich kann mich nicht entscheiden)
    - was (soll ich|sollen wir) (tun|machen|nehmen)
    - was würdest du (tun|machen|nehmen)
    - gib (mir|uns) einen Tipp
    - (Tipp|schlag etwas vor|schlag was vor)
  stock:
    - was (haben wir|habe ich|hab ich) [noch|alles|jetzt|gerade]
    - "[unser] Vorrat"
    - "[unsere] (Vorräte|Rohstoffe)"
    - (welche|wie viele) (Rohstoffe|Vorräte) haben wir
    - (wie viel|wieviel) [Holz|Nahrung|Gold|Erz|Essen] haben wir [noch]
    - (wie viel|wieviel) (Holz|Nahrung|Gold|Erz)
  happiness:
    - wie (zufrieden|glücklich) (sind wir|ist das Dorf|ist unser Dorf)
    - (wie viele Herzen|wie viel Zufriedenheit) [haben wir]
    - (Zufriedenheit|Herzen|wie hoch ist die Zufriedenheit)
  whose-turn:
    - wer (ist|kommt) [jetzt|gerade] (dran|an der Reihe|am Zug)
    - bin ich [jetzt] (dran|an der Reihe)
  players: ["wer spielt [alles] mit"]
  year: ["welches Jahr [ist|ist es|ist jetzt|haben wir]", in welchem Jahr sind wir, Jahr]
  turns-left:
    - wie viele (Züge|Runden|Ereignisse|Tage|Karten) (noch|bleiben noch|bleiben|sind übrig|sind noch übrig|haben wir noch)
    - (wie lange noch|wann ist das Jahr vorbei|wann ist das Jahr zu Ende)
  cards: ["welche Karten (haben wir|sind im Spiel|liegen aus)", "[unsere] Karten [im Spiel]"]
  trophies: ["(welche|wie viele) Trophäen haben wir", "[unsere] (Trophäen|Pokale)"]
  villagers:
    - wer (wohnt|lebt) [alles] (hier|im Dorf|in unserem Dorf|bei uns)
    - wie viele (Dorfbewohner|Leute|Bewohner) (haben wir|wohnen hier|gibt es)
    - "[unsere] (Dorfbewohner|Bewohner)"
  describe:
    - (beschreibe|beschreib) [mir|uns] (das Dorf|unser Dorf|den Spielplan)
    - wie sieht (das Dorf|unser Dorf|der Spielplan) aus
    - (Dorf beschreiben|umschauen)
  recap:
    - was (ist|war) [bisher|bis jetzt|letztes Mal] (passiert|geschehen)
    - was bisher geschah
    - (was haben wir bisher gemacht|wo waren wir|Zusammenfassung)
  passage: ["lies (die Karte|die Geschichte|das|das Ereignis) (nochmal|noch mal|noch einmal) [vor]", nochmal vorlesen]
  costs: ["(was|wie viel) kostet (das|es|alles)", "was fehlt [uns] [noch]", was brauchen wir noch]
  slower: [langsamer, "(sprich|rede|lies|etwas|ein bisschen) langsamer", "(zu|nicht so) schnell"]
  faster: [schneller, "(sprich|rede|lies|etwas|ein bisschen) schneller", zu langsam]
  louder: [lauter, "(sprich|rede|mach|etwas|ein bisschen) lauter", zu leise]
  quieter: [leiser, "(sprich|rede|mach|etwas|ein bisschen) leiser", "(zu|nicht so) laut"]
  shorter: [kürzer, "fass dich (kurz|kürzer)", "(rede|sag) weniger", weniger Details]
  more-detail: [ausführlicher, mehr Details, genauer, "(erklär|erkläre) mehr"]
  no-lessons: [wir kennen die Regeln, "(Regeln|Erklärungen) überspringen", "keine (Regeln|Erklärungen) mehr"]
  pause: ["Pause [machen]", "wir machen [eine] Pause", kurze Pause, hör nicht zu]
  wake: [weiterspielen, "(wir spielen weiter|wir sind wieder da|wach auf)"]
  ask-first: ["frag mich immer (zuerst|erst|vorher)", "frag (mich vorher|immer nach)"]
  ask-never: ["frag mich nicht mehr [vorher]", frag nicht mehr nach]
  listen-open: [hör immer zu]
  listen-addressed: ["hör nur auf (Zuruf|deinen Namen)", hör nur zu wenn wir dich rufen]
  place-auto:
    - (kleb|klebe) du (alles|alle|alle Sticker|die Sticker)
    - du klebst (alles|alle|alle Sticker|die Sticker)
    - "[Sticker] automatisch (kleben|platzieren)"
  place-ask: ["(wir kleben|ich klebe) [die Sticker] (selbst|selber)"]
  join:
    - ich (will|möchte) [auch] mitspielen
    - (neuer Spieler|neue Spielerin|jemand will mitspielen|Spieler hinzufügen)
    - (darf|kann) ich [auch] mitspielen
  leave: [ich steige aus, jemand steigt aus, Spieler entfernen]

named:
  who: ["wer (ist|war) [eigentlich|nochmal] {x}", "(erzähl|erzähle) [mir|uns] von {x}"]
  where: ["wo (ist|sind|steht|liegt) {x}"]
  cost:
    - (was|wie viel) kostet {x}
    - was fehlt [uns] [noch] (für|zum) {x}
    - was brauchen wir [noch] (für|zum) {x}
    - warum (kann ich|können wir) nicht {x}
  card: ["lies [die Karte|Karte] {x} [nochmal|noch einmal] [vor]", "was steht auf [der Karte] {x}"]
  near: ["(neben|bei|an|zu) {x}"]
  animal: ["ich bin [der|die|das|ein|eine] {x}", "ich (will|möchte) (der|die|das) {x} sein"]
  join: ["{x} (spielt mit|spielt auch mit|steigt ein|will mitspielen|kommt dazu)", "ich heiße {x}"]
  leave: ["{x} (steigt aus|hört auf|geht|muss gehen|spielt nicht mehr mit)"]
  rule:
    - was (ist|sind|bedeutet|heißt) {x}
    - (erklär|erkläre) [mir|uns] {x}
    - wie (geht|gehen|funktioniert|funktionieren) {x}

answers:
  continue: [weiter, weiter geht's, "(mach|lies) weiter", "[ich bin] bereit", los, los geht's, ja, Karte ziehen]
  done: [fertig, erledigt, klebt, aufgeklebt, weiter, ja]
  you-choose: [such du aus, "(entscheide|wähle|wähl|mach) du", "du (entscheidest|wählst|suchst aus)", egal, irgendwo]
  you-roll: [würfeln, "(würfel|würfle) [du|für mich]", du würfelst]
  next-year: [nächstes Jahr, weiterspielen, weiter, neues Jahr, wir spielen weiter]
  second-run: [neu anfangen, zweiter Durchlauf, nochmal spielen, neues Dorf]
  quit: [Schluss für heute, das reicht für heute]
  start: ["los geht's", los, anfangen, das sind alle, niemand, keiner, nein, fertig, weiter, Start]
  new-village: [neues Dorf, "ein neues [Dorf|Spiel]", neues Spiel, neu]
  face: ["ich habe eine {x} [gewürfelt]", "eine {x}"]
  number: ["{x}", "[die] Nummer {x}", "die {x}"]

animals: [Fuchs, Hase, Igel, Pinguin, Tiger, Eichhörnchen, Eule, Bär, Katze, Hund, Maus, Frosch, Löwe, Elefant, Einhorn, Drache]
village-names: [Apfelberg, Sonnenbach, Kleefeld, Honigwald, Finkenwiese, Kieselbrück, Blumental, Kirschdorf]

landmarks:
  river: [der Fluss, das Wasser]
  lake: [der See, der Teich]
  rock: [der Felsen, die Felsen, der Berg]
  edge: [der Rand]

# Zu jedem steht eine Erklärung in rules.ftl.
rules:
  game: [das Spiel, die Regeln, das Ziel, gewinnen]
  board: ["[der|den] Spielplan", "[eine] Seite", der Rand]
  start: ["[ein|die] (Startsticker|Start-Sticker)", der Aufbau]
  year: [ein Jahr, die Jahre, "[der] Ereignisstapel"]
  catalogue: ["[der|den] Katalog", "[eine] Katalogkarte", eine Karte ziehen]
  turn: ["(ein|mein|der) (Zug|Spielzug)", Spielzug]
  morning: ["[der|den] Vormittag", "[ein] Ereignis", "[eine] Ereigniskarte"]
  decision: ["[eine] Entscheidung", Entscheidungen, "[eine] Auswirkung", das letzte Wort]
  cards: ["[eine] Karte im Spiel", Karten im Spiel, "[eine] Kartenaktion", ablegen, eine Karte]
  afternoon: ["[der|den] Nachmittag", "[eine] Aktion", Aktionen]
  story: ["[das] Storyheft", "[ein] Abschnitt", "[eine] Story-Aktion"]
  lessons: [eine neue Regel, neue Regeln]
  resources: ["[die] Rohstoffe", ein Rohstoff, Holz, Nahrung, Gold, Erz]
  spending: [ausgeben, bezahlen, Kosten]
  losing: [verlieren, ein Verlust]
  stickers: ["[ein|die] Sticker", aufkleben]
  river: [der Fluss, "[die|eine] Brücke"]
  ground: ["[der] (Hintergrund|Untergrund)"]
  fold: ["[der] Falz", "[das] Raster"]
  covering: [überkleben, transparent, durchsichtig, transparente Sticker]
  upgrade: [aufwerten, ausbauen, "[eine] Aufwertung", entfernen]
  happiness: ["[die] Zufriedenheit", ein Herz, "[die] Herzen", "[die] Zufriedenheitsleiste"]
  trophy: ["[eine] Trophäe", "[die] Trophäen", "[ein] (Symbol|Untertitel)", Symbole]
  villagers: ["[ein|die] Dorfbewohner"]
  marks: ["[ein] Fortschritt", "[ein] Zeichen"]
  misfortune: ["[ein] Unglück", unglücklich]
  year-end: ["[das] Jahresende", das Ende vom Jahr]
  saving: [speichern, "[der|ein] Spielstand"]
  ending: [das Ende, die Enden, "[ein] Durchlauf", der zweite Durchlauf]
  narrator: [der Erzähler, ein Erzähler]
  joining: [einsteigen, aussteigen]
  dice: ["[der] Würfel", würfeln]
  undo: [rückgängig, wiederherstellen]
