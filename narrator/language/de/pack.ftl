not-found = Ein Paket namens „{ $name }“ gibt es nicht. Gebt den Pfad seines Ordners an oder eines von diesen: { $known }.
unplayable = Dieses Paket lässt sich nicht spielen. { $origin }: { $fault }{ $more ->
        [0] {""}
       *[other] {" "}Alle Fehler zeigt: narrator pack check { QUOTED($path) }
    }

## Das ganze Paket

no-files = In { $path } liegt keine YAML-Datei. Ein Paket ist ein Ordner mit Dateien, die auf .yaml enden. Ein neues entsteht mit: narrator pack new
blank = In { $path } steht nichts. Ein neues Paket entsteht mit: narrator pack new
too-many-files = { $path } enthält mehr als die erlaubten { $most } YAML-Dateien. Gib den Ordner eines einzelnen Pakets an oder fasse Dateien zusammen.
folder-too-big = { $path } hat für ein Paket zu viele Dateien oder Ordnerebenen. Gib den Ordner des Pakets selbst an.
too-large = Das YAML in { $path } ist größer als die erlaubten { $megabytes } MB. Teile es auf mehrere Pakete auf.
not-a-file = { $path } ist keine gewöhnliche Datei oder eine Verknüpfung, die ins Leere führt. Entferne sie.
link-leaves = { $path } ist eine Verknüpfung, die aus dem Ordner des Pakets hinausführt. Lege stattdessen eine Kopie dorthin.
sound-leaves = Der Klang „{ $name }“ liegt außerhalb des Pakets. Lege eine Kopie in seinen Ordner und nenne den Pfad von dort aus.
newer-format = { $path } ist im Paketformat { $found } geschrieben, dieser Erzähler kennt Format { $known }. Aktualisiere den Erzähler.

## Eine Datei lesen

not-text = Das ist kein reiner Text. Speichere die Datei als reinen Text in UTF-8 oder lösche das unsichtbare Zeichen in dieser Zeile.
not-a-pack = Die Datei eines Pakets besteht aus Schlüsseln wie „id:“, „title:“ und „years:“. Schreibe sie so oder nimm sie aus dem Ordner.
tab = Diese Zeile ist mit einem Tabulator eingerückt. Nimm Leerzeichen.
indentation = Diese Zeile passt nicht zu ihren Nachbarn. Prüfe die Einrückung und ob nach dem Schlüssel Doppelpunkt und Leerzeichen stehen.
needs-quotes = Ein Zeichen in dieser Zeile hat in YAML eine Bedeutung, etwa ein Doppelpunkt oder am Anfang ein @ oder eine Klammer. Setze den ganzen Text in Anführungszeichen oder schreibe ihn unter „|“.
open-bracket = Die hier geöffnete Klammer wird nicht geschlossen, oder ein Text darin enthält Doppelpunkt, Fragezeichen oder Klammer. Schließe sie oder setze den Text in Anführungszeichen.
open-quote = Die hier geöffneten Anführungszeichen werden nicht geschlossen, oder dazwischen steht ein Backslash. Schließe sie oder schreibe den Text unter „|“.
tag = Ein Paket besteht nur aus Daten, darum ist das Tag „{ $tag }“ nicht erlaubt. Entferne es oder setze Text, der mit einem Ausrufezeichen beginnt, in Anführungszeichen.
unknown-alias = Weiter oben ist nichts mit „&{ $name }“ markiert. Setze Text, der mit einem Stern beginnt, in Anführungszeichen.
too-many-aliases = Aliase („*name“) wiederholen hier zu viel. Schreibe das Gemeinsame in einen Abschnitt und lies diesen.
too-many-values = Das Paket hat mehr als die erlaubten { $most } Werte. Teile es auf mehrere Pakete auf.
too-deep = Das ist tiefer als { $most } Ebenen verschachtelt. Verschiebe den inneren Teil in einen Abschnitt und lies diesen.
text-too-long = Dieser Text ist länger als { $most } Zeichen. Teile ihn auf mehrere Schritte auf.
key-twice = „{ $name }“ steht schon in { $first }. { $files ->
        [1] Benenne
       *[other] Ist eine der beiden Dateien nur eine Kopie, nimm sie aus dem Ordner. Sonst benenne
    } eines um oder führe beide zusammen.

## Schlüssel und Werte

misspelt-key = Den Schlüssel „{ $name }“ gibt es hier nicht. Meinst du „{ $likely }“?
unknown-key = Den Schlüssel „{ $name }“ gibt es hier nicht. Prüfe die Einrückung oder nimm einen von diesen: { $known }
comma-in-braces = Ein Komma schneidet den Text vor „{ $name }“ ab. Setze in geschweiften Klammern jeden Text mit Komma in Anführungszeichen.
two-steps = „{ $name }“ ist ein eigener Schritt. Setze einen Strich davor.
unknown-step = Den Schritt „{ $name }“ gibt es nicht. Alle Schritte stehen in docs/packs.md. Ist es Erzähltext mit einem Doppelpunkt, setze ihn in Anführungszeichen.
resource-needs-a-step = Hier fehlt, was mit dem Rohstoff geschieht. Schreibe „gain: {"{"}{ $name }: 2{"}"}“ zum Bekommen, oder „lose“ zum Verlieren.
colon-in-story = Der Doppelpunkt hinter „{ $name }“ macht daraus einen Schlüssel. Setze den ganzen Text in Anführungszeichen oder schreibe ihn unter „|“.
not-a-step = Das ist kein Schritt. Ein Effekt hat Doppelpunkt und Leerzeichen, etwa „happiness: 1“. Ist es Erzähltext, beende ihn mit einem Punkt.
story-needs-languages = Bei diesem Erzähltext fehlt die Sprache. Ist das Paket nur auf Deutsch, schreibe an seinen Anfang „languages: [de]“. Sonst gehört der Text hinter „de:“ und „en:“.
missing-key = Hier fehlt „{ $name }:“. Ergänze es oder prüfe die Einrückung.
empty = „{ $name }“ hat keinen Wert. Schreibe einen hinter den Doppelpunkt.
needs-languages = Bei „{ $name }“ fehlt die Sprache. Ist das Paket nur auf Deutsch, schreibe an seinen Anfang „languages: [de]“. Sonst schreibe „de:“ und „en:“ darunter.
needs-keys = „{ $name }“ braucht Schlüssel mit Werten wie „wood: 2“, keinen einzelnen Wert und keine Liste. Prüfe, ob nach einem Doppelpunkt das Leerzeichen fehlt oder ein Strich zu viel ist.
one-value = „{ $name }“ nimmt nur einen einzelnen Wert. Setze Text, der einen Doppelpunkt enthält oder mit einer Klammer beginnt, in Anführungszeichen.
whole-number = „{ $value }“ ist keine ganze Zahl. Schreibe eine in Ziffern.
true-or-false = „{ $name }“ kann nicht „{ $value }“ sein. Schreibe true oder false.
not-one-of = „{ $value }“ geht hier nicht. Möglich sind: { $known }
misspelt-value = „{ $value }“ geht hier nicht. Meinst du „{ $known }“?
hearts-are-a-step = „{ $value }“ ist kein Rohstoff. Herzen sind ein eigener Schritt: „happiness: 1“ oder „happiness: -1“.
too-small = { $value } ist für „{ $name }“ zu klein. Nimm mindestens { $bound }.
too-big = { $value } ist für „{ $name }“ zu groß. Nimm höchstens { $bound }.
too-few = „{ $name }“ ist leer. Trage mindestens einen Eintrag ein.
too-many = „{ $name }“ hat zu viele Einträge. Behalte höchstens { $bound }.
not-a-pair = „either“ braucht zwei Sticker. Schreibe es so: either: [brunnen, teich]
bad-value = „{ $name }“ kann nicht „{ $value }“ sein. Was hier möglich ist, steht in docs/packs.md.
bad-id = „{ $value }“ geht nicht als ID. Nimm bis zu 80 Buchstaben, Ziffern und Bindestriche, ohne Leerzeichen und Punkte.
bad-section = „{ $value }“ ist keine Abschnittsnummer. Schreibe Seite, Punkt und Abschnitt, etwa 27.8.
bad-card-number = „{ $value }“ ist keine Katalognummer. Schreibe eine Zahl wie 12, oder 12a und 12b für zwei Exemplare.
bad-code = „{ $value }“ ist kein Stickercode. Schreibe Seite und Buchstabe, etwa 3C.
bad-size = „{ $value }“ ist keine Größe. Schreibe Breite und Höhe von 1 bis 9, etwa 2x1.
bad-faces = „{ $value }“ steht auf keinem Würfel. Schreibe eine Zahl von 1 bis 6 oder einen Bereich wie 1-3.
bad-row = „{ $value }“ ist keine Reihe eines Spielplans. Nimm bis zu 60 dieser Zeichen: . ~ o ^
bad-target = Auf „{ $value }“ kann keine Markierung liegen. Nimm board, sticker.ID, person.ID, card.ID oder section.3.1.
bad-quantity = „{ $value }“ lässt sich nicht zählen. Nimm eine Größe aus docs/packs.md, etwa wood, year oder note.ID.

## IDs und Schleifen

id-twice = Die ID „{ $name }“ ist schon in { $first } vergeben. Sie muss im ganzen Paket eindeutig sein, also benenne eine um.
dangling = { $kind ->
        [card] Es gibt keine Karte
        [sticker] Es gibt keinen Sticker
        [person] Es gibt keine Person
        [trophy] Es gibt keine Trophäe
        [section] Es gibt keinen Abschnitt
        [page] Es gibt keinen Abschnitt auf Seite
        [option] Es gibt keine Entscheidung und Option
        [action] Es gibt keine Aktion
        [note] Kein Schritt notiert
        [board] Es gibt keinen Spielplan
        [ending] Es gibt kein Ende
        [sound] Es gibt keinen Klang
        [name] Es gibt keinen Namen
        [goal] Es gibt kein Ziel
        [mark] Kein Schritt setzt die Markierung
       *[other] Keine Trophäe zeigt
    } „{ $name }“. { $fix }
did-you-mean = Meinst du „{ $likely }“?
define-it = { $kind ->
        [card] Ergänze sie unter „catalogue“ oder berichtige die Nummer.
        [sticker] Ergänze ihn unter „stickers“ oder berichtige die ID.
        [person] Ergänze sie unter „people“ oder berichtige die ID.
        [trophy] Ergänze sie unter „trophies“ oder berichtige die ID.
        [section] Ergänze ihn unter „sections“ oder berichtige die Nummer.
        [sound] Nimm einen aus der Liste in docs/sounds.md oder ergänze unter „sounds“ eine eigene Datei.
        [option] Schreibe die ID der Entscheidung, einen Punkt und die ID der Option.
       *[other] Ergänze das oder berichtige den Namen.
    }
endless-loop = Diese Abschnitte können einander endlos lesen, ohne etwas zu fragen: { $loop }. Entferne ein „read“ oder setze eine Entscheidung dazwischen.
no-way-out = Jede Antwort führt zurück in diese Schleife: { $loop }. Ergänze eine Option, die hinausführt.
too-many-steps = Das hat mehr als { $most } Schritte. Verschiebe einige in einen Abschnitt und lies diesen.
flood = Dieser Abschnitt führt ohne eine Frage zu mehr als { $most } weiteren. Setze eine Entscheidung oder eine Pause dazwischen.
