# The sticker sheet of year 1. The comments say what each sticker shows.
stickers:
  # Small log cabin with a crooked chimney; the family's home.
  cabin:
    name: {de: die Blockhütte, en: the log cabin}
    code: 1A
    size: 2x2
    actions:
      visit-cabin:
        say: {de: zu Hause bleiben, en: stay at home}
        also:
          de: [daheim bleiben, nach Hause, drinnen bleiben, Blockhütte]
          en: [go home, stay inside, stay indoors, log cabin]
        group: visit
        then:
          - read_next: 6
  # Tarred hut, an old man in big boots, a fat old dog lying flat.
  otto-hut:
    name: {de: Ottos Fährhaus, en: Otto's ferry house}
    code: 1B
    size: 2x1
    near: river
    villagers: [otto]
    actions:
      visit-otto:
        say: {de: Otto besuchen, en: visit Otto}
        also:
          de: [zum Fährmann, Fährhaus, zu Otto gehen]
          en: [see Otto, ferryman, ferry house, Otto's house]
        group: visit
        then:
          - read_next: 4
  # Pink wagon with a smoking stovepipe, a baker and a small girl.
  rosa-wagon:
    name: {de: Rosas Backwagen, en: Rosa's baking wagon}
    code: 1C
    size: 2x1
    near: cabin
    villagers: [rosa, mila]
    actions:
      visit-rosa:
        say: {de: bei Rosa naschen, en: taste Rosa's baking}
        also:
          de: [Rosa besuchen, zur Bäckerin, Backwagen, zu Mila]
          en: [visit Rosa, see Rosa, the baker, visit Mila]
        group: visit
        then:
          - read_next: 5
  # Birches and firs round a chopping block.
  woodland:
    name: {de: das Wäldchen, en: the little wood}
    code: 1D
    size: 2x2
    near: edge
    actions:
      gather-wood:
        say: {de: Holz sammeln, en: gather wood}
        also:
          de: [Holz holen, Holz hacken, Stöcke sammeln, Brennholz, in den Wald, Bäume fällen]
          en: [get wood, collect wood, chop wood, collect sticks, firewood, get logs, cut trees]
        group: gather
        if: {at_most: {wood: 6}}
        then:
          - read_next: 1
            else:
              - first_of:
                  - if: {at_least: {year: 6, turn: 3}, at_most: {year: 6}}
                    de: Das Holz fährt Schlitten, und du sitzt obendrauf.
                    en: The logs go home by sledge, with you on top.
                  - if: {at_least: {year: 7, turn: 4}, at_most: {year: 7, turn: 7}}
                    de: Heute kommt das Holz von allein angeschwommen.
                    en: Today the wood comes floating to you.
                  - {de: Du ziehst den vollen Handwagen heim., en: You pull the full handcart home.}
          - first_of:
              - if: {sticker: y1-stable, at_most: {year: 3}}
                then:
                  - de: Der Esel ist ausgeschlafen und trägt auch einen Ast. Einen.
                    en: The donkey has slept well, and carries a branch too. One.
                  - gain: {wood: 4}
              - gain: {wood: 3}
  # Rows of carrots and beans, one big lettuce at the far end.
  garden:
    name: {de: der Gemüsegarten, en: the vegetable garden}
    code: 1E
    size: 2x1
    near: cabin
    actions:
      gather-food:
        say: {de: Gemüse ernten, en: pick vegetables}
        also:
          de: [ernten, Nahrung sammeln, Essen holen, Möhren ziehen, Karotten, Gemüsegarten, Bohnen pflücken]
          en: [harvest, gather food, get food, veggies, pull carrots, vegetable garden, pick beans]
        group: gather
        # In year 2 the lake feeds the village, and the menu has no room for both.
        if: {at_most: {food: 6}, not: {at_least: {year: 2, food: 4}, at_most: {year: 2}}}
        then:
          - read_next: 2
            else:
              - first_of:
                  - if: {at_least: {year: 6, turn: 3}, at_most: {year: 6}}
                    de: Unter dem Schnee wartet der Grünkohl. Er klirrt.
                    en: There are sprouts under the snow. They clink.
                  - if: {at_least: {year: 7, turn: 4}, at_most: {year: 7, turn: 7}}
                    de: Du erntest mit dem Kescher. Alles ist schon gewaschen.
                    en: You harvest with a net. It all comes ready washed.
                  - {de: Der Korb wird schwer und die Knie werden schwarz., en: Heavy basket. Muddy knees.}
          - first_of:
              - if: {sticker: oven, at_most: {year: 3}}
                then:
                  - de: Aus den Resten macht Rosa im Backofen eine Pastete.
                    en: Rosa's oven turns the peelings into a pie.
                  - gain: {food: 4}
              - gain: {food: 3}
  # Round tree with red apples.
  apple-tree:
    name: {de: der Apfelbaum, en: the apple tree}
    also:
      de: [Äpfel, Obstbaum, Obst]
      en: [apples, fruit tree, red apples]
    code: 1F
  # Broad tree with a squirrel.
  walnut-tree:
    name: {de: der Nussbaum, en: the walnut tree}
    also:
      de: [Nüsse, Walnuss, Walnussbaum, Eichhörnchen]
      en: [nuts, nut tree, squirrel]
    code: 1G
  # Stone well with a roof and a bucket.
  well:
    name: {de: der Brunnen, en: the well}
    also:
      de: [Wasser, Eimer, Wasserloch]
      en: [water, wishing well, bucket]
    code: 1H
    near: cabin
  # Ring of stones, flames, a kettle.
  campfire:
    name: {de: das Lagerfeuer, en: the campfire}
    also:
      de: [Feuer, Feuerstelle, Flammen, grillen]
      en: [fire, bonfire, flames, fire pit]
    code: 1I
    near: cabin
  # Red henhouse, three hens.
  hens:
    name: {de: der Hühnerstall, en: the henhouse}
    also:
      de: [Hühner, Hennen, Hühnchen, Eier]
      en: [chickens, hens, chicks, chicken coop]
    code: 1J
    near: garden
  # Hurdles round three woolly sheep.
  sheep:
    name: {de: die Schafweide, en: the sheep pen}
    also:
      de: [Schafe, Schäfchen, Lämmer, Mäh]
      en: [lambs, sheepies, baa baa, woolly ones]
    code: 1K
    near: garden
  # Flat mossy boulder with a splash and a sieve.
  hiccup-stone:
    name: {de: der Hicksstein, en: the hiccup stone}
    code: 1L
    near: river
    actions:
      comb-river:
        say: {de: Schätze suchen, en: hunt for treasure}
        also:
          de: [Schatz suchen, Gold suchen, Schatzsuche, Gold waschen, Hicksstein, Gold finden]
          en: [look for treasure, treasure hunt, look for gold, find treasure, find gold, hiccup stone, search the river]
        group: gather
        then:
          - read_next: 3
            else:
              - first_of:
                  - if: {at_least: {year: 6, turn: 3}, at_most: {year: 6}}
                    de: Im Eis glitzert etwas. Du hauchst es frei.
                    en: Something glitters in the ice. You breathe it free.
                  - if: {at_least: {year: 7, turn: 4}, at_most: {year: 7, turn: 7}}
                    de: Du hältst das Sieb einfach aus dem Fenster.
                    en: You simply hold the sieve out of the window.
                  - {de: Du schüttelst das Sieb. Da glitzert etwas!, en: You shake the sieve. Something glitters!}
          - first_of:
              - {if: {at_least: {gold: 10}, at_most: {ore: 4}}, gain: {ore: 1}}
              - if: {at_least: {gold: 11}}
                de: Ihr habt schon so viel. Das hier bekommt der Frosch.
                en: You have plenty already. The frog can have this one.
              - {if: {at_most: {ore: 2}}, gain: {gold: 1, ore: 1}}
              - {if: {at_most: {gold: 6}}, gain: {gold: 2}}
              - gain: {gold: 1}
          - if: {sticker: lookout, at_most: {year: 3, gold: 7}}
            then:
              - de: Vom Baumhaus aus siehst du es noch woanders blinken.
                en: From the tree house you spot one more glint.
              - gain: {gold: 1}
  # Grey donkey, cart piled with junk, a man in a wide hat.
  donkey:
    name: {de: Pablos Eselkarren, en: Pablo's donkey cart}
    code: 1M
    size: 2x1
    villagers: [pablo]
    actions:
      visit-pablo:
        say: {de: bei Pablo stöbern, en: browse Pablo's cart}
        also:
          de: [Pablo besuchen, zum Esel, zum Händler, Eselkarren]
          en: [visit Pablo, see Pablo, see the donkey, the trader]
        group: visit
        then:
          - read_next: 8
      # These four appear only when a store is nearly full and their gain has room.
      sell-wood:
        say: {de: Bretter verkaufen, en: sell planks}
        also:
          de: [Holz verkaufen, Holz eintauschen, Holz abgeben, Bretter tauschen]
          en: [sell wood, trade wood, swap wood, sell logs]
        group: trade
        if: {at_least: {wood: 9}, at_most: {gold: 8}}
        cost: {wood: 5}
        use: {de: Dafür gibt Pablo euch Gold., en: Pablo will give you gold for them.}
        then:
          - de: |
              Pablo klopft auf jedes Brett.
              @pablo Fast wie neu!
            en: |
              Pablo knocks on every plank.
              @pablo Nearly new!
          - gain: {gold: 3}
      sell-food:
        say: {de: Essen eintauschen, en: swap some food}
        also:
          de: [Nahrung tauschen, Vorräte eintauschen, Essen verkaufen, Nahrung verkaufen, Gemüse verkaufen]
          en: [swap food, trade food, sell food, sell vegetables, sell veggies]
        group: trade
        if: {at_least: {food: 9}, at_most: {gold: 8, wood: 9}}
        cost: {food: 5}
        use: {de: Dafür gibt Pablo euch Gold und Holz., en: Pablo will give you gold and wood for it.}
        then:
          - {de: Der Esel prüft jede Möhre einzeln., en: The donkey checks every carrot personally.}
          - gain: {gold: 2, wood: 1}
      sell-ore:
        say: {de: Erz abliefern, en: cash in ore}
        also:
          de: [Erz verkaufen, Erz eintauschen, Eisen verkaufen, Erz abgeben]
          en: [sell ore, trade ore, swap ore, sell iron]
        group: trade
        if: {at_least: {ore: 5}, at_most: {gold: 8}}
        cost: {ore: 3}
        use: {de: Dafür gibt Pablo euch Gold., en: Pablo will give you gold for it.}
        then:
          - {de: Der Karren ächzt. Der Esel auch., en: The cart groans. So does the donkey.}
          - gain: {gold: 3}
      buy-treats:
        say: {de: Bonbons spendieren, en: buy everyone sweets}
        also:
          de: [Süßigkeiten, Süßes kaufen, Lutscher, Lollis]
          en: [candy, sweeties, treats, lollies]
        group: trade
        if: {at_least: {gold: 10}}
        cost: {gold: 6}
        use: {de: Das macht das Dorf froh., en: It will cheer the village up.}
        then:
          - {de: Das ganze Dorf hat eine dicke Backe., en: The whole village has one bulging cheek.}
          - happiness: 1
  # Patched shed with cogs and a puff of smoke, a woman in goggles.
  frida-shed:
    name: {de: Fridas Schuppen, en: Frida's shed}
    code: 1N
    size: 2x1
    villagers: [frida]
    actions:
      visit-frida:
        say: {de: Frida zuschauen, en: watch Frida work}
        also:
          de: [Frida besuchen, zur Erfinderin, Fridas Schuppen, Frida zugucken]
          en: [visit Frida, see Frida, the inventor, Frida's shed]
        group: visit
        then:
          - read_next: 7
  # Straw hives and a huge bearded man.
  beehives:
    name: {de: Brunos Bienenhaus, en: Bruno's bee house}
    code: 1O
    near: woodland
    villagers: [bruno]
    actions:
      visit-bruno:
        say: {de: zu den Bienen, en: see the bees}
        also:
          de: [Bruno besuchen, Bienenhaus, zum Imker, Bienenstock]
          en: [visit Bruno, beehives, beekeeper, see Bruno]
        group: visit
        then:
          - read_next: 17
  # Striped tent, a thin man with a fiddle.
  leo-tent:
    name: {de: Leos Zelt, en: Leo's tent}
    code: 1P
    villagers: [leo]
  # Hut with a grass roof, a woman with a watering can.
  nora-hut:
    name: {de: Noras Kräuterhäuschen, en: Nora's herb hut}
    code: 1Q
    near: garden
    villagers: [nora]
  # Tiny house with a turret, a haughty white goose.
  goose-house:
    name: {de: das Gänseschloss, en: the goose palace}
    code: 1R
    near: cabin
    year_end:
      - if: {at_least: {year: 1}, at_most: {year: 1}}
        then:
          - de: Aus dem Gänseschloss rollt ein Ei. Die Gräfin bezahlt ihr Personal.
            en: An egg rolls out of the goose palace. The Countess pays her staff.
          - gain: {food: 1}
  # Pole flying a red and white striped sock.
  sock-flag:
    name: {de: die Sockenfahne, en: the sock flag}
    code: 1S
    transparent: true
    near: cabin
  # Domed clay oven with loaves.
  oven:
    name: {de: der Backofen, en: the bread oven}
    code: 1T
    near: rosa-wagon
    year_end:
      - if: {at_least: {year: 1}, at_most: {year: 1}}
        then:
          - de: Der Backofen bleibt die ganze Nacht warm. Ihr sitzt obendrauf, wie die Brötchen.
            en: The oven stays warm all night. You sit on top, like a row of buns.
          - happiness: 1
  # Tree with a platform and a rope ladder.
  lookout:
    name: {de: das Baumhaus, en: the tree house}
    code: 1U
    near: woodland
  # Little stall with jars and a yellow awning.
  stall:
    name: {de: der Verkaufsstand, en: the roadside stall}
    code: 1V
    near: donkey
    year_end:
      - if: {at_least: {year: 1}, at_most: {year: 1}}
        then:
          - de: Am Verkaufsstand ist die Marmelade alle. In der Kasse liegen Münzen und etwas Moos.
            en: Your stall has sold out of jam. The till holds coins, and some moss.
          - gain: {gold: 2}
  # Small wooden wheel with spoons for paddles.
  water-wheel:
    name: {de: das Wasserrad, en: the water wheel}
    code: 1W
    ground: water
    near: river
  # Spotted piglet in a puddle.
  piglet:
    name: {de: das Ferkel, en: the piglet}
    code: 1X
    transparent: true
    near: cabin
  # Black bird with a teaspoon in its beak.
  raven:
    name: {de: der Rabe, en: the raven}
    code: 1Y
    transparent: true
    near: cabin
    dative: dem Raben
  # Heap of leaves and twigs with a hedgehog.
  hedgehog-pile:
    name: {de: die Igelburg, en: the hedgehog castle}
    code: 1Z
    near: woodland
    year_end:
      - if: {at_least: {year: 2}, at_most: {year: 2}}
        then:
          - de: Eure fünf Igel haben den Sommer über den Kohl bewacht. Kein Blatt fehlt.
            en: Your five hedgehogs guarded the cabbages all summer. Not a leaf is missing.
          - gain: {food: 2}
