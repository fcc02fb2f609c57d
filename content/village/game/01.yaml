# Year 1's goal, wishes and hook. Page 1 of the sticker sheets is full, so its wishes are on page 11.
years:
  1:
    goal:
      id: y1-goal
      title: {de: ein Lächeln von Otto, en: a smile from Otto}
      about:
        de: Bis zum Winter soll Otto einmal lächeln. Erst der linke Mundwinkel, dann der rechte, dann die Augen.
        en: You want Otto to smile by winter. First one corner of his mouth, then the other, then his eyes.
      of: 3
      opening:
        - de: |
            Otto guckt wie drei Tage Regen. Mila flüstert:
            @mila Ich hab einen Plan. Bis zum Winter bringen wir ihn zum Lächeln! In drei Schritten. Erst der linke Mundwinkel, dann der rechte, dann die Augen.
          en: |
            Otto has a face like a wet week. Mila whispers:
            @mila I've got a plan. We'll make him smile by winter! In three steps. First one corner of his mouth, then the other, then his eyes.
      actions:
        y1-pull-faces:
          say: {de: Grimassen schneiden, en: pull funny faces}
          also:
            de: [Grimassen, Fratzen, Quatsch machen, Otto zum Lächeln bringen, Otto aufheitern]
            en: [faces, make faces, be silly, make Otto smile]
          group: visit
          if: {at_most: {goal.y1-goal: 0}}
          use: {de: Das soll Otto zum Lächeln bringen., en: It might help Otto to smile.}
          recap: {de: Ihr habt für Otto Grimassen geschnitten., en: You pulled faces for Otto.}
          then:
            - de: |
                Du drückst die Nase an Ottos Fenster und machst den Karpfen. Dann den Karpfen mit Zahnweh. Otto sieht lange hin.
                @otto Mein Onkel sah genauso aus.
              en: |
                You squash your nose against Otto's window and do a codfish. Then a codfish with toothache. Otto takes a long look.
                @otto I had an uncle like that.
            - goal: 1
        y1-pancake-face:
          say: {de: ein Pfannkuchengesicht backen, en: make a pancake face}
          also:
            de: [Pfannkuchen, Eierkuchen, Gesicht backen, Otto zum Lächeln bringen, Otto aufheitern]
            en: [pancake, pancakes, pancake for Otto, make Otto smile]
          group: build
          if: {at_least: {goal.y1-goal: 1}, at_most: {goal.y1-goal: 1}}
          cost: {food: 2}
          use: {de: Das soll Otto zum Lächeln bringen., en: It might help Otto to smile.}
          recap: {de: Ihr habt Otto sein Gesicht als Pfannkuchen gebacken., en: You made Otto his own face in pancake.}
          then:
            - de: Du backst Ottos Gesicht, mit einer mürrischen Bohne als Mund. Otto beugt sich über den Teller.
              en: You make Otto's face in pancake, with a grumpy bean for a mouth. Otto bends over the plate.
            - {sound: hiccup, de: "@river Hicks!", en: "@river Hic!"}
            - de: Die Bohne hüpft und landet andersherum. Der Pfannkuchen strahlt ihn an.
              en: The bean hops, and lands the other way up. The pancake beams at him.
            - goal: 1
        y1-dog-circus:
          say: {de: Zirkus spielen, en: put on a circus}
          also:
            de: [Zirkus, Hundezirkus, Kunststücke, Otto zum Lächeln bringen, Otto aufheitern]
            en: [circus, dog circus, do tricks, make Otto smile]
          group: build
          if: {at_least: {goal.y1-goal: 2}}
          cost: {gold: 2}
          use: {de: Das soll Otto zum Lächeln bringen., en: It might help Otto to smile.}
          recap: {de: Ihr habt für Otto einen Zirkus mit Sofa als Löwen gemacht., en: "You put on a circus for Otto, with Sofa as the lion."}
          then:
            - de: Sofa ist der Löwe, mit einem Wischmopp als Mähne. Gleich springt er durch den Reifen!
              en: Sofa is the lion, with a mop for a mane. He will now leap through the hoop!
            - sound: drum
            - de: Sofa schläft. Du ziehst den Reifen vorsichtig über ihn hinweg und verbeugst dich.
              en: Sofa is asleep. You slide the hoop carefully over him, and take a bow.
            - goal: 1
      steps:
        1: {de: "Da! Ottos linker Mundwinkel hat gezuckt. Eins von drei!", en: "There! One corner of Otto's mouth twitched. One of three!"}
        2: {de: "Jetzt zuckt auch Ottos rechter Mundwinkel. Zwei von drei!", en: "Now the other corner of Otto's mouth twitches. Two of three!"}
        3: {de: "Ottos Augen kriegen Fältchen. Drei von drei! Bis zum Winter ist das Lächeln reif.", en: "Otto's eyes crinkle. Three of three! That smile will be ripe by winter."}
      hurry:
        de: Der Sommer geht zu Ende, und Otto hat noch immer nicht gelächelt.
        en: Summer is nearly over, and Otto still hasn't smiled.
      reached:
        - de: Beim Heimgehen dreht Otto sich noch einmal um. Links geht es hoch. Rechts geht es hoch. Es knarrt ein bisschen.
          en: On his way home, Otto turns round once more. Up goes the left side. Up goes the right. It creaks a little.
        - sound: creak
        - de: |
            Otto lächelt! Sofa bellt ihn an, weil er ihn nicht erkennt.
            @otto Das ist ein Krampf.
            Der Krampf hält bis zum Frühstück.
          en: |
            Otto is smiling! Sofa barks, because he doesn't know who it is.
            @otto It's cramp.
            The cramp lasts until breakfast.
        - join_in: y1-grin
          ask:
            de: "Zeigt Otto, wie es geht! Grinst alle und ruft: Käsekuchen!"
            en: "Show Otto how it's done! Everyone grin and shout: Cheese!"
          cheer:
            de: Na also. Ist ansteckend.
            en: There. It's catching.
        - happiness: 1
      missed:
        - de: |
            Gelächelt hat Otto in diesem Jahr nicht. Aber am Morgen steht vor eurer Tür ein Schneemann mit Ottos Mütze. Er grinst von einem Ohr zum anderen, mit elf Kohlen.
            @otto Der vertritt mich. Bis ich so weit bin.
            Mila bindet beiden einen Schal um.
          en: |
            Otto hasn't smiled this year. But in the morning there's a snowman at your door, wearing Otto's cap. It is grinning from ear to ear, eleven coals wide.
            @otto He's standing in for me. Until I'm ready.
            Mila finds a scarf for each of them.
        - join_in: y1-snow-grin
          ask:
            de: "Grinst alle so breit wie der Schneemann und ruft: Käsekuchen!"
            en: "Everyone grin as wide as the snowman, and shout: Cheese!"
          cheer:
            de: Otto sieht genau hin. Für später.
            en: Otto watches closely. For later.
        - note: y1-goal-missed

    wishes:
      y1-build-swing:
        say: {de: die Riesenschaukel aufstellen, en: build the giant swing}
        also:
          de: [Schaukel, Riesenschaukel, Schaukel bauen, schaukeln]
          en: [swing, giant swing, make a swing, Mila's swing]
        group: build
        if: {at_least: {turn: 2}}
        cost: {wood: 5, gold: 5, ore: 2}
        use:
          de: Auf der Schaukel hat das ganze Dorf Platz. In langen Nächten und an Sonntagen macht sie alle froh.
          en: The whole village fits on the swing. It cheers everyone up on long nights and on Sundays.
        recap: {de: Ihr habt am Fluss eine Riesenschaukel aufgestellt., en: You put up a giant swing by the river.}
        then:
          - de: Das Brett ist so lang, dass alle nebeneinander sitzen. Nur zum Anschubsen ist keiner übrig. Ihr hängt da und wartet auf Mittag.
            en: The seat is so long that everybody fits. That leaves nobody to push. You all dangle there and wait for noon.
          - {sound: hiccup, de: "@river Hicks!", en: "@river Hic!"}
          - de: Ihr schaukelt bis zum Abendbrot.
            en: You are still swinging at supper time.
          - place: y1-swing
          - note: roam
      y1-build-stable:
        say: {de: den Eselstall zimmern, en: build the donkey's stable}
        also:
          de: [Stall, Eselstall, Stall bauen, Haus für den Esel]
          en: [stable, donkey stable, donkey house, make a stable]
        group: build
        if: {at_least: {turn: 5}}
        cost: {wood: 4, food: 5, gold: 2}
        use:
          de: Ein ausgeschlafener Esel hilft in den ersten Jahren beim Holzholen und zieht, was euch zu schwer ist.
          en: For the first few years, a well rested donkey helps to fetch wood, and pulls what is too heavy for you.
        recap: {de: "Ihr habt Pablos Esel einen Stall gebaut, nur für eine Nacht.", en: "You built Pablo's donkey a stable, just for one night."}
        then:
          - sound: hammer
          - de: |
              Der Stall hat eine Krippe voller Möhren. Der Esel will nicht hinein. Also trägst du den Stall zum Esel und stülpst ihn darüber.
              @pablo Nur für eine Nacht!
              Pablo schraubt ein Namensschild an.
            en: |
              The stable has a manger full of carrots. The donkey won't go in. So you carry the stable to the donkey, and lower it over him.
              @pablo Just for one night!
              Pablo screws on a name plate.
          - place: y1-stable
          - note: wild

    hook:
      - de: In der Nacht macht es draußen auf dem See blubb. Etwas sehr Großes hat sich im Schlaf umgedreht, und es hat einen Schnurrbart.
        en: That night, out on the lake, something goes blub. Something very big has turned over in its sleep, and it has a moustache.
      - tune: evening

stickers:
  # Tall frame with a long red seat.
  y1-swing:
    name: {de: die Riesenschaukel, en: the giant swing}
    code: 11A
    near: river
  # Thatched shelter with the donkey looking out.
  y1-stable:
    name: {de: der Eselstall, en: the donkey's stable}
    code: 11B
    near: donkey
