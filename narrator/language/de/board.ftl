## Plätze. $sticker steht hier im Dativ.

next-to = neben { $sticker }
by-river = am Fluss
by-lake = am See
by-rock = bei den Felsen
by-edge = am Rand
by-open = auf freiem Feld

## Warum ein Zug nicht geht

not-offered = Das geht gerade nicht.
cannot-pay = Dafür habt ihr nicht genug.
off-board = Der Sticker würde über den Rand des Spielplans ragen.
wrong-ground = Dieser Sticker gehört { $ground ->
   *[grass] aufs Gras
    [water] ins Wasser
    [rock] auf Felsen
}, und das geht dort nicht.
wrong-bank = Das ist auf der anderen Seite vom Fluss. Dort könnt ihr bauen, sobald ihr eine Brücke habt.
crosses-fold = Der Sticker läge auf dem Falz in der Mitte des Spielplans.
covers-sticker = Dort klebt schon ein Sticker.
covers-symbol = Das würde etwas Wichtiges auf dem Sticker darunter verdecken.
covered-later = Der Sticker dort wird vielleicht einmal überklebt, und dieser wäre dann auch weg.
not-spanning = Eine Brücke muss von einem Ufer des Flusses zum anderen reichen.
no-room = Dort ist nicht genug Platz.
no-such-landmark = Das gibt es auf eurem Spielplan nicht.
table-full = Mehr als sechs können nicht mitspielen. { $about } kann sich aber mit jemandem die Züge teilen.
name-taken = { $about } spielt schon mit. Nimm einen anderen Namen.
not-playing = { $about } spielt gar nicht mit.
last-player = Außer { $about } spielt niemand mit. Zum Aufhören sag: beenden.

## Das Dorf beschreiben

side = Das ist eure Seite des Spielplans: { $side }.
river = Der Fluss fließt von oben nach unten, { $where ->
    [left] auf der linken Seite
   *[middle] mitten hindurch
    [right] auf der rechten Seite
}.
bridged = Dank eurer Brücke könnt ihr an beiden Ufern bauen.
bank = Euer Dorf liegt { $where ->
   *[left] links
    [right] rechts
} davon.
region = { $region }: { $stickers }.
largest = Ihr habt { WORDS($n) } Sticker. Ich nenne die größten.
ask-for-region = Für alle anderen fragt zum Beispiel: Was ist oben links?
bare = { $region } klebt noch nichts.
top-left = oben links
top-middle = oben in der Mitte
top-right = oben rechts
middle-left = ganz links
middle-middle = in der Mitte
middle-right = ganz rechts
bottom-left = unten links
bottom-middle = unten in der Mitte
bottom-right = unten rechts
margin = am Rand neben dem Spielplan
real-board = auf eurem Spielplan
empty = Auf dem Spielplan klebt noch kein Sticker.
