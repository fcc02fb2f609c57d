sections:
  1.90:
    if: {at_least: {year: 9}, at_most: {year: 9}}
    do:
      - ambience: meadow
      - de: Seit ihr fliegt, muss man im Wäldchen nach oben schauen. In der Tanne hängt ein Schal, in der Birke ein Butterbrot und ganz oben ein Helm von Timo. Darin brütet schon eine Amsel. Du sammelst leise unten herum. Sicherer hat noch nie ein Ei gelegen.
        en: Since you took up flying, it pays to look up in the wood. There's a scarf in the fir, a sandwich in the birch, and right at the top, one of Timo's helmets. A blackbird is already nesting in it. You gather quietly underneath. No egg was ever safer.
  1.91:
    if: {at_least: {year: 9}, at_most: {year: 9}}
    do:
      - de: |
          Der Ballon frisst viel Holz, darum kommt Nino zum Helfen mit. Er ist fast vier und trägt einen Zweig. Auf dem Heimweg trägst du das Holz, den Zweig und Nino.
          @nino Wir sind ganz schön stark, oder?
        en: |
          The balloon gets through a lot of wood, so Nino comes to lend a hand. He is nearly four, and he carries one twig. On the way home you carry the wood, the twig and Nino.
          @nino We're really strong, aren't we?
  2.90:
    if: {at_least: {year: 9}, at_most: {year: 9}}
    do:
      - de: "Nach dem trockenen Jahr holt der Garten alles nach. Du legst deine Jacke auf eine Zucchini, und nach dem Jäten kommst du nicht mehr dran. Um die Rennbahn von Blitz machst du einen großen Bogen. Mila hat ein Schild aufgestellt: Bitte nicht ansprechen, Endspurt."
        en: "After the dry year, the garden is making up for lost time. You hang your jacket on a beanstalk, and when you've finished weeding you can't reach it. You give Flash's racetrack a wide berth. Mila has put up a sign: Quiet please, final sprint."
  2.91:
    if: {at_least: {year: 9}, at_most: {year: 9}}
    do:
      - ambience: meadow
      - de: Lotta macht ihre ersten Schritte, und zwar in Richtung Erdbeeren. Bruno geht auf Knien hinterher und räumt jedes Steinchen weg. Nach drei Schritten setzt sie sich mitten ins Beet. Du erntest um sie herum. Was unter ihr liegt, wird Marmelade.
        en: Lotta takes her first steps, in the direction of the strawberries. Bruno follows on his knees, moving every pebble out of the way. After three steps she sits down in the middle of the patch. You pick around her. Whatever is underneath will be jam.
  3.90:
    if: {at_least: {year: 9}, at_most: {year: 9}}
    do:
      - ambience: river
      - if: {trophy: riddle-solved}
        then:
          - de: Über ein Jahr lang hat sich im Berg alles angestaut. Jetzt hickst es nach und nach heraus. Du siebst Glitzersand, eine Stricknadel und einen Teelöffel mit einem A darauf. Der Frosch auf dem Hicksstein fliegt wieder.
            en: For over a year, things have been piling up inside the mountain. Now they're being hiccuped out, bit by bit. You sieve glittering sand, a knitting needle, and a teaspoon with an A on it. The frog on the hiccup stone is flying again.
          - sound: frog
          - de: Er macht jetzt sogar Saltos.
            en: He has added a somersault.
        else:
          - de: Ohne den Hicks musst du den Fluss selbst aufschütteln. Du springst vom Stein, so fest du kannst, und hältst das Sieb in die Spritzer.
            en: With no hiccup, you have to shake up the river yourself. You jump off the stone as hard as you can, and hold the sieve in the splash.
          - sound: splash
          - de: Der Frosch fliegt immerhin kniehoch. Er nickt dir zu. Du gibst dir Mühe, das erkennt er an.
            en: The frog gets about knee high. He gives you a nod. He can see you're trying.
  9.90:
    if: {at_least: {year: 9, turn: 2}, at_most: {year: 9, turn: 3}}
    do:
      - ambience: lake
      - de: Ein großer runder Schatten gleitet über den See. Es ist euer Ballon. Onkel Walter taucht auf und starrt hinauf. Bisher war er hier das Dickste. Er holt tief Luft, bläst die Backen auf und bleibt so, bis der Ballon weg ist.
        en: A big round shadow slides across the lake. It's your balloon. Uncle Walter comes up and stares. Until now, he was the fattest thing around here. He takes a deep breath, puffs out his cheeks, and stays like that until the balloon has gone.
  9.91:
    if: {at_least: {year: 9, turn: 4}, at_most: {year: 9, turn: 5}}
    do:
      - ambience: lake
      - de: |
          Auf dem Steg liegt Amina, den Hut im Gesicht, die Angelschnur am großen Zeh.
          @amina Pst. Ich erforsche gerade, ob ein Nickerchen am Wasser besser wirkt.
          Du fragst, was sie macht, wenn einer anbeißt.
          @amina Dann lasse ich mir die Zunge zeigen und schicke ihn heim.
        en: |
          Amina is lying on the jetty with her hat over her face and a line tied to her big toe.
          @amina Hush. I'm researching whether naps work better near water.
          You ask what she does if she gets a bite.
          @amina I look at its tongue and send it home.
  12.90:
    if: {at_least: {year: 9}, at_most: {year: 9}}
    do:
      - ambience: mine
      - de: |
          Olga hält nichts vom Fliegen.
          @olga Da oben ist ja nichts! Keine Wand, keine Decke! Woran stößt man sich denn da den Kopf?
          Sie tätschelt den Fels und zeigt dir eine neue Ader. Du richtest dich auf.
        en: |
          Olga doesn't hold with flying.
          @olga There's nothing up there! No walls, no ceiling! What are you supposed to bump your head on?
          She pats the rock and shows you a new seam. You straighten up.
      - {sound: boing, de: "Bong.", en: "Bong."}
      - de: Olga nickt zufrieden.
        en: Olga nods, satisfied.

  8.90:
    if: {at_least: {year: 9}, at_most: {year: 9, turn: 2}}
    do:
      - de: |
          Pablo hat ein Regal voller leerer Marmeladengläser.
          @pablo Höhenluft! Selbst gepflückt, erst einmal geatmet. Fast wie neu!
          Du fragst, was in dem Glas mit dem Tropfen ist.
          @pablo Eine Wolke. Sie ruht sich gerade aus.
          Du malst ihm die Schilder und bekommst deinen Anteil. Die Wolke geht als Erstes weg.
        en: |
          Pablo has a shelf full of empty jam jars.
          @pablo Mountain air! Hand picked, only breathed once. Nearly new!
          You ask what's in the jar with the drip.
          @pablo A cloud. It's having a rest.
          You paint his labels and get your share. The cloud is the first to sell.
      - gain: {gold: 1}
      - note: market
  8.91:
    if: {at_least: {year: 9, turn: 9}, at_most: {year: 9, turn: 10}}
    do:
      - de: |
          Unter Pablos Karren wächst ein Löwenzahn mitten durch die Speichen. Pablo gießt ihn heimlich.
          @pablo Solange der blüht, kann ich natürlich nicht los. Das wäre ja Sachbeschädigung.
          Du sagst, dass Löwenzahn jedes Jahr wiederkommt.
          @pablo Ach, wirklich?
          Er schenkt dir seinen Reiseproviant. Der ist auch schon neun Jahre hier, aber es ist Honig.
        en: |
          Under Pablo's cart, a dandelion is growing right through the spokes. Pablo is secretly watering it.
          @pablo I can't possibly leave while that's in flower. It would be vandalism.
          You mention that dandelions come back every year.
          @pablo Do they really?
          He gives you his food for the journey. It's nine years old, but it's honey.
      - gain: {food: 2}
  10.90:
    if: {at_least: {year: 9, turn: 6}, at_most: {year: 9, turn: 7}}
    do:
      - de: "Alma hat dir verraten, wo du suchen musst. Dritter Stein links neben der blauen Tür. Dahinter steckt eine Blechdose mit Murmeln, Münzen und einem Milchzahn. Auf dem Deckel steht in Kinderschrift: Otto darf das nicht haben. Darunter steht in anderer Kinderschrift: Hab ich aber."
        en: "Alma has told you where to look. Third stone to the left of the blue door. Behind it is a tin of marbles, coins and one baby tooth. On the lid a child has written: Otto is not to have this. Underneath, another child has written: Too late."
      - gain: {gold: 1}
  10.91:
    if: {at_least: {year: 9, turn: 8}, at_most: {year: 9, turn: 9}}
    do:
      - ambience: meadow
      - de: |
          Otto führt dich durchs alte Dorf. Er geht um Zäune herum, die es nicht mehr gibt, und macht eine Gartentür zu, die auch nicht mehr da ist.
          @otto Hier hat Alma mich in die Regentonne gesteckt. Und hier ich sie. Komisch. Früher war mir das alles zu traurig, und jetzt ist es bloß lange her.
          Ihr pflückt Mutters Johannisbeeren.
        en: |
          Otto shows you round the old village. He walks round fences that aren't there any more, and shuts a gate that has gone too.
          @otto This is where Alma put me in the water butt. And this is where I put her. Funny. It all used to be too sad, and now it's only long ago.
          You pick his mother's redcurrants together.
      - gain: {food: 1}
  14.90:
    if: {at_least: {year: 9, turn: 4}, at_most: {year: 9, turn: 5}}
    do:
      - de: |
          Samir erfindet Essen für die Luftfahrt. Suppe am Stiel hat nicht geklappt. Jetzt versucht er Nudeln, die so lang sind, dass der Topf unten bleiben kann. Du kletterst zur Probe aufs Dach und schlürfst. Lena schaut auf die Uhr.
          @lena Einen Knopf, dass die Soße nicht oben ankommt!
          Sie kommt an. Überall.
        en: |
          Samir is inventing food for air travel. Soup on a stick didn't work. Now he's trying noodles so long that the pot can stay on the ground. You climb onto the roof and slurp. Lena looks at her watch.
          @lena A button says the sauce won't get up there!
          It gets there. It gets everywhere.
      - gain: {food: 1}
      - note: feast
  14.91:
    if: {at_least: {year: 9, turn: 11}, at_most: {year: 9}}
    do:
      - if: {chose: sea.go}
        de: |
          Timo hat im Gasthaus das Zimmer unterm Dach. An der Wand hängt eine Karte, und darauf steckt ein Knopf von Lena. Das ist Wanda. Jeden Abend schiebt er ihn ein Stück.
          @timo Heute vermisse ich sie mittel. Gestern war es doll.
          Du bleibst zum Essen. Samir macht Pudding mit Wellen.
        en: |
          Timo has the attic room at the inn. There's a map on the wall, with one of Lena's buttons pinned to it. That's Wanda. Every evening he moves it along.
          @timo Today I miss her medium. Yesterday it was a lot.
          You stay for supper. Samir makes a pudding with waves on.
      - if: {chose: sea.stay}
        de: |
          Wanda sitzt im Gasthaus und rührt Salz in ein Glas Wasser. Sie nippt und schaut aus dem Fenster. Du fragst, ob es ihr leidtut.
          @wanda Dienstags ein bisschen.
          Da stürmt Timo herein. Er hat eine Eins im Aufsatz, und der handelt von ihr. Sie bestellt Pudding für alle.
        en: |
          Wanda sits in the inn, stirring salt into a glass of water. She sips it and looks out of the window. You ask if she's sorry.
          @wanda A little, on Tuesdays.
          Then Timo bursts in. He has top marks for his essay, and it's about her. She orders pudding all round.
      - gain: {food: 1}

  16.90:
    if: {at_least: {year: 9}, at_most: {year: 9, turn: 2}}
    do:
      - ambience: sky
      - de: |
          Du fliegst eine Runde über das Dorf. Von oben sieht man alles. Amina schläft hinter der Praxis, Herr Pingel übt heimlich Radschlagen, und auf eurem Dach liegen sämtliche Bälle der letzten acht Jahre. Du angelst sie mit dem Anker herunter. Ein paar lose Bretter kommen auch mit.
        en: |
          You take a turn over the village. From up here you can see everything. Amina is asleep behind the surgery. Mister Pingle is secretly practising cartwheels. And on your roof lies every ball of the last eight years. You fish them off with the anchor. A few loose planks come too.
      - gain: {wood: 2}
  16.91:
    if: {at_least: {year: 9, turn: 3}, at_most: {year: 9, turn: 4}}
    do:
      - ambience: sky
      - de: Die Gräfin fliegt mit, im Sitzen. Da ziehen Wildgänse vorbei, so nah, dass du ihre Flügel knarren hörst. Sie rufen herüber. Die Gräfin reckt den Hals und breitet ganz langsam die Flügel aus. Dann sieht sie dein Butterbrot und klappt sie wieder ein.
        en: The Countess comes flying, sitting down. Some wild geese pass, so close that you can hear their wings creak. They call across to her. She stretches her neck, and very slowly spreads her wings. Then she notices your sandwich and folds them up again.
      - {sound: honk, de: "@countess Gack.", en: "@countess Honk."}
      - de: Eine Weile fliegt ihr alle zusammen.
        en: For a while, you all fly along together.
      - note: wild
      - gain: {food: 1}
  16.92:
    if: {at_least: {year: 9, turn: 8}, at_most: {year: 9, turn: 9}}
    do:
      - ambience: sky
      - de: Yuki überredet dich zu einem Flug in der Dämmerung. Ihr macht den Brenner aus und treibt. Oben gehen die Sterne an, unten die Fenster, und der See hat von beidem etwas.
        en: Yuki talks you into a flight at dusk. You turn off the burner and drift. The stars come on above, the windows come on below, and the lake has some of each.
      - tune: wonder
      - de: |
          @yuki Die da unten kenne ich alle mit Namen. Das ist mein liebstes Sternbild.
          Ihr tauft es die Große Socke.
        en: |
          @yuki I know all those down there by name. That's my favourite constellation.
          You decide to call it the Great Sock.
      - note: roam
  16.93:
    if: {at_least: {year: 9, turn: 11}, at_most: {year: 9}}
    do:
      - de: |
          Du fliegst Otto zu Alma, zum Packen. Sie legt eine Tasse in die Kiste. Er sagt, das sei seine. Sie nimmt sie wieder heraus. Nach drei Stunden ist die Kiste leer, und beide sind heiser.
          @otto War das schön. Morgen machen wir die Teller.
          Den alten Kessel will keiner. Den kriegst du.
        en: |
          You fly Otto over to help Alma pack. She puts a cup in the crate. He says it's his. She takes it out again. After three hours the crate is empty and they are both hoarse.
          @otto That was lovely. Tomorrow we're doing the plates.
          Neither of them wants the old kettle, so you get that.
      - gain: {ore: 1}
