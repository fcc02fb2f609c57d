sections:
  1.100:
    if: {at_least: {year: 10}}
    do:
      - ambience: meadow
      - de: Am Rand des Wäldchens steht eine Birke, die du nicht kennst. Dann fällt es dir ein. Im ersten Jahr war sie ein Zweig, und du bist immer drübergestiegen. Jetzt sitzt du in ihrem Schatten. Du sammelst das Holz ringsum und klopfst ihr im Gehen auf die Rinde.
        en: At the edge of the wood stands a birch you don't recognise. Then you remember. In your first year it was a twig, and you always stepped over it. Now you're sitting in its shade. You gather the wood round about, and pat its bark as you go.
  2.100:
    if: {at_least: {year: 10}}
    do:
      - ambience: meadow
      - de: |
          Lotta hilft ernten. Sie zieht eine Möhre heraus, sagt hallo und steckt sie wieder hinein. Dann stemmt sie die Fäuste in die Seiten und sieht die Bohnen an.
          @lotta Bohnen! Aufstehen!
          Nora muss sich die Nase putzen. Die Nachfolge ist geregelt.
        en: |
          Lotta is helping with the harvest. She pulls up a carrot, says hello, and puts it back. Then she plants her fists on her hips and glares at the beans.
          @lotta Beans! Stand up!
          Nora has to blow her nose. The garden will be in good hands.
  3.100:
    if: {at_least: {year: 10}}
    do:
      - ambience: river
      - de: |
          Alma schaut dir beim Sieben zu und fischt etwas heraus.
          @alma Mein Fingerhut! Und meine gute Schere! Das ist mir alles in den Bottich gefallen. Ihr habt zehn Jahre von meiner Schusseligkeit gelebt.
          Du fragst, ob sie auch das Gold wiederhaben will.
          @alma Welches Gold?
        en: |
          Alma watches you sieving, and fishes something out.
          @alma My thimble! And my good scissors! It all fell in the tub. You've been living off my butterfingers for ten years.
          You ask if she wants the gold back, too.
          @alma What gold?
  9.100:
    if: {at_least: {year: 10, turn: 3}, at_most: {year: 10, turn: 5}}
    do:
      - ambience: lake
      - de: Neben Onkel Walter schwimmen heute sieben winzige Welse, jeder mit einem winzigen Schnurrbart. Er führt sie an deinen Haken und zeigt ihnen, wie man den Wurm abmacht, ohne hängen zu bleiben. Er ist also wirklich ein Onkel. Du angelst lieber am anderen Ende.
        en: Today seven tiny catfish are swimming beside Uncle Walter, each with a tiny moustache. He leads them to your hook and shows them how to take the worm off safely. So he really is an uncle. You go and fish at the other end.
  12.100:
    if: {at_least: {year: 10}}
    do:
      - ambience: mine
      - de: |
          Olga und Alma stehen am Spalt, durch den ihr damals das Summen gehört habt. Alma will wissen, wie sie geklungen hat. Du machst es vor.
          @alma So schief? Und da habt ihr mich trotzdem geholt?
          Olga versichert ihr, dass es wunderschön war. Dabei löst sich eine Schubkarre voll Erz.
        en: |
          Olga and Alma are standing at the crack where you once heard the humming. Alma wants to know how she sounded from here, so you show her.
          @alma As flat as that? And you still came to get me?
          Olga assures her that it was beautiful. This brings down a barrowload of ore.
      - sound: tumble

  4.100:
    if: {at_least: {year: 10, turn: 2}, at_most: {year: 10, turn: 4}}
    do:
      - de: |
          Bei Otto hängen Gardinen. Auf dem Tisch liegt ein Deckchen, und auf dem Deckchen liegt {puppy}.
          @otto Sie hat meine Tassen sortiert. Sie sagt, ich schlürfe. Keine ruhige Minute hat man.
          Nebenan hustet jemand. Otto ist sofort an der Tür und horcht, bis es wieder summt.
        en: |
          Otto has curtains. There's a doily on the table, and {puppy} is on the doily.
          @otto She's sorted my cups. She says I slurp. Not a minute's peace.
          Next door, somebody coughs. Otto is at the door at once, listening, until the humming starts again.
      - tune: tune-hummed
      - de: |
          @otto Furchtbar, sag ich dir. Nimm das Gerümpel mit, das muss alles raus.
        en: |
          @otto Dreadful, I tell you. Take that old lumber, will you? It's all got to go.
      - gain: {wood: 2}
  4.101:
    if: {at_least: {year: 10, turn: 11}}
    do:
      - ambience: meadow
      - de: |
          Otto sitzt vor dem Haus und hat beide Füße auf dem Zaun, damit man sie von der Straße aus sieht. Er schiebt dir seine Wärmflasche hin.
          @otto Die brauch ich nicht mehr.
        en: |
          Otto is sitting outside with both feet up on the fence, so they can be seen from the road. He slides his hot water bottle over to you.
          @otto Shan't be needing that.
      - if: {at_least: {symbol.sock: 3}}
        de: "@otto Ihr habt jede Socke gezählt und jede Spur verfolgt. Furchtbar neugierige Leute. Danke."
        en: "@otto You counted every sock and followed every clue. Dreadfully nosy people. Thank you."
      - happiness: 1
  5.100:
    if: {at_least: {year: 10, turn: 5}, at_most: {year: 10, turn: 7}}
    do:
      - de: |
          Rosa übt die Geburtstagstorte. Sie soll aussehen wie das Dorf. Der Berg ist eingesunken, der See läuft aus, und das Gasthaus hat Lotta im Mund. Bruno legt Rosa den Arm um die Schultern.
          @bruno Das gehört so.
          Rosa sieht ihn an, als hätte er ihr gerade noch einmal Honig gebracht. Dann schneidet sie dir zwei Stück Torte ab. Das eine war das Wäldchen, das andere die Schule.
        en: |
          Rosa is practising the birthday cake. It's supposed to look like the village. The mountain has sunk, the lake is leaking, and Lotta has the inn in her mouth. Bruno puts an arm round Rosa.
          @bruno It's meant to be like that.
          Rosa looks at him as if he'd just brought her honey all over again. Then she cuts you two slices of cake. One was the wood, and one was the school.
      - gain: {food: 2}
  6.100:
    if: {at_least: {year: 10}, at_most: {year: 10, turn: 2}}
    do:
      - de: Du hast einen freien Nachmittag und steckst endlich das Rad wieder an den alten Handwagen. Es dauert zwei Minuten.
        en: You have a free afternoon, so at last you put the wheel back on the old handcart. It takes two minutes.
      - sound: hammer
      - de: Zwischen den Brettern klemmt noch das Reisegeld von damals. Ihr könntet jetzt jederzeit weiterziehen. Du überlegst kurz. Dann füllst du den Wagen mit Erde und pflanzt Erdbeeren hinein.
        en: Your travelling money is still wedged between the boards. You could move on now, any time you liked. You think about it. Then you fill the cart with earth and plant strawberries.
      - gain: {gold: 1, food: 1}
  7.100:
    if: {at_least: {year: 10, turn: 8}, at_most: {year: 10, turn: 10}}
    do:
      - ambience: workshop
      - de: Frida und Alma sitzen in der Werkstatt und reden in Zahlen. Zwischen ihnen steht eine Maschine, die Socken sortiert.
        en: Frida and Alma are sitting in the workshop, talking in numbers. Between them is a machine for pairing socks.
      - sound: machine
      - de: |
          Sie wirft alle linken auf einen Haufen und sucht dann verzweifelt die rechten.
          @alma Die Maschine ist in Ordnung. Das lag an mir.
          Ihr baut sie um. Jetzt sortiert sie Schrauben, und du bekommst die doppelten.
        en: |
          It throws all the left ones in a heap, then hunts desperately for the right ones.
          @alma Nothing wrong with the machine. That was my doing.
          You rebuild it together. Now it sorts screws, and you get the spares.
      - gain: {ore: 1}
  20.100:
    if: {at_least: {year: 10}, at_most: {turn: 3}}
    do:
      - de: |
          Alma bringt dir das Stricken bei. Einstechen, Faden holen, durchziehen, nicht die Zunge rausstrecken. Nach einer Stunde hast du etwas mit drei Ecken.
          @alma Sehr gut. Was ist es?
          Du weißt es nicht. Da kommt der Esel vorbei und steckt ein Ohr hinein. Pablo bestellt sofort ein zweites.
        en: |
          Alma teaches you to knit. In, round, through, and put your tongue away. After an hour you have something with three corners.
          @alma Very good. What is it?
          You don't know. Then the donkey comes by and puts an ear in it. Pablo orders another on the spot.
      - gain: {gold: 1}
      - note: market
  20.101:
    if: {at_least: {year: 10, turn: 5}, at_most: {turn: 7}}
    do:
      - ambience: fire
      - de: |
          Du hältst Alma die Wolle und fragst, ob es nicht einsam war, jeden Mittag am Seil.
          @alma Doch. Manchmal dachte ich, da unten ist längst keiner mehr. Aber dann dachte ich, wenn doch, dann fällt ihm jetzt der Keks in den Tee.
          Du sagst, dass Otto seine Tasse immer festgehalten hat, jeden Tag, schon eine Viertelstunde vorher. Alma verzählt sich.
        en: |
          You hold Alma's wool, and ask if it wasn't lonely, pulling that rope every noon.
          @alma It was. Sometimes I thought there was nobody left down here. But then I thought, if there is, his biscuit has just fallen in his tea.
          You tell her that Otto sat ready with his cup every single day, a quarter of an hour early. Alma drops a stitch.
      - happiness: 1
  20.102:
    if: {at_least: {year: 10, turn: 10}}
    do:
      - de: |
          Alma und die Gräfin sitzen sich gegenüber. Es geht um vierzig Socken.
          @alma Das war Diebstahl.
        en: |
          Alma and the Countess sit face to face. It's about forty socks.
          @alma That was stealing.
      - {sound: honk, de: "@countess Gack.", en: "@countess Honk."}
      - de: |
          @alma Gut, deine Mutter hat angefangen. Waren sie wenigstens warm?
          Die Gräfin schiebt ihr ein Ei hin. Alma nimmt Maß für einen Halswärmer. Das Ei bekommst du, als Zeuge.
        en: |
          @alma All right, your mother started it. Were they warm, at least?
          The Countess pushes an egg across. Alma measures her for a neck warmer. You get the egg, for being the witness.
      - gain: {food: 1}
      - note: wild

  # The great work is unveiled, early by its action or else at the party.
  30.100:
    do:
      - de: Heute soll das große Werk fertig werden. Alle krempeln die Ärmel hoch.
        en: Today is the day to finish the great work. Everyone rolls up their sleeves.
      - if: {chose: y10-work.table}
        then:
          - de: Brett kommt an Brett, und Türen sind auch dabei.
            en: Plank joins plank, and a few doors too.
          - sound: hammer
          - de: Die Tafel reicht vom Gasthaus bis zum Fluss. Wer am einen Ende um das Salz bittet, bekommt es zum Nachtisch. Nino fährt auf einem Tablett die Mitte entlang und schenkt Suppe aus.
            en: The table stretches from the inn to the river. Ask for the salt at one end, and it reaches you by pudding. Nino rides down the middle on a tray, serving soup.
          - place: long-table
          - note: feast
      - if: {chose: y10-work.wood}
        then:
          - ambience: meadow
          - de: "Ihr pflanzt Eicheln zwischen die alten Bäume und stellt ein Schild auf: Menschen nur mit Einladung. Noch am selben Abend zieht ein Dachs ein, dann die Rehe. Am Morgen liegt vor deiner Tür eine Nuss. Das ist wohl die Einladung."
            en: "You plant acorns among the old trees and put up a sign: People by invitation only. That same evening a badger moves in, and then the deer. In the morning there's a nut on your doorstep. That must be the invitation."
          - place: wild-wood
          - note: wild
      - if: {chose: y10-work.tower}
        then:
          - de: Du setzt das letzte Zahnrad ein.
            en: You fit the last cog.
          - sound: machine
          - de: Der Turm pfeift, winkt, schält einen Apfel und sagt das Wetter von gestern voraus. Hinauf geht es mit dem Blasebalg, hinunter mit der Rutsche. Der Chef sucht eine Stunde nach einer Stelle zum Hineinbeißen.
            en: The tower whistles, waves, peels an apple and forecasts yesterday's weather. You go up by bellows and come down by slide. The Boss spends an hour looking for somewhere to bite.
          - place: wonder-tower
          - note: tinker
      - if: {chose: y10-work.hall}
        then:
          - de: Das Dach ist aus tausend Marmeladengläsern, und obendrauf dreht sich eine goldene Gans. Drinnen riecht es nach Honig, Käse und neuen Schuhen. Pablo schneidet das Band durch und verkauft beide Hälften.
            en: The roof is made of a thousand jam jars, with a golden goose turning on top. Inside it smells of honey, cheese and new shoes. Pablo cuts the ribbon, and sells both halves.
          - place: market-hall
          - note: market
      - if: {chose: y10-work.airship}
        then:
          - de: Ihr pumpt, und über den Dächern richtet sich eine Socke auf.
            en: You pump, and a sock rises over the rooftops.
          - sound: burner
          - de: Sie ist rot und weiß und so lang wie die Dorfstraße. In der Ferse ist eine Küche. Alma legt den Kopf in den Nacken. Es ist eine rechte, sagt sie. Zur Abwechslung.
            en: It is red and white, and as long as the village street. There's a kitchen in the heel. Alma tips back her head. It's a right one, she says. For a change.
          - place: airship
          - note: roam
