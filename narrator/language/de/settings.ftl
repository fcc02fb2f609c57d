damaged = Ich kann die Einstellungen in { $path } nicht lesen. Repariert oder löscht diese Datei, dann merke ich sie mir wieder.
newer = Die Einstellungen in { $path } stammen von einer neueren Version. Bitte aktualisiert den Erzähler.
not-saved = Ich kann { $path } nicht schreiben, darum gilt diese Einstellung nur heute. Prüft den freien Platz und die Rechte des Ordners.
