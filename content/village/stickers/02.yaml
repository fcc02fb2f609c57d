# The sticker sheet of year 2. The comments say what each sticker shows.
stickers:
  # Plank jetty with a rod and a bucket.
  jetty:
    name: {de: der Angelsteg, en: the fishing jetty}
    code: 2A
    ground: water
    near: lake
    actions:
      go-fishing:
        say: {de: Fische angeln, en: catch fish}
        also:
          de: [angeln, Fische fangen, fischen gehen, Angelsteg, zum Steg]
          en: [fishing, go fishing, jetty, fishing rod, get fish]
        group: gather
        if: {at_most: {food: 6, gold: 10}}
        then:
          - read_next: 9
          - roll: fishing-luck
            results:
              1-2:
                - first_of:
                    - {if: {at_most: {year: 2, turn: 6}}, de: Ein Stiefel! Mit einer Münze darin., en: A boot! With a coin in it.}
                    - {if: {at_most: {year: 3}}, de: Ein Gummistiefel! Und es klimpert darin., en: A wellington! And it jingles.}
                    - {if: {at_most: {year: 6}}, de: Eine Teekanne! In der Tülle steckt eine Münze., en: A teapot! There's a coin up the spout.}
                    - {de: Ein Krebs! Er kauft sich frei., en: A crayfish! He buys his way out.}
                - gain: {gold: 1}
              3-5:
                - first_of:
                    - {if: {at_most: {year: 2, turn: 6}}, de: Es zupft. Es zappelt. Abendessen!, en: A nibble. A wriggle. Supper!}
                    - {if: {at_most: {year: 3}}, de: Der Schwimmer taucht ab. Du bleibst oben. Gewonnen!, en: The float goes under. You don't. You win!}
                    - {if: {at_most: {year: 6}}, de: Zwei auf einmal! Der zweite wollte nur gucken., en: Two at once! The second was only looking.}
                    - {de: Eine Forelle springt gleich in den Eimer., en: A trout jumps straight into the bucket.}
                - gain: {food: 2}
              6:
                - {de: So ein Brocken! Der Steg biegt sich., en: What a whopper! The jetty bends.}
                - gain: {food: 3}
          - first_of:
              - if: {sticker: y2-pedal-boat, at_most: {food: 9}}
                then:
                  - de: Mit dem Tretboot holst du weit draußen noch zwei.
                    en: Far out in the pedal boat, you catch two more.
                  - gain: {food: 2}
              - if: {sticker: raft, at_most: {year: 3}}
                then:
                  - de: Von Timos Floß aus fängst du noch einen.
                    en: From Timo's raft you catch one more.
                  - gain: {food: 1}
  # Green houseboat, an old woman in a captain's cap.
  wanda-boat:
    name: {de: Wandas Hausboot, en: Wanda's houseboat}
    code: 2B
    size: 2x1
    ground: water
    near: lake
    villagers: [wanda]
  # Striped beach hut, a boy wearing a life ring.
  timo-hut:
    name: {de: Timos Strandkorb, en: Timo's beach hut}
    code: 2C
    near: lake
    villagers: [timo]
  # White house with a hammock, a woman with a doctor's bag.
  doctor-house:
    name: {de: das Doktorhaus, en: the doctor's house}
    code: 2D
    size: 2x1
    villagers: [amina]
  # Blue shed, blue easel, a man splashed with blue.
  felix-studio:
    name: {de: das Malerhaus, en: the painter's studio}
    code: 2E
    near: lake
    villagers: [felix]
  # Half-built boat on trestles, a woman with a mallet.
  selma-yard:
    name: {de: die Bootswerft, en: the boatyard}
    code: 2F
    near: lake
    villagers: [selma]
  # Log raft with a railing and a shirt for a sail.
  raft:
    name: {de: das Floß, en: the raft}
    code: 2G
    ground: water
    near: lake
  # Islet with nests and a heron.
  bird-island:
    name: {de: die Vogelinsel, en: the bird island}
    code: 2H
    ground: water
    near: lake
  # Islet with a checked cloth and a parasol.
  picnic-island:
    name: {de: die Picknickinsel, en: the picnic island}
    code: 2I
    ground: water
    near: lake
    year_end:
      - if: {at_least: {year: 2}, at_most: {year: 2}}
        then:
          - de: Auf eurer Insel gibt es ein Winterpicknick. Eier mit Schnee, Kuchen mit Schnee.
            en: You have a winter picnic on your island. Eggs with snow, cake with snow.
          - happiness: 1
  # Bulrushes and a frog.
  reeds:
    name: {de: das Schilf, en: the reed bed}
    code: 2J
    transparent: true
    ground: water
    near: lake
  # Narrow black hut with fish on a line.
  smokehouse:
    name: {de: die Räucherkammer, en: the smokehouse}
    code: 2K
    near: lake
  # A row of yellow ducklings.
  ducks:
    name: {de: die Entenfamilie, en: the duck family}
    code: 2L
    transparent: true
    ground: water
    near: lake
