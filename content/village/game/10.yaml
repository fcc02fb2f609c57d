years:
  10:
    goal:
      id: y10-goal
      title: {de: das große Werk, en: the great work}
      about:
        de: "{village} soll zum Geburtstag ein großes Werk bekommen. Ihr müsst alles herbeischaffen, es aufbauen und es einweihen."
        en: "{village} is to have a great work for its birthday. You need to fetch everything, put it up, and open it."
      of: 3
      opening:
        - de: Zum Geburtstag soll das Dorf ein großes Werk bekommen. Was es wird, weiß noch keiner, aber Herr Pingel kennt schon die drei Schritte. Alles herbeischaffen, aufbauen, einweihen.
          en: The village is to have a great work for its birthday. Nobody knows what yet, but Mister Pingle knows the three steps. Fetch everything, put it up, and open it.
        # Card 52 finishes the work for a village that began this year without a goal.
        - note: y10-goal-set
      actions:
        y10-haul:
          say: {de: alles herbeischaffen, en: haul the materials}
          also:
            de: [großes Werk, herbeischaffen, anpacken, schleppen]
            en: [great work, fetch everything, lend a hand]
          group: build
          if: {at_most: {goal.y10-goal: 0}}
          cost: {wood: 3}
          use: {de: Das ist der erste Schritt zum großen Werk., en: It's the first step of the great work.}
          recap: {de: Ihr habt alles für das große Werk herbeigeschafft., en: You hauled everything for the great work.}
          then:
            - de: Alle bilden eine Kette und reichen weiter, was kommt. Bretter, Eimer, Seile, Lotta, noch mehr Bretter.
              en: Everyone makes a chain, and passes along whatever comes. Planks, buckets, ropes, Lotta, more planks.
            - goal: 1
        y10-raise:
          say: {de: am großen Werk bauen, en: build the great work}
          also:
            de: [großes Werk, aufbauen, anpacken, mitbauen]
            en: [great work, put it up, lend a hand, pitch in]
          group: build
          if: {at_least: {goal.y10-goal: 1}, at_most: {goal.y10-goal: 1}}
          cost: {food: 3}
          use: {de: Das ist der zweite Schritt zum großen Werk., en: It's the second step of the great work.}
          recap: {de: Ihr habt am großen Werk gebaut., en: You built away at the great work.}
          then:
            - sound: hammer
            - de: "Du schmierst hundert Brote, und alle packen an. Olga sagt leise: Hau ruck! In Oberfein stehen alle auf."
              en: "You butter a hundred rolls, and everyone pitches in. Olga murmurs: Heave ho! In Upper Posh, they all stand up."
            - goal: 1
        y10-build-work:
          say: {de: das große Werk einweihen, en: finish the great work}
          also:
            de: [großes Werk, einweihen, anpacken, fertig bauen, Geburtstagswerk]
            en: [great work, lend a hand, the project, birthday building, open it]
          group: build
          if: {at_least: {goal.y10-goal: 2}}
          cost: {wood: 3, gold: 3}
          use: {de: Dann ist das große Werk fertig., en: Then the great work is done.}
          recap: {de: Ihr habt das große Werk vollendet., en: You finished the great work.}
          then:
            - read: 30.100
            - goal: 1
            - mark: heart
              at: board
            - discard: 52
      steps:
        1: {de: Alles liegt bereit. Eins von drei!, en: Everything lies ready. One of three!}
        2: {de: Das große Werk ist fast fertig. Zwei von drei!, en: The great work is nearly done. Two of three!}
        3: {de: Eingeweiht! Drei von drei!, en: It's open! Three of three!}
      hurry:
        de: Bald ist das Fest, und das große Werk wartet noch.
        en: The party is near, and the great work is still waiting.
      reached:
        - de: |
            Um Mitternacht zieht ihr alle zum großen Werk. Jeder drückt eine Hand in Farbe und dann auf ein Schild, auch Pfoten und Plattfüße. Herr Pingel sucht eine freie Ecke für den Stempel. Dann steckt er ihn ein und nimmt die Hand.
          en: |
            At midnight you all troop out to the great work. Everyone dips a hand in paint and presses it on a sign, paws and webbed feet too. Mister Pingle looks for somewhere to stamp. Then he pockets the stamp, and uses his hand.
        - happiness: 1
      missed:
        - de: |
            Das große Werk ist nicht fertig geworden. Um Mitternacht setzt ihr euch mit dem letzten Kuchen auf die Baustelle. Otto sieht sich um.
            @otto Gut so. Wer fertig ist, zieht womöglich weg. Ihr müsst jetzt bleiben.
            Dann versteckt er vorsichtshalber den Hammer.
          en: |
            The great work never got finished. At midnight you all take the last of the cake to the building site. Otto looks round.
            @otto Good. People who've finished might move on. Now you'll have to stay.
            He hides the hammer, to be safe.
        - note: y10-goal-missed
    wishes:
      y10-build-bandstand:
        say: {de: die Bühne aufschlagen, en: put up a stage}
        also:
          de: [Bühne, Musikbühne, Leos Wunsch]
          en: [stage, bandstand, Leo's wish]
        group: build
        if: {at_least: {turn: 3}}
        cost: {wood: 4, food: 6, ore: 3}
        use: {de: Dort spielt Leo in der Nacht des großen Festes., en: Leo will play there on the night of the great party.}
        recap: {de: Ihr habt Leo eine Bühne gebaut., en: You built Leo a stage.}
        then:
          - de: Leo steigt hinauf, verbeugt sich und zieht den Vorhang zu. Dahinter übt er jetzt jeden Tag. Es klingt irgendwie anders als sonst.
            en: Leo climbs up, bows, and draws the curtain. He practises behind it every day. Somehow it doesn't sound the same as usual.
          - place: y10-bandstand
          - mark: heart
            at: board
          - note: feast
      y10-build-grandstand:
        say: {de: die Tribüne errichten, en: make a grandstand}
        also:
          de: [Tribüne, Sitzplätze, Zuschauerbänke, Lenas Wunsch]
          en: [grandstand, seats, Lena's wish]
        group: build
        if: {at_least: {turn: 3}}
        cost: {wood: 7, gold: 6}
        use: {de: "Von dort sehen alle, wie Blitz ins Ziel kommt.", en: "From there, everyone can watch Flash cross the line."}
        recap: {de: Ihr habt für Blitz eine Tribüne gebaut., en: You built a grandstand for Flash's race.}
        then:
          - de: Zwölf Reihen, alle mit Blick auf einen Salat. Lena verkauft Karten und verleiht Lupen. Die unterste Reihe ist für Schnecken.
            en: Twelve rows, all facing one lettuce. Lena sells tickets and hires out magnifying glasses. The bottom row is for snails.
          - place: y10-grandstand
          - mark: heart
            at: board
          - note: market

stickers:
  y10-bandstand:
    name: {de: Leos Bühne, en: Leo's stage}
    code: 10M
    near: market
  y10-grandstand:
    name: {de: die Tribüne, en: the grandstand}
    code: 10N
    near: garden

glossary:
  y10-grandstand:
    word: {de: Tribüne, en: grandstand}
    means:
      de: Eine Tribüne ist eine Treppe aus Bänken. So können auch die hinten gut zugucken.
      en: A grandstand is a staircase of benches, so that people at the back can see too.
