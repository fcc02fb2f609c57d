# What the places of the village have to tell in year 2.
sections:
  1.20:
    if: {at_least: {year: 2}, at_most: {year: 2}}
    do:
      - de: Timo kommt mit in den Wald, weil dort kein Wasser ist. Nach zehn Schritten hat er Wurzeln, Zapfen und Eichhörnchen auf der Liste. Dann fängt es an zu regnen.
        en: Timo comes to the wood with you, because there's no water in it. Within ten steps he has listed roots, fir cones and squirrels. Then it starts to rain.
      - ambience: rain
      - de: |
          @timo Es ist mir gefolgt!
          Du ziehst ihn nach Hause, unter dem Brennholz.
        en: |
          @timo It's followed me!
          You pull him home underneath the firewood.
  1.21:
    if: {at_least: {year: 2, turn: 3}, at_most: {year: 2}}
    do:
      - ambience: meadow
      - de: Amina macht im Wäldchen Hausbesuche. Sie klopft eine Eiche ab und horcht.
        en: Amina is doing her rounds in the wood. She taps an oak, and listens.
      - sound: knock
      - de: |
          @amina Hohl, aber munter. Und Sie da oben, weniger hämmern! Davon kommen die Kopfschmerzen.
          Der Specht schämt sich. Einer dürren Kiefer ist nicht mehr zu helfen, die darfst du mitnehmen. Vorher musst du dich zehn Minuten ins Moos legen. Das ist ärztlich angeordnet.
        en: |
          @amina Hollow, but cheerful. And you up there, less hammering! That's where your headaches come from.
          The woodpecker hangs his head. One dry old pine is past curing, so you may take it home. But first you must lie in the moss for ten minutes. Doctor's orders.

  2.20:
    if: {at_least: {year: 2}, at_most: {year: 2}}
    do:
      - ambience: meadow
      - de: |
          Mila hat den Garten abgesperrt. Du darfst nur in Socken hinein und musst über die Rennstrecke steigen.
          @mila Nicht so schnell ernten! Der Fahrtwind bringt Blitz durcheinander.
          Du ziehst die Möhren in Zeitlupe. Blitz schaut dir nach wie einem Raser.
        en: |
          Mila has roped off the garden. You may only go in on tiptoe, and you must step over the racetrack.
          @mila Don't pick so fast! The draught puts Flash off.
          You pull the carrots in slow motion. Flash watches you as if you were a reckless driver.
      - tune: snail
  2.21:
    if: {at_least: {year: 2, turn: 4}, at_most: {year: 2}}
    do:
      - de: |
          Die sieben Entenküken haben den Garten entdeckt. Sie fressen alle Schnecken, die sie finden. Mila kommt schreiend angerannt und stülpt ein Teesieb über Blitz.
          @mila Der nicht! Das ist ein Sportler!
          Du malst ihm eine rote Eins aufs Haus, damit es keine Verwechslung gibt. So wenige Löcher hatte euer Kohl noch nie.
        en: |
          The seven ducklings have discovered the garden, and are eating every slug they can find. Mila comes running with a shriek and claps a tea strainer over Flash.
          @mila Not him! He's an athlete!
          You paint a red number one on his shell, to avoid mistakes. You've never had cabbages with so few holes.
  2.22:
    if: {at_least: {year: 2, turn: 7}, at_most: {year: 2}}
    do:
      - if: {sticker: hens}
        then:
          - de: Eure Hühner haben den Enten zu lange zugesehen. Heute stehen alle drei in der Regenpfütze und warten, dass es losgeht. Es geht nicht los. Du trägst sie zum Trocknen auf den Zaun und erntest in Ruhe die Erdbeeren, die sie dir sonst immer wegpicken.
            en: Your hens have been watching the ducks too long. Today all three are standing in a puddle, waiting for the swimming to start. It doesn't. You put them on the fence to dry. For once, you get to the strawberries before they do.
        else:
          - de: Eure Schafe waren im See baden und haben sich vollgesogen. Jetzt kommen sie kaum vom Fleck. Du führst sie langsam durch die Beete und drückst hier und da ein bisschen. So gut war der Garten noch nie gegossen. Abends sind die Schafe eine Nummer kleiner.
            en: Your sheep have been paddling in the lake, and have soaked up a good deal of it. You lead them slowly along the rows, giving a squeeze here and there. The garden has never been so well watered. By evening the sheep are one size smaller.

  3.20:
    if: {at_least: {year: 2}, at_most: {year: 2}}
    do:
      - ambience: river
      - de: Heute hast du etwas Seltsames im Sieb. Es ist ein Holzspan, frisch gehobelt, und er kommt mitten aus dem Berg. Du zeigst ihn dem Chef. Der Biber riecht daran und schüttelt den Kopf. Von ihm ist der nicht. Darunter glitzert zum Glück auch das Übliche.
        en: There's something odd in your sieve today. It's a wood shaving, freshly planed, and it came straight out of the mountain. You show it to the Boss. The beaver sniffs it and shakes his head. Not one of his. Luckily, there's the usual glitter underneath.
  3.21:
    if: {at_least: {year: 2, turn: 2}, at_most: {year: 2}}
    do:
      - ambience: river
      - de: |
          Wanda kommt mit, denn mit Schätzen kennt sie sich aus. Sie geht zwölf Schritte nach Norden, spuckt in den Wind und wischt sich das Gesicht ab.
          @wanda Hier graben! Ich rieche Piratengold.
          Du gräbst ein tiefes Loch und findest einen Regenwurm.
        en: |
          Wanda comes along, as she knows all about treasure. She takes twelve paces north, spits into the wind, and wipes her face.
          @wanda Dig here! I smell pirate gold.
          You dig a deep hole and find a worm.
      - sound: hiccup
      - de: Dann hickst der Fluss, und etwas Blankes fällt von oben hinein. Wanda hat es ja gleich gesagt.
        en: Then the river hiccups, and something shiny drops in from above. Wanda did tell you so.

  4.20:
    if: {at_least: {year: 2, turn: 2}, at_most: {year: 2, turn: 4}, any: [{unhappy: otto}, {at_most: {turn: 3}}]}
    do:
      - if: {unhappy: otto}
        then:
          - de: |
              Otto sitzt mit roter Nase unter dem Loch im Dach. Du kletterst hinauf und stopfst es zu. Dann kochst du Holundertee.
              @otto Das mit der Plane war schon richtig. Ich hätte nur gern gehabt, dass ihr ein bisschen länger überlegt.
              Du bleibst bis zur dritten Tasse. Da hat er das Niesen vergessen.
            en: |
              Otto is sitting under the hole in his roof with a red nose. You climb up and plug it. Then you make elderflower tea.
              @otto You were right about that canvas. I'd just have liked you to take a bit longer deciding.
              You stay for three cups. By then he has forgotten to sneeze.
          - unmark: misfortune
            at: person.otto
          - happiness: 1
        else:
          - de: |
              Auf Ottos Bord stehen jetzt drei Tassen. Die dritte ist ganz neu.
              @otto War im Angebot. Das heißt nicht, dass hier dauernd einer kommen soll.
              Dein Name steht darauf. Zum Tee gibt es Zwieback, und den Rest der Tüte steckt er dir in die Jacke.
            en: |
              There are three cups on Otto's shelf now. The third is brand new.
              @otto It was going cheap. Doesn't mean people should keep dropping in.
              It has your name on it. There are biscuits with the tea, and he stuffs the rest of the packet in your coat.
          - gain: {food: 2}
  4.21:
    if: {at_least: {year: 2, turn: 11}, at_most: {year: 2}}
    do:
      - de: |
          Du fragst Otto, wer das war, der sonntags nie aus dem Bett kam.
          @otto Niemand. Konnte auch sonst nichts. Nur bauen, stricken, pfeifen und recht haben.
          Er hackt Holz, viel mehr, als in seinen Ofen passt. Was übrig ist, sollst du mitnehmen.
        en: |
          You ask Otto who it was that wouldn't get up on Sundays.
          @otto Nobody. No good at anything, either. Only building, knitting, whistling and being right.
          He chops wood, far more than will fit in his stove. You're to take the rest.
      - gain: {wood: 2}

  5.20:
    if: {at_least: {year: 2}, at_most: {year: 2, turn: 2}}
    do:
      - ambience: lake
      - de: |
          Rosa hat für Wanda Schiffszwieback gebacken. Es sollte eigentlich Biskuit werden. Du lässt ein Stück über den See hüpfen, und es springt elfmal.
          @rosa Das gehört so. Man muss ihn nur über Nacht einweichen.
          Am nächsten Morgen hat ein einziger Zwieback den ganzen Eimer ausgetrunken und reicht für alle.
        en: |
          Rosa has baked ship's biscuits for Wanda. They started out as sponge cake. You skim one across the lake, and it bounces eleven times.
          @rosa It's meant to be like that. You just soak them overnight.
          By morning, one biscuit has drunk the whole bucket, and there's enough for everyone.
      - gain: {food: 2}
  5.21:
    if: {at_least: {year: 2, turn: 9}, at_most: {year: 2, turn: 10}}
    do:
      - de: |
          Unter Rosas Tisch sitzen Mila und Timo und lecken die Schüssel aus. Sie haben einen Geheimbund gegründet.
          @mila Ich mache die Pläne, und Timo sagt, was schiefgeht.
          Du darfst beitreten, wenn du das Losungswort errätst. Du sagst: Schüssel. Die beiden sind erschüttert. Du bekommst den Rührlöffel und einen Anteil am Schatz.
        en: |
          Mila and Timo are under Rosa's table, licking out the bowl. They have started a secret society.
          @mila I make the plans, and Timo says what will go wrong.
          You may join if you can guess the password. You say: Bowl. They are stunned. You get the spoon, and a share of the treasure.
      - gain: {food: 1, wood: 1}

  6.20:
    if: {at_least: {year: 2}, at_most: {year: 2, turn: 2}}
    do:
      - if: {chose: goose.bed}
        then:
          - de: Heute beziehst du die Betten frisch. In einem liegt seit einem Jahr die Gräfin und sieht keinen Grund aufzustehen. Also beziehst du sie mit. Das Kopfkissen läuft eine Weile schimpfend durchs Haus. Zur Versöhnung teilt ihr euch das Bett. Du bekommst das Fußende und ein Ei.
            en: It's time you changed the sheets. The Countess has had your bed for a year, and sees no reason to get up. So you make the bed with her in it. For a while, a pillowcase runs round the house, complaining. You make peace and agree to share. You get the foot end, and an egg.
        else:
          - de: Im Gänseschloss ist Frühjahrsputz, und du bist das Personal. Du fegst den Thronsaal mit einer Zahnbürste und ölst die Zugbrücke. Die Gräfin fährt mit der Flügelspitze über den Turm und besieht sich den Staub. Du darfst von vorn anfangen. Dein Lohn ist ein Ei.
            en: It's spring cleaning at the goose palace, and you are the staff. You sweep the throne room with a toothbrush and oil the drawbridge. The Countess runs a wing tip along the tower, and examines the dust. You may start again. Your wages are one egg.
      - gain: {food: 1}

  7.20:
    if: {at_least: {year: 2, turn: 5}, at_most: {year: 2, turn: 6}}
    do:
      - ambience: lake
      - de: Frida hat Schuhe erfunden, mit denen man übers Wasser geht. Sie macht drei Schritte auf dem See.
        en: Frida has invented shoes for walking on water. She takes three steps on the lake.
      - sound: splash
      - de: |
          Dann sind nur noch die Schuhe zu sehen. Sie schwimmen tadellos. Du drehst Frida mit dem Rechen wieder richtig herum.
          @frida Das war nur der Test! Aber da unten liegt eine prima Eisenkette.
        en: |
          Then all you can see is the shoes. They float beautifully. You turn Frida the right way up with a rake.
          @frida That was only the test! But there's a splendid iron chain down there.
      - gain: {ore: 1}
      - note: tinker

  8.20:
    if: {at_least: {year: 2, turn: 11}, at_most: {year: 2}}
    do:
      - de: |
          Pablo feiert Abschied. Es ist sein fünfzigster, darum gibt es Kekse. Er hält dieselbe Rede wie immer, und alle sprechen leise mit.
          @pablo Ich werde euch nie vergessen! Wer kommt morgen zum Frühstück?
          Dann verteilt er Andenken. Du bekommst ein Ofenrohr, das er dir schon dreimal geschenkt und immer wieder ausgeliehen hat. Diesmal versteckst du es.
        en: |
          Pablo is having a leaving party. It's his fiftieth, so there are biscuits. He makes the same speech as always, and everyone murmurs along.
          @pablo I shall never forget you! Who's coming to breakfast tomorrow?
          Then he hands out keepsakes. Yours is a stovepipe that he has given you three times before, and always borrowed again. This time you hide it.
      - gain: {ore: 1}

  9.20:
    if: {at_least: {year: 2}, at_most: {year: 2, turn: 4}}
    do:
      - ambience: lake
      - de: |
          Wanda zeigt dir, wie man die Angel auswirft.
          @wanda So hab ich mal einen Wal gefangen! Immer schön aus der Schulter.
          Sie fängt ihre Mütze, dann Rosas Wäscheleine und dann sich selbst, hinten am Gürtel. Du hakst sie los und versuchst es lieber auf deine Art.
        en: |
          Wanda shows you how to cast.
          @wanda I caught a whale like this once! It's all in the shoulder.
          She catches her cap, then Rosa's washing, and then herself, by the belt. You unhook her and try it your own way.
  9.21:
    if: {at_least: {year: 2}, at_most: {year: 2, turn: 5}}
    do:
      - ambience: lake
      - de: Mila hat allen Würmern Namen gegeben. Du kannst unmöglich Herrn Schulze an den Haken hängen, und seine Frau auch nicht. Also bringst du die ganze Familie ins Beet und angelst mit einem Stück Käse.
        en: Mila has given all the worms names. You can't possibly put Mister Jenkins on a hook, or his wife either. So you walk the whole family home to the flower bed, and fish with a bit of cheese.
  9.22:
    if: {at_least: {year: 2, turn: 7}, at_most: {year: 2, turn: 8}}
    do:
      - ambience: lake
      - de: |
          Otto setzt sich neben dich auf den Steg. Eine Stunde lang sagt keiner etwas. Eine Libelle landet auf seiner Nase und fliegt wieder ab. Dann steht er auf.
          @otto War nett, mal zu reden.
          Kaum ist er weg, zuckt deine Schnur.
        en: |
          Otto sits down beside you on the jetty. For an hour, neither of you says a word. A dragonfly lands on his nose and takes off again. Then he gets up.
          @otto Nice to have a chat.
          The moment he's gone, your line twitches.
  9.23:
    if: {at_least: {year: 2, turn: 10}, at_most: {year: 2}}
    do:
      - ambience: lake
      - de: Nebel liegt auf der Badewanne wie Schaum. Es ruckt an deiner Schnur. Du ziehst, es zieht auch, ihr kämpft eine Viertelstunde. Dann lichtet sich der Nebel. Am anderen Ufer steht Pablo mit seiner Angel und ist völlig außer Atem. Ihr werft beide neu aus.
        en: Mist lies on the Bathtub like bubbles. Something tugs your line. You pull, it pulls, and you battle for a quarter of an hour. Then the mist lifts. On the far shore stands Pablo with his rod, quite out of breath. You both cast again.

  17.20:
    if: {at_least: {year: 2, turn: 7}, at_most: {year: 2, turn: 8}}
    do:
      - ambience: lake
      - de: |
          Bruno kniet am See und setzt Korken aufs Wasser, einen neben den anderen.
          @bruno Die Bienen meinen, sie haben Durst. Aber sie können nicht schwimmen.
          Du hilfst ihm. Bald treibt da eine ganze Flotte, auf jedem Korken eine Gerda.
        en: |
          Bruno is kneeling by the lake, setting corks on the water, one by one.
          @bruno The bees think they're thirsty. But they can't swim.
          You join in. Soon there's a whole fleet, with a Gerda on every cork.
      - sound: bees
      - de: Zum Abschied gibt es ein Stück Wabe.
        en: You go home with a piece of honeycomb.
      - gain: {food: 1}
      - note: wild
