## Spoken during play

fell-back = Eine Datei dieses Dorfes war beschädigt. Ich habe sie aufgehoben, und wir spielen mit dem letzten heilen Spielstand weiter.
mended = Eine Datei dieses Dorfes war beschädigt. Ich habe sie aufgehoben und den letzten heilen Spielstand geladen. Kein Zug ist verloren.
skipped = Ein gespeicherter Zug war beschädigt, darum musste ich ihn überspringen. Seine Datei habe ich aufgehoben.
disk-full = Der Speicher ist voll, darum kann ich nicht speichern. Wir können weiterspielen. Bitte schafft Platz, bevor ihr mich ausschaltet.
cannot-write = Ich kann nicht speichern, weil ich nicht in den Ordner der Spielstände schreiben kann. Wir können weiterspielen. Bitte prüft seine Schreibrechte, bevor ihr mich ausschaltet.
played-elsewhere = Ein anderer Erzähler hat dieses Dorf inzwischen geöffnet, darum kann ich nicht speichern. Wir können weiterspielen. Oder ihr startet mich neu, dann gilt das andere Spiel.
writing-again = Ich kann wieder speichern. Nichts ist verloren gegangen.
left-unsaved = Die letzten Züge konnte ich nicht speichern. Nächstes Mal geht es beim letzten Spielstand weiter.

## Refusals

bad-name = Ein Dorf braucht einen Namen aus einem bis { $most } druckbaren Zeichen.
name-taken = Es gibt schon ein Dorf namens { $name }. Bitte wählt einen anderen Namen.
no-such-village = Es gibt kein Dorf namens { $name }. „narrator saves list“ zeigt alle Dörfer.
in-use = Das Dorf { $name } ist schon in einem anderen Erzähler geöffnet. Bitte beendet zuerst den anderen.
newer = Das Dorf { $name } wurde von einer neueren Version gespeichert. Ich habe es nicht angerührt. Bitte aktualisiert den Erzähler.
unreadable = Das Dorf { $name } ist beschädigt, ich kann keine seiner Dateien lesen. Sie liegen unverändert in { $path }. Holt eine Sicherung zurück oder wählt einen anderen Namen.
