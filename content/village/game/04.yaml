# Year 4's goal, wishes and hook. The deck is shuffled, so nothing here counts on an event.
years:
  4:
    goal:
      id: y4-goal
      title: {de: drei Stempel für die Landkarte, en: three stamps to get on the map}
      about:
        de: "{village} soll auf die Landkarte. Dafür braucht ihr drei Stempel von Herrn Pingel. Er verlangt ein Klohäuschen, einen Wegweiser und einen sauberen Esel."
        en: "You want {village} on the map. That takes three stamps from Mister Pingle. He asks for a toilet, a signpost and a clean donkey."
      of: 3
      opening:
        - de: |
            Auf seiner Landkarte ist dort, wo ihr wohnt, nur ein Soßenfleck.
            @pingel Eingezeichnet wird, wer bis zum Winter drei Stempel hat. Einen für ein Klohäuschen, einen für einen Wegweiser, einen für einen sauberen Esel.
          en: |
            On his map, the place where you live is a gravy stain.
            @pingel To go on the map, you need three stamps by winter. One for a toilet, one for a signpost, one for a clean donkey.
        - join_in: y4-stamp
          ask: {de: "Stempelt mal mit den Füßen! Dreimal, ganz fest!", en: "Do some stamping of your own! Three times, with your feet!"}
          cheer: {de: "Das gilt leider nicht, sagt Herr Pingel.", en: Mister Pingle says feet don't count.}
        # An extra stamp is only given in a year that has this goal.
        - note: y4-goal-set
      actions:
        y4-build-privy:
          say: {de: ein Klohäuschen zimmern, en: put up a toilet}
          also:
            de: [Klo, Klohäuschen, Toilette, Plumpsklo, Klo bauen]
            en: [toilet, loo, outhouse, potty, build a toilet]
          group: build
          once: true
          cost: {wood: 2}
          use: {de: Dafür gibt Herr Pingel einen Stempel., en: It earns you a stamp from Mister Pingle.}
          recap: {de: Ihr habt ein Klohäuschen gezimmert., en: You put up a toilet.}
          then:
            - de: Du sägst noch ein Herz in die Tür, fertig. Herr Pingel will es prüfen und wartet zwei Stunden. Dann kommt die Gräfin heraus.
              en: You cut a heart in the door, and it's done. Mister Pingle waits two hours to inspect it. Then the Countess comes out.
            - goal: 1
        y4-put-up-signpost:
          say: {de: den Wegweiser aufstellen, en: paint a signpost}
          also:
            de: [Wegweiser, Schild, Schild malen, Pfeil]
            en: [signpost, sign, make a sign, arrow]
          group: build
          once: true
          if: {at_least: {goal.y4-goal: 1}}
          cost: {wood: 1, gold: 1}
          use: {de: Dafür gibt Herr Pingel einen Stempel., en: It earns you a stamp from Mister Pingle.}
          recap: {de: Ihr habt einen Wegweiser aufgestellt., en: You painted a signpost.}
          then:
            - de: "Du malst einen Pfeil und schreibst darauf: {village}. Beim Mittagshicks rutscht er und zeigt senkrecht nach unten. Herr Pingel misst nach. Es stimmt."
              en: "You paint an arrow that says: {village}. At the noon hiccup it slips, and points straight down. Mister Pingle checks. It is correct."
            - goal: 1
        y4-wash-donkey:
          say: {de: den Esel schrubben, en: scrub the donkey}
          also:
            de: [Esel waschen, Esel baden, Moment waschen, schrubben, einseifen]
            en: [wash the donkey, clean the donkey, wash Moment, scrub, donkey bath]
          group: build
          once: true
          if: {did: [y4-build-privy, y4-put-up-signpost]}
          cost: {food: 3}
          use: {de: Dafür gibt Herr Pingel einen Stempel., en: It earns you a stamp from Mister Pingle.}
          recap: {de: Ihr habt den Esel geschrubbt., en: You scrubbed the donkey.}
          then:
            - de: Für jedes Bein im Zuber verlangt Moment einen Bund Möhren. Du schrubbst, bis er glänzt. Dann schüttelt er sich, und Herr Pingel ist auch gewaschen.
              en: Moment charges a bunch of carrots for each leg in the tub. You scrub till he shines. Then he shakes himself, and Mister Pingle is clean too.
            - goal: 1
      steps:
        1: {de: "Rums, der erste Stempel! Zwei fehlen noch.", en: "Thump, your first stamp! Two to go."}
        2: {de: "Rums, der zweite Stempel! Nur noch einer.", en: "Thump, your second stamp! Just one more."}
        3: {de: "Rums! Das sind alle drei Stempel!", en: "Thump! That's all three stamps!"}
      hurry:
        de: Herr Pingel klopft auf seine Taschenuhr. Für eure Stempel wird es Zeit.
        en: Mister Pingle taps his watch. Time is running short for your stamps.
      reached:
        - de: |
            Mitten im Trubel rollt Herr Pingel die Landkarte aus. Er zählt eure drei Stempel, malt einen winzigen Punkt und schreibt daneben: {village}. Alle wollen sehen, wo sie wohnen. Bruno fragt, ob er da auch hineinpasst.
            @pingel Bitte nicht drängeln. Ihr Dorf ist noch nicht trocken.
          en: |
            In the thick of the fair, Mister Pingle unrolls his map. He counts your three stamps, makes a tiny dot, and writes beside it: {village}. Everyone wants to see where they live. Bruno asks if he'll fit.
            @pingel No pushing, please. Your village isn't dry yet.
        - happiness: 1
      missed:
        - de: |
            Mitten im Trubel rollt Herr Pingel die Landkarte aus. Für einen Punkt reichen die Stempel nicht. Da schnuppert Samir am Fleck. Es ist seine Soße! Herr Pingel sieht sich um und malt dem Fleck schnell einen Schornstein.
            @pingel Mir ist der Stift ausgerutscht. Der Rauch auch.
          en: |
            In the thick of the fair, Mister Pingle unrolls his map. You haven't enough stamps for a dot. Samir sniffs the stain. It's his own gravy! Mister Pingle glances round, and quickly gives the stain a chimney.
            @pingel My pen slipped. It also slipped some smoke.
        - note: y4-goal-missed
    wishes:
      y4-build-pretzel-stall:
        say: {de: die Brezelbude eröffnen, en: open the pretzel stall}
        also:
          de: [Brezelbude, Brezeln, Brezeln backen, Brezelstand]
          en: [pretzel stall, pretzels, make pretzels, pretzel hut]
        group: build
        cost: {wood: 3, food: 7, gold: 3}
        use:
          de: Bei Festen gibt es dann Brezeln für alle, und ihr müsst nichts einkaufen.
          en: There will be pretzels for everyone at parties, and no need to go shopping.
        recap: {de: Ihr habt mit Samir eine Brezelbude eröffnet., en: You and Samir opened a pretzel stall.}
        then:
          - de: |
              Du knetest den Teig in einer Schubkarre. Die erste Brezel wird so groß wie ein Hundekorb. Sofa liegt schon darin.
              @samir Lasst ihn. Er hält sie so schön warm.
            en: |
              You knead the dough in a wheelbarrow. The first pretzel comes out as big as a dog basket. Sofa is already lying in it.
              @samir Leave him. He's keeping it nice and warm.
          - place: y4-pretzel-stall
          - note: feast
      y4-build-swing-boat:
        say: {de: die Schiffschaukel aufbauen, en: rig the swing boat}
        also:
          de: [Schiffschaukel, Schaukel, schaukeln, Schaukel bauen]
          en: [swing boat, swing, pirate ship, build the swing]
        group: build
        cost: {wood: 7, gold: 3, ore: 2}
        use:
          de: Sie ist der Spaß vom Jahrmarkt und tröstet jeden, der Sehnsucht nach dem Meer hat.
          en: It will be the best ride at the fair, and a comfort to anyone who longs for the sea.
        recap: {de: Ihr habt mit Wanda eine Schiffschaukel aufgebaut., en: You and Wanda rigged a swing boat.}
        then:
          - de: Du hängst ein Boot zwischen zwei Masten und holst Schwung. Ganz oben kannst du in Rosas Schornstein gucken.
            en: You hang a boat between two masts, and start to swing. From the top you can see down Rosa's chimney.
          - sound: slide-up
          - de: Wanda brüllt Kommandos. Timo steht unten und hält ein Kopfkissen bereit.
            en: Wanda bellows orders. Timo stands underneath, holding a pillow.
          - place: y4-swing-boat
          - note: roam
    hook:
      - de: In der Nacht rumpelt es in der Zipfelmütze. Dann pustet sie ein Staubwölkchen aus. Seit wann hat ein Berg ein Nasenloch?
        en: That night the Nightcap rumbles. Then it blows out a puff of dust. Since when has a mountain had a nostril?
      - tune: evening

stickers:
  y4-pretzel-stall:
    name: {de: die Brezelbude, en: the pretzel stall}
    code: 4M
    near: market
    year_end:
      - if: {at_most: {year: 4}}
        then:
          - de: Die Schlange vor eurer Brezelbude reicht bis zur Brücke. Sogar die Kutschpferde stehen an.
            en: The queue for your pretzel stall reaches the bridge. Even the coach horses are in it.
          - happiness: 1
  y4-swing-boat:
    name: {de: die Schiffschaukel, en: the swing boat}
    code: 4N
    near: market
    year_end:
      - if: {at_most: {year: 4}}
        then:
          - de: In eurer Schiffschaukel juchzt die Bürgermeisterin. Dabei regnet es Kleingeld aus ihren Taschen.
            en: The mayor whoops in your swing boat, and it rains small change from her pockets.
          - gain: {gold: 2}
