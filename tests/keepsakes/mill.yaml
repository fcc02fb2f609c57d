format: 1
id: mill
title: {de: Mühlbach, en: Mill Brook}
happiness_track: 3
people:
  ida: {name: {de: Ida, en: Ida}, voice: old-man}
boards:
  meadow:
    name: {de: die Wiese, en: the meadow}
    fold: 2
    rows: ["....~.", "....~.", "....~."]
  hills:
    name: {de: die Hügel, en: the hills}
    rows: ["^~....", ".~....", ".~...."]
prologue:
  - {de: Ihr kommt an., en: You arrive.}
start: [cottage]
stickers:
  cottage:
    name: {de: die Hütte, en: the cottage}
    code: 1A
    size: 2x1
    villagers: [ida]
    actions:
      nap:
        say: {de: schlafen, en: take a nap}
        then:
          - gain: {food: 1}
  pen: {name: {de: der Stall, en: the pen}, code: 1B}
  mill: {name: {de: die große Mühle, en: the big mill}, code: 2A}
trophies:
  miller: {name: {de: Müllermeister, en: Master Miller}}
years:
  1:
    title: {de: Ankunft, en: Arrival}
    events:
      goat:
        title: {de: Die Ziege, en: The goat}
        do:
          - de: "Eine Ziege!\n@ida Nicht meine."
            en: "A goat!\n@ida Not mine."
          - decide: goat
            options:
              keep:
                say: {de: behalten, en: keep her}
                then:
                  - {de: Sie zieht ein., en: She moves in.}
                  - place: pen
              shoo:
                say: {de: verjagen, en: chase her}
                then:
                  - {de: Sie läuft weg., en: She runs off.}
                  - gain: {gold: 1}
  2:
    title: {de: Mehl, en: Flour}
    events:
      wind:
        title: {de: Der Wind, en: The wind}
        do:
          - {de: Es weht., en: It blows.}
          - place: mill
          - trophy: miller
    closing:
      - {de: Es schneit., en: Snow falls.}
endings:
  bread:
    title: {de: Brot für alle, en: Bread for all}
    do:
      - {de: Alle sind satt., en: Nobody is hungry.}
