## Spoken during play

fell-back = Eine Datei dieses Dorfes war beschädigt. Ich habe sie aufgehoben, und wir spielen mit dem letzten heilen Spielstand weiter.
mended = Eine Datei dieses Dorfes war beschädigt. Ich habe sie aufgehoben und den letzten heilen Spielstand geladen. Kein Zug ist verloren.
skipped = Ein gespeicherter Zug war beschädigt, darum musste ich ihn überspringen. Seine Datei habe ich aufgehoben.
disk-full = Der Speicher ist voll, darum kann ich nicht speichern. Wir können weiterspielen. Bitte schafft Platz, bevor ihr mich ausschaltet.
cannot-write = Ich kann nicht speichern, weil ich nicht in den Ordner der Spielstände schreiben kann. Wir können weiterspielen. Bitte prüft seine Schreibrechte, bevor ihr mich ausschaltet.
played-elsewhere = Ein anderer Erzähler hat dieses Dorf inzwischen geöffnet, darum kann ich nicht speichern. Wir können weiterspielen. Bitte beendet den anderen, dann hebe ich beide Spiele auf.
met-another = Dieses Dorf wurde auch woanders gespielt. Ich hebe beide Spiele auf und frage euch beim nächsten Mal.
kept-as = Das andere Spiel ist jetzt ein eigenes Dorf: { $name }.
writing-again = Ich kann wieder speichern. Nichts ist verloren gegangen.
left-unsaved = Die letzten Züge konnte ich nicht speichern. Nächstes Mal geht es beim letzten Spielstand weiter.

## Refusals

bad-name = Ein Dorf braucht einen Namen aus einem bis { $most } druckbaren Zeichen.
name-taken = Es gibt schon ein Dorf namens { $name }. Bitte wählt einen anderen Namen.
no-such-village = Es gibt kein Dorf namens { $name }. „narrator saves list“ zeigt alle Dörfer.
in-use = Das Dorf { $name } ist schon in einem anderen Erzähler geöffnet. Bitte beendet zuerst den anderen.
newer = Das Dorf { $name } wurde von einer neueren Version gespeichert. Ich habe es nicht angerührt. Bitte aktualisiert den Erzähler.
unreadable = Das Dorf { $name } ist beschädigt, ich kann keine seiner Dateien lesen. Sie liegen unverändert in { $path }. Holt eine Sicherung zurück oder wählt einen anderen Namen.
diverged = Von { $name } gibt es { $n } verschiedene Spiele. Beim Öffnen frage ich, mit welchem es weitergeht, und hebe alle auf.
pack-gone = Das Dorf { $name } braucht sein Paket, aber das liegt nicht mehr in { $pack }. Sagt mir einmal, wo es jetzt ist: narrator play --save { QUOTED($name) } --pack ORDNER

## narrator saves

none = Es gibt noch kein Dorf. Mit „narrator play“ gründet ihr eines.
listed = { $name }: Jahr { $year }, mit { $players } (Paket { $pack }, { $language }, zuletzt gespielt am { $played })
date-format = %d.%m.%Y um %H:%M
exported = Das Dorf { $name } liegt jetzt in { $path }.
exported-without-text = Sein Paket ist privat oder nicht lesbar, darum fehlt der vorgelesene Text.
file-exists = { $path } gibt es schon. Nennt eine andere Datei oder ersetzt sie mit --force.
imported = Das Dorf { $name } ist angekommen. So spielt ihr weiter: narrator play --save { QUOTED($name) }
imported-without-pack = Sein Paket { $pack } fehlt auf diesem Computer. Legt es in den Ordner packs, oder ergänzt beim ersten Spielen --pack ORDNER.
import-name-taken = Es gibt schon ein Dorf namens { $name }. Gebt diesem mit --name einen anderen Namen oder löscht zuerst das andere.
no-such-file = Die Datei { $path } gibt es nicht. Bitte prüft den Pfad.
not-a-village = { $path } ist kein exportiertes Dorf, oder die Datei ist beschädigt. Erstellt mit „narrator saves export“ eine neue.
newer-file = { $path } wurde von einer neueren Version exportiert. Bitte aktualisiert den Erzähler.
too-large = { $path } ist zu groß für ein Dorf. Ich nehme bis zu { $packed } MB, entpackt { $unpacked } MB, und { $moves } Züge.
really-delete = Soll ich das Dorf { $name } für immer löschen? Tippt ja oder nein.
yes-words = ja j yes y
no-answer = Ich habe keine Antwort bekommen, darum ist nichts gelöscht. Mit --yes frage ich nicht nach.
choose-before-deleting = Von { $name } gibt es { $n } verschiedene Spiele, darum lösche ich nichts. Wählt zuerst eines aus, dann hat jedes seinen eigenen Namen: narrator play --save { QUOTED($name) }
not-deleted = Ich habe nichts gelöscht.
deleted = Das Dorf { $name } ist gelöscht.
copy-remains = In { $path } liegt noch eine Kopie seines Ordners, die jetzt an seine Stelle tritt. Löscht das Dorf noch einmal, wenn auch sie weg soll.
exported-latest = Von diesem Dorf gibt es mehr als ein Spiel. In der Datei steckt das neueste.
