id: hill
title: {de: Der Hügel, en: The hill}
boards:
  meadow:
    name: {de: die Wiese, en: the meadow}
    rows: ["^.......~...", "........~...", "........~...", "oo......~..."]
start: [house, hut]
people:
  ida: {name: {de: Ida, en: Ida}, also: {de: [die Bäckerin], en: [the baker]}, voice: old-woman}
  tom: {name: {de: Tom, en: Tom}, voice: man}
names:
  village:
    default: {de: Ziegenberg, en: Goat Hill}
    suggestions: [{de: Froschhausen, en: Frogford}]
  goat: {default: {de: Liese, en: Nibbles}}
chats:
  ida:
    lines:
      - {de: "@ida Schönes Wetter.", en: "@ida Lovely weather."}
      - {if: {chose: goat.keep}, de: "@ida {goat} hat meine Schürze gefressen.", en: "@ida {goat} has eaten my apron."}
    pleased: [{de: "@ida Gleich nebenan!", en: "@ida Right next door!"}]
  tom: {lines: [{de: "@tom Tag.", en: "@tom Morning."}]}
  goat:
    if: {chose: goat.keep}
    also: {de: [die Ziege], en: [the goat]}
    pet: true
    lines: [{de: Sie lehnt sich an dich., en: She leans on you.}]
mysteries:
  sock:
    name: {de: die Socke, en: the sock}
    clues:
      - {if: {chose: goat.keep}, de: Sie ist angeknabbert., en: It has been nibbled.}
      - {if: {at_least: {year: 2}}, de: Sie ist von Tom., en: It is Tom's.}
stickers:
  house:
    name: {de: das Haus, en: the house}
    actions:
      wood: {say: {de: Holz sammeln, en: gather wood}, then: [{gain: {wood: 12}}]}
      nap: {say: {de: ein Nickerchen machen, en: have a nap}, then: [{de: Du gähnst., en: You yawn.}]}
  hut: {name: {de: die Hütte, en: the hut}, villagers: ida}
  mill:
    name: {de: die Mühle, en: the mill}
    villagers: tom
    year_end: [{de: Die Mühle mahlt., en: The mill grinds.}, {gain: {food: 2}}]
trophies:
  cosy: {name: {de: Warme Füße, en: Warm Feet}}
years:
  1:
    title: {de: Der Anfang, en: The beginning}
    goal:
      id: woodpile
      title: {de: ein Holzstapel, en: a woodpile}
      about: {de: "{village} braucht einen Holzstapel.", en: "{village} needs a woodpile."}
      of: 2
      opening: [{de: Ida friert., en: Ida is cold.}]
      actions:
        stack: {say: {de: Scheite stapeln, en: stack logs}, cost: {wood: 1}, then: [{goal: 1}]}
      steps: {1: {de: Der Stapel ist kniehoch., en: The pile is knee high.}}
      hurry: {de: Die Nächte werden kalt., en: The nights are getting cold.}
      reached: [{de: Alle haben es warm., en: Everyone is warm.}, {trophy: cosy}]
      missed: [{de: Ihr rückt zusammen., en: You huddle together.}]
    wishes:
      build-mill:
        say: {de: die Mühle bauen, en: build the mill}
        cost: {wood: 8}
        use: {de: Sie mahlt jeden Herbst Mehl., en: It grinds flour every autumn.}
        recap: {de: Ihr habt eine Mühle gebaut., en: You built a mill.}
        then: [{de: Eine Maus zieht ein., en: A mouse moves in.}, {place: mill}]
    events:
      arrival:
        title: {de: Ankunft, en: Arrival}
        do:
          - {name: village, ask: {de: "Wie soll das Dorf heißen?", en: "What will you call the village?"}}
          - {de: "Willkommen in {village}!", en: "Welcome to {village}!"}
      goat:
        title: {de: Die Ziege, en: The goat}
        do:
          - {de: Eine Ziege meckert., en: A goat bleats.}
          - join_in: bleat
            ask: {de: "Meckert zurück!", en: "Bleat back!"}
            cheer: {de: "Gut gemeckert!", en: "Well bleated!"}
          - decide: goat
            options:
              keep:
                say: {de: behalten, en: keep her}
                recap: {de: "Ihr habt {goat} aufgenommen.", en: "You took {goat} in."}
                then: [{name: goat}]
              ask: {say: {de: Ida fragen, en: ask Ida}}
      three: {title: {de: Drei, en: Three}}
      four: {title: {de: Vier, en: Four}}
      five: {title: {de: Fünf, en: Five}}
    closing: [{de: Es schneit., en: It snows.}]
    hook: [{de: "Wer klopft da?", en: "Who is knocking?"}]
  2:
    title: {de: Das Ende, en: The end}
    events:
      last:
        title: {de: Rückblick, en: Looking back}
        do:
          - {if: {reached: woodpile}, de: Es ist noch Holz da., en: There are logs left.}
          - {if: {chose: goat.keep}, de: "{goat} ist groß geworden.", en: "{goat} has grown."}
