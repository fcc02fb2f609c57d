## Der Rahmen. NAME-full gilt, solange die Gruppe lernt.

table = Wir spielen mit eurer Schachtel. Ihr lest vor oder zeigt mir die Karten, und ich führe Buch.
    Sucht euch eine Seite des Spielplans aus. Daneben kommen die Marker und der Katalog, schön der Reihe nach.
    Habt ihr schon ein Dorf? Dann sagt zum Beispiel: Wir sind im Jahr vier.
after-table = Wenn alles bereitliegt, sagt: weiter.
start-stickers = Jetzt klebt ihr abwechselnd acht Start-Sticker auf. Ihr findet sie im Stickerheft auf Seite neun.
    Stehen zwei zur Wahl, nehmt ihr nur einen. Alle kommen an dasselbe Flussufer.
    Sind Menschen darauf? Dann sagt mir zum Beispiel: Wir haben zwei Dorfbewohner.
after-start-stickers = Wenn alle acht kleben, sagt: weiter.
year-title = Jahr { $year }
event-title = die { WORDS($turn, form: "ordinal") } Ereigniskarte aus Jahr { WORDS($year) }
year-begins = Das { WORDS($year, form: "ordinal") } Jahr beginnt.
opening = { $year ->
    [1] Schlagt das Storyheft auf und lest, wie das erste Jahr aufgebaut wird. Legt seine zwölf Ereigniskarten bereit.
        Sagt mir, was ihr bekommt. Zum Beispiel: Erhalte zwei Holz.
   *[other] Wenn etwas in der Spielstand-Box liegt, holt es heraus. Lest im Storyheft, wie dieses Jahr aufgebaut wird, und legt seine Ereigniskarten bereit.
        Stimmt mein Vorrat nicht, sagt zum Beispiel: Wir haben drei Gold.
}
after-opening = Wenn es losgehen kann, sagt: weiter.
morning = { $player }, zieh eine Ereigniskarte, und sag danach: weiter.
    .b = Guten Morgen, { $player }! Zieh deine Ereigniskarte, und sag danach: weiter.
    .c = { $player }, die nächste Ereigniskarte ist deine. Sag danach: weiter.
morning-full = Am Vormittag kommt eine Ereigniskarte. Lest sie vor, oder zeigt sie mir.
    Wenn ihr selbst lest, sagt mir, was ihr bekommt oder verliert, und ob die Karte im Spiel bleibt.
afternoon = { $player }, dein Nachmittag. Mach eine Aktion, und sag dann: fertig.
    .b = Zeit für deine Aktion, { $player }. Sag danach: fertig.
afternoon-full = Am Nachmittag gibt es genau eine Aktion, von einem Sticker oder einer Karte im Spiel.
    Sagt zum Beispiel: Nimm Karte zwölf. Oder sagt mir, was ihr ausgebt und bekommt.
afternoon-or-own = Machst du etwas anderes, sag danach: fertig. { $player }, was möchtest du tun?
stick = Klebe Sticker { $code } auf.
fetch-card = Nehmt Karte { $key } aus dem Katalog.
show-or-read = Zeigt mir { $kind ->
    [section] Abschnitt
   *[card] Karte
} { $key }, dann lese ich. Sonst sagt mir, was passiert, und dann: weiter.
if-that-is-all = Wenn das alles ist, { $who ->
    [group] sagt
   *[player] sag
}: { $answer }.
known-now = Diesen Text kenne ich inzwischen. Sagt: vorlesen. Oder sagt: weiter.
after-reading = Wenn alles erledigt ist, sagt: weiter.
year-end-cards = { $n ->
    [0] Liegt noch eine Karte mit Jahresende im Spiel, von der ich nichts weiß? Dann ist sie jetzt dran.
    [1] Schaut nach, ob auf dieser Karte etwas zum Jahresende steht: { $list }.
   *[other] Schaut nach, ob auf diesen Karten etwas zum Jahresende steht: { $list }.
}
after-closing = Entscheidet gemeinsam, und sagt danach: weiter.
save-box = Wenn ihr aufhört, kommen eure Rohstoffe und alle Karten im Spiel in die Spielstand-Box.
    Ein Fortschritt-Sticker auf der Box zeigt, dass dieses Jahr geschafft ist.
ending-title = Euer Ende
ending = Zehn Jahre sind vorbei. Lest jetzt im Storyheft, wie eure Geschichte ausgeht.
after-ending = Wenn ihr es wisst, sagt: weiter.
help = Für die Buchführung sagt zum Beispiel: Erhalte zwei Holz. Gib ein Gold aus. Wir haben drei Nahrung.
    Diese Karte bleibt im Spiel. Nimm Karte zwölf. Lies drei Punkt eins.
    Wenn ich eine Karte durch die Kamera lesen soll, sagt: Foto.

## Die Buchführung

happiness = { $n ->
    [0] keine Zufriedenheit
    [1] eine Zufriedenheit
   *[other] { WORDS($n) } Zufriedenheit
}
villagers = { $n ->
    [0] keine Dorfbewohner
    [1] einen Dorfbewohner
   *[other] { WORDS($n) } Dorfbewohner
}
stickers = { $n ->
    [0] keine Sticker
    [1] einen Sticker
   *[other] { WORDS($n) } Sticker
}
now-have = Ihr habt jetzt { $amounts }.
unnamed-trophy = { $colour ->
    [bronze] eine bronzene Trophäe
    [silver] eine silberne Trophäe
    [gold] eine goldene Trophäe
    [green] eine grüne Trophäe
    [blue] eine blaue Trophäe
    [red] eine rote Trophäe
    [purple] eine violette Trophäe
    [grey] eine graue Trophäe
   *[none] eine Trophäe
}
trophy-won = Neu bei euren Trophäen: { $name }.
trophy-lost = Nicht mehr bei euren Trophäen: { $name }.
stuck = { $name } klebt jetzt.
unstuck = { $name } ist entfernt.
discarded = Gut, die Karte kommt auf den Ablagestapel.
which-to-discard = Welche Karte legt ihr ab?
cannot-spend = Das könnt ihr nicht bezahlen. Dafür braucht ihr noch { $missing }. Wenn ich falsch gezählt habe, sagt mir, was ihr habt.
no-such-year = Es gibt nur die Jahre eins bis { WORDS($years) }.
no-such-deck = Ereigniskarten zähle ich nur während eines Jahres, und es sind höchstens { WORDS($events) }.
drawn-before = Diese Karte habt ihr schon gezogen: { $name }.
which-card = Ich weiß nicht, welche Karte ihr meint. Sagt ihre Nummer dazu.
no-such-trophy = So eine Trophäe habt ihr nicht.
there-already = Das habe ich schon notiert: { $name }.
not-there = Das ist bei mir nicht im Spiel: { $name }.
real-board = Auf euren Spielplan könnt nur ihr kleben. Ich sage euch, welcher Sticker dran ist.

## Bilder

reading = { $name } vorlesen
no-box-village = Karten lese ich nur in einem Spiel mit eurer Schachtel. Zeigt sie mir noch einmal, wenn es begonnen hat.
cannot-store = Ich kann mir den Text nicht merken. Bitte prüft, ob im Ordner { $path } Platz ist und ich dort schreiben darf.
one-at-a-time = Das sind mehrere Karten. Bitte zeig mir immer nur eine.
page = { $n ->
    [1] Ich habe mir Abschnitt { $first } gemerkt.
   *[other] Ich habe mir { WORDS($n) } Abschnitte gemerkt, von { $first } bis { $last }.
}
not-on-page = Abschnitt { $key } finde ich darauf nicht.
which-section = Welchen soll ich vorlesen? Ihr könnt auch sagen: keinen.
section-number = { $page } Punkt { $section }
is-it-card = Ich warte auf Karte { $key }. Ist das diese Karte?
is-it-section = Ich warte auf Abschnitt { $key }. Ist das dieser Abschnitt?
seen-before = Diese Karte hattet ihr schon, darum buche ich nichts.
picture-dropped = Gut, ich lege das Bild beiseite.
only-learning = Zeigt mir die Karte. Ich merke sie mir als Karte im Spiel und buche sonst nichts.
gap = Eine Stelle kann ich nicht lesen. Da steht: { $text }
gap-amount = Wie viel ist es? Wenn ihr es nicht wisst, sagt: offen lassen.
gap-resource = Ist es Holz, Nahrung, Gold, Erz oder Zufriedenheit? Wenn nicht, sagt: offen lassen.
gap-card = Welche Karte ist es? Sagt zum Beispiel: Nimm Karte zwölf. Oder sagt: offen lassen.
gap-section = Welcher Abschnitt ist es? Sagt zum Beispiel: Lies drei Punkt eins. Oder sagt: offen lassen.
gap-sticker = Welcher Sticker ist es? Sagt zum Beispiel: Klebe Sticker 3C auf. Oder sagt: offen lassen.
gap-filled = die unleserliche Stelle
wood-printed = Holz
food-printed = Nahrung
gold-printed = Gold
ore-printed = Erz
happiness-printed = Zufriedenheit

## Korrekturen

nothing-read = Ich habe noch nichts vorgelesen, was ihr korrigieren könntet.
empty-correction = Der Text ist leer. Ich lasse die Karte, wie sie ist.
not-in-text = Das steht nicht in dem, was ich zuletzt gelesen habe: { $text }.
corrected = Danke. Ich lese es noch einmal richtig.
corrected-for-later = Danke, das merke ich mir. Was schon gebucht ist, bleibt. Sagt mir, wenn daran etwas nicht stimmt.

## Kamera und Ordner

hold-it-up = Halte die Karte vor die Kamera.
no-camera = Ich finde keine Kamera. Schließt eine an, oder gebt mir ein Foto als Datei.
camera-gave-up = Ich bekomme kein gutes Bild. Wenn ihr es noch einmal versuchen wollt, sagt: Foto.
no-folder = Den Ordner { $path } gibt es nicht. Bitte prüft den Pfad.
folder-lost = Ich komme nicht mehr an den Ordner mit den Fotos. Sobald er wieder da ist, schaue ich weiter hinein.
bad-camera = Die Kamera { $name } gibt es nicht. Nennt ihre Nummer, zum Beispiel 0, oder eine Videodatei.
