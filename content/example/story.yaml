# What happens. A list of steps is read from top to bottom, like a printed card.
# The narrator says by itself what is gained, what an option costs and whose turn it is.
prologue:
  - de: Am Fluss liegt eine Wiese. Dort wohnt noch niemand. Aber da kommt ihr ja schon!
    en: There is a meadow by the river. Nobody lives there yet. But look, here you come!

years:
  1:
    title: {de: Das Jahr der Ente, en: The year of the duck}
    opening:
      # Under | you can write freely, with commas, colons and several lines.
      - de: |
          Oma Ida stellt ihren Koffer ins Gras.
          @ida Hier bleiben wir. Ich habe Brote dabei. Und etwas Holz, man weiß ja nie.
        en: |
          Granny Ida puts her suitcase down in the grass.
          @ida This will do. I brought sandwiches. And some wood, because you never know.
      - gain: {wood: 1, food: 2}
    # One event is read each morning. The year ends when none is left.
    events:
      duck:
        title: {de: Die Ente im Stiefel, en: The duck in the boot}
        do:
          - de: In deinem Stiefel sitzt eine kleine Ente, {player}. Sie sieht hungrig aus.
            en: A little duck is sitting in your boot, {player}. She looks hungry.
          - decide: duck
            ask: {de: "Was machst du?", en: "What do you do?"}
            options:
              feed:
                say: {de: Ente füttern, en: feed the duck}
                also: {de: [füttern], en: [feed her]}
                cost: {food: 1}
                recap: {de: Ihr habt eine Ente aufgenommen., en: You took in a duck.}
                then:
                  - de: Sie frisst, gähnt und schläft ein. Der Stiefel gehört jetzt ihr.
                    en: She eats, yawns and falls asleep. The boot is hers now.
                  - happiness: 1
                  - keep: this  # the card stays in play, so its year_end happens
              # One option must always be free.
              river:
                say: {de: zum Fluss tragen, en: carry her home}
                recap: {de: Ihr habt eine Ente nach Hause gebracht., en: You carried a duck home.}
                then:
                  - de: Am Fluss wartet schon ihre Mutter. Und im Schilf glitzert etwas.
                    en: Her mother is waiting by the river. And something glitters in the reeds.
                  - gain: {gold: 1}
        year_end:
          - de: Eure Ente hat ein Ei gelegt. Natürlich in den Stiefel.
            en: Your duck has laid an egg. In the boot, of course.
          - gain: {food: 1}
      wind:
        title: {de: Der große Wind, en: The big wind}
        do:
          - ambience: wind  # lies quietly under the story until the scene ends
          - de: Die ganze Nacht hat der Wind gepustet. Was hat er wohl gebracht?
            en: The wind huffed and puffed all night. What has it brought?
          - roll: wind
            results:
              1-3:
                - de: Lauter Äste! Sie liegen genau vor der Tür.
                  en: Branches everywhere! They landed right by the door.
                - gain: {wood: 2}
              4-6:
                - de: Eine riesige, gepunktete Unterhose. Oma Ida lacht, bis sie Schluckauf hat.
                  en: An enormous pair of spotty pants. Granny Ida laughs until she has hiccups.
                - happiness: 1
  2:
    title: {de: Das Jahr der Laternen, en: The year of the lanterns}
    opening:
      - de: Der Schnee ist geschmolzen. Die Wiese riecht nach Frühling.
        en: The snow has melted. The meadow smells of spring.
    events:
      parade:
        title: {de: Es klopft, en: A knock at the door}
        do:
          # The sound takes the place of its words. They are spoken only while sounds are off.
          - {sound: knock, de: "Klopf, klopf, klopf!", en: "Knock, knock, knock!"}
          # The story remembers: this asks what was chosen last year.
          - if: {chose: duck.feed}
            then:
              - de: Sieben Enten stehen vor der Tür. Eure Ente hat ihnen von dem Stiefel erzählt.
                en: Seven ducks are standing at the door. Your duck has told them about the boot.
              - trophy: duck-friend
            else:
              - de: Die kleine Ente von damals ist groß geworden. Sie bringt euch einen Korb Beeren.
                en: The little duck you carried home has grown up. She brings you a basket of berries.
              - gain: {food: 2}
      lanterns:
        title: {de: Das Laternenfest, en: The lantern party}
        do:
          - de: |
              Am Abend hängt Oma Ida Laternen auf.
              @ida So. Und jetzt wird gefeiert!
            en: |
              In the evening Granny Ida hangs up lanterns.
              @ida There. Now we shall have a party!
          - decide: party
            ask: {de: "Wie wollt ihr feiern?", en: "How will you celebrate?"}
            options:
              cake:
                say: {de: Kuchen backen, en: bake a cake}
                cost: {food: 2}
                then:
                  - de: Der Kuchen ist schief und schmeckt wunderbar.
                    en: The cake is lopsided and tastes wonderful.
                  - happiness: 2
              sing:
                say: {de: Lieder singen, en: sing songs}
                then:
                  - de: Ihr singt so laut, dass die Frösche mitmachen.
                    en: You sing so loudly that the frogs join in.
                  - sound: frog
                  - happiness: 1

# Cards that come into the game through "draw".
catalogue:
  1:
    title: {de: Ein Bäcker zieht ein, en: A baker moves in}
    do:
      - de: |
          Kaum steht der Ofen, kommt ein Mann mit Mehl auf der Nase angeradelt.
          @tom Ich bin Tom. Ist dieser Ofen noch frei?
        en: |
          No sooner is the oven built than a man cycles up, with flour on his nose.
          @tom I'm Tom. Is this oven taken?
      - place: bakery

# The story book: page, dot, section.
sections:
  1.1:
    do:
      - de: |
          Oma Ida sucht ihre Brille. Du zeigst auf ihren Kopf.
          @ida Ach, da ist sie! Hier, dein Finderlohn.
        en: |
          Granny Ida is looking for her glasses. You point at the top of her head.
          @ida So that's where they are! Here is your reward.
      - gain: {gold: 1}
  1.2:
    if: {lives: tom}
    do:
      - de: |
          Tom ist zum Tee da. Oma Ida rührt mit ihrer Brille um.
          @tom Ich sage lieber nichts.
        en: |
          Tom has come to tea. Granny Ida is stirring her cup with her glasses.
          @tom I'd better not say anything.
      - happiness: 1

# Of the endings whose "if" holds, the one with the highest score is told. One must have no "if".
# What each option says, for those who cannot read. One that is left out gets its number.
pictures:
  option.duck.feed: duck with loaf
  option.duck.river: duck with river
  option.party.cake: cake
  option.party.sing: singing
  ending.ducks: duck white at -40 0 size 150; duck at 0 0 30 0
  ending.home: sticker.cottage with person.ida

endings:
  ducks:
    title: {de: Das Dorf der Enten, en: The village of ducks}
    if: {trophy: duck-friend}
    score: {happiness: 1}
    do:
      - de: Heute wohnt in jedem Stiefel eine Ente. Ihr geht barfuß und seid sehr glücklich.
        en: These days there is a duck in every boot. You go barefoot, and you are very happy.
  home:
    title: {de: Ein Zuhause am Fluss, en: A home by the river}
    do:
      - de: Aus der Wiese ist ein Zuhause geworden. Abends quakt es leise vom Fluss herüber.
        en: The meadow has become a home. In the evenings, a soft quacking drifts up from the river.
