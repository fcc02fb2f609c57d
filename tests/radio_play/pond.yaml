id: pond
title: {de: Der Teich, en: The pond}
boards:
  meadow:
    name: {de: die Wiese, en: the meadow}
    rows: ["......~...", "......~...", "oo....~..."]
start: [house]
people:
  river: {name: {de: der Fluss, en: the river}, voice: creature}
marks:
  barrels:
    mark: progress
    at: board
    counts:
      1: {de: Ein Fass ist voll., en: One barrel is full.}
      2: {de: "{n} Fässer sind voll.", en: "{n} barrels are full."}
stickers:
  house:
    name: {de: das Haus, en: the house}
    actions:
      fill:
        say: {de: Fass füllen, en: fill a barrel}
        then: [{mark: progress, at: board}]
      swap: {say: {de: Holz tauschen, en: swap wood}, cost: {wood: 1}, then: [{gain: {food: 1}}]}
      once:
        say: {de: Karte holen, en: meet the duck}
        then: [{sound: knock}, {draw: 1}]
  bench: {name: {de: der Steg, en: the jetty}}
catalogue:
  1:
    title: {de: Die Ente, en: The duck}
    stays: true
    do: [{de: Eine Ente zieht ein., en: A duck moves in.}]
years:
  1:
    title: {de: Der Anfang, en: The beginning}
    events:
      rain:
        title: {de: Regen, en: Rain}
        do:
          - ambience: rain
          - {de: Es regnet., en: It is raining.}
          - {sound: hiccup, de: "@river Hicks!", en: "@river Hic!"}
          - decide: rain
            options:
              dance:
                say: {de: tanzen, en: dance}
                then:
                  - {de: Du springst., en: You jump.}
                  - sound: splash
                  - gain: {wood: 2}
                  - {de: Alle lachen., en: Everyone laughs.}
                  - gain: {wood: 1, gold: 1}
                  - happiness: 1
              hide:
                say: {de: verstecken, en: hide}
                then: [{ambience: none}, {tune: lullaby}, {de: Drinnen ist es still., en: It is quiet indoors.}]
      farewell:
        title: {de: Abschied, en: Farewell}
        do:
          - {de: Der Hund wacht nicht mehr auf., en: The dog does not wake up.}
          - {mark: misfortune, at: sticker.house}
          - {pause: gone, linger: true}
          - place: bench
  2:
    title: {de: Das Ende, en: The end}
    events:
      quiet: {title: {de: Stille, en: Silence}}
      calm: {title: {de: Ruhe, en: Calm}}
