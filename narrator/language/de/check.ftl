created =
    Dein Paket liegt in { $path }, mit einer Anleitung.txt. Ändere seine YAML-Dateien mit einem Texteditor, und dann:
      narrator pack check { QUOTED($path) }
      narrator play --pack { QUOTED($path) }
folder-taken = { $path } gibt es schon, und es ist kein leerer Ordner. Wähle einen anderen Namen.
faulty = { $n ->
        [one] Ein Fehler gefunden.
       *[other] { $n } Fehler gefunden.
    }
sound =
    Das Paket ist in Ordnung.
    Jahre: { $years }. Ereignisse: { $events }. Katalogkarten: { $catalogue }. Abschnitte: { $sections }. Enden: { $endings }.
    Dorfbewohner: { $villagers }. Trophäen: { $trophies }. Sticker: { $stickers }. Aktionen: { $actions }.
    Entscheidungen: { $decisions }. Mit Folgen in einem späteren Jahr: { $echoing_decisions }.
    Wörter der Geschichte: { $words }.

## Text

untranslated = Der { $language ->
        [de] deutsche
       *[en] englische
    } Text fehlt. { $of ->
        [1] Schreibe ihn hinter den Doppelpunkt.
       *[other] Ergänze „{ $language }:“ oder nimm die Sprache aus den „languages“ des Pakets.
    }
stray-speaker = „{ $name }“ würde vorgelesen. Ein Sprecher steht nur am Anfang einer Zeile der Geschichte, gefolgt von seinen Worten.
placeholder = „{ $name }“ würde vorgelesen. Platzhalter sind {"{player}"} und die IDs unter „names“, und sie gelten nur im Erzähltext.
misspelt-player = „{ $name }“ würde vorgelesen. Für den Namen des Kindes, das an der Reihe ist, schreibe {"{player}"}.
dative = Ich kann nicht ableiten, wie „{ $name }“ nach „neben“ heißt. Ergänze es beim Sticker, etwa „dative: dem alten Baum“ oder „dative: den Bienen“.

## Das Spiel

goal-stands-still = Nichts bringt das Ziel „{ $name }“ voran. Schreibe „goal: 1“ in die Schritte einer Aktion oder einer Folge.
goal-has-fewer-steps = Es gibt Worte für Schritt { $n }, aber das Ziel hat nur { $of }. Erhöhe „of“ oder streiche die Worte.
no-goal = Kein Jahr hat ein Ziel, das hier vorankommen könnte. Gib dem Jahr ein „goal“ oder streiche den Schritt.
only-story = Ein Plausch oder eine Spur ist kein Zug, darum zählen nur Text und Klänge. Streiche die anderen Schritte.
no-later-use = „{ $name }“ wird bezahlt und tut dann nichts. Gib dem Sticker eine Aktion oder ein „year_end“, oder frage mit „if: {"{"}sticker: { $name }{"}"}“ danach.
use-untold = Niemand kann fragen, wozu „{ $name }“ gut ist. Ergänze „use“, ohne die Folge zu verraten.

## Klänge

other-kind-of-sound = „{ $name }“ ist { $kind ->
        [effect] ein Geräusch. Schreibe „sound: { $name }“.
        [tune] eine Melodie. Schreibe „tune: { $name }“.
       *[ambience] eine Geräuschkulisse. Schreibe „ambience: { $name }“.
    }
bad-sound = { $fault }

## Antworten

unsayable = „{ $name }“ enthält kein Wort, das man sagen könnte. Nimm zwei bis vier alltägliche Wörter.
is-a-command = „{ $name }“ ist ein Befehl, der immer gelten muss. Formuliere es anders.
is-a-number = „{ $name }“ ist auch die Nummer einer Option. Füge ein Wort hinzu.
same-words = „{ $name }“ ist auch die Antwort in { $first }, und beide können zugleich zur Wahl stehen. Formuliere eine anders.
too-close = Hinweis: „{ $name }“ bedeutet fast dasselbe wie „{ $other }“, die eigenen Worte eines Kindes könnten also zu beidem passen. Formuliere eins davon anders.
holds-a-number = Hinweis: In „{ $name }“ steckt die Nummer von Möglichkeit { $n }, darum muss der Erzähler nachfragen. Ändere die Reihenfolge der Möglichkeiten oder die Wörter.
reserved-id = Die ID „{ $name }“ braucht der Erzähler selbst. Wähle eine andere.

## Spiel

no-free-option = Bei der Entscheidung „{ $name }“ könnte nichts zur Wahl bleiben. Gib ihr eine Option ohne „cost“ und ohne „if“.
no-free-action = Keine Aktion ist vom ersten Nachmittag an sicher kostenlos. Gib einem Startsticker eine Aktion ohne „cost“, „if“ und „once“.
no-plain-ending = Jedes Ende hat ein „if“, also passt womöglich keines. Lass es bei einem weg.
above-cap = Das lässt sich nie bezahlen: Die Gruppe hat höchstens { $most } von „{ $name }“. Senke die Kosten.
never-so-many = Das kann nie zutreffen: „{ $name }“ steigt höchstens auf { $most }. Senke die Zahl.
faces-missing = Der Würfel hat kein Ergebnis für { $faces }. Decke alle Zahlen von 1 bis 6 ab.
faces-twice = Der Würfel hat mehrere Ergebnisse für { $faces }. Nenne jede Zahl nur einmal.
shadows = Dieser Schritt hat kein „if“, darum kommen die folgenden in „first_of“ nie an die Reihe. Gib ihm eines oder stelle ihn ans Ende.
this-outside-card = „this“ meint eine Karte, aber dieser Schritt steht auf keiner. Verschiebe ihn auf die Karte oder lege sie mit ihrer ID ab.
never-in-play = Die Karte „{ $name }“ bleibt nie im Spiel, darum wirken ihre Aktionen und ihr „year_end“ nie. Ergänze „stays: true“ oder einen Schritt „keep: this“.
never-offered = Die Option „{ $name }“ steht nie zur Wahl, denn ihr „if“ verlangt etwas, das nicht geschehen kann. Ändere die Bedingung.
unreachable = { $kind ->
        [card] Karte { $name } kann nie ins Spiel kommen. Ergänze an erreichbarer Stelle einen Schritt „draw“ oder lösche sie.
        [section] Abschnitt { $name } kann nie gelesen werden. Ergänze an erreichbarer Stelle einen Schritt „read“ oder „read_next“, prüfe sein „if“ oder lösche ihn.
        [sticker] Der Sticker „{ $name }“ kann nie geklebt werden. Trage ihn unter „start“ ein, ergänze an erreichbarer Stelle einen Schritt „place“ oder lösche ihn.
        [trophy] Die Trophäe „{ $name }“ lässt sich nie gewinnen. Ergänze an erreichbarer Stelle einen Schritt „trophy“ oder lösche sie.
       *[ending] Das Ende „{ $name }“ wird nie erzählt, denn sein „if“ verlangt etwas, das nicht geschehen kann. Ändere die Bedingung.
    }
year-gap = Jahr { $name } folgt auf kein anderes Jahr. Nummeriere die Jahre mit 1, 2, 3 und so weiter.

## Spielpläne und Sticker

ragged = Diese Reihe hat { $found } Felder, die erste hat { $width }. Mach alle Reihen gleich lang.
fold = Der Falz liegt nicht auf dem Spielplan. Nimm eine Zahl unter { $width }.
no-river = Kein Fluss teilt diesen Spielplan. Zeichne einen mit ~ von der obersten bis zur untersten Reihe, mit Land auf beiden Seiten.
code-twice = Der Code { $name } ist schon in { $first } vergeben. Gib diesem Sticker einen anderen Buchstaben.
start-twice = „{ $name }“ steht zweimal unter den Startstickern. Nimm einen heraus.
dry-bridge = Eine Brücke muss auf dem Fluss liegen. Ergänze „ground: water“.
fits-nowhere = Auf dem Spielplan „{ $board }“ gibt es keinen Platz für den Sticker „{ $name }“. Ändere „size“, „ground“ oder den Spielplan.
