id: fair
title: {de: Der Jahrmarkt, en: The fair}
start: [tent]
people:
  tilda:
    name: {de: Tilda, en: Tilda}
    about: {de: Tilda gehört der Jahrmarkt., en: Tilda runs the fair.}
glossary:
  stall:
    word: {de: Bude, en: stall}
    means: {de: Eine Bude ist ein kleiner Laden., en: A stall is a little shop.}
stickers:
  tent:
    name: {de: das Zelt, en: the tent}
    actions:
      visit-tilda: {say: {de: Tilda besuchen, en: visit Tilda}, once: true}
      visit-bert: {say: {de: Bert besuchen, en: visit Bert}}
      help-otto: {say: {de: Ottos Dach flicken, en: mend Otto's roof}}
      wood: {say: {de: Holz sammeln, en: gather wood}, then: [{gain: {wood: 1}}]}
years:
  1:
    title: {de: Der Sommer, en: The summer}
    events:
      prize:
        title: {de: Das Los, en: The ticket}
        do:
          - de: |
              An der Bude hängt eine Laterne.
              @tilda Such dir einen Preis aus!
            en: |
              A lantern hangs over the stall.
              @tilda Pick a prize!
          - decide: prize
            options:
              pony: {say: {de: das Pony, en: the pony}}
              kitten: {say: {de: das Kätzchen, en: the kitten}}
              parrot: {say: {de: der Papagei, en: the parrot}}
      guests:
        title: {de: Zwei Gäste, en: Two guests}
        do:
          - de: Der Geiger trägt einen Zylinder. Die Gärtnerin hat eine Gießkanne dabei. Nur ein Bett ist frei.
            en: The fiddler wears a top hat. The gardener has brought a watering can. Only one bed is free.
          - decide: guest
            options:
              fiddler: {say: {de: der Geiger, en: the fiddler}}
              gardener: {say: {de: die Gärtnerin, en: the gardener}}
      letter:
        title: {de: Der Brief, en: The letter}
        do:
          - decide: letter
            options:
              tell: {say: {de: Tilda alles erzählen, en: tell Tilda}}
              secret: {say: {de: das Geheimnis hüten, en: keep the secret}}
      sums:
        title: {de: Rechnen, en: Sums}
        do:
          - decide: sums
            options:
              pears: {say: {de: zwei Birnen, en: two pears}}
              more-pears: {say: {de: drei Birnen, en: three pears}}
