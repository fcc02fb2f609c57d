sections:
  1.50:
    if: {at_least: {year: 5}, at_most: {year: 5}}
    do:
      - de: Olga kommt mit in den Wald. Du suchst noch nach der Säge, da muss sie niesen. Ringsum fallen alle trockenen Äste von den Bäumen, dazu ein Eichhörnchen.
        en: Olga comes with you to the wood. You are still looking for the saw when she sneezes. Every dead branch for miles drops off its tree, and so does one squirrel.
      - sound: tumble
      - de: Das Eichhörnchen setzt du wieder hinauf.
        en: You put the squirrel back.
  2.50:
    if: {at_least: {year: 5}, at_most: {year: 5}}
    do:
      - de: Vor deinen Augen verschwindet eine Lauchstange im Boden. Dann die nächste. Aus dem Loch guckt ein Helm.
        en: Before your eyes, a leek vanishes into the ground. Then another. A helmet pops out of the hole.
      - sound: pop
      - de: Olga hat sich verbuddelt und dachte, das seien Wurzeln. Sie reicht dir die Ernte von unten herauf.
        en: Olga has taken a wrong turning. She passes the rest of the harvest up to you from underneath.
  3.50:
    if: {at_least: {year: 5}, at_most: {year: 5}}
    do:
      - ambience: river
      - de: "Seit im Berg gegraben wird, bringt der Fluss alles mit, was dort verloren geht. Heute liegen in deinem Sieb Hugos Zollstock, Edgars Käsebrot und ein Zettel. Darauf steht: Wo ist mein Käsebrot? Darunter funkelt es."
        en: "Now that there's a mine, the river brings out whatever gets dropped in it. Today your sieve holds Hugo's ruler, Edgar's cheese roll, and a note. The note says: Who's got my cheese roll? Under that, something sparkles."
  9.50:
    if: {at_least: {year: 5}, at_most: {year: 5, turn: 2}}
    do:
      - ambience: lake
      - de: Olga will angeln lernen. Sie beugt sich übers Wasser und lockt die Fische, ganz zart. Der See ist sofort leer. Nur Onkel Walter taucht auf und guckt, wer da umzieht. Du wartest, bis sie gegangen ist.
        en: Olga wants to learn to fish. She leans over the water and calls the fish, ever so gently. The lake empties at once. Only Uncle Walter comes up, to see what has fallen down. You wait until she's gone home.

  12.50:
    if: {at_least: {year: 5}, at_most: {year: 5, turn: 5}}
    do:
      - ambience: mine
      - de: |
          Olga zeigt dir, wie man Erz findet. Sie leckt an der Wand.
          @olga Kalk! Kalk! Schnecke, Verzeihung! Eisen!
          Du probierst auch. Es schmeckt wie ein Löffel ohne Pudding. Genau da schlägst du zu.
        en: |
          Olga shows you how to find ore. She licks the wall.
          @olga Chalk! Chalk! Slug, beg your pardon! Iron!
          You have a try. It tastes like a spoon with no pudding on it. That's where you dig.
      - sound: pickaxe
  12.51:
    if: {at_least: {year: 5}, at_most: {year: 5, turn: 8}}
    do:
      - ambience: mine
      - de: Im Stollen liegt ein weicher, warmer Felsen. Du willst gerade die Hacke holen, da wedelt er. Sofa hat den kühlsten Platz im Tal entdeckt. Du rollst ihn zur Seite, und natürlich lag er auf dem besten Brocken.
        en: There's a soft, warm boulder in the tunnel. You are wondering what kind it is when it wags. Sofa has found the coolest spot in the valley. You roll him over, and of course he was lying on the best lump.
  12.52:
    if: {at_least: {year: 5}, at_most: {year: 5, turn: 10}}
    do:
      - ambience: mine
      - de: |
          Beim Frühstück unter Tage fragst du Olga, warum sie so laut ist.
          @olga Elf große Brüder! Und nur eine Schüssel Klöße!
          Sie teilt ihren Apfel und gibt dir die größere Hälfte. Dann hackt ihr, bis die Lampe müde wird.
        en: |
          Over lunch underground, you ask Olga why she is so loud.
          @olga Eleven big brothers! And one dish of dumplings!
          She cuts her apple in two and gives you the bigger half. Then you dig until the lamp gets tired.
  12.53:
    if: {at_least: {year: 5}, at_most: {year: 5}}
    do:
      - ambience: mine
      - de: Der Chef besichtigt das Bergwerk. Ein Bau ohne Wasser, und nirgends Rinde! Er klatscht empört mit dem Schwanz auf den Boden. Da fällt ein Brocken von der Decke, genau in deinen Eimer. Du bittest ihn, sich noch ein bisschen aufzuregen.
        en: The Boss inspects the mine. A lodge with no water, and not a scrap of bark! He slaps his tail on the floor in disgust. A lump drops off the ceiling, right into your bucket. You ask him to be cross a little longer.

  5.50:
    if: {at_least: {year: 5, turn: 7}, at_most: {year: 5, turn: 8}}
    do:
      - de: |
          In der Bäckerei liegen überall runde Brezeln, auf dem Tisch, auf der Treppe und auf der Katze vom Gasthaus. Rosa hält eine gegen das Licht.
          @rosa Zu klein. Die passt ihm höchstens ans Ohr. Sag mal, {player}, wie lange darf ein Mensch jemandem Honig hinstellen, ohne etwas zu fragen?
          Du weißt es nicht.
          @rosa Vier Jahre. Ich hab es gerade beschlossen.
        en: |
          The bakery is full of round pretzels. They are on the table, up the stairs, and on a visiting cat. Rosa holds one to the light.
          @rosa Too small. It might fit his ear. Tell me, {player}, how long may a person leave honey on a step without asking anything?
          You don't know.
          @rosa Four years. I've just decided.
      - gain: {food: 1}

  8.50:
    if: {at_least: {year: 5}, at_most: {year: 5, turn: 2}}
    do:
      - de: |
          Pablo hat jetzt alles für den Bergmann. Es gibt Helme, die gestern noch Nudelsiebe waren, und Dunkelheit in Dosen, zum Üben.
          @pablo Und das hier ist ein Kanarienvogel. Der warnt dich, wenn die Luft schlecht wird. Fast wie neu!
          Es ist eine Zitrone mit Federn. Du kaufst lieber nichts und hilfst ihm dafür, die leeren Kisten loszuwerden.
        en: |
          Pablo now stocks everything for the miner. He has helmets that were colanders yesterday, and tins of darkness, for practice.
          @pablo And this is a canary. It warns you if the air gets stuffy. Nearly new!
          It is a lemon with feathers on. You decide against it, but you do take some empty crates off his hands.
      - gain: {wood: 2}

  7.50:
    if: {at_least: {year: 5, turn: 2}, at_most: {year: 5, turn: 4}}
    do:
      - ambience: workshop
      - de: Frida hat einen Maulwurf zum Aufziehen gebaut. Er soll das Graben übernehmen.
        en: Frida has built a clockwork mole to do the digging. You turn the key, and off it goes.
      - sound: machine
      - de: |
          Du drehst den Schlüssel, und weg ist er. Ihr horcht. Drüben im Gasthaus klirrt es, und jemand kreischt.
          @frida Das war nur der Test. Aber was für ein Tempo!
          Am Abend bringt Lena ihn wieder. Er hat den Bauch voller Gabeln.
        en: |
          You listen. Over at the inn there's a crash, and a shriek.
          @frida That was only the test. But what a speed!
          In the evening Lena brings it back. It is full of forks.
      - gain: {ore: 1}
      - note: tinker
  7.51:
    if: {at_least: {year: 5, turn: 2}, at_most: {year: 5, turn: 4}}
    do:
      - ambience: workshop
      - de: |
          Frida sortiert ihre Erfindungen in zwei Kisten. Auf der einen steht: Geht nicht. Auf der anderen steht: Geht noch nicht. Die erste ist leer.
          @frida Die hab ich nur, damit ich was zum Draufsitzen habe. Wenn da mal etwas hineinkommt, {player}, dann mach dir Sorgen.
          Ein paar Bretter sind übrig.
        en: |
          Frida is sorting her inventions into two crates. One is marked: Doesn't work. The other is marked: Doesn't work yet. The first one is empty.
          @frida I only keep it to sit on. If you ever see anything in there, {player}, you can start worrying.
          There are some planks to spare.
      - gain: {wood: 1}

  14.50:
    if: {at_least: {year: 5, turn: 5}, at_most: {year: 5, turn: 7}}
    do:
      - de: |
          Lena sitzt in der Küche und isst saure Gurken mit Vanillesoße.
          @lena Ich wette einen Knopf, dass du nicht errätst, warum.
          Samir deckt hinter ihr einen Tisch, mit einem winzig kleinen Löffel. Du rätst es. Lena zahlt gern. Der Knopf wäre ihr sowieso bald abgesprungen.
        en: |
          Lena is in the kitchen, eating pickles and custard.
          @lena I bet you a button you can't guess why.
          Behind her, Samir is laying a place with a very, very small spoon. You guess. Lena is happy to pay. That button would soon have popped off anyway.
      - gain: {food: 1}
      - note: feast
  14.51:
    if: {at_least: {year: 5, turn: 5}, at_most: {year: 5, turn: 7}}
    do:
      - de: |
          Herr Pingel prüft im Gasthaus den Pflaumenkuchen. Es ist das vierte Stück.
          @pingel Das Ergebnis ist noch unklar. Zu Hause esse ich sonst allein, da geht es schneller.
          Du setzt dich dazu und prüfst mit. Für dein Gutachten zahlt er die übliche Gebühr.
        en: |
          Mister Pingle is at the inn, inspecting the plum cake. This is his fourth slice.
          @pingel The results are not yet clear. At home I eat alone, which is quicker.
          You sit down and inspect some too. He pays you the standard fee for an expert.
      - gain: {gold: 1}
      - note: market

  4.50:
    if: {at_least: {year: 5, turn: 8}, at_most: {year: 5, turn: 9}}
    do:
      - de: Otto schnitzt eine Rampe für die Türschwelle.
        en: Otto is carving a ramp for his doorstep.
      - sound: saw
      - de: |
          Sie ist nur drei Finger hoch.
          @otto Ist für mich. Die Knie.
          Dann kommt Sofa, grau um die Schnauze, und geht langsam und würdevoll hinauf. Otto schaut woandershin und schenkt dir das restliche Holz.
        en: |
          The step is only three fingers high.
          @otto It's for me. Knees.
          Along comes Sofa, grey round the muzzle, and walks up it, slowly and grandly. Otto looks the other way, and gives you the leftover wood.
      - gain: {wood: 2}
  4.51:
    if: {at_least: {year: 5, turn: 11}, at_most: {year: 5}}
    do:
      - de: Otto pfeift nicht mehr. Er fängt an, düdel, und hört wieder auf.
        en: Otto has given up whistling. He starts, doo-dle, and breaks off.
      - sound: tune-broken
      - de: |
          @otto Dieser Wind da, in eurem Berg. War er beim letzten Ton ein bisschen zu tief?
          Du nickst. Otto nickt auch.
          @otto War er schon immer. Ich hab ja nichts gesagt.
        en: |
          @otto That wind, in your mountain. Was it a bit flat on the last note?
          You nod. So does Otto.
          @otto Always was. Not that I said anything.
      - happiness: 1

  17.50:
    if: {at_least: {year: 5, turn: 3}, at_most: {year: 5, turn: 4}}
    do:
      - ambience: meadow
      - de: |
          Bruno gießt Kerzen für das Bergwerk. Aus Versehen werden alle herzförmig.
          @bruno Die Bienen meinen, Rosa guckt in letzter Zeit so entschlossen. Sie hat meinen Finger ausgemessen. Mit Teig.
          Du hilfst ihm, eine müde Hummel mit Zuckerwasser zu füttern.
        en: |
          Bruno is making candles for the mine. By accident, they all come out heart shaped.
          @bruno The bees think Rosa has a determined look lately. She measured my finger. With dough.
          Together you give a tired bumblebee some sugar water.
      - sound: bees
      - de: Das beruhigt beide.
        en: It calms them both down.
      - gain: {food: 1}
      - note: wild
  17.51:
    if: {at_least: {year: 5, turn: 11}, at_most: {year: 5}}
    do:
      - de: |
          Bruno übt hinter dem Bienenhaus. Es sind ja nur zwei Buchstaben.
          @bruno Jacke. Jaguar. Januar. Siehst du? Solange hinten noch was dranhängt, geht es.
          Du übst mit ihm bis zum Abend. Bei Jammer macht ihr Schluss und esst Honigbrote.
        en: |
          Bruno is practising behind the bee house. After all, it's only three letters.
          @bruno Yellow. Yeti. Yesterday. You see? I can do it if there's something on the end.
          You practise with him until dusk. Then you give up and eat bread and honey.
      - gain: {food: 1}
