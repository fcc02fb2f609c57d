## Im Terminal

address = Den Spieltisch findet ihr unter { $url }
network-address = Mit Handy oder Tablet im selben Netz scannt ihr diesen Code oder öffnet { $url }
other-address = Wenn das nicht geht, versucht { $url }
no-network = Dieser Computer ist in keinem Netz, darum erreichen Handys den Spieltisch nicht. Verbindet ihn mit dem WLAN und startet neu.
no-such-port = Den Port { $port } gibt es nicht. Gebt bei --port eine Zahl von 1024 bis 65535 an.
port-busy = Port { $port } ist belegt, vielleicht von einem anderen Spiel. Beendet es, wählt einen anderen --port oder lasst die Angabe weg.
port-refused = Das System erlaubt mir den Port { $port } nicht. Wählt einen anderen --port von 1024 bis 65535 oder lasst die Angabe weg.

## Abgewiesene Anfragen

foreign = Dieser Spieltisch lässt sich nur über seine eigene Adresse öffnen. Nehmt die, die der Erzähler anzeigt.
no-secret = Dieser Spieltisch ist privat. Scannt den Code, den der Erzähler zeigt: Er ist bei jedem Start neu.
stale = Das Spiel ist schon weiter, darum hat das nicht gezählt.
bad-request = Damit kann ich nichts anfangen. Ladet die Seite neu und versucht es noch einmal.
too-long = Dieser Text ist zu lang. Bitte kürzt ihn.
photo-too-large = Das Foto ist größer als { $megabytes } Megabyte. Macht ein kleineres.
still-reading = Ich lese noch das letzte Foto. Versucht es gleich noch einmal.
no-box = Karten lese ich nur im Spiel mit der Schachtel. Startet es mit --pack box.

## Die Seite

title = Erzähler
needs-scripts = Diese Seite braucht JavaScript. Das Spiel selbst läuft auch ohne weiter.
connecting = Ich suche den Erzähler …
ended = Das Spiel ist beendet.
to-question = Zur Frage
year = Jahr { $n }
goal = { $title }: { $done } von { $of } Schritten
days-left = { $n ->
    [one] Noch 1 Ereigniskarte
   *[other] Noch { $n } Ereigniskarten
}
spring = Frühling
summer = Sommer
autumn = Herbst
winter = Winter
players = Wer mitspielt
has-turn = ist dran
ear-open = Ich höre zu
ear-addressed = Sagt zuerst „Erzähler“
ear-push-to-talk = Ich höre nach der Tab-Taste
ear-deaf = Ich höre nicht zu
ear-paused = Pause
board = Das Dorf
zoom = Lupe
spot = Platz
free-spot = Ein anderer Platz
free-spot-help = Mit den Pfeiltasten verschieben, mit der Eingabetaste aufkleben.
column = Spalte
row = Reihe
books = Vorrat
happiness = Zufriedenheit
villagers = Bewohner
cards = Karten im Spiel
trophies = Trophäen
no-cards = Keine Karten im Spiel
no-trophies = Noch keine Trophäen
story = Geschichte
further-story = In der Geschichte blättern
further-options = In der Auswahl blättern
hear = Anhören: Nummer
costs = Kostet { $cost }.
words = Name oder Antwort
send = Senden
yes = Ja
no = Nein
space-bar = Leertaste

tools = Befehle
undo = Rückgängig
repeat = Nochmal
stop = Psst
help = Hilfe
menu = Menü
close = Schließen
wake = Weiterspielen
redo = Wiederherstellen
suggest = Gib uns einen Tipp
recap = Was bisher geschah
describe = Beschreibe das Dorf
join = Jemand kommt dazu
leave = Jemand steigt aus
pause = Pause machen
other-village = Anderes Dorf
quit = Spiel beenden
slower = Langsamer
faster = Schneller
quieter = Leiser
louder = Lauter
menu-game = Spiel
menu-voice = Stimme
menu-screen = Dieser Bildschirm
large-text = Große Schrift
shortcuts = Tasten gelten überall: Eine Zahl wählt, Buchstaben landen im Antwortfeld
invite = Mit Handy oder Tablet spielen
invite-help = Scannt diesen Code im selben Netz. Wer ihn hat, kann mitspielen.
invite-code = QR-Code der Adresse darunter

box = Karten aus der Schachtel
photograph = Karte fotografieren
reading = Ich lese das Foto …
last-read = Das habe ich gelesen
correct = Text berichtigen
correct-help = Die Folgen einer Entscheidung stehen hier nicht und bleiben, wie sie sind.
keep-correction = Berichtigung speichern
gain = { $name }: eins mehr
lose = { $name }: eins weniger

## Was ich sage, wenn etwas angetippt wird

about-sticker = { $n ->
    [0] { $sticker }.
   *[other] { $sticker }. Hier seht ihr: { $people }.
}
about-trophy = Eine Trophäe: { $name }.
about-happiness = { $n ->
    [0] Das Dorf hat noch kein Herz.
    [1] Das Dorf hat ein Herz.
   *[other] Das Dorf hat { WORDS($n) } Herzen.
}
about-villagers = { $n ->
    [0] Hier wohnt noch niemand.
    [1] Hier wohnt bisher eine Person.
   *[other] Hier wohnen { WORDS($n) } Leute.
}
