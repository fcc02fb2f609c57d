# What the places of the village have to tell in year 3.
sections:
  1.30:
    if: {at_least: {year: 3}, at_most: {year: 3}}
    do:
      - ambience: meadow
      - de: |
          Im Wäldchen steht Hugo und umarmt eine Fichte.
          @hugo Ich messe nur. Was für eine schöne, gerade, na, so eine.
          Er wartet auf das letzte Wort. Aber Edgar ist nicht dabei. Du schlägst vor: Fichte. Hugo atmet auf und lädt dir zum Dank den Handwagen voll.
        en: |
          Hugo is standing in the wood, hugging a fir tree.
          @hugo I'm only measuring. What a lovely, straight, you know, one of those.
          He waits for the last word. But Edgar isn't there. You suggest: Tree. Hugo breathes again, and loads your handcart for you.
  1.31:
    if: {at_least: {year: 3, turn: 2}, at_most: {year: 3}}
    do:
      - ambience: meadow
      - de: |
          Etwas Gelbes saust zwischen den Bäumen hindurch. Paula sucht eine Adresse. Auf der Karte steht nur: An das Eichhörnchen.
          @paula Von seiner Tante. Ich hab's nicht gelesen, aber die Nüsse liegen unter der dritten Buche.
          Du machst ihr die Räuberleiter. Der Ast, an dem sie sich festhält, kommt mit herunter und füllt deinen halben Wagen.
        en: |
          Something yellow whizzes between the trees. Paula is looking for an address. All the postcard says is: To the squirrel.
          @paula It's from his aunt. I haven't read it, but the nuts are under the third beech.
          You give her a leg up. The branch she grabs comes down with her, and fills half your cart.

  2.30:
    if: {at_least: {year: 3}, at_most: {year: 3}}
    do:
      - if: {lives: nora}
        then:
          - de: |
              Ein Kohlkopf sitzt ganz allein in der Ecke vom Beet.
              Nora geht an ihm vorbei, mit der Nase in der Luft.
              @nora Der weiß schon, warum. Nicht hinsehen, dann fühlt er sich nur wichtig.
              Du erntest die braven. Als Nora weg ist, gibst du ihm heimlich einen Schluck Wasser.
            en: |
              One cabbage is sitting all by itself in the corner of the bed.
              Nora walks past with her nose in the air.
              @nora He knows what he did. Don't look at him, it only makes him worse.
              You pick the good ones. When Nora has gone, you slip him a drink of water.
        else:
          - de: Leo steht zwischen den Tomaten und geigt.
            en: Leo is fiddling among the tomatoes.
          - tune: fiddle
          - de: |
              @leo Davon werden sie rot. Das Stück heißt Sonnenuntergang im Suppentopf.
              Es klingt genau wie der Forellenwalzer. Die Tomaten werden wirklich rot. Vielleicht ist es ihnen peinlich.
            en: |
              @leo It turns them red. This one's called Sunset in a Saucepan.
              It sounds exactly like the Trout Waltz. The tomatoes do turn red. Perhaps they're embarrassed.
  2.31:
    if: {at_least: {year: 3, turn: 3}, at_most: {year: 3}}
    do:
      - de: |
          Mila hat ihren Wackelzahn ins Beet gepflanzt und gießt ihn jeden Tag.
          @mila Wenn das klappt, hab ich bald einen ganzen Strauch. Dann verkaufe ich welche an Otto.
          Timo hat vorsichtshalber einen Zaun darum gebaut, falls es beißt. Du erntest nebenan den Mais. Als Mila die weißen Körner sieht, wird sie ganz aufgeregt.
        en: |
          Mila has planted her wobbly tooth in the garden, and waters it every day.
          @mila If this works, I'll have a whole bush. Then I can sell some to Otto.
          Timo has put a fence round it, in case it bites. You pick the sweetcorn next door. When Mila sees all those little white rows, she gets very excited.
  2.32:
    if: {at_least: {year: 3, turn: 8}, at_most: {year: 3}}
    do:
      - if: {sticker: apple-tree}
        then:
          - de: Hugo hat eine Leiter für euren Apfelbaum gebaut, Edgar eine Treppe. Nun stehen beide daneben und warten, welche du nimmst. Du steigst die Leiter hinauf und die Treppe hinunter. Dann andersherum, damit es gerecht ist. Die Äpfel hingen übrigens in Kniehöhe.
            en: Hugo has built a ladder for your apple tree, and Edgar has built a staircase. Now they're both waiting to see which you'll use. You go up the ladder and down the stairs. Then the other way round, to be fair. The apples, by the way, were at knee height.
        else:
          - de: "Unter eurem Nussbaum streiten die Brüder, was eine Nuss ist. Hugo sagt: Eindeutig Holz. Edgar sagt: Bei der Härte Stein. Zum Beweis knacken sie eine nach der anderen. Du sitzt still dazwischen, hältst die Schüssel auf und sagst ab und zu, dass du noch nicht überzeugt bist."
            en: Under your walnut tree, the brothers are arguing about what a nut is. Hugo says it's obviously wood. Edgar says anything that hard is stone. To prove it, they crack one after another. You sit between them with a bowl, and remark now and then that you're still not convinced.

  3.30:
    if: {at_least: {year: 3}, at_most: {year: 3}}
    do:
      - ambience: river
      - de: |
          Edgar sitzt am Ufer und sortiert Kiesel. Die schönsten steckt er ein, bis ihm die Hose rutscht. Einen gelben wirft er verächtlich in dein Sieb.
          @edgar Viel zu weich. Damit kann man nicht mal einen Hühnerstall bauen.
          Du widersprichst ihm lieber nicht.
        en: |
          Edgar is sitting on the bank, sorting pebbles. He pockets the best ones until his trousers start to slip. A shiny yellow one he tosses into your sieve in disgust.
          @edgar Far too soft. You couldn't build a henhouse with that.
          You decide not to argue.
  3.31:
    if: {at_least: {year: 3, turn: 5}, at_most: {year: 3}}
    do:
      - ambience: river
      - de: Unter der neuen Brücke ist es kühl, und alles hallt. Du hörst jeden, der oben geht. Tipp tipp ist Mila, bumm bumm ist Bruno, und das Schleifen ist Timo. Dann beugt sich ein Kutscher übers Geländer, um die Fische zu sehen. Du hältst einfach das Sieb unter seine Westentasche. Er sagt, du sollst es behalten.
        en: Under the new bridge it's cool and echoey. You can hear everyone who crosses. Pit-a-pat is Mila, boom boom is Bruno, and that shuffling is Timo. Then a coachman leans over the rail to see the fish. You simply hold your sieve under his waistcoat pocket. He tells you to keep it.

  4.30:
    if: {at_least: {year: 3}, at_most: {year: 3, turn: 3}}
    do:
      - ambience: river
      - de: |
          Otto ölt sein altes Ruder, obwohl er gar kein Boot mehr hat.
          @otto Elf Schläge hin, zwölf her. Wegen der Strömung. Ich hab jeden im Dorf am Gewicht erkannt.
          Du setzt dich vor ihm auf die Bank, und er rudert dich ein Stück durch die Luft. Danach will er kein Fährgeld. Er gibt dir sogar etwas heraus.
        en: |
          Otto is oiling his old oar, although he has no boat.
          @otto Eleven strokes over and twelve home. That's the current. I knew everyone in the village by their weight.
          You sit on the bench in front of him, and he rows you a little way through the air. He won't take a fare. He even gives you change.
      - gain: {gold: 1}
  4.31:
    if: {at_least: {year: 3, turn: 8}, at_most: {year: 3, turn: 9}}
    do:
      - de: |
          Otto will nicht wissen, wie es drüben aussieht.
          @otto Und ob die Schaukel noch hängt, will ich auch nicht wissen.
          Du sagst, sie hängt noch. Du erzählst ihm alles, was er nicht wissen will, Haus für Haus. Es wird dunkel darüber, und er schmiert dir ein Brot nach dem anderen.
        en: |
          Otto doesn't want to know what it's like over there.
          @otto And I don't want to know if the swing's still up, either.
          You say it is. You tell him everything he doesn't want to know, house by house. It takes until dark, and he keeps making you sandwiches.
      - gain: {food: 2}

  6.30:
    if: {at_least: {year: 3}, at_most: {year: 3, turn: 2}}
    do:
      - first_of:
          - if: {sticker: piglet}
            de: Beim Frühjahrsputz willst du das Kissen ausklopfen. Es quiekt. {piglet} hält sich immer noch für ein Ferkel, dabei passt er kaum mehr durch die Tür. Wo er gelegen hat, findest du alles, was seit dem Herbst fehlt.
            en: While spring cleaning, you go to plump a cushion. It squeals. {piglet} still thinks he's a piglet, though he hardly fits through the door. Underneath him you find everything that's been missing since autumn.
          - if: {sticker: raven}
            de: Beim Frühjahrsputz hilft {raven}, der Rabe. Er sortiert eure Sachen nach glänzt und glänzt nicht. Den ersten Haufen will er behalten. Ihr einigt euch auf die Hälfte.
            en: This year {raven} helps with the spring cleaning. Being a raven, he sorts your things into shiny and not shiny. He means to keep the first pile. You settle for half each.
          - de: Beim Frühjahrsputz rückst du den Schrank von der Wand. Dahinter liegt alles, was in zwei Jahren mittags vom Tisch gehüpft ist. Neun Löffel, ein Würfel, etwas Geld und ein sehr altes Spiegelei.
            en: While spring cleaning, you pull the cupboard out from the wall. Behind it is everything that has hopped off the table in two years of hiccups. Nine spoons, a thimble, some money, and a very old fried egg.
      - gain: {gold: 1}
  6.31:
    if: {at_least: {year: 3, turn: 11}, at_most: {year: 3}}
    do:
      - ambience: rain
      - de: Draußen regnet es, und ihr messt euch am Türrahmen. Jeder bekommt eine Kerbe und einen Buchstaben. Du machst dich ein bisschen länger, als du bist. Ganz unten kommt ein Strich für Blitz hin. Ganz oben ist schon einer. Die Gräfin hat auf dem Schrank gestanden.
        en: It's raining, so you measure each other against the door frame. Everyone gets a notch and a letter. You stretch a little taller than you are. Right at the bottom goes a line for Flash. There's one at the top already. The Countess stood on the cupboard.
      - happiness: 1

  8.30:
    if: {at_least: {year: 3, turn: 3}, at_most: {year: 3, turn: 4}}
    do:
      - de: |
          Pablo hat einen Briefkasten an seinen Karren geschraubt.
          @pablo Nur für die Durchreise! Und die Geranien sind Reisegeranien.
          Um das linke Rad rankt sich eine Bohne. Du willst sie abmachen, damit er morgen loskann. Pablo wird ganz blass und schenkt dir lieber alle Bohnen, die dran sind.
        en: |
          Pablo has screwed a letter box to his cart.
          @pablo Only while I'm passing through! And those are travelling geraniums.
          A bean plant has wound itself round one wheel. You offer to pull it off, so that he can leave tomorrow. Pablo turns pale, and gives you all the beans to leave it alone.
      - gain: {food: 2}
  8.31:
    if: {at_least: {year: 3, turn: 6}, at_most: {year: 3, turn: 7}}
    do:
      - de: |
          Pablo verkauft jetzt Andenken an die Brücke. Es gibt echte Luft von der Mitte, im Glas, und Löcher aus dem Geländer.
          @pablo Mir geht die Ware aus! Kannst du schnell welche holen?
          Du läufst mit zehn leeren Gläsern hin und kommst mit zehn leeren Gläsern wieder. Er zahlt gut.
        en: |
          Pablo is selling souvenirs of the bridge. There's genuine air from the middle, in jars, and gaps out of the railing.
          @pablo I'm running low! Could you nip over and get some?
          You run there with ten empty jars, and come home with ten empty jars. He pays well.
      - gain: {gold: 1}

  9.30:
    if: {at_least: {year: 3}, at_most: {year: 3, turn: 3}}
    do:
      - ambience: lake
      - if: {lives: felix}
        then:
          - de: Felix will dich beim Angeln malen. Du hältst zwei Stunden still. Das Bild ist ganz und gar blau. Er erklärt, dass du gerade hinter dem See stehst. Jetzt darfst du dich wieder bewegen und holst die Schnur ein.
            en: Felix wants to paint you fishing. You keep still for two hours. The picture is blue all over. He explains that you are just behind the lake. Now that you may move again, you reel in your line.
        else:
          - de: Selma probiert ein neues Boot aus. Es ist kreisrund, damit man nie wenden muss. Sie rudert kräftig und dreht sich eine Stunde lang vor deinem Steg. Den Fischen wird schwindlig. Das ist die Gelegenheit.
            en: Selma is trying out a new boat. It's perfectly round, so that you never have to turn it. She rows hard, and spins in front of your jetty for an hour. The fish are getting giddy. Now's your chance.
  9.31:
    if: {at_least: {year: 3, turn: 4}, at_most: {year: 3, turn: 5}}
    do:
      - ambience: lake
      - de: |
          Hugo und Edgar angeln um die Wette. Hugos Schwimmer ist aus Holz. Edgars Schwimmer ist aus Stein.
          @edgar Schon wieder untergegangen! Bei mir beißen sie ununterbrochen.
          Er zieht die Schnur zum zwanzigsten Mal leer heraus. Hugo holt Luft, sieht das glückliche Gesicht seines Bruders und atmet wieder aus. Die Fische kommen derweil zu dir herüber.
        en: |
          Hugo and Edgar are having a fishing match. Hugo's float is made of wood. Edgar's float is made of stone.
          @edgar Gone under again! They can't leave me alone.
          For the twentieth time, he pulls up an empty hook. Hugo takes a breath, sees his brother's happy face, and lets it out again. Meanwhile, the fish move over to your side.

  10.30:
    if: {at_least: {year: 3}, at_most: {year: 3, turn: 6}}
    do:
      - ambience: meadow
      - de: Du schlägst dich mit einem Stock bis zum ersten Haus durch. In der Küche wächst eine Birke. Am Haken hängt noch ein Topf, und darin sitzt eine Meise auf fünf Eiern. Du entschuldigst dich für die Störung und nimmst nur das alte Ofenrohr mit.
        en: You beat your way to the first house with a stick. A birch tree is growing in the kitchen. There's still a pot on the hook, with a blue tit in it, sitting on five eggs. You apologise for barging in, and take only the old stovepipe.
      - mark: progress
        at: section.10.30
      - gain: {ore: 1}
      - note: roam
  10.31:
    if: {at_least: {year: 3}, at_most: {year: 3, turn: 8}}
    do:
      - de: Hinter einer Mauer findest du den alten Kaufladen. Eine Treppe führt in den Keller, eine Leiter auf den Dachboden. Du hast nur Zeit für eins, und allein magst du nicht gehen.
        en: Behind a wall you find the old village shop. Steps lead down to the cellar, and a ladder goes up to the loft. There's only time for one, and you'd like some company.
      - decide: y3-shop-where
        ask: {de: "Wohin gehst du?", en: "Where do you go?"}
        options:
          cellar:
            say: {de: in den Keller, en: down the cellar}
            also:
              de: [Keller, runter, Treppe, nach unten, hinunter]
              en: [cellar, down, basement, downstairs, the steps]
            then:
              - de: Unten steht ein Regal voller Honig. Honig wird nie schlecht, du prüfst das gründlich.
                en: Down there is a whole shelf of honey. Honey never goes off. You check this thoroughly.
              - gain: {food: 2}
          loft:
            say: {de: die Leiter hinauf, en: up to the loft}
            also:
              de: [Dachboden, Leiter, nach oben, hochklettern, Speicher, rauf]
              en: [loft, ladder, attic, upstairs, climb up]
            then:
              - de: "Oben steht die Ladenkasse. Darin liegt ein Zettel: Otto schuldet noch eine Lakritzschnecke."
                en: "Up there is the shop's till. There's a note in it: Otto still owes for one stick of liquorice."
              - gain: {gold: 1}
      - decide: y3-shop-who
        ask: {de: "Und wer kommt mit?", en: "And who comes with you?"}
        options:
          timo:
            say: {de: der vorsichtige Timo, en: careful Timo}
            also:
              de: [Timo, der Junge, Wandas Enkel]
              en: [Timo, the boy, Wanda's grandson]
            then:
              - de: Timo warnt dich vor jedem losen Brett. Es sind so viele, dass ihr einen ganzen Stapel heimtragt.
                en: Timo warns you about every loose board. There are so many that you carry a whole stack home.
              - gain: {wood: 1}
          mila:
            say: {de: Mila mit der Laterne, en: Mila and her lantern}
            also:
              de: [Mila, das Mädchen, Lampe, Rosas Tochter]
              en: [Mila, the girl, lamp, Rosa's daughter]
            then:
              - de: Mila kennt eine Abkürzung für den Heimweg. Sie führt durch sämtliche Brennnesseln. Die stehen da nun nicht mehr.
                en: Mila knows a short cut home. It goes through every nettle in the place. They won't be getting up again.
              - mark: progress
                at: section.10.30
      - mark: progress
        at: section.10.30
  10.32:
    if: {at_least: {year: 3, turn: 9}, at_most: {year: 3, turn: 10}}
    do:
      - de: Das hier war die Schule. An der Tafel steht noch, dass es hitzefrei gibt, bis es wieder regnet. Du setzt dich in die letzte Bank. Jemand hat eine Fähre hineingeschnitzt, und jemand anderes hat die Fähre verbessert. Die Bank bricht zusammen.
        en: "This was the school. The blackboard still says: No lessons until it rains. You sit at the desk in the last row. Somebody has carved a ferry into it, and somebody else has corrected the ferry. The desk collapses."
      - sound: tumble
      - de: Gutes, trockenes Holz.
        en: Good dry wood, that.
      - mark: progress
        at: section.10.30
      - gain: {wood: 2}
  10.33:
    if: {at_least: {year: 3, turn: 11}, at_most: {year: 3}}
    do:
      - ambience: wind
      - de: Am Ende des alten Dorfes steht ein Wegweiser. Er zeigt zur Zipfelmütze hinauf. Du folgst den Wagenspuren, bis ein Haufen Felsen den Weg versperrt, höher als ein Haus. Hier sind sie also alle hinüber. Und hier kam keiner mehr heim. Zwischen den Steinen liegt ein Hufeisen.
        en: At the end of the old village, a signpost points up at the Nightcap. You follow the cart ruts until a heap of rocks blocks the way, higher than a house. So this is how they all left. And this is why nobody came home. There's a horseshoe among the stones.
      - mark: progress
        at: section.10.30
      - gain: {ore: 1}
