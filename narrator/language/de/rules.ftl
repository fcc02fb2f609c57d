# Jeder Text antwortet auf „Was ist ...?“. Manche erklären die Regel auch, wenn sie zum ersten Mal zählt.

game = Ihr baut zusammen ein Dorf, Jahr für Jahr. Verlieren kann niemand, aber was ihr wählt, verändert die Geschichte.
board = Der Spielplan hat zwei Seiten, und eure behaltet ihr für die ganze Geschichte.
start = Die ersten Sticker klebt ihr abwechselnd auf. Stehen zwei zur Wahl, bekommt ihr nur einen davon.
year = Jedes Jahr hat seinen eigenen Stapel Ereigniskarten, für jeden Zug eine.
catalogue = Im Katalog stecken besondere Karten, die euch die Geschichte oder eine Aktion schenkt. Jede kommt nur einmal.
turn = Ihr wechselt euch ab. Am Vormittag passiert etwas, und am Nachmittag tust du eine Sache.
morning = Am Vormittag lese ich dir eine Ereigniskarte vor. Steht eine Aktion darauf, wartet sie auf einen Nachmittag.
decision = Erst wird gewählt, dann hört ihr, was passiert. Alle dürfen mitreden, aber wer dran ist, entscheidet.
cards = Eine Karte im Spiel dürfen alle an ihrem Nachmittag benutzen. Sie bleibt, bis die Geschichte sie ablegt.
afternoon = Jetzt kommt der Nachmittag, da tust du genau eine Sache. Was geht, zeigen eure Sticker und Karten.
story = Manche Aktionen führen ins Storyheft. Wer später wiederkommt, hört dort oft etwas Neues.
lessons = Ich erkläre jede Regel, wenn ihr sie zum ersten Mal braucht. Wenn ihr das nicht wollt, sagt: Wir kennen die Regeln.
talking = Ihr könnt immer sagen: nochmal, rückgängig oder Hilfe.
goal = Wenn ihr nicht weiterwisst, fragt mich: Was ist unser Ziel?
wishes = Für manches müsst ihr sparen. Fragt mich: Was können wir bauen? Und: Wofür ist das gut?
chats = Zwischendurch dürft ihr mit jedem plaudern, der hier wohnt. Sagt einfach hallo und den Namen.
resources = Holz, Nahrung, Gold und Erz gehören euch allen. Von jedem passen zwölf in den Vorrat, vom Erz nur sechs.
spending = Manches kostet etwas. Das könnt ihr nur wählen, wenn ihr alles bezahlen könnt.
losing = Wenn ihr etwas verliert, gebt ihr nur so viel ab, wie ihr habt.
stickers = Ihr bestimmt, wo ein Sticker klebt, und kein Platz ist schlecht. Ihr könnt auch sagen: neben, und dann irgendeinen Sticker.
automatic = Wenn ich alle Plätze aussuchen soll, sagt: Kleb du alles.
river = Ohne Brücke baut ihr nur an dem Ufer, an dem euer erster Sticker klebt. Mit einer Brücke gehören euch beide Ufer.
ground = Jeder Sticker braucht den passenden Boden: Gras, Wasser oder Felsen.
fold = Sticker kleben ordentlich in den Kästchen und nicht auf dem Falz in der Mitte. Nur manche Straßen dürfen darüber.
covering = Ein Sticker darf nur auf einen anderen, wenn er durchsichtig ist oder die Geschichte es so will. Was einen großen Sticker zudeckt, deckt auch die durchsichtigen darauf zu.
upgrade = Ein schönerer Sticker kann einen alten ersetzen, und alle, die dort wohnen, ziehen mit um. Ein entfernter Sticker ist für immer weg.
happiness = Die Herzen auf der Leiste zeigen, wie zufrieden euer Dorf ist. Sie kommen und gehen mit dem, was ihr wählt.
trophy = Trophäen erinnern an das, was ihr getan habt. Ihre Farben und Symbole können später wichtig werden.
villagers = Dorfbewohner sind die Menschen auf euren Stickern, auch die Babys. Ihr selbst zählt nicht mit.
marks = So ein Zeichen tut von allein nichts. Die Geschichte merkt sich damit, wie weit ihr seid.
misfortune = Ein Unglückszeichen neben einem Sticker macht alle darauf unglücklich. Es bleibt, bis ihr die Sache in Ordnung bringen dürft.
year-end = Wenn keine Ereigniskarte mehr da ist, endet das Jahr. Manche Karten im Spiel wirken jetzt, und ihr entscheidet gemeinsam.
saving = Ich speichere nach jedem Zug. Rohstoffe und Karten bleiben euch, ob ihr weiterspielt oder aufhört.
ending = Nach dem letzten Jahr führen eure Entscheidungen zu einem von mehreren Enden. Danach könnt ihr auf der anderen Seite des Spielplans ein zweites Dorf bauen.
narrator = Ich lese alle Karten vor, damit niemand vor der Wahl sieht, was passiert.
joining = Man darf jederzeit dazukommen oder gehen. Sagt einfach: Ich will mitspielen. Oder: Ich steige aus.
dice = Manchmal entscheidet ein Würfel, was passiert.
undo = Sagt rückgängig, dann nehme ich den letzten Zug zurück. Sagt wiederherstellen, dann gilt er wieder.
wood = Holz kommt von den Bäumen. Daraus baut ihr Sachen.
food = Nahrung ist alles, was man essen kann. Ihr könnt sie teilen oder tauschen.
gold = Gold ist euer Geld. Damit kauft ihr Sachen.
ore = Erz ist Stein, in dem Metall steckt. Man gräbt es aus dem Berg und macht daraus Werkzeuge und Maschinen.

## Für eine Gruppe, bei der keine Karten auf dem Tisch liegen

year-paperless = Ein Jahr hat eine Reihe von Tagen, und an jedem Tag ist jemand von euch dran.
morning-paperless = Am Vormittag erzähle ich dir, was im Dorf passiert. Manchmal darfst du wählen.
afternoon-paperless = Jetzt kommt der Nachmittag, da tust du genau eine Sache. Je größer euer Dorf wird, desto mehr gibt es zu tun.
story-paperless = Wer an einem anderen Tag wiederkommt, hört oft etwas Neues.
happiness-paperless = Die Herzen zeigen, wie zufrieden euer Dorf ist. Sie kommen und gehen mit dem, was ihr wählt.
trophy-paperless = Trophäen erinnern an das, was ihr getan habt. Sie können später wichtig werden.
misfortune-paperless = Manchmal ist jemand im Dorf unglücklich. Das bleibt so, bis ihr die Sache in Ordnung bringen dürft.
year-end-paperless = Das Jahresende gehört allen, darum entscheidet ihr gemeinsam.
saving-paperless = Ich speichere nach jedem Zug. Alles bleibt euch, ob ihr weiterspielt oder aufhört.
narrator-paperless = Ich erzähle die Geschichte, damit niemand vor der Wahl weiß, was passiert.
