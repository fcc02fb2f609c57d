## Text that goes into the private pack

title = Unsere Schachtel
own-year = Ein Jahr mit eurer Schachtel
own-event = Eure Ereigniskarte
read-event = Zieh die oberste Ereigniskarte und lies sie vor.
own-action = etwas anderes tun
own-ending = Euer Ende
card = Karte { $key }
sticker = Sticker { $code }
unknown-card = Karte { $key } kenne ich noch nicht. Bitte lest sie selbst vor.
unknown-section = Abschnitt { $key } kenne ich noch nicht. Bitte lest ihn selbst vor.
left-to-you = Das macht ihr bitte selbst:
count-subtitles = Zählt diese Trophäen, und sagt mir, was dabei herauskommt. Ich kenne nicht jeden Untertitel.
answer-yes = { $condition } Ja, das stimmt.
answer-no = { $condition } Nein, das ist nicht so.
holds-yes = { $condition } Das trifft zu.
holds-no = { $condition } Das trifft nicht zu.
ask-fact = { $condition } Trifft das zu?
decline = lieber nicht
cannot-pay = Das könnt ihr nicht bezahlen.
none-of-these = nichts davon
which-outcome = { $count ->
    [one] Hier steht noch eine Auswirkung. Soll ich sie vorlesen?
   *[other] Hier stehen { WORDS($count) } Auswirkungen. Ich weiß nicht, welche gilt. Welche soll ich vorlesen?
    }
outcome = { $count ->
    [one] Auswirkung vorlesen
   *[other] die { WORDS($number, "ordinal") } Auswirkung
    }
ask-read-on = Weiter geht es bei { $key }. Soll ich dort lesen?
read-on = dort weiterlesen
no-outcome = überspringen

## The import

reading = Ich lese
stopped = Angehalten. Derselbe Befehl macht an dieser Stelle weiter.
yes = ja
no = nein
needs-answer = Noch nicht übernommen. { $question } Zum Antworten startet den Import in einem Terminal.
done-before = { $count ->
    [one] Eine Datei oder Seite war
   *[other] { $count } Dateien oder Seiten waren
    } schon eingelesen.
corrections-kept = Eure Korrekturen an { $count ->
    [one] einem Eintrag
   *[other] { $count } Einträgen
    } bleiben erhalten.
summary = Eure Schachtel hat { $cards ->
    [one] eine Karte
   *[other] { $cards } Karten
    } und { $sections ->
    [one] einen Abschnitt
   *[other] { $sections } Abschnitte
    }: { $path }
doubts-in-outcomes = { $count ->
    [one] Eine unsichere Stelle steht
   *[other] { $count } unsichere Stellen stehen
    } in einer Auswirkung. Mit --outcomes seht ihr sie.
unmatched = { $count ->
    [one] Eine Auswirkung passt
   *[other] { $count } Auswirkungen passen
    } zu keiner Option. Im Spiel frage ich nach.
number-taken = Die Nummer { $number } hat schon eine andere Karte. Diese führe ich als Ereigniskarte.

## Problems

no-source = { $path } gibt es nicht. Bitte prüft den Pfad.
nothing-to-import = Im Ordner { $path } sind keine Fotos, PDF-Dateien oder Textdateien.
too-many-files = Im Ordner { $path } sind mehr als { $files } Dateien. Bitte nehmt einen Ordner, in dem nur die Karten liegen.
unknown-kind = Die Datei { $name } kann ich nicht einlesen. Ich lese Fotos, PDF-Dateien und reinen Text mit der Endung .txt.
not-text = Die Datei { $name } ist leer oder kein reiner Text. Bitte speichert sie als Text in UTF-8.
text-too-large = Die Datei { $name } ist größer als { $megabytes } Megabyte. Bitte teilt sie auf.
twice = Abschnitt { $key } kommt zweimal vor. Ich habe den ersten übernommen. Bitte prüft die Nummern.
lost-number = Die Nummer des Abschnitts nach { $key } kann ich nicht lesen. Bitte fotografiert die Seite noch einmal aus der Nähe.
full = Eure Schachtel ist voll: Sie fasst { $entries } Karten und Abschnitte. Bitte löscht, was ihr nicht braucht.
bad-key = { $key } ist keine Karte und kein Abschnitt in eurer Schachtel.
damaged-index = Die Datei { $path } ist beschädigt. Bitte löscht sie und lest die Karten neu ein. Sichert vorher eure Korrekturen.
damaged-icons = Die Datei { $path } ist beschädigt. Bitte löscht sie. Ich frage dann noch einmal nach den Symbolen.
newer-format = Die Datei { $path } stammt von einer neueren Version. Bitte aktualisiert den Erzähler.
damaged-file = Die Datei { $path } hat einen Fehler. Bitte korrigiert sie: { $reason }
