# The village becomes what the family cared about most. Each ending then tells what became of their own villagers.
endings:
  feast:
    title: {de: Die längste Tafel der Welt, en: The Longest Table in the World}
    score: {note.feast: 1, symbol.spoon: 2}
    do:
      - de: |
          Nach dem Fest wollt ihr die Tische wegräumen. Aber da sitzt noch ein Wanderer, und der hat Hunger. Am nächsten Tag sind es drei. Also stellt ihr einen Tisch dazu. Und dann noch einen.
          Zehn Jahre lang habt ihr gekocht, geteilt und nachgeschenkt. So etwas spricht sich herum. Im Sommer reicht die Tafel über die Brücke, im Herbst bis nach Oberfein. Mittags heben alle ihre Teller hoch.
        en: |
          After the party, you mean to clear the tables away. But there's a traveller still sitting there, and he's hungry. Next day there are three. So you add a table. And then another.
          For ten years you have cooked and shared and offered seconds, and word gets round. By summer the table crosses the bridge. By autumn it reaches Upper Posh. At noon, everyone holds up their plate.
      - {sound: hiccup, de: "@river Hicks!", en: "@river Hic!"}
      - de: Und alle Pfannkuchen sind gewendet.
        en: And all the pancakes are flipped.
      - pause: feast-friends
      - de: Und was wird aus allen? Rosa backt nun zwei Sorten Brot, eins zum Essen und eins zum Bauen. Bruno hält bei Tisch eine Rede, vier ganze Sätze, ohne die Bienen zu fragen. Lotta wird Vorkosterin. Mila macht die Sitzordnung und setzt immer die nebeneinander, die sich gerade zanken. Bei Hugo und Edgar ist das täglich. Leo spielt sein Lied, das jetzt Mahlzeit heißt, und Nora lobt öffentlich einen Kürbis.
        en: And what becomes of everyone? Rosa now bakes two kinds of bread, one for eating and one for building. Bruno makes a speech at dinner, four whole sentences, without asking the bees. Lotta becomes chief taster. Mila plans the seating, and always puts people together who have just quarrelled. For Hugo and Edgar, that's daily. Leo plays his tune, which is now called Dinner Time, and Nora praises a pumpkin in public.
      - tune: fiddle
      - pause: feast-neighbours
      - if: {reached: y10-goal}
        de: Am großen Werk gibt es jeden Sonntag Kuchen.
        en: Every Sunday there is cake at your great work.
      - if: {noted: y10-goal-missed}
        de: Das große Werk wird nie fertig. Die Frühstückspausen sind zu schön.
        en: The great work never gets finished. The tea breaks are too good.
      - if: {lives: felix}
        de: Felix entdeckt die Heidelbeere und malt nur noch Nachtisch.
        en: Felix discovers the blueberry, and paints nothing but puddings.
      - if: {lives: selma}
        de: Selma baut Boote für die Soße. Sie schwimmen.
        en: Selma builds gravy boats. They float.
      - if: {lives: zora}
        de: Zora deckt den Tisch aus zwanzig Schritt Entfernung.
        en: Zora lays the table from twenty paces.
      - if: {lives: viktor}
        de: Viktor kommt so spät zum Abendbrot, dass er beim Frühstück der Erste ist.
        en: Victor is so late for supper that he's first at breakfast.
      - if: {lives: karla}
        de: Karla sinkt bei jeder Torte um, immer mit dem Mund nach vorn.
        en: Carla swoons at every cake, always mouth first.
      - if: {lives: anton}
        de: Antons Käse bekommt einen eigenen Tisch, etwas abseits.
        en: Anton's cheese gets a table of its own, some way off.
      - if: {lives: jonas}
        de: Jonas bekommt von allem zweimal, weil er es zweimal sagt.
        en: Jonas gets two of everything, because he asks twice.
      - if: {lives: wanda}
        de: Wanda erzählt Timo von einer Suppe, in der sie einmal gesegelt ist.
        en: Wanda tells Timo about a soup she once sailed across.
      - if: {chose: sea.go}
        de: Wanda kommt jeden Winter heim zu Timo und bringt das Salz mit.
        en: Wanda comes home to Timo every winter, and brings the salt.
      - if: {sticker: piglet}
        de: Unter dem Tisch liegt {piglet}, das Schwein, und nichts kommt um.
        en: Under the table lies {piglet} the pig, and nothing goes to waste.
      - if: {sticker: raven}
        de: Abends zählt {raven}, der Rabe, die Löffel.
        en: Each night, {raven} the raven counts the spoons.
      - &chest-is-found
        if: {sticker: time-chest}
        de: In hundert Jahren findet ein Kind eure Kiste. Das Brötchen ist wie neu.
        en: In a hundred years, a child digs up your chest. The bun hasn't changed.
      - pause: feast-farewell
      - ambience: fire
      - de: |
          Ganz oben an der Tafel sitzen Otto und Alma und streiten um den letzten Knödel. Am Ende halbieren sie ihn. Früher hatte Otto eine einzige Tasse. Jetzt steht neben ihm immer eine ganze Reihe, und die sind für euch.
          @otto Setzt euch. Es wird ja kalt.
        en: |
          At the head of the table sit Otto and Alma, arguing over the last dumpling. In the end they cut it in half. Otto used to own one cup. Now there is always a row of clean ones beside him, and those are yours.
          @otto Sit down. It's getting cold.
      - tune: tune-together
      - {pause: feast-last-word, linger: true}
      - if: {run: 1}
        de: Das war die Geschichte von {village}. Nur die Gräfin schüttelt den Kopf und spuckt einen Krümel aus. Sie hat das alles ganz anders in Erinnerung. Wenn ihr noch einmal anfangt, erzählt sie es euch.
        en: That was the story of {village}. Only the Countess shakes her head, and spits out a crumb. She remembers it all quite differently. If you begin again, she will tell you herself.
      - if: {run: 2}
        de: "@countess So war es wirklich. Alle saßen am Tisch, und ich lag nie darauf. Das nenne ich ein gutes Ende. Ihr dürft jetzt abräumen."
        en: "@countess And that is what really happened. Everyone was at the table, and I was never on it. I call that a happy ending. You may clear away."
      - tune: theme

  wild:
    title: {de: Das Tal der Tiere, en: The Valley of the Animals}
    score: {note.wild: 1, symbol.leaf: 2}
    do:
      - ambience: wind
      - de: |
          Am Morgen nach dem ersten Schnee ist euer Garten voller Spuren. Pfoten, Hufe, Krallen und ein breiter, platter Schwanz. Alle führen zu eurer Tür. Auf der Schwelle liegen Nüsse, Federn und ein Stock, in den der Chef ein Herz genagt hat.
          Zehn Jahre lang seid ihr gerückt, wenn jemand Kleineres Platz brauchte. Jetzt kommen sie von überall. Der Storch hat Vorfahrt, und im Dorfrat sitzt ein Dachs.
        en: |
          The morning after the first snow, your garden is full of tracks. Paws, hooves, claws, and one broad flat tail. They all lead to your door. On the step lie nuts, feathers, and a stick on which the Boss has gnawed a heart.
          For ten years you have moved over whenever somebody smaller needed room. Now they come from everywhere. Storks have right of way, and there's a badger on the council.
      - {sound: hiccup, de: "@river Hicks!", en: "@river Hic!"}
      - ambience: meadow
      - de: Da fliegen tausend Vögel auf und setzen sich wieder.
        en: A thousand birds fly up, and settle again.
      - pause: wild-friends
      - de: "Und was wird aus allen? In Brunos Bart brütet ein Zaunkönig, darum schläft Bruno bis Juni im Sitzen. Rosas Brot ist bei den Spechten sehr gefragt. Lotta lernt Gänsisch, noch vor dem Schuhebinden. Mila eröffnet eine Schule für Rennschnecken. Timo wird Tierarzt und hat nur noch vor Rechnungen Angst. Amina bringt ihm alles bei, nur beim Frosch sagt sie nie wieder: Zunge raus! Nora lässt das Unkraut stehen, solange es gerade steht."
        en: "And what becomes of everyone? A wren nests in Bruno's beard, so he sleeps sitting up until June. Rosa's bread is much in demand with woodpeckers. Lotta learns Goose before she learns shoelaces. Mila opens a school for racing snails. Timo becomes a vet, and is afraid of nothing but paperwork. Amina teaches him all she knows, though never again will she tell a frog: Tongue out! Nora lets the weeds stand, so long as they stand straight."
      - pause: wild-neighbours
      - if: {reached: y10-goal}
        de: Über den Handabdrücken am großen Werk nisten Schwalben.
        en: Swallows nest above the handprints on your great work.
      - if: {noted: y10-goal-missed}
        de: Auf eurer Baustelle brütet ein Storch. Also bleibt sie so.
        en: A stork nests on your building site, so it stays as it is.
      - if: {lives: felix}
        de: Felix sieht einen Eisvogel und hat endlich die richtige Farbe dabei.
        en: Felix sees a kingfisher, and at last has the right colour with him.
      - if: {lives: selma}
        de: Selma klopft vorsichtig auf jedes Entenküken. Schwimmt.
        en: Selma taps each duckling very gently. Floats.
      - if: {lives: zora}
        de: Zora bringt den Eichhörnchen das Jonglieren bei.
        en: Zora teaches the squirrels to juggle.
      - if: {lives: viktor}
        de: In Viktors Kuckucksuhr zieht ein echter Kuckuck. Er ist pünktlicher.
        en: A real cuckoo moves into Victor's clock. It keeps better time.
      - if: {lives: karla}
        de: Karla fällt nur noch auf Moos. Die Rehe sind ein schwieriges Publikum.
        en: Carla now faints only on moss. The deer are a difficult audience.
      - if: {lives: anton}
        de: Anton macht die Löcher im Käse größer, wegen der Mäuse.
        en: Anton makes the holes in his cheese bigger, for the mice.
      - if: {lives: jonas}
        de: Jonas kennt jedes Tier mit Namen. Namen.
        en: Jonas knows every animal by name. Name.
      - if: {lives: wanda}
        de: Wanda teilt ihren Leuchtturm mit neun Möwen.
        en: Wanda shares her lighthouse with nine gulls.
      - if: {chose: sea.go}
        de: Wanda kommt zu Besuch, und ein Seehund schwimmt ihr nach. Ungelogen.
        en: Wanda comes to visit, and a seal follows her home. It really does.
      - if: {sticker: camel}
        de: "{camel}, das Kamel, trägt einen Schal aus Siebenschläfern."
        en: "{camel} the camel wears a scarf of dormice."
      - if: {sticker: tortoise}
        de: Auf {tortoise}, der Schildkröte, wächst ein kleiner Wald.
        en: A small forest grows on {tortoise} the tortoise.
      - *chest-is-found
      - pause: wild-farewell
      - ambience: river
      - de: |
          Abends treiben Otto und Alma mit der Fähre auf dem Fluss. {puppy} liegt quer über vier warmen Füßen. Am Ufer kommen die Rehe zum Trinken, und keins hebt den Kopf, als ihr euch dazusetzt.
          @otto Früher war es hier still, weil keiner da war. Jetzt ist es still, weil alle da sind.
        en: |
          In the evening, Otto and Alma let the ferry drift. {puppy} lies across four warm feet. The deer come down to drink, and not one looks up when you sit down beside them.
          @otto It used to be quiet because nobody was here. Now it's quiet because everybody is.
      - tune: tune-together
      - {pause: wild-last-word, linger: true}
      - if: {run: 1}
        de: Das war die Geschichte von {village}. Ein Tier allerdings findet, dass es zu selten vorkam. Wenn ihr noch einmal anfangt, erzählt die Gräfin.
        en: That was the story of {village}. One animal, however, feels that she wasn't in it enough. If you begin again, the Countess will do the telling.
      - if: {run: 2}
        de: "@countess So war es wirklich. Das Tal gehört den Tieren, und die Tiere gehören mir. Ihr dürft bleiben. Ich habe mich an euch gewöhnt."
        en: "@countess And that is what really happened. The valley belongs to the animals, and the animals belong to me. You may stay. I have grown used to you."
      - tune: theme

  tinker:
    title: {de: Das Dorf der Wunder, en: The Village of Wonders}
    score: {note.tinker: 1, symbol.cog: 2}
    do:
      - de: Im Winter habt ihr eine Idee. Zehn Jahre lang habt ihr gesägt, geschraubt und ausprobiert. Was wäre, wenn man das alles miteinander verbindet? Im Frühling ist es so weit.
        en: That winter, you have an idea. For ten years you've been sawing and bolting and trying things out. What if you joined it all together? By spring, it's ready.
      - {sound: hiccup, de: "@river Hicks!", en: "@river Hic!"}
      - de: Der Frosch fliegt hoch und landet auf einem Löffel. Der Löffel schubst eine Murmel.
        en: The frog flies up and lands on a spoon. The spoon nudges a marble.
      - sound: boing
      - de: Die Murmel rollt durch sieben Dachrinnen, läutet zur Pause, wendet das Heu und deckt alle Tische.
        en: The marble runs down seven gutters, rings the school bell, turns the hay and lays every table.
      - sound: machine
      - de: Ganz zuletzt fällt ein Stück Zucker in Ottos Tee. Aus aller Welt kommen Leute, um das zu sehen.
        en: Last of all, one lump of sugar drops into Otto's tea. People come from all over the world to watch.
      - pause: tinker-friends
      - ambience: workshop
      - de: Und was wird aus allen? Frida gründet eine Schule für Erfinder. Wer dort nichts kaputt macht, bleibt sitzen. Mila wird ihre beste Schülerin, und Timo prüft alles auf Sicherheit. Hugo und Edgar erfinden einen Baustoff, halb Holz und halb Stein. Dann merken sie, dass es Rosas Brot ist. Linus bekommt eine Brille, die piept, wenn er sie sucht. Leo bekommt eine Spieluhr mit einem zweiten Lied und hört es sich höflich an. Olga bekommt einen Schalldämpfer. Er platzt.
        en: And what becomes of everyone? Frida starts a school for inventors, where you fail if you don't break anything. Mila is her best pupil, and Timo does the safety checks. Hugo and Edgar invent a new material, half wood and half stone. Then they realise it's Rosa's bread. Linus gets glasses that beep when he looks for them. Leo gets a music box with a second tune, and listens to it politely. Olga gets a silencer. It bursts.
      - pause: tinker-neighbours
      - if: {reached: y10-goal}
        de: Euer großes Werk bekommt jedes Jahr einen neuen Knopf.
        en: Your great work gets a new button every year.
      - if: {noted: y10-goal-missed}
        de: Am großen Werk baut ihr weiter. Frida hat einen Hammerfinder erfunden.
        en: You go on with the great work. Frida has invented a hammer finder.
      - if: {lives: felix}
        de: Für Felix baut ihr eine Maschine, die jede Farbe mischt. Er nimmt Blau.
        en: You build Felix a machine that can mix any colour. He picks blue.
      - if: {lives: selma}
        de: "Selma baut ein Tauchboot und klopft stolz daran: Schwimmt nicht."
        en: "Selma builds a submarine, knocks on it, and says proudly: Sinks."
      - if: {lives: zora}
        de: Zora bekommt einen dritten Arm zum Aufziehen.
        en: Zora gets a third arm, with a winding key.
      - if: {lives: viktor}
        de: Viktor baut eine Uhr, die auf ihn wartet.
        en: Victor makes a clock that waits for him.
      - if: {lives: karla}
        de: Hinter Karla fährt stets ein Polster auf Rädern her.
        en: A couch on wheels follows Carla everywhere.
      - if: {lives: anton}
        de: Anton lehnt die Schnellreifemaschine dankend ab.
        en: Anton says no thank you to the fast ripening machine.
      - if: {lives: jonas}
        de: Jonas bekommt ein Echo für die Hosentasche.
        en: Jonas gets a pocket echo.
      - if: {lives: wanda}
        de: Für Wanda macht der See jetzt Wellen, mit Kurbel.
        en: The lake now has waves for Wanda, worked by a handle.
      - if: {chose: sea.go}
        de: Eure Dosenschnur reicht bis zum Meer, und Wanda sagt Timo jeden Abend gute Nacht.
        en: You run a tin can telephone to the sea, so Wanda can tell Timo good night.
      - if: {chose: machine.waker}
        de: Euer alter Wecker bringt die Decken neuerdings wieder.
        en: Your old alarm clock has started bringing the blankets back.
      - if: {chose: machine.washer}
        de: Eure alte Spülmaschine trifft neuerdings das Regal.
        en: Your old dishwasher has started hitting the shelf.
      - *chest-is-found
      - pause: tinker-farewell
      - de: |
          Nur eine Maschine lehnt Alma ab, die zum Sockenstricken. Das macht sie selbst, jedes Jahr ein Paar, und zwar beide. Otto sitzt daneben und rührt in seinem Tee.
          @otto Vierhundert Zahnräder für ein Stück Zucker. Und ich nehme zwei.
          Ihr seht euch an. Dann holt ihr den Werkzeugkasten.
        en: |
          There is just one machine that Alma won't have, and that's one for knitting socks. She does those herself, a pair a year, both of them. Otto sits beside her, stirring his tea.
          @otto Four hundred cogs for one lump of sugar. And I take two.
          You look at each other. Then you fetch the toolbox.
      - tune: tune-together
      - {pause: tinker-last-word, linger: true}
      - ambience: none
      - if: {run: 1}
        de: Das war die Geschichte von {village}. Oder war das nur der Test? Die Gräfin jedenfalls hat alles anders erlebt. Wenn ihr noch einmal anfangt, erzählt sie.
        en: That was the story of {village}. Or was that only the test? The Countess, for one, saw it all differently. If you begin again, she will tell it her way.
      - if: {run: 2}
        de: "@countess So war es wirklich. Das größte Wunder im Dorf läuft übrigens ohne Zahnräder, ist wasserdicht und legt Eier. Gute Nacht."
        en: "@countess And that is what really happened. The greatest wonder in the village, by the way, has no cogs, is waterproof, and lays eggs. Good night."
      - tune: theme

  market:
    title: {de: Die goldene Gans, en: The Golden Goose}
    score: {note.market: 1, symbol.coin: 2}
    do:
      - de: Eines Morgens platzt euer Sparschwein.
        en: One morning, your piggy bank bursts.
      - sound: pop
      - de: |
          Es ist das kleine, mit dem ihr gekommen seid. Zehn Jahre lang habt ihr gefeilscht, getauscht und aus jedem Unsinn ein Geschäft gemacht. Nun stehen die Kutschen bis zum Waldrand Schlange.
          Also prägt {village} sein eigenes Geld. Vorn ist eine goldene Gans darauf, hinten eine Socke. Die Bürgermeisterin von Oberfein fragt, ob ihre Stadt sich Unter-{village} nennen darf.
        en: |
          It's the little one you came with. For ten years you have haggled and swapped and made a business out of any old nonsense. Now the coaches queue as far as the wood.
          So {village} mints its own money, with a golden goose on one side and a sock on the other. The mayor of Upper Posh asks if her town might call itself Lower {village}.
      - {sound: hiccup, de: "@river Hicks!", en: "@river Hic!"}
      - de: Und in allen Kassen klingelt es.
        en: And every till rings.
      - sound: handbell
      - pause: market-friends
      - de: Und was wird aus allen? Pablo wird der reichste Mann im Tal und wohnt weiter im Karren. Einmal verkauft er etwas ganz Neues und entschuldigt sich dafür. Rosa liefert Brot in zwölf Länder, vor allem an den Straßenbau. Mila führt die Bücher, und Timo verkauft Versicherungen. Herr Pingel stempelt jede Münze einzeln. Lena besitzt so viele Knöpfe, dass Nadja bei ihr einkauft. Und Leo verkauft sein Lied vierzigmal, jedes Mal unter anderem Namen.
        en: And what becomes of everyone? Pablo grows to be the richest man in the valley, and goes on living in his cart. Once he sells something brand new, and apologises. Rosa sends bread to twelve countries, mostly for road building. Mila keeps the books, and Timo sells insurance. Mister Pingle stamps each coin personally. Lena has won so many buttons that Nadia shops with her. And Leo sells his tune forty times, under forty different names.
      - pause: market-neighbours
      - if: {reached: y10-goal}
        de: Euer großes Werk ist auf jeder Postkarte.
        en: Your great work is on every postcard.
      - if: {noted: y10-goal-missed}
        de: Eure Baustelle wird berühmt. Zugucken kostet eine Münze.
        en: Your building site becomes famous. Watching costs one coin.
      - if: {lives: felix}
        de: Felix wird berühmt. Man spricht von seiner blauen Zeit, und sie hört nicht auf.
        en: Felix becomes famous. People talk of his blue period, which never ends.
      - if: {lives: selma}
        de: Selma baut eine Flotte und klopft auf jedes Schiff selbst.
        en: Selma builds a fleet, and knocks on every ship herself.
      - if: {lives: zora}
        de: Zora gibt das Wechselgeld im hohen Bogen heraus.
        en: Zora gives out change by air.
      - if: {lives: viktor}
        de: Viktors Uhren gehen nach und sind bei Langschläfern sehr begehrt.
        en: Victor's clocks run slow, and late sleepers will pay anything for them.
      - if: {lives: karla}
        de: Karla fällt bei jedem Preis um, bis er sinkt.
        en: Carla faints at every price until it drops.
      - if: {lives: anton}
        de: Für Antons Käse gibt es eine Warteliste. Die muss noch reifen.
        en: There's a waiting list for Anton's cheese. The list needs to ripen.
      - if: {lives: jonas}
        de: Jonas wird Marktschreier und verkauft alles doppelt.
        en: Jonas cries the wares, and sells everything twice.
      - if: {lives: wanda}
        de: Wandas Geschichten erscheinen als Buch, die wahre ganz vorn.
        en: Wanda's tales come out as a book, with the true one first.
      - if: {chose: sea.go}
        de: Wanda segelt eure Waren übers Meer und nimmt Timo in den Ferien mit.
        en: Wanda ships your goods over the sea, and takes Timo in the holidays.
      - if: {sticker: piglet}
        de: Für das neue Sparschwein steht {piglet} Modell.
        en: "{piglet} poses for the new piggy bank."
      - if: {sticker: raven}
        de: Die Bank leitet {raven}, der Rabe.
        en: The bank is run by {raven} the raven.
      - *chest-is-found
      - pause: market-farewell
      - ambience: meadow
      - de: |
          Mit dem Geld bekommt jedes Haus im alten Dorf wieder ein Dach. Nie mehr soll einer fortmüssen, nur weil ein Sommer trocken war. Einmal bietet ein Sammler Otto einen Sack Gold für seine Socken. Otto schaut zu Alma hinüber und wackelt mit den Zehen.
          @otto So viel Geld gibt es gar nicht.
        en: |
          With the money, you put a roof back on every house in the old village. Nobody will ever have to leave again because of one dry summer. One day a collector offers Otto a sack of gold for his socks. Otto looks across at Alma, and wiggles his toes.
          @otto There isn't that much money.
      - tune: tune-together
      - {pause: market-last-word, linger: true}
      - if: {run: 1}
        de: Das war die Geschichte von {village}. Die Gräfin betrachtet ihr Bild auf der Münze und hat einiges richtigzustellen. Wenn ihr noch einmal anfangt, erzählt sie. Sogar umsonst.
        en: That was the story of {village}. The Countess studies her portrait on the coin, and has a few corrections to make. If you begin again, she will tell the story. Free of charge.
      - if: {run: 2}
        de: "@countess So war es wirklich. Mein Kopf ist auf jeder Münze, also gehören sie alle mir. Ihr dürft sie weiter benutzen. Ihr wart gute Mieter."
        en: "@countess And that is what really happened. My head is on every coin, so they are all mine. You may go on using them. You have been good tenants."
      - tune: theme

  roam:
    title: {de: Hinter dem nächsten Berg, en: Beyond the Next Mountain}
    score: {note.roam: 1, symbol.star: 2}
    do:
      - de: Den ganzen Winter geht euch etwas nicht aus dem Kopf. Vom Ballon aus habt ihr hinter der Zipfelmütze noch einen Berg gesehen. Er sah aus wie ein Pantoffel. Zehn Jahre lang seid ihr auf alles geklettert und in alles hineingekrochen. So etwas gewöhnt man sich nicht ab.
        en: All winter, there's something you can't stop thinking about. From the balloon you saw another mountain, behind the Nightcap. It looked like a slipper. For ten years you have climbed up everything and crawled into everything, and it's a hard habit to break.
      - ambience: sky
      - de: Im Frühling packt ihr Butterbrote. Der Schlüssel kommt unter die Fußmatte, und {puppy} legt sich darauf. Ihr steigt auf, genau um zwölf.
        en: In spring you pack sandwiches. The key goes under the doormat, and {puppy} lies down on top. You take off at twelve exactly.
      - sound: burner
      - {sound: hiccup, de: "@river Hicks!", en: "@river Hic!"}
      - de: Das gibt den nötigen Schubs.
        en: That's just the push you needed.
      - pause: roam-friends
      - de: Und was wird aus allen? Mila fliegt mit und zeichnet die Karten erst hinterher. Timo fliegt auch mit, denn einer muss ja Pflaster dabeihaben. Rosas Brot dient euch als Anker. Yuki findet einen neuen Stern und nennt ihn Moment, weil er so spät aufgeht. Paula trägt eure Postkarten aus und weiß als Erste, wo ihr seid. Bruno hält Lotta hoch, damit sie länger winken kann. Und Pablo bleibt daheim und erklärt allen, wie man richtig reist.
        en: And what becomes of everyone? Mila comes too, and draws the maps afterwards. So does Timo, because somebody has to bring the plasters. One of Rosa's loaves is your anchor. Yuki finds a new star and names it Moment, because it rises so late. Paula delivers your postcards, and is always first to know where you are. Bruno holds Lotta up high, so she can wave for longer. And Pablo stays at home, telling everyone how to travel.
      - pause: roam-neighbours
      - if: {reached: y10-goal}
        de: Euer großes Werk ist das Erste, was ihr beim Heimkommen seht.
        en: Your great work is the first thing you see when you come home.
      - if: {noted: y10-goal-missed}
        de: Das große Werk wartet auf euch. Darum kommt ihr immer wieder.
        en: The great work is still waiting, so you always come back.
      - if: {lives: felix}
        de: Felix fliegt einmal mit, sieht den Himmel von innen und ist sprachlos.
        en: Felix comes up once, sees the sky from inside, and is speechless.
      - if: {lives: selma}
        de: Selma klopft unterwegs an eine Wolke. Schwimmt.
        en: Selma leans out and knocks on a cloud. Floats.
      - if: {lives: zora}
        de: Zora kennt in jeder Stadt jemanden, bei dem ihr schlafen könnt.
        en: Zora knows somebody with a spare bed in every town.
      - if: {lives: viktor}
        de: Viktor kommt zum Abschiedwinken, gerade als ihr wieder landet.
        en: Victor arrives to see you off just as you land again.
      - if: {lives: karla}
        de: Karla ist nun schon in sieben Ländern umgefallen.
        en: Carla has now fainted in seven countries.
      - if: {lives: anton}
        de: Antons Reisekäse reift unterwegs und fliegt außen mit.
        en: Anton's cheese ripens on the way, and travels outside.
      - if: {lives: jonas}
        de: Jonas probiert in jedem Gebirge das Echo aus.
        en: Jonas tries out the echo in every mountain range.
      - if: {lives: wanda}
        de: Wanda lässt im Leuchtturm das Licht für euch an.
        en: Wanda leaves the lighthouse on for you.
      - if: {chose: sea.go}
        de: Am Meer winkt jemand mit einer Kapitänsmütze. Timo ist als Erster aus dem Korb.
        en: At the sea, somebody is waving a captain's cap. Timo is first out of the basket.
      - if: {sticker: marmots}
        de: Im Picknickkorb pfeift es schon wieder.
        en: The picnic basket is whistling again.
      - *chest-is-found
      - pause: roam-farewell
      - ambience: river
      - de: |
          Zu jedem Sockentag seid ihr wieder daheim. Und dazwischen? Da steht Otto mittags am Fluss, in zwei geringelten Socken, und zieht eigenhändig am Seil. Alma guckt ihn von der Seite an.
          @alma An wen denkst du denn?
          @otto An niemanden. Ich hab ja nichts gesagt.
          Und weit, weit weg, hinter dem nächsten Berg, bekommt ihr alle auf einmal Schluckauf.
        en: |
          You are always home for Sock Day. And in between? Every noon, Otto stands by the river in two stripy socks, and pulls the rope himself. Alma gives him a sideways look.
          @alma And who are you thinking of?
          @otto Nobody. Not that I said anything.
          And far, far away, beyond the next mountain, you all get hiccups at once.
      - sound: hiccup
      - tune: tune-together
      - {pause: roam-last-word, linger: true}
      - if: {run: 1}
        de: Das war die Geschichte von {village}. Jedenfalls so, wie die Menschen sie erzählen. Wenn ihr noch einmal anfangt, kommt endlich die Gräfin zu Wort.
        en: That was the story of {village}. At least, that's how people tell it. If you begin again, the Countess will finally have her say.
      - if: {run: 2}
        de: "@countess So war es wirklich. Fliegt ihr nur. Ich halte das Bett warm. Und wenn ihr zweimal hicksen müsst, dann war das zweite von mir."
        en: "@countess And that is what really happened. Off you fly. I shall keep the bed warm. And if you should hiccup twice, the second one is from me."
      - tune: theme
