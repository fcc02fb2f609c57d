format: 1
id: dragon-school
title:
  de: Die Schule am Funkenberg
  en: The School on Spark Hill
languages:
- de
- en
people:
  nessel:
    name:
      de: Frau Nesselbart
      en: Mrs Nettlebeard
    voice: old-woman
    about:
      de: Sie leitet die Schule und ist eine sehr alte Hexe.
      en: She is the head teacher and a very old witch.
  russ:
    name:
      de: Herr Ruß
      en: Mister Soot
    voice: old-man
    about:
      de: Der Hausmeister ist ein uralter Drache.
      en: The caretaker is a very old dragon.
  fips:
    name:
      de: Fips
      en: Fips
    voice: boy
    about:
      de: Fips ist ein kleiner grüner Drache.
      en: Fips is a little green dragon.
  tilda:
    name:
      de: Tilda
      en: Tilda
    voice: girl
    about:
      de: Tilda ist eine junge Hexe mit Zöpfen.
      en: Tilda is a young witch with plaits.
  runa:
    name:
      de: Runa
      en: Runa
    voice: girl
    about:
      de: Runa ist das größte Drachenmädchen der Klasse.
      en: Runa is the biggest dragon girl in the class.
  berta:
    name:
      de: Köchin Berta
      en: Berta
    voice: woman
    about:
      de: Berta kocht für die ganze Schule.
      en: Berta cooks for the whole school.
  windig:
    name:
      de: Herr Windig
      en: Mister Gale
    voice: man
    about:
      de: Herr Windig ist der Fluglehrer.
      en: Mister Gale is the flying teacher.
  klecks:
    name:
      de: Klecks
      en: Blot
    voice: creature
    about:
      de: Der Schulrabe mag alles, was glänzt.
      en: The school raven likes anything shiny.
  wendelin:
    name:
      de: Wendelin
      en: Wendell
    voice: creature
    about:
      de: Wendelin ist das Schulgespenst.
      en: Wendell is the school ghost.
  konrad:
    name:
      de: Ritter Konrad
      en: Sir Conrad
    voice: boy
    about:
      de: Der kleine Ritter möchte zaubern lernen.
      en: The small knight wants to learn magic.
start:
- school
stickers:
  school:
    name:
      de: die Schule
      en: the school
    code: 1A
    villagers:
    - nessel
    - russ
    - fips
    - tilda
    - runa
    - berta
    - windig
    - klecks
    - wendelin
    actions:
      feed-dragons:
        say:
          de: die Drachenbabys füttern
          en: feed the baby dragons
        then:
        - de: Sie rülpsen Funken.
          en: They burp sparks.
        - gain:
            food: 1
      gather-herbs:
        say:
          de: Kräuter sammeln
          en: gather herbs
        then:
        - de: Dein Korb duftet.
          en: Your basket smells lovely.
        - gain:
            food: 1
      practise-flying:
        say:
          de: fliegen üben
          en: practise flying
        then:
        - de: Du landest fast weich.
          en: You land almost softly.
        - gain:
            food: 1
      visit-berta:
        say:
          de: Berta besuchen
          en: visit Berta
        then:
        - de: Du darfst die Schüssel ausschlecken.
          en: You get to lick the bowl.
        - gain:
            food: 1
      brew-potion:
        say:
          de: einen Zaubertrank brauen
          en: brew a potion
        then:
        - de: Es blubbert schön.
          en: It bubbles nicely.
        - gain:
            food: 1
      library:
        say:
          de: in die Bücherei gehen
          en: go to the library
        then:
        - de: Ein Buch liest dir vor.
          en: A book reads to you.
        - gain:
            food: 1
years:
  1:
    title:
      de: Das erste Schuljahr
      en: The first school year
    events:
      card-1:
        title:
          de: Der erste Schultag
          en: The first day
        do:
        - de: 'Vor dem Schultor drängeln sich kleine Hexen und noch kleinere Drachen. Frau Nesselbart, die Schulleiterin, klappt eine alte Truhe auf. Darin liegen ein spitzer Hut mit einer Delle, ein roter
            Umhang und Stiefel voller Sterne.

            @nessel Jedes neue Kind darf sich ein Stück aussuchen.'
          en: 'Little witches and even littler dragons are jostling at the school gate. Mrs Nettlebeard, the head teacher, opens an old trunk. Inside lie a pointy hat with a dent, a red cloak and boots
            covered in stars.

            @nessel Every new child may pick one thing.'
        - decide: choice-1
          ask:
            de: Was ziehst du an?
            en: What do you put on?
          options:
            hat:
              say:
                de: den spitzen Hut
                en: the pointy hat
              then:
              - de: Der Hut sagt guten Morgen.
                en: The hat says good morning.
            cloak:
              say:
                de: den roten Umhang
                en: the red cloak
              then:
              - de: Er flattert auch ohne Wind.
                en: It flaps without any wind.
            boots:
              say:
                de: die funkelnden Stiefel
                en: the starry boots
              then:
              - de: Jeder Schritt glitzert.
                en: Every step sparkles.
      card-2:
        title:
          de: Zwei freie Plätze
          en: Two empty seats
        do:
        - de: 'Im Klassenzimmer sind noch zwei Plätze frei. Vorne winkt Tilda, eine Hexe mit Zöpfen und Zahnlücke. Hinten am Fenster sitzt Fips, ein kleiner grüner Drache, und knabbert an seinem Bleistift.

            @fips Ich qualme auch nur ganz selten.'
          en: 'There are two empty seats in the classroom. At the front Tilda is waving, a witch with plaits and a gap in her teeth. At the back by the window, a little green dragon called Fips is nibbling
            his pencil.

            @fips I hardly ever smoke.'
        - decide: choice-2
          ask:
            de: Wo setzt du dich hin?
            en: Where do you sit?
          options:
            seat-tilda:
              say:
                de: neben Tilda
                en: next to Tilda
              then:
              - de: Sie leiht dir ihr Lineal.
                en: She lends you her ruler.
            seat-fips:
              say:
                de: neben Fips
                en: next to Fips
              then:
              - de: Dein Stuhl ist schön vorgewärmt.
                en: Your chair is nicely warmed.
      card-3:
        title:
          de: Der schnarchende Hausmeister
          en: The snoring caretaker
        do:
        - de: Herr Ruß, der Hausmeister, ist ein uralter Drache. Heute liegt er quer vor der Turnhalle und schnarcht. Auf seinem Bauch hebt und senkt sich der Schlüsselbund. Gleich fängt die Sportstunde
            an.
          en: Mister Soot, the caretaker, is a very old dragon. Today he is lying across the door of the gym, snoring. His keys rise and fall on his tummy. The lesson is about to start.
        - decide: choice-3
          ask:
            de: Was machst du?
            en: What do you do?
          options:
            wake:
              say:
                de: ihn wecken
                en: wake him up
              then:
              - de: Er gähnt ein Wölkchen und schließt auf.
                en: He yawns a little cloud and unlocks the door.
            no-wake:
              say:
                de: ihn nicht wecken
                en: don't wake him
              then:
              - de: Ihr turnt leise im Flur.
                en: You do quiet somersaults in the corridor.
      card-4:
        title:
          de: Ein Tier für die Klasse
          en: A class pet
        do:
        - de: Die Klasse darf ein Tier haben. Auf dem Pult hockt eine dicke Kröte mit goldenen Augen. Daneben putzt sich ein schwarzes Kätzchen, und an der Lampe hängt eine Fledermaus. Die Eule auf dem
            Schrank tut so, als wäre es ihr egal.
          en: The class is allowed a pet. A fat toad with golden eyes squats on the desk. Beside it a black kitten is washing, and a bat hangs from the lamp. The owl on the cupboard pretends not to care.
        - decide: choice-4
          ask:
            de: Welches Tier darf bleiben?
            en: Which animal may stay?
          options:
            toad:
              say:
                de: die dicke Kröte
                en: the fat toad
              then:
              - de: Sie zieht ins Waschbecken.
                en: It moves into the sink.
            kitten:
              say:
                de: das schwarze Kätzchen
                en: the black kitten
              then:
              - de: Es schläft auf den Heften ein.
                en: It falls asleep on the books.
            bat:
              say:
                de: die kleine Fledermaus
                en: the little bat
              then:
              - de: Sie liest von oben mit.
                en: It reads along from above.
            owl:
              say:
                de: die alte Eule
                en: the old owl
              then:
              - de: Sie sagt beim Rechnen vor.
                en: It whispers the answers in maths.
      card-5:
        title:
          de: Flugstunde
          en: Flying lesson
        do:
        - de: 'Herr Windig, der Fluglehrer, bläst in seine Trillerpfeife. An der Mauer lehnt ein struppiger Besen, und ein Teppich wedelt mit den Fransen. Das große Drachenmädchen Runa geht in die Knie.

            @runa Auf meinem Rücken ist auch noch Platz.'
          en: 'Mister Gale, the flying teacher, blows his whistle. A bristly broom leans on the wall, and a carpet is wagging its tassels. Runa, the big dragon girl, crouches down.

            @runa There''s room on my back, too.'
        - decide: choice-5
          ask:
            de: Wie fliegst du?
            en: How do you fly?
          options:
            broom:
              say:
                de: auf dem Besen
                en: on the broomstick
              then:
              - de: Er bockt nur zweimal.
                en: It only bucks twice.
            carpet:
              say:
                de: mit dem Teppich
                en: on the carpet
              then:
              - de: Es staubt bis zu den Wolken.
                en: The dust reaches the clouds.
            ride-runa:
              say:
                de: auf Runa reiten
                en: ride on Runa
              then:
              - de: Sie macht einen Looping.
                en: She loops the loop.
      card-6:
        title:
          de: Der Kessel kocht über
          en: The cauldron boils over
        do:
        - de: Tilda hat zu viel Mondpulver in den Kessel geschüttet. Lila Schaum kriecht über den Rand und frisst ihren Radiergummi. An der Wand hängen ein Deckel und ein langer Holzlöffel. Frau Nesselbart
            ist nebenan.
          en: Tilda has tipped too much moon powder into the cauldron. Purple foam creeps over the edge and eats her rubber. A lid and a long wooden spoon hang on the wall. Mrs Nettlebeard is next door.
        - decide: choice-6
          ask:
            de: Was tust du?
            en: What do you do?
          options:
            lid:
              say:
                de: den Deckel drauflegen
                en: put the lid on
              then:
              - de: Der Schaum schmollt.
                en: The foam sulks.
            stir:
              say:
                de: kräftig umrühren
                en: stir it hard
              then:
              - de: Es wird Pudding daraus.
                en: It turns into custard.
            help:
              say:
                de: die Lehrerin holen
                en: fetch the teacher
              then:
              - de: Sie schnipst einmal, und alles ist sauber.
                en: One snap of her fingers, and all is clean.
      card-7:
        title:
          de: Mittagessen
          en: Lunchtime
        do:
        - de: 'Köchin Berta schlägt mit der Kelle an den Gong. Die Kürbissuppe blubbert ein Lied. Die Nudeln ringeln sich wie Würmer, und die Pfannkuchen fliegen unter der Decke herum.

            @berta Wer zuerst kommt, kleckert zuerst!'
          en: 'Berta the cook bangs the gong with her ladle. The pumpkin soup is bubbling a song. The noodles wriggle like worms, and the pancakes are flying round the ceiling.

            @berta First come, first spilled!'
        - decide: choice-7
          ask:
            de: Was isst du?
            en: What do you eat?
          options:
            soup:
              say:
                de: die singende Kürbissuppe
                en: the pumpkin soup
              then:
              - de: Dein Bauch summt weiter.
                en: Your tummy goes on humming.
            noodles:
              say:
                de: die zappelnden Nudeln
                en: the wriggly noodles
              then:
              - de: Sie kitzeln im Hals.
                en: They tickle on the way down.
            pancakes:
              say:
                de: die fliegenden Pfannkuchen
                en: the flying pancakes
              then:
              - de: Du fängst drei.
                en: You catch three.
      card-8:
        title:
          de: Das Ei im Laub
          en: The egg in the leaves
        do:
        - de: 'Unter der Kastanie liegt ein blaues Ei mit Punkten. Es ist groß wie ein Fußball und klopft von innen. Weit und breit ist keine Mutter zu sehen.

            @tilda Vielleicht holt sie nur Futter.'
          en: 'A blue spotted egg is lying under the chestnut tree. It is as big as a football, and something is knocking inside. There is no mother in sight.

            @tilda Perhaps she''s only gone for food.'
        - decide: choice-8
          ask:
            de: Was wird aus dem Ei?
            en: What about the egg?
          options:
            take-egg:
              say:
                de: das Ei mitnehmen
                en: take the egg
              then:
              - de: Es schnurrt in deiner Tasche.
                en: It purrs in your bag.
            leave-egg:
              say:
                de: es liegen lassen
                en: leave it there
              then:
              - de: Am Abend holt es ein Riesenvogel ab.
                en: A giant bird collects it that evening.
      card-9:
        title:
          de: Fips hat Schnupfen
          en: Fips has a cold
        do:
        - de: Fips niest, und schon wieder brennt ein Taschentuch. Seine Nase ist ganz rot. Berta hat Kamillen und Honig in der Küche, und an der Garderobe hängt ein langer Wollschal. Eigentlich gehört
            er unter die Decke.
          en: Fips sneezes, and another hanky goes up in flames. His nose is bright red. Berta has camomile and honey in the kitchen, and a long woolly scarf hangs on a peg. Really he ought to be tucked
            up.
        - decide: choice-9
          ask:
            de: Wie hilfst du Fips?
            en: How do you help Fips?
          options:
            tea:
              say:
                de: Tee kochen
                en: make some tea
              then:
              - de: Er dampft aus den Ohren.
                en: Steam comes out of his ears.
            scarf:
              say:
                de: einen Schal umbinden
                en: fetch a scarf
              then:
              - de: Nur die Nase guckt noch heraus.
                en: Only his nose sticks out.
            bed:
              say:
                de: ins Bett bringen
                en: put him to bed
              then:
              - de: Er schläft sich gesund.
                en: He sleeps it off.
      card-10:
        title:
          de: Die flüsternde Tür
          en: The whispering door
        do:
        - de: 'Im Keller steht eine winzige Tür, die gestern noch nicht da war. Ein goldener Schlüssel steckt im Schloss. Dahinter kichert jemand. Der Rabe Klecks landet auf deiner Schulter.

            @klecks Ich hab nichts gesehen!'
          en: 'In the cellar is a tiny door that wasn''t there yesterday. A golden key sticks out of the lock. Someone is giggling behind it. Blot the raven lands on your shoulder.

            @klecks I saw nothing!'
        - decide: choice-10
          ask:
            de: Was machst du?
            en: What do you do?
          options:
            open:
              say:
                de: die Tür öffnen
                en: open the door
              then:
              - de: Sieben Mäuse feiern Geburtstag.
                en: Seven mice are having a party.
            no-open:
              say:
                de: sie nicht öffnen
                en: don't open it
              then:
              - de: Ein Stück Kuchen wird darunter durchgeschoben.
                en: A slice of cake slides out underneath.
      card-11:
        title:
          de: Der erste Zauber
          en: The first spell
        do:
        - de: 'Heute bekommt ihr eure Zauberstäbe. Auf jedem Tisch liegt ein grauer Kieselstein. Tildas Stein hat schon Beine und läuft davon.

            @nessel Denkt ganz fest an etwas Schönes.'
          en: 'Today you get your wands. A grey pebble lies on every desk. Tilda''s has already grown legs and is running off.

            @nessel Think hard of something lovely.'
        - decide: choice-11
          ask:
            de: Was wird aus deinem Stein?
            en: What does your pebble become?
          options:
            butterfly:
              say:
                de: ein bunter Schmetterling
                en: a bright butterfly
              then:
              - de: Er fliegt ein bisschen schwer.
                en: It flies rather heavily.
            chocolate:
              say:
                de: eine Tafel Schokolade
                en: a chocolate bar
              then:
              - de: Sie knirscht kaum.
                en: It hardly crunches at all.
            ball:
              say:
                de: ein hüpfender Ball
                en: a bouncy ball
              then:
              - de: Er hüpft bis Freitag.
                en: It bounces until Friday.
      card-12:
        title:
          de: Der Geist in der Bücherei
          en: The library ghost
        do:
        - de: 'Zwischen den Regalen schluchzt es. Das ist Wendelin, das Schulgespenst, und sein Laken ist schon ganz nass. Neben ihm liegt ein dickes Märchenbuch.

            @wendelin Keiner erschrickt vor mir, und umblättern kann ich auch nicht!'
          en: 'Someone is sobbing among the shelves. It is Wendell, the school ghost, and his sheet is soaked. A fat book of fairy tales lies beside him.

            @wendelin Nobody is scared of me, and I can''t even turn pages!'
        - decide: choice-12
          ask:
            de: Wie tröstest du ihn?
            en: How do you cheer him up?
          options:
            read:
              say:
                de: ein Märchen vorlesen
                en: read a story
              then:
              - de: Er lauscht bis Mitternacht.
                en: He listens until midnight.
            scream:
              say:
                de: ganz laut kreischen
                en: scream very loudly
              then:
              - de: Er wird rosa vor Stolz.
                en: He turns pink with pride.
            hide:
              say:
                de: Verstecken spielen
                en: play hide and seek
              then:
              - de: Er gewinnt jedes Mal.
                en: He wins every time.
      card-13:
        title:
          de: Die Scherben
          en: The broken ball
        do:
        - de: Runa dreht sich um, und ihr Schwanz fegt die Kristallkugel vom Pult. Nur du hast es gesehen. Sie schiebt die Scherben unter den Teppich. Da kommt Frau Nesselbart herein.
          en: Runa turns round, and her tail sweeps the crystal ball off the desk. Only you saw it. She pushes the pieces under the rug. In comes Mrs Nettlebeard.
        - decide: choice-13
          ask:
            de: Was tust du?
            en: What do you do?
          options:
            tell:
              say:
                de: es der Lehrerin sagen
                en: tell the teacher
              then:
              - de: Sie hat noch zwölf im Schrank.
                en: She has twelve more in the cupboard.
            no-tell:
              say:
                de: nichts verraten
                en: don't tell
              then:
              - de: Runa beichtet es später selbst.
                en: Runa owns up later by herself.
      card-14:
        title:
          de: Wandertag
          en: The school trip
        do:
        - de: Alle haben ihre Rucksäcke gepackt. Herr Windig breitet die Landkarte aus. Auf dem Vulkan kann man Würstchen grillen, im See wohnen Nixen, und im Wald stehen Pilze, so hoch wie Häuser.
          en: Everyone has packed a rucksack. Mister Gale spreads out the map. You can grill sausages on the volcano, mermaids live in the lake, and the forest has mushrooms as tall as houses.
        - decide: choice-14
          ask:
            de: Wohin geht es?
            en: Where do you go?
          options:
            volcano:
              say:
                de: auf den Vulkan
                en: up the volcano
              then:
              - de: Die Würstchen sind sofort gar.
                en: The sausages are done at once.
            lake:
              say:
                de: an den See
                en: to the lake
              then:
              - de: Die Nixen spritzen alle nass.
                en: The mermaids splash everyone.
            forest:
              say:
                de: in den Wald
                en: into the forest
              then:
              - de: Ihr picknickt auf einem Pilz.
                en: You picnic on a mushroom.
      card-15:
        title:
          de: Der Troll an der Brücke
          en: The troll at the bridge
        do:
        - de: Auf dem Heimweg sitzt ein Troll mitten auf der Brücke. Er hat Moos in den Ohren, schlechte Laune und einen knurrenden Magen. Du hast noch ein Käsebrot. Der Bach darunter ist nur knietief.
          en: On the way home a troll is sitting in the middle of the bridge. He has moss in his ears, a bad temper and a rumbling tummy. You have one cheese sandwich left. The stream below is only knee
            deep.
        - decide: choice-15
          ask:
            de: Wie kommst du vorbei?
            en: How do you get past?
          options:
            sandwich:
              say:
                de: dein Brot abgeben
                en: share your sandwich
              then:
              - de: Er isst das Papier mit.
                en: He eats the wrapper too.
            joke:
              say:
                de: einen Witz erzählen
                en: tell a joke
              then:
              - de: Er kugelt lachend zur Seite.
                en: He rolls aside, laughing.
            wade:
              say:
                de: durch den Bach waten
                en: wade across
              then:
              - de: Deine Socken quietschen.
                en: Your socks squelch.
      card-16:
        title:
          de: Der grüne Trank
          en: The green potion
        do:
        - de: 'Auf der Fensterbank steht ein Fläschchen ohne Schild. Der Saft darin ist grün und riecht nach Waldmeister. Berta hat ihn für die Klasse gebraut.

            @berta Gefährlich ist er nicht, ich weiß nur nicht mehr, was er macht.'
          en: 'A little bottle with no label stands on the windowsill. The juice inside is green and smells of mint. Berta brewed it for the class.

            @berta It''s quite safe, I''ve just forgotten what it does.'
        - decide: choice-16
          ask:
            de: Traust du dich?
            en: Do you dare?
          options:
            drink:
              say:
                de: den Trank trinken
                en: drink the potion
              then:
              - de: Dir wächst für eine Stunde ein Bart.
                en: You grow a beard for an hour.
            no-drink:
              say:
                de: ihn nicht trinken
                en: don't drink it
              then:
              - de: Fips probiert und quakt.
                en: Fips tries it and croaks.
      card-17:
        title:
          de: Farbe für den Turm
          en: Paint for the tower
        do:
        - de: Der Schlafturm ist vom vielen Feuerspucken ganz schwarz. Herr Ruß schleppt vier Eimer heran. Die Farben heißen Erdbeere, Himmel, Sonne und Frosch. Einen Pinsel braucht er nicht, er hat ja
            seinen Schwanz.
          en: The bedroom tower is black from all the fire breathing. Mister Soot lugs up four buckets. The paints are called strawberry, sky, sunshine and frog. He needs no brush, since he has a tail.
        - decide: choice-17
          ask:
            de: Wie wird der Turm?
            en: What colour will it be?
          options:
            red:
              say:
                de: rot wie Erdbeeren
                en: strawberry red
              then:
              - de: Die Wespen sind begeistert.
                en: The wasps are delighted.
            blue:
              say:
                de: blau wie der Himmel
                en: sky blue
              then:
              - de: Man sieht ihn kaum noch.
                en: You can hardly see it.
            yellow:
              say:
                de: gelb wie die Sonne
                en: sunshine yellow
              then:
              - de: Der Hahn kräht den ganzen Tag.
                en: The cockerel crows all day.
            green:
              say:
                de: grün wie ein Frosch
                en: frog green
              then:
              - de: Ein Storch kommt gucken.
                en: A stork comes to look.
      card-18:
        title:
          de: Gewitter
          en: Thunder
        do:
        - de: 'Nachts kracht der Donner über der Schule. Fips zittert so, dass sein Bett durchs Zimmer wandert. Auf dem Nachttisch steht eine Kerze, und überall liegen Kissen und Decken.

            @fips Meine Mama singt dann immer.'
          en: 'At night thunder crashes over the school. Fips shakes so hard that his bed walks across the room. There is a candle on the table, and pillows and blankets everywhere.

            @fips My mum always sings.'
        - decide: choice-18
          ask:
            de: Was hilft gegen die Angst?
            en: What will help?
          options:
            candle:
              say:
                de: eine Kerze anzünden
                en: light a candle
              then:
              - de: Die Schatten werden freundlich.
                en: The shadows turn friendly.
            den:
              say:
                de: eine Höhle bauen
                en: build a den
              then:
              - de: Bald liegen alle darin.
                en: Soon everyone is inside.
            lullaby:
              say:
                de: ein Schlaflied singen
                en: sing a lullaby
              then:
              - de: Sogar der Donner gähnt.
                en: Even the thunder yawns.
      card-19:
        title:
          de: Der diebische Rabe
          en: The thieving raven
        do:
        - de: 'Klecks, der Schulrabe, hat Frau Nesselbarts Brille stibitzt. Er sitzt damit oben auf der Dachrinne. Am Schuppen lehnt eine Leiter, und in deiner Tasche steckt ein glänzender Knopf.

            @klecks Endlich seh ich mal was!'
          en: 'Blot, the school raven, has pinched Mrs Nettlebeard''s glasses. He is sitting up on the gutter with them. A ladder leans on the shed, and there is a shiny button in your pocket.

            @klecks At last I can see!'
        - decide: choice-19
          ask:
            de: Wie holst du die Brille?
            en: How do you get the glasses?
          options:
            climb:
              say:
                de: aufs Dach klettern
                en: climb the roof
              then:
              - de: Oben findest du auch neun Löffel.
                en: You find nine spoons up there too.
            swap:
              say:
                de: den Knopf eintauschen
                en: swap your button
              then:
              - de: Klecks ist sofort einverstanden.
                en: Blot agrees at once.
      card-20:
        title:
          de: Musikstunde
          en: Music lesson
        do:
        - de: Im Musikzimmer spielen die Instrumente Fangen. Die Trommel rollt unter den Tisch, die Flöte pfeift frech, und die Geige hängt am Vorhang. Nur die goldene Trompete wartet brav.
          en: In the music room the instruments are playing tag. The drum rolls under the table, the flute whistles cheekily, and the violin hangs from the curtain. Only the golden trumpet waits politely.
        - decide: choice-20
          ask:
            de: Was spielst du?
            en: What will you play?
          options:
            drum:
              say:
                de: die große Trommel
                en: the big drum
              then:
              - de: Der Putz rieselt.
                en: Plaster trickles down.
            flute:
              say:
                de: die freche Flöte
                en: the cheeky flute
              then:
              - de: Die Mäuse tanzen.
                en: The mice dance.
            violin:
              say:
                de: die scheue Geige
                en: the shy violin
              then:
              - de: Sie seufzt vor Glück.
                en: It sighs with joy.
            trumpet:
              say:
                de: die goldene Trompete
                en: the golden trumpet
              then:
              - de: Herr Ruß fällt aus dem Bett.
                en: Mister Soot falls out of bed.
      card-21:
        title:
          de: Das Wettfliegen
          en: The flying race
        do:
        - de: 'Beim großen Wettfliegen liegst du ganz vorn. Das Ziel mit dem Pokal ist schon zu sehen. Da bleibt Tilda hinter dir in einem Apfelbaum hängen.

            @tilda Mir ist nichts passiert, ich komm nur nicht runter!'
          en: 'You are leading the big flying race. The finish line and the cup are in sight. Behind you, Tilda gets stuck in an apple tree.

            @tilda I''m not hurt, I just can''t get down!'
        - decide: choice-21
          ask:
            de: Was tust du?
            en: What do you do?
          options:
            fly-on:
              say:
                de: schnell weiterfliegen
                en: keep on flying
              then:
              - de: Du gewinnst den Pokal.
                en: You win the cup.
            turn-back:
              say:
                de: umkehren und helfen
                en: turn back and help
              then:
              - de: Ihr kommt zusammen an, mit Äpfeln.
                en: You finish together, with apples.
      card-22:
        title:
          de: Das Schulbeet
          en: The school garden
        do:
        - de: Jedes Kind bekommt ein Beet und eine Gießkanne. Berta verteilt drei Tütchen. Die Bohnen wachsen bis in die Wolken, die Tulpen können sprechen, und die Erdbeeren leuchten im Dunkeln.
          en: Every child gets a flower bed and a watering can. Berta hands round three packets. The beans grow up to the clouds, the tulips can talk, and the strawberries glow in the dark.
        - decide: choice-22
          ask:
            de: Was pflanzt du?
            en: What do you plant?
          options:
            beans:
              say:
                de: riesige Bohnen
                en: giant beans
              then:
              - de: Ein Riese beschwert sich.
                en: A giant complains.
            tulips:
              say:
                de: sprechende Tulpen
                en: talking tulips
              then:
              - de: Sie reden nur vom Wetter.
                en: They only discuss the weather.
            berries:
              say:
                de: leuchtende Erdbeeren
                en: glowing strawberries
              then:
              - de: Deine Zunge leuchtet auch.
                en: Your tongue glows too.
      card-23:
        title:
          de: Der Wackelzahn
          en: The wobbly tooth
        do:
        - de: 'Runa hat einen Wackelzahn, so lang wie eine Möhre. Sie lispelt schon Funken. Herr Ruß holt einen Bindfaden, und Berta bringt einen harten Apfel.

            @runa Oder fällt der von allein raus?'
          en: 'Runa has a wobbly tooth as long as a carrot. She is lisping sparks. Mister Soot fetches some string, and Berta brings a hard apple.

            @runa Or will it fall out by itself?'
        - decide: choice-23
          ask:
            de: Was rätst du ihr?
            en: What do you suggest?
          options:
            pull:
              say:
                de: den Zahn ziehen
                en: pull it out
              then:
              - de: Plopp, da ist er.
                en: Pop, there it is.
            bite:
              say:
                de: in den Apfel beißen
                en: bite an apple
              then:
              - de: Der Zahn bleibt darin stecken.
                en: The tooth stays in the apple.
            wait:
              say:
                de: einfach abwarten
                en: wait and see
              then:
              - de: Er fällt beim Lachen heraus.
                en: It drops out when she laughs.
      card-24:
        title:
          de: Badetag
          en: Bath day
        do:
        - de: Das Drachenbaby Krümel hat sich im Schlamm gewälzt. Man sieht nur noch die Augen. Im Hof steht eine Wanne voller Schaum, mit Quietscheente. Krümel findet sich schön so.
          en: Crumb, the baby dragon, has been rolling in mud. Only his eyes are showing. In the yard stands a tub full of bubbles, with a rubber duck. Crumb thinks he looks lovely as he is.
        - decide: choice-24
          ask:
            de: Was machst du mit Krümel?
            en: What do you do with Crumb?
          options:
            wash:
              say:
                de: ihn baden
                en: give him a bath
              then:
              - de: Darunter ist er rosa.
                en: He is pink underneath.
            no-wash:
              say:
                de: ihn nicht baden
                en: don't bath him
              then:
              - de: Bald wächst Kresse auf ihm.
                en: Soon cress is growing on him.
      card-25:
        title:
          de: Das Wetterfach
          en: Weather class
        do:
        - de: Heute lernt ihr Wetter machen. Auf dem Pult steht ein Glas mit einer kleinen Wolke. Tilda hat ihren Schlitten dabei und Fips seine Badehose. Frau Nesselbart mag es am liebsten bunt.
          en: Today you learn to make weather. A jar with a little cloud in it stands on the desk. Tilda has brought her sledge and Fips his swimming trunks. Mrs Nettlebeard likes lots of colours best.
        - decide: choice-25
          ask:
            de: Was zauberst du?
            en: What do you conjure?
          options:
            snow:
              say:
                de: dicke Schneeflocken
                en: lots of snow
              then:
              - de: Es schneit bis in den Flur.
                en: It snows in the corridor.
            sun:
              say:
                de: warmen Sonnenschein
                en: warm sunshine
              then:
              - de: Ihr bekommt hitzefrei.
                en: Lessons are cancelled for the heat.
            rainbow:
              say:
                de: einen Regenbogen
                en: a big rainbow
              then:
              - de: Alle rutschen darauf herunter.
                en: Everyone slides down it.
      card-26:
        title:
          de: Ein Fremder am Tor
          en: A stranger at the gate
        do:
        - de: 'Ein kleiner Ritter klopft ans Tor. Seine Rüstung ist zu groß, und sein Schwert ist aus Holz. Sein Pony frisst schon die Hecke.

            @konrad Ich will nicht kämpfen, ich will zaubern lernen!'
          en: 'A small knight knocks at the gate. His armour is too big, and his sword is made of wood. His pony is already eating the hedge.

            @konrad I don''t want to fight, I want to learn magic!'
        - decide: choice-26
          ask:
            de: Was machst du mit dem Ritter?
            en: What about the knight?
          options:
            let-in:
              say:
                de: ihn hereinlassen
                en: let him in
              then:
              - de: Er scheppert vor Freude.
                en: He rattles with joy.
            send-home:
              say:
                de: nach Hause schicken
                en: send him home
              then:
              - de: Er kommt morgen mit seiner Mutter wieder.
                en: He comes back tomorrow with his mother.
      card-27:
        title:
          de: Das Theaterstück
          en: The school play
        do:
        - de: Die Klasse übt ein Stück für die Eltern. In der Kostümkiste liegen eine Krone, eine Augenklappe und ein zotteliges Fell. Fips spielt einen Baum und hat Lampenfieber.
          en: The class is rehearsing a play for the parents. The costume box holds a crown, an eye patch and a shaggy fur. Fips is playing a tree and has stage fright.
        - decide: choice-27
          ask:
            de: Wen spielst du?
            en: Who will you be?
          options:
            queen:
              say:
                de: die stolze Königin
                en: the proud queen
              then:
              - de: Alle verbeugen sich.
                en: Everybody bows.
            pirate:
              say:
                de: den wilden Piraten
                en: the wild pirate
              then:
              - de: Du enterst die erste Reihe.
                en: You board the front row.
            wolf:
              say:
                de: den bösen Wolf
                en: the bad wolf
              then:
              - de: Dein Heulen bekommt Applaus.
                en: Your howl gets a cheer.
      card-28:
        title:
          de: Das große Durcheinander
          en: The big mess
        do:
        - de: Im Schlafsaal sieht man den Boden nicht mehr. Socken hängen an der Lampe, und in der Ecke wächst etwas. Gleich kommt Herr Ruß zur Kontrolle. Unter dem Bett wäre noch Platz, und dein Zauberstab
            liegt auch irgendwo.
          en: You can't see the bedroom floor any more. Socks hang from the lamp, and something is growing in the corner. Mister Soot is coming to check. There is room under the bed, and your wand is here
            somewhere.
        - decide: choice-28
          ask:
            de: Was machst du mit dem Kram?
            en: What do you do with it all?
          options:
            tidy:
              say:
                de: ordentlich aufräumen
                en: tidy up properly
              then:
              - de: Du findest dein Pausenbrot wieder.
                en: You find last week's lunch.
            shove:
              say:
                de: unters Bett schieben
                en: under the bed
              then:
              - de: Das Bett steht jetzt höher.
                en: The bed is taller now.
            vanish:
              say:
                de: alles wegzaubern
                en: magic it away
              then:
              - de: Deine Hose ist auch weg.
                en: Your trousers vanish too.
      card-29:
        title:
          de: Bertas Geburtstag
          en: Berta's birthday
        do:
        - de: 'Köchin Berta wird morgen zweihundert. Sie backt immer für alle, aber nie backt jemand für sie. Ihre Küchenwand ist kahl, und ihre Vase steht leer.

            @tilda Wir brauchen ein Geschenk!'
          en: 'Berta the cook turns two hundred tomorrow. She bakes for everyone, but nobody ever bakes for her. Her kitchen wall is bare, and her vase is empty.

            @tilda We need a present!'
        - decide: choice-29
          ask:
            de: Was tust du für Berta?
            en: What do you do for Berta?
          options:
            cake:
              say:
                de: einen Kuchen backen
                en: bake a cake
              then:
              - de: Die Kerzen passen kaum drauf.
                en: The candles barely fit.
            picture:
              say:
                de: ein Bild malen
                en: paint a picture
              then:
              - de: Sie hängt es über den Herd.
                en: She hangs it over the stove.
            flowers:
              say:
                de: Blumen pflücken
                en: pick some flowers
              then:
              - de: Sie steckt sich eine hinters Ohr.
                en: She tucks one behind her ear.
      card-30:
        title:
          de: Das Irrlicht
          en: The little light
        do:
        - de: 'Am Abend tanzt ein kleines blaues Licht vor dem Fenster. Es winkt und hüpft in Richtung Moor. Herr Windig steht mit Gummistiefeln bereit.

            @windig Wenn du hinterher willst, komme ich mit.'
          en: 'In the evening a little blue light dances outside the window. It waves and hops off towards the marsh. Mister Gale is ready in his wellies.

            @windig If you want to go after it, I''ll come too.'
        - decide: choice-30
          ask:
            de: Was machst du?
            en: What do you do?
          options:
            follow:
              say:
                de: dem Licht folgen
                en: follow the light
              then:
              - de: Es zeigt dir seine Familie.
                en: It shows you its family.
            no-follow:
              say:
                de: ihm nicht folgen
                en: don't follow it
              then:
              - de: Es wird dein Nachtlicht.
                en: It becomes your night light.
      card-31:
        title:
          de: Geschrumpft
          en: Shrunk
        do:
        - de: Ein Zauber ist danebengegangen, und Herr Windig ist klein wie ein Daumen. Er steht auf dem Pult und piepst Anweisungen. Bis morgen braucht er ein Bett. Du findest eine Teetasse, einen Pantoffel
            und Tildas Puppenhaus.
          en: A spell has gone wrong, and Mister Gale is as small as a thumb. He stands on the desk, squeaking orders. He needs a bed until tomorrow. You find a teacup, a slipper and Tilda's doll's house.
        - decide: choice-31
          ask:
            de: Wo soll er schlafen?
            en: Where should he sleep?
          options:
            cup:
              say:
                de: in der Teetasse
                en: in the teacup
              then:
              - de: Ein Teebeutel ist sein Kissen.
                en: A teabag is his pillow.
            slipper:
              say:
                de: im warmen Pantoffel
                en: in the slipper
              then:
              - de: Er hält sich die Nase zu.
                en: He holds his nose.
            dollhouse:
              say:
                de: im Puppenhaus
                en: the doll's house
              then:
              - de: Er will gar nicht mehr ausziehen.
                en: He never wants to leave.
      card-32:
        title:
          de: Streit um die Schaukel
          en: The quarrel over the swing
        do:
        - de: Auf dem Schulhof gibt es nur eine Schaukel. Tilda zieht am linken Seil und Runa am rechten. Beide waren angeblich zuerst da. Herr Ruß hat noch ein Brett, eine Sanduhr und einen Taler.
          en: There is only one swing in the playground. Tilda is pulling the left rope and Runa the right. Both say they were there first. Mister Soot has a spare plank, an egg timer and a penny.
        - decide: choice-32
          ask:
            de: Wie schlichtest du?
            en: How do you settle it?
          options:
            turns:
              say:
                de: sich abwechseln
                en: take turns
              then:
              - de: Die Sanduhr passt auf.
                en: The egg timer keeps watch.
            coin:
              say:
                de: eine Münze werfen
                en: toss a coin
              then:
              - de: Klecks fängt sie, und alle lachen.
                en: Blot catches it, and everyone laughs.
            new-swing:
              say:
                de: eine neue Schaukel bauen
                en: build another swing
              then:
              - de: Jetzt wollen beide die neue.
                en: Now they both want the new one.
      card-33:
        title:
          de: Die Sternschnuppe
          en: The fallen star
        do:
        - de: Mitten in den Sandkasten ist ein Stern gefallen. Er ist warm und piept leise. Er würde gut in ein Marmeladenglas passen. Oben am Himmel blinken seine Geschwister.
          en: A star has fallen right into the sandpit. It is warm and cheeps softly. It would fit nicely in a jam jar. Up in the sky its brothers and sisters are twinkling.
        - decide: choice-33
          ask:
            de: Was wird aus dem Stern?
            en: What happens to the star?
          options:
            keep-star:
              say:
                de: den Stern behalten
                en: keep the star
              then:
              - de: Er bleibt gern über die Ferien.
                en: It gladly stays for the holidays.
            throw-star:
              say:
                de: in den Himmel werfen
                en: throw it back
              then:
              - de: Er zwinkert dir jede Nacht zu.
                en: It winks at you every night.
      card-34:
        title:
          de: Der Spickzettel
          en: The answer sheet
        do:
        - de: 'Morgen ist Hexenprüfung. Da weht der Wind ein Blatt aus dem Lehrerzimmer, genau vor deine Füße. Auf der Rückseite stehen alle Lösungen.

            @klecks Einmal kurz linsen, das merkt doch keiner!'
          en: 'The witching test is tomorrow. The wind blows a sheet out of the staff room, right to your feet. All the answers are on the back.

            @klecks One little peek, nobody would know!'
        - decide: choice-34
          ask:
            de: Was tust du?
            en: What do you do?
          options:
            peek:
              say:
                de: heimlich gucken
                en: have a peek
              then:
              - de: Es ist nur der Speiseplan.
                en: It's only the lunch menu.
            no-peek:
              say:
                de: nicht gucken
                en: don't peek
              then:
              - de: Du schaffst es auch so.
                en: You pass all the same.
      card-35:
        title:
          de: Der Drachenschatz
          en: The dragon's hoard
        do:
        - de: 'Herr Ruß zeigt dir seinen Schatz hinter dem Heizkessel. Da liegt ein Ring, der unsichtbar macht. In einer Muschel rauscht das Meer, ein Spiegel schneidet Grimassen, und eine Feder macht Hausaufgaben.

            @russ Such dir was aus, ich hab genug abzustauben.'
          en: 'Mister Soot shows you his hoard behind the boiler. There is a ring that makes you invisible. The sea roars in a shell, a mirror pulls faces, and a feather does homework.

            @russ Pick something, I have enough to dust.'
        - decide: choice-35
          ask:
            de: Was nimmst du?
            en: What do you take?
          options:
            ring:
              say:
                de: den silbernen Ring
                en: the silver ring
              then:
              - de: Weg bist du.
                en: And you're gone.
            shell:
              say:
                de: die rauschende Muschel
                en: the sea shell
              then:
              - de: Dein Ohr wird ein bisschen nass.
                en: Your ear gets slightly wet.
            mirror:
              say:
                de: den frechen Spiegel
                en: the funny mirror
              then:
              - de: Er streckt dir die Zunge raus.
                en: It sticks out its tongue.
            feather:
              say:
                de: die fleißige Feder
                en: the magic feather
              then:
              - de: Sie schreibt gleich los.
                en: It starts writing at once.
      card-36:
        title:
          de: Der letzte Abend
          en: The last evening
        do:
        - de: 'Das Schuljahr ist vorbei, und die Koffer sind gepackt. Die Drachen üben schon Funken und Raketen. Berta hat Stockbrotteig gerührt, und Wendelin will unbedingt Walzer.

            @nessel Heute darf jeder lange aufbleiben.'
          en: 'The school year is over, and the cases are packed. The dragons are practising sparks and rockets. Berta has marshmallows to toast, and Wendell is longing for a waltz.

            @nessel Tonight everyone may stay up late.'
        - decide: choice-36
          ask:
            de: Wie feiert ihr?
            en: How do you celebrate?
          options:
            fireworks:
              say:
                de: ein großes Feuerwerk
                en: watch the fireworks
              then:
              - de: Der Himmel wird kunterbunt.
                en: The sky fills with colours.
            campfire:
              say:
                de: am Lagerfeuer sitzen
                en: have a campfire
              then:
              - de: Fips darf es anzünden.
                en: Fips gets to light it.
            dance:
              say:
                de: die ganze Nacht tanzen
                en: dance all night
              then:
              - de: Sogar die Besen machen mit.
                en: Even the brooms join in.
endings:
  holidays:
    title:
      de: Ferien
      en: Holidays
    do:
    - de: Alle fliegen winkend nach Hause.
      en: Everyone flies home, waving.
