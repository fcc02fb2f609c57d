years:
  6:
    title: {de: Der lange Winter, en: The Long Winter}
    seasons: {summer: 2, winter: 3}
    opening:
      - tune: theme
      - ambience: wind
      - de: |
          Der Frühling kommt spät und zieht gar nicht erst die Jacke aus. Die Eichhörnchen vergraben schon im Mai Nüsse. Der Chef trägt ein zweites Stockwerk Reisig zusammen, und den Schwalben sieht man an, dass sie nicht ausgepackt haben. Otto reibt sich den linken Stiefel.
          @otto Der Fuß sagt, da kommt was. Und der Hund sagt es auch.
          Sofa schnarcht.
        en: |
          Spring comes late, and keeps its coat on. The squirrels are burying nuts in May. The Boss is laying in twice as many twigs as usual, and you can tell that the swallows haven't unpacked. Otto rubs his left boot.
          @otto The foot says there's something coming. So does the dog.
          Sofa snores.
      - join_in: y6-snore
        ask: {de: "Schnarcht mal mit, so tief ihr könnt!", en: "Snore along with him, as deep as you can!"}
        cheer: {de: "Sofa wedelt im Schlaf.", en: "Sofa wags in his sleep."}
      - gain: {wood: 3, food: 1, gold: 1}

    events:
      y6-teacher:
        title: {de: Der Mann mit den Brillen, en: The man with the glasses}
        do:
          - de: |
              Ein Mann mit einem Koffer voller Bücher begrüßt höflich eure Regentonne. Auf seinem Kopf sitzen zwei Brillen.
              @linus Guten Tag, mein Kind. Ich bin Linus, der neue Lehrer. Hast du meine Brille gesehen?
              Du klappst ihm eine herunter.
              @linus Oh, ein Dorf! Wie schön. Die Schule ist bald gebaut. Aber was sollen die Kinder darin lernen, {player}?
            en: |
              A man with a suitcase full of books is shaking hands with your water butt. There are two pairs of glasses on his head.
              @linus Good morning, my child. I'm Linus, the new teacher. Have you seen my glasses?
              You pull one pair down for him.
              @linus Oh, a village! How nice. We'll soon have a school up. But what should the children learn, {player}?
          - place: school
          - if: {reached: y5-goal}
            de: Aufs Pult kommt Olgas Stein, den ihr von ganz unten geholt habt.
            en: On the teacher's desk goes Olga's stone, which you fetched from the very bottom.
          - if: {noted: y5-goal-missed}
            de: An die Wand kommen eure Bilder vom Ende des Lochs. Linus hält den Pudding für wahrscheinlich.
            en: Up go your drawings of the bottom of the hole. Linus thinks the pudding most likely.
          - decide: lessons
            ask: {de: "Was steht auf dem Stundenplan?", en: "What goes on the timetable?"}
            options:
              outdoors:
                say: {de: draußen Spuren lesen, en: reading animal tracks}
                also:
                  de: [draußen, Spuren, Tiere, Fußabdrücke, Natur, in den Wald]
                  en: [tracks, animals, outdoors, footprints, outside, nature, paw prints]
                recap: {de: In eurer Schule lernen die Kinder draußen., en: At your school the children learn out of doors.}
                then:
                  - de: Die Kinder lernen, woher der Wind weht und wer hier gelaufen ist. Die erste Spur verfolgen sie zwei Stunden lang im Kreis. Sie gehört Linus. Rechnen üben sie mit Pilzen, und das Ergebnis gibt es zum Abendbrot.
                    en: The children learn where the wind comes from, and who has walked this way. They follow their first trail in a circle for two hours. It belongs to Linus. Sums are done with mushrooms, and you have the answer for supper.
                  - gain: {food: 1}
                  - note: wild
              workshop:
                say: {de: sägen und schrauben, en: hammers and saws}
                also:
                  de: [sägen, schrauben, Werken, basteln, bauen, hämmern, Werkzeug]
                  en: [hammers, saws, woodwork, building things, tools, making things, crafts]
                cost: {ore: 1}
                recap: {de: In eurer Schule lernen die Kinder sägen und schrauben., en: At your school the children learn to use tools.}
                then:
                  - de: In der ersten Stunde baut jedes Kind seinen Stuhl.
                    en: In the first lesson, each child makes a chair.
                  - sound: hammer
                  - de: In der zweiten lernen sie, warum man vier gleich lange Beine nimmt. Mila baut einen Arm, der sich für sie meldet. Timo baut einen Verbandskasten.
                    en: In the second, they learn why the legs should all be the same length. Mila builds an arm that puts itself up. Timo builds a first aid box.
                  - gain: {wood: 1}
                  - note: tinker
          - de: Die Kinder sorgen sich um die Spatzen. Sie wünschen sich ein Vogelhotel.
            en: The children are worried about the sparrows. They would like a bird hotel.

      y6-yuki:
        title: {de: Guten Morgen am Abend, en: Good morning at dusk}
        do:
          - ambience: night
          - de: |
              An einem Sommerabend steht bei den Felsen ein dünner Turm. Heraus kommt eine Frau im Schlafanzug und gähnt.
              @yuki Guten Morgen! Ich bin Yuki und erforsche das Wetter. Ich habe die Wolken befragt, die Tannenzapfen und meinen Laubfrosch. Der Frosch hat seine Leiter zu Brennholz gemacht. Es kommt der längste Winter seit hundert Jahren.
            en: |
              One summer evening there's a thin tower by the rocks. Out comes a woman in pyjamas, yawning.
              @yuki Good morning! I'm Yuki, and I study the weather. I've checked the clouds, the fir cones and my frog. The frog has gone to bed with a hot water bottle. You are about to have the longest winter in a hundred years.
          - place: yuki-tower
          - decide: y6-prepare
            ask: {de: "Wie sorgst du vor?", en: "How do you get ready?"}
            options:
              jam:
                say: {de: Marmelade einkochen, en: make lots of jam}
                also:
                  de: [Marmelade, einkochen, Konfitüre, Gelee, Essen machen]
                  en: [jam, jelly, marmalade, make food]
                cost: {wood: 1, gold: 2}
                then:
                  - ambience: none
                  - de: Du kochst ein, was nicht wegläuft.
                    en: You boil up everything that doesn't run away.
                  - sound: bubbles
                  - de: "Als die Gläser ausgehen, nimmst du Vasen und einen Gummistiefel. Auf dem steht jetzt: Pflaume."
                    en: "When the jars are gone, you use vases, and one wellington boot. It is labelled: Plum."
                  - gain: {food: 2}
                  - note: feast
              shovels:
                say: {de: mit Schaufeln handeln, en: deal in snow shovels}
                also:
                  de: [Schaufeln, handeln, Schippen, verkaufen, Schneeschieber]
                  en: [shovels, sell shovels, spades, sell spades, trade]
                cost: {ore: 2}
                then:
                  - ambience: none
                  - de: Du stellst dich mit Schneeschaufeln an den Badestrand. Alle lachen. Dann kommt Yuki mit Pudelmütze vorbei, und du bist in zehn Minuten ausverkauft.
                    en: You set up a snow shovel stall on the beach. Everybody laughs. Then Yuki walks by in a bobble hat, and you sell out in ten minutes.
                  - gain: {gold: 2}
                  - note: market
              lanterns:
                say: {de: Laternen schmieden, en: forge some lanterns}
                also:
                  de: [Laternen, Schmiede, Lampen, schmieden]
                  en: [lanterns, forge, lamps, lights]
                if: {sticker: forge, noted: y6-goal-set}
                then:
                  - ambience: none
                  - sound: hammer
                  - de: In eurer Schmiede hämmerst du mit Frida Laternen. Nur eine pfeift. Sie reichen für einen ganzen Weg.
                    en: You and Frida hammer out lanterns at your forge. Only one of them whistles. There are enough for a whole path.
                  - first_of: &next-path
                      - {if: {at_most: {goal.y6-goal: 0}}, de: Jetzt kommt ihr bis zu Wanda., en: Now you can get to Wanda.}
                      - {if: {at_most: {goal.y6-goal: 1}}, de: Jetzt kommt ihr bis zu Bruno., en: Now you can get to Bruno.}
                      - {de: Jetzt kommt ihr bis zu Olga., en: Now you can get to Olga.}
                  - goal: 1
                  - note: tinker
              swim:
                say: {de: schnell baden gehen, en: take a last swim}
                also:
                  de: [baden, schwimmen, planschen, ins Wasser, in den See]
                  en: [swim, splash, paddle, in the lake]
                then:
                  - de: Du springst vom höchsten Ast in den See, immer wieder, bis die Sterne kommen.
                    en: You leap into the lake from the highest branch, over and over, until the stars come out.
                  - sound: splash
                  - de: Davon wird kein Keller voll. Aber im Februar wirst du oft daran denken.
                    en: It won't fill the larder. But you'll often think of it in February.
                  - note: roam
          - draw: 29

      y6-first-snow:
        title: {de: Die Socke im Schnee, en: The sock in the snow}
        do:
          - ambience: wind
          - de: |
              Es schneit, und dabei ist erst Sockentag! Die Socke kommt steif gefroren aus dem Fluss geflogen und bleibt im Schnee stecken. Nino zeigt mit der Kelle darauf und sagt sein allererstes Wort.
              @nino Hicks!
              Lena hatte auf Mama gewettet.
            en: |
              It's snowing, and it is only Sock Day! The sock flies out of the river frozen stiff, and sticks upright in a drift. Nino points at it with his ladle, and says his very first word.
              @nino Hic!
              Lena had bet a button on Mama.
          - join_in: y6-hic
            ask: {de: "Antwortet ihm! Alle zusammen: hicks!", en: "Answer him! All together: hic!"}
            cheer: {de: "Nino findet, das war ein gutes Gespräch.", en: "Nino thinks that was an excellent chat."}
          - if: {chose: nest.take}
            then:
              - de: Gut, dass ihr die vierzig Socken aus dem Gänsenest geholt habt. Jetzt hat das ganze Dorf geringelte Fäustlinge, alle mit Ferse.
                en: What luck that you took those forty socks from the Countess's nest. Now the whole village has stripy mittens, with heels.
              - happiness: 1
            else:
              - de: Ihr habt der Gräfin ihr Sockennest gelassen. Darin ist ihr so warm, dass sie mitten im Schnee Eier legt.
                en: You let the Countess keep her nest of socks. She's so snug in it that she is laying eggs in the snow.
              - gain: {food: 1}
          - place: sledge-hill
          - decide: y6-snow-day
            ask: {de: "Was baust du aus dem ersten Schnee?", en: "What do you make with the first snow?"}
            options:
              goose:
                say: {de: eine Schneegans, en: a snow goose}
                also:
                  de: [Gans, Gräfin, Schneevogel, Schneefigur]
                  en: [goose, the Countess, snow bird, goosey]
                then:
                  - de: Sie wird größer als du und bekommt einen Schnabel aus Möhre. Die Gräfin geht dreimal um ihr Denkmal herum. Dann frisst sie den Schnabel. Er war nicht gut getroffen.
                    en: It ends up taller than you, with a carrot for a beak. The Countess walks three times round her statue. Then she eats the beak. It wasn't a good likeness.
                  - if: {run: 2}
                    de: "@countess Ich hatte Marmor bestellt. Aber man muss die Leute ermutigen, wenn sie sich schon einmal Mühe geben."
                    en: "@countess I had ordered marble. Still, one must encourage people when they are trying their best."
                  - place: snow-goose
                  - note: wild
              igloo:
                say: {de: einen Kakaostand, en: a cocoa stall}
                also:
                  de: [Kakao, Stand, heiße Schokolade, Kaba, Kakaobude, Laden]
                  en: [cocoa, stall, hot chocolate, shop, hot drinks]
                cost: {food: 1}
                then:
                  - de: Du baust eine Theke aus Schnee und stellst den heißen Topf darauf. Er sinkt langsam ein. Die letzten Kunden bedienst du im Liegen.
                    en: You build a counter out of snow and stand the hot pan on it. Slowly, it sinks. You serve your last customers lying down.
                  - gain: {gold: 1}
                  - note: market
              path:
                say: {de: Lichter aus Schneebällen, en: snowball lanterns}
                also:
                  de: [Lichter, Laternen, Schneelaternen, Schneebälle, einen Weg]
                  en: [lanterns, lights, snowballs, a path]
                if: {noted: y6-goal-set, not: {reached: y6-goal}}
                cost: {gold: 2}
                use: {de: Sie leuchten einen Weg zu den Nachbarn., en: They will light a path to the neighbours.}
                then:
                  - de: Du stapelst Schneebälle zu Türmchen und stellst in jedes eine Kerze. Ein Türmchen niest, bevor es dran ist. Das ist Timo.
                    en: You pile snowballs into little towers, and put a candle in each. One heap sneezes before you get to it. That one is Timo.
                  - first_of: *next-path
                  - goal: 1

      y6-frida-fails:
        title: {de: Diesmal kommt es darauf an, en: This time it matters}
        do:
          - ambience: wind
          - de: Der Schnee reicht bis zur Türklinke, und Doktor Amina kommt nicht mehr zu ihren Kranken durch. Alle hoffen auf Frida.
            en: The snow is up to the door handles, and Doctor Amina can't get through to her patients. Everyone is counting on Frida.
          - if: {chose: machine.waker}
            then:
              - de: Sie baut euren alten Wecker um. Die Kette bleibt übrig.
                en: She rebuilds your old alarm clock, and has the chain left over.
              - gain: {ore: 1}
              - de: Nun soll er die Schneedecke wegziehen. Er zieht, ächzt und zerspringt.
                en: Now it is to pull off the blanket of snow. It tugs, groans, and flies apart.
              - sound: machine
            else:
              - de: Sie baut eure alte Spülmaschine um. Ein Brett bleibt übrig.
                en: She rebuilds your old dishwasher, and has a plank left over.
              - gain: {wood: 1}
              - de: Nun soll die Maschine Schnee werfen. Sie wirft ihn in Aminas Schornstein und fällt auseinander.
                en: Now it is to throw snow. It throws the lot down Amina's chimney, and falls to bits.
              - sound: machine
          - de: |
              Alle warten darauf, dass Frida ihren Satz sagt. Sie nimmt die Schutzbrille ab.
              @frida Das war nicht der Test. Ich höre auf.
            en: |
              Everyone waits for Frida to say what she always says. She takes off her goggles.
              @frida That wasn't the test. I'm giving up.
          - mark: misfortune
            at: person.frida
          - decide: y6-doctor
            ask: {de: "Wie kommt Amina jetzt zu den Kranken?", en: "How will Amina reach her patients?"}
            options:
              tunnel:
                say: {de: durch einen Tunnel, en: through a tunnel}
                also:
                  de: [Tunnel, graben, buddeln, unten durch, schaufeln, unterm Schnee]
                  en: [tunnel, dig, under the snow, burrow, shovel, underneath]
                cost: {wood: 1, ore: 1}
                use: {de: Der Tunnel ist auch ein Weg zu den Nachbarn., en: The tunnel also makes a path to the neighbours.}
                then:
                  - de: "Du gräbst einen Gang von Haus zu Haus, blau und still. Amina taucht in jeder Küche aus dem Schnee auf und ruft: Zunge raus!"
                    en: "You dig a passage from house to house, all blue and hushed. Amina pops up at every kitchen, calling: Tongue out!"
                  - if: {noted: y6-goal-set, not: {reached: y6-goal}}
                    then:
                      - first_of: *next-path
                      - goal: 1
                    else:
                      - happiness: 1
                  - de: Nur Frida macht nicht auf.
                    en: Only Frida doesn't open her door.
                  - note: tinker
              roofs:
                say: {de: über die Dächer, en: over the rooftops}
                also:
                  de: [Dächer, oben drüber, klettern, auf die Häuser]
                  en: [roofs, rooftops, on top, climb, over the houses]
                then:
                  - de: Du ziehst Amina auf einem Backblech von Dach zu Dach. Den Hustensaft lässt sie an einer Schnur durch den Schornstein. Aus Fridas Schornstein kommt nicht einmal Rauch.
                    en: You tow Amina from roof to roof on a baking tray. She lowers the cough mixture down each chimney on a string. From Frida's chimney there isn't even any smoke.
                  - note: roam
          - draw: 30

      y6-pingel-snow:
        title: {de: Ein Hut im Schnee, en: A hat in the snow}
        do:
          - ambience: wind
          - de: Herr Pingel wollte heute seinen Schirm abholen. Aber draußen ist alles weiß, oben wie unten, und er findet das Dorf nicht.
            en: Mister Pingle was coming for his umbrella today. But everything outside is white, top and bottom, and he can't find the village.
          - join_in: y6-call
            ask: {de: "Ruft ihn, so laut ihr könnt: Herr Pingel!", en: "Call him, as loud as you can: Mister Pingle!"}
            cheer: {de: "Der Wind ist leider noch lauter.", en: "The wind is even louder."}
          - if: {chose: bell.hang}
            then:
              - de: Du läutest die alte Glocke, die ihr damals aufgehängt habt.
                en: You ring the old bell that you once hung in its tower.
              - {sound: bell, de: "Bim, bam!", en: "Ding, dong!"}
              - de: Da wandert ein Hut über den Schnee, schnurgerade auf euch zu.
                en: And here comes a hat across the snow, in a perfectly straight line.
              - happiness: 1
            else:
              - de: Die alte Glocke habt ihr eingeschmolzen, also trommelt ihr auf Bratpfannen.
                en: You melted down the old bell, so you all bang frying pans.
              - sound: rattle
              - de: Da wandert ein Hut heran. Der Herr darunter zahlt Finderlohn für sich selbst.
                en: And here comes a hat across the snow. The man under it pays you a reward for finding him.
              - gain: {gold: 1}
          - ambience: fire
          - de: |
              Ihr taut ihn am Ofen auf.
              @pingel Ich reise sofort wieder ab.
              Da rutscht der ganze Schnee vom Dach vor die Tür.
            en: |
              You thaw him out by the stove.
              @pingel I shall be leaving directly.
              Outside, all the snow slides off the roof.
          - sound: tumble
          - de: Herr Pingel bleibt bis zum Frühling.
            en: He'll be here until spring.
          - decide: y6-pingel-guest
            ask: {de: "Wie beschäftigst du Herrn Pingel?", en: "How do you keep Mister Pingle busy?"}
            options:
              count:
                say: {de: Erbsen zählen, en: count the peas}
                also:
                  de: [zählen, Erbsen, rechnen, Zahlen, abzählen]
                  en: [count, counting, maths, sums, numbers]
                then:
                  - de: Er zählt jede Erbse und findet dabei einen vergessenen Sack. Dann setzt er sich aus Versehen auf seinen Stempel.
                    en: He counts every pea, and finds a sack you had forgotten. Then he accidentally sits on his stamp.
                  - sound: stamp
                  - de: |
                      Auf seiner Hose steht: Geprüft. Er sieht es im Spiegel und fängt an zu quietschen wie ein Gartentor.
                      @pingel Verzeihung. Ich glaube, ich lache.
                    en: |
                      The seat of his trousers says: Inspected. He sees it in the mirror, and begins to squeak like a garden gate.
                      @pingel I beg your pardon. I believe I am laughing.
                  - gain: {food: 1}
                  - note: market
              snowballs:
                say: {de: eine Schneeballschlacht, en: a snowball fight}
                also:
                  de: [Schneebälle, Schneeball, Schnee werfen, bewerfen, draußen spielen]
                  en: [snowballs, snowball, throw snow, play outside, snow battle]
                then:
                  - de: |
                      Er formt einen Schneeball, misst ihn nach und wirft ihn senkrecht hoch. Patsch. Unter dem Schnee in seinem Gesicht quietscht etwas wie ein Gartentor.
                      @pingel Das ist nicht vorgesehen. Ich glaube, ich lache.
                    en: |
                      He makes a snowball, measures it, and throws it straight up. Splat. Under the snow on his face, something starts to squeak like a garden gate.
                      @pingel This is most irregular. I believe I am laughing.
                  - note: roam
          - if: {sticker: bunting}
            then:
              - de: Dann entdeckt er in eurer Wimpelkette seine Unterhose. Bei der Kälte kauft er sie zurück.
                en: Then he spots his underpants in your bunting. In this cold, he's glad to buy them back.
              - gain: {gold: 2}
          - de: Edgar wünscht sich eine Ofenstube, für alle kalten Füße im Dorf.
            en: Edgar longs for a stove house, for all the cold feet in the village.

      y6-last-hay:
        title: {de: Das letzte Heu, en: The last of the hay}
        do:
          - ambience: wind
          - de: |
              Eure eigenen Tiere sind versorgt, und ein Ballen Heu ist übrig. Am Waldrand stehen sieben Rehe und sehen ihn an. Am Tor steht ein Kutscher aus Oberfein und sieht ihn auch an. Seine Pferde haben nur noch Stroh, und er zahlt gut. Für das Geld gäbe es Kerzen bis Ostern.
            en: |
              Your own animals are fed, and there's one bale of hay left over. At the edge of the wood, seven deer are looking at it. At the gate, a coachman from Upper Posh is looking at it too. His horses are down to straw, and he pays well. That money would keep you in candles until Easter.
          - decide: last-hay
            ask: {de: "Wer bekommt das Heu?", en: "Who gets the hay?"}
            options:
              deer:
                say: {de: die Rehe, en: the seven deer}
                also:
                  de: [Rehe, Bambi, Hirsche, Waldtiere, nicht verkaufen]
                  en: [deer, the deer, Bambi, reindeer, wild animals, don't sell it]
                cost: {wood: 1, gold: 1}
                use:
                  de: Satte Rehe lassen euer Gemüse in Ruhe.
                  en: Deer that are fed will leave your vegetables alone.
                recap: {de: Im langen Winter habt ihr das letzte Heu den Rehen gegeben., en: In the long winter you gave the last hay to the deer.}
                then:
                  - de: Du baust eine Krippe und hältst ganz still. Das kleinste Reh kommt zuerst. Es frisst das Heu und dann ein Stück von deinem Schal. Der Kutscher schlägt den Kragen hoch und versucht es im nächsten Tal. Die Kerzen bezahlt ihr aus dem Sparschwein.
                    en: You put up a rack and keep very still. The smallest deer comes first. It eats the hay, and then some of your scarf. The coachman turns up his collar, and goes to try the next valley. The candles will have to come out of the piggy bank.
                  - place: deer-feeder
                  - trophy: winter-friends
                  - note: wild
              sell:
                say: {de: der Kutscher, en: the coachman}
                also:
                  de: [Kutscher, die Pferde, verkaufen, Geld, Pferdchen, Kerzen, der Mann]
                  en: [coachman, the horses, sell it, money, horsies, the man, sell]
                recap: {de: Im langen Winter habt ihr das letzte Heu einem Kutscher verkauft., en: In the long winter you sold the last hay to a coachman.}
                then:
                  - de: Die Pferde schnauben dir warm in den Kragen. Der Kutscher sagt, wenn ihr je etwas gefahren braucht, dann kommt er. Die Rehe behelfen sich mit Noras Hecke.
                    en: The horses blow warm air down your collar. The coachman says that if you ever need anything carried, he'll come. The deer make do with Nora's hedge.
                  - gain: {gold: 2}
                  - note: market
          - if: {chose: island.birds}
            then:
              - de: Abends läufst du übers Eis zur Vogelinsel. In den leeren Nestern liegen Daunen für zwölf Bettdecken. Das spart Brennholz.
                en: That evening you cross the ice to your bird island. The empty nests hold enough down for twelve quilts. That will save on firewood.
              - gain: {wood: 1}
            else:
              - de: Abends läufst du übers Eis zur Picknickinsel. Dort stolperst du über den Korb, den ihr damals vergraben habt. Honig und Gurken, schön kühl!
                en: That evening you cross the ice to your picnic island. There you trip over the hamper you once buried. Honey and pickles, nice and cool!
              - gain: {food: 1}
          - discard: 29

      y6-lodgers:
        title: {de: Alle unter einem Dach, en: All under one roof}
        do:
          - ambience: fire
          - sound: knock
          - de: Es klopft. Draußen steht Otto und trägt Sofa auf dem Arm, in eine Decke gewickelt.
            en: There's a knock. It's Otto, carrying Sofa wrapped in a blanket.
          - if: {chose: storm.otto}
            then:
              - de: "@otto Ihr habt mir mal eure einzige Plane aufs Dach gebunden. Jetzt bring ich euch mein Brennholz. Ich muss leider dabeibleiben."
                en: "@otto You once tied your only canvas over my roof. So I've brought you my firewood. I'm afraid I come with it."
              - gain: {wood: 2}
            else:
              - de: "@otto Mein Dach hat seit dem Sturm damals ein Loch. Ihr habt ja das Mehl gerettet. Dann will ich jetzt auch die Pfannkuchen."
                en: "@otto My roof's never been right since that storm. You saved the flour, as I recall. So I've come for the pancakes."
              - lose: {food: 2}
          - de: |
              Hugo und Edgar sind auch schon da, unter einer Decke. Sie ziehen daran, jeder an seinem Ende.
              @hugo Du nimmst dir immer das größere …
              @edgar Stück? Ich bin ja auch breiter!
              Ratsch.
            en: |
              Hugo and Edgar are here already, sharing a blanket. Each is pulling at his own end.
              @hugo You always take the bigger …
              @edgar Half? Well, I'm wider!
              Rip.
          - if: {run: 2}
            de: "@countess Auch ich zog ein, um die Stimmung zu heben. Ich nahm nur das Nötigste: den Sessel am Ofen."
            en: "@countess I moved in too, to keep their spirits up. I took only the bare essentials, such as the armchair."
          - decide: y6-long-evening
            ask: {de: "Wie rettest du den Abend?", en: "How do you save the evening?"}
            options:
              show:
                say: {de: eine Vorstellung geben, en: put on a show}
                also:
                  de: [Vorstellung, Theater, was vorspielen, Zirkus, Aufführung]
                  en: [show, do a play, theatre, perform, acting]
                then:
                  - if: {chose: showfolk.juggler}
                    then:
                      - de: |
                          Wie gut, dass Zora nach dem Jahrmarkt geblieben ist. Sie jongliert mit Bratäpfeln, und jeder schnappt sich einen.
                          @zora Hepp! Heiß! Hepp!
                          Sogar die Brüder klatschen. Aber jeder in eine andere Richtung.
                        en: |
                          Thank goodness Zora stayed on after the fair. She juggles baked apples, and everybody catches one.
                          @zora Hup! Hot! Hup!
                          Even the brothers clap, though in different directions.
                      - gain: {food: 1}
                    else:
                      - de: Wie gut, dass Viktor nach dem Jahrmarkt geblieben ist. Er kommt zu spät, aber mit zwölf Kuckucksuhren, und die singen im Chor.
                        en: Thank goodness Victor stayed on after the fair. He arrives late, but with twelve cuckoo clocks, and they sing in parts.
                      - sound: clock
                      - de: Sogar die Brüder klatschen. Aber jeder in eine andere Richtung.
                        en: Even the brothers clap, though in different directions.
                      - gain: {gold: 1}
                  - note: tinker
              marbles:
                say: {de: mit Murmeln spielen, en: play marbles}
                also:
                  de: [Murmeln, Murmelbahn, kullern]
                  en: [marbles, marble run, roll marbles]
                if: {sticker: y5-marble-mill}
                then:
                  - de: Die Murmeln aus eurer Mühle rollen die Treppe hinunter, durch Ottos Ärmel und einmal um Sofa herum. Alle liegen auf dem Bauch und jubeln. Sogar die Brüder, jeder für eine andere Murmel.
                    en: The marbles from your mill run down the stairs, through Otto's sleeve, and once round Sofa. Everyone lies on the floor and cheers. Even the brothers, though for different marbles.
                  - happiness: 1
              popcorn:
                say: {de: Kastanien rösten, en: roast chestnuts}
                also:
                  de: [Kastanien, Maronen, Maroni, was essen, Nüsse]
                  en: [chestnuts, conkers, nuts, snack, eat something]
                cost: {food: 1, wood: 1}
                then:
                  - if: {chose: showfolk.juggler}
                    then:
                      - sound: pop
                      - de: Die Kastanien knallen aus der Pfanne, und Zora vom Jahrmarkt fängt sie alle, hinter dem Rücken.
                        en: The chestnuts shoot out of the pan, and Zora from the fair catches every one, behind her back.
                    else:
                      - de: Viktor vom Jahrmarkt stoppt die Röstzeit. Er sagt etwas spät Bescheid, und die Kastanien knallen durch die Stube.
                        en: Victor from the fair times the chestnuts. He speaks up a little late, and they go off all round the room.
                      - sound: pop
                  - de: Die Brüder kauen Rücken an Rücken, jeder unter seiner halben Decke. Sofa bekommt die weichste Kastanie und den Platz am Ofen.
                    en: The brothers chew back to back, each under half a blanket. Sofa gets the softest chestnut, and the place by the stove.
                  - note: feast
          - de: Ein volles Haus braucht viel Holz und Lampenöl.
            en: A full house gets through a lot of logs and lamp oil.
          - lose: {wood: 1}
          - if: {sticker: library}
            then:
              - de: Aber Linus liest das dickste Buch aus eurer Bücherstube vor, und da reicht eine Lampe für alle.
                en: But Linus reads out the fattest book in your reading room, so one lamp does for everybody.
            else:
              - lose: {gold: 2}
          - draw: 31

      y6-posh-hungry:
        title: {de: Ein Brief ohne Goldrand, en: A letter with no gold edge}
        do:
          - de: Paula kommt auf Skiern durchs Dachfenster.
            en: Paula skis in through the attic window.
          - sound: slide-down
          - de: |
              @paula Ich hab's nicht gelesen, aber Oberfein hat nichts mehr zu essen. Nur noch Senf. Sie haben sogar bitte geschrieben!
            en: |
              @paula I haven't read it, but Upper Posh has run out of food. They're down to mustard. They've even put please!
          - if: {chose: savings.lend}
            then:
              - de: |
                  Pablo schließt den Laden auf, für den ihr ihm Geld geliehen habt, und verschenkt alles Essbare.
                  @pablo Umsonst. Was für ein scheußliches Wort. Nehmt schon!
                en: |
                  Pablo unlocks the shop you lent him the money for, and hands out everything that can be eaten.
                  @pablo Free. What a horrible word. Take it, quickly!
              - gain: {food: 1}
            else:
              - de: |
                  Einen Laden hat Pablo nie bekommen. Aber er räumt seinen Karren leer und stiftet sogar die Sitzbank, für einen Schlitten.
                  @pablo Umsonst. Was für ein scheußliches Wort. Nehmt schon!
                en: |
                  Pablo never did get his shop. But he empties his cart, and even gives up the seat, to make a sledge.
                  @pablo Free. What a horrible word. Take it, quickly!
              - gain: {wood: 1}
          - if: {sticker: y5-mushroom-cave}
            then:
              - de: Eure Pilzgrotte füllt einen ganzen Schlitten, und die Vorräte bleiben im Keller.
                en: Your mushroom cave fills a whole sledge, so your stores stay in the cellar.
            else:
              - de: Ihr ladet eure Vorräte dazu, obwohl es knapp wird.
                en: You load up your own stores too, though you haven't much to spare.
              - lose: {food: 3}
          - de: Oberfein hat übrigens volle Holzschuppen.
            en: The woodsheds of Upper Posh, by the way, are full.
          - decide: posh-help
            ask: {de: "Was machst du mit dem Essen?", en: "What do you do with the food?"}
            options:
              share:
                say: {de: alles verschenken, en: give it away}
                also:
                  de: [verschenken, teilen, abgeben, schenken, umsonst, spenden]
                  en: [give it, share, give, for free, a present, donate]
                recap: {de: Im langen Winter habt ihr euer Essen mit Oberfein geteilt., en: In the long winter you shared your food with Upper Posh.}
                then:
                  - de: Die feinen Leute essen Rosas krumme Brötchen, und keiner holt ein Lineal. Die Bürgermeisterin drückt dir lange die Hand. Heim fährst du mit leerem Schlitten.
                    en: The grand folk eat Rosa's wonky buns, and nobody fetches a ruler. The mayor shakes your hand for a long time. You ride home on an empty sledge.
                  - happiness: 1
                  - note: feast
              trade:
                say: {de: gegen Holz tauschen, en: swap food for firewood}
                also:
                  de: [tauschen, Holz, Brennholz, eintauschen, Feuerholz]
                  en: [swap, trade, firewood, get wood, logs, exchange]
                recap: {de: Im langen Winter habt ihr mit Oberfein Essen gegen Holz getauscht., en: In the long winter you traded food to Upper Posh for firewood.}
                then:
                  - de: Ein Brot, ein Scheit. Die Bürgermeisterin ist erleichtert, denn Dankesagen liegt ihr nicht. Sie schreibt alles genau auf. Nun ist man dort satt, und ihr habt es warm.
                    en: One loaf, one log. The mayor is relieved, as she isn't good at thank yous. She writes it all down carefully. Now they are fed, and you are warm.
                  - gain: {wood: 2}
                  - note: market
          - if: {chose: crystal.sell}
            then:
              - de: In der Teekanne liegt noch das Geld vom Kristall. Dafür bringst du Wolldecken für alle mit, und es bleibt etwas übrig.
                en: The crystal money is still in the teapot. It buys woollen blankets for everyone, with some to spare.
              - gain: {gold: 1}
            else:
              - de: Auf dem Heimweg wird es dunkel. Aber vor dir leuchtet es veilchenblau. Euer Kristall! Du sparst dir die Fackeln.
                en: It gets dark on the way home. But there's a violet glow ahead. Your crystal! You won't need the torches.
              - gain: {wood: 1}

      y6-sofa:
        title: {de: Der Platz am Ofen, en: The place by the stove}
        do:
          - ambience: fire
          - de: |
              Heute Morgen ist Sofa nicht aufgewacht. Er ist in der Nacht gestorben, am warmen Ofen, mit dem Kopf auf Ottos Stiefel. Er war sehr alt, und es hat ihm nichts wehgetan. Otto hat den Fuß die ganze Nacht nicht bewegt.
              @otto Er lag immer im Weg. Ich weiß gar nicht, wie man geradeaus geht.
              Mila setzt sich neben ihn. Nach und nach kommen alle.
            en: |
              This morning Sofa didn't wake up. He died in the night, by the warm stove, with his head on Otto's boot. He was very old, and nothing hurt. Otto has kept that foot still all night.
              @otto He was always in the way. I don't know how to walk in a straight line.
              Mila sits down beside him. One by one, everybody comes.
          - if: {at_least: {heart.section.4.60: 1}}
            de: Ihr denkt an den Nachmittag, als ihr ihm den Bauch gekrault habt. Gut, dass ihr euch die Zeit genommen habt.
            en: You think of the afternoon you spent rubbing his tummy. You're glad you took the time.
          - {pause: y6-sofa-has-died, linger: true}
          - mark: misfortune
            at: person.otto
          - decide: sofa-place
            ask: {de: "Was soll an Sofa erinnern?", en: "How will you remember Sofa?"}
            options:
              tree:
                say: {de: eine Linde pflanzen, en: plant a tree}
                also:
                  de: [Linde, Baum, Bäumchen, einpflanzen, Lindenbaum]
                  en: [tree, lime tree, grow something, sapling, seed]
                recap: {de: Für Sofa habt ihr eine Linde gepflanzt., en: You planted a lime tree for Sofa.}
                then:
                  - ambience: none
                  - de: |
                      Ihr begrabt ihn am Fährhaus. Olga taut die Erde auf, und Nora bringt eine kleine Linde. Du pflanzt sie mitten auf den Weg, sodass jeder außen herum muss. Otto hängt das Halsband daran.
                      @otto Ja. Genau so.
                    en: |
                      You bury him by the ferry house. Olga thaws the ground, and Nora brings a little lime tree. You plant it right in the middle of the path, so that everyone has to go round. Otto hangs the collar on it.
                      @otto Yes. That's him.
                  - tune: farewell
                  - {pause: y6-sofa-tree, linger: true}
                  - place: sofa-tree
                  - note: wild
              bench:
                say: {de: eine Bank schnitzen, en: carve a bench}
                also:
                  de: [Bank, zum Sitzen, Sitzbank, Stuhl, Holzbank]
                  en: [bench, seat, chair, somewhere to sit]
                cost: {wood: 2}
                use:
                  de: Dort kann man zusammen sitzen und an Sofa denken.
                  en: People can sit there together and think of Sofa.
                recap: {de: Für Sofa habt ihr eine Bank geschnitzt., en: You carved a bench for Sofa.}
                then:
                  - ambience: none
                  - de: |
                      Ihr begrabt ihn am Fährhaus. Daneben stellst du eine Bank, lang und breit, mit Schlappohren. Jeder setzt sich einmal und erzählt, worauf Sofa bei ihm gelegen hat. Ihr weint und lacht durcheinander.
                      @otto Jetzt liegen wir mal auf ihm.
                    en: |
                      You bury him by the ferry house. Beside him you put a bench, long and wide, with floppy ears. Everyone sits on it in turn, and tells what Sofa once lay on. You all laugh and cry at the same time.
                      @otto Our turn to lie on him.
                  - tune: farewell
                  - {pause: y6-sofa-bench, linger: true}
                  - place: sofa-bench
                  - note: tinker
          - if: {run: 2}
            de: "@countess Er hat mich nie angebellt. Kein einziges Mal. Ich habe ihm eine Feder hingelegt. Meine beste."
            en: "@countess He never barked at me. Not once. I left him a feather. My best one."
          - draw: 32
          - de: Draußen schneit es leise weiter. Irgendwann zieht ihr eure Stiefel an.
            en: Outside, the snow goes on falling. After a while, you put your boots on.

      y6-boots:
        title: {de: Ottos Stiefel, en: Otto's boots}
        do:
          - ambience: fire
          - de: |
              Otto hat zu lange draußen bei Sofa gestanden. Doktor Amina zeigt streng auf ein Fußbad. Nur du und Mila seid dabei, als er die Stiefel auszieht. Der linke Fuß ist nackt. Am rechten steckt eine uralte Socke, hundertmal gestopft. Rot und weiß geringelt.
              @mila Otto! Das ist ja die rechte!
              Otto wartet, bis Amina gegangen ist.
            en: |
              Otto has stood outside with Sofa for too long. Doctor Amina points firmly at a foot bath. You and Mila are there when his boots come off. His left foot is bare. On the right is a very old sock, darned a hundred times. It has red and white stripes.
              @mila Otto! That's the right one!
              Otto waits until Amina has gone.
          - pause: y6-otto-tells
          - de: |
              @otto Die ist von Alma. Meine große Schwester. Sie war erst mit einer fertig, da zogen alle über den Berg. Ich wollte nicht mit. Geh doch, hab ich geschrien, und schreib mir bloß nicht! Dann kam der Erdrutsch, und der Pass war zu. Und geschrieben hat sie nie.
              Mila fragt, wer denn wohl die linken Socken schickt.
              @otto Irgendwer. Mich kann sie nicht meinen. Nicht nach dem, was ich gesagt hab. Macht damit, was ihr wollt.
            en: |
              @otto Alma made it. My big sister. She'd only finished one when they all went over the mountain. I wouldn't go. Go, then, I shouted, and don't you write! Then a landslide shut the pass. And she never did write.
              Mila asks who he thinks is sending the left ones.
              @otto Somebody. She can't mean me. Not after what I said. Well, now you know. Do as you like with it.
          - tune: tune
          - {pause: y6-otto-has-told, linger: true}
          - decide: otto-secret
            ask: {de: "Was machst du mit Ottos Geschichte?", en: "What do you do with Otto's story?"}
            options:
              tell:
                say: {de: dem Dorf erzählen, en: tell the village}
                also:
                  de: [erzählen, allen sagen, verraten, weitersagen, weitererzählen]
                  en: [tell, tell everyone, tell everybody, share it, let them know]
                recap: {de: Ihr habt dem Dorf von Ottos Schwester Alma erzählt., en: You told the village about Otto's sister Alma.}
                then:
                  - de: |
                      Am Abend wissen es alle. Keiner sagt ein Wort, aber vor Ottos Bett stehen neun Töpfe Suppe. Er wird rot bis unter die Mütze.
                      @otto Jetzt gucken alle so lieb. Nicht auszuhalten.
                      Er isst aus jedem Topf.
                    en: |
                      By evening everyone knows. Nobody says a word, but nine pans of soup appear beside Otto's bed. He blushes right up into his cap.
                      @otto Now they're all looking at me kindly. It's unbearable.
                      He has some from every pan.
                  - gain: {food: 2}
                  - note: feast
              keep:
                say: {de: für mich behalten, en: keep it secret}
                also:
                  de: [behalten, Geheimnis, schweigen, nichts verraten, nicht erzählen, nichts sagen, geheim halten]
                  en: [secret, keep it, keep quiet, don't tell, don't tell anyone, say nothing, tell nobody]
                recap: {de: "Nur ihr und Mila wisst, dass Otto eine Schwester hat.", en: Only you and Mila know about Otto's sister.}
                then:
                  - de: |
                      Ihr gebt euch zu dritt die Hand darauf, über dem Fußbad. Otto atmet auf. Mila platzt beinahe, aber sie hält dicht. Später steht sie am Fenster und sieht den Berg an.
                      @mila Wie hoch ist der eigentlich? Nur so.
                    en: |
                      The three of you shake on it, over the foot bath. Otto lets out a long breath. Mila nearly bursts, but she holds it in. Later she stands at the window, looking at the mountain.
                      @mila How high is it, exactly? I'm only asking.
                  - happiness: 1
                  - note: roam

      y6-ice:
        title: {de: Zwei Buchstaben, en: Three letters}
        do:
          - de: Die Bäckerei war drei Tage lang eingeschneit, mit Rosa und Bruno darin. Du sägst die Tür aus dem Eis.
            en: The bakery has been snowed in for three days, with Rosa and Bruno inside. You take a saw to the ice round the door.
          - join_in: y6-saw
            ask: {de: "Sägt mit! Ritsch, ratsch, ritsch, ratsch!", en: "Help with the saw! Zig, zag, zig, zag!"}
            cheer: {de: "Es riecht schon nach Brot.", en: "You can smell bread already."}
          - sound: saw
          - de: |
              Drinnen sitzen die beiden zwischen den Mehlsäcken. Bruno hat eine steinalte Brezel am Finger.
              @bruno Ja. Ich hab ja gesagt! Nicht die Bienen. Ich!
              @rosa Er konnte nicht weglaufen. Das gehört so.
              Alle jubeln. Nur Mila sagt nichts. Und auf dem See liegt noch viel mehr Eis, meterdick.
            en: |
              There they sit among the flour sacks. Bruno has a very old pretzel on his finger.
              @bruno Yes. I said yes! Not the bees. Me!
              @rosa He couldn't run away. It's meant to be like that.
              Everyone cheers, except Mila. And since you have the saw out, the lake is frozen a yard thick.
          - decide: ice
            ask: {de: "Was machst du mit dem vielen Eis?", en: "What will you do with all that ice?"}
            options:
              cellar:
                say: {de: im Keller lagern, en: fill a cellar}
                also:
                  de: [Keller, Eiskeller, Kühlschrank, aufheben, aufbewahren, Gefriertruhe]
                  en: [cellar, ice cellar, basement, fridge, freezer, store it]
                cost: {ore: 1, gold: 2}
                use:
                  de: Im Sommer gibt es Eis, und die Vorräte bleiben frisch.
                  en: There will be ice in summer, and your stores will stay fresh.
                recap: {de: Ihr habt Eis für den Sommer eingelagert., en: You stored ice for the summer.}
                then:
                  - de: Du packst die Blöcke in Stroh und hängst eine Eisentür davor. Die anderen tippen sich an die Mütze. Wer hebt denn diesen Winter auch noch auf? Nur Samir lächelt und schreibt sich Erdbeeren auf.
                    en: You pack the blocks in straw behind an iron door. The others shake their heads. Who would want to keep any of this winter? Only Samir smiles, and makes a note to order strawberries.
                  - place: ice-cellar
                  - note: feast
              palace:
                say: {de: einen Palast bauen, en: build a palace}
                also:
                  de: [Palast, Eispalast, Schloss, Eisschloss, Burg, Eisburg]
                  en: [palace, ice palace, castle, ice castle, fort]
                recap: {de: Ihr habt einen Palast aus Eis gebaut., en: You built a palace out of ice.}
                then:
                  - de: Er bekommt drei Türme und eine Rutsche.
                    en: It has three towers and a slide.
                  - tune: dance
                  - de: Rosa und Bruno tanzen darin Verlobung, meistens im Sitzen. Timo fragt, wo das ganze Wasser hinsoll, wenn es taut. Keiner hört zu.
                    en: Rosa and Bruno dance their engagement dance in it, mostly sitting down. Timo asks where all the water will go when it melts. Nobody is listening.
                  - place: ice-palace
                  - happiness: 1
                  - note: tinker
          - if: {sticker: bathhouse}
            then:
              - de: Danach tauen alle in eurem Badehaus auf. Die Öfen dürfen heute kalt bleiben.
                en: Afterwards everybody thaws out in your bathhouse. The stoves can have the night off.
              - gain: {wood: 2}
          - if: {chose: warm-spring.puddle}
            de: Danach tauen alle ihre Zehen in eurer warmen Pfütze auf. Der Frosch rückt.
            en: Afterwards everybody thaws their toes in your warm puddle. The frog moves up.
          - if: {sticker: greenhouse}
            then:
              - de: Danach gibt es heiße Zitrone aus eurem Gewächshaus. Nora ist fast stolz auf den Baum.
                en: Afterwards there's hot lemon from your greenhouse. Nora is very nearly proud of that tree.
              - gain: {food: 2}

      y6-puppy:
        title: {de: Ein Kissen zu viel, en: One cushion too many}
        do:
          - sound: sleigh-bells
          - de: |
              Auf Paulas Postschlitten liegt ein braunes Kissen ohne Adresse. Du schüttelst es auf, und es leckt dir die Nase. Ein Welpe, ein Mädchen! Timo hat Hunde auf seiner Liste. Trotzdem streckt er einen Finger aus. Otto schaut aus dem Fenster.
              @otto Ich will keinen neuen. Das ist nicht Sofa. Ist ihr auch warm genug?
            en: |
              On Paula's post sledge is a brown cushion with no address. You plump it up, and it licks your nose. It's a puppy! Timo has dogs on his list. Even so, he holds out one finger. Otto looks out of the window.
              @otto I don't want another. She isn't Sofa. Is she warm enough?
          - if: {run: 2}
            de: "@countess Ich hatte mich bereits daraufgesetzt. Wir haben vereinbart, nie wieder darüber zu sprechen."
            en: "@countess I had already sat on her. We have agreed never to mention it."
          - name: puppy
            ask: {de: "Wie soll die Kleine heißen?", en: "What will you call her?"}
          - decide: puppy
            ask: {de: "Bei wem soll {puppy} wohnen?", en: "Who should {puppy} live with?"}
            options:
              otto:
                say: {de: beim alten Fährmann, en: with the old ferryman}
                also:
                  de: [Otto, bei Otto, Fährmann, beim alten Mann, im Fährhaus, Sofas Herrchen]
                  en: [Otto, with Otto, ferryman, the old man, ferry house, Sofa's owner]
                recap: {de: "Der Welpe {puppy} wohnt bei Otto.", en: "{puppy} the puppy lives with Otto."}
                then:
                  - de: |
                      {puppy} legt sich nicht auf Sofas Platz. Sie legt sich auf Ottos linken Fuß. Otto will aufstehen und stolpert fast.
                      @otto Im Weg. Na also.
                      Timo darf jeden Tag zum Spazierengehen kommen, mit Handschuhen.
                    en: |
                      {puppy} doesn't lie down in Sofa's place. She lies down on Otto's left foot. He goes to stand up, and nearly trips.
                      @otto In the way. That's better.
                      Timo may come and walk her every day, in gloves.
                  - unmark: misfortune
                    at: person.otto
                  - note: wild
              timo:
                say: {de: beim kleinen Timo, en: with young Timo}
                also:
                  de: [Timo, bei Timo, beim Jungen, Wandas Enkel, auf dem Hausboot]
                  en: [Timo, with Timo, the boy, Wanda's grandson, houseboat]
                recap: {de: "Der Welpe {puppy} wohnt bei Timo.", en: "{puppy} the puppy lives with Timo."}
                then:
                  - de: |
                      {puppy} frisst als Erstes Seite vier von der Liste. Timo wird blass.
                      @timo Da standen Hunde drauf. Und Rodeln. Dann gilt das jetzt wohl nicht mehr.
                      Die beiden sausen davon. Otto nickt. Er braucht noch ein bisschen Zeit, und {puppy} kommt ihn sonntags besuchen.
                    en: |
                      The first thing {puppy} does is eat page four of the list. Timo goes pale.
                      @timo That had dogs on it. And sledging. I suppose they don't count any more.
                      Off they both race. Otto nods. He needs a little more time, and {puppy} will visit on Sundays.
                  - happiness: 1
                  - note: roam
          - de: In der ersten Woche zerkaut {puppy} drei Hausschuhe, ein Stuhlbein und Herrn Pingels Stempelkissen. Ihr ersetzt alles und folgt den lila Pfoten.
            en: In her first week {puppy} chews three slippers, a chair leg and Mister Pingle's ink pad. You pay for the lot, and follow the purple paw prints.
          - lose: {gold: 1, wood: 1}
          - place: puppy
          - draw: 34

    closing:
      - discard: 30
      - discard: 31
      - discard: 32
      - de: Der Winter war gefräßig.
        en: Winter was hungry.
      - if: {sticker: y6-stove-house}
        then:
          - lose: {food: 3}
        else:
          - lose: {wood: 3, food: 3}
      - if: {sticker: snow-goose}
        then:
          - de: Die Schneegans wird zur Pfütze. Die Gräfin badet darin.
            en: The snow goose melts. The Countess takes a bath in it.
          - remove: snow-goose
      - de: Endlich tropft es von den Dächern.
        en: At last the roofs begin to drip.
      - sound: drip
      - de: |
          Ihr seid alle noch Freunde, bis auf Hugo und Edgar. Otto zieht heim ins Fährhaus. Mittags steht er jetzt am Ufer und hört genau hin. Herr Pingel könnte abreisen und findet seinen Hut nicht. Er sitzt darauf.
          Und Blitz? Mila findet ihn unter einem Blumentopf. Er hat den ganzen Winter verschlafen.
        en: |
          You are all still friends, apart from Hugo and Edgar. Otto goes home to the ferry house. At noon he stands on the bank now, listening hard. Mister Pingle is free to leave, but can't find his hat. He is sitting on it.
          And Flash? Mila finds him under a flowerpot. He has slept through the whole thing.

catalogue:
  29:
    title: {de: Bücher für den Winter, en: Books for the winter}
    stays: true
    do:
      - de: Linus will für die langen Abende eine Bücherstube einrichten, bevor alles zuschneit. Bisher wohnen seine Bücher in seiner Badewanne.
        en: Linus would like a reading room for the long evenings, before the snow gets too deep. At present his books live in his bath.
    actions:
      y6-build-library:
        say: {de: die Bücherstube einrichten, en: make a reading room}
        also:
          de: [Bücherstube, Bücher, Bücherei, Bibliothek, Lesezimmer]
          en: [reading room, books, library, book room, book corner]
        group: build
        cost: {wood: 2, gold: 3}
        use:
          de: An langen Abenden liest einer für alle vor. Das spart Lampenöl.
          en: On long evenings, one person can read to everyone. That saves lamp oil.
        recap: {de: Ihr habt mit Linus eine Bücherstube eingerichtet., en: You and Linus made a reading room.}
        then:
          - de: Du baust Regale bis unters Dach. Beim Einräumen findet Linus fünf Brillen, die er als Lesezeichen benutzt hat. Mila leiht sich ein Buch über Luftschiffe aus. Timo nimmt das über giftige Pilze, zum Einschlafen.
            en: You put up shelves right to the roof. While filling them, Linus finds five pairs of glasses that he's been using as bookmarks. Mila borrows a book about balloons. Timo takes the one on poisonous toadstools, for bedtime.
          - place: library
          - happiness: 1
          - note: roam
          - discard: this

  30:
    title: {de: Die Kiste, en: The crate}
    stays: true
    do:
      - de: "Vor der Werkstatt steht eine Kiste mit den Trümmern. Darauf steht: Geht nicht. Vielleicht wird noch etwas daraus, bevor sie ganz einschneit."
        en: "Outside the workshop is a crate with the pieces in it. It's marked: Doesn't work. Perhaps something could be made of them, before the snow buries it."
    actions:
      y6-build-plough:
        say: {de: den Schneepflug basteln, en: patch up the plough}
        also:
          de: [Schneepflug, Pflug, Schneeschieber, Räumfahrzeug, Trümmer reparieren]
          en: [plough, snow plough, snow pusher, the crate, snow machine]
        group: build
        if: {at_most: {turn: 8}}
        cost: {ore: 2, gold: 2}
        use:
          de: Damit räumt ihr die Straße, und Oberfein zahlt dafür.
          en: It will clear the road, and Upper Posh will pay for that.
        recap: {de: Ihr habt aus Fridas Trümmern einen Schneepflug gebaut., en: You made a snow plough from Frida's broken machine.}
        then:
          - de: Du schraubst die Trümmer an eine Badewanne und schiebst sie vor Fridas Fenster auf und ab. Sie quietscht erbärmlich.
            en: You bolt the pieces to a bathtub, and push it up and down outside Frida's window. It squeals horribly.
          - sound: creak
          - de: |
              Endlich geht das Fenster auf.
              @frida Die Schaufel ist verkehrt herum. Ich erfinde nichts mehr, ich sage es nur.
              Jetzt pflügt die Wanne. Und Frida kommt wenigstens wieder zum Essen.
            en: |
              At last the window opens.
              @frida The blade's on backwards. I'm not inventing. I'm just saying.
              Now the tub ploughs. And at least Frida comes out for meals again.
          - place: snow-plough
          - unmark: misfortune
            at: person.frida
          - note: tinker
          - discard: this

  31:
    title: {de: Die Suppenrunde, en: The soup round}
    stays: true
    do:
      - de: Bei den anderen Nachbarn friert das Essen am Teller fest. Samir würde ihnen gern etwas Warmes schicken.
        en: The other neighbours' dinners are freezing to their plates. Samir would dearly like to send them something hot.
    actions:
      y6-soup-round:
        say: {de: Suppe austragen, en: deliver hot soup}
        also:
          de: [austragen, Suppe bringen, Suppe verteilen, warme Suppe, Samirs Suppe]
          en: [deliver soup, hot soup, take soup round, Samir's soup, hand out soup]
        group: build
        if: {at_most: {turn: 10}}
        cost: {food: 3}
        recap: {de: Ihr habt Suppe durch den Schnee getragen., en: You carried soup through the snow.}
        then:
          - ambience: wind
          - de: |
              Du stapfst mit dem Topf von Tür zu Tür. Unterwegs friert die Suppe ein, also steckt Samir Löffel hinein, und es gibt Erbsensuppe am Stiel. In jedem Haus taut sie wieder auf, und die Leute gleich mit. Wanda malt dem Gasthaus ein Herz an die Tür.
            en: |
              You trudge from door to door with the pot. The soup freezes on the way, so Samir sticks spoons in it, and it's pea soup lollies. In each house it thaws out again, and so do the people. Wanda chalks a heart on the door of the inn.
          - mark: heart
            at: sticker.inn
          - trophy: soup-heroes
          - note: feast
          - discard: this

  32:
    title: {de: Ein leerer Stuhl, en: An empty chair}
    stays: true
    do:
      - de: Otto sitzt nun viel am Fenster. Neben ihm ist ein Stuhl frei.
        en: Otto spends a lot of time at the window now. There is an empty chair beside him.
    actions:
      y6-sit-with-otto:
        say: {de: Tee ans Fenster bringen, en: take over some tea}
        also:
          de: [Tee, Tee bringen, Otto trösten, bei Otto sitzen, Otto aufmuntern, leerer Stuhl]
          en: [tea, sit with Otto, comfort Otto, cheer Otto up, empty chair, hug Otto, cuppa]
        group: visit
        recap: {de: "Ihr habt bei Otto gesessen, als er traurig war.", en: You sat with Otto when he was sad.}
        then:
          - ambience: fire
          - de: |
              Du bringst Tee und weißt nicht, was du sagen sollst. Also sagst du nichts. Mila ist auch da und hat keinen Plan. Ihr seht dem Schnee zu. Nach einer Stunde zupft Otto ein Hundehaar vom Ärmel und steckt es in die Brusttasche.
              @otto War ein gutes Gespräch. Kommt morgen wieder.
            en: |
              You bring tea, and don't know what to say. So you don't say anything. Mila is there too, and for once she has nothing to suggest. You watch the snow. After an hour, Otto picks a dog hair off his sleeve, and puts it in his top pocket.
              @otto Good talk. Come again tomorrow.
          - de: Es geht ihm ein bisschen besser.
            en: He is feeling a little better.
          - unmark: misfortune
            at: person.otto
          - mark: heart
            at: sticker.otto-hut
          - discard: this

  33:
    title: {de: Ganz oben, en: The very top}
    do:
      - ambience: wind
      - de: Von hier aus gibt es zwei Wege ins Tal. Der eine führt gemütlich am Wald entlang. Den anderen nennen die Kinder die Nasenbremse.
        en: There are two ways down from here. One winds gently along by the wood. The children call the other one the Nose Brake.
      - decide: y6-slope
        ask: {de: "Wo fährst du hinunter?", en: "Which way do you go?"}
        options:
          steep:
            say: {de: den steilen Hang, en: down the steep side}
            also:
              de: [steil, Nasenbremse, schneller Weg, gefährlicher Weg, runtersausen]
              en: [steep, Nose Brake, fast way, scary way, dangerous one]
            then:
              - roll: y6-landing
                results:
                  1-2:
                    - de: Du bist so schnell, dass deine Mütze oben bleibt.
                      en: You go so fast that your hat stays at the top.
                    - sound: slide-down
                    - sound: tumble
                    - de: Rekord! Der Schlitten kommt auch an, nach und nach.
                      en: A record! The sledge arrives too, a bit at a time.
                    - lose: {wood: 1}
                  3-6:
                    - sound: slide-down
                    - de: Du fliegst über den Zaun, durch die Tür vom Gasthaus und hältst genau vor einem Teller. Rekord! Deine Mütze kommt zum Nachtisch.
                      en: You fly over the fence and in at the door of the inn, and pull up in front of a plate. A record! Your hat arrives in time for pudding.
                    - gain: {food: 1}
              - trophy: sledge-record
              - note: roam
          gentle:
            say: {de: am Wald entlang, en: along by the wood}
            also:
              de: [Wald, gemütlich, langsamer Weg, flacher Weg, bei den Bäumen, nicht steil]
              en: [wood, gentle, gently, slow way, easy way, forest, not steep]
            then:
              - sound: sleigh-bells
              - de: Du gleitest so sacht dahin, dass ein Hase zusteigt. Unterwegs sammelst du Reisig ein. An der dritten Tanne steigt er wieder aus.
                en: You glide along so smoothly that a hare gets on. You pick up sticks as you go. He gets off at the third fir tree.
              - gain: {wood: 2}
              - note: wild

  34:
    title: {de: Aminas Runde, en: Amina's rounds}
    stays: true
    do:
      - de: Bevor der Winter geht, will Doktor Amina noch einmal nach allen sehen.
        en: Before the winter is over, Doctor Amina wants one more look at everybody.
    year_end:
      - pause: y6-rounds
      - first_of:
          - if: {at_most: {unhappy: 0}}
            then:
              - de: |
                  Doktor Amina sieht sich jede Zunge im Dorf an und klappt die Tasche zu.
                  @amina So ein Winter, und keiner sitzt allein in der Ecke. Wer hat euch denn das verschrieben?
                en: |
                  Doctor Amina looks at every tongue in the village, and snaps her bag shut.
                  @amina A winter like that, and nobody left moping in a corner. Who prescribed that?
              - happiness: 1
          - if: {at_least: {unhappy: 2}}
            then:
              - de: |
                  Doktor Amina sieht sich jede Zunge im Dorf an. Bei Otto und Frida bleibt sie länger.
                  @amina Den beiden fehlt etwas, und ich habe es nicht in der Tasche. Da hilft nur Frühling. Und Besuch.
                en: |
                  Doctor Amina looks at every tongue in the village. She stays longer with Otto and Frida.
                  @amina Those two need something, and it isn't in my bag. Spring might do it. And visitors.
              - happiness: -1
          - de: |
              Doktor Amina sieht sich jede Zunge im Dorf an und ist fast zufrieden.
              @amina Ein Herz ist noch ein bisschen verschnupft. Das darf es auch. Warm halten und abwarten.
            en: |
              Doctor Amina looks at every tongue in the village, and is almost satisfied.
              @amina One heart still has a bit of a cold. That's allowed. Keep it warm, and wait.
      - if: {at_least: {heart.sticker.otto-hut: 1}}
        then:
          - de: Auf eurem Tisch steht ein kleiner geschnitzter Hund. Otto weiß von nichts.
            en: There's a little carved dog on your table. Otto knows nothing about it.
          - happiness: 1
      - de: Sofas Napf bekommt einen Ehrenplatz.
        en: Sofa's bowl is given a place of honour.
      - trophy: best-dog
      - if: {at_least: {heart.sticker.inn: 1}}
        then:
          - de: Und die Nachbarn bringen die Suppenschüsseln wieder. In jeder liegt eine Münze.
            en: And the neighbours return the soup bowls, with a coin in each.
          - gain: {gold: 1}
      - {pause: y6-thaw, if: {not: {noted: y6-goal-set}}}
      - discard: this
