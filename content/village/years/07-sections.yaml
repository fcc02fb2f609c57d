sections:
  1.70:
    if: {at_least: {year: 7}, at_most: {year: 7}}
    do:
      - if: {sticker: spite-fence}
        then:
          - ambience: meadow
          - de: Im Wäldchen sitzt Hugo und fängt Sätze an, einen nach dem anderen. Er hofft auf den Kuckuck. Aber der sagt immer dasselbe, und es passt nie. Hugo seufzt und lädt dir den Wagen voll.
            en: Hugo is sitting in the wood, starting one sentence after another. He has hopes of the cuckoo. But it always says the same thing, and it never fits. He sighs, and loads your cart for you.
        else:
          - de: Seit dem Hochwasser hängen im Wäldchen seltsame Früchte. Du erntest einen Melkschemel, zwei Kleiderbügel und eine halbe Leiter. So ordentlich gesägt wächst Holz sonst nie.
            en: Since the flood, the wood has been bearing strange fruit. You pick a milking stool, two coat hangers and half a ladder. Wood doesn't usually grow so neatly sawn.
  2.70:
    if: {at_least: {year: 7, turn: 7}, at_most: {year: 7}}
    do:
      - de: |
          Das Hochwasser hat alle Samen umgerührt. Die Möhren wachsen im Weg, die Erbsen in der Dachrinne, und aus dem Briefkasten kommt ein Kürbis. Nora stemmt die Hände in die Hüften.
          @nora Und das nennt ihr eine Reihe?
        en: |
          The flood has stirred up all the seeds. There are carrots in the path, peas in the gutter, and a marrow coming out of the letterbox. Nora puts her hands on her hips.
          @nora Call that a row?
  3.70:
    if: {at_least: {year: 7, turn: 7}, at_most: {year: 7}}
    do:
      - ambience: river
      - de: Früher musstest du am Hicksstein einen Schirm aufspannen. Heute werden nur deine Zehen nass. Dafür hat das Hochwasser frischen Kies gebracht. Du siebst ihn durch, und der beleidigte Frosch von damals ist auch wieder dabei.
        en: You used to need an umbrella at the hiccup stone. Today only your toes get wet. Still, the flood has brought fresh gravel. You sieve it through, and there is that same offended frog.
      - sound: frog
  9.70:
    if: {at_least: {year: 7, turn: 7}, at_most: {year: 7, turn: 8}}
    do:
      - ambience: lake
      - de: Onkel Walter hat beim Hochwasser das Dorf besichtigt, auch die Schule und das Gasthaus. Seitdem ist ihm der See etwas klein. Er schwimmt unter dem Steg vorbei, mit einer Serviette um den Hals. Du wirfst die Angel woanders aus.
        en: During the flood, Uncle Walter toured the village, including the school and the inn. He has found the lake a little small ever since. He swims under the jetty with a napkin round his neck. You cast your line the other way.
  12.70:
    if: {at_least: {year: 7}, at_most: {year: 7, turn: 9}}
    do:
      - ambience: mine
      - sound: pickaxe
      - de: |
          Olga sucht Gold für zwei Eheringe. Für Rosas reicht ein Krümel. An dem für Bruno gräbt sie seit Wochen.
          @olga Es soll eine Überraschung werden!
          Unten im Dorf ruft Rosa: Danke schön. Was kein Gold ist, darfst du behalten.
        en: |
          Olga is digging for two rings' worth of gold. A crumb will do for Rosa's. Bruno's has taken weeks.
          @olga It's going to be a surprise!
          Down in the village, Rosa calls: Thank you. You may keep whatever isn't gold.

  19.70:
    if: {at_least: {year: 7}, at_most: {year: 7, turn: 2}}
    do:
      - ambience: meadow
      - de: |
          Heute berät der Dorfrat, wie schnell man über den Markt rennen darf. Es geht um Paula. Sie schnappt sich den Löffel im Vorbeilaufen.
          @paula Ich bin dagegen!
          Weg ist sie. Jetzt darf keiner mehr etwas sagen. Ihr sitzt in der Sonne und teilt eure Brote. Es ist die beste Sitzung bisher.
        en: |
          Today's meeting is about how fast people may run through the market. This means Paula. She grabs the spoon on her way past.
          @paula I'm against it!
          And she's gone. Now nobody is allowed to speak. You sit in the sun and share your sandwiches. It's the best meeting yet.
      - gain: {food: 2}
  19.71:
    if: {at_least: {year: 7, turn: 5}, at_most: {year: 7, turn: 6}}
    do:
      - ambience: rain
      - de: Wegen der Nässe tagt der Dorfrat oben in der Eiche, jeder auf seinem Ast. Pablo beantragt, {village} in Bad {village} umzubenennen. Der Löffel schwimmt zu dir herüber.
        en: Because of the wet, the meeting is held up in the oak, one branch each. Pablo proposes changing the name to {village} on Sea. The spoon floats over to you.
      - decide: y7-resort
        ask: {de: "Was schlägst du vor?", en: "What do you suggest?"}
        options:
          tours:
            say: {de: Rundfahrten anbieten, en: run boat trips}
            also:
              de: [Rundfahrten, Boot, Schiff fahren, Ausflug, Bootstour, herumfahren]
              en: [boat trips, boats, tours, rides, sailing]
            then:
              - de: Der Name bleibt, aber du ruderst Gäste um den Markt. Links sehen Sie das Gasthaus, und unter uns die Petersilie. Es gibt reichlich Trinkgeld.
                en: The name stays, but you row visitors round the market. On your left, the inn. Directly below us, the parsley. The tips are excellent.
              - gain: {gold: 1}
              - note: market
          nets:
            say: {de: Treibgut herausfischen, en: fish for driftwood}
            also:
              de: [Treibgut, fischen, angeln, Holz rausholen, Sachen sammeln, Treibholz]
              en: [driftwood, fish, get wood, collect sticks, catch things]
            then:
              - de: Alle heben die Hand, und Linus fällt vom Ast.
                en: Everyone raises a hand, and Linus falls off his branch.
              - sound: splash
              - de: Ihr fischt ihn als Erstes heraus, danach eine Menge Bretter.
                en: You fish him out first, and then a good many planks.
              - gain: {wood: 2}
  19.72:
    if: {at_least: {year: 7, turn: 11}, at_most: {year: 7}}
    do:
      - de: |
          Nino ist fast zwei und hat gemerkt, dass eine Kelle auch ein Löffel ist. Also hat er das Wort. Er klettert auf die Bank.
          @nino Alle Kuchen!
          Herr Pingel sieht in den Regeln nach. Der Antrag ist gültig und wird einstimmig angenommen.
        en: |
          Nino is nearly two, and has worked out that a ladle is a kind of spoon. So he may speak. He climbs on the bench.
          @nino Everybody cake!
          Mister Pingle checks the rules. The motion is in order, and is carried by every vote.
      - gain: {food: 1}
      - note: feast

  5.70:
    if: {at_least: {year: 7}, at_most: {year: 7, turn: 2}}
    do:
      - de: |
          Rosa probiert ihr Brautkleid an. Sie hat es selbst genäht, aus Mehlsäcken. Hinten steht: Fünfzig Kilo, trocken lagern.
          @rosa Das gehört so. Mila, wie findest du es?
          Die Tür knallt. Rosa sieht ihr nach und gibt dir Milas Lieblingskekse. Vielleicht nimmt sie die ja von dir.
        en: |
          Rosa is trying on her wedding dress. She made it herself, out of flour sacks. The back says: Store in a dry place.
          @rosa It's meant to be like that. What do you think, Mila?
          The door slams. Rosa looks at it, and hands you Mila's favourite biscuits. Perhaps she'll take them from you.
      - gain: {food: 2}
  5.71:
    if: {at_least: {year: 7, turn: 11}, at_most: {year: 7}}
    do:
      - de: |
          In der Bäckerei hängt ein neuer Plan an der Wand. Mila hat aufgeschrieben, was ein Papa können muss. Zöpfe flechten, Witze verstehen, auch mal ja sagen, wenn Mama nein sagt.
          @mila Zöpfe kann er schon. Aber er streut immer Mohn drauf.
          Du darfst die Übungszöpfe auf dem Markt verkaufen, die aus Teig.
        en: |
          There's a new plan on the bakery wall. Mila has listed what a papa must be able to do. Plait hair, get jokes, and sometimes say yes when Mum says no.
          @mila He can do plaits already. But he keeps putting poppy seeds on them.
          You get to sell his practice plaits at the market. The bread ones.
      - gain: {gold: 1}
      - note: market

  17.70:
    if: {at_least: {year: 7, turn: 3}, at_most: {year: 7, turn: 4}}
    do:
      - ambience: meadow
      - de: |
          Bruno stellt die Bienenkörbe auf Stelzen.
          @bruno Die Bienen meinen, das wird ein nasses Jahr. Und sie meinen, Mila mag mich nicht mehr. Ich hab ihr Honig hingestellt. Aber das klappt wohl nicht bei jedem.
          Du hältst die Leiter und trägst die Königin hinauf.
        en: |
          Bruno is putting the hives up on stilts.
          @bruno The bees think it's going to be a wet year. And they think Mila's gone off me. I left some honey on her step. But I suppose that doesn't work on everybody.
          You hold the ladder, and carry the queen upstairs.
      - sound: bees
      - gain: {food: 1}
      - note: wild
  17.71:
    if: {at_least: {year: 7, turn: 11}, at_most: {year: 7}}
    do:
      - ambience: meadow
      - de: |
          Bruno sitzt vor den Körben und erzählt es jeder Biene einzeln.
          @bruno Papa, hat sie gesagt. Hast du gehört, Gerda? Papa. Nächste, bitte.
        en: |
          Bruno is sitting by the hives, telling each bee separately.
          @bruno Papa, she said. Did you hear, Gerda? Papa. Next, please.
      - sound: bees
      - de: Er ist bei Nummer neuntausend. Du hörst es dir auch noch einmal an. Es wird nicht schlechter.
        en: He's up to number nine thousand. You stay and hear it again yourself. It doesn't get any worse.
      - happiness: 1

  13.70:
    if: {at_least: {year: 7}, at_most: {year: 7, turn: 2}}
    do:
      - de: |
          Linus erklärt heute, was ein Halbes ist. Dazu geht die Klasse zum Bauhof. Dort gibt es einen halben Tisch, eine halbe Schubkarre und einen halben Kanarienvogelkäfig. Der Vogel wohnt tageweise.
          @linus Und was ergeben zwei Halbe?
          Krach, sagen die Kinder. Die Sägereste darfst du mitnehmen.
        en: |
          Today Linus is explaining halves, so the class visits the builders' yard. There is half a table, half a wheelbarrow and half a birdcage. The canary does alternate days.
          @linus And what do two halves make?
          A lot of noise, say the children. You may keep the offcuts.
      - gain: {wood: 2}
  13.71:
    if: {at_least: {year: 7, turn: 7}, at_most: {year: 7, turn: 8}}
    do:
      - de: |
          Timo soll vor der Klasse erzählen, wie es ist, keine Angst zu haben.
          @timo Weiß ich nicht. Ich hatte die ganze Zeit welche. Ich hab sie einfach mitgenommen.
          Danach führt er euch auf den höchsten Felsen am See. Er zittert, und er geht vorneweg. Oben liegt ein glänzender Stein.
        en: |
          Timo has been asked to tell the class what it's like not to be scared.
          @timo I don't know. I was scared the whole time. I just took it with me.
          Afterwards he leads you all up the highest rock by the lake. He is trembling, and he goes first. There's a shiny stone at the top.
      - gain: {ore: 1}
      - note: roam

  14.70:
    if: {at_least: {year: 7, turn: 5}, at_most: {year: 7, turn: 6}}
    do:
      - ambience: rain
      - de: |
          Im Gasthaus sitzen alle auf den Tischen, und das Essen kommt angeschwommen. Samir gibt jedem Teller einen Schubs. Wer zu langsam ist, bekommt das vom Nachbarn.
          Lena feuert das Essen an.
          @lena Einen Knopf darauf, dass die Klöße vor dem Rotkohl da sind!
          Du setzt auf den Rotkohl. Die Klöße sinken.
        en: |
          At the inn everyone is sitting on the tables, and the food comes floating by. Samir gives each plate a push. If you're slow, you get your neighbour's.
          Lena cheers the dinners on.
          @lena A button says the dumplings beat the cabbage!
          You back the cabbage. The dumplings sink.
      - gain: {gold: 1}
  14.71:
    if: {at_least: {year: 7, turn: 9}, at_most: {year: 7, turn: 10}}
    do:
      - de: |
          Edgar sitzt im Gasthaus und holt alle Satzenden nach, die er seit dem Frühling verpasst hat. Er hat sie aufgeschrieben.
          @edgar Zurecht. Dienstag. Kartoffelsalat. Lieb.
          Hugo nickt bei jedem und weiß genau, welcher Satz es war. Beim letzten muss er kurz vor die Tür. Dann geben sie eine Runde aus.
        en: |
          Edgar is at the inn, catching up on all the endings he has missed since spring. He wrote them down.
          @edgar Own. Tuesday. Potato salad. Brother.
          Hugo nods at each, and knows just which sentence it was. At the last one he has to step outside for a minute. Then they treat the whole room.
      - gain: {food: 1}
