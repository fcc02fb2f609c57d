years:
  9:
    goal:
      id: y9-goal
      title: {de: ein Bommel für den Berg, en: a bobble for the mountain}
      about:
        de: Die Zipfelmütze soll einen Bommel bekommen. Ihr müsst Wolle sammeln, den Bommel wickeln und ihn auf den Gipfel fliegen.
        en: The Nightcap is to have a bobble. You need to collect wool, wind the bobble, and fly it to the top.
      of: 3
      opening:
        - de: |
            Nino guckt zum Berg hinauf und runzelt die Stirn.
            @nino Wenn das eine Zipfelmütze ist, wo ist dann der Bommel?
            Das hat noch nie jemand gefragt. Und jetzt sieht es jeder. Bis zum Winter soll der Berg einen haben! Das geht in drei Schritten. Wolle sammeln, Bommel wickeln, hinauffliegen.
          en: |
            Nino frowns up at the mountain.
            @nino If that's a nightcap, where's the bobble?
            Nobody has ever asked that. And now nobody can stop seeing it. The mountain shall have one by winter! There are three steps. Collect the wool, wind the bobble, and fly it up there.
      actions:
        y9-collect-wool:
          say: {de: alte Pullover aufribbeln, en: unravel old jumpers}
          also:
            de: [Pullover, Wolle sammeln, Bommel, aufribbeln]
            en: [jumpers, collect wool, bobble, sweaters]
          group: build
          if: {at_most: {goal.y9-goal: 0}}
          cost: {food: 3}
          use: {de: Das gibt die Wolle für den Bommel., en: That makes the wool for the bobble.}
          recap: {de: Ihr habt Wolle für den Bommel gesammelt., en: You collected wool for the bobble.}
          then:
            - de: Für jeden alten Pullover gibt es ein Stück Kuchen. Du ziehst am Faden und wickelst und wickelst. In einem steckte noch Linus. Er findet, es wird frisch.
              en: You offer a slice of cake for every old jumper. You pull the thread, and wind and wind. One of them still had Linus in it. He thinks it's turning chilly.
            - goal: 1
        y9-wind-bobble:
          say: {de: den Bommel wickeln, en: wind the bobble}
          also:
            de: [Bommel, wickeln, Bommel machen]
            en: [bobble, pompom, make the bobble]
          group: build
          if: {at_least: {goal.y9-goal: 1}, at_most: {goal.y9-goal: 1}}
          cost: {wood: 3}
          use: {de: Danach muss der Bommel nur noch auf den Berg., en: "After that, the bobble only has to get up the mountain."}
          recap: {de: Ihr habt einen Riesenbommel gewickelt., en: You wound a giant bobble.}
          then:
            - de: Du sägst zwei riesige Ringe aus, und Paula rennt mit dem Faden hindurch, tausendmal. Dann schneidet Nadja ringsum auf. Es macht flusch, und das Gasthaus ist nicht mehr zu sehen.
              en: You cut out two enormous rings, and Paula runs through them with the wool, a thousand times. Then Nadia snips round the edge. It goes floof, and you can't see the inn.
            - sound: boing
            - note: tinker
            - goal: 1
        y9-fly-bobble:
          say: {de: den Bommel hinaufbringen, en: take the bobble up}
          also:
            de: [Bommel, Bommel aufsetzen, Bommel hochfliegen]
            en: [bobble, pompom, fly the bobble]
          group: build
          if: {at_least: {goal.y9-goal: 2}}
          cost: {wood: 2, gold: 4}
          use: {de: Dann hat die Zipfelmütze endlich ihren Bommel., en: Then the Nightcap will have its bobble at last.}
          recap: {de: Ihr habt dem Berg seinen Bommel aufgesetzt., en: You put the bobble on the mountain.}
          then:
            - ambience: sky
            - sound: burner
            - de: Der Bommel baumelt unter dem Korb. Etwas nach links. Noch etwas. Jetzt! Du lässt los und bindest ihn am Gipfel fest, mit Doppelschleife.
              en: The bobble dangles under the basket. Left a bit. A bit more. Now! You let go, and tie it to the summit with a double bow.
            - goal: 1
      steps:
        1: {de: Die Wolle für den Bommel reicht. Eins von drei!, en: That's enough wool for the bobble. One of three!}
        2: {de: Der Bommel ist gewickelt. Zwei von drei!, en: The bobble is wound. Two of three!}
        3: {de: Der Bommel sitzt. Drei von drei!, en: The bobble is on. Three of three!}
      hurry:
        de: Bald schneit es. Nino guckt jeden Morgen nach, ob der Berg schon einen Bommel hat.
        en: It will snow soon. Every morning, Nino checks whether the mountain has its bobble yet.
      reached:
        - de: |
            Der erste Schnee macht die Zipfelmütze weiß, und obendrauf leuchtet euer Bommel. Man sieht ihn aus beiden Tälern. Otto und Alma haben ausgemacht, abends gleichzeitig hinzugucken. Nino nickt zufrieden.
            @nino So. Und wo ist bei der Badewanne der Stöpsel?
          en: |
            The first snow turns the Nightcap white, and there on top glows your bobble. It shows from both valleys. Otto and Alma have agreed to look at it at the same time each evening. Nino nods.
            @nino Good. Now, where's the Bathtub's plug?
        - happiness: 1
      missed:
        - de: |
            Der Schnee kommt, und der Berg hat keinen Bommel. Da bastelt Nino selbst einen, klein wie eine Kirsche, und klebt ihn ans Fenster. Wenn man sich hinkniet und ein Auge zukneift, sitzt er genau auf dem Gipfel. Das ganze Dorf steht an.
            @nino Jeder nur einmal!
          en: |
            The snow comes, and the mountain has no bobble. So Nino makes one himself, as small as a cherry, and sticks it on the window. If you kneel down and shut one eye, it sits exactly on the summit. The whole village queues up.
            @nino One look each!
        - note: y9-goal-missed
    wishes:
      y9-build-crane:
        say: {de: den Kran aufrichten, en: put up a crane}
        also:
          de: [Kran, Baukran, Kran bauen]
          en: [crane, build the crane, lifting machine]
        group: build
        cost: {wood: 6, gold: 2, ore: 4}
        use:
          de: Wenn ihr nächstes Jahr etwas Großes baut, spart er euch einen ganzen Schritt.
          en: When you build something big next year, it will save you a whole step.
        recap: {de: Ihr habt Hugo und Edgar einen Kran gebaut., en: You built Hugo and Edgar a crane.}
        then:
          - sound: creak
          - de: |
              Zur Probe hebt ihr das Schwerste, was ihr kennt. Es ist der Esel, wenn er nicht will. Er schwebt über den Markt und kaut weiter.
              @hugo So schnell war der noch …
              @edgar Nie.
            en: |
              To test it, you lift the heaviest thing you know. That's the donkey, when he doesn't want to. He sails across the market, still chewing.
              @hugo That's the fastest he has ever …
              @edgar Moved.
          - place: y9-crane
          - happiness: 1
          - note: tinker
      y9-build-guest-house:
        say: {de: das Ferienhaus einrichten, en: open a holiday cottage}
        also:
          de: [Ferienhaus, Gästehaus, Hotel, Lenas Wunsch]
          en: [holiday cottage, guest house, hotel, Lena's wish]
        group: build
        if: {at_least: {turn: 2}}
        cost: {wood: 5, food: 5, gold: 3}
        use:
          de: Beim großen Fest nächstes Jahr habt ihr genug Betten, und die Gäste zahlen Miete.
          en: You'll have enough beds for next year's big party, and the guests will pay rent.
        recap: {de: Ihr habt ein Ferienhaus eröffnet., en: You opened a holiday cottage.}
        then:
          - de: |
              Du legst auf jedes Bett ein Plätzchen. Der erste Gast ist Herr Pingel. Er wohnt gegenüber und hatte noch nie Urlaub. Am zweiten Tag schreibt er euch eine Karte.
              @pingel Wetter gut. Die Einheimischen sind reizend.
            en: |
              You put a biscuit on every pillow. The first guest is Mister Pingle. He lives across the road, and has never had a holiday. Next day he sends you a card.
              @pingel Weather fine. The locals are charming.
          - place: y9-guest-house
          - happiness: 1
          - note: market
    hook:
      - de: Und Alma strickt wieder, jeden Tag eine Reihe. Was es wird, verrät sie keinem. Es ist rot und weiß.
        en: And Alma is knitting again, one row a day. She won't say what. It is red and white.
      - tune: evening

stickers:
  y9-crane:
    name: {de: der Kran, en: the crane}
    code: 9M
    near: builders-yard
  y9-guest-house:
    name: {de: das Ferienhaus, en: the holiday cottage}
    code: 9N
    near: inn

glossary:
  y9-bobble:
    word: {de: Bommel, en: bobble}
    also: {de: [Riesenbommel], en: [pompom]}
    means:
      de: Ein Bommel ist die weiche Kugel aus Wolle oben auf einer Mütze.
      en: A bobble is the soft ball of wool on top of a hat.
  y9-crane:
    word: {de: Kran, en: crane}
    means:
      de: Ein Kran hat einen langen Arm mit einem Seil. Damit hebt er schwere Sachen hoch.
      en: A crane has a long arm with a rope, for lifting heavy things.
