# scripts/install.py liest dies, bevor Fluent installiert ist: eine Zeile je Meldung, und keine Auswahl.
installing = Ich installiere die Python-Pakete in .venv. Das dauert einmalig ein paar Minuten.
other-python = Einige Pakete gibt es nicht für das Python auf diesem Rechner, darum hole ich ein eigenes.
untested = Die geprüften Versionen einiger Pakete gibt es nicht für diesen Rechner, darum habe ich andere genommen.
without-box = Die Pakete zum Lesen von Kartenfotos gibt es nicht für diesen Rechner. Alles andere geht. Für einen neuen Versuch löscht den Ordner .venv.
without-voice = Die natürliche Stimme gibt es nicht für diesen Rechner, darum spreche ich mit einer einfachen. Für einen neuen Versuch löscht den Ordner .venv.
no-wheel = Ein Paket, das ich brauche, ist für diesen Rechner nicht zu bekommen. Installiert Python 3.12 für 64 Bit von python.org, löscht den Ordner .venv und startet mich neu. Einzelheiten stehen in { $log }.
offline = Ich konnte die Pakete nicht laden. Prüft die Internetverbindung und startet mich neu. Einzelheiten stehen in { $log }.
disk-full = Der Speicher ist voll. Schafft 2 GB Platz für { $folder } und startet mich neu.
not-writable = Ich kann nicht in { $folder } schreiben: { $reason }. Schafft dort Platz oder legt mich in einen eigenen Ordner, und startet mich neu.
failed = Die Pakete ließen sich nicht installieren. Löscht den Ordner .venv und startet mich neu. Hilft das nicht, steht die Ursache in { $log }.
playing-on = Bis dahin spielen wir mit den Paketen, die schon da sind.
