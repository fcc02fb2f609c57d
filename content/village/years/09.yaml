# Every flight is a day trip, so the afternoons are still spent at home.
years:
  9:
    title: {de: Über den Berg, en: Over the Mountain}
    opening:
      - tune: theme
      - ambience: wind
      - de: Es hat den ganzen März geregnet, und der Fluss ist wieder breit. Aber er hickst nicht. Jeden Morgen leckt Otto am Finger und hält ihn in die Luft. Eines Tages wird der Finger auf der richtigen Seite kalt.
        en: It has rained all through March, and the river is wide again. But it doesn't hiccup. Every morning Otto licks his finger and holds it up. And one day, it goes cold on the right side.
      - if: {reached: y8-goal}
        de: Ihr esst immer noch von eurem dicken Kürbis.
        en: You are still eating your fat pumpkin.
      - if: {noted: y8-goal-missed}
        de: Den Kern von eurem winzigen Kürbis hat er gepflanzt. Die Ranke ist schon auf dem Dach.
        en: He has planted the seed from your tiny pumpkin. It is already up on the roof.
      - gain: {wood: 2, gold: 1}
      - if: {chose: water.fields}
        then:
          - de: Weil das letzte Wasser auf die Felder floss, habt ihr säckeweise Sonnenblumenkerne. Der Proviant ist gesichert, und es wird viel gespuckt.
            en: Because you gave the last water to the fields, you have sacks of sunflower seeds. That's the provisions sorted, and there is a good deal of spitting.
          - gain: {food: 2}
      - if: {sticker: water-lilies}
        then:
          - de: Weil das letzte Wasser in den See floss, wimmelt es dort von Fischen. Onkel Walter schiebt euch persönlich ein paar an den Steg.
            en: Because you gave the last water to the lake, it is teeming with fish. Uncle Walter personally herds a few to the jetty.
          - gain: {food: 2}
      - pause: y9-begin

    events:
      y9-launch:
        title: {de: Leinen los, en: Cast off}
        do:
          - if: {chose: pingel-job.office}
            then:
              - de: Herr Pingel bringt aus seinem Amtshäuschen eine Flugerlaubnis. Er hat sie selbst beantragt, geprüft und bezahlt.
                en: Mister Pingle brings a flying permit from his little office. He has applied for it, checked it and paid for it himself.
              - note: roam
          - join_in: y9-countdown
            ask:
              de: "Gleich hebt ihr ab! Zählt alle rückwärts: drei, zwei, eins!"
              en: "Ready for take-off! Everyone count down: three, two, one!"
            cheer:
              de: "Und null! Otto hat die Augen seit drei zu."
              en: "And zero! Otto has had his eyes shut since three."
          - sound: burner
          - if: {chose: balloon-name.dog}
            de: Der Probeflug beginnt. Das Fliegende Sofa bleibt erst einmal liegen, ganz wie der Hund. Dann seufzt es und steht auf.
            en: Time for the trial flight. At first the Flying Sofa just lies there, exactly like the dog. Then it sighs and gets up.
          - if: {chose: balloon-name.pancake}
            de: Der Probeflug beginnt. Der Pfannkuchen wird warm, wirft Blasen und geht wunderbar auf.
            en: Time for the trial flight. The Pancake warms up, bubbles, and rises beautifully.
          - if: {chose: puppy.otto}
            de: Otto steigt ein, und {puppy} springt ihm nach.
            en: Otto climbs in, and {puppy} jumps in after him.
          - if: {chose: puppy.timo}
            de: Timo steigt ein, mit drei Helmen, und {puppy} springt ihm nach.
            en: Timo climbs in, wearing three helmets, and {puppy} jumps in after him.
          - ambience: sky
          - de: Das war ein Hund zu viel. Ihr schwebt genau eine Handbreit über dem Gras, und der Misthaufen kommt näher. Etwas muss raus, {player}!
            en: That was one dog too many. You are floating one hand above the grass, and the compost heap is getting closer. Something has to go, {player}!
          - decide: y9-ballast
            ask: {de: "Was wirfst du über Bord?", en: "What do you throw overboard?"}
            options:
              buns:
                say: {de: Rosas Brötchen, en: Rosa's buns}
                also:
                  de: [Brötchen, Semmeln, Brot, Essen, Schrippen]
                  en: [buns, bread, rolls, food, cakes]
                cost: {food: 2}
                then:
                  - de: Schon beim ersten Brötchen schießt der Ballon über die Birken.
                    en: At the very first bun, the balloon shoots up over the birches.
                  - sound: slide-up
                  - de: |
                      Die übrigen wirfst du aus Freude hinterher. Sie fällen einen Ast, und unten gibt es Picknick.
                      Rosa ruft herauf:
                      @rosa Ballastbrötchen! Das gehört so!
                    en: |
                      You throw the rest for the fun of it. They bring down a branch, and everyone below has a picnic.
                      Rosa calls up:
                      @rosa Ballast buns! They're meant to be like that!
                  - gain: {wood: 1}
                  - note: feast
              boots:
                say: {de: deine Stiefel, en: your own boots}
                also:
                  de: [Stiefel, meine Stiefel, Schuhe, Gummistiefel]
                  en: [boots, my boots, shoes, wellies]
                then:
                  - de: Zwei Stiefel plumpsen in den Mist, und ihr steigt.
                    en: Two boots plop into the compost, and up you go.
                  - sound: slide-up
                  - de: Das Dorf wird klein wie eine Spielzeugkiste. Du hängst die nackten Füße über den Rand. Eine Wolke kitzelt dich an den Zehen.
                    en: The village shrinks to a toy box. You dangle your bare feet over the side. A cloud tickles your toes.
                  - note: roam
              leaflets:
                say: {de: Pablos Werbezettel, en: Pablo's leaflets}
                also:
                  de: [Zettel, Werbezettel, Papier, Werbung, Prospekte, Blätter]
                  en: [leaflets, paper, flyers, adverts]
                then:
                  - de: Unter der Bank hat Pablo tausend Zettel versteckt. Du lässt sie flattern, und der Ballon steigt. Sie schneien auf Oberfein. Am Nachmittag wollen dort alle eine Gießkanne, fast wie neu.
                    en: Pablo has hidden a thousand leaflets under the seat. You let them flutter away, and the balloon climbs. They snow down on Upper Posh. By afternoon, everyone there wants a watering can, nearly new.
                  - gain: {gold: 1}
                  - note: market
          - de: Hugo und Edgar wollen auch mal etwas hochheben. Sie wünschen sich einen Kran.
            en: Hugo and Edgar would like to lift things too. They wish they had a crane.

      y9-clouds:
        title: {de: Mitten in der Wolke, en: Inside a cloud}
        do:
          - ambience: sky
          - sound: burner
          - if: {chose: cloth.sheets}
            de: Heute geht es zum Gipfel. Euer Flickenballon steigt gemächlich und riecht nach Sonntagmorgen.
            en: Today you're bound for the summit. Your patchwork balloon rises gently, smelling of Sunday mornings.
          - if: {chose: cloth.silk}
            de: Heute geht es zum Gipfel. Euer Seidenballon flitzt hinauf wie ein Sektkorken.
            en: Today you're bound for the summit. Your silk balloon shoots up like a cork.
          - de: Dann wird alles weiß. Wo ist der Berg?
            en: Then everything goes white. Where is the mountain?
          - if: {chose: mila-cave.along}
            de: |
              Mila schnalzt und horcht aufs Echo, wie damals mit euch in der Höhle.
              @mila Da vorn. Zwei Schnalzer entfernt.
            en: |
              Mila clicks her tongue and listens for the echo, just as she did with you in the cave.
              @mila Straight ahead. Two clicks away.
          - if: {chose: mila-cave.home}
            de: |
              Mila entfaltet die Karte, die sie gemalt hat, als sie nicht mit in die Höhle durfte.
              @mila Da vorn. Beim Kakaofleck.
            en: |
              Mila unfolds the map she drew when she wasn't allowed down the cave.
              @mila Straight ahead. By the cocoa stain.
          - de: |
              Timo macht ein Auge auf.
              @timo Ich hab gar keine Angst. Das ist bestimmt ein schlechtes Zeichen.
            en: |
              Timo opens one eye.
              @timo I'm not even scared. That must be a bad sign.
          - decide: y9-route
            ask: {de: "Wie kommt ihr am Gipfel vorbei?", en: "How do you get past the summit?"}
            options:
              over:
                say: {de: kräftig einheizen, en: stoke the fire}
                also:
                  de: [einheizen, oben drüber, Feuer machen, höher fliegen, drüberfliegen, heiß machen]
                  en: [fire, over the top, go higher, fly over, flames, heat it up]
                cost: {wood: 1, gold: 2}
                recap: {de: Ihr seid über die Spitze der Zipfelmütze geflogen., en: You flew right over the tip of the Nightcap.}
                then:
                  - de: Du gießt das teure Lampenöl nach, und ihr platzt hinaus in die Sonne.
                    en: In goes the expensive lamp oil, and you burst out into sunshine.
                  - sound: burner
                  - de: Die Spitze der Zipfelmütze gleitet vorbei, so nah, dass du einen Schneeball davon nimmst. Dahinter liegt ein grünes Tal.
                    en: The tip of the Nightcap slides by, so close that you take a snowball off it. Beyond lies a green valley.
                  - tune: wonder
                  - de: Morgen landet ihr dort.
                    en: Tomorrow you will land there.
                  - trophy: summit
                  - note: roam
              spy:
                say: {de: Yuki lotsen lassen, en: let Yuki guide you}
                also:
                  de: [Yuki, Fernrohr, lotsen, Teleskop]
                  en: [Yuki, telescope, guide us, spyglass]
                if: {sticker: telescope}
                then:
                  - de: Yuki sitzt an eurem Fernrohr und sieht ein Loch in der Wolke. Olga flüstert es euch hinauf. Ihr schlüpft hindurch, genau über die Spitze. Dahinter liegt ein grünes Tal. Morgen landet ihr dort.
                    en: Down at your telescope, Yuki spots a hole in the cloud. Olga whispers it up to you. You slip through, right over the tip. Beyond lies a green valley. Tomorrow you will land there.
                  - tune: wonder
                  - trophy: summit
                  - note: roam
              birds:
                say: {de: den Vögeln folgen, en: follow the birds}
                also:
                  de: [Vögel, Vögeln, hinterherfliegen, nachfliegen, Piepmätze]
                  en: [birds, birdies, fly after them, the flock]
                then:
                  - de: Eine Dohle setzt sich auf den Korbrand und fliegt dann voraus, immer außen herum. Durch eine Lücke seht ihr ein grünes Tal. Morgen landet ihr dort.
                    en: A jackdaw lands on the basket, then flies ahead of you, the long way round. Through a gap you see a green valley. Tomorrow you will land there.
                  - if: {sticker: y8-trough}
                    then:
                      - de: Sie kennt euch von der Tränke und holt hundert Verwandte. Die schieben.
                        en: She knows you from the trough, and fetches a hundred relations to push.
                      - happiness: 1
                  - note: wild
          - de: Daheim warten Schaulustige aus aller Welt. Lena wünscht sich ein Ferienhaus für sie.
            en: Back home, people have come from miles around to watch. Lena wishes she had a holiday cottage for them.

      y9-landing:
        title: {de: Die andere Seite, en: Down the other side}
        do:
          - ambience: wind
          - if: {chose: pilot.mila}
            then:
              - de: Mila landet nach Plan, mitten in einem Heuhaufen. Der Heuhaufen stand auch im Plan. Sie zeigt euch die Stelle.
                en: Mila lands according to plan, in the middle of a haystack. The haystack was in the plan. She shows you where.
              - gain: {wood: 1}
          - if: {chose: pilot.frida}
            then:
              - de: Frida landet in einem Holunder. Es ist der einzige weit und breit. Aber sie landet ganz sanft, und nur eine Schraube bleibt übrig.
                en: Frida lands in an elder bush. It's the only one for miles. But she lands very softly, with only one bolt left over.
              - gain: {ore: 1}
          - ambience: meadow
          - de: |
              Dreißig Ziegen gucken in den Korb. Dazwischen guckt ein Junge.
              @jonas Ich bin Jonas. Jonas. Entschuldigung, ich rede sonst nur mit dem Echo. Echo. Zu Alma wollt ihr? Die wohnt unten am Wasser. Wasser.
            en: |
              Thirty goats peer into the basket. So does a boy.
              @jonas I'm Jonas. Jonas. Sorry, I mostly talk to the echo. Echo. Looking for Alma? She lives down by the water. Water.
          - join_in: y9-echo
            ask:
              de: "Seid ihr mal das Echo! Jonas ruft: Ziegenkäse!"
              en: "You be the echo! Jonas calls: Billy goat!"
            cheer:
              de: "So ein nettes Echo hatte er noch nie. Nie."
              en: "That's the nicest echo he has ever had. Had."
          - de: Otto will erst morgen zu Alma. Er ist nicht gekämmt. Inzwischen frisst eine Ziege euer Ankerseil.
            en: Otto would rather see Alma tomorrow. He hasn't combed his hair. Meanwhile, a goat is eating your anchor rope.
          - decide: y9-rope
            ask: {de: "Wie rettest du das Seil?", en: "How do you save the rope?"}
            options:
              salad:
                say: {de: Möhren servieren, en: serve some carrots}
                also:
                  de: [Möhren, Karotten, füttern, Rüben, Gemüse, Futter]
                  en: [carrots, feed it, food, veggies]
                cost: {food: 2}
                then:
                  - de: "Du deckst auf einem Felsen für dreißig Ziegen und einen Jungen. Jonas hat noch nie mit Leuten gegessen. Er sagt: Danke, danke. Und er meint es beide Male."
                    en: "On a flat rock, you lay lunch for thirty goats and one boy. Jonas has never had lunch with people before. He says: Thank you, thank you. And he means it both times."
                  - happiness: 1
                  - note: feast
              chain:
                say: {de: eine Kette schmieden, en: make a chain}
                also:
                  de: [Kette, Eisen, Metall, Ankerkette]
                  en: [chain, metal, iron, metal rope]
                cost: {ore: 2}
                then:
                  - de: Du tauschst das Seil gegen eine Kette. Die Ziege probiert, macht pling und sieht dich voller Achtung an. Aus den übrigen Gliedern biegst du Glöckchen. Jonas zahlt mit Käse.
                    en: You swap the rope for a chain. The goat tries it, goes ping, and looks at you with new respect. You bend the spare links into bells, and Jonas pays in cheese.
                  - sound: handbell
                  - gain: {food: 2}
                  - note: tinker
              scratch:
                say: {de: die Ziege kraulen, en: tickle the goat}
                also:
                  de: [kraulen, streicheln, kitzeln, kuscheln]
                  en: [tickle, stroke it, pet it, scratch it, cuddle]
                then:
                  - de: Du findest die Stelle zwischen den Hörnern. Die Ziege seufzt, und du ziehst drei Meter Seil wieder heraus. Als du dich umdrehst, stehen neunundzwanzig Ziegen Schlange.
                    en: You find the spot between her horns. The goat sighs, and you pull three yards of rope back out. When you turn round, twenty-nine goats have formed a queue.
                  - if: {at_most: {goal.y9-goal: 0}}
                    then:
                      - de: Am Ende hast du einen Berg Ziegenwolle.
                        en: You end up with a heap of goat wool.
                      - goal: 1
                  - note: wild
          - draw: 46

      y9-alma:
        title: {de: Vierzig Jahre und ein paar, en: Forty years and a bit}
        do:
          - ambience: sky
          - if: {chose: fake-hiccup.pretend}
            de: |
              Im Korb räuspert sich Otto.
              @otto Euer Hicks damals klang wie ein Pups. War trotzdem der netteste, den ich je gehört hab.
            en: |
              In the basket, Otto clears his throat.
              @otto That hiccup of yours sounded like a rude noise. Still the kindest I ever heard.
          - if: {chose: fake-hiccup.truth}
            de: |
              Im Korb räuspert sich Otto.
              @otto Ihr habt mir am Fluss nichts vorgemacht. Also mach ich euch auch nichts vor. Mir schlottern die Knie.
            en: |
              In the basket, Otto clears his throat.
              @otto You never pretended to me, down by the river. So I won't pretend to you. My knees are knocking.
          - ambience: meadow
          - de: Dann steht ihr vor einer Hütte. Eine alte Frau hängt Wäsche auf, mit einer Hand. Der andere Arm steckt in einer Schlinge. Sie summt.
            en: And then you are standing outside a hut. An old woman is pegging out washing with one hand. Her other arm is in a sling. She is humming.
          - {tune: tune-hummed, de: "Düdeldü.", en: "Doo-dle-doo."}
          - de: |
              Otto packt deinen Ärmel.
              @otto Ich hab die ganze Rede vergessen. Was sag ich denn, {player}?
            en: |
              Otto grabs your sleeve.
              @otto I've forgotten my whole speech. What do I say, {player}?
          - decide: first-word
            ask: {de: "Womit soll Otto anfangen?", en: "What should Otto start with?"}
            options:
              sorry:
                say: {de: mit einer Entschuldigung, en: with an apology}
                also:
                  de: [Entschuldigung, es tut mir leid, entschuldigen, Verzeihung, sorry sagen, vertragen]
                  en: [apology, say sorry, apologise, he's sorry, forgive me, make up]
                recap: {de: Otto hat Alma um Verzeihung gebeten., en: Otto told Alma he was sorry.}
                then:
                  - de: |
                      Otto nimmt die Mütze ab.
                      @otto Alma. Ich hab gesagt, du sollst nicht schreiben. Das war das Dümmste, was ich je gesagt hab. Es tut mir leid.
                      Eine Wäscheklammer fällt ins Gras.
                      @alma Ich hab ja auch nichts geschrieben. Komm her, du Esel.
                      Für so eine Umarmung genügt ein Arm.
                    en: |
                      Otto takes off his cap.
                      @otto Alma. I told you not to write. It's the stupidest thing I ever said. I'm sorry.
                      A clothes peg drops into the grass.
                      @alma Well, and I never wrote. Come here, you old donkey.
                      It turns out that one arm is plenty for a hug.
              foot:
                say: {de: mit dem kalten Fuß, en: with his cold foot}
                also:
                  de: [Fuß, kalter Fuß, Socke, Zehen, er friert, Käsefuß]
                  en: [foot, cold foot, feet, toes, the sock, chilly]
                recap: {de: Otto hat sich bei Alma als Erstes über seinen kalten Fuß beschwert., en: The first thing Otto told Alma was that his foot was cold.}
                then:
                  - de: |
                      Otto stapft bis zur Wäscheleine.
                      @otto Mein linker Fuß ist kalt.
                      Die Frau dreht sich ganz langsam um.
                      @alma Dann zieh dir was an! Ich hab dir weiß Gott genug geschickt!
                      Sie funkeln sich an. Dann prusten beide los, bis sie sich aneinander festhalten müssen. Sie lassen lange nicht los.
                    en: |
                      Otto stumps up to the washing line.
                      @otto My left foot's cold.
                      Very slowly, the woman turns round.
                      @alma Then put a sock on! Goodness knows I've sent you enough!
                      They glare. Then they both start laughing, until they have to hold each other up. They don't let go for a long time.
          - tune: tune-together
          - {pause: y9-together-again, linger: true}
          - ambience: none
          - happiness: 1
          - de: Dann dreht der Wind, und ihr fliegt heim. Morgen kommt ihr wieder. Otto hat es dreimal versprochen.
            en: Then the wind turns, and you fly home. You'll be back tomorrow. Otto has promised three times.

      y9-tea:
        title: {de: Tee bei Alma, en: Tea at Alma's}
        do:
          - ambience: fire
          - de: |
              Alma gießt Tee ein und guckt in die Kanne.
              @alma Ist eigentlich je eine von meinen Socken angekommen?
            en: |
              Alma pours the tea, and speaks into the pot.
              @alma Did any of my socks ever arrive?
          - if: {chose: sock.flag}
            de: Du erzählst, dass ihre Socke über eurem Dorf weht, als Fahne. Alma gießt vor Stolz daneben.
            en: You tell her that her sock flies over your village, as its flag. Alma is so proud that she misses the cup.
          - if: {chose: sock.puppet}
            de: Mila zieht Herrn Ringel aus der Tasche. Er verbeugt sich. Alma erkennt ihn sofort an der Ferse.
            en: Mila pulls Mister Stripes out of her pocket. He bows. Alma knows him at once by his heel.
          - if: {chose: sock.goose}
            de: Da watschelt die Gräfin herein, eine Socke um den Hals, euer Geschenk von damals. Alma geht ein Licht auf.
            en: In waddles the Countess, wearing the sock you gave her as a scarf. Alma begins to understand.
          - if: {chose: luggage.cake}
            then:
              - de: Dann schneidet ihr euren Kuchen an. Alma isst drei Stück und packt euch dafür Bergkäse ein.
                en: Then you cut the cake you packed. Alma eats three slices, and fills the box with mountain cheese.
              - gain: {food: 2}
            else:
              - de: Dann packt ihr euer Werkzeug aus und flickt das Dach. Die alten Balken dürft ihr behalten.
                en: Then you unpack your tools and mend her roof. You get to keep the old beams.
              - gain: {wood: 2}
          - de: Nur Almas Schulter will nicht mehr. Amina lässt sich die Zunge zeigen und verordnet Ruhe. Alma kann Ruhe nicht leiden.
            en: The only trouble is Alma's shoulder. Amina looks at her tongue and prescribes rest. Alma can't abide rest.
          - decide: y9-shoulder
            ask: {de: "Wie hältst du Alma im Sessel?", en: "How do you keep Alma in her chair?"}
            options:
              goat:
                say: {de: mit einem Zicklein, en: a baby goat}
                also:
                  de: [Zicklein, Ziege, Babyziege, Geißlein, Tierbaby, Zicke]
                  en: [goat, kid, goatie, little animal, something to cuddle]
                then:
                  - de: Du legst ihr ein Zicklein auf den Schoß. Es schläft sofort ein. Alma schimpft im Flüsterton, dass sie zu tun hat. Nach fünf Minuten schnarchen beide.
                    en: You put a baby goat on her lap. It falls asleep at once. Alma complains, in a whisper, that she has things to do. Five minutes later they're both snoring.
                  - note: wild
              chair:
                say: {de: einen Schaukelstuhl bauen, en: build a rocking chair}
                also:
                  de: [Schaukelstuhl, schaukeln, Wackelstuhl, Wippstuhl]
                  en: [rocking chair, rocker, wobbly chair, new chair]
                cost: {wood: 1, gold: 2}
                then:
                  - de: Dein Schaukelstuhl wickelt beim Schaukeln Wolle auf.
                    en: Your chair winds wool as it rocks, so she can rest and still get something done.
                  - sound: creak
                  - de: So ruht sie sich aus und schafft trotzdem was. Alma prüft jede Schraube und sagt, es sei nicht ganz dumm. Otto staunt. So hat sie ihn nie gelobt.
                    en: Alma checks every screw and says it's not entirely silly. Otto is amazed. She never praised him like that.
                  - happiness: 1
                  - note: tinker
              ice:
                say: {de: ein Rieseneis, en: an enormous ice cream}
                also:
                  de: [Eis, Eiswagen, Eiscreme]
                  en: [ice cream, ice cart, lolly]
                if: {sticker: y8-ice-cart}
                then:
                  - de: Du hast sieben Kugeln aus eurem Eiswagen dabei. Alma hat nur eine Hand frei, und in der ist jetzt das Eis. Sie sitzt den ganzen Nachmittag. Zwiebel mag sie am liebsten.
                    en: You've brought seven scoops from your ice cream cart. Alma has only one good hand, and now it's full. She sits all afternoon. She likes the onion best.
                  - happiness: 1
                  - note: feast
              gossip:
                say: {de: Neuigkeiten erzählen, en: share the gossip}
                also:
                  de: [erzählen, Neuigkeiten, Geschichten, quatschen, tratschen, plaudern]
                  en: [gossip, news, tell stories, chat, talk to her]
                then:
                  - de: Du fängst beim Handwagen an. Bei Rosas erstem Brot verschluckt sie sich, beim Jahrmarkt will sie alle Preise wissen. Sie findet, ihr nehmt zu wenig. Sie hat recht, wie sich zeigt.
                    en: You begin with the handcart. At Rosa's first loaf she chokes on her tea. At the fair she wants to know all the prices. She says you don't charge enough. It turns out she's right.
                  - gain: {gold: 1}
                  - note: market
          - draw: 47
          - if: {at_most: {goal.y9-goal: 1}}
            then:
              - de: Als sie von Ninos Bommel hört, hilft sie sofort. Mit einer Hand.
                en: When she hears about Nino's bobble, she helps at once. One-handed.
              - goal: 1

      y9-tub:
        title: {de: Das Ding hinter dem Haus, en: The thing behind the house}
        do:
          - ambience: river
          - de: |
              Hinter der Hütte verschwindet der Fluss im Berg. Darüber hängt ein Bottich, groß wie eine Scheune, mit einem Seil. Alma tätschelt ihn.
              @alma Der läuft voll, und mittags kipp ich ihn aus. Sonntags etwas später. Wer Schluckauf hat, an den denkt jemand. Ich wollte, dass der Dickkopf das weiß.
              Frida kniet vor dem Scharnier.
              @frida Wie viele Tests?
              @alma Was für Tests?
              Aber mit der Schulter kann Alma nicht mehr ziehen.
            en: |
              Behind the hut, the river runs into the mountain. Above it hangs a tub as big as a barn, with a rope. Alma gives it a pat.
              @alma It fills up, and at noon I tip it out. Bit later on Sundays. Hiccups mean somebody's thinking of you. I wanted that mule to know.
              Frida kneels before the hinge.
              @frida How many tests?
              @alma What's a test?
              But with that shoulder, Alma can't pull the rope any more.
          - decide: tub
            ask: {de: "Wer zieht von nun an am Seil?", en: "Who will pull the rope from now on?"}
            options:
              machine:
                say: {de: ein Uhrwerk, en: a clockwork machine}
                also:
                  de: [Uhrwerk, Maschine, eine Maschine, Roboter, automatisch, Zahnräder, Frida]
                  en: [machine, clockwork, robot, automatic, cogs, Frida]
                cost: {gold: 2, ore: 2}
                use:
                  de: Nach einem pünktlichen Hicks kann man die Uhr stellen. Oberfein würde dafür zahlen.
                  en: People can set their clocks by a punctual hiccup. Upper Posh would pay for that.
                recap: {de: Ein Uhrwerk macht jetzt den Schluckauf., en: A clockwork machine now makes the hiccup.}
                then:
                  - de: Ein Korken trägt das Seil durch den Berg bis in euer Dorf. Dort baut Frida nach Almas Zeichnung ein Uhrwerk daran.
                    en: A cork carries the rope through the mountain, all the way to your village. Frida builds the clockwork, from Alma's drawings.
                  - sound: machine
                  - de: So wird der Hicks nie wieder ausfallen.
                    en: Now the river will never skip a hiccup again.
                  - place: hiccup-machine
                  - note: tinker
              turns:
                say: {de: alle der Reihe nach, en: everyone takes turns}
                also:
                  de: [alle, abwechselnd, jeder mal, wir selber, das ganze Dorf, nacheinander]
                  en: [everyone, take turns, all of us, everybody, whole village, ourselves]
                recap: {de: Den Schluckauf macht ihr jetzt der Reihe nach selbst., en: You all take turns to make the hiccup.}
                then:
                  - de: Ein Korken trägt das Seil durch den Berg bis zum Hicksstein. Jeden Mittag darf ein anderer ziehen und dabei an jemanden denken. Danach gibt es Suppe. Du bist zuerst dran.
                    en: A cork carries the rope through the mountain, all the way to the hiccup stone. Each noon a different person gets to pull, and think of somebody. Then there's soup. You go first.
                  - note: feast
          - if: {lives: zora}
            de: Zora balanciert auf den Bottich und knotet das Seil fest. Hepp!
            en: Zora walks the rim of the tub and knots the rope on. Hup!
          - if: {lives: viktor}
            de: Viktor rechnet aus, wann genau Mittag ist, und kommt fast rechtzeitig.
            en: Victor works out exactly when noon is, and very nearly gets there in time.
          - de: Es gluckert. Alle greifen nach ihren Tassen.
            en: There's a gurgle. Everyone grabs their cups.
          - {sound: hiccup, de: "@river Hicks!", en: "@river Hic!"}
          - de: Herr Pingel weint in seinen Hut.
            en: Mister Pingle weeps into his hat.
          - tune: theme
          - {pause: y9-hiccup-is-back, linger: true}
          - trophy: riddle-solved
          - if: {run: 2}
            de: "@countess Ein Bottich. Ich hatte immer angenommen, der Fluss salutiert vor mir. Ich bleibe dabei."
            en: "@countess A tub. I had always assumed the river was saluting me. I see no reason to change my mind."
          - de: Dann sammelt ihr die Löffel wieder ein. Das hat euch gefehlt.
            en: Then you pick up all the spoons. You have missed doing that.

      y9-marmots:
        title: {de: Pfiffe am Hang, en: Whistles on the hill}
        do:
          - ambience: meadow
          - de: Alma zeigt euch ihr Tal. Dabei fällt ihr etwas ein.
            en: Alma is showing you round her valley when she remembers something.
          - if: {chose: knock.sing}
            de: "@alma Einmal hat der Berg gesungen. Das wart ihr? Ich hab eine Woche keinen Pilz mehr angerührt."
            en: "@alma The mountain sang to me once. That was you? I didn't touch a mushroom for a week."
          - if: {chose: knock.drum}
            de: "@alma Einmal hat der Berg getrommelt. Das wart ihr? Ich hab gerufen: Herein! Und dann hab ich Tee gekocht."
            en: "@alma The mountain drummed at me once. That was you? I put the kettle on, in case it wanted to come in."
          - de: Ringsum pfeift es.
            en: There's whistling all around.
          - {sound: tune-call, de: "Düdeldü!", en: "Doo-dle-doo!"}
          - de: Die Murmeltiere haben Almas Lied gelernt.
            en: The marmots have learnt Alma's tune.
          - join_in: y9-marmot-tune
            ask:
              de: "Antwortet ihnen! Pfeift oder singt: Düdeldü!"
              en: "Answer them! Whistle it or sing it: Doo-dle-doo!"
            cheer:
              de: "Die Murmeltiere halten euch jetzt für Verwandtschaft."
              en: "The marmots now think you are family."
          - de: Auf dem Heimflug pfeift es immer noch, und zwar aus dem Picknickkorb. Drei Stück sitzen darin, dick und zufrieden. Vom Picknick ist nichts mehr zu sehen.
            en: On the flight home you can still hear it. It's coming from the picnic basket. Three of them are sitting inside, fat and contented. There is no sign of the picnic.
          - decide: y9-stowaways
            ask: {de: "Was wird aus den blinden Passagieren?", en: "What happens to the stowaways?"}
            options:
              settle:
                say: {de: eine Höhle graben, en: dig them a burrow}
                also:
                  de: [Höhle, behalten, Loch buddeln, hier wohnen, Bau, Zuhause]
                  en: [burrow, keep them, hole, a home, let them stay, den]
                cost: {food: 1}
                use:
                  de: Sie pfeifen, wenn Besuch kommt.
                  en: They whistle when visitors are coming.
                recap: {de: Drei Murmeltiere wohnen in euren Felsen., en: Three marmots live among your rocks.}
                then:
                  - de: Sie schauen zu, wie du gräbst, und pfeifen, wenn du nachlässt. Dann ziehen sie ein. Wenn Otto jetzt sein Lied anfängt, pfeifen drei Felsen es zu Ende.
                    en: They watch you dig, and whistle when you slacken. Then they move in. Now whenever Otto starts his tune, three rocks finish it for him.
                  - tune: tune-whistled
                  - place: marmots
                  - note: wild
              concert:
                say: {de: ein Konzert geben, en: put on a concert}
                also:
                  de: [Konzert, Musik, singen, pfeifen, Chor]
                  en: [concert, music, singing, whistling, a show]
                then:
                  - ambience: none
                  - de: Sie treten einmal im Gasthaus auf, dann fliegst du sie heim. Es ist ausverkauft. Leo ist tief bewegt. Endlich Kollegen, die auch nur ein Lied können.
                    en: They play one night at the inn, and then you fly them home. It's a sell-out. Leo is deeply moved. At last, fellow artists who only know one tune.
                  - gain: {gold: 1}
                  - note: market
          - draw: 48

      y9-open-road:
        title: {de: Morgen ist heute, en: Tomorrow comes}
        do:
          - de: |
              Paula keucht heran.
              @paula Ich hab's nicht gelesen, aber Pablo soll die große Karawane führen. Zwölf Länder! Abreise heute.
              Pablo wird blass. Er wollte immer morgen abreisen. Von heute war nie die Rede.
            en: |
              Paula comes panting up.
              @paula I haven't read it, but Pablo's been asked to lead the great caravan. Twelve countries! Leaving today.
              Pablo turns pale. He has always been leaving tomorrow. Nobody ever said anything about today.
          - if: {chose: savings.lend}
            then:
              - de: Er zahlt euch das Geld für seinen Laden zurück, bis auf die letzte Münze. Jetzt hält ihn nichts mehr, sagt er, und hält sich am Türrahmen fest.
                en: He pays back the money you lent for his shop, to the last coin. Now there's nothing holding him here, he says, holding on to the door frame.
              - gain: {gold: 2}
            else:
              - de: Einen Laden hat er ja nie bekommen, nur den Karren. Der ist schnell gepackt. Er schenkt euch, was nicht draufpasst, und sieht dich lange an.
                en: He never did get his shop, only the cart, and that's soon packed. He gives you whatever won't fit, and looks at you for a long time.
              - gain: {wood: 1}
          - decide: y9-pablo
            ask: {de: "Was tust du?", en: "What do you do?"}
            options:
              walk:
                say: {de: ein Stück mitgehen, en: walk with him}
                also:
                  de: [mitgehen, begleiten, mitlaufen, spazieren, mitkommen]
                  en: [walk, go with him, go along, keep him company, join him]
                then:
                  - de: Ihr wandert bis zur Kreuzung. Dort dreht der Esel um und rennt.
                    en: You walk as far as the crossroads. There the donkey turns round and runs.
                  - sound: gust
                  - de: |
                      Niemand hat ihn je rennen sehen.
                      @pablo Moment! Moment! Na, wenn er unbedingt will.
                      Pablo überholt ihn kurz vor dem Dorf. An der Kreuzung stellst du ein Schild auf, damit alle heimfinden.
                    en: |
                      Nobody has ever seen him run.
                      @pablo Moment! Moment! Oh well, if he insists.
                      Pablo overtakes him just before the village. You put up a signpost, so that everyone can find the way home.
                  - place: signpost
                  - note: roam
              order:
                say: {de: etwas Großes bestellen, en: place a big order}
                also:
                  de: [bestellen, kaufen, einkaufen, Bestellung]
                  en: [order, buy something, shopping]
                cost: {gold: 3}
                then:
                  - de: |
                      Du bestellst hundert Nägel. Aber einzeln, jeden Monat einen. Pablo rechnet und fängt an zu strahlen.
                      @pablo Das dauert ja Jahre! Wie ärgerlich! Da kann ich unmöglich weg.
                    en: |
                      You order a hundred nails. But one at a time, one a month. Pablo does the sum, and begins to beam.
                      @pablo That will take years! What a nuisance! I can't possibly leave.
                  - gain: {ore: 1}
                  - note: market
              supper:
                say: {de: zum Abschied kochen, en: cook a farewell dinner}
                also:
                  de: [kochen, Abschiedsessen, Essen machen, Abschiedsfest, Abendessen, Party]
                  en: [cook, dinner, food, goodbye party, supper, feast]
                cost: {food: 2}
                then:
                  - de: |
                      Es gibt sieben Gänge. Pablo kaut sehr gründlich. Beim Nachtisch schlägt es Mitternacht, und die Karawane ist fort.
                      @pablo So ein Pech. Ist noch Pudding da?
                    en: |
                      There are seven courses. Pablo chews very thoroughly. Midnight strikes during dessert, and the caravan has gone.
                      @pablo What bad luck. Is there any pudding left?
                  - note: feast

      y9-sea:
        title: {de: Ein blauer Strich, en: A blue line}
        do:
          - ambience: sky
          - de: |
              Heute ist die Luft so klar, dass Wanda mitfliegt. Ganz hinten glitzert ein blauer Strich. Wanda nimmt die Mütze ab.
              @wanda Das ist es. Das ist das Meer. Es ist ja wirklich da.
            en: |
              Today the air is so clear that Wanda comes along. Far, far away, a blue line is glittering. Wanda takes off her cap.
              @wanda That's it. That's the sea. It's really there.
          - tune: wonder
          - de: |
              Von hier oben sieht man, welcher Flussarm hinführt. Ein Hausboot käme durch, bevor es friert. Timo hält ihre Hand.
              @timo Ich komm zurecht, Oma. Aber du würdest mir fehlen.
              Wanda sieht dich an.
            en: |
              From up here you can see which stream leads to it. A houseboat could get through before the frost. Timo holds her hand.
              @timo I'd manage, Gran. But I'd miss you.
              Wanda looks at you.
          - decide: sea
            ask: {de: "Was rätst du Wanda?", en: "What do you tell Wanda?"}
            options:
              go:
                say: {de: die Segel setzen, en: set sail}
                also:
                  de: [losfahren, segeln, fahr los, ans Meer, wegfahren, Hausboot, verreisen]
                  en: [sail, go to sea, let her go, ocean, houseboat, seaside]
                recap: {de: Wanda ist mit ihrem Hausboot zum Meer gefahren., en: Wanda sailed her houseboat to the sea.}
                then:
                  - ambience: river
                  - de: |
                      Nadja schenkt ihr ein Segel, und ihr schiebt das Hausboot in den Fluss. Timo wohnt so lange bei Lena und Samir. Er gibt Wanda eine Abschrift seiner Liste mit, zur Sicherheit.
                      @wanda Ich schreib dir, Junge. Und nur, was stimmt.
                      Er winkt, bis nichts mehr zu sehen ist. Du bleibst neben ihm stehen.
                    en: |
                      Nadia gives her a sail, and you heave the houseboat into the river. Timo will stay with Lena and Samir. He gives Wanda a copy of his list, to be safe.
                      @wanda I'll write, my lad. And only what's true.
                      He waves until there's nothing left to wave at. You stay beside him.
                  - tune: farewell
                  - {pause: y9-wanda-sails, linger: true}
                  - remove: wanda-boat
                  - de: Dann geht ihr zusammen ins Dorf zurück, ganz langsam.
                    en: Then you walk back to the village together, taking your time.
                  - note: roam
              stay:
                say: {de: bei Timo bleiben, en: stay with Timo}
                also:
                  de: [bleiben, hierbleiben, nicht fahren, nicht wegfahren, dableiben, nicht ans Meer]
                  en: [stay, stay here, don't go, don't leave, don't sail, stay home]
                recap: {de: Wanda hat das Meer gesehen und ist bei Timo geblieben., en: Wanda saw the sea and stayed with Timo.}
                then:
                  - de: |
                      Wanda schaut, bis die Sonne untergeht. Dann setzt sie die Mütze wieder auf.
                      @wanda Gesehen hab ich's. Und so ein Meer wächst nicht mehr. So ein Junge schon.
                    en: |
                      Wanda looks until the sun goes down. Then she puts her cap back on.
                      @wanda Well, I've seen it. And the sea has done its growing. This boy hasn't.
                  - ambience: lake
                  - de: Hugo und Edgar bauen ihr am See einen Leuchtturm. Manchmal steht sie lange oben, und Timo bringt ihr Kakao.
                    en: Hugo and Edgar build her a lighthouse by the lake. Sometimes she stands at the top for ages, and Timo brings her cocoa.
                  - place: lighthouse
                  - note: tinker

      y9-birthday:
        title: {de: Ein Päckchen für Alma, en: A parcel for Alma}
        do:
          - de: Am Sockentag feiert ihr bei Alma.
            en: You spend Sock Day at Alma's.
          - join_in: y9-blow-candles
            ask:
              de: "Auf Ottos Kuchen brennen furchtbar viele Kerzen. Helft ihm pusten!"
              en: "There are an awful lot of candles on Otto's cake. Help him blow!"
            cheer:
              de: "Alle aus! Und der Puderzucker ist jetzt auf Alma."
              en: "All out! And the icing sugar is now on Alma."
          - de: Diesmal bringt das Geburtstagskind selbst etwas mit.
            en: This time, the birthday boy has brought a present.
          - if: {chose: half-sock.finish}
            de: Es ist ihre halbe Socke. Er hat sie fertig gestrickt, mit zwei Fersen. Alma zieht sie sofort über die Teekanne.
            en: It's her half sock. He knitted the rest himself, with two heels. Alma puts it straight on the teapot.
          - if: {chose: half-sock.keep}
            de: Es ist ihre halbe Socke, genau wie sie ankam. Keine Masche ist gefallen. Alma streicht lange darüber.
            en: It's her half sock, just as it came. He hasn't let one stitch drop. Alma strokes it for a long time.
          - de: |
              Otto fragt, ob sie nicht vielleicht, eventuell, nach Hause kommen will.
              @alma Sobald ich gepackt habe. Aber in euren Wäschekorb steige ich nicht. Ich will einen Weg.
            en: |
              Otto asks whether she might, perhaps, possibly, like to come home.
              @alma As soon as I've packed. But I'm not getting into that flying laundry basket. I want a proper way.
          - if: {run: 2}
            de: "@countess Eine Dame mit Grundsätzen und einem scharfen Schnabel. Ich mochte sie sofort. Das wird Ärger geben."
            en: "@countess A lady with principles and a sharp beak. I liked her at once. There will be trouble."
          - decide: way-home
            ask: {de: "Welchen Weg baut ihr für Alma?", en: "Which way will you open for Alma?"}
            options:
              pass:
                say: {de: Stufen über den Berg, en: steps over the top}
                also:
                  de: [Stufen, Pass, oben drüber, Treppe, klettern, Bergweg, rüber]
                  en: [steps, the pass, over the top, stairs, staircase, climb, mountain path]
                recap: {de: Ihr habt den Passweg wieder geöffnet., en: You opened the mountain pass again.}
                then:
                  - de: Edgar haut neunhundert Stufen in den alten Erdrutsch.
                    en: Edgar cuts nine hundred steps into the old landslide.
                  - sound: pickaxe
                  - de: Hugo baut das Geländer. Ganz oben stellt ihr eine Bank auf. Von dort sieht man beide Schornsteine, Ottos und Almas.
                    en: Hugo makes the handrail. At the very top you put a bench. From there you can see both chimneys, Otto's and Alma's.
                  - place: mountain-pass
                  - note: roam
              tunnel:
                say: {de: einen Tunnel graben, en: dig a tunnel}
                also:
                  de: [Tunnel, unten durch, buddeln, Loch, durch den Berg]
                  en: [tunnel, through the mountain, hole, underground, underneath]
                cost: {wood: 1, gold: 3}
                use:
                  de: Alma kommt bequem hindurch, und unterwegs findet sich Erz.
                  en: Alma can come through in comfort, and there is ore on the way.
                recap: {de: Ihr habt einen Tunnel durch die Zipfelmütze gegraben., en: You dug a tunnel through the Nightcap.}
                then:
                  - ambience: mine
                  - de: Ihr grabt drei Wochen, bis nur noch eine dünne Wand übrig ist. Olga sagt, jetzt müssten alle ganz leise sein. Davon fällt die Wand um.
                    en: You dig for three weeks, until only a thin wall is left. Olga says that now everyone must be very quiet. That knocks the wall down.
                  - sound: tumble
                  - de: Dahinter liegt Almas Kartoffelkeller.
                    en: Behind it is Alma's potato cellar.
                  - place: tunnel
                  - gain: {ore: 1}
                  - note: tinker
          - discard: 47
          - ambience: none
          - draw: 49

      y9-goatherd:
        title: {de: Nur das Echo, en: Only the echo}
        do:
          - ambience: wind
          - de: |
              Jonas sitzt auf einem Stein und bohrt mit dem Stock im Moos. Seine Eltern ziehen mit der großen Herde und kommen nur selten vorbei.
              @jonas Wenn Alma weggeht, hab ich nur noch das Echo. Echo. Und das weiß nie was Neues. Neues.
              Er würde gern mitkommen. Aber er liebt auch seinen Berg, und die Ziegen lieben jeden Gemüsegarten.
            en: |
              Jonas sits on a rock, poking the moss with his stick. His parents travel with the big herd, and don't often come by.
              @jonas When Alma goes, I'll only have the echo. Echo. And it never has any news. News.
              He would like to come with you. But he loves his mountain too, and his goats love other people's vegetables.
          - decide: goatherd
            ask: {de: "Was schlägst du vor?", en: "What do you suggest?"}
            options:
              invite:
                say: {de: zu uns ziehen, en: come live with us}
                also:
                  de: [mitkommen, einladen, umziehen, bei uns wohnen, mitnehmen, ins Dorf]
                  en: [live with us, invite him, move in, come with us, bring him, to our village]
                cost: {food: 2}
                use:
                  de: Seine Ziegen geben Käse fürs große Fest.
                  en: His goats will give cheese for the big party.
                recap: {de: Jonas und seine Ziegen sind zu euch gezogen., en: Jonas and his goats came to live with you.}
                then:
                  - ambience: none
                  - de: "Seine Eltern sind froh, denn bei euch gibt es eine Schule. Die Ziegen ziehen aufs Dach der neuen Hütte. Am ersten Abend ruft Jonas: Gute Nacht! Und zwanzig Fenster antworten. Jedes sagt etwas anderes."
                    en: "His parents are glad, because you have a school. The goats move onto the roof of the new hut. On his first evening Jonas calls: Good night! And twenty windows answer. Each one says something different."
                  - place: goat-hut
                  - happiness: 1
                  - note: wild
              pigeons:
                say: {de: Brieftauben schicken, en: send carrier pigeons}
                also:
                  de: [Tauben, Brieftauben, schreiben, Briefe, Post, Vögel, oben bleiben]
                  en: [pigeons, write letters, birds, post, messages, stay there]
                recap: {de: Jonas schreibt euch mit Brieftauben., en: Jonas writes to you by pigeon.}
                then:
                  - ambience: none
                  - de: |
                      Seine Eltern wollen Almas Hütte übernehmen, und jeden Morgen fliegt eine Taube hin und her. Bald bestellt halb Oberfein auf diesem Weg Ziegenkäse. Nur Paula ist gekränkt.
                      @paula Die Vögel lesen es ja nicht mal!
                    en: |
                      His parents will take over Alma's hut, and a pigeon flies there and back each morning. Soon half of Upper Posh is ordering goat's cheese that way. Only Paula is offended.
                      @paula Those birds don't even read it!
                  - place: dovecote
                  - gain: {gold: 1}
                  - note: market
          - draw: 50

      y9-souvenir:
        title: {de: Etwas zum Mitnehmen, en: Something to take home}
        do:
          - de: Vor dem Schnee fliegt ihr ein letztes Mal hinüber. Alma hat schon einen ganzen Eierbecher eingepackt.
            en: You fly over one last time before the snow. Alma has already packed a whole egg cup.
          - if: {sticker: pingel-garden}
            then:
              - de: Herr Pingel schickt ihr zwölf gleich lange Rosen aus seinem Garten. Sie schickt ihm Marmelade, und ihr kriegt auch ein Glas.
                en: Mister Pingle has sent her twelve roses from his garden, all the same length. She sends him jam, and there's a jar for you too.
              - gain: {food: 2}
          - de: "@alma Nehmt schon mal was mit, damit es bei euch nach mir aussieht. Meine Blumen oder Mutters Knödelrezept. Das andere bleibt hier. Der Berg soll auch was behalten."
            en: "@alma Take something on ahead, so the place feels like mine. My flowers, or Mother's dumpling recipe. The other one stays. The mountain should get to keep something."
          - if: {run: 2}
            de: "@countess In dem Rezept stand etwas von Gänseschmalz. Ich habe die Stelle vorsorglich aufgegessen."
            en: "@countess That recipe said something about goose fat. I ate that line, as a precaution."
          - decide: souvenir
            ask: {de: "Was nimmst du mit?", en: "What do you take?"}
            options:
              flower:
                say: {de: die Bergblumen, en: the mountain flowers}
                also:
                  de: [Blumen, Pflanzen, Blümchen, Blumenstrauß]
                  en: [flowers, plants, blossoms, bouquet]
                recap: {de: Almas Bergblumen wachsen in eurem Dorf., en: Alma's mountain flowers grow in your village.}
                then:
                  - de: Sie sind blau und weiß und haben einen Pelz. Du fliegst sie in deiner Mütze heim. Nora will sie gleich ermahnen, aber sie stehen schon gerade. Brunos Bienen kommen extra noch einmal aus dem Bett.
                    en: They are blue and white, and furry. You fly them home in your hat. Nora is all set to tell them off, but they're standing straight already. Bruno's bees get out of bed specially.
                  - place: mountain-flowers
                  - note: wild
              recipe:
                say: {de: das Knödelrezept, en: the dumpling recipe}
                also:
                  de: [Rezept, Knödel, Klöße, Essen, Kochbuch]
                  en: [recipe, dumplings, food, cookbook, cooking]
                cost: {food: 1}
                use:
                  de: Mit Knödeln bekommt ihr beim großen Fest alle satt.
                  en: With dumplings you can feed everybody at the big party.
                recap: {de: Ihr kocht Knödel nach Almas Rezept., en: You cook dumplings to Alma's recipe.}
                then:
                  - de: |
                      Da steht nur: Von allem genug, und warten, bis sie schwimmen. Samir braucht sechs Versuche. Beim siebten probiert Otto, macht die Augen zu und ist sechs Jahre alt.
                      @otto Noch ein Löffelchen.
                      Das wollte Samir gerade fragen.
                    en: |
                      All it says is: Enough of everything, and wait till they float. Samir needs six tries. At the seventh, Otto takes a bite, shuts his eyes, and is six years old.
                      @otto One more spoonful.
                      Samir was just going to ask.
                  - place: dumpling-hut
                  - trophy: dumpling-masters
                  - note: feast
          - draw: 51

    closing:
      - discard: 48
      - discard: 49
      - ambience: wind
      - de: Der Winter deckt beide Täler zu, und Pablo bringt die Rechnung fürs Ballonöl.
        en: Winter comes, and so does Pablo's bill for balloon oil.
      - lose: {wood: 1, food: 2, gold: 2}
      - de: Eines Mittags spuckt der Fluss eine Flasche aus.
        en: One noon, the river spits out a bottle.
      - sound: hiccup
      - de: |
          Darin steckt ein Zettel, der erste in all den Jahren. Darauf steht: Komme im Frühling. Lüften!
          Otto liest ihn jeden Tag. Er lüftet seit November.
        en: |
          There's a note inside, the first in all these years. It says: Coming in spring. Air the house!
          Otto reads it every day. He has been airing since November.
      - ambience: none
      - tune: snail
      - de: Und Blitz? Dem fehlt zum Salat nur noch eine Handbreit. Er kann ihn schon riechen.
        en: And Flash? He is just one hand short of the lettuce. He can smell it.

catalogue:
  46:
    title: {de: Der Wind dreht, en: The wind turns}
    do:
      - de: Zum Mittagessen wollt ihr daheim sein. Mal sehen, was der Wind dazu sagt.
        en: You want to be home for lunch. Let's see what the wind thinks.
      - roll: y9-wind
        results:
          1-2:
            - de: Er setzt euch im See ab.
              en: It sets you down in the lake.
            - sound: splash
            - de: Onkel Walter schiebt euch ans Ufer, ohne aufzuwachen.
              en: Uncle Walter nudges you ashore without waking up.
            - gain: {food: 1}
          3-4:
            - de: Er schleift euch einmal durchs Wäldchen. Danach ist der Korb voller Brennholz.
              en: It drags you through the little wood. Afterwards, the basket is full of firewood.
            - gain: {wood: 2}
          5-6:
            - de: Er stellt euch genau vor die Haustür. Lena hatte dagegen gewettet und zahlt.
              en: It puts you down on your own doorstep. Lena had bet against it, and pays up.
            - gain: {gold: 1}

  47:
    title: {de: Ein Schuppen voll Wolle, en: A shed full of wool}
    stays: true
    do:
      - de: Almas Schuppen platzt vor Wolle, alles rot und weiß. Für eine Socke im Jahr hat sie etwas viel gesponnen.
        en: Alma's shed is bursting with wool, all red and white. She spun rather a lot, for one sock a year.
    actions:
      y9-build-wool:
        say: {de: mit Wolle handeln, en: trade in wool}
        also:
          de: [Wolle, Wolllager, Wollladen, Wolle verkaufen, Garn]
          en: [wool, wool store, yarn, sell wool, wool shop]
        group: build
        cost: {wood: 2, food: 2}
        use:
          de: Im Winter kaufen alle Wolle. Das bezahlt das Öl für den Ballon.
          en: Everybody buys wool in winter. That will pay for the balloon oil.
        recap: {de: Ihr handelt mit Almas Ringelwolle., en: You trade in Alma's stripy wool.}
        then:
          - de: Du baust ein Lager und fliegst die Wolle herüber. Ein Knäuel fällt unterwegs hinaus und rollt bis nach Oberfein. Die Leute gehen dem Faden nach und stehen plötzlich in deinem Laden. Im Winter ist die ganze Stadt geringelt.
            en: You build a store and fly the wool across. One ball falls out on the way and rolls to Upper Posh. People follow the thread, and find themselves in your shop. By winter, the whole town is stripy.
          - place: wool-store
          - gain: {gold: 2}
          - trophy: wool-merchants
          - note: market
          - discard: this

  48:
    title: {de: Almas Zeichnung, en: Alma's drawing}
    stays: true
    do:
      - de: Unten im Korb liegt noch etwas. Alma hat auf eine Serviette gekritzelt, wie man eine Seilbahn baut.
        en: There's something else in the basket. Alma has scribbled on a napkin how to build a cable car.
      - if: {chose: y3-notebook.frida}
        de: Frida kennt die Schrift aus dem alten Heft, das ihr damals gefunden habt.
        en: Frida knows that writing, from the notebook you showed her.
      - if: {chose: y3-notebook.otto}
        de: Otto legt das alte Heft aus der Truhe daneben. Alma kleckert immer noch mit Kakao.
        en: Otto lays the old notebook you gave him beside it. Alma still spills her cocoa.
    actions:
      y9-build-cable-car:
        say: {de: die Seilbahn spannen, en: rig the cable car}
        also:
          de: [Seilbahn, Gondel, Lift, Bergbahn]
          en: [cable car, gondola, ski lift, chairlift, zip line]
        group: build
        cost: {gold: 3, ore: 2}
        use:
          de: Sie trägt schwere Sachen über den Berg, zum Beispiel bei einem Umzug.
          en: It carries heavy things over the mountain, when somebody moves house.
        recap: {de: Ihr habt eine Seilbahn mit Waschzuber gebaut., en: You built a cable car out of a washtub.}
        then:
          - de: Ein Mast, ein Seil und ein Waschzuber. Frida hält sich genau an die Serviette und baut sogar den Teefleck nach. Du schaukelst hinauf bis zu den Wolken.
            en: One mast, one cable and one washtub. Frida follows the napkin exactly, and even builds the tea stain. Up you swing, as far as the clouds.
          - sound: slide-up
          - de: |
              @frida Sie ist besser als ich. Ist das nicht herrlich? Ich kann noch was lernen!
            en: |
              @frida She's better than I am. Isn't it glorious? There's still something to learn!
          - place: cable-car
          - happiness: 1
          - note: tinker
          - discard: this

  49:
    title: {de: Die alten Nachbarn, en: The old neighbours}
    stays: true
    do:
      - de: Ein Tal weiter wohnen noch Leute aus dem alten Dorf. Sie lassen fragen, ob Otto immer noch schmollt.
        en: Some people from the old village still live one valley along. They'd like to know if Otto is still sulking.
    actions:
      y9-host-neighbours:
        say: {de: die Nachbarn bewirten, en: invite the neighbours}
        also:
          de: [Nachbarn, Leute einladen, Gäste, Nachbarn einladen]
          en: [neighbours, guests, visitors, have people over]
        group: visit
        cost: {food: 2, gold: 2}
        recap: {de: Die Leute aus dem alten Dorf waren zum Kaffee da., en: The people from the old village came to tea.}
        then:
          - de: |
              Sieben sehr alte Leute kommen zum Kaffee. Sie zeigen mit den Stöcken, wo der Schmied war und wo man sich geküsst hat. Eine winzige Dame kneift Otto in die Backe und nennt ihn Ottilein.
              @otto Das habt ihr nicht gehört.
            en: |
              Seven very old people come to tea. They point with their sticks to where the smithy was, and where you went for kissing. One tiny lady pinches Otto's cheek and calls him Ottikins.
              @otto You didn't hear that.
          - happiness: 1
          - note: feast
          - discard: this

  50:
    title: {de: Das Geschenk des Hirten, en: The goatherd's present}
    do:
      - if: {at_least: {colour.blue: 3}}
        then:
          - de: Jonas hat von euren Abenteuern gehört. Er schenkt euch sein Horn. Das bekommen nur echte Gipfelstürmer. Stürmer.
            en: Jonas has heard of all your adventures. He gives you his horn. It's only for real mountaineers. Ears.
          - note: roam
          - gain: {gold: 1}
        else:
          - de: Zum Dank schenkt Jonas euch einen Käse. Man riecht ihn zweimal.
            en: To say thank you, Jonas gives you a cheese. You can smell it twice.
          - gain: {food: 1}

  51:
    title: {de: Winterschlaf für den Ballon, en: The balloon goes to bed}
    stays: true
    do:
      - de: Bald braucht der Ballon ein Winterquartier.
        en: Soon the balloon will need somewhere to spend the winter.
    year_end:
      - pause: y9-last-flight
      - de: Ihr lasst die Luft aus dem Ballon. Er seufzt eine Viertelstunde lang.
        en: You let the air out of the balloon. It sighs for a quarter of an hour.
      - sound: gust
      - de: Heraus fallen ein Ziegenglöckchen, viele Krümel und die Brille von Linus, der nie mitgeflogen ist. Bis zum Frühling liegt jetzt sehr viel Stoff herum.
        en: Out fall a goat bell, a lot of crumbs, and Linus's glasses, though he never went up. Until spring, you have a great deal of cloth on your hands.
      - decide: y9-winter-balloon
        ask: {de: "Was macht ihr damit?", en: "What do you all do with it?"}
        options:
          blanket:
            say: {de: darunter kuscheln, en: snuggle under it}
            also:
              de: [kuscheln, Decke, zudecken, einmummeln, drunterkriechen, Kuscheldecke]
              en: [snuggle, blanket, cuddle, get cosy, duvet, wrap up]
            then:
              - ambience: fire
              - de: Ihr breitet ihn im Gasthaus aus, und das ganze Dorf passt darunter. Wenn Bruno sich umdreht, wird es am anderen Ende Olga kalt. Samir reicht Bratäpfel durch.
                en: You spread it out at the inn, and the whole village fits underneath. When Bruno turns over, Olga gets cold at the other end. Samir passes baked apples along.
              - happiness: 1
              - note: feast
          rent:
            say: {de: als Festzelt vermieten, en: hire it out}
            also:
              de: [vermieten, Festzelt, Zelt, verleihen, Geld verdienen, ausleihen]
              en: [hire, rent it, tent, lend it, get money]
            then:
              - de: Oberfein feiert darin seinen Winterball. Es wird so hitzig getanzt, dass das Zelt um Mitternacht ein wenig abhebt. Dafür berechnet ihr einen Aufschlag.
                en: Upper Posh holds its winter ball inside. The dancing gets so warm that at midnight the whole tent lifts off a little. You charge extra for that.
              - gain: {gold: 1}
              - note: market
      - discard: this
