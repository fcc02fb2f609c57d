years:
  4:
    title: {de: Jahrmarkt, en: The Fair}
    shuffle: true
    opening:
      - tune: theme
      - de: |
          Am Sockentag soll Jahrmarkt sein, und ganz Oberfein ist eingeladen! Edgar hat schon den Platz gepflastert. Daneben eröffnet ein Gasthaus. Der Koch heißt Samir und hat dir einen Löffel in den Mund gesteckt, bevor du guten Tag sagen kannst.
          @samir Noch ein Löffelchen?
          Seine Frau Lena krempelt die Ärmel hoch.
          @lena Ich wette einen Knopf, das wird das schönste Fest im Tal.
        en: |
          There's going to be a fair on Sock Day, and all Upper Posh is invited! Edgar has already paved the square. Next to it, an inn is opening. The cook is called Samir, and he has a spoon in your mouth before you can say hello.
          @samir One more spoonful?
          His wife Lena rolls up her sleeves.
          @lena I bet you a button it's the best fair this valley ever saw.
      - place: market
      - place: inn
      - if: {reached: y3-goal}
        de: Das Suppenwasser holt Samir aus dem alten Brunnen, den ihr wieder geweckt habt.
        en: Samir fetches his soup water from the old well that you brought back to life.
      - if: {noted: y3-goal-missed}
        de: Im alten Brunnen ist immer noch kein Wasser. Samir kühlt darin seinen Pudding.
        en: There's still no water in the old well. Samir cools his puddings in it.
      - de: Für das Fest wünscht sich der Koch eine Brezelbude. Wanda will lieber eine Schiffschaukel.
        en: For the fair, the cook is dreaming of a pretzel stall. Wanda would rather have a swing boat.
      - pause: y4-first-guest
      - de: |
          Der erste Gast ist grau vom Hut bis zu den Gamaschen.
          @pingel Pingel, Prüfer aus Oberfein. Ohne meine Erlaubnis kein Jahrmarkt.
        en: |
          Their first guest is grey from his hat to his boots.
          @pingel Pingle. Inspector, from Upper Posh. No permit from me, no fair.
      - gain: {wood: 3, food: 1}
      - draw: 18

    # These come in any order: none may count on another, or on the season.
    events:
      y4-inspection:
        title: {de: Die Flussprüfung, en: Inspecting the river}
        do:
          - ambience: river
          - de: |
              Bisher hat Herr Pingel jeden Mittag mit Watte in den Ohren geruht. Heute nicht.
              @pingel Um zwölf Uhr prüfe ich den Fluss. Er hat nass zu sein und abwärts zu fließen. Sonst nichts.
              Lena zieht dich hinter ein Fass.
              @lena Wenn der den Hicks hört, kostet das Strafe. Sollen wir Krach machen, {player}?
            en: |
              So far, Mister Pingle has spent every noon resting with cotton wool in his ears. Not today.
              @pingel At twelve I shall inspect the river. It is to be wet, and run downhill. Nothing else.
              Lena pulls you behind a barrel.
              @lena If he hears that hiccup, there'll be a fine. Shall we make a racket, {player}?
          - decide: inspection
            ask: {de: "Was machst du um zwölf?", en: "What do you do at twelve?"}
            options:
              tidy:
                say: {de: den Hicks verstecken, en: hide the hiccup}
                also:
                  de: [verstecken, Krach machen, Lärm machen, laut sein, nichts verraten, nicht zeigen]
                  en: [hide it, make a racket, make noise, be loud, don't tell, hide]
                recap: {de: Ihr habt den Schluckauf vor Herrn Pingel versteckt., en: You hid the hiccup from Mister Pingle.}
                then:
                  - de: Samir streut Pfeffer, und Punkt zwölf niest das ganze Dorf. Herrn Pingels Hut hüpft trotzdem.
                    en: Samir shakes the pepper, and on the stroke of twelve the whole village sneezes. Mister Pingle's hat hops anyway.
                  - sound: hiccup
                  - de: Ein Frosch landet auf seinem Formular.
                    en: A frog lands on his form.
                  - sound: frog
                  - de: |
                      @pingel Ich habe nichts gehört. Aber falls doch, ist es verboten. Ich werde das im Auge behalten.
                    en: |
                      @pingel I heard nothing. But if I did, it is forbidden. I shall be keeping an eye on this.
                  - note: feast
              honest:
                say: {de: alles ehrlich zeigen, en: show him everything}
                also:
                  de: [zeigen, ehrlich sein, Wahrheit sagen, nicht verstecken, hören lassen]
                  en: [show him, be honest, tell the truth, don't hide it, let him hear]
                cost: {gold: 2}
                recap: {de: "Ihr habt Herrn Pingel den Schluckauf gezeigt, und er hat ihn verboten.", en: "You showed Mister Pingle the hiccup, and he banned it."}
                then:
                  - de: Du stellst ihn auf den besten Platz.
                    en: You give him the best spot on the bank.
                  - {sound: hiccup, de: "@river Hicks!", en: "@river Hic!"}
                  - de: |
                      @pingel Das ist nicht vorgesehen!
                      Tropfend schreibt er ein Verbot und liest es dem Fluss vor. Die Strafe zahlt ihr. Dann fragt er leise, ob das morgen wieder ist.
                    en: |
                      @pingel That is most irregular!
                      Dripping, he writes out a ban and reads it to the river. You pay the fine. Then he asks, quietly, whether it's on again tomorrow.
                  - happiness: 1
                  - note: roam

      y4-nest:
        title: {de: Die hohle Weide, en: The hollow willow}
        do:
          - de: Mila hat eine heiße Spur. Am Schnabel der Gräfin hängt ein roter Fussel!
            en: Mila has a hot new clue. There's a bit of red fluff on the Countess's beak!
          - if: {chose: goose.bed}
            then:
              - de: Ihr habt der Gräfin euer Bett gelassen, also zeigt sie euch jetzt ihres. Sie führt euch zu einer hohlen Weide und schenkt dir sogar ein Ei.
                en: You let the Countess have your bed, so now she shows you hers. She leads you to a hollow willow, and even gives you an egg.
              - gain: {food: 1}
            else:
              - de: Seit ihr der Gräfin ein Schloss gebaut habt, kostet eine Führung Eintritt. Erst nach zwei Rosinenbrötchen bringt sie euch zu einer hohlen Weide.
                en: Ever since you built the Countess a palace, she has charged for guided tours. It takes two currant buns before she leads you to a hollow willow.
              - lose: {food: 1}
          - join_in: y4-password
            ask: {de: "Hinein darf nur, wer Gänsisch kann. Schnattert mal alle!", en: "Only those who speak Goose may go in. Everybody honk!"}
            cheer: {de: "Die Gräfin hat schon Schlimmeres gehört.", en: "The Countess has heard worse."}
          - de: Darin ist ein Nest, so groß wie ein Wagenrad. Es besteht aus Socken. Alle sind rot und weiß. Alle sind linke.
            en: Inside is a nest as big as a cartwheel. It is made of socks. Every one is red and white. Every one is a left.
          - if: {run: 2}
            de: "@countess Nest! Das ist eine Sammlung. Drei Generationen haben daran gearbeitet. Bitte nichts anfassen."
            en: "@countess Nest, indeed! It is a collection. Three generations went into it. Kindly do not touch the exhibits."
          - decide: nest
            ask: {de: "Was wird aus den Socken?", en: "What do you do with the socks?"}
            options:
              take:
                say: {de: gegen Kissen tauschen, en: swap them for cushions}
                also:
                  de: [mitnehmen, tauschen, Socken nehmen, wegnehmen, rausholen, Kissen geben]
                  en: [take them, swap them, pillows, take the socks, trade]
                cost: {gold: 2}
                recap: {de: Ihr habt die vierzig Socken aus dem Gänsenest mitgenommen., en: You took the forty socks from the goose's nest.}
                then:
                  - de: So viel gute Wolle! Du kaufst der Gräfin zwei Samtkissen und trägst die Socken zum Waschen. Die Gräfin setzt sich auf die Kissen und dreht dir drei Tage lang den Bürzel zu.
                    en: All that good wool! You buy the Countess some velvet cushions and carry the socks off to the wash. She sits down, and shows you nothing but tail for three days.
                  - note: market
              leave:
                say: {de: im Nest lassen, en: let her keep them}
                also:
                  de: [liegen lassen, dalassen, nicht wegnehmen, der Gans lassen, drinlassen]
                  en: [leave them, leave the nest, don't take them, goose keeps them]
                recap: {de: Die Gräfin durfte ihr Nest aus vierzig Socken behalten., en: You let the Countess keep her nest of forty socks.}
                then:
                  - de: Du stopfst eine lose Ferse wieder fest. Die Gräfin steigt hinein, dreht sich dreimal und versinkt bis zum Schnabel. So zufrieden hat sie noch nie ausgesehen.
                    en: You tuck in a loose heel. The Countess climbs aboard, turns round three times, and sinks up to her beak. You have never seen her look so nearly pleased.
                  - place: sock-nest
                  - note: wild
          - draw: 21

      y4-showfolk:
        title: {de: Zwei Wagen und ein Platz, en: Two wagons and one pitch}
        do:
          - de: |
              Am Markt ist noch ein Platz frei. Eine Frau im Sternenmantel nimmt dir Mütze, Apfel und Hausschlüssel ab und wirft alles in die Luft.
              @zora Hepp! Zora, vom Zirkus. Ich möchte mal irgendwo landen.
              Da keucht ein alter Herr heran. Er tickt am ganzen Körper.
            en: |
              There's one pitch left on the square. A woman in a starry cloak takes your hat, your apple and your door key, and throws them all in the air.
              @zora Hup! Zora, from the circus. I'd like to come down somewhere.
              An old gentleman puffs up, ticking all over.
          - sound: clock
          - de: |
              @viktor Viktor, Uhrmacher. Bin ich zu spät? Ich wollte letztes Jahr kommen.
            en: |
              @viktor Victor, clockmaker. Am I late? I meant to come last year.
          - decide: showfolk
            ask: {de: "Wer bekommt den Platz?", en: "Who gets the pitch?"}
            options:
              juggler:
                say: {de: die Frau vom Zirkus, en: the circus juggler}
                also:
                  de: [Zora, Zirkus, die Jongleurin, Sternenmantel, jonglieren, Zirkusfrau]
                  en: [Zora, juggler, circus, the lady, the woman, starry cloak]
                recap: {de: Zora vom Zirkus ist bei euch geblieben., en: Zora the juggler stayed with you.}
                then:
                  - de: Zora spannt ein Seil von ihrem Wagen zu eurem Dach und bringt dir bei, darauf zu gehen. Du schaffst zwei Schritte und einen Misthaufen.
                    en: Zora runs a rope from her wagon to your roof, and teaches you to walk it. You manage two steps and one compost heap.
                  - sound: boing
                  - de: Viktor nimmt die Kutsche nach Oberfein. Also, die danach.
                    en: Victor catches the coach to Upper Posh. Well, the one after.
                  - place: zora-wagon
                  - note: roam
              clockmaker:
                say: {de: der Uhrmacher, en: the old clockmaker}
                also:
                  de: [Viktor, Uhrmacher, der Mann, Uhren, der alte Herr, Ticktack]
                  en: [Victor, clockmaker, the man, clocks, tick tock, watchmaker]
                recap: {de: Der Uhrmacher Viktor ist bei euch geblieben., en: Victor the clockmaker stayed with you.}
                then:
                  - de: Viktor hängt sechzig Uhren auf und stellt sie alle nach dem Fluss. Frida und er reden bis Mitternacht über Zahnräder. Zora schlägt Rad bis zum nächsten Dorf. Dein Apfel kommt erst am Abend wieder herunter.
                    en: Victor hangs up sixty clocks, and sets them all by the river. He and Frida talk cogs until midnight. Zora cartwheels off to the next village. Your apple doesn't come down until teatime.
                  - place: clock-shop
                  - note: tinker

      y4-cake-contest:
        title: {de: Zwei Torten, en: Two cakes}
        do:
          - de: |
              Welche Torte darf auf das Plakat für den Jahrmarkt? Du sollst entscheiden. Samirs Torte hat sieben Schichten und einen Schwan aus Zucker. Er ist neu hier und hat vor Aufregung nicht geschlafen.
              Rosas Torte lehnt an der Wand. Sie schmeckt wie Geburtstag.
              @rosa Ich hab noch nie was gewonnen. Aber das soll dich nicht beeinflussen, {player}.
            en: |
              Whose cake will go on the poster for the fair? You are the judge. Samir's has seven layers and a sugar swan. He's new here, and was too nervous to sleep.
              Rosa's is leaning against the wall. It tastes like birthdays.
              @rosa I've never won anything in my life. But don't let that sway you, {player}.
          - decide: contest
            ask: {de: "Welche Torte gewinnt?", en: "Which cake wins?"}
            options:
              rosa:
                say: {de: die schiefe von Rosa, en: Rosa's wonky one}
                also:
                  de: [Rosa, die schiefe, die krumme, Geburtstagstorte, die Bäckerin]
                  en: [Rosa, the wonky one, leaning one, birthday cake, crooked one, the baker]
                recap: {de: Rosas schiefe Torte hat den Wettbewerb gewonnen., en: Rosa's wonky cake won the contest.}
                then:
                  - de: Rosa will etwas sagen und bringt zum ersten Mal kein Wort heraus. Samir probiert, schließt die Augen und bittet um das Rezept. Es gibt keins. Den Schwan isst er abends allein.
                    en: Rosa opens her mouth, and for once nothing comes out. Samir has a taste, shuts his eyes, and asks for the recipe. There isn't one. That evening he eats the swan by himself.
                  - happiness: 1
              samir:
                say: {de: Samirs Zuckerschwan, en: the sugar swan}
                also:
                  de: [Samir, Schwan, viele Schichten, der Koch, Schwanentorte, die schöne]
                  en: [Samir, swan, lots of layers, the cook, fancy one, bird cake]
                recap: {de: Samirs Torte mit dem Zuckerschwan hat gewonnen., en: Samir's sugar swan cake won the contest.}
                then:
                  - de: Samir weint in seine Schürze und füllt euch die Speisekammer. Jetzt ist er hier zu Hause. Rosa gratuliert tapfer. Ihre Torte verschwindet spurlos, und Bruno hat zwei Tage Bauchweh und sieht sehr glücklich aus.
                    en: Samir weeps into his apron and fills your larder. Now he belongs here. Rosa bravely shakes his hand. Her cake vanishes without trace. Bruno has tummy ache for two days, and looks very happy.
                  - gain: {food: 1}
          - draw: 23

      y4-donkey-offer:
        title: {de: Ein Angebot für Moment, en: An offer for Moment}
        do:
          - de: |
              Paula bringt einen Brief mit Goldrand.
              @paula Ich hab's nicht gelesen, aber das Theater in Oberfein sucht einen Esel. Für einen Monat. Er muss nur dastehen.
              Darin ist Moment der Beste weit und breit. Pablo dreht seinen Hut in den Händen.
              @pablo Gutes Geld. Und er wollte immer zur Bühne. Wir waren nur noch nie getrennt.
            en: |
              Paula brings a letter with a gold edge.
              @paula I haven't read it, but the theatre in Upper Posh needs a donkey. For one month. All he has to do is stand there.
              Nobody does that better than Moment. Pablo turns his hat round and round.
              @pablo It's good money. And he's always loved the stage. Only, we've never been apart.
          - if: {run: 2}
            de: "@countess Natürlich hatte man zuerst mich gefragt. Aber ich spiele keine Nebenrollen. Und schon gar keinen Esel."
            en: "@countess They asked me first, of course. But I do not take small parts. Least of all as a donkey."
          - decide: donkey-offer
            ask: {de: "Was rätst du Pablo?", en: "What do you tell Pablo?"}
            options:
              stay:
                say: {de: den Esel dabehalten, en: keep him at home}
                also:
                  de: [dabehalten, hierbleiben, behalten, nicht weggeben, zu Hause bleiben, kein Theater]
                  en: [keep him, stay home, don't send him, stay with Pablo, no theatre]
                recap: {de: Der Esel Moment ist bei Pablo geblieben., en: Moment the donkey stayed at home with Pablo.}
                then:
                  - de: Pablo fällt erst dir um den Hals und dann dem Esel. Moment denkt darüber nach. Dann steht er auf und zieht eine Fuhre Steine aus dem Weg, ganz von selbst. Er hätte es also die ganze Zeit gekonnt.
                    en: Pablo hugs you, and then the donkey. Moment thinks this over. Then he gets up and hauls a load of rocks off the road, without being asked. So he could do it all along.
                  - gain: {ore: 1}
                  - note: wild
              lend:
                say: {de: zum Theater schicken, en: send him on stage}
                also:
                  de: [Theater, ausleihen, Bühne, Schauspieler, nach Oberfein, gehen lassen]
                  en: [theatre, lend him, let him go, be an actor, Upper Posh, send him]
                recap: {de: Der Esel Moment war einen Monat am Theater in Oberfein., en: Moment the donkey spent a month on stage in Upper Posh.}
                then:
                  - de: Moment verpasst jeden Auftritt und kommt erst, wenn der Vorhang fällt. Die Zeitung nennt ihn ein Genie. Pablo legt jeden Abend eine Möhre vor den leeren Karren. Nach vier Wochen ist der Esel wieder da und frisst alle achtundzwanzig.
                    en: Moment misses every cue, and walks on as the curtain falls. The newspaper calls him a genius. Each evening, Pablo lays a carrot by the empty cart. After four weeks the donkey comes home, and eats all twenty-eight.
                  - gain: {gold: 3}
                  - happiness: -1
                  - note: market

      y4-road:
        title: {de: Die Straße der Ameisen, en: The ants' high street}
        do:
          - ambience: meadow
          - de: |
              Die Gäste aus Oberfein brauchen eine Straße. Herr Pingel legt sein Lineal auf die Karte und zieht einen Strich. Der Strich geht mitten durch einen Ameisenhaufen, so hoch wie Mila.
              @pingel Geradeaus spart jedem Wagen eine halbe Stunde. Auch dem von Frau Doktor.
              Mila hockt schon davor.
              @mila Die haben aber auch eine Straße. Und ihre war zuerst da.
            en: |
              The guests from Upper Posh will need a road. Mister Pingle lays his ruler on the map and draws a line. It goes right through an anthill as tall as Mila.
              @pingel Going straight saves every cart half an hour. Including the doctor's.
              Mila is already crouching beside it.
              @mila But they've got a road too. And theirs was here first.
          - decide: road
            ask: {de: "Wie soll die Straße laufen?", en: "Which way does the road go?"}
            options:
              straight:
                say: {de: immer geradeaus, en: dead straight}
                also:
                  de: [geradeaus, gerade, mittendurch, kurzer Weg, Abkürzung, durch den Ameisenhaufen]
                  en: [straight, straight through, short way, shortcut, through the middle, quick way]
                cost: {ore: 2}
                use:
                  de: Auf ihr kommt Hilfe schneller an.
                  en: Help will get to you faster.
                recap: {de: Ihr habt eine gerade Straße gebaut. Die Ameisen sind umgezogen., en: "You built a straight road, and the ants moved house."}
                then:
                  - de: Du fährst die Ameisen mit der Schubkarre an den Waldrand. Einige reisen in deiner Hose. Dann wird gepflastert. Die Straße ist so gerade, dass man morgens schon sieht, wer mittags zu Besuch kommt.
                    en: You move the ants to the edge of the wood by wheelbarrow. Some of them travel in your trousers. Then the paving goes down. The road is so straight that at breakfast you can see who's coming to lunch.
                  - place: straight-road
                  - note: tinker
              winding:
                say: {de: im Bogen außen herum, en: the long way round}
                also:
                  de: [außen herum, Bogen, Umweg, Kurve, drum herum, außen rum, Ameisen retten]
                  en: [go round, round the ants, winding, around, bendy, curvy, save the ants]
                recap: {de: Euer Weg macht einen Bogen um den Ameisenhaufen., en: Your lane bends round the anthill.}
                then:
                  - de: Der Weg macht einen Bogen um die Ameisen. Dann einen um eine schöne Distel und einen um Sofa, der da gerade lag. Herr Pingel muss sich ein biegsames Lineal bestellen.
                    en: The lane bends round the ants. Then it bends round a nice thistle, and round Sofa, who happened to be lying there. Mister Pingle has to send away for a bendy ruler.
                  - place: winding-road
                  - note: wild

      y4-savings:
        title: {de: Pablo und das Sparschwein, en: Pablo and the piggy bank}
        do:
          - de: |
              Pablo steht vor eurer Tür und hat ausnahmsweise nichts zu verkaufen.
              @pablo Ich hätte gern einen Laden. Mit einer Klingel. Nur für die Durchreise, versteht sich. Mir fehlt bloß das Geld.
              Er sieht nicht zu eurem Sparschwein hin. Er sieht so sehr nicht hin, dass ihm die Augen tränen. Eigentlich spart ihr für schlechte Zeiten.
            en: |
              Pablo is at your door, and for once he isn't selling anything.
              @pablo I'd like a shop. With a bell that goes ting. Only while I'm passing through, of course. All I need is the money.
              He doesn't look at your piggy bank. He is trying so hard not to look that his eyes water. You were saving it for hard times.
          - decide: savings
            ask: {de: "Was machst du mit dem Ersparten?", en: "What do you do with your savings?"}
            options:
              lend:
                say: {de: Pablo das Geld leihen, en: lend Pablo the money}
                also:
                  de: [leihen, Laden, Pablo geben, Geld geben, borgen, Geschäft]
                  en: [lend it, shop, give him money, let him borrow, store, lend]
                cost: {gold: 4}
                use:
                  de: Ein voller Laden hilft dem Dorf in schlechten Zeiten.
                  en: A full shop will help the village in hard times.
                recap: {de: Ihr habt Pablo Geld für seinen Laden geliehen., en: You lent Pablo the money for his shop.}
                then:
                  - de: Der Laden ist nach einer Stunde voller, als der Karren je war. Pablo geht den ganzen Tag hinein und hinaus, nur wegen der Klingel.
                    en: Within an hour, the shop is fuller than the cart ever was. Pablo goes in and out all day, just for the ting.
                  - sound: handbell
                  - de: Ihr bekommt einen Schuldschein, fast wie neu. Den Karren behält er, für morgen.
                    en: He writes you a promise to pay, nearly new. He keeps the cart, for tomorrow.
                  - place: pablo-shop
                  - happiness: 1
                  - note: market
              keep:
                say: {de: lieber sparen, en: keep on saving}
                also:
                  de: [sparen, behalten, nicht leihen, nichts geben, ins Sparschwein, aufheben]
                  en: [keep it, save it, don't lend it, don't give it, piggy bank]
                recap: {de: Ihr habt euer Erspartes behalten. Pablo handelt vom Karren aus., en: You kept your savings. Pablo still trades from his cart.}
                then:
                  - de: |
                      Pablo nickt ein paarmal zu oft.
                      @pablo Sehr vernünftig. Ein Laden hat ja nicht mal Räder.
                      Du bindest ihm eure Fahrradklingel an den Karren.
                    en: |
                      Pablo nods a few times too many.
                      @pablo Very sensible. A shop hasn't even got wheels.
                      You tie your bicycle bell to his cart.
                  - sound: handbell
                  - de: Abends sitzt ihr zusammen auf dem Kutschbock, und er erzählt von Straßen, die nie aufhören.
                    en: That evening you sit up on the driver's seat together, and he tells you about roads that never end.
                  - note: roam

      y4-rival-stalls:
        title: {de: Bude gegen Bude, en: Stall against stall}
        do:
          - if: {chose: bridge-kind.wood}
            then:
              - de: Die Wagen mit den Buden rollen über Hugos Holzbrücke. Sie federt so schön, dass von jedem ein Brett herunterhüpft.
                en: The carts for the fair roll over Hugo's wooden bridge. It bounces so nicely that a plank hops off every one.
              - sound: boing
              - gain: {wood: 1}
            else:
              - de: Die Wagen mit den Buden rumpeln über Edgars Steinbrücke. Sie trägt sogar den allerschwersten, und der lässt zum Dank Eisen da.
                en: The carts for the fair rumble over Edgar's stone bridge. It even takes the iron merchant's, and he leaves you a sample.
              - gain: {ore: 1}
          - de: |
              Nun bauen die Brüder jeder eine eigene Bude. Immer wenn einer wegschaut, macht der andere seine höher.
              @hugo Bei mir kegelt man mit Holz! Das ist viel …
              @edgar Langweiliger.
              @hugo Das wollte ich nicht sagen!
            en: |
              Now each brother is building his own stall. Whenever one looks away, the other makes his taller.
              @hugo Mine has wooden skittles! They're far more …
              @edgar Boring.
              @hugo That is not what I was going to say!
          - decide: y4-stalls
            ask: {de: "Die Buden wackeln schon. Was tust du?", en: "The stalls are starting to sway. What do you do?"}
            options:
              bolt:
                say: {de: beide zusammenschrauben, en: bolt them together}
                also:
                  de: [schrauben, zusammenschrauben, festmachen, verbinden, zusammenbauen, festschrauben]
                  en: [bolt them, join them, screw them, stick them together, fix them, connect them]
                cost: {ore: 1, wood: 1}
                then:
                  - de: Du legst oben einen Balken quer.
                    en: You fix a beam across the top.
                  - sound: hammer
                  - de: Jetzt stützt eine Bude die andere, und es ist ein prächtiges Tor. Jeder Bruder erzählt dir im Vertrauen, dass er den anderen hält.
                    en: Now each stall props up the other, and they make a splendid gateway. Each brother tells you privately that he's the one doing the holding.
                  - happiness: 1
                  - note: tinker
              climb:
                say: {de: nach oben klettern, en: climb to the top}
                also:
                  de: [klettern, hochklettern, raufsteigen, kraxeln]
                  en: [climb, climb up, clamber up, get on top, scramble up]
                then:
                  - de: Du kletterst mit dem Maßband hoch und siehst bis nach Oberfein. Dann ist Mittag.
                    en: You climb up with the tape measure, and can see all the way to Upper Posh. Then it is noon.
                  - sound: hiccup
                  - sound: tumble
                  - de: Als sich der Staub legt, sitzt du im Heuwagen, und beide Buden sind genau gleich hoch. Etwa bis zum Knie.
                    en: When the dust settles, you're in a hay cart, and both stalls are exactly the same height. About up to your knee.
                  - note: roam
          - draw: 19

      y4-famous-fish:
        title: {de: Neues von Onkel Walter, en: News from Uncle Walter}
        do:
          - ambience: lake
          - join_in: y4-blub
            ask: {de: "Ruft mal Onkel Walter, auf Fischisch: blubb, blubb, blubb!", en: "Call Uncle Walter, in Fish: blub, blub, blub!"}
            cheer: {de: "Im See blubbert es zurück.", en: "The lake blubs back."}
          - if: {chose: big-fish.free}
            then:
              - de: Onkel Walter hat nicht vergessen, dass ihr ihn gleich freigelassen habt. Er schwimmt an den Steg, hustet vornehm und legt dir eine Perle hin. Pablo findet sofort einen Käufer.
                en: Uncle Walter hasn't forgotten that you let him go at once. He swims up to the jetty, coughs politely, and sets down a pearl. Pablo finds a buyer in no time.
              - gain: {gold: 2}
            else:
              - de: Seit ihr Onkel Walter ausgestellt habt, ist er berühmt. Heute kommt eine ganze Kutsche voller Verehrer. Er lässt sich nicht blicken, und die mitgebrachten Butterbrote bekommt ihr.
                en: Uncle Walter has been famous ever since you put him on show. Today a whole coachload of admirers turns up. He stays at the bottom, so you get all the sandwiches they brought.
              - gain: {food: 1}
          - de: |
              Herr Pingel blättert in seinem Buch.
              @pingel Für diesen Fisch liegt keine Anmeldung vor. Wer einen Schnurrbart trägt, gilt als Einwohner. Er muss unterschreiben.
            en: |
              Mister Pingle leafs through his book.
              @pingel That fish is not registered. Anyone with a moustache counts as a resident. He will have to sign.
          - decide: y4-signature
            ask: {de: "Wie kommst du an die Unterschrift?", en: "How do you get a fish to sign?"}
            options:
              dive:
                say: {de: zu ihm tauchen, en: dive down to him}
                also:
                  de: [tauchen, schwimmen, ins Wasser, untertauchen, reinspringen]
                  en: [dive, swim, underwater, jump in]
                then:
                  - de: Du tauchst mit dem Formular zwischen den Zähnen.
                    en: You dive with the form between your teeth.
                  - sound: bubbles
                  - de: Unten ist es grün und still, und Onkel Walter wohnt in einer versunkenen Kommode. Er beißt eine Ecke ab. Herr Pingel lässt das gelten.
                    en: It's green and quiet down there, and Uncle Walter lives in a sunken chest of drawers. He bites off one corner. Mister Pingle says that will do.
                  - note: roam
              jam:
                say: {de: Marmelade aufs Papier, en: jam on the paper}
                also:
                  de: [Marmelade, Konfitüre, draufschmieren, Gelee]
                  en: [jam, jelly, marmalade, sticky paper]
                cost: {food: 1}
                then:
                  - de: Du streichst Kirschmarmelade auf die gepunktete Linie. Schmatz! Ein Abdruck mit Schnurrbart, tadellos. Herr Pingel leckt sich aus Versehen den Finger ab und fragt, ob es davon noch ein Glas gibt. Für die Akten.
                    en: You spread cherry jam along the dotted line. Smack! One perfect print, with moustache. Mister Pingle licks his finger by accident, and asks whether there's another jar. For the files.
                  - if: {noted: y4-goal-set, not: {reached: y4-goal}}
                    then:
                      - de: Für das Glas bekommt ihr einen Stempel extra.
                        en: The jar earns you an extra stamp.
                      - goal: 1
                  - note: feast
          - ambience: none
          - draw: 22

      y4-vegetable-show:
        title: {de: Das dickste Gemüse, en: The biggest vegetable}
        do:
          - if: {chose: bargain.seed}
            then:
              - de: In der Nacht macht es hinter dem Garten wumm. Pablos namenloses Samenkorn hat drei Jahre lang Anlauf genommen. Da steht ein Kürbis, so groß wie ein Schuppen. Auf dem Schuppen, der da vorher stand.
                en: In the night, something behind the garden goes whump. Pablo's nameless seed has been taking a run-up for three years. There stands a pumpkin as big as a shed. It is standing on the shed.
              - place: giant-pumpkin
              - gain: {food: 2}
            else:
              - de: Für die Gemüseschau habt ihr eine Gurke gemästet. Sie hat ein eigenes Kopfkissen und ist schon länger als Timo. Manchmal denkst du an Pablos Samenkorn, das ihr damals nicht genommen habt.
                en: You have been fattening a cucumber for the vegetable show. It has its own pillow, and is already longer than Timo. Now and then you wonder about that seed of Pablo's, the one you didn't pick.
          - de: |
              Samir geht mit dem Kochlöffel drum herum. Lena hält ihn am Schürzenband fest.
              @lena Einen Knopf darauf, dass das Ding noch wächst!
              Von unten hörst du es leise knabbern.
            en: |
              Samir circles it with a wooden spoon. Lena has him by the apron strings.
              @lena A button says it's still growing!
              From underneath comes a tiny sound of nibbling.
          - decide: y4-prize-vegetable
            ask: {de: "Was machst du mit dem Prachtstück?", en: "What do you do with the monster?"}
            options:
              cook:
                say: {de: Samir kochen lassen, en: let Samir cook}
                also:
                  de: [kochen, Samir, aufessen, Suppe, in den Topf]
                  en: [cook it, Samir, eat it, soup, dinner, cook]
                then:
                  - de: Samir schneidet hinten ein Stück ab, wo es keiner sieht. Es gibt Suppe, Auflauf, Salat und Kuchen, eine Woche lang. Am achten Tag verstecken sich alle, wenn er mit dem Löffelchen kommt.
                    en: Samir cuts a piece off the far side, where it won't show. There's soup, pie, pickle and cake for a week. On the eighth day, everybody hides when they see his spoon coming.
                  - note: feast
              mice:
                say: {de: die Mäuse einziehen lassen, en: make a mouse house}
                also:
                  de: [Mäuse, Mäusehaus, Mäuschen, knabbern lassen, nicht kochen]
                  en: [mice, mousies, let them nibble, don't cook it]
                then:
                  - de: Du schnitzt eine kleine Tür und zwei Fenster. Am Abend wohnen acht Mäuse darin. Immer wenn sie ein neues Zimmer brauchen, essen sie eins. Edgar kommt vorbei und macht sich Notizen.
                    en: You carve a little door and two windows. By evening, eight mice have moved in. Whenever they need a new room, they eat one. Edgar comes round and takes notes.
                  - note: wild

      y4-our-stall:
        title: {de: Der eigene Stand, en: A stall of your own}
        do:
          - if: {chose: boathouse.painter}
            then:
              - de: Felix hat seinen Stand schon fertig. Er verkauft Bilder vom Himmel, vom See und von Heidelbeeren bei Nacht. Es ist dasselbe Bild. Euch malt er umsonst ein Schild und lässt die Bretter da.
                en: Felix has his stall ready. He is selling pictures of the sky, the lake, and blueberries at night. It's the same picture. He paints you a sign for free, and leaves you the spare boards.
              - gain: {wood: 1}
            else:
              - de: Selma hat ihren Stand schon fertig. Sie verkauft Holzschuhe mit Segel, und der Stand selbst schwimmt auch. Euch zimmert sie umsonst einen Tresen und lässt die Nägel da.
                en: Selma has her stall ready. She is selling clogs with sails, and the stall itself floats too. She knocks up a counter for you, and leaves you the spare nails.
              - gain: {ore: 1}
          - de: |
              Heute ist Markttag, da könnt ihr für das große Fest üben. Schon steigen drei Damen aus Oberfein aus der Kutsche. Die mit dem größten Hut fragt, was es denn hier Besonderes gibt.
            en: |
              It's market day, a good chance to practise for the fair. Three ladies from Upper Posh are already climbing out of their coach. The one with the biggest hat asks what you have that's special.
          - decide: y4-wares
            ask: {de: "Was bietest du an?", en: "What do you offer them?"}
            options:
              jars:
                say: {de: Schluckauf im Glas, en: hiccups in a jar}
                also:
                  de: [Schluckauf, Glas, Hicks, Hickser, Flasche]
                  en: [hiccups, jar, bottle, hic, bottled hiccups]
                cost: {ore: 2}
                then:
                  - de: Frida baut eine Sprungfeder unter jeden Deckel. Die Dame schraubt, es macht hicks, und ihr Hut sitzt auf dem Gasthaus.
                    en: Frida fits a spring under every lid. The lady unscrews one, it goes hic, and her hat is on the roof of the inn.
                  - sound: boing
                  - de: Sie will zwölf Stück für ihre Schwägerin. Nach einer Stunde ist alles weg, sogar der Tresen.
                    en: She wants twelve for her sister-in-law. In an hour everything has gone, even the counter.
                  - gain: {gold: 2}
                  - trophy: sold-out
                  - note: market
              tasters:
                say: {de: Häppchen zum Probieren, en: free tasters}
                also:
                  de: [Häppchen, probieren, was zu essen, kosten lassen, naschen, Snacks]
                  en: [tasters, samples, snacks, food, nibbles, let them taste]
                then:
                  - de: Die Damen nehmen ein winziges Stück von Brunos Honigbrot, mit Handschuhen. Dann noch eins, ohne Handschuhe. Dann sitzen sie auf dem Bordstein und lecken sich die Ellbogen ab. Verdient hast du nichts. Aber sie kommen wieder.
                    en: The ladies take a tiny piece of Bruno's honey cake, with their gloves on. Then another, with their gloves off. Soon they're sitting on the kerb, licking their wrists. You haven't earned a penny. But they'll be coming to the fair.
                  - note: feast

      y4-band:
        title: {de: Die Kapelle probt, en: Band practice}
        do:
          - de: Zum Tanz braucht ihr eine Kapelle. Wanda spielt Nebelhorn, Timo Triangel, mit Schutzbrille.
            en: There can't be dancing without a band. Wanda plays the foghorn. Timo plays the triangle, in goggles.
          - if: {lives: leo}
            then:
              - de: Leo schlägt ein Lied vor.
                en: Leo has a tune to suggest.
              - tune: fiddle
          - if: {chose: old-orchard.wild}
            then:
              - de: Da rauscht es, und alle Vögel aus eurem wilden Obstgarten setzen sich dazu. Sie sind die Einzigen, die den Ton treffen.
                en: With a whirr, all the birds from your wild orchard come and join in. They are the only ones in tune.
              - happiness: 1
            else:
              - de: Pablo trommelt auf leeren Kisten. Die Birnen von euren geschnittenen Bäumen hat er nämlich schon alle verkauft, noch am Ast.
                en: Pablo drums on empty crates. He has already sold every pear from the trees you pruned, still on the branch.
              - gain: {gold: 2}
          - de: |
              Hinter der Scheune übt Bruno Walzer, mit einem Besen. Es ist schon der dritte Besen.
              @bruno Die Bienen meinen, ich habe zu viele Füße.
            en: |
              Behind the barn, Bruno is waltzing with a broom. It's his third broom.
              @bruno The bees think I've got too many feet.
          - join_in: y4-clap
            ask: {de: "Klatscht ihm den Takt! Eins, zwei, drei! Eins, zwei, drei!", en: "Clap the beat for him! One, two, three! One, two, three!"}
            cheer: {de: "Der Besen kann es jetzt.", en: "The broom has got it now."}
          - decide: y4-waltz
            ask: {de: "Wie lernt Bruno tanzen?", en: "How will Bruno learn to dance?"}
            options:
              bees:
                say: {de: wie eine Biene, en: like a bee}
                also:
                  de: [Biene, von den Bienen, Bienentanz, summen, Schwänzeltanz]
                  en: [bee, from the bees, buzzing, bumblebee, waggle dance]
                then:
                  - de: Bienen tanzen doch auch! Bruno läuft eine Acht und wackelt dabei mit dem Hintern.
                    en: Bees dance, don't they? Bruno walks a figure of eight and waggles his bottom.
                  - sound: bees
                  - de: Es sieht überraschend gut aus. Der ganze Schwarm fliegt sofort zum Kleefeld, denn das hat er gerade gesagt.
                    en: It looks surprisingly good. The whole swarm flies straight off to the clover field, because that is what he just said.
                  - note: wild
              boots:
                say: {de: mit Blechschuhen üben, en: practise in tin boots}
                also:
                  de: [Blechschuhe, Schuhe, Stiefel, Eisenschuhe, Metallschuhe]
                  en: [tin boots, boots, shoes, metal shoes, iron boots]
                cost: {ore: 1}
                then:
                  - de: Frida nietet dir Schuhe aus Blech, und du tanzt mit ihm.
                    en: Frida rivets you some tin boots, and you dance with him.
                  - sound: hammer
                  - de: Eins, zwei, plong. Eins, zwei, plong. Am Abend macht es nur noch eins, zwei, drei. Bruno schenkt dir vor Glück den Honig vom ganzen Monat.
                    en: One, two, clang. One, two, clang. By evening it's just one, two, three. Bruno is so happy that he gives you a month's honey.
                  - gain: {food: 1}
                  - note: tinker
          - draw: 20

    closing:
      - de: Mittags kommt die neue Socke geflogen, und ganz Oberfein klatscht.
        en: At noon the new sock comes flying, and all Upper Posh applauds.
      - ambience: night
      - de: Am Abend spielt die Kapelle.
        en: In the evening, the band strikes up.
      - if: {sticker: dance-floor}
        then:
          - de: Auf eurem Tanzboden schlittert das ganze Tal.
            en: The whole valley goes sliding round your dance floor.
          - happiness: 1
      - if: {chose: letter.deliver}
        then:
          - de: |
              Rosa hat Brunos Brief in der Schürze, den ihr letztes Jahr gebracht habt. Sie marschiert quer über den Platz und zieht ihn hinter der Pauke hervor.
              @rosa Du hast geschrieben, du würdest gern. Also!
              Er tritt ihr auf den Fuß. Sie sagt, das gehört so.
            en: |
              Rosa has Bruno's letter in her apron, the one you delivered. She marches across the square and pulls him out from behind the big drum.
              @rosa You wrote that you'd like to. Well, then!
              He treads on her foot. She says it's meant to be like that.
        else:
          - de: |
              Bruno hat noch den Brief unterm Hut, den ihr ihm wiedergegeben habt. Er braucht ihn nicht. Er geht quer über den Platz zu Rosa.
              @bruno Die Bienen meinen. Nein. Ich meine. Tanzt du mit mir?
              Rosa hat die Schürze schon abgebunden.
            en: |
              Bruno still has the letter you returned, under his hat. He doesn't need it. He walks right across the square to Rosa.
              @bruno The bees think. No. I think. Will you dance with me?
              Rosa already has her apron off.
          - happiness: 1
      - if: {run: 2}
        de: "@countess Mit mir hat niemand getanzt. Ich nehme an, es hat sich keiner getraut."
        en: "@countess Nobody asked me to dance. I can only suppose they didn't dare."
      - tune: dance
      - pause: y4-last-dance
      - discard: 19
      - discard: 20
      - ambience: wind
      - de: Dann wird gefegt, die Kapelle wird bezahlt, und der Winter kommt.
        en: Then the square is swept, the band is paid, and winter comes.
      - lose: {wood: 1, food: 3, gold: 1}
      - de: Herr Pingel ist abgereist. Er hat seinen Schirm vergessen, und er vergisst nie etwas. Otto sitzt am Fenster und schaut zum Berg.
        en: Mister Pingle has gone home. He forgot his umbrella, and he never forgets anything. Otto sits at his window, looking at the mountain.
      - de: Ganz leise pfeift er sein Lied.
        en: Very softly, he whistles his tune.
      - tune: tune-whistled
      - ambience: none
      - de: Blitz hat sich entschieden. Er ist außen um die Gießkanne herum. Lena hatte auf obendrüber gewettet und hält sich jetzt die Jacke zu.
        en: Flash has made up his mind. He has gone round the watering can. Lena bet he'd go over the top, and now has to hold her coat shut.

catalogue:
  18:
    title: {de: Der große Tag, en: The big day}
    stays: true
    do:
      - de: Bis zum Fest will er sich alles ganz genau ansehen.
        en: Between now and the big day, he means to look into everything.
    year_end:
      - pause: y4-fair-day
      - de: Endlich ist Sockentag!
        en: Sock Day at last!
      - tune: fanfare
      - de: Vor dem Dorf warten dreißig Kutschen. Herr Pingel haucht seinen Stempel an.
        en: Thirty coaches are waiting outside the village. Mister Pingle breathes on his stamp.
      - if: {at_least: {subtitle.animals: 2}}
        then:
          - de: "@pingel Sie haben mehrere Auszeichnungen für Tierpflege. Damit gilt das Dorf als Streichelzoo, und der ist gebührenfrei. Genehmigt."
            en: "@pingel You hold several awards for kindness to animals. That makes this a petting zoo, and there's no fee for those. The fair may proceed."
        else:
          - de: "@pingel Ich habe zweihundertelf Mängel gefunden. Verboten wird erst ab zweihundertzwölf. Genehmigt. Das macht eine kleine Gebühr."
            en: "@pingel I have found two hundred and eleven faults. The limit is two hundred and twelve. The fair may proceed. There is a small fee."
          - lose: {gold: 1}
      - sound: stamp
      - decide: y4-grand-opening
        ask: {de: "Wie eröffnet ihr den Jahrmarkt?", en: "How will you all open the fair?"}
        options:
          rockets:
            say: {de: mit Fridas Feuerwerk, en: with Frida's fireworks}
            also:
              de: [Feuerwerk, Raketen, Böller, knallen, Silvesterraketen]
              en: [fireworks, rockets, bangers, big bang, firecrackers]
            cost: {gold: 3, ore: 1}
            then:
              - sound: slide-up
              - sound: pop
              - de: "Am Himmel soll stehen: Willkommen. Es steht dort: Wollkamm. Alle finden das sehr passend."
                en: "The rockets are meant to spell: Welcome. They spell: Wool comb. Everyone thinks that's very suitable."
              - note: tinker
          buffet:
            say: {de: Essen für alle, en: food for everyone}
            also:
              de: [Essen, Festessen, Buffet, alle satt machen, futtern]
              en: [food, feast, eat, feed everybody, snacks]
            cost: {food: 3}
            then:
              - de: Samir füttert die Gäste gleich durchs Kutschenfenster. Die Bürgermeisterin muss zum Aussteigen geschoben werden.
                en: Samir starts feeding the guests through their coach windows. The mayor has to be helped out with a shove.
              - note: feast
          parade:
            say: {de: die Tiere vorneweg, en: an animal parade}
            also:
              de: [Tiere, Umzug, Parade, Tierparade, marschieren]
              en: [animals, parade, marching, procession, pets]
            then:
              - sound: drum
              - de: Vorn geht die Gräfin, dann kommen die Enten und der Biber. Sofa wird getragen. Der Esel kommt am Dienstag.
                en: First comes the Countess, then the ducks and the beaver. Sofa is carried. The donkey comes on Tuesday.
              - note: wild
      - discard: this

  19:
    title: {de: Etwas zum Drehen, en: Something that spins}
    stays: true
    do:
      - de: Frida findet, ein Jahrmarkt braucht vor allem ein Karussell. Die Zeichnung hat sie schon.
        en: What a fair really needs, says Frida, is a merry-go-round. She has done the drawing already.
    actions:
      y4-build-carousel:
        say: {de: das Karussell bauen, en: build the merry-go-round}
        also:
          de: [Karussell, Ringelspiel, Karussell fahren, was zum Drehen]
          en: [merry-go-round, carousel, roundabout, spinny thing, fairground ride]
        group: build
        cost: {wood: 3, ore: 1, gold: 2}
        use:
          de: Es dreht sich mit viel Kraft. Damit bekommt man auch heraus, was feststeckt.
          en: It turns with great force. It can even pull out things that are stuck.
        recap: {de: Ihr habt ein Karussell mit Holzgänsen gebaut., en: You built a merry-go-round with wooden geese.}
        then:
          - de: Statt Pferden hat es sechs Gänse aus Holz. Du suchst dir die schönste aus, und sie zwickt dich. Es sind nur fünf aus Holz. Dann zieht Frida den Hebel, und das Dorf wird zu Streifen.
            en: Instead of horses, it has six wooden geese. You pick the finest, and it nips you. Only five are wooden. Then Frida pulls the lever, and the village turns into stripes.
          - sound: machine
          - de: "@frida Das war nur der Test! Eine Bremse kommt noch!"
            en: "@frida That was only the test! I'll be adding a brake!"
          - place: carousel
          - trophy: dizzy
          - note: tinker
          - discard: this

  20:
    title: {de: Der Festplatz, en: Dressing the square}
    stays: true
    do:
      - de: Der Platz sieht noch kahl aus. Wimpel wären schön, oder ein Tanzboden. Beides schafft ihr nicht.
        en: The square still looks bare. Bunting would be nice, or a dance floor. You can't manage both.
    actions:
      y4-hang-bunting:
        say: {de: bunte Wimpel aufhängen, en: hang up bunting}
        also:
          de: [Wimpel, Fähnchen, Girlanden, schmücken]
          en: [bunting, flags, decorate, decorations, streamers]
        group: build
        cost: {gold: 3}
        use:
          de: Die Wimpel sieht man von weitem, sogar im Schnee. Das zahlt sich einmal aus.
          en: Bunting shows from far away, even in snow. One day that will pay.
        recap: {de: Ihr habt den Marktplatz mit Wimpeln geschmückt., en: You hung bunting over the market square.}
        then:
          - de: Du kaufst allen Stoff, den Pablo hat, und balancierst mit der Leine von Dach zu Dach. Erst von unten siehst du, dass du auch die Wäsche vom Gasthaus erwischt hast. Der dritte Wimpel von links ist Herrn Pingels Unterhose. Sie hat Punkte.
            en: You buy all the cloth Pablo has, and teeter from roof to roof with the line. Only from the ground do you see that some of the inn's washing got mixed in. The third flag from the left is Mister Pingle's underpants. They have spots.
          - place: bunting
          - note: roam
          - discard: this
      y4-lay-dance-floor:
        say: {de: den Tanzboden legen, en: lay the dance floor}
        also:
          de: [Tanzboden, Tanzfläche, tanzen, Tanzplatz]
          en: [dance floor, disco, dancing place, dance stage]
        group: build
        cost: {wood: 3, gold: 2}
        use:
          de: Darauf tanzen am Abend des Jahrmarkts alle zusammen.
          en: Everyone will dance on it on the night of the fair.
        recap: {de: Ihr habt einen Tanzboden gelegt., en: You laid a dance floor.}
        then:
          - de: Hugo hobelt, und du wachst die Bretter mit Brunos Bienenwachs. Vielleicht etwas zu gründlich. Paula rennt mit der Post darüber und kommt erst im Gasthaus zum Stehen. Sofa wird mit einem Finger von einem Ende zum anderen geschoben und ist zum ersten Mal schnell.
            en: Hugo planes the boards, and you polish them with Bruno's beeswax. Perhaps a little too well. Paula runs across with the post and fetches up inside the inn. One push sends Sofa from end to end. It's the first time he has ever been fast.
          - place: dance-floor
          - note: feast
          - discard: this

  21:
    title: {de: Otto zählt, en: Otto counts}
    do:
      - ambience: river
      - de: |
          Am Abend kommt Otto und zählt die Socken. Dann zählt er sie noch einmal.
          @otto Vierzig. Jedes Jahr eine. Und ich dachte immer, da kommt nichts.
        en: |
          That evening, Otto comes and counts the socks. Then he counts them again.
          @otto Forty. One every year. And all that time I thought nothing came.
      - decide: y4-forty
        ask: {de: "Was tust du?", en: "What do you do?"}
        options:
          study:
            say: {de: die Lupe holen, en: look for clues}
            also:
              de: [Lupe, untersuchen, Socken angucken, Detektiv spielen, Vergrößerungsglas, Spuren suchen]
              en: [clues, magnifying glass, be a detective, check the socks, investigate, magnifier]
            recap: {de: "Ihr habt entdeckt, dass alle Socken Ottos Größe haben.", en: You found that all the socks are Otto's size.}
            then:
              - de: Als er weg ist, misst du mit Mila nach. Alle Socken sind genau gleich groß. Daneben im Matsch ist Ottos Stiefelabdruck. Mila legt eine Socke hinein. Sie passt. Mila sagt ausnahmsweise gar nichts.
                en: When he has gone, you and Mila get measuring. The socks are all exactly the same size. Beside you in the mud is Otto's boot print. Mila lays a sock in it. It fits. For once, she says nothing at all.
              - trophy: sock-detectives
          sit:
            say: {de: bei Otto sitzen, en: sit with Otto}
            also:
              de: [sitzen, Otto, trösten, dazusetzen, bei ihm bleiben, umarmen]
              en: [sit, Otto, comfort him, stay with him, hug him, cuddle]
            recap: {de: "Ihr habt bei Otto gesessen, als er die Socken zählte.", en: You sat with Otto while he counted the socks.}
            then:
              - de: Du setzt dich neben ihn und fragst nichts. Otto hält die älteste Socke in der Hand. Sie ist schon ganz rosa. Als es dunkel wird, sagt er, das könne ja für jeden sein. Aber er legt sie sehr ordentlich wieder hin.
                en: You sit down next to him and ask no questions. Otto is holding the oldest sock. It has faded to pink. When it gets dark, he says they could be for anybody. But he puts it down very neatly.
              - happiness: 1

  22:
    title: {de: Die Zählung, en: Counting heads}
    do:
      - if: {at_least: {villagers: 17}}
        then:
          - de: |
              Dann zählt Herr Pingel gleich alle Nachbarn.
              @pingel Siebzehn, ohne den Fisch. Damit sind Sie ein richtiges Dorf. Ihnen steht ein Ortsschild zu.
            en: |
              While he's at it, Mister Pingle counts your neighbours.
              @pingel Seventeen, without the fish. That makes you a proper village. You are entitled to a signboard.
          - gain: {wood: 1}
        else:
          - de: |
              Dann zählt Herr Pingel gleich alle Nachbarn.
              @pingel Sechzehn. Für ein richtiges Dorf fehlt einer. Nun gut, ich zähle den Fisch mit. Gegen Gebühr.
            en: |
              While he's at it, Mister Pingle counts your neighbours.
              @pingel Sixteen. One short of a proper village. Very well, I shall include the fish. For a fee.
          - lose: {gold: 1}

  23:
    title: {de: Die Tortenkrone, en: The cake crown}
    do:
      - de: Als Preis gibt es eine Krone aus Keks. Rosa und Samir schielen einander an. Was die beiden wohl zusammen backen würden?
        en: The prize is a crown made of biscuit. Rosa and Samir steal a look at each other. You wonder what those two could bake together.
      - decide: y4-after-cake
        ask: {de: "Was schlägst du vor?", en: "What do you suggest?"}
        options:
          together:
            say: {de: gemeinsam backen, en: bake one together}
            also:
              de: [backen, zusammen, Kuchen machen, neue Torte, miteinander]
              en: [bake, together, make a cake, team up, work together]
            cost: {food: 2, gold: 1}
            then:
              - de: Samir wiegt jedes Krümelchen ab, und Rosa kippt dazu, was er übrig lässt. Du rührst. Die Torte wird außen schön und innen gut. Die beiden setzen dir die Krone auf, und sie hält fast bis zum Abendbrot.
                en: Samir weighs every crumb, and Rosa tips in whatever he leaves. You stir. The cake comes out beautiful outside and delicious inside. They put the crown on your head, and it lasts almost until supper.
              - trophy: cake-crown
              - note: feast
          recipes:
            say: {de: ein Kochbuch drucken, en: print a cookbook}
            also:
              de: [Kochbuch, Rezepte, Buch machen, Backbuch, aufschreiben]
              en: [cookbook, recipes, make a book, write it down]
            then:
              - de: "Samirs Rezept ist zwanzig Seiten lang. Rosas lautet: Von allem etwas, und dann in den Ofen. Pablo verkauft das Buch in Oberfein. Dort hält man Rosas Seite für ein Gedicht."
                en: "Samir's recipe runs to twenty pages. Rosa's says: Some of everything, and then the oven. Pablo sells the book in Upper Posh, where they take Rosa's page for a poem."
              - gain: {gold: 1}
              - note: market
