years:
  1:
    title: {de: Der Fluss hat Schluckauf, en: The River Has Hiccups}
    opening:
      - tune: theme
      - ambience: river
      - de: |
          Es ist Frühling, und euer Haus riecht nach frischem Holz. Ihr packt aus: Töpfe, Decken und das Sparschwein. Nur die Fußmatte fehlt. Auf der liegt schon Ottos alter Hund. Er heißt Sofa, und man sieht gleich, warum.
        en: |
          It is spring, and your house smells of fresh wood. You unpack the pots, the blankets and the piggy bank. Only the doormat is missing. Otto's old dog is already lying on it. His name is Sofa, and you can see why.
      - gain: {wood: 4, food: 2, gold: 1, ore: 1}

    events:
      y1-first-hiccup:
        title: {de: Zwölf Uhr mittags, en: Twelve o'clock}
        do:
          - de: |
              Otto schaut zur Sonne hinauf. Dann hält er mit beiden Händen seine Teetasse fest.
              @otto Gleich ist Mittag. Ich würde die Eier nicht so nah an die Tischkante legen.
            en: |
              Otto squints up at the sun. Then he takes hold of his teacup with both hands.
              @otto Nearly noon. I wouldn't leave those eggs so close to the edge.
          - de: "Auf einmal wird der Fluss ganz still. Er gluckert. Er macht einen Buckel. Und dann:"
            en: "All at once the river goes quiet. It gurgles. It humps its back. And then:"
          - {sound: hiccup, de: "@river Hicks!", en: "@river Hic!"}
          - sound: rattle
          - de: Die Löffel klirren, die Eier hüpfen, und ein Frosch landet auf deinem Kopf.
            en: The spoons rattle, the eggs hop, and a frog lands on your head.
          - sound: frog
          - join_in: y1-hiccup
            ask:
              de: Könnt ihr das auch? Hickst alle zusammen, so laut wie der Fluss! Eins, zwei, drei!
              en: Can you do that? Everyone hiccup together, as loud as the river! One, two, three!
            cheer:
              de: Hoppla! Der Frosch hat sich gerade noch festgehalten.
              en: Whoops! The frog only just held on.
          - ambience: river
          - de: |
              Otto trinkt seinen Tee.
              @otto Macht er jeden Mittag. Seit vierzig Jahren. Wird wohl die Verdauung sein.
              Mila zupft dich am Ärmel.
              @mila Der Arme hat Schluckauf! Wir müssen was tun, {player}!
            en: |
              Otto sips his tea.
              @otto Every day at noon. Forty years now. Indigestion, I expect.
              Mila tugs at your sleeve.
              @mila The poor thing's got hiccups! We have to do something, {player}!
          - decide: y1-cure
            ask: {de: "Was hilft einem Fluss gegen Schluckauf?", en: "How do you cure a river of hiccups?"}
            options:
              scare:
                say: {de: den Fluss erschrecken, en: scare the river}
                also:
                  de: [erschrecken, buh rufen, Angst machen, anbrüllen]
                  en: [scare it, scare, shout boo, frighten it, make it jump]
                then:
                  - de: "Du schleichst auf einen großen Stein und brüllst: Buh! Der Fluss fließt ungerührt vorbei. Dafür fällt ein Reiher vor Schreck vom Ast und verliert seinen Fisch."
                    en: "You creep onto a big stone and roar: Boo! The river takes no notice. But a heron falls off its branch and drops its fish."
                  - sound: splash
                  - gain: {food: 1}
                  - note: roam
              sugar:
                say: {de: Zucker geben, en: give it sugar}
                also:
                  de: [Zucker, was Süßes, Zuckerwürfel, Süßigkeiten]
                  en: [sugar, something sweet, sweeties, sugar lump]
                then:
                  - de: Du kniest auf einem großen Stein und gibst dem Fluss einen Löffel Zucker.
                    en: You kneel on a big stone and feed the river a spoonful of sugar.
                  - sound: bubbles
                  - de: Es nützt nichts. Aber die Forellen folgen dir seitdem am Ufer entlang.
                    en: It doesn't work. But from now on, the trout follow you along the bank.
                  - happiness: 1
                  - note: feast
              pat:
                say: {de: mit dem Paddel klopfen, en: pat it gently}
                also:
                  de: [klopfen, Paddel, Rücken klopfen, draufhauen, Ruder]
                  en: [pat it, pat the river, tap it, pat its back, stroke it]
                then:
                  - de: Du bindest ein Kissen an ein Paddel und klopfst dem Fluss von einem großen Stein aus den Rücken. Er macht ein Bäuerchen.
                    en: You tie a pillow to a paddle, climb on a big stone and pat the river on the back. It does a small burp.
                  - sound: pop
                  - de: Heraus kommt ein Brett.
                    en: Up comes a plank.
                  - gain: {wood: 1}
                  - note: tinker
          - de: Der Schluckauf bleibt. Ihr bleibt auch. Also braucht euer Dorf einen Namen.
            en: The hiccups stay. So do you. And that means your village needs a name.
          - name: village
            ask: {de: "Wie soll euer Dorf heißen?", en: "What will you call your village?"}
          - de: "Mila malt es auf ein Brett: {village}. Der Frosch setzt sich als Punkt dahinter."
            en: "Mila paints it on a board: {village}. The frog sits at the end, as a full stop."
          - place: hiccup-stone

      y1-countess:
        title: {de: Hoher Besuch, en: An important visitor}
        do:
          - sound: creak
          - de: In deinem Bett liegt eine Gans. Sie hat sich zugedeckt. Sie sieht dich an, als hättest du nicht angeklopft.
            en: There is a goose in your bed. She has pulled up the covers. She looks at you as if you ought to have knocked.
          - {sound: honk, de: "@countess Gack.", en: "@countess Honk."}
          - join_in: y1-honk
            ask:
              de: Antwortet ihr! Gackt alle zurück, so vornehm ihr könnt!
              en: Answer her! Everyone honk back, as grandly as you can!
            cheer:
              de: Die Gans hebt eine Augenbraue. An der Aussprache müsst ihr noch arbeiten.
              en: The goose raises an eyebrow. Your accent needs work.
          - de: |
              Otto guckt durchs Fenster und nimmt die Mütze ab.
              @otto Das ist die Gräfin. Ihr gehört das Tal. Vorher gehörte es ihrer Mutter. Ich hab mal widersprochen, die Narbe sieht man noch.
            en: |
              Otto peers in at the window and takes off his cap.
              @otto That's the Countess. She owns the valley. Her mother owned it before her. I argued once. You can still see the mark.
          - if: {run: 2}
            de: "@countess Die Leute hören immer nur Gack. In Wahrheit sagte ich: Das Kissen ist klumpig, und wo bleibt mein Frühstück?"
            en: "@countess All people ever hear is honk. What I actually said was: This pillow is lumpy, and where is my breakfast?"
          - decide: goose
            ask: {de: "Wo soll die Gräfin schlafen?", en: "Where is the Countess going to sleep?"}
            options:
              bed:
                say: {de: in meinem Bett, en: in my bed}
                also:
                  de: [im Bett, Bett, bei mir, liegen lassen, unter meiner Decke]
                  en: [in the bed, bed, sleep with me, let her stay, under the covers]
                recap: {de: Ihr habt der Gräfin ein Bett überlassen., en: You let the Countess keep the bed.}
                then:
                  - ambience: night
                  - de: Du schläfst auf dem Teppich. Die Gräfin schnarcht wie eine kleine Trompete.
                    en: You sleep on the rug. The Countess snores like a small trumpet.
                  - sound: honk
                  - de: Am Morgen liegt ein warmes Ei in deinem Hausschuh. Das ist wohl die Miete. Zum Glück merkst du es rechtzeitig.
                    en: In the morning there's a warm egg in your slipper. That must be the rent. Luckily, you notice in time.
                  - gain: {food: 1}
                  - note: wild
              palace:
                say: {de: ein Schloss bauen, en: build a palace}
                also:
                  de: [Schloss, im Schloss, Palast, Burg, eigenes Haus, Stall bauen]
                  en: [palace, in a palace, castle, her own house, goose house]
                cost: {wood: 2}
                use:
                  de: Wer ein Schloss hat, bezahlt sein Personal. Im Winter gibt es Eier.
                  en: A lady with a palace pays her staff. There will be eggs in winter.
                recap: {de: Ihr habt der Gräfin ein Schloss gebaut., en: You built the Countess a palace.}
                then:
                  - de: Du zimmerst ein Schloss, kniehoch, mit Turm und Zugbrücke.
                    en: You build a palace, knee high, with a tower and a drawbridge.
                  - sound: hammer
                  - de: Die Gräfin besichtigt jeden Winkel. Dann zwickt sie dich ganz sanft ins Ohr. Otto meint, jetzt bist du Ritter.
                    en: The Countess inspects every corner. Then she nips you very gently on the ear. Otto thinks you've just been knighted.
                  - place: goose-house
                  - happiness: 1
                  - note: tinker
          - de: Mila will kein Bett und kein Schloss. Sie wünscht sich eine Riesenschaukel am Fluss. Dafür müsst ihr sparen.
            en: Mila doesn't want a bed or a palace. She wishes for a giant swing by the river. You would have to save up.

      y1-pablo:
        title: {de: Der Eselkarren, en: The donkey cart}
        do:
          - de: Ein Karren voller Krimskrams hält vor der Tür.
            en: A cart piled with odds and ends stops at your door.
          - sound: rattle
          - de: |
              Der Händler ruft:
              @pablo Moment!
              Du wartest.
              @pablo Nein, nicht du. Der Esel heißt so. Ich bin Pablo, nur auf der Durchreise. Such dir ein Geschenk aus! Ein Schlüssel ohne Schloss, ein Samenkorn ohne Namen oder eine halbe Landkarte. Alles fast wie neu!
            en: |
              The trader calls out:
              @pablo Moment!
              You wait a moment.
              @pablo Not you. That's the donkey's name. I'm Pablo, only passing through. Pick a present! A key with no lock, a seed with no name, or half a map. All nearly new!
          - decide: bargain
            ask: {de: "Was suchst du dir aus?", en: "Which do you pick?"}
            options:
              key:
                say: {de: den Schlüssel, en: the old key}
                also:
                  de: [Schlüssel, zum Aufschließen, Schlüsselchen, aufsperren]
                  en: [key, the key, unlock something, door key]
                recap: {de: Pablo hat euch einen Schlüssel ohne Schloss geschenkt., en: Pablo gave you a key with no lock.}
                then:
                  - de: Der Schlüssel ist schwer und rostig. Er passt weder in eure Tür noch ins Sparschwein. Irgendwo wartet eine Truhe auf ihn. Du hängst ihn über den Herd.
                    en: The key is cold and heavy. It doesn't fit your door, or the piggy bank. Somewhere a chest is waiting for it. You hang it over the stove.
                  - note: market
              seed:
                say: {de: das Samenkorn, en: plant the seed}
                also:
                  de: [Samen, Samenkorn, Korn, einpflanzen, Kern, säen]
                  en: [seed, the seed, grow something, pip, sow it]
                recap: {de: Ihr habt Pablos namenloses Samenkorn eingepflanzt., en: You planted Pablo's nameless seed.}
                then:
                  - de: Das Korn ist so groß wie dein Daumen. Du pflanzt es hinter den Gemüsegarten. Nichts passiert. Aber wenn du das Ohr auf die Erde legst, knurrt da unten ein Magen.
                    en: The seed is as big as your thumb. You plant it behind the vegetables. Nothing happens. But if you put your ear to the ground, you can hear a tummy rumbling.
                  - sound: bubbles
                  - note: feast
              map:
                say: {de: die halbe Landkarte, en: half a map}
                also:
                  de: [Landkarte, die Karte, Schatzkarte, Plan]
                  en: [map, the map, treasure map, pirate map]
                recap: {de: Pablo hat euch eine halbe Landkarte geschenkt., en: Pablo gave you half a map.}
                then:
                  - de: Die Karte zeigt euren Berg, die Zipfelmütze, aber von innen. Eine Linie führt zu einem Kreuz. Der Rest fehlt. Der Esel schaut weg und kaut.
                    en: The map shows your mountain, the Nightcap, but from the inside. A dotted line leads to a cross. The rest is missing. The donkey looks away, chewing.
                  - note: roam
          - de: Pablo will weiter. Der Esel setzt sich hin. Na gut, dann eben morgen.
            en: Pablo is ready to leave. The donkey sits down. Oh well. Tomorrow, then.
          - place: donkey

      y1-first-loaf:
        title: {de: Rosas erstes Brot, en: Rosa's first loaf}
        do:
          - de: Rosa trägt ihr erstes Brot aus dem Wagen, stolz wie eine Königin.
            en: Rosa carries her first loaf out of the wagon, proud as a queen.
          - {sound: hiccup, de: "@river Hicks!", en: "@river Hic!"}
          - de: Das Brot fällt auf einen Stein. Der Stein bricht in der Mitte durch.
            en: The loaf falls on a rock. The rock breaks in half.
          - sound: tumble
          - de: |
              Rosa pustet den Staub von der Kruste.
              @rosa Das gehört so. Es hält sich dann länger. Hier, {player}, das erste ist für dich!
            en: |
              Rosa blows the dust off the crust.
              @rosa It's meant to be like that. It keeps longer. Here, {player}, the first one is for you!
          - decide: first-loaf
            ask: {de: "Was machst du mit dem Brot?", en: "What will you do with the loaf?"}
            options:
              hammer:
                say: {de: als Hammer benutzen, en: make a hammer}
                also:
                  de: [Hammer, hämmern, Nägel einschlagen, Werkzeug]
                  en: [hammer, bang nails, a tool, bash things]
                recap: {de: Rosas erstes Brot ist euer Hammer., en: Rosa's first loaf is your hammer.}
                then:
                  - de: Du steckst einen Stiel hinein und klopfst auf einen Felsen.
                    en: You fit a handle and tap a boulder.
                  - sound: pickaxe
                  - de: Ein glänzender Brocken springt ab. Rosa erzählt allen, dass ihr Brot stark macht.
                    en: A shiny lump flies off. Rosa tells everyone that her bread makes you strong.
                  - gain: {ore: 1}
                  - note: tinker
              soup:
                say: {de: Suppe kochen, en: cook some soup}
                also:
                  de: [Suppe, Brotsuppe, einweichen, Eintopf]
                  en: [soup, stew, soak it, boil it]
                cost: {food: 1}
                recap: {de: Ihr habt aus Rosas erstem Brot Suppe gekocht., en: You made soup from Rosa's first loaf.}
                then:
                  - de: Drei Tage kocht das Brot mit Zwiebeln.
                    en: The loaf boils for three days, with onions.
                  - sound: bubbles
                  - de: Die Suppe ist herrlich, sogar Otto nimmt zweimal. Das Brot ist noch ganz. Du trocknest es ab, fürs nächste Mal.
                    en: The soup is wonderful. Even Otto has seconds. The loaf is still whole, so you dry it for next time.
                  - goal: 1
                  - happiness: 1
                  - note: feast
              sell:
                say: {de: an Pablo verkaufen, en: sell it to Pablo}
                also:
                  de: [verkaufen, dem Händler geben, Geld verdienen, eintauschen]
                  en: [sell it, sell, get money, the trader, trade it]
                recap: {de: Rosas erstes Brot hält in Oberfein eine Tür auf., en: Rosa's first loaf is a doorstop in Upper Posh.}
                then:
                  - de: Pablo schickt es flussabwärts in die Stadt Oberfein. Dort hält es jetzt die Rathaustür auf. Rosa erzählt allen, dass sie das Rathaus beliefert.
                    en: Pablo sends it down the river to the town of Upper Posh, where it holds the town hall door open. Rosa tells everyone she bakes for the mayor.
                  - gain: {gold: 2}
                  - note: market
          - draw: 1

      y1-frida:
        title: {de: Etwas kommt geflogen, en: Something drops in}
        do:
          - sound: slide-down
          - sound: tumble
          - de: |
              Erst pfeift es, dann kracht es. Im Holunder hängt ein Fahrrad mit Flügeln. Darunter hängt eine Frau mit Schutzbrille.
              @frida Das war nur der Test! Ich bin Frida, Erfinderin. Stört es hier jemanden, wenn es ab und zu knallt?
            en: |
              First a whistle, then a crash. A bicycle with wings is hanging in the elder bush. Under it hangs a woman in goggles.
              @frida That was only the test! I'm Frida, I invent things. Does anyone here mind the odd bang?
          - {sound: hiccup, de: "@river Hicks!", en: "@river Hic!"}
          - de: |
              @frida Wunderbar, ich bleibe. Und aus dem Fahrrad baue ich dir was. Einen Wecker oder eine Spülmaschine?
            en: |
              @frida Marvellous. I'll stay. And I'll turn this bicycle into something for you. An alarm clock, or a dishwasher?
          - decide: machine
            ask: {de: "Was soll Frida bauen?", en: "What should Frida build?"}
            options:
              waker:
                say: {de: einen Wecker, en: an alarm clock}
                also:
                  de: [Wecker, Uhr, zum Aufwecken, Weckmaschine]
                  en: [alarm clock, clock, waker upper, wake me up, ringing thing]
                recap: {de: "Frida hat euch einen Wecker gebaut, der die Decke wegzieht.", en: Frida built you an alarm clock that steals blankets.}
                then:
                  - de: Der Wecker klingelt nicht. Er schnappt sich um Punkt fünf deine Bettdecke und radelt damit in den Wald.
                    en: The alarm clock doesn't ring. At five on the dot it grabs your blanket and pedals off into the wood.
                  - sound: machine
                  - de: So siehst du zum ersten Mal die Sonne hinter der Zipfelmütze aufgehen. Auf dem Heimweg sammelst du gleich Holz.
                    en: That is how you first see the sun rise behind the Nightcap. You pick up firewood on the way home.
                  - gain: {wood: 2}
                  - note: roam
              washer:
                say: {de: eine Spülmaschine, en: a dishwasher}
                also:
                  de: [Spülmaschine, Geschirrspüler, Waschmaschine, abwaschen, Teller spülen]
                  en: [dishwasher, washing machine, washing up, wash the dishes, clean plates]
                cost: {ore: 1}
                recap: {de: "Frida hat euch eine Spülmaschine gebaut, die Teller wirft.", en: Frida built you a dishwasher that throws plates.}
                then:
                  - de: Die Maschine schrubbt jeden Teller blitzblank. Zum Trocknen wirft sie ihn aus dem Fenster.
                    en: The machine scrubs every plate until it shines. Then it throws it out of the window to dry.
                  - sound: rattle
                  - de: Nach dem Essen steht jetzt das ganze Dorf im Garten und fängt. Noch nie war der Abwasch so beliebt.
                    en: These days the whole village lines up after supper, to catch. Washing up has never been so popular.
                  - happiness: 1
                  - note: tinker
          - place: frida-shed
          - de: Jetzt haben alle ein Dach, nur der Esel nicht. Pablo wünscht sich einen Stall für ihn. Nur für eine Nacht.
            en: Now everyone has a roof except the donkey. Pablo wishes for a stable. Just for one night.

      y1-snail:
        title: {de: Das große Rennen, en: The great race}
        do:
          - ambience: meadow
          - de: |
              Mila liegt vor dem Gemüsegarten auf dem Bauch. Vor ihrer Nase sitzt eine Schnecke.
              @mila Das ist Blitz. Er ist eine Rennschnecke. Ich hab einen Plan: Er rennt von hier bis ganz hinten zum Salat. Achtung, fertig, los!
            en: |
              Mila is lying on her tummy outside the vegetable garden, nose to nose with a snail.
              @mila This is Flash. He's a racing snail. I've got a plan. He's going to run from here to that lettuce, right at the far end. Ready, steady, go!
          - join_in: y1-cheer-flash
            ask:
              de: "Feuert ihn an, aber in Schneckensprache! Ruft ganz, ganz langsam: Los, Blitz!"
              en: "Cheer him on, in snail language! Shout very, very slowly: Go, Flash!"
            cheer:
              de: Blitz hat es fast verstanden. Es war nur etwas schnell.
              en: Flash nearly caught that. It was just a bit quick.
          - tune: snail
          - de: |
              Ihr wartet. Eine Wolke zieht vorbei. Dann noch eine.
              @mila Er teilt sich die Kraft ein.
            en: |
              You wait. A cloud drifts by. Then another.
              @mila He's pacing himself.
          - decide: snail
            ask: {de: "Was tust du für Blitz?", en: "What do you do for Flash?"}
            options:
              carry:
                say: {de: zum Salat tragen, en: carry him there}
                also:
                  de: [tragen, hochheben, hinbringen, rübersetzen, Schnecke tragen]
                  en: [carry him, carry, pick him up, lift him, to the lettuce]
                recap: {de: "Ihr habt Blitz zum Salat getragen, aber er will es allein schaffen.", en: "You carried Flash to the lettuce, but he wants to do it himself."}
                then:
                  - de: Du setzt Blitz mitten auf den Salat. Er sieht dich tief gekränkt an und dreht um. Du trägst ihn wieder zum Start und entschuldigst dich. Er will es allein schaffen. Für Mila pflückst du ein paar Radieschen.
                    en: You set Flash down on the lettuce. He gives you a deeply wounded look and turns round. You carry him back to the start and apologise. He wants to do it himself. You pull a few radishes for Mila.
                  - gain: {food: 1}
                  - note: wild
              cheer:
                say: {de: Zuschauer holen, en: fetch a crowd}
                also:
                  de: [Zuschauer, anfeuern, Leute holen, klatschen, jubeln, Publikum]
                  en: [crowd, cheer, get people, clap, audience, shout for him]
                recap: {de: Ihr habt Blitz beim Start angefeuert., en: You got a crowd to cheer for Flash.}
                then:
                  - de: "Du stellst Stühle auf und verkaufst Eintrittskarten. Alle rufen: Blitz, Blitz, Blitz! Gegen Abend streckt er einen Fühler aus. Pablo muss sich setzen vor Aufregung. Die Karten gelten bis zum Ziel."
                    en: "You put out chairs and sell tickets. Everyone chants: Flash, Flash, Flash! Towards evening he sticks out one feeler. Pablo has to sit down. The tickets are good until the finish."
                  - gain: {gold: 1}
                  - note: market
          - ambience: none
          - de: Übrigens raschelt seit Tagen etwas hinter eurem Haus.
            en: By the way, something has been rustling behind your house for days.
        stays: true
        actions:
          y1-follow-rustle:
            say: {de: dem Rascheln folgen, en: follow the rustling}
            also:
              de: [Rascheln, Geräusch, hinters Haus, was da raschelt]
              en: [rustling, follow the noise, behind the house, the sound]
            group: visit
            then:
              - draw: 3
              - discard: this

      y1-wagon:
        title: {de: Zwei Wanderer, en: Two travellers}
        do:
          - ambience: rain
          - de: |
              Im Sommerregen stehen ein Mann und eine Frau. Er hat eine Geige.
              @leo Ich bin Leo. Ich kann nur ein Lied, aber das kann ich sehr oft.
              Die Frau mit der Gießkanne mustert eure Bohnen.
              @nora Nora, Gärtnerin. Ihr da, gerade stehen!
              Die Bohnen stehen gerade. Leider habt ihr nur noch einen Schlafsack. Wer ihn nicht bekommt, findet Arbeit in Oberfein.
            en: |
              A man and a woman stand in the summer rain. He has a fiddle.
              @leo I'm Leo. I only know one tune, but I know it very often.
              The woman with the watering can glares at your beans.
              @nora Nora. Gardener. You there, stand up straight!
              The beans stand up straight. Sadly, you have only one spare sleeping bag. Whoever doesn't get it will find work in Upper Posh.
          - decide: wagon
            ask: {de: "Wer soll bleiben?", en: "Who should stay?"}
            options:
              fiddler:
                say: {de: der Geiger, en: the fiddler}
                also:
                  de: [Leo, Geiger, der Mann, Geige, Musiker, der Dünne]
                  en: [Leo, fiddler, the man, violin, musician, thin one]
                recap: {de: Leo mit der Geige ist bei euch geblieben., en: Leo the fiddler stayed with you.}
                then:
                  - de: Leo spielt für Nora ein Abschiedslied.
                    en: Leo plays Nora a farewell song.
                  - tune: fiddle
                  - de: Dann ein Wanderlied, dann ein Schlaflied. Es ist jedes Mal dasselbe, und am Abend können es alle. Nora winkt. Sie will in ein paar Jahren nach den Bohnen sehen.
                    en: Then a marching song, then a lullaby. It's the same one every time, and by evening you all know it. Nora waves. She'll be back in a few years to check on those beans.
                  - place: leo-tent
                  - happiness: 1
                  - note: roam
              gardener:
                say: {de: die Gärtnerin, en: the garden lady}
                also:
                  de: [Nora, die Gärtnerin, Gärtnerin, die Frau, Gießkanne, Gartenfrau]
                  en: [Nora, the gardener, gardener, the woman, watering can, plant lady]
                recap: {de: "Nora, die Gärtnerin, ist bei euch geblieben.", en: Nora the gardener stayed with you.}
                then:
                  - de: Nora hält den Kartoffeln eine kurze Ansprache. Am nächsten Morgen sind sie doppelt so dick. Nur die Brennnesseln lobt sie, wegen der Schmetterlinge. Leo zieht fiedelnd davon. Er kommt wieder, wenn er ein zweites Lied kann.
                    en: Nora has a few words with the potatoes. By morning they have doubled in size. Only the nettles get any praise, for feeding the butterflies. Leo fiddles off down the road. He'll be back when he knows a second tune.
                  - place: nora-hut
                  - gain: {food: 2}
                  - note: wild

      y1-beaver:
        title: {de: Das Brett läuft weg, en: The walking plank}
        do:
          - de: |
              Eines eurer Bretter wandert über die Wiese. Darunter geht ein Biber. Er bleibt stehen, beißt prüfend in eure Hausecke und schüttelt den Kopf. Otto flüstert:
              @otto Das ist der Chef. Der baut seit Jahren an einem Damm. Und jeden Mittag hickst ihm der Fluss alles wieder um.
              Der Chef sieht müde aus. Aber es ist euer Holz für den Winter.
            en: |
              One of your planks is walking across the grass. There's a beaver under it. He stops, takes a thoughtful bite of your house, and shakes his head. Otto whispers:
              @otto That's the Boss. Been building a dam for years. And every noon, the river hiccups it down again.
              The Boss looks tired. But that is your wood for the winter.
          - decide: beaver
            ask: {de: "Was machst du?", en: "What do you do?"}
            options:
              share:
                say: {de: die Bretter teilen, en: share the planks}
                also:
                  de: [teilen, Holz abgeben, dem Biber geben, schenken]
                  en: [share, give him wood, give him some, let him keep]
                cost: {wood: 2}
                recap: {de: Ihr habt eure Bretter mit dem Biber geteilt., en: You shared your planks with the beaver.}
                then:
                  - de: Du packst hinten mit an. Der Chef bedankt sich nicht, er zeigt nur, wo es hinsoll. Aber dann nagt er eine Kerbe in einen Stock. Er schreibt an.
                    en: You pick up the other end. The Boss doesn't thank you. He just points to where it goes. But then he gnaws a notch in a stick. He's keeping count of what he owes.
                  - note: wild
              fence:
                say: {de: einen Zaun basteln, en: put up a fence}
                also:
                  de: [Zaun, nicht teilen, nichts abgeben, aussperren, Mauer]
                  en: [fence, don't share, keep him out, a wall]
                recap: {de: Ein Klapperzaun bewacht euer Holz., en: A rattling fence guards your wood.}
                then:
                  - de: Du sammelst alte Topfdeckel, und Frida nagelt einen Klapperzaun daraus. Nachts scheppert es einmal gewaltig.
                    en: You collect old saucepan lids, and Frida nails them into a rattle fence. In the night there is one tremendous clatter.
                  - sound: rattle
                  - de: Am Morgen liegt das Brett wieder da. Der Chef erkennt gute Arbeit an.
                    en: By morning your plank is back. The Boss respects good work.
                  - note: tinker
          - discard: 1
          - draw: 2

      y1-honey:
        title: {de: Honig ohne Absender, en: Honey from nobody}
        do:
          - ambience: meadow
          - de: |
              Jeden Morgen steht ein Glas Honig vor Rosas Tür. Heute bist du früh wach. Hinter einer sehr dünnen Birke versteckt sich ein sehr breiter Mann.
              @bruno Ich bin Bruno. Die Bienen meinen, wir sollten hierherziehen. Und die Bienen meinen, die Bäckerin lacht so schön.
              Er wird rot bis in den Bart.
            en: |
              Every morning there's a jar of honey on Rosa's step. Today you are up early. A very wide man is hiding behind a very thin birch tree.
              @bruno I'm Bruno. The bees think we should move here. And the bees think the baker has a lovely laugh.
              He blushes right through his beard.
          - join_in: y1-buzz
            ask:
              de: Mit Bienen redet Bruno lieber. Summt ihm alle einen guten Morgen!
              en: Bruno finds bees easier. Everyone buzz him a good morning!
            cheer:
              de: Bruno summt zurück. So ein langes Gespräch hatte er lange nicht.
              en: Bruno buzzes back. It's his longest chat in years.
          - de: |
              Beim Frühstück dreht Rosa das Glas hin und her.
              @rosa Wenn ich nur wüsste, von wem der Honig ist!
            en: |
              At breakfast, Rosa turns the jar round and round.
              @rosa If only I knew who it's from!
          - decide: honey
            ask: {de: "Was tust du?", en: "What do you do?"}
            options:
              tell:
                say: {de: Rosa alles erzählen, en: tell Rosa}
                also:
                  de: [erzählen, verraten, Rosa sagen, petzen, weitersagen]
                  en: [tell her, tell, say it's Bruno, tell on him, tell the baker]
                recap: {de: "Ihr habt Rosa verraten, dass der Honig von Bruno kommt.", en: You told Rosa that the honey comes from Bruno.}
                then:
                  - de: Rosa marschiert zur Birke und bestellt zwanzig Gläser für Honigkuchen. Bruno will etwas sagen, aber es kommt nur ein Summen.
                    en: Rosa marches up to the birch and orders twenty jars for honey cakes. Bruno tries to speak, but all that comes out is a buzz.
                  - sound: bees
                  - de: Die Kuchen gehen bis nach Oberfein, und du bekommst Finderlohn.
                    en: The cakes sell as far away as Upper Posh, and you get a finder's fee.
                  - gain: {gold: 2}
                  - note: market
              hush:
                say: {de: das Geheimnis hüten, en: keep the secret}
                also:
                  de: [Geheimnis, schweigen, nichts verraten, nichts sagen, nicht erzählen, geheim halten]
                  en: [secret, keep quiet, don't tell, don't tell her, say nothing, don't say anything]
                recap: {de: Ihr hütet Brunos Honiggeheimnis., en: You are keeping Bruno's honey secret.}
                then:
                  - de: Du stopfst dir schnell ein Brötchen in den Mund. Bei Rosas Brötchen schweigt man lange. Rosa verdächtigt nun den Esel. Am nächsten Morgen steht auch vor deiner Tür ein Glas, und es reicht für alle.
                    en: You quickly stuff a bun in your mouth. One of Rosa's buns keeps you quiet for ages. Rosa now suspects the donkey. Next morning there's a jar on your step too, with enough for everyone.
                  - gain: {food: 2}
                  - note: feast
          - place: beehives

      y1-storm:
        title: {de: Die einzige Plane, en: One sheet of canvas}
        do:
          - ambience: storm
          - de: |
              Der Wind hat in der Nacht zwei Dächer mitgenommen: das von eurer Speisekammer und das von Otto. Jetzt kommt der Regen, und ihr habt nur eine Plane.
              Otto sitzt in seiner Stube, einen Kochtopf auf dem Kopf. Den Schirm hält er über den Hund.
              @otto Kümmert euch um euer Mehl. Ich bin vierzig Jahre ohne Nachbarn ausgekommen.
            en: |
              In the night, the wind made off with two roofs. One was your larder's, and one was Otto's. Now here comes the rain, and you have only one sheet of canvas.
              Otto is sitting indoors with a saucepan on his head. He is holding the umbrella over the dog.
              @otto You see to your flour. I've managed forty years without neighbours.
          - if: {run: 2}
            de: "@countess Ich stand die ganze Zeit im Regen und war wasserdicht. Ich verstehe nicht, warum das nicht alle so machen."
            en: "@countess I stood in the rain the whole time, being waterproof. I can't think why everyone doesn't."
          - decide: storm
            ask: {de: "Wohin mit der Plane?", en: "Where does the canvas go?"}
            options:
              otto:
                say: {de: auf Ottos Dach, en: on Otto's roof}
                also:
                  de: [Otto, zu Otto, zum Fährmann, für den Hund, Fährhaus]
                  en: [Otto, to Otto, the old man, for the dog, ferryman]
                cost: {food: 2}
                recap: {de: Im Sturm habt ihr Ottos Dach gerettet., en: "In the storm, you covered Otto's roof."}
                then:
                  - ambience: rain
                  - de: |
                      Du kletterst hinauf und bindest die Plane fest. Euer Mehl wird zu Kleister. Otto nimmt den Topf ab und kocht darin Tee. Er muss lange suchen, bis er eine zweite Tasse findet.
                    en: |
                      You climb up and lash the canvas down. Your flour turns to glue. Otto takes off the saucepan and makes tea in it. He has to hunt a long time for a second cup.
                  - goal: 1
                  - happiness: 1
                  - note: roam
              stores:
                say: {de: über die Speisekammer, en: over the larder}
                also:
                  de: [Speisekammer, über das Mehl, unser Essen, Vorratskammer, Mehl retten]
                  en: [larder, over the flour, our food, pantry, save the flour]
                recap: {de: Im Sturm habt ihr die Vorräte gerettet. Otto wurde nass., en: "In the storm, you saved the food. Otto got wet."}
                then:
                  - ambience: rain
                  - de: |
                      Das Mehl bleibt trocken, und das ganze Dorf bekommt Pfannkuchen. Du bringst Otto drei Stück. Er macht die Tür nur einen Spalt auf und niest.
                      @otto Ganz richtig so. Hab ich ja selbst gesagt.
                    en: |
                      The flour stays dry, and there are pancakes for the whole village. You take three to Otto. He opens the door just a crack, and sneezes.
                      @otto Quite right. It's what I told you to do.
                  - note: feast
          - draw: 4

      y1-sock:
        title: {de: Post aus dem Berg, en: Something in the water}
        do:
          - ambience: river
          - de: Es ist der erste Herbsttag.
            en: It is the first day of autumn.
          - {sound: hiccup, de: "@river Hicks!", en: "@river Hic!"}
          - de: Etwas fliegt aus dem Fluss und klatscht dir ins Gesicht.
            en: Something flies out of the river and slaps you in the face.
          - sound: splash
          - de: |
              Eine Socke! Rot und weiß geringelt, ganz neu, mit einem Korken darin. Auf der Sohle steht ein L für links. Dabei kommt der Fluss doch mitten aus dem Berg.
              Otto starrt die Socke an. Dann geht er ins Haus. Die Gräfin dagegen kommt angerannt.
            en: |
              A sock! Red and white stripes, brand new, with a cork inside. There's an L on the sole, for left. But this river comes straight out of the mountain.
              Otto stares at the sock. Then he goes indoors. The Countess, however, comes running.
          - if: {run: 2}
            de: "@countess Meine Lieferung! Ich meine: Nanu, eine Socke. So etwas habe ich ja noch nie gesehen."
            en: "@countess My delivery! I mean, good gracious, a sock. I have never seen one before in my life."
          - decide: sock
            ask: {de: "Was wird aus der Socke?", en: "What will you do with the sock?"}
            options:
              flag:
                say: {de: als Fahne hissen, en: fly a flag}
                also:
                  de: [Fahne, Flagge, aufhängen, an den Mast]
                  en: [flag, flagpole, hang it up, banner]
                cost: {wood: 1}
                use:
                  de: So eine Fahne will jeder sehen, und manche zahlen dafür.
                  en: Everyone will want to see a flag like that, and some will pay.
                recap: {de: Die Socke aus dem Fluss ist eure Dorffahne., en: The sock from the river is your village flag.}
                then:
                  - de: Andere Orte haben Löwen auf der Fahne. {village} hat eine Socke. Eine Kutsche hält extra an, und die Leute zahlen fürs Angucken. Abends steht Otto lange unter dem Mast.
                    en: Other places have lions on their flags. {village} has a sock. A coach stops specially, and the passengers pay to look. That evening Otto stands under the pole for a long time.
                  - place: sock-flag
                  - gain: {gold: 1}
                  - note: market
              puppet:
                say: {de: eine Handpuppe nähen, en: sew a puppet}
                also:
                  de: [Handpuppe, Puppe, Kuscheltier, Kasperle, Sockenpuppe, Stofftier]
                  en: [puppet, dolly, make a toy, teddy]
                recap: {de: Aus der Socke ist Milas Handpuppe Herr Ringel geworden., en: The sock became Mila's puppet Mister Stripes.}
                then:
                  - de: Zwei Knöpfe, und fertig ist Herr Ringel. Mila nimmt ihn überallhin mit. Herr Ringel fragt Otto, warum er so rote Augen hat. Zwiebeln, sagt Otto. Es sind aber gar keine da.
                    en: Two buttons, and there is Mister Stripes. Mila takes him everywhere. Mister Stripes asks Otto why his eyes are so red. Onions, says Otto. There aren't any onions.
                  - happiness: 1
              goose:
                say: {de: der Gans schenken, en: for the goose}
                also:
                  de: [Gans, der Gräfin schenken, Gräfin, verschenken, Geschenk, der Gans geben]
                  en: [goose, the Countess, give it to the goose, a present, goosey, give it away]
                recap: {de: Die Gräfin hat die Socke aus dem Fluss bekommen., en: You gave the sock from the river to the Countess.}
                then:
                  - de: Die Gräfin schüttelt den Korken heraus, als hätte sie das schon oft gemacht. Dann schwimmt sie mit der Socke davon. Später legt sie dir etwas Glänzendes vor die Füße. Sie lässt sich nichts schenken.
                    en: The Countess shakes out the cork as if she had done it many times before. Then she swims off with the sock. Later she drops something shiny at your feet. She does not accept charity.
                  - gain: {ore: 1}
                  - note: wild
          - ambience: night
          - de: Als es dunkel ist, pfeift Otto am Ufer sein Lied. Er pfeift immer nur dieses eine.
            en: After dark, Otto whistles his tune by the river. It's the only one he ever whistles.
          - tune: tune-whistled

      y1-frost:
        title: {de: Hüte hoch, en: Hats in the air}
        do:
          - ambience: wind
          - de: |
              Am ersten Frosttag erfindet Mila ein Spiel. Kurz vor Mittag legen alle ihre Mützen auf den Hicksstein. Wessen Mütze am höchsten fliegt, gewinnt. Rosa wickelt sich in ihren Schal.
              @rosa Meine Oma hat immer gesagt: Wer Schluckauf hat, an den denkt gerade jemand.
              @mila Pst, Mama! Es geht los!
            en: |
              On the first frosty day, Mila invents a game. Just before noon, everyone puts their hat on the hiccup stone. The highest hat wins. Rosa winds her scarf tighter.
              @rosa My granny used to say: When you get hiccups, somebody is thinking of you.
              @mila Hush, Mum! Here it comes!
          - join_in: y1-count
            ask:
              de: Zählt alle laut bis drei, und dann werft die Arme hoch!
              en: Everyone count to three out loud, then throw your arms up!
            cheer:
              de: Der Fluss holt Luft.
              en: The river takes a breath.
          - {sound: hiccup, de: "@river Hicks!", en: "@river Hic!"}
          - roll: y1-hat
            results:
              1-2:
                - de: Deine Mütze macht einen Hopser und plumpst ins Wasser.
                  en: Your hat does one small hop and flops into the water.
                - sound: splash
                - de: Als du sie herausfischst, liegt eine Forelle darin. Gewonnen hat Frida. Ihre Mütze ist bis heute nicht wieder unten.
                  en: When you fish it out, there's a trout in it. Frida wins. Her hat still hasn't come down.
                - gain: {food: 1}
              3-4:
                - de: Deine Mütze segelt über die Wiese und landet auf Sofa. Er wacht nicht auf. Sie steht ihm so gut, dass Pablo dir den Preis für die schönste Landung gibt.
                  en: Your hat sails across the grass and lands on Sofa. He doesn't wake up. It suits him so well that Pablo gives you the prize for best landing.
                - gain: {gold: 1}
              5-6:
                - de: Deine Mütze steigt höher als die Birken!
                  en: Your hat soars higher than the birches!
                - sound: slide-up
                - de: Sie kommt mit der ersten Schneeflocke wieder herunter. Bruno hebt dich auf die Schultern, und sogar Otto klatscht. Einmal.
                  en: It comes back down with the first snowflake. Bruno lifts you onto his shoulders, and even Otto claps. Once.
                - happiness: 1
          - draw: 5

    closing:
      - discard: y1-snail
      - discard: 2
      - ambience: wind
      - de: Schnee fällt auf {village}, und der Winter knabbert an den Vorräten.
        en: Snow falls on {village}, and winter nibbles at your stores.
      - lose: {wood: 1, food: 3}
      - de: |
          Otto zählt die hellen Fenster. Früher war er damit schneller fertig. Pablo reist morgen ab, ganz bestimmt.
          Wer strickt mitten in einem Berg? Und wo ist die rechte Socke?
        en: |
          Otto counts the lighted windows. It never used to take this long. Pablo is definitely leaving tomorrow.
          Who would be knitting inside a mountain? And where is the right sock?
      - ambience: none
      - de: Blitz, die Rennschnecke, hat übrigens das Gartentor erreicht.
        en: As for Flash the racing snail, he has reached the garden gate.

catalogue:
  1:
    title: {de: Ein Fleck in der Sonne, en: A sunny spot}
    stays: true
    do:
      - de: Am Weg ist noch ein sonniger Fleck frei. Rosa wünscht sich dort einen Backofen, Pablo einen Verkaufsstand. Platz ist nur für eins.
        en: There is one sunny spot left by the road. Rosa wants an oven there, and Pablo wants a stall. Only one will fit.
    actions:
      y1-build-oven:
        say: {de: den Backofen mauern, en: build the oven}
        also:
          de: [Backofen, Backofen bauen, Ofen bauen, Brotofen, Steinofen]
          en: [oven, bread oven, stove, cooker]
        group: build
        cost: {wood: 2, food: 2}
        use:
          de: Rosa backt in den ersten Jahren aus jeder Ernte noch eine Pastete. Und im ersten Winter wärmt er alle.
          en: For the first few years Rosa adds a pie to every harvest. And it warms everyone in your first winter.
        recap: {de: Ihr habt Rosa einen Backofen gebaut., en: You built Rosa an oven.}
        then:
          - de: Du stampfst den Lehm mit nackten Füßen. Zur Einweihung backt Rosa einen Apfelkuchen. Er explodiert.
            en: You stamp the clay with your bare feet. To celebrate, Rosa bakes an apple pie. It explodes.
          - sound: pop
          - de: |
              Alle sitzen im Gras und fangen die Stücke mit dem Mund.
              @rosa Streuselkuchen. Sag ich doch.
            en: |
              Everyone sits on the grass and catches the pieces in their mouths.
              @rosa Crumble. Just as I planned.
          - place: oven
          - trophy: first-feast
          - note: feast
          - discard: this
      y1-build-stall:
        say: {de: den Stand eröffnen, en: open the stall}
        also:
          de: [Verkaufsstand, Stand bauen, Kaufladen, Laden bauen, Geschäft]
          en: [stall, build the stall, little shop, roadside shop, open a shop]
        group: build
        cost: {wood: 3, food: 1}
        use:
          de: Der Stand bringt Gold, im ersten Winter und wenn viele Leute vorbeikommen.
          en: The stall brings in gold, in your first winter and when crowds come by.
        recap: {de: Ihr habt einen Verkaufsstand eröffnet., en: You opened a roadside stall.}
        then:
          - de: Du stellst Marmelade hin und wartest. Endlich kommt ein Kunde, mit einem Bart aus Moos und einem alten Hund. Er sagt, er sei von weit her. Er kauft drei Gläser. Ihr tut alle so, als wäre es nicht Otto.
            en: You set out some jam and wait. At last a customer comes, with a beard made of moss and an elderly dog. He says he's from far away. He buys three jars. You all pretend it isn't Otto.
          - place: stall
          - gain: {gold: 1}
          - trophy: first-customer
          - note: market
          - discard: this

  2:
    title: {de: Was der Biber übrig lässt, en: What the beaver left}
    stays: true
    do:
      - de: Ein krummer Balken ist übrig, den wollte nicht mal der Chef. Frida sieht darin ein Wasserrad. Mila sieht ein Baumhaus.
        en: One crooked beam is left, that even the Boss didn't want. Frida sees a water wheel in it. Mila sees a tree house.
    actions:
      y1-build-wheel:
        say: {de: das Wasserrad bauen, en: make the water wheel}
        also:
          de: [Wasserrad, Mühlrad, Wassermühle, Fridas Rad]
          en: [water wheel, build the water wheel, watermill, mill wheel, Frida's wheel]
        group: build
        cost: {wood: 1, ore: 1}
        use:
          de: Vorerst dreht es sich nur. Aber wenn einmal etwas feststeckt, kann es ziehen.
          en: For now it just goes round. But if something ever gets stuck, it can pull.
        recap: {de: Ihr habt mit Frida ein Wasserrad aus Löffeln gebaut., en: You and Frida made a water wheel out of spoons.}
        then:
          - de: Als Schaufeln nehmt ihr sämtliche Suppenlöffel. Das Rad ruckt, quietscht und dreht sich!
            en: For paddles, you use every soup spoon in the village. The wheel jerks, squeaks, and goes round!
          - sound: creak
          - de: |
              Du fragst, was es denn antreibt. Frida wischt sich eine Träne ab.
              @frida Gar nichts. Ist es nicht wunderschön?
            en: |
              You ask what it drives. Frida wipes away a tear.
              @frida Nothing at all. Isn't it beautiful?
          - place: water-wheel
          - trophy: spoon-wheel
          - note: tinker
          - discard: this
      y1-build-lookout:
        say: {de: das Baumhaus zimmern, en: build the tree house}
        also:
          de: [Baumhaus, Baumhaus bauen, Kletterhaus, Haus im Baum, Baumhütte]
          en: [tree house, tree hut, tree fort]
        group: build
        cost: {wood: 2, gold: 2}
        use:
          de: Von oben seht ihr, wo es im Fluss glitzert und was drüben los ist.
          en: From up there you can see where the river glitters, and what goes on across it.
        recap: {de: Ihr habt mit Mila ein Baumhaus gebaut., en: You and Mila built a tree house.}
        then:
          - ambience: wind
          - de: |
              Vom obersten Ast aus seht ihr das andere Ufer. Dort stehen Mauern zwischen den Brennnesseln. Und eine blaue Tür.
              Mila baumelt mit den Beinen.
              @mila Da gehen wir mal hin. Wenn ich groß bin. Also mit sieben.
            en: |
              From the top branch you can see across the river. There are walls over there, among the nettles. And a blue door.
              Mila swings her legs.
              @mila We'll go there one day. When I'm grown up. When I'm seven.
          - place: lookout
          - trophy: treetop
          - note: roam
          - discard: this

  3a:
    title: {de: Im Wäschekorb, en: In the laundry basket}
    do:
      - de: |
          Das Rascheln kommt aus dem Wäschekorb. Eine Unterhose grunzt. Darunter steckt ein Ferkel, rund und gefleckt, und niemand im ganzen Tal vermisst eins. Mila nimmt es auf den Arm.
          @mila Er sieht aus wie ein Knödel. Aber du hast ihn gefunden, also darfst du ihn taufen.
        en: |
          The rustling comes from the laundry basket. A pair of pants says oink. Underneath is a piglet, round and spotty, and nobody in the valley has lost one. Mila scoops him up.
          @mila He looks like a dumpling. But you found him, so you get to name him.
      - name: piglet
        ask: {de: "Wie soll das Ferkel heißen?", en: "What will you call the piglet?"}
      - decide: y1-piglet
        ask: {de: "Was braucht {piglet} zuerst?", en: "What does {piglet} need first?"}
        options:
          porridge:
            say: {de: eine Schüssel Brei, en: a bowl of porridge}
            also:
              de: [Brei, füttern, was zu fressen, Haferbrei, Futter]
              en: [porridge, feed him, food, oatmeal, breakfast]
            cost: {food: 1}
            recap: {de: "Das Ferkel {piglet} wohnt bei euch.", en: "{piglet} the piglet lives with you."}
            then:
              - de: "{piglet} steigt mit allen vier Füßen in die Schüssel, frisst um sich herum und schläft darin ein. Er ist zu Hause."
                en: "{piglet} climbs into the bowl with all four feet, eats his way round, and falls asleep in it. He is home."
              - happiness: 1
          mud:
            say: {de: im Matsch baden, en: a mud bath}
            also:
              de: [Schlamm, Bad, Pfütze, suhlen, Matschepampe, Dreck]
              en: [mud, bath, muddy puddles, get dirty, wallow]
            recap: {de: "Das Ferkel {piglet} wohnt bei euch.", en: "{piglet} the piglet lives with you."}
            then:
              - de: "{piglet} wühlt, bis nur noch der Ringelschwanz herausschaut, und buddelt dabei eine Münze aus. Dann geht er wieder in die frische Wäsche."
                en: "{piglet} digs until only his tail is showing, and turns up a coin. Then he goes back to bed in the clean washing."
              - gain: {gold: 1}
      - place: piglet

  3b:
    title: {de: In der Regenrinne, en: In the gutter}
    do:
      - de: In der Regenrinne sitzt ein Rabe und sortiert eure Teelöffel nach der Größe.
        en: A raven is sitting in the gutter, sorting your teaspoons by size.
      - sound: rattle
      - de: |
          Er guckt so klug, als hätte er studiert.
          @countess Beim letzten Mal hieß es, es sei ein Ferkel gewesen. Ich bitte euch. Ein Ferkel in der Regenrinne!
        en: |
          He looks as if he has read a great many books.
          @countess Last time they told you it was a piglet. I ask you. A piglet, in a gutter!
      - name: raven
        ask: {de: "Wie soll der Rabe heißen?", en: "What will you call the raven?"}
      - decide: y1-raven
        ask: {de: "Wie bekommst du die Löffel wieder?", en: "How do you get your spoons?"}
        options:
          cheese:
            say: {de: Käse anbieten, en: offer some cheese}
            also:
              de: [Käse, füttern, Futter geben, tauschen]
              en: [cheese, feed him, food, swap]
            cost: {food: 1}
            recap: {de: "Ein Rabe namens {raven} wohnt bei euch.", en: "A raven called {raven} lives with you."}
            then:
              - de: "{raven} wiegt den Käse im Schnabel und rechnet. Du bekommst alle Löffel und sogar Wechselgeld."
                en: "{raven} weighs the cheese in his beak and does a sum. You get all your spoons, and some change."
              - gain: {gold: 2}
          bow:
            say: {de: tief verbeugen, en: take a bow}
            also:
              de: [verbeugen, Knicks, Diener machen, höflich sein, Verbeugung]
              en: [bow, curtsy, be polite, bend down]
            recap: {de: "Ein Rabe namens {raven} wohnt bei euch.", en: "A raven called {raven} lives with you."}
            then:
              - de: Du verbeugst dich. {raven} verbeugt sich auch, und dabei fallen ihm die Löffel herunter.
                en: You bow. {raven} bows too, and drops the lot.
              - sound: rattle
              - de: Er beschließt zu bleiben. Endlich Leute mit Manieren.
                en: He decides to stay. At last, people with manners.
              - happiness: 1
      - place: raven

  4:
    title: {de: Igel ohne Dach, en: Homeless hedgehogs}
    stays: true
    do:
      - de: Auch den Laubhaufen hat der Sturm geholt. Jetzt stehen fünf Igel vor eurer Tür, der Größe nach, und sagen nichts.
        en: The storm took the leaf pile too. Now five hedgehogs are standing at your door, in order of size, saying nothing.
    actions:
      y1-house-hedgehogs:
        say: {de: die Igel unterbringen, en: house the hedgehogs}
        also:
          de: [Igel, Igelhaus, Laubhaufen, Igel retten]
          en: [hedgehogs, hedgies, leaf pile, save the hedgehogs]
        group: build
        cost: {wood: 1}
        use:
          de: Igel passen im nächsten Jahr auf euer Gemüse auf.
          en: Next year the hedgehogs will look after your vegetables.
        recap: {de: Ihr habt fünf Igeln ein Winterquartier gebaut., en: You built a winter home for five hedgehogs.}
        then:
          - de: Du baust eine Burg aus Reisig und Laub, mit fünf Zimmern.
            en: You build a castle of twigs and leaves, with five bedrooms.
          - sound: hammer
          - de: Die Igel sehen sich alle fünf an. Dann quetschen sie sich zusammen in das kleinste. Autsch, autsch, autsch, autsch. Dann schnarcht es.
            en: The hedgehogs look round all five. Then they squeeze into the smallest one together. Ouch, ouch, ouch, ouch. Then, snoring.
          - place: hedgehog-pile
          - trophy: hedgehog-host
          - note: wild
          - discard: this
    year_end:
      - if: {not: {sticker: hedgehog-pile}}
        de: Die fünf Igel haben selbst etwas gefunden. Bis zum Frühling fehlen euch fünf Hausschuhe.
        en: The five hedgehogs have made their own arrangements. You'll be five slippers short until spring.
      - discard: this

  5:
    title: {de: Die längste Nacht, en: The longest night}
    stays: true
    do:
      - de: Bald kommt die längste Nacht des Jahres. Alle wollen sie bei euch verbringen.
        en: The longest night of the year is coming. Everyone wants to spend it at your house.
    year_end:
      - pause: y1-dusk
      - ambience: fire
      - de: In der längsten Nacht ist eure Stube voll. Bruno sitzt unter der Lampe und traut sich nicht aufzustehen. Der Esel steht halb im Flur. Zuletzt klopft Otto.
        en: On the longest night, your house is full. Bruno is wedged under the lamp. The donkey is half in the hall. Last of all, Otto knocks.
      - sound: knock
      - de: Er will nur seinen Hund abholen, sagt er, und setzt sich.
        en: He's only come to fetch his dog, he says, and sits down.
      - decide: y1-longest-night
        ask: {de: "Wie verbringt ihr die Nacht?", en: "How will you all spend the night?"}
        options:
          stories:
            say: {de: Geschichten erzählen, en: tell stories}
            also:
              de: [Geschichten, Märchen, vorlesen, Gutenachtgeschichte]
              en: [stories, fairy tales, story time, read a book]
            then:
              - de: |
                  Alle erzählen, woher sie kommen. Dann ist Otto dran.
                  @otto Drüben war mal ein Dorf. Dann kam ein trockener Sommer, und alle sind fort. Einer musste ja auf die Fähre aufpassen.
                  Mila legt ihm ihre Decke über die Stiefel.
                en: |
                  Everyone tells where they came from. Then it's Otto's turn.
                  @otto There was a village over there once. Then came a dry summer, and they all left. Somebody had to mind the ferry.
                  Mila spreads her blanket over his boots.
          swing:
            say: {de: unter Sternen schaukeln, en: swing under the stars}
            also:
              de: [schaukeln, Schaukel, Riesenschaukel, Sterne]
              en: [swing, the swing, giant swing, stars]
            if: {sticker: y1-swing}
            then:
              - ambience: wind
              - de: Ihr setzt euch alle auf die Riesenschaukel, unter eine einzige Decke. Otto sitzt ganz außen. Er schaukelt nicht mit, sagt er. Er sitzt nur zufällig auf demselben Brett.
                en: You all squeeze onto the giant swing, under one blanket. Otto sits at the very end. He isn't swinging, he says. He just happens to be on the same plank.
              - happiness: 1
          lanterns:
            say: {de: Kerzen schwimmen lassen, en: float little candles}
            also:
              de: [Kerzen, Lichter, Teelichter, Laternen]
              en: [candles, lights, lanterns, tea lights]
            cost: {gold: 2}
            then:
              - ambience: river
              - de: Ihr kauft Pablos ganzen Kerzenvorrat und setzt die Lichter in Nussschalen auf den Fluss, eins für jeden. Otto nimmt zwei. Für wen das zweite ist, sagt er nicht.
                en: You buy every candle Pablo has and set them on the river in nutshells, one each. Otto takes two. He doesn't say who the other one is for.
              - happiness: 1
      - discard: this

sections:
  1.10:
    if: {at_most: {year: 1}}
    do:
      - ambience: meadow
      - de: Im Wäldchen riecht es nach Harz und Pilzen. Sofa kommt mit, um zu helfen. Er findet auch gleich den schönsten Ast und legt sich darauf. Am Ende ziehst du beide nach Hause.
        en: The little wood smells of pine and mushrooms. Sofa comes along to lend a paw. He finds the very best branch, and lies down on it. In the end you drag them both home.
  1.11:
    if: {at_most: {year: 1}}
    do:
      - first_of:
          - if: {sticker: campfire}
            then:
              - ambience: fire
              - de: Das trockenste Reisig bringst du zum Lagerfeuer. Abends gibt es Stockbrot nach Rosas Rezept. Mila kaut eine ganze Weile und fragt dann höflich, welcher Teil der Stock ist. Rosa muss selbst nachsehen.
                en: You take the driest twigs to the campfire. That evening there is bread on a stick, made to Rosa's recipe. Mila chews for some time, then asks politely which part is the stick. Rosa has to check.
          - then:
              - de: "Holzholen macht durstig. Du beugst dich über den Brunnen und rufst: Hallo! Der Brunnen ruft: Hallo! Du rufst: Wer ist da? Der Brunnen sagt: Quak."
                en: "Gathering wood is thirsty work. You lean over the well and call: Hello! The well calls: Hello! You call: Who's there? The well says: Ribbit."
              - sound: frog
              - de: Du ziehst den Eimer sehr vorsichtig hoch.
                en: You pull the bucket up very carefully.
  2.10:
    if: {at_most: {year: 1}}
    do:
      - de: Hier muss man Radieschen nicht ausgraben. Jeden Mittag hüpfen sie ein Stückchen höher, und wenn sie reif sind, liegen sie oben. Du sammelst sie nur noch ein. Eins liegt auf dem Dach.
        en: Nobody has to dig for radishes here. Every noon they hop up a little, and when they're ripe they are lying on top. All you do is collect them. One is on the roof.
  2.11:
    if: {at_most: {year: 1}}
    do:
      - first_of:
          - if: {sticker: hens}
            de: Die Hühner helfen bei der Ernte, jedenfalls bei den Würmern. An den Fluss haben sie sich schon gewöhnt. Kurz vor Mittag setzen sie sich in eine Reihe und warten. Ein Hicks, drei Eier. So leicht hatten sie es noch nie.
            en: The hens help with the harvest, or at least with the worms. They have got used to the river. Just before noon they sit down in a row and wait. One hiccup, three eggs. They've never had it so easy.
          - de: Die Schafe stehen am Zaun und zählen deine Kohlköpfe mit. Mittags hüpfen sie vor Schreck hinüber, eins nach dem anderen. Eins, zwei, drei. Du wachst erst gegen Abend wieder auf, mit dem Kopf auf dem vollen Korb.
            en: The sheep stand at the fence, keeping an eye on your cabbages. At noon they jump over it in surprise, one after another. One, two, three. You wake up towards evening, with your head on a full basket.
  3.10:
    if: {at_most: {year: 1}}
    do:
      - ambience: river
      - de: Bei jedem Hicks spuckt der Fluss etwas aus dem Berg auf den Stein. Du hältst Rosas Mehlsieb darunter. Sand, Sand, ein beleidigter Frosch, Sand. Und da, ganz unten, funkelt es!
        en: With every hiccup, the river coughs up a bit of the mountain. You scoop it into Rosa's flour sieve. Sand, sand, one offended frog, sand. And there, right at the bottom, a sparkle!
      - sound: sparkle
  3.11:
    if: {at_most: {year: 1}}
    do:
      - ambience: river
      - de: "Du siebst dich flussaufwärts bis an den Fuß der Zipfelmütze. Dort kommt das Wasser aus einem Felsspalt, schmal wie eine Schranktür. Weil dir nichts Besseres einfällt, rufst du hinein: Gesundheit! Zwischen den Kieseln glänzt es. Und an einer Wurzel hängt ein roter Wollfaden."
        en: "You sift your way upstream to the foot of the Nightcap. Here the water comes out of a crack no wider than a cupboard door. For want of anything better, you call into it: Bless you! Something gleams among the pebbles. And caught on a root is a thread of red wool."

  4.10:
    if: {at_most: {year: 1, turn: 2}}
    do:
      - ambience: river
      - de: Otto sitzt am Ufer und pfeift immer dieselben drei Töne.
        en: Otto sits by the river, whistling the same three notes.
      - {sound: tune-call, de: "Düdeldü.", en: "Doo-dle-doo."}
      - de: |
          Sein linker Stiefel steht auf einer Wärmflasche, mit Fuß darin.
          @otto Kalter Fuß. Nur der eine. Ich bin hier der Fährmann, falls du fragen wolltest.
          Du siehst dich nach der Fähre um.
          @otto Du sitzt drauf. Der Rest liegt im Schuppen. Nimm mit, bevor es einer merkt.
        en: |
          His left boot is resting on a hot water bottle, with his foot still in it.
          @otto Cold foot. Just the one. I'm the ferryman, if you were going to ask.
          You look round for the ferry.
          @otto You're sitting on it. The rest is in the shed. Take some, before I notice.
      - gain: {wood: 2}
  4.11:
    if: {at_least: {turn: 11}, at_most: {year: 1}}
    do:
      - de: |
          Du fragst Otto nach der Socke.
          @otto Welche Socke? Die hat bestimmt vierzig Jahre unter einem Stein geklemmt.
          Du sagst, dass sie ganz neu aussah. Otto krault lange seinen Hund.
          @otto Gute Wolle hält eben. Und die Ferse war mit doppeltem Faden gestrickt. Nicht, dass ich hingesehen hätte.
          Er schenkt dir eine Münze, damit du etwas anderes fragst.
        en: |
          You ask Otto about the sock.
          @otto What sock? Been stuck under a stone for forty years, I expect.
          You say it looked brand new. Otto scratches Sofa's ears for a long time.
          @otto Good wool lasts. And the heel was knitted double. Not that I looked.
          He gives you a coin to ask about something else.
      - gain: {gold: 1}

  5.10:
    if: {at_most: {year: 1, turn: 2}}
    do:
      - de: |
          Im Backwagen klebt Teig an der Decke. Rosa hält dir ein Blech hin.
          @rosa Brezeln! Der Fluss hat mich beim Knoten erschreckt. Das hier ist eine Acht, das ist eine Brille, und das ist wohl ein Pferd.
          Du probierst das Pferd. Es schmeckt ausgezeichnet. Von der Decke fällt der Nachtisch.
        en: |
          There is dough on the ceiling of the baking wagon. Rosa holds out a tray.
          @rosa Pretzels! The river made me jump while I was tying them. That's an eight, that's a pair of glasses, and I think that's a horse.
          You try the horse. It's delicious. Pudding drops from the ceiling.
      - sound: drip
      - gain: {food: 2}
  5.11:
    if: {at_least: {turn: 7}, at_most: {year: 1, turn: 8}}
    do:
      - de: |
          Rosa knetet und ist ungewohnt still.
          @rosa In Oberfein haben sie meine Brötchen mit dem Lineal gemessen. Kein einziges hat bestanden. Darum sind wir weg.
          Du nimmst dir das allerschiefste und isst es ganz auf. Dann noch eins. Rosa putzt sich die Nase und hat danach einen Schnurrbart aus Mehl.
        en: |
          Rosa is kneading, and unusually quiet.
          @rosa In Upper Posh they measured my buns with a ruler. Not one of them passed. That's why we left.
          You pick the wonkiest bun of all and eat every crumb. Then you have another. Rosa blows her nose, and comes up with a floury moustache.
      - gain: {food: 1}
      - note: feast

  6.10:
    if: {at_least: {turn: 2}, at_most: {year: 1, turn: 3}}
    do:
      - de: Du räumst das Haus ein. Damit mittags nichts herunterfällt, bindest du die Tassen fest und klebst die Vase an. Jetzt ist noch eine Wand kahl.
        en: You put the house in order. To stop things falling at noon, you tie down the cups and glue the vase to the shelf. That leaves one bare wall.
      - decide: y1-bare-wall
        ask: {de: "Was kommt an die Wand?", en: "What goes on the wall?"}
        options:
          wheel:
            say: {de: das alte Wagenrad, en: the old cart wheel}
            also:
              de: [Wagenrad, Rad, Reifen, Kutschenrad, das Runde]
              en: [wheel, cart wheel, tyre, wagon wheel, round thing]
            then:
              - de: Du hängst das Rad auf, das euch hierhergebracht hat, indem es abfiel. Der Eisenreifen ist übrig. Fort wollt ihr ja nicht.
                en: You hang up the wheel that brought you here by falling off. The iron rim is left over. After all, you aren't going anywhere.
              - gain: {ore: 1}
          hands:
            say: {de: bunte Handabdrücke, en: painted handprints}
            also:
              de: [Handabdrücke, Hände, anmalen, Fingerfarbe, Patschehände]
              en: [handprints, hands, finger painting, paint it, fingerprints]
            cost: {gold: 1}
            then:
              - de: Alle tauchen eine Hand in Farbe und drücken sie an die Wand. Am Morgen ist ein Gänsefuß dabei. Ganz oben.
                en: Everyone dips a hand in paint and presses it to the wall. By morning there's a goose's footprint too. Right at the top.
              - happiness: 1
  6.11:
    if: {at_least: {turn: 11}, at_most: {year: 1}}
    do:
      - first_of:
          - if: {sticker: apple-tree}
            de: Du breitest kurz vor Mittag ein Laken unter den Apfelbaum und zählst bis drei. Der Fluss erledigt den Rest. Den ganzen Nachmittag kocht ihr Apfelmus, und die Fenster beschlagen. Du malst ein Haus auf die Scheibe. Es wird von ganz allein dieses hier.
            en: Just before noon you spread a sheet under the apple tree and count to three. The river does the rest. You make apple sauce all afternoon, until the windows steam up. You draw a house on the glass. Without your trying, it comes out as this one.
          - then:
              - de: Du stellst dich kurz vor Mittag unter den Nussbaum, mit einem Eimer auf dem Kopf.
                en: Just before noon you stand under the walnut tree with a bucket on your head.
              - sound: tumble
              - de: "Der Fluss erledigt den Rest. Dann knackt ihr Nüsse, bis es dunkel wird. Zum ersten Mal sagt jemand: Bei uns zu Hause. Und keinem fällt es auf."
                en: The river does the rest. Then you all crack nuts until dark. Somebody calls this place home for the first time, and nobody even notices.
      - gain: {food: 2}

  7.10:
    if: {at_least: {turn: 5}, at_most: {year: 1, turn: 6}}
    do:
      - ambience: workshop
      - de: Frida hat eine Maschine gebaut, die Butterbrote immer auf der trockenen Seite landen lässt. Du darfst den Hebel ziehen.
        en: Frida has built a machine to stop toast landing butter side down. You may pull the lever.
      - sound: machine
      - de: |
          Das Brot fällt, dreht sich, überlegt und klebt an Fridas Stirn.
          @frida Aber nicht auf dem Boden! Schreib das auf.
          Hinterher ist eine Handvoll Schrauben übrig. Frida meint, die waren sicher nicht wichtig.
        en: |
          The toast falls, turns over, has a think, and sticks to Frida's forehead.
          @frida But not to the floor! Write that down.
          Afterwards there's a handful of bolts left over. Frida is sure they weren't important.
      - gain: {ore: 1}
      - note: tinker
  7.11:
    if: {at_least: {turn: 5}, at_most: {year: 1, turn: 6}}
    do:
      - ambience: river
      - de: Frida will dem Schluckauf auf den Grund gehen. Sie steht im Fluss, mit einem Goldfischglas über dem Kopf, und du hältst die Leine. Dann ist Mittag.
        en: Frida wants to get to the bottom of the hiccups. She stands in the river with a goldfish bowl on her head, and you hold the rope. Then it is noon.
      - sound: hiccup
      - de: |
          Du holst Frida ein wie einen Drachen.
          @frida Sehr aufschlussreich! Von unten kommt es nicht. Es kommt von hinten!
        en: |
          You reel her in like a kite.
          @frida Most informative! It doesn't come from below. It comes from behind!
      - happiness: 1

  8.10:
    if: {at_least: {turn: 3}, at_most: {year: 1, turn: 4}}
    do:
      - de: |
          Pablo zeigt dir seine Schätze. Einen Kamm ohne Zinken, für Glatzen. Eine Leiter mit nur einer Sprosse, für Anfänger. Du findest ein rundes Loch ohne etwas drum herum und fragst, was es kostet.
          @pablo Das ist der Boden von meinem Karren. Aber du hast Talent! Willst du mein Lehrling sein?
        en: |
          Pablo shows you his treasures. A comb with no teeth, for the bald. A ladder with one rung, for beginners. You find a nice round hole and ask how much it is.
          @pablo That's the bottom of my cart. But you have an eye for this! How would you like to be my apprentice?
      - gain: {gold: 1}
      - note: market
  8.11:
    if: {at_least: {turn: 3}, at_most: {year: 1, turn: 5}}
    do:
      - de: |
          Pablo hat gepackt und allen Lebewohl gesagt, wie jeden Dienstag. Der Esel liegt im Klee.
          @pablo Ich war noch nirgends länger als drei Tage. Es liegt nur am Esel.
          Du siehst genau, wie er dem Esel heimlich eine Möhre fürs Liegenbleiben gibt.
          @pablo Abschiedsangebot! Eine Wundertüte?
        en: |
          Pablo has packed up and said goodbye to everyone, as he does every Tuesday. The donkey is lying in the clover.
          @pablo I've never stayed anywhere more than three days. It's only because of the donkey.
          You clearly see him slip the donkey a carrot for lying down.
          @pablo Closing down sale! A lucky bag?
      - decide: y1-lucky-bag
        ask: {de: "Greifst du zu?", en: "Are you tempted?"}
        options:
          buy:
            say: {de: die Tüte kaufen, en: buy the bag}
            also:
              de: [kaufen, Wundertüte, Überraschung, zugreifen, Überraschungstüte]
              en: [buy it, lucky bag, surprise, lucky dip, goody bag, buy]
            cost: {gold: 2}
            then:
              - de: In der Tüte steckt eine kleinere Tüte. Darin steckt ein Gutschein für die Kiste, auf der Pablo sitzt. Er steht seufzend auf.
                en: Inside the bag is a smaller bag. Inside that is a ticket for the crate Pablo is sitting on. He sighs, and stands up.
              - gain: {wood: 3}
          wink:
            say: {de: dem Esel zuzwinkern, en: wink at the donkey}
            also:
              de: [zwinkern, nicht kaufen, nichts kaufen, blinzeln]
              en: [wink, don't buy it, buy nothing, blink]
            then:
              - de: Der Esel zwinkert auch. Es dauert etwa eine Minute. Pablo gibt dir die zweite Möhre, damit du es für dich behältst.
                en: The donkey winks too. It takes about a minute. Pablo gives you the other carrot, to keep it to yourself.
              - gain: {food: 1}

  17.10:
    if: {at_least: {turn: 9}, at_most: {year: 1, turn: 10}}
    do:
      - ambience: meadow
      - de: |
          Bruno stellt dir seine Bienen vor, jede einzeln.
          @bruno Das ist Gerda. Das ist auch Gerda. Das ist die andere Gerda.
        en: |
          Bruno introduces you to his bees, one at a time.
          @bruno This is Gerda. This is also Gerda. That's the other Gerda.
      - sound: bees
      - de: |
          Mit Bienen kann er stundenlang reden. An Gerda übt er gerade einen Satz: Guten Morgen, Rosa. Es klappt schon ganz gut, solange Rosa nicht da ist.
        en: |
          He can talk to bees for hours. At the moment he is practising a sentence: Good morning, Rosa. It goes quite well, as long as Rosa isn't there.
      - gain: {food: 1}
      - note: wild
