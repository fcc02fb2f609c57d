# Year 3's goal, wishes and hook.
years:
  3:
    goal:
      id: y3-goal
      title: {de: Wasser aus dem alten Brunnen, en: water from the old well}
      about:
        de: Der Brunnen im alten Dorf soll wieder Wasser geben. Erst finden, dann freigraben, dann Eimer und Seil. Zum Graben braucht ihr die Brücke.
        en: You want the old village's well to give water again. Find it, dig it free, then hang a bucket and rope. The digging has to wait for the bridge.
      of: 3
      opening:
        - de: |
            @otto Nicht mal der Brunnen ist noch da. Zugeschüttet. Hatte das beste Wasser im Tal.
            Mila hat es genau gehört.
            @mila Den wecken wir wieder auf, noch vor dem Winter! Eins: finden. Zwei: freigraben. Drei: Eimer und Seil.
          en: |
            @otto Even the well's gone. Buried. Best water in the valley, that was.
            Mila has heard every word.
            @mila We'll wake it up again before winter! One: find it. Two: dig it free. Three: a bucket and rope.
      actions:
        y3-find-well:
          say: {de: den Brunnen suchen, en: find the old well}
          also:
            de: [Brunnen, Brunnen finden, alter Brunnen, nach dem Brunnen fragen]
            en: [the well, old well, look for the well, ask about the well]
          group: visit
          if: {at_most: {goal.y3-goal: 0}}
          use: {de: Das ist der erste Schritt zum Brunnenwasser., en: It is the first step towards water from the well.}
          recap: {de: "Ihr habt herausgefunden, wo der alte Brunnen liegt.", en: You found out where the old well is.}
          then:
            - ambience: river
            - de: |
                Du stellst dich hinter Ottos Stuhl und zeigst mit einem Stock aufs andere Ufer. Otto dreht sich nicht um. Aber sein Teelöffel spiegelt.
                @otto Kalt. Kalt. Wärmer. Ich spiele nicht mit. Heiß!
              en: |
                You stand behind Otto's chair and point a stick at the far bank. Otto doesn't turn round. But he has a very shiny teaspoon.
                @otto Cold. Cold. Warmer. I'm not playing. Hot!
            - goal: 1
        y3-dig-well:
          say: {de: den Brunnen freigraben, en: dig out the well}
          also:
            de: [Brunnen, freigraben, Brunnen ausbuddeln, Brunnen ausgraben]
            en: [the well, dig the well, dig it free, clear the well]
          group: build
          if: {sticker: old-village, at_least: {goal.y3-goal: 1}, at_most: {goal.y3-goal: 1}}
          cost: {food: 2}
          use: {de: Das ist der zweite Schritt zum Brunnenwasser., en: It is the second step towards water from the well.}
          recap: {de: Ihr habt den alten Brunnen freigegraben., en: You dug the old well free.}
          then:
            - sound: pickaxe
            - de: |
                Du gräbst mit den Brüdern, bis alle Butterbrote weg sind. Von ganz unten ruft Hugo:
                @hugo Ich glaube, meine Füße werden …
                @edgar Nass!
              en: |
                You dig with the brothers until the sandwiches run out. From the very bottom, Hugo calls:
                @hugo I do believe my feet are getting …
                @edgar Wet!
            - goal: 1
        y3-hang-bucket:
          say: {de: Eimer und Seil anbringen, en: hang bucket and rope}
          also:
            de: [Brunnen, Eimer, Seil, Eimer aufhängen, Wasser holen]
            en: [the well, bucket, rope, hang the bucket, fetch water]
          group: build
          if: {at_least: {goal.y3-goal: 2}}
          cost: {gold: 2, ore: 1}
          use: {de: Das ist der letzte Schritt zum Brunnenwasser., en: It is the last step towards water from the well.}
          recap: {de: Ihr habt Eimer und Seil in den alten Brunnen gehängt., en: You hung a bucket and rope in the old well.}
          then:
            - de: Pablo verkauft dir einen Eimer, fast wie neu. Der Boden kostet extra. Du lässt ihn hinunter, tiefer und tiefer.
              en: Pablo sells you a bucket, nearly new. The bottom costs extra. You let it down, deeper and deeper.
            - sound: splash
            - de: Herauf kommt braune Brühe mit Molch.
              en: Up comes brown soup, with a newt in it.
            - goal: 1
      steps:
        1: {de: "Der Brunnen liegt drüben unter dem Holunder! Eins von drei.", en: "The well is over there, under the elder bush! One of three."}
        2: {de: "Der Brunnen ist frei. Zwei von drei!", en: "The well is dug free. Two of three!"}
        3: {de: "Drei von drei! Bis zum Winter wird das Wasser klar.", en: "Three of three! By winter the water will run clear."}
      hurry:
        de: Die Tage werden kürzer, und der alte Brunnen schläft noch.
        en: The days are getting shorter, and the old well is still asleep.
      reached:
        - de: |
            Das Brunnenwasser ist klar geworden. Mila trägt den ersten Becher über die Brücke, mit beiden Händen. Otto trinkt und macht die Augen zu.
            @otto Schmeckt nach Eimer. Genau wie früher.
            Dann hält er den Becher noch einmal hin. An diesem Abend läuft Mila neunmal.
          en: |
            The well has run clear. Mila carries the first cup over the bridge, in both hands. Otto drinks, and shuts his eyes.
            @otto Tastes of bucket. Just like it used to.
            Then he holds out the cup again. Mila makes nine trips that evening.
        - join_in: y3-slurp
          ask:
            de: Ihr dürft auch probieren! Schlürft alle, so laut ihr könnt!
            en: You can all have a taste! Slurp as loudly as you can!
          cheer:
            de: Stimmt. Eindeutig Eimer.
            en: He's right. Definitely bucket.
        - happiness: 1
      missed:
        - de: |
            Der alte Brunnen schläft weiter. Also holt Mila drüben einen Topf Schnee und trägt ihn über die Brücke. Otto kocht Tee daraus und probiert lange.
            @otto Der lag auf der Schulmauer. Schmeckt man gleich.
            Ihr trinkt euch durchs ganze alte Dorf, Haus für Haus.
          en: |
            The old well sleeps on. So Mila fills a pan with snow over there, and carries it across the bridge. Otto makes tea with it, and takes a slow sip.
            @otto That's off the school wall. You can tell.
            You drink your way round the whole old village, house by house.
        - join_in: y3-blow-tea
          ask:
            de: Der Tee ist heiß. Pustet alle, und dann schlürft!
            en: The tea is hot. Everyone blow, and then slurp!
          cheer:
            de: Das war das Dach vom Kaufladen. Ein Hauch Lakritz.
            en: That one was the shop roof. A hint of liquorice.
        - note: y3-goal-missed

    wishes:
      y3-build-skittles:
        say: {de: die Kegelbahn zimmern, en: make the skittle alley}
        also:
          de: [Kegelbahn, kegeln, Kegelbahn bauen, Bowling]
          en: [skittles, skittle alley, bowling, build the bowling alley]
        group: build
        cost: {wood: 7, gold: 3, ore: 3}
        use:
          de: Die Kutscher zahlen fürs Kegeln. In diesem und im nächsten Winter leert ihr die Kasse.
          en: Coachmen will pay to play. You empty the money box this winter and next.
        recap: {de: Ihr habt mit Hugo und Edgar eine Kegelbahn gebaut., en: You built a skittle alley with Hugo and Edgar.}
        then:
          - de: Hugo schnitzt die Kegel, Edgar meißelt die Kugel. Du holst aus und wirfst weit daneben. Aber es ist gerade Mittag.
            en: Hugo carves the skittles, and Edgar chisels the ball. You take aim, and miss by a mile. But it happens to be noon.
          - {sound: hiccup, de: "@river Hicks!", en: "@river Hic!"}
          - de: Alle neune! Du tust, als wäre es Absicht gewesen.
            en: Down go all nine! You try to look as if you meant it.
          - place: y3-skittles
          - note: market
      y3-build-haystack:
        say: {de: Paulas Heuhaufen auftürmen, en: pile up Paula's haystack}
        also:
          de: [Heuhaufen, Heu, Bremse, Heuhaufen bauen]
          en: [haystack, hay, brake, build the haystack]
        group: build
        if: {at_least: {turn: 2}}
        cost: {wood: 2, food: 7, gold: 4}
        use:
          de: Wenn Paula weich bremst, kommt eure Post heil an, in diesem Jahr und im nächsten.
          en: With something soft to stop Paula, your parcels arrive in one piece, this year and next.
        recap: {de: Ihr habt Paula einen Heuhaufen zum Bremsen gebaut., en: You built Paula a haystack to stop in.}
        then:
          - de: Ihr opfert ein ganzes Kleefeld. Paula kommt um die Kurve, und es macht wumpf. Zwei Stiefel gucken heraus.
            en: It takes a whole field of clover. Paula comes round the bend, and there's a whump. Two boots stick out.
          - de: |
              @paula Herrlich! Hier drin wohnen schon Mäuse. Ich hab Post für sie!
            en: |
              @paula Lovely! There are mice living in here already. I've got a letter for them!
          - place: y3-haystack
          - note: wild

    hook:
      - de: Da saust Paula mit einem grauen Brief heran. Ein Prüfer aus Oberfein hat von eurem Fluss gehört, und er will das Hicksen verbieten!
        en: Then Paula whizzes up with a grey letter. An inspector in Upper Posh has heard about your river, and he means to ban the hiccups!
      - tune: evening

stickers:
  # Planks, wooden skittles and a stone ball.
  y3-skittles:
    name: {de: die Kegelbahn, en: the skittle alley}
    code: 3M
    near: builders-yard
    year_end:
      - if: {at_most: {year: 3}}
        then:
          - {de: Ihr leert die Kegelkasse. Die Kutscher verlieren gern., en: You empty the skittle box. Coachmen are cheerful losers.}
          - gain: {gold: 3}
      - if: {at_least: {year: 4}, at_most: {year: 4}}
        then:
          - {de: Halb Oberfein hat bei euch gekegelt. Mit Handschuhen., en: Half of Upper Posh has played your skittles. In gloves.}
          - gain: {gold: 3}
  # A haystack with a letter sticking out.
  y3-haystack:
    name: {de: der Heuhaufen, en: the haystack}
    code: 3N
    near: post-office
    year_end:
      - if: {at_most: {year: 3}}
        then:
          - {de: "Paula bremst im Heu. Zum ersten Mal kommt eine Torte als Torte an.", en: "Paula stops in the hay. For once, a cake arrives cake-shaped."}
          - gain: {food: 2}
      - if: {at_least: {year: 4}, at_most: {year: 4}}
        then:
          - {de: Dank Paulas Heuhaufen sind alle Päckchen fürs Fest heil geblieben., en: "Thanks to Paula's haystack, not one parcel for the fair has been squashed."}
          - happiness: 1
