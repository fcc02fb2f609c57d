sections:
  1.60:
    if: {at_least: {year: 6, turn: 3}, at_most: {year: 6}}
    do:
      - ambience: wind
      - de: Im verschneiten Wäldchen findest du lauter niedliche kleine Tannen. Du willst eine ausreißen, da merkst du es. Das sind die Spitzen von den großen. So bequem bist du noch nie an die obersten Äste gekommen.
        en: The snowy wood is full of sweet little fir trees. You are trying to pull one up when you realise. These are the tops of the big ones. It has never been so easy to reach the high branches.
  2.60:
    if: {at_least: {year: 6, turn: 3}, at_most: {year: 6}}
    do:
      - de: |
          Nora hat Fähnchen in den Schnee gesteckt, wo das Gemüse liegt. Du tauchst kopfüber nach Grünkohl, und sie hält dich an den Füßen.
          @nora Und sag dem Lauch, Zittern gilt nicht!
        en: |
          Nora has stuck little flags in the snow to show where the vegetables are. You dive for cabbages head first, while she holds your feet.
          @nora And tell those leeks I can hear them shivering!
  3.60:
    if: {at_least: {year: 6, turn: 3}, at_most: {year: 6}}
    do:
      - de: Es ist so kalt, dass der Hicks heute in der Luft gefroren ist. Er steht über dem Stein wie ein gläserner Baum, und in den Zweigen funkelt es. Du brichst dir einen ab.
        en: It's so cold that today's hiccup has frozen in midair. It stands over the stone like a glass tree, with something sparkling in its twigs. You snap one off.
      - sound: sparkle
      - de: Daheim am Ofen sagt er ganz leise hicks.
        en: At home by the stove, it says a very small hic.
      - sound: hiccup-faint
  9.60:
    if: {at_least: {year: 6, turn: 11}, at_most: {year: 6}}
    do:
      - de: Du sägst ein Loch ins Eis.
        en: You cut a hole in the ice.
      - sound: saw
      - de: Sofort steckt Onkel Walter den Kopf hindurch und sieht sich den Winter an. An seinem Schnurrbart wachsen zwei Eiszapfen. Er hat genug gesehen. Jetzt ist das Loch frei.
        en: At once Uncle Walter puts his head through, to have a look at the winter. Two icicles form on his moustache. He has seen enough. Now you can use the hole.
  12.60:
    if: {at_least: {year: 6, turn: 3}, at_most: {year: 6}}
    do:
      - ambience: mine
      - de: Im Berg ist es wärmer als draußen, und das hat sich herumgesprochen. Du steigst über zwei Dachse, einen Fuchs und ein Knäuel Mäuse. Olga hat ihrer Hacke einen Strumpf übergezogen und redet seit Wochen nur mit den Augenbrauen.
        en: It's warmer in the mountain than out, and word has got round. You step over two badgers, a fox and a heap of mice. Olga has put a stocking on her pick. For weeks she has spoken only with her eyebrows.

  18.60:
    if: {at_least: {year: 6, turn: 3}, at_most: {year: 6, turn: 5}}
    do:
      - ambience: wind
      - de: Du ziehst den Schlitten bergauf, vorbei an Linus, der auf einem Atlas hinunterfährt, und an Wanda, die ein Segel gesetzt hat. Du steigst höher als alle anderen.
        en: You haul your sledge uphill. Linus goes by on an atlas, and Wanda goes by under full sail. You climb higher than anybody.
      - draw: 33
  18.61:
    if: {at_least: {year: 6, turn: 3}, at_most: {year: 6, turn: 5}}
    do:
      - de: |
          Pablo will mit Moment rodeln. Der Esel setzt sich auf den Schlitten, und der Schlitten bleibt stehen. Am steilsten Stück! Hinter euch staut es sich.
          @pablo Moment!
          Alle warten. Du nutzt die Zeit und vermietest den Esel als Handwärmer.
        en: |
          Pablo wants to take Moment sledging. The donkey sits on the sledge, and the sledge stays where it is. On the steepest part! A queue builds up.
          @pablo Moment!
          Everybody waits. You make use of the time by hiring out his ears as hand warmers.
      - gain: {gold: 1}
      - note: market
  18.62:
    if: {at_least: {year: 6, turn: 11}, at_most: {year: 6}}
    do:
      - ambience: wind
      - de: |
          Mila sitzt oben auf ihrem Schlitten und fährt nicht los.
          @mila Mama und ich waren immer zu zweit. Der Schlitten hat auch nur zwei Plätze. Wo soll Bruno denn da hin?
          Du weißt es auch nicht. Du setzt dich hinten drauf, und ihr schreit den ganzen Berg hinunter.
        en: |
          Mila is sitting on her sledge at the top, not going.
          @mila It's always been Mum and me. This sledge only has two seats. Where's Bruno supposed to go?
          You don't know either. You climb on behind, and you both yell all the way down.
      - sound: slide-down
      - de: Das hilft ein bisschen.
        en: It helps a bit.
      - happiness: 1

  13.60:
    if: {at_least: {year: 6, turn: 4}, at_most: {year: 6, turn: 6}}
    do:
      - sound: handbell
      - de: |
          In der Schule sitzt die Gräfin in der ersten Reihe. Linus hat die Brille auf dem Kopf und hält sie für eine neue Schülerin.
          @linus Du da, im weißen Kleid. Wie viel ist vier und vier?
        en: |
          The Countess is sitting in the front row at school. Linus has his glasses on his head, and takes her for a new girl.
          @linus You there, in the white dress. What noise does a goose make?
      - {sound: honk, de: "@countess Gack.", en: "@countess Honk."}
      - de: |
          @linus Acht, sehr gut! Nur etwas deutlicher.
          Ihr Fleißbonbon überlässt sie dir.
        en: |
          @linus Not bad. But do put some feeling into it.
          She lets you have her prize toffee.
      - gain: {food: 1}
      - note: wild
  13.61:
    if: {at_least: {year: 6, turn: 4}, at_most: {year: 6, turn: 6}}
    do:
      - de: |
          Die Tinte ist eingefroren, also schreiben die Kinder draußen in den Schnee. Mit den Füßen. Timos Aufsatz über Glatteis reicht bis zum See.
          Linus schaut ihm nach.
          @linus Ausgezeichnet! Ich gehe ihn nach dem Essen korrigieren.
          Du trägst ihm den Rotstift, einen Eimer Rübensaft. Dafür gibt es Lohn.
        en: |
          The ink has frozen, so the children are writing outside in the snow. With their feet. Timo's essay on slippery surfaces goes all the way to the lake.
          Linus gazes after it.
          @linus Excellent! I shall go and mark it after lunch.
          You are paid to carry his red pen, which is a bucket of beetroot juice.
      - gain: {gold: 1}

  15.60:
    if: {at_least: {year: 6, turn: 2}, at_most: {year: 6, turn: 3}}
    do:
      - ambience: wind
      - de: |
          Yuki frühstückt gerade, es ist zehn Uhr abends. Sie zeigt dir den Großen Wagen und den Kleinen Bären.
          @yuki Die da drüben haben noch keinen Namen. Such dir was aus.
          Du entdeckst die Schiefe Brezel. Yuki trägt sie ein. Da fällt eine Sternschnuppe, und etwas plumpst in die Regentonne.
        en: |
          Yuki is having breakfast, as it's ten at night. She shows you the Plough and the Little Bear.
          @yuki Those ones over there haven't got a name yet. You choose.
          You discover the Wonky Pretzel. Yuki writes it down. Just then a star falls, and something plops into the water butt.
      - sound: sparkle
      - gain: {ore: 1}
      - note: roam
  15.61:
    if: {at_least: {year: 6, turn: 9}, at_most: {year: 6, turn: 10}}
    do:
      - ambience: wind
      - de: |
          Du fragst Yuki, ob es ein Sternbild für Hunde gibt.
          @yuki Zwei sogar. Aber die rennen beide. Warte mal.
          Sie sucht den ganzen Himmel ab. Dann zeigt sie auf fünf Sterne, die flach auf dem Berg liegen, mitten im Weg vom Mond. Ihr müsst gar nicht erst beraten, wie sie heißen.
        en: |
          You ask Yuki if there are any stars for dogs.
          @yuki Two lots. But they're both running. Wait a bit.
          She searches the whole sky. Then she points to five stars lying flat along the mountain, right in the way of the moon. There is no need to discuss the name.
      - happiness: 1

  4.60:
    if: {at_least: {year: 6}, at_most: {year: 6, turn: 2}}
    do:
      - ambience: fire
      - de: |
          Sofa liegt vor Ottos Ofen und mag heute nicht hinaus. Du legst dich dazu und kraulst ihm den Bauch. Sein Schwanz klopft einmal auf die Dielen, das ist bei ihm ein Freudentanz.
          @otto Siebzehn Jahre ist er. Hat nie ein Stöckchen geholt. Die liegen alle noch draußen, nimm sie mit.
        en: |
          Sofa is lying by Otto's stove, and doesn't feel like going out. You lie down too, and rub his tummy. His tail thumps the floor once, which for him is dancing for joy.
          @otto Seventeen, he is. Never fetched a stick in his life. They're all still out there. You may as well have them.
      - mark: heart
        at: section.4.60
      - gain: {wood: 2}
  4.61:
    if: {at_least: {year: 6, turn: 11}, at_most: {year: 6}}
    do:
      - ambience: fire
      - de: |
          Du fragst Otto, wie Alma war.
          @otto Rechthaberisch. Konnte alles bauen. Hat mir mal eine Schaukel gemacht, die von allein anschubst. Ich bin erst abends wieder runtergekommen.
          Er lacht. Es klingt etwas eingerostet. Dann kramt er eine alte Schraube hervor, die ist noch von der Schaukel.
        en: |
          You ask Otto what Alma was like.
          @otto Bossy. Could build anything. Made me a swing once that pushed itself. I didn't get off till bedtime.
          He laughs. It sounds a bit rusty. Then he digs out an old bolt for you. It came from that swing.
      - gain: {ore: 1}

  7.60:
    if: {unhappy: frida, at_least: {year: 6, turn: 8}, at_most: {year: 6, turn: 9}}
    do:
      - de: |
          In der Werkstatt ist aufgeräumt. Das hat es noch nie gegeben. Frida sitzt am Tisch und schält Kartoffeln, mit einem ganz gewöhnlichen Messer.
          @frida Es geht auch so. Es dauert nur länger, und nichts fliegt.
          Du schälst mit. Nach einer Weile siehst du, dass ihre Kartoffeln alle Zähne haben, wie kleine Zahnräder. Sie hat es selbst noch nicht gemerkt.
        en: |
          The workshop is tidy. That has never happened before. Frida is at the table, peeling potatoes with a perfectly ordinary knife.
          @frida It can be done this way. It just takes longer, and nothing flies.
          You peel a few yourself. After a while you see that all of hers have teeth, like little cogwheels. She hasn't noticed yet.
      - gain: {food: 1}

  6.60:
    if: {at_least: {year: 6, turn: 7}, at_most: {year: 6, turn: 8}}
    do:
      - first_of:
          - if: {sticker: hens}
            de: Den Hühnern ist es draußen zu kalt, also wohnen sie jetzt im Küchenschrank, zwischen den Tassen. Du machst die Tür auf und hältst den Eierbecher hin. Kürzer war der Weg zum Frühstück noch nie.
            en: It's too cold outside for the hens, so they have moved into the kitchen cupboard, among the cups. You open the door and hold out an egg cup. Breakfast has never had a shorter journey.
          - de: Den Schafen ist es draußen zu kalt, also wohnen sie jetzt in der Stube. Du lehnst dich an eins an und legst die Füße auf das zweite. Das dritte zeigt dir, wo noch Kekse sind.
            en: It's too cold outside for the sheep, so they have moved into the sitting room. You lean on one, and put your feet up on the second. The third shows you where there are still some biscuits.
      - gain: {food: 1}
  6.61:
    if: {at_least: {year: 6, turn: 7}, at_most: {year: 6, turn: 8}}
    do:
      - ambience: fire
      - de: Bei so vielen Gästen schnarcht euer Haus vierstimmig. Du kannst nicht schlafen und baust aus einem Blasebalg und einer Feder etwas, das Schnarcher an der Nase kitzelt. Es funktioniert. Jetzt niest das Haus vierstimmig. Beim Basteln findest du eine Münze in der Dielenritze.
        en: With so many guests, your house snores in four parts. You can't sleep, so you take some bellows and a feather, and build a snorer tickler. It works. Now the house sneezes in four parts. While you're at it, you find a coin between the floorboards.
      - gain: {gold: 1}
      - note: tinker
