## Mengen, im Nominativ und Akkusativ gleich

wood = { $n ->
    [0] kein Holz
    [1] ein Holz
   *[other] { WORDS($n) } Holz
}
food = { $n ->
    [0] keine Nahrung
    [1] eine Nahrung
   *[other] { WORDS($n) } Nahrung
}
gold = { $n ->
    [0] kein Gold
    [1] ein Gold
   *[other] { WORDS($n) } Gold
}
ore = { $n ->
    [0] kein Erz
    [1] ein Erz
   *[other] { WORDS($n) } Erz
}
hearts = { $n ->
    [1] ein Herz
   *[other] { WORDS($n) } Herzen
}
wood-name = Holz
food-name = Nahrung
gold-name = Gold
ore-name = Erz

## Der Lauf des Spiels

side = Hier wächst euer Dorf: { $side }.
year-begins = Das { WORDS($year, form: "ordinal") } Jahr beginnt: { $title }.
year-ending = Das Jahr geht zu Ende.
year-ended = Das war das { WORDS($year, form: "ordinal") } Jahr.
ending = Und so geht eure Geschichte aus: { $title }.
# Keine davon ist fröhlich, denn der Tag kann traurig werden.
morning = Ein neuer Tag.
    .b = Es ist Morgen.
    .c = Die Sonne geht auf.
    .d = Es wird hell.
card-drawn = Eine neue Karte: { $title }.
card-kept = Diese Karte bleibt im Spiel: { $title }.
card-discarded = Diese Karte wird abgelegt: { $title }.
card-year-end = Zum Jahresende: { $title }.
rolling = Der Würfel rollt.
rolled = { $n ->
    [1] Eine Eins!
    [2] Eine Zwei!
    [3] Eine Drei!
    [4] Eine Vier!
    [5] Eine Fünf!
   *[6] Eine Sechs!
}
joined = Willkommen, { $player }!
left = Bis bald, { $player }!

## Auswirkungen. NAME-short gilt für eine geübte Gruppe, bei der nichts auf dem Tisch liegt.

gain = Ihr bekommt { $amounts }.
    .b = Das bringt euch { $amounts }.
    .c = Ihr legt { $amounts } in den Vorrat.
gains = Ihr bekommt { $things }.
    .b = Das bringt euch { $things }.
gains-short = { $things }!
lose = Ihr verliert { $amounts }.
lose-short = Das kostet { $amounts }.
spend = Ihr gebt { $amounts } aus.
    .b = Ihr bezahlt { $amounts }.
store-full = Mehr { $resource } passt nicht in euren Vorrat.
store-full-short = Mehr { $resource } passt nicht hinein.
store-empty = Ihr habt { $none } mehr.
hearts-up = { $n ->
    [1] Das Dorf bekommt ein Herz.
   *[other] Das Dorf bekommt { WORDS($n) } Herzen.
}
    .b = { $n ->
        [1] Ein Herz mehr für das Dorf.
       *[other] { WORDS($n) } Herzen mehr für das Dorf.
    }
hearts-down = { $n ->
    [1] Das Dorf verliert ein Herz.
   *[other] Das Dorf verliert { WORDS($n) } Herzen.
}
hearts-full = Zufriedener kann das Dorf gar nicht werden.
hearts-empty = Es ist kein Herz da, das ihr verlieren könntet.
trophy = Ihr bekommt eine { $colour ->
   *[bronze] bronzene
    [silver] silberne
    [gold] goldene
    [green] grüne
    [blue] blaue
    [red] rote
    [purple] violette
    [grey] graue
    [black] schwarze
    [white] weiße
    [yellow] gelbe
    [orange] orangefarbene
    [brown] braune
    [pink] rosafarbene
} Trophäe: { $name }.
trophy-short = Eine Trophäe: { $name }!
moved-in = { $n ->
    [1] { $people } wohnt jetzt im Dorf.
   *[other] { $people } wohnen jetzt im Dorf.
}
moved-in-short = Willkommen, { $people }!
moved-away = { $n ->
    [1] { $people } wohnt nicht mehr im Dorf.
   *[other] { $people } wohnen nicht mehr im Dorf.
}

## Das Ziel und das Jahresende

goal-moved = Das war Schritt { WORDS($done) } von { WORDS($of) }.
goal-reached = Ihr habt das Ziel für dieses Jahr geschafft!
remembered = { $player }, du hast damals gesagt: { $choice }.
    .b = Weißt du noch, { $player }? Du hast gesagt: { $choice }.
newcomers = { $n ->
    [1] In diesem Jahr ist { $people } zu euch gekommen.
   *[other] In diesem Jahr sind { $people } zu euch gekommen.
}
years-trophies = { $n ->
    [1] Im Regal steht eine neue Trophäe: { $names }.
   *[other] Im Regal stehen { WORDS($n) } neue Trophäen: { $names }.
}
credit = Das war deine Idee, { $player }:
    .b = Ein Hoch auf { $player }!
    .c = Vielen Dank, { $player }!
credit-for-all = Und ohne dich wäre es nur halb so schön gewesen, { $player }.

## Sticker und Zeichen. $sticker steht im Nominativ, $old und $name im Dativ.

stuck = Jetzt { $place }: { $sticker }.
    .b = Neu { $place }: { $sticker }.
stuck-short = { $sticker }: { $place }.
stuck-over = Ein neuer Sticker klebt über { $old }: { $sticker }.
stuck-over-short = Aus { $old } wird etwas Neues: { $sticker }.
stuck-in-margin = Für diesen Sticker ist kein Platz: { $sticker }. Er kommt an den Rand und zählt trotzdem.
stuck-by-hand = Schön.
    .b = Danke.
removed = Dieser Sticker kommt vom Spielplan: { $sticker }.
placing-auto = Ab jetzt klebe ich die Sticker. Wenn ihr das ändern wollt, sagt: Wir kleben selbst.
placing-ask = Ab jetzt sucht ihr die Plätze für die Sticker aus.
placing-printed = Ab jetzt nenne ich jeden Sticker, und ihr klebt ihn auf euren Spielplan.
at-sticker = neben { $name }
at-person = neben { $name }
at-villager = neben euren Dorfbewohnern
at-card = auf der Karte { $name }
at-section = im Storyheft
at-board = auf dem Spielplan
marked = { $where } { $n ->
    [1] klebt jetzt ein
   *[other] kleben jetzt { WORDS($n) }
} { $kind ->
   *[progress] Fortschrittszeichen
    [misfortune] Unglückszeichen
    [heart] Herzzeichen
}.
unmarked = { $where } klebt kein { $kind ->
   *[progress] Fortschrittszeichen
    [misfortune] Unglückszeichen
    [heart] Herzzeichen
} mehr.
