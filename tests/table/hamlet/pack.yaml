# A short game whose texts look like markup.
format: 1
id: hamlet
title: {de: Weiler, en: Hamlet}
boards:
  meadow:
    name: {de: die Wiese, en: the meadow}
    rows: ["^^......~...", "........~...", "........~...", "........~...", "........~...", "oo......~..."]
  valley:
    name: {de: das Tal, en: the valley}
    rows: ["...~........", "...~........", "...~........", "...~......^^"]
start: [hut]
people:
  ida: {name: {de: <i>Ida</i>, en: <i>Ida</i>}}
stickers:
  hut:
    name: {de: die Hütte, en: the <u>hut</u>}
    size: 2x2
    villagers: [ida]
    actions:
      chop: {say: {de: Holz hacken, en: chop wood}, then: [{gain: {wood: 1}}]}
      tower: {say: {de: Turm bauen, en: build a tower}, cost: {wood: 5}, then: [{gain: {gold: 1}}]}
  secret-stable: {name: {de: der Stall, en: the goat stable}}
trophies:
  secret-herder: {name: {de: Hirte, en: Goat Herder}}
years:
  1:
    title: {de: Anfang, en: Beginning}
    opening: [{gain: {wood: 2}}]
    events:
      goat:
        title: {de: Die Ziege, en: The <s>Goat</s>}
        stays: true
        do:
          - de: Eine Ziege klopft an.
            en: |
              A goat knocks. <img src=x onerror=alert(1)>
              @ida What a fine beard!
          - decide: goat
            options:
              secret-keep:
                say: {de: Ziege behalten, en: keep the <b>goat</b>}
                cost: {wood: 1}
                then:
                  - {de: Sie frisst die Wäsche., en: She eats the washing.}
                  - trophy: secret-herder
                  - place: secret-stable
              secret-shoo:
                say: {de: wegschicken, en: send her away}
                then: [{de: Sie schmollt., en: She sulks behind the rocks.}]
      secret-storm:
        title: {de: Sturm, en: A Storm}
        do: [{de: Es donnert., en: Thunder rolls.}]
endings:
  secret-end: {title: {de: Ende, en: The End}}
