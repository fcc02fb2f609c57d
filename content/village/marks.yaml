# What the marks mean, for families who play without cards. Misfortune, and the hearts of year 6,
# have no entry: the story itself says who is unhappy, what leaks and how high the water stands.
marks:
  # Year 2. Told before the visit itself.
  walters-trust:
    mark: progress
    at: card.6
    counts:
      1: {de: Onkel Walter wird neugierig., en: Uncle Walter is getting curious.}
      2: {de: Onkel Walter kennt euch schon., en: Uncle Walter knows you by now.}

  # Year 3. Two marks earn a trophy, and one visit can bring two.
  nettle-path:
    mark: progress
    at: section.10.30
    counts:
      1: {de: Durch die Brennnesseln führt jetzt eine schmale Spur., en: Now there's a thin trail through the nettles.}
      2: {de: Aus der Spur wird ein richtiger Pfad., en: The trail is turning into a proper path.}
      3: {de: Euer Pfad durch die Brennnesseln wird breiter., en: Your path through the nettles is getting wider.}
      4: {de: Auf eurem Pfad brennt schon fast nichts mehr., en: Hardly anything stings on your path now.}

  # Year 5. Told before the climb, which reaches the bottom from the second mark on.
  mine-depth:
    mark: progress
    at: sticker.mine
    counts:
      1: {de: Es geht ein gutes Stück tiefer in den Berg., en: The way leads deeper into the mountain.}
      2: {de: Bis ganz unten ist es nicht mehr weit., en: It isn't far to the very bottom now.}

  # Year 8. Two marks make a balloon without a bulge.
  balloon:
    mark: progress
    at: card.44
    counts:
      1: {de: Der Ballon ist ein gutes Stück weiter., en: The balloon is coming along.}
      2: {de: Das wird ein richtig guter Ballon., en: This is going to be a really good balloon.}
      3: {de: Der Ballon wird immer besser., en: The balloon gets better and better.}
