# Year 6's goal, wishes and hook. A path may be made before the snow or on the day that Sofa dies.
years:
  6:
    goal:
      id: y6-goal
      title: {de: drei Wege zu den Nachbarn, en: three paths to the neighbours}
      about:
        de: Im langen Winter soll keiner allein sein. Ihr macht drei Wege mit Laternen, zu Wanda, zu Bruno und zu Olga.
        en: Nobody is to be alone in the long winter. You are making three paths with lanterns, to Wanda, to Bruno and to Olga.
      of: 3
      opening:
        - de: |
            Doktor Amina denkt an die, die weit draußen wohnen.
            @amina In diesem Winter bleibt keiner allein. Ich verschreibe drei Wege mit Laternen. Einen zu Wanda, einen zu Bruno, einen zu Olga.
          en: |
            Doctor Amina is thinking of those who live furthest out.
            @amina Nobody is to be alone this winter. I prescribe three paths, with lanterns. One to Wanda, one to Bruno, one to Olga.
        # The year's ceremony brings its own pause, so card 34 leaves out its last one.
        - note: y6-goal-set
      actions:
        y6-path-wanda:
          say: {de: Wandas Weg machen, en: make Wanda's path}
          also:
            de: [Weg zu Wanda, Weg machen, Weg schaufeln, Laternen aufstellen]
            en: [path to Wanda, make a path, dig a path, put up lanterns]
          group: build
          if: {at_most: {goal.y6-goal: 0}}
          cost: {wood: 1, gold: 1}
          use: {de: Dann ist Wanda im Winter nicht allein., en: Then Wanda won't be alone this winter.}
          recap: {de: Ihr habt den Weg zu Wanda gemacht., en: You made the path to Wanda.}
          then:
            - &dig
              if: {at_least: {turn: 3}}
              de: Erst heißt es schaufeln.
              en: First there's snow to dig.
            - de: |
                Du stellst Laternen auf, bis hinunter zum Hausboot. Wanda hat schon zwei Tassen hingestellt.
                @wanda Ich hab meine Geschichten zuletzt dem Wischmopp erzählt. Er glaubt mir kein Wort.
              en: |
                You set out lanterns all the way to the houseboat. Wanda has two cups ready.
                @wanda I've been telling my stories to the mop. It doesn't believe a word.
            - goal: 1
        y6-path-bruno:
          say: {de: Brunos Weg machen, en: make Bruno's path}
          also:
            de: [Weg zu Bruno, Weg machen, Weg schaufeln, Laternen aufstellen]
            en: [path to Bruno, make a path, dig a path, put up lanterns]
          group: build
          if: {at_least: {goal.y6-goal: 1}, at_most: {goal.y6-goal: 1}}
          cost: {gold: 2}
          use: {de: Dann ist Bruno im Winter nicht allein., en: Then Bruno won't be alone this winter.}
          recap: {de: Ihr habt den Weg zu Bruno gemacht., en: You made the path to Bruno.}
          then:
            - *dig
            - de: |
                Laterne um Laterne kommst du zum Bienenhaus. Bruno schaut den Weg entlang und wird rot.
                @bruno Die Bienen meinen, der geht ja genau bis zur Bäckerei.
              en: |
                Lantern by lantern, you reach the bee house. Bruno looks down the path, and blushes.
                @bruno The bees think it goes right to the bakery.
            - goal: 1
        y6-path-olga:
          say: {de: Olgas Weg machen, en: make Olga's path}
          also:
            de: [Weg zu Olga, Weg machen, Weg schaufeln, Laternen aufstellen]
            en: [path to Olga, make a path, dig a path, put up lanterns]
          group: build
          if: {at_least: {goal.y6-goal: 2}}
          cost: {food: 2, gold: 1}
          use: {de: Dann ist Olga im Winter nicht allein., en: Then Olga won't be alone this winter.}
          recap: {de: Ihr habt den Weg zu Olga gemacht., en: You made the path to Olga.}
          then:
            - *dig
            - de: |
                Du trägst Laternen und Klöße bis hinauf zu den Felsen. Olga putzt sich lange die Nase.
                @olga Ich war nicht einsam! Es war nur so leise!
              en: |
                You carry lanterns and dumplings up to the rocks. Olga blows her nose for some time.
                @olga I wasn't lonely! It was just so quiet!
            - goal: 1
      steps:
        1: {de: Ein Weg leuchtet. Zwei fehlen noch., en: One path is shining. Two to go.}
        2: {de: Zwei Wege leuchten. Einer fehlt noch., en: Two paths are shining. One to go.}
        3: {de: Nun leuchten alle drei Wege., en: Now all three paths are shining.}
      # Told just before the morning on which Sofa has died.
      hurry:
        de: Es wird ein stiller Abend. Weit draußen wartet noch ein Fenster auf seinen Weg.
        en: It is a quiet evening. Far out in the snow, a window is still waiting for its path.
      reached:
        - de: |
            In der letzten kalten Nacht kommen sie über eure drei Wege, Wanda, Bruno und Olga, jeder mit seinem Kopfkissen. Keiner braucht etwas. Sie wollten nur mal sehen, ob ihr auch nicht allein seid. Yuki schaut vom Turm auf die Laternen.
            @yuki Ein neues Sternbild. Und ich wohne mittendrin.
          en: |
            On the last cold night they come down your three paths, Wanda, Bruno and Olga, each with a pillow. They don't need anything. They just wanted to be sure you weren't alone. Yuki looks down at the lanterns from her tower.
            @yuki New stars. And I live right in the middle.
        - happiness: 1
      missed:
        - de: |
            Nicht alle Wege sind fertig geworden. Da stellt Mila eine Kerze ins Fenster und winkt damit. Am See winkt ein Licht zurück, dann eins am Wald. Nun sagt ihr euch jeden Abend so gute Nacht. Nur Olga braucht keine Kerze.
            @olga Schlaft gut, da unten!
          en: |
            Not every path got finished. So Mila takes a candle to the window, and waves it. A light waves back from the lake, then one from the wood. Now that's how you say good night, every evening. Only Olga needs no candle.
            @olga Sleep tight, down there!
        - note: y6-goal-missed
    wishes:
      y6-build-bird-hotel:
        say: {de: das Vogelhotel eröffnen, en: open the bird hotel}
        also:
          de: [Vogelhotel, Vogelhaus, Vögel füttern, Hotel, Futterhaus]
          en: [bird hotel, bird house, feed the birds, hotel, bird table]
        group: build
        cost: {wood: 3, food: 7, gold: 3}
        use:
          de: Die Vögel kommen gut durch den Winter. Sie singen für euch und picken die Raupen weg.
          en: It gets the birds through the winter. They will sing for you, and eat your caterpillars.
        recap: {de: Ihr habt ein Hotel für die Vögel eröffnet., en: You opened a hotel for the birds.}
        then:
          - de: Es hat zwanzig Zimmer, alle mit Körnerfrühstück. Die Meisen ziehen oben ein, die Spatzen zu neunt in ein Einzelzimmer. Unten steckt die Gräfin den Kopf hinein. Mehr von ihr passt nicht.
            en: It has twenty rooms, with seeds for breakfast. The robins take the top floor, and nine sparrows share a single. The Countess moves her head in downstairs. It's all that will fit.
          - place: y6-bird-hotel
          - note: wild
      y6-build-warm-room:
        say: {de: die Ofenstube mauern, en: build the stove house}
        also:
          de: [Ofenstube, großer Ofen, Kachelofen, Wärmestube]
          en: [stove house, big stove, warm room, heater]
        group: build
        if: {at_least: {turn: 5}}
        cost: {wood: 5, gold: 5, ore: 2}
        use:
          de: Ein großer Ofen wärmt alle zusammen. Das spart im Winter viel Brennholz.
          en: One big stove warms everybody at once. That saves a lot of firewood in winter.
        recap: {de: Ihr habt eine Ofenstube für alle gemauert., en: You built a stove house for everyone.}
        then:
          - ambience: fire
          - de: Du mauerst einen Ofen mit einer Bank rundherum und einem Loch für jeden kalten Fuß. Am Abend steckt das halbe Dorf darin. Es riecht nach Bratapfel und ein bisschen nach Strumpf.
            en: You build a stove with a bench all round it, and a cubbyhole for every cold foot. By evening half the village is plugged in. It smells of baked apple, and slightly of sock.
          - place: y6-stove-house
          - note: tinker
    hook:
      - de: Oben auf der Zipfelmütze gluckert es. Dort liegt noch der ganze Schnee. Wo will der bloß hin, wenn er taut?
        en: High on the Nightcap, something gurgles. All that snow is still up there. Where will it go when it melts?
      - tune: evening

stickers:
  y6-bird-hotel:
    name: {de: das Vogelhotel, en: the bird hotel}
    code: 6M
    near: school
    year_end:
      - if: {at_most: {year: 6}}
        then:
          - de: Die Gäste im Vogelhotel bezahlen ihre Rechnung. Sie singen, zwanzigstimmig.
            en: The guests at your bird hotel pay their bill. They sing it.
          - happiness: 1
      - if: {at_least: {year: 7}, at_most: {year: 7}}
        then:
          - de: Eure Hotelvögel haben alle Raupen vom Kohl gepickt.
            en: Your hotel birds have picked every caterpillar off the cabbages.
          - gain: {food: 2}
  y6-stove-house:
    name: {de: die Ofenstube, en: the stove house}
    code: 6N
    near: inn
    # In year 6 the closing also takes no wood.
    year_end:
      - if: {at_most: {year: 6}}
        de: Eure Ofenstube hat alle gewärmt, und das Brennholz reicht bis zum Frühling.
        en: Your stove house has kept everyone warm, and the firewood will last till spring.
      - if: {at_least: {year: 9}, at_most: {year: 9}}
        then:
          - de: Alle Füße stecken wieder in der Ofenstube. Das spart Holz.
            en: Every foot is back in the stove house. That saves wood.
          - gain: {wood: 2}
