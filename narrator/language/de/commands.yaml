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
    - sag [das] [bitte] (nochmal|noch mal|noch einmal)
    - (ich habe|ich hab) (das|dich) nicht (verstanden|gehört)
    - das hab ich nicht verstanden
    - (nochmal|noch mal|noch einmal) sagen
    - kannst du das (noch mal|noch einmal) sagen
  help:
    - Hilfe
    - hilf (mir|uns)
    - (ich brauche|wir brauchen) Hilfe
    - kannst du (mir|uns) helfen
    - was (kann ich|können wir|kann man) (sagen|fragen)
    - (ich weiß nicht wie das geht|was muss ich sagen|was soll ich sagen|welche Befehle gibt es)
  stop: [stopp, stop, halt, sei still, Ruhe]
  skip:
    - überspringen
    - (überspring|überspringe) [das]
    - vorspulen
    - (das|Text|Geschichte) überspringen
    - (spul|spule) vor
    - (das kannst du überspringen|kannst du das überspringen)
  back:
    - (einen|ein) Satz zurück
    - "[der] letzte Satz"
    - letzter Satz
    - (wiederhole|wiederhol) den letzten Satz
    - (geh|spring) einen Satz zurück
    - (vorheriger|voriger) Satz
    - (den|der) (letzten|letzte|vorigen|vorige) Satz [nochmal]
    - was war der letzte Satz
  undo:
    - rückgängig [machen]
    - mach (das|es|den Zug) rückgängig
    - "[Zug] (zurück|zurücknehmen)"
    - nimm (das|es|den Zug) zurück
    - ich habe mich vertan
    - undo
    - (ich hab mich vertan|ich habe mich verwählt)
    - (mach|mache) (den letzten Zug|meinen Zug) rückgängig
    - (einen Zug|ein Zug|einen Schritt|geh) zurück
    - (letzten Zug|Zug) (rückgängig|rückgängig machen|zurücknehmen)
    - (kann ich|können wir|kannst du) das (zurücknehmen|rückgängig machen)
  redo:
    - wiederherstellen
    - (stell|stelle) (das|es|den Zug) wieder her
    - redo
    - (Zug wiederherstellen|wieder herstellen)
    - (einen|ein) (Zug|Schritt) vor
    - doch nicht rückgängig
  quit:
    - (beenden|aufhören|Spiel beenden|beende das Spiel|Schluss|Ende)
    - (Schluss|genug) für heute
    - wir hören [für heute|jetzt] auf
    - (speichern und beenden|auf Wiedersehen|tschüss Erzähler)
    - (ich will|ich möchte|wir wollen|wir möchten) nicht mehr spielen
    - (wir machen|machen wir) Schluss [für heute]
    - (Programm beenden|Spiel verlassen|aufhören für heute)
  "yes": [ja, "[ja] genau", jawohl, "[das] stimmt", richtig, ja gern, ja gerne]
  "no": [nein, nee, nö, nein danke, das nicht, abbrechen, lieber nicht]
  go-on: [weiter, "(mach|lies|erzähl) weiter", weitermachen, weiter geht's]
  more:
    - mehr
    - (mehr|andere|weitere) (Möglichkeiten|Optionen)
    - was [gibt es|gibt's|geht] noch
    - (zeig|sag|nenn) mir mehr
    - noch mehr [Möglichkeiten]
    - was (kann ich|können wir) [sonst] noch (tun|machen)
    - gibt es noch (mehr|was anderes|etwas anderes)
  options:
    - was (kann ich|können wir) [jetzt] (tun|machen)
    - welche (Möglichkeiten|Optionen|Aktionen) (gibt es|habe ich|haben wir)
    - (Möglichkeiten|Optionen|Aktionen|Auswahl)
    - (was jetzt|was nun|was war die Frage|wie war die Frage)
    - was (darf ich|dürfen wir|kann man) [jetzt|hier] (tun|machen)
    - was (gibt es|steht) zur (Auswahl|Wahl)
    - (sag|lies|nenn) [mir] [nochmal] die Möglichkeiten [vor]
    - was sind (die|meine|unsere) (Möglichkeiten|Optionen)
    - was kann ich (wählen|aussuchen)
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
    - (ich weiß nich|weiß nich)
    - ich weiß nicht was ich (machen|nehmen|tun) soll
    - was (empfiehlst du|schlägst du vor)
    - hast du einen (Tipp|Vorschlag)
  stock:
    - was (haben wir|habe ich|hab ich) [noch|alles|jetzt|gerade]
    - "[unser] Vorrat"
    - "[unsere] (Vorräte|Rohstoffe)"
    - (welche|wie viele) (Rohstoffe|Vorräte) haben wir
    - (wie viel|wieviel) [Holz|Nahrung|Gold|Erz|Essen] haben wir [noch]
    - (wie viel|wieviel) (Holz|Nahrung|Gold|Erz)
    - (wie viel|wieviel) (Holz|Nahrung|Gold|Erz) (ist da|ist noch da|ist übrig|habe ich|haben wir denn|haben wir denn noch)
    - haben wir [noch|genug] (Holz|Nahrung|Gold|Erz)
    - was (ist|haben wir) [alles|noch] im (Vorrat|Lager)
    - (sag|zeig|nenn) [mir|uns] (den|unseren) Vorrat
  happiness:
    - wie (zufrieden|glücklich) (sind wir|ist das Dorf|ist unser Dorf)
    - (wie viele Herzen|wie viel Zufriedenheit) [haben wir]
    - (Zufriedenheit|Herzen|wie hoch ist die Zufriedenheit)
    - wie viele (Herzen|Herzchen) (haben wir|hat das Dorf) [schon]
    - wie (hoch ist|steht|ist) (die|unsere) Zufriedenheit
    - wie (zufrieden|glücklich) sind die (Leute|Dorfbewohner)
  whose-turn:
    - wer (ist|kommt) [jetzt|gerade] (dran|an der Reihe|am Zug)
    - bin ich [jetzt] (dran|an der Reihe)
    - wer ist denn [jetzt] (dran|an der Reihe|am Zug)
    - wer (ist|kommt) (als Nächstes|danach) dran
    - (wessen Zug ist es|wann bin ich dran|wann bin ich wieder dran)
  players: ["wer spielt [alles] mit"]
  year:
    - welches Jahr [ist|ist es|ist jetzt|haben wir]
    - in welchem Jahr sind wir
    - Jahr
    - welches Jahr (spielen wir|ist gerade|ist das|haben wir gerade)
    - das wievielte Jahr (ist es|ist das|haben wir)
    - im wievielten Jahr sind wir
    - wie viele Jahre (noch|bleiben noch|haben wir noch|haben wir gespielt)
  turns-left:
    - wie viele (Züge|Runden|Ereignisse|Tage|Karten) (noch|bleiben noch|bleiben|sind übrig|sind noch übrig|haben wir noch)
    - (wie lange noch|wann ist das Jahr vorbei|wann ist das Jahr zu Ende)
    - wie viele (Züge|Runden|Ereignisse|Ereigniskarten) (kommen noch|gibt es noch|sind es noch)
    - wie viele Karten (sind|liegen) noch (im|auf dem) Stapel
    - wie lange (dauert|geht) das Jahr noch
    - wie oft (sind wir|bin ich) noch dran
  cards:
    - welche Karten (haben wir|sind im Spiel|liegen aus)
    - "[unsere] Karten [im Spiel]"
    - was für Karten (haben wir|sind im Spiel|liegen aus)
    - (zeig|nenn|sag) [mir|uns] (die|unsere) Karten
    - lies (die|unsere) Karten vor
  trophies:
    - (welche|wie viele) Trophäen haben wir
    - "[unsere] (Trophäen|Pokale)"
    - (welche|wie viele|was für) (Trophäen|Pokale) haben wir [schon]
    - haben wir [schon] (Trophäen|eine Trophäe|einen Pokal)
    - (zeig|nenn|sag) [mir|uns] (die|unsere) (Trophäen|Pokale)
  villagers:
    - wer (wohnt|lebt) [alles] (hier|im Dorf|in unserem Dorf|bei uns)
    - wie viele (Dorfbewohner|Leute|Bewohner) (haben wir|wohnen hier|gibt es)
    - "[unsere] (Dorfbewohner|Bewohner)"
    - wer (wohnt|lebt) (denn hier|hier alles|schon hier)
    - (welche|wie viele) (Dorfbewohner|Einwohner) (haben wir|gibt es|hat das Dorf)
    - wie viele (Leute|Menschen) (wohnen|leben) (hier|bei uns|im Dorf)
  describe:
    - (beschreibe|beschreib) [mir|uns] (das Dorf|unser Dorf|den Spielplan)
    - wie sieht (das Dorf|unser Dorf|der Spielplan) aus
    - (Dorf beschreiben|umschauen)
    - (beschreibe|beschreib) [mir] mal (das|unser) Dorf
    - (zeig|zeige) [mir|uns] (das|unser) Dorf
    - was (steht|gibt es|ist) [alles] (im Dorf|in unserem Dorf|auf dem Spielplan)
    - was haben wir [schon|alles] gebaut
  recap:
    - was (ist|war) [bisher|bis jetzt|letztes Mal] (passiert|geschehen)
    - was bisher geschah
    - (was haben wir bisher gemacht|wo waren wir|Zusammenfassung)
    - was ist (alles|bisher alles|schon alles) passiert
    - was war letztes Mal
    - wo (waren|sind) wir stehen geblieben
    - was (habe|hab) ich verpasst
    - (erzähl|erzähle) [mir|uns] was bisher (geschah|passiert ist)
  passage: ["lies (die Karte|die Geschichte|das|das Ereignis) (nochmal|noch mal|noch einmal) [vor]", nochmal vorlesen]
  costs:
    - (was|wie viel) kostet (das|es|alles)
    - was fehlt [uns] [noch]
    - was brauchen wir noch
    - was können wir uns leisten
    - können wir (uns das leisten|das bezahlen)
    - was fehlt [uns] [noch] dafür
    - wie teuer ist das
  slower:
    - langsamer
    - (sprich|rede|lies|etwas|ein bisschen) langsamer
    - (zu|nicht so) schnell
    - (sprich|rede|red|lies) (bitte|mal|etwas|ein bisschen) langsamer
    - kannst du [bitte] langsamer (sprechen|reden|lesen)
    - langsamer (sprechen|reden|lesen)
    - du (bist|redest|sprichst|liest) zu schnell
    - (sprich|rede|red|lies) nicht so schnell
    - noch langsamer
  faster:
    - schneller
    - (sprich|rede|lies|etwas|ein bisschen) schneller
    - zu langsam
    - (sprich|rede|red|lies) (bitte|mal|etwas|ein bisschen) schneller
    - kannst du [bitte] schneller (sprechen|reden|lesen)
    - schneller (sprechen|reden|lesen)
    - du (bist|redest|sprichst|liest) zu langsam
    - nicht so langsam
    - noch schneller
  louder:
    - lauter
    - (sprich|rede|mach|etwas|ein bisschen) lauter
    - zu leise
    - (sprich|rede|red|mach) (bitte|mal|etwas|ein bisschen) lauter
    - kannst du [bitte] lauter (sprechen|reden|lesen)
    - lauter (sprechen|reden|machen)
    - du (bist|redest|sprichst) zu leise
    - (noch|viel) lauter
    - ich (höre|hör) dich nicht
  quieter:
    - leiser
    - (sprich|rede|mach|etwas|ein bisschen) leiser
    - (zu|nicht so) laut
    - (sprich|rede|red|mach) (bitte|mal|etwas|ein bisschen) leiser
    - kannst du [bitte] leiser (sprechen|reden|lesen)
    - leiser (sprechen|reden|machen)
    - du (redest|sprichst) zu laut
    - (noch|viel) leiser
  goal:
    - was ist (unser|das) Ziel [dieses Jahr]
    - was (sollen|müssen|wollen) wir [dieses Jahr] (schaffen|erreichen)
    - was müssen wir [dieses Jahr] (tun|machen)
    - was sollen wir (hier|überhaupt|eigentlich|hier eigentlich|dieses Jahr) (tun|machen)
    - was ist unsere Aufgabe
    - wie weit sind wir [mit dem Ziel]
    - unser Ziel
  uses:
    - (wozu|wofür) (ist|sind) (das|die) [gut|da]
    - was (bringt|nützt) [uns] das
    - (wozu|wofür) (braucht man|brauchen wir) das
  neighbours: ["mit wem (kann ich|können wir) (reden|sprechen|plaudern)", "ich (will|möchte) mit jemandem reden"]
  clues:
    - was (wissen wir|haben wir herausgefunden|haben wir rausgefunden) [bisher]
    - welche (Spuren|Hinweise) haben wir
    - unsere (Spuren|Hinweise)
  my-deeds: ["was (habe|hab) ich [bisher] (gemacht|getan|geschafft)", was waren meine Ideen]
  walk:
    - geh mit (mir|uns) spazieren
    - (führ|führe) (mich|uns) (herum|durchs Dorf|durch das Dorf)
    - ich (will|möchte) (spazieren gehen|durchs Dorf gehen|einen Spaziergang machen)
  join-in-off: ["Mitmachen aus", "kein Mitmachen [mehr]", "keine Mitmachspiele [mehr]", "ohne (Mitmachen|Mitmachspiele)"]
  join-in-on: ["Mitmachen an", "wieder mit Mitmachspielen"]
  sounds-off:
    - "[die] (Musik|Geräusche|Töne|Klänge) (aus|ausmachen|ausschalten)"
    - (mach|schalt|schalte) die (Musik|Geräusche|Töne|Klänge) aus
    - keine (Musik|Geräusche|Töne) [mehr]
    - ohne (Musik|Geräusche)
  sounds-on:
    - "[die] (Musik|Geräusche|Töne|Klänge) [wieder] (an|anmachen|einschalten)"
    - (mach|schalt|schalte) die (Musik|Geräusche|Töne|Klänge) [wieder] (an|ein)
    - wieder mit (Musik|Geräuschen)
  sounds-quieter:
    - "[die] (Musik|Geräusche|Töne|Klänge) leiser [machen]"
    - mach die (Musik|Geräusche|Töne|Klänge) leiser
    - die (Musik ist|Geräusche sind) zu laut
  sounds-louder:
    - "[die] (Musik|Geräusche|Töne|Klänge) lauter [machen]"
    - mach die (Musik|Geräusche|Töne|Klänge) lauter
    - die (Musik ist|Geräusche sind) zu leise
  never-wait:
    - (warte|wart) nicht [mehr] auf uns
    - nicht mehr [auf uns] warten
    - (mach|lies|erzähl) (von allein|von selbst|automatisch|immer gleich) weiter
    - frag nicht [mehr] ob wir bereit sind
  always-wait:
    - (warte|wart) (immer|wieder) auf uns
    - warte (zwischen den Zügen|vor jedem Zug)
    - frag [uns] [wieder] ob wir bereit sind
  shorter:
    - kürzer
    - fass dich (kurz|kürzer)
    - (rede|sag) weniger
    - weniger Details
    - mach es kürzer
    - (kürzer|weniger) (erzählen|erklären)
    - (erklär|erkläre) weniger
    - nicht so ausführlich
  more-detail:
    - ausführlicher
    - mehr Details
    - genauer
    - (erklär|erkläre) mehr
    - (erzähl|erklär|erkläre|wieder) ausführlicher
    - mehr erklären
  no-lessons: [wir kennen die Regeln, "(Regeln|Erklärungen) überspringen", "keine (Regeln|Erklärungen) mehr"]
  pause:
    - Pause [machen]
    - wir machen [eine] Pause
    - kurze Pause
    - hör nicht zu
    - (mach|mach mal|mach eine) Pause
    - wir brauchen eine Pause
    - (Spiel anhalten|pausieren)
  wake: [weiterspielen, "(wir spielen weiter|wir sind wieder da|wach auf)"]
  ask-first: ["frag mich immer (zuerst|erst|vorher)", "frag (mich vorher|immer nach)"]
  ask-never: ["frag mich nicht mehr [vorher]", frag nicht mehr nach]
  learn-voices: ["(lern|lerne|merk dir|merke dir) (unsere Stimmen|meine Stimme)"]
  forget-voices: ["(vergiss|lösch|lösche) (unsere Stimmen|meine Stimme)"]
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
    - ich (will|möchte) [auch] mitmachen
    - (darf|kann) ich [auch] mitmachen
    - (neuer Mitspieler|neue Mitspielerin|noch ein Spieler)
  other-village:
    - (anderes|ein anderes|das andere|falsches) Dorf
    - "[das] Dorf wechseln"
    - zurück (zu den Dörfern|zur Liste|zur Dorfliste)
    - (ich will|wir wollen) [in] (ein anderes|das andere) Dorf
    - das ist (das falsche|nicht unser|nicht mein) Dorf
  leave:
    - ich steige aus
    - jemand steigt aus
    - Spieler entfernen
    - ich (spiele|spiel|mache|mach) nicht mehr mit

named:
  chat:
    - "[ich will|ich möchte|kann ich] mit {x} (reden|sprechen|plaudern)"
    - (red|rede|sprich) mit {x}
    - (hallo|guten Tag|guten Morgen|wie geht's|wie geht es) {x}
  stroke: ["[ich will|ich möchte|darf ich] {x} (streicheln|kraulen|knuddeln)", "ich (streichle|kraule) {x}"]
  clues: ["was (wissen wir|haben wir) über {x} [herausgefunden]", "was wissen wir (vom|von) {x}"]
  source: ["(wo|wie|woher) (kriegen wir|bekommen wir|kriege ich|bekomme ich) [mehr] {x} [her]", "wo gibt es {x}"]
  called: ["wie heißt {x}"]
  village: [unser Dorf, das Dorf]
  own-name: ["(ich will|wir wollen) (selbst|selber) einen [Namen] ausdenken", "[einen] (eigenen|anderen) Namen"]
  thing: ["(der|die|das) {x}"]
  use: ["(wozu|wofür) (ist|sind) {x} [gut|da]", "was (bringt|macht|kann) [uns] {x}", "(wozu|wofür) brauchen wir {x}", "was macht man mit {x}"]
  who:
    - wer (ist|war) [eigentlich|nochmal] {x}
    - (erzähl|erzähle) [mir|uns] von {x}
    - wer ist (denn|der|die|denn der|denn die) {x}
    - wer war {x} nochmal
    - (erzähl|erzähle) mir (was|etwas) (über|von) {x}
  where:
    - wo (ist|sind|steht|liegt) {x}
  home: ["wo (ist|wohnt) {x}"]
  cost:
    - (was|wie viel) kostet {x}
    - was fehlt [uns] [noch] (für|zum) {x}
    - was brauchen wir [noch] (für|zum) {x}
    - warum (kann ich|können wir) nicht {x}
    - wie teuer ist {x}
    - können wir uns {x} leisten
  region: ["was (ist|steht|liegt) {x}"]
  card: ["lies [mir] [die Karte|Karte] {x} [nochmal|noch einmal] [vor]", "was steht auf [der Karte] {x}"]
  near:
    - (neben|bei|an|zu) {x}
    - (ans|am|beim|zum) {x}
    - (kleb ihn|kleb es) neben {x}
  animal: ["ich bin [der|die|das|ein|eine] {x}", "ich (will|möchte) (der|die|das) {x} sein"]
  join:
    - "{x} (spielt mit|spielt auch mit|steigt ein|will mitspielen|kommt dazu)"
    - ich heiße {x}
    - "[halt] {x} (will auch|spielen mit|spielen auch mit|wollen mitspielen|wollen auch mitspielen)"
    - "{x} (spielt jetzt mit|macht mit|möchte mitspielen|will auch mitspielen)"
  leave:
    - "{x} (steigt aus|hört auf|geht|muss gehen|spielt nicht mehr mit)"
    - "{x} (steigt jetzt aus|hört jetzt auf|will nicht mehr mitspielen|macht nicht mehr mit|verlässt das Spiel)"
    - ohne {x} weiter
  rule:
    - was (ist|sind|bedeutet|heißt) {x}
    - (erklär|erkläre) [mir|uns] {x}
    - wie (geht|gehen|funktioniert|funktionieren) {x}
    - wofür (ist|sind) {x}
    - wozu brauchen wir {x}

answers:
  walk-on: [weiter, weitergehen]
  end-walk: [zurück zum Spiel, nach Hause, genug, das reicht, fertig, ich bin müde, Spaziergang beenden, zurück]
  continue: [weiter, weiter geht's, "(mach|lies) weiter", "[ich bin] bereit", los, los geht's, ja, Karte ziehen]
  done: [fertig, erledigt, klebt, aufgeklebt, weiter, ja]
  you-choose:
    - such du aus
    - (entscheide|wähle|wähl|mach) du
    - du (entscheidest|wählst|suchst aus)
    - egal
    - irgendwo
    - (mir egal|ist egal|ist mir egal|egal wo|wo du willst)
    - (du darfst|du sollst|du kannst|das darfst du) (aussuchen|entscheiden)
    - such du (einen|den) Platz aus
    - (mach|entscheide) du das
  you-roll: [würfeln, "(würfel|würfle) [du|für mich]", du würfelst]
  next-year: [nächstes Jahr, weiterspielen, weiter, neues Jahr, wir spielen weiter]
  second-run: [neu anfangen, zweiter Durchlauf, nochmal spielen, neues Dorf]
  quit: [Schluss für heute, das reicht für heute]
  start: ["los geht's", los, anfangen, das sind alle, niemand, keiner, nein, fertig, weiter, Start]
  new-village: [neues Dorf, "ein neues [Dorf|Spiel]", neues Spiel, neu]
  newer-game: [das neuere Spiel, "[das] (neuere|neue|neueste|spätere) [Spiel]", "mit dem (neueren|neuen) [Spiel]"]
  older-game: [das ältere Spiel, "[das] (ältere|alte|frühere) [Spiel]", "mit dem (älteren|alten) [Spiel]"]
  face: ["ich habe eine {x} [gewürfelt]", "eine {x}"]
  by-number: ["Nummer {x}"]
  number: ["{x}", "[die] Nummer {x}", "die {x}"]

# Dürfen mitten in einer Frage stehen. Ohne Umlaute geschrieben.
small-words: [denn, eigentlich, mal, bitte, doch, jetzt, gerade, grad, schon, so, noch, nochmal, alles, ueberhaupt, genau, kurz, nun, aeh, aehm]

animals: [Fuchs, Hase, Igel, Pinguin, Tiger, Eichhörnchen, Eule, Bär, Katze, Hund, Maus, Frosch, Löwe, Elefant, Einhorn, Drache]
village-names: [Apfelberg, Sonnenbach, Kleefeld, Honigwald, Finkenwiese, Kieselbrück, Blumental, Kirschdorf]

landmarks:
  river: [der Fluss, das Wasser]
  lake: [der See, der Teich]
  rock: [der Felsen, die Felsen, der Berg]
  edge: [der Rand]

# Zu jedem steht eine Erklärung in rules.ftl.
rules:
  game: [das Spiel, die Regeln, gewinnen]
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
  resources: ["[die] Rohstoffe", ein Rohstoff]
  wood: [Holz]
  food: [Nahrung]
  gold: [Gold]
  ore: [Erz]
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

# Fragen nach einer Regel, die keinen Begriff nennen.
rule-questions:
  game: ["(kann man|können wir) (verlieren|gewinnen)", "wie (gewinnt man|gewinnen wir|spielt man)", worum geht es]
  year-end: ["was passiert am (Jahresende|Ende vom Jahr|Ende des Jahres)"]
  morning: [was passiert am Vormittag]
  afternoon: ["was (passiert|macht man) am Nachmittag", "wie viele Aktionen (habe ich|hat man)"]
  decision: ["wer (darf entscheiden|hat das letzte Wort)"]
  resources: ["wie viel (Holz|Nahrung|Gold|Erz) (darf man|dürfen wir|können wir) haben"]
  stickers: ["(wo|wohin) (darf ich|darf man|dürfen wir) [Sticker] (kleben|hinkleben)"]
  river: ["wie (kommen wir|kommt man) über den Fluss"]
  joining: ["wie viele (können|dürfen) mitspielen"]
