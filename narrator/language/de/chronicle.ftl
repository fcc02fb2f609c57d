## The command

wrote-book = Das Buch von { $name }: { $path }
recording = Jetzt lese ich jedes Jahr vor, das dauert ein paar Minuten pro Jahr. Mit Strg+C könnt ihr abbrechen: Fertige Jahre bleiben erhalten. Mit --no-audio entfällt das Vorlesen.
nothing-to-record = Zum Vorlesen gibt es noch keine Geschichte.
two-names = Ihr habt zwei Dörfer genannt, { $first } und { $second }. Nennt nur eines, bei Leerzeichen in Anführungszeichen.
no-such-year = Das Dorf { $name } hat kein Jahr { $year }. Es ist bis zum Jahr { $latest } gekommen.
no-pack = Im Buch steht die ganze Geschichte, aber die Landkarten fehlen, weil ich das Paket des Dorfes nicht lesen kann. { $reason }

## The book and the recordings

title = Die Chronik von { $name }
cover = Die Chronik von
cover-map = Die Landkarte von { $name }
by = erbaut und erlebt von
contents = Inhalt
year = { $run ->
    [1] Das { WORDS($year, form: "ordinal") } Jahr
   *[other] Zweiter Durchlauf, das { WORDS($year, form: "ordinal") } Jahr
}
prologue = Wie alles anfing
year-end = Das Jahr geht zu Ende
ending = So geht die Geschichte aus
choice = { $player } entscheidet:
action = { $player } hat etwas vor:
group-choice = Ihr entscheidet gemeinsam:
map = Euer Dorf am Ende des { WORDS($year, form: "ordinal") }n Jahres
map-imagined = So stellt es sich der Erzähler vor. Wo alles wirklich liegt, zeigt euer eigener Spielplan.
map-so-far = Euer Dorf bis heute
villagers = { $n } Dorfbewohner
stickers = { $n } Sticker
hearts = { $n ->
    [1] 1 Herz
   *[other] { $n } Herzen
}
trophies = { $n ->
    [1] 1 Trophäe
   *[other] { $n } Trophäen
}
the-end = Ende
continued = Fortsetzung folgt …
good-night = Gute Nacht, und schlaft schön.
good-night-so-far = Wie es weitergeht, liegt an euch. Gute Nacht.
