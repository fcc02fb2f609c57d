format: 1
id: lighthouse-island
title: {de: "Die Leuchtturminsel", en: "Lighthouse Island"}
languages: [de, en]
people:
  hinnerk:
    name: {de: "Opa Hinnerk", en: "Grandpa Hector"}
    voice: old-man
    about: {de: "Opa Hinnerk ist der Leuchtturmwärter und hat einen langen weißen Bart.", en: "Grandpa Hector is the lighthouse keeper and has a long white beard."}
  gesa:
    name: {de: "Gesa", en: "Greta"}
    voice: woman
    about: {de: "Gesa fährt das Postschiff und trägt immer Ölzeug.", en: "Greta sails the mail boat and always wears oilskins."}
  fiete:
    name: {de: "Fiete", en: "Finn"}
    voice: boy
    about: {de: "Fiete ist sechs und sammelt alles, was der Strand hergibt.", en: "Finn is six and collects whatever washes up."}
  smilla:
    name: {de: "Smilla", en: "Sadie"}
    voice: girl
    about: {de: "Smilla ist Fietes große Schwester und klettert überall hinauf.", en: "Sadie is Finn's big sister and climbs everything."}
  berta:
    name: {de: "Tante Berta", en: "Auntie Bess"}
    voice: old-woman
    about: {de: "Tante Berta kocht für die ganze Insel.", en: "Auntie Bess cooks for the whole island."}
  kuno:
    name: {de: "Kuno", en: "Conrad"}
    voice: man
    about: {de: "Kuno ist Fischer und verschläft meistens die Flut.", en: "Conrad is a fisherman who usually sleeps through the tide."}
  ilka:
    name: {de: "Ilka", en: "Iris"}
    voice: woman
    about: {de: "Ilka erforscht die Sterne.", en: "Iris studies the stars."}
  bodo:
    name: {de: "Bodo", en: "Barney"}
    voice: man
    about: {de: "Bodo ist Taucher und hat einen Helm aus Messing.", en: "Barney is a diver with a brass helmet."}
  admiral:
    name: {de: "der Admiral", en: "the Admiral"}
    voice: creature
    about: {de: "Der Admiral ist eine freche Möwe.", en: "The Admiral is a cheeky seagull."}
start: [lighthouse]
stickers:
  lighthouse:
    name: {de: "der Leuchtturm", en: "the lighthouse"}
    code: 1A
    villagers: [hinnerk, gesa, fiete, smilla, berta, kuno, ilka, bodo, admiral]
    actions:
      shells:
        say: {de: "Muscheln sammeln", en: "collect shells"}
        then:
          - {de: "Deine Taschen klappern.", en: "Your pockets rattle."}
      polish:
        say: {de: "die Lampe putzen", en: "polish the lamp"}
        then:
          - {de: "Sie blitzt wieder.", en: "It gleams again."}
      visit-berta:
        say: {de: "Tante Berta besuchen", en: "visit Auntie Bess"}
        then:
          - {de: "Es gibt Kekse.", en: "There are biscuits."}
      swim:
        say: {de: "baden gehen", en: "go swimming"}
        then:
          - {de: "Das Wasser ist eiskalt.", en: "The water is freezing."}
      crabs:
        say: {de: "Krebse fangen", en: "catch crabs"}
        then:
          - {de: "Einer zwickt dich.", en: "One of them pinches you."}
      nap:
        say: {de: "Mittagsschlaf machen", en: "take a nap"}
        then:
          - {de: "Du träumst von Walen.", en: "You dream of whales."}
years:
  1:
    title: {de: "Ein Jahr auf der Insel", en: "A year on the island"}
    opening:
      - {de: "Das Postschiff setzt euch auf einer kleinen Insel ab.", en: "The mail boat drops you on a little island."}
    events:
      card-paint:
        title: {de: "Frische Farbe", en: "Fresh paint"}
        do:
          - de: |
              Der Winter hat die ganze Farbe vom Leuchtturm geleckt. Opa Hinnerk schleppt drei Eimer aus dem Keller.
              @hinnerk Rot und Weiß wie eine Zuckerstange, Gelb wie die Sonne, oder grüne Tupfen wie ein Frosch?
            en: |
              Winter has licked all the paint off the lighthouse. Grandpa Hector lugs three buckets up from the cellar.
              @hinnerk Red and white like a candy cane, yellow like the sun, or green spots like a frog?
          - decide: ask-paint
            ask: {de: "Wie streichst du den Turm?", en: "How will you paint the tower?"}
            options:
              stripes:
                say: {de: "mit roten Streifen", en: "with red stripes"}
                then:
                  - {de: "Der Turm sieht zum Anbeißen aus.", en: "The tower looks good enough to eat."}
              yellow:
                say: {de: "ganz in Gelb", en: "yellow all over"}
                then:
                  - {de: "Jetzt scheint er auch am Tag.", en: "Now it shines by day too."}
              spots:
                say: {de: "mit grünen Punkten", en: "with green spots"}
                then:
                  - {de: "Die Schiffe tuten vor Lachen.", en: "The ships hoot with laughter."}
      card-pup:
        title: {de: "Der Heuler", en: "The seal pup"}
        do:
          - de: |
              Auf der Sandbank liegt ein kleiner Seehund und heult. Er hat Kulleraugen und einen leeren Bauch. Fiete holt schon eine Flasche Milch. Smilla zeigt mit dem Fernglas auf einen runden Kopf weit draußen.
            en: |
              A baby seal lies crying on the sandbank. He has big round eyes and an empty tummy. Finn is already fetching a bottle of milk. Sadie points her binoculars at a round head far out at sea.
          - decide: ask-pup
            ask: {de: "Was tust du?", en: "What do you do?"}
            options:
              feed:
                say: {de: "den Seehund füttern", en: "feed the seal"}
                then:
                  - {de: "Er trinkt und rülpst.", en: "He drinks and burps."}
              mother:
                say: {de: "seine Mutter suchen", en: "find his mother"}
                then:
                  - {de: "Sie kommt sofort angerobbt.", en: "She comes flopping over at once."}
      card-fog:
        title: {de: "Dicke Suppe", en: "Thick fog"}
        do:
          - de: |
              Der Nebel ist so dick, dass du deine Füße nicht siehst. Irgendwo da draußen sucht Gesa mit dem Postschiff den Hafen. Opa Hinnerk hat eine verbeulte Tuba, Tante Berta zwei Topfdeckel. Am Strand liegt ein Haufen trockenes Treibholz.
            en: |
              The fog is so thick that you cannot see your feet. Somewhere out there, Greta and her mail boat are looking for the harbour. Grandpa Hector has a dented tuba, and Auntie Bess has two saucepan lids. There is a heap of dry driftwood on the beach.
          - decide: ask-fog
            ask: {de: "Wie zeigst du Gesa den Weg?", en: "How do you show Greta the way?"}
            options:
              tuba:
                say: {de: "die Tuba blasen", en: "blow the tuba"}
                then:
                  - {de: "Ein Wal antwortet.", en: "A whale answers."}
              lids:
                say: {de: "mit Topfdeckeln klappern", en: "bang the lids"}
                then:
                  - {de: "Gesa folgt dem Krach.", en: "Greta follows the racket."}
              fire:
                say: {de: "ein Feuer anzünden", en: "light a bonfire"}
                then:
                  - {de: "Gesa hält auf den Schein zu.", en: "Greta steers for the glow."}
      card-crate:
        title: {de: "Strandgut", en: "Washed ashore"}
        do:
          - de: |
              Eine Kiste ist angespült worden. Fiete stemmt den Deckel auf. Darin liegen ein Fernrohr aus Messing, ein schwarzer Hut mit Totenkopf, eine Spieluhr mit einer Tänzerin und ein Paar Flossen.
              @fiete Du darfst zuerst!
            en: |
              A crate has washed ashore. Finn levers off the lid. Inside are a brass telescope, a black hat with a skull on it, a music box with a ballerina and a pair of flippers.
              @fiete You get first pick!
          - decide: ask-crate
            ask: {de: "Was nimmst du?", en: "What do you take?"}
            options:
              telescope:
                say: {de: "das Fernrohr", en: "the brass telescope"}
                then:
                  - {de: "Du siehst bis zum Festland.", en: "You can see the mainland."}
              hat:
                say: {de: "den Piratenhut", en: "the pirate hat"}
                then:
                  - {de: "Er rutscht dir über die Ohren.", en: "It slips over your ears."}
              musicbox:
                say: {de: "die Spieluhr", en: "the music box"}
                then:
                  - {de: "Sie spielt einen nassen Walzer.", en: "It plays a damp waltz."}
              flippers:
                say: {de: "die Schwimmflossen", en: "the rubber flippers"}
                then:
                  - {de: "Du watschelst nach Hause.", en: "You waddle home."}
      card-gull:
        title: {de: "Der Dieb", en: "The thief"}
        do:
          - de: |
              Der Admiral, die frechste Möwe der Insel, hat Opa Hinnerks Brille geklaut. Jetzt sitzt er damit oben auf dem Dach.
              @admiral Kriii!
              Smilla holt die Leiter, und Kuno wedelt mit einem Hering.
            en: |
              The Admiral, the cheekiest gull on the island, has stolen Grandpa Hector's glasses. Now he is sitting on the roof with them.
              @admiral Kree!
              Sadie fetches the ladder, and Conrad waves a herring.
          - decide: ask-gull
            ask: {de: "Wie bekommst du die Brille zurück?", en: "How do you get the glasses back?"}
            options:
              climb:
                say: {de: "aufs Dach klettern", en: "climb the roof"}
                then:
                  - {de: "Du schnappst sie dir.", en: "You snatch them."}
              swap:
                say: {de: "gegen Fisch tauschen", en: "swap for a fish"}
                then:
                  - {de: "Der Admiral schlägt ein.", en: "The Admiral takes the deal."}
              wait:
                say: {de: "einfach abwarten", en: "wait and see"}
                then:
                  - {de: "Am Abend lässt er sie fallen.", en: "He drops them at dusk."}
      card-room:
        title: {de: "Ein Zimmer frei", en: "A spare room"}
        do:
          - de: |
              Im Turm ist ein Zimmer frei, und zwei Leute steigen vom Schiff. Die Frau hat einen Mantel voller Monde, der Mann einen tropfenden Helm.
              @ilka Ich bin Ilka und zähle nachts die Sterne.
              @bodo Und ich bin Bodo und suche alte Wracks.
            en: |
              There is one spare room in the tower, and two people step off the boat. The woman has a coat covered in moons, and the man has a dripping helmet.
              @ilka I am Iris, and I count the stars at night.
              @bodo And I am Barney, and I look for old wrecks.
          - decide: ask-room
            ask: {de: "Wer darf einziehen?", en: "Who may move in?"}
            options:
              stargazer:
                say: {de: "die Sternforscherin", en: "the star watcher"}
                then:
                  - {de: "Bodo zeltet am Strand.", en: "Barney camps on the beach."}
              diver:
                say: {de: "der Taucher", en: "the deep-sea diver"}
                then:
                  - {de: "Ilka zeltet in den Dünen.", en: "Iris camps in the dunes."}
      card-supper:
        title: {de: "Bertas Geburtstag", en: "A birthday supper"}
        do:
          - de: |
              Tante Berta wird achtzig und darf heute nicht in die Küche. Kuno bringt einen Eimer Krabben. Im Schrank findest du Eier, Mehl und ein Waffeleisen mit Herzen. Hinter dem Haus sind die Kartoffeln reif.
            en: |
              Auntie Bess is eighty today and is not allowed in the kitchen. Conrad brings a bucket of shrimps. In the cupboard you find eggs, flour and a waffle iron with hearts. Behind the house, the potatoes are ready.
          - decide: ask-supper
            ask: {de: "Was gibt es zu essen?", en: "What is for supper?"}
            options:
              soup:
                say: {de: "Krabbensuppe kochen", en: "cook shrimp soup"}
                then:
                  - {de: "Berta nimmt dreimal nach.", en: "Bess has three helpings."}
              waffles:
                say: {de: "Waffeln backen", en: "bake some waffles"}
                then:
                  - {de: "Die ganze Insel duftet.", en: "The whole island smells sweet."}
              potatoes:
                say: {de: "Kartoffeln braten", en: "fry some potatoes"}
                then:
                  - {de: "Sie werden schön knusprig.", en: "They turn out lovely and crisp."}
      card-storm:
        title: {de: "Sturmnacht", en: "A stormy night"}
        do:
          - de: |
              Der Sturm rüttelt am Turm, und Fiete kann nicht schlafen. Er sitzt mit seinem Stoffhasen auf der Treppe. Im Regal steht das dicke Buch mit den Meerjungfrauen. Decken und Kissen gibt es auch genug.
            en: |
              The storm shakes the tower, and Finn cannot sleep. He sits on the stairs with his toy rabbit. The fat book about mermaids is on the shelf. There are plenty of blankets and pillows too.
          - decide: ask-storm
            ask: {de: "Wie tröstest du Fiete?", en: "How do you comfort Finn?"}
            options:
              story:
                say: {de: "eine Geschichte vorlesen", en: "read a story"}
                then:
                  - {de: "Auf Seite drei schläft er.", en: "He is asleep by page three."}
              den:
                say: {de: "eine Höhle bauen", en: "build a den"}
                then:
                  - {de: "Darin hört man den Wind kaum.", en: "You can hardly hear the wind in there."}
              cocoa:
                say: {de: "Kakao warm machen", en: "warm some cocoa"}
                then:
                  - {de: "Er schläft mit Schokobart ein.", en: "He dozes off with a chocolate moustache."}
      card-bottle:
        title: {de: "Flaschenpost", en: "A message in a bottle"}
        do:
          - de: |
              Zwischen den Steinen klimpert eine grüne Flasche. Darin steckt ein Brief von einem Mädchen auf der Nachbarinsel. Sie heißt Juna und langweilt sich schrecklich.
              @gesa Ich könnte dich mit dem Schiff hinbringen.
            en: |
              A green bottle clinks among the stones. Inside is a letter from a girl on the next island. Her name is June and she is terribly bored.
              @gesa I could take you over in my boat.
          - decide: ask-bottle
            ask: {de: "Was machst du?", en: "What do you do?"}
            options:
              write:
                say: {de: "einen Brief schreiben", en: "write a letter"}
                then:
                  - {de: "Die Flasche schaukelt davon.", en: "The bottle bobs away."}
              sail:
                say: {de: "zu ihr segeln", en: "sail to her"}
                then:
                  - {de: "Sie winkt schon vom Steg.", en: "She is already waving from the jetty."}
      card-sand:
        title: {de: "Der Sandwettbewerb", en: "The sand contest"}
        do:
          - de: |
              Heute bauen alle um die Wette im Sand. Smilla wünscht sich etwas mit Türmen und Graben. Fiete will etwas, das Feuer spuckt. Kuno schläft, und man könnte ihm einen Fischschwanz machen.
            en: |
              Today there is a sand-building contest. Sadie wants something with towers and a moat. Finn wants something that breathes fire. Conrad is asleep, and could easily be given a fish tail.
          - decide: ask-sand
            ask: {de: "Was baust du?", en: "What do you build?"}
            options:
              castle:
                say: {de: "eine Ritterburg", en: "a big castle"}
                then:
                  - {de: "Ein Krebs zieht ein.", en: "A crab moves in."}
              dragon:
                say: {de: "einen Drachen", en: "a fierce dragon"}
                then:
                  - {de: "Er bekommt Zähne aus Muscheln.", en: "It gets shells for teeth."}
              mermaid:
                say: {de: "eine Meerjungfrau", en: "a sleeping mermaid"}
                then:
                  - {de: "Sie schnarcht.", en: "She snores."}
      card-lamp:
        title: {de: "Das Licht ist aus", en: "The light goes out"}
        do:
          - de: |
              Peng, die große Lampe ist kaputt! Dabei kommt heute Nacht ein Dampfer vorbei. Tante Berta hat noch hundert Kerzen vom Geburtstag. Und in den Dünen blinken die Glühwürmchen.
            en: |
              Pop, the great lamp has broken! And a steamer is due tonight. Auntie Bess has a hundred candles left from her birthday. Out in the dunes, the fireflies are twinkling.
          - decide: ask-lamp
            ask: {de: "Was soll leuchten?", en: "What will give the light?"}
            options:
              candles:
                say: {de: "hundert Kerzen", en: "a hundred candles"}
                then:
                  - {de: "Der Turm sieht aus wie eine Torte.", en: "The tower looks like a cake."}
              fireflies:
                say: {de: "die Glühwürmchen", en: "the little fireflies"}
                then:
                  - {de: "Sie blinken sogar im Takt.", en: "They even blink in time."}
      card-whale:
        title: {de: "Ein Wal im Hafen", en: "A whale in the harbour"}
        do:
          - de: |
              Ein junger Wal hat sich in den Hafen verirrt. Er dreht sich im Kreis und prustet.
              @kuno Ich kann mit dem Ruderboot vorausfahren.
              @berta Unsinn, Wale mögen Musik!
            en: |
              A young whale has strayed into the harbour. He swims in circles and spouts.
              @kuno I could go in front with my rowing boat.
              @berta Nonsense, whales like music!
          - decide: ask-whale
            ask: {de: "Wie hilfst du ihm hinaus?", en: "How do you help him out?"}
            options:
              row:
                say: {de: "vor ihm herrudern", en: "row ahead"}
                then:
                  - {de: "Er folgt dir ins Tiefe.", en: "He follows you out."}
              sing:
                say: {de: "ein Lied singen", en: "sing a song"}
                then:
                  - {de: "Er summt mit und schwimmt los.", en: "He hums along and swims off."}
      card-stairs:
        title: {de: "Zweihundert Stufen", en: "Two hundred steps"}
        do:
          - de: |
              Opa Hinnerk tun die Knie weh. Zweihundert Stufen sind einfach zu viele. Smilla zeichnet einen Korb an einem Seil. Fiete findet, das Pony könnte ihn tragen.
              @hinnerk Oder ich ziehe eben ins Erdgeschoss.
            en: |
              Grandpa Hector's knees hurt. Two hundred steps are just too many. Sadie draws a basket on a rope. Finn thinks the pony could carry him.
              @hinnerk Or I could just live on the ground floor.
          - decide: ask-stairs
            ask: {de: "Wie hilfst du ihm?", en: "How do you help him?"}
            options:
              lift:
                say: {de: "einen Aufzug bauen", en: "build a lift"}
                then:
                  - {de: "Er fährt den ganzen Tag rauf und runter.", en: "He goes up and down all day."}
              pony:
                say: {de: "das Pony holen", en: "fetch the pony"}
                then:
                  - {de: "Das Pony genießt die Aussicht.", en: "The pony enjoys the view."}
              downstairs:
                say: {de: "nach unten umziehen", en: "move him downstairs"}
                then:
                  - {de: "Jetzt wohnt er neben der Küche.", en: "Now he lives next to the kitchen."}
      card-cave:
        title: {de: "Die Grotte", en: "The cave"}
        do:
          - de: |
              Bei Ebbe findest du eine Grotte mit zwei Gängen. Im linken glitzern blaue Kristalle. Aus dem rechten kommt ein tiefes Schnarchen.
              @smilla Du gehst vor!
            en: |
              At low tide you find a cave with two passages. Blue crystals sparkle in the left one. A deep snore comes from the right one.
              @smilla You go first!
          - decide: ask-cave
            ask: {de: "Wohin gehst du?", en: "Where do you go?"}
            options:
              glitter:
                say: {de: "zum Glitzern", en: "towards the sparkle"}
                then:
                  - {de: "Du steckst einen Kristall ein.", en: "You pocket a crystal."}
              snore:
                say: {de: "dem Schnarchen nach", en: "follow the snoring"}
                then:
                  - {de: "Es ist nur Kuno.", en: "It is only Conrad."}
              back:
                say: {de: "lieber umkehren", en: "turn back"}
                then:
                  - {de: "Draußen scheint die Sonne.", en: "The sun is shining outside."}
      card-pearl:
        title: {de: "Die Perle", en: "The pearl"}
        do:
          - de: |
              Tante Berta beißt auf etwas Hartes. In ihrer Muschel liegt eine Perle, so groß wie eine Kirsche. Gesa kennt einen Juwelier, der viel Geld dafür zahlt. Berta hält sie sich heimlich an den Hals.
            en: |
              Auntie Bess bites on something hard. In her oyster lies a pearl as big as a cherry. Greta knows a jeweller who would pay a lot of money for it. Bess secretly holds it up to her neck.
          - decide: ask-pearl
            ask: {de: "Was wird aus der Perle?", en: "What becomes of the pearl?"}
            options:
              necklace:
                say: {de: "eine Halskette machen", en: "make a necklace"}
                then:
                  - {de: "Berta trägt sie sogar im Bett.", en: "Bess even wears it in bed."}
              sell:
                say: {de: "die Perle verkaufen", en: "sell the pearl"}
                then:
                  - {de: "Das reicht für ein neues Dach.", en: "That pays for a new roof."}
              sea:
                say: {de: "ins Meer werfen", en: "throw it back"}
                then:
                  - {de: "Das Meer sagt plopp.", en: "The sea says plop."}
      card-boatname:
        title: {de: "Die Bootstaufe", en: "Naming the boat"}
        do:
          - de: |
              Kunos neues Boot braucht einen Namen. Es ist klein, dick und ziemlich langsam. Fiete möchte trotzdem etwas Gefährliches.
              @berta Ich finde, es sieht aus wie eine Gurke.
            en: |
              Conrad's new boat needs a name. It is small, fat and rather slow. Finn wants something dangerous all the same.
              @berta I think it looks like a pickle.
          - decide: ask-boatname
            ask: {de: "Wie soll es heißen?", en: "What will you call it?"}
            options:
              shark:
                say: {de: "Wilder Hai", en: "the Wild Shark"}
                then:
                  - {de: "Die Heringe kichern.", en: "The herrings giggle."}
              pickle:
                say: {de: "Saure Gurke", en: "the Jolly Pickle"}
                then:
                  - {de: "Kuno streicht es grün.", en: "Conrad paints it green."}
              snail:
                say: {de: "Flotte Schnecke", en: "the Speedy Snail"}
                then:
                  - {de: "Es kommt immer irgendwann an.", en: "It always gets there in the end."}
      card-nest:
        title: {de: "Das Nest im Schornstein", en: "The nest in the chimney"}
        do:
          - de: |
              Ein Papageitaucher brütet ausgerechnet im Schornstein. Er hat einen bunten Schnabel und genau ein Ei. Solange er da sitzt, bleibt der Ofen kalt.
              @hinnerk Dann brauchen wir dicke Pullover oder er ein eigenes Haus.
            en: |
              A puffin is nesting in the chimney, of all places. She has a stripy beak and exactly one egg. As long as she sits there, the stove stays cold.
              @hinnerk Either we need thick jumpers or she needs a house of her own.
          - decide: ask-nest
            ask: {de: "Was tust du?", en: "What do you do?"}
            options:
              birdhouse:
                say: {de: "ein Vogelhaus zimmern", en: "make a birdhouse"}
                then:
                  - {de: "Das Ei zieht vorsichtig um.", en: "The egg moves house, carefully."}
              jumpers:
                say: {de: "Pullover stricken", en: "knit warm jumpers"}
                then:
                  - {de: "Sie kratzen, aber sie wärmen.", en: "They itch, but they are warm."}
      card-wind:
        title: {de: "Guter Wind", en: "A good wind"}
        do:
          - de: |
              Heute pustet der Wind genau richtig. Tante Berta steht mit einem Korb nasser Laken im Garten. Fiete hat Schnur und buntes Papier. Smilla schraubt Räder unter ein altes Segel.
            en: |
              Today the wind is just right. Auntie Bess stands in the garden with a basket of wet sheets. Finn has string and coloured paper. Sadie is bolting wheels under an old sail.
          - decide: ask-wind
            ask: {de: "Wobei machst du mit?", en: "What do you join in with?"}
            options:
              washing:
                say: {de: "Wäsche aufhängen", en: "hang the washing"}
                then:
                  - {de: "Sie ist im Nu trocken.", en: "It is dry in no time."}
              kite:
                say: {de: "Drachen steigen lassen", en: "fly a kite"}
                then:
                  - {de: "Er steigt höher als der Turm.", en: "It flies higher than the tower."}
              cart:
                say: {de: "Strandsegler fahren", en: "race the sand yacht"}
                then:
                  - {de: "Du saust bis zur Inselspitze.", en: "You whizz to the end of the island."}
      card-vase:
        title: {de: "Scherben", en: "Broken glass"}
        do:
          - de: |
              Dein Ball fliegt durchs Fenster und trifft Opa Hinnerks Buddelschiff. Der Mast ist ab. Niemand hat es gesehen, nur die Katze. Auf dem Tisch steht ein Topf Leim.
            en: |
              Your ball flies through the window and hits Grandpa Hector's model ship. The mast snaps off. Nobody saw it but the cat. There is a pot of glue on the table.
          - decide: ask-vase
            ask: {de: "Was machst du jetzt?", en: "What do you do now?"}
            options:
              confess:
                say: {de: "die Wahrheit sagen", en: "tell the truth"}
                then:
                  - {de: "Ihm ist das auch schon passiert.", en: "He has done the same himself."}
              glue:
                say: {de: "den Mast ankleben", en: "glue the mast"}
                then:
                  - {de: "Er steht fast gerade.", en: "It is almost straight."}
              hide:
                say: {de: "das Schiff verstecken", en: "hide the ship"}
                then:
                  - {de: "Die Katze guckt streng.", en: "The cat looks stern."}
      card-dyke:
        title: {de: "Das Loch im Deich", en: "The hole in the sea wall"}
        do:
          - de: |
              Im Deich ist ein Loch, und das Wasser gluckert herein. Kuno steckt schon mal den Daumen hinein. Am Strand gibt es Sand und dicke Felsbrocken.
              @berta Oder ihr nehmt meinen Grießbrei, der hält ewig.
            en: |
              There is a hole in the sea wall, and the water is gurgling in. Conrad sticks his thumb in it for now. There is sand on the beach, and big boulders too.
              @berta Or take my rice pudding, it sets for ever.
          - decide: ask-dyke
            ask: {de: "Womit stopfst du das Loch?", en: "What do you plug the hole with?"}
            options:
              sandbags:
                say: {de: "mit Sandsäcken", en: "with some sandbags"}
                then:
                  - {de: "Der Deich hält.", en: "The wall holds."}
              stones:
                say: {de: "mit großen Steinen", en: "with big stones"}
                then:
                  - {de: "Kuno bekommt seinen Daumen zurück.", en: "Conrad gets his thumb back."}
              pudding:
                say: {de: "mit Grießbrei", en: "with rice pudding"}
                then:
                  - {de: "Kein Tropfen kommt durch.", en: "Not a drop gets through."}
      card-ice:
        title: {de: "Das Meer friert zu", en: "The sea freezes"}
        do:
          - de: |
              Über Nacht ist die Bucht zugefroren. Smilla dreht schon Pirouetten. Kuno hackt ein Loch ins Eis und holt die Angel. Drinnen bullert der Ofen, und die Katze schnurrt.
            en: |
              The bay has frozen overnight. Sadie is already twirling about. Conrad chops a hole in the ice and gets his rod. Indoors, the stove is roaring and the cat is purring.
          - decide: ask-ice
            ask: {de: "Wozu hast du Lust?", en: "What do you feel like?"}
            options:
              skate:
                say: {de: "Schlittschuh laufen", en: "go ice skating"}
                then:
                  - {de: "Du fällst nur zweimal hin.", en: "You only fall over twice."}
              icefish:
                say: {de: "im Eisloch angeln", en: "try ice fishing"}
                then:
                  - {de: "Du fängst einen Handschuh.", en: "You catch a mitten."}
              indoors:
                say: {de: "im Warmen bleiben", en: "stay indoors"}
                then:
                  - {de: "Die Katze rückt ein Stück.", en: "The cat moves over."}
      card-party:
        title: {de: "Das Inselfest", en: "The island party"}
        do:
          - de: |
              Der Leuchtturm wird hundert Jahre alt. Gesa bringt eine Kiste Raketen, Opa Hinnerk seine Ziehharmonika. Die Kinder haben Laternen gebastelt. Tante Berta öffnet die Truhe mit den alten Kostümen.
            en: |
              The lighthouse is a hundred years old. Greta brings a box of rockets, and Grandpa Hector his accordion. The children have made lanterns. Auntie Bess opens the trunk of old costumes.
          - decide: ask-party
            ask: {de: "Wie feiert ihr?", en: "How will you celebrate?"}
            options:
              fireworks:
                say: {de: "mit einem Feuerwerk", en: "with some fireworks"}
                then:
                  - {de: "Das Meer funkelt bunt.", en: "The sea glitters with colour."}
              dance:
                say: {de: "am Strand tanzen", en: "a beach dance"}
                then:
                  - {de: "Alle haben Sand in den Schuhen.", en: "Everyone has sandy shoes."}
              lanterns:
                say: {de: "mit einem Laternenumzug", en: "a lantern walk"}
                then:
                  - {de: "Ihr zieht einmal um die Insel.", en: "You go right round the island."}
              costumes:
                say: {de: "alle verkleiden sich", en: "everyone dresses up"}
                then:
                  - {de: "Opa geht als Qualle.", en: "Grandpa goes as a jellyfish."}
endings:
  home:
    title: {de: "Zuhause im Meer", en: "At home in the sea"}
    do:
      - {de: "Jeden Abend geht das Licht an, und ihr seid zu Hause.", en: "Every evening the light comes on, and you are home."}
