## Das Ziel des Jahres

no-goal = Dieses Jahr hat kein eigenes Ziel. Schaut euch um, besucht eure Nachbarn und baut, worauf ihr Lust habt.
goal-to-come = Erst einmal richtet ihr euch ein. Was zu tun ist, erfahrt ihr, wenn das Jahr beginnt.
goal-at-between-years = Dieses Jahr ist vorbei. Wie es weitergeht, hört ihr, wenn das neue beginnt.
goal-at-end = Eure Geschichte ist zu Ende erzählt. Jetzt müsst ihr nichts mehr schaffen.
goal-so-far = { $done ->
    [0] Das sind { WORDS($of) } Schritte, und ihr steht noch ganz am Anfang.
    [1] Einen von { WORDS($of) } Schritten habt ihr geschafft.
   *[other] { WORDS($done) } von { WORDS($of) } Schritten habt ihr geschafft.
}
goal-next = Das würde helfen: { $action }.
goal-lacks = Fürs Ziel braucht ihr noch { $missing }.
goal-reached = Ihr habt es geschafft: { $title }! Der Rest des Jahres gehört euch.

## Wozu etwas gut ist

nothing-to-build = Gerade gibt es nichts zu bauen. Aber bald wünscht sich bestimmt jemand etwas.
source = { $n ->
    [0] { $resource } findet ihr gerade nur mit Glück, in der Geschichte.
   *[other] So kommt ihr an { $resource }: { $ways }.
}
use-unknown = Das findet ihr nur heraus, wenn ihr es ausprobiert.
sticker-offers = Dort könnt ihr das hier tun: { $ways }.
sticker-yields = Das merkt ihr vielleicht am Ende eines Jahres.
sticker-belongs = Das gehört zu eurem Dorf. Zu tun gibt es dort gerade nichts.
wasted = { $option }, aber mehr { $resources } passt nicht in den Vorrat
do-it-anyway = Mehr { $resources } passt nicht in euren Vorrat. Trotzdem: { $phrase }?

## Nachbarn, Spuren und Taten

nothing-to-tell = Gerade gibt es nichts Neues.
whom-to-talk-to = { $n ->
    [0] Gerade hat niemand Zeit für einen Plausch.
   *[other] Ihr könnt mit allen plaudern, die hier wohnen. Sagt: Hallo, und dann einen Namen, zum Beispiel { $names }.
}
whom-to-stroke = { $n ->
    [0] Gerade ist kein Tier zum Streicheln da.
   *[other] Sagt den Namen und dann: streicheln. Zum Beispiel: { $names }.
}
not-here = So jemand wohnt gerade nicht in eurem Dorf.
no-clues = Ihr habt noch keine Spur gefunden.
your-deeds = { $player }, das waren deine Ideen.
no-deeds = Deine großen Taten kommen noch, { $player }.

## Ein Spaziergang. Die Richtungen sind die des Spielplans.

no-walk = Ich sehe euren Spielplan nicht, darum kenne ich den Weg nicht.
walk-begins = Komm, wir gehen spazieren.
you-stand = Du stehst { $place }.
you-walk = Du gehst { $far ->
   *[near] ein paar Schritte
    [far] ein gutes Stück
    [river] über den Fluss und
} { $way ->
   *[left] nach links
    [right] nach rechts
    [up] nach oben
    [down] nach unten
}.
beside-you = { $feature ->
    [river] Der Fluss fließt direkt vorbei.
    [lake] Gleich daneben liegt der See.
    [rock] Hier fangen die Felsen an.
   *[other] Hier ist das Tal zu Ende.
}
live-here = { $n ->
    [1] Hier wohnt { $people }.
   *[other] Hier wohnen { $people }.
}
where-now = Wohin jetzt?
walked-everywhere = Jetzt warst du überall.
walk-ends = Das war ein schöner Spaziergang.

## Mitmachen und Namen geben

joined-in = Wunderbar!
what-name = Ihr dürft euch auch einen Namen ausdenken. Welcher soll es sein?
own-name = Gern! Sagt einfach den Namen, den ihr euch ausgedacht habt.
keep-name = bei { $name } bleiben
is-it-this-name = { $phrase }. Soll das der Name sein?
bad-name = Ein Name hat einen bis { $most } Buchstaben, ohne geschweifte Klammern und At-Zeichen. Nehmt einen anderen.
