# Read by make_pack, which fills in titles, names and `say`. Outcomes begin with "outcome".
happiness_track: 4
boards:
  meadow:
    fold: 3
    rows: ["^^....~....", "......~....", "......~..oo", "oo....~...^"]
  valley:
    fold: 5
    rows: ["..~~......", "..~~....^^", "...~~...^^", "o..~~....."]
people: {ida: {}, tom: {}, baby: {}, pia: {}}
trophies:
  loaf: {colour: silver, subtitle: {en: bakery}, symbols: [leaf, leaf]}
  mess: {colour: grey}
start: [hut, {either: [well, boat]}, road, {either: [mine, hedge]}]
stickers:
  hut:
    size: 2x2
    villagers: [ida]
    actions:
      chop: {then: [{gain: {wood: 5, food: 2}}]}
      extend: {cost: {wood: 3}, then: [{place: house}]}
  house:
    size: 3x2
    upgrades: hut
    villagers: [baby]
    actions:
      saw: {then: [{gain: {wood: 7}}]}
      visit: {then: [{read_next: 1}]}
  well: {actions: {wish: {once: true, then: [{gain: {gold: 12}}]}}}
  boat: {ground: water, near: lake, actions: {fish: {then: [{gain: {food: 4}}]}}}
  mine: {ground: rock, actions: {dig: {then: [{gain: {ore: 4}}]}}}
  hedge: {size: 2x1}
  road: {size: 3x1, crosses_fold: true}
  bridge: {ground: water, bridge: true}
  long-bridge: {size: 2x1, ground: water, bridge: true}
  bakery: {size: 2x2, near: hut, villagers: [tom], actions: {bake: {cost: {food: 1}, then: [{trophy: loaf}]}}}
  ruin: {size: 2x2}
  flowers: {transparent: true}
  bunting: {transparent: true, size: 2x1}
  pia: {transparent: true, villagers: [pia], actions: {chat: {then: [{draw: 3}]}}}
  castle: {size: 9x4, actions: {feast: {cost: {food: 6}, then: [{happiness: 3}]}}}
years:
  1:
    opening: [{gain: {wood: 2}}, {pause: breath}, {place: flowers}]
    events:
      baker:
        do:
          - decide: baker
            options:
              welcome: {cost: {wood: 2}, then: [{en: outcome baker.welcome}, {place: bakery}]}
              refuse: {then: [{en: outcome baker.refuse}, {happiness: -1}]}
          - decide: gift
            if: {chose: baker.welcome}
            options:
              gold: {cost: {gold: 1}, then: [{en: outcome gift.gold}, {happiness: 2}]}
              smile: {then: [{en: outcome gift.smile}, {note: kind}]}
          - place: pia
      builders:
        stays: true
        actions:
          span: {cost: {wood: 1}, then: [{place: bridge}, {place: long-bridge}, {discard: this}]}
          dream: {then: [{place: castle}]}
        year_end: [{lose: {food: 2}}, {mark: progress, at: card.builders}]
      storm:
        do:
          - roll: storm
            results:
              1-2: [{mark: misfortune, at: person.ida}, {lose: {wood: 9}}]
              3-5: [{place: bunting}]
  2:
    shuffle: true
    events:
      fire:
        do:
          - first_of:
              - {if: {sticker: bakery, not: {noted: kind}}, place: ruin, over: bakery}
              - {trophy: mess}
      parting: {do: [{if: {unhappy: ida}, then: [{remove: pia}], else: [{happiness: 2}]}]}
      letter: {do: [{draw: 3}, {read: "2.1"}]}
      calm: {do: [{unmark: misfortune, at: person.ida}, {place: bunting}]}
    closing: [{gain: {ore: 3}}]
catalogue:
  3a: {do: [{keep: this}], year_end: [{discard: this}, {read: "2.1"}]}
  3b: {do: [{gain: {gold: 3}}, {mark: heart, at: board}]}
sections:
  "1.1": {do: [{happiness: 1}]}
  "1.2": {if: {lives: tom}, do: [{gain: {food: 12}}]}
  "2.1":
    do:
      - decide: answer
        options:
          write: {then: [{en: outcome answer.write}, {note: kind}]}
          travel: {if: {at_least: {villagers: 2}}, cost: {ore: 1}, then: [{en: outcome answer.travel}]}
endings:
  quiet: {score: {happiness: 1}}
  famous: {if: {trophy: loaf}, score: {symbol.leaf: 2}, do: [{pause: applause}]}
