id: farm
title: {de: Der Hof, en: The farm}
boards:
  meadow:
    name: {de: die Wiese, en: the meadow}
    fold: 4
    rows: ["^.....~...", "......~...", "......~..^", "oo....~..."]
start: [house]
people:
  ida:
    name: {de: Ida, en: Ida}
    voice: old-woman
    about: {de: Ida backt Brot., en: Ida bakes bread.}
stickers:
  house:
    name: {de: das Haus, en: the house}
    code: 1A
    villagers: ida
    actions:
      wood: {say: {de: Holz sammeln, en: gather wood}, then: [{gain: {wood: 2}}]}
      berries: {say: {de: Beeren pflücken, en: pick berries}, then: [{gain: {food: 1}}]}
      gold: {say: {de: Gold waschen, en: pan for gold}, then: [{gain: {gold: 1}}]}
      walk: {say: {de: spazieren gehen, en: take a walk}, then: [{de: Die Luft ist gut., en: The air is fresh.}]}
      mill: {say: {de: Mühle bauen, en: build the mill}, cost: {wood: 3}, then: [{place: mill}]}
      tower: {say: {de: Turm errichten, en: raise a tower}, cost: {wood: 4, ore: 1}, then: [{happiness: 2}]}
  mill: {name: {de: die Mühle, en: the mill}, code: 1B, size: 2x1}
trophies:
  friend: {name: {de: Ziegenfreund, en: Friend of goats}, colour: silver}
years:
  1:
    title: {de: Der Anfang, en: The beginning}
    opening: [{gain: {wood: 1, food: 1}}]
    events:
      goat:
        title: {de: Die Ziege, en: The goat}
        do:
          - de: |
              Vor der Tür steht eine Ziege, {player}.
              @ida Die gehört mir nicht!
            en: |
              A goat is at the door, {player}.
              @ida She is not mine!
          - decide: goat
            options:
              keep:
                say: {de: Ziege behalten, en: keep the goat}
                cost: {food: 1}
                recap: {de: Ihr habt eine Ziege aufgenommen., en: You took in a goat.}
                then: [{de: Sie frisst deine Socke., en: She eats your sock.}, {keep: this}, {trophy: friend}]
              home:
                say: {de: nach Hause bringen, en: walk her home}
                then: [{de: Der Bauer jubelt., en: The farmer cheers.}, {happiness: 1}]
              crown:
                say: {de: Krone kaufen, en: buy a crown}
                cost: {gold: 2}
        year_end: [{gain: {food: 1}}]
      storm:
        title: {de: Der Sturm, en: The storm}
        do:
          - roll: storm
            results: {1-3: [{lose: {wood: 1}}], 4-6: [{gain: {wood: 1}}]}
  2:
    title: {de: Das Ende, en: The end}
    events:
      quiet: {title: {de: Stille, en: Silence}}
