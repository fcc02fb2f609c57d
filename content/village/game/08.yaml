years:
  8:
    goal:
      id: y8-goal
      title: {de: drei Fässer Wasser, en: three barrels of water}
      about:
        de: Ihr wollt drei Fässer mit Wasser füllen. Eins für die Möhren, eins für die Erdbeeren und eins für den Kürbis.
        en: You want to fill three barrels with water. One for the carrots, one for the strawberries and one for the pumpkin.
      of: 3
      opening:
        - de: |
            Im Garten hängen schon die Blätter. Timo rollt drei leere Fässer heran.
            @timo Eins für die Möhren, eins für die Erdbeeren, eins für den Kürbis. Wenn wir alle drei voll kriegen, kommt der Garten durch.
          en: |
            The garden is drooping already. Timo rolls up three empty barrels.
            @timo One for the carrots, one for the strawberries, one for the pumpkin. If we can fill all three, the garden will pull through.
      actions:
        y8-catch-drips:
          say: {de: Tropfen auffangen, en: catch the drips}
          also:
            de: [Tropfen, Fass füllen, Wasser holen, Rinne bauen]
            en: [drips, fill a barrel, fetch water, build a gutter]
          group: build
          if: {at_most: {goal.y8-goal: 0}}
          cost: {wood: 3}
          use: {de: Das füllt das erste Fass., en: It fills the first barrel.}
          recap: {de: Ihr habt die Tropfen aus dem Berg aufgefangen., en: You caught the drips from the mountain.}
          then:
            - de: Im Stollen tropft es von der Decke. Du baust eine Rinne bis in den Garten. Nino läuft neben jedem Tropfen her und zeigt ihm den Weg.
              en: The roof of the mine is dripping. You build a gutter all the way to the garden. Nino runs along beside each drop, to show it the way.
            - sound: drip
            - note: tinker
            - goal: 1
        y8-swap-water:
          say: {de: Badewasser abholen, en: collect some bathwater}
          also:
            de: [Badewasser, Fass füllen, Wasser holen, Wasser tauschen]
            en: [bathwater, fill a barrel, fetch water, swap for water]
          group: build
          if: {at_least: {goal.y8-goal: 1}, at_most: {goal.y8-goal: 1}}
          cost: {food: 4}
          use: {de: Das füllt das zweite Fass., en: It fills the second barrel.}
          recap: {de: Ihr habt das Badewasser der Bürgermeisterin geholt., en: You fetched the mayor's bathwater.}
          then:
            - de: Für einen Korb Kuchen bekommst du das Badewasser der Bürgermeisterin von Oberfein. Es riecht nach Veilchen. Zu Hause taucht darin ein Quietscheentchen auf. Es trägt eine goldene Kette.
              en: For a basket of cakes, the mayor of Upper Posh lets you have her bathwater. It smells of violets. When you get home, a toy duck bobs up. It is wearing a gold chain.
            - sound: bubbles
            - goal: 1
        y8-fetch-snow:
          say: {de: Schnee vom Berg holen, en: bring down some snow}
          also:
            de: [Schnee, Fass füllen, Wasser holen, Schneeball]
            en: [snow, fill a barrel, fetch water, snowball]
          group: build
          if: {at_least: {goal.y8-goal: 2}}
          cost: {wood: 2, food: 3}
          use: {de: Das füllt das letzte Fass., en: It fills the last barrel.}
          recap: {de: Ihr habt mitten in der Hitze Schnee geholt., en: You fetched snow in the middle of the heat.}
          then:
            - de: In einer Felsspalte liegt noch Schnee. Du rollst eine Kugel, groß wie eine Kuh, und schubst sie ins Tal. Bei der Brücke ist sie ein Schaf. Im Garten passt sie genau ins Fass.
              en: There's still snow in a crack high up. You roll a ball as big as a cow, and give it a shove. By the bridge it's a sheep. By the garden, it just fits the barrel.
            - sound: splash
            - goal: 1
      steps:
        1: {de: Das Fass für die Möhren ist voll. Eins von drei!, en: The carrots' barrel is full. One of three!}
        2: {de: Das Fass für die Erdbeeren ist voll. Zwei von drei!, en: The strawberries' barrel is full. Two of three!}
        3: {de: Das Fass für den Kürbis ist voll. Drei von drei!, en: The pumpkin's barrel is full. Three of three!}
      hurry:
        de: Timo klopft an das Fass für den Kürbis. Es klingt noch hohl.
        en: Timo knocks on the pumpkin's barrel. It still sounds hollow.
      reached:
        - de: |
            Drei Fässer haben gereicht! Euer Garten ist durchgekommen, und der Kürbis ist so dick, dass Lotta darin baden kann. Otto betrachtet ihn lange.
            @otto Im letzten trockenen Sommer sind alle weggezogen. Auf Fässer ist keiner gekommen.
            Dann holt er eure Koffer und pflanzt Schnittlauch hinein.
          en: |
            Three barrels did it! Your garden has pulled through, and the pumpkin is so fat that Lotta can have her bath in it. Otto takes a long look.
            @otto Last dry summer, everybody left. Nobody thought of barrels.
            Then he fetches your suitcases, and plants chives in them.
        - gain: {food: 2}
        - happiness: 1
      missed:
        - de: |
            Für den Kürbis hat das Wasser nicht gereicht. Er ist so groß wie eine Walnuss. Samir kocht trotzdem Suppe daraus, und jeder bekommt einen Fingerhut voll. Otto zählt die Fingerhüte.
            @otto So ein trockener Sommer. Und alle sind noch da.
            Einen Kern hebt er auf.
          en: |
            There wasn't enough water for the pumpkin. It is the size of a walnut. Samir makes soup of it anyway, and everyone gets a thimbleful. Otto counts the thimbles.
            @otto A summer as dry as that. And everybody's still here.
            He saves one seed.
        - note: y8-goal-missed
    wishes:
      y8-build-ice-cart:
        say: {de: den Eiswagen bauen, en: make an ice cart}
        also:
          de: [Eiswagen, Eis, Eiscreme, Samirs Wunsch]
          en: [ice cream, ice cream cart, Samir's wish]
        group: build
        if: {at_least: {turn: 2}}
        cost: {food: 6, gold: 3, ore: 2}
        use:
          de: Mit einem Eis bekommt man jeden herum, auch die größten Dickköpfe.
          en: An ice cream will win anybody round, however stubborn they are.
        recap: {de: Ihr habt Samir einen Eiswagen gebaut., en: You built Samir an ice cream cart.}
        then:
          - sound: handbell
          - de: |
              Du kurbelst, Samir rührt. Es gibt Himbeere, Honig und aus Versehen Zwiebel. Das ganze Dorf leckt um die Wette mit der Sonne. Olga hat zu schnell gegessen.
              @olga Mein Gehirn friert! Herrlich!
            en: |
              You crank and Samir stirs. There's raspberry, honey and, by mistake, onion. The whole village licks as fast as the sun can melt. Olga has gobbled hers.
              @olga My brain has frozen! Lovely!
          - place: y8-ice-cart
          - happiness: 1
          - note: feast
      y8-build-trough:
        say: {de: die Tränke aufbauen, en: make a drinking trough}
        also:
          de: [Tränke, Tiertränke, Trog, Brunos Wunsch]
          en: [trough, drinking place, bird bath, Bruno's wish]
        group: build
        if: {at_least: {turn: 6}}
        cost: {wood: 7, gold: 4}
        use:
          de: Dort trinken die wilden Tiere. Die Vögel merken sich, wer ihnen geholfen hat.
          en: The wild animals can drink there. Birds remember who has helped them.
        recap: {de: Ihr habt den wilden Tieren eine Tränke gebaut., en: You built a drinking trough for the wild animals.}
        then:
          - ambience: night
          - de: Sie hat drei Stockwerke, für Vögel, Rehe und Käfer. Jeder im Dorf gibt abends einen Schluck aus seinem Becher ab. Nachts liegst du auf der Lauer. Fuchs und Hase trinken nebeneinander und tun so, als ob sie sich nicht kennen.
            en: It has three floors, for birds, deer and beetles. Each evening, everyone tips in one sip from their cup. You lie in wait after dark. The fox and the hare drink side by side, pretending they've never met.
          - place: y8-trough
          - happiness: 1
          - note: wild
    hook:
      - de: Eines Abends steigt hinter dem Gipfel ein Rauchkringel auf. Dann noch einer. Im Frühling fliegt ihr hin und seht nach.
        en: One evening, a smoke ring rises behind the summit. Then another. In spring, you will fly over and see.
      - tune: evening

stickers:
  y8-ice-cart:
    name: {de: der Eiswagen, en: the ice cream cart}
    code: 8M
    near: inn
  y8-trough:
    name: {de: die Tränke, en: the drinking trough}
    code: 8N
    near: woodland

glossary:
  y8-trough:
    word: {de: Tränke, en: trough}
    also: {de: [Tiertränke], en: [drinking trough]}
    means:
      de: Eine Tränke ist eine lange Wanne mit Wasser. Daraus trinken die Tiere.
      en: A trough is a long tub of water for animals to drink from.
