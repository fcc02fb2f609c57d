# Heart marks on the board are surprises prepared for the birthday feast.
years:
  10:
    title: {de: Zwei Socken, en: Two Socks}
    opening:
      - tune: theme
      - ambience: meadow
      - de: |
          Es ist Frühling, und {village} wird zehn. Hinter eurem Haus steht noch der alte Handwagen, mit dem ihr gekommen seid. Ihm fehlt noch immer ein Rad. Im Herbst, am Sockentag, soll es ein Fest geben, wie das Tal noch keins gesehen hat.
          Otto hört gar nicht zu. Er hat sich gekämmt, steht seit Sonnenaufgang am Weg und wartet auf niemand Bestimmten.
        en: |
          It is spring, and {village} is turning ten. Behind your house stands the old handcart you came with. It is still one wheel short. This autumn, on Sock Day, there is to be a party such as the valley has never seen.
          Otto isn't listening. He has combed his hair, and has been standing by the road since sunrise, waiting for nobody in particular.
      - unmark: heart
        at: board
      - gain: {wood: 2, food: 1}
      - pause: y10-begin

    events:
      y10-arrival:
        title: {de: Alma hat gepackt, en: Alma has packed}
        do:
          - if: {chose: way-home.pass}
            de: Auf eurem Passweg staubt es. Alma kommt die neunhundert Stufen auf dem Geländer herunter, hinter ihr elf Koffer.
            en: There's dust on your mountain path. Alma comes down all nine hundred steps by the handrail, with eleven suitcases behind her.
          - if: {sticker: tunnel}
            then:
              - de: In eurem Tunnel rumpelt es.
                en: There's a rumble in your tunnel.
              - sound: tumble
              - de: Alma saust im Sessel heraus, auf Rollen, hinter ihr elf Koffer.
                en: Alma shoots out in an armchair on wheels, with eleven suitcases behind her.
              - gain: {ore: 1}
          - join_in: y10-count-cases
            ask:
              de: "Sind alle Koffer da? Zählt laut bis elf!"
              en: "Are all the suitcases here? Count out loud, up to eleven!"
            cheer:
              de: "Elf! In zehn davon ist Wolle."
              en: "Eleven! Ten of them are full of wool."
          - if: {sticker: cable-car}
            then:
              - de: Ihr Brennholz kommt mit eurer Seilbahn nach.
                en: Her woodpile follows by your cable car.
              - gain: {wood: 2}
          - if: {reached: y9-goal}
            de: Euren Bommel auf dem Gipfel hat sie unterwegs noch gekämmt.
            en: She has combed your bobble on the summit, too.
          - if: {noted: y9-goal-missed}
            de: Nino schenkt ihr seinen winzigen Bommel.
            en: Nino presents her with his tiny bobble.
          - if: {chose: old-house.mend}
            then:
              - de: Ihr Elternhaus mit der blauen Tür habt ihr längst geflickt. Sie stellt sich an ihre Kerbe und weint ein bisschen.
                en: You mended her old home with the blue door long ago. She stands against her notch and has a little cry.
              - happiness: 1
            else:
              - de: Ihr Elternhaus habt ihr dem Efeu gelassen. Alma und die Eule mustern sich und teilen es auf.
                en: You left her old home to the ivy. Alma and the owl look each other over, and agree to share.
              - note: wild
          - de: "@alma Da kommt meine Wolle rein. Schlafen will ich neben Otto. Von hier hört er mich ja nicht schimpfen."
            en: "@alma That will do for my wool. I'll sleep next door to Otto. He can't hear me grumble from here."
          - place: alma-house
          - decide: y10-welcome
            ask: {de: "Was bringst du Alma zum Einzug?", en: "What is your housewarming present?"}
            options:
              bread:
                say: {de: Brot und Salz, en: bread and salt}
                also:
                  de: [Brot, Essen, Brötchen, Stulle]
                  en: [bread, food, loaf, sandwich]
                cost: {food: 2}
                then:
                  - de: Das Brot ist von Rosa. Alma klopft darauf, horcht und schiebt es unter das kurze Bein vom Küchentisch.
                    en: The bread is one of Rosa's. Alma knocks on it, listens, and wedges it under the short leg of the kitchen table.
                  - sound: knock
                  - de: Jetzt wackelt nichts mehr, und alle können sich zum Essen setzen.
                    en: Now nothing wobbles, and everyone can sit down to eat.
                  - note: feast
                  - mark: heart
                    at: board
              phone:
                say: {de: ein Dosentelefon, en: a tin can telephone}
                also:
                  de: [Telefon, Dosen, Handy, anrufen, Schnurtelefon, telefonieren]
                  en: [telephone, tin cans, phone, walkie-talkie, call her]
                cost: {ore: 1}
                then:
                  - ambience: night
                  - de: |
                      Du spannst die Schnur von ihrem Bett zu Ottos. Abends brummt es in der Dose.
                      @otto Bist du noch da?
                      @alma Ja.
                      @otto Ich frag ja nur.
                    en: |
                      You run the string from her bedside to Otto's. That night, the tin buzzes.
                      @otto Are you still there?
                      @alma Yes.
                      @otto Only asking.
                  - note: tinker
                  - mark: heart
                    at: board
              tour:
                say: {de: eine Wanderung, en: a long walk}
                also:
                  de: [Wanderung, wandern, Ausflug, herumführen, laufen]
                  en: [walk, hike, show her round, stroll, tour]
                then:
                  - de: Du willst ihr das Tal zeigen, aber sie zeigt es dir. Hinter dem Wasserfall ist eine Höhle, von der du zehn Jahre nichts wusstest. Ihr Taschengeld liegt noch drin.
                    en: You mean to show her the valley, but she shows it to you. Behind the waterfall is a cave you've missed for ten years. Her pocket money is still in it.
                  - gain: {gold: 1}
                  - note: roam

      y10-great-work:
        title: {de: Fünf Zettel im Hut, en: Five wishes in a hat}
        do:
          - ambience: meadow
          - de: |
              Unter der Rede-Eiche geht es um das große Werk. Samir will einen Tisch für alle und Bruno einen Wald für die Tiere. Frida will einen Turm, der alles kann. Pablo träumt von einer Markthalle, Yuki von einem Luftschiff.
              Ihr stimmt ab. Es steht überall gleich. Eine Stimme fehlt noch, und alle drehen sich zu dir um, {player}.
            en: |
              You meet under the talking oak to choose the great work. Samir wants a table for everyone, and Bruno a forest for the animals. Frida wants a tower that does everything. Pablo dreams of a market hall, and Yuki of an airship.
              You vote. It's a tie all round. One vote is missing, and everyone turns to look at you, {player}.
          - decide: y10-work
            ask: {de: "Was baut ihr zum Geburtstag?", en: "What will you build for the birthday?"}
            options:
              table:
                say: {de: die lange Tafel, en: the long table}
                also:
                  de: [Tafel, Tisch, Samir, Esstisch, zusammen essen]
                  en: [table, Samir, dinner table, eat together]
                recap: {de: Zum zehnten Geburtstag baut ihr eine lange Tafel., en: For the tenth birthday you are building a long table.}
                then:
                  - de: Samir küsst dich auf beide Backen und rennt los, um Zwiebeln zu schneiden. Es sind ja nur noch sechs Monate.
                    en: Samir kisses you on both cheeks and runs off to start on the onions. After all, there are only six months to go.
                  - note: feast
              wood:
                say: {de: einen Wald für Tiere, en: a forest for animals}
                also:
                  de: [Wald, Tierwald, Bruno, Bäume, Zauberwald]
                  en: [forest, animals, Bruno, trees, woods]
                recap: {de: Zum zehnten Geburtstag pflanzt ihr einen Wald für die Tiere., en: For the tenth birthday you are planting a forest for the animals.}
                then:
                  - de: Bruno leert vor Freude seine Taschen. Sie sind voller Eicheln. Er sammelt seit Jahren und hat sich nur nie zu fragen getraut.
                    en: Bruno joyfully turns out his pockets. They are full of acorns. He has been collecting for years, and never dared to ask.
                  - note: wild
              tower:
                say: {de: den Wunderturm, en: the tower of wonders}
                also:
                  de: [Turm, Frida, Zauberturm, Alleskönner]
                  en: [tower, Frida, magic tower, does everything]
                recap: {de: Zum zehnten Geburtstag baut ihr einen Wunderturm., en: For the tenth birthday you are building a tower of wonders.}
                then:
                  - de: Frida rollt den Bauplan aus. Er rollt über den Platz, die Straße hinunter und in den See. Das da hinten, sagt sie, ist der Keller.
                    en: Frida unrolls the plan. It rolls across the square, down the road and into the lake. That end, she says, is the cellar.
                  - note: tinker
              hall:
                say: {de: die Markthalle, en: the market hall}
                also:
                  de: [Halle, Markt, Pablo, Laden, einkaufen, Supermarkt]
                  en: [market, hall, Pablo, shops, supermarket]
                recap: {de: Zum zehnten Geburtstag baut ihr eine Markthalle., en: For the tenth birthday you are building a market hall.}
                then:
                  - de: Noch bevor die Versammlung aus ist, hat Pablo alle Stände vermietet. Einen davon aus Versehen an sich selbst, viel zu teuer.
                    en: Before the meeting is over, Pablo has rented out every stall. One of them to himself, by mistake, for far too much.
                  - note: market
              airship:
                say: {de: ein Luftschiff, en: an airship}
                also:
                  de: [Luftschiff, Yuki, Zeppelin, fliegen, Flugzeug]
                  en: [airship, Yuki, zeppelin, blimp, flying ship]
                recap: {de: Zum zehnten Geburtstag baut ihr ein Luftschiff., en: For the tenth birthday you are building an airship.}
                then:
                  - de: Yuki ist so aufgeregt, dass sie den ganzen Tag wach bleibt. Alma will die Hülle stricken. Sie kann allerdings nur eine Form.
                    en: Yuki is so excited that she stays awake all day. Alma offers to knit the top part. Mind you, she only knows one shape.
                  - note: roam
          - draw: 52
          - if: {sticker: y9-crane}
            then:
              - de: Euer Kran schafft gleich die Arbeit einer Woche.
                en: Your crane does a week's work straight away.
              - goal: 1

      y10-loaf:
        title: {de: Ein schlimmer Verdacht, en: A terrible suspicion}
        do:
          - de: |
              Rosa zieht dich in die Backstube und schließt ab. Auf dem Tisch liegt ein Brot. Es ist goldbraun. Es duftet. Du drückst mit dem Finger hinein, und es gibt nach.
              @rosa Es ist perfekt. Ich weiß nicht, was ich falsch gemacht habe! Wenn das herauskommt, erwarten die Leute das jeden Tag.
              Unter dem Tisch sitzt Lotta, voller Mehl, und sagt nichts.
            en: |
              Rosa pulls you into the bakehouse and locks the door. On the table lies a loaf. It is golden brown. It smells wonderful. You press it with your finger, and it gives.
              @rosa It's perfect. I don't know where I went wrong! If this gets out, people will expect it every day.
              Under the table sits Lotta, covered in flour, saying nothing.
          - decide: y10-perfect
            ask: {de: "Was geschieht mit dem Brot?", en: "What happens to the loaf?"}
            options:
              share:
                say: {de: mit allen teilen, en: share it round}
                also:
                  de: [teilen, aufessen, essen, verteilen, jedem ein Stück, probieren]
                  en: [share, eat it, give everyone some, taste it, slice it]
                then:
                  - de: |
                      Alle kauen andächtig. Es ist viel zu schnell vorbei. Otto fragt, ob es morgen wieder richtiges gibt, eins mit Widerstand. Rosa fällt ihm um den Hals.
                    en: |
                      Everyone chews in silence. It is over far too quickly. Otto asks if there will be proper bread again tomorrow, the kind that fights back. Rosa throws her arms round him.
                  - gain: {food: 1}
                  - note: feast
              auction:
                say: {de: in Oberfein versteigern, en: hold an auction}
                also:
                  de: [versteigern, verkaufen, Geld verdienen, Versteigerung, Gold kriegen]
                  en: [auction, sell it, get money, get gold, Upper Posh]
                then:
                  - de: Du verkaufst es als Einzelstück. Das Museum von Oberfein legt es unter Glas. Nach einer Woche ist es steinhart. Rosa besucht es und ist sehr erleichtert. Es war also doch von ihr.
                    en: You sell it as the only one of its kind. The Upper Posh museum puts it under glass. A week later it is rock hard. Rosa visits, and is most relieved. So it was one of hers after all.
                  - gain: {gold: 2}
                  - note: market
              study:
                say: {de: das Rätsel erforschen, en: do some experiments}
                also:
                  de: [erforschen, forschen, untersuchen, herausfinden, Experiment, Detektiv spielen]
                  en: [experiments, investigate, find out why, test it, science, solve the mystery]
                cost: {food: 2}
                then:
                  - de: |
                      Ihr backt zwölf Versuche und schreibt alles auf. Dann habt ihr es. Lotta hat im Teig Mittagsschlaf gehalten, und da ist er zum ersten Mal in Ruhe aufgegangen.
                      @rosa Man muss ihn warten lassen? Das gehört so?
                    en: |
                      You bake twelve trial loaves and write everything down. Then you have it. Lotta took her nap against the bowl, so for once the dough was left in peace to rise.
                      @rosa You let it wait? It's meant to be like that?
                  - happiness: 1
                  - note: tinker
          - de: Fürs Fest wünscht sich Leo eine Bühne, und Lena eine Tribüne für das Schneckenrennen.
            en: For the party, Leo wishes for a stage, and Lena for a grandstand at the snail race.

      y10-ferry:
        title: {de: Hol über, en: Ferry ahoy}
        do:
          - ambience: river
          - de: |
              Hugo und Edgar tragen etwas Großes zum Fluss. Ihr habt alle zusammengelegt. Es ist eine Fähre, mit zwei Stühlen.
              @hugo Der Anleger ist aus Stein. Stein ist eigentlich ganz …
              @edgar Schön. Und Holz schwimmt besser. Das wollte ich immer mal sagen.
              Otto geht dreimal drum herum. Dann holt er seine alte Fährmannsmütze.
              @otto Es gibt eine Brücke. Kein Mensch braucht eine Fähre. Wer will zuerst?
            en: |
              Hugo and Edgar carry something big down to the river. You have all chipped in. It's a ferry, with two chairs.
              @hugo The landing is stone. Stone is really rather …
              @edgar Nice. And wood floats better. I've always wanted to say that.
              Otto walks round it three times. Then he fetches his old ferryman's cap.
              @otto There's a bridge. Nobody needs a ferry. Who's first?
          - place: ferry
          - lose: {gold: 2, ore: 1}
          - decide: y10-passenger
            ask: {de: "Wen setzt Otto zuerst über?", en: "Who does Otto take across first?"}
            options:
              animals:
                say: {de: die Igel, en: the hedgehogs}
                also:
                  de: [Igel, Tiere, Stacheltiere, Igelfamilie]
                  en: [hedgehogs, animals, hedgies, spiky ones]
                then:
                  - de: Die Igel stehen schon an, der Größe nach. Es sind inzwischen dreiundzwanzig. Otto hilft jedem einzeln an Bord und sagt dreiundzwanzigmal autsch. Der Chef schwimmt nebenher und beißt nicht hinein. Mehr Lob gibt es nicht.
                    en: The hedgehogs are already queuing, in order of size. There are twenty-three of them these days. Otto hands each one aboard, and says ouch twenty-three times. The Boss swims alongside and doesn't bite. There is no higher praise.
                  - note: wild
              guests:
                say: {de: zahlende Gäste, en: paying guests}
                also:
                  de: [Gäste, Leute, Besucher, Geld verdienen, Touristen]
                  en: [guests, people, visitors, customers, get money]
                then:
                  - de: Du verkaufst Fahrkarten für die langsamste Art, über den Fluss zu kommen. Die Oberfeiner sind begeistert. Otto brummt sie an, und sie geben Trinkgeld. Alma sitzt auf dem zweiten Stuhl und zählt nach.
                    en: You sell tickets for the slowest way across the river. The Upper Posh people are thrilled. Otto growls at them, and they tip him for it. Alma sits in the second chair and counts the takings.
                  - gain: {gold: 1}
                  - note: market
              noon:
                say: {de: Alma und mich, en: me and Alma}
                also:
                  de: [mich, Alma, seine Schwester, uns beide, Ottos Schwester]
                  en: [me, Alma, his sister, myself, both of us]
                then:
                  - de: Du steigst mit Alma ein. Keiner hat auf die Uhr gesehen.
                    en: You step aboard with Alma. Nobody has looked at the time.
                  - {sound: hiccup, de: "@river Hicks!", en: "@river Hic!"}
                  - de: Die Fähre fliegt das letzte Stück.
                    en: The ferry does the last part by air.
                  - sound: splash
                  - de: |
                      Alma wringt ihren Zopf aus.
                      @alma So fühlt sich das hier unten an? Jeden Tag? Ihr Ärmsten!
                    en: |
                      Alma wrings out her plait.
                      @alma That's what it's like at this end? Every day? You poor things!
                  - gain: {food: 1}
                  - note: roam
          - if: {at_most: {goal.y10-goal: 1}}
            then:
              - de: Danach fährt Otto Fuhre um Fuhre fürs große Werk.
                en: After that, Otto ferries load after load for the great work.
              - goal: 1

      y10-stamp:
        title: {de: Der letzte Stempel, en: The last stamp}
        do:
          - ambience: river
          - if: {sticker: hiccup-machine}
            then:
              - de: Seit euer Uhrwerk am Seil zieht, hickst der Fluss auf die Sekunde. Oberfein stellt die Rathausuhr danach und zahlt dafür.
                en: Since your clockwork took over the rope, the river has hiccuped on the dot. Upper Posh sets the town clock by it, and pays a fee.
              - gain: {gold: 2}
            else:
              - de: Seit ihr reihum am Seil zieht, klingt jeder Hicks anders. Ninos ist ein Piepser. Olgas holt die Fische an Land.
                en: Since you began taking turns at the rope, every hiccup is different. Nino's is a squeak. Olga's lands the fish for you.
              - gain: {food: 1}
          - de: |
              Herr Pingel kommt im Sonntagsanzug. Er hat einen nagelneuen Stempel.
              @pingel Ich habe den Vorgang sechs Jahre lang geprüft. Der Schluckauf ist hiermit genehmigt. Er ist sogar ausdrücklich vorgesehen.
            en: |
              Mister Pingle arrives in his Sunday suit. He has a brand new stamp.
              @pingel I have looked into the matter for six years. The hiccup is hereby approved. It is, in fact, most regular.
          - join_in: y10-stamp-along
            ask:
              de: "Übt mal mit ihm! Haut mit der Faust auf den Tisch und ruft: Genehmigt!"
              en: "Practise with him! Thump the table and shout: Approved!"
            cheer:
              de: "Tadellos. Euer Tisch ist jetzt auch genehmigt."
              en: "Faultless. Your table is now approved as well."
          - de: Er holt aus und zögert. Wie stempelt man einen Fluss?
            en: He raises the stamp, and hesitates. How do you stamp a river?
          - decide: y10-approved
            ask: {de: "Wohin kommt der Stempel?", en: "Where should the stamp go?"}
            options:
              frog:
                say: {de: auf den Frosch, en: on the frog}
                also:
                  de: [Frosch, Kröte, Quakfrosch, Fröschlein]
                  en: [frog, froggy, toad, ribbit]
                then:
                  - de: Der Frosch vom Hicksstein ist am längsten im Dienst. Er hält den Bauch hin und bekommt den Stempel mit Heidelbeersaft.
                    en: The frog on the hiccup stone has served the longest. He offers his tummy, and is stamped in blueberry juice.
                  - sound: stamp
                  - sound: frog
                  - de: Nun fliegt er jeden Mittag amtlich durch die Luft.
                    en: From now on he flies through the air officially.
                  - note: wild
              biscuits:
                say: {de: in den Keksteig, en: into biscuit dough}
                also:
                  de: [Kekse, Teig, Plätzchen, backen, Gebäck]
                  en: [biscuits, dough, cookies, baking, bickies]
                cost: {food: 2}
                then:
                  - de: Herr Pingel stempelt vierhundert Kekse fürs Fest.
                    en: Mister Pingle stamps four hundred biscuits for the party.
                  - sound: stamp
                  - de: So glücklich war er noch nie. Den ersten wirft er in den Fluss, den zweiten isst er. Jetzt ist er auch von innen genehmigt.
                    en: He has never been so happy. He throws the first into the river and eats the second. Now he's approved on the inside too.
                  - mark: heart
                    at: board
                  - note: feast
              cards:
                say: {de: auf Postkarten, en: on picture postcards}
                also:
                  de: [Postkarten, Ansichtskarten, Briefe, Papier]
                  en: [postcards, letters, paper, mail]
                cost: {wood: 1}
                then:
                  - de: Grüße vom einzigen amtlich geprüften Schluckauf der Welt! Die Karten gehen weg wie nichts. Paula ist selig. Endlich Post, für die sie keinen Wasserdampf braucht.
                    en: Greetings from the world's only officially approved hiccup! The cards fly off the shelf. Paula is in heaven. At last, post she doesn't have to hold up to the light.
                  - gain: {gold: 2}
                  - note: market
          - draw: 53

      y10-wanda:
        title: {de: Ungelogen, en: Every word true}
        do:
          - if: {chose: sea.go}
            then:
              - de: "Paula bringt einen Brief von Wanda, und Timo liest vor: Das Meer ist nass und ziemlich groß. Ich war drei Tage seekrank. Ein Wal ist nicht gekommen. Ich war noch nie so froh, und du fehlst mir. Ungelogen. Im Umschlag steckt eine Perle."
                en: "Paula brings a letter from Wanda, and Timo reads it out: The sea is wet, and fairly big. I was sick for three days. There was no whale. I have never been so happy, and I miss you. True as I'm floating here. There's a pearl in the envelope."
              - gain: {gold: 1}
            else:
              - de: |
                  Wanda erzählt im Leuchtturm, bei Fischbrötchen.
                  @wanda Einmal bin ich in einem Korb über die Wolken geflogen, mit einer Gans. Ich sah das Meer und fuhr nach Hause.
                  Die Gäste aus Oberfein glauben ihr kein Wort. Dabei stimmt es zum ersten Mal.
                en: |
                  Wanda is telling tales in her lighthouse, over fish sandwiches.
                  @wanda Once I flew above the clouds in a basket, with a goose. I saw the sea, and I came home.
                  The visitors don't believe a word. And it's the first time it has all been true.
              - gain: {food: 1}
          - de: |
              Timo schlägt ein leeres Heft auf.
              @timo Ich fange eine neue Liste an. Lauter Sachen, die gut ausgegangen sind. Was kommt als Erstes?
            en: |
              Timo opens an empty notebook.
              @timo I'm starting a new list. Things that turned out well. What goes first?
          - decide: y10-good-list
            ask: {de: "Was kommt ganz oben auf die Liste?", en: "What goes at the top of the list?"}
            options:
              flying:
                say: {de: die Fahrt im Ballon, en: going ballooning}
                also:
                  de: [Ballon, fliegen, Luftballon, Heißluftballon, Ballonfahrt, Flug]
                  en: [balloon, flying, the flight, hot air balloon, in the sky]
                then:
                  - de: Timo schreibt es auf und stutzt. Das steht auch auf der alten Liste, auf Platz eins. Er vergleicht die beiden Hefte. Fast alles steht in beiden. Darüber muss er auf einen Baum klettern und nachdenken.
                    en: Timo writes it down, and frowns. That's on the old list too, at number one. He compares the two books. Nearly everything is in both. He has to climb a tree and think about that.
                  - note: roam
              walter:
                say: {de: Onkel Walter, en: Uncle Walter}
                also:
                  de: [Walter, der Wels, der Fisch, Riesenfisch]
                  en: [Walter, the catfish, big fish, fishy]
                then:
                  - ambience: lake
                  - de: Früher stand der Wels unter Ungeheuer. Jetzt geht Timo zum Steg und liest ihm den neuen Eintrag vor. Onkel Walter spritzt das Heft nass. Das gilt als Unterschrift.
                    en: The catfish used to be filed under monsters. Now Timo walks down to the jetty and reads him the new entry. Uncle Walter splashes the page. That counts as signing it.
                  - note: wild
              everyone:
                say: {de: alle Nachbarn, en: all the neighbours}
                also:
                  de: [Nachbarn, alle, Freunde, die Leute, das ganze Dorf]
                  en: [neighbours, everyone, friends, everybody, the people, whole village]
                cost: {gold: 3}
                then:
                  - de: Dafür musst du ein dickeres Heft kaufen. Timo geht von Tür zu Tür, und überall gibt es Kuchen. Zu jedem schreibt er etwas Gutes. Beim Fest will er es vorlesen. Vor allen Leuten!
                    en: You have to buy him a thicker notebook for that. Timo goes from door to door, and there's cake at every one. He writes something good about each person. He's going to read it out at the party. In front of everybody!
                  - mark: heart
                    at: board
                  - note: feast

      y10-no-plan:
        title: {de: Ein leeres Blatt, en: A blank page}
        do:
          - ambience: meadow
          - de: |
              Mila liegt im Gras, neben der Rennbahn von Blitz. Sie ist jetzt vierzehn und länger als ihre Mutter.
              @mila Alle fragen, was ich mal werden will. Und weißt du was, {player}? Ich hab keinen Plan. Gar keinen. Ich hab überall nachgesehen.
              Sie kaut auf einem Halm.
              @mila Es fühlt sich an wie barfuß. Ich glaube, ich mag das.
            en: |
              Mila is lying in the grass beside Flash's racetrack. She is fourteen now, and taller than her mother.
              @mila Everyone keeps asking what I want to be. And do you know what, {player}? I haven't got a plan. Not one. I've looked everywhere.
              She chews a piece of grass.
              @mila It feels like bare feet. I think I like it.
          - decide: y10-free-day
            ask: {de: "Was macht ihr zwei ohne Plan?", en: "What do you two do with no plan?"}
            options:
              wander:
                say: {de: einfach loslaufen, en: just wander off}
                also:
                  de: [loslaufen, spazieren, wandern, rumlaufen, losgehen]
                  en: [wander, walk, explore, go anywhere, adventure]
                then:
                  - de: An jeder Kreuzung werft ihr einen Schuh. Ihr findet Brombeeren, einen Teich und eine sehr nette Kuh. Abends steht ihr von hinten vor der Bäckerei. Mila hat sie noch nie von hinten gesehen.
                    en: At every crossroads you toss a shoe. You find blackberries, a pond, and a very nice cow. By evening you are standing behind the bakery. Mila has never seen it from the back.
                  - gain: {food: 1}
                  - note: roam
              guard:
                say: {de: die Schnecke bewachen, en: guard the snail}
                also:
                  de: [Schnecke, Blitz, aufpassen, Rennbahn, beschützen, Rennschnecke]
                  en: [snail, Flash, racetrack, look after him, watch the race, protect him]
                cost: {food: 1}
                recap: {de: Ihr habt Blitz auf der Zielgeraden bewacht., en: You guarded Flash on the home straight.}
                then:
                  - de: Ihr liegt den ganzen Tag da, haltet ihm ein Blatt über den Kopf und lenkt die Amsel mit Rosinen ab. Er schafft einen Fingerbreit, seine Bestzeit.
                    en: You lie there all day, holding a leaf over him and bribing the blackbird with raisins. He does a whole finger's width, a personal best.
                  - tune: snail
                  - de: Mila bastelt ihm schon mal den Pokal, aus einer Eichel.
                    en: Mila gets his cup ready. It's an acorn.
                  - trophy: snail-race
                  - note: wild
          - if: {run: 2}
            de: "@countess Ich hatte auch nie einen Plan. Ich hatte einfach immer recht. Das spart viel Papier."
            en: "@countess I never had a plan either. I was simply always right. It saves a great deal of paper."
          - draw: 54

      y10-wheels:
        title: {de: Vier Räder zu viel, en: Four wheels too many}
        do:
          - de: Pablo liegt unter seinem Karren und schraubt. Ein Rad rollt heraus, dann noch eins, dann alle vier.
            en: Pablo is lying under his cart with a spanner. One wheel rolls out, then another, then all four.
          - sound: tumble
          - de: |
              Der Karren setzt sich ins Gras.
              @pablo Ich muss euch etwas gestehen. Ich bin gar nicht auf der Durchreise. Ich glaube, ich wohne hier.
              Alle tun sehr überrascht. Da kommt der Esel angetrabt, zum ersten Mal ungerufen, und will los.
              @pablo Moment!
            en: |
              The cart sits down in the grass.
              @pablo I have a confession. I'm not passing through. I think I live here.
              Everyone acts very surprised. Just then the donkey trots up, without being called, all ready to leave.
              @pablo Moment!
          - decide: y10-spare-wheels
            ask: {de: "Was wird aus den Rädern?", en: "What becomes of the wheels?"}
            options:
              frida:
                say: {de: zu Frida rollen, en: roll them to Frida}
                also:
                  de: [Frida, Erfinderin, Werkstatt, was draus bauen, nicht verkaufen]
                  en: [Frida, inventor, workshop, build something, don't sell them]
                cost: {ore: 2}
                recap: {de: "Frida hat etwas gebaut, das auf Anhieb ging.", en: Frida built something that worked first time.}
                then:
                  - de: Frida baut daraus eine Seifenblasenmaschine fürs Fest. Alle gehen in Deckung. Sie drückt den Knopf, und es kommen Seifenblasen.
                    en: Frida turns them into a bubble machine for the party. Everyone takes cover. She presses the button, and out come bubbles.
                  - sound: bubbles
                  - de: |
                      Sonst nichts.
                      @frida Das war nur der, äh. Nein. Das war es schon. Es geht! Was macht man denn jetzt?
                    en: |
                      Nothing else.
                      @frida That was only the, er. No. That was it. It works! What does one do now?
                  - trophy: it-works
                  - mark: heart
                    at: board
                  - note: tinker
              sell:
                say: {de: teuer verkaufen, en: find a buyer}
                also:
                  de: [verkaufen, Geld, Gold kriegen, Käufer suchen]
                  en: [sell, sell them, money, get gold, trade them]
                then:
                  - de: |
                      Der erste Kutscher zahlt jeden Preis. Zehn Jahre kaum gerollt!
                      @pablo Fast wie neu. Du liebe Zeit, diesmal stimmt es!
                      Aus der Achse baut Frida ihm eine Türklingel. Sie klingelt gleich beim ersten Mal.
                    en: |
                      The first coachman pays whatever you ask. Hardly rolled in ten years!
                      @pablo Nearly new. Good heavens, this time it's true!
                      Frida makes him a doorbell out of the axle. It rings the very first time.
                  - sound: handbell
                  - de: Frida muss sich hinlegen.
                    en: Frida has to go and lie down.
                  - gain: {gold: 2}
                  - note: market
          - draw: 55

      y10-retirement:
        title: {de: Die Gräfin dankt ab, en: The Countess steps down}
        do:
          - de: Die Gräfin ist etwas grau um den Schnabel. Heute führt sie ein Gänseküken durchs Dorf und zeigt ihm, wen man wo zwickt. Dann setzt sie sich zur Ruhe.
            en: The Countess is going grey about the beak. Today she leads a gosling round the village, showing it whom to nip and where. Then she retires.
          - if: {chose: goose.bed}
            then:
              - de: Natürlich in dem Bett, das sie im ersten Jahr von euch bekam. Aber sie rückt zum ersten Mal ein Stück. Du darfst mit hinein.
                en: To the bed you gave her ten years ago, of course. But for the first time ever, she moves over. You may get in too.
              - gain: {food: 1}
            else:
              - de: Natürlich in dem Schloss, das ihr im ersten Jahr gezimmert habt. Vorher wirft sie euch die Miete über die Zugbrücke.
                en: To the palace you built her ten years ago, of course. First she tosses the rent out over the drawbridge.
              - gain: {gold: 1}
          - if: {run: 2}
            de: "@countess Ich danke nicht ab. Ich regiere künftig im Liegen."
            en: "@countess I am not stepping down. I shall merely be ruling lying down."
          - join_in: y10-honk-salute
            ask:
              de: "Ein dreifaches Gack auf die Gräfin! Alle zusammen!"
              en: "Three honks for the Countess! All together!"
            cheer:
              de: "Sie nickt. Nach zehn Jahren könnt ihr es beinahe."
              en: "She nods. After ten years, you have very nearly got it."
          - de: Ein Geschenk wird erwartet.
            en: She expects a present.
          - decide: y10-honour
            ask: {de: "Was bekommt die Gräfin?", en: "What does the Countess get?"}
            options:
              statue:
                say: {de: ein Denkmal, en: a statue}
                also:
                  de: [Denkmal, Statue, Figur, Steingans, Standbild]
                  en: [statue, sculpture, stone goose, monument]
                cost: {ore: 2, gold: 3}
                use:
                  de: Die Festgäste werden es bestaunen und Münzen dalassen.
                  en: The party guests will admire it, and leave coins.
                recap: {de: Ihr habt der Gräfin ein Denkmal gesetzt., en: You put up a statue of the Countess.}
                then:
                  - de: Ihr gießt sie in Bronze, dreimal so groß. Die Gräfin faucht die fremde Gans an, bis die klein beigibt. Dann setzt sie sich auf deren Kopf. Die Leute kommen von weit her, um das zu sehen.
                    en: You cast her in bronze, three times life size. The Countess hisses at the strange goose until it backs down. Then she sits on its head. People come from miles around to see.
                  - place: goose-statue
                  - mark: heart
                    at: board
                  - note: market
              sedan:
                say: {de: eine Kutsche mit Pedalen, en: a pedal carriage}
                also:
                  de: [Sänfte, Pedale, Wagen, Fahrrad, Tretauto, Kettcar]
                  en: [carriage, pedals, bike, go-kart, coach, car]
                cost: {wood: 2}
                then:
                  - de: Sie hat ein Dach, eine Federung und eine Hupe.
                    en: It has a roof, springs and a horn.
                  - sound: honk
                  - de: Die Hupe wäre nicht nötig gewesen. Treten musst du. Jeden Abend fährt die Gräfin ihr Tal ab und prüft, ob noch alles da ist.
                    en: The horn was hardly necessary. You do the pedalling. Every evening the Countess tours her valley, to check that it's all still there.
                  - happiness: 1
                  - note: tinker
              ice:
                say: {de: Eis aus dem Eiswagen, en: an ice cream}
                also:
                  de: [Eis, Eiswagen, Eiscreme]
                  en: [ice cream, ice cart, lolly]
                if: {sticker: y8-ice-cart}
                then:
                  - de: Samir erfindet für sie die Sorte Entengrütze. Die Gräfin steckt den Kopf bis zum Hals hinein. Als sie auftaucht, trägt sie die Waffel als Krone.
                    en: Samir invents a flavour for her, pondweed ripple. The Countess goes in up to the neck. She comes out wearing the cone as a crown.
                  - happiness: 1
                  - note: feast
              bow:
                say: {de: einen tiefen Knicks, en: a deep bow}
                also:
                  de: [Knicks, verbeugen, Verbeugung, Diener machen, verneigen]
                  en: [bow, curtsy, bend down, bob down, kneel]
                then:
                  - de: Das ganze Dorf verneigt sich, sogar der Esel. Die Gräfin sieht euch der Reihe nach an. Dann legt sie den Kopf auf deinen Schuh, ganz kurz.
                    en: The whole village bows, even the donkey. The Countess looks at each of you in turn. Then she lays her head on your shoe, just for a second.
                  - {sound: honk, de: "@countess Gack.", en: "@countess Honk."}
                  - de: So leise hat sie das noch nie gesagt.
                    en: She has never said it so softly.
                  - note: wild

      y10-guests:
        title: {de: Da kommen sie, en: Here they come}
        do:
          - if: {chose: wedding.big}
            de: Das ganze Tal kommt zum Fest. Seit der großen Hochzeit kennen ja alle den Weg.
            en: The whole valley is coming to the party. Since the big wedding, they all know the way.
          - if: {chose: wedding.small}
            de: Zum Fest kommen alle, die bei der kleinen Hochzeit nicht dabei waren. Diesmal wollen sie nichts verpassen.
            en: Everyone who missed the little wedding is coming to the party. They're not going to be left out twice.
          - if: {chose: posh-help.share}
            then:
              - de: Oberfein hat nicht vergessen, wie ihr im langen Winter geteilt habt, und bringt einen Wagen voll Pasteten.
                en: Upper Posh hasn't forgotten how you shared in the long winter, and brings a cartload of pies.
              - gain: {food: 1}
            else:
              - de: Oberfein erinnert sich an euren Handel im langen Winter und schenkt euch eine goldene Waage.
                en: Upper Posh remembers your hard bargain in the long winter, and presents you with golden scales.
              - gain: {gold: 1}
          - if: {sticker: goat-hut}
            then:
              - de: Die Ziegen von Jonas stiften Käse und fressen dafür die Girlanden.
                en: Jonas's goats provide cheese, and eat the decorations in return.
              - gain: {food: 1}
          - if: {chose: goatherd.pigeons}
            de: Eine Taube meldet, dass Jonas dreißig Ziegen mitbringt. Mitbringt.
            en: A pigeon brings word that Jonas is bringing thirty goats. Goats.
          - if: {sticker: marmots}
            then:
              - de: Eure Murmeltiere pfeifen jedem Gast ein Ständchen.
                en: Your marmots whistle every guest in.
              - mark: heart
                at: board
          - if: {sticker: goose-statue}
            then:
              - de: Alle werfen dem Gänsedenkmal Münzen in den Schnabel.
                en: Everyone drops coins in your goose statue's beak.
              - gain: {gold: 2}
          - de: |
              Lena zählt die Betten.
              @lena Einen Knopf, dass wir die nie alle unterkriegen.
            en: |
              Lena counts the beds.
              @lena A button says we'll never fit them all in.
          - decide: y10-beds
            ask: {de: "Wo schlafen die Gäste?", en: "Where will the guests sleep?"}
            options:
              stars:
                say: {de: unter den Sternen, en: under the stars}
                also:
                  de: [draußen, Sterne, im Freien, auf der Wiese, Sternenhimmel, zelten]
                  en: [outside, stars, outdoors, camping, on the grass, open air]
                then:
                  - ambience: night
                  - de: Du führst alle mit Decken auf den Rodelberg. Die Bürgermeisterin von Oberfein schläft zum ersten Mal draußen. In der Nacht rollt sie langsam den Hang hinunter. Sie sagt, so eine schöne Reise hat sie noch nie gemacht.
                    en: You lead them all up the sledging hill with blankets. The mayor of Upper Posh has never slept outdoors. In the night she rolls slowly to the bottom. She says it's the nicest trip she has ever taken.
                  - note: roam
              cottage:
                say: {de: im Ferienhaus, en: the holiday cottage}
                also:
                  de: [Ferienhaus, Gästehaus, Hotel]
                  en: [cottage, guest house, hotel]
                if: {sticker: y9-guest-house}
                then:
                  - de: In eurem Ferienhaus passen acht ins Bett, drei in die Wanne und die Bürgermeisterin in die Schublade. Alle zahlen. Lena hat noch nie so gern einen Knopf verloren.
                    en: Your holiday cottage sleeps eight to a bed, three in the bath, and the mayor in a drawer. They all pay. Lena was never so glad to lose a button.
                  - gain: {gold: 2}
                  - happiness: 1
                  - note: market
              bunks:
                say: {de: in Stockbetten, en: in bunk beds}
                also:
                  de: [Stockbetten, Hochbett, Etagenbett, übereinander, drinnen, Doppelstockbett]
                  en: [bunk beds, bunks, inside, indoors, stacked beds, double deckers]
                cost: {wood: 2, ore: 1}
                then:
                  - de: Du baust ein Stockbett mit vierzehn Stockwerken und einem Aufzug fürs Zahnputzwasser.
                    en: You build a bunk bed fourteen storeys high, with a lift for the cocoa.
                  - sound: hammer
                  - de: Ganz oben liegt morgens Reif. Lena zahlt dir den Knopf. Es ist ihr allererster, sie hat ihn immer aufgehoben.
                    en: The top bunk gets frost in the morning. Lena pays you the button. It's the first she ever won, and she has always kept it.
                  - mark: heart
                    at: board
                  - note: tinker
          - discard: 53
          - draw: 56

      y10-left-sock:
        title: {de: Die linke, en: The left one}
        do:
          - ambience: river
          - de: Der Sockentag ist da. Alle stehen am Ufer.
            en: Sock Day is here. Everyone is standing on the bank.
          - {sound: hiccup, de: "@river Hicks!", en: "@river Hic!"}
          - de: Es kommt keine Socke. Natürlich nicht. Alma hat sie ja in der Schürze. Sie hat ein Jahr daran gestrickt, mit der schlimmen Schulter, jeden Tag eine Reihe.
            en: No sock comes. Of course not. It's in Alma's apron. It has taken her a year, with that shoulder, one row a day.
          - if: {chose: first-word.sorry}
            de: "@alma Du hast dich entschuldigt, jetzt bin ich dran. Ich hätte einfach schreiben sollen. Alles Gute, kleiner Bruder."
            en: "@alma You said sorry, so now it's my turn. I should simply have written. Happy birthday, little brother."
          - if: {chose: first-word.foot}
            de: "@alma Du hattest da eine Beschwerde wegen eines Fußes. Hat etwas gedauert. Alles Gute, kleiner Bruder."
            en: "@alma I believe you had a complaint about a foot. Sorry for the delay. Happy birthday, little brother."
          - de: Otto setzt sich auf den Hicksstein. Der Stiefel klemmt, und seine Hände zittern.
            en: Otto sits down on the hiccup stone. His boot is stuck, and his hands are shaking.
          - decide: y10-boot
            ask: {de: "Wie bekommst du den Stiefel ab?", en: "How do you get the boot off?"}
            options:
              together:
                say: {de: alle ziehen zusammen, en: everybody pull}
                also:
                  de: [ziehen, alle zusammen, hau ruck, zerren, mit aller Kraft]
                  en: [pull, all together, tug, heave, yank it]
                then:
                  - de: Du ziehst am Stiefel, Mila an dir, Bruno an Mila und ganz hinten die Gräfin am Esel.
                    en: You pull the boot, Mila pulls you, Bruno pulls Mila, and right at the back the Countess pulls the donkey.
                  - {sound: pop, de: "Plopp!", en: "Pop!"}
                  - de: Das ganze Dorf liegt im Gras.
                    en: The whole village is lying in the grass.
              tickle:
                say: {de: am Knie kitzeln, en: tickle his knee}
                also:
                  de: [kitzeln, killekille, zum Lachen bringen, durchkitzeln]
                  en: [tickle, make him laugh, tickly, make him giggle]
                then:
                  - de: Alma zeigt dir die Stelle. Otto quiekt wie ein kleiner Junge und strampelt. Der Stiefel fliegt in hohem Bogen in den Fluss und schwimmt davon.
                    en: Alma shows you the spot. Otto squeals like a little boy and kicks. The boot sails into the river and floats away.
                  - sound: splash
          - de: |
              Dann zieht Otto die Socke an. Sie passt. Er stellt die Füße nebeneinander, den gestopften und den neuen, und wackelt mit den Zehen.
              @otto Warm.
              Mehr sagt er nicht. Aber das hat er gesagt.
            en: |
              Then Otto puts on the sock. It fits. He sets his feet side by side, the darned one and the new one, and wiggles his toes.
              @otto Warm.
              That's all he says. But he did say it.
          - tune: tune-together
          - {pause: y10-warm, linger: true}
          - trophy: warm-feet
          - happiness: 1
          - de: Ihr bleibt noch ein bisschen am Ufer sitzen. Dann fällt jemandem ein, dass es ein Fest vorzubereiten gibt.
            en: You stay on the bank a little longer. Then somebody remembers that there's a party to get ready.

      y10-feast:
        title: {de: Das große Fest, en: The great party}
        do:
          - tune: fanfare
          - if: {chose: balloon-name.dog}
            de: Das Fest beginnt! Über allem döst das Fliegende Sofa.
            en: The party begins! The Flying Sofa dozes overhead.
          - if: {chose: balloon-name.pancake}
            de: Das Fest beginnt! Der Pfannkuchen schwebt darüber und wirft Pfannkuchen ab.
            en: The party begins! The Pancake floats overhead, dropping pancakes.
          - if: {chose: souvenir.flower}
            de: Auf jedem Tisch stehen Almas Bergblumen.
            en: Alma's mountain flowers stand on every table.
          - if: {chose: souvenir.recipe}
            de: Auf jedem Tisch dampfen Almas Knödel.
            en: Alma's dumplings steam on every table.
          - if: {chose: baby-gift.rattle}
            de: Nino führt mit eurer Rassel die Kapelle an.
            en: Nino leads the band with the rattle you gave him.
          - if: {chose: baby-gift.tree}
            de: Nino verteilt Kirschen von seinem Baum, mit der Kelle.
            en: Nino serves cherries from his own tree, by the ladle.
          - if: {lives: karla}
            de: Karla spielt eure ganze Geschichte und fällt für jedes Jahr einmal in Ohnmacht.
            en: Carla acts out your whole story, and faints once for every year.
          - if: {lives: anton}
            de: "Anton riecht an seinem ältesten Käse und flüstert: Jetzt ist er reif."
            en: "Anton sniffs his oldest cheese and whispers: It's ripe."
          - join_in: y10-ten-claps
            ask:
              de: "Klatscht einmal für jedes Jahr, und zählt mit bis zehn!"
              en: "Clap once for every year, and count along to ten!"
            cheer:
              de: "Zehn! Der Esel ist noch bei vier."
              en: "Ten! The donkey is still on four."
          - de: Dann klopft jemand ans Glas.
            en: Then somebody taps a glass.
          - sound: handbell
          - de: Du sollst das Fest eröffnen, {player}!
            en: It's for you to start things off, {player}!
          - decide: y10-toast
            ask: {de: "Womit geht es los?", en: "How does it start?"}
            options:
              eat:
                say: {de: alle satt machen, en: feed everybody}
                also:
                  de: [essen, satt machen, Festessen, futtern, Buffet]
                  en: [eat, food, feast, dinner, snacks]
                cost: {food: 3}
                recap: {de: Beim großen Fest sind alle satt geworden., en: "At the great party, everybody was full."}
                then:
                  - de: |
                      Du räumst die Speisekammer leer und rufst: Guten Appetit! Nach vier Stunden geht Samir mit dem Topf herum. Er schaut in jedes Gesicht. Dann legt er den Löffel hin.
                      @samir Sie sind satt. Alle. Dass ich das noch erlebe.
                    en: |
                      You empty the larder and shout: Tuck in! Four hours later Samir goes round with the pot. He looks into every face. Then he lays down his spoon.
                      @samir They're full. All of them. I never thought I'd see the day.
                  - trophy: everyone-fed
                  - note: feast
              dumplings:
                say: {de: die Knödelhütte öffnen, en: open the dumpling hut}
                also:
                  de: [Knödelhütte, Almas Knödel, Klöße]
                  en: [dumpling hut, Alma's dumplings]
                if: {sticker: dumpling-hut}
                then:
                  - de: |
                      Aus eurer Knödelhütte rollen tausend Knödel. Nach vier Stunden legt Samir den Löffel hin.
                      @samir Sie sind satt. Alle. Dass ich das noch erlebe.
                    en: |
                      A thousand dumplings roll out of your hut. Four hours later, Samir lays down his spoon.
                      @samir They're full. All of them. I never thought I'd see the day.
                  - trophy: everyone-fed
                  - note: feast
              dance:
                say: {de: mit einem Tanz, en: a big dance}
                also:
                  de: [Polonaise, tanzen, Musik, Disco, Ringelreihen]
                  en: [conga, dance, music, disco, boogie]
                then:
                  - de: Leo spielt sein Lied, und du tanzt voran.
                    en: Leo plays his tune, and you lead the way.
                  - tune: fiddle
                  - de: Über die Brücke, durchs alte Dorf, durch den Stollen und durch Herrn Pingels Wohnzimmer. Die Schlange ist so lang, dass du irgendwann dein eigenes Ende triffst.
                    en: Over the bridge, round the old village, through the mine and across Mister Pingle's sitting room. The line is so long that in the end you meet your own tail.
                  - note: roam
          - draw: 57

    closing:
      - discard: 54
      - discard: 56
      - ambience: night
      - de: Die Gäste sind fort, und über Nacht soll es frieren. Da hämmert Mila an alle Türen.
        en: The guests have gone, and there will be frost tonight. Suddenly Mila is hammering on every door.
      - sound: knock
      - de: |
          @mila Kommt schnell! Nein, lasst euch Zeit. Aber kommt!
          Das ganze Dorf kniet mit Kerzen im Gemüsegarten. Ganz hinten steht der letzte Salat des Jahres. Und davor steht Blitz.
        en: |
          @mila Come quickly! No, take your time. But come!
          The whole village kneels in the vegetable garden with candles. At the far end stands the last lettuce of the year. And in front of it stands Flash.
      - if: {sticker: mila-house}
        de: Mila hat es von ihrer Bude aus gerade noch rechtzeitig gesehen.
        en: Mila spotted it from her den, just in time.
      - if: {sticker: y10-grandstand}
        then:
          - de: Eure Tribüne ist ausverkauft. Unten sitzen zweihundert Schnecken und fiebern mit.
            en: Your grandstand is packed. Two hundred snails are on the edge of their seats.
          - happiness: 2
      - pause: y10-finish-line
      - tune: snail
      - if: {chose: snail.carry}
        de: Vor zehn Jahren habt ihr ihn einmal hierher getragen. Er sieht sich streng um, ob auch alle die Hände auf dem Rücken haben. Dann streckt er die Fühler aus und berührt den Salat. Ganz allein.
        en: Ten years ago, you carried him here. He looks round sternly, to check that everyone's hands are behind their backs. Then he stretches out his feelers and touches the lettuce. All by himself.
      - if: {chose: snail.cheer}
        de: Alle haben ihre Eintrittskarten dabei, zehn Jahre alt und noch gültig. Blitz, Blitz, Blitz, flüstert das Dorf. Er wartet, bis auch die Hinteren etwas sehen. Dann streckt er die Fühler aus und berührt den Salat.
        en: Everyone has brought their tickets, ten years old and still good. Flash, Flash, Flash, whispers the village. He waits until those at the back can see. Then he stretches out his feelers and touches the lettuce.
      - join_in: y10-cheer-flash
        ask:
          de: "Blitz ist im Ziel! Jubelt, so laut ihr könnt!"
          en: "Flash has done it! Cheer as loud as you can!"
        cheer:
          de: "Darauf hat er zehn Jahre gewartet."
          en: "He has waited ten years for that."
      - de: Der Jubel weht den Schnee von der Zipfelmütze. Blitz nimmt einen Bissen und kaut. Dann dreht er sich um. Am Gartentor soll es Löwenzahn geben.
        en: The cheer blows the snow off the Nightcap. Flash takes one bite, and chews. Then he turns round. He has heard there are dandelions by the garden gate.
      - tune: evening
      - {pause: y10-last-page, linger: true}
      - place: snail-lettuce
      - happiness: 1

catalogue:
  52:
    title: {de: Das große Werk, en: The great work}
    stays: true
    do:
      - de: Jetzt fehlt nur noch die Arbeit.
        en: Now all it needs is the work.
    year_end:
      # Only for a village that began the year without its goal.
      - if: {not: {noted: y10-goal-set}}
        then:
          - pause: y10-sleeves-up
          - read: 30.100
      - discard: this

  53:
    title: {de: Für später, en: For later}
    stays: true
    do:
      - de: Linus möchte eine Kiste vergraben, für die Leute in hundert Jahren.
        en: Linus would like to bury a chest, for people to find in a hundred years.
    actions:
      y10-bury-chest:
        say: {de: die Kiste verbuddeln, en: bury the chest}
        also:
          de: [Kiste, Truhe, vergraben, Zeitkapsel, einbuddeln]
          en: [chest, bury the box, time capsule, hide the box]
        group: build
        cost: {wood: 1, gold: 2}
        use:
          de: Eines Tages gräbt sie jemand aus und erfährt von euch.
          en: One day somebody will dig it up, and hear all about you.
        recap: {de: Ihr habt eine Kiste voller Erinnerungen vergraben., en: You buried a chest full of memories.}
        then:
          - de: Jeder legt etwas hinein. Lena einen Knopf, Otto ein Haar von Sofa, Rosa ein Brötchen. Das hält sich bestimmt. Du malst eine Schatzkarte dazu.
            en: Everyone puts something in. Lena a button, Otto one of Sofa's hairs, Rosa a bun. That's sure to keep. You draw a treasure map.
          - if: {at_least: {trophies: 18}}
            de: Eure Trophäen passen kaum hinein. Bruno muss sich auf den Deckel setzen.
            en: You have so many trophies that Bruno has to sit on the lid.
          - de: Als alles zugeschaufelt ist, fasst Linus sich auf den Kopf. Nun ja. In hundert Jahren findet jemand seine Brille.
            en: When it's all filled in, Linus pats the top of his head. Oh well. In a hundred years, somebody will find his glasses.
          - place: time-chest
          - mark: heart
            at: board
          - note: roam
          - discard: this

  54:
    title: {de: Eine eigene Tür, en: A door of her own}
    stays: true
    do:
      - de: Eins weiß Mila doch. Sie hätte gern eine Bude, in der Lotta nichts anmalt.
        en: Mila does know one thing. She'd like a den where Lotta can't draw on anything.
    actions:
      y10-build-den:
        say: {de: Milas Bude zimmern, en: build Mila's den}
        also:
          de: [Bude, Milas Zimmer, Hütte für Mila, Geheimversteck]
          en: [den, Mila's room, hideout, clubhouse, playhouse]
        group: build
        cost: {wood: 2, ore: 1}
        use:
          de: Von dort oben hat Mila das Schneckenrennen im Blick.
          en: From up there, Mila can keep an eye on the snail race.
        recap: {de: Ihr habt Mila eine eigene Bude gebaut., en: You built Mila a den of her own.}
        then:
          - de: |
              Ihr baut ohne Plan, auf Stelzen, und tapeziert mit den alten. Mila zieht feierlich aus, neun Schritte weit. Am ersten Abend lässt sie einen Korb herunter.
              @mila Kann mir jemand Lotta hochschicken? Es ist so ordentlich hier.
            en: |
              You build it on stilts, with no plan, and paper the walls with her old ones. Mila solemnly leaves home, by nine steps. On the first evening she lets down a basket.
              @mila Could somebody send Lotta up? It's so tidy in here.
          - place: mila-house
          - happiness: 1
          - note: tinker
          - discard: this

  55:
    title: {de: Der Esel will los, en: The donkey is ready}
    do:
      - de: Der Esel will immer noch los. Also führst du ihn einmal ums Dorf.
        en: The donkey still wants to be off. So you lead him once round the village.
      - roll: y10-donkey-trip
        results:
          1-3:
            - de: Nach zwanzig Schritten hat er genug von der Welt gesehen. Er bringt eine Rübe mit.
              en: After twenty steps he has seen enough of the world. He brings back a turnip.
            - gain: {food: 1}
          4-6:
            - de: Er schafft die ganze Runde und schleift ein Stück Zaun mit heim. Als Andenken.
              en: He manages the whole way round, and drags home a piece of fence. As a souvenir.
            - gain: {wood: 1}

  56:
    title: {de: Licht fürs Fest, en: Light for the party}
    stays: true
    do:
      - de: Nadja hat noch Stoffreste. Daraus könnte man Lampions machen.
        en: Nadia has some scraps left over. They would make good lanterns.
    actions:
      y10-hang-lanterns:
        say: {de: Lampions aufhängen, en: hang up lanterns}
        also:
          de: [Lampions, Laternen, Lichter, Lampen, Lichterkette]
          en: [lanterns, lights, lamps, fairy lights]
        group: build
        cost: {gold: 2}
        use:
          de: Sie leuchten in der Nacht des großen Festes.
          en: They will shine on the night of the great party.
        recap: {de: Ihr habt das Ufer mit Lampions geschmückt., en: You hung lanterns along the river.}
        then:
          - de: Du spannst die Schnur am Ufer entlang. Jeder bekommt einen Lampion in seiner Größe. Olgas ist klein und knallrot, Brunos sieht aus wie der Mond. Ganz unten hängt einer für Sofa. Der liegt mehr, als dass er hängt.
            en: You run the string along the bank. Everyone gets a lantern in their own size. Olga's is small and bright red, and Bruno's looks like the moon. At the very bottom is one for Sofa. It lies down more than it hangs.
          - place: lanterns
          - mark: heart
            at: board
          - discard: this

  57:
    title: {de: Wenn es dunkel wird, en: When it gets dark}
    stays: true
    do:
      - de: Gefeiert wird bis in die Nacht, und es ist erst Nachmittag.
        en: The party will last all night, and it's only afternoon.
    year_end:
      - pause: y10-dusk
      - ambience: night
      - if: {chose: crystal.keep}
        de: Es wird Nacht, und euer Kristall aus dem Berg taucht alles in violettes Licht.
        en: Night falls, and your crystal from the mountain bathes everything in violet light.
      - if: {chose: crystal.sell}
        de: Es wird Nacht. Da packen die Oberfeiner den Kristall aus, den ihr ihnen einst verkauft habt. Bei ihnen hat er nie so schön geleuchtet.
        en: Night falls. The Upper Posh people unwrap the crystal you once sold them. It never glowed so well for them, they say.
      - if: {sticker: lanterns}
        de: Eure Lampions tanzen im Fluss.
        en: Your lanterns light up the whole river.
      - if: {sticker: y10-bandstand}
        then:
          - de: Auf eurer Bühne spielt Leo sein Lied rückwärts. Alle tanzen rückwärts mit.
            en: On your stage, Leo plays his tune backwards. Everyone dances backwards too.
          - tune: dance
          - happiness: 2
      - if: {at_least: {heart.board: 4}}
        then:
          - de: Ihr habt das ganze Jahr für dieses Fest gewerkelt, und man sieht es an jeder Ecke.
            en: You have been getting ready for this all year, and it shows in every corner.
          - happiness: 2
        else:
          - de: Manches ist nicht fertig geworden, und keiner merkt es.
            en: A few things never got finished, and nobody notices.
      - unmark: heart
        at: board
      - first_of:
          - if: {at_least: {happiness: 60}}
            de: So viele Herzen hatte noch kein Dorf. Sogar der Esel tanzt, und zwar sofort.
            en: No village ever had so many hearts. Even the donkey dances, and at once.
          - if: {at_least: {happiness: 48}}
            de: Allen tun vom Lachen die Backen weh.
            en: Everyone's cheeks ache from laughing.
          - if: {at_least: {happiness: 30}}
            de: Keiner will als Erster ins Bett.
            en: Nobody wants to be first to bed.
          - de: Es waren zehn Jahre voller Arbeit. Heute legen alle die Füße hoch.
            en: It has been ten years of hard work. Tonight, everyone puts their feet up.
      - pause: y10-night
      - de: Otto zählt die hellen Fenster.
        en: Otto counts the lighted windows.
      - if: {at_least: {villagers: 27}}
        de: Er verzählt sich dreimal, so viele sind es.
        en: There are so many that he loses count three times.
      - de: "@otto Ich wollte ja nie Nachbarn. Gut, dass keiner auf mich hört."
        en: "@otto I never wanted neighbours, you know. Good thing nobody listens to me."
      - tune: tune-whistled
      - if: {run: 2}
        de: "@countess Ich hatte etwas im Auge. Eine Feder. In beiden Augen. Weiter im Text."
        en: "@countess I had something in my eye. A feather. In both eyes. Do get on."
      - discard: this
