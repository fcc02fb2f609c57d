no-extra = Zum Lesen von Bildern fehlt etwas: { $missing }. Bitte startet mit scripts/play, oder gebt im Ordner des Erzählers ein: pip install ".[box]"
no-file = Das Bild { $path } gibt es nicht. Bitte prüft den Pfad.
not-a-picture = Die Datei { $name } ist kein Bild oder ist beschädigt. Ich lese JPEG, PNG und HEIC.
too-large = Das Bild { $name } ist zu groß. Ich lese bis zu { $pixels } Megapixel und { $bytes } Megabyte. Bitte macht ein kleineres Foto.
not-a-picture-unnamed = Das ist kein Bild, oder es ist beschädigt. Ich lese JPEG, PNG und HEIC.
too-large-unnamed = Das Bild ist zu groß. Ich lese bis zu { $pixels } Megapixel und { $bytes } Megabyte. Bitte macht ein kleineres Foto.
bad-pdf = Die PDF-Datei { $name } ist beschädigt oder hat ein Passwort. Bitte speichert sie neu, ohne Passwort.
too-many-pages = Die PDF-Datei { $name } hat mehr als { $pages } Seiten. Bitte teilt sie auf.
nothing-to-read = Ich sehe auf dem Bild keinen Text. Bitte zeig es mir noch einmal.
blurred = Das Bild ist zu unscharf. Bitte zeig es mir noch einmal.
too-much-text = Auf dem Bild steht zu viel Text. Bitte zeig es mir noch einmal, immer nur eine Karte oder eine Seite.
too-long = Der Text, der mit „{ $start }“ beginnt, ist für eine Karte zu lang: mehr als { $characters } Zeichen. Bitte trennt die Karten mit einer Zeile aus drei Strichen.

ask-way-up = Ich weiß nicht, wo bei dieser Karte oben ist. { $edge ->
    [left] Ist der Anfang der Karte im Bild links?
    [right] Ist der Anfang der Karte im Bild rechts?
   *[top] Ist sie auf dem Bild richtig herum?
    }
ask-outcome = Ich will nichts verraten. Zuletzt steht da: { $words } Kommt danach eine Auswirkung?
ask-all-outcome = Ich will nichts verraten. Beginnt der Text auf dem Bild mit einer Auswirkung?

aim-good = So ist es gut.
aim-no-card = Ich sehe keine Karte. Halte sie vor die Kamera.
aim-dark = Es ist zu dunkel. Mach bitte mehr Licht.
aim-bright = Das Licht blendet. Kipp die Karte ein wenig.
aim-closer = Etwas näher, bitte.
aim-further = Etwas weiter weg, bitte.
aim-left = Etwas nach links.
aim-right = Etwas nach rechts.
aim-up = Etwas höher.
aim-down = Etwas tiefer.
aim-still = Halte die Karte ganz still.

held-back = Zurückgehalten: { $count ->
    [one] eine Auswirkung
   *[other] { $count } Auswirkungen
    }. Mit --outcomes seht ihr alles.
left = Das bleibt euch überlassen:
doubt = Nicht sicher gelesen:
