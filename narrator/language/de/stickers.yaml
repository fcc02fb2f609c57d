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
    - "[und] [er|sie|es] [klebt|kleben|liegt|liegen|steht|stehen|ist|sind|kommt|kommen] [jetzt] {place}"
  people:
    - "[und] [er|sie|es] (mit|hat) {people} (Dorfbewohner|Dorfbewohnern|Dorfbewohnerin|Bewohner|Bewohnern|Person|Personen|Menschen|Leuten) [drauf|darauf]"
  fact: [<actions>, <people>]
  more: ["[<fact>] [<fact>] [<place> [<fact>] [<fact>]]"]
  no_actions: ["(keine|ohne) (Aktion|Aktionen)"]

sentences:
  ask:
    - (was ist|was kann|was macht|was steht auf|wo ist|wo sind|wo klebt|wo steht|wo liegt) <sticker>
  look: ["was (ist|steht|liegt|klebt) {place}"]
  forget: [vergiss <sticker>]
  placed:
    - "(wir haben|ich habe|ich hab) <sticker> <more> (geklebt|aufgeklebt)"
    - "[wir|ich] (klebe|kleb|klebt|kleben) <sticker> <more> [auf]"
    - "<sticker> (klebt|ist auf dem Spielplan|ist im Dorf|ist schon im Dorf) [schon] <more>"
  tell:
    - "[merk dir|merke dir] {name} ist <code> <more>"
    - <sticker> <more>
    - "[merk dir|merke dir] <sticker> <name> <more>"
    - "die Aktion (von|vom|auf|für) <sticker> ist {actions}"
    - "auf <sticker> (steht|ist) [die] [Aktion] {actions}"
    - "auf <code> (ist|sind) {name} <more>"
    - "(nenne|nenn|wir nennen) <code> {called} <more>"
  carry-on: [<more>, "(<is>|<called>) {name} <more>"]

words:
  point: [Punkt, Komma, Abschnitt]
  section: [lies, lesen, Abschnitt, Seite, Story, Storyheft]
  card: [nimm, zieh, ziehe, erhalte, Karte, Katalogkarte, Aktionkarte, Aktionskarte]
  towards: [neben, bei, beim, an, am, ans, auf, in, im, ins, hinter, vor, unter, über, zwischen, gegenüber, nahe]
  direction: [links, rechts, oben, unten, Mitte, Ecke, nördlich, südlich, östlich, westlich]
  talk: [nicht, kein, keine, keinen, nein, oder, aber, wenn, vielleicht, besten, Ordnung, ich, du, wir, er, ist, mit,
    ohne, hat, klebt, Aktion, Aktionen, was, wo, soll, doch, schon]
said-back: {ans: am, ins: im, an dem: am, in dem: im, bei dem: beim, von dem: vom, in die: in der}
counts: {ein: 1, eine: 1, einem: 1, einer: 1, einen: 1}
set-up: Aufbau\W+(?:(?:von|für) )?Jahr (\d+)|Jahr (\d+)\W+Aufbau

listed: Sticker {code} hat die Aktion {section}

commands:
  how: ["wie (geht das|mache ich das|machen wir das)", "was (muss ich|müssen wir) [jetzt] (tun|machen)"]
  how-hearts: ["wo (sind|finde ich|finden wir) die (Herzen|Herz-Sticker)", wo kommt das Herz hin]
  how-trophy: ["wo (sind|finde ich|finden wir) die (Trophäe|Trophäen)", "wo (ist die Trophäe|kommt die Trophäe hin)"]
  how-marks: ["wo (sind|finde ich|finden wir) die (Zeichen|Unglück-Sticker|Fortschritt-Sticker)"]
  camera: ["(welche|was für eine) Karte ist das", welche Nummer hat (die|diese) Karte]
  read-anyway: ["trotzdem (vorlesen|lesen|ziehen)", "lies (sie|es|die Karte) trotzdem [vor]"]
