sections:
  1.80:
    if: {at_least: {year: 8}, at_most: {year: 8}}
    do:
      - de: Der Wald knistert wie eine Tüte Zwieback. Du musst die Äste nur streng ansehen, dann fallen sie ab.
        en: The wood crackles like a bag of crackers. You only have to frown at a branch and it drops off.
      - sound: tumble
      - de: Auf dem kühlsten Stein liegt ein Eichhörnchen, platt wie ein Bettvorleger. Du fächelst ihm ein bisschen Luft zu. Es zeigt auf seinen Rücken. Da auch.
        en: A squirrel is lying on the coolest stone, flat as a rug. You fan it for a while. It points to its back. There too, please.
  1.81:
    if: {at_least: {year: 8}, at_most: {year: 8}}
    do:
      - de: Der Chef sitzt auf seinem Damm. Zum ersten Mal hickst ihm keiner etwas um, und der Damm ist vollkommen. Nur ist kein Wasser dahinter. Er sieht dich an. Dann zieht er selbst einen Ast heraus, damit er morgen etwas zu tun hat. Den Ast darfst du mitnehmen.
        en: The Boss is sitting on his dam. For once nothing has hiccuped it down, and it is perfect. There just isn't any water behind it. He looks at you. Then he pulls out a branch himself, so as to have something to do tomorrow. You may keep the branch.
  2.80:
    if: {at_least: {year: 8}, at_most: {year: 8}}
    do:
      - de: |
          Die Kartoffeln kommen schon warm aus der Erde. Nora geht mit einem Teelöffel durch die Reihen und gibt jeder Pflanze einen Schluck. Sie glaubt, dass niemand zuhört.
          @nora Ihr macht das ganz prima, meine Schätzchen.
          Dann sieht sie dich.
          @nora Und jetzt Haltung!
        en: |
          The potatoes come out of the ground ready baked. Nora is going along the rows with a teaspoon, giving each plant a sip. She thinks nobody is listening.
          @nora You're doing beautifully, my darlings.
          Then she sees you.
          @nora And stop slouching!
  2.81:
    if: {at_least: {year: 8}, at_most: {year: 8}}
    do:
      - if: {sticker: hens}
        then:
          - de: "Die Hühner stehen mit offenem Schnabel im Rhabarber. Seit es mittags nicht mehr hickst, wissen sie nicht, wann sie legen sollen. Du schleichst dich an und sagst selber: Hicks."
            en: "The hens are standing in the rhubarb with their beaks open. With no hiccup at noon, they don't know when to lay. You creep up and say it yourself: Hic."
          - {sound: pop, de: "Plopp, plopp, plopp.", en: "Plop, plop, plop."}
          - de: Drei dankbare Blicke. Das machst du jetzt jeden Tag.
            en: Three grateful looks. This is now your daily job.
      - if: {sticker: sheep}
        de: Die Schafe sind wegen der Hitze geschoren und erkennen einander nicht wieder. Sie stehen höflich herum wie Fremde an der Haltestelle. Du legst ihre Wolle zwischen die Beete, damit die Erde kühl bleibt. Der Kohl trägt jetzt Pullover und gedeiht.
        en: The sheep have been shorn for the heat, and don't recognise each other. They stand about politely, like strangers waiting for a coach. You tuck their wool between the rows to keep the soil cool. The cabbages are wearing jumpers now, and thriving.
  3.80:
    if: {at_least: {year: 8}, at_most: {year: 8}}
    do:
      - de: Ein Sieb brauchst du heute nicht. Im trockenen Flussbett liegt alles herum, was euch der Hicks je aus der Hand gehauen hat. Sämtliche Eierlöffel, ein Schnuller und drei Brillen von Linus. Auf dem Hicksstein sitzt ein Frosch und wartet darauf, hochgeworfen zu werden.
        en: You don't need a sieve today. Everything the hiccup ever jogged out of your hands is lying in the dry river bed. All the egg spoons, a rattle, and three pairs of Linus's glasses. A frog is sitting on the hiccup stone, waiting to be thrown in the air.
  3.81:
    if: {at_least: {year: 8}, at_most: {year: 8}}
    do:
      - de: |
          Hinter dem Hicksstein hockt Herr Pingel mit einem Sprudelglas. Er trinkt es in einem Zug aus und wartet.
          @pingel Hicks. Nein. Es ist nicht dasselbe.
          Er hilft dir beim Suchen, damit er etwas zu tun hat. Jeder Kiesel bekommt eine Nummer. Nummer neunzig glänzt.
        en: |
          Mister Pingle is crouching behind the hiccup stone with a glass of soda water. He downs it in one, and waits.
          @pingel Hic. No. It isn't the same.
          He joins your search, for something to do. Every pebble is given a number. Number ninety is shiny.
  9.80:
    if: {at_least: {year: 8}, at_most: {year: 8, turn: 2}}
    do:
      - de: |
          Der Steg hört auf, aber der See fängt noch nicht an. Du musst die Angel zweihundert Schritte weit tragen. Wanda ruft dir nach.
          @wanda Das ist Ebbe! Hab ich mir immer größer vorgestellt.
        en: |
          The jetty ends, but the lake hasn't started yet. You have to carry your rod another two hundred steps. Wanda calls after you.
          @wanda That's low tide, that is! I always thought it would be bigger.
  9.81:
    if: {at_least: {year: 8, turn: 7}, at_most: {year: 8, turn: 8}}
    do:
      - de: |
          Timo steht mitten im See, und das Wasser geht ihm bis zum Knie.
          @timo Und davor hatte ich solche Angst? Ich dachte, da unten ist ein Abgrund. Da ist bloß ein Gartenstuhl.
          Ihr setzt euch abwechselnd darauf und angelt.
        en: |
          Timo is standing in the middle of the lake, and the water comes up to his knees.
          @timo This is what I was so afraid of? I thought there was a bottomless pit. It's only a garden chair.
          You take turns sitting on it to fish.
  12.80:
    if: {at_least: {year: 8}, at_most: {year: 8}}
    do:
      - ambience: mine
      - de: Im Stollen ist es herrlich kühl. Darum ist er voll. Amina hat ihre Hängematte aufgespannt, Leo übt, und in einer Nische steht Samirs Butter. Du sagst siebenmal Entschuldigung, bis du ein freies Stück Wand findest.
        en: The mine is deliciously cool, so it's full. Amina has slung her hammock there, Leo is practising, and Samir's butter has a ledge to itself. You say excuse me seven times before you find a free bit of wall.

  4.80:
    if: {at_least: {year: 8, turn: 6}, at_most: {year: 8, turn: 7}}
    do:
      - de: |
          Otto zeigt auf einen Strich am Ufer.
          @otto So tief stand er damals auch. Da haben sie alle gepackt. Ihr packt doch nicht?
          Du sagst, dass ihr nicht einmal mehr wisst, wo die Koffer sind.
          @otto Unter meinem Bett. Hab ich mir vorsichtshalber ausgeliehen.
          Einen gibt er dir wieder. Es ist noch Geld darin.
        en: |
          Otto points to a line on the bank.
          @otto It was this low back then, too. That's when they all packed. You're not packing, are you?
          You say you don't even know where the suitcases are.
          @otto Under my bed. Borrowed them, to be on the safe side.
          He gives you one back. There's still some money in it.
      - gain: {gold: 1}
  4.81:
    if: {at_least: {year: 8, turn: 9}, at_most: {year: 8, turn: 10}}
    do:
      - de: |
          Otto steht auf einem Hocker und hält sich an der Lampe fest.
          @otto Ich übe Höhe. Morgen nehme ich den Tisch.
          Du fragst, was er Alma sagen will.
          @otto Dass ihr Tee zu dünn ist. Nein. Dass sie alt geworden ist. Nein. Reich mir mal die Hand, ich will hier runter.
          Den Hocker darfst du behalten.
        en: |
          Otto is standing on a stool, holding on to the lamp.
          @otto Practising heights. Tomorrow I'll try the table.
          You ask what he's going to say to Alma.
          @otto That her tea's too weak. No. That she's got old. No. Give me a hand, I want to come down.
          He lets you keep the stool.
      - gain: {wood: 2}
  5.80:
    if: {at_least: {year: 8}, at_most: {year: 8, turn: 2}}
    do:
      - if: {at_least: {turn: 2}}
        de: |
          Rosa räumt das Regal aus. Dort liegt alles, worauf sie Appetit hatte, als Lotta noch im Bauch war.
          @rosa Gurkentorte mit Senf. Heringsschnecken. Wer backt denn so was? Nimm das bloß mit.
        en: |
          Rosa is clearing a shelf. It holds everything she fancied while Lotta was on the way.
          @rosa Pickle cake with mustard. Herring buns. Who would bake such things? Do take them away.
      - if: {at_most: {turn: 1}}
        de: |
          Rosas Bauch ist so rund, dass sie das Blech darauf abstellen kann. Sie hat neuerdings besondere Wünsche, und die backt sie auch.
          @rosa Gurkentorte mit Senf. Und das da sind Heringsschnecken. Nimm ruhig alle, komischerweise kauft sie keiner.
          Das Blech hüpft. Das war nicht der Fluss, das war ein Fuß.
        en: |
          Rosa's tummy is so round that she can rest the baking tray on it. She has had some unusual fancies lately, and she bakes them all.
          @rosa Pickle cake with mustard. And those are herring buns. Take the lot. For some reason they aren't selling.
          The tray gives a hop. That wasn't the river. That was a foot.
      - gain: {food: 2}
  5.81:
    if: {at_least: {year: 8, turn: 2}, at_most: {year: 8, turn: 3}}
    do:
      - de: |
          Rosa hat seit Tagen nicht geschlafen. Sie wiegt ein Weißbrot im Arm und singt ihm etwas vor. Lotta liegt derweil in der Auslage und trägt ein Preisschild. Du tauschst die beiden unauffällig aus und schickst Rosa ins Bett.
          @rosa Aber nur, bis der Teig aufgewacht ist.
          Du backst fertig, und alle helfen kneten.
        en: |
          Rosa hasn't slept for days. She is rocking a white loaf in her arms and singing to it. Meanwhile Lotta is in the shop window, with a price on. You quietly swap them over and send Rosa to bed.
          @rosa Only until the dough wakes up.
          You finish the baking, and everyone comes to knead.
      - gain: {food: 1}
      - note: feast
  7.80:
    if: {at_least: {year: 8}, at_most: {year: 8, turn: 2}}
    do:
      - ambience: workshop
      - de: Frida hat eine Regenmaschine gebaut. Man gießt oben einen Eimer Wasser hinein, und unten regnet es einen halben Eimer.
        en: Frida has built a rain machine. You pour a bucket of water in at the top, and half a bucket rains out at the bottom.
      - sound: drip
      - de: |
          @frida Das war nur der Test. Ich muss noch herausfinden, wo die andere Hälfte bleibt.
          Hinter der Maschine sitzt die Gräfin und duscht. Du stellst die Radieschen unter die Gans.
        en: |
          @frida That was only the test. I just need to find out where the other half goes.
          Round the back, the Countess is taking a shower. You slide a tray of seedlings under the goose.
      - gain: {food: 1}
  7.81:
    if: {at_least: {year: 8, turn: 11}, at_most: {year: 8}}
    do:
      - ambience: workshop
      - de: |
          Frida probiert aus, was am besten fliegt. Sie hält Papiertüten über eine Kerze, und in jeder sitzt ein Radieschen als Fahrgast. Eins trägt einen Bart aus Watte.
          @frida Das ist Otto. Ich lasse ihn erst einsteigen, wenn das Radieschen zwanzigmal heil gelandet ist.
          Ihr schafft einundzwanzig. Die übrigen Schrauben gehören dir.
        en: |
          Frida is finding out what flies best. She holds paper bags over a candle, each with a radish for a passenger. One has a cotton wool beard.
          @frida That's Otto. I'm not letting him aboard until the radish has landed safely twenty times.
          Together you manage twenty-one. The spare bolts are yours.
      - gain: {ore: 1}
  13.80:
    if: {at_least: {year: 8, turn: 8}, at_most: {year: 8, turn: 9}}
    do:
      - de: |
          Eigentlich ist hitzefrei, aber die Schule hat die dicksten Mauern. Alle liegen auf dem Fußboden, und Linus schreibt an die Decke. Plötzlich qualmt sein Hut. Die Brille auf seinem Kopf hat ein Loch hineingebrannt.
          @linus Da ist sie ja! Und das, Kinder, nennt man ein Brennglas.
          Ihr bratet damit Spiegeleier.
        en: |
          It's too hot for school, but the school has the thickest walls. So everyone lies on the floor, and Linus writes on the ceiling. Suddenly his hat starts to smoke. The glasses on his head have burnt a hole in it.
          @linus There they are! And that, children, is called a burning glass.
          You use it to fry eggs.
      - gain: {food: 2}
  15.80:
    if: {at_least: {year: 8, turn: 3}, at_most: {year: 8, turn: 4}}
    do:
      - de: |
          Yuki zeigt dir ihr Wetterbuch. Sonne, Sonne, Sonne, Sonne, ein Marmeladenfleck, Sonne.
          @yuki Bei dem Fleck hatte ich kurz Hoffnung.
        en: |
          Yuki shows you her weather book. Sun, sun, sun, sun, a blob of jam, sun.
          @yuki I had high hopes of that blob.
      - ambience: night
      - de: Dann spannt ihr Netze auf den Turm und wartet bis zum Morgen. An jedem Faden hängt Tau. Ihr streift ihn Tropfen für Tropfen auf Yukis Tomate.
        en: Then you hang nets from the tower and wait for morning. There is dew on every thread. Drop by drop, you stroke it onto Yuki's tomato plant.
      - sound: drip
      - gain: {food: 1}
  15.81:
    if: {at_least: {year: 8, turn: 11}, at_most: {year: 8}}
    do:
      - ambience: night
      - de: In dieser Nacht fallen Sternschnuppen.
        en: Tonight there are shooting stars.
      - sound: sparkle
      - de: |
          Yuki zählt sie für die Wissenschaft. Unten am Turm steht Otto und murmelt bei jeder etwas.
          @yuki Dreiundsechzig. Und er hat sich dreiundsechzigmal dasselbe gewünscht. Das muss eigentlich klappen, rein rechnerisch.
          Am Morgen liegt ein schwarzer Stein im Gras, noch warm.
        en: |
          Yuki counts them for science. At the foot of the tower stands Otto, muttering at each one.
          @yuki Sixty-three. And he has made the same wish sixty-three times. Mathematically speaking, it ought to work.
          In the morning there's a black stone in the grass, still warm.
      - gain: {ore: 1}

  28.80:
    do:
      - de: |
          Du kaufst Garn und nähst die längste Naht deines Lebens. Sie ist schnurgerade. Stolz stehst du auf, und der Ballon kommt mit. Nadja holt die Schere.
          @nadja Stillhalten! Die Hose bleibt dran, die fliegt jetzt mit.
        en: |
          You buy some thread and sew the longest seam of your life. It's dead straight. You stand up proudly, and the balloon comes too. Nadia fetches her scissors.
          @nadja Hold still! The trousers stay. They'll be flying with us.
  28.81:
    do:
      - de: Ihr kauft das letzte Garn, und alle nähen im Kreis. Unter dem Stoff wandert eine Beule umher und bellt. Eine zweite Beule kichert. Ihr trennt ein Stück wieder auf und holt {puppy} und Nino heraus. Otto näht die kleinsten Stiche von allen. Das hat ihm mal jemand beigebracht.
        en: You buy the last of the thread, and everyone sews in a ring. A lump wanders about under the cloth, barking. A second lump giggles. You unpick a bit and take out {puppy} and Nino. Otto makes the smallest stitches of all. Somebody taught him once.
