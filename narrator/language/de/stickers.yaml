# Was über die Sticker der eigenen Schachtel gesagt wird. Aufbau und Vorlagen: siehe ../en/stickers.yaml.
rules:
  code:
    - "[der|den|dem] (Sticker|Aufkleber|Stecker) [Nummer] {page} [{letter} [wie {example}]]"
    - "[auf] Seite {page} Sticker {letter}"
    - "[der|den|dem] Sticker {letter} (auf|von) Seite {page}"
    - "{page} {letter}"
  sticker: [<code>, "(er|ihn|sie|es)", "(der|den|dem|dieser|diesen|diesem) Sticker", "{known}"]
  called: ["[der|er|das] (heißt|heisst)"]
  is: ["[das|der|er] (ist|sind|zeigt)"]
  name: ["<called> {called}", "[<is>] {name}"]
  actions:
    - "[und] [er|sie|es] [mit|hat] [auch] [der|die|den|eine] (Aktion|Aktionen) [ist|sind] {actions}"
    - "[und] (seine|ihre) (Aktion ist|Aktionen sind) {actions}"
    - "[und] [er|sie|es] (mit|hat|führt zu|darauf steht|da steht) [der|die] {actions} [drauf]"
    - "[und] [er|sie|es] [hat] {no_actions}"
  place:
    - "[und] [er|sie|es] [klebt|kleben|liegt|liegen|steht|stehen|ist|sind|kommt|kommen] [jetzt] {place} [hin]"
  people:
    - "[und] [er|sie|es] (mit|hat) {people} <persons> [drauf|darauf]"
    - "[und] (da|dort|darin|darauf) (wohnt|wohnen|lebt|leben|ist|sind) {people} <persons> [drin|drauf]"
  persons: ["(Dorfbewohner|Dorfbewohnern|Dorfbewohnerin|Bewohner|Bewohnern|Person|Personen|Mensch|Menschen|Leute|Leuten)"]
  fact: [<actions>, <people>]
  more: ["[<fact>] [<fact>] [<place> [<fact>] [<fact>]]"]
  stuck: ["(geklebt|aufgeklebt|hingeklebt|gesetzt|gestellt)"]
  no_actions: ["(keine|ohne) (Aktion|Aktionen)"]

sentences:
  ask:
    - (was ist|was kann|was macht|was steht auf|wo ist|wo sind|wo klebt|wo steht|wo liegt) <sticker>
  look: ["was (ist|steht|liegt|klebt) {place}"]
  forget: [vergiss <sticker>]
  placed:
    - "(wir haben|ich habe|ich hab|hab|{player} hat) <sticker> <more> <stuck>"
    - "<sticker> (haben wir|habe ich|hab ich|hat {player}) <more> <stuck>"
    - "[wir|ich|{player}] (klebe|kleb|klebt|kleben) <sticker> <more> [auf|hin]"
    - "<sticker> (kleben wir|klebe ich|kleb ich) <more> [auf|hin]"
    - "<sticker> (klebt|ist auf dem Spielplan|ist im Dorf|ist schon im Dorf) [schon] <more>"
  tell:
    - "[merk dir|merke dir] {name} ist <code> <more>"
    - <sticker> <more>
    - "[merk dir|merke dir] <sticker> <name> <more>"
    - "die Aktion (von|vom|auf|für) <sticker> ist {actions}"
    - "auf <sticker> (steht|ist) [die] [Aktion] {actions}"
    - "auf <code> (ist|sind) {name} <more>"
    - "(nenne|nenn|wir nennen) <code> {called} <more>"
  no-code: ["(der|unser|mein) (erste|erster|zweite|zweiter|nächste|nächster|letzte|letzter) Sticker <name> <more>"]
  carry-on: [<more>, "(<is>|<called>) {name} <more>"]

words:
  point: [Punkt, Komma, Abschnitt]
  section: [lies, lesen, Abschnitt, Seite, Story, Storyheft]
  card: [nimm, zieh, ziehe, erhalte, Karte, Katalogkarte, Aktionkarte, Aktionskarte]
  towards: [neben, bei, beim, an, am, ans, auf, aufs, in, im, ins, hinter, vor, unter, über, zwischen, gegenüber, nahe]
  direction: [links, rechts, oben, unten, Mitte, Ecke, nördlich, südlich, östlich, westlich]
  talk: [nicht, kein, keine, keinen, nein, oder, aber, wenn, vielleicht, besten, Ordnung, ich, du, wir, uns, er, ist, mit,
    ohne, hat, klebt, Aktion, Aktionen, was, wo, soll, doch, schon, Karte, da, dort]
  determiners: [der, die, das, den, dem, ein, eine, einen, einem, einer, unser, unsere, unseren, unserem, unserer, mein, meine, meinen, meinem, meiner]
  with-article: [am, ans, aufs, im, ins, beim, vom, zum, zur]
as-a-name:
  "^ein ": ""
  "^eine ": "die "
  '^(?:einen|den) (\S+)$': 'der \1'
  '^(?:einen|den) (\S+e)n ': 'der \1 '
said-back:
  # Nur wo der Dativ sicher ist: vor keinem Adjektiv, und vor nichts, was ein Plural sein kann.
  'das(?= (?-i:[A-ZÄÖÜ]))': dem
  'den(?= (?-i:[A-ZÄÖÜ])\w*[^ns\W]\b)': dem
  'unser(?= (?-i:[A-ZÄÖÜ]))': unserem
  aufs: auf dem
  ans|an dem: am
  ins|in dem: im
  bei dem: beim
  von dem: vom
  in die: in der
counts: {ein: 1, eine: 1, einem: 1, einer: 1, einen: 1}
set-up: Aufbau\W+(?:(?:von|für) )?Jahr (\d+)|Jahr (\d+)\W+Aufbau

listed: Sticker {code} hat die Aktion {section}
will-do: [mach ich, mache ich, verstanden]

commands:
  how:
    - wie (geht das|mache ich das|machen wir das)
    - was (muss ich|müssen wir) [jetzt] (tun|machen)
    - was (brauche ich|brauchen wir) (alles|dafür)
    - wo (finde ich|finden wir) (den Sticker|die Sticker|die Karte|den Abschnitt)
    - wo (ist der|sind die) Sticker
    - (ich finde|wir finden) (den Sticker|die Sticker|die Karte|den Abschnitt) nicht
    - welche Karte (soll|muss) ich (nehmen|ziehen)
    - wo (kann|darf|soll) ich (ihn|den|den Sticker) hinkleben
  how-blind: [ich bin (blind|sehbehindert), "ich (kann nicht sehen|kann nichts sehen|kann die Karten nicht lesen)"]
  describe: ["(welche|wie viele) Sticker (haben wir|kleben) [schon]", wie viele Sticker fehlen noch]
  passage: ["was (habe ich|hab ich|haben wir) [gerade|eben] gezogen", was stand auf der Karte]
  how-hearts: ["wo (sind|finde ich|finden wir) die (Herzen|Herz-Sticker)", wo kommt das Herz hin]
  how-trophy: ["wo (sind|finde ich|finden wir) die (Trophäe|Trophäen)", "wo (ist die Trophäe|kommt die Trophäe hin)"]
  how-marks: ["wo (sind|finde ich|finden wir) die (Zeichen|Unglück-Sticker|Fortschritt-Sticker)"]
  camera: ["(welche|was für eine) Karte ist das", welche Nummer hat (die|diese) Karte]
  read-anyway: ["trotzdem (vorlesen|lesen|ziehen)", "lies (sie|es|die Karte) trotzdem [vor]"]
