no-vosk = Das Vosk-Modell fehlt, darum halte ich auf Zuruf einen Moment später an; „narrator models fetch“ versucht es noch einmal.
only-vosk = Das Parakeet-Modell fehlt, darum höre ich nur mit Vosk zu; „narrator models fetch“ versucht es noch einmal.
no-parakeet = Das Parakeet-Modell fehlt, darum höre ich mit Whisper zu und bei Lärm schlechter; „narrator models fetch“ versucht es noch einmal.
still-fetching = Ich hole noch mein besseres Ohr. Bis es da ist, sprecht bitte deutlich, und ich frage öfter nach.
fetched = Mein besseres Ohr ist da. Jetzt muss ich nicht mehr so oft nachfragen.
no-meaning = Das Modell für Bedeutungen fehlt, darum verstehe ich eure eigenen Worte schlechter; „narrator models fetch“ versucht es noch einmal.
no-library = Die Bibliothek { $name } lässt sich nicht laden: { $reason }. Bitte installiere den Erzähler neu.
damaged-model = Ich kann das Modell in { $folder } nicht laden. Lösche diesen Ordner und starte: narrator models fetch
no-model-there =
    In { $folder } liegt kein Modell für { $kind ->
        [vosk] Vosk
        [whisper] Whisper
       *[any] Vosk oder Whisper
    }. Nenne den entpackten Ordner: Bei Vosk enthält er am/final.mdl, bei Whisper model.bin und tokenizer.json.
no-phrases-file = Ich kann die Antworten in { $path } nicht lesen. Es muss eine Textdatei mit einer Antwort pro Zeile sein.
no-phrases = In { $path } steht keine Antwort. Schreibe in jede Zeile eine.
too-many-phrases = { $path } ist zu groß. Ich nehme bis zu { $lines } Antworten mit je höchstens { $length } Zeichen.
no-examples-file = Ich kann die Beispiele in { $path } nicht lesen. Es muss eine Textdatei sein, in deren Zeilen der Pfad einer Aufnahme, ein Tabulator und eine Antwort stehen.
bad-example = Zeile { $line } in { $path } ist kein Beispiel. Schreibe den Pfad einer Aufnahme, einen Tabulator und das, was darin gesagt wird.
too-many-examples = { $path } ist zu groß. Ich nehme bis zu { $lines } Beispiele.
no-use-for-examples = Nur Parakeet lernt aus Beispielen, darum höre ich ohne sie zu.
prints-not-saved = Ich kann { $path } nicht schreiben. Prüfe, ob die Festplatte Platz hat und der Ordner beschreibbar ist.
prints-not-deleted = Ich kann { $path } nicht löschen. Bitte lösche diese Datei selbst.
listening = Ich höre zu. Strg-C beendet das.
