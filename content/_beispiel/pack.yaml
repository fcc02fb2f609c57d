# Eine kleine Geschichte zum Spielen und Ändern. Hier steht die Welt, in story.yaml steht, was in ihr passiert.
# Zeilen mit # sind Kommentare. Die Wörter vor den Doppelpunkten sind englisch; Anleitung.txt übersetzt sie.
# Prüfe nach jeder Änderung mit:  narrator pack check ORDNER
format: 1
id: example
title: Der Entenhof
# Mit nur einer Sprache schreibst du jeden Text einfach hin.
languages: [de]

# Alle, die sprechen. Eine Zeile, die mit @ida beginnt, wird mit Idas Stimme gelesen.
people:
  ida:
    name: Oma Ida
    also: [Ida, Oma]  # so darf man sie auch nennen
    voice: old-woman  # woman, man, old-woman, old-man, girl, boy oder creature
    about: Oma Ida wohnt in der Hütte und sucht meistens ihre Brille.
  tom:
    name: Tom
    voice: man
    about: Tom ist der Bäcker. Er hat immer Mehl auf der Nase.

# Der Spielplan. Ein Zeichen für jedes Feld:  . Gras   ~ Fluss   o Teich   ^ Felsen
boards:
  wiese:
    name: die Wiese
    fold: 4  # der Knick liegt hinter der vierten Spalte
    rows:
      - "^^......~..."
      - "^.......~..."
      - "........~..."
      - "........~..."
      - "oo......~..."
      - "oo......~..."

# Diese Sticker werden vor der Geschichte geklebt. Bei „either“ wählen die Kinder einen von beiden.
start:
  - hütte
  - either: [apfelbaum, brunnen]

stickers:
  hütte:
    name: die Hütte  # immer mit Artikel. Bei Mehrzahl ergänze etwa „dative: den Bienen“
    code: 1A  # Seite und Buchstabe auf dem gedruckten Stickerbogen
    size: 2x2
    villagers: [ida]
    # Das kann man am Nachmittag tun, solange dieser Sticker auf dem Spielplan klebt.
    actions:
      holz-sammeln:
        say: Holz sammeln
        then:
          - gain: {wood: 2}  # wood ist Holz, food Nahrung, gold Gold und ore Erz
      ida-besuchen:
        say: Oma Ida besuchen
        then:
          - read_next: 1  # der nächste Abschnitt von Seite 1, der noch nicht gelesen wurde
      bäckerei-bauen:
        say: Bäckerei bauen
        cost: {wood: 3}
        then:
          - draw: 1  # Karte 1 aus dem Katalog
  apfelbaum:
    name: der Apfelbaum
    code: 1B
    actions:
      äpfel-pflücken:
        say: Äpfel pflücken
        then:
          - gain: {food: 2}
  brunnen:
    name: der Brunnen
    code: 1C
    actions:
      münzen-angeln:
        say: Münzen angeln
        then:
          - gain: {gold: 1}
  bäckerei:
    name: die Bäckerei
    code: 1D
    size: 2x1
    near: river  # am liebsten am Fluss
    villagers: [tom]
    actions:
      brot-kaufen:
        say: Brot kaufen
        cost: {gold: 1}
        then:
          - gain: {food: 3}

trophies:
  entenfreund:
    name: Entenfreund
    colour: gold
