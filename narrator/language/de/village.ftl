founded-hello = Auf geht's!
founded = Ich speichere euer Spiel unter dem Namen { $name }.
resumed-hello = Willkommen zurück!
resumed = Das ist euer Spiel { $name }.

## Antworten

stock = Ihr habt { $amounts }.
happiness = { $n ->
    [0] Das Dorf hat noch kein Herz.
    [1] Das Dorf hat ein Herz.
   *[other] Das Dorf hat { WORDS($n) } Herzen.
}
whose-turn = { $player } ist dran.
your-turn = Du bist dran, { $player }.
up-next = Danach kommt { $player }.
players = { $n ->
    [1] Heute spielt { $list }.
   *[other] Heute spielen { $list }.
}
year = Es ist das { WORDS($year, form: "ordinal") } Jahr von { WORDS($years) }.
turns-left = { $n ->
    [0] In diesem Jahr kommt keine Ereigniskarte mehr.
    [1] In diesem Jahr kommt noch eine Ereigniskarte.
   *[other] In diesem Jahr kommen noch { WORDS($n) } Ereigniskarten.
}
turns-left-paperless = { $n ->
    [0] Das ist der letzte Zug in diesem Jahr.
    [1] In diesem Jahr kommt noch ein Zug.
   *[other] In diesem Jahr kommen noch { WORDS($n) } Züge.
}
cards-paperless = { $n ->
    [0] Gerade ist nichts Besonderes los.
   *[other] Das ist gerade bei euch los: { $list }.
}
cards = { $n ->
    [0] Keine Karte ist im Spiel.
    [1] Eine Karte ist im Spiel: { $list }.
   *[other] { WORDS($n) } Karten sind im Spiel: { $list }.
}
trophies = { $n ->
    [0] Ihr habt noch keine Trophäe.
    [1] Ihr habt eine Trophäe: { $list }.
   *[other] Ihr habt { WORDS($n) } Trophäen: { $list }.
}
villagers = { $n ->
    [0] Hier wohnt noch niemand.
    [1] Hier wohnt bisher nur { $list }.
   *[other] Hier wohnen { WORDS($n) } Leute: { $list }.
}
unhappy = { $n ->
    [1] { $list } ist gerade unglücklich.
   *[other] { $list } sind gerade unglücklich.
}
lives-here = { $name } wohnt in eurem Dorf.
no-villager = { $name } wohnt nicht in eurem Dorf.
card = Die Karte: { $title }.
card-paperless = { $title }.
card-actions = Damit könnt ihr das hier tun: { $list }.
card-year-end = Am Jahresende bewirkt sie auch etwas.
not-yet = Das ist etwas für einen Nachmittag.
not-today = { $action }: Dafür ist gerade nicht die richtige Zeit. Das hängt davon ab, wie die Geschichte läuft.
done-already = { $action }: Das habt ihr schon erledigt.
nothing-new = { $action }: Da gibt es gerade nichts Neues. Versucht es ein andermal wieder.
unknown-word = Das Wort { $word } kann ich nicht erklären. Vielleicht weiß es jemand am Tisch.
only-me = Das war nur ich, euer Erzähler.
no-passage = Gerade gibt es nichts, was ich noch einmal vorlesen könnte.

## Was bisher geschah

nothing-yet = Eure Geschichte fängt gerade erst an.
so-far = Ihr seid im { WORDS($year, form: "ordinal-n") } Jahr. Das ist bisher geschehen.
you-chose = Zuletzt habt ihr das hier gewählt: { $choices }.

## Rückgängig. Ein Zug heißt wie die Wörter, mit denen er gemacht wurde, oder wie hier.

undone = Das habe ich zurückgenommen: { $move }.
redone = Das habe ich wiederhergestellt: { $move }.
nothing-to-undo = Es gibt nichts zurückzunehmen.
nothing-to-redo = Es gibt nichts wiederherzustellen.
undo-theirs = Das hat { $player } gewählt: { $move }. Soll ich es zurücknehmen?
placed = Sticker aufkleben
placing-changed = wer die Sticker klebt
joins = { $player } spielt mit
leaves = { $player } steigt aus

## Die Gruppe

who-joins = Wie heißt du, oder welches Tier möchtest du sein?
who-leaves = Wer steigt aus?
no-lessons = Gut, ich erkläre keine Regeln mehr. Fragen könnt ihr trotzdem.
ask-first = { $player }, ich frage dich ab jetzt immer, bevor ich etwas tue.
ask-never = { $player }, ich frage dich nur noch, wenn ich unsicher bin.

## Ärger mit dem Paket

content-gone = Das Dorf { $name } braucht etwas, das in seinem Paket fehlt: { $missing }. Fügt es unter derselben Kennung wieder ein.
endless-loop = Das Paket dreht sich bei { $script } im Kreis. Wählt etwas anderes und prüft es mit: narrator pack check.
