years:
  7:
    title: {de: Krach und Kuchen, en: Quarrels and Cake}
    opening:
      - tune: theme
      - ambience: meadow
      - de: Unten blühen die Krokusse, oben trägt die Zipfelmütze noch den ganzen Schnee. Otto pfeift wieder.
        en: Down here the crocuses are out, but the Nightcap is still wearing all its snow. Otto is whistling again.
      - sound: tune-call
      - de: Im Sommer soll Hochzeit sein, und alle reden durcheinander. Darum gibt es jetzt einen Dorfrat unter der großen Eiche. Sprechen darf nur, wer den Kochlöffel hält. Die erste Sitzung dauert vier Stunden, denn den Löffel hat die Gräfin.
        en: There's to be a wedding this summer, and everyone is talking at once. So you start holding meetings under the big oak. Only the one with the wooden spoon may speak. The first meeting lasts four hours, because the Countess has the spoon.
      - join_in: y7-honk-speech
        ask:
          de: "Wie klingt so eine Rede? Gackert alle mal ganz wichtig!"
          en: "What does a speech like that sound like? Everyone honk, very importantly!"
        cheer:
          de: "Genau so. Nur vier Stunden länger."
          en: "Just like that. Only four hours longer."
      - if: {run: 2}
        de: "@countess Es war die beste Rede, die dieses Tal je gehört hat. Im Protokoll steht neunhundertmal Gack."
        en: "@countess It was the finest speech this valley has ever heard. The minutes say honk, nine hundred times."
      - unmark: misfortune
        at: person.otto
      - place: council-oak
      - gain: {wood: 3, food: 2, ore: 1}

    events:
      y7-fence:
        title: {de: Mitten durch den Bauhof, en: Right down the middle}
        do:
          - if: {chose: bridge-kind.wood}
            de: Es fing mit einer Wolldecke an. Aber eigentlich wurmt es Edgar seit vier Jahren, dass ihr Hugos Holzbrücke genommen habt.
            en: It began with a blanket. But really, Edgar has been sore for four years that you chose Hugo's wooden bridge.
          - if: {chose: bridge-kind.stone}
            de: Es fing mit einer Wolldecke an. Aber eigentlich wurmt es Hugo seit vier Jahren, dass ihr Edgars Steinbrücke genommen habt.
            en: It began with a blanket. But really, Hugo has been sore for four years that you chose Edgar's stone bridge.
          - de: |
              Jetzt läuft ein Zaun quer durch den Bauhof, halb Bretter, halb Ziegel. Er geht sogar durch die Butter. Hugo verschränkt die Arme.
              @hugo Ich brauche keinen Bruder. Ich komme sehr gut allein …
              Alle warten. Aber Edgar sagt nichts, und der Satz bleibt in der Luft hängen. Hugo sieht sehr unglücklich aus.
            en: |
              Now a fence runs across the builders' yard, half planks and half bricks. It even goes through the butter. Hugo folds his arms.
              @hugo I don't need a brother. I can manage perfectly well on my …
              Everyone waits. But Edgar says nothing, and the sentence just hangs there. Hugo looks thoroughly miserable.
          - place: spite-fence
          - mark: misfortune
            at: person.hugo
          - decide: quarrel
            ask: {de: "Was tust du?", en: "What do you do?"}
            options:
              hugo:
                say: {de: zu Hugo halten, en: side with Hugo}
                also:
                  de: [Hugo, der Lange, der Große, Holzbruder]
                  en: [Hugo, tall one, wood brother, long one]
                recap: {de: Im Streit der Brüder habt ihr zu Hugo gehalten., en: "In the brothers' quarrel, you took Hugo's side."}
                then:
                  - de: |
                      Hugo schenkt dir vor Rührung seine besten Bretter.
                      @hugo Du bist ein wahrer …
                      Du rätst: Freund, Held, Hamster. Es ist nicht dasselbe. Edgar grüßt dich jetzt mit dem Hinterkopf.
                    en: |
                      Hugo is so touched that he gives you his best planks.
                      @hugo You are a true …
                      You try friend, hero and hamster. It isn't the same. From now on, Edgar greets you with the back of his head.
                  - gain: {wood: 3}
                  - happiness: -1
              edgar:
                say: {de: Edgar recht geben, en: stick up for Edgar}
                also:
                  de: [Edgar, zu Edgar halten, der Runde, der Dicke, Steinbruder]
                  en: [Edgar, side with Edgar, round one, stone brother, fat one]
                recap: {de: Im Streit der Brüder habt ihr zu Edgar gehalten., en: "In the brothers' quarrel, you took Edgar's side."}
                then:
                  - de: |
                      Edgar schenkt dir seinen schönsten Brocken. Er möchte auch etwas sagen, aber ohne Hugo fehlt ihm der Anfang.
                      @edgar Dank.
                      Hugo nagelt das Astloch zu, durch das er dir sonst gewinkt hat.
                    en: |
                      Edgar gives you his finest lump of rock. He'd like to say something too, but without Hugo he is short of a beginning.
                      @edgar Very much.
                      Hugo nails up the knothole he used to wave to you through.
                  - sound: hammer
                  - gain: {ore: 2}
                  - happiness: -1
              soup:
                say: {de: beide zur Suppe einladen, en: ask both to supper}
                also:
                  de: [beide, Suppe, einladen, zusammen essen, vertragen, Abendessen, versöhnen]
                  en: [both, supper, soup, dinner, eat together, make friends, invite them]
                cost: {food: 2}
                recap: {de: Ihr habt die zerstrittenen Brüder zusammen zum Essen eingeladen., en: You asked both quarrelling brothers to supper.}
                then:
                  - de: Sie kommen beide und bringen ein Stück Zaun für den Tisch mit. Geredet wird nicht. Aber als Hugo zum Salz schaut, schiebt Edgar es durch die Latten. Aus Versehen, sagt sein Gesicht.
                    en: They both come, and bring a bit of fence for the table. Nobody talks. But when Hugo glances at the salt, Edgar slides it through the slats. His face says that was an accident.
                  - note: feast

      y7-pingel-moves:
        title: {de: Ein Antrag in drei Ausfertigungen, en: Three copies of the form}
        do:
          - de: |
              Herr Pingel ist nach Oberfein abgereist. Am Abend steht er wieder da, mit einem Koffer und einer Zimmerpflanze.
              @pingel Es war Mittag, und nichts hat gewackelt. Es war unerträglich. Ich beantrage hiermit, hier zu wohnen. Ich könnte ein Amt führen. Oder, das ist aber albern, ich wollte als Kind immer Rosen züchten.
            en: |
              Mister Pingle has gone home to Upper Posh. By teatime he is back, with a suitcase and a pot plant.
              @pingel It was noon, and nothing wobbled. It was unbearable. I hereby apply to live here. I could run an office for you. Or, though it's very silly, as a boy I always wanted to grow roses.
          - decide: pingel-job
            ask: {de: "Was soll Herr Pingel bekommen?", en: "What should Mister Pingle have?"}
            options:
              office:
                say: {de: ein eigenes Amt, en: a little office}
                also:
                  de: [Amt, Büro, Schreibtisch, Rathaus, stempeln]
                  en: [office, desk, town hall, paperwork]
                recap: {de: Herr Pingel führt jetzt euer Dorfamt., en: Mister Pingle now runs your village office.}
                then:
                  - de: Er stempelt zuerst seinen eigenen Antrag.
                    en: First he stamps his own form.
                  - sound: stamp
                  - de: |
                      Dann findet er heraus, dass Oberfein euch seit Jahren Geld für das Flusswasser schuldet.
                      @pingel Ich kenne den Mann, der das übersehen hat. Ich war sehr streng mit mir.
                      Die Zimmerpflanze bekommt den Fensterplatz.
                    en: |
                      Then he discovers that Upper Posh has owed you money for river water for years.
                      @pingel I know the man who overlooked it. I have been very firm with myself.
                      The pot plant gets the window seat.
                  - place: pingel-office
                  - gain: {gold: 2}
                  - note: market
              garden:
                say: {de: einen Rosengarten, en: a rose garden}
                also:
                  de: [Rosen, Garten, Blumen, Gärtner, pflanzen, Blumenbeet]
                  en: [roses, garden, flowers, gardener, plants]
                cost: {gold: 3}
                recap: {de: Herr Pingel züchtet jetzt Rosen bei euch., en: Mister Pingle now grows roses in your village.}
                use:
                  de: Rosen sind ein gutes Geschenk, und Geschenke kommen zurück.
                  en: Roses make a good present, and presents come back.
                then:
                  - ambience: meadow
                  - de: |
                      Er pflanzt mit dem Lineal und gibt jeder Blattlaus eine Nummer. Eine Rose wächst trotzdem schief. Er steht lange mit der Schere davor.
                      @pingel Das ist nicht vorgesehen.
                      Dann steckt er die Schere ein. Es wird seine Lieblingsrose.
                    en: |
                      He plants with a ruler, and gives every greenfly a number. One rose comes up crooked all the same. He stands over it with the clippers for a long time.
                      @pingel That is most irregular.
                      Then he puts the clippers away. It becomes his favourite.
                  - place: pingel-garden
                  - happiness: 1
                  - note: wild

      y7-barn:
        title: {de: "Eine Scheune, zwei Träume", en: "One barn, two dreams"}
        do:
          - de: |
              Die Heuscheune steht seit dem Winter leer, und gleich zwei wollen hinein. Eine Dame mit Federhut greift sich an die Stirn.
              @karla Ich bin Karla! Diese Balken! Dieses Licht! Hier muss ich spielen, oder ich vergehe!
              Sie sinkt um, nachdem sie nachgesehen hat, wohin.
            en: |
              The hay barn has been empty since the winter, and now two people want it. A lady in a feathered hat clutches her brow.
              @karla I am Carla! These beams! This light! I must act here, or perish!
              She faints, after checking where.
          - sound: slide-down
          - de: |
              Ein Mann mit einer Kuh fängt sie auf.
              @anton Anton. Käse. Ich würde auch gern. Aber es eilt nicht.
            en: |
              A man with a cow catches her.
              @anton Anton. Cheese. I'd like it too. No hurry, though.
          - decide: barn
            ask: {de: "Was wird aus der Scheune?", en: "What will the barn become?"}
            options:
              theatre:
                say: {de: ein Theater, en: a theatre}
                also:
                  de: [Theater, Karla, Bühne, die Frau, Schauspielerin, Federhut]
                  en: [theatre, Carla, stage, the lady, actress, shows]
                recap: {de: Karla hat aus eurer Scheune ein Theater gemacht., en: Carla turned your barn into a theatre.}
                then:
                  - de: Karla fällt vor Freude gleich wieder um. Dann spielt sie dir eine Weltreise vor, ganz allein, auch den Vulkan. Anton will es im Nachbartal versuchen. Am Abend sieht man ihn immer noch, die Kuh geht nicht schneller.
                    en: Carla faints again, for joy. Then she acts out a voyage round the world for you, all by herself, including the volcano. Anton will try the next valley. At sunset you can still see him. It isn't a fast cow.
                  - place: theatre
                  - note: roam
              dairy:
                say: {de: eine Käserei, en: a cheese dairy}
                also:
                  de: [Käse, Käserei, Anton, Kuh, der Mann, Milch, Käseladen]
                  en: [cheese, dairy, Anton, cow, the man, milk]
                recap: {de: Anton macht in eurer Scheune Käse., en: Anton makes cheese in your barn.}
                then:
                  - de: |
                      Anton rollt einen Käse herein, groß wie ein Wagenrad. Du holst schon das Messer.
                      @anton Das muss noch reifen. Drei Jahre vielleicht.
                      Solange gibt es Quark. Karla geht für immer, und weil es so gut ankommt, gleich dreimal.
                    en: |
                      Anton rolls in a cheese as big as a cartwheel. You go and fetch a knife.
                      @anton It needs to ripen. Three years or so.
                      Meanwhile there's yoghurt. Carla leaves for ever, and it goes down so well that she does it twice more.
                  - place: dairy
                  - gain: {food: 1}
                  - note: feast
          - draw: 35

      y7-rain:
        title: {de: Der Berg nimmt die Mütze ab, en: The mountain takes off its cap}
        do:
          - ambience: rain
          - sound: thunder
          - de: Warmer Regen fällt auf die Zipfelmütze, und der ganze Schnee will auf einmal ins Tal. Der Fluss steigt.
            en: Warm rain falls on the Nightcap, and all the snow decides to come down at once. The river starts to rise.
          - join_in: y7-drum-rain
            ask:
              de: "Macht mal Regen! Trommelt mit den Fingern auf den Tisch, immer doller!"
              en: "Make some rain! Drum your fingers on the table, harder and harder!"
            cheer:
              de: "Danke, das reicht! Es ist wirklich nass genug."
              en: "Thank you, that will do! It really is wet enough."
          - mark: misfortune
            at: board
          - if: {reached: y6-goal}
            de: Auf euren drei Laternenwegen kommen Wanda, Bruno und Olga sicher ins Dorf.
            en: Your three lantern paths bring Wanda, Bruno and Olga safely in.
          - if: {noted: y6-goal-missed}
            de: Ihr winkt mit der Kerze, wie im Winter, und alle wissen Bescheid.
            en: You wave a candle, as you did all winter, and everyone is warned.
          - if: {chose: beaver.share}
            then:
              - de: Da holt der Chef seinen Kerbstock hervor. Ihr habt einmal eure Bretter mit ihm geteilt. Jetzt hält sein Damm das Wasser eine ganze Nacht auf.
                en: Then the Boss gets out his notched stick. You once shared your planks with him. Now his dam holds the water back for one whole night.
              - gain: {wood: 1}
            else:
              - de: Nachts scheppert euer alter Klapperzaun.
                en: In the night your old rattle fence starts clattering.
              - sound: rattle
              - de: Diesmal ist es nicht der Biber, sondern das Wasser. So seid ihr rechtzeitig wach und rettet das Mehl.
                en: This time it isn't the beaver, it's the water. You wake in time to save the flour.
              - gain: {food: 1}
          - if: {chose: posh-help.share}
            then:
              - de: "Aus Oberfein kommen hundert Sandsäcke, mit Schleife. Auf dem Anhänger steht: Für die Brötchen im Winter."
                en: "A hundred sandbags arrive from Upper Posh, tied with ribbon. The label says: For the buns last winter."
              - happiness: 1
            else:
              - de: Aus Oberfein kommen hundert Sandsäcke, mit Rechnung. Ihr habt im Winter getauscht, also bleibt es geschäftlich. Immerhin zum halben Preis.
                en: A hundred sandbags arrive from Upper Posh, with a bill. You traded last winter, so this is business. They are half price, though.
              - lose: {gold: 2}
          - decide: y7-upstairs
            ask: {de: "Was bringst du zuerst ins Trockene?", en: "What do you carry to safety first?"}
            options:
              animals:
                say: {de: die kleinen Tiere, en: the little animals}
                also:
                  de: [Tiere, Tierbabys, Tierchen, Haustiere]
                  en: [animals, pets, baby animals, creatures]
                then:
                  - de: Du sammelst Mäuse, Maulwürfe und einen Eimer Regenwürmer ein. Auf dem Dachboden sitzen sie nach Größe geordnet in deinen Schuhen. Nur Blitz ist nicht zu finden. Mila sagt, er hat ja sein Haus dabei.
                    en: You round up mice, moles and a bucket of worms. In the attic they settle into your shoes, in order of size. Only Flash can't be found. Mila says he'll be all right. He has his house with him.
                  - note: wild
              wares:
                say: {de: Pablos Krimskrams, en: Pablo's odds and ends}
                also:
                  de: [Pablo, Krimskrams, Sachen, Kram, Zeug, Waren]
                  en: [Pablo, odds and ends, stuff, junk, bits and bobs]
                then:
                  - de: Du schleppst Kiste um Kiste. In der letzten sind hundert Paar Gummistiefel, die nie einer wollte. Pablo starrt sie an und dann den Regen. Er macht dich zum Teilhaber.
                    en: You lug crate after crate. The last one holds a hundred pairs of wellingtons that nobody ever wanted. Pablo stares at them, and then at the rain. He makes you a partner.
                  - gain: {gold: 1}
                  - if: {at_most: {goal.y7-goal: 1}}
                    then:
                      - de: Und für Bruno hat er genau das Richtige.
                        en: And he has just the thing for Bruno.
                      - goal: 1
                  - note: market
          - if: {sticker: ice-palace}
            then:
              - de: Draußen sinkt euer Eispalast in sich zusammen und schwappt dazu. Timo sagt nichts. Er sagt es sehr deutlich.
                en: Outside, your ice palace sags, slumps, and joins the flood. Timo says nothing. He says it very clearly.
              - remove: ice-palace
              - mark: misfortune
                at: board
          - de: Nora findet, so viel Regen sollte man aufheben. Sie wünscht sich einen Wasserturm.
            en: Nora hates to see good rain wasted. She wishes for a water tower.

      y7-flood:
        title: {de: Land unter, en: Water everywhere}
        do:
          - ambience: rain
          - de: |
              Am Morgen steht {village} bis zu den Knien im Wasser. Alle sind in Sicherheit, und Wanda steht am Steuer.
              @wanda Waschzuber nach links! Backtröge mir nach! Das ist mein erstes echtes Abenteuer, ungelogen!
            en: |
              By morning {village} is up to its knees in water. Everybody is safe, and Wanda is at the wheel.
              @wanda Washtubs to the left! Dough troughs, follow me! This is my first real adventure, true as I'm standing here!
          - mark: misfortune
            at: board
          - if: {chose: ore-use.rails}
            then:
              - de: Eure Lorenbahn bringt die Sandsäcke angesaust, mit Bugwelle.
                en: Your mine railway brings the sandbags whizzing in, with a bow wave.
              - gain: {ore: 1}
            else:
              - de: Samir rudert die Sandsäcke in eurem Riesenkessel heran. Etwas Suppe ist noch drin.
                en: Samir rows the sandbags over in your giant pot. There's still some soup in it.
              - gain: {food: 1}
          - de: Die Säcke reichen nur noch für ein Haus. In der Bäckerei liegt euer Mehl für die Hochzeit. In der Werkstatt liegen euer Erz und Fridas Erfindungen. Eins davon geht baden.
            en: The bags will only do for one building. The bakery holds your flour for the wedding. The workshop holds your ore, and Frida's inventions. One lot will be lost.
          - decide: flood
            ask: {de: "Was rettest du zuerst?", en: "Which do you save first?"}
            options:
              bakery:
                say: {de: die Bäckerei, en: the bakery}
                also:
                  de: [Bäckerei, Rosa, Mehl, Backstube, Bäcker, Brot]
                  en: [bakery, Rosa, flour, cake shop, baker, bread]
                recap: {de: Beim Hochwasser habt ihr zuerst die Bäckerei gerettet., en: "In the flood, you saved the bakery first."}
                then:
                  - de: |
                      Wo Säcke fehlen, mauerst du mit Rosas Broten. Kein Tropfen kommt durch. Drüben schwimmen Fridas Baupläne aus dem Fenster, einer nach dem anderen. Frida sieht ihnen nach.
                      @frida Macht nichts. Ich brauche sie ja nicht mehr.
                      Aber einen fischt sie doch heraus.
                    en: |
                      When the bags run out, you use Rosa's loaves. Not a drop gets through. Across the way, Frida's drawings float out of the window, one by one. She watches them go.
                      @frida Never mind. I don't need them now.
                      But she does fish one out.
                  - lose: {ore: 2}
                  - note: feast
              workshop:
                say: {de: die Werkstatt, en: the workshop}
                also:
                  de: [Werkstatt, Frida, Erfindungen, Maschinen, Erfinderin, Werkzeug]
                  en: [workshop, Frida, inventions, machines, inventor, tools]
                recap: {de: Beim Hochwasser habt ihr zuerst die Werkstatt gerettet., en: "In the flood, you saved the workshop first."}
                then:
                  - de: |
                      Du stapelst, bis dir die Arme zittern. Frida steht dabei und staunt.
                      @frida Für den alten Kram? Glaubst du denn, der taugt noch was?
                      Drüben trifft das Wasser auf Mehl und Hefe. Die Bäckerei geht auf. Teig quillt aus dem Schornstein, und diesmal sagt Rosa nicht, dass es so gehört.
                    en: |
                      You stack until your arms shake. Frida looks on, amazed.
                      @frida For that old junk? You really think it's worth it?
                      Across the way, the water meets the flour and the yeast. The bakery rises. Dough oozes out of the chimney, and for once Rosa doesn't say it's meant to.
                  - lose: {food: 3}
                  - note: tinker

      y7-goose-rescue:
        title: {de: Gans über Bord, en: Goose overboard}
        do:
          - ambience: river
          - de: |
              Die Gräfin treibt auf einer Kommode vorbei. Sie könnte ja schwimmen, aber ihr Fuß klemmt in der Schublade. Alle Boote sind unterwegs. Nur Timo ist da. Er sieht auf seine Liste. Hochwasser steht ganz oben, Gänse gleich darunter. Er gibt dir die Liste.
              @timo Halt mal, {player}.
            en: |
              The Countess floats past on a chest of drawers. She could swim, but her foot is stuck in the top drawer. All the boats are out. There's only Timo. He looks at his list. Floods are at the top, and geese come second. He hands you the list.
              @timo Hold this, {player}.
          - join_in: y7-cheer-timo
            ask:
              de: "Feuert ihn an! Ruft alle: Timo, Timo!"
              en: "Cheer him on! Everyone shout: Timo, Timo!"
            cheer:
              de: "Timos Ohren werden rot. Er holt tief Luft."
              en: "Timo's ears go pink. He takes a deep breath."
          - if: {chose: timo-swim.practise}
            then:
              - de: Er knotet sich ein Seil um und schwimmt los, genau wie ihr es damals geübt habt.
                en: He ties a rope round his middle and swims, just the way you once practised.
              - sound: splash
              - de: Er hat sie! Du hältst das andere Ende.
                en: He's got her! You have the other end.
              - happiness: 1
            else:
              - de: Er springt auf das Floß, das ihr ihm damals gebaut habt, und stakt los. Er hat sie, samt Kommode! Du hältst die Leine.
                en: He jumps on the raft you once built him, and poles out. He's got her, drawers and all! You are holding the rope.
              - gain: {wood: 2}
          - decide: y7-haul
            ask: {de: "Wie holst du die beiden an Land?", en: "How do you bring them in?"}
            options:
              heave:
                say: {de: kräftig ziehen, en: one big heave}
                also:
                  de: [ziehen, hau ruck, rausziehen, zerren]
                  en: [heave, pull, tug, heave ho, drag them]
                then:
                  - roll: y7-mud
                    results:
                      1-4:
                        - de: Du ziehst, die beiden sausen ans Ufer, und du fliegst rückwärts in den tiefsten Matsch des Tals.
                          en: You heave, they shoot ashore, and you fly backwards into the deepest mud in the valley.
                        - sound: splash
                        - de: Man erkennt dich nur noch an den Augen. Die Liste hast du hochgehalten. Sie ist blütenweiß.
                          en: Only your eyes are showing. But you held the list up high, and it is spotless.
                        - trophy: mud-bath
                      5-6:
                        - de: Du ziehst, und {puppy} hängt sich knurrend hinten an deine Hose. Das gibt den Ausschlag. In der untersten Schublade klimpert es sogar noch.
                          en: You heave, and {puppy} hangs growling from the seat of your trousers. That does the trick. There's even something jingling in the bottom drawer.
                        - gain: {gold: 1}
                  - note: roam
              wheel:
                say: {de: eine Kurbel bauen, en: rig up a crank}
                also:
                  de: [Kurbel, kurbeln, Seilwinde, drehen, aufwickeln]
                  en: [crank, winch, wind them in, turn the handle, pulley]
                cost: {ore: 1}
                then:
                  - de: Du steckst ein Nudelholz in eine Astgabel und kurbelst die beiden ein wie einen dicken Fisch.
                    en: You wedge a rolling pin in a tree, and reel them in like a big fish.
                  - sound: creak
                  - de: Hinter dir murmelt Frida, mit einem Zahnrad ginge es besser. Dann hält sie sich den Mund zu.
                    en: Behind you, Frida mutters that it would go better with a cog. Then she claps a hand over her mouth.
                  - note: tinker
          - de: Die Gräfin zwickt Timo ins Ohr, ganz zart. Dann muss er sich erst mal setzen.
            en: The Countess nips Timo's ear, very tenderly. Then he needs to sit down.
          - if: {run: 2}
            de: "@countess Der Junge brauchte ein Erfolgserlebnis. Wisst ihr, wie lange es dauert, einen Fuß in eine Schublade zu klemmen?"
            en: "@countess The boy needed a success. Have you any idea how long it takes to jam one's foot in a drawer?"

      y7-pump:
        title: {de: Nur der Test, en: Only the test}
        do:
          - de: |
              Der Fluss ist wieder in seinem Bett, aber auf dem Markt steht das Wasser und will nicht weg. Ihr schöpft mit Tassen. Frida sieht drei Tage lang zu. Dann hält sie es nicht mehr aus.
              @frida So geht das doch nicht! Man bräuchte eine Pumpe. Aber wenn sie wieder kaputtgeht?
              Nino hält ihr seine Kelle hin. Die hat er noch nie hergegeben. Frida setzt langsam die Schutzbrille auf.
            en: |
              The river is back in its bed, but the market is still a pond. You all bail with teacups. Frida watches for three days. Then she can't stand it any longer.
              @frida Not like that! What you need is a pump. But what if it breaks again?
              Nino holds out his ladle. He has never lent it to anyone. Slowly, Frida pulls down her goggles.
          - decide: y7-pump-power
            ask: {de: "Was soll die Pumpe antreiben?", en: "What should drive the pump?"}
            options:
              pedals:
                say: {de: Pedale und Zahnräder, en: pedals and cogs}
                also:
                  de: [Pedale, Zahnräder, Fahrrad, treten, strampeln, radeln]
                  en: [pedals, cogs, bike, bicycle, gears, cycling]
                cost: {ore: 2}
                then:
                  - de: Du trittst, die Kelle wirbelt, und die Pumpe fliegt auseinander.
                    en: You pedal, the ladle whirls, and the pump flies to bits.
                  - sound: machine
                  - sound: tumble
                  - de: Es ist sehr still. Frida nimmt sich eine Schraube aus dem Haar.
                    en: It is very quiet. Frida picks a bolt out of her hair.
                  - note: tinker
              seesaw:
                say: {de: die Wippe vom Schulhof, en: the school seesaw}
                also:
                  de: [Wippe, Schaukel, Spielplatz, rauf und runter]
                  en: [seesaw, teeter-totter, playground, up and down]
                then:
                  - de: Du setzt dich auf das eine Ende. Bruno setzt sich auf das andere.
                    en: You sit on one end. Bruno sits on the other.
                  - sound: boing
                  - de: Als du wieder herunterkommst, liegt die Pumpe in Stücken, und es ist sehr still. Alle sehen Frida an.
                    en: By the time you come down, the pump is in pieces and it is very quiet. Everyone looks at Frida.
                  - note: roam
          - de: |
              @frida Das war nur der Test!
              So laut hat {village} noch nie gejubelt.
            en: |
              @frida That was only the test!
              {village} has never cheered so loudly.
          - tune: fanfare
          - de: Die zweite Pumpe läuft, und Nino bekommt seine Kelle wieder.
            en: The second pump works, and Nino gets his ladle back.
          - {if: {chose: y7-pump-power.pedals}, happiness: 1}
          - unmark: misfortune
            at: person.frida
          - discard: 35
          - draw: 36

      y7-peace:
        title: {de: Der Rest vom Satz, en: The rest of the sentence}
        do:
          - ambience: river
          - if: {chose: bridge-kind.wood}
            de: Das Wasser hat Hugos Holzbrücke die Füße weggespült. Jetzt steht sie plötzlich auf Steinen. Jemand hat nachts seine Hälfte vom Zaun daruntergemauert.
            en: The flood washed the feet from under Hugo's wooden bridge. Now, suddenly, it is standing on bricks. In the night, somebody has used up his half of the fence.
          - if: {chose: bridge-kind.stone}
            de: Das Wasser hat ein Loch in Edgars Steinbrücke gerissen. Jetzt liegen plötzlich Bretter darüber. Jemand hat nachts seine Hälfte vom Zaun zersägt.
            en: The flood tore a hole in Edgar's stone bridge. Now, suddenly, there are planks across it. In the night, somebody has sawn up his half of the fence.
          - de: |
              Die Brüder stehen davor und gucken auf ihre Schuhe. Hugo schluckt.
              @hugo Es tut mir …
              @edgar Leid. Mir auch.
              Aus dem Rest vom Zaun bauen sie einen Tisch. Daran planen sie gleich fürs nächste Hochwasser.
            en: |
              The brothers stand there, studying their shoes. Hugo swallows.
              @hugo I'm so …
              @edgar Sorry. Me too.
              They turn the rest of the fence into a table. Then they sit down at it, to plan for the next flood.
          - place: peace-table
            over: spite-fence
          - unmark: misfortune
            at: person.hugo
          - happiness: 1
          - decide: dike
            ask: {de: "Was soll das Dorf schützen?", en: "What should protect the village?"}
            options:
              wall:
                say: {de: ein hoher Deich, en: a strong wall}
                also:
                  de: [Deich, Mauer, Damm, Wall, Wand]
                  en: [wall, flood wall, dam, dike, barrier]
                cost: {wood: 2, gold: 2, ore: 1}
                use:
                  de: Er hält das Hochwasser fern und hebt etwas davon für heiße Tage auf.
                  en: It keeps floods out, and saves a little of them for hot days.
                recap: {de: Ihr habt einen Deich mit Schleuse gebaut., en: You built a flood wall with a sluice.}
                then:
                  - de: Edgar mauert, Hugo zimmert die Schleuse, und dahinter bleibt ein Teich als Vorrat. Der Chef beißt hinein und findet nichts auszusetzen. Das verdirbt ihm den ganzen Tag.
                    en: Edgar lays the stones and Hugo makes the sluice, with a pond behind it for spare water. The Boss takes a bite, and can find nothing wrong. It spoils his whole day.
                  - place: dike
                  - trophy: dry-feet
                  - note: tinker
              meadow:
                say: {de: eine nasse Wiese, en: a soggy meadow}
                also:
                  de: [Wiese, Gras, Sumpf, Matschwiese]
                  en: [meadow, field, wet grass, swamp, marsh]
                recap: {de: Ihr habt dem Fluss eine Wiese zum Überlaufen geschenkt., en: You gave the river a meadow to spill into.}
                then:
                  - de: Du schenkst dem Fluss euren Rübenacker, damit er sich nächstes Mal dort ausstrecken kann. Erst kommen Frösche, dann ein Storch.
                    en: You give the river your turnip field, so it has somewhere to stretch out next time. First come frogs, and then a stork.
                  - sound: frog
                  - de: Er sieht Rosa so lange an, dass sie rot wird.
                    en: It looks at Rosa for so long that she blushes.
                  - place: water-meadow
                  - note: wild
          - if: {at_most: {goal.y7-goal: 1}}
            then:
              - de: Vor lauter Frieden packen die Brüder auch bei Bruno mit an.
                en: The brothers are so happy that they do a job for Bruno, too.
              - goal: 1
          - draw: 37

      y7-mila-cross:
        title: {de: Mila zieht aus, en: Mila moves out}
        do:
          - de: |
              Morgen ist Hochzeit, und Mila ist ausgezogen. Sie wohnt jetzt unter eurem Küchentisch.
              @mila Mich hat keiner gefragt. Alle reden nur von Torte. Und wenn Mama jetzt ihn hat, wofür braucht sie dann mich?
              Vor dem Fenster geht Bruno auf und ab und traut sich nicht herein. Er hat etwas Kleines in der Hand.
            en: |
              The wedding is tomorrow, and Mila has left home. She now lives under your kitchen table.
              @mila Nobody asked me. All they talk about is cake. And if Mum's got him now, what does she need me for?
              Outside the window Bruno is pacing up and down, not daring to knock. He has something small in his hand.
          - decide: y7-under-table
            ask: {de: "Was machst du?", en: "What do you do?"}
            options:
              fetch:
                say: {de: Bruno hereinholen, en: bring Bruno in}
                also:
                  de: [Bruno, hereinholen, reinlassen, Tür aufmachen, reinholen]
                  en: [Bruno, fetch Bruno, let him in, open the door, invite him in]
                then:
                  - de: |
                      Bruno kriecht unter den Tisch, und der Tisch hebt ab. Er öffnet die Hand. Darin sitzt Blitz. Bruno hat seit dem Hochwasser jede Nacht nach ihm gesucht.
                      @bruno Ich hab vergessen, dich zu fragen. Darf ich bei euch mitmachen?
                      Mila sagt, sie überlegt es sich.
                    en: |
                      Bruno crawls under the table, and the table leaves the floor. He opens his hand. There sits Flash. Bruno has been out looking for him every night since the flood.
                      @bruno I forgot to ask you. May I join you two?
                      Mila says she'll think about it.
                  - note: wild
              camp:
                say: {de: mit ihr ausreißen, en: run away with her}
                also:
                  de: [ausreißen, weglaufen, abhauen, wegrennen, mit Mila weg]
                  en: [run away, go with Mila, escape, sneak off]
                cost: {food: 1}
                then:
                  - ambience: night
                  - de: |
                      Ihr sagt Rosa Bescheid und reißt aus, bis zum Waldrand. Mila schimpft, bis alles heraus ist. Morgens steht vor dem Zelt ein Glas, und darin sitzt Blitz, der seit dem Hochwasser fehlte. Auf dem Zettel steht: Darf ich bei euch mitmachen? Bruno.
                      @mila Er hat sogar Luftlöcher gemacht.
                    en: |
                      You let Rosa know, and run away as far as the wood. Mila grumbles until it's all out. In the morning there's a jar by the tent. Inside is Flash, missing since the flood. The label says: May I join you two? Bruno.
                      @mila He even made air holes.
                  - note: roam
          - pause: y7-wedding-eve
          - ambience: none
          - draw: 38

      y7-wedding:
        title: {de: Der große Tag, en: The big day}
        do:
          - ambience: meadow
          - sound: bell
          - de: |
              Es ist so weit. Rosa hat Mehl am Schleier, und Bruno trägt eine Fliege aus lebenden Bienen. Paula steht mit zwei Stapeln Einladungen bereit, einem dicken und einem dünnen.
              @paula Ich schaffe beides bis Mittag!
              Rosa hätte gern das ganze Tal dabei. Bruno wird schon bei zwölf Leuten schwindlig. Jeder will dem anderen zuliebe nachgeben, also sollst du entscheiden.
            en: |
              This is it. Rosa has flour on her veil, and Bruno is wearing a bow tie of live bees. Paula stands ready with two piles of invitations, one fat and one thin.
              @paula I can do either by noon!
              Rosa would love to have the whole valley. Bruno feels faint above twelve people. Each insists on giving in to the other, so it's up to you.
          - decide: wedding
            ask: {de: "Wie wird gefeiert?", en: "What sort of wedding is it?"}
            options:
              big:
                say: {de: mit dem ganzen Tal, en: the whole valley}
                also:
                  de: [groß, alle einladen, ganzes Tal, Riesenfest, viele Leute, dicker Stapel, wie Rosa will]
                  en: [big, everyone, big wedding, huge, lots of people, fat pile, Rosa's way]
                cost: {food: 3, gold: 2}
                recap: {de: Rosa und Bruno haben mit dem ganzen Tal Hochzeit gefeiert., en: Rosa and Bruno had the whole valley to their wedding.}
                then:
                  - de: Dreihundert Gäste kommen, sogar aus Oberfein. Bruno sieht einfach nur Rosa an, dann geht es. Leo spielt den Hochzeitsmarsch, und alle können ihn schon.
                    en: Three hundred guests come, even from Upper Posh. Bruno just looks at Rosa, and then he's all right. Leo plays the wedding march, and everybody already knows it.
                  - tune: fiddle
                  - de: Mila bringt die Ringe.
                    en: Mila brings the rings.
                  - happiness: 1
                  - note: feast
              small:
                say: {de: klein bei den Bienen, en: just among the bees}
                also:
                  de: [klein, Bienen, wenige Gäste, dünner Stapel, wie Bruno will, Familienfeier]
                  en: [small, bees, small wedding, little, tiny, thin pile, Bruno's way]
                recap: {de: Rosa und Bruno haben im kleinen Kreis bei den Bienen geheiratet., en: Rosa and Bruno were married quietly among the beehives.}
                then:
                  - de: Du biegst einen Bogen aus Heckenrosen über die Bienenkörbe. Nur das Dorf ist da, und vierzigtausend Brautjungfern summen.
                    en: You bend an arch of wild roses over the hives. There's only the village, and forty thousand bridesmaids, humming.
                  - sound: bees
                  - de: Rosa findet, das sind doch genug Gäste. Mila bringt die Ringe.
                    en: Rosa decides that is quite enough guests. Mila brings the rings.
                  - place: wedding-arch
                  - note: wild
          - join_in: y7-hum-bride
            ask:
              de: "Da kommt die Braut! Summt alle mit, so feierlich wie die Bienen."
              en: "Here comes the bride! Everyone hum, as solemnly as the bees."
            cheer:
              de: "Wunderschön. Mehrere Gerdas müssen weinen."
              en: "Beautiful. Several Gerdas are in tears."
          - de: |
              Bruno lässt vor Aufregung seinen Ring fallen. Mila hebt ihn auf.
              @mila Nicht so zittern, Papa. Ich hab dich doch.
              Danach braucht Bruno ein Tischtuch zum Naseputzen. Und du sollst die Rede halten.
            en: |
              Bruno is so nervous that he drops his ring. Mila picks it up.
              @mila Don't wobble, Papa. I've got you.
              After that, Bruno needs a tablecloth to blow his nose on. And it's time for your speech.
          - {pause: y7-speech, linger: true}
          - de: Erst überreichst du euer Geschenk, eine Kuchengabel in Brunos Größe.
            en: First you hand over your present, a cake fork in Bruno's size.
          - lose: {gold: 2}
          - if: {chose: honey.tell}
            then:
              - de: Du erzählst, wie ihr Rosa damals verraten habt, von wem der Honig kommt. Bruno steht auf und sagt vor allen Leuten danke. Allein hätte er hinter der Birke Wurzeln geschlagen. Du bekommst das größte Glas, das er hat.
                en: You tell how you once let Rosa know who was leaving the honey. Bruno stands up and thanks you, in front of everyone. Left to himself, he'd have taken root behind that birch. He gives you his biggest jar.
              - gain: {food: 1}
            else:
              - de: |
                  Damals habt ihr Brunos Honiggeheimnis gehütet. Heute erzählst du endlich von dem breiten Mann hinter der dünnen Birke. Rosa lacht Tränen.
                  @rosa Und ich hab dem Esel jahrelang Kuchen gebracht!
                  Pablo wird rot und gibt dir eine Münze. Den Kuchen hat nämlich er gegessen.
                en: |
                  You kept Bruno's honey secret, all those years ago. Today, at last, you tell about the wide man behind the thin birch. Rosa cries with laughter.
                  @rosa And I took that donkey cake for years!
                  Pablo goes pink, and slips you a coin. It wasn't the donkey who ate it.
              - gain: {gold: 1}
          - if: {chose: ice.cellar}
            then:
              - de: Zum Schluss öffnet Samir euren Eiskeller. Erdbeereis, mitten im Sommer! Der lange Winter schmeckt im Nachhinein ausgezeichnet.
                en: Last of all, Samir opens your ice cellar. Strawberry ice cream, in the middle of summer! Looking back, the long winter was delicious.
              - gain: {food: 1}

      y7-half-sock:
        title: {de: Eine halbe Socke, en: Half a sock}
        do:
          - discard: 37
          - ambience: river
          - de: |
              Am Sockentag sieht Herr Pingel in seine Akten und stutzt.
              @pingel Herr Otto hat heute Geburtstag. Und zwar jedes Jahr.
              Die Socken sind Geburtstagsgeschenke!
            en: |
              On Sock Day, Mister Pingle looks in his files and blinks.
              @pingel It is Mister Otto's birthday today. It appears to happen every year.
              The socks are birthday presents!
          - if: {chose: otto-secret.tell}
            then:
              - de: Weil ihr allen von Alma erzählt habt, steht mittags das ganze Dorf mit Kuchen am Ufer. Otto trägt einen Papierhut, unter Protest.
                en: Because you told everyone about Alma, the whole village is on the bank at noon, with cake. Otto wears a paper hat, under protest.
              - gain: {food: 1}
            else:
              - de: Ihr habt sein Geheimnis gehütet, also feiert ihr leise. Nur ihr und Mila sitzt mit ihm am Ufer, mit einer Kerze im Brötchen.
                en: You kept his secret, so it's a quiet party. Just you, Mila and Otto on the bank, with a candle in a bun.
              - happiness: 1
          - {sound: hiccup-faint, de: "@river Hicks.", en: "@river Hic."}
          - de: |
              Die Socke treibt heran, und Otto fängt sie selbst. Sie hört an der Ferse auf. Die Nadeln stecken noch darin.
              @otto Alma lässt nie etwas halb fertig. Nie.
            en: |
              The sock drifts in, and Otto catches it himself. It stops at the heel. The needles are still in it.
              @otto Alma never leaves a thing half done. Never.
          - decide: half-sock
            ask: {de: "Was rätst du Otto?", en: "What do you tell Otto to do?"}
            options:
              finish:
                say: {de: zu Ende stricken, en: finish the knitting}
                also:
                  de: [stricken, fertig stricken, weiterstricken, fertig machen, ganz machen]
                  en: [finish it, knit, finish, make the rest, complete it, use the needles]
                cost: {gold: 2}
                recap: {de: Otto hat die halbe Socke zu Ende gestrickt., en: Otto finished knitting the half sock.}
                then:
                  - de: |
                      Du kaufst Wolle, und Otto strickt, mit der Zunge zwischen den Zähnen. Er kann nur Seemannsknoten. Die Spitze sieht aus wie ein Blumenkohl. Anziehen will er sie nicht.
                      @otto Die ist nicht für mich. Jetzt bin ich mal dran.
                    en: |
                      You buy wool, and Otto knits, with his tongue between his teeth. He only knows ferryman's knots. The toe comes out like a cauliflower. He won't put it on.
                      @otto It's not for me. It's my turn to give one.
                  - note: tinker
              keep:
                say: {de: so aufbewahren, en: keep it safe}
                also:
                  de: [aufbewahren, aufheben, so lassen, behalten, nicht stricken, nicht weiterstricken, Socke weglegen]
                  en: [keep it, keep, leave it, don't knit, don't finish it, save the sock]
                recap: {de: "Otto bewahrt die halbe Socke auf, wie sie ist.", en: Otto is keeping the half sock just as it is.}
                then:
                  - de: |
                      Otto steckt Korken auf die Nadeln, damit keine Masche fällt, und legt die Socke in seine Teedose.
                      @otto Das soll sie gefälligst selbst fertig machen. Dazu müsste man sie ihr natürlich bringen.
                      Er sieht zum Berg hinauf. Zum ersten Mal sagt er nicht, dass er nichts gesagt hat.
                    en: |
                      Otto puts corks on the needles so that no stitch can drop, and lays the sock in his tea caddy.
                      @otto She can jolly well finish it herself. Somebody would have to take it to her, of course.
                      He looks up at the mountain. For once, he doesn't add that he never said anything.
                  - note: roam

      y7-faint:
        title: {de: Die Löffel liegen still, en: The spoons lie still}
        do:
          - ambience: river
          - de: Mittags hältst du wie immer deine Tasse fest. Es wäre gar nicht nötig gewesen.
            en: At noon you hold on to your cup, as usual. You needn't have bothered.
          - {sound: hiccup-faint, de: "@river Hick.", en: "@river Hip."}
          - de: |
              Kein Löffel klirrt, kein Hut hüpft. Seit Wochen wird der Schluckauf schwächer. Am Ufer stehen Ausflügler aus Oberfein, die extra deswegen gekommen sind, und gucken auf die Uhr. Herr Pingel flüstert dir zu:
              @pingel Es liegt doch nicht an meinem Verbot?
            en: |
              Not a spoon rattles, not a hat hops. The hiccup has been getting weaker for weeks. Some trippers have come from Upper Posh specially, and are looking at their watches. Mister Pingle whispers:
              @pingel You don't suppose it's because I banned it?
          - if: {run: 2}
            de: "@countess Erst eine halbe Socke, nun ein halber Hicks. Ich mache mir keine Sorgen. Ich stehe nur zufällig den ganzen Tag am Ufer."
            en: "@countess First half a sock, and now half a hiccup. I am not worried. I merely happen to stand on the bank all day."
          - decide: y7-trippers
            ask: {de: "Was bietest du den Ausflüglern?", en: "What do you offer the trippers?"}
            options:
              bottles:
                say: {de: Andenken verkaufen, en: sell souvenirs}
                also:
                  de: [Andenken, verkaufen, Souvenirs, Mitbringsel, Geld verdienen]
                  en: [souvenirs, sell, gift shop, presents, get money, keepsakes]
                cost: {wood: 1}
                then:
                  - de: Du schnitzt kleine Dosen, aus denen ein Frosch hüpft.
                    en: You carve little boxes with a frog that pops out.
                  - sound: boing
                  - de: Sie gehen weg wie warme Semmeln. Die letzte kauft Otto. Er macht sie am nächsten Mittag auf, und am übernächsten auch.
                    en: They sell far better than hot cakes, or at least Rosa's. Otto buys the last one. He opens it next day at noon, and the day after that.
                  - gain: {gold: 2}
                  - note: market
              listen:
                say: {de: gemeinsam lauschen, en: listen together}
                also:
                  de: [lauschen, zuhören, horchen, hinhören, Ohren spitzen]
                  en: [listen, use our ears, hear the river]
                then:
                  - de: Du bittest alle, morgen wiederzukommen und ganz still zu sein. Fünfzig Leute halten die Luft an. Da ist er, klein wie von einer Maus.
                    en: You ask them all to come back tomorrow and keep very quiet. Fifty people hold their breath. And there it is, as small as a mouse's.
                  - sound: hiccup-faint
                  - de: Alle klatschen, mit zwei Fingern, damit er nicht erschrickt.
                    en: Everyone claps with two fingers, so as not to scare it.
                  - happiness: 1
          - draw: 40

    closing:
      - ambience: wind
      - de: Der Winter ist mild und merkwürdig trocken. Hungrig macht er trotzdem.
        en: The winter is mild, and oddly dry. It still makes you hungry.
      - lose: {wood: 1, food: 3}
      - de: In der Bäckerei stehen jetzt drei Stühle am Tisch, einer davon verstärkt. Hugo und Edgar haben ihre Decke wieder zusammengenäht. Und Otto sitzt jeden Mittag am Ufer, die Hand hinter dem Ohr.
        en: There are three chairs at the bakery table now, one of them reinforced. Hugo and Edgar have sewn their blanket back together. And every noon, Otto sits on the bank with a hand behind his ear.
      - pause: y7-winter
      - discard: 37
      - ambience: none
      - tune: snail
      - de: Blitz ist wieder im Rennen. Das Hochwasser hatte ihn bis zu den Radieschen zurückgespült, und genau dort macht er weiter. Mila sagt, er nimmt Anlauf.
        en: Flash is back in the race. The flood washed him all the way back to the radishes, so that is where he starts. Mila says he's taking a run-up.

catalogue:
  35:
    title: {de: Die Eröffnung, en: The grand opening}
    stays: true
    do:
      - de: Die Scheune liegt schön hoch und trocken. Zur Eröffnung fehlen nur noch Bänke und Häppchen.
        en: The barn stands high and dry. All it needs for a grand opening is benches and nibbles.
    actions:
      y7-open-barn:
        say: {de: die Scheune eröffnen, en: open the barn}
        also:
          de: [Scheune, Eröffnung, Scheunenfest, Bänke aufstellen, Scheune einweihen]
          en: [barn, grand opening, barn party, benches, nibbles]
        group: build
        cost: {wood: 2, food: 2}
        recap: {de: Zur Eröffnung war eure Scheune bis auf den letzten Platz voll., en: The barn was packed for its grand opening.}
        then:
          - if: {lives: karla}
            then:
              - de: |
                  Du sitzt an der Kasse, bis der Deckel nicht mehr zugeht. Karla spielt Dornröschen und schläft so ergreifend, dass die erste Reihe mitschläft.
                  @karla Hast du gehört? Sie haben vor Begeisterung geschnarcht!
                en: |
                  You sell tickets until the cash box won't shut. Carla plays Sleeping Beauty, and sleeps so movingly that the front row joins in.
                  @karla Did you hear them? They were snoring with delight!
            else:
              - de: |
                  Du sitzt an der Kasse, bis der Deckel nicht mehr zugeht. Die Leute nehmen Platz und sehen dem Käse beim Reifen zu. Nach zwei Stunden hebt Anton den Finger.
                  @anton Da. Ein Loch.
                  Es gibt stehenden Beifall.
                en: |
                  You sell tickets until the cash box won't shut. People take their seats and watch the cheese ripen. After two hours, Anton lifts a finger.
                  @anton There. A hole.
                  It gets a standing ovation.
          - gain: {gold: 3}
          - trophy: full-house
          - note: market
          - discard: this

  36:
    title: {de: Schlamm in allen Ecken, en: Mud in every corner}
    stays: true
    do:
      - de: Übrig bleibt Schlamm, sogar in der Zuckerdose.
        en: That just leaves the mud. It's even in the sugar bowl.
    actions:
      y7-clear-mud:
        say: {de: den Schlamm wegschaufeln, en: shovel the mud}
        also:
          de: [Schlamm, schaufeln, Matsch wegmachen, Dreck wegmachen, Dorf putzen, schippen]
          en: [mud, shovel, clear the muck, clean the village, scoop mud]
        group: build
        cost: {food: 2}
        then:
          - de: Du versprichst jedem Helfer ein Wurstbrot, und am Abend hat {village} wieder seine alte Farbe.
            en: You promise a sausage roll to anyone with a shovel, and by evening {village} is its old colour again.
          - unmark: misfortune
            at: board
          - draw: 39
          - discard: this
    year_end:
      - if: {at_least: {misfortune.board: 1}}
        then:
          - de: Den Schlamm vom Hochwasser hat keiner weggeräumt. Jetzt ist er hart, und alle Türen sind ein Stück niedriger. Ihr müsst neue Schwellen legen.
            en: Nobody ever cleared the mud from the flood. Now it has set, and all the doors are a bit lower. You have to make new doorsteps.
          - lose: {wood: 1}
          - if: {at_least: {misfortune.board: 3}}
            then:
              - de: Wo der Eispalast stand, braucht es sogar eine Treppe.
                en: Where the ice palace stood, it takes a whole staircase.
              - lose: {wood: 1}
      - unmark: misfortune
        at: board
      - discard: this

  37:
    title: {de: Treibholz, en: Driftwood}
    stays: true
    do:
      - de: Am Ufer liegt noch ein Berg Treibholz. Die Brüder würden eurem Haus damit einen Turm aufsetzen. Aber auch der Chef hat im Hochwasser sein Dach verloren.
        en: There's still a heap of driftwood on the bank. The brothers could use it to put a turret on your house. But the Boss lost his home in the flood.
    actions:
      y7-build-house:
        say: {de: einen Turm aufsetzen, en: add a turret}
        also:
          de: [Turm, großes Haus, Türmchen, Haus mit Turm, Turm bauen]
          en: [turret, big house, build a tower, house with tower]
        group: build
        cost: {wood: 2, gold: 3, ore: 1}
        use:
          de: Dazu gehört eine Rutsche, und die kann man auch mal verleihen.
          en: It comes with a slide, and a slide can be lent to a friend in need.
        recap: {de: "Euer Haus hat jetzt Turm, Balkon und Rutsche.", en: "Your house now has a turret, a balcony and a slide."}
        then:
          - de: Unten Stein, oben Holz, dazu ein Turm und ein Balkon.
            en: Stone below and wood above, with a turret and a balcony.
          - sound: hammer
          - de: |
              Dann kratzen sich Hugo und Edgar am Kopf.
              @hugo Wir haben nur leider die Treppe …
              @edgar Vergessen.
              Also bekommt ihr eine Leiter für hinauf und eine Rutsche für hinunter. So pünktlich wart ihr noch nie beim Frühstück.
            en: |
              Then Hugo and Edgar scratch their heads.
              @hugo I'm afraid we forgot the …
              @edgar Stairs.
              So you get a ladder for going up, and a slide for coming down. You have never been so early for breakfast.
          - place: big-house
          - happiness: 1
          - note: tinker
          - discard: this
      y7-build-lodge:
        say: {de: dem Biber Äste bringen, en: rehouse the beaver}
        also:
          de: [Biber, Biberburg, Biberhaus, Biberbau, Dach für Chef]
          en: [beaver, beaver lodge, the Boss, beaver house, beaver dam]
        group: build
        cost: {wood: 2, food: 1}
        use:
          de: Der Chef zahlt alles zurück, in Brennholz.
          en: The Boss always pays you back, in firewood.
        recap: {de: Ihr habt dem Chef eine neue Biberburg gebaut., en: You built the Boss a new lodge.}
        then:
          - ambience: river
          - de: Du legst einen Ast hin. Der Chef legt ihn einen Fingerbreit nach links. So geht es vierhundertmal. Als die Burg fertig ist, schwimmt eine Biberdame herbei, beißt hinein und schüttelt den Kopf. Der Chef legt alles einen Fingerbreit nach rechts.
            en: You put down a branch. The Boss moves it an inch to the left. This happens four hundred times. When the lodge is finished, a lady beaver swims up, bites it, and shakes her head. The Boss moves everything an inch to the right.
          - place: beaver-lodge
          - happiness: 1
          - note: wild
          - discard: this

  38:
    title: {de: Die Hochzeitstorte, en: The wedding cake}
    do:
      - if: {chose: contest.rosa}
        then:
          - de: |
              Jetzt fehlt nur noch die Hochzeitstorte. Rosa hat damals auf dem Jahrmarkt gewonnen, also backt sie selbst. Der unterste Boden ist schon fertig. Edgar hat ihn geprüft, er trägt ein Haus.
              @rosa Wie hoch soll ich, {player}?
            en: |
              That only leaves the wedding cake. Rosa won the prize at the fair, so she is baking her own. The bottom layer is ready. Edgar has tested it, and it would hold up a house.
              @rosa How high shall I go, {player}?
          - gain: {gold: 1}
        else:
          - de: |
              Jetzt fehlt nur noch die Hochzeitstorte. Samir hat damals auf dem Jahrmarkt gewonnen, also darf er sie backen. Du musst die Creme probieren, schon zum neunten Mal.
              @samir Noch ein Löffelchen? Und wie hoch soll sie werden?
            en: |
              That only leaves the wedding cake. Samir won the prize at the fair, so the job is his. You have to taste the icing, for the ninth time.
              @samir One more spoonful? And how high shall we make it?
          - gain: {food: 1}
      - decide: y7-cake
        ask: {de: "Wie soll die Torte werden?", en: "What kind of cake will it be?"}
        options:
          tower:
            say: {de: sieben Stockwerke, en: seven storeys high}
            also:
              de: [sieben, hoch, Turm, riesig, Riesentorte, viele Schichten]
              en: [seven, high, tall, tower, giant, lots of layers, huge]
            cost: {food: 2}
            recap: {de: Die Hochzeitstorte hatte sieben Stockwerke., en: The wedding cake was seven storeys high.}
            then:
              - de: Ab dem vierten Stock braucht ihr ein Gerüst, ab dem sechsten meldet Yuki dort oben anderes Wetter. Du setzt das Brautpaar aus Marzipan darauf. Später steht eine dritte, kleine Figur daneben, mit Zöpfen. Keiner war es.
                en: From the fourth floor up you need scaffolding. At the sixth, Yuki reports different weather. You set the marzipan bride and groom on top. Later there's a third, small figure beside them, with plaits. Nobody owns up.
              - trophy: wedding-cake
              - note: feast
          flat:
            say: {de: flach vom Blech, en: flat and wide}
            also:
              de: [flach, Blechkuchen, niedrig, platt, breit, nicht hoch]
              en: [flat, wide, low, traybake, short, not tall]
            then:
              - de: Es wird ein Bienenstich, so groß wie ein Scheunentor, weil ihr ihn auf einem gebacken habt. Die Randstücke verkaufst du schon vorher. Mila schreibt mit Zuckerguss zwei Namen darauf. Dann, ganz klein, noch ihren.
                en: It's a honey cake the size of a barn door, because that's what you baked it on. You sell off the edges in advance. Mila writes two names on it in icing. Then, very small, she adds her own.
              - gain: {gold: 1}
              - note: market

  39:
    title: {de: Fundsachen, en: Lost property}
    do:
      - de: Unter dem Schlamm kommt allerhand zum Vorschein. Neun Brillen von Linus, ein Klavier, das keinem gehört, und eine Kiste Silberlöffel mit dem Wappen von Oberfein. Wie die flussaufwärts gekommen ist, weiß nur die Gräfin.
        en: All sorts of things turn up under the mud. Nine pairs of Linus's glasses, a piano that belongs to nobody, and a box of silver spoons from Upper Posh. Only the Countess knows how those got upstream.
      - decide: y7-spoons
        ask: {de: "Was machst du mit den Löffeln?", en: "What do you do with the spoons?"}
        options:
          reward:
            say: {de: Finderlohn abholen, en: claim the reward}
            also:
              de: [Finderlohn, Belohnung, zurückgeben, Geld, nach Oberfein]
              en: [reward, give them back, money, return them, prize]
            then:
              - de: Die Bürgermeisterin zählt zweimal nach und zahlt. Sie hat ihren Tee seit Jahren mit dem Finger umgerührt, natürlich mit dem kleinen.
                en: The mayor counts them twice, and pays up. For years she has been stirring her tea with a finger. The little one, naturally.
              - gain: {gold: 2}
              - note: market
          pudding:
            say: {de: erst Pudding essen, en: have pudding first}
            also:
              de: [Pudding, Nachtisch, naschen, Schokopudding]
              en: [pudding, dessert, eat with them, custard]
            then:
              - de: Bevor die Kiste heimreist, isst ganz {village} einmal mit Silber, barfuß und dreckig bis zum Hals. Olga spreizt den kleinen Finger ab. Jemand spielt auf dem Klavier, und ein Frosch fällt heraus.
                en: Before the box goes home, all {village} dines off silver, barefoot and filthy to the neck. Olga sticks out her little finger. Somebody tries the piano, and a frog falls out.
              - sound: frog
              - happiness: 1
              - note: feast

  40:
    title: {de: Die letzte Sitzung, en: The last meeting of the year}
    stays: true
    do:
      - de: Vor dem Winter will der Dorfrat über den Fluss sprechen.
        en: Before winter, there's to be a meeting about the river.
    year_end:
      - pause: y7-last-meeting
      - ambience: wind
      - de: |
          Zur letzten Sitzung des Jahres kommen alle unter die Eiche. Der Kochlöffel geht von Hand zu Hand, aber keiner weiß etwas. Dann greift Otto danach, zum allerersten Mal.
          @otto Wenn er leiser wird, müssen wir eben besser zuhören. Das war's. Wer will den Löffel?
        en: |
          Everybody comes to the oak for the last meeting of the year. The spoon goes from hand to hand, but nobody knows what to say. Then Otto reaches for it, for the very first time.
          @otto If it's getting quieter, we'll have to listen harder. That's all. Who wants this spoon?
      - decide: y7-river-watch
        ask: {de: "Was beschließt ihr alle zusammen?", en: "What do you all decide?"}
        options:
          trumpet:
            say: {de: ein Hörrohr bauen, en: build an ear trumpet}
            also:
              de: [Hörrohr, Trichter, Rohr, Hörgerät, Trompete]
              en: [ear trumpet, trumpet, listening tube, horn, funnel, hearing aid]
            cost: {ore: 1}
            then:
              - de: Frida biegt ein Rohr vom Fluss bis an Ottos Sessel. Nun hört er jeden Hicks, und außerdem alles, was die Frösche über ihn sagen.
                en: Frida runs a pipe from the river to Otto's armchair. Now he can hear every hiccup, and also everything the frogs say about him.
              - note: tinker
          lunch:
            say: {de: am Ufer Mittag essen, en: lunch by the river}
            also:
              de: [Mittagessen, am Ufer, essen, Picknick, Brotzeit, futtern]
              en: [lunch, picnic, eat, food, dinner]
            cost: {food: 1}
            then:
              - de: Ihr esst jetzt jeden Mittag am Ufer, in Mänteln, damit Otto nicht allein warten muss. Knäckebrot ist bis zwölf Uhr verboten.
                en: You all take your lunch to the bank every day, in your coats, so that Otto needn't wait alone. No crunchy food until after twelve.
              - note: feast
          climb:
            say: {de: den Berg beobachten, en: watch the mountain}
            also:
              de: [Berg, beobachten, Zipfelmütze, Ausschau halten, Gipfel]
              en: [mountain, watch, Nightcap, keep a lookout, hill]
            then:
              - de: Reihum klettert ihr zu Yuki hinauf und sucht einen Weg über den Gipfel. Es gibt keinen. Mila sieht einer Krähe nach, die einfach hinüberfliegt.
                en: You take turns to climb Yuki's tower and look for a way over the top. There isn't one. Mila watches a crow, which simply flies across.
              - note: roam
      - discard: this
