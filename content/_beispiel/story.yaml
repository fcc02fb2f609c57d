# Was passiert. Jeder Strich ist ein Schritt, und die Schritte werden von oben nach unten gelesen.
# Was man bekommt, was etwas kostet und wer an der Reihe ist, sagt der Erzähler von selbst.
prologue:
  - Am Fluss liegt eine Wiese. Dort wohnt noch niemand. Aber da kommt ihr ja schon!

years:
  1:
    title: Das Jahr der Ente
    opening:
      # Unter | schreibst du frei: mit Doppelpunkten, mit @ und über mehrere Zeilen.
      - |
        Oma Ida stellt ihren Koffer ins Gras.
        @ida Hier bleiben wir. Ich habe Brote dabei. Und etwas Holz, man weiß ja nie.
      - gain: {wood: 1, food: 2}
    # Jeden Vormittag wird ein Ereignis gelesen. Ist keines mehr übrig, endet das Jahr.
    events:
      ente:
        title: Die Ente im Stiefel
        do:
          # {player} ist der Name des Kindes, das an der Reihe ist.
          - In deinem Stiefel sitzt eine kleine Ente, {player}. Sie sieht hungrig aus.
          - decide: ente
            ask: Was machst du?
            options:
              füttern:
                say: Ente füttern
                also: [füttern]  # was Kinder stattdessen sagen
                cost: {food: 1}
                recap: Ihr habt eine Ente aufgenommen.  # für „Was bisher geschah“
                then:
                  - Sie frisst, gähnt und schläft ein. Der Stiefel gehört jetzt ihr.
                  - happiness: 1  # ein Herz
                  - keep: this  # die Karte bleibt im Spiel, darum passiert ihr year_end
              # Eine Antwort muss immer kostenlos sein.
              fluss:
                say: zum Fluss tragen
                recap: Ihr habt eine Ente nach Hause gebracht.
                then:
                  - Am Fluss wartet schon ihre Mutter. Und im Schilf glitzert etwas.
                  - gain: {gold: 1}
        year_end:
          - Eure Ente hat ein Ei gelegt. Natürlich in den Stiefel.
          - gain: {food: 1}
      wind:
        title: Der große Wind
        do:
          - ambience: wind  # rauscht leise unter der Geschichte, bis die Szene endet
          - Die ganze Nacht hat der Wind gepustet. Was hat er wohl gebracht?
          - roll: wind  # der Würfel entscheidet
            results:
              1-3:
                - Lauter Äste! Sie liegen genau vor der Tür.
                - gain: {wood: 2}
              4-6:
                - Eine riesige, gepunktete Unterhose. Oma Ida lacht, bis sie Schluckauf hat.
                - happiness: 1
  2:
    title: Das Jahr der Laternen
    opening:
      - Der Schnee ist geschmolzen. Die Wiese riecht nach Frühling.
    events:
      besuch:
        title: Es klopft
        do:
          # Der Klang ersetzt seinen Text. Gesprochen wird der nur, wenn die Klänge aus sind.
          - sound: knock
            text: Klopf, klopf, klopf!
          # Die Geschichte erinnert sich: Hier wird gefragt, was im letzten Jahr gewählt wurde.
          - if: {chose: ente.füttern}
            then:
              - Sieben Enten stehen vor der Tür. Eure Ente hat ihnen von dem Stiefel erzählt.
              - trophy: entenfreund
            else:
              - Die kleine Ente von damals ist groß geworden. Sie bringt euch einen Korb Beeren.
              - gain: {food: 2}
      laternen:
        title: Das Laternenfest
        do:
          - |
            Am Abend hängt Oma Ida Laternen auf.
            @ida So. Und jetzt wird gefeiert!
          - decide: fest
            ask: Wie wollt ihr feiern?
            options:
              kuchen:
                say: Kuchen backen
                cost: {food: 2}
                then:
                  - Der Kuchen ist schief und schmeckt wunderbar.
                  - happiness: 2
              singen:
                say: Lieder singen
                then:
                  - Ihr singt so laut, dass die Frösche mitmachen.
                  - sound: frog
                  - happiness: 1

# Karten, die durch „draw“ ins Spiel kommen.
catalogue:
  1:
    title: Ein Bäcker zieht ein
    do:
      - |
        Kaum steht der Ofen, kommt ein Mann mit Mehl auf der Nase angeradelt.
        @tom Ich bin Tom. Ist dieser Ofen noch frei?
      - place: bäckerei

# Das Geschichtenheft: Seite, Punkt, Abschnitt.
sections:
  1.1:
    do:
      - |
        Oma Ida sucht ihre Brille. Du zeigst auf ihren Kopf.
        @ida Ach, da ist sie! Hier, dein Finderlohn.
      - gain: {gold: 1}
  1.2:
    if: {lives: tom}  # erst, wenn Tom im Dorf wohnt
    do:
      - |
        Tom ist zum Tee da. Oma Ida rührt mit ihrer Brille um.
        @tom Ich sage lieber nichts.
      - happiness: 1

# Von den Enden, deren „if“ stimmt, wird das mit den meisten Punkten erzählt. Eines darf kein „if“ haben.
endings:
  enten:
    title: Das Dorf der Enten
    if: {trophy: entenfreund}
    score: {happiness: 1}  # ein Punkt für jedes Herz
    do:
      - Heute wohnt in jedem Stiefel eine Ente. Ihr geht barfuß und seid sehr glücklich.
  zuhause:
    title: Ein Zuhause am Fluss
    do:
      - Aus der Wiese ist ein Zuhause geworden. Abends quakt es leise vom Fluss herüber.
