format: 1
id: goat
title: {de: Die Ziege}
languages: [de]
boards:
  meadow: {name: {de: die Wiese}, rows: ["...~.", "...~."]}
people:
  ida: {name: {de: Ida}}
start: [hut]
stickers:
  hut:
    name: {de: die Hütte}
    size: 2x2
    villagers: [ida]
    actions:
      chop: {say: {de: Holz hacken}, then: [{gain: {wood: 1}}]}
years:
  1:
    title: {de: Das erste Jahr}
    opening:
      - gain: {wood: 2}
      - mark: progress
        at: sticker.hut
    events:
      goat:
        title: {de: Die Ziege}
        do:
          - de: Eine Ziege!
          - decide: goat
            options:
              keep: {say: {de: Ziege behalten}, then: [{keep: this}]}
              shoo: {say: {de: nach Hause bringen}}
          - gain: {food: 1}
