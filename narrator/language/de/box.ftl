## Der Rahmen. NAME-short gilt, sobald die Gruppe geübt ist.

table = Wir spielen mit eurer Schachtel. Ihr lest vor oder zeigt mir die Karten, und ich führe Buch.
    Sucht euch eine Seite des Spielplans aus. Daneben kommen die Marker und der Katalog, schön der Reihe nach.
    Habt ihr schon ein Dorf? Dann sagt zum Beispiel: Wir sind im Jahr vier.
after-table = Wenn alles bereitliegt, sagt: weiter.
start-stickers = Jetzt klebt ihr abwechselnd acht Start-Sticker auf. Ihr findet sie im Stickerheft auf Seite neun.
    Stehen zwei zur Wahl, nehmt ihr nur einen. Alle kommen an dasselbe Flussufer.
    Sagt mir, was darauf ist. Zum Beispiel: Sticker 9A ist die Mühle, mit der Aktion 12.3. Oder: Wir haben zwei Dorfbewohner.
after-start-stickers = Wenn alle acht kleben, sagt: weiter.
year-title = Jahr { $year }
event-title = die { WORDS($turn, form: "ordinal") } Ereigniskarte aus Jahr { WORDS($year) }
year-begins = Das { WORDS($year, form: "ordinal") } Jahr beginnt.
opening = { $year ->
    [1] Auf Seite eins im Storyheft steht, wie das erste Jahr aufgebaut wird. Legt seine zwölf Ereigniskarten bereit.
        Zeigt mir die Seite, oder sagt mir, was ihr bekommt. Zum Beispiel: Erhalte zwei Holz.
   *[other] Wenn etwas in der Spielstand-Box liegt, holt es heraus. Wie dieses Jahr aufgebaut wird, steht im Storyheft zwischen Seite zwei und fünf.
        Lest es, oder zeigt es mir, und legt die Ereigniskarten bereit.
        Stimmt mein Vorrat nicht, sagt zum Beispiel: Wir haben drei Gold.
}
after-opening = Wenn es losgehen kann, sagt: weiter.
morning = { $player }, zeig mir deine Ereigniskarte. Oder lies selbst, und sag dann: weiter.
morning-full = { $player }, zeig mir deine Karte, oder sag nach dem Lesen: weiter.
morning-short = { $player }, deine Ereigniskarte.
    .b = { $player }, zieh ein Ereignis.
afternoon = { $player }, dein Nachmittag. Mach eine Aktion, und sag dann: fertig.
afternoon-short = Und deine Aktion, { $player }?
afternoon-or-own = Machst du etwas anderes, sag danach: fertig. { $player }, was möchtest du tun?
afternoon-or-own-short = Oder etwas anderes, { $player }?
stick = Klebe Sticker { $code } auf.
stick-named = Klebe Sticker { $code } auf: { $name }.
covers = Überklebe damit Sticker { $code }. Der zählt dann nicht mehr.
stuck-where = Sag mir, wo er klebt, oder einfach: fertig.
fetch-card = Nehmt Karte { $key } aus dem Katalog.
show-card = Zeigt mir Karte { $key }. Oder lest selbst, und sagt dann: weiter.
show-card-short = Zeigt mir Karte { $key }, oder lest selbst.
show-section = Schlagt im Storyheft Seite { WORDS($page) } auf und zeigt sie mir. Oder lest Abschnitt { WORDS($section) } selbst, und sagt dann: weiter.
show-section-short = Zeigt mir Seite { WORDS($page) } im Storyheft, oder lest dort Abschnitt { WORDS($section) } selbst.
card = Karte { $key }
this-card = die Ereigniskarte
card-called = die Karte „{ $title }“
card-stays = { $card } bleibt im Spiel.
card-goes = Legt { $card } ab.
if-that-is-all = Wenn das alles ist, { $who ->
    [group] sagt
   *[player] sag
}: { $answer }.
if-that-is-all-short = { $answer }?
known-now = Diesen Text kenne ich inzwischen. Sagt: vorlesen. Oder sagt: weiter.
after-reading = Wenn alles erledigt ist, sagt: weiter.
year-end-cards = { $n ->
    [0] Falls noch eine Karte mit Jahresende im Spiel ist, die ich nicht kenne, ist sie jetzt dran.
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
    Diese Karte bleibt im Spiel. Nimm Karte zwölf. Lies drei Punkt eins. Sticker 3C ist die Mühle, mit der Aktion 12.3.
    Wenn ich eine Karte durch die Kamera lesen soll, sagt: Foto. Wenn ihr nicht wisst, was zu tun ist, fragt: Wie geht das?

## Handgriffe. Die ersten Male, und auf die Frage: Wie geht das?

how-morning = Am Vormittag ziehst du die oberste Ereigniskarte. Soll ich sie durch die Kamera lesen, sag: Foto.
    Liest du selbst, sag mir, was ihr bekommt oder verliert, und ob die Karte im Spiel bleibt.
how-afternoon = Am Nachmittag gibt es genau eine Aktion, von einem Sticker oder einer Karte im Spiel.
    Kenne ich sie nicht, sag zum Beispiel: Lies drei Punkt eins. Oder: Nimm Karte zwölf.
how-pause = Einen Text lese ich vor, wenn ihr ihn mir zeigt. Was ihr selbst erledigt, sagt ihr mir, und danach: weiter.
nothing-by-hand = Gerade gibt es für eure Hände nichts zu tun.
how-blind = Dann lese ich alles vor. Sag: Foto, und ich sage dir, wie du die Karte halten musst. Bei jedem Handgriff kannst du fragen: Wie geht das?
    Nur für die Sticker brauchst du jemanden, der sie im Heft findet und mir sagt, was darauf ist.
how-tokens = Die Marker dafür kommen aus dem großen Haufen und gehen dorthin zurück. Ihr könnt sie auch liegen lassen, denn ich zähle mit.
how-hearts = Die Herzen sind im Stickerheft auf Seite eins. Jedes kommt auf die Leiste rechts am Spielplan, auf das unterste freie Feld.
how-hearts-off = Zieht dafür von der Leiste rechts am Spielplan Herzen ab, das oberste zuerst.
how-trophy = Die Trophäen sind im Stickerheft auf Seite zwei. Sie kommen rechts am Spielplan auf einen freien Platz.
how-marks = Die Zeichen für Unglück und Fortschritt sind im Stickerheft auf Seite eins. Bei einem Dorfbewohner kleben sie neben seinem Bild.
how-remove = Zieht ihn vom Spielplan ab. Ihr braucht ihn nicht mehr.
how-catalogue = Der Katalog ist nach Nummern sortiert. Zeigt ihr mir eine Karte daraus, nenne ich ihre Nummer und verrate nichts.
how-keep = Schiebt sie so unter den Rand des Spielplans, dass ihre untere Hälfte herausschaut.
how-discard = Abgelegte Karten kommen offen auf einen Stapel neben den Ereigniskarten.
how-find = Schlag im Stickerheft Seite { WORDS($page) } auf, und nimm dort Sticker { $letter }.
how-sticker = Er kommt auf ein freies Stück mit passendem Boden, an euer Ufer und nicht auf den Knick in der Mitte.
how-teach = Du kannst mir sagen, was er zeigt. Zum Beispiel: Das ist die Mühle, mit der Aktion 12.3.

## Was über Sticker gesagt wurde

section = Abschnitt { $key }
# Weitere Arten, die Aktion eines Stickers zu wählen.
visit = { $name } besuchen
    .b = geh zu { $name }
    .c = { $name } benutzen
sticker-is = Sticker { $code }: { $name }.
sticker-does = { $n ->
    [0] Keine Aktion
    [1] Aktion
   *[other] Aktionen
}{ $code ->
    [it] { "" }
   *[other] { " " }auf Sticker { $code }
}{ $n ->
    [0] { "." }
   *[other] : { $actions }.
}
which-sticker = Sagt mir Seite und Buchstaben dazu. Zum Beispiel: Sticker 9A ist die Mühle.
which-letter = Mir fehlt der Buchstabe. Sagt es noch einmal, zum Beispiel so: Sticker { $page } A wie Anton.
which-action = Die Aktion habe ich nicht ganz verstanden. Sagt den Satz noch einmal, zum Beispiel mit: Aktion zwölf Punkt drei. Oder: Aktion Karte zwölf.
once-stuck = Wenn er schon klebt, sagt: Sticker { $code } klebt. { $n ->
    [0] { "" }
   *[other] Sagt mir die Dorfbewohner dann noch einmal.
}
forgotten = Gut, das habe ich vergessen.
not-stuck = Sticker { $code } klebt noch nicht, soviel ich weiß.
stuck-at = { $stickers }: { $place }.
board = Auf eurem Spielplan { $n ->
    [0] klebt noch kein Sticker
    [1] klebt ein Sticker
   *[other] kleben { WORDS($n) } Sticker
}.
no-place-for = Im Dorf, aber ich weiß nicht wo: { $stickers }.
tell-me-places = Sagt mir, wo sie kleben, dann kann ich das Dorf beschreiben. Zum Beispiel: Sticker 9A klebt am Fluss.
nothing-there = { $place }: Da weiß ich von keinem Sticker.
damaged-stickers = Die Datei { $path } ist beschädigt. Bitte löscht sie. Eure Dörfer behalten, was ihr mir dort gesagt habt.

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
known-by-name = Mit Namen kenne ich: { $names }.
on-card = auf Karte { $key }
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
unnamed-trophy-won = Ihr bekommt { $name }.
trophy-lost = Nicht mehr bei euren Trophäen: { $name }.
stuck = Aufgeklebt: { $name }.
unstuck = Entfernt: { $name }.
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
card-is = Das ist Karte { $key }.
turn-it-over = Das ist die richtige. Dreh sie um.
further-back = Karte { $wanted } liegt { $n ->
    [1] gleich dahinter
   *[other] etwa { WORDS($n) } Karten weiter hinten
}.
further-front = Karte { $wanted } liegt { $n ->
    [1] gleich davor
   *[other] etwa { WORDS($n) } Karten weiter vorn
}.
other-copy = Sie gehört zum anderen Durchlauf. Eure Karte { $wanted } liegt gleich daneben.
no-number = Ich sehe keine Nummer.
is-it-card = Ich warte auf Karte { $wanted }. Ist das diese Karte?
is-it-section = Ich warte auf Abschnitt { $wanted }. Ist das dieser Abschnitt?
is-it-the-event = Sie sieht nach dem Katalog aus. Ist sie trotzdem deine Ereigniskarte?
is-it-a-twin = So eine Karte hattet ihr schon. Hast du sie eben neu gezogen?
draw-it = Wollt ihr sie ziehen?
turn-not-over = Der Zug von { $player } ist noch nicht zu Ende.
still-setting-up = Wir sind noch beim Aufbau.
own-turn-not-over = Dein Zug ist noch nicht zu Ende.
is-it-your-next = Ist das schon deine nächste Ereigniskarte?
is-it-the-next = Ist das schon die Ereigniskarte von { $next }?
or-anyway = Gehört der Text hierher, sagt: trotzdem vorlesen.
decide-first = Erst kommt die Entscheidung. Zeigt mir diese Karte danach noch einmal.
year-is-over = Dieses Jahr ist vorbei. Zeigt mir die Karte, wenn das nächste aufgebaut ist.
deck-is-empty = Nach meiner Zählung kommt jetzt keine Ereigniskarte mehr. Sonst sagt zum Beispiel: noch eine Ereigniskarte.
not-its-turn = Diese Karte ist noch nicht dran. Zeigt sie mir, wenn ich nach der Ereigniskarte frage.
other-set-up = Das sieht aus wie der Aufbau eines Jahres. Ich lese nur den von Jahr { WORDS($year) }, zu Beginn des Jahres. Deckt andere Jahre bitte ab.
nothing-held = Ich habe gerade keine Karte vor mir. Zeigt sie mir noch einmal.
seen-before = Diese Karte hattet ihr schon, darum buche ich nichts.
picture-dropped = Gut, ich lege das Bild beiseite.
only-learning = Zeigt mir die Karte. Ich merke sie mir als Karte im Spiel und buche sonst nichts.

## Korrekturen

nothing-read = Ich habe noch nichts vorgelesen, was ihr korrigieren könntet.
empty-correction = Der Text ist leer. Ich lasse die Karte, wie sie ist.
not-in-text = Das steht nicht in dem, was ich zuletzt gelesen habe: { $text }.
corrected = Danke. Ich lese es noch einmal richtig.
corrected-for-later = Danke, das merke ich mir. Was schon gebucht ist, bleibt. Sagt mir, wenn daran etwas nicht stimmt.

## Kamera und Ordner

hold-it-up = Halte die Karte vor die Kamera.
camera-not-allowed = Ich darf die Kamera noch nicht benutzen, oder es ist keine da. Wenn der Mac fragt, erlaubt es, und sagt noch einmal: Foto.
    Sonst erlaubt es dem Terminal in den Systemeinstellungen, unter Datenschutz und Sicherheit, Kamera.
no-camera = Ich finde keine Kamera, die ich benutzen darf. Schließt eine an, oder gebt mir ein Foto als Datei.
camera-gave-up = Ich bekomme kein gutes Bild. Wenn ihr es noch einmal versuchen wollt, sagt: Foto.
no-folder = Den Ordner { $path } gibt es nicht. Bitte prüft den Pfad.
folder-lost = Ich komme nicht mehr an den Ordner mit den Fotos. Sobald er wieder da ist, schaue ich weiter hinein.
bad-camera = Die Kamera { $name } gibt es nicht. Nennt ihre Nummer, zum Beispiel 0, oder eine Videodatei.
