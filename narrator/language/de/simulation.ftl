unknown-bot = Einen Bot namens „{ $name }“ gibt es nicht. Für dieses Paket gibt es: { $known }.
played = Kampagnen: { $campaigns }. Beendete Durchläufe: { $runs }. Festgefahren: { $stuck }.
got-stuck = { $why ->
        [loop] Das Spiel dreht sich bei { $where } im Kreis. Ergänze einen Ausweg.
       *[nothing-to-do] Bei { $where } lässt sich nichts wählen. Ergänze eine kostenlose Option oder Aktion.
    }
all-reached = Alles wurde erreicht.
never-reached = Nie erreicht
never-cards = Karten
never-sections = Abschnitte
never-outcomes = Folgen
never-actions = Aktionen
never-trophies = Trophäen
never-stickers = Sticker
never-endings = Enden
never-texts = Texte
rest-in-json = Die übrigen zeigt --json.
endings = Enden
endings-columns = Bot, Durchläufe
years = Vorrat am Jahresende und Aktionen an einem Nachmittag
years-columns = Jahr, Holz, Nahrung, Gold, Erz, Herzen, Aktionen, Bezahlbar, Höchstens, 3+ bezahlbar, Zum Sparen, Etwas voll, Ziel
extremes = Züge mit leerem / vollem Vorrat
extremes-columns = Bot, Holz, Nahrung, Gold, Erz, 3+ bezahlbar, Zum Sparen, Etwas voll
all-bots = alle
margin = Sticker, die am Rand landeten:
none = keine
words = Wörter ({ $language })
words-columns = Jahr, Geschichte, Mit Effekten, Längste Passage
repeats = Wiederholte lange Sätze im schlechtesten Durchlauf:
afternoon = Nachmittag. Ihr habt { $stock }. { $actions }{ $more ->
        [0] {""}
       *[other] {" "}/ { $more } weitere
    }
