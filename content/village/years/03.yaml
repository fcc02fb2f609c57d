years:
  3:
    title: {de: Das andere Ufer, en: The Other Side}
    opening:
      - tune: theme
      - ambience: river
      - de: |
          Mila ist jetzt sieben und hat einen Zahn weniger. Jeden Tag steht sie am Fluss und guckt hinüber. Drüben blühen Birnbäume zwischen alten Mauern, und irgendwo im Grün leuchtet eine blaue Tür.
          @mila Ich hab einen Plan. Wir brauchen eine Brücke.
        en: |
          Mila is seven now, and one tooth short. Every day she stands by the river and looks across. Over there, pear trees are flowering among old walls, and somewhere in the green there's a blue door.
          @mila I've got a plan. We need a bridge.
      - join_in: y3-hello
        ask:
          de: "Ob drüben jemand wohnt? Ruft alle über den Fluss: Hallo!"
          en: "Does anyone live there? Everyone shout across the river: Hello!"
        cheer:
          de: Drüben fällt eine Krähe von der Mauer. Sonst meldet sich keiner.
          en: Over there, a crow falls off a wall. Nobody else answers.
      - gain: {food: 1}
      - de: |
          Otto stellt seinen Stuhl andersherum, mit dem Rücken zum Wasser.
          @otto Da drüben ist nichts. Und das, was da ist, brennt an den Waden.
        en: |
          Otto turns his chair round, with its back to the water.
          @otto There's nothing over there. And what there is stings your legs.

    events:
      y3-brothers:
        title: {de: Der Lange und der Runde, en: One tall and one round}
        do:
          - de: |
              Zwei Männer kommen mit einer Schubkarre. Der Lange fängt die Sätze an, und der Runde macht sie fertig.
              @hugo Guten Tag, wir sind Hugo und …
              @edgar Edgar. Baumeister.
              @hugo Wir sind Brüder und immer einer …
              @edgar Meinung.
              Du fragst, woraus sie denn so bauen.
              @hugo Holz!
              @edgar Stein!
              Es wird sehr still. Dann krempeln beide die Ärmel hoch.
            en: |
              Two men arrive with a wheelbarrow. The tall one starts the sentences, and the round one finishes them.
              @hugo Good morning, we are Hugo and …
              @edgar Edgar. Builders.
              @hugo We're brothers, and we always …
              @edgar Agree.
              You ask what they like to build with.
              @hugo Wood!
              @edgar Stone!
              It goes very quiet. Then they both roll up their sleeves.
          - decide: y3-welcome
            ask: {de: "Wie lenkst du die beiden ab?", en: "How do you distract them?"}
            options:
              lunch:
                say: {de: Klöße auftischen, en: serve dumplings}
                also:
                  de: [Klöße, Essen, Knödel, was kochen, Mittagessen]
                  en: [dumplings, food, feed them, lunch, dinner]
                cost: {food: 2, gold: 1}
                then:
                  - de: Mit vollem Mund streitet es sich schlecht. Hugo nimmt die Soße, Edgar die Klöße, und nach der Hälfte tauschen sie wortlos die Teller. So machen sie das, seit sie klein waren.
                    en: It's hard to quarrel with your mouth full. Hugo takes the gravy and Edgar takes the dumplings. Halfway through, they swap plates without a word. They've done that since they were small.
                  - note: feast
              race:
                say: {de: um die Wette bauen, en: hold a building race}
                also:
                  de: [Wettbauen, Wette, Wettbewerb, Wettkampf, Wettrennen]
                  en: [race, building race, contest, competition, who builds fastest]
                then:
                  - de: "Du rufst: Los!"
                    en: "You shout: Go!"
                  - sound: hammer
                  - de: Bis zum Abend steht ein Haus, links aus Holz und rechts aus Stein. Es hat zwei Türen, zwei Klingeln und innen ein Stockbett. Die Reste darfst du wegräumen.
                    en: By evening there's a house, wood on the left and stone on the right. It has two doors, two bells, and bunk beds inside. You may clear away the leftovers.
                  - gain: {wood: 1}
                  - note: tinker
              pedal:
                say: {de: ins Tretboot setzen, en: launch the pedal boat}
                also:
                  de: [Tretboot, Boot fahren, strampeln, Gänseboot]
                  en: [pedal boat, pedalo, boat ride, goose boat]
                if: {sticker: y2-pedal-boat}
                then:
                  - ambience: lake
                  - de: Hugo tritt vorwärts, Edgar rückwärts. Eine Stunde lang dreht sich euer Tretboot im Kreis. Dann ist beiden so schwindlig, dass sie sich aneinander festhalten müssen. So bleiben sie bis zum Abend.
                    en: Hugo pedals forwards and Edgar pedals backwards. For an hour your boat spins on the spot. By then they are so giddy that they have to hold each other up. They stay that way until evening.
                  - happiness: 1
              beaver:
                say: {de: den Biber holen, en: fetch the beaver}
                also:
                  de: [Biber, den Chef holen, Biber rufen, Dammbauer]
                  en: [beaver, the Boss, call the beaver, dam builder]
                then:
                  - de: Der Chef soll entscheiden. Er beißt in Hugos Balken und nickt. Er beißt in Edgars Ziegel und hält sich die Backe. Beide Brüder finden, dass sie gewonnen haben. Den angebissenen Balken kriegst du.
                    en: Let the Boss decide. He bites Hugo's beam, and nods. He bites Edgar's brick, and holds his cheek. Both brothers feel they have won. You get the beam with the bite in it.
                  - gain: {wood: 1}
                  - note: wild
          - place: builders-yard
          - de: "Einig sind sich die beiden nur in einem: Sie wünschen sich eine Kegelbahn. Kegel aus Holz, Kugel aus Stein."
            en: The brothers agree on just one thing. They wish for a skittle alley. Wooden skittles, stone ball.

      y3-post:
        title: {de: Die Post ist da, en: Here comes the post}
        do:
          - de: |
              Eine Frau mit gelber Tasche rennt dreimal um euer Haus, bis sie bremsen kann.
              @paula Paula, Post! Ihr seid jetzt groß genug für ein Postamt. Hier ist das Schreiben. Ich hab's nicht gelesen, aber auf Seite zwei ist ein Fehler. Und ich wünsche mir einen Heuhaufen, zum Bremsen!
            en: |
              A woman with a yellow satchel runs round your house three times before she can stop.
              @paula Paula, post! You're big enough for a post office now. Here's the letter about it. I haven't read it, but there's a spelling mistake on page two. And I do wish I had a haystack to stop in!
          - if: {chose: first-loaf.sell}
            then:
              - de: Sie bringt auch eine Bestellung. Rosas erstes Brot hält die Rathaustür so gut auf, dass Oberfein noch sechs davon will.
                en: She has an order for you, too. Rosa's first loaf is such a good doorstop that Upper Posh wants six more.
              - gain: {gold: 1}
          - decide: y3-stamp
            ask: {de: "Was kommt auf eure Briefmarke?", en: "What goes on your village stamp?"}
            options:
              frog:
                say: {de: ein dicker Frosch, en: a fat frog}
                also:
                  de: [Frosch, Kröte, Quakfrosch, Fröschlein]
                  en: [frog, froggy, toad, ribbit]
                then:
                  - de: Der Frosch setzt sich ins Stempelkissen und dann auf jede Marke einzeln.
                    en: The frog sits on the ink pad, and then on each stamp in turn.
                  - sound: stamp
                  - de: Er ist jetzt bei der Post angestellt und wird in Fliegen bezahlt.
                    en: He works for the post office now, and is paid in flies.
                  - note: wild
              honey:
                say: {de: Honig zum Anlecken, en: honey to lick}
                also:
                  de: [Honig, ablecken, schlecken, was Süßes]
                  en: [honey, something sweet, sticky one, tasty one]
                cost: {food: 1}
                then:
                  - de: Die Marken schmecken so gut, dass die Leute zehn kaufen und eine aufkleben. Paula hat noch nie so viel verkauft und so wenig ausgetragen.
                    en: The stamps taste so good that people buy ten and stick on one. Paula has never sold so many and delivered so few.
                  - gain: {gold: 1}
                  - note: feast
              mountain:
                say: {de: der hohe Berg, en: the tall mountain}
                also:
                  de: [Berg, die Zipfelmütze, Gipfel, Gebirge, Hügel]
                  en: [mountain, the Nightcap, big hill, peak, mountaintop]
                then:
                  - de: Du kletterst aufs Dach und zeichnest die Zipfelmütze ab. Mitten im Strich hickst der Fluss.
                    en: You climb on the roof and draw the Nightcap. In the middle of a line, the river hiccups.
                  - sound: hiccup
                  - de: Seitdem hat der Berg auf allen Briefen eine Beule. Was wohl dahinter liegt?
                    en: So on every letter, the mountain now has a bump. You wonder what's behind it.
                  - note: roam
          - place: post-office
          - if: {reached: y2-goal}
            then:
              - de: Gleich kommt ein Eilbrief aus Oberfein, flussabwärts. Man hat von eurem Stöpsel gehört und bittet herzlich, nicht daran zu ziehen. Eine Münze liegt bei.
                en: An urgent letter comes from Upper Posh, downstream. They have heard about your plug, and beg you not to pull it. A coin is enclosed.
              - gain: {gold: 1}
          - if: {noted: y2-goal-missed}
            then:
              - de: Gleich kommt ein Päckchen für Mila. Jemand hat gehört, dass ihr einen Stöpsel sucht, und schickt seinen. Sie hält ihn an den See. Zu klein.
                en: A parcel comes for Mila. Somebody heard you were looking for a plug, and has sent theirs. She holds it up to the lake. Too small.
          - draw: 12

      y3-plans:
        title: {de: Holz oder Stein, en: Wood or stone}
        do:
          - de: |
              Die Brüder rollen zwei Baupläne aus. Sofa legt sich auf beide. Hugo zeigt unter den Schwanz.
              @hugo Meine Brücke federt, wenn der Fluss hickst! Und ich brauche nur zwei Holz von euch, erst im Winter.
              Edgar hebt ein Ohr an.
              @edgar Meine merkt den Hicks gar nicht. Bezahlt wird gleich.
              Beide haben die ganze Nacht gezeichnet. Beide haben ihrer Mutter schon geschrieben, dass sie eine Brücke bauen. Jetzt sehen sie dich an, {player}.
            en: |
              The brothers unroll two plans. Sofa lies down on both. Hugo points under the tail.
              @hugo My bridge will bounce when the river hiccups! And I'll only need two wood from you, not until winter.
              Edgar lifts up an ear.
              @edgar Mine won't even notice the hiccups. You pay now.
              Both have been drawing all night. Both have already written to tell their mother. Now they are looking at you, {player}.
          - decide: bridge-kind
            ask: {de: "Welche Brücke soll es werden?", en: "Which bridge will it be?"}
            options:
              wood:
                say: {de: Hugos Holzbrücke, en: the wooden one}
                also:
                  de: [Holz, aus Holz, Hugo, Bretter, Wackelbrücke, die federt, der Lange]
                  en: [wood, wooden bridge, Hugo, bouncy one, planks, wobbly bridge]
                recap: {de: Ihr habt Hugos Holzbrücke gewählt., en: You chose Hugo's wooden bridge.}
                then:
                  - de: |
                      Hugo macht einen Luftsprung und rührt den Leim an. Edgar faltet seinen Plan ganz klein zusammen.
                      @edgar Macht nichts. Das hab ich morgen vergessen.
                      Er schreibt es sich vorsichtshalber auf.
                    en: |
                      Hugo leaps in the air and starts stirring the glue. Edgar folds his plan up very small.
                      @edgar Never mind. I'll have forgotten by tomorrow.
                      He writes it down, just in case.
              stone:
                say: {de: der Bogen aus Stein, en: the stone arch}
                also:
                  de: [Stein, Steinbrücke, Edgar, die feste, Felsen, mauern, der Runde]
                  en: [stone, stone bridge, Edgar, rocks, bricks, solid one]
                cost: {gold: 2, ore: 1}
                recap: {de: Ihr habt Edgars Steinbrücke gewählt., en: You chose Edgar's stone bridge.}
                then:
                  - de: |
                      Edgar küsst einen Ziegel und holt Mörtel und Eisenklammern. Hugo macht aus seinem Plan ein Schiffchen.
                      @hugo Ich bin überhaupt nicht …
                      @edgar Beleidigt.
                      Hugo sieht dem Schiffchen sehr lange nach.
                    en: |
                      Edgar kisses a brick and fetches mortar and iron pins. Hugo folds his plan into a paper boat.
                      @hugo I'm not in the least bit …
                      @edgar Upset.
                      Hugo watches the boat for a very long time.

      y3-building:
        title: {de: Hau ruck, en: Heave ho}
        do:
          - ambience: river
          - if: {chose: beaver.share}
            then:
              - de: Der Chef erscheint auf der Baustelle, mit seinem Kerbstock. Für die Bretter, die ihr mit ihm geteilt habt, bringt er ganze Stämme.
                en: The Boss turns up at the building site with his notched stick. For the planks you once shared, he has brought whole tree trunks.
              - gain: {wood: 2}
            else:
              - de: Auf der Baustelle gehen die Nägel aus. Zum Glück stecken in eurem Klapperzaun doppelt so viele wie nötig.
                en: The builders have run out of nails. Luckily, your rattle fence has twice as many as it needs.
              - gain: {ore: 1}
          - if: {chose: first-loaf.hammer}
            then:
              - de: Dann bricht Edgars Hammer ab. Ihr holt Rosas erstes Brot.
                en: Then Edgar's hammer snaps. You fetch Rosa's first loaf.
              - sound: hammer
              - de: Ein Schlag pro Nagel, und Edgar mietet es sofort.
                en: One tap for each nail! Edgar hires it on the spot.
              - gain: {gold: 1}
          - if: {chose: first-loaf.soup}
            then:
              - de: Zur Stärkung kocht ihr wieder Suppe aus Rosas erstem Brot. Alle werden satt, und das Brot ist immer noch ganz.
                en: To keep everyone going, you boil up Rosa's first loaf again. The soup feeds all the builders, and the loaf is still whole.
              - gain: {food: 1}
          - join_in: y3-heave
            ask:
              de: "Packt alle mit an! Zieht am Seil und ruft: Hau ruck!"
              en: "Everybody lend a hand! Pull the rope and shout: Heave ho!"
            cheer:
              de: Der Pfeiler steht! Und Edgar sitzt im Fluss.
              en: The post is up! And Edgar is sitting in the river.
          - de: Jetzt fehlt nur noch das schwere Stück in der Mitte. Es ist fünf vor zwölf.
            en: Now there's only the heavy piece in the middle to go. It is five to twelve.
          - decide: y3-last-piece
            ask: {de: "Wie kommt es hinauf?", en: "How do you get it up there?"}
            options:
              crane:
                say: {de: mit Fridas Kran, en: use Frida's crane}
                also:
                  de: [Kran, hochziehen, hochheben, Maschine]
                  en: [crane, lift it, pull it up, machine]
                cost: {ore: 2, gold: 1}
                then:
                  - de: Du trittst in die Pedale.
                    en: You pedal.
                  - sound: creak
                  - de: Der Kran hebt erst Edgar, dann Edgars Frühstück und beim dritten Versuch das richtige Stück. Es passt auf den Millimeter. Frida ist so überrascht, dass sie ins Wasser fällt.
                    en: The crane lifts Edgar, then Edgar's lunch, and on the third try the right piece. It fits to a whisker. Frida is so surprised that she falls in the river.
                  - sound: splash
                  - trophy: bridge-builders
                  - note: tinker
              donkey:
                say: {de: den Esel holen, en: fetch the donkey}
                also:
                  de: [Esel, Esel ziehen lassen, Eselchen, Iah]
                  en: [donkey, the donkey, Pablo's donkey, hee-haw]
                if: {sticker: y1-stable}
                then:
                  - de: "Du rufst: Moment! Und zum ersten Mal kommt er sofort. Den Stall hat er euch nicht vergessen. Er zieht das Stück hinauf, ganz allein. Dann setzt er sich hin, bis Donnerstag."
                    en: "You call: Moment! And for once, he comes straight away. He hasn't forgotten that stable. He hauls the piece up all by himself. Then he sits down until Thursday."
                  - trophy: bridge-builders
                  - note: wild
              hiccup:
                say: {de: auf den Hicks warten, en: wait for the hiccup}
                also:
                  de: [warten, Hicks, Schluckauf, der Fluss, hochhicksen, bis Mittag warten]
                  en: [hiccup, the hiccup, the river, hic, wait till noon]
                then:
                  - de: Du legst das Stück auf ein paar Stämme im Fluss und setzt dich obendrauf, zum Zielen.
                    en: You put the piece on some floating logs and sit on top, to steer.
                  - {sound: hiccup, de: "@river Hicks!", en: "@river Hic!"}
                  - de: Ihr fliegt beide hoch.
                    en: Up you both go.
                  - sound: slide-up
                  - de: Das Stück landet in der Lücke. Du landest in Brunos Armen.
                    en: The piece lands in the gap. You land in Bruno's arms.
                  - note: roam
          - if: {chose: bridge-kind.wood}
            then:
              - place: wood-bridge
            else:
              - place: stone-bridge

      y3-crossing:
        title: {de: Hinüber, en: Over we go}
        do:
          - ambience: river
          - de: Das ganze Dorf zieht über die neue Brücke. Timo geht auf allen vieren und mit geschlossenen Augen, aber er geht.
            en: The whole village troops over the new bridge. Timo goes on all fours with his eyes shut, but he goes.
          - join_in: y3-stamp-feet
            ask:
              de: Hält sie auch? Stampft alle mit den Füßen, so fest ihr könnt!
              en: Will it hold? Everyone stamp your feet, as hard as you can!
            cheer:
              de: Sie hält! Timo bittet darum, das nie wieder zu tun.
              en: It holds! Timo asks you never to do that again.
          - if: {chose: ducklings.raise}
            then:
              - de: Hinter euch watscheln eure sieben Enten. Sie könnten schwimmen, aber Mama läuft ja auch. Eine legt unterwegs ein Ei.
                en: Your seven ducks waddle behind you. They could swim, but Mummy is walking. One lays an egg on the way.
              - gain: {food: 1}
            else:
              - de: Vorneweg marschiert die Gräfin mit ihrer Garde, den sieben Enten. Ein Kutscher wirft vor Ehrfurcht eine Münze.
                en: In front marches the Countess with her guard of seven ducks. A coachman is so impressed that he throws a coin.
              - gain: {gold: 1}
          - de: |
              Nur Otto bleibt vor dem ersten Schritt stehen.
              @otto Geht ihr mal. Wo eine Brücke ist, braucht ja keiner einen Fährmann.
              Das Namensschild ist noch leer.
            en: |
              Only Otto stops at the very edge.
              @otto You go. Nobody needs a ferryman where there's a bridge.
              The name board is still blank.
          - decide: bridge-name
            ask: {de: "Nach wem soll die Brücke heißen?", en: "Who will you name the bridge after?"}
            options:
              otto:
                say: {de: nach Otto, en: after Otto}
                also:
                  de: [Otto, Ottobrücke, Fährmann, Fährmannsbrücke, der alte Mann]
                  en: [Otto, Otto's bridge, ferryman, the old man]
                cost: {food: 2}
                recap: {de: Eure Brücke heißt Ottobrücke., en: Your bridge is called Otto's Bridge.}
                then:
                  - de: "Du malst auf das Schild: Ottobrücke. Otto findet das albern und betritt sie trotzdem nicht. Aber von nun an poliert jemand jede Nacht die Buchstaben. Die Gräfin lässt sich nur mit Kohl besänftigen."
                    en: "On the board you paint: Otto's Bridge. Otto says that's daft, and still won't set foot on it. But from now on, somebody polishes the letters every night. It takes a lot of cabbage to calm the Countess."
                  - happiness: 1
              goose:
                say: {de: nach der Gans, en: the goose's name}
                also:
                  de: [Gans, Gräfin, nach der Gräfin, Gänsebrücke, Gräfinbrücke, Gackbrücke]
                  en: [goose, the Countess, goosey, honk]
                recap: {de: Eure Brücke heißt Gräfinnenbrücke., en: Your bridge is called Countess Bridge.}
                then:
                  - de: "Du malst auf das Schild: Gräfinnenbrücke. In Oberfein glaubt man nun, bei euch wohne der Adel, und schickt ein Geschenk. Otto ist erleichtert. Er wollte sowieso nicht, dass alle auf ihm herumtrampeln."
                    en: "On the board you paint: Countess Bridge. Upper Posh now believes you have nobility living here, and sends a gift. Otto is relieved. He never wanted people walking all over him."
                  - gain: {gold: 1}
                  - note: market
          - if: {run: 2}
            de: "@countess Eine Brücke. Für Leute, die weder schwimmen noch fliegen können. Man muss Geduld mit ihnen haben."
            en: "@countess A bridge. For people who can neither swim nor fly. One has to make allowances."
          - place: old-village
          - draw: 13

      y3-toll:
        title: {de: Was kostet eine Brücke, en: The price of crossing}
        do:
          - ambience: river
          - de: |
              Seit es die Brücke gibt, wollen alle hinüber. Kutscher, Wanderer, eine Frau mit sechs Ziegen. Hugo und Edgar zählen die Kratzer.
              @hugo Irgendwer muss das alles mal …
              @edgar Bezahlen.
              Pablo hat zufällig eine Kasse dabei, fast wie neu. Aber Mila hat schon ein eigenes Schild gemalt. Darauf steht: Einmal rüber kostet einen Witz.
            en: |
              Now that there's a bridge, everybody wants to cross. Coachmen, hikers, a woman with six goats. Hugo and Edgar count the scratches.
              @hugo Sooner or later somebody has to …
              @edgar Pay for this.
              Pablo happens to have a money box, nearly new. But Mila has painted a sign of her own. It says: One crossing, one joke.
          - decide: toll
            ask: {de: "Was soll der Übergang kosten?", en: "What should it cost to cross?"}
            options:
              coin:
                say: {de: eine Münze, en: a penny}
                also:
                  de: [Münze, Geld, Gold, Taler, bezahlen, Euro]
                  en: [penny, a coin, money, gold, pay, cash, a pound]
                recap: {de: "Wer über eure Brücke will, zahlt eine Münze.", en: It costs a penny to cross your bridge.}
                then:
                  - de: Du nagelst die Kasse ans Geländer.
                    en: You nail the box to the rail.
                  - sound: hammer
                  - de: Es klimpert den ganzen Tag. Das meiste bleibt drin, für später. Die Frau mit den Ziegen trägt sie einzeln hinüber, denn Gepäck ist frei.
                    en: It clinks all day. Most of the money stays inside for later. The woman carries her goats over one at a time, because luggage goes free.
                  - gain: {gold: 1}
                  - note: market
              joke:
                say: {de: einen Witz, en: a good joke}
                also:
                  de: [Witz, was Lustiges, Milas Schild, Scherz, kein Geld]
                  en: [joke, a joke, something funny, Mila's sign, knock knock, no money]
                cost: {wood: 1}
                recap: {de: "Wer über eure Brücke will, erzählt einen Witz.", en: It costs a joke to cross your bridge.}
                then:
                  - de: Der erste Kutscher denkt lange nach. Was ist rot und sitzt auf dem Klo? Eine Klomate. Mila fällt fast vom Geländer. Bald kommen Witze aus aller Welt, und ihr schreibt sie in ein Buch. Die Kratzer flickt ihr selbst.
                    en: The first coachman thinks hard. What's brown and sticky? A stick. Mila nearly falls off the rail. Soon you have jokes from all over the world, and keep them in a book. The scratches you mend yourselves.
                  - happiness: 1
                  - note: roam
          - if: {sticker: stall}
            then:
              - de: Und alle kommen an eurem Verkaufsstand vorbei. Die Marmelade wird knapp.
                en: And everybody passes your roadside stall. The jam is running low.
              - gain: {gold: 1}
          - if: {sticker: y2-waffle-hut}
            then:
              - de: An eurer Waffelbude stehen sie Schlange, sogar die Ziegen.
                en: They queue at your waffle hut, even the goats.
              - gain: {gold: 2}

      y3-summer-night:
        title: {de: Eine Nacht im Freien, en: A night outdoors}
        do:
          - ambience: night
          - de: Die Nacht ist zu warm für Betten. Alle tragen ihre Decken hinaus auf die Brücke.
            en: The night is too warm for beds. Everybody carries their blankets out onto the bridge.
          - if: {chose: reeds.leave}
            then:
              - de: Keine einzige Mücke sticht! Die Frösche, denen ihr das Schilf gelassen habt, sind kugelrund.
                en: Not a single midge bites! The frogs whose reeds you spared are as round as plums.
              - happiness: 1
            else:
              - de: Ohne Schilf und Frösche gibt es reichlich Mücken. Dafür sind eure Bündel jetzt trocken, und Hugo deckt euch das Dach damit. Die alten Schindeln bleiben übrig.
                en: With no reeds and no frogs, there are plenty of midges. But your bundles are dry now, and Hugo has thatched your roof. The old shingles are left over.
              - gain: {wood: 1}
          - de: |
              Da blinkt drüben zwischen den Mauern ein grünes Licht. Dann noch eins. Timo tastet nach seinem Bleistift.
              @timo Wie schreibt man Irrlicht?
            en: |
              Then a green light winks among the old walls. And another. Timo feels for his pencil.
              @timo How do you spell mysterious?
          - decide: y3-lights
            ask: {de: "Was machst du?", en: "What do you do?"}
            options:
              creep:
                say: {de: leise hinüberschleichen, en: creep over there}
                also:
                  de: [schleichen, nachsehen, hingehen, nachgucken, anschleichen, rübergehen]
                  en: [creep, go and look, sneak, tiptoe, go and see, investigate]
                then:
                  - de: Du schleichst im Schlafanzug durch die Brennnesseln. Autsch. Es sind Glühwürmchen, Hunderte!
                    en: You creep through the nettles in your pyjamas. Ouch. They are fireflies, hundreds of them!
                  - sound: sparkle
                  - de: In jedem leeren Fenster sitzen welche. Für eine Nacht sieht das alte Dorf aus, als wären alle zu Hause.
                    en: There are some in every empty window. For one night, the old village looks as if everybody's home.
                  - mark: progress
                    at: section.10.30
                  - note: roam
                  - if: {at_most: {goal.y3-goal: 1}}
                    then:
                      - de: Auf dem Rückweg gibt der Boden nach, und du rutschst in ein rundes Loch.
                        en: On the way back the ground gives way, and you slide into a round hole.
                      - goal: 1
              blink:
                say: {de: eine Blinklampe basteln, en: make a signal lamp}
                also:
                  de: [Lampe, Blinklampe, blinken, Taschenlampe, zurückleuchten, Lichtzeichen, zurückblinken]
                  en: [lamp, signal, torch, flashlight, flash back, blink]
                cost: {gold: 2}
                then:
                  - de: Frida steckt eine Kerze in eine grüne Flasche, und du klappst den Deckel auf und zu. Sofort kommen dreihundert Glühwürmchen und wollen die Flasche heiraten. Zum Dank schenkt dir Frida eine Handvoll Draht.
                    en: Frida puts a candle in a green bottle, and you flap the shutter. At once, three hundred fireflies come over and ask to marry it. Frida is so pleased that she gives you a coil of wire.
                  - gain: {ore: 1}
                  - note: tinker
              lookout:
                say: {de: vom Baumhaus spähen, en: climb the tree house}
                also:
                  de: [Baumhaus, raufklettern, von oben gucken]
                  en: [tree house, climb up, look from above]
                if: {sticker: lookout}
                then:
                  - de: "Vom Baumhaus aus siehst du es sofort: Glühwürmchen, Hunderte! Du holst alle herauf, zuletzt Timo, im Wäschekorb. Keiner sagt etwas. Timo radiert."
                    en: From the tree house you can see at once. Fireflies, hundreds of them! You fetch everyone up, Timo last, in the laundry basket. Nobody says a word. Timo rubs something out.
                  - happiness: 1
              snack:
                say: {de: erst mal frühstücken, en: have a midnight feast}
                also:
                  de: [frühstücken, essen, Picknick, futtern, Brote schmieren, naschen]
                  en: [midnight feast, feast, eat, snack, picnic, food]
                cost: {food: 2}
                then:
                  - de: Mit einem Marmeladenbrot in der Hand ist nichts unheimlich. Eines der Lichter kommt näher und setzt sich auf Timos Knie. Es ist ein Glühwürmchen. Er liest bei seinem Schein die Liste vor, bis alle schlafen.
                    en: Nothing is mysterious when you're holding bread and jam. One of the lights drifts over and lands on Timo's knee. It's a firefly. He reads his list aloud by it until everyone is asleep.
                  - note: feast
          - de: Drüben am Fährhaus pfeift Otto noch lange sein Lied.
            en: Over at the ferry house, Otto whistles his tune far into the night.
          - tune: tune-whistled
          - join_in: y3-hum
            ask:
              de: Summt leise mit, damit er nicht so allein pfeift.
              en: Hum along softly, to keep him company.
            cheer:
              de: Das Pfeifen stockt. Dann geht es weiter, ein bisschen lauter.
              en: The whistling stops. Then it carries on, a little louder.
          - ambience: none
          - draw: 14

      y3-lost-letter:
        title: {de: Ein klebriger Brief, en: A sticky letter}
        do:
          - de: |
              Paula hat einen Brief gefunden. Er klebte mit Honig an einem Zaunpfahl.
              @paula Für Rosa, von Bruno. Ohne Briefmarke. Ich hab's nicht gelesen, aber bei der Stelle mit den Grübchen musste ich weinen.
              Drüben kriecht Bruno durchs Gras und sucht etwas. Wollte er den Brief abschicken? Oder wollte er ihn nur geschrieben haben?
            en: |
              Paula has found a letter. It was stuck to a gatepost with honey.
              @paula To Rosa, from Bruno. No stamp. I haven't read it, but the part about her dimples made me cry.
              Over in the meadow, Bruno is crawling about, looking for something. Did he mean to send it? Or did he only need to write it?
          - decide: letter
            ask: {de: "Wer bekommt den Brief?", en: "Who gets the letter?"}
            options:
              deliver:
                say: {de: bei Rosa einwerfen, en: deliver it to Rosa}
                also:
                  de: [Rosa, zustellen, der Bäckerin, abschicken, Briefkasten]
                  en: [Rosa, deliver it, post it, send it, the baker, letterbox]
                recap: {de: Ihr habt Rosa Brunos Liebesbrief gebracht., en: You delivered Bruno's love letter to Rosa.}
                then:
                  - if: {chose: honey.tell}
                    then:
                      - de: Von wem der Honig kommt, habt ihr Rosa ja verraten. Auf diesen Brief wartet sie seit zwei Jahren. Sie liest ihn viermal und backt lauter Herzen. Sie sehen aus wie Kartoffeln. Bruno bleibt drei Tage im Bienenhaus.
                        en: You told Rosa long ago who leaves the honey. She has waited two years for this letter. She reads it four times and bakes a tray of hearts. They look like potatoes. Bruno stays in the bee house for three days.
                      - gain: {food: 2}
                    else:
                      - de: Ihr habt das Honiggeheimnis so gut gehütet, dass Rosa sich in den Teig setzt. Es war also gar nicht der Esel! Sie lacht und weint und bleibt noch ein bisschen sitzen. Bruno bleibt drei Tage im Bienenhaus.
                        en: You kept the honey secret so well that Rosa sits down in the dough. So it wasn't the donkey! She laughs, and cries, and stays sitting there a while. Bruno stays in the bee house for three days.
                      - happiness: 1
                  - note: feast
              return:
                say: {de: Bruno heimlich zustecken, en: give Bruno his letter}
                also:
                  de: [Bruno, Bruno geben, zurückgeben, zurückbringen, nicht abschicken, dem Bienenmann]
                  en: [Bruno, give it to Bruno, give it back, return it, don't send it, bee man]
                recap: {de: Ihr habt Bruno seinen Liebesbrief wiedergegeben., en: You returned Bruno's love letter to him.}
                then:
                  - de: |
                      Bruno steckt den Brief unter seinen Hut.
                      @bruno Die Bienen meinen, ich soll es ihr selber sagen. Nächstes Jahr.
                    en: |
                      Bruno tucks the letter under his hat.
                      @bruno The bees think I should tell her myself. Next year.
                  - if: {chose: honey.tell}
                    then:
                      - de: Rosa weiß ja von euch, wer den Honig bringt. Sie sieht den Zipfel unterm Hut, lächelt und bestellt zehn Gläser extra. Du darfst liefern.
                        en: Thanks to you, Rosa knows who leaves the honey. She spots a corner of paper under the hat, smiles, and orders ten extra jars. You get the delivery job.
                      - gain: {gold: 1}
                    else:
                      - de: Nun hütet ihr schon das zweite Geheimnis für ihn. Rosa dankt weiterhin dem Esel, und vor eurer Tür steht ein ganzer Eimer Honig.
                        en: That's the second secret you've kept for him. Rosa goes on thanking the donkey, and you find a whole bucket of honey on your step.
                      - gain: {food: 2}
                  - note: wild
          - draw: 15

      y3-pears:
        title: {de: Vierzig Jahre Birnen, en: Forty years of pears}
        do:
          - ambience: meadow
          - de: |
              Hinter dem alten Dorf liegt ein Obstgarten, den seit vierzig Jahren keiner geschnitten hat. Die Birnen sind winzig und zuckersüß. In jedem Ast wohnt jemand. Pablo reibt sich die Hände.
              @pablo Ein bisschen sägen, und die werden groß wie Kannen! Ich verkaufe sie für euch. Morgen reise ich ab, aber bis zur Ernte kann ich warten.
              Ein Siebenschläfer gähnt ihn an.
            en: |
              Behind the old village is an orchard that nobody has pruned for forty years. The pears are tiny, and sweet as sugar. Somebody lives on every branch. Pablo rubs his hands.
              @pablo A little sawing, and they'll grow as big as jugs! I'll sell them for you. I'm leaving tomorrow, but I can wait for next year's crop.
              A dormouse yawns at him.
          - if: {run: 2}
            de: "@countess Meine Großmutter hat in diesem Garten einmal einen Bürgermeister auf einen Baum gejagt. Es müsste eine Tafel dort hängen."
            en: "@countess My grandmother once chased a mayor up one of those trees. There really ought to be a plaque."
          - decide: old-orchard
            ask: {de: "Was wird aus dem Obstgarten?", en: "What becomes of the orchard?"}
            options:
              prune:
                say: {de: die Bäume schneiden, en: prune the trees}
                also:
                  de: [schneiden, sägen, große Birnen, absägen, Äste ab, Birnen verkaufen]
                  en: [prune, prune them, cut the trees, saw them, big pears, chop]
                recap: {de: Ihr habt die alten Birnbäume geschnitten., en: You pruned the old pear trees.}
                then:
                  - de: Du sägst, bis die Sonne wieder durch die Zweige scheint.
                    en: You snip and lop until the sun shines through again.
                  - sound: saw
                  - de: Die Bäume recken sich wie nach dem Friseur. Der Siebenschläfer zieht in Pablos Hut um und verschläft den Umzug. Pablo nimmt schon Bestellungen an.
                    en: The trees look as if they've had a good haircut. The dormouse moves into Pablo's hat, and sleeps through the move. Pablo is already taking orders.
                  - place: orchard
                  - gain: {wood: 2}
                  - trophy: pear-traders
                  - note: market
              wild:
                say: {de: wild wachsen lassen, en: let it grow wild}
                also:
                  de: [wachsen lassen, wild, nicht schneiden, nicht sägen, so lassen, Siebenschläfer]
                  en: [wild, leave it, don't cut, don't prune, dormouse, for the animals]
                recap: {de: Ihr habt den alten Obstgarten den Vögeln überlassen., en: You left the old orchard to the birds.}
                then:
                  - de: Du legst die Säge weg und dich ins Gras. Über dir singen dreißig Sorten Vögel durcheinander. Eine Amsel kann Ottos drei Töne.
                    en: You lay down the saw, and then yourself. Thirty kinds of bird are singing overhead, all at once. One blackbird knows Otto's three notes.
                  - sound: tune-call
                  - de: Ab und zu fällt dir eine kleine Birne fast in den Mund.
                    en: Now and then a tiny pear drops very nearly into your mouth.
                  - place: thicket
                  - gain: {food: 1}
                  - note: wild

      y3-bell:
        title: {de: Es macht Dong, en: Something goes dong}
        do:
          - de: Du stolperst im alten Dorf über einen grünen Buckel. Es macht dong.
            en: In the old village, you trip over a green bump. It goes dong.
          - sound: bell
          - join_in: y3-riddle
            ask:
              de: Ratet mal! Was hat einen Rock aus Metall und ruft, wenn man es haut?
              en: Have a guess! What wears a metal skirt, and sings when you hit it?
            cheer:
              de: Eine Glocke! Dong!
              en: A bell! Dong!
          - de: |
              Ihr grabt und grabt. Die Glocke ist so groß wie ein Waschkessel. Am anderen Ufer hebt Otto den Kopf.
              @otto Die hat uns früher zum Essen gerufen. Klang schon immer schief.
              Frida streichelt das Metall.
              @frida Daraus könnte man Bratpfannen gießen. Wir haben im ganzen Dorf nur eine!
            en: |
              You dig and dig. The bell is as big as a washtub. Across the river, Otto lifts his head.
              @otto That used to call us in to supper. Always was out of tune.
              Frida strokes the metal.
              @frida We could make frying pans out of this. There's only one in the whole village!
          - decide: bell
            ask: {de: "Was machst du mit der Glocke?", en: "What do you do with the bell?"}
            options:
              hang:
                say: {de: in einen Turm hängen, en: hang it up}
                also:
                  de: [aufhängen, Turm, läuten, bimmeln, Glocke behalten, nicht einschmelzen]
                  en: [hang it, tower, ring it, ding dong, keep the bell, don't melt it]
                cost: {wood: 3, gold: 2}
                use:
                  de: Bei Nebel und Schnee läutet sie alle nach Hause.
                  en: It will ring everyone home through fog and snow.
                recap: {de: Die alte Glocke hängt wieder in einem Turm., en: You hung the old bell in a tower.}
                then:
                  - de: Hugo baut den Turm, Edgar die Stufe davor. Du ziehst am Seil, und das Seil zieht dich hoch.
                    en: Hugo builds the tower, and Edgar builds the doorstep. You pull the rope, and the rope pulls you.
                  - {sound: bell, de: "Boing!", en: "Boing!"}
                  - de: Es klingt wirklich schief. Otto steht schon mit gewaschenen Händen vor der Tür und weiß selbst nicht, warum.
                    en: It really is out of tune. Otto finds himself at the table with his hands washed, and can't think why.
                  - place: bell-tower
                  - happiness: 1
                  - note: tinker
              melt:
                say: {de: Bratpfannen gießen, en: make frying pans}
                also:
                  de: [Pfannen, einschmelzen, schmelzen, zum Braten, Töpfe, für Frida]
                  en: [frying pans, melt it, saucepans, for cooking, for Frida, melt]
                recap: {de: Ihr habt aus der alten Glocke Bratpfannen gegossen., en: You melted the old bell into frying pans.}
                then:
                  - de: Jedes Haus bekommt eine Pfanne, und es bleibt noch Metall übrig. Wenn man einen Pfannkuchen wendet, macht es leise dong. Otto probiert seine aus und nickt. Nun ruft sie eben wieder zum Essen.
                    en: Every house gets a pan, and there's metal to spare. Whenever you toss a pancake, it goes softly dong. Otto tries his, and nods. Still calling people to supper, then.
                  - if: {at_least: {goal.y3-goal: 2}, at_most: {goal.y3-goal: 2}}
                    then:
                      - de: Aus dem Rest gießt Frida Eimer und Kette für den alten Brunnen.
                        en: From the rest, Frida makes a bucket and chain for the old well.
                      - goal: 1
                    else:
                      - gain: {ore: 1}
                  - note: feast

      y3-detective:
        title: {de: Mila ermittelt, en: Mila investigates}
        do:
          - de: |
              Am Sockentag kommt die dritte linke Socke. Mila trägt jetzt eine Lupe und verhört alle, sogar den Esel. Dann führt sie dich ins alte Dorf, zu einer Truhe. Aus dem Deckel hängt ein roter Faden.
              @mila Dieselbe Wolle, {player}! Aber es ist abgeschlossen.
            en: |
              On Sock Day, the third left sock arrives. Mila has a magnifying glass now, and questions everybody, even the donkey. Then she leads you to a chest in the old village. A red thread hangs from the lid.
              @mila The same wool, {player}! But it's locked.
          - if: {run: 2}
            de: "@countess Mich hat sie auch verhört. Ich habe alles gestanden, in voller Länge. Sie hat Gack aufgeschrieben."
            en: "@countess She questioned me too. I confessed to everything, in full. She wrote down: Honk."
          - first_of:
              - if: {chose: bargain.key}
                then:
                  - de: Du rennst heim und holst Pablos Schlüssel ohne Schloss. Klick!
                    en: You run home for Pablo's key with no lock. Click!
                  - sound: sparkle
                  - de: Er passt sogar zum Geheimfach, und darin klimpert es.
                    en: It even fits the secret drawer, and the drawer jingles.
                  - gain: {gold: 2}
              - if: {not: {chose: bargain.key}}
                then:
                  - de: Pablo hatte da mal einen Schlüssel, aber den hat der Esel verlegt. Also probierst du alles, was ihr im Haus habt.
                    en: Pablo did have a key once, but the donkey has mislaid it. You'll have to try everything you've got.
                  - roll: y3-chest
                    results:
                      1-3:
                        - de: Du rüttelst, hebelst und bittest höflich. Endlich setzt du dich erschöpft darauf, und die Truhe fällt auseinander.
                          en: You rattle it, lever it, and ask it nicely. At last you flop down on the lid, and the chest falls to bits.
                        - sound: tumble
                        - gain: {wood: 1}
                      4-6:
                        - de: Du klopfst einmal mit Rosas Frühstücksbrötchen auf das Schloss. Es gibt sofort auf.
                          en: You tap the padlock once with one of Rosa's breakfast rolls. It gives up immediately.
                        - gain: {ore: 1}
          - pause: y3-lid
          - draw: 16

      y3-blue-door:
        title: {de: Die blaue Tür, en: The blue door}
        do:
          - ambience: wind
          - de: |
              Das Laub ist gefallen, und endlich kommt ihr an die blaue Tür heran. Im Türrahmen sind Kerben. Hier hat man zwei Kinder gemessen, Jahr für Jahr. Bei den unteren steht ein O. Bei den oberen steht ein A. Mila zückt die Lupe.
              @mila O wie Otto! Aber wer ist A?
              Vom Balken blinzelt eine Eule.
            en: |
              The leaves are down, and at last you can get to the blue door. There are notches in the frame. Two children were measured here, year after year. The lower marks say O. The higher ones say A. Mila gets out her magnifying glass.
              @mila O for Otto! But who is A?
              An owl blinks down from a beam.
          - sound: owl
          - de: Nur der Efeu hält das Dach noch fest.
            en: Only the ivy is holding the roof on.
          - decide: old-house
            ask: {de: "Was wird aus dem Häuschen?", en: "What becomes of the cottage?"}
            options:
              mend:
                say: {de: wieder herrichten, en: mend the roof}
                also:
                  de: [reparieren, herrichten, heil machen, ganz machen, renovieren, Dach flicken]
                  en: [mend it, repair it, fix it, rebuild it, new roof, mend]
                cost: {wood: 2, gold: 3}
                use:
                  de: Unter dem Dach bleiben Vorräte trocken. Und vielleicht zieht einmal jemand ein.
                  en: Food will keep dry under that roof. And one day somebody might move in.
                recap: {de: Ihr habt das Haus mit der blauen Tür hergerichtet., en: You mended the house with the blue door.}
                then:
                  - de: Ihr deckt das Dach und putzt die Fenster. Um die Kerben streichst du vorsichtig herum. Die Eule zieht in den Schuppen. Am nächsten Morgen steht am Anfang der Brücke ein Topf Farbe, genau das richtige Blau. Weiter hat Otto es nicht geschafft.
                    en: You patch the roof and wash the windows. You paint very carefully round the notches. The owl moves to the woodshed. Next morning there's a pot of paint at the end of the bridge, exactly the right blue. That was as far as Otto could get.
                  - place: blue-cottage
                  - happiness: 1
                  - note: tinker
              ivy:
                say: {de: der Eule überlassen, en: let the owl stay}
                also:
                  de: [Eule, Efeu, so lassen, nicht reparieren, Uhu, Vogel]
                  en: [owl, ivy, leave it, don't fix it, don't mend it, the bird]
                recap: {de: Im Haus mit der blauen Tür wohnt eine Eule., en: You left the house with the blue door to the owl.}
                then:
                  - de: |
                      Du ziehst die Tür leise zu. Abends erzählst du Otto von der Eule.
                      @otto Sitzt sie links am Fenster und guckt, als wüsste sie alles besser?
                      Du nickst.
                      @otto Dann ist es ja fast wie früher.
                    en: |
                      You pull the door softly shut. That evening you tell Otto about the owl.
                      @otto Sits by the left-hand window, looking as if she knows best?
                      You nod.
                      @otto Not much has changed, then.
                  - place: ivy-cottage
                  - trophy: owl-landlords
                  - note: wild
          - if: {sticker: bell-tower}
            then:
              - de: Auf dem Heimweg kommt Nebel auf. Eure Glocke läutet euch nach Hause, und unterwegs sammelt ihr noch Feuerholz.
                en: Fog comes down on the way home. Your bell rings you safely back, with an armful of firewood each.
              - gain: {wood: 2}
          - draw: 17

    closing:
      - discard: 14
      - if: {sticker: farmhouse}
        then:
          - de: Im Winter braucht euer Bauernhaus kaum Feuerholz. Essen müsst ihr trotzdem.
            en: In winter your snug farmhouse hardly needs a fire. You still have to eat.
          - lose: {food: 3}
        else:
          - {de: Der Winter zieht durch alle Ritzen., en: Winter whistles in at every crack.}
          - lose: {wood: 2, food: 3}
      - if: {sticker: wood-bridge}
        then:
          - de: Hugo holt das versprochene Holz ab.
            en: Hugo collects the wood you promised.
          - lose: {wood: 2}
      - ambience: wind
      - de: Auf beiden Ufern liegt Schnee, und dazwischen laufen jetzt Fußspuren hin und her. Mila hat alle Namen mit A aufgeschrieben, die sie kennt. Amina war es nicht, und die Amsel auch nicht.
        en: Snow lies on both banks, and now there are footprints going to and fro. Mila has written down every name she knows that starts with A. It wasn't Amina, and it wasn't an ant.
      - ambience: none
      - de: Blitz hat die Gießkanne erreicht. Damit hatte er nicht gerechnet. Er will den Winter über nachdenken.
        en: Flash has come to the watering can. He wasn't expecting that. He will think it over during the winter.

catalogue:
  12:
    title: {de: Der erste Brief, en: The first letter}
    stays: true
    do:
      - de: Paula trabt auf der Stelle. Ihre Tasche ist leer. Irgendwer müsste jetzt mal etwas abschicken.
        en: Paula is jogging on the spot. Her satchel is empty. Somebody really ought to send something.
    actions:
      y3-send-parcel:
        say: {de: ein Päckchen verschicken, en: send a parcel}
        also:
          de: [Päckchen, Paket, Post schicken, Brief schicken, Paula was geben]
          en: [parcel, post a parcel, package, send a letter, mail something, Paula]
        group: trade
        if: {at_most: {gold: 7}}
        cost: {food: 2}
        then:
          - de: |
              Du schickst ein Glas Gurken an die Bürgermeisterin von Oberfein, mit Rechnung. Paula ist wieder da, bevor du die Tür zugemacht hast.
              @paula Sie bestellt jede Woche eins! Ich hab's nicht probiert, aber es fehlt etwas Dill.
            en: |
              You send the mayor of Upper Posh a jar of pickles, with a bill. Paula is home again before you've shut the door.
              @paula She wants one every week! I haven't tasted them, but they could do with some dill.
          - gain: {gold: 2}
          - note: market
          - discard: this

  13:
    title: {de: Brennnesseln, en: Nettles}
    stays: true
    do:
      - de: Drüben wartet das alte Dorf, bis zum Dach in Brennnesseln. Wer öfter hingeht, tritt einen Pfad hinein.
        en: On the far bank the old village is waiting, up to its roofs in nettles. Go there often, and you'll wear a path.
      - discard: 12
    year_end:
      - pause: y3-frost
      - if: {at_least: {progress.section.10.30: 2}}
        then:
          - de: Durch das alte Dorf führt jetzt ein richtiger Pfad, und den habt ihr getreten. Amina zählt die Quaddeln an euren Beinen. Bei hundert hört sie auf und gratuliert.
            en: There's a proper path through the old village now, and your feet made it. Amina counts the stings on your legs. At a hundred she gives up and shakes your hands.
          - trophy: ruin-rovers
        else:
          - de: Im alten Dorf legt der Frost die Brennnesseln um. Die meisten haben dieses Jahr niemanden erwischt. Sie wirken enttäuscht.
            en: In the old village, the frost flattens the nettles. Most of them haven't stung a soul all year. They look disappointed.
      - discard: this

  14:
    title: {de: Das Haus wird eng, en: A tight squeeze}
    stays: true
    do:
      - de: Am Morgen kommt euch euer Haus sehr klein vor. Hugo und Edgar könnten ein Bauernhaus daraus machen.
        en: In the morning, your house feels very small. Hugo and Edgar could turn it into a farmhouse.
    actions:
      y3-build-farmhouse:
        say: {de: das Bauernhaus bauen, en: build the farmhouse}
        also:
          de: [Bauernhaus, Bauernhof, Haus größer machen, anbauen]
          en: [farmhouse, build a farm, bigger house, more room]
        group: build
        cost: {wood: 3, ore: 1, gold: 1}
        use:
          de: Es hält warm. Dieser Winter kostet euch dann kein Feuerholz.
          en: It keeps the warmth in. This winter will cost you no firewood.
        recap: {de: Aus eurer Blockhütte ist ein Bauernhaus geworden., en: Your log cabin has become a farmhouse.}
        then:
          - de: Hugo stellt Balken auf, und Edgar mauert heimlich die Lücken zu. So wird aus Versehen das Fachwerk erfunden. Ihr habt jetzt eine Veranda und eine Treppe, deren dritte Stufe knarrt.
            en: Hugo puts up beams, and Edgar secretly bricks up the gaps. It looks so good that each takes the credit. You now have a porch, and a staircase with a creak on the third step.
          - sound: creak
          - de: Das Knarren kostet nichts extra.
            en: There's no charge for the creak.
          - if: {chose: reeds.cut}
            then:
              - de: Euer Schilfdach heben sie einfach ab und setzen es wieder auf, wie einen Hut. Das spart Bretter.
                en: They simply lift off your thatch and pop it on again, like a hat. That saves on planks.
              - gain: {wood: 1}
          - place: farmhouse
          - happiness: 1
          - note: tinker
          - discard: this

  15:
    title: {de: Der Backwagen gibt auf, en: The wagon gives way}
    stays: true
    do:
      - de: Kurz darauf bricht Rosas Wagen unter einem Blech Brötchen zusammen.
        en: Soon afterwards, Rosa's wagon collapses under a tray of buns.
      - sound: tumble
      - de: Sie braucht eine richtige Bäckerei. Sonst baut sie im Winter selbst eine, und das kostet euch eine Nahrung und zwei Gold.
        en: She needs a proper bakery. Otherwise she'll build her own in winter, and that will cost you one food and two gold.
    actions:
      y3-build-bakery:
        say: {de: die Bäckerei einrichten, en: fit out the bakery}
        also:
          de: [Bäckerei, Bäckerei bauen, Backstube, Bäckerladen, Brotladen]
          en: [bakery, build the bakery, cake shop, bread shop, bakehouse]
        group: build
        cost: {wood: 1, food: 2, gold: 2}
        use:
          de: Dann hat Rosa Zeit, für euren Winter zu backen.
          en: Then Rosa will have time to bake for your winter.
        recap: {de: Ihr habt Rosas Bäckerei eingerichtet., en: You fitted out Rosa's bakery.}
        then:
          - de: |
              Du streichst die Wände rosa und hängst eine Brezel über die Tür. Sie hängt schief. Du holst die Leiter, aber Rosa hält dich am Hosenbein fest.
              @rosa Das gehört so.
              Zur Eröffnung gibt es Kuchen, bis keiner mehr durch die neue Tür passt.
            en: |
              You paint the walls pink and hang a pretzel over the door. It's crooked. You start up the ladder again, but Rosa has you by the trouser leg.
              @rosa It's meant to be like that.
              On opening day there is cake until nobody can get out through the new door.
          - place: bakery
          - note: feast
          - discard: this
    year_end:
      - if: {not: {sticker: bakery}}
        then:
          - de: Rosa hat nicht länger gewartet. Sie hat vierhundert Brote gebacken, und Edgar hat eine Bäckerei daraus gemauert. Er sagt, mit so gutem Stein hat er noch nie gearbeitet. Mehl und Mörtel gehen auf eure Rechnung.
            en: Rosa couldn't wait any longer. She baked four hundred loaves, and Edgar built a bakery out of them. He says it's the best stone he has ever worked with. The flour and mortar are on you.
          - lose: {food: 1, gold: 2}
          - place: bakery
      - discard: this

  16:
    title: {de: In der Truhe, en: Inside the chest}
    do:
      - de: In der Truhe liegen ein Rest rote Wolle und ein Heft voller Zeichnungen, lauter Hebel und Eimer.
        en: Inside the chest are a scrap of red wool and a notebook full of drawings, all levers and buckets.
      - decide: y3-notebook
        ask: {de: "Wem zeigst du das Heft?", en: "Who do you show the notebook to?"}
        options:
          frida:
            say: {de: der Erfinderin, en: the inventor}
            also:
              de: [Frida, Frau mit Schutzbrille, Bastlerin]
              en: [Frida, goggles lady, inventing lady]
            then:
              - de: |
                  Frida blättert und wird immer stiller.
                  @frida Eine Wippe zum Blumengießen. Und die würde sogar funktionieren! Wer das gezeichnet hat, war besser als ich. Und höchstens zwölf.
                en: |
                  Frida turns the pages, and goes quieter and quieter.
                  @frida A seesaw for watering flowers. And it would actually work! Whoever drew this was better than me. And twelve at the most.
              - note: tinker
          otto:
            say: {de: dem alten Fährmann, en: the old ferryman}
            also:
              de: [Otto, dem alten Mann, Mann vom Fährhaus]
              en: [Otto, the old man, boatman]
            then:
              - de: |
                  Otto schlägt es gar nicht auf.
                  @otto Kenn ich nicht. Auf Seite neun ist ein Kakaofleck, und der war nicht von mir.
                  Er legt es unter sein Kopfkissen. Du bekommst Bratkartoffeln.
                en: |
                  Otto doesn't even open it.
                  @otto Never seen it. There's a cocoa stain on page nine, and it wasn't my fault.
                  He puts it under his pillow. You get fried potatoes.
              - gain: {food: 1}

  17:
    title: {de: Winterfeuer, en: The winter bonfire}
    stays: true
    do:
      - de: Zum Jahresende soll es ein großes Feuer geben, drüben auf dem alten Dorfplatz.
        en: There's to be a bonfire at the end of the year, over in the old village square.
    year_end:
      - pause: y3-dusk
      - if: {did: y3-build-bakery}
        then:
          - de: Aus eurer Bäckerei kommt das Winterbrot. Es hält bis zum Frühling, notfalls als Hocker.
            en: The winter bread comes out of your bakery. It will last until spring, if only as a stool.
          - gain: {food: 2}
      - ambience: fire
      - de: |
          Das Holz für das Winterfeuer ist aufgeschichtet, und alle sind drüben. Fast alle. Am anderen Ende der Brücke steht Otto mit seiner Laterne.
          @otto Ich seh von hier sehr gut.
        en: |
          The bonfire is stacked, and everyone has crossed over. Almost everyone. At the other end of the bridge stands Otto with his lantern.
          @otto I can see perfectly well from here.
      - decide: y3-bonfire
        ask: {de: "Was macht ihr?", en: "What do you all do?"}
        options:
          move:
            say: {de: bei Otto feiern, en: move the party}
            also:
              de: [zu Otto, umziehen, rübergehen, Otto besuchen, Feuer rübertragen, zu ihm gehen]
              en: [go to Otto, move it, join Otto, cross the bridge, move the bonfire, go to him]
            cost: {wood: 1}
            then:
              - de: Jeder nimmt ein Scheit, und ihr tragt das ganze Fest über die Brücke. Keiner sagt, warum. Edgar meint nur, drüben habe es gezogen. Otto rückt ein Stück und hält den linken Stiefel ans Feuer.
                en: Everybody picks up a log, and you carry the whole party over the bridge. Nobody says why. Edgar just mentions that there was a draught. Otto shifts up, and holds his left boot to the fire.
              - happiness: 1
          apple:
            say: {de: einen Bratapfel schicken, en: send a baked apple}
            also:
              de: [Bratapfel, Apfel, Essen bringen, was Leckeres, Obst]
              en: [baked apple, apple, send food, hot apple, a treat]
            then:
              - de: Ihr lasst ihm seine Ruhe und schickt Paula mit einem Bratapfel. Er ist noch heiß, als er ankommt. Später pfeift es von drüben leise düdeldü.
                en: You let him be, and send Paula over with a baked apple. It's still hot when it gets there. Later, a soft doo-dle-doo comes across the water.
              - tune: tune-whistled
              - de: Ihr pfeift alle mit, so gut das mit vollem Mund geht.
                en: You all whistle along, as well as you can with your mouths full.
      - discard: this
