# Was auf den Karten steht. Aufbau und Schreibweise: siehe ../en/formulas.yaml.

goods:
  wood: holz|hölzer
  food: nahrung
  gold: gold
  ore: erz|erze
  happiness: zufriedenheit|herz|herzen
  villagers: dorfbewohner|dorfbewohnern|dorfbewohnerin|bewohner|einwohner

icons:
  wood: Holz
  food: Nahrung
  gold: Gold
  ore: Erz
  happiness: Zufriedenheit
  villagers: Dorfbewohner
  misfortune: Unglück
  progress: Fortschritt
  card: Karte
  sticker: Sticker
  trophy: Trophäe

marks:
  misfortune: unglück|unglücks|unglücksticker|unglückssticker|unglücksmarker
  progress: fortschritt|fortschritte|fortschritts|fortschrittsticker|fortschrittssticker|fortschrittsmarker

colours:
  bronze: bronze|bronzene|bronzenen
  silver: silber|silberne|silbernen
  gold: gold|goldene|goldenen
  green: grün|grüne|grünen
  blue: blau|blaue|blauen
  red: rot|rote|roten
  purple: lila|violett|violette|violetten
  grey: grau|graue|grauen
  black: schwarz|schwarze|schwarzen
  white: weiß|weiße|weißen
  yellow: gelb|gelbe|gelben
  orange: orange
  brown: braun|braune|braunen
  pink: rosa|pink

numbers:
  1: ein|eine|einen|einem|einer|eins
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
    - <get> <amounts>
    - <counted>( <filler>)? (zu )?(erhalten|bekommen|sammeln|nehmen|gewinnen|ernten|kaufen)
    - (?:\+|das bringt( euch| dir)?) <amounts>
    - <counted> (zieht|ziehen) (ein|zu|ins dorf)
  lose:
    - (verliere|verlier|verliert( ihr| das dorf)?|verlierst du|du verlierst|ihr verliert|(das|euer) dorf verliert) <amounts>
    - <counted> (zu )?verlieren
    - <counted> (zieht|ziehen) (aus|weg|fort)
  spend:
    - (gib|gebt( ihr)?|gibst du|du gibst|ihr gebt) <amounts>( dafür)? (aus|ab)
    - (zahle|zahl|zahlt|bezahle|bezahl|bezahlt|du (zahlst|bezahlst)|ihr (zahlt|bezahlt)|kosten( :)?|(das |es )?kostet( euch| dich)?) <amounts>
    - (gib|gebt|schenke|schenkt|zahle|zahlt|bezahle|bezahlt)( (?!<condition> )[a-z]{3,}){1,3} <counted>
    - <counted> (ausgeben|auszugeben|abgeben|abzugeben|(zu )?(zahlen|bezahlen))
    - ((tausche|tausch|tauscht) )?<counted>(?= (gegen|→) )
    - (verkaufe|verkauft) <counted>(?= für )
  take_card:
    - (<get>|ziehe|zieh|zieht)( <filler>)?( die)?( ¤)? (karte|katalogkarte)( nummer| nr( \.)?)?<card_number>( aus dem katalog)?
    - (die )?(karte|katalogkarte)<card_number> (zu )?(erhalten|nehmen|ziehen|bekommen)
  read:
    - (lies|lest)( <filler>)?( weiter)?( bei| im storyheft)?( den)?( abschnitt)?<section_number>( im storyheft)?( vor| weiter)?
    - weiter (bei|mit)( abschnitt)?<section_number>
    - (abschnitt )?(¤ )?(?P<section>\d+ \. \d+) (zu )?lesen
    - ¤ (?P<section>\d+ \. \d+)
  sticker:
    - <stick>( <filler>)?( den)? sticker<sticker_code>( (auf|in|an) (den spielplan|das wasser|den fluss)| auf| ein)?
    - (den )?sticker<sticker_code> (aufkleben|aufzukleben)
  remove_sticker:
    - (entferne|entfernt)( <filler>)?( den)? sticker (?P<sticker>\d+ [a-z])( vom spielplan)?
  trophy:
    - <get>( <filler>)?( die)? trophäe (?P<name>[^()]+?) <colour>
    - (die )?trophäe (?P<name>[^()]+?) <colour> (zu )?(erhalten|bekommen)
  mark:
    - <stick>( <filler>)?( <how_many>)?( <more>)? <mark> <target>( auf)?
    - <how_many> <mark> <target> (zu )?kleben
  unmark:
    - (entferne|entfernt|überklebe|überklebt)( <filler>)?( <how_many>)? <mark> <target>
  move_in:
    - (<the> (?=\w+ \w+ zieht))?<name> (zieht|ziehen)( bei euch)? (ein|(ins|in euer) dorf( ein)?)
    - <name> (wird|werden|ist jetzt|sind jetzt)( ein| eine)? (dorfbewohner|dorfbewohnerin)
  move_out:
    - <name> ((zieht|ziehen) (aus|weg|fort)|(verlässt|verlassen) (das|euer) dorf)
  keep:
    - (diese|die) karte bleibt( <filler>)? im spiel
    - (behalte|behaltet|lass|lasst)( <filler>)? (diese|die) karte( im spiel)?
    - bleibt( diese karte)? im spiel
    - (stecke|steckt|schiebe|schiebt) (diese|die) karte unter den spielplan
  discard:
    - (lege|leg|legt|wirf|werft)( <filler>)? ((diese|die) karte|sie)( <filler>)? ab
    - (diese |die )?karte (ablegen|abzulegen|wird( <filler>)? abgelegt|kommt( <filler>)? auf den ablagestapel)
    - (lege|legt) (diese|die) karte auf den ablagestapel
    - (lege|leg|legt|wirf|werft)( <filler>)?( die)? karte (?P<card>\d+( [ab])?)( <filler>)? ab

targets:
  card: [(diese|dieser|die|der) karte|(diesen|diesem) abschnitt]
  card.{card}: [((die|der) )?karte<card_number>]
  sticker.{sticker}: [((den|dem) )?sticker<sticker_code>]
  board: [(den|dem|euren|eurem) spielplan]
  villager: [(einen|einem|eine|einer|1)( beliebigen| beliebige)? (dorfbewohner|dorfbewohnerin)( (deiner|eurer) wahl)?]
  person.{name}: ["(?<!auf )(<the> )?<name>"]

quantities:
  unhappy:
    - (unglückliche|unglücklichen|unglücklicher) (dorfbewohner|dorfbewohnern|bewohner)
    - (dorfbewohner|bewohner|jemand)<gap> unglücklich
    - (?<=niemand )(im dorf )?unglücklich
  "{mark}.{target}": [<mark> <target>, "(?P<target>auf (dieser karte|karte \\d+))<gap> <mark>"]
  "{mark}.card": [diese karte<gap> <mark>]
  marks.{mark}: [(?=ungl)<mark>]
  cards: [(karten|karte)( <glue>)* im spiel]
  card.{card}: ["karte<card_number>(?<=[\\dab])"]
  title.{name}: [karte <name>( nicht)?(?= im spiel)]
  colour.{colour}: [(?P<colour><colours>)( -)? <trophy>, <trophy> (in|der farbe) (?P<colour><colours>), <trophy> <colour>]
  trophies: [<trophy>]
  subtitle.{name}:
    - (<trophy>( <glue>)* )?<subtitle>( :)? <name><to_the_end>
    - <trophy> (?=[^()]* \d( |$))<name><to_the_end>
    - <name>( -)? <trophy>
  trophy.{name}: [<trophy> <name><to_the_end>]
  sticker.{sticker}: ["sticker (?P<sticker>\\d+ [a-z])"]
  stickers: [sticker|stickern]
  players: [spieler|personen|mitspielende]
  "{goods}": [(?P<goods><goods>)]
  unhappy.{name}: [<name><gap> unglücklich]
  lives.{name}: [<name>(?=( <small>)* (lebt|leben|wohnt|wohnen|im dorf (ist|sind))( |$)), "(?:(?<=wohnt )|(?<=lebt )|(?<=^ist ))<name>(?=( <small>)* (im dorf|in eurem dorf|bei euch))"]
  thing.{name}: ["(?:(?<=ein )|(?<=eine )|(?<=einen )|(?<=die )|(?<=das )|(?<=den ))<name><to_the_end>"]

words:
  get: >-
    erhalte|erhaltet( ihr)?|erhält( das dorf)?|bekomme|bekommt( ihr)?|gewinne|gewinnt( ihr)?|nimm( dir)?|nehmt( euch)?|
    sammle|sammelt|du (erhältst|bekommst|gewinnst)|ihr (erhaltet|bekommt|gewinnt)|(das|euer) dorf (erhält|bekommt|gewinnt)|
    (erhältst|bekommst|gewinnst) du
  stick: klebe|kleb|klebt|platziere|platziert
  shared_verb: <get>|<stick>
  and: und|sowie
  or: oder
  either: entweder|wahlweise
  the: der|die|das|den|dem
  all: (all |alle |alles )?(euer|eure|dein|deine) (ganzes|ganze|gesamtes|gesamte)|(all|alle)( euer| eure| dein| deine)?|alles
  more: weitere|weiteres|weiteren|zusätzliche|zusätzliches|neue|neuen|neuer
  any_resource: >-
    (beliebige|beliebigen) (rohstoff|rohstoffe)|(rohstoff|rohstoffe) (deiner|eurer|nach) wahl
  marker: sticker|stickern|marker
  trophy: trophäe|trophäen
  subtitle: untertitel
  beside: neben|auf|von|vom|bei|zu|an
  filler: >-
    dazu|dann|danach|anschließend|außerdem|zusätzlich|sofort|jetzt|nun|dafür|aber|so|je|jeweils|auch|noch|trotzdem|ebenfalls|zum dank|
    als (dank|lohn|belohnung)|in (jedem fall|beiden fällen)
  sequel: dann|außerdem|zusätzlich|dafür
  for_all: danach|anschließend|in (jedem fall|beiden fällen)|so oder so
  players: du|ihr
  purpose: um
  purpose_words: um|zu
  in_exchange: gegen|für|→
  exchanging: geben|schenken|anbieten|spenden|ein|tauschen|eintauschen
  taking: nehmen|annehmen|behalten|verlangen|fordern|verkaufen|verkaufe|finden|verdienen|arbeiten|stehlen|einstecken|holen|bitten
  nobody: er|sie|es|wer|jemand|man|alle|nebel|ruhe|regen|frühling|sommer|herbst|winter|frost|kälte|wolken
  detail: aus dem vorrat|als (dank|lohn|belohnung)|dazu|hinzu|([,(] )?abgerundet( \))?|mehr|zusätzlich|extra|für (deine|eure) (mühe|hilfe)

  if: wenn|falls|sofern|solange
  unless: außer( ,)? wenn|es sei denn( ,)?|außer
  only: (aber )?nur( ,)?
  asking: hast|habt|hat|ist|sind|besitzt|gibt es|liegt|liegen|steht|stehen|klebt (auf|neben)|kleben|lebt|leben|wohnt|wohnen|solltest|solltet
  rolled: bei( einer| mindestens| höchstens)? \d+|ab \d+|bei (erfolg|misserfolg)|mit( mindestens)? \d+
  otherwise: >-
    (wenn|falls) (nicht|nein)(?= [,:])|(wenn|falls) (du|ihr)( das| es| dies)? nicht( genug)?( zahlen| bezahlen)?
    (kannst|könnt|tust|tut|hast|habt|willst|wollt|zahlst|zahlt)(?= [,:])|(kannst du|könnt ihr|tust du|tut ihr)( das| es)? nicht( zahlen| bezahlen)?|
    sonst|ansonsten|andernfalls|anderenfalls
  in_that_case: >-
    (wenn|falls) ja|(wenn|falls) (du|ihr) (das|es|dies) (tust|tut)|(tust du|tut ihr) (das|es|dies)(?! nicht)|in diesem fall
  each: für (jeden|jede|jedes|je)|pro|je
  up_to: höchstens|maximal|max \.|bis zu
  offer: >-
    (du (kannst|darfst)|ihr (könnt|dürft)|(kannst|darfst) du|(könnt|dürft) ihr)( <filler>| einmal)?|
    wenn (du (willst|möchtest|magst)|ihr (wollt|möchtet|mögt))( ,)?( (kannst|darfst) du| (könnt|dürft) ihr)?
  opens_options: <offer>|(willst|möchtest|wirst) du|(wollt|möchtet) ihr|du musst|ihr müsst|entweder|(entscheide|wähle)( dich)?( , ob du| zwischen)
  at_least: mindestens|wenigstens|mind \.|oder mehr|ab|\+
  at_most: höchstens|maximal|oder weniger|nicht mehr als
  over: mehr als|über
  under: weniger als|unter
  exactly: genau
  not: nicht|kein|keine|keinen|keiner|keins|niemand
  glue: >-
    <the>|ihr|du|es|habt|hast|hat|haben|besitzt|ist|sind|gibt|liegt|liegen|steht|stehen|klebt|kleben|lebt|leben|wohnt|wohnen|
    beträgt|befindet|befinden|sich|im|in|bei|mit|auf|euch|euer|eure|eurem|euren|eurer|dorf|vorrat|spiel|spielplan|schon|bereits|noch|
    mehr|jetzt|insgesamt|gerade|derzeit|zurzeit|übrig|dort|gebaut|gewonnen|erhalten|aufgeklebt|solltest|solltet|[,:"]
  having: liegt|liegen|habt|hast|hat|besitzt|gibt|steht|gebaut
  small: <glue>|<not>|<count>|<at_least>|<at_most>|<over>|<under>|<exactly>

  condition: >-
    wenn|falls|sofern|sobald|solange|sonst|ansonsten|andernfalls|außer|oder|entweder|nicht|nie|niemals|kein|keine|
    keinen|pro|je|jede|jeden|jeder|jedes|jedem|immer|mindestens|höchstens|bis zu|kannst|könnt|darfst|dürft|
    stattdessen|statt|anstatt|nächsten|nächstes|später|einmal|bei (einer|erfolg|misserfolg)|
    ^(hast|habt|hat|ist|sind|besitzt|gibt|liegt|steht|solltest|solltet|mit|ohne)
  occasion: zu|zum|zur|am|an|im|in|bei|beim|nach|vor|für|während|ab|als aktion|aktion
  instead: stattdessen|statt|anstatt|gilt nur|(aber )?nur( ,)? (wenn|falls)
  chance: würfle|würfelt|würfel|wirf eine münze
  decision: entscheide|entscheidet|entscheiden|entscheidung|bestimme|bestimmt|wähle|wählt|wählst|wahl|was (tust du|tut ihr|machst du|macht ihr)
  call_to_decide: >-
    (^|[.!?,:¤] |(und|dann|nun|jetzt) )(entscheide|entscheidet|entscheidung|wähle|wählt|(deine|eure) wahl)|
    (triff|trefft) eine (wahl|entscheidung)|(musst|müsst)( dich| euch)? (entscheiden|wählen)|(du hast|ihr habt) die wahl|
    (wählst|entscheidest) du|(wählt|entscheidet) ihr|was (tust du|tut ihr|machst du|macht ihr)
  option: option|wahl
  chosen: wenn|falls|bei|hast|habt
  outcome: auswirkung|auswirkungen|ergebnis|folge|konsequenz
  refers_back: er|sie|darin|dahinter|darunter|drinnen|daraufhin|leider|zum dank
  now: sofort|effekt|belohnung|ereignis
  action: aktion|aktionen
  year_end: (am |zum |an jedem )?jahresende|(am )?ende (des|jedes|dieses) jahres
  card: karte|katalogkarte|katalog|nr( \.)?|nummer
  event: ereignis|ereigniskarte|jahr
  page: seite
  before_section: lies|lest|abschnitt|bei|storyheft
  instruction: >-
    holz|nahrung|gold|erz|zufriedenheit|sticker|trophäe|karte|lies|lest|erhalte|verliere|klebe|klebt|würfle|
    entferne|entfernt|rohstoff|rohstoffe|<marks>
  verb: >-
    erhalte|erhaltet|erhältst|erhalten|verliere|verliert|verlierst|verlieren|gib|gebt|ausgeben|lies|lest|klebe|klebt|kleben|
    lege|legt|nimm|nehmt|entferne|entfernt|würfle|würfelt|tausche|tauscht|behalte|zahle|zahlt|bezahle|bekommst|bekommt|sammle|ziehe
  after_open_hyphen: und|oder|bis|sowie
