years:
  5:
    title: {de: Tief in der Zipfelmütze, en: Inside the Nightcap}
    opening:
      - tune: theme
      - ambience: meadow
      - de: |
          Der Schnee schmilzt, und an der Zipfelmütze rutscht ein Stück Wiese herunter wie ein alter Strumpf. Dahinter ist ein Loch. Es riecht nach Keller und ein bisschen nach Abenteuer. Mila ist jetzt neun und hat schon ein Seil geholt. Timo ist auch neun und hat schon einen Bleistift geholt.
          @timo Ein Loch, von dem keiner weiß, wo es aufhört. Das kommt auf die Liste.
        en: |
          The snow melts, and a patch of grass slides down the Nightcap like an old stocking. Behind it is a hole. It smells of cellars, and slightly of adventure. Mila is nine now, and has already fetched a rope. Timo is nine too, and has already fetched a pencil.
          @timo A hole, and nobody knows where it ends. That's going on the list.
      - gain: {wood: 3, food: 2}
      - join_in: y5-hello
        ask: {de: "Ruft mal alle hinein: Hallo, Loch!", en: "Everybody call into it: Hello, hole!"}
        cheer: {de: "Das Loch überlegt noch.", en: "The hole is thinking it over."}

    events:
      y5-olga:
        title: {de: Eine leise Anfrage, en: A quiet word}
        do:
          - de: |
              Vor der Tür steht ein Helm. Darunter steht eine winzige alte Frau und holt Luft.
              @olga Guten Morgen! Olga, Bergfrau! Euer Berg hat ein Loch!
              Vom Dach rutscht ein Ziegel.
            en: |
              There is a helmet on your doorstep. Under it, a tiny old woman is taking a breath.
              @olga Good morning! Olga! Miner! Your mountain has a hole in it!
              A tile slides off the roof.
          - sound: tumble
          - de: |
              Du bittest sie, leiser zu reden.
              @olga Ich flüstere doch!
            en: |
              You ask if she could whisper.
              @olga I am whispering!
          - if: {reached: y4-goal}
            de: Gefunden hat sie euch auf Herrn Pingels Landkarte.
            en: She found you on Mister Pingle's map.
          - if: {noted: y4-goal-missed}
            de: Sie wollte wissen, warum auf der Landkarte ein Soßenfleck raucht.
            en: She came to see why a gravy stain on the map was smoking.
          - if: {chose: toll.coin}
            then:
              - de: Ihr leert die Zollkasse von der Brücke. Zwei Jahre Kleingeld reichen für Hacken und Helme, und es bleibt sogar etwas übrig.
                en: You empty the toll box from the bridge. Two years of small change buys picks and helmets, with a little left over.
              - gain: {gold: 1}
            else:
              - de: An eurer Brücke zahlt man mit einem Witz. Olga hat dort so gelacht, dass ein Felsen geplatzt ist. Hier will sie bleiben.
                en: The toll at your bridge is one joke. Olga laughed so hard there that a boulder split. This is the place for her.
              - gain: {ore: 1}
          - de: Euer altes Eisen nimmt sie gleich mit, für Haken und Lampen.
            en: She helps herself to your scrap iron, for hooks and lamps.
          - lose: {ore: 2}
          - place: mine
          - place: olga-house
          - decide: y5-first-shift
            ask: {de: "Was nimmst du mit zur ersten Schicht?", en: "What do you take on your first shift?"}
            options:
              sandwiches:
                say: {de: belegte Brote, en: a pile of sandwiches}
                also:
                  de: [Brote, Butterbrote, Stullen, was zu essen, Brotzeit, Pausenbrot]
                  en: [sandwiches, food, packed lunch, sarnies, snack]
                cost: {food: 2}
                then:
                  - ambience: mine
                  - de: Ihr frühstückt im Dunkeln, und jeder muss raten, was er isst. Olga kaut. Es ist wunderbar still. Von nun an hast du immer ein Brot dabei.
                    en: You all eat in the dark and have to guess the filling. Olga chews. It is wonderfully quiet. From now on you always carry a sandwich.
                  - happiness: 1
                  - note: feast
              wool:
                say: {de: Watte für die Ohren, en: wool for my ears}
                also:
                  de: [Watte, Ohren, Ohrstöpsel, Ohrenschützer, Kopfhörer]
                  en: [wool, earplugs, cotton balls, earmuffs, headphones]
                then:
                  - de: Mit Watte klingt Olga ganz reizend. Am Abend steht das halbe Dorf bei dir Schlange. Du verkaufst paarweise. Olga nimmt auch ein Paar. Sie findet, dass in diesem Dorf alle furchtbar schreien.
                    en: Through wool, Olga has a charming voice. By evening half the village is queueing, and you sell it by the pair. Olga buys some too. She finds that people here do shout so.
                  - gain: {gold: 1}
                  - note: market
          - draw: 24

      y5-mila-cave:
        title: {de: Der Sack mit den Zöpfen, en: The sack with plaits}
        do:
          - de: |
              Am Bergwerk steht ein Sack, der gestern noch nicht da war. Er hat Milas Zöpfe. Der Sack sagt:
              @mila Ich bin Kartoffeln. Nimm mich mit runter, {player}.
              Rosa kommt angelaufen, Mehl bis zu den Ellbogen.
              @rosa An deiner Hand dürfte sie. Aber lieber wäre mir, sie bliebe da, wo ich sie sehe.
            en: |
              There's a sack by the mine that wasn't there yesterday. It has Mila's plaits. The sack says:
              @mila I'm potatoes. Take me down with you, {player}.
              Rosa comes running, floury to the elbows.
              @rosa She may, if she holds your hand. But I'd be happier with her up here, where I can see her.
          - if: {run: 2}
            de: "@countess Ich war der Sack daneben. Mich hat niemand erkannt. So macht man das, mein Kind."
            en: "@countess I was the sack next to her. Nobody spotted me. That is how it's done, child."
          - decide: mila-cave
            ask: {de: "Was wird aus Mila?", en: "What about Mila?"}
            options:
              along:
                say: {de: in die Höhle mitnehmen, en: take her along}
                also:
                  de: [mitnehmen, Höhle, mitkommen, Mila kommt mit, an die Hand, ins Bergwerk]
                  en: [take her, along, let her come, hold her hand, bring her, into the mine]
                recap: {de: Ihr habt Mila mit in den Berg genommen., en: You took Mila into the mountain.}
                then:
                  - ambience: mine
                  - de: Mila leckt den Finger an, hält ihn in die Zugluft und findet einen neuen Gang. Oben lässt Rosa vor Sorge zwei Bleche Brötchen verkohlen.
                    en: Mila licks a finger, feels for the draught, and finds a new passage. Up above, Rosa is so worried that she burns two trays of buns.
                  - if: {at_most: {goal.y5-goal: 1}}
                    goal: 1
                  - note: roam
              home:
                say: {de: oben Karten zeichnen, en: draw maps outside}
                also:
                  de: [Karten zeichnen, oben bleiben, zeichnen, nicht mitnehmen, malen, bei Rosa bleiben, draußen bleiben]
                  en: [draw maps, maps, stay outside, don't take her, stay with Rosa, leave her, do drawing]
                recap: {de: Mila ist oben geblieben und hat Karten vom Berg gezeichnet., en: Mila stayed outside and drew maps of the mountain.}
                then:
                  - de: Mila schmollt genau eine Stunde. Dann rufst du jede Kurve hinauf, und sie zeichnet mit. Die Karte stimmt haargenau. Dein Bild darauf hat Eselsohren.
                    en: Mila sulks for exactly one hour. Then you call up every bend, and she draws it. The map is perfect. The picture of you has donkey's ears.
                  - gain: {ore: 1}
                  - note: tinker
          - ambience: none
          - first_of:
              - if: {chose: bargain.map}
                then:
                  - de: Und Pablos halbe Landkarte von damals? Sie passt! Du folgst der Linie bis zum Kreuz, und dort glänzt die ganze Wand. Am meisten staunt Pablo.
                    en: And that half a map Pablo once gave you? It fits! You follow the dots to the cross, and the whole wall is gleaming. Nobody is more surprised than Pablo.
                  - gain: {ore: 1}
              - if: {chose: bargain.key}
                de: Damit keiner allein hineingeht, kommt ein Gitter davor. Pablos alter Schlüssel dient als Klopfer.
                en: You put up a gate, so that nobody goes in alone. Pablo's old key makes a fine knocker.
              - de: Als Grubenlampe dient ein kleiner Kürbis. Er ist ein Enkel von Pablos Samenkorn.
                en: For a lamp you use a small pumpkin, a grandchild of Pablo's mystery seed.
          - de: Pablo befühlt die bunten Steine. Mit einer Murmelmühle, sagt er, wären das lauter Murmeln.
            en: Pablo fingers the coloured rubble. With a marble mill, he says, all this could be marbles.

      y5-traveller:
        title: {de: Ein Wiedersehen, en: A familiar face}
        do:
          - if: {chose: wagon.fiddler}
            then:
              - de: |
                  Im Garten stehen die Bohnen plötzlich stramm. Nora ist da! Vor vier Jahren bekam Leo euren Schlafsack, und sie zog nach Oberfein.
                  @nora Ich musste dort Hecken zu Würfeln schneiden. Die armen Dinger. Ich bleibe jetzt hier. Und du, Kohlrabi, grins nicht so!
                  Leo spielt ein Begrüßungslied.
                en: |
                  In the garden, the beans suddenly stand to attention. Nora is back! Four years ago Leo got your sleeping bag, and she went to Upper Posh.
                  @nora They made me clip hedges into cubes. Poor things. I'm staying here now. And you, turnip, wipe that smile off!
                  Leo plays a welcome song.
              - tune: fiddle
              - de: Es kommt ihr bekannt vor.
                en: She has a feeling she's heard it before.
              - place: nora-hut
              - gain: {food: 1}
            else:
              - de: |
                  Auf dem Weg fiedelt jemand. Leo ist da! Vor vier Jahren bekam Nora euren Schlafsack, und er zog los, um ein zweites Lied zu lernen.
                  @leo Ich hab es geschafft! Es heißt: Heimkehr. Hört zu!
                en: |
                  Somebody is fiddling his way up the road. Leo is back! Four years ago Nora got your sleeping bag, and he went off to learn a second tune.
                  @leo I've done it! It's called Homecoming. Listen!
              - tune: fiddle
              - de: Es ist das alte Lied, nur langsamer. Nora wirft den Radieschen einen Blick zu, dass ja keins lacht.
                en: It is the old tune, but slower. Nora gives the radishes a look, in case any of them should laugh.
              - place: leo-tent
              - gain: {gold: 1}
          - decide: y5-welcome
            ask: {de: "Wie feierst du das Wiedersehen?", en: "How do you celebrate?"}
            options:
              pancakes:
                say: {de: Pfannkuchen backen, en: toss pancakes}
                also:
                  de: [Pfannkuchen, Eierkuchen, Palatschinken, Crêpes, was essen]
                  en: [pancakes, crepes, cook something, food, flip pancakes]
                cost: {food: 2, gold: 1}
                then:
                  - de: Leo spielt, Nora pflückt Kräuter, du wirfst. Einen Pfannkuchen holt sich Sofa aus der Luft, ohne aufzuwachen. Einen zweiten Schlafsack habt ihr inzwischen auch.
                    en: Leo plays, Nora picks herbs, and you toss. Sofa catches one pancake without waking up. And these days you own a second sleeping bag.
                  - note: feast
                  - happiness: 1
              meadow:
                say: {de: Wildblumen säen, en: sow wild flowers}
                also:
                  de: [Blumen, säen, Blumenwiese, pflanzen, Samen streuen, Blümchen]
                  en: [flowers, sow, plant seeds, meadow, daisies]
                then:
                  - de: Du streust Samen, Leo spielt den Takt, und Nora sagt jedem Korn, was sie von ihm erwartet. Es kommt alles kreuz und quer. Die Hummeln sind begeistert, und wenn Nora sich unbeobachtet glaubt, ist sie es auch.
                    en: You scatter the seed, Leo keeps time, and Nora tells each grain what she expects of it. It all comes up higgledy-piggledy. The bumblebees are thrilled. So is Nora, when she thinks nobody's looking.
                  - note: wild
          - draw: 25

      y5-bats:
        title: {de: Die Decke schnarcht, en: The ceiling snores}
        do:
          - ambience: mine
          - de: |
              Olga hat die beste Erzader im ganzen Berg gefunden. Du hebst die Lampe. An der Decke hängen dreihundert kleine Regenschirme. Einer gähnt.
            en: |
              Olga has found the best seam in the whole mountain. You lift the lamp. Three hundred little umbrellas are hanging from the ceiling. One of them yawns.
          - join_in: y5-riddle
            ask: {de: "Wer schläft kopfüber und fliegt in der Nacht? Flüstert es!", en: "Who sleeps upside down and flies at night? Whisper it!"}
            cheer: {de: "Pst! Die Fledermaus.", en: "Shh! A bat."}
          - de: |
              Das hier ist das Schlafzimmer der Fledermäuse.
              Olga schreibt auf einen Zettel, damit sie nicht flüstern muss. Genug Erz für neue Öfen im ganzen Dorf, steht da. Und darunter: Aber niedlich sind sie.
            en: |
              This is the bats' bedroom.
              Olga writes a note, to save whispering. It says: Enough ore for a new stove in every house. And underneath: They are rather sweet, though.
          - decide: bats
            ask: {de: "Was machst du?", en: "What do you do?"}
            options:
              spare:
                say: {de: schlafen lassen, en: let them sleep}
                also:
                  de: [schlafen, in Ruhe lassen, nicht wecken, nicht graben, nicht stören, Fledermäuse schützen]
                  en: [sleep, leave them, don't wake them, don't dig, save the bats]
                cost: {wood: 1}
                use:
                  de: Fledermäuse fressen Mücken. Das Holz ist für ihr Türschild.
                  en: Bats eat midges. The wood is for a sign on their door.
                recap: {de: Ihr habt den Fledermäusen ihre Höhle gelassen., en: You let the bats keep their cave.}
                then:
                  - de: "Ihr schleicht auf Strümpfen hinaus. Du malst ein Schild: Bitte nicht stören. Du hängst es verkehrt herum auf, damit die Fledermäuse es lesen können."
                    en: "You tiptoe out in your socks. You paint a sign saying: Do not disturb. You hang it upside down so the bats can read it."
                  - ambience: none
                  - de: Die alten Öfen qualmen eben noch ein Jahr.
                    en: The old stoves will just have to smoke for another year.
                  - place: bat-cave
                  - trophy: bat-guardians
                  - note: wild
              dig:
                say: {de: das Erz abbauen, en: dig the seam}
                also:
                  de: [abbauen, graben, Erz holen, neue Öfen, hacken, buddeln]
                  en: [dig, dig it out, get the ore, new stoves, mine it]
                recap: {de: "Ihr habt die beste Erzader abgebaut, und die Fledermäuse sind umgezogen.", en: "You dug the best seam, and the bats moved out."}
                then:
                  - de: Du wartest bis zum Abend und trägst die Langschläfer an einem Kleiderbügel hinaus. Sie flattern davon und suchen sich etwas Neues. Eine sieht dich vorher noch lange an.
                    en: You wait until dusk, and carry the late sleepers out on a coat hanger. They flit off to look for somewhere new. One gives you a long look first.
                  - ambience: none
                  - de: Aber in {village} qualmt kein Ofen mehr.
                    en: But not a stove in {village} smokes any more.
                  - gain: {ore: 2}
                  - note: market
          - de: Nora gefällt es im Feuchten und Dunkeln. Sie wünscht sich eine Pilzgrotte.
            en: Nora likes it down in the damp and dark. She would love a mushroom cave.

      y5-pingel:
        title: {de: Rein dienstlich, en: Strictly business}
        do:
          - if: {chose: inspection.tidy}
            then:
              - de: |
                  Herr Pingel ist wieder da. Letztes Jahr habt ihr den Schluckauf vor ihm versteckt.
                  @pingel Es war verdächtig ordentlich. Ich muss leider länger bleiben. Das Zimmer ist schon bezahlt.
                en: |
                  Mister Pingle is back. Last year you hid the hiccup from him.
                  @pingel It was all suspiciously tidy. I'm afraid I shall have to stay. I have paid for the room.
              - gain: {gold: 1}
            else:
              - de: |
                  Herr Pingel ist wieder da. Letztes Jahr habt ihr ihm den Schluckauf ehrlich gezeigt.
                  @pingel Ich muss prüfen, ob der Fluss mein Verbot einhält. Täglich. Ich habe Proviant dabei.
                en: |
                  Mister Pingle is back. Last year you showed him the hiccup, fair and square.
                  @pingel I must check that the river is obeying my ban. Daily. I have brought a picnic.
              - gain: {food: 1}
          - ambience: mine
          - de: |
              Nebenbei prüft er den Stollen. Hugo hat ihn mit Holz gestützt, Edgar mit Stein. Jetzt passt keiner mehr durch. Hugo ruft von drinnen:
              @hugo Eine Stütze ist wohl zu …
              @edgar Viel. Deine!
              Du ziehst mit geschlossenen Augen eine heraus.
            en: |
              While he's here, he inspects the mine. Hugo has propped it with wood, and Edgar with stone. Now nobody can get through. Hugo calls from inside:
              @hugo There may be one prop too …
              @edgar Many. Yours!
              You shut your eyes and pull one out.
          - sound: creak
          - roll: y5-prop
            results:
              1-2:
                - de: Es ist eine von Hugos. Der Berg hält. Edgar pfeift den ganzen Tag, und Hugo merkt sich das. Herr Pingel stempelt die Lücke.
                  en: It's one of Hugo's. The mountain holds. Edgar whistles all day, and Hugo makes a note of that. Mister Pingle stamps the gap.
                - sound: stamp
                - gain: {wood: 2}
              3-4:
                - de: Es ist eine von Edgars, und innen glitzert sie. Der Berg hält. Hugo summt den ganzen Tag, und Edgar merkt sich das.
                  en: It's one of Edgar's, and it glitters inside. The mountain holds. Hugo hums all day, and Edgar makes a note of that.
                - gain: {ore: 1}
              5-6:
                - de: |
                    Du hast Herrn Pingel erwischt. Er stand so gerade, da kann man sich schon mal vertun. Du stellst ihn draußen in die Sonne, und er bleibt erstaunlich gern dort stehen.
                    @pingel Das ist nicht vorgesehen.
                  en: |
                    You've pulled out Mister Pingle. He was standing so straight. You set him down outside in the sun, and he seems in no hurry to move.
                    @pingel That is most irregular.
                - happiness: 1
          - de: Hinter der Lücke liegt ein Seitengang, den noch keiner kennt.
            en: Beyond the gap is a side passage that nobody has seen before.
          - keep: this
        actions:
          y5-side-passage:
            say: {de: in den Seitengang kriechen, en: try the side passage}
            also:
              de: [Seitengang, Geheimgang, neuer Gang, durch die Lücke, krabbeln]
              en: [side passage, secret passage, side tunnel, through the gap, crawl in]
            group: visit
            if: {at_most: {turn: 6}}
            then:
              - draw: 26
              - discard: this

      y5-warm-spring:
        title: {de: Warme Füße, en: Warm feet}
        do:
          - ambience: mine
          - de: Du schlägst die Hacke in die Wand, und die Wand spuckt dich an.
            en: You swing your pick at the wall, and the wall spits at you.
          - sound: pickaxe
          - de: |
              Warm! Eine Quelle, genau wie Badewasser. Doktor Amina hält den Ellbogen hinein.
              @amina Einmal täglich bis zum Kinn, das ganze Dorf!
              Nora stellt sich mit einem mickrigen Zitronenbaum dazwischen.
              @nora Der hier friert, seit er ein Kern war. Und für beides reicht es nicht.
            en: |
              It's warm! A spring, just like bath water. Doctor Amina tries it with her elbow.
              @amina Once a day, up to the chin, the whole village!
              Nora steps in, holding a weedy lemon tree.
              @nora This one has been cold since he was a pip. And there isn't enough for both.
          - if: {run: 2}
            de: "@countess Man ließ mir endlich ein Bad ein. Nach fünf Jahren! Und dann wollten die anderen auch noch hinein."
            en: "@countess At last somebody had run me a bath. After five years! And then they all expected to get in."
          - decide: warm-spring
            ask: {de: "Wohin soll das warme Wasser?", en: "Where should the warm water go?"}
            options:
              bath:
                say: {de: ins Badehaus, en: into a bathhouse}
                also:
                  de: [Badehaus, baden, Badewanne, Schwimmbad, planschen, Amina]
                  en: [bathhouse, bath, swimming pool, hot tub, Amina, the doctor]
                cost: {wood: 1, gold: 2, ore: 1}
                use:
                  de: Im Winter wärmen sich dort alle auf. Das spart Brennholz.
                  en: Everyone can warm up there in winter. That saves firewood.
                recap: {de: Die warme Quelle füllt euer Badehaus., en: The warm spring fills your bathhouse.}
                then:
                  - ambience: none
                  - de: Bruno steigt ins Becken, und ihr müsst es neu füllen.
                    en: Bruno gets in, and you have to fill it again.
                  - sound: splash
                  - de: Dann sitzen alle im Dampf und werden schrumpelig. Otto badet mit Stiefeln. Der Zitronenbaum bekommt einen Schal.
                    en: Then everybody sits in the steam, going wrinkly. Otto bathes in his boots. The lemon tree gets a scarf.
                  - place: bathhouse
                  - happiness: 1
                  - note: market
              greenhouse:
                say: {de: zum Zitronenbaum, en: to the lemon tree}
                also:
                  de: [Zitronen, Gewächshaus, Nora, Baum gießen, Pflanzen, Bäumchen]
                  en: [lemon tree, lemons, greenhouse, Nora, the plant, water the tree]
                cost: {wood: 1, gold: 1}
                use:
                  de: Im Gewächshaus reifen Zitronen, sogar im Winter.
                  en: Lemons will ripen in the greenhouse, even in winter.
                recap: {de: Die warme Quelle heizt euer Gewächshaus., en: The warm spring heats your greenhouse.}
                then:
                  - ambience: none
                  - de: |
                      Du baust ein Haus aus alten Fenstern und legst ein Rohr hinein. Nach drei Tagen hat der Baum ein neues Blatt. Nora glaubt, dass keiner zuhört.
                      @nora Na siehst du, mein Kleiner.
                      Gebadet wird eben wie immer, kurz und kreischend.
                    en: |
                      You build a house of old windows and run a pipe through it. Three days later the tree has a new leaf. Nora thinks nobody is listening.
                      @nora There's my clever boy.
                      Baths will stay as they were, short and screamy.
                  - place: greenhouse
                  - note: wild
              puddle:
                say: {de: einfach laufen lassen, en: let it run}
                also:
                  de: [laufen lassen, Pfütze, fließen lassen, nichts bauen]
                  en: [puddle, leave it, let it flow, build nothing]
                recap: {de: Die warme Quelle ist eine Pfütze für alle., en: The warm spring is a puddle for everyone.}
                then:
                  - ambience: none
                  - de: Vor dem Berg dampft bald eine Pfütze. Amina stellt die Füße hinein, Nora den Blumentopf. Dazwischen sitzt ein Frosch und ist zum ersten Mal nicht beleidigt.
                    en: Soon a puddle is steaming outside the mine. Amina puts her feet in, and Nora her flowerpot. Between them sits the frog, for once not offended.

      y5-wanda:
        title: {de: Die Muschel im Stein, en: The shell in the stone}
        do:
          - ambience: lake
          - de: Du findest im Berg eine versteinerte Muschel und fragst Käpten Wanda, aus welchem Meer sie stammt. Wanda dreht sie lange in der Hand.
            en: You find a stone seashell in the mine, and ask Captain Wanda which sea it came from. She turns it over for a long time.
          - if: {chose: wanda-tale.play}
            then:
              - de: |
                  @wanda Ihr habt damals so schön den Kraken gespielt, mit den Strümpfen. Darum fällt es mir schwer. Ich war nie am Meer, {player}. Ich kam bis zur letzten Flussbiegung. Dann dachte ich: Und wenn es kleiner ist, als ich erzählt habe?
                en: |
                  @wanda You made such a fine octopus for my story that time. It makes this harder. I've never seen the sea, {player}. I got as far as the last bend in the river. Then I thought, what if it's smaller than I've told everyone?
              - happiness: 1
            else:
              - de: |
                  @wanda Ihr habt mich damals nach der Wahrheit gefragt, und ich hab gesagt, in ein paar Jahren. Die sind jetzt um. Ich war nie am Meer, {player}. An der letzten Flussbiegung bin ich umgekehrt. Da, nimm meinen Anker. Er war nie in Salzwasser.
                en: |
                  @wanda You asked me for the truth once, and I said, in a few years. Well, time's up. I've never seen the sea, {player}. I turned round at the last bend in the river. Here, have my spare anchor. It's never tasted salt.
              - gain: {ore: 1}
          - decide: y5-sea-comfort
            ask: {de: "Was tust du für Wanda?", en: "What do you do for Wanda?"}
            options:
              waves:
                say: {de: Wellen machen, en: make some waves}
                also:
                  de: [Wellen, planschen, Meer spielen]
                  en: [waves, splash, rock the boat, pretend sea]
                cost: {gold: 2}
                then:
                  - de: |
                      Frida kurbelt eine Schranktür durch den See, du streust Salz, und Timo schreit wie eine Möwe. Wanda steht am Bug und wird ganz grün.
                      @wanda Ich bin seekrank! Ungelogen! Oh, ist das schön!
                    en: |
                      Frida cranks a wardrobe door through the lake, you sprinkle salt, and Timo does the seagulls. Wanda stands at the bow, turning green.
                      @wanda I'm seasick! True as I'm standing here! Oh, how lovely!
                  - note: tinker
              herring:
                say: {de: Hering braten, en: fry some herring}
                also:
                  de: [Hering, Fisch, kochen, Fischstäbchen, was zu essen]
                  en: [herring, fish, cook, food, kippers, fish fingers]
                cost: {food: 1, gold: 1}
                then:
                  - de: |
                      Du lässt mit der Post einen echten Hering kommen. Paula ist froh, als sie ihn los ist. Wanda kaut mit geschlossenen Augen und hält sich dabei die Muschel ans Ohr.
                      @wanda So salzig ist das da? Und ich dachte immer, ich übertreibe.
                    en: |
                      You send away for a real herring. Paula is very glad to hand it over. Wanda chews with her eyes shut, holding the shell to her ear.
                      @wanda It's as salty as that? And I always thought I was exaggerating.
                  - note: feast
              swing:
                say: {de: in die Schiffschaukel, en: ride the swing boat}
                also:
                  de: [Schiffschaukel, Schaukel, Schaukelschiff]
                  en: [swing boat, swing, pirate ship]
                if: {sticker: y4-swing-boat}
                then:
                  - de: |
                      Du schubst eure Schiffschaukel an, und Timo spritzt mit der Gießkanne. Wanda steht am Bug und tropft.
                      @wanda Windstärke zwölf! Wenn es so ist, hab ich ja gar nicht gelogen!
                    en: |
                      You push your swing boat, while Timo does the spray with a watering can. Wanda stands dripping at the bow.
                      @wanda What a gale! If it's like this, I never told a lie!
                  - happiness: 1
                  - note: roam
              route:
                say: {de: die Reise planen, en: plan the voyage}
                also:
                  de: [Reise, planen, ans Meer fahren, Landkarte, Urlaub, Weg suchen]
                  en: [voyage, plan, trip, journey, map, holiday]
                then:
                  - de: |
                      Ihr malt den Weg zum Meer aufs Tischtuch. Beim Datum schreibt Wanda: Irgendwann. Timo guckt unter dem Tisch hervor.
                      @timo Ich wusste es längst, Oma. Du hast gesagt, Quallen bellen.
                    en: |
                      You draw the way to the sea on the tablecloth. For the date, Wanda puts: Some day. Timo looks out from under the table.
                      @timo I've known for ages, Gran. You told me jellyfish bark.
                  - note: roam

      y5-crystal:
        title: {de: Licht ohne Kerze, en: Light without a candle}
        do:
          - ambience: night
          - de: Olga rollt einen Kristall ans Tageslicht, groß wie ein Kohlkopf. Er trinkt den ganzen Tag Sonne, und abends leuchtet er veilchenblau. Die Kinder sitzen mit offenem Mund davor.
            en: Olga rolls a crystal out into the daylight. It's as big as a cabbage. All day it drinks up the sun, and at night it glows violet.
          - join_in: y5-blow
            ask: {de: "Da braucht keiner mehr Kerzen. Pustet sie alle aus!", en: "Who needs candles now? Blow them all out!"}
            cheer: {de: "Dunkel wird es trotzdem nicht.", en: "And still it isn't dark."}
          - sound: sparkle
          - de: |
              Da kommt Paula angerannt, mit einem Brief aus Oberfein.
              @paula Ich hab's nicht gelesen, aber die Bürgermeisterin will ihn kaufen. Und die Zahl ist zweimal unterstrichen!
            en: |
              The children sit round it with their mouths open. Then Paula runs up with a letter from Upper Posh.
              @paula I haven't read it, but the mayor wants to buy it. And the price is underlined twice!
          - decide: crystal
            ask: {de: "Was wird aus dem Kristall?", en: "What happens to the crystal?"}
            options:
              sell:
                say: {de: nach Oberfein verkaufen, en: sell it}
                also:
                  de: [verkaufen, Geld, Bürgermeisterin, Gold kriegen, weggeben]
                  en: [sell, sell the crystal, money, the mayor, Upper Posh, get gold]
                recap: {de: Ihr habt den Leuchtkristall nach Oberfein verkauft., en: You sold the glowing crystal to Upper Posh.}
                then:
                  - ambience: none
                  - de: Du lässt Pablo verhandeln. Er weint zweimal, und der Preis steigt. Der Kristall reist auf einem Samtkissen ab. Die Hälfte des Geldes legt ihr für schlechte Zeiten in die Teekanne. Der Abend kommt euch heute ziemlich dunkel vor.
                    en: You let Pablo do the talking. He cries twice, and the price goes up. The crystal leaves on a velvet cushion. Half the money goes in the teapot, for hard times. The evening seems rather dark tonight.
                  - gain: {gold: 3}
                  - happiness: -1
                  - trophy: glitter-deal
                  - note: market
              keep:
                say: {de: als Laterne aufstellen, en: make a street lamp}
                also:
                  de: [Laterne, behalten, nicht verkaufen, Lampe, Nachtlicht, leuchten lassen]
                  en: [lamp, keep it, street lamp, don't sell it, night light, lantern, let it glow]
                recap: {de: Der Leuchtkristall steht auf eurem Marktplatz., en: The glowing crystal stands in your market square.}
                then:
                  - de: Du setzt ihn auf einen Pfahl am Markt. Abends tragen jetzt alle ihr Essen hinaus und haben lila Nasen. Timo streicht die Dunkelheit von seiner Liste. Mit Bleistift, für alle Fälle.
                    en: You set it on a post in the market. Now everyone carries their supper outside and eats it with a purple nose. Timo crosses the dark off his list. In pencil, just in case.
                  - place: crystal
                  - note: feast

      y5-proposal:
        title: {de: Die Frage, en: The question}
        do:
          - de: |
              Rosa hat lange genug gewartet. Mitten auf dem Markt hält sie Bruno eine Brezel hin, rund wie ein Ring.
              @rosa Bruno, willst du mich heiraten?
            en: |
              Rosa has waited long enough. In the middle of the market she holds out a pretzel, round as a ring.
              @rosa Bruno, will you marry me?
          - {sound: hiccup, de: "@river Hicks!", en: "@river Hic!"}
          - de: |
              Als alle wieder hinsehen, ist Bruno weg. Seine Spur führt ins Bergwerk. Dort gibt es elf Gänge. Timo blättert in seiner Liste.
              @timo Zehn sind gefährlich, die hab ich alle hier. Bruno hat sie gestern gelesen. Er ist im elften.
            en: |
              When everyone looks again, Bruno has gone. His footprints lead into the mine. There are eleven tunnels. Timo leafs through his list.
              @timo Ten are dangerous. I've got them all here. Bruno read it yesterday. He's in the eleventh.
          - pause: y5-eleventh-tunnel
          - ambience: mine
          - de: |
              Timo hat recht. Bruno steckt im elften Gang wie ein Korken in der Flasche, denn der Gang wird hinten enger. Man hört ihn nur gedämpft.
              @bruno Ich wollte ja antworten. Aber das Wort war so groß, und da sind meine Beine losgegangen.
            en: |
              Timo is right. Bruno is stuck in the eleventh tunnel like a cork in a bottle. His voice is rather muffled.
              @bruno I did want to answer. But it was such a big word, and my legs set off without it.
          - decide: y5-unstick
            ask: {de: "Wie bekommst du Bruno heraus?", en: "How do you get Bruno out?"}
            options:
              butter:
                say: {de: mit Butter einreiben, en: rub him with butter}
                also:
                  de: [Butter, einschmieren, einfetten, glitschig machen, Fett]
                  en: [butter, make him slippery, grease, oil]
                cost: {food: 2}
                then:
                  - {sound: slide-down, de: "Flutsch!", en: "Whoosh!"}
                  - de: Bruno rutscht bis vor Rosas Füße und glänzt wie ein Hefezopf. Er macht den Mund auf und wieder zu.
                    en: Bruno slides all the way to Rosa's feet, shining like a bun. He opens his mouth, and shuts it again.
                  - note: feast
              winch:
                say: {de: eine Seilwinde bauen, en: build a winch}
                also:
                  de: [Seilwinde, Winde, Kurbel, rausziehen, mit dem Seil]
                  en: [winch, pull him out, rope, crank, pulley]
                cost: {ore: 1}
                then:
                  - de: Du kurbelst. Erst kommt ein Stiefel, dann die Hose, dann mit einem Plopp der Rest.
                    en: You turn the handle. Out comes a boot, then the trousers, then, with a pop, the rest.
                  - sound: pop
                  - de: Bruno findet die Hose wieder, aber nicht die Sprache.
                    en: Bruno finds his trousers, but not his voice.
                  - if: {noted: y5-goal-set, at_most: {goal.y5-goal: 1}}
                    then:
                      - de: Die Winde kommt danach an den tiefen Schacht.
                        en: Afterwards, the winch goes to work in the deep shaft.
                      - goal: 1
                  - note: tinker
              carousel:
                say: {de: ans Karussell binden, en: use the merry-go-round}
                also:
                  de: [Karussell, anbinden, Ringelspiel]
                  en: [merry-go-round, carousel, roundabout]
                if: {sticker: carousel}
                then:
                  - de: Du knotest ein Seil an Bruno und das andere Ende an euer Karussell.
                    en: You tie one end of a rope to Bruno, and the other to your merry-go-round.
                  - sound: pop
                  - de: Schon fährt er im Kreis. Bei jeder Runde holt er vor Rosa Luft, und dann ist er wieder vorbei.
                    en: Out he comes, and round he goes. Each time he reaches Rosa he takes a breath, and then he's gone past.
                  - happiness: 1
                  - note: tinker
              tickle:
                say: {de: an den Füßen kitzeln, en: tickle his feet}
                also:
                  de: [kitzeln, killekille, zum Lachen bringen, durchkitzeln]
                  en: [tickle, make him laugh, toes, tickly]
                then:
                  - de: Du kriechst hinein und kitzelst. Bruno kichert sich dünn und kullert heraus.
                    en: You crawl in and tickle. Bruno giggles himself thin and tumbles out.
                  - sound: tumble
                  - de: Vor Rosa bringt er keinen Ton hervor.
                    en: In front of Rosa, he can't make a sound.
                  - note: roam
          - de: |
              Rosa steckt die Brezel in die Schürze.
              @rosa Lass dir Zeit. Meine Sachen halten sich.
            en: |
              Rosa puts the pretzel in her apron.
              @rosa Take your time. My baking keeps.
          - discard: y5-pingel
          - draw: 27

      y5-humming:
        title: {de: Hinter der Wand, en: Behind the wall}
        do:
          - ambience: mine
          - de: Am Sockentag stehst du tief im Berg, und neben dir rauscht der Fluss. Er entspringt hier gar nicht. Er läuft mittendurch! Eine rotweiße Socke schwimmt vorbei. Kurz vor Mittag legst du das Ohr an einen Felsspalt. Weit, weit weg knarrt etwas.
            en: On Sock Day you are deep in the mountain, with the river rushing beside you. It doesn't start here at all. It runs right through! A red and white sock floats past. Just before noon, you put your ear to a crack. Far, far away, something creaks.
          - sound: creak
          - de: Und dann summt jemand ein Lied.
            en: Then somebody starts to hum.
          - {tune: tune-hummed, de: "Düdeldü.", en: "Doo-dle-doo."}
          - de: Das kennst du doch.
            en: You know that tune.
          - if: {run: 2}
            de: "@countess Während alle an einer Wand horchten, wartete ich draußen auf die Post. Eine muss ja arbeiten."
            en: "@countess While they all listened to a wall, I waited outside for the post. Somebody has to do the work."
          - decide: knock
            ask: {de: "Wie antwortest du?", en: "How do you answer?"}
            options:
              sing:
                say: {de: das Lied singen, en: sing the tune}
                also:
                  de: [singen, Lied, Düdeldü, summen, Melodie]
                  en: [sing, hum, song, doo-dle-doo]
                recap: {de: Ihr habt dem Summen im Berg mit Ottos Lied geantwortet., en: You answered the humming in the mountain with Otto's tune.}
                then:
                  - de: Du singst düdeldü in den Spalt. Das Summen hört auf. Es ist lange still, so wie wenn jemand sich hinsetzen muss. Heute kommt der Hicks eine Minute zu spät.
                    en: You sing doo-dle-doo into the crack. The humming stops. There's a long silence, as if somebody has had to sit down. Today the hiccup is one minute late.
                  - happiness: 1
                  - note: roam
              drum:
                say: {de: auf den Eimer trommeln, en: drum on a bucket}
                also:
                  de: [trommeln, Eimer, klopfen, draufhauen, Krach machen, bumm bumm]
                  en: [drum, bucket, bang, knock, boom boom]
                recap: {de: Ihr habt dem Summen im Berg mit Trommeln geantwortet., en: You answered the humming in the mountain by drumming.}
                then:
                  - de: Du klemmst den Eimer in den Spalt und trommelst.
                    en: You wedge the bucket in the crack and drum.
                  - {sound: drum, de: "Bumm, bumm!", en: "Boom, boom!"}
                  - de: Erz rieselt von der Decke. Dann kommt es ganz leise wieder.
                    en: Ore patters down from the roof. Then, very faintly, it comes back.
                  - {sound: knock, de: "Tock, tock, tock.", en: "Tock, tock, tock."}
                  - de: Ein Echo? Aber es war ein Tock zu viel.
                    en: An echo? But that was one tock too many.
                  - gain: {ore: 1}
                  - note: tinker
          - ambience: fire
          - de: |
              Abends erzählst du es Otto. Er gießt sich Tee ein, bis die Untertasse voll ist.
              @otto Das war der Wind. Der pfeift eben manchmal.
            en: |
              That evening you tell Otto. He pours his tea until the saucer is full.
              @otto That was the wind. It picks up all sorts of tunes.
          - {pause: y5-only-the-wind, linger: true}
          - ambience: none
          - de: Am nächsten Tag steht der Berg da, als wäre nichts gewesen.
            en: Next day the mountain stands there as if nothing had happened.

      y5-ore-heap:
        title: {de: Der große Haufen, en: The great heap}
        do:
          - de: Vor dem Bergwerk liegt das Erz eines ganzen Sommers. Moment soll es ins Dorf ziehen.
            en: A whole summer's ore is lying outside the mine. Moment is supposed to pull it to the village.
          - join_in: y5-bray
            ask: {de: "Feuert ihn an, in seiner Sprache: iah, iah!", en: "Cheer him on in his own language: hee-haw, hee-haw!"}
            cheer: {de: "Ein Ohr hat sich bewegt.", en: "One ear has moved."}
          - if: {chose: donkey-offer.stay}
            then:
              - de: Ihr habt ihn damals nicht nach Oberfein verliehen, und das hat er nicht vergessen. Er zieht! Pablo sieht nach, ob es auch der richtige Esel ist.
                en: You wouldn't hire him out to Upper Posh, and he hasn't forgotten. He pulls! Pablo checks that it's the right donkey.
              - gain: {ore: 1}
            else:
              - de: Seit seinem Monat in Oberfein zieht er nichts mehr. Er verbeugt sich. Die Leute werfen Münzen, und ihr schleppt selbst.
                en: Since his month in Upper Posh, he doesn't pull. He bows. People throw coins, and you do the carrying yourselves.
              - gain: {gold: 1}
          - de: |
              Olga weiß, was daraus werden soll.
              @olga Schienen! Mein Rücken ist siebzig!
              Samir weiß es auch.
              @samir Ein Kessel! Einer, aus dem endlich alle satt werden.
            en: |
              Olga knows what it should be made into.
              @olga Rails! My back is seventy years old!
              So does Samir.
              @samir A pot! One that's big enough for everybody, at last.
          - de: Euer eigenes Erz legt ihr noch obendrauf.
            en: You add your own ore to the heap.
          - lose: {ore: 2}
          - decide: ore-use
            ask: {de: "Was macht ihr aus dem Erz?", en: "What will you make from the ore?"}
            options:
              rails:
                say: {de: Schienen legen, en: lay the rails}
                also:
                  de: [Schienen, Gleise, Eisenbahn, Zug, Olga]
                  en: [rails, railway, train, tracks, Olga]
                cost: {wood: 2, gold: 2}
                use:
                  de: Die Lore bringt beim Graben auch Gold mit und fährt schwere Lasten.
                  en: The tub brings out gold when you dig, and carries heavy loads.
                recap: {de: Ihr habt für Olga eine Lorenbahn gebaut., en: You built Olga a mine railway.}
                then:
                  - de: Du darfst die erste Fahrt machen. Die Lore saust aus dem Berg, durch Rosas Wäsche und einmal um den Markt.
                    en: You get the first ride. The tub shoots out of the mountain, through Rosa's washing, and once round the market.
                  - sound: slide-down
                  - de: Du kommst in einem Nachthemd an. Olga nickt. Als Nächstes will sie eine Bremse.
                    en: You arrive wearing a nightie. Olga nods. Next, she would like a brake.
                  - place: mine-rails
                  - note: roam
              pot:
                say: {de: einen Kessel gießen, en: cast a soup pot}
                also:
                  de: [Kessel, Topf, Kochtopf, Suppe, Samir, Suppentopf]
                  en: [pot, soup pot, Samir, saucepan, cauldron, cooking]
                recap: {de: Ihr habt für Samir einen Riesenkessel gegossen., en: You cast a giant soup pot for Samir.}
                then:
                  - de: Der Kessel wird so groß, dass Samir mit einem Ruder umrührt.
                    en: The pot is so big that Samir stirs it with an oar.
                  - sound: bubbles
                  - de: |
                      Nach dem fünften Teller liegt das ganze Dorf im Gras. Samir geht mit der Kelle herum.
                      @samir Noch ein Löffelchen?
                    en: |
                      After five bowls each, the whole village is flat on the grass. Samir comes round with the ladle.
                      @samir One more spoonful?
                  - place: soup-pot
                  - note: feast

      y5-baby:
        title: {de: Ein Gast ohne Gepäck, en: A guest with no luggage}
        do:
          - de: |
              In der Nacht ist im Gasthaus jemand angekommen, ganz ohne Koffer. Er heißt Nino und ist so lang wie ein Brot. Lena strahlt müde.
              @lena Ich hab einen Knopf gewettet, dass es ein Mädchen wird. So gern hab ich noch nie verloren.
              Samir beugt sich über seinen Sohn. Nino packt die Suppenkelle und lässt sie nicht mehr los.
            en: |
              Somebody arrived at the inn last night, without any luggage. His name is Nino, and he's as long as a loaf. Lena gives you a tired smile.
              @lena I bet a button it would be a girl. I've never been so glad to lose.
              Samir bends over his son. Nino grabs the soup ladle, and does not let go.
          - tune: lullaby
          - place: pram
          - if: {sticker: straight-road}
            then:
              - de: Auf eurer geraden Straße ist seine Oma schon zum Frühstück da, mit Kuchen.
                en: Thanks to your straight road, his granny is here by breakfast, with cake.
              - gain: {food: 2}
          - decide: baby-gift
            ask: {de: "Was schenkst du Nino?", en: "What do you give Nino?"}
            options:
              rattle:
                say: {de: eine Rassel, en: a shiny rattle}
                also:
                  de: [Rassel, Spielzeug, Klapper, zum Schütteln]
                  en: [rattle, toy, shaker, jingly thing]
                cost: {ore: 1}
                recap: {de: Ihr habt dem kleinen Nino eine Rassel geschenkt., en: You gave baby Nino a rattle.}
                then:
                  - de: Du hämmerst eine Kugel und füllst sie mit Lenas gewonnenen Knöpfen. Nino haut mit der Kelle darauf, genau im Takt.
                    en: You hammer out a ball and fill it with buttons Lena has won. Nino whacks it with the ladle, perfectly in time.
                  - sound: rattle
                  - de: Auch nachts um drei. Lena bedankt sich trotzdem.
                    en: Even at three in the morning. Lena thanks you anyway.
                  - happiness: 1
                  - note: tinker
              tree:
                say: {de: einen Kirschbaum, en: a cherry tree}
                also:
                  de: [Kirschbaum, Baum, Kirschen, was pflanzen, Bäumchen]
                  en: [tree, cherries, plant something, fruit, sapling]
                recap: {de: Ihr habt für den kleinen Nino einen Kirschbaum gepflanzt., en: You planted a cherry tree for baby Nino.}
                then:
                  - de: Du pflanzt einen Kirschbaum, genauso groß wie Nino. Jetzt wachsen die beiden um die Wette. Lena setzt auf den Baum. Eine Amsel sitzt schon daneben und wartet.
                    en: You plant a cherry tree exactly as tall as Nino. Now it's a race. Lena has a button on the tree. A blackbird is already sitting beside it, waiting.
                  - place: cherry-tree
                  - note: wild
          - draw: 28

    closing:
      - ambience: wind
      - de: Der Winter kommt. Olga hängt den Helm an den Nagel und isst bei euch mit.
        en: Winter comes. Olga hangs up her helmet, and stays for supper.
      - lose: {wood: 1, food: 3}
      - de: Rosa hat immer noch eine Brezel in der Schürze. Herr Pingel reist ab und vergisst seinen Schirm schon wieder, diesmal sehr sorgfältig. Und am Bergwerk findet ihr morgens Spuren im Schnee, von großen Stiefeln und einem Hundebauch.
        en: Rosa still has a pretzel in her apron. Mister Pingle goes home, taking great care to forget his umbrella again. And in the mornings there are tracks in the snow by the mine, made by big boots and a dog's tummy.
      - ambience: none
      - tune: snail
      - de: Blitz hat die Möhren erreicht. Mila nennt es die Halbzeit.
        en: Flash has reached the carrots. Mila calls it half time.

catalogue:
  24:
    title: {de: Immer tiefer, en: Deeper and deeper}
    stays: true
    do:
      - ambience: mine
      - de: Hinten im Stollen geht es steil bergab. Olga lässt einen Stein hineinfallen und wartet. Wer wissen will, wo er liegt, braucht Leitern.
        en: At the back of the mine, a shaft goes straight down. Olga drops a stone in, and waits. To find out where it went, you'll need ladders.
    actions:
      y5-climb-down:
        say: {de: die Leiter hinabsteigen, en: climb down the ladder}
        also:
          de: [Leiter, hinabsteigen, runterklettern, in den Schacht, nach unten]
          en: [ladder, climb down, down the shaft, go deeper, down the hole]
        group: build
        if: {any: [{at_least: {goal.y5-goal: 1}}, {not: {noted: y5-goal-set}}]}
        cost: {wood: 2}
        use: {de: Mit jeder Leiter kommt ihr dem Ende vom Loch näher., en: Each ladder takes you nearer the bottom of the hole.}
        recap: {de: Ihr seid tief in den Berg geklettert., en: You climbed deep into the mountain.}
        then:
          - mark: progress
            at: sticker.mine
          - ambience: mine
          - if: {any: [{at_least: {progress.sticker.mine: 2}}, {at_least: {goal.y5-goal: 2}}]}
            then:
              - de: Die letzte Sprosse! Ganz unten liegt Olgas Stein. Du pustest die Lampe aus, und über dir funkelt der Fels wie ein Sternenhimmel.
                en: The last rung! There at the bottom lies Olga's stone. You blow out the lamp, and the rock above you twinkles like the night sky.
              - tune: wonder
              - de: |
                  Neben dir sagt jemand ganz, ganz leise:
                  @olga Schön, nicht?
                  Das glaubt dir oben kein Mensch.
                en: |
                  Beside you, somebody says, very, very softly:
                  @olga Pretty, isn't it?
                  Nobody up top will ever believe you.
              - goal: 1
              - trophy: deep-down
              - gain: {gold: 1}
              - note: roam
              - discard: this
            else:
              - de: Du bindest Leiter an Leiter und kletterst, bis der Eingang klein ist wie ein Knopf. Auf einem Sims machst du Rast. Das ist erst die Hälfte.
                en: You tie ladder to ladder and climb until the top is as small as a button. You rest on a ledge. This is only halfway.
              - goal: 1
    year_end:
      - ambience: mine
      - de: Olga zieht für den Winter die Leitern ein. Dabei hört sie ganz unten ein leises Klack. Ihr Stein ist angekommen.
        en: Olga is closing the shaft for the winter when she hears a tiny clack, far below. Her stone has landed.
      - unmark: progress
        at: sticker.mine
      - discard: this

  25:
    title: {de: Frida braucht Platz, en: Frida needs room}
    stays: true
    do:
      - de: Da segelt Fridas Dach vorbei, schon das dritte in diesem Monat. Sie braucht eine richtige Werkstatt. Am liebsten mit Schmiede, und noch vor dem Herbst.
        en: Just then Frida's roof sails past, the third this month. She needs a proper workshop. With a forge, if possible, and before autumn.
    actions:
      y5-build-workshop:
        say: {de: die Werkstatt mauern, en: build the workshop}
        also:
          de: [Werkstatt, Werkstatt bauen, Schmiede, neue Werkstatt, neuer Schuppen]
          en: [workshop, forge, new workshop, new shed]
        group: build
        if: {at_most: {turn: 8}}
        cost: {wood: 2, gold: 2, ore: 2}
        use:
          de: In der Schmiede könnt ihr später umsonst Laternen machen.
          en: Later on, you can make lanterns at the forge for free.
        recap: {de: Ihr habt Frida eine Werkstatt mit Schmiede gebaut., en: You built Frida a workshop and a forge.}
        then:
          - de: Du mauerst dicke Wände und hängst das Dach an Scharniere. Wenn es jetzt knallt, klappt es auf und wieder zu.
            en: You build thick walls and put the roof on hinges. Now, when there's a bang, it flips open and shuts again.
          - sound: pop
          - de: Die übrigen Steine reichen für eine Schmiede.
            en: There are enough bricks left for a forge.
          - sound: hammer
          - de: |
              Frida schlägt Funken und schmiedet als Erstes einen Nagel mit zwei Spitzen.
              @frida Für Leute, die sich nicht entscheiden können!
            en: |
              Sparks fly, and Frida holds up a nail with a point at each end.
              @frida For people who can't make up their minds!
          - place: workshop
          - place: forge
          - trophy: sparks
          - note: tinker
          - discard: this
    year_end:
      - if: {not: {sticker: workshop}}
        then:
          - de: Vor dem ersten Schnee mauern Hugo und Edgar Fridas Werkstatt selbst, denn das Dach ist auf ihrem Frühstück gelandet. Die Rechnung geht an euch.
            en: Before the snow, Hugo and Edgar build Frida's workshop themselves, because her roof has landed on their breakfast. They send you the bill.
          - lose: {gold: 3}
          - place: workshop
      - discard: this

  26a:
    title: {de: Die Echohöhle, en: The cave of echoes}
    do:
      - ambience: mine
      - de: "Der Seitengang endet in einer runden Halle. Du sagst: Hallo. Nichts. Du wartest, putzt dir die Nase und willst schon gehen. Da sagt die Halle: Hallo. Es ist das langsamste Echo der Welt. Etwas später putzt es sich die Nase."
        en: "The passage ends in a great round hall. You say: Hello. Nothing. You wait, blow your nose, and turn to go. Then the hall says: Hello. It is the slowest echo in the world. A little later, it blows its nose."
      - decide: y5-echo
        ask: {de: "Was fängst du mit dem Echo an?", en: "What will you do with the echo?"}
        options:
          tours:
            say: {de: Eintritt verlangen, en: sell tickets}
            also:
              de: [Eintritt, Geld verdienen, Karten verkaufen, bezahlen lassen]
              en: [tickets, get money, make people pay, charge]
            then:
              - de: Die Gäste aus Oberfein rufen etwas hinein, trinken Kaffee und holen es danach wieder ab. Ein Herr bekommt aus Versehen das Echo von Olga. Sein Hut wird nachgeschickt.
                en: Visitors from Upper Posh call something in, have a coffee, and collect it afterwards. One gentleman gets Olga's echo by mistake. His hat is sent on later.
              - gain: {gold: 1}
              - note: market
          kind:
            say: {de: etwas Nettes rufen, en: shout something nice}
            also:
              de: [etwas Nettes, rufen, was Liebes sagen, Kompliment, was Schönes]
              en: [something nice, shout, kind words, compliment, yell]
            then:
              - de: "Du rufst: Gut gemacht! Dann schleichst du davon. Später kommt Edgar vorbei, müde und staubig. Er erzählt noch wochenlang, dass der Berg ihn gelobt hat."
                en: "You shout: Well done! Then you creep away. Later Edgar comes by, tired and dusty. For weeks he tells everyone that the mountain is pleased with him."
              - happiness: 1

  26b:
    title: {de: Der See im Berg, en: The lake under the mountain}
    do:
      - ambience: mine
      - de: |
          Der Seitengang endet an einem See, glatt wie ein Spiegel. Kleine weiße Molche paddeln darin. Mittendrin schwimmt die Gräfin.
          @countess Eine Echohöhle, hat man euch erzählt? Unsinn. Das ist mein Hallenbad. Bitte die Schuhe ausziehen.
        en: |
          The passage ends at a lake as smooth as a mirror. Little white newts are paddling about. In the middle floats the Countess.
          @countess A cave of echoes, they told you? Nonsense. This is my indoor pool. Shoes off, please.
      - decide: y5-cave-lake
        ask: {de: "Was machst du am See?", en: "What do you do at the lake?"}
        options:
          row:
            say: {de: im Waschzuber rudern, en: row a washtub}
            also:
              de: [rudern, Waschzuber, Boot fahren, Wanne, Paddelboot]
              en: [row, washtub, boat, bathtub, tub]
            then:
              - de: Du ruderst mit der Schaufel zwischen den Tropfsteinen hindurch. Am anderen Ufer war noch nie ein Mensch. Du nennst es nach dir und nimmst ein Stück davon mit.
                en: You paddle between the dripping stones with your shovel. No one has ever stood on the far shore. You name it after yourself, and take a piece home.
              - gain: {ore: 1, gold: 1}
              - note: roam
          newts:
            say: {de: die Molche füttern, en: feed the newts}
            also:
              de: [Molche, füttern, Futter geben, Tiere, Salamander, Eidechsen]
              en: [newts, feed them, lizards, give them food, animals, salamanders]
            cost: {food: 1}
            then:
              - de: Die Molche haben noch nie einen Krümel gesehen. Sie schwimmen erst dreimal ehrfürchtig darum herum. Dann klettert dir einer auf den Daumen und lächelt.
                en: The newts have never seen a crumb before. They swim round it three times, in awe. Then one climbs onto your thumb and smiles.
              - happiness: 1
              - note: wild

  27:
    title: {de: Es tropft, en: "Drip, drip"}
    stays: true
    do:
      - de: Wo Bruno steckte, tropft es jetzt.
        en: The place where Bruno was stuck has started to drip.
      - sound: drip
      - de: Er hat wohl ein Leck dicht gehalten.
        en: It seems he was plugging a leak.
      - mark: misfortune
        at: card.27
    actions:
      y5-plug-leak:
        say: {de: das Leck stopfen, en: plug the leak}
        also:
          de: [Leck, Loch zumachen, abdichten, zustopfen, wo es tropft]
          en: [leak, fix the drip, block the hole, fix the leak]
        group: build
        cost: {wood: 1, ore: 2}
        then:
          - ambience: mine
          - de: Du schnitzt einen Stöpsel, genau in Brunos Form, mit einem Gürtel aus Eisen. Er passt.
            en: You carve a plug in the exact shape of Bruno, with an iron belt. It fits.
          - sound: pop
          - de: In der Pfütze darunter glänzt Gold. Rosa fragt, ob der Stöpsel vielleicht schon geantwortet hat.
            en: There's gold shining in the puddle underneath. Rosa asks whether the plug has said anything yet.
          - unmark: misfortune
            at: card.27
          - gain: {gold: 1}
          - discard: this
    year_end:
      - if: {at_least: {misfortune.card.27: 1}}
        then:
          - pause: y5-puddle
          - de: Das Leck im elften Gang hat den ganzen Herbst getropft. Euer Grubenholz ist jetzt weich wie Kuchen, und es wachsen Pilze darauf. Samir holt sie ab.
            en: The leak in the eleventh tunnel has dripped all autumn. Your spare props are as soft as cake, and covered in mushrooms. Samir comes with a basket.
          - lose: {wood: 2}
          - gain: {food: 1}
      - discard: this

  28:
    title: {de: Der Laternenzug, en: The lantern parade}
    stays: true
    do:
      - de: Zu Ninos Ehren soll es einen Laternenzug geben. Olga putzt schon die Grubenlampen.
        en: There is to be a lantern parade in Nino's honour. Olga is already polishing the miners' lamps.
    year_end:
      - pause: y5-lanterns-lit
      - if: {chose: bridge-name.otto}
        then:
          - de: Am Abend des Laternenzugs muss Otto vorangehen, denn ihr habt die Brücke nach ihm benannt. Er geht genau bis zur Mitte, keinen Schritt weiter, und hebt sein Licht zum Berg. Dann verteilt er brummend Bratäpfel.
            en: On the night of the lantern parade Otto has to go first, because you named the bridge after him. He goes exactly halfway, not a step further, and lifts his light towards the mountain. Then he gruffly hands round baked apples.
          - gain: {food: 1}
        else:
          - de: Am Abend des Laternenzugs watschelt die Gräfin voran, denn ihr habt die Brücke nach ihr benannt. In der Mitte setzt sie sich. Der Zug steht eine Stunde, und Pablo verkauft eure Ersatzkerzen.
            en: On the night of the lantern parade the Countess waddles in front, because you named the bridge after her. Halfway over she sits down. The parade waits for an hour, and Pablo sells your spare candles.
          - gain: {gold: 1}
      - if: {sticker: y4-pretzel-stall}
        then:
          - de: Hinterher kommt das ganze Dorf, mit Nino im Kinderwagen. Eure Brezelbude macht alle satt, und es kostet euch keinen Krümel.
            en: The whole village follows, with Nino in his pram. Your pretzel stall feeds them all, and it doesn't cost you a crumb.
        else:
          - de: Hinterher kommt das ganze Dorf, mit Nino im Kinderwagen. Ihr besorgt Punsch und Lebkuchen für alle. Billig ist das nicht.
            en: The whole village follows, with Nino in his pram. You get punch and gingerbread for everyone. It isn't cheap.
          - lose: {food: 2, gold: 2}
      - decide: y5-parade
        ask: {de: "Wohin zieht ihr mit den Laternen?", en: "Where do you all take the lanterns?"}
        options:
          hill:
            say: {de: den Berg hinauf, en: up the mountain}
            also:
              de: [Berg, hinauf, nach oben, hochlaufen, Gipfel, Zipfelmütze]
              en: [mountain, up, hill, to the top, climb, Nightcap]
            then:
              - de: Von oben ist {village} so klein, dass es hinter einen Fäustling passt. Lena hält Nino hoch und zeigt ihm alles. Er verschläft es.
                en: From up here, {village} is small enough to hide behind a mitten. Lena holds Nino up and shows him all of it. He sleeps through.
              - note: roam
          stalls:
            say: {de: zum Nachtmarkt, en: to the night market}
            also:
              de: [Markt, Nachtmarkt, einkaufen, Buden, Weihnachtsmarkt, Marktplatz]
              en: [market, night market, shopping, stalls, the square]
            cost: {gold: 2}
            then:
              - de: Ihr kauft gebrannte Mandeln, bis alle Handschuhe kleben. Auf dem Heimweg halten sich alle an den Händen. Es geht auch gar nicht anders.
                en: You buy sugared almonds until every glove is sticky. All the way home, everyone holds hands. They don't have much choice.
              - happiness: 1
              - note: market
      - discard: this
