# What happens in the wood (page 1), the garden (2) and the river (3) once a year's own sections are read.
# These fit any year, apart from the long winter and the flood.
sections:
  1.200:
    if: &fair-weather
      not:
        any:
          - {at_least: {year: 6, turn: 3}, at_most: {year: 6}}
          - {at_least: {year: 7, turn: 4}, at_most: {year: 7, turn: 7}}
    do:
      - ambience: meadow
      - de: Du hebst einen Ast auf. Am anderen Ende hängt ein Eichhörnchen und lässt nicht los. Ihr verhandelt eine Weile. Du bekommst den Ast, das Eichhörnchen bekommt deinen obersten Knopf.
        en: You pick up a branch. There is a squirrel on the other end, and it won't let go. Talks go on for some time. You get the branch. The squirrel gets your top button.
  1.201:
    if: *fair-weather
    do:
      - de: Du hackst zweimal.
        en: You chop twice.
      - sound: knock
      - de: Über dir klopft ein Specht zweimal. Du hackst dreimal. Der Specht klopft siebenundvierzigmal und schaut herunter. Angeber.
        en: Overhead, a woodpecker knocks twice. You chop three times. The woodpecker knocks forty-seven times and looks down at you. Show-off.
  1.202:
    if: {at_least: {year: 2}, all: [*fair-weather]}
    do:
      - de: Heute findest du den besten Stock der Welt. Er ist gerade, glatt und hat oben eine Gabel. So einer kommt nicht in den Ofen. Du sammelst lauter andere und stellst ihn neben dein Bett.
        en: Today you find the best stick in the world. It is straight and smooth, with a fork at the top. You can't burn a stick like that. You gather plenty of others, and stand this one beside your bed.
  1.203:
    if: {at_least: {year: 4}, all: [*fair-weather]}
    do:
      - de: Der Handwagen ist heute verdächtig schwer. Zu Hause räumst du ihn aus, Scheit für Scheit. Ganz unten sitzt die Gräfin. Sie steigt aus und gibt kein Trinkgeld.
        en: The handcart is suspiciously heavy today. At home you unload it, log by log. At the very bottom sits the Countess. She steps down, and leaves no tip.
  2.200:
    if: *fair-weather
    do:
      - de: Du ziehst an einer Möhre. Die Möhre zieht auch. Du ziehst fester, und plopp, hängt ein Maulwurf daran.
        en: You pull a carrot. The carrot pulls back. You pull harder, and pop, there's a mole on the end.
      - sound: pop
      - de: Es ist euch beiden ein bisschen peinlich.
        en: It's a little embarrassing for both of you.
  2.201:
    if: *fair-weather
    do:
      - de: |
          Du gräbst eine Kartoffel aus, die genau aussieht wie Otto. Sogar die Augenbrauen stimmen. Otto betrachtet sie lange.
          @otto Hübsche Kartoffel.
        en: |
          You dig up a potato that looks exactly like Otto, right down to the eyebrows. Otto studies it for a long time.
          @otto Handsome potato.
  2.202:
    if: {at_least: {year: 2}, all: [*fair-weather]}
    do:
      - de: "Erbsen pflückt man so: Eine in den Korb, eine in den Mund. Eine in den Korb, zwei in den Mund. Es dauert bis zum Abend, und Hunger hast du dann keinen."
        en: This is how you pick peas. One for the basket, one for you. One for the basket, two for you. It takes until evening, and somehow you don't want any supper.
  2.203:
    if: {at_least: {year: 4}, all: [*fair-weather]}
    do:
      - ambience: meadow
      - de: Die Vogelscheuche hat Untermieter. In ihrem Hut wohnen Spatzen, im Ärmel wohnt eine Maus. Du erntest auf Zehenspitzen, denn im Hut ist gerade Mittagsruhe.
        en: The scarecrow has taken in lodgers. There are sparrows in his hat and a mouse up his sleeve. You do your picking on tiptoe, because it's nap time in the hat.
  3.200:
    if: *fair-weather
    do:
      - ambience: river
      - de: Im Sieb sitzt ein Krebs und hält etwas Glänzendes fest. Du hältst ihm einen Grashalm hin. Er greift zu. Du hältst ihm noch einen hin. Jetzt hat er keine Schere frei.
        en: A crayfish is sitting in your sieve, clutching something shiny. You offer him a blade of grass. He grabs it. You offer him another. Now he has run out of claws.
  3.201:
    if: *fair-weather
    do:
      - ambience: river
      - de: Dein Stiefel bleibt im Schlamm stecken. Du gräbst ihn aus und findest darunter etwas Blankes. Inzwischen steckt der andere Stiefel fest. So geht das den ganzen Nachmittag, und es lohnt sich.
        en: Your boot sticks in the mud. You dig it out and find something bright underneath. By now the other boot is stuck. This goes on all afternoon, and pays rather well.
  3.202:
    if: {at_least: {year: 2}, all: [*fair-weather]}
    do:
      - de: Du siebst und siebst und findest nur Kies. Müde setzt du dich ans Ufer. Autsch! Da hättest du gleich suchen sollen.
        en: You sift and sift and find nothing but gravel. Worn out, you sit down on the bank. Ouch! You should have looked there first.
  3.203:
    if: {at_least: {year: 4}, all: [*fair-weather]}
    do:
      - ambience: river
      - de: Eine Elster schaut dir beim Sieben zu, eine ganze Stunde lang. Dann fliegt sie weg, kommt wieder und lässt etwas in dein Sieb fallen.
        en: A magpie watches you sifting for a whole hour. Then she flies off, comes back, and drops something into your sieve.
      - sound: sparkle
      - de: Sie konnte es nicht länger mit ansehen.
        en: She couldn't bear to watch any longer.
