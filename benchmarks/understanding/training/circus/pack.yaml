format: 1
id: circus
title:
  de: Zirkus Pusteblume
  en: The Dandelion Circus
languages:
- de
- en
people:
  philippa:
    name:
      de: Philippa
      en: Philippa
    voice: woman
    about:
      de: Philippa ist die Zirkusdirektorin.
      en: Philippa is the ringmaster.
  pips:
    name:
      de: Pips
      en: Pips
    voice: man
    about:
      de: Pips ist der Clown mit den großen Schuhen.
      en: Pips is the clown with the big shoes.
  gustav:
    name:
      de: Gustav
      en: Gustav
    voice: man
    about:
      de: Gustav ist der starke Mann. Er fürchtet sich vor Mäusen.
      en: Gustav is the strongman. He is afraid of mice.
  juna:
    name:
      de: Juna
      en: Juna
    voice: girl
    about:
      de: Juna ist die kleine Seiltänzerin.
      en: Juna is the little tightrope walker.
  kasimir:
    name:
      de: Kasimir
      en: Casimir
    voice: old-man
    about:
      de: Kasimir ist der alte Zauberer.
      en: Casimir is the old magician.
  hedwig:
    name:
      de: Oma Hedwig
      en: Granny Hedwig
    voice: old-woman
    about:
      de: Oma Hedwig ist die Köchin.
      en: Granny Hedwig is the cook.
  emil:
    name:
      de: Emil
      en: Emil
    voice: boy
    about:
      de: Emil ist der Stalljunge.
      en: Emil is the stable boy.
  yara:
    name:
      de: Yara
      en: Yara
    voice: woman
    about:
      de: Yara ist die Schneiderin und näht alle Kostüme.
      en: Yara is the dressmaker and sews all the costumes.
  professor:
    name:
      de: Professor
      en: Professor
    voice: creature
    about:
      de: Professor ist der vorlaute Papagei.
      en: Professor is the cheeky parrot.
start:
- big-top
stickers:
  big-top:
    name:
      de: das Zirkuszelt
      en: the big top
    code: 1A
    villagers:
    - philippa
    - pips
    - gustav
    - juna
    - kasimir
    - hedwig
    - emil
    - yara
    - professor
    actions:
      brush-ponies:
        say:
          de: die Ponys striegeln
          en: brush the ponies
        then:
        - de: Ihr Fell glänzt.
          en: Their coats shine.
        - happiness: 1
      sell-popcorn:
        say:
          de: Popcorn verkaufen
          en: sell popcorn
        then:
        - de: Die Tüten sind schnell weg.
          en: The bags soon go.
        - gain:
            gold: 1
      chop-wood:
        say:
          de: Feuerholz hacken
          en: chop firewood
        then:
        - de: Die Späne fliegen.
          en: The chips fly.
        - gain:
            wood: 1
      visit-kasimir:
        say:
          de: Kasimir besuchen
          en: visit Casimir
        then:
        - de: Er findet eine Münze hinter deinem Ohr.
          en: He finds a coin behind your ear.
        - gain:
            gold: 1
      help-kitchen:
        say:
          de: in der Küche helfen
          en: help in the kitchen
        then:
        - de: Du darfst den Löffel ablecken.
          en: You get to lick the spoon.
        - gain:
            food: 1
      trampoline:
        say:
          de: Trampolin springen
          en: bounce on the trampoline
        then:
        - de: Du berührst fast das Dach.
          en: You nearly touch the roof.
        - happiness: 1
years:
  1:
    title:
      de: Ein Jahr unterwegs
      en: A year on the road
    opening:
    - de: Die Pferde sind angespannt, und der Zirkus rollt los.
      en: The horses are harnessed, and the circus rolls away.
    events:
      card-wagon:
        title:
          de: Der neue Anstrich
          en: A coat of paint
        do:
        - de: 'Euer Wohnwagen ist grau wie ein Regentag. Direktorin Philippa stellt drei Eimer ins Gras. Der eine leuchtet
            wie Erdbeeren, der andere wie der Himmel, der letzte wie die Sonne.

            @philippa Man soll uns schon von Weitem sehen!'
          en: 'Your caravan is as grey as a rainy day. Philippa the ringmaster puts three buckets on the grass. One shines
            like strawberries, one like the sky and one like the sun.

            @philippa I want them to see us coming!'
        - decide: ask-wagon
          ask:
            de: Wie streichst du den Wagen?
            en: How do you paint the caravan?
          options:
            red:
              say:
                de: knallrot anmalen
                en: paint it red
              then:
              - de: Alle halten euch für die Feuerwehr.
                en: Everyone takes you for the fire brigade.
            stars:
              say:
                de: blau mit Sternen
                en: blue with stars
              then:
              - de: Sogar der Mond schaut hin.
                en: Even the moon takes a look.
            stripes:
              say:
                de: gelbe Streifen
                en: yellow stripes
              then:
              - de: Eine Hummel verliebt sich.
                en: A bumblebee falls in love.
      card-fork:
        title:
          de: Die Weggabelung
          en: The fork in the road
        do:
        - de: An der Kreuzung ist der Wegweiser umgefallen. Von links riecht es nach Salz, und Möwen kreischen. Rechts ragen
            Türme über hundert Dächer. Emil, der Stalljunge, hält die Landkarte verkehrt herum.
          en: The signpost at the crossroads has fallen over. From the left comes a smell of salt and the cry of gulls. On
            the right, towers rise above a hundred roofs. Emil the stable boy is holding the map upside down.
        - decide: ask-fork
          ask:
            de: Wohin fahrt ihr?
            en: Where do you go?
          options:
            seaside:
              say:
                de: ans Meer fahren
                en: go to the seaside
              then:
              - de: Bald knirscht Sand in allen Betten.
                en: Soon there is sand in every bed.
            city:
              say:
                de: in die große Stadt
                en: the big city
              then:
              - de: Die Straßenbahn klingelt zur Begrüßung.
                en: A tram rings hello.
      card-stuck:
        title:
          de: Im Schlamm
          en: In the mud
        do:
        - de: Der Küchenwagen steckt bis zur Achse im Schlamm. Der starke Gustav krempelt schon die Ärmel hoch. Auf dem Acker
            tuckert eine Bäuerin mit ihrem Traktor vorbei. Am Zaun liegen ein paar lange Bretter.
          en: The kitchen wagon is up to its axles in mud. Gustav the strongman is already rolling up his sleeves. A farmer
            chugs past on her tractor. Some long planks are lying by the fence.
        - decide: ask-stuck
          ask:
            de: Wie kommt der Wagen frei?
            en: How do you free the wagon?
          options:
            lift:
              say:
                de: Gustav heben lassen
                en: let Gustav lift it
              then:
              - de: Er braucht nur eine Hand.
                en: He only needs one hand.
            tractor:
              say:
                de: den Traktor holen
                en: fetch the tractor
              then:
              - de: Es macht laut schmatz.
                en: There is a loud squelch.
            planks:
              say:
                de: Bretter unterlegen
                en: lay down planks
              then:
              - de: Der Wagen rollt brav heraus.
                en: The wagon rolls out nicely.
      card-nose:
        title:
          de: Die Nase ist weg
          en: The missing nose
        do:
        - de: 'Clown Pips hat seine rote Nase verloren. Ohne sie fällt ihm kein einziger Witz ein. In der Küche liegt eine
            reife Tomate, und an deiner Mütze baumelt ein Bommel aus Wolle.

            @pips In zehn Minuten bin ich dran!'
          en: 'Pips the clown has lost his red nose. Without it he can''t think of a single joke. There is a ripe tomato in
            the kitchen, and a woolly pompom on your hat.

            @pips I''m on in ten minutes!'
        - decide: ask-nose
          ask:
            de: Was tust du?
            en: What do you do?
          options:
            tomato:
              say:
                de: eine Tomate nehmen
                en: use a tomato
              then:
              - de: Sie hält bis zum ersten Niesen.
                en: It lasts until the first sneeze.
            pompom:
              say:
                de: den Bommel ankleben
                en: stick on the pompom
              then:
              - de: Das kitzelt herrlich.
                en: It tickles wonderfully.
            search:
              say:
                de: überall suchen
                en: search everywhere
              then:
              - de: Sie steckt in seinem Schuh.
                en: It is in his shoe.
      card-rabbit:
        title:
          de: Streik im Zylinder
          en: Trouble in the hat
        do:
        - de: 'Das Kaninchen Flocke will nicht mehr aus dem Zylinder kommen. Man sieht nur zwei weiße Ohren. Zauberer Kasimir
            hat schon alle Sprüche versucht.

            @kasimir Vielleicht hat sie Hunger, vielleicht ist sie auch nur müde.'
          en: 'Snowdrop the rabbit won''t come out of the top hat. All you can see is two white ears. Casimir the magician
            has tried every spell.

            @kasimir She may be hungry, or she may just be tired.'
        - decide: ask-rabbit
          ask:
            de: Was machst du mit Flocke?
            en: What do you do about Snowdrop?
          options:
            carrot:
              say:
                de: mit Möhren locken
                en: offer a carrot
              then:
              - de: Schon ist sie draußen.
                en: Out she pops.
            nap:
              say:
                de: ausschlafen lassen
                en: let her sleep
              then:
              - de: Der Hut schnarcht leise.
                en: The hat snores softly.
      card-rope:
        title:
          de: Hoch oben
          en: High up
        do:
        - de: 'Die kleine Juna soll heute zum ersten Mal über das hohe Seil gehen. Ihre Knie zittern. In der Kiste liegen
            ein Fangnetz und der rosa Schirm ihrer Mutter.

            @juna Von unten sah es niedriger aus.'
          en: 'Little Juna is to walk the high wire for the first time today. Her knees are shaking. In the trunk are a safety
            net and her mother''s pink umbrella.

            @juna It looked lower from the ground.'
        - decide: ask-rope
          ask:
            de: Wie hilfst du Juna?
            en: How do you help Juna?
          options:
            net:
              say:
                de: das Netz spannen
                en: put up the net
              then:
              - de: Sie hüpft gleich absichtlich hinein.
                en: She jumps into it on purpose.
            umbrella:
              say:
                de: den Schirm reichen
                en: hand her the umbrella
              then:
              - de: Jetzt wackelt nichts mehr.
                en: The wobbling stops.
            hand:
              say:
                de: ihre Hand halten
                en: hold her hand
              then:
              - de: Ihr schafft es zusammen.
                en: You make it together.
      card-supper:
        title:
          de: Was gibt es heute
          en: What is for supper
        do:
        - de: 'Oma Hedwig klappert im Küchenwagen. Zwanzig hungrige Leute stehen davor Schlange. Sie hat Spaghetti im Schrank,
            Teig in der Schüssel und einen Sack Erdäpfel unter dem Bett.

            @hedwig Ich koche nur eins davon!'
          en: 'Granny Hedwig is clattering about in the kitchen wagon. Twenty hungry people are queuing outside. She has spaghetti
            in the cupboard, batter in the bowl and a sack of spuds under the bed.

            @hedwig I''m only cooking one thing!'
        - decide: ask-supper
          ask:
            de: Was soll es geben?
            en: What shall it be?
          options:
            noodles:
              say:
                de: Nudeln mit Soße
                en: pasta with sauce
              then:
              - de: Alle haben rote Bärte.
                en: Everyone gets a red beard.
            waffles:
              say:
                de: süße Waffeln
                en: sweet waffles
              then:
              - de: Es duftet bis ins Dorf.
                en: They can smell it in the village.
            potatoes:
              say:
                de: Kartoffeln vom Feuer
                en: baked potatoes
              then:
              - de: Ihr pustet und pustet.
                en: You blow and blow.
      card-hole:
        title:
          de: Das Loch im Zelt
          en: The hole in the tent
        do:
        - de: Ganz oben im Zelt klafft ein Riss. Es tropft genau in die Manege. Schneiderin Yara hält Nadel und Faden bereit.
            Pips hat dagegen schon seine Badehose an.
          en: There is a rip at the very top of the tent. Rain is dripping right into the ring. Yara the dressmaker has her
            needle and thread ready. Pips, however, is already in his swimming trunks.
        - decide: ask-hole
          ask:
            de: Was machst du?
            en: What do you do?
          options:
            patch:
              say:
                de: einen Flicken aufnähen
                en: sew on a patch
              then:
              - de: Das Zelt hat jetzt ein Herz.
                en: The tent now has a heart on it.
            puddle:
              say:
                de: in Pfützen tanzen
                en: dance in the puddles
              then:
              - de: Die erste Reihe wird nass.
                en: The front row gets wet.
      card-pony:
        title:
          de: Ein Name für das Fohlen
          en: Naming the foal
        do:
        - de: 'In der Nacht ist ein Fohlen geboren. Es ist braun und hat einen weißen Fleck auf der Stirn. Kaum steht es,
            saust es schon um den Stall.

            @emil Du darfst den Namen aussuchen!'
          en: 'A foal was born in the night. It is brown, with a white spot on its forehead. As soon as it can stand, it whizzes
            round the stable.

            @emil You get to pick the name!'
        - decide: ask-pony
          ask:
            de: Wie soll es heißen?
            en: What will you call it?
          options:
            toffee:
              say:
                de: kleiner Keks
                en: call it Toffee
              then:
              - de: Es knabbert an deinem Ärmel.
                en: It nibbles your sleeve.
            whirlwind:
              say:
                de: wilder Wirbelwind
                en: call it Whirlwind
              then:
              - de: Und weg ist es.
                en: And off it goes.
            moon:
              say:
                de: weißer Mond
                en: call it Moonbeam
              then:
              - de: Es blinzelt dich an.
                en: It blinks at you.
      card-fence:
        title:
          de: Kinder am Zaun
          en: Children at the fence
        do:
        - de: Drei Kinder gucken durch ein Loch im Zaun. Sie haben kein Geld für Eintrittskarten. Im Zelt ist noch eine Bank
            frei. Und im Stall lehnen drei Besen, die keiner benutzt.
          en: Three children are peeping through a hole in the fence. They have no money for tickets. There is an empty bench
            in the tent. And in the stable stand three brooms that nobody is using.
        - decide: ask-fence
          ask:
            de: Was tust du?
            en: What do you do?
          options:
            gratis:
              say:
                de: umsonst hereinlassen
                en: let them in free
              then:
              - de: Sie klatschen am lautesten.
                en: They clap the loudest.
            sweep:
              say:
                de: erst fegen lassen
                en: make them sweep first
              then:
              - de: Stolz zeigen sie ihre Karten.
                en: They show their tickets proudly.
      card-band:
        title:
          de: Ein Platz in der Kapelle
          en: A place in the band
        do:
        - de: Der Kapelle fehlt ein Musiker. Philippa klappt einen großen Koffer auf. Darin liegen eine goldene Trompete,
            eine dicke Trommel, eine alte Geige und eine winzige Flöte. Der Papagei hält sich schon die Ohren zu.
          en: The band is one player short. Philippa opens a big case. Inside are a golden trumpet, a fat drum, an old violin
            and a tiny flute. The parrot is already covering his ears.
        - decide: ask-band
          ask:
            de: Was spielst du?
            en: What will you play?
          options:
            trumpet:
              say:
                de: Trompete blasen
                en: blow the trumpet
              then:
              - de: Drei Hüte fliegen weg.
                en: Three hats fly off.
            drum:
              say:
                de: die Trommel schlagen
                en: bang the drum
              then:
              - de: Der Boden bebt.
                en: The ground shakes.
            violin:
              say:
                de: Geige spielen
                en: play the violin
              then:
              - de: Gustav muss weinen.
                en: Gustav has a little cry.
            flute:
              say:
                de: die kleine Flöte
                en: the little flute
              then:
              - de: Eine Amsel antwortet.
                en: A blackbird answers.
      card-camel:
        title:
          de: Das Kamel ist los
          en: The camel is loose
        do:
        - de: Das Kamel Sultan steht im Garten des Bürgermeisters. Aus seinem Maul hängt die letzte Tulpe. Noch hat es keiner
            gesehen. Hinter dem Fenster bewegt sich die Gardine.
          en: Sultan the camel is standing in the mayor's garden. The last tulip is dangling from his mouth. Nobody has seen
            him yet. A curtain twitches at the window.
        - decide: ask-camel
          ask:
            de: Was machst du?
            en: What do you do?
          options:
            sorry:
              say:
                de: sich entschuldigen
                en: go and say sorry
              then:
              - de: Der Bürgermeister will eine Runde reiten.
                en: The mayor asks for a ride.
            replant:
              say:
                de: neue Blumen pflanzen
                en: plant new flowers
              then:
              - de: Das Beet ist schöner als vorher.
                en: The bed looks better than before.
            run:
              say:
                de: schnell weglaufen
                en: run away fast
              then:
              - de: Die Spuren verraten euch.
                en: The footprints give you away.
      card-costume:
        title:
          de: Dein Kostüm
          en: Your costume
        do:
        - de: 'Yara misst dich von Kopf bis Fuß. An ihrer Stange hängt ein Umhang voller Pailletten. Daneben hängen ein Fell
            mit Mähne und ein Hut mit Totenkopf und Augenklappe.

            @yara Such dir was aus, Schätzchen.'
          en: 'Yara measures you from head to toe. On her rail hangs a cloak covered in sequins. Next to it are a furry suit
            with a mane, and a skull hat with an eye patch.

            @yara Take your pick, poppet.'
        - decide: ask-costume
          ask:
            de: Was ziehst du an?
            en: What will you wear?
          options:
            cape:
              say:
                de: den Glitzerumhang
                en: the sparkly cape
              then:
              - de: Du funkelst bei jedem Schritt.
                en: You twinkle at every step.
            lion:
              say:
                de: als Löwe gehen
                en: dress as a lion
              then:
              - de: Das Pony erschrickt.
                en: The pony gets a fright.
            pirate:
              say:
                de: als Pirat gehen
                en: dress as a pirate
              then:
              - de: Der Papagei kommt sofort mit.
                en: The parrot joins you at once.
      card-parrot:
        title:
          de: Der Verräter
          en: The telltale
        do:
        - de: 'Papagei Professor verrät dem Publikum jeden Zaubertrick.

            @professor Im Ärmel, im Ärmel!

            Kasimir rauft sich den Bart. Neben ihm stehen eine Tüte Erdnüsse und das Mikrofon.'
          en: 'Professor the parrot gives away every magic trick.

            @professor Up his sleeve, up his sleeve!

            Casimir tugs at his beard. Beside him are a bag of peanuts and the microphone.'
        - decide: ask-parrot
          ask:
            de: Was machst du mit dem Papagei?
            en: What do you do with the parrot?
          options:
            nuts:
              say:
                de: mit Nüssen füttern
                en: feed him nuts
              then:
              - de: Mit vollem Schnabel spricht er nicht.
                en: He never talks with his beak full.
            announcer:
              say:
                de: zum Ansager machen
                en: make him the announcer
              then:
              - de: Jetzt hat er Wichtigeres zu tun.
                en: Now he has better things to do.
      card-river:
        title:
          de: Keine Brücke
          en: No bridge
        do:
        - de: Vor euch liegt ein breiter Fluss. Am Ufer döst ein Fährmann in seinem Boot. Weiter unten ist das Wasser nur
            knietief. Die nächste Brücke ist einen ganzen Tag entfernt.
          en: A wide river lies ahead. A ferryman is dozing in his boat. Further down, the water is only knee deep. The nearest
            bridge is a whole day away.
        - decide: ask-river
          ask:
            de: Wie kommt ihr hinüber?
            en: How do you get across?
          options:
            ferry:
              say:
                de: die Fähre nehmen
                en: take the ferry
              then:
              - de: Das Kamel wird seekrank.
                en: The camel gets seasick.
            wade:
              say:
                de: durchs Wasser waten
                en: wade through the water
              then:
              - de: Jetzt sind alle Füße sauber.
                en: Now all feet are clean.
            detour:
              say:
                de: den Umweg fahren
                en: the long way round
              then:
              - de: Unterwegs gibt es Brombeeren.
                en: There are blackberries on the way.
      card-mouse:
        title:
          de: Gustav auf dem Schrank
          en: Gustav on the wardrobe
        do:
        - de: 'Der stärkste Mann der Welt sitzt auf dem Schrank. Unten putzt sich eine Maus die Barthaare. Sie balanciert
            dabei auf einer Garnrolle.

            @gustav Ist sie weg?'
          en: 'The strongest man in the world is sitting on the wardrobe. Down below, a mouse is washing her whiskers. She
            is balancing on a cotton reel as she does it.

            @gustav Has she gone?'
        - decide: ask-mouse
          ask:
            de: Was wird aus der Maus?
            en: What happens to the mouse?
          options:
            outside:
              say:
                de: aufs Feld tragen
                en: carry her outside
              then:
              - de: Gustav klettert herunter.
                en: Gustav climbs down.
            tricks:
              say:
                de: Kunststücke beibringen
                en: teach her tricks
              then:
              - de: Sie kann bald einen Salto.
                en: Soon she can do a somersault.
      card-poster:
        title:
          de: Das Plakat
          en: The poster
        do:
        - de: Auf dem neuen Plakat ist nur Platz für ein Gesicht. Pips zieht seine beste Grimasse. Juna dreht sich auf den
            Zehenspitzen. Kasimir lässt Funken aus seinem Zauberstab sprühen, und Sultan kaut.
          en: The new poster only has room for one face. Pips pulls his best grin. Juna twirls on tiptoe. Casimir shoots sparks
            from his wand, and Sultan chews.
        - decide: ask-poster
          ask:
            de: Wer kommt aufs Plakat?
            en: Who goes on the poster?
          options:
            clown:
              say:
                de: der Clown
                en: the clown
              then:
              - de: Schon das Plakat bringt alle zum Lachen.
                en: Even the poster gets laughs.
            dancer:
              say:
                de: die Seiltänzerin
                en: the tightrope walker
              then:
              - de: Juna wird ganz rot.
                en: Juna blushes.
            magician:
              say:
                de: der Zauberer
                en: the magician
              then:
              - de: Sein Bild zwinkert.
                en: His picture winks.
            hump:
              say:
                de: das Kamel
                en: the camel
              then:
              - de: Sultan frisst das erste Plakat.
                en: Sultan eats the first copy.
      card-dark:
        title:
          de: Stromausfall
          en: Lights out
        do:
        - de: Mitten in der Vorstellung geht das Licht aus. Ein Baby fängt an zu weinen. Hedwig kramt nach Streichhölzern
            und Kerzen. Emil zeigt auf sein Fahrrad mit dem großen Dynamo.
          en: The lights go out in the middle of the show. A baby starts to cry. Hedwig rummages for matches and candles.
            Emil points to his bicycle with the big dynamo.
        - decide: ask-dark
          ask:
            de: Wie wird es wieder hell?
            en: How do you get some light?
          options:
            candles:
              say:
                de: Kerzen anzünden
                en: light some candles
              then:
              - de: Alle sagen Ah.
                en: Everyone says ah.
            pedal:
              say:
                de: kräftig strampeln
                en: pedal the bicycle
              then:
              - de: Die Lampen flackern auf.
                en: The lamps flicker on.
      card-birthday:
        title:
          de: Hedwig wird achtzig
          en: Hedwig turns eighty
        do:
        - de: Morgen hat Oma Hedwig Geburtstag. Sie hat noch nie einen Kuchen bekommen, den sie nicht selbst gebacken hat.
            Beim Kochen summt sie immer dasselbe Lied. Und abends hat sie einen kalten Hals.
          en: Tomorrow is Granny Hedwig's birthday. She has never had a cake she didn't bake herself. She always hums the
            same tune while she cooks. And in the evenings her neck gets cold.
        - decide: ask-birthday
          ask:
            de: Was schenkst du ihr?
            en: What do you give her?
          options:
            cake:
              say:
                de: eine Torte backen
                en: bake a cake
              then:
              - de: Sie isst drei Stücke.
                en: She eats three slices.
            song:
              say:
                de: ein Ständchen singen
                en: sing a song
              then:
              - de: Sie dirigiert mit der Kelle.
                en: She conducts with the ladle.
            scarf:
              say:
                de: einen Schal stricken
                en: knit a scarf
              then:
              - de: Er reicht zweimal um den Wagen.
                en: It goes twice round the wagon.
      card-stray:
        title:
          de: Der blinde Passagier
          en: The stowaway
        do:
        - de: Im Heu liegt ein struppiger kleiner Hund. Er trägt ein Halsband ohne Namen. Emil hat ihm schon sein halbes Wurstbrot
            gegeben. Vielleicht wartet im letzten Dorf jemand auf ihn.
          en: A scruffy little dog is lying in the hay. He has a collar with no name on it. Emil has already given him half
            a sandwich. Somebody in the last village may be waiting for him.
        - decide: ask-stray
          ask:
            de: Was tust du?
            en: What do you do?
          options:
            adopt:
              say:
                de: den Hund behalten
                en: keep the dog
              then:
              - de: Er schläft auf deinen Füßen.
                en: He sleeps on your feet.
            owner:
              say:
                de: den Besitzer suchen
                en: find his owner
              then:
              - de: Ein Mädchen weint vor Freude.
                en: A girl cries with joy.
      card-heat:
        title:
          de: Hitzefrei
          en: Too hot to work
        do:
        - de: Es ist so heiß, dass Pips die Schminke davonläuft. Hinter den Weiden glitzert ein See. Auf der Straße bimmelt
            der Eiswagen. Unter der großen Eiche schaukelt eine leere Hängematte.
          en: It is so hot that Pips's face paint is running. A lake glitters behind the willows. The ice cream van jingles
            along the road. An empty hammock sways under the big oak.
        - decide: ask-heat
          ask:
            de: Wie kühlst du dich ab?
            en: How do you cool down?
          options:
            swim:
              say:
                de: im See baden
                en: swim in the lake
              then:
              - de: Gustav macht eine Riesenwelle.
                en: Gustav makes a giant wave.
            icecream:
              say:
                de: Eis essen
                en: eat ice cream
              then:
              - de: Deine Zunge wird blau.
                en: Your tongue turns blue.
            shade:
              say:
                de: im Schatten liegen
                en: lie in the shade
              then:
              - de: Dir fallen die Augen zu.
                en: Your eyes fall shut.
      card-cannon:
        title:
          de: Die Kanone
          en: The cannon
        do:
        - de: Philippa hat eine alte Zirkuskanone gekauft. Leider will niemand hineinklettern. Daneben stehen ein Sack bunter
            Papierschnipsel und eine Kiste Karamellen. Juna versteckt ihren Stoffbären hinter dem Rücken.
          en: Philippa has bought an old circus cannon. Sadly, nobody wants to climb in. Beside it are a sack of coloured
            paper bits and a crate of caramels. Juna hides her cuddly bear behind her back.
        - decide: ask-cannon
          ask:
            de: Was kommt in die Kanone?
            en: What goes in the cannon?
          options:
            confetti:
              say:
                de: buntes Konfetti
                en: lots of confetti
              then:
              - de: Es schneit in allen Farben.
                en: It snows in every colour.
            sweets:
              say:
                de: lauter Bonbons
                en: a load of sweets
              then:
              - de: Alle halten die Mützen auf.
                en: Everyone holds out their hats.
            teddy:
              say:
                de: der Teddy
                en: the teddy bear
              then:
              - de: Er landet sicher im Netz.
                en: He lands safely in the net.
      card-rival:
        title:
          de: Noch ein Zirkus
          en: Another circus
        do:
        - de: Auf eurer Wiese steht schon ein fremdes Zelt. Der Direktor zwirbelt seinen Schnurrbart. Er sagt, seine Leute
            seien die stärksten im Land. Gustav holt wortlos ein dickes Seil.
          en: There is already a strange tent on your field. Its owner twirls his moustache. He says his people are the strongest
            in the land. Without a word, Gustav fetches a thick rope.
        - decide: ask-rival
          ask:
            de: Was macht ihr?
            en: What do you do?
          options:
            join:
              say:
                de: zusammen auftreten
                en: do a show together
              then:
              - de: Es wird die längste Vorstellung der Welt.
                en: It is the longest show in the world.
            tug:
              say:
                de: Tauziehen machen
                en: a tug of war
              then:
              - de: Alle landen im Gras.
                en: Everyone lands in the grass.
            leave:
              say:
                de: einfach weiterziehen
                en: just move on
              then:
              - de: Die nächste Wiese ist schöner.
                en: The next field is nicer.
      card-tooth:
        title:
          de: Die dicke Backe
          en: The swollen cheek
        do:
        - de: Gustav hat Zahnweh und eine Backe wie ein Kürbis. Im Ort gibt es eine Zahnärztin, aber vor der fürchtet er sich.
            Hedwig setzt schon Wasser für Kamille auf. Kasimir blättert in seinem Zauberbuch.
          en: Gustav has toothache and a cheek like a pumpkin. There is a dentist in town, but he is scared of her. Hedwig
            is putting the kettle on for camomile. Casimir leafs through his spell book.
        - decide: ask-tooth
          ask:
            de: Was hilft Gustav?
            en: What will help Gustav?
          options:
            dentist:
              say:
                de: zur Zahnärztin gehen
                en: see the dentist
              then:
              - de: Er bekommt einen Aufkleber.
                en: He gets a sticker.
            tea:
              say:
                de: Tee kochen
                en: make some tea
              then:
              - de: Die Backe wird kleiner.
                en: The cheek goes down.
            spell:
              say:
                de: den Schmerz wegzaubern
                en: magic it away
              then:
              - de: Jetzt hat der Hut Zahnweh.
                en: Now the hat has toothache.
      card-learn:
        title:
          de: Deine eigene Nummer
          en: Your own act
        do:
        - de: Heute darfst du eine eigene Nummer lernen. Pips wirft dir drei Bälle zu. Am Wagen lehnen ein Rad ohne Lenker
            und zwei lange Holzbeine. Unter dem Zeltdach schwingt die Schaukel.
          en: Today you may learn an act of your own. Pips throws you three balls. A wheel with no handlebars and two long
            wooden legs lean against the wagon. High in the tent, the swing sways.
        - decide: ask-learn
          ask:
            de: Was lernst du?
            en: What will you learn?
          options:
            juggle:
              say:
                de: jonglieren üben
                en: learn to juggle
              then:
              - de: Nur ein Ball geht verloren.
                en: Only one ball gets lost.
            unicycle:
              say:
                de: Einrad fahren
                en: ride the unicycle
              then:
              - de: Bremsen lernst du morgen.
                en: You will learn to stop tomorrow.
            stilts:
              say:
                de: auf Stelzen laufen
                en: walk on stilts
              then:
              - de: Du siehst in ein Vogelnest.
                en: You can see into a nest.
            trapeze:
              say:
                de: am Trapez turnen
                en: fly on the trapeze
              then:
              - de: Es kribbelt im Bauch.
                en: Your tummy tingles.
      card-storm:
        title:
          de: Sturm in der Nacht
          en: A stormy night
        do:
        - de: Schwarze Wolken rollen heran. Das Zelt zerrt an seinen Leinen. Gustav hat Hammer und Pflöcke in der Hand. Der
            Bauer nebenan öffnet sein Scheunentor und winkt.
          en: Black clouds are rolling in. The tent tugs at its ropes. Gustav is holding a hammer and pegs. The farmer next
            door opens his barn and waves.
        - decide: ask-storm
          ask:
            de: Was tut ihr?
            en: What do you do?
          options:
            tie:
              say:
                de: das Zelt festbinden
                en: tie the tent down
              then:
              - de: Alle Knoten halten.
                en: Every knot holds.
            barn:
              say:
                de: in die Scheune ziehen
                en: shelter in the barn
              then:
              - de: Die Kühe rücken zusammen.
                en: The cows budge up.
      card-purse:
        title:
          de: Der Fund
          en: Lost and found
        do:
        - de: Unter der letzten Bank liegt ein Geldbeutel. Darin steckt das Foto einer alten Dame mit Federhut. Sie wohnt
            in der Mühle am Bach. Draußen geht gerade der Wachtmeister vorbei.
          en: There is a purse under the back bench. Inside is a photo of an old lady in a feathered hat. She lives at the
            mill by the stream. Outside, the constable is just walking past.
        - decide: ask-purse
          ask:
            de: Was machst du damit?
            en: What do you do with it?
          options:
            return:
              say:
                de: selbst zurückbringen
                en: take it back myself
              then:
              - de: Sie schenkt dir die Feder.
                en: She gives you the feather.
            police:
              say:
                de: zur Polizei bringen
                en: give it to police
              then:
              - de: Der Wachtmeister salutiert.
                en: The constable salutes.
      card-homesick:
        title:
          de: Emil hat Heimweh
          en: Emil is homesick
        do:
        - de: 'Emil sitzt auf der Treppe und isst nichts. Seine Mama wohnt hinter sieben Hügeln. Auf seinen Knien liegt ein
            leeres Blatt Papier.

            @emil Ich hab nur was im Auge.'
          en: 'Emil is sitting on the steps and won''t eat. His mum lives seven hills away. A blank sheet of paper lies on
            his knees.

            @emil I''ve just got something in my eye.'
        - decide: ask-homesick
          ask:
            de: Wie tröstest du ihn?
            en: How do you cheer him up?
          options:
            letter:
              say:
                de: einen Brief schreiben
                en: write a letter
              then:
              - de: Es werden fünf Seiten.
                en: It runs to five pages.
            hug:
              say:
                de: fest umarmen
                en: a big hug
              then:
              - de: Deine Schulter wird nass.
                en: Your shoulder gets wet.
            invite:
              say:
                de: seine Mama einladen
                en: invite his mum
              then:
              - de: Sie sitzt in der ersten Reihe.
                en: She sits in the front row.
      card-finale:
        title:
          de: Die letzte Vorstellung
          en: The last show
        do:
        - de: Heute spielt ihr zum letzten Mal in diesem Jahr. Jeder Platz ist besetzt. Hinter dem Vorhang warten eine Kiste
            Raketen und ein Eimer Seifenlauge. Gustav meint, er könne auch alle auf die Schultern nehmen.
          en: Tonight is the last show of the year. Every seat is taken. Behind the curtain are a box of rockets and a bucket
            of soapy water. Gustav says he could carry everyone on his shoulders.
        - decide: ask-finale
          ask:
            de: Wie endet die Vorstellung?
            en: How does the show end?
          options:
            fireworks:
              say:
                de: mit einem Feuerwerk
                en: with fireworks
              then:
              - de: Der Himmel wird golden.
                en: The sky turns gold.
            bubbles:
              say:
                de: riesige Seifenblasen
                en: giant soap bubbles
              then:
              - de: Eine schwebt bis zum Kirchturm.
                en: One floats up to the steeple.
            pyramid:
              say:
                de: eine Pyramide bauen
                en: a human pyramid
              then:
              - de: Du stehst ganz oben.
                en: You stand on top.
      card-winter:
        title:
          de: Das Winterquartier
          en: Winter quarters
        do:
        - de: 'Die ersten Flocken fallen. Hedwigs Schwester hat einen Hof mit Kühen und Kachelofen. Yara träumt dagegen von
            Palmen und warmem Sand.

            @philippa Bis zum Frühling müssen wir irgendwo bleiben.'
          en: 'The first flakes are falling. Hedwig''s sister has a farm with cows and a big stove. Yara is dreaming of palm
            trees and warm sand.

            @philippa We must stay somewhere until spring.'
        - decide: ask-winter
          ask:
            de: Wo verbringt ihr den Winter?
            en: Where do you spend the winter?
          options:
            farm:
              say:
                de: auf dem Bauernhof
                en: on the farm
              then:
              - de: Es gibt jeden Tag Kakao.
                en: There is cocoa every day.
            south:
              say:
                de: in den Süden
                en: travel south
              then:
              - de: Sultan fühlt sich wie zu Hause.
                en: Sultan feels right at home.
endings:
  bow:
    title:
      de: Der Vorhang fällt
      en: The curtain falls
    do:
    - de: Ihr verbeugt euch, und der Zirkus ist euer Zuhause.
      en: You take a bow, and the circus is your home.
