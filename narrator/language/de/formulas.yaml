# What the printed cards say, as regular expressions over lower-case words.
# Words and punctuation marks stand one space apart. Write whole words: they are also the list that
# damaged words are repaired to. The slots in braces are explained in narrator/box/formulas/lexicon.py.

resources:
  wood: holz
  food: nahrung
  gold: gold
  ore: erz
  happiness: zufriedenheit

colours:
  bronze: bronze
  silver: silber
  gold: gold
  green: grün
  blue: blau
  red: rot
  purple: lila|violett
  grey: grau

numbers:
  1: ein|eine|einen|eins
  2: zwei
  3: drei
  4: vier
  5: fünf
  6: sechs
  7: sieben
  8: acht
  9: neun
  10: zehn
  11: elf
  12: zwölf

formulas:
  gain:
    - (erhalte|erhaltet|erhält|bekomme|bekommt|gewinne|gewinnt|nimm( dir)?|nehmt( euch)?) {goods}
    - (du (erhältst|bekommst|gewinnst)|ihr (erhaltet|bekommt|gewinnt)|(das|euer) dorf erhält) {goods}
    - ((erhältst|bekommst) du|(erhaltet|bekommt) ihr) {goods}
    - \+ {goods}
  lose:
    - (verliere|verlier|verliert|du verlierst|ihr verliert|(das|euer) dorf verliert) {goods}
    - (verlierst du|verliert ihr) {goods}
  spend:
    - (gib|gebt|du gibst|ihr gebt) {goods} (aus|ab)
    - (zahle|zahlt|bezahle|bezahlt|kosten( :)?|kostet) {goods}
    - "{goods} (ausgeben|zahlen|bezahlen)"
  take_card:
    - ((du erhältst|ihr erhaltet)|erhalte|erhaltet|nimm|nehmt|ziehe|zieh|zieht)( die)? (karte|katalogkarte)( nummer)?{card}( aus dem katalog)?
  read:
    - (lies|lest)( weiter| dann| danach| nun| jetzt)?( bei| im storyheft)?( den)?( abschnitt)?{section}( im storyheft)?( vor)?
  sticker:
    - (klebe|kleb|klebt)( dann| danach| nun| jetzt)?( den)? sticker{sticker}( auf( den spielplan)?| ein)?
  trophy:
    - ((du erhältst|ihr erhaltet)|erhalte|erhaltet|nimm|nehmt)( die)? trophäe {trophy}
  keep:
    - (diese|die) karte bleibt im spiel
    - (behalte|behaltet|lass|lasst) (diese|die) karte( im spiel)?
    - bleibt im spiel
  discard:
    - (lege|leg|legt|wirf|werft) (diese|die) karte( dann| danach| anschließend)? ab
    - (diese )?karte ablegen

words:
  and: und|sowie
  # May stand before a formula, or before its amount, without changing it.
  filler: dann|danach|anschließend|außerdem|zusätzlich|sofort|jetzt|nun|dafür|aber|zum dank|als (dank|lohn|belohnung)
  # Ties a sentence to the one before it.
  sequel: dann|danach|anschließend|außerdem|zusätzlich|dafür|in diesem fall
  players: du|ihr
  # After a cost: what it is for.
  purpose: (, )?um .*
  purpose_words: um|zu
  # After an amount: harmless detail.
  detail: aus dem vorrat|als (dank|lohn|belohnung)|dazu|hinzu|für (deine|eure) (mühe|hilfe)
  condition: >-
    wenn|falls|sofern|sobald|solange|sonst|ansonsten|andernfalls|außer|oder|entweder|nicht|nie|niemals|kein|keine|
    keinen|pro|je|jede|jeden|jeder|jedes|jedem|immer|mindestens|höchstens|bis zu|kannst|könnt|darfst|dürft|
    stattdessen|statt|anstatt|nächsten|nächstes|später|einmal|bei (einer|erfolg|misserfolg)|
    ^(hast|habt|hat|ist|sind|besitzt|gibt|liegt|steht|solltest|solltet|mit|ohne)
  # A lead-in that starts so says when or where, as in "Zu Beginn deines Zuges:".
  occasion: zu|zum|zur|am|an|im|in|bei|beim|nach|vor|für|während|ab|als aktion|aktion
  # Changes the sentence before it.
  instead: stattdessen|statt|anstatt|gilt nur|(aber )?nur( ,)? (wenn|falls)
  chance: würfle|würfelt|würfel|wirf eine münze
  decision: entscheide|entscheidet|entscheiden|entscheidung|wähle|wählt|wählst|wahl|was (tust du|tut ihr|machst du|macht ihr)
  # "Das Dorf wählt" is story; these address the players.
  call_to_decide: >-
    (^|[.!?,:¤] |(und|dann|nun|jetzt) )(entscheide|entscheidet|entscheidung|wähle|wählt|(deine|eure) wahl)|
    (triff|trefft) eine (wahl|entscheidung)|(musst|müsst)( dich| euch)? (entscheiden|wählen)|(du hast|ihr habt) die wahl|
    (wählst|entscheidest) du|(wählt|entscheidet) ihr|was (tust du|tut ihr|machst du|macht ihr)
  or: oder
  option: option|wahl
  chosen: wenn|falls|bei|hast|habt
  outcome: auswirkung|auswirkungen|ergebnis|folge|konsequenz
  now: sofort|effekt|belohnung|ereignis
  action: aktion|aktionen
  year_end: (am |zum |an jedem )?jahresende|(am )?ende (des|jedes|dieses) jahres
  card: karte|katalogkarte|katalog|nr( \.)?|nummer
  event: ereignis|ereigniskarte|jahr
  page: seite
  # A line that ends so goes on with a section number.
  before_section: lies|lest|abschnitt|bei|storyheft
  offer: kannst|könnt|darfst|dürft
  # A sentence with one of these words, and a verb or a number, tells the players to do something.
  instruction: >-
    holz|nahrung|gold|erz|zufriedenheit|sticker|trophäe|karte|lies|lest|erhalte|verliere|klebe|klebt|würfle|
    entferne|entfernt
  verb: >-
    erhalte|erhaltet|erhältst|erhalten|verliere|verliert|verlierst|verlieren|gib|gebt|ausgeben|lies|lest|klebe|klebt|
    lege|legt|nimm|nehmt|entferne|entfernt|würfle|würfelt|tausche|tauscht|behalte|zahle|zahlt
  # "Obst- und Gemüsegarten" keeps its hyphen at the end of a line.
  after_open_hyphen: und|oder|bis|sowie
