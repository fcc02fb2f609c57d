# The sticker sheet of year 9. The comments say what each sticker shows.
stickers:
  # Zigzag steps with a rope rail.
  mountain-pass:
    name: {de: der Passweg, en: the mountain path}
    code: 9A
    ground: rock
    near: rock
  # Round tunnel with light at the far end.
  tunnel:
    name: {de: der Tunnel, en: the tunnel}
    code: 9B
    ground: rock
    near: mine
  # Hut with goats on its roof, a boy with a horn.
  goat-hut:
    name: {de: die Ziegenhütte, en: the goat hut}
    code: 9C
    near: rock
    villagers: [jonas]
  # White dovecote on a pole.
  dovecote:
    name: {de: der Taubenschlag, en: the dovecote}
    code: 9D
    near: post-office
  # Tipping tub with cogs and a clock.
  hiccup-machine:
    name: {de: die Hicksmaschine, en: the hiccup machine}
    code: 9E
    near: river
  # Blue and white alpine flowers.
  mountain-flowers:
    name: {de: das Bergblumenbeet, en: the mountain flower bed}
    code: 9F
    transparent: true
    near: garden
  # Kiosk with a steaming dumpling for a sign.
  dumpling-hut:
    name: {de: die Knödelhütte, en: the dumpling hut}
    code: 9G
    near: inn
  # Small red and white lighthouse.
  lighthouse:
    name: {de: der Leuchtturm, en: the lighthouse}
    code: 9H
    near: lake
  # Mast with a hanging washtub.
  cable-car:
    name: {de: die Seilbahn, en: the cable car}
    code: 9I
    ground: rock
    near: rock
  # Barn bursting with red and white wool.
  wool-store:
    name: {de: das Wolllager, en: the wool store}
    code: 9J
    size: 2x1
    near: market
    year_end:
      - if: {at_most: {year: 9}}
        then:
          - de: Euer Wolllager ist ausverkauft. Sogar die Pudel in Oberfein sind geringelt.
            en: Your wool store has sold out. Even the poodles of Upper Posh are stripy.
          - gain: {gold: 2}
  # Post with arms pointing everywhere.
  signpost:
    name: {de: der Wegweiser, en: the signpost}
    code: 9K
    transparent: true
  # Three marmots sitting up.
  marmots:
    name: {de: die Murmeltiere, en: the marmots}
    code: 9L
    transparent: true
    ground: rock
    near: rock
    dative: den Murmeltieren
