no-vosk = Das Vosk-Modell fehlt, darum höre ich mit Whisper zu; „narrator models fetch“ versucht es noch einmal.
no-whisper = Das Whisper-Modell fehlt, darum höre ich nur mit Vosk zu; „narrator models fetch“ versucht es noch einmal.
no-second-look = Das größere Whisper-Modell fehlt, darum höre ich bei Lärm schlechter; „narrator models fetch“ versucht es noch einmal.
no-meaning = Das Modell für Bedeutungen fehlt, darum verstehe ich eure eigenen Worte schlechter; es braucht das Extra voice und „narrator models fetch“.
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
listening = Ich höre zu. Strg-C beendet das.
