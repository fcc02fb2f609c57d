# Spoons, leaves, cogs, coins and stars count towards the five endings.
trophies:
  # Year 1
  first-feast:
    name: {de: Der erste Festschmaus, en: The First Feast}
    colour: red
    subtitle: {de: Küche, en: Kitchen}
    symbols: [spoon]
  hedgehog-host:
    name: {de: Hotel für Igel, en: Hedgehog Hotel}
    colour: green
    subtitle: {de: Tiere, en: Animals}
    symbols: [leaf]
  spoon-wheel:
    name: {de: Es dreht sich, en: It Goes Round}
    colour: silver
    subtitle: {de: Werkstatt, en: Workshop}
    symbols: [cog]
  first-customer:
    name: {de: Der erste Kunde, en: The First Customer}
    colour: gold
    subtitle: {de: Handel, en: Trade}
    symbols: [coin]
  treetop:
    name: {de: Kopf in den Wolken, en: Head in the Clouds}
    colour: blue
    subtitle: {de: Abenteuer, en: Adventure}
    symbols: [star]
  # Year 2
  walters-friend:
    name: {de: Onkel Walters Freunde, en: Friends of Uncle Walter}
    colour: green
    subtitle: {de: Tiere, en: Animals}
    symbols: [leaf]
  lake-captain:
    name: {de: Einmal quer über den See, en: Right Across the Lake}
    colour: blue
    subtitle: {de: Abenteuer, en: Adventure}
    symbols: [star]
  fish-supper:
    name: {de: Fischsuppe für alle, en: Fish Soup for All}
    colour: red
    subtitle: {de: Küche, en: Kitchen}
    symbols: [spoon]
  wet-trousers:
    name: {de: Nasse Hosen, en: Wet Trousers}
    colour: grey
    subtitle: {de: Pannen, en: Mishaps}
    symbols: [puddle]
  # Year 3
  bridge-builders:
    name: {de: Die Brückenbauer, en: The Bridge Builders}
    colour: silver
    subtitle: {de: Werkstatt, en: Workshop}
    symbols: [cog]
  ruin-rovers:
    name: {de: Brennnesselhelden, en: Heroes of the Nettles}
    colour: blue
    subtitle: {de: Abenteuer, en: Adventure}
    symbols: [star]
  pear-traders:
    name: {de: Das Birnengeschäft, en: The Pear Business}
    colour: gold
    subtitle: {de: Handel, en: Trade}
    symbols: [coin]
  owl-landlords:
    name: {de: Vermieter der Eule, en: The Owl's Landlords}
    colour: green
    subtitle: {de: Tiere, en: Animals}
    symbols: [leaf]
  # Year 4
  sold-out:
    name: {de: Restlos ausverkauft, en: Sold Out}
    colour: gold
    subtitle: {de: Handel, en: Trade}
    symbols: [coin]
  cake-crown:
    name: {de: Die Tortenkrone, en: The Cake Crown}
    colour: red
    subtitle: {de: Küche, en: Kitchen}
    symbols: [spoon]
  dizzy:
    name: {de: Der Drehwurm, en: Round and Round}
    colour: silver
    subtitle: {de: Werkstatt, en: Workshop}
    symbols: [cog]
  sock-detectives:
    name: {de: Die Sockendetektive, en: The Sock Detectives}
    colour: purple
    subtitle: {de: Socken, en: Socks}
    symbols: [sock]
  # Year 5
  deep-down:
    name: {de: Tief im Berg, en: Deep in the Mountain}
    colour: blue
    subtitle: {de: Abenteuer, en: Adventure}
    symbols: [star]
  bat-guardians:
    name: {de: Ruhe für Fledermäuse, en: Let Sleeping Bats Hang}
    colour: green
    subtitle: {de: Tiere, en: Animals}
    symbols: [leaf]
  sparks:
    name: {de: Funkenflug, en: Flying Sparks}
    colour: silver
    subtitle: {de: Werkstatt, en: Workshop}
    symbols: [cog]
  glitter-deal:
    name: {de: Das Glitzergeschäft, en: The Glittering Deal}
    colour: gold
    subtitle: {de: Handel, en: Trade}
    symbols: [coin]
  # Year 6
  soup-heroes:
    name: {de: Suppe im Schnee, en: Soup in the Snow}
    colour: red
    subtitle: {de: Küche, en: Kitchen}
    symbols: [spoon]
  winter-friends:
    name: {de: Freunde der Rehe, en: Friends of the Deer}
    colour: green
    subtitle: {de: Tiere, en: Animals}
    symbols: [leaf]
  sledge-record:
    name: {de: Schneller als die Mütze, en: Faster Than Your Hat}
    colour: blue
    subtitle: {de: Abenteuer, en: Adventure}
    symbols: [star]
  best-dog:
    name: {de: Der beste Hund der Welt, en: The Best Dog in the World}
    colour: bronze
    symbols: [heart]
  # Year 7
  wedding-cake:
    name: {de: Sieben Stockwerke Torte, en: Seven Storeys of Cake}
    colour: red
    subtitle: {de: Küche, en: Kitchen}
    symbols: [spoon]
  dry-feet:
    name: {de: Trockene Füße, en: Dry Feet}
    colour: silver
    subtitle: {de: Werkstatt, en: Workshop}
    symbols: [cog]
  full-house:
    name: {de: Volle Kasse, en: A Full Till}
    colour: gold
    subtitle: {de: Handel, en: Trade}
    symbols: [coin]
  mud-bath:
    name: {de: Schlamm bis zu den Ohren, en: Mud up to the Ears}
    colour: grey
    subtitle: {de: Pannen, en: Mishaps}
    symbols: [puddle]
  # Year 8
  balloon-makers:
    name: {de: Heiße Luft, en: Hot Air}
    colour: silver
    subtitle: {de: Werkstatt, en: Workshop}
    symbols: [cog]
  lake-savers:
    name: {de: Retter des Sees, en: Rescuers of the Lake}
    colour: green
    subtitle: {de: Tiere, en: Animals}
    symbols: [leaf]
  lemonade-kings:
    name: {de: Die Limonadenkönige, en: The Lemonade Kings}
    colour: gold
    subtitle: {de: Handel, en: Trade}
    symbols: [coin]
  far-sight:
    name: {de: Der weite Blick, en: The Long View}
    colour: blue
    subtitle: {de: Abenteuer, en: Adventure}
    symbols: [star]
  # Year 9
  summit:
    name: {de: Über alle Berge, en: Over the Top}
    colour: blue
    subtitle: {de: Abenteuer, en: Adventure}
    symbols: [star]
  dumpling-masters:
    name: {de: Die Knödelmeister, en: The Dumpling Masters}
    colour: red
    subtitle: {de: Küche, en: Kitchen}
    symbols: [spoon]
  wool-merchants:
    name: {de: Die Wollhändler, en: The Wool Merchants}
    colour: gold
    subtitle: {de: Handel, en: Trade}
    symbols: [coin]
  riddle-solved:
    name: {de: Das Rätsel ist gelöst, en: The Riddle Solved}
    colour: purple
    subtitle: {de: Socken, en: Socks}
    symbols: [sock]
  # Year 10
  everyone-fed:
    name: {de: Alle sind satt, en: Everybody Full}
    colour: red
    subtitle: {de: Küche, en: Kitchen}
    symbols: [spoon]
  snail-race:
    name: {de: Ein Pokal für Blitz, en: A Cup for Flash}
    colour: green
    subtitle: {de: Tiere, en: Animals}
    symbols: [leaf]
  it-works:
    name: {de: Es war kein Test, en: Not a Test}
    colour: silver
    subtitle: {de: Werkstatt, en: Workshop}
    symbols: [cog]
  warm-feet:
    name: {de: Zwei warme Füße, en: Two Warm Feet}
    colour: purple
    subtitle: {de: Socken, en: Socks}
    symbols: [sock]
