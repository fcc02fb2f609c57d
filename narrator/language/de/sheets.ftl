## The command

wrote-first = Spielplan, Plättchen und die ersten Sticker: { $path }
wrote-year = Erst für Jahr { $year }: { $path }
next = Druckt einseitig und in Originalgröße (100 %). Spielt dann mit: { $command }
not-the-box = In der Schachtel liegen Spielplan und Sticker schon bereit, da gibt es nichts zu drucken. Ohne --pack drucke ich die eingebaute Kampagne.
no-such-year = Für Jahr { $year } gibt es keine Bögen. Bei --year sind möglich: { $years }.
missing-letters = Keine Schrift auf diesem Computer kennt diese Zeichen, deshalb stehen dort Fragezeichen: { $letters }. Installiert eine passende Schrift und druckt noch einmal.

## Every page

title = { $pack } · Jahr { $year }
actual-size = Einseitig und in Originalgröße (100 %) drucken

## The first page

guide-hint = Ein Dorf zum Ausschneiden und Aufkleben. Ihr braucht eine Schere, einen Klebestift und den Erzähler.
guide-board-title = Setzt den Spielplan zusammen
guide-board = Schneidet die Teile einer Seite an den gestrichelten Linien aus. Klebt jedes Teil auf die grauen Laschen seiner Nachbarn. Der kleine Plan in der Ecke zeigt, wohin es gehört.
guide-tokens-title = Schneidet Plättchen, Herzen und Zeichen aus
guide-tokens = Sie halten länger, wenn ihr das Blatt vorher auf Pappe klebt. Der Erzähler zählt auch mit: Fragt ihn einfach, was ihr habt.
guide-start-title = Startet den Erzähler
guide-start = { $command }
guide-stickers-title = Klebt auf, was der Erzähler nennt
guide-stickers = Sticker 3C findet ihr auf Stickerseite 3 beim Buchstaben C. Schneidet ihn erst dann aus und klebt ihn ins Raster. Sagt dann: fertig.
guide-places-title = Den Platz sucht ihr aus
guide-places = Gras kommt auf Gras, Wasser auf Wasser, Fels auf Fels. Bleibt auf einer Seite des Flusses, bis ihr eine Brücke habt. Nur Straßen dürfen über den Knick in der Mitte.
guide-later-title = Nicht spicken
guide-later = Jedes weitere Jahr hat eine eigene Datei. Druckt sie, wenn das Jahr beginnt, und hebt die alten Bögen auf: Mancher Sticker wird erst Jahre später gebraucht.
guide-second-run-title = Noch einmal von vorn
guide-second-run = Der zweite Durchlauf spielt auf der anderen Seite des Spielplans. Druckt die Bögen dafür neu aus.
ruler = Dieser Balken muss 10 cm lang sein. Wenn nicht, schaltet „An Seite anpassen“ aus und druckt noch einmal.

## The board

board = { $parts ->
    [1] { $name }
   *[other] { $name }, Teil { $part } von { $parts }
}
board-hint = { $parts ->
    [1] Schneidet an der gestrichelten Linie entlang.
   *[other] Schneidet an der gestrichelten Linie entlang. Die Nachbarteile werden auf die grauen Laschen geklebt.
}
glue = Klebelasche

## Tokens

track = Zufriedenheit
track-hint = Legt jedes neue Herz auf das nächste freie Feld. Klebt es nicht fest: Herzen können auch wieder verloren gehen.
store = Euer Vorrat
store-hint = Legt eure Plättchen hierher. Alles gehört euch gemeinsam.
store-holds = { $resource ->
   *[wood] Holz
    [food] Nahrung
    [gold] Gold
    [ore] Erz
}, höchstens { $most }
trophies = Trophäen
trophies-hint = Klebt jede gewonnene Trophäe auf das nächste freie Feld. Ihr findet sie bei den Stickern dieses oder eines früheren Jahres.
tokens = Plättchen
tokens-hint = Holz, Nahrung, Gold und Erz. Schneidet an den gestrichelten Linien entlang. Nichts von diesem Blatt wird festgeklebt: Alles kann auch wieder wegkommen.
hearts = Herzen
marks = Zeichen: Fortschritt, Unglück und Herz

## Stickers

page = Stickerseite { $page }
page-hint = Der Erzähler nennt Seite und Buchstaben.
uncoded = Sticker für Jahr { $year }
uncoded-hint = Diese Sticker nennt der Erzähler beim Namen.
year = Jahr { $year }
cutting-hint = Schneidet an der gestrichelten Linie entlang. Ein Sticker mit * darf auf anderen liegen: Schneidet ihn dicht am Bild aus.
