years:
  2:
    title: {de: Die große Badewanne, en: The Great Bathtub}
    opening:
      - tune: theme
      - ambience: lake
      - de: |
          Der Schnee schmilzt, und der See läuft voll bis zum Rand. Alle nennen ihn die Badewanne.
          Eines Morgens steht ein Steg im Wasser. Gestern war er noch morsch, heute hat er neue Bretter. Otto hat ein Pflaster am Daumen.
          @otto Wird wohl nachgewachsen sein. Man könnte da angeln. Ich hab ja nichts gesagt.
        en: |
          The snow melts, and the lake fills to the brim. Everyone calls it the Bathtub.
          One morning there's a jetty. Yesterday it was rotten, and today it has new planks. Otto has a bandage on his thumb.
          @otto Must have grown back. A person could fish off that. Not that I said anything.
      - de: Er schaut in die Luft und pfeift.
        en: He looks at the sky and whistles.
      - sound: tune-call
      - place: jetty
      - gain: {wood: 1, food: 2}

    events:
      y2-houseboat:
        title: {de: Schiff in Sicht, en: Ship ahoy}
        do:
          - ambience: lake
          - de: |
              Im Entengraben steckt ein grünes Hausboot fest. Am Steuer steht eine alte Frau mit Mütze.
              @wanda Käpten Wanda! Sieben Meere hab ich bezwungen, ungelogen! Und das ist mein Enkel Timo.
              Timo sitzt auf dem Schornstein, im Rettungsring, und schreibt alles auf, was gefährlich ist.
            en: |
              A green houseboat is stuck in the duck ditch. At the wheel stands an old woman in a cap.
              @wanda Captain Wanda! I've sailed all seven seas, true as I'm standing here! This is my grandson, Timo.
              Timo sits on the chimney in a life ring, writing down everything that's dangerous.
          - {sound: hiccup, de: "@river Hicks!", en: "@river Hic!"}
          - de: "@timo Das kommt auf die Liste."
            en: "@timo That's going on the list."
          - decide: y2-tow
            ask: {de: "Wie kommt das Boot in den See?", en: "How do you get the boat into the lake?"}
            options:
              donkey:
                say: {de: den Esel locken, en: tempt the donkey}
                also:
                  de: [Esel, Esel ziehen lassen, Eselchen, Iah]
                  en: [donkey, the donkey, donkey pulls, Pablo's donkey, hee-haw]
                cost: {food: 1}
                then:
                  - de: "Du rufst: Moment! Alle warten. Dann zeigst du ihm einen Pfannkuchen. So schnell ist noch nie ein Hausboot gefahren. Wanda zahlt Schleppgeld."
                    en: "You call: Moment! Everybody waits. Then you show him a pancake. No houseboat has ever gone so fast. Wanda pays for the tow."
                  - gain: {gold: 1}
                  - note: feast
              winch:
                say: {de: eine Kurbel bauen, en: rig a winch}
                also:
                  de: [Kurbel, Seilwinde, drehen, Winde]
                  en: [winch, crank, wind it, pulley]
                cost: {ore: 1}
                then:
                  - de: Frida bindet das Seil an eine Birke, und du kurbelst.
                    en: Frida ties the rope to a birch, and you wind.
                  - sound: creak
                  - de: Zuerst kommt die Birke. Dann kommt auch das Boot. Die Birke dürft ihr behalten.
                    en: First the birch comes. Then the boat comes too. You get to keep the birch.
                  - gain: {wood: 2}
                  - note: tinker
              wheel:
                say: {de: das Wasserrad anspannen, en: use the water wheel}
                also:
                  de: [Wasserrad, Mühlrad, Löffelrad, Fridas Rad]
                  en: [water wheel, wheel, spoon wheel, Frida's wheel]
                if: {sticker: water-wheel}
                then:
                  - de: |
                      Du knotest das Seil ans Wasserrad. Löffel für Löffel zieht es das Boot in den See. Wanda zahlt Schleppgeld, und Frida muss sich setzen.
                      @frida Es ist zu etwas gut! Das war gar nicht geplant.
                    en: |
                      You tie the rope to the water wheel. Spoon by spoon, it hauls the boat into the lake. Wanda pays for the tow, and Frida has to sit down.
                      @frida It's useful! I never meant it to be.
                  - gain: {gold: 2}
                  - note: tinker
              push:
                say: {de: kräftig schieben, en: wade in and push}
                also:
                  de: [schieben, anschieben, drücken, schubsen]
                  en: [push, push it, shove, use our muscles]
                then:
                  - de: Du stemmst dich gegen das Heck. Es macht schlurp, das Boot gleitet davon, und du liegst der Länge nach im Graben.
                    en: You put your shoulder to the stern. There's a slurp, the boat glides away, and you are flat on your face in the ditch.
                  - sound: splash
                  - de: Wanda ernennt dich zum Matrosen.
                    en: Wanda makes you first mate.
                  - note: roam
          - de: Wanda wirft den Anker. Timo zieht in einen Strandkorb. Der steht wenigstens still.
            en: Wanda drops anchor. Timo moves into a beach hut. At least that keeps still.
          - place: wanda-boat
          - place: timo-hut

      y2-doctor:
        title: {de: Zunge raus, en: Tongue out}
        do:
          - de: |
              Eine Frau mit Arzttasche kommt den Weg herauf.
              @amina Doktor Amina. Ich höre, hier hat jemand seit vierzig Jahren Schluckauf. Zunge raus!
            en: |
              A woman with a doctor's bag comes up the road.
              @amina Doctor Amina. I hear somebody's had hiccups for forty years. Tongue out!
          - join_in: y2-say-ah
            ask:
              de: "Das gilt für alle! Streckt die Zunge raus und sagt: Aaah!"
              en: "That means everyone! Stick out your tongues and say: Aaah!"
            cheer:
              de: Sehr schöne Zungen, findet Amina. Ihr dürft sie wieder einpacken.
              en: Very fine tongues, says Amina. You may put them away.
          - de: Du zeigst auf den Fluss. Sie horcht ihn ab und verschreibt ihm ein Nickerchen. Dann geht sie zu Otto.
            en: You point to the river. She listens to its chest and prescribes a nap. Then she calls on Otto.
          - if: {chose: storm.otto}
            then:
              - de: Der ist kerngesund, dank eurer Plane vom letzten Herbst. Wortlos drückt er dir seine beste Angel in die Hand. Zwei Fische hängen schon dran.
                en: He's fit as a fiddle, thanks to your canvas last autumn. Without a word, he hands you his best fishing rod. There are two fish on it already.
              - gain: {food: 2}
            else:
              - de: Der niest, seit ihr im Sturm die Speisekammer zugedeckt habt. Er ist ganz geknickt. Amina verschreibt ihm Besuch. Er sagt, er will keinen, und lässt die Tür offen.
                en: He's been sneezing ever since the storm, when you covered the larder. He's feeling very low. Amina prescribes visitors. He says he doesn't want any, and leaves the door open.
              - mark: misfortune
                at: person.otto
          - if: {reached: y1-goal}
            then:
              - de: Amina findet bei ihm auch eine Lachfalte, ganz frisch. Die habt ihr gemacht.
                en: Amina also finds a laughter line, quite new. You made that.
          - if: {noted: y1-goal-missed}
            then:
              - de: In seinem kalten Keller findet sie den Kopf vom Schneemann. Der lächelt noch.
                en: In the coldest corner of his cellar she finds the snowman's head, still smiling.
          - decide: y2-surgery
            ask: {de: "Amina will bleiben. Was bringst du ihr zum Einzug?", en: "Amina is staying. What do you bring for her new house?"}
            options:
              hammock:
                say: {de: eine Hängematte, en: a hammock}
                also:
                  de: [Hängematte, Schaukel, zum Schlafen, Hängebett]
                  en: [hammock, swing, hanging bed, for naps]
                cost: {gold: 3}
                then:
                  - de: Das ist jetzt das Wartezimmer. Wer darin wartet, schläft ein, und wer aufwacht, ist meistens gesund. Bald hat das halbe Dorf nachmittags so ein Ziehen im Knie.
                    en: It becomes the waiting room. Whoever waits in it falls asleep, and whoever wakes up is usually cured. Soon half the village gets a funny knee after lunch.
                  - happiness: 1
              weeds:
                say: {de: wilde Kräuter, en: wild herbs}
                also:
                  de: [Kräuter, Pflanzen, Blumen, Heilkräuter]
                  en: [herbs, plants, flowers, leaves]
                then:
                  - de: Du pflückst, was am Wegrand wächst. Amina sortiert. Das hilft bei Husten, das bei Bauchweh, und das ist eine Raupe. Die Raupe bekommt ein Bett am Fenster.
                    en: You pick whatever grows by the road, and Amina sorts it. That's for coughs, that's for tummy ache, and that's a caterpillar. The caterpillar gets a bed by the window.
                  - note: wild
              patients:
                say: {de: zahlende Kundschaft, en: paying customers}
                also:
                  de: [Kundschaft, Kunden, Patienten, kranke Leute, Kranke]
                  en: [customers, patients, sick people, poorly people]
                then:
                  - de: Du hältst die Kutsche aus Oberfein an und sagst allen, wie blass sie aussehen. Kurz darauf schnarchen sechs feine Leute auf der Wiese. Amina teilt das Honorar mit dir.
                    en: You stop the coach from Upper Posh and tell everyone how pale they look. Soon six grand people are snoring on the grass. Amina splits the fee with you.
                  - gain: {gold: 1}
                  - note: market
          - place: doctor-house
          - de: Sich selbst verschreibt Amina eine Waffelbude am See. Leider müsste die erst jemand bauen.
            en: For herself, Amina prescribes a waffle hut by the lake. Sadly, somebody would have to build it first.

      y2-moustache:
        title: {de: Ein Schnurrbart im See, en: A moustache in the lake}
        do:
          - ambience: lake
          - if: {chose: wagon.fiddler}
            then:
              - de: Leo spielt auf dem Steg sein Lied.
                en: Leo is playing his tune on the jetty.
              - tune: fiddle
              - de: Heute heißt es Forellenwalzer, und die Forellen springen vor Begeisterung in deinen Eimer.
                en: Today it's called the Trout Waltz, and the trout are so moved that they jump into your bucket.
              - gain: {food: 1}
            else:
              - de: Nora hat so lange mit den Bohnen geschimpft, dass sie bis zum See geflüchtet sind. Du pflückst sie vom Steg aus.
                en: Nora has scolded the beans so hard that they have bolted all the way to the lake. You are picking them from the jetty.
              - gain: {food: 1}
          - de: Da taucht ein Schnurrbart auf.
            en: Then a moustache comes up.
          - sound: bubbles
          - de: |
              Dahinter kommt ein Fisch, so lang wie ein Küchentisch. Er schlürft dir das Butterbrot aus der Hand. Wanda flüstert:
              @wanda Ein Wels! Und er sieht genau aus wie mein Onkel Walter.
            en: |
              Behind it comes a fish as long as a kitchen table. He sucks the sandwich out of your hand. Wanda whispers:
              @wanda A catfish! And the very image of my Uncle Walter.
          - roll: y2-sandwich
            results:
              1-3:
                - de: Du lässt das Brot nicht los. Das ist ein Fehler.
                  en: You hang on to your sandwich. This is a mistake.
                - sound: splash
                - de: Onkel Walter zeigt dir den ganzen See, einmal im Kreis. Als du an Land kriechst, hast du einen Molch in der Hosentasche.
                  en: Uncle Walter shows you the whole lake, once round. When you crawl ashore, there's a newt in your pocket.
                - trophy: wet-trousers
                - if: {at_most: {goal.y2-goal: 1}}
                  then:
                    - de: Und unter Wasser hast du etwas gesehen.
                      en: And you saw something down there.
                    - goal: 1
              4-6:
                - de: Du lässt gerade noch los. Onkel Walter kaut gründlich. Dann spuckt er die Gurke auf den Steg, und eine Münze hinterher. Stimmt so.
                  en: You let go just in time. Uncle Walter chews thoroughly. Then he spits the cucumber onto the jetty, followed by a coin. Keep the change.
                - gain: {gold: 1}
          - de: Wanda wünscht sich ein Tretboot, um Onkel Walter nachzufahren.
            en: Wanda wishes she had a pedal boat, to follow Uncle Walter about.
          - draw: 6

      y2-ducklings:
        title: {de: Sieben Eier im Hut, en: Seven eggs in a hat}
        do:
          - de: |
              Das Hochwasser hat ein Entennest angespült. Von der Mutter keine Spur. Du trägst die Eier in deiner Mütze nach Hause, und unterwegs macht es knack. Siebenmal.
              Die Küken sehen dich an. Dann sehen sie die Gräfin an. Eins von euch beiden muss wohl die Mama sein.
            en: |
              The spring flood has washed up a duck's nest. There's no sign of the mother. You carry the eggs home in your hat, and on the way something goes crack. Seven times.
              The ducklings look at you. Then they look at the Countess. One of you must be Mummy.
          - {sound: honk, de: "@countess Gack.", en: "@countess Honk."}
          - join_in: y2-peep
            ask:
              de: Ihr seid die Küken! Piepst, so hoch ihr könnt!
              en: You be the ducklings! Peep as high as you can!
            cheer:
              de: Die Gräfin zählt nach. Es werden immer mehr.
              en: The Countess counts again. There seem to be more every minute.
          - if: {run: 2}
            de: "@countess Ich mache mir nichts aus Kindern. Ich hatte nur etwas im Auge. Und das zweite von links hat eindeutig mein Kinn."
            en: "@countess I do not care for children. I merely had something in my eye. And the second from the left clearly has my chin."
          - decide: ducklings
            ask: {de: "Wer zieht die Küken groß?", en: "Who will bring up the ducklings?"}
            options:
              raise:
                say: {de: ich selbst, en: raise them myself}
                also:
                  de: [selbst großziehen, selber machen, Küken behalten, wir selber, bei uns]
                  en: [myself, raise them, keep them, ourselves, keep the ducklings]
                cost: {food: 3}
                recap: {de: Ihr habt sieben Entenküken großgezogen., en: You brought up seven ducklings.}
                then:
                  - de: Von nun an gehst du nirgends mehr allein hin, auch nicht aufs Klo. Du bringst ihnen das Schwimmen bei und das Gründeln. Beim Gründeln schauen die Nachbarn gern zu.
                    en: From now on you go nowhere alone, not even to the toilet. You teach them to swim, and to dabble with their bottoms up. The neighbours come out specially for that lesson.
                  - happiness: 1
                  - note: wild
              countess:
                say: {de: die Gräfin, en: the Countess}
                also:
                  de: [die Gans, Gräfin, Gänsemama, Gänsemutter, die Gänsedame]
                  en: [the goose, Countess, goosey, lady goose]
                recap: {de: Die Gräfin hat sieben Entenküken erzogen., en: The Countess brought up seven ducklings.}
                then:
                  - de: Nach drei Tagen marschieren die Küken im Gleichschritt. Nach einer Woche gibt es eine Wachablösung, und Wanderer werfen Geld in deine Mütze. Nachts gucken unter der Gräfin vierzehn Füße hervor.
                    en: In three days the ducklings are marching in step. In a week there's a changing of the guard, and hikers drop money in your hat. At night, fourteen small feet stick out from under the Countess.
                  - gain: {gold: 1}
                  - note: market
          - place: ducks
          - draw: 7

      y2-tall-tale:
        title: {de: Seemannsgarn, en: A sailor's yarn}
        do:
          - ambience: night
          - de: |
              Abends erzählt Wanda vom Meer.
              @wanda Da hat mich ein Krake gepackt! Ich hab ihm die Arme zu vier Zöpfen geflochten. Ungelogen! Und das Wasser dort schmeckt wie Himbeersaft.
              Timo strahlt. Wenn Oma erzählt, vergisst er sogar seine Liste. Aber unter Wandas Kissen guckt ein Buch hervor. Es heißt: Das Meer für Anfänger.
            en: |
              In the evening, Wanda talks about the sea.
              @wanda Then an octopus grabbed me! So I plaited his arms into pigtails. True as I'm standing here! And the water out there tastes of raspberries.
              Timo glows. When Gran tells stories, he even forgets his list. But a book is poking out from under Wanda's cushion. It's called: The Sea for Beginners.
          - decide: wanda-tale
            ask: {de: "Was tust du?", en: "What do you do?"}
            options:
              play:
                say: {de: den Kraken spielen, en: be the octopus}
                also:
                  de: [mitspielen, Krake, Tintenfisch, Oktopus, so tun, nichts verraten]
                  en: [play along, octopus, squid, pretend, join in, don't tell]
                cost: {wood: 1}
                recap: {de: Ihr habt bei Wandas Krakengeschichte mitgespielt., en: You played along with Wanda's octopus story.}
                then:
                  - de: Du stopfst dir Strümpfe in den Gürtel und greifst an. Wanda kämpft mit dem Schneebesen. Timo lacht, bis er umfällt, und dabei geht leider ein Stuhl unter. Das Buch schiebst du unauffällig unters Kissen.
                    en: You tuck stockings into your belt and attack. Wanda fights you off with a whisk. Timo laughs until he falls over, and one chair is lost at sea. You quietly nudge the book out of sight.
                  - happiness: 1
                  - note: roam
              ask:
                say: {de: nach der Wahrheit fragen, en: ask for the truth}
                also:
                  de: [Wahrheit, nachfragen, Wanda fragen, das Buch, ehrlich sein, sie schwindelt]
                  en: [the truth, ask her, ask Wanda, the book, be honest, she's fibbing]
                recap: {de: "Ihr habt Wanda gefragt, ob ihre Geschichten stimmen.", en: You asked Wanda whether her stories are true.}
                then:
                  - de: |
                      Du wartest, bis Timo schläft. Wanda rührt lange in ihrem Kakao.
                      @wanda Vielleicht waren es nur drei Zöpfe. Frag mich in ein paar Jahren wieder, ja?
                      Dann zeigt sie dir, wie man Flusskrebse kocht. Davon stimmt jedes Wort.
                    en: |
                      You wait until Timo is asleep. Wanda stirs her cocoa for a long time.
                      @wanda It may have been a smallish octopus. Ask me again in a few years, will you?
                      Then she shows you how to cook crayfish. Every word of that is true.
                  - gain: {food: 1}
                  - note: feast

      y2-boathouse:
        title: {de: Der leere Bootsschuppen, en: The empty boathouse}
        do:
          - de: |
              Zwei Leute wollen in den alten Bootsschuppen ziehen. Der Mann ist voller Farbkleckse.
              @felix Felix, Maler. Ich habe nur Blau, und hier gibt es endlich genug See dafür.
              Die Frau klopft auf die Tür, auf ein Fass und auf deinen Kopf.
            en: |
              Two people want the old boathouse. The man is covered in splashes.
              @felix Felix, painter. I only have blue, and at last here's enough lake for it.
              The woman knocks on the door, on a barrel, and on your head.
          - sound: knock
          - join_in: y2-knock
            ask:
              de: Klopft mal ganz sacht auf euren eigenen Kopf. Wie klingt das?
              en: Knock very gently on your own heads. How do they sound?
            cheer:
              de: Die Frau horcht und nickt.
              en: The woman listens, and nods.
          - de: |
              @selma Schwimmt. Schwimmt. Schwimmt. Selma, ich baue Boote.
              Zusammen geht es nicht. Sie macht Späne, und seine Bilder sind nass.
            en: |
              @selma Floats. Floats. Floats. I'm Selma. I build boats.
              They can't share. She makes sawdust, and his pictures are wet.
          - decide: boathouse
            ask: {de: "Wer bekommt den Schuppen?", en: "Who gets the boathouse?"}
            options:
              painter:
                say: {de: der Maler, en: the painter}
                also:
                  de: [Felix, Maler, der Mann, Bilder malen, der Blaue, Künstler]
                  en: [Felix, painter, the man, artist, pictures, blue one]
                recap: {de: Felix ist eingezogen und malt alles blau., en: "Felix moved in, and paints everything blue."}
                then:
                  - de: Felix malt als Erstes eine Tomate. Ein Herr aus Oberfein hält sie für eine Pflaume und kauft sie sofort. Damit ist die Miete bezahlt. Selma klopft auf eine Kiste, setzt sich hinein und paddelt vergnügt flussabwärts.
                    en: The first thing Felix paints is a tomato. A gentleman from Upper Posh takes it for a plum and buys it at once. That pays the rent. Selma knocks on a crate, climbs in, and paddles cheerfully off downstream.
                  - place: felix-studio
                  - gain: {gold: 1}
                  - note: market
              boatbuilder:
                say: {de: die Bootsbauerin, en: the boat builder}
                also:
                  de: [Selma, Bootsbauerin, die Frau, Boote bauen, Schiffe, Bootsfrau]
                  en: [Selma, boat builder, the lady, the woman, ships, boat maker]
                recap: {de: Selma ist eingezogen und baut Boote., en: "Selma moved in, and builds boats."}
                then:
                  - de: Selma klopft das ganze Dorf ab. Alles schwimmt, nur Rosas Brot nicht. Sie bestellt drei Stück als Anker und schenkt euch ihre Holzreste. Felix zieht in die Berge. Er hat gehört, dass dort Heidelbeeren wachsen.
                    en: Selma knocks her way round the village. Everything floats except Rosa's bread. She orders three loaves for anchors, and gives you her offcuts. Felix sets off for the hills. He has heard there are blueberries.
                  - place: selma-yard
                  - gain: {wood: 2}
                  - note: tinker

      y2-swimming:
        title: {de: Bis zum großen Zeh, en: One big toe}
        do:
          - ambience: lake
          - de: Es ist heiß, und alle planschen.
            en: It's hot, and everyone is splashing.
          - sound: splash
          - de: |
              Nur Timo steht am Ufer, in Gummistiefeln.
              @timo Wasser ist Nummer eins auf der Liste. Tiefes Wasser ist Nummer zwei.
              Mila setzt sich tropfend neben ihn.
              @mila Ich hab Angst vor Motten. Wenn du es keinem sagst, sind wir Freunde.
              Timo nickt. Dann sagt er ganz leise, dass er schon gern mal mit raus würde.
            en: |
              Only Timo stands on the shore, in his rubber boots.
              @timo Water is number one on the list. Deep water is number two.
              Mila sits down beside him, dripping.
              @mila I'm scared of moths. If you don't tell anyone, we're friends.
              Timo nods. Then he says, very quietly, that he would quite like to go out there too.
          - decide: timo-swim
            ask: {de: "Was machst du mit Timo?", en: "What do you do for Timo?"}
            options:
              practise:
                say: {de: schwimmen üben, en: practise swimming}
                also:
                  de: [schwimmen, üben, beibringen, Schwimmkurs, Seepferdchen, schwimmen lernen]
                  en: [swimming, teach him to swim, swimming lessons, learn to swim, doggy paddle]
                recap: {de: Timo hat bei euch schwimmen gelernt., en: You taught Timo to swim.}
                then:
                  - de: |
                      Am Montag ein Zeh, am Freitag ein Knie. Es dauert drei Wochen. Dann ruft Timo:
                      @timo Nicht loslassen!
                      Du winkst ihm mit beiden Händen.
                    en: |
                      A toe on Monday, a knee by Friday. It takes three weeks. Then one day Timo shouts:
                      @timo Don't let go!
                      You wave to him with both hands.
                  - note: roam
              raft:
                say: {de: ein Floß bauen, en: build a raft}
                also:
                  de: [Floß, Boot, Schiff, Floß fahren]
                  en: [raft, boat, ship, floating logs]
                cost: {wood: 2, gold: 2}
                use:
                  de: Vom Floß aus fangt ihr beim Angeln mehr, in diesem Jahr und im nächsten.
                  en: You will catch more fish from the raft, this year and next.
                recap: {de: Ihr habt Timo ein Floß mit Geländer gebaut., en: You built Timo a raft with a railing.}
                then:
                  - de: Timo zeichnet den Bauplan. Das Floß hat ein Geländer, und das Geländer hat auch ein Geländer. Am Abend treibt er mitten auf dem See, vollkommen trocken. Mila darf die Rettungsringe zählen.
                    en: Timo draws the plans. The raft has a railing, and the railing has a railing. By evening he is drifting in the middle of the lake, perfectly dry. Mila is allowed to count the life rings.
                  - place: raft
                  - happiness: 1
                  - note: tinker

      y2-islands:
        title: {de: Land in Sicht, en: Land ho}
        do:
          - ambience: lake
          - de: |
              Wanda lädt zur großen Fahrt. Sie dauert vier Minuten. Dann liegen zwei Inseln vor euch. Auf der einen kreischt und flattert es. Die andere hat weichen Sand und genau einen Schattenbaum.
              @wanda Der Proviant reicht nur für eine, {player}. Und mir wird ein bisschen flau. Das kommt, weil die Wellen hier zu klein für mich sind.
            en: |
              Wanda takes you on a great voyage. It lasts four minutes. Ahead lie two islands. One is all squawks and feathers. The other has soft sand and exactly one shady tree.
              @wanda We've only time for one, {player}. I'm feeling a little green. It's these waves. They're smaller than I'm used to.
          - if: {run: 2}
            de: "@countess Beide Inseln habe selbstverständlich ich entdeckt. Sie heißen Groß Gräfin und Klein Gräfin. Es steht nur auf keiner Karte."
            en: "@countess Naturally, I discovered both islands. They are called Great Countess and Little Countess. The maps have yet to catch up."
          - decide: island
            ask: {de: "Wo legt ihr an?", en: "Where do you land?"}
            options:
              birds:
                say: {de: bei den Vögeln, en: among the birds}
                also:
                  de: [Vogelinsel, Vögel, Möwen, wo es flattert, die laute Insel, Piepmätze]
                  en: [bird island, birds, birdies, feathers, noisy island, seagulls]
                recap: {de: Ihr habt die Vogelinsel entdeckt und lasst die Nester in Ruhe., en: "You found the bird island, and leave its nests in peace."}
                then:
                  - de: Du gehst auf Zehenspitzen. Überall sind Nester, gepolstert mit den weichsten Daunen. Du malst ein Schild, dass hier keiner stören darf. Ein Reiher liest es und kleckst dir auf die Schulter. Wanda sagt, das bringt Glück.
                    en: "You go on tiptoe. There are nests everywhere, lined with the softest down. You paint a sign saying: Do not disturb. A heron reads it and drops something on your shoulder. Wanda says that's lucky."
                  - place: bird-island
                  - note: wild
              picnic:
                say: {de: zum Picknick im Sand, en: a sandy picnic}
                also:
                  de: [Picknick, Picknickinsel, Sand, Strand, Sandinsel, Schattenbaum, was essen]
                  en: [picnic, picnic island, the sand, beach, shady tree, sandcastles]
                cost: {food: 1, gold: 2}
                use:
                  de: Auf die Insel könnt ihr wiederkommen, sogar im Winter.
                  en: You can come back to the island, even in winter.
                recap: {de: Ihr habt auf der Insel gepicknickt und einen Korb dort vergessen., en: "You had a picnic on the island, and left a hamper behind."}
                then:
                  - de: Es gibt Eier mit Sand, Kuchen mit Sand und Sand. Noch nie hat es so gut geschmeckt. Den Korb mit Honig und Eingemachtem vergräbst du, damit er kühl bleibt. Erst zu Hause fällt er dir wieder ein. Wo war das gleich?
                    en: There are eggs with sand, cake with sand, and sand. Nothing ever tasted better. You bury the hamper of honey and pickles to keep it cool. You don't think of it again until you're home. Now, where was that?
                  - place: picnic-island
                  - note: feast

      y2-big-fish:
        title: {de: Der Fang des Jahres, en: The catch of the year}
        do:
          - ambience: lake
          - if: {at_least: {progress.card.6: 1}}
            then:
              - de: Das Anlocken hat sich gelohnt. Onkel Walter kennt dich und bringt dir einen alten Anker mit. Dabei schwimmt er aus Versehen in Rosas Waschzuber.
                en: All that coaxing has paid off. Uncle Walter knows you, and brings you an old anchor. On the way, he swims into Rosa's washtub by mistake.
              - gain: {ore: 1}
            else:
              - de: Rosa spült am Steg ihren Waschzuber aus. Auf einmal ist er sehr schwer. Onkel Walter liegt darin, bis zum Schnurrbart im Wasser.
                en: Rosa is rinsing her washtub off the jetty. All at once it's very heavy. Uncle Walter is lying in it, up to his moustache.
          - discard: 6
          - de: |
              Pablo bekommt ganz runde Augen.
              @pablo Für den zahlt ganz Oberfein Eintritt! Nur einen Sonntag lang. Das gibt Winterstiefel für alle!
              Onkel Walter sieht zum See hinüber und macht eine Blase.
            en: |
              Pablo's eyes go quite round.
              @pablo All Upper Posh would pay to see that! Just for one Sunday. That's winter boots for everyone!
              Uncle Walter gazes at the lake and blows a bubble.
          - sound: bubbles
          - decide: big-fish
            ask: {de: "Was wird aus Onkel Walter?", en: "What will you do with Uncle Walter?"}
            options:
              free:
                say: {de: sofort freilassen, en: set him free}
                also:
                  de: [freilassen, schwimmen lassen, in den See, ins Wasser, reinwerfen, nicht ausstellen]
                  en: [free him, let him go, put him back, in the lake, throw him back, release him]
                recap: {de: Ihr habt Onkel Walter sofort freigelassen., en: You let Uncle Walter go at once.}
                then:
                  - de: Ihr kippt den Zuber.
                    en: You tip the tub.
                  - sound: splash
                  - de: Onkel Walter rutscht hinaus, dreht eine Runde und kommt wieder. Er legt dir kurz das nasse Kinn auf den Fuß. Die alten Stiefel müssen eben noch einen Winter halten.
                    en: Uncle Walter slides out, swims a circle, and comes round again. For a moment he rests his wet chin on your foot. The old boots will just have to do another winter.
                  - trophy: walters-friend
                  - note: wild
              show:
                say: {de: Eintritt verlangen, en: sell tickets}
                also:
                  de: [Eintritt, ausstellen, Geld verdienen, Winterstiefel, herzeigen, Fisch zeigen]
                  en: [tickets, show him, get money, winter boots, make people pay]
                recap: {de: Onkel Walter war einen Sonntag lang eure Sehenswürdigkeit., en: You put Uncle Walter on show for one Sunday.}
                then:
                  - de: Die Schlange reicht bis zum Wäldchen. Onkel Walter bekommt einen Berg Butterbrote und spritzt die Bürgermeisterin nass. Am Abend lasst ihr ihn frei. Er ist jetzt berühmt, aber er grüßt dich nicht mehr.
                    en: The queue stretches to the wood. Uncle Walter gets a mountain of sandwiches and soaks the mayor. That evening you let him go. He is famous now, but he has stopped saying hello.
                  - gain: {gold: 2}
                  - happiness: -1
                  - note: market
          - discard: 7
          - draw: 8

      y2-second-sock:
        title: {de: Schon wieder links, en: Left again}
        do:
          - ambience: river
          - de: Es ist der erste Herbsttag, kurz vor dem Mittagessen.
            en: It is the first day of autumn, just before lunch.
          - {sound: hiccup, de: "@river Hicks!", en: "@river Hic!"}
          - join_in: y2-riddle
            ask:
              de: "Da kommt etwas geflogen! Es hat eine Ferse, aber kein Bein. Ratet: Was ist das?"
              en: Here comes something! It has a heel and a toe, but no leg. Can you guess?
            cheer:
              de: Eine Socke! Schon wieder.
              en: A sock! Another one.
          - first_of:
              - if: {chose: sock.flag}
                then:
                  - de: Du schaust zu eurer Sockenfahne hinauf. Da hängen zwei! Ein Wanderer zahlt gleich den doppelten Preis.
                    en: You glance up at your sock flag. There are two of them! A passing hiker pays double to look.
                  - {if: {sticker: sock-flag}, gain: {gold: 2}}
              - if: {chose: sock.puppet}
                then:
                  - de: Milas Handpuppe Herr Ringel sieht es zuerst. Da schwimmt sein Bruder! Du fischst ihn mit einem langen Ast heraus.
                    en: Mila's puppet, Mister Stripes, sees it first. There goes his brother! You fish him out with a long branch.
                  - gain: {wood: 1}
              - then:
                  - de: Die Gräfin wartet schon am Ufer, denn die letzte Socke habt ihr ja ihr geschenkt. Du bist einen Schritt schneller. Vor Empörung legt sie ein Ei.
                    en: The Countess is waiting on the bank. After all, you gave her the last sock. You are one step quicker. She's so cross that she lays an egg.
                  - gain: {food: 1}
                if: {chose: sock.goose}
          - de: |
              Rot und weiß, ein Korken, ein L. Timo blättert in eurem Kalender.
              @timo Derselbe Tag wie letztes Jahr. Und wieder eine linke!
              Seitdem heißt dieser Tag Sockentag.
            en: |
              Red and white, a cork, and an L. Timo leafs through your calendar.
              @timo The same day as last year. And it's another left one!
              From now on, this is Sock Day.
          - if: {run: 2}
            de: "@countess Vierzig Jahre lang kam meine Post pünktlich an. Und kaum hat man Nachbarn, fehlt die Hälfte."
            en: "@countess For forty years my parcels arrived safely. Then one gets neighbours, and things start going missing."
          - decide: y2-sock-day
            ask: {de: "Wie feiert man einen Sockentag?", en: "How does one celebrate Sock Day?"}
            options:
              cake:
                say: {de: Ringelkuchen backen, en: bake a stripy cake}
                also:
                  de: [Kuchen, backen, Torte, Streifenkuchen, Sockenkuchen]
                  en: [cake, bake, cupcakes, sock cake, birthday cake]
                then:
                  - de: Rosa backt eine Socke aus Himbeeren und Sahne. Sie sieht getragen aus. Otto will nichts feiern, schon gar nicht heute. Aber sein Stück ist nachher weg, und jemand hat eine Kerze hineingesteckt und ausgepustet.
                    en: Rosa bakes a sock out of raspberries and cream. It looks worn. Otto doesn't want to celebrate anything, least of all today. But later his plate is empty, except for one small blown-out candle.
                  - note: feast
              hop:
                say: {de: zum Berg hüpfen, en: hop to the mountain}
                also:
                  de: [hüpfen, hopsen, springen, auf einem Bein]
                  en: [hop, hopping, jump, bounce, on one leg]
                then:
                  - de: "Alle hüpfen auf dem linken Bein bis zum Fuß der Zipfelmütze und rufen: Danke! Der Berg sagt nichts. Du fällst ins Geröll und landest auf etwas Brauchbarem."
                    en: "Everyone hops on their left leg to the foot of the Nightcap and shouts: Thank you! The mountain says nothing. You topple into the scree and land on something useful."
                  - sound: tumble
                  - de: Otto ist zu Hause geblieben und hat die Vorhänge zu.
                    en: Otto has stayed at home with the curtains drawn.
                  - gain: {ore: 1}
                  - note: roam
          - draw: 9

      y2-sundays:
        title: {de: Sonntags später, en: Late on Sundays}
        do:
          - if: {chose: machine.waker}
            then:
              - de: Frida hat euren Wecker ans Ufer gestellt, damit er die Zeit nimmt. So lange dürft ihr die Decken behalten und spart Feuerholz.
                en: Frida has borrowed your blanket-stealing alarm clock to time the river. Meanwhile you get to keep your blankets, and save on firewood.
              - sound: clock
              - gain: {wood: 1}
            else:
              - de: Eure Spülmaschine wirft jetzt Köder in den See, jede Minute einen. So hat Frida immer Fisch und immer die genaue Zeit.
                en: Your dishwasher now flings bait into the lake, once a minute. That keeps you in fish, and Frida in the exact time.
              - gain: {food: 1}
          - de: |
              Heute kommt sie mit einer langen Liste angerannt.
              @frida Montag bis Samstag hickst er um Punkt zwölf. Aber sonntags um zehn nach! Jeden Sonntag! Flüsse schlafen doch nicht aus!
              Otto brummt, er habe mal jemanden gekannt, der sonntags nie aus dem Bett kam.
            en: |
              Today she comes running with a long roll of paper.
              @frida Monday to Saturday, twelve on the dot. But on Sundays, ten past! Every Sunday! Rivers don't have a lie-in!
              Otto mutters that he once knew somebody you couldn't get out of bed on a Sunday.
          - decide: y2-ten-minutes
            ask: {de: "Was fängst du mit den zehn Minuten an?", en: "What will you do with those ten minutes?"}
            options:
              gauge:
                say: {de: ganz genau messen, en: measure them properly}
                also:
                  de: [messen, Zeit stoppen, Stoppuhr, nachmessen]
                  en: [measure, time it, stopwatch, timer]
                then:
                  - ambience: rain
                  - de: Du stehst sieben Sonntage mit der Sanduhr im Regen. Einmal ist es sogar Viertel nach, und der Hicks klingt verschlafen. Frida unterstreicht das dreimal.
                    en: You stand in the rain with an egg timer for seven Sundays. Once it's even a quarter past, and the hiccup sounds sleepy. Frida underlines that three times.
                  - note: tinker
              pudding:
                say: {de: Pudding kochen, en: make a pudding}
                also:
                  de: [Pudding, Nachtisch, Wackelpudding, Schokopudding]
                  en: [pudding, dessert, custard, jelly]
                cost: {food: 1, gold: 1}
                then:
                  - de: Bisher ist jeder Pudding vom Tisch gehüpft, bevor einer den Löffel hatte. Zehn Minuten reichen genau. Seitdem gibt es in {village} sonntags den Nachtisch zuerst.
                    en: Until now, every pudding has hopped off the table before anyone could find a spoon. Ten minutes is just enough. Ever since, {village} has had pudding first on Sundays.
                  - happiness: 1
                  - note: feast
              swing:
                say: {de: auf die Riesenschaukel, en: ride the giant swing}
                also:
                  de: [schaukeln, Schaukel, Riesenschaukel]
                  en: [swing, the swing, giant swing]
                if: {sticker: y1-swing}
                then:
                  - de: Zehn Minuten reichen, bis wirklich alle auf der Schaukel sitzen, sogar Timo, dreifach angebunden. Dann schubst der Fluss. Timo schreit die ganze Zeit. Danach fragt er, wann wieder Sonntag ist.
                    en: Ten minutes is enough to get everyone on the swing, even Timo, tied on three times. Then the river pushes. Timo screams the whole way. Afterwards he asks when it will be Sunday again.
                  - happiness: 1
                  - note: roam
              wager:
                say: {de: mit Kutschern wetten, en: bet the coachman}
                also:
                  de: [wetten, Wette machen, Kutsche, Wette abschließen]
                  en: [bet, make a bet, coach driver, wager, carriage man]
                then:
                  - de: Am Sonntag wettest du, dass du den Fluss zehn Minuten aufhalten kannst. Du hebst die Hand und guckst streng. Der Kutscher zahlt und siezt dich von da an.
                    en: On Sunday you bet that you can hold the river up for ten minutes. You raise one hand and look stern. The coachman pays up, and takes off his hat to you ever after.
                  - gain: {gold: 1}
                  - note: market
          - draw: 10

      y2-reeds:
        title: {de: Das Schilf ist reif, en: The reeds are ready}
        do:
          - ambience: wind
          - de: |
              Das Schilf steht gelb und trocken am See. Otto reibt einen Halm zwischen den Fingern.
              @otto Gibt ein Dach für dreißig Jahre. Eures tropft ja schon im zweiten.
              Du holst die Sichel und biegst die Halme auseinander. Dazwischen sitzen hundert Frösche, die sich gerade für den Winter hingelegt haben.
            en: |
              The reeds stand dry and yellow by the lake. Otto rubs a stalk between his fingers.
              @otto That'd make a roof to last thirty years. Yours is dripping after two.
              You fetch the sickle and part the stems. In among them, a hundred frogs have just settled down for the winter.
          - sound: frog
          - de: Einer macht ein Auge auf.
            en: One opens an eye.
          - join_in: y2-snore
            ask:
              de: Schnarcht mal wie hundert Frösche, ganz leise!
              en: Can you snore like a hundred frogs? Very softly!
            cheer:
              de: Der Frosch gähnt. Aber er behält dich im Auge.
              en: The frog yawns. But he keeps that eye on you.
          - decide: reeds
            ask: {de: "Was machst du mit dem Schilf?", en: "What do you do with the reeds?"}
            options:
              cut:
                say: {de: fürs Dach schneiden, en: cut the thatch}
                also:
                  de: [schneiden, Dach, abschneiden, Sichel, mähen, Dach reparieren]
                  en: [cut them, thatch, roof, chop them, sickle, fix the roof, cut]
                recap: {de: Ihr habt das Schilf für ein neues Dach geschnitten., en: You cut the reeds for a new roof.}
                then:
                  - de: Erst trägst du die Frösche in den Entengraben, Eimer für Eimer. Sie beschweren sich einzeln. Dann schneidest du zwanzig dicke Bündel. Bis zum nächsten Jahr müssen sie trocknen, und der ganze Dachboden riecht nach Sommer.
                    en: First you carry the frogs to the duck ditch, a bucket at a time. Each one complains separately. Then you cut twenty fat bundles. They must dry until next year, and the whole loft smells of summer.
                  - gain: {wood: 2}
                  - note: tinker
              leave:
                say: {de: den Fröschen lassen, en: let the frogs sleep}
                also:
                  de: [stehen lassen, Frösche, nicht schneiden, nicht abschneiden, schlafen lassen, nicht wecken]
                  en: [leave them, frogs, don't cut, don't cut them, don't wake them, froggies]
                recap: {de: Ihr habt das Schilf für die Frösche stehen lassen., en: You left the reeds for the frogs.}
                then:
                  - de: Du biegst die Halme leise wieder zu. Das Auge schließt sich. Zu Hause stellst du Töpfe unter die Tropfen, große und kleine.
                    en: You gently close the reeds again. The eye shuts. At home you put pots under the drips, big ones and little ones.
                  - sound: drip
                  - de: Nachts spielt euer Dach jetzt eine Melodie.
                    en: At night, your roof now plays a tune.
                  - place: reeds
                  - note: wild
          - draw: 11

    closing:
      - ambience: wind
      - de: Die Badewanne friert zu. Unter dem Eis zieht ein Schnurrbart seine Kreise. Pablo wollte morgen abreisen, aber jetzt sind die Räder festgefroren. Jemand hat ihn mit der Gießkanne gesehen.
        en: The Bathtub freezes over. Under the ice, a moustache goes slowly round. Pablo was leaving tomorrow, but his wheels have frozen to the ground. Somebody saw him with a watering can.
      - if: {sticker: smokehouse}
        then:
          - de: Eure Räucherkammer hängt voller Fisch, also bleibt die Speisekammer zu.
            en: Your smokehouse is full of fish, so the larder can stay shut.
          - lose: {wood: 2, gold: 1}
        else:
          - {de: Ihr heizt ein und kocht Eintopf., en: You stoke the stove and make stew.}
          - lose: {wood: 2, food: 3, gold: 1}
      - pause: y2-winter
      - if: {unhappy: otto}
        then:
          - de: Amina wickelt Otto in drei Decken und setzt ihn an euren Ofen. Nach einer Woche ist der Schnupfen weg. Er bleibt vorsichtshalber noch eine zweite.
            en: Amina rolls Otto in three blankets and parks him by your stove. In a week his cold is gone. He stays a second week, to be safe.
          - unmark: misfortune
            at: person.otto
      - discard: 8
      - ambience: none
      - de: Und Blitz? Der ist in diesem Jahr bis zu den Radieschen gekommen. Mila meint, er darf es nur nicht übertreiben.
        en: And Flash? This year he has got as far as the radishes. Mila says he mustn't overdo it.

catalogue:
  6:
    title: {de: Onkel Walter, en: Uncle Walter}
    stays: true
    do:
      - de: Mit Geduld und Butterbroten könnte man den dicken Wels vielleicht zähmen.
        en: With patience and sandwiches, a fish like that might be tamed.
    actions:
      y2-coax-walter:
        say: {de: Onkel Walter anlocken, en: coax Uncle Walter}
        also:
          de: [Walter, Walter füttern, den Wels anlocken, Wels zähmen, Wels füttern, Butterbrote]
          en: [Walter, feed Walter, coax the catfish, tame the catfish, tame Walter, sandwiches]
        group: visit
        cost: {food: 1}
        then:
          - mark: progress
            at: card.6
          - if: {at_most: {progress.card.6: 1}}
            then:
              - ambience: lake
              - de: Du legst ein Käsebrot aufs Wasser und guckst in die Luft. Es macht schlupp.
                en: You float a cheese sandwich on the water and look the other way. There's a gulp.
              - sound: bubbles
              - de: Als du wieder hinsiehst, schwimmt da nur noch die Rinde. Die mag er also nicht. Darauf liegt ein Knopf aus Gold.
                en: When you look again, only the crusts are left. So he doesn't like those. On top of them sits a gold button.
              - gain: {gold: 1}
            else:
              - ambience: lake
              - de: Diesmal hast du die Rinde abgeschnitten. Onkel Walter frisst dir aus der Hand. Dann dreht er sich auf den Rücken, und du darfst ihm mit der Wurzelbürste den Bauch schrubben. Der ganze Steg brummt.
                en: This time you've cut the crusts off. Uncle Walter eats from your hand. Then he rolls over, and you are allowed to do his tummy with the scrubbing brush. The whole jetty hums.
              - happiness: 1
        if: {at_most: {progress.card.6: 1}}

  7:
    title: {de: Wohin mit dem Fisch, en: So much fish}
    stays: true
    do:
      - de: Übrigens stapelt sich bei euch der Fisch. Rosa will Suppe für alle kochen. Pablo will ihn lieber räuchern und verkaufen.
        en: Meanwhile, the fish is piling up. Rosa wants to make soup for everyone. Pablo would rather smoke it and sell it.
    actions:
      y2-fish-soup:
        say: {de: Fischsuppe kochen, en: cook a fish supper}
        also:
          de: [Fischsuppe, Suppe für alle, Suppe machen, Fischeintopf]
          en: [fish soup, fish supper, make soup, fish stew, fish dinner]
        group: build
        cost: {food: 3, wood: 1, gold: 2}
        recap: {de: Ihr habt am See Fischsuppe für das ganze Dorf gekocht., en: You cooked fish soup by the lake for the whole village.}
        then:
          - ambience: fire
          - de: |
              Kein Topf ist groß genug, also nehmt ihr Wandas Beiboot. Du rührst mit dem Ruder. Alle sitzen rundherum und löffeln, bis die Sitzbank wieder auftaucht. Timo findet eine Gräte und schreibt sie auf.
              @wanda Die beste Fahrt, die dieses Boot je gemacht hat!
            en: |
              No pot is big enough, so you use Wanda's tin dinghy. You stir with an oar. Everyone sits round it and eats until the seat comes into view. Timo finds a bone, and writes it down.
              @wanda Best trip that boat ever made!
          - trophy: fish-supper
          - note: feast
          - discard: this
      y2-build-smokehouse:
        say: {de: die Räucherkammer bauen, en: build the smokehouse}
        also:
          de: [Räucherkammer, räuchern, Räucherhaus, Räucherfisch, Rauchkammer]
          en: [smokehouse, smoke the fish, smoker, smoke hut]
        group: build
        cost: {wood: 3, ore: 1}
        use:
          de: Räucherfisch hält lange. Dieser Winter kostet euch dann kein Essen.
          en: Smoked fish keeps. This winter will cost you no food.
        recap: {de: Ihr habt eine Räucherkammer gebaut., en: You built a smokehouse.}
        then:
          - de: |
              Die Hütte ist schmal, schwarz und qualmt aus allen Ritzen. Bald riecht alles nach Räucherfisch, die Wäsche, der Honig und du. Drei Katzen aus Oberfein folgen dir bis nach Hause. Ihre Besitzer folgen den Katzen und kaufen ein.
              Pablo nickt anerkennend.
              @pablo Werbung ist alles!
            en: |
              It is narrow and black, and leaks smoke at every crack. Soon everything smells of kippers, including the washing, the honey and you. Three cats from Upper Posh follow you home. Their owners follow the cats, and buy the lot.
              Pablo nods wisely.
              @pablo It pays to advertise!
          - place: smokehouse
          - gain: {gold: 2}
          - note: market
          - discard: this

  8:
    title: {de: Der leere Zuber, en: The empty washtub}
    stays: true
    do:
      - de: Mila betrachtet den leeren Zuber. Ob man damit wohl quer über den See kommt?
        en: Mila studies the empty washtub. Could a person get right across the lake in that?
    actions:
      y2-cross-lake:
        say: {de: im Zuber lossegeln, en: sail the washtub}
        also:
          de: [Zuber, segeln, über den See, Wanne, Boot fahren, Waschzuber]
          en: [washtub, sail, cross the lake, bathtub, tub, boat ride]
        group: build
        cost: {wood: 1, gold: 2}
        recap: {de: Ihr habt den See in einem Waschzuber überquert., en: You crossed the lake in a washtub.}
        then:
          - ambience: lake
          - de: Ein Besen ist der Mast, Brunos Unterhemd das Segel. Wanda ruft dir vom Ufer aus Ratschläge zu. Sie liest sie irgendwo ab.
            en: A broom is your mast, and Bruno's vest is your sail. Wanda shouts advice from the shore. She seems to be reading it from somewhere.
          - roll: y2-wind
            results:
              1-3:
                - de: Genau in der Mitte sinkt der Zuber.
                  en: Right in the middle, the tub sinks.
                - sound: bubbles
                - de: Du hältst die Luft an und stellst fest, dass dir das Wasser hier bis zum Bauch geht. Den Rest gehst du zu Fuß. Es zählt trotzdem.
                  en: You hold your breath, and find that the water here comes up to your middle. You do the rest on foot. It still counts.
                - trophy: wet-trousers
              4-6:
                - de: Der Wind fährt ins Unterhemd, und du überholst eine Ente im Flug.
                  en: The wind fills the vest, and you overtake a duck in flight.
                - sound: gust
                - de: Drüben rutschst du noch zehn Meter über die Wiese, mitten in die Brombeeren. Sie sind reif.
                  en: On the far side you slide on across the grass, straight into the blackberries. They're ripe.
                - gain: {food: 2}
          - trophy: lake-captain
          - note: roam
          - discard: this

  9:
    title: {de: Wer war das, en: Who did that}
    stays: true
    do:
      - de: Noch etwas ist seltsam. Was abends kaputt ist, ist morgens heil. Man müsste mal wach bleiben.
        en: Here's another odd thing. Whatever is broken at night is mended by morning. Somebody ought to stay up and watch.
    actions:
      y2-night-watch:
        say: {de: nachts Wache halten, en: keep watch tonight}
        also:
          de: [Wache halten, wach bleiben, aufbleiben, Nachtwache, nicht schlafen, auflauern]
          en: [keep watch, stay up, stay awake, night watch, don't sleep, stand guard]
        group: visit
        recap: {de: "Ihr wisst, dass Otto nachts heimlich eure Sachen repariert.", en: You know that Otto secretly mends your things at night.}
        then:
          - ambience: night
          - de: Du versteckst dich in der Regentonne. Um Mitternacht schleicht Otto heran und ölt euer Gartentor.
            en: You hide in the rain barrel. At midnight Otto creeps up and oils your gate.
          - sound: creak
          - de: |
              Um den Hammer hat er einen Schal gewickelt. Da musst du niesen. Otto erstarrt.
              @otto Ich schlafwandle.
              Du hältst ihm die Nägel. Er schlafwandelt noch bis halb zwei.
            en: |
              He has wrapped his hammer in a scarf. Then you sneeze. Otto freezes.
              @otto I'm sleepwalking.
              You hold the nails for him. He sleepwalks until half past one.
          - happiness: 1
          - discard: this
    year_end:
      - de: Wer nachts eure Sachen repariert, habt ihr nie gesehen. Aber neben dem geflickten Zaun ist eine Mulde im Schnee, genau so groß wie ein alter Hund.
        en: You never did see who mends things at night. But next to the patched fence there's a dent in the snow, exactly the size of an old dog.
      - discard: this

  10:
    title: {de: Ein ganzes Wort, en: One whole word}
    do:
      - de: |
          In diesem Herbst geschieht noch etwas Unerhörtes. Bruno steht vor Rosas Wagen, frisch gekämmt. Er hat den ganzen Sommer geübt. Er holt tief Luft.
          @bruno Mehl.
          Dann rennt er weg. Rosa sieht ihm lange nach.
          @rosa Was für eine schöne Stimme.
        en: |
          Something else unheard of happens that autumn. Bruno stands outside Rosa's wagon with his beard combed. He has been practising all summer. He takes a deep breath.
          @bruno Flour.
          Then he runs away. Rosa gazes after him.
          @rosa What a lovely voice.

  11:
    title: {de: Timo wird sieben, en: Timo's birthday}
    stays: true
    do:
      - de: Zum Jahresende hat Timo Geburtstag. Er wünscht sich, dass nichts passiert.
        en: Timo's birthday comes at the end of the year. His wish is for nothing to happen.
    year_end:
      - pause: y2-birthday
      - de: |
          Timo feiert mit Helm. Neben der Torte steht ein Eimer Wasser, wegen der Kerzen. Er liest euch seine Liste vor, alle zweihundert Punkte. Dann stutzt er.
          @timo Umziehen und keinen kennen. Das kann ich streichen. Und was machen wir jetzt?
        en: |
          Timo wears a helmet to his party. There's a bucket of water by the cake, because of the candles. He reads you his list, all two hundred things. Then he frowns.
          @timo Moving house and not knowing anyone. I can cross that off. What do we do now?
      - decide: y2-party
        ask: {de: "Was schenkt ihr Timo?", en: "What do you all give Timo?"}
        options:
          skates:
            say: {de: Schlittschuhe mit Stützrädern, en: extra safe skates}
            also:
              de: [Schlittschuhe, Eislaufen, Eisschuhe, Rollschuhe]
              en: [skates, ice skating, ice shoes, roller skates]
            cost: {ore: 1, gold: 3}
            then:
              - de: Frida hat an jeden Schuh vier Kufen geschraubt. Timo prüft das Eis auf einer Pfütze, bindet sich ein Kissen um und fährt einen ganzen Meter. Er spricht noch wochenlang davon.
                en: Frida has bolted four blades to each boot. Timo tests the ice on a puddle, ties on a pillow, and skates one whole yard. He talks about it for weeks.
              - happiness: 1
          waffles:
            say: {de: einen Waffelturm, en: a tower of waffles}
            also:
              de: [Waffeln, Waffelturm, Waffelbude]
              en: [waffles, waffle tower, waffle hut]
            if: {sticker: y2-waffle-hut}
            then:
              - de: Ihr holt sieben Waffeln aus eurer Bude, für jedes Jahr eine. Timo untersucht sie gründlich. Sie sind weich, lauwarm und haben keine Gräten. Er kann beim besten Willen nichts aufschreiben.
                en: You fetch seven waffles from your hut, one for each year. Timo inspects them closely. They are soft and lukewarm, and have no bones. Try as he might, he can't find anything to write down.
              - happiness: 1
          nothing:
            say: {de: einen ruhigen Abend, en: a quiet evening}
            also:
              de: [ruhiger Abend, ausruhen, gemütlich machen, keine Schlittschuhe]
              en: [quiet evening, peace and quiet, a rest, calm night, no skates]
            then:
              - ambience: fire
              - de: Ihr sitzt alle auf dem Teppich, weit weg von den Tischkanten. Der Ofen knackt. Es passiert überhaupt nichts. Timo schläft an Milas Schulter ein, und der Bleistift rollt ihm aus der Hand.
                en: You all sit on the rug, well away from any corners. The stove ticks. Nothing happens at all. Timo falls asleep on Mila's shoulder, and the pencil rolls out of his hand.
      - discard: this
