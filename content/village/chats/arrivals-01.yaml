# Those who come in year 1.
# The last line that holds and is unheard is told, so the general ones come first.
chats:
  pablo:
    lines:
      - de: "@pablo Ein Schnürsenkel gefällig, {player}? Er hat zwei Enden, und du zahlst nur eins!"
        en: "@pablo Care for a shoelace, {player}? It has two ends, and you only pay for one!"
      - de: "@pablo Dieses Loch war mal in einem Käse. Fast wie neu!"
        en: "@pablo This hole used to be in a cheese. Nearly new!"
      - if: {any: [{at_most: {year: 8}}, {at_most: {year: 9, turn: 7}}]}
        de: "@pablo Gut, dass du kommst, ich reise morgen ab. Sehen wir uns übermorgen?"
        en: "@pablo I'm glad you came, I'm leaving tomorrow. See you the day after?"
      - if: {at_most: {year: 3}, chose: bargain.key, not: {at_least: {year: 3, turn: 11}, at_most: {year: 3}}}
        de: "@pablo Ein Schlüssel ohne Schloss ist das Beste. Man kann sich nie aussperren."
        en: "@pablo A key with no lock is the best kind. You can never lock yourself out."
      - if: {at_most: {year: 3}, chose: bargain.seed}
        de: "@pablo Was aus dem Samen wird? Etwas Grünes, oder Geld zurück."
        en: "@pablo What will that seed be? Something green, or your money back."
      - if: {at_most: {year: 4}, chose: bargain.map}
        de: "@pablo Eine halbe Karte ist praktisch. Man verläuft sich nur halb so weit."
        en: "@pablo Half a map is very handy. You only get half as lost."
      - if: {at_least: {year: 2}, at_most: {year: 3}}
        de: "@pablo Ich wohne hier nicht, ich parke."
        en: "@pablo I don't live here. I'm parked."
      - if: {at_least: {year: 4}, at_most: {year: 5}, chose: donkey-offer.lend}
        de: "@pablo Mein Esel war am Theater. Seitdem will er seine Möhren im Strauß."
        en: "@pablo My donkey has been on the stage. Now he wants his carrots in a bouquet."
      - if: {at_least: {year: 4}, at_most: {year: 5}, chose: donkey-offer.stay}
        de: "@pablo Danke, dass Moment bleiben durfte. Auf wen hätte ich sonst gewartet?"
        en: "@pablo Thank you for letting Moment stay. Who else would I have waited for?"
      - if: {at_least: {year: 4}, at_most: {year: 8}, sticker: pablo-shop}
        then:
          - sound: handbell
          - de: "@pablo Hörst du meine Ladenglocke? Das erste Mal ist umsonst."
            en: "@pablo Hear my shop bell? The first ting is free."
      - if: {at_least: {year: 4}, at_most: {year: 6}, chose: savings.keep}
        de: "@pablo Wer braucht schon einen Laden? Ich denke kaum noch stündlich daran."
        en: "@pablo Who needs a shop? I hardly think of it more than once an hour."
      - if: {at_least: {year: 6}, at_most: {year: 6}, any: [{chose: posh-help.share}, {chose: posh-help.trade}]}
        de: "@pablo Ich habe alles verschenkt, und mir ist ganz warm. Ob das ansteckend ist?"
        en: "@pablo I gave it all away, and I feel warm all over. Is it catching?"
      - if:
          at_least: {year: 7, turn: 5}
          at_most: {year: 7, turn: 6}
          any: [{chose: flood.bakery}, {chose: flood.workshop}]
        de: "@pablo Wasser gefällig? Ich habe gerade sehr viel hereinbekommen."
        en: "@pablo Can I interest you in some water? I've just had a lot come in."
      - if: {at_least: {year: 8, turn: 2}, at_most: {year: 8, turn: 11}}
        de: "@pablo Schatten, schöner Schatten! Nur einmal drin gesessen."
        en: "@pablo Shade, lovely shade! Only sat in once."
      - if:
          at_least: {year: 9}
          at_most: {year: 9}
          any: [{chose: y9-pablo.walk}, {chose: y9-pablo.order}, {chose: y9-pablo.supper}]
        de: "@pablo Zwölf Länder hätte ich sehen können. Aber in keinem wohnst du, {player}."
        en: "@pablo I could have seen twelve countries. But you don't live in any of them, {player}."
      - if: {at_least: {year: 10}, any: [{chose: y10-spare-wheels.frida}, {chose: y10-spare-wheels.sell}]}
        de: "@pablo Ich bleibe morgen. Und übermorgen bleibe ich gleich noch mal!"
        en: "@pablo I'm staying tomorrow. And the day after, I'm staying again!"
      - if:
          at_least: {year: 6, turn: 9}
          at_most: {year: 6, turn: 9}
          any: [{chose: sofa-place.tree}, {chose: sofa-place.bench}]
        de: "@pablo Er hat oft auf meinen Decken gelegen. Die verkaufe ich nicht mehr."
        en: "@pablo He used to lie on my blankets. Those aren't for sale now."
    pleased:
      - de: |
          Pablo zieht den Hut.
          @pablo Gleich neben mir! Das ist die beste Lage im Tal.
        en: |
          Pablo raises his hat.
          @pablo Right next to me! The best address in the valley.
      - de: |
          Pablo nickt.
          @pablo Diese Aussicht verkaufe ich nicht. Die behalte ich selbst.
        en: |
          Pablo nods.
          @pablo That view is not for sale. I'm keeping it.

  frida:
    lines:
      - de: |
          Frida putzt ihre Schutzbrille und schaut dich durch das saubere Glas an.
          @frida Ach, du bist das, {player}.
        en: |
          Frida wipes her goggles and peers through the clean side.
          @frida Oh, it's you, {player}.
      - if:
          any: [{at_most: {year: 5}}, {at_most: {year: 6, turn: 3}}, {chose: y7-pump-power.pedals}, {chose: y7-pump-power.seesaw}]
        then:
          - sound: boing
          - de: "@frida Das war nur der Test. Hast du gesehen, wo er hingeflogen ist?"
            en: "@frida That was only the test. Did you see where it went?"
      - if:
          any: [{at_most: {year: 5}}, {at_most: {year: 6, turn: 3}}, {chose: y7-pump-power.pedals}, {chose: y7-pump-power.seesaw}]
        de: "@frida Halt das mal, {player}. Wenn es warm wird, wirf es weit weg."
        en: "@frida Hold this, {player}. If it gets warm, throw it a long way."
      - if: {at_most: {year: 4}, chose: machine.waker}
        de: "@frida Euer Wecker hat meine Decke geholt. Ich lag noch drin!"
        en: "@frida Your alarm clock came for my blanket. I was still in it!"
      - if: {at_most: {year: 4}, chose: machine.washer}
        de: "@frida Die Spülmaschine wirft jetzt viel weiter. Ist Oberfein ein Teller aufgefallen?"
        en: "@frida The dishwasher has a much better arm now. Has Upper Posh mentioned a plate?"
      - if: {at_most: {year: 5}, sticker: water-wheel}
        de: "@frida Ich könnte dem Wasserrad stundenlang zusehen. Gestern habe ich das auch gemacht."
        en: "@frida I could watch that water wheel for hours. Yesterday I did."
      - if:
          at_least: {year: 2}
          at_most: {year: 4}
          any: [{chose: y2-ten-minutes.gauge}, {chose: y2-ten-minutes.pudding}, {chose: y2-ten-minutes.wager}]
        de: "@frida Sonntags zehn nach zwölf! Woher weiß ein Fluss, dass Sonntag ist?"
        en: "@frida Ten past twelve on Sundays! How does a river know it's Sunday?"
      - if: {at_least: {year: 3}, at_most: {year: 5}, chose: y3-notebook.frida}
        de: "@frida Ich habe das alte Heft dreimal nachgerechnet. Der einzige Fehler war meiner."
        en: "@frida I've checked that old notebook three times. The only mistake was mine."
      - if: {at_least: {year: 4}, at_most: {year: 5}, sticker: carousel}
        de: "@frida Die Bremse fürs Karussell ist fast fertig. Sie muss es nur noch einholen."
        en: "@frida The brake for the merry-go-round is nearly ready. It only has to catch up."
      - if: {at_least: {year: 5, turn: 1}, at_most: {year: 5}, sticker: workshop}
        de: "@frida Eine richtige Werkstatt! Darin klingt jeder Knall viel voller."
        en: "@frida A proper workshop! It gives every bang a much richer tone."
      - if:
          any: [{chose: y6-doctor.tunnel}, {chose: y6-doctor.roofs}]
          not: {any: [{chose: y7-pump-power.pedals}, {chose: y7-pump-power.seesaw}]}
        de: "@frida Ich erfinde nichts mehr. Meine Hände wissen es nur noch nicht."
        en: "@frida I don't invent things any more. My hands just haven't been told."
      - if:
          at_least: {year: 7}
          at_most: {year: 7}
          chose: flood.workshop
          not: {any: [{chose: y7-pump-power.pedals}, {chose: y7-pump-power.seesaw}]}
        de: "@frida Ihr habt meinen alten Kram gerettet. Ich habe ihn mal abgestaubt, nur so."
        en: "@frida You saved all my old junk. I've dusted it, for no reason."
      - if:
          at_least: {year: 7}
          at_most: {year: 8}
          any: [{chose: y7-pump-power.pedals}, {chose: y7-pump-power.seesaw}]
        then:
          - sound: machine
          - de: "@frida Heute ist mir schon dreimal was um die Ohren geflogen. Ich bin so glücklich!"
            en: "@frida Three things have blown up already today. I'm so happy!"
      - if: {at_least: {year: 8}, at_most: {year: 9}, any: [{chose: pilot.mila}, {chose: pilot.frida}]}
        then:
          - sound: burner
          - de: "@frida Der Brenner geht! Augenbrauen werden sowieso überschätzt."
            en: "@frida The burner works! Eyebrows are overrated anyway."
      - if: {any: [{chose: tub.machine}, {chose: tub.turns}]}
        de: "@frida Alma baut etwas, und dann geht es einfach. Wo bleibt da die Spannung?"
        en: "@frida Alma builds a thing, and it simply works. Where's the suspense in that?"
      - if: {at_least: {year: 10}, any: [{chose: y10-spare-wheels.frida}, {chose: y10-spare-wheels.sell}]}
        de: "@frida Es ging beim ersten Mal. Ich habe es zerlegt und finde den Fehler nicht."
        en: "@frida It worked first time. I've taken it apart, and I can't find what's wrong."
      - if: {unhappy: frida}
        de: "@frida Alle haben sich auf mich verlassen. Frag mich heute lieber nichts, {player}."
        en: "@frida Everyone was counting on me. Don't ask me anything today, {player}."
    pleased:
      - de: |
          Frida schiebt die Schutzbrille hoch.
          @frida So nah bei mir? Das traut sich nicht jeder.
        en: |
          Frida pushes up her goggles.
          @frida As close as that? Not everyone would dare.
      - de: |
          Frida peilt über den Daumen.
          @frida Besser hätte ich den Platz nicht ausrechnen können.
        en: |
          Frida squints along her thumb.
          @frida I couldn't have worked out a better spot.

  bruno:
    lines:
      - de: "@bruno Die Bienen meinen, es ist schön, dass du da bist."
        en: "@bruno The bees think it's nice that you came."
      - then:
          - sound: bees
          - de: "@bruno Nicht erschrecken, das ist nur Gerda. Die anderen drei auch."
            en: "@bruno Don't worry, that's only Gerda. So are the other three."
      - de: Bruno sucht lange nach einem Satz. Dann gibt er dir einen Löffel Honig.
        en: Bruno hunts about for something to say. Then he gives you a spoonful of honey.
      - if: {at_most: {year: 2}, chose: honey.hush}
        de: "@bruno Danke, dass ihr nichts verraten habt. Der Esel hält auch dicht."
        en: "@bruno Thank you for not telling. The donkey's being very good about it too."
      - if: {at_most: {year: 2}, chose: honey.tell}
        de: "@bruno Sie weiß es jetzt. Kennst du vielleicht einen dickeren Baum?"
        en: "@bruno She knows now. You don't know of a wider tree, do you?"
      - if: {at_least: {year: 3}, at_most: {year: 3}, not: {any: [{chose: letter.deliver}, {chose: letter.return}]}}
        de: "@bruno Ein Wort habe ich schon zu Rosa gesagt. Ich will sie nicht überrumpeln."
        en: "@bruno I've said one word to Rosa so far. I don't want to rush her."
      - if:
          at_least: {year: 3}
          at_most: {year: 4}
          chose: letter.return
          not: {at_least: {year: 4, turn: 12}, at_most: {year: 4}}
        de: "@bruno Der Brief liegt unter meinem Hut. Da ist er schon fast im Kopf."
        en: "@bruno The letter's under my hat. That's very nearly in my head."
      - if:
          at_least: {year: 3}
          at_most: {year: 4}
          chose: letter.deliver
          not: {at_least: {year: 4, turn: 12}, at_most: {year: 4}}
        de: "@bruno Sie hat den Brief gelesen. Die Bienen meinen, ich soll wieder atmen."
        en: "@bruno She's read the letter. The bees think I should start breathing again."
      - if: {at_least: {year: 4}, at_most: {year: 4}, any: [{chose: y4-waltz.bees}, {chose: y4-waltz.boots}]}
        de: "@bruno Eins, zwei, drei, Verzeihung. Das ist mein Walzer."
        en: "@bruno One, two, three, sorry. That's my waltz."
      - if:
          any: [{chose: y5-unstick.butter}, {chose: y5-unstick.winch}, {chose: y5-unstick.tickle}]
          all: [{any: [{at_most: {year: 5}}, {at_most: {year: 6, turn: 10}}]}]
        de: "@bruno Ich weiß die Antwort ja. Sie steckt nur ungefähr hier fest."
        en: "@bruno I do know the answer. It's just stuck, about here."
      - if:
          any: [{chose: ice.cellar}, {chose: ice.palace}]
          all: [{any: [{at_most: {year: 6}}, {at_most: {year: 7, turn: 8}}]}]
        de: "@bruno Ja. Entschuldige, ich sage es nur so gern."
        en: "@bruno Yes. Sorry, I just like saying it."
      - if: {at_least: {year: 7, turn: 3}, at_most: {year: 7, turn: 8}}
        de: "@bruno Mila schaut mich nicht mehr an. Dabei bin ich schwer zu übersehen."
        en: "@bruno Mila won't look at me. And I'm quite hard to miss."
      - if: {at_least: {year: 7}, at_most: {year: 9}, chose: wedding.big}
        de: "@bruno Dreihundert Gäste, und ich bin nicht umgefallen. Rosa hatte mich am Gürtel."
        en: "@bruno Three hundred guests, and I didn't fall over. Rosa had hold of my belt."
      - if: {at_least: {year: 7}, at_most: {year: 9}, chose: wedding.small}
        de: "@bruno Die Bienen reden immer noch von der Hochzeit. Gerda hat den Brautstrauß gefangen."
        en: "@bruno The bees still talk about the wedding. Gerda caught the bouquet."
      - if:
          at_least: {year: 8}
          at_most: {year: 8}
          any: [{chose: y8-lullaby.bees}, {chose: y8-lullaby.fan}, {chose: y8-lullaby.ride}]
        de: "@bruno Lotta passt in eine Hand. Mit der anderen passe ich auf."
        en: "@bruno Lotta fits in one hand. The other one's on guard."
      - if: {at_least: {year: 9}}
        de: "@bruno Ich habe zwei Töchter. Das meinen nicht die Bienen, das weiß ich selbst."
        en: "@bruno I have two daughters. The bees don't think that, I know it."
      - if:
          at_least: {year: 6, turn: 9}
          at_most: {year: 6, turn: 9}
          any: [{chose: sofa-place.tree}, {chose: sofa-place.bench}]
        de: "@bruno Ich habe es den Bienen gesagt. Sie summen heute ganz leise."
        en: "@bruno I've told the bees. They're humming very softly today."
    pleased:
      - de: |
          Bruno wird ein bisschen rot.
          @bruno Die Bienen meinen, das ist ein guter Platz.
        en: |
          Bruno goes a little pink.
          @bruno The bees think that's a good place.
      - de: |
          Bruno nimmt den Hut ab.
          @bruno So nah wollte sonst nie jemand zu uns.
        en: |
          Bruno takes off his hat.
          @bruno People don't usually come this close to us.

  leo:
    lines:
      - de: "@leo Wünsch dir ein Lied, {player}, irgendeins! So ein Zufall, das kann ich."
        en: "@leo Ask for a tune, {player}, any tune! What luck, I know that one."
      - de: "@leo Ich habe mein Lied rückwärts geübt. Jetzt weiß ich endlich, wie es anfängt."
        en: "@leo I've been practising my tune backwards. At last I know how it starts."
      - if: {at_most: {year: 4}, chose: wagon.fiddler}
        de: "@leo Das nächste Stück heißt: Danke für den Schlafsack."
        en: "@leo This next piece is called: Thank You for the Sleeping Bag."
      - if: {at_least: {year: 5}, at_most: {year: 6}, chose: wagon.gardener}
        de: "@leo Vier Jahre habe ich ein zweites Lied gesucht. Meins war überall schon da."
        en: "@leo Four years I looked for a second tune. Mine always got there first."
      - if: {at_least: {year: 6, turn: 4}, at_most: {year: 6, turn: 8}}
        de: "@leo Heute spiele ich mit Fäustlingen. Die Leute sagen, es ist ein neues Lied!"
        en: "@leo I'm playing in mittens today. People say it's a new tune!"
      - if: {at_least: {year: 8, turn: 2}, at_most: {year: 8, turn: 11}}
        de: "@leo Mein Lied heißt jetzt Regentanz. Der Himmel kennt es leider schon."
        en: "@leo My tune is called Rain Dance now. Sadly, the sky has heard it before."
      - if: {at_least: {year: 10}}
        de: "@leo Fürs Fest habe ich etwas ganz Besonderes. Du kannst schon mitsummen."
        en: "@leo I've got something very special for the party. You can hum along already."
    pleased:
      - de: |
          Leo hebt den Geigenbogen.
          @leo Gleich nebenan! Dafür habe ich genau das richtige Lied.
        en: |
          Leo lifts his bow.
          @leo Right next door! I have just the tune for that.

  nora:
    lines:
      - de: "@nora Steh gerade, {player}! Entschuldige, ich dachte, du bist ein Lauch."
        en: "@nora Stand up straight, {player}! Sorry, I took you for a leek."
      - de: "@nora Mit den Zwiebeln rede ich nicht mehr. Da gibt es immer gleich Tränen."
        en: "@nora I'm not speaking to the onions. It always ends in tears."
      - if: {at_least: {year: 5}, at_most: {year: 6}, chose: wagon.fiddler}
        de: "@nora In Oberfein hat keine Hecke je widersprochen. Es war furchtbar."
        en: "@nora Not one hedge in Upper Posh ever answered back. It was dreadful."
      - if: {at_least: {year: 5}, at_most: {year: 9}, sticker: greenhouse}
        de: "@nora Die Zitrone macht sich. Aber sag es ihr nicht, sonst wird sie süß."
        en: "@nora That lemon tree is doing well. Don't tell him, or he'll go sweet."
      - if: {at_least: {year: 5}, at_most: {year: 9}, sticker: bathhouse}
        de: "@nora Ihr habt euer Bad, und meine Zitrone trägt Schal. Er steht ihr, leider."
        en: "@nora You got your bath, and my lemon tree got a scarf. Annoyingly, it suits him."
      - if: {at_least: {year: 8}, at_most: {year: 8}, chose: water.fields}
        de: "@nora Die Felder haben getrunken. Und hat eins Danke gesagt?"
        en: "@nora The fields have had their drink. And did one of them say thank you?"
      - if: {at_least: {year: 8}, at_most: {year: 8}, chose: water.lake}
        de: "@nora Meine Bohnen sind winzig. Ich schimpfe nur noch mit der Lupe."
        en: "@nora My beans are tiny. I need a magnifying glass to tell them off."
      - if: {sticker: mountain-flowers}
        de: "@nora An diesen Bergblumen ist nichts auszusetzen. Ich suche weiter."
        en: "@nora There's nothing wrong with those mountain flowers. I shall keep looking."
    pleased:
      - de: |
          Nora dreht sich zu ihren Kräutern um.
          @nora Seht ihr? So sucht man sich einen Platz aus!
        en: |
          Nora turns to her herbs.
          @nora You see? That is how to choose a spot!
