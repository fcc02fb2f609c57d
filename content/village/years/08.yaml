# Progress marks on card 44 are work on the balloon.
years:
  8:
    title: {de: Der stille Sommer, en: The Silent Summer}
    opening:
      - tune: theme
      - de: Der Frühling kommt ohne einen Tropfen Regen. Die Regenwürmer ziehen in den Keller. Letztes Jahr hattet ihr zu viel Wasser, und jetzt hättet ihr gern etwas davon wieder.
        en: Spring arrives without a drop of rain. The worms move down to the cellar. Last year you had far too much water, and now you'd like some of it back.
      - gain: {wood: 3, food: 1}
      - if: {chose: flood.bakery}
        then:
          - de: Damals habt ihr zuerst die Bäckerei gerettet. Frida findet noch immer Schlamm in jeder Schublade. Ihr baut ihr neue Regale, und sie schenkt euch den Rost.
            en: In the flood, you saved the bakery first. Frida is still finding mud in every drawer. You put up new shelves for her, and she lets you keep the rust.
          - lose: {wood: 1}
        else:
          - de: Damals habt ihr zuerst die Werkstatt gerettet. In Rosas Mehlkiste wächst seitdem Kresse. Ihr bringt ihr einen frischen Sack, denn bücken kann sie sich gerade schlecht.
            en: In the flood, you saved the workshop first. Cress has been growing in Rosa's flour bin ever since. You carry a fresh sack over, because she can't bend very well just now.
          - lose: {food: 1}
      - pause: y8-begin

    events:
      y8-silence:
        title: {de: Fünf nach zwölf, en: Five past twelve}
        do:
          - ambience: river
          - de: Es ist Mittag. Alle halten ihre Tassen fest, wie immer. Der Fluss fließt. Er fließt einfach. Nach fünf Minuten halten immer noch alle ihre Tassen fest. Herr Pingel schüttelt seine Taschenuhr.
            en: It is noon. Everyone holds on to their cups, as usual. The river flows. It just flows. Five minutes later, everyone is still holding on. Mister Pingle shakes his pocket watch.
          - sound: clock
          - de: |
              @pingel Er hickst nicht. Nicht einmal ein bisschen. Ich bin eigens deswegen hergezogen! Das ist nicht vorgesehen!
              Otto stellt seinen Tee ab und sagt gar nichts.
            en: |
              @pingel It hasn't hiccuped. Not even slightly. I moved here specially! This is most irregular!
              Otto puts down his tea and says nothing at all.
          - {pause: y8-no-hiccup, linger: true}
          - decide: y8-remedy
            ask: {de: "Wie bekommt ein Fluss seinen Schluckauf wieder?", en: "How do you give a river its hiccups back?"}
            options:
              fizz:
                say: {de: Brause hineinschütten, en: pour in fizzy pop}
                also:
                  de: [Brause, Limo, Sprudel, Cola, Blubberwasser]
                  en: [fizzy pop, pop, lemonade, soda, bubbles, fizzy drink]
                cost: {gold: 2}
                then:
                  - de: Du kaufst ein Fass Himbeerbrause und kippst es in den Fluss.
                    en: You buy a barrel of raspberry pop and tip it in.
                  - sound: bubbles
                  - de: Die Frösche hicksen. Die Enten hicksen. Das Dorf probiert und hickst mit.
                    en: The frogs hiccup. The ducks hiccup. The village has a taste and joins in.
                  - happiness: 1
                  - de: Nur der Fluss bleibt still.
                    en: Only the river stays quiet.
                  - note: feast
              plunger:
                say: {de: den Pümpel holen, en: fetch the plunger}
                also:
                  de: [Pümpel, Saugglocke, Pömpel, Klostampfer, Saugnapf]
                  en: [plunger, sucker, toilet thing, unblock it]
                then:
                  - de: Vielleicht ist er verstopft. Du pumpst mit Frida am Felsspalt, bis es schmatzt.
                    en: Perhaps it's blocked. You and Frida pump away at the crack in the rock until it slurps.
                  - sound: pop
                  - de: Heraus kommen ein Erzklumpen und ein sehr überraschter Krebs. Ein Hicks ist nicht dabei.
                    en: Out come a lump of ore and a very surprised crayfish. But no hiccup.
                  - gain: {ore: 1}
                  - note: tinker
              listen:
                say: {de: am Berg horchen, en: listen at the mountain}
                also:
                  de: [horchen, lauschen, Ohr dranhalten, hinhören, Ohren spitzen]
                  en: [listen, use my ears, hear something, the hill]
                then:
                  - ambience: mine
                  - de: Du kriechst mit Olga bis ans Ende des Stollens. Sonst hat es hier immer geknarrt und gesummt. Heute tropft es nur.
                    en: You crawl with Olga to the very end of the mine. There always used to be creaking and humming here. Today there's only a drip.
                  - sound: drip
                  - de: Du singst düdeldü in den Spalt. Dann noch einmal, zur Sicherheit.
                    en: You sing doo-dle-doo into the crack. Then once more, just in case.
                  - note: roam

      y8-lotta:
        title: {de: Frisch aus der Backstube, en: Fresh from the bakery}
        do:
          - de: |
              Um vier Uhr früh kommt Lotta zur Welt, zusammen mit den Brötchen. Sie ist rot, zerknittert und hat eine einzige Locke. Rosa strahlt.
              @rosa Das gehört so.
              Bruno hat eine Wiege geschnitzt, aber Lotta schläft nur im Brotkorb. Und bei der Hitze nicht einmal dort.
            en: |
              Lotta is born at four in the morning, along with the rolls. She is red and crumpled, with one single curl. Rosa beams.
              @rosa She's meant to be like that.
              Bruno has carved a cradle, but Lotta will only sleep in the bread basket. And in this heat, not even there.
          - place: cradle
          - if: {reached: y7-goal}
            de: Zum Bewundern passt das halbe Dorf auf euer langes Bett.
            en: Half the village sits on your long bed to admire her.
          - if: {noted: y7-goal-missed}
            de: Nur Bruno hat es nachts kühl, mit den Füßen aus dem Fenster.
            en: Only Bruno is cool at night, with his feet out of the window.
          - if: {chose: bats.spare}
            then:
              - de: Und keine Mücke sticht die Kleine. Dafür sorgen eure Fledermäuse, zum Dank für ihr Schlafzimmer.
                en: At least no midge bites her. Your bats see to that, as thanks for their bedroom.
              - happiness: 1
            else:
              - de: Dazu die Mücken! Die Fledermäuse aus eurem Stollen wohnen ja jetzt in Yukis Turm. Ihr kauft ein Netz.
                en: And the midges! The bats from your mine live way up in Yuki's tower now. You buy a net.
              - lose: {gold: 1}
          - join_in: y8-shush
            ask:
              de: "Lotta brüllt. Macht alle ganz sanft: Schschsch."
              en: "Lotta is bawling. Everyone go, very gently: Shush, shush."
            cheer:
              de: "Sie horcht. Sie gähnt. Sie brüllt weiter, aber leiser."
              en: "She listens. She yawns. She bawls again, but more politely."
          - decide: y8-lullaby
            ask: {de: "Wie bringst du Lotta zum Schlafen?", en: "How do you get Lotta to sleep?"}
            options:
              bees:
                say: {de: Bienen summen lassen, en: let the bees hum}
                also:
                  de: [Bienen, summen, brummen, Bienenlied, Hummeln]
                  en: [bees, hum, buzzing, bumblebees, bee song]
                then:
                  - de: Du trägst den Korb in den Schatten hinterm Bienenhaus. Zehntausend Bienen summen ganz tief.
                    en: You carry the basket into the shade behind the hives. Ten thousand bees hum, very low.
                  - sound: bees
                  - de: |
                      Lotta packt Brunos Daumen und schläft ein. Er rührt sich sechs Stunden nicht.
                      @bruno Ich meine, sie ist wunderschön. Die Bienen auch. Aber vor allem ich.
                    en: |
                      Lotta grabs Bruno's thumb and drops off. He doesn't move for six hours.
                      @bruno I think she's beautiful. So do the bees. But mostly me.
                  - tune: lullaby
                  - note: wild
              fan:
                say: {de: einen Fächer bauen, en: build a fan}
                also:
                  de: [Fächer, Wind machen, Ventilator, wedeln, kühlen]
                  en: [fan, cool her down, make wind, breeze]
                cost: {wood: 1, ore: 1}
                then:
                  - de: Dein Fächer hat sechs Flügel aus Tortenhebern und eine Kurbel.
                    en: Your fan has six cake slices for blades, and a handle.
                  - sound: machine
                  - de: Mila kurbelt die ganze Nacht. Sie wollte eigentlich keine Schwester. Aber jetzt darf niemand anders an die Kurbel.
                    en: Mila turns it all night. She never asked for a sister. But now nobody else is allowed to touch that handle.
                  - gain: {food: 1}
                  - note: tinker
              hammock:
                say: {de: in die Hängematte, en: try the hammock}
                also:
                  de: [Hängematte, schaukeln, wiegen]
                  en: [hammock, rock her, swinging]
                if: {sticker: y7-hammock}
                then:
                  - de: Du legst dich mit dem Brotkorb in eure Hängematte. Einmal hin, und Lotta staunt. Einmal her, und sie schläft. Danach fragt Rosa, ob sie auch mal darf. Sie schafft es nur bis hin.
                    en: You take the bread basket into your hammock. Once out, and Lotta stares. Once back, and she's asleep. Rosa asks if she might have a go. She only lasts as far as out.
                  - tune: lullaby
                  - happiness: 1
                  - note: roam
              ride:
                say: {de: die Brötchen ausfahren, en: deliver the rolls}
                also:
                  de: [Brötchen, ausfahren, spazieren fahren, Semmeln, herumfahren, Brot austragen]
                  en: [rolls, deliver, buns, a ride, bread round]
                then:
                  - de: Du stellst den Korb auf den Lieferkarren. Beim dritten Schlagloch schläft sie. Die Kundschaft hebt das Tuch, sagt oh, und kauft vor Rührung das Doppelte. Du zählst abends nach. Lotta ist noch da.
                    en: You put the basket on the delivery cart. By the third pothole she's asleep. The customers lift the cloth, say ooh, and buy twice as much. You count up carefully that evening. Lotta is still there.
                  - gain: {gold: 1}
                  - note: market
          - de: Samir fächelt sich mit einem Topfdeckel Luft zu. Er wünscht sich einen Eiswagen.
            en: Samir fans himself with a saucepan lid. He wishes he had an ice cream cart.

      y8-barrels:
        title: {de: Jeder Tropfen, en: Every drop}
        do:
          - de: |
              Der Fluss ist nur noch so breit wie ein Schal. Die Forellen schwimmen hintereinander. Timo misst jeden Morgen nach.
              @timo Ich hab Durst auf die Liste gesetzt. Ganz oben.
            en: |
              The river is no wider than a scarf. The trout swim in single file. Timo measures it every morning.
              @timo I've put thirst on the list. At the top.
          - if: {chose: road.straight}
            de: Gut, dass eure Landstraße so gerade ist! Der Wasserkarren aus Oberfein verschüttet keinen Tropfen.
            en: What luck that you built your road straight! The water cart from Upper Posh doesn't spill a drop.
          - if: {chose: road.winding}
            de: Die Ameisen, um die ihr den Weg gebaut habt, marschieren zu einem feuchten Fleck. Ihr grabt. Wasser!
            en: The ants you built your lane around march off to a damp patch. You dig there. Water!
          - de: Zum Trinken reicht das. Zum Gießen nicht.
            en: That's enough for drinking, but not for the garden.
          - if: {run: 2}
            de: "@countess Ich musste zu Fuß schwimmen. Habt ihr eine Ahnung, wie das aussieht?"
            en: "@countess I was obliged to swim on foot. Have you any idea how that looks?"
          - decide: y8-saving
            ask: {de: "Wie sparst du Wasser?", en: "How will you save water?"}
            options:
              dirty:
                say: {de: das Baden abschaffen, en: give up baths}
                also:
                  de: [Baden, dreckig bleiben, nicht baden, nicht waschen, schmutzig bleiben, nicht duschen]
                  en: [baths, stay dirty, no baths, don't wash, be smelly, no showers]
                then:
                  - de: Die Kinder tragen dich jubelnd durchs Dorf. Ihr badet jetzt im Staub, wie die Spatzen. Nach drei Wochen wächst hinter Ninos Ohr etwas Kleines, Grünes. Nora sagt, es ist Petersilie.
                    en: The children carry you round the village, cheering. You all take dust baths now, like the sparrows. After three weeks, something small and green is growing behind Nino's ear. Nora says it's parsley.
                  - note: wild
              plates:
                say: {de: Teller aus Waffeln, en: waffles for plates}
                also:
                  de: [Waffeln, Teller, Waffelteller, Geschirr aufessen, nicht abspülen]
                  en: [waffles, plates, eat the plates, wafers, no dishes]
                cost: {food: 3}
                use: {de: Ohne Abwasch wird ein Fass für den Garten voll., en: "With no washing up, you fill a barrel for the garden."}
                then:
                  - de: Samir backt Teller aus Waffelteig. Wer aufgegessen hat, isst den Abwasch gleich mit. Herr Pingel beißt aus Gewohnheit auch zu Hause in die Untertasse. Ein ganzes Fass ist gespart.
                    en: Samir bakes plates out of waffle batter. When you've finished your dinner, you eat the washing up. Mister Pingle gets the habit, and bites his own saucer at home. A whole barrel is saved.
                  - goal: 1
                  - note: feast
          - draw: 41

      y8-waiting:
        title: {de: Otto wartet, en: Otto waits}
        do:
          - ambience: river
          - if: {chose: sofa-place.tree}
            de: Jeden Mittag sitzt Otto unter Sofas Linde. Sie gibt gerade genug Schatten für einen.
            en: Every noon Otto sits under Sofa's lime tree. It gives just enough shade for one.
          - if: {chose: sofa-place.bench}
            de: Jeden Mittag sitzt Otto auf Sofas Bank und krault das hölzerne Ohr.
            en: Every noon Otto sits on Sofa's bench and scratches its wooden ear.
          - de: |
              Er schaut auf den Fluss, bis der Tee kalt ist.
              @otto Wer Schluckauf hat, an den denkt jemand. Dann denkt jetzt wohl keiner mehr.
              Mila zieht dich hinter einen Busch.
              @mila Ich hab einen Plan. Ein Blasebalg, ein Schlauch, und er freut sich wieder. Es wäre nur ein bisschen gelogen.
            en: |
              He watches the river until his tea is cold.
              @otto Hiccups mean somebody's thinking of you. So I suppose somebody has stopped.
              Mila pulls you behind a bush.
              @mila I've got a plan. Some bellows, a hose, and he'll be happy again. It would only be a small lie.
          - decide: fake-hiccup
            ask: {de: "Was tust du für Otto?", en: "What do you do for Otto?"}
            options:
              pretend:
                say: {de: einen Hicks nachmachen, en: fake a hiccup}
                also:
                  de: [vortäuschen, Blasebalg, schummeln, so tun, Milas Plan, Schlauch, flunkern]
                  en: [fake it, bellows, pretend, Mila's plan, hose, trick him, fib]
                cost: {wood: 1}
                recap: {de: Ihr habt für Otto einen Hicks vorgetäuscht., en: You faked a hiccup for Otto.}
                then:
                  - de: Punkt zwölf springst du auf den Blasebalg. Der Fluss macht pfrrrt.
                    en: On the stroke of twelve, you jump on the bellows. The river blows a raspberry.
                  - sound: bubbles
                  - de: |
                      Otto hebt den Kopf. Er betrachtet lange den Busch, aus dem vier Füße ragen.
                      @otto Na also. Da ist er ja.
                      Heute isst er seinen Teller leer.
                    en: |
                      Otto lifts his head. He takes a long look at the bush with four feet sticking out.
                      @otto Well now. There it is.
                      Today he finishes his dinner.
                  - happiness: 1
                  - note: tinker
              truth:
                say: {de: ehrlich mit ihm reden, en: talk to him honestly}
                also:
                  de: [reden, ehrlich sein, die Wahrheit, nicht lügen, nicht schummeln, mit Otto sprechen, trösten]
                  en: [talk to him, be honest, the truth, don't lie, don't pretend, no tricks, comfort him]
                recap: {de: Ihr habt mit Otto am stillen Fluss gewartet., en: You waited with Otto by the silent river.}
                then:
                  - de: |
                      Du sagst, dass du auch nicht weißt, was los ist. Und dass es dir fehlt. Otto rückt ein Stück.
                      @otto Mir auch.
                      Von da an bringt jeden Mittag jemand Butterbrote und wartet mit. Es ist traurig, aber es krümelt.
                    en: |
                      You say that you don't know what's wrong either. And that you miss it. Otto shuffles along a bit.
                      @otto So do I.
                      From then on, somebody brings sandwiches every noon and waits with him. It is sad, but with crumbs.
                  - note: feast
          - if: {run: 2}
            de: "@countess Ich setzte mich neben ihn und zwickte ihn kein einziges Mal. Erzählt das bloß nicht herum."
            en: "@countess I sat down beside him and didn't nip him once. Kindly keep that to yourselves."

      y8-nadja:
        title: {de: Die Frau mit dem Maßband, en: The woman with the tape}
        do:
          - de: |
              Du bleibst kurz stehen, um dir den Schweiß abzuwischen. Schon hast du ein Maßband um den Kopf.
              @nadja Stillhalten! Ich bin Nadja, Schneiderin. Ein ganzes Dorf mit Sonnenbrand auf der Nase, das kann ich nicht mit ansehen.
            en: |
              You stand still for a second to mop your brow. At once there is a tape measure round your head.
              @nadja Hold still! I'm Nadia, the tailor. A whole village of sunburnt noses! I can't bear to look.
          - join_in: y8-hold-still
            ask:
              de: "Ihr seid auch dran. Arme hoch, stillhalten, und wenn es kitzelt, sagt piep!"
              en: "Your turn. Arms up, hold still, and if it tickles, say peep!"
            cheer:
              de: "Nadja schreibt auf: Alle gewachsen, alle kitzlig."
              en: "Nadia writes down: All growing, all ticklish."
          - de: Sie misst noch den Esel, die Gräfin und einen Zaunpfahl. Dann packt sie ihren Stoff aus. Für alles reicht er nicht.
            en: She measures the donkey, the Countess and a fence post. Then she unpacks her cloth. There isn't enough for everything.
          - place: nadja-shop
          - decide: y8-shade
            ask: {de: "Was soll Nadja nähen?", en: "What should Nadia sew?"}
            options:
              hats:
                say: {de: Hüte für die Tiere, en: hats for the animals}
                also:
                  de: [Hüte, Tiere, Mützen, Sonnenhüte, Kappen]
                  en: [hats, animals, caps, bonnets, for the donkey]
                cost: {gold: 3}
                then:
                  - de: Der Esel bekommt einen Hut mit Ohrlöchern, der Biber einen Helm aus Leinen. Der Hut der Gräfin ist so breit, dass darunter sechs Spatzen mitlaufen. Für Blitz genügt ein Fingerhut.
                    en: The donkey gets a hat with ear holes, and the Boss a linen helmet. The Countess's is so wide that six sparrows walk along underneath. A thimble does for Flash.
                  - happiness: 1
                  - note: wild
              parasols:
                say: {de: Schirme zum Verkaufen, en: parasols to sell}
                also:
                  de: [Schirme, Sonnenschirme, Regenschirme, Geld verdienen]
                  en: [parasols, sell, umbrellas, brollies, sunshades, get money]
                cost: {wood: 2}
                then:
                  - de: Du schnitzt die Stiele, Nadja näht die Rüschen. Ganz Oberfein will einen haben. Von oben sieht die Stadt jetzt aus wie ein Blech voller Törtchen. Eure Nasen pellen sich weiter.
                    en: You whittle the sticks and Nadia sews the frills. All Upper Posh wants one. From above, the town now looks like a tray of cupcakes. Your own noses carry on peeling.
                  - gain: {gold: 2}
                  - note: market
              tent:
                say: {de: ein Wüstenzelt, en: a desert tent}
                also:
                  de: [Zelt, Tipi, Sonnendach, Camping]
                  en: [tent, teepee, camping, den]
                then:
                  - ambience: night
                  - de: Ihr schlagt es mitten im trockenen Flussbett auf und spielt Karawane. Nachts sind die Sterne so nah, dass Timo den Kopf einzieht. Unter deiner Matte drückt etwas. Es ist Treibholz fürs Frühstücksfeuer.
                    en: You pitch it in the middle of the dry river bed and play explorers. At night the stars are so close that Timo ducks. There's a lump under your mat. It's driftwood, for the breakfast fire.
                  - gain: {wood: 1}
                  - note: roam
          - ambience: none
          - draw: 42

      y8-last-water:
        title: {de: Das letzte Rinnsal, en: The last trickle}
        do:
          - discard: 41
          - de: |
              Der Fluss reicht nur noch für einen Graben. Nora und Wanda stehen mit Spaten da.
              @nora Auf die Felder! Meine Bohnen sind zu schwach zum Ausschimpfen.
              @wanda In den See! Die Fische tragen schon Scheitel, so flach ist es. Ungelogen!
            en: |
              There is only enough river left for one ditch. Nora and Wanda have both brought spades.
              @nora To the fields! My beans are too weak to be told off.
              @wanda To the lake! It's so shallow, the fish are getting sunburnt. True as I'm standing here!
          - if: {sticker: dike}
            then:
              - de: Hinter eurem Deich steht noch eine Pfütze Hochwasser. Darin kühlen alle erst mal die Füße.
                en: There's still a puddle of flood behind the wall you built. First, everyone cools their feet in it.
              - happiness: 1
            else:
              - de: Nur eure Storchenwiese ist noch grün. Dort grast jetzt alles, was vier Beine hat.
                en: Only your stork meadow is still green. Everything with four legs is grazing there.
              - gain: {food: 2}
          - decide: water
            ask: {de: "Wohin soll das Wasser?", en: "Where should the water go?"}
            options:
              fields:
                say: {de: auf die Felder, en: to the fields}
                also:
                  de: [Felder, Nora, Bohnen, Gemüse, Acker, Pflanzen gießen]
                  en: [fields, Nora, beans, vegetables, plants, crops]
                recap: {de: Das letzte Wasser bekamen die Felder., en: You gave the last water to the fields.}
                then:
                  - de: Die Erde schlürft wie ein Kind mit Strohhalm.
                    en: The soil slurps like a child with a straw.
                  - sound: bubbles
                  - de: Die Sonnenblumen heben die Köpfe, und in Oberfein zahlt man jeden Preis für Kerne. Wandas Hausboot setzt sich mit einem Seufzer in den Schlamm.
                    en: The sunflowers lift their heads, and Upper Posh will pay anything for the seeds. Wanda's houseboat sits down in the mud with a sigh.
                  - place: sunflowers
                  - gain: {gold: 1}
                  - note: market
              lake:
                say: {de: in den See, en: into the lake}
                also:
                  de: [See, Wanda, Fische, Teich, Onkel Walter]
                  en: [lake, Wanda, fish, fishies, pond, Uncle Walter]
                cost: {food: 2}
                use:
                  de: Ihr verzichtet auf Bohnen. Dafür gibt es nächstes Jahr Fische.
                  en: You go without beans, but next year there will be fish.
                recap: {de: Das letzte Wasser bekam der See., en: You gave the last water to the lake.}
                then:
                  - de: Die Badewanne läuft langsam wieder ein. Nach drei Tagen gehen die Seerosen auf, und auf jeder sitzt ein Frosch.
                    en: Slowly the Bathtub begins to fill. Three days later the water lilies open, with a frog on every one.
                  - sound: frog
                  - de: Nora erntet ihre Bohnen. Sie passen in einen Eierbecher.
                    en: Nora harvests her beans. They fit in an egg cup.
                  - place: water-lilies
                  - trophy: lake-savers
                  - note: wild
          - de: Und wo trinken jetzt die wilden Tiere? Bruno wünscht sich eine Tränke.
            en: And where will the wild animals drink? Bruno wishes they had a trough.
          - if: {sticker: y7-water-tower}
            then:
              - de: Dann dreht Nora euren Wasserturm auf. Der Regen vom letzten Jahr! In Oberfein lacht keiner mehr.
                en: Then Nora opens the tap on your water tower. Last year's rain! Nobody in Upper Posh is laughing now.
              - &barrel-or-heart
                if: {reached: y8-goal}
                then: [{happiness: 1}]
                else: [{goal: 1}]

      y8-walter:
        title: {de: Ein Onkel sitzt fest, en: An uncle runs aground}
        do:
          - de: Onkel Walter hat in einer Bucht Mittagsschlaf gehalten. Jetzt ist die Bucht eine Pfütze, und sein Schnurrbart hängt an beiden Seiten heraus. Er muss hinüber ins Tiefe.
            en: Uncle Walter took a nap in a little bay. Now the bay is a puddle, and his moustache sticks out on both sides. He has to be moved to the deep end.
          - join_in: y8-blub
            ask:
              de: "Sagt ihm, dass Hilfe kommt. Auf Fisch heißt das: Blubb, blubb, blubb!"
              en: "Tell him help is coming. In Fish, you say: Blub, blub, blub!"
            cheer:
              de: "Er hat verstanden. Oder ihr habt ihn Gurke genannt."
              en: "He understands. Or else you have just called him a cucumber."
          - if: {chose: big-fish.free}
            de: Er weiß noch, wer ihn damals gleich freigelassen hat, und legt dir den Kopf aufs Knie.
            en: He remembers who tipped him straight back in the lake, and lays his chin on your knee.
          - if: {chose: big-fish.show}
            then:
              - de: Er weiß noch, wer ihn damals ausgestellt hat, und flutscht dreimal weg. Erst ein Käsebrot stimmt ihn um.
                en: He remembers who put him on show, and slithers off three times. It takes a cheese sandwich to win him round.
              - lose: {food: 1}
          - decide: y8-moving-walter
            ask: {de: "Wie zieht Onkel Walter um?", en: "How do you move Uncle Walter?"}
            options:
              slide:
                say: {de: eine Rutsche zimmern, en: build a slide}
                also:
                  de: [Rutsche, Wasserrutsche, Rutschbahn, Rampe]
                  en: [slide, waterslide, chute, ramp]
                if: {not: {sticker: big-house}}
                cost: {wood: 2}
                then:
                  - de: Bretter, Schlamm und ein Schubs! Onkel Walter saust mit wehendem Schnurrbart in den See.
                    en: Planks, mud and a shove! Uncle Walter whooshes into the lake with his moustache flying.
                  - sound: splash
                  - de: Dann kommt er ans Ufer und guckt. Ihr müsst ihn noch viermal hochtragen. In der Pfütze liegt seine Sammlung von Münzen.
                    en: Then he comes to the edge and stares. You have to carry him up four more times. He has left his coin collection in the puddle.
                  - gain: {gold: 1}
                  - note: tinker
              house-slide:
                say: {de: eure Rutsche ausleihen, en: lend him your slide}
                also:
                  de: [unsere Rutsche, Hausrutsche, rutschen lassen]
                  en: [our slide, house slide, let him slide]
                if: {sticker: big-house}
                then:
                  - de: Du schraubst die Rutsche von eurem großen Haus ab. Onkel Walter saust mit wehendem Schnurrbart in den See.
                    en: You unbolt the slide from your big house. Uncle Walter whooshes into the lake with his moustache flying.
                  - sound: splash
                  - de: Seitdem ist sie so glitschig, dass ihr morgens am Frühstück vorbeischießt.
                    en: It has been so slippery ever since that you shoot straight past breakfast.
                  - happiness: 1
                  - note: tinker
              piggyback:
                say: {de: huckepack tragen, en: give a piggyback}
                also:
                  de: [huckepack, tragen, auf dem Rücken, schleppen, hochheben, Schultern]
                  en: [piggyback, carry him, on my back, pick him up, lift him]
                then:
                  - note: roam
                  - if: {at_least: {symbol.leaf: 3}}
                    then:
                      - de: Ihr habt bei den Tieren einiges gut. Der Chef schiebt, die Enten spritzen Walter nass, und der Reiher zeigt den Weg. So zieht ihr durch den Schlamm wie ein König mit Gefolge.
                        en: The animals owe you a favour or two. The Boss pushes, the ducks keep Walter wet, and the heron leads the way. You cross the mud like a royal procession.
                      - happiness: 1
                    else:
                      - de: Ein Wels hat keine Griffe. Du watest los, verlierst erst den linken Stiefel und dann den rechten. Am Ende plumpst ihr beide ins Tiefe.
                        en: A catfish has no handles. You wade out, losing first one boot and then the other. In the end you both flop into the deep.
                      - sound: splash
                      - de: Du riechst bis zum Herbst nach Onkel.
                        en: You smell of uncle until autumn.
          - if: {reached: y3-goal}
            then:
              - de: Und der Brunnen im alten Dorf, den ihr geweckt habt? Der gibt noch Wasser, ein ganzes Fass!
                en: And the well you woke up in the old village? It still has water, a whole barrelful!
              - *barrel-or-heart
          - if: {noted: y3-goal-missed}
            then:
              - de: Der Brunnen im alten Dorf schläft noch immer. Aber unten ist es kühl, und dort wachsen Pilze.
                en: The old village's well is still asleep. But it's cool down there, and full of mushrooms.
              - gain: {food: 1}

      y8-no-sock:
        title: {de: Ein Faden Rauch, en: A thread of smoke}
        do:
          - ambience: wind
          - de: |
              Es ist Sockentag, Ottos Geburtstag. Das ganze Dorf steht am Fluss, bis es dunkel wird. Es kommt keine Socke. Da klettert Yuki von den Felsen.
              @yuki Guten Morgen! Hinter dem Gipfel steigt Rauch auf. Ganz dünn. Da kocht jemand Tee.
              Otto dreht seine Mütze in den Händen.
              @otto Alma. Da stimmt was nicht bei ihr. Ich muss da hin. Und allein schaff ich das nicht. So. Jetzt hab ich was gesagt.
            en: |
              It is Sock Day, Otto's birthday. The whole village stands by the river until dark. No sock comes. Then Yuki scrambles down from the rocks.
              @yuki Good morning! There's smoke behind the summit. Just a thread. Somebody is making tea.
              Otto turns his cap round and round.
              @otto Alma. Something's wrong. I have to get there, and I can't do it on my own. There. Now I've said something.
          - {pause: y8-otto-asks, linger: true}
          - decide: y8-first-step
            ask: {de: "Was tust du als Erstes?", en: "What do you do first?"}
            options:
              scout:
                say: {de: den Pass erkunden, en: scout the pass}
                also:
                  de: [Pass, erkunden, klettern, Weg suchen, auf den Berg, wandern, nachgucken]
                  en: [the pass, scout, climb, find a way, up the mountain, explore]
                then:
                  - de: Du kletterst bis zum alten Erdrutsch. Lauter Felsen, groß wie Häuser. Zu Fuß kommt Otto da nie hinüber. Ein Windstoß trägt deinen Hut einfach über alles hinweg.
                    en: You climb as far as the old landslide. Nothing but boulders, as big as houses. Otto will never cross that on foot. A gust carries your hat clean over the lot.
                  - sound: gust
                  - de: Das erzählst du Mila, und Mila holt ihren Bleistift.
                    en: You tell Mila, and Mila goes to get her pencil.
                  - note: roam
              collect:
                say: {de: Geld sammeln, en: pass a hat round}
                also:
                  de: [Geld, Reisekasse, Spenden, Gold, Münzen, sparen]
                  en: [hat, collect money, coins, gold, save up]
                then:
                  - de: Du gehst mit Ottos Mütze herum. Lena gibt ihre gewonnenen Knöpfe, Nino einen angelutschten Keks. Pablo legt sein bestes Goldstück hinein und behauptet, es sei ihm heruntergefallen.
                    en: You go round with Otto's cap. Lena gives all the buttons she has won, and Nino a well-sucked biscuit. Pablo puts in his best gold piece, and claims he dropped it.
                  - gain: {gold: 1}
                  - note: market
              signal:
                say: {de: mit Rauch antworten, en: answer with smoke}
                also:
                  de: [Rauch, Feuer machen, Rauchzeichen, Qualm, Lagerfeuer]
                  en: [smoke, smoke signal, make a fire, bonfire, send a message]
                cost: {food: 2}
                then:
                  - ambience: fire
                  - de: Niemand macht so viel Rauch wie Rosa, wenn sie backt. Du lässt sie Ottos Geburtstagskuchen machen. Eine dicke Wolke steigt auf. Und hinter dem Gipfel, da wackelt der Faden. Zweimal.
                    en: Nobody makes as much smoke as Rosa baking. You ask her for Otto's birthday cake. Up goes a great fat cloud. And behind the summit, the thread wiggles. Twice.
                  - happiness: 1
                  - note: feast

      y8-cloth:
        title: {de: Milas größter Plan, en: Mila's biggest plan}
        do:
          - join_in: y8-riddle
            ask:
              de: "Mila hat ein Rätsel. Es ist rund, hat einen Korb und fliegt ohne Flügel. Was ist das?"
              en: "Mila has a riddle. It's round, it has a basket, and it flies without wings. What is it?"
            cheer:
              de: "Ein Ballon! Otto hatte auf eine Pflaume beim Einkaufen getippt."
              en: "A balloon! Otto's guess was a plum going shopping."
          - de: |
              Mila rollt eine Tapete aus. Hinten drauf ist ein Ballon gemalt.
              @mila Ich hab einen Plan. Und diesmal hab ich ihn sogar nachgerechnet.
              Nadja misst die Wiese ab.
              @nadja Dafür brauche ich vierhundert Meter Stoff. Entweder Seide aus Oberfein, die ist leicht und teuer. Oder sämtliche Bettlaken im Dorf. Dann schlaft ihr diesen Winter auf Stroh.
            en: |
              Mila unrolls some wallpaper. On the back is a drawing of a balloon.
              @mila I've got a plan. And this time I've even checked the sums.
              Nadia measures the meadow.
              @nadja I shall need a mile of cloth. Either silk from Upper Posh, which is light and dear. Or every sheet in the village, and you sleep on straw this winter.
          - place: launch-field
          - decide: cloth
            ask: {de: "Woraus näht ihr den Ballon?", en: "What will the balloon be made of?"}
            options:
              sheets:
                say: {de: aus Bettlaken, en: old bed linen}
                also:
                  de: [Bettlaken, Laken, Bettzeug, Bettwäsche, Betttücher, auf Stroh schlafen]
                  en: [sheets, bed sheets, linen, bedding, blankets, sleep on straw, bedclothes]
                recap: {de: Euer Ballon ist aus Bettlaken und Nachthemden., en: Your balloon is made of sheets and nightshirts.}
                then:
                  - de: Alle bringen Laken und Tischtücher, manche noch mit Soße. Herr Pingel bringt sein Nachthemd, nach Einbruch der Dunkelheit. Es sind kleine Entchen darauf.
                    en: Everyone brings sheets and tablecloths, some with the gravy still on. Mister Pingle brings his nightshirt, after dark. It has little ducks on it.
                  - note: feast
              silk:
                say: {de: goldene Seide kaufen, en: buy golden silk}
                also:
                  de: [Seide, aus Seide, teurer Stoff, Gold, aus Oberfein, der leichte]
                  en: [silk, expensive one, gold one, Upper Posh, shiny cloth]
                cost: {gold: 4}
                recap: {de: Euer Ballon ist aus goldener Seide., en: Your balloon is made of golden silk.}
                then:
                  - de: Du feilschst, bis der Händler das Garn dazulegt. Die Seide ist so leicht, dass Nino einmal niest und ihr sie vom Dach holen müsst.
                    en: You haggle until the draper throws in the thread. The silk is so light that Nino sneezes once, and you have to fetch it off the roof.
                  - happiness: 1
                  - note: market
          - discard: 42
          - draw: 44

      y8-basket:
        title: {de: Der Korb, en: The basket}
        do:
          - first_of:
              - if: {chose: quarrel.hugo}
                then:
                  - de: Im großen Streit habt ihr zu Hugo gehalten. Darum darf beim Korbflechten nun Edgar bestimmen. Er verzichtet schweren Herzens auf Ziegelsteine.
                    en: In the great quarrel you sided with Hugo, so Edgar gets to lead the basket weaving. With a heavy heart, he leaves out the bricks.
                  - gain: {ore: 1}
              - if: {chose: quarrel.edgar}
                then:
                  - de: Im großen Streit habt ihr zu Edgar gehalten. Darum darf beim Korbflechten nun Hugo bestimmen. Er flicht vor Eifer seinen Bruder mit ein.
                    en: In the great quarrel you sided with Edgar, so Hugo gets to lead the basket weaving. He is so keen that he weaves his brother in.
                  - gain: {wood: 1}
              - if: {chose: quarrel.soup}
                then:
                  - de: Im großen Streit habt ihr für beide Brüder Suppe gekocht. Darum flechten nun auch beide den Korb. Hugo flicht oben, Edgar unten, und in der Mitte essen sie.
                    en: In the great quarrel you cooked for both brothers, so now both weave the basket. Hugo does the top, Edgar does the bottom, and in the middle they have lunch.
                  - mark: progress
                    at: card.44
          - if: {lives: felix}
            de: |
              Felix streicht den Korb an.
              @felix Ich habe lange über die Farbe nachgedacht. Blau.
            en: |
              Felix paints the basket.
              @felix I have thought long and hard about the colour. Blue.
          - if: {lives: selma}
            then:
              - de: Selma dichtet den Boden ab und klopft dagegen.
                en: Selma tars the bottom and gives it a knock.
              - sound: knock
              - de: "@selma Schwimmt. Ob es fliegt, ist euer Problem."
                en: "@selma Floats. Whether it flies is your problem."
          - de: Fehlt nur noch der Name. Otto denkt an seinen alten Hund. Timo denkt daran, wie der Ballon gerade aussieht.
            en: All it needs now is a name. Otto is thinking of his old dog. Timo is thinking of how the balloon looks at the moment.
          - decide: balloon-name
            ask: {de: "Wie soll der Ballon heißen?", en: "What will you call the balloon?"}
            options:
              dog:
                say: {de: Fliegendes Sofa, en: the Flying Sofa}
                also:
                  de: [Sofa, wie der Hund, Couch, Ottos Hund]
                  en: [Sofa, Flying Sofa, the dog, couch, doggy, Otto's dog]
                recap: {de: Euer Ballon heißt Fliegendes Sofa., en: Your balloon is called the Flying Sofa.}
                then:
                  - de: |
                      Otto malt die Buchstaben selbst. Er braucht den ganzen Tag und zwei Taschentücher.
                      @otto Der ist sein Lebtag nicht mal auf einen Stuhl gesprungen. Wird Zeit, dass er rumkommt.
                    en: |
                      Otto paints the letters himself. It takes him all day and two handkerchiefs.
                      @otto Never so much as jumped on a chair, that dog. Time he saw a bit of the world.
                  - note: wild
              pancake:
                say: {de: Dicker Pfannkuchen, en: the Big Pancake}
                also:
                  de: [Pfannkuchen, Eierkuchen, Palatschinke, Timos Name]
                  en: [Pancake, crepe, Timo's name, flat one]
                cost: {food: 1}
                recap: {de: Euer Ballon heißt Pfannkuchen., en: Your balloon is called the Pancake.}
                then:
                  - de: |
                      Ihr tauft ihn mit Apfelmus. Danach gibt es für alle das, wonach er heißt. Timo hat noch eine Bitte.
                      @timo Dass ihn aber keiner in der Luft wendet.
                    en: |
                      You name it with a splash of syrup. Then everyone eats what it's named after. Timo has just one request.
                      @timo Nobody is to flip it.
                  - note: feast

      y8-pilot:
        title: {de: Eine Leine und vier Hände, en: One rope and four hands}
        do:
          - if: {chose: lessons.outdoors}
            then:
              - de: Weil eure Schule draußen lernt, können die Kinder den Wind lesen. Im Frühling weht er über den Gipfel, sagen sie. Frida baut den Brenner.
                en: Because your school has its lessons outdoors, the children can read the wind. In spring it blows over the summit, they say. Frida builds the burner.
              - sound: burner
              - lose: {ore: 2}
            else:
              - de: Weil eure Schule in der Werkstatt lernt, bauen die Kinder mit Frida den Brenner. Er faucht prächtig.
                en: Because your school has its lessons in the workshop, the children make the burner with Frida. It roars splendidly.
              - sound: burner
              - de: Fast alle haben noch Augenbrauen.
                en: Most of them still have eyebrows.
              - lose: {ore: 1}
          - join_in: y8-roar-burner
            ask:
              de: "Könnt ihr auch so fauchen wie der Brenner? Tief Luft holen, und los!"
              en: "Can you roar like the burner? Deep breath, and go!"
            cheer:
              de: "Puh. Jetzt ist es noch heißer."
              en: "Phew. Now it is even hotter."
          - de: |
              Dann greifen Mila und Frida gleichzeitig nach der Steuerleine.
              @mila Es war mein Plan. Und ich bin schon zwölf!
              @frida Ich bin schon mal geflogen. Bis in den Holunder. Ich möchte so gern ein einziges Mal richtig landen.
            en: |
              Then Mila and Frida both reach for the steering rope.
              @mila It was my plan. And I'm twelve now!
              @frida I have flown before. As far as the elder bush. I would so love to land properly, just once.
          - decide: pilot
            ask: {de: "Wer soll steuern?", en: "Who should steer?"}
            options:
              mila:
                say: {de: das Mädchen, en: the young girl}
                also:
                  de: [Mila, das Kind, Rosas Tochter, die Kleine]
                  en: [Mila, the girl, the kid, the child, Rosa's daughter]
                recap: {de: Mila steuert euren Ballon., en: Mila is your balloon pilot.}
                then:
                  - de: Mila übt jeden Tag in einem Wäschekorb, der am Baum hängt. Bruno steht mit ausgebreiteten Armen darunter. Frida schluckt. Dann schenkt sie Mila ihre zweitbeste Schutzbrille.
                    en: Mila practises every day in a laundry basket hung from a tree. Bruno stands underneath with his arms out. Frida swallows hard. Then she gives Mila her second best goggles.
                  - note: roam
              frida:
                say: {de: die Erfinderin, en: the inventor}
                also:
                  de: [Frida, Erfinderin, die Frau, Schutzbrille, die Erwachsene]
                  en: [Frida, inventor, the lady, goggles, the grown-up]
                recap: {de: Frida steuert euren Ballon., en: Frida is your balloon pilot.}
                then:
                  - de: Frida baut vor Freude noch in der Nacht eine Bremse ein. Mila knallt eine Tür zu. Beim Frühstück ist sie wieder da. Einer muss Frida schließlich sagen, wo es langgeht.
                    en: Frida is so happy that she fits a brake that very night. Mila slams a door. By breakfast she is back. After all, somebody has to tell Frida where to go.
                  - mark: progress
                    at: card.44
                  - note: tinker

      y8-luggage:
        title: {de: Nur das Nötigste, en: Bare essentials}
        do:
          - de: |
              Ihr packt zur Probe. Olga wiegt alles ab und ruft jedes Gewicht durchs ganze Tal. Am Ende ist noch Platz für genau eine Kiste. Samir bringt eine mit Kuchen.
              @samir Die Frau hat seit Ewigkeiten keinen Besuch gehabt!
              Hugo und Edgar bringen eine mit Werkzeug.
              @hugo Und erst recht keinen …
              @edgar Handwerker.
            en: |
              You have a practice pack. Olga weighs everything, and announces each weight to the whole valley. In the end there is room for just one more box. Samir brings one full of cake.
              @samir The woman hasn't had a visitor in all these years!
              Hugo and Edgar bring one full of tools.
              @hugo Or anyone to mend the …
              @edgar Roof.
          - if: {run: 2}
            de: "@countess Auch ich wurde gewogen. Die Waage war kaputt. Mehr gibt es dazu nicht zu sagen."
            en: "@countess I too was weighed. The scales were broken. That is all there is to be said."
          - decide: luggage
            ask: {de: "Welche Kiste kommt mit?", en: "Which box goes in?"}
            options:
              cake:
                say: {de: der Kuchen, en: the cake}
                also:
                  de: [Kuchen, Torte, Samirs Kiste, Essen, Kuchenkiste]
                  en: [cake, Samir's box, food, yummy one]
                recap: {de: Für Alma habt ihr Kuchen eingepackt., en: You packed a cake for Alma.}
                then:
                  - de: Es ist ein Früchtekuchen, der bis zum Frühling nur besser wird. Herr Pingel versiegelt die Kiste. Am nächsten Tag versiegelt er sie noch einmal und hat Krümel am Kinn.
                    en: It's a fruit cake, and will only get better by spring. Mister Pingle seals the box. Next day he seals it again, with crumbs on his chin.
                  - note: feast
              tools:
                say: {de: das Werkzeug, en: hammer and nails}
                also:
                  de: [Werkzeug, Hammer, Hugo und Edgar, Werkzeugkasten, Handwerker]
                  en: [tools, the tools, hammer, toolbox, Hugo and Edgar, builders]
                cost: {ore: 2}
                recap: {de: Für Alma habt ihr Werkzeug eingepackt., en: You packed tools for Alma.}
                then:
                  - de: Hammer, Zange, neue Nägel.
                    en: Hammer, pliers, brand new nails.
                  - sound: hammer
                  - de: Und weil du die Zange gerade in der Hand hast, ziehst du am Ballon jede Schraube nach. Es sind mehr locker, als du Timo verrätst.
                    en: And since you're holding the pliers anyway, you tighten every bolt on the balloon. More of them are loose than you tell Timo.
                  - mark: progress
                    at: card.44
                  - note: tinker
          - draw: 45

    closing:
      - ambience: wind
      - de: Der Winter ist mild und sehr leise. Ihr kocht viel Suppe.
        en: The winter is mild, and very quiet. You make a lot of soup.
      - lose: {wood: 1, food: 3}
      - de: Mittags hält Herr Pingel immer noch seine Tasse fest, für alle Fälle. Otto geht jeden Abend zum Ballon und prüft die Knoten. Dann schaut er zum Gipfel. Solange dort Rauch aufsteigt, kann er schlafen.
        en: At noon Mister Pingle still holds on to his cup, just in case. Every evening Otto walks out to the balloon and checks the knots. Then he looks up at the summit. As long as there is smoke, he can sleep.
      - ambience: none
      - de: Blitz ist wegen der Hitze nur nachts gerannt. Er hat die Bohnen erreicht.
        en: Because of the heat, Flash has been racing by night. He has reached the beans.

catalogue:
  41:
    title: {de: Wind oder Zitronen, en: Wind or lemons}
    stays: true
    do:
      - de: Frida will mit dem Wind nach Wasser bohren. Lena wettet, dass man mit Limonade reich werden kann.
        en: Frida wants to pump up water with the wind. Lena bets there's a fortune in lemonade.
    actions:
      y8-build-pump:
        say: {de: die Windpumpe aufstellen, en: put up the pump}
        also:
          de: [Windpumpe, Pumpe, Windrad, Windmühle, nach Wasser bohren]
          en: [pump, wind pump, windmill, drill for water, water pump]
        group: build
        cost: {wood: 1, gold: 2, ore: 2}
        use:
          de: Sie füllt ein Fass für den Garten und gießt ihn auch nächstes Jahr.
          en: It fills a barrel for the garden, and will water it next year too.
        recap: {de: Ihr habt in der Dürre eine Windpumpe gebaut., en: You built a wind pump in the drought.}
        then:
          - de: Die Pumpe steht, aber es weht kein Wind. Da bittest du Olga, etwas zu flüstern. Das Rad saust los, und aus dem Rohr schießt eiskaltes Wasser.
            en: The pump is up, but there isn't a breath of wind. So you ask Olga to whisper something. The wheel whizzes round, and ice cold water shoots from the pipe.
          - sound: machine
          - de: "@olga Was denn? Ich flüstere doch!"
            en: "@olga What? I am whispering!"
          - place: wind-pump
          - goal: 1
          - note: tinker
          - discard: this
      y8-build-lemonade:
        say: {de: Limonade anbieten, en: open a lemonade stand}
        also:
          de: [Limonade, Limonadenbude, Limo, Limostand, Saftladen]
          en: [lemonade, lemonade stand, juice, drinks, fizzy pop]
        group: build
        cost: {wood: 2, food: 1}
        use:
          de: Am Ende des Jahres ist Geld in der Kasse.
          en: At the year's end there will be money in the till.
        recap: {de: Ihr habt eine Limonadenbude eröffnet., en: You opened a lemonade stand.}
        then:
          - de: Du stellst die Bude dorthin, wo die Straße am staubigsten ist. Lena verschenkt daneben Salzbrezeln. Die Schlange reicht bis zur Brücke, und wer ausgetrunken hat, stellt sich hinten wieder an.
            en: You set up shop where the road is dustiest. Next to you, Lena gives away salty pretzels. The queue stretches to the bridge, and whoever has finished joins it again at the back.
          - place: lemonade-stand
          - gain: {gold: 1}
          - trophy: lemonade-kings
          - note: market
          - discard: this

  42:
    title: {de: Was Nadja mitbringt, en: What came with Nadia}
    stays: true
    do:
      - de: In Nadjas Knopfkiste entdeckt Yuki zwei Linsen für ein Fernrohr. Und wer schnauft da eigentlich hinter dem Gepäck?
        en: In Nadia's button box, Yuki spots two lenses for a telescope. And who is that puffing behind the luggage?
    actions:
      y8-build-telescope:
        say: {de: das Fernrohr basteln, en: make a telescope}
        also:
          de: [Fernrohr, Teleskop, Fernglas, Linsen]
          en: [telescope, spyglass, binoculars, lenses]
        group: build
        once: true
        cost: {gold: 3, ore: 1}
        use:
          de: Damit findet ihr später den besten Weg über den Gipfel.
          en: It will show you the best way over the summit.
        recap: {de: Ihr habt ein Fernrohr auf die Felsen gestellt., en: You set up a telescope on the rocks.}
        then:
          - ambience: wind
          - de: Du schleppst ein Ofenrohr auf den höchsten Felsen und setzt die Linsen ein. Da! Ein riesiges Auge! Es gehört einer Dohle, die von vorn hineinguckt. Dahinter siehst du auf dem Gipfel etwas flattern. Es könnte eine Wäscheleine sein.
            en: You lug a stovepipe up the highest rock and fit the lenses. There! An enormous eye! It belongs to a jackdaw, looking in at the other end. Behind him, something is flapping near the summit. It could be a washing line.
          - place: telescope
          - trophy: far-sight
          - note: roam
      y8-meet-porter:
        say: {de: hinters Gepäck schauen, en: check behind the luggage}
        also:
          de: [Gepäck, Koffer, wer da schnauft, Taschen]
          en: [luggage, suitcases, bags, who is puffing]
        group: visit
        then:
          - draw: 43

  43a:
    title: {de: Zwei Höcker, en: Two humps}
    do:
      - de: |
          Hinter dem Gepäck steht noch mehr Gepäck, und das kaut. Es ist ein Kamel mit Schal. Nadja zuckt die Schultern.
          @nadja Ein Zirkus hat mit ihr bezahlt. Sie friert immer. Ich sage Frau Meier zu ihr, aber sie hört nicht darauf.
        en: |
          Behind the luggage is more luggage, and it's chewing. It is a camel in a scarf. Nadia shrugs.
          @nadja A circus paid its bill with her. She feels the cold. I call her Mrs Miller, but she doesn't answer to it.
      - name: camel
        ask: {de: "Wie soll das Kamel heißen?", en: "What will you call the camel?"}
      - de: "{camel} findet als Einzige, dass es endlich mal ein netter Sommer ist."
        en: "{camel} is the only one who thinks it's a nice summer for once."
      - place: camel
      - decide: y8-camel
        ask: {de: "Was machst du mit dem Kamel?", en: "What do you do with the camel?"}
        options:
          water:
            say: {de: Wasser suchen, en: search for water}
            also:
              de: [Wasser, Quelle finden, was zu trinken, Oase]
              en: [water, find a drink, oasis, a spring]
            then:
              - de: Ihr schaukelt über drei Hügel zu einem Teich, den keiner kennt. {camel} trinkt ihn halb leer. Die andere Hälfte bringst du heim.
                en: You sway over three hills to a pond that nobody knows. {camel} drinks half of it. You bring the other half home.
              - goal: 1
              - note: roam
          rides:
            say: {de: Kinder reiten lassen, en: offer camel rides}
            also:
              de: [reiten, draufsetzen, Kamelreiten, aufsteigen]
              en: [rides, sit on her, climb on, on her back]
            then:
              - de: Eine Runde kostet eine Münze. Angespuckt werden ist umsonst. Die Kinder aus Oberfein wollen alle beides.
                en: A ride costs one coin. Being spat at is free. The children from Upper Posh all want both.
              - gain: {gold: 2}
              - note: market

  43b:
    title: {de: Der Hocker läuft, en: The walking footstool}
    do:
      - de: |
          Du setzt dich auf Nadjas Hocker, und der Hocker geht los. Es ist eine Riesenschildkröte mit einem Blumentopf auf dem Rücken. Sie ist hundertzwölf, und Nadja nennt sie Eilpost.
          @countess Ein Kamel soll das gewesen sein? Wer hat euch das erzählt? Dieselben Leute wie das mit dem Ferkel?
        en: |
          You sit down on Nadia's footstool, and the footstool walks off. It is a giant tortoise with a flowerpot on her back. She's a hundred and twelve, and Nadia calls her Express.
          @countess A camel, was it? Who told you that? The same people who told you about the piglet?
      - name: tortoise
        ask: {de: "Wie soll die Schildkröte heißen?", en: "What will you call the tortoise?"}
      - de: "{tortoise} nickt. Das dauert bis zum Abend."
        en: "{tortoise} nods. It takes until evening."
      - place: tortoise
      - decide: y8-tortoise
        ask: {de: "Welche Arbeit bekommt die Schildkröte?", en: "What job does the tortoise get?"}
        options:
          coach:
            say: {de: die Schnecke trainieren, en: coach the snail}
            also:
              de: [Schnecke, Blitz, Trainerin, Rennen üben, Rennschnecke]
              en: [snail, Flash, trainer, racing, teach Flash]
            then:
              - de: Sie geht vor Blitz her und macht Tempo. So etwas Rasantes hat er noch nie gesehen. Ihm wird ein bisschen schwindelig.
                en: She walks ahead of Flash to set the pace. He has never seen anything so fast. It makes him a little dizzy.
              - tune: snail
              - happiness: 1
              - note: wild
          waiter:
            say: {de: im Gasthaus bedienen, en: wait at tables}
            also:
              de: [bedienen, Gasthaus, Kellnerin, Essen bringen, Restaurant, servieren]
              en: [tables, waiter, waitress, serve food, restaurant, the inn]
            then:
              - de: Sie trägt die Suppe an die Tische. Was mittags bestellt wird, ist abends da und schön kühl. Bei der Hitze ein Riesenerfolg.
                en: She carries the soup to the tables. What you order at noon arrives by evening, nice and cold. In this heat, it's a triumph.
              - gain: {food: 2}
              - note: feast

  44:
    title: {de: Tausend Stiche, en: A thousand stitches}
    stays: true
    do:
      - de: Nadja verteilt Nadeln. Je mehr ihr mitarbeitet, desto besser wird der Ballon.
        en: Nadia hands out needles. The more work you put in, the better the balloon will be.
    actions:
      y8-sew-balloon:
        say: {de: am Ballon nähen, en: sew the balloon}
        also:
          de: [nähen, Ballon, Nadel und Faden, zusammennähen, mit Nadja nähen]
          en: [sew, balloon, stitching, needle and thread, sew with Nadia]
        group: build
        once: true
        cost: {gold: 2}
        then:
          - read: 28.80
          - mark: progress
            at: card.44
    year_end:
      - pause: y8-last-stitches
      - read: 28.81
      - lose: {gold: 1}
      - if: {at_least: {progress.card.44: 2}}
        then:
          - de: Ihr heizt zur Probe ein.
            en: You light the burner to try it.
          - sound: burner
          - de: Der Ballon räkelt sich, steht auf und ist größer als das Gasthaus. Keine Naht pfeift. Der Chef beißt in den Korb und nickt. Das hat er noch nie getan.
            en: The balloon stretches, stands up, and is taller than the inn. Not one seam whistles. The Boss bites the basket and nods. He has never done that before.
          - trophy: balloon-makers
        else:
          - de: Nadja näht die letzten Nächte durch. Dann heizt ihr zur Probe ein, und der Ballon steht auf.
            en: Nadia sews right through the last few nights. Then you light the burner, and the balloon stands up.
          - sound: burner
          - de: Er hat eine Beule und pfeift ein wenig. Aber er zieht an den Seilen wie ein Hund, der loswill.
            en: It has a bulge, and it whistles a bit. But it tugs at its ropes like a dog wanting a walk.
      - if: {chose: cloth.silk}
        then:
          - place: silk-balloon
            over: launch-field
        else:
          - place: patchwork-balloon
            over: launch-field
      - pause: y8-balloon-up
      - discard: this

  45:
    title: {de: Eine kleine Wolke, en: One small cloud}
    stays: true
    do:
      - de: Yuki hat eine Wolke gesichtet. Sie ist noch klein. Niemand darf sie erschrecken.
        en: Yuki has sighted a cloud. It's only small. Nobody is to startle it.
    year_end:
      - if: {chose: last-hay.deer}
        de: Die Rehe, die einmal euer letztes Heu bekamen, führen euch zu einer winzigen Quelle.
        en: The deer who once had your last hay lead you to a tiny spring.
      - if: {chose: last-hay.sell}
        de: Der Kutscher, der einmal euer letztes Heu bekam, hält Wort und bringt eine Kanne Wasser.
        en: The coachman who once had your last hay keeps his word, and brings a can of water.
      - if: {chose: old-orchard.prune}
        de: Dazu gibt es Birnensaft aus eurem Obstgarten.
        en: There's pear juice from your orchard, too.
      - if: {chose: old-orchard.wild}
        de: Im Schatten eures Dickichts ist kaum etwas verdunstet.
        en: In the shade of your thicket, hardly a drop has dried up.
      - de: So hat keiner Durst.
        en: So nobody goes thirsty.
      - gain: {food: 1}
      - sound: drip
      - de: Und dann macht es plitsch auf Lottas Nase.
        en: And then something goes plip on Lotta's nose.
      - ambience: rain
      - de: Sie hat noch nie Regen gesehen.
        en: She has never seen rain before.
      - decide: y8-rain
        ask: {de: "Es regnet! Was macht ihr?", en: "It's raining! What do you all do?"}
        options:
          dance:
            say: {de: in Pfützen springen, en: jump in puddles}
            also:
              de: [Pfützen, springen, planschen, hüpfen, matschen, im Regen tanzen]
              en: [puddles, jump, splash, get wet, rain dance]
            then:
              - de: Ihr springt in jede Pfütze bis hinauf zum Wald.
                en: You jump in every puddle from here to the wood.
              - sound: splash
              - de: Herr Pingel klappt seinen Schirm zu, legt ihn ordentlich hin und nimmt Anlauf.
                en: Mister Pingle furls his umbrella, lays it down neatly, and takes a run-up.
              - note: roam
          bottle:
            say: {de: Flaschen füllen, en: fill some bottles}
            also:
              de: [Flaschen, Wasser sammeln, auffangen, abfüllen, Eimer]
              en: [bottles, collect water, catch it, save the water, buckets]
            then:
              - de: "Pablo klebt Schilder darauf: Erster Regen, fast wie neu! In Oberfein verkauft er alle, obwohl es dort auch regnet."
                en: "Pablo sticks labels on them: First rain, nearly new! He sells the lot in Upper Posh, where it is also raining."
              - gain: {gold: 1}
              - note: market
      - discard: this
