# The animals and the river. Only the Countess has words, and only in the second run.
# The last line that holds and is unheard is told, so the general ones come first.
chats:
  countess:
    if: {any: [{chose: goose.bed}, {chose: goose.palace}]}
    pet: true
    also:
      de: [die Gans, Gänschen, Frau Gräfin]
      en: [the goose, goosey, Your Majesty]
    lines:
      - then:
          - de: Die Gräfin hält dir den Flügel hin. Du darfst eine Feder streicheln.
            en: The Countess holds out a wing. You may stroke one feather.
          - {sound: honk, de: "@countess Gack.", en: "@countess Honk."}
      - then:
          - de: Du sagst höflich guten Tag. Die Gräfin schaut nach, ob du etwas mitgebracht hast.
            en: You say a polite hello. The Countess checks whether you have brought anything.
          - {sound: honk, de: "@countess Gack.", en: "@countess Honk."}
      - if: {chose: goose.bed}
        de: Die Gräfin gähnt. Sie hat noch den Abdruck von eurem Kopfkissen im Gesicht.
        en: The Countess yawns. She still has the creases from your pillow on her face.
      - if: {sticker: goose-house}
        de: Die Gräfin zieht die Zugbrücke hoch. Dann lässt sie sich durchs Fenster kraulen.
        en: The Countess pulls up her drawbridge. Then she lets you tickle her through the window.
      - if: {at_least: {year: 4}, at_most: {year: 5}, chose: nest.take}
        then:
          - de: Die Gräfin schaut auf deine Socken. Sie hat nichts vergessen.
            en: The Countess looks at your socks. She has forgotten nothing.
          - {sound: honk, de: "@countess Gack.", en: "@countess Honk."}
      - if: {any: [{chose: y10-honour.statue}, {chose: y10-honour.sedan}, {chose: y10-honour.bow}]}
        de: Die Gräfin döst. Sie zwickt dich nur noch ganz leicht, der Ordnung halber.
        en: The Countess is dozing. She gives you the tiniest nip, to keep in practice.
      - if: {run: 2}
        de: "@countess Du darfst mich streicheln, {player}. Mit dem Strich, und mit Ehrfurcht."
        en: "@countess You may stroke me, {player}. Downwards, and with awe."
      - if: {run: 2}
        de: "@countess Ich watschle nicht. Das Tal schwankt."
        en: "@countess I do not waddle. The valley sways."
      - if: {run: 2, at_least: {year: 4}, at_most: {year: 8}, any: [{chose: nest.take}, {chose: nest.leave}]}
        de: "@countess Gestohlen, ich? Es wurde geliefert, und ich war zu Hause."
        en: "@countess Stolen? They were delivered, and I was at home."
      - if: {run: 2, at_least: {year: 7}, at_most: {year: 9}, any: [{chose: y7-haul.heave}, {chose: y7-haul.wheel}]}
        de: "@countess Der Junge hat sich wacker gehalten. Ich lasse mich nicht von jedem retten."
        en: "@countess The boy did rather well. I don't let just anybody rescue me."
      - if:
          at_least: {year: 6, turn: 9}
          at_most: {year: 6, turn: 9}
          any: [{chose: sofa-place.tree}, {chose: sofa-place.bench}]
        de: Die Gräfin lehnt sich an dein Bein. Heute zwickt sie niemanden.
        en: The Countess leans against your leg. Today she isn't nipping anyone.

  sofa:
    if: {any: [{at_most: {year: 5}}, {at_most: {year: 6, turn: 8}}]}
    pet: true
    also:
      de: [der Hund, Ottos Hund, der Wauwau, das Hündchen]
      en: [the dog, Otto's dog, doggy, the doggy]
    lines:
      - de: Du kraulst Sofa hinterm Ohr. Eine Weile später wedelt er, einmal.
        en: You scratch Sofa behind the ear. Some time later he wags, once.
      - de: Sofa legt sich auf deinen Fuß. Den hättest du noch gebraucht.
        en: Sofa lies down on your foot. You were going to use that.
      - de: Sofas Pfoten zucken. Er träumt, dass er sich woanders hinlegt.
        en: Sofa's paws are twitching. He is dreaming of lying down somewhere else.
      - if: {at_least: {year: 4}, at_most: {year: 4}, sticker: winding-road}
        de: Sofa hat seine eigene Kurve in der Straße. Er liegt jetzt daneben.
        en: Sofa has his very own bend in the road. Now he lies next to it.
      - if: {at_least: {year: 5}, at_most: {year: 6}}
        de: Sofas Schnauze ist grau geworden. Er schiebt sie in deine Hand und seufzt.
        en: Sofa's muzzle has gone grey. He pushes it into your hand and sighs.
      - if: {at_least: {year: 6, turn: 4}, at_most: {year: 6, turn: 8}}
        de: Sofa ist warm wie ein Ofenbrot. Du bleibst ein bisschen länger als sonst.
        en: Sofa is as warm as a new loaf. You stay a little longer than usual.

  # A child will go on asking for him.
  remembering-sofa:
    if: {any: [{at_least: {year: 7}}, {at_least: {year: 6, turn: 9}}]}
    pet: true
    also: {de: [Sofa, Ottos Hund], en: [Sofa, Otto's dog]}
    lines:
      - de: Sofa ist gestorben. Aber deine Hand weiß noch genau, wie weich er war.
        en: Sofa has died. But your hand still knows just how soft he was.
      - if: {sticker: sofa-bench}
        de: Du gehst zu Sofas Bank. Ihr linkes Ohr ist schon ganz blank gestreichelt.
        en: You go to Sofa's bench. Its left ear has been stroked quite shiny.
      - if: {chose: sofa-place.tree}
        de: Du gehst zu Sofas Linde. Sie steht im Weg. Das tut gut.
        en: You go to Sofa's lime tree. It is in the way. That helps.

  flash:
    if: {any: [{chose: snail.carry}, {chose: snail.cheer}]}
    pet: true
    also:
      de: [die Schnecke, die Rennschnecke, Milas Schnecke, Schnecki]
      en: [the snail, the racing snail, Mila's snail, snaily]
    lines:
      - if:
          not: {any: [{at_least: {year: 6, turn: 3}, at_most: {year: 6}}, {at_least: {year: 7, turn: 4}, at_most: {year: 7}, not: {any: [{chose: y7-under-table.fetch}, {chose: y7-under-table.camp}]}}]}
        de: Du streichelst Blitz übers Haus. Er zieht die Fühler ein, wegen des Fahrtwinds.
        en: You stroke Flash's shell. He tucks in his feelers, to go faster.
      - if:
          not: {any: [{at_least: {year: 6, turn: 3}, at_most: {year: 6}}, {at_least: {year: 7, turn: 4}, at_most: {year: 7}, not: {any: [{chose: y7-under-table.fetch}, {chose: y7-under-table.camp}]}}]}
        de: Du sagst hallo. Blitz dreht sich zu dir um, das wird bis morgen dauern.
        en: You say hello. Flash turns to look at you, which will take until tomorrow.
      - if: {at_most: {year: 5}, chose: snail.carry}
        de: Blitz schaut misstrauisch auf deine Hand. Er möchte nicht getragen werden.
        en: Flash eyes your hand with suspicion. He does not wish to be carried.
      - if: {at_most: {year: 5}, chose: snail.cheer}
        de: "Du flüsterst: Blitz, Blitz, Blitz! Er winkt seinem Publikum mit einem Fühler."
        en: "You whisper: Flash, Flash, Flash! He waves one feeler to his public."
      - if: {at_least: {year: 6, turn: 3}, at_most: {year: 6}}
        de: Von Blitz ist nichts zu hören. Auch Rennschnecken machen Winterpause.
        en: There's not a sound from Flash. Even racing snails take the winter off.
      - if:
          at_least: {year: 7, turn: 4}
          at_most: {year: 7}
          not: {any: [{chose: y7-under-table.fetch}, {chose: y7-under-table.camp}]}
        de: Du schaust unter jedes nasse Blatt. Kein Blitz, aber sein Haus hat er ja dabei.
        en: You look under every wet leaf. No Flash, but he does have his house with him.
      - if: {at_least: {year: 10, turn: 1}, at_most: {year: 10, turn: 11}}
        de: Blitz hat keine Zeit. Er kann den Salat schon riechen.
        en: Flash can't stop now. He can smell the lettuce.
      - if: {sticker: snail-lettuce}
        de: Blitz gibt dir ein Autogramm. Es glitzert und geht quer über deine Hand.
        en: Flash gives you his autograph. It's silvery, and goes right across your hand.

  moment:
    if: {lives: pablo}
    pet: true
    also:
      de: [der Esel, das Eselchen, Pablos Esel, Iah]
      en: [the donkey, Pablo's donkey, hee-haw]
    lines:
      - de: "Du rufst: Moment! Das ganze Dorf wartet, und der Esel auch."
        en: "You call: Moment! The whole village waits, and so does the donkey."
      - de: Moments Nase ist weich wie Samt. Sie steckt schon in deiner Tasche.
        en: Moment's nose is as soft as velvet. It is already in your pocket.
      - de: Du kraulst ein langes Ohr. Das andere stellt sich hinten an.
        en: You scratch one long ear. The other one gets in line.
      - if: {at_least: {year: 5}, chose: donkey-offer.lend}
        de: Du streichelst Moment. Er verbeugt sich und wartet auf den Vorhang.
        en: You stroke Moment. He takes a bow, and waits for the curtain.
      - if: {chose: donkey-offer.stay}
        de: Moment legt dir den Kopf auf die Schulter. So bleibt ihr jetzt erst mal.
        en: Moment rests his head on your shoulder. That's your next hour settled.
      - if: {any: [{chose: y10-spare-wheels.frida}, {chose: y10-spare-wheels.sell}]}
        de: Moment steht vor dem Karren ohne Räder. Er wäre dann so weit.
        en: Moment is standing by the cart with no wheels. He's ready when you are.

  boss:
    if: {any: [{chose: beaver.share}, {chose: beaver.fence}]}
    pet: true
    also:
      de: [der Biber, Herr Biber]
      en: [the beaver, Mister Beaver]
    lines:
      - de: Du streichelst den Chef. Er schaut, als ginge das von deiner Pause ab.
        en: You stroke the Boss. He looks as if that's coming out of your break.
      - de: Der Chef drückt dir einen Ast in die Hand. Wer herumsteht, kann auch halten.
        en: The Boss hands you a branch. If you're standing about, you can hold things.
      - if: {chose: beaver.share, any: [{at_most: {year: 6}}, {at_most: {year: 7, turn: 3}}]}
        de: Der Chef zeigt dir seinen Stock mit den Kerben. Er hat eure Bretter nicht vergessen.
        en: The Boss shows you his notched stick. He hasn't forgotten your planks.
      - if: {chose: beaver.fence, any: [{at_most: {year: 6}}, {at_most: {year: 7, turn: 3}}]}
        then:
          - sound: rattle
          - de: Der Chef tippt an euren Klapperzaun. Er hört gute Arbeit einfach gern.
            en: The Boss taps your rattle fence. He just likes the sound of good work.
      - if: {at_least: {year: 8, turn: 2}, at_most: {year: 8, turn: 11}}
        de: Der Chef hat einen Damm und kaum Wasser. Er lässt sich ausnahmsweise kraulen.
        en: The Boss has a dam and hardly any water. For once, he has time for a tickle.
      - if: {sticker: beaver-lodge}
        de: Der Chef rückt einen Ast zurecht. Dann schaut er, ob die Chefin nickt.
        en: The Boss straightens a branch. Then he checks whether his wife is nodding.

  uncle:
    if: {any: [{at_least: {year: 3}}, {at_least: {year: 2, turn: 4}}]}
    pet: true
    also:
      de: [der Wels, der Fisch, der dicke Fisch]
      en: [the catfish, the fish, the big fish]
    lines:
      - then:
          - sound: bubbles
          - de: Onkel Walter sagt etwas Langes. Es steigt in Blasen auf.
            en: Uncle Walter says something long. It comes up in bubbles.
      - if: {not: {at_least: {year: 6, turn: 3}, at_most: {year: 6}}}
        de: Onkel Walter fühlt sich an wie nasse Seife mit Schnurrbart.
        en: Uncle Walter feels like wet soap with a moustache.
      - if: {chose: big-fish.free, not: {at_least: {year: 6, turn: 3}, at_most: {year: 6}}}
        de: Onkel Walter legt dir das Kinn auf den Schuh. Der Schuh läuft voll.
        en: Uncle Walter rests his chin on your shoe. The shoe fills up.
      - if: {at_least: {year: 2}, at_most: {year: 5}, chose: big-fish.show}
        then:
          - sound: splash
          - de: Onkel Walter taucht ab. Berühmte Fische sind nicht für jeden zu sprechen.
            en: Uncle Walter dives. Famous fish are not at home to everybody.
      - if: {at_least: {year: 6, turn: 4}, at_most: {year: 6, turn: 11}}
        de: Du klopfst aufs Eis. Von unten drückt sich ein Schnurrbart dagegen.
        en: You knock on the ice. A moustache presses up against it from below.

  hens:
    if: {sticker: hens}
    pet: true
    also:
      de: [die Hühner, den Hühnern, das Huhn, die Henne, die Hennen]
      en: [the hens, the hen, the chickens, the chicken]
    lines:
      - de: Ein Huhn macht sich auf deinem Schoß breit. Es hofft, dass du bald schlüpfst.
        en: A hen spreads herself out on your lap. She thinks you might hatch.
      - de: Die Hühner halten deinen Schnürsenkel für einen Wurm. Sie geben nicht auf.
        en: The hens take your shoelace for a worm. They are not giving up.
      - de: Du sagst etwas, und alle Hühner nicken. Das tun sie allerdings immer.
        en: You say something, and all the hens nod. Mind you, they always do.
      - if: {at_least: {year: 8, turn: 2}, at_most: {year: 8, turn: 11}}
        de: Die Hühner baden im Staub. Du klopfst eins aus wie einen Teppich, ganz sanft.
        en: The hens are having a dust bath. You pat one, and she puffs like a rug.

  sheep:
    if: {sticker: sheep}
    pet: true
    also:
      de: [die Schafe, den Schafen, das Schaf, das Schäfchen, das Lamm]
      en: [the sheep, the lamb, the lambs, baa-lamb]
    lines:
      - de: Du steckst die Hand in die Wolle. Ziemlich weit innen kommt das Schaf.
        en: You put your hand into the wool. Quite a long way in, there's a sheep.
      - de: Du streichelst ein Schaf. Die anderen stellen sich an, ohne zu wissen, wofür.
        en: You stroke one sheep. The others queue up, without knowing what for.
      - de: Du willst nachsehen, ob alle da sind. Eins, zwei, und schon musst du gähnen.
        en: You check that they're all there. One, two, and you're yawning already.
      - if: {at_least: {year: 6, turn: 4}, at_most: {year: 6, turn: 11}}
        de: Du streichelst eine Schneewehe. Das Schaf steht daneben und wundert sich.
        en: You stroke a snowdrift. The sheep stands beside it, puzzled.

  ducks:
    if: {sticker: ducks}
    pet: true
    also:
      de: [die Enten, den Enten, die Ente, die Entchen, die Küken]
      en: [the ducks, the duck, the ducklings, ducky]
    lines:
      - de: Du streichelst sieben Enten. Es werden neun, weil zwei sich wieder anstellen.
        en: You stroke seven ducks. It comes to nine, because two go round again.
      - if: {chose: ducklings.raise}
        de: Die Enten drängeln sich auf deine Füße. Für sie bleibst du die Mama.
        en: The ducks crowd onto your feet. To them, you will always be Mummy.
      - if: {chose: ducklings.countess}
        de: Die Enten stehen stramm. Im Dienst dürfen sie nur mit dem Po wackeln.
        en: The ducks stand to attention. On duty, they may only waggle their tails.

  piglet:
    if: {sticker: piglet}
    pet: true
    also:
      de: [das Ferkel, das Schwein, das Schweinchen]
      en: [the piglet, the pig, piggy, the piggy]
    lines:
      - de: Du kraulst {piglet} am Bauch. Er kippt um wie ein Sack Mehl und grunzt.
        en: You scratch {piglet} on the tummy. He keels over like a sack of flour, grunting.
      - then:
          - de: Du stupst das Ringelschwänzchen an.
            en: You give the curly tail a tiny tap.
          - sound: boing
          - de: "{piglet} dreht sich im Kreis und sucht, wer das war."
            en: "{piglet} goes round and round, looking for who did it."
      - if: {at_most: {year: 2}}
        de: "{piglet} liegt in der frischen Wäsche. Er trägt eine Unterhose als Mütze."
        en: "{piglet} is in the clean washing. He is wearing some pants as a hat."
      - if: {at_least: {year: 3}}
        de: "{piglet} klettert auf deinen Schoß, wie früher. Von dir sieht man noch die Schuhe."
        en: "{piglet} climbs onto your lap, as he always did. Your shoes are still showing."
      - if: {at_least: {year: 8, turn: 2}, at_most: {year: 8, turn: 11}}
        de: "{piglet} hat den letzten Matsch im Tal gefunden. Er gibt dir etwas ab."
        en: "{piglet} has found the last mud in the valley. He lets you have some."

  raven:
    if: {sticker: raven}
    pet: true
    also:
      de: [der Rabe, den Raben, dem Raben, der Vogel, die Krähe]
      en: [the raven, the bird, the crow, birdie]
    lines:
      - de: "{raven} lässt sich den Nacken kraulen. Danach fehlt dir ein Knopf."
        en: "{raven} lets you tickle his neck. Afterwards you are one button short."
      - de: "{raven} schaut dir ins Ohr und schüttelt den Kopf. Nichts Glänzendes."
        en: "{raven} looks in your ear and shakes his head. Nothing shiny."
      - if: {chose: y1-raven.bow}
        de: Du verbeugst dich, und {raven} verbeugt sich. Keiner will zuerst aufhören.
        en: You bow, and {raven} bows. Neither of you likes to stop first.
      - if: {at_least: {year: 6}, lives: linus}
        de: "{raven} kommt gerade aus der Schule. Er hat dort zwei Fehler gefunden."
        en: "{raven} is just back from the school. He found two mistakes."

  puppy:
    if: {sticker: puppy}
    pet: true
    also:
      de: [der Welpe, den Welpen, dem Welpen, der Hund, das Hündchen, der Wauwau]
      en: [the puppy, the dog, doggy, the doggy, the pup]
    lines:
      - de: "{puppy} wedelt so sehr, dass vorne auch alles wackelt."
        en: "{puppy} wags so hard that the front end wags too."
      - de: Du willst {puppy} streicheln. Sie ist schneller, und dein Gesicht ist gewaschen.
        en: You go to stroke {puppy}. She is quicker, and your face has had a wash.
      - if: {at_least: {year: 6}, at_most: {year: 7}}
        de: "{puppy} hat ihren Schwanz gefangen. Jetzt weiß sie nicht weiter."
        en: "{puppy} has caught her own tail. She hadn't planned any further."
      - if: {chose: puppy.otto}
        de: "{puppy} hat nur kurz Zeit. Sie muss zurück auf Ottos Fuß."
        en: "{puppy} can't stay long. She is due back on Otto's foot."
      - if: {chose: puppy.timo}
        de: "{puppy} gibt Pfötchen. Timo hat ihr auch beigebracht, vorher nach links zu schauen."
        en: "{puppy} gives you a paw. Timo has taught her to look both ways first."
      - if: {any: [{chose: y9-ballast.buns}, {chose: y9-ballast.boots}, {chose: y9-ballast.leaflets}]}
        de: "{puppy} bellt die Wolken an. Seit sie oben war, kennt sie die persönlich."
        en: "{puppy} barks at the clouds. Since her flight, she knows them personally."

  camel:
    if: {sticker: camel}
    pet: true
    also:
      de: [das Kamel, das Trampeltier]
      en: [the camel]
    lines:
      - de: Du streichelst {camel} am Knie. Höher kommst du nicht.
        en: You stroke {camel} on the knee. That's as high as you can reach.
      - de: "{camel} kaut, schaut dich an und spuckt nicht. Sie muss dich sehr mögen."
        en: "{camel} chews, looks at you, and doesn't spit. She must be very fond of you."
      - if: {at_least: {year: 8, turn: 1}, at_most: {year: 8, turn: 11}}
        de: Alle schwitzen. {camel} überlegt, ob sie den Schal ein wenig lockert.
        en: Everyone is sweating. {camel} is thinking of loosening her scarf.
      - if: {at_least: {year: 9}}
        de: "{camel} friert. Nadja hat ihr für jeden Höcker eine Pudelmütze gemacht."
        en: "{camel} is feeling the cold. Nadia has made a bobble hat for each hump."

  tortoise:
    if: {sticker: tortoise}
    pet: true
    also:
      de: [die Schildkröte, die Riesenschildkröte]
      en: [the tortoise, the turtle]
    lines:
      - then:
          - sound: knock
          - de: Du klopfst höflich an. {tortoise} ist zu Hause.
            en: You knock politely. {tortoise} is at home.
      - de: Du kraulst {tortoise} unterm Kinn. Der Hals wird länger und länger.
        en: You tickle {tortoise} under the chin. Her neck gets longer and longer.
      - if: {chose: y8-tortoise.coach}
        de: "{tortoise} verschnauft. Sie hat heute schon eine Schnecke überholt."
        en: "{tortoise} is getting her breath back. She has overtaken a snail today."
      - if: {chose: y8-tortoise.waiter}
        de: "{tortoise} bringt dir eine Suppe. Du hast sie am Dienstag bestellt."
        en: "{tortoise} brings you some soup. You ordered it on Tuesday."

  river:
    if: {any: [{chose: y1-cure.scare}, {chose: y1-cure.sugar}, {chose: y1-cure.pat}]}
    pet: true
    also:
      de: [der Bach, das Wasser]
      en: [the stream, the brook, the water]
    lines:
      - if: {not: {at_least: {year: 6, turn: 3}, at_most: {year: 6}}}
        then:
          - sound: drip
          - de: Du streichelst den Fluss. Er ist an jeder Stelle nass.
            en: You pat the river. It is wet all over.
      - de: Du erzählst dem Fluss von deinem Tag. Er nimmt alles mit nach Oberfein.
        en: You tell the river about your day. It carries it all off to Upper Posh.
      - if: {any: [{at_most: {year: 6}}, {at_most: {year: 7, turn: 10}}]}
        then:
          - de: Du wartest am Ufer, bis es wieder Mittag ist.
            en: You wait on the bank until noon comes round.
          - {sound: hiccup, de: "@river Hicks!", en: "@river Hic!"}
      - if: {at_least: {year: 6, turn: 4}, at_most: {year: 6, turn: 11}}
        then:
          - sound: bubbles
          - de: Du legst das Ohr aufs Eis. Darunter gluckert es wie in einem Bauch.
            en: You put your ear to the ice. It gurgles underneath, like a tummy.
      - if: {at_least: {year: 7, turn: 5}, at_most: {year: 7, turn: 6}}
        de: Heute musst du nicht zum Fluss gehen. Er ist zu dir gekommen.
        en: No need to go to the river today. It has come to you.
      - if:
          at_least: {year: 7}
          at_most: {year: 7}
          any: [{chose: y7-trippers.bottles}, {chose: y7-trippers.listen}]
        then:
          - de: Mittags hältst du die Luft an, um ihn zu hören.
            en: At noon you hold your breath, so as to hear it.
          - {sound: hiccup-faint, de: "@river Hick.", en: "@river Hip."}
      - if:
          any: [{chose: y8-remedy.fizz}, {chose: y8-remedy.plunger}, {chose: y8-remedy.listen}]
          not: {any: [{chose: tub.machine}, {chose: tub.turns}]}
        de: "Du sagst dem Fluss vor, wie es geht: Hicks. Er fließt nur still vorbei."
        en: "You remind the river how it goes: Hic. It only slips quietly by."
      - if: {any: [{chose: tub.machine}, {chose: tub.turns}]}
        then:
          - de: Mittags stehst du am Ufer. Jemand denkt an euch.
            en: At noon you stand on the bank. Somebody is thinking of you.
          - {sound: hiccup, de: "@river Hicks!", en: "@river Hic!"}
