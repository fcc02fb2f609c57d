# Year 2's goal, wishes and hook.
years:
  2:
    goal:
      id: y2-goal
      title: {de: der Stöpsel der Badewanne, en: the plug of the Bathtub}
      about:
        de: Ihr wollt den Stöpsel vom See finden. Erst die Kette suchen, dann der Kette folgen, dann hinuntertauchen.
        en: You want to find the lake's plug. First find the chain, then follow it, then dive down.
      of: 3
      opening:
        - de: |
            Mila legt sich auf den Steg und starrt ins Wasser.
            @mila Jede Badewanne hat einen Stöpsel, und jeder Stöpsel hat eine Kette. Bis der See zufriert, finden wir ihn! Eins: Kette suchen. Zwei: der Kette folgen. Drei: tauchen.
          en: |
            Mila lies on the jetty and stares into the water.
            @mila Every bathtub has a plug, and every plug has a chain. We'll find it before the lake freezes! One: find the chain. Two: follow it. Three: dive.
      actions:
        y2-find-chain:
          say: {de: die Stöpselkette suchen, en: find the plug chain}
          also:
            de: [Kette, Kette suchen, Stöpsel, Stöpsel suchen]
            en: [chain, find the chain, plug, look for the plug]
          group: build
          if: {at_most: {goal.y2-goal: 0}}
          cost: {wood: 1}
          use: {de: Das ist der erste Schritt zum Stöpsel., en: It is the first step towards the plug.}
          recap: {de: Ihr habt im See eine Kette entdeckt., en: You found a chain in the lake.}
          then:
            - ambience: lake
            - de: Du baust einen Rechen, so lang wie ein Baum, und kämmst den See. Du findest Entengrütze, einen Nachttopf und noch mehr Entengrütze. Dann klirrt es.
              en: You make a rake as long as a tree, and comb the lake. You find duckweed, a potty, and more duckweed. Then something clinks.
            - goal: 1
        y2-follow-chain:
          say: {de: der Kette nachrudern, en: follow the chain}
          also:
            de: [Kette, der Kette folgen, rudern, Stöpsel, Stöpsel suchen]
            en: [chain, row after it, rowing, plug, look for the plug]
          group: build
          if: {at_least: {goal.y2-goal: 1}, at_most: {goal.y2-goal: 1}}
          cost: {food: 2}
          use: {de: Das ist der zweite Schritt zum Stöpsel., en: It is the second step towards the plug.}
          recap: {de: Ihr seid der Kette über den ganzen See gefolgt., en: You followed the chain right across the lake.}
          then:
            - ambience: lake
            - de: Wanda packt Proviant für drei Wochen ein. Du ziehst das Beiboot an der Kette entlang, Glied für Glied. Nach zehn Minuten seid ihr da. Der Proviant ist alle.
              en: Wanda packs food for three weeks. You haul the dinghy along the chain, link by link. In ten minutes you are there. The food is all gone.
            - goal: 1
        y2-dive:
          say: {de: zum Stöpsel tauchen, en: dive for the plug}
          also:
            de: [tauchen, runtertauchen, Stöpsel, Stöpsel suchen]
            en: [dive, dive down, plug, look for the plug]
          group: build
          if: {at_least: {goal.y2-goal: 2}}
          cost: {gold: 2, ore: 1}
          use: {de: Das ist der letzte Schritt zum Stöpsel., en: It is the last step towards the plug.}
          recap: {de: Ihr seid zum Stöpsel der Badewanne getaucht., en: You dived down to the Bathtub's plug.}
          then:
            - de: Frida setzt dir ihr Goldfischglas auf, und Timo hält die Leine, mit elf Knoten.
              en: Frida puts her goldfish bowl on your head. Timo holds the rope, with eleven knots.
            - sound: bubbles
            - de: Unten liegt etwas Rundes, groß wie ein Tisch. Otto meint, das ist ein Mühlstein. Otto hat keine Ahnung.
              en: At the bottom lies something round, as big as a table. Otto says it's a millstone. What does Otto know?
            - goal: 1
      steps:
        1: {de: "Im See liegt wirklich eine Kette! Eins von drei.", en: "There really is a chain in the lake! One of three."}
        2: {de: "Mitten im See führt die Kette steil nach unten. Zwei von drei!", en: "In the middle of the lake, the chain goes straight down. Two of three!"}
        3: {de: "Ihr habt den Stöpsel gefunden! Drei von drei. Gezogen wird frühestens im Winter.", en: "You have found the plug! Three of three. Nobody is to pull it before winter."}
      hurry:
        de: Das Wasser wird kühler, und der Stöpsel ist noch nicht gefunden.
        en: The water is getting colder, and you still haven't found the plug.
      reached:
        - ambience: lake
        - de: |
            Bevor der See zufriert, rudert ihr alle zum Stöpsel hinaus. Mila nimmt die Kette und spuckt in die Hände. Da seht ihr es: Unten schläft Onkel Walter, den Stöpsel als Kopfkissen. Mila lässt die Kette ganz langsam los.
            @mila Wir könnten. Das reicht mir.
            Timo atmet wieder.
          en: |
            Before the lake freezes, you all row out to the plug. Mila spits on her hands and takes the chain. Then you see him. Uncle Walter is asleep down there, with the plug for a pillow. Slowly, Mila lets go.
            @mila We could. That's enough for me.
            Timo starts breathing again.
        - join_in: y2-gurgle
          ask:
            de: Wie hätte das wohl geklungen? Gurgelt alle wie eine Badewanne, die ausläuft!
            en: What would it have sounded like? Everyone gurgle like a bath running out!
          cheer:
            de: Timo sieht schnell nach. Der See ist noch da.
            en: Timo checks quickly. The lake is still there.
        - happiness: 1
      missed:
        - ambience: lake
        - de: |
            Der Stöpsel bleibt verschwunden. Mila sitzt auf dem Steg und lässt die Beine hängen. Da kommt Timo mit seinem Lineal. Er hat jeden Tag den See gemessen.
            @timo Es fehlt nichts. Also steckt er drin. Also gibt es ihn.
            Mila strahlt. Ihr feiert den bewiesenen Stöpsel mit Kakao.
          en: |
            The plug stays hidden. Mila sits on the jetty, drooping. Along comes Timo with his ruler. He has measured the lake every day.
            @timo None's missing. So the plug is in. So there is one.
            Mila lights up. You all drink a cocoa to the plug, wherever it may be.
        - join_in: y2-toast
          ask:
            de: "Hebt alle eure Becher und ruft: Hoch lebe der Stöpsel!"
            en: "Everyone raise your mugs and shout: Long live the plug!"
          cheer:
            de: Irgendwo im See macht es bescheiden blubb.
            en: Somewhere in the lake, there is a modest blub.
        - note: y2-goal-missed

    wishes:
      y2-build-waffle-hut:
        say: {de: die Waffelbude eröffnen, en: open the waffle hut}
        also:
          de: [Waffeln, Waffelbude, Waffelbude bauen, Waffeln backen]
          en: [waffles, waffle hut, build the waffle hut, make waffles]
        group: build
        if: {at_least: {turn: 2}}
        cost: {wood: 2, food: 6, gold: 5}
        use:
          de: Mit Waffeln wird jeder Geburtstag ein Fest, und hungrige Wanderer zahlen dafür.
          en: Waffles make any birthday a feast, and hungry hikers will pay for them.
        recap: {de: Ihr habt am See eine Waffelbude eröffnet., en: You opened a waffle hut by the lake.}
        then:
          - ambience: lake
          - de: |
              Amina prüft die erste Waffel. Zur Sicherheit prüft sie noch fünf. Dann stellt sich das ganze Dorf an.
              @amina Zunge raus!
              Auf jede Zunge kommt ein Klecks Sahne. So gern war noch keiner beim Arzt.
            en: |
              Amina examines the first waffle. To be safe, she examines five more. Then the whole village lines up.
              @amina Tongue out!
              Every tongue gets a blob of cream. Nobody ever liked the doctor's so much.
          - place: y2-waffle-hut
          - note: feast
      y2-build-pedal-boat:
        say: {de: das Tretboot schrauben, en: build the pedal boat}
        also:
          de: [Tretboot, Tretboot bauen, Gänseboot, Boot zum Treten]
          en: [pedal boat, pedalo, goose boat, make the pedal boat]
        group: build
        if: {at_least: {turn: 3}}
        cost: {wood: 7, gold: 3, ore: 3}
        use:
          de: Damit kommt ihr zum Angeln weit hinaus. Und wer zusammen strampelt, kann nicht streiten.
          en: It takes you out to where the fish are. And people who pedal together can't quarrel.
        recap: {de: "Ihr habt ein Tretboot gebaut, das aussieht wie die Gräfin.", en: You built a pedal boat that looks like the Countess.}
        then:
          - ambience: lake
          - de: Es soll ein Schwan werden, aber das Holz reicht nur für eine Gans. Die Gräfin schwimmt dreimal um ihr riesiges Ebenbild.
            en: It was going to be a swan, but there's only enough wood for a goose. The Countess swims three times round her enormous twin.
          - {sound: honk, de: "@countess Gack.", en: "@countess Honk."}
          - de: Endlich stimmt mal die Größe.
            en: At last, somebody has got her size right.
          - place: y2-pedal-boat
          - note: tinker

    hook:
      - de: Am anderen Ufer knarrt im Wind eine blaue Tür. Wer hat da gewohnt? Und wie kommt man bloß hinüber?
        en: On the far side of the river, a blue door creaks in the wind. Who used to live there? And how could you ever get across?
      - tune: evening

stickers:
  # Pink booth with a heart on its sign.
  y2-waffle-hut:
    name: {de: die Waffelbude, en: the waffle hut}
    code: 2M
    near: lake
  # A boat shaped like a big goose, with a paddle wheel.
  y2-pedal-boat:
    name: {de: das Tretboot, en: the pedal boat}
    code: 2N
    ground: water
    near: lake
