format: 1
id: bumblebee
title:
  de: Die Reise der Hummel
  en: The voyage of the Bumblebee
languages:
- de
- en
people:
  juna:
    name:
      de: Käpten Juna
      en: Captain Juna
    voice: woman
    about:
      de: Juna steuert die Rakete.
      en: Juna flies the rocket.
  grandpa:
    name:
      de: Opa Fiete
      en: Grandpa Fred
    voice: old-man
    about:
      de: Opa Fiete reist nie ohne Tee.
      en: Grandpa Fred never travels without tea.
  aunt:
    name:
      de: Tante Resi
      en: Aunt Tess
    voice: woman
    about:
      de: Tante Resi spielt Gitarre und Klavier.
      en: Aunt Tess plays guitar and piano.
  kit:
    name:
      de: Kuno
      en: Kit
    voice: boy
    about:
      de: Kuno ist der Junge von nebenan.
      en: Kit is the boy next door.
  robot:
    name:
      de: Blechbert
      en: Tinker
    voice: creature
    about:
      de: Blechbert ist euer vergesslicher Roboter.
      en: Tinker is your forgetful robot.
  fluff:
    name:
      de: Wuschel
      en: Fluff
    voice: creature
    about:
      de: Wuschel ist pelzig und hat drei Augen.
      en: Fluff is furry and has three eyes.
  queen:
    name:
      de: Königin Nieselinde
      en: Queen Drizzle
    voice: old-woman
    about:
      de: Sie regiert den Regenplaneten.
      en: She rules the rain planet.
  lottie:
    name:
      de: Oma Lotte
      en: Granny Lottie
    voice: old-woman
    about:
      de: Oma Lotte hütet das Haus.
      en: Granny Lottie looks after the house.
  finch:
    name:
      de: Herr Specht
      en: Mister Finch
    voice: man
    about:
      de: Herr Specht ist der Lehrer.
      en: Mister Finch is the teacher.
  octa:
    name:
      de: Frau Okta
      en: Mrs Octa
    voice: creature
    about:
      de: Die Händlerin hat acht Arme.
      en: The stallholder has eight arms.
  grumble:
    name:
      de: Knurrbart
      en: Grumblebeard
    voice: man
    about:
      de: Knurrbart ist ein hungriger Pirat.
      en: Grumblebeard is a hungry pirate.
  zorbo:
    name:
      de: Zorbo
      en: Zorbo
    voice: creature
    about:
      de: Zorbo ist der Koch mit zwei Köpfen.
      en: Zorbo is the cook with two heads.
  bolt:
    name:
      de: Doktor Schraube
      en: Doctor Bolt
    voice: woman
    about:
      de: Sie ist Ärztin für Roboter.
      en: She is a doctor for robots.
  zilly:
    name:
      de: Zilli
      en: Zilly
    voice: girl
    about:
      de: Zilli ist die Schwester von Zapp.
      en: Zilly is Zap's sister.
  zap:
    name:
      de: Zapp
      en: Zap
    voice: boy
    about:
      de: Zapp ist der Bruder von Zilli.
      en: Zap is Zilly's brother.
  borko:
    name:
      de: Borko
      en: Borko
    voice: man
    about:
      de: Borko ist der Jäger im Nebelwald.
      en: Borko is the hunter in the foggy forest.
  lumi:
    name:
      de: Lumi
      en: Lumi
    voice: girl
    about:
      de: Lumi ist die Prinzessin im Nebelwald.
      en: Lumi is the princess of the foggy forest.
start:
- rocket
stickers:
  rocket:
    name:
      de: die Rakete
      en: the rocket
    code: 1A
    villagers:
    - juna
    - grandpa
    - aunt
    - kit
    - robot
    actions:
      stargaze:
        say:
          de: Sterne zählen
          en: count the stars
        then:
        - de: Es sind viele.
          en: There are lots.
      spacewalk:
        say:
          de: draußen spazieren
          en: go for a spacewalk
        then:
        - de: Du schwebst an der Leine.
          en: You float on your line.
      tomatoes:
        say:
          de: Tomaten gießen
          en: water the tomatoes
        then:
        - de: Sie wachsen nach unten.
          en: They grow downwards.
      cards:
        say:
          de: mit Opa würfeln
          en: play cards with Grandpa
        then:
        - de: Opa schummelt.
          en: Grandpa cheats.
      nap:
        say:
          de: ein Nickerchen machen
          en: take a nap
        then:
        - de: Du träumst von Wiesen.
          en: You dream of meadows.
      engine:
        say:
          de: den Motor reparieren
          en: fix the engine
        then:
        - de: Er schnurrt wieder.
          en: It purrs again.
years:
  1:
    title:
      de: Das Jahr im All
      en: The year in space
    events:
      card-launch:
        title:
          de: Ein Platz ist frei
          en: One seat left
        do:
        - de: Die Rakete Hummel steht schon im Garten. Käpten Juna zählt die Sitze, und einer ist noch frei. Opa Fiete wartet
            mit seiner Thermoskanne, Tante Resi mit ihrer Gitarre. Der Nachbarsjunge Kuno hat sich einen Helm aus einem Nudelsieb
            gebaut.
          en: The rocket Bumblebee is standing in the garden. Captain Juna counts the seats, and one is still free. Grandpa
            Fred is waiting with his flask, Aunt Tess with her guitar. Kit, the boy next door, has made a helmet out of a
            colander.
        - decide: q-launch
          ask:
            de: Wer darf vorne sitzen?
            en: Who gets the front seat?
          options:
            seat-grandpa:
              say:
                de: Opa Fiete
                en: Grandpa Fred
              then:
              - de: Er schenkt allen Tee ein.
                en: He pours everyone tea.
            seat-aunt:
              say:
                de: Tante Resi
                en: Aunt Tess
              then:
              - de: Sie singt bis zum Mond.
                en: She sings as far as the moon.
            seat-boy:
              say:
                de: der Nachbarsjunge
                en: the boy next door
              then:
              - de: Er winkt jeder Wolke.
                en: He waves at every cloud.
      card-buttons:
        title:
          de: Drei Knöpfe
          en: Three buttons
        do:
        - de: 'Der Roboter Blechbert hat die Anleitung verlegt. Vor dir leuchten drei Knöpfe. Einer sieht aus wie eine Tomate,
            einer wie ein Frosch und einer wie eine Zitrone.

            @robot Einer davon ist bestimmt der Start.'
          en: 'Tinker the robot has lost the instructions. Three buttons glow in front of you. One looks like a tomato, one
            like a frog and one like a lemon.

            @robot One of them is bound to start the engine.'
        - decide: q-buttons
          ask:
            de: Welchen drückst du?
            en: Which do you press?
          options:
            red:
              say:
                de: der rote Knopf
                en: the red button
              then:
              - de: Ihr hebt ab.
                en: You lift off.
            green:
              say:
                de: der grüne Knopf
                en: the green button
              then:
              - de: Die Rakete hüpft ins All.
                en: The rocket hops into space.
            yellow:
              say:
                de: der gelbe Knopf
                en: the yellow button
              then:
              - de: Es hupt, und ihr fliegt.
                en: It honks, and off you go.
      card-floating:
        title:
          de: Das Frühstück schwebt
          en: Breakfast floats
        do:
        - de: Plötzlich wiegt nichts mehr etwas. Das Frühstück steigt vom Tisch auf. Ein Toast segelt zur Lüftung, der Kakao
            wabbelt als braune Kugel davon. Und das gekochte Ei steuert genau auf Opas Glatze zu.
          en: Suddenly nothing weighs anything. Breakfast rises off the table. A slice of toast sails towards the vent, and
            the cocoa wobbles away in a brown ball. The boiled egg is heading straight for Grandpa's bald head.
        - decide: q-floating
          ask:
            de: Was fängst du zuerst?
            en: What do you catch first?
          options:
            toast:
              say:
                de: den Toast
                en: the toast
              then:
              - de: Er ist noch warm.
                en: It is still warm.
            cocoa:
              say:
                de: den Kakao
                en: the cocoa
              then:
              - de: Du schlürfst ihn aus der Luft.
                en: You slurp it out of the air.
            egg:
              say:
                de: das Ei
                en: the egg
              then:
              - de: Opa atmet auf.
                en: Grandpa sighs with relief.
      card-stowaway:
        title:
          de: Der blinde Passagier
          en: The stowaway
        do:
        - de: 'Im Wäschekorb schnarcht etwas. Es ist ein pelziges Wesen mit drei Augen, und es heißt Wuschel. Auf seinem Halsband
            steht eine Adresse auf dem Mond.

            @fluff Darf ich noch ein bisschen?'
          en: 'Something is snoring in the laundry basket. It is a furry creature with three eyes, and its name is Fluff.
            Its collar has an address on the moon.

            @fluff Just five more minutes?'
        - decide: q-stowaway
          ask:
            de: Was wird aus Wuschel?
            en: What happens to Fluff?
          options:
            adopt:
              say:
                de: Wuschel behalten
                en: keep the creature
              then:
              - de: Wuschel schnurrt.
                en: Fluff purrs.
            return:
              say:
                de: nach Hause bringen
                en: take it home
              then:
              - de: Seine Mutter freut sich.
                en: Its mother is delighted.
      card-jelly:
        title:
          de: Der Puddingplanet
          en: The jelly planet
        do:
        - de: Unter euch zittert ein Planet aus Wackelpudding. Die Rakete würde darin versinken. Juna holt eine Strickleiter
            und einen gestreiften Fallschirm. Kuno zieht schon die Schuhe aus und will einfach hopsen.
          en: Below you quivers a planet made of jelly. The rocket would sink right in. Juna fetches a rope ladder and a stripy
            parachute. Kit is taking off his shoes and just wants to leap.
        - decide: q-jelly
          ask:
            de: Wie kommst du hinunter?
            en: How do you get down?
          options:
            ladder:
              say:
                de: die Leiter hinunterklettern
                en: climb down the ladder
              then:
              - de: Die letzte Sprosse klebt.
                en: The last rung is sticky.
            parachute:
              say:
                de: den Fallschirm nehmen
                en: use the parachute
              then:
              - de: Du landest sanft.
                en: You land softly.
            jump:
              say:
                de: einfach springen
                en: just jump
              then:
              - de: Du federst dreimal.
                en: You bounce three times.
      card-giant:
        title:
          de: Der schlafende Riese
          en: The sleeping giant
        do:
        - de: Auf dem einzigen Landeplatz liegt ein Riese und schläft. Seine nackten Füße ragen bis in die Wolken. Neben ihm
            steht ein Wecker, groß wie ein Haus. Er klingelt in drei Stunden.
          en: A giant is asleep on the only landing pad. His bare feet stick up into the clouds. Beside him stands an alarm
            clock as big as a house. It will ring in three hours.
        - decide: q-giant
          ask:
            de: Was tust du?
            en: What do you do?
          options:
            tickle:
              say:
                de: seine Füße kitzeln
                en: tickle his feet
              then:
              - de: Er rollt kichernd weg.
                en: He rolls away giggling.
            shout:
              say:
                de: ganz laut rufen
                en: shout very loudly
              then:
              - de: Er macht höflich Platz.
                en: He politely moves over.
            wait:
              say:
                de: geduldig warten
                en: wait patiently
              then:
              - de: Endlich klingelt es.
                en: At last it rings.
      card-market:
        title:
          de: Der Sternenmarkt
          en: The star market
        do:
        - de: Frau Okta hat acht Arme und einen Marktstand. Jeder Gast bekommt ein Geschenk. Es gibt Stiefel, mit denen man
            an der Decke läuft, und ein Fernrohr aus Messing. Daneben liegen eine Flöte, die Sterne anlockt, und ein Hut mit
            Propeller.
          en: Mrs Octa has eight arms and a market stall. Every visitor gets a present. There are boots for walking on the
            ceiling, and a brass telescope. Next to them lie a flute that calls the stars and a hat with a propeller.
        - decide: q-market
          ask:
            de: Was suchst du dir aus?
            en: What do you pick?
          options:
            boots:
              say:
                de: die Stiefel
                en: the boots
              then:
              - de: Du hängst kopfüber.
                en: You hang upside down.
            telescope:
              say:
                de: das Fernrohr
                en: the telescope
              then:
              - de: Du siehst euren Garten.
                en: You can see your garden.
            flute:
              say:
                de: die Flöte
                en: the flute
              then:
              - de: Ein Stern kommt näher.
                en: A star comes closer.
            hat:
              say:
                de: den Hut
                en: the hat
              then:
              - de: Er surrt leise.
                en: It whirrs softly.
      card-leak:
        title:
          de: Es pfeift
          en: A whistle
        do:
        - de: In der Wand ist ein Loch, klein wie eine Erbse. Die Luft pfeift hinaus. Kuno nimmt seinen rosa Kaugummi aus
            dem Mund. Opa zieht eine Wollsocke aus, und Blechbert bringt den Verbandskasten.
          en: There is a hole in the wall, as small as a pea. The air is whistling out. Kit takes his pink gum out of his
            mouth. Grandpa pulls off a woolly sock, and Tinker brings the first aid box.
        - decide: q-leak
          ask:
            de: Womit stopfst du das Loch?
            en: How do you plug the hole?
          options:
            gum:
              say:
                de: mit Kaugummi
                en: with chewing gum
              then:
              - de: Draußen wächst eine Blase.
                en: A bubble grows outside.
            sock:
              say:
                de: mit einer Socke
                en: with a sock
              then:
              - de: Das Pfeifen hört auf.
                en: The whistling stops.
            plaster:
              say:
                de: mit einem Pflaster
                en: with a plaster
              then:
              - de: Der Rakete geht es besser.
                en: The rocket feels better.
      card-queen:
        title:
          de: Die traurige Königin
          en: The sad queen
        do:
        - de: 'Auf dem Regenplaneten weint Königin Nieselinde seit hundert Jahren. Alle ihre Untertanen tragen Gummistiefel.
            Sogar die Krone ist rostig.

            @queen Ich habe vergessen, wie Lachen geht.'
          en: 'On the rain planet, Queen Drizzle has been crying for a hundred years. All her people wear wellies. Even her
            crown is rusty.

            @queen I have forgotten how to laugh.'
        - decide: q-queen
          ask:
            de: Wie tröstest du sie?
            en: How do you cheer her up?
          options:
            joke:
              say:
                de: einen Witz erzählen
                en: tell a joke
              then:
              - de: Sie prustet los.
                en: She bursts out laughing.
            hug:
              say:
                de: sie fest umarmen
                en: give her a hug
              then:
              - de: Du wirst nass, sie wird froh.
                en: You get wet and she gets happy.
            draw:
              say:
                de: ein Bild malen
                en: draw a picture
              then:
              - de: Sie hängt es über den Thron.
                en: She hangs it over her throne.
      card-rocks:
        title:
          de: Steine voraus
          en: Rocks ahead
        do:
        - de: 'Vor euch kullern tausend Felsbrocken durchs All. Dazwischen ist nur eine schmale Lücke. Der Umweg dauert bis
            übermorgen.

            @juna Ich kann beides, sag du.'
          en: 'A thousand boulders are tumbling through space ahead. There is only a narrow gap between them. The detour would
            take two days.

            @juna I can do either, so you say.'
        - decide: q-rocks
          ask:
            de: Wo fliegt ihr lang?
            en: Which way do you fly?
          options:
            through:
              say:
                de: mitten hindurch
                en: straight through
              then:
              - de: Es gibt nur eine Beule.
                en: You only get one dent.
            around:
              say:
                de: außen herum
                en: go around
              then:
              - de: Die Aussicht ist herrlich.
                en: The view is lovely.
      card-mounts:
        title:
          de: Der Reitstall
          en: The stables
        do:
        - de: Auf dem Grasplaneten geht niemand zu Fuß. Im Stall wartet eine Schnecke mit Fenstern im Haus. Ein Käfer putzt
            seine sechs glänzenden Beine. Ganz hinten spuckt ein junger Drache kleine Funken.
          en: Nobody walks on the grass planet. In the stable waits a snail with windows in its shell. A beetle is polishing
            its six shiny legs. At the back, a young dragon spits little sparks.
        - decide: q-mounts
          ask:
            de: Worauf reitest du?
            en: What do you ride?
          options:
            snail:
              say:
                de: auf der Schnecke
                en: the snail
              then:
              - de: Es ist sehr gemütlich.
                en: It is very comfortable.
            beetle:
              say:
                de: auf dem Käfer
                en: the beetle
              then:
              - de: Er trippelt los.
                en: Off it scuttles.
            dragon:
              say:
                de: auf dem Drachen
                en: the dragon
              then:
              - de: Dein Po wird warm.
                en: Your bottom gets warm.
      card-radio:
        title:
          de: Ein Anruf frei
          en: One call
        do:
        - de: Das Funkgerät hat noch Strom für ein Gespräch. Zu Hause gießt Oma Lotte eure Blumen. Der Lehrer, Herr Specht,
            wartet auf die Hausaufgaben. Und der Hund Bruno sitzt bestimmt neben dem Telefon.
          en: The radio has enough power for one call. At home, Granny Lottie is watering your plants. Your teacher, Mister
            Finch, is waiting for your homework. And Biscuit the dog is surely sitting by the phone.
        - decide: q-radio
          ask:
            de: Wen rufst du an?
            en: Who do you call?
          options:
            granny:
              say:
                de: die Oma
                en: your granny
              then:
              - de: Sie fragt nach deiner Mütze.
                en: She asks if you are warm.
            teacher:
              say:
                de: den Lehrer
                en: your teacher
              then:
              - de: Er glaubt dir kein Wort.
                en: He does not believe a word.
            dog:
              say:
                de: den Hund
                en: your dog
              then:
              - de: Er bellt vor Freude.
                en: He barks for joy.
      card-ice:
        title:
          de: Der Eismond
          en: The ice moon
        do:
        - de: Dieser Mond ist ganz und gar gefroren. Ein Pinguin mit Antennen verleiht Schlitten. Hinter ihm glänzt ein steiler
            Hang. Tante Resi sägt schon Eisblöcke für ein rundes Häuschen.
          en: This moon is frozen solid. A penguin with antennae is lending out sledges. A steep hill gleams behind him. Aunt
            Tess is already sawing blocks of ice for a little round house.
        - decide: q-ice
          ask:
            de: Was macht ihr?
            en: What do you do?
          options:
            sledge:
              say:
                de: Schlitten fahren
                en: go sledging
              then:
              - de: Ihr saust einmal um den Mond.
                en: You whizz right round the moon.
            igloo:
              say:
                de: ein Iglu bauen
                en: build an igloo
              then:
              - de: Der Pinguin zieht ein.
                en: The penguin moves in.
            indoors:
              say:
                de: im Warmen bleiben
                en: stay in the warm
              then:
              - de: Ihr schaut aus dem Fenster.
                en: You watch from the window.
      card-pirate:
        title:
          de: Der Pirat
          en: The pirate
        do:
        - de: Ein rostiges Schiff versperrt euch den Weg. Darin sitzt der Pirat Knurrbart, und sein Magen knurrt lauter als
            er. In eurem Ofen liegen frische Kekse. Nebenan schwebt eine dichte lila Wolke.
          en: A rusty ship blocks your way. In it sits Grumblebeard the pirate, and his tummy growls louder than he does.
            There are fresh biscuits in your oven. A thick purple cloud is floating nearby.
        - decide: q-pirate
          ask:
            de: Was tust du?
            en: What do you do?
          options:
            share:
              say:
                de: die Kekse teilen
                en: share the biscuits
              then:
              - de: Er sagt sogar danke.
                en: He even says thank you.
            hide:
              say:
                de: euch verstecken
                en: hide from him
              then:
              - de: Er sucht noch heute.
                en: He is still looking.
            flee:
              say:
                de: schnell wegfliegen
                en: fly away fast
              then:
              - de: Er kommt nicht hinterher.
                en: He cannot keep up.
      card-paint:
        title:
          de: Neue Farbe
          en: New paint
        do:
        - de: Die Hummel ist ganz zerkratzt. In der Werkstatt stehen vier Eimer. Einer ist wie das Meer, einer wie ein Ferkel,
            einer wie eine Möhre. Der vierte glänzt wie ein Löffel.
          en: The Bumblebee is covered in scratches. Four tins stand in the workshop. One is like the sea, one like a piglet,
            one like a carrot. The fourth shines like a spoon.
        - decide: q-paint
          ask:
            de: Wie streichst du die Rakete?
            en: What colour do you paint the rocket?
          options:
            blue:
              say:
                de: ganz blau
                en: bright blue
              then:
              - de: Sie sieht aus wie ein Wal.
                en: It looks like a whale.
            pink:
              say:
                de: zartes Rosa
                en: pale pink
              then:
              - de: Sie sieht aus wie ein Bonbon.
                en: It looks like a sweet.
            orange:
              say:
                de: knalliges Orange
                en: fiery orange
              then:
              - de: Man sieht euch von Weitem.
                en: You can be seen for miles.
            silver:
              say:
                de: glänzendes Silber
                en: shiny silver
              then:
              - de: Die Sterne spiegeln sich.
                en: It mirrors the stars.
      card-star:
        title:
          de: Der kleine Stern
          en: The little star
        do:
        - de: Ein kleiner Stern ist vom Himmel gefallen. Er liegt auf eurem Flügel und flackert. Oben rufen seine Schwestern
            nach ihm. Aber er ist ganz staubig und gähnt in einem fort.
          en: A little star has fallen out of the sky. It lies flickering on your wing. Its sisters are calling from above.
            But it is very dusty and cannot stop yawning.
        - decide: q-star
          ask:
            de: Wie hilfst du ihm?
            en: How do you help?
          options:
            throw:
              say:
                de: wieder hochwerfen
                en: throw it back
              then:
              - de: Er funkelt zum Dank.
                en: It twinkles its thanks.
            wash:
              say:
                de: gründlich waschen
                en: give it a bath
              then:
              - de: Er strahlt wie neu.
                en: It shines like new.
            bed:
              say:
                de: ins Bett bringen
                en: put it to bed
              then:
              - de: Die Decke leuchtet.
                en: The blanket glows.
      card-doors:
        title:
          de: Zwei Türen
          en: Two doors
        do:
        - de: Mitten in der Wüste stehen zwei Türen. Die linke ist riesig und aus Eisen, und dahinter brummt es. Die rechte
            ist winzig und aus Holz. Durch ihr Schlüsselloch duftet es nach Waffeln.
          en: Two doors stand in the middle of the desert. The left one is huge and made of iron, and something hums behind
            it. The right one is tiny and wooden. A smell of waffles comes through its keyhole.
        - decide: q-doors
          ask:
            de: Welche öffnest du?
            en: Which do you open?
          options:
            big-door:
              say:
                de: die große Tür
                en: the big door
              then:
              - de: Ein Bär saugt Staub.
                en: A bear is vacuuming.
            small-door:
              say:
                de: die kleine Tür
                en: the small door
              then:
              - de: Eine Maus deckt den Tisch.
                en: A mouse is laying the table.
      card-diner:
        title:
          de: Das Lokal am Ring
          en: The diner on the ring
        do:
        - de: Der Koch Zorbo hat zwei Köpfe und drei Töpfe. Im ersten blubbert blaue Suppe. Aus dem zweiten kriechen Nudeln,
            die leise singen. Im dritten liegt Eis, das niemals schmilzt.
          en: Zorbo the cook has two heads and three pots. Blue soup bubbles in the first. Noodles crawl out of the second,
            singing softly. The third holds ice cream that never melts.
        - decide: q-diner
          ask:
            de: Was bestellst du?
            en: What do you order?
          options:
            soup:
              say:
                de: die blaue Suppe
                en: the blue soup
              then:
              - de: Deine Zunge wird blau.
                en: Your tongue turns blue.
            noodles:
              say:
                de: die singenden Nudeln
                en: the singing noodles
              then:
              - de: Dein Bauch summt.
                en: Your tummy hums.
            icecream:
              say:
                de: ein Eis
                en: some ice cream
              then:
              - de: Es reicht für die ganze Reise.
                en: It lasts the whole trip.
      card-robot-ill:
        title:
          de: Blechbert quietscht
          en: Tinker squeaks
        do:
        - de: Blechbert quietscht bei jedem Schritt. Sein Lämpchen am Bauch blinkt nur noch schwach. Im Schrank steht ein
            Ölkännchen, und in der Taschenlampe steckt eine Batterie. Doktor Schraube wohnt gleich auf dem nächsten Mond.
          en: Tinker squeaks with every step. The light on his tummy is blinking feebly. There is an oil can in the cupboard
            and a battery in the torch. Doctor Bolt lives on the very next moon.
        - decide: q-robot-ill
          ask:
            de: Was hilft ihm?
            en: What will help him?
          options:
            oil:
              say:
                de: die Knie ölen
                en: oil his knees
              then:
              - de: Er macht eine Kniebeuge.
                en: He does a curtsy.
            battery:
              say:
                de: die Batterie wechseln
                en: change his battery
              then:
              - de: Er redet doppelt so schnell.
                en: He talks twice as fast.
            doctor:
              say:
                de: zur Ärztin gehen
                en: see the doctor
              then:
              - de: Er bekommt einen Aufkleber.
                en: He gets a sticker.
      card-whale:
        title:
          de: Der Sternenwal
          en: The star whale
        do:
        - de: Ein Wal zieht am Fenster vorbei. Er ist so lang wie eure Straße und brummt eine Melodie. Niemand weiß, wohin
            er schwimmt. Opa kramt nach seiner Kamera.
          en: A whale drifts past the window. It is as long as your street, and it is humming a tune. Nobody knows where it
            is going. Grandpa rummages for his camera.
        - decide: q-whale
          ask:
            de: Was machst du?
            en: What do you do?
          options:
            follow:
              say:
                de: dem Wal folgen
                en: follow the whale
              then:
              - de: Er zeigt euch sein Kalb.
                en: It shows you its calf.
            photo:
              say:
                de: ein Foto machen
                en: take a photo
              then:
              - de: Nur das Auge passt drauf.
                en: Only its eye fits in.
            sing:
              say:
                de: laut mitsingen
                en: sing along
              then:
              - de: Es wird ein Kanon.
                en: It turns into a round.
      card-seed:
        title:
          de: Das Samenkorn
          en: The seed
        do:
        - de: Eine Gärtnerin mit Moos im Haar schenkt euch ein Samenkorn. Es ist warm und tickt. Wer es vergräbt, bekommt
            einen Baum, sagt sie. Es soll aber auch nach Schokolade schmecken.
          en: A gardener with moss in her hair gives you a seed. It is warm, and it ticks. Bury it and you get a tree, she
            says. But it is also said to taste of chocolate.
        - decide: q-seed
          ask:
            de: Was machst du damit?
            en: What do you do with it?
          options:
            plant:
              say:
                de: gleich einpflanzen
                en: plant it now
              then:
              - de: Ein Uhrenbaum wächst.
                en: A clock tree grows.
            eat:
              say:
                de: einfach aufessen
                en: eat it up
              then:
              - de: Jetzt tickst du.
                en: Now you tick.
            pocket:
              say:
                de: für später aufheben
                en: save it for later
              then:
              - de: Es wärmt deine Tasche.
                en: It warms your pocket.
      card-twins:
        title:
          de: Streit um den Mond
          en: Whose moon
        do:
        - de: Zwei Geschwister zerren an einem kleinen Mond. Das Mädchen heißt Zilli und hat ihn gefunden. Der Junge heißt
            Zapp und hat ihn blank geputzt. Beide sehen dich an.
          en: A brother and sister are tugging at a small moon. The girl is called Zilly, and she found it. The boy is called
            Zap, and he polished it. They both look at you.
        - decide: q-twins
          ask:
            de: Wer bekommt den Mond?
            en: Who gets the moon?
          options:
            sister:
              say:
                de: die Schwester
                en: the sister
              then:
              - de: Sie jubelt.
                en: She cheers.
            brother:
              say:
                de: der Bruder
                en: the brother
              then:
              - de: Er strahlt.
                en: He beams.
            both:
              say:
                de: beide zusammen
                en: both together
              then:
              - de: Sie spielen damit Ball.
                en: They play catch with it.
      card-volcano:
        title:
          de: Der verschnupfte Vulkan
          en: The volcano with a cold
        do:
        - de: Dieser Vulkan hat Schnupfen. Bei jedem Niesen regnet es Popcorn. Die Leute im Tal kommen kaum noch aus der Tür.
            Tante Resi hat einen langen Schal dabei, Opa Kamillentee und Juna ein Bettlaken zum Schnäuzen.
          en: This volcano has a cold. Every sneeze brings a shower of popcorn. The people in the valley can hardly open their
            doors. Aunt Tess has a long scarf, Grandpa has camomile tea, and Juna has a bedsheet for blowing its nose.
        - decide: q-volcano
          ask:
            de: Was gibst du dem Vulkan?
            en: What do you give the volcano?
          options:
            scarf:
              say:
                de: einen Schal
                en: a scarf
              then:
              - de: Er seufzt wohlig.
                en: It sighs cosily.
            tea:
              say:
                de: heißen Tee
                en: hot tea
              then:
              - de: Er gurgelt.
                en: It gargles.
            hanky:
              say:
                de: ein Taschentuch
                en: a handkerchief
              then:
              - de: Er trompetet.
                en: It trumpets.
      card-night:
        title:
          de: Wo schlafen
          en: Where to sleep
        do:
        - de: Auf dem Flüsterplaneten wird es Nacht. Zwischen zwei Pilzen schaukelt eine Hängematte. In einer Höhle leuchten
            Glühwürmchen. Opa hat aber auch das alte Zelt mit den Flicken eingepackt.
          en: Night falls on the whispering planet. A hammock swings between two mushrooms. Glow-worms shine in a cave. But
            Grandpa has also packed the old patched tent.
        - decide: q-night
          ask:
            de: Wo schläfst du?
            en: Where do you sleep?
          options:
            hammock:
              say:
                de: in der Hängematte
                en: in the hammock
              then:
              - de: Der Wind wiegt dich.
                en: The wind rocks you.
            cave:
              say:
                de: in der Höhle
                en: in the cave
              then:
              - de: Das Echo schnarcht mit.
                en: The echo snores too.
            tent:
              say:
                de: im Zelt
                en: in the tent
              then:
              - de: Es riecht nach Ferien.
                en: It smells of holidays.
      card-race:
        title:
          de: Das Wettfliegen
          en: The race
        do:
        - de: 'Heute fliegen alle um den Ringplaneten. Dem Sieger winkt ein goldener Pokal. Auf der Tribüne sind noch Plätze
            frei.

            @juna Unsere Hummel ist nicht die Schnellste, aber sie ist zäh.'
          en: 'Today everyone is racing round the ringed planet. The winner gets a golden cup. There are still seats in the
            stand.

            @juna Our Bumblebee is not fast, but she is tough.'
        - decide: q-race
          ask:
            de: Was macht ihr?
            en: What do you do?
          options:
            join:
              say:
                de: beim Rennen mitmachen
                en: join the race
              then:
              - de: Ihr werdet Vorletzte.
                en: You come second to last.
            watch:
              say:
                de: nur zuschauen
                en: just watch
              then:
              - de: Ihr jubelt euch heiser.
                en: You cheer yourselves hoarse.
      card-parcel:
        title:
          de: Das Paket
          en: The parcel
        do:
        - de: Ein Paket klopft an die Luke. Es hat eine grüne Schleife und keinen Namen. Drinnen klappert etwas. Das Postschiff
            ist gerade noch zu sehen.
          en: A parcel knocks on the hatch. It has a green ribbon and no name. Something rattles inside. The post ship is
            only just in sight.
        - decide: q-parcel
          ask:
            de: Was tust du?
            en: What do you do?
          options:
            open:
              say:
                de: das Paket öffnen
                en: open the parcel
              then:
              - de: Darin ist ein kleineres Paket.
                en: Inside is a smaller parcel.
            shake:
              say:
                de: vorsichtig schütteln
                en: shake it gently
              then:
              - de: Es kichert.
                en: It giggles.
            send:
              say:
                de: gleich zurückschicken
                en: send it back
              then:
              - de: Der Postbote dankt.
                en: The postman thanks you.
      card-lost:
        title:
          de: Verflogen
          en: Lost
        do:
        - de: Ihr habt euch verflogen. Auf Opas Sternkarte ist ein Marmeladenfleck. Drüben steht ein Leuchtturm, in dem eine
            alte Frau strickt. Blechbert bietet an, eine Münze zu werfen.
          en: You are lost. There is a jam stain on Grandpa's star map. Over there is a lighthouse where an old woman sits
            knitting. Tinker offers to toss a coin.
        - decide: q-lost
          ask:
            de: Wie findet ihr weiter?
            en: How do you find the way?
          options:
            map:
              say:
                de: die Karte lesen
                en: read the map
              then:
              - de: Ihr seid unter dem Fleck.
                en: You are under the stain.
            ask:
              say:
                de: nach dem Weg fragen
                en: ask the way
              then:
              - de: Sie zeigt mit der Nadel.
                en: She points with a needle.
            coin:
              say:
                de: eine Münze werfen
                en: toss a coin
              then:
              - de: Sie schwebt euch voraus.
                en: It floats on ahead.
      card-costume:
        title:
          de: Das Kostümfest
          en: Fancy dress
        do:
        - de: Die Marsleute feiern ein Kostümfest. In der Kiste liegen ein weißes Laken und ein Blechhelm mit Schwert. Darunter
            findest du einen Besen mit spitzem Hut. Ganz unten steckt ein gestreiftes Fell.
          en: The Martians are having a fancy dress party. In the chest are a white sheet and a tin helmet with a sword. Under
            them you find a broom and a pointed hat. At the bottom is a stripy fur.
        - decide: q-costume
          ask:
            de: Als was gehst du?
            en: What do you go as?
          options:
            ghost:
              say:
                de: als Gespenst
                en: a ghost
              then:
              - de: Alle gruseln sich.
                en: Everyone shivers.
            knight:
              say:
                de: als Ritter
                en: a knight
              then:
              - de: Du schepperst beim Tanzen.
                en: You clank as you dance.
            witch:
              say:
                de: als Hexe
                en: a witch
              then:
              - de: Der Besen fliegt wirklich.
                en: The broom really flies.
            tiger:
              say:
                de: als Tiger
                en: a tiger
              then:
              - de: Alle wollen dich streicheln.
                en: Everyone wants to stroke you.
      card-river:
        title:
          de: Der Limonadenfluss
          en: The lemonade river
        do:
        - de: Ein Fluss aus Limonade sprudelt quer über den Weg. Am Ufer liegt ein Ruderboot aus einer Nussschale. Weiter
            oben wackelt eine Brücke aus Strohhalmen. Kuno hat die Badehose schon an.
          en: A river of lemonade fizzes across your path. On the bank lies a rowing boat made from a nutshell. Further up
            wobbles a bridge of drinking straws. Kit already has his trunks on.
        - decide: q-river
          ask:
            de: Wie kommt ihr hinüber?
            en: How do you cross?
          options:
            boat:
              say:
                de: mit dem Boot
                en: take the boat
              then:
              - de: Es prickelt am Ruder.
                en: The oars tingle.
            bridge:
              say:
                de: über die Brücke
                en: cross the bridge
              then:
              - de: Sie hält gerade so.
                en: It only just holds.
            paddle:
              say:
                de: hinüber schwimmen
                en: swim across
              then:
              - de: Ihr klebt bis abends.
                en: You are sticky all day.
      card-heavy:
        title:
          de: Zu schwer
          en: Too heavy
        do:
        - de: Die Rakete kommt nicht hoch. Etwas muss hierbleiben. Opa sitzt in seinem Ohrensessel und guckt weg. Tante Resi
            stellt sich vor ihr Klavier, und Kuno versteckt sich in der Badewanne.
          en: The rocket will not lift. Something has to stay behind. Grandpa sits in his armchair and looks away. Aunt Tess
            stands in front of her piano, and Kit hides in the bathtub.
        - decide: q-heavy
          ask:
            de: Was lasst ihr da?
            en: What do you leave behind?
          options:
            armchair:
              say:
                de: den Sessel
                en: the armchair
              then:
              - de: Ein Mondkalb nimmt Platz.
                en: A moon calf sits down.
            piano:
              say:
                de: das Klavier
                en: the piano
              then:
              - de: Der Wind spielt darauf.
                en: The wind plays it.
            bathtub:
              say:
                de: die Badewanne
                en: the bathtub
              then:
              - de: Kuno jubelt.
                en: Kit cheers.
      card-hole:
        title:
          de: Das hungrige Loch
          en: The hungry hole
        do:
        - de: Ein kleines schwarzes Loch läuft euch nach. Es hat schon zwei Löffel und einen Hausschuh verschluckt. Jetzt
            schielt es auf euren Mülleimer. Der große Topfdeckel würde genau darauf passen.
          en: A little black hole is following you. It has already swallowed two spoons and a slipper. Now it is eyeing your
            rubbish bin. The big saucepan lid would fit it exactly.
        - decide: q-hole
          ask:
            de: Was tust du?
            en: What do you do?
          options:
            feed:
              say:
                de: das Loch füttern
                en: feed the hole
              then:
              - de: Es rülpst leise.
                en: It burps quietly.
            lid:
              say:
                de: den Deckel drauflegen
                en: put a lid on
              then:
              - de: Es schläft ein.
                en: It falls asleep.
            scold:
              say:
                de: mit ihm schimpfen
                en: tell it off
              then:
              - de: Es spuckt den Schuh aus.
                en: It spits out the slipper.
      card-mirror:
        title:
          de: Der Zauberspiegel
          en: The magic mirror
        do:
        - de: Auf dem Glasplaneten steht ein sprechender Spiegel. Er verwandelt jeden Gast für einen Tag. Opa ist schon klein
            wie eine Ameise, Juna groß wie ein Turm. Von Kuno sieht man gar nichts mehr.
          en: A talking mirror stands on the glass planet. It changes every visitor for one day. Grandpa is already as small
            as an ant, and Juna as tall as a tower. Kit cannot be seen at all.
        - decide: q-mirror
          ask:
            de: Was möchtest du werden?
            en: What will you become?
          options:
            tiny:
              say:
                de: winzig klein
                en: very tiny
              then:
              - de: Du badest im Fingerhut.
                en: You bathe in a thimble.
            huge:
              say:
                de: riesig groß
                en: really huge
              then:
              - de: Du kämmst die Wolken.
                en: You comb the clouds.
            invisible:
              say:
                de: ganz unsichtbar
                en: completely invisible
              then:
              - de: Du stößt mit Kuno zusammen.
                en: You bump into Kit.
      card-chores:
        title:
          de: Putztag
          en: Cleaning day
        do:
        - de: In der Rakete sieht es schlimm aus. An den Fenstern kleben Sternschnuppen. In der Küche schweben schmutzige
            Teller. Auf dem Boden liegt Mondstaub, und der Besen wartet schon.
          en: The rocket is in a dreadful state. Shooting stars are stuck to the windows. Dirty plates float about the kitchen.
            There is moon dust on the floor, and the broom is waiting.
        - decide: q-chores
          ask:
            de: Was übernimmst du?
            en: Which job do you take?
          options:
            windows:
              say:
                de: Fenster putzen
                en: clean the windows
              then:
              - de: Es wird wieder hell.
                en: It gets light again.
            dishes:
              say:
                de: Geschirr spülen
                en: wash the dishes
              then:
              - de: Überall schwebt Schaum.
                en: Bubbles float everywhere.
            sweep:
              say:
                de: den Boden fegen
                en: sweep the floor
              then:
              - de: Du findest einen Keks.
                en: You find a biscuit.
      card-guide:
        title:
          de: Wer kennt den Weg
          en: Who knows the way
        do:
        - de: Im Nebelwald braucht ihr jemanden, der vorangeht. Der Jäger Borko hat einen Bart und eine Laterne. Die Prinzessin
            Lumi kennt jede Abkürzung. Und eine Eule mit Brille behauptet, sie sehe im Dunkeln.
          en: In the foggy forest you need a guide. Borko the hunter has a beard and a lantern. Princess Lumi knows every
            short cut. And an owl in glasses claims she can see in the dark.
        - decide: q-guide
          ask:
            de: Wer soll euch führen?
            en: Who should lead you?
          options:
            hunter:
              say:
                de: der Jäger
                en: the hunter
              then:
              - de: Er stapft voran.
                en: He stomps ahead.
            princess:
              say:
                de: die Prinzessin
                en: the princess
              then:
              - de: Sie rennt los.
                en: Off she runs.
            owl:
              say:
                de: die Eule
                en: the owl
              then:
              - de: Sie stößt nur einmal an.
                en: She only bumps into one tree.
      card-souvenir:
        title:
          de: Ein Andenken
          en: A keepsake
        do:
        - de: Am letzten Strand des Weltalls sucht ihr ein Andenken. Da liegt ein Stein, der nachts leuchtet. In einer Muschel
            hört man die Sterne rauschen. Und ein bunter Vogel hat eine Feder verloren.
          en: On the last beach in the universe you look for a keepsake. There is a stone that glows at night. In a shell
            you can hear the stars. And a rainbow bird has dropped a feather.
        - decide: q-souvenir
          ask:
            de: Was nimmst du mit?
            en: What do you take?
          options:
            stone:
              say:
                de: den Stein
                en: the stone
              then:
              - de: Deine Tasche leuchtet.
                en: Your pocket glows.
            shell:
              say:
                de: die Muschel
                en: the shell
              then:
              - de: Sie rauscht leise.
                en: It murmurs softly.
            feather:
              say:
                de: die Feder
                en: the feather
              then:
              - de: Sie kitzelt.
                en: It tickles.
      card-landing:
        title:
          de: Wieder daheim
          en: Home again
        do:
        - de: Da ist die Erde, rund und blau. Im Garten hängt Oma gerade Wäsche auf. Auf dem Schulhof ist große Pause. Und
            am Meer wäre jede Menge Platz im Sand.
          en: There is the Earth, round and blue. Granny is hanging out washing in the garden. It is playtime at school. And
            there would be plenty of room on the sand by the sea.
        - decide: q-landing
          ask:
            de: Wo landet ihr?
            en: Where do you land?
          options:
            garden:
              say:
                de: im Garten
                en: in the garden
              then:
              - de: Die Wäsche ist sofort trocken.
                en: The washing dries at once.
            school:
              say:
                de: auf dem Schulhof
                en: at the school
              then:
              - de: Alle Kinder staunen.
                en: All the children stare.
            beach:
              say:
                de: am Strand
                en: on the beach
              then:
              - de: Eine Krabbe winkt.
                en: A crab waves.
endings:
  home:
    title:
      de: Zu Hause
      en: Home
    do:
    - de: Ihr seid wieder daheim.
      en: You are home again.
