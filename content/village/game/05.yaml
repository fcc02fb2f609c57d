# Year 5's goal, wishes and hook. The goal's second and third steps are the climbs of card 24.
years:
  5:
    goal:
      id: y5-goal
      title: {de: bis ans Ende vom Loch, en: to the bottom of the hole}
      about:
        de: Ihr wollt wissen, wo das Loch im Berg aufhört. Erst sucht ihr mit Lampen den Weg. Dann geht es mit Leitern bis zur Mitte, und dann bis ganz unten.
        en: You want to know where the hole in the mountain ends. First you light the way. Then it's ladders to halfway, and ladders to the bottom.
      of: 3
      opening:
        - de: |
            Mila knotet sich das Seil um.
            @mila Ich hab einen Plan. Bis zum Winter wissen wir, wo es aufhört! Erstens: mit Lampen den Weg suchen. Zweitens: bis zur Mitte klettern. Drittens: bis ganz unten.
          en: |
            Mila ties the rope round her middle.
            @mila I've got a plan. By winter, we'll know where it ends! One: light the way. Two: climb halfway down. Three: the very bottom.
        # Card 24 waits for the first step only in a year that has this goal.
        - note: y5-goal-set
      actions:
        y5-light-the-way:
          say: {de: Lampen aufhängen, en: light the way}
          also:
            de: [Lampen anzünden, Licht machen, den Weg suchen, Grubenlampen]
            en: [miners lamps, hang lamps, find the way]
          group: build
          if: {at_most: {goal.y5-goal: 0}}
          cost: {gold: 1}
          use: {de: Im Hellen findet ihr den Weg nach unten., en: With lamps you can find the way down.}
          recap: {de: Ihr habt im Berg Lampen aufgehängt., en: You hung lamps inside the mountain.}
          then:
            - ambience: mine
            - de: Du hängst an jede Ecke eine Lampe. Die letzte geht langsam davon. Du hast sie an einen Dachs gehängt. Er kennt eine Abkürzung.
              en: You hang a lamp at every corner. The last one walks off. You have hung it on a badger. He knows a short cut.
            - goal: 1
      steps:
        1: {de: Der Weg nach unten ist gefunden. Eins von drei!, en: You have found the way down. One of three!}
        2: {de: Zwei von drei! Noch einmal geht es hinab., en: Two of three! One more climb to go.}
        3: {de: Drei von drei! Tiefer geht es nicht., en: Three of three! That's as deep as it goes.}
      hurry:
        de: Olga will den Schacht vor dem Frost zusperren. Und noch war keiner ganz unten.
        en: Olga means to close the shaft before the frost. And nobody has reached the bottom yet.
      reached:
        - de: |
            Im Gasthaus müsst ihr zum zehnten Mal erzählen, wie es ganz unten ist. Olgas Stein geht von Hand zu Hand. Timo leckt den Bleistift an und streicht das Loch von seiner Liste.
            @timo Es hört auf. Das mag ich an einem Loch.
          en: |
            At the inn, you have to tell them for the tenth time what it's like at the very bottom. Olga's stone goes from hand to hand. Timo licks his pencil, and crosses the hole off his list.
            @timo It stops. I like that in a hole.
        - happiness: 1
      missed:
        - de: |
            Bis ganz unten ist keiner gekommen. Also malt im Gasthaus jeder auf, was dort wohl ist. Wanda malt ein Meer, Samir einen Pudding. Otto malt alle Leute, die ihn in Ruhe lassen. Timo betrachtet lange die Bilder.
            @timo Vielleicht ist es ja was Nettes.
          en: |
            Nobody has seen the bottom. So at the inn, everyone draws what might be down there. Wanda draws a sea, and Samir a pudding. Otto draws some peace and quiet. Timo studies the pictures for a long time.
            @timo I suppose it could be something nice.
        - note: y5-goal-missed
    wishes:
      y5-build-marble-mill:
        say: {de: die Murmelmühle bauen, en: make the marble mill}
        also:
          de: [Murmelmühle, Murmeln, Mühle, Murmeln machen]
          en: [marble mill, marbles, mill, make marbles]
        group: build
        if: {at_least: {turn: 2}}
        cost: {wood: 6, gold: 3, ore: 3}
        use:
          de: Sie schleift Murmeln, zum Verkaufen und für lange Winterabende.
          en: It grinds marbles, for selling and for long winter evenings.
        recap: {de: Ihr habt mit Pablo eine Murmelmühle gebaut., en: You and Pablo made a marble mill.}
        then:
          - sound: machine
          - de: |
              Oben schüttest du Steine hinein, unten kullern Murmeln heraus. Den Eimer hast du vergessen. Pablo rollt im Stehen an dir vorbei.
              @pablo Fast wie neu! Haltet mich!
            en: |
              You tip stones in at the top, and marbles roll out below. You forgot the bucket. Pablo glides past, standing up.
              @pablo Nearly new! Somebody catch me!
          - place: y5-marble-mill
          - note: market
      y5-build-mushroom-cave:
        say: {de: die Pilzgrotte anlegen, en: plant the mushroom cave}
        also:
          de: [Pilzgrotte, Pilze, Pilze züchten, Pilzhöhle]
          en: [mushroom cave, mushrooms, grow mushrooms, toadstools]
        group: build
        if: {at_least: {turn: 4}}
        cost: {wood: 3, food: 7, gold: 2}
        use:
          de: Pilze wachsen auch unter Schnee. Das hilft, wenn einmal das Essen knapp wird.
          en: Mushrooms grow even when it snows. That will help if food ever runs short.
        recap: {de: Ihr habt mit Nora eine Pilzgrotte angelegt., en: You and Nora planted a mushroom cave.}
        then:
          - ambience: mine
          - de: |
              Du karrst Gemüse und morsches Holz ins Dunkle. Plopp, da steht ein Pilz. Plopp, plopp, es sind hundert. Nora stemmt die Hände in die Hüften.
              @nora Drinnen nimmt man den Hut ab!
            en: |
              You cart vegetables and old logs into the dark. Pop, there's a mushroom. Pop, pop, there are a hundred. Nora glares at them.
              @nora Caps off indoors, please!
          - place: y5-mushroom-cave
          - note: wild
    hook:
      - de: Nur die Eichhörnchen kommen nicht zur Ruhe. Eines hat gerade Timos Schal geklaut. Was wissen die über das nächste Jahr?
        en: Only the squirrels can't settle. One has just made off with Timo's scarf. What do they know about next year?
      - tune: evening

stickers:
  y5-marble-mill:
    name: {de: die Murmelmühle, en: the marble mill}
    code: 5M
    near: mine
    year_end:
      - if: {at_most: {year: 5}}
        then:
          - de: Ganz Oberfein kauft eure Murmeln. Man geht dort jetzt sehr vorsichtig.
            en: All Upper Posh has bought your marbles. They walk very carefully there now.
          - gain: {gold: 2}
  y5-mushroom-cave:
    name: {de: die Pilzgrotte, en: the mushroom cave}
    code: 5N
    near: rock
    year_end:
      - if: {at_least: {year: 8}, at_most: {year: 8}}
        then:
          - de: Die Pilze in eurer Grotte haben von der Hitze nichts gemerkt.
            en: The mushrooms in your cave never noticed the heat.
          - gain: {food: 2}
