# Was auf den Karten steht. Aufbau und Schreibweise: siehe ../en/formulas.yaml.

goods:
  wood: holz|hölzer|holzes
  food: nahrung
  gold: gold|goldes
  ore: erz|erze|erzes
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

rewordings:
  "erhalte {a}":
    - (lege|legt) (?P<a><some>) (zu euren( verfügbaren)? rohstoffen|in euren vorrat)
  "verliere {a}":
    - (lege|legt|gib|gebt) (?P<a><some>)( zurück)? in den( allgemeinen)? (vorrat|markervorrat)( zurück)?
    - (wirf|werft|lege|legt) (?P<a><some>) (ab|weg|zurück)
    - (entferne|entfernt) (?P<a>\d+ (herz|herzen|zufriedenheit))(( -)? sticker)?( von der (leiste|zufriedenheitsleiste))?(?= \.|$)
  "erhalte {n} zufriedenheit":
    - ((die|eure) )?zufriedenheit steigt um (?P<n>\d+)
    - (steigt|erhöhe|erhöht) (die|eure) zufriedenheit um (?P<n>\d+)
    - <stick> (?P<n><count>) (herz|herzen)(( -)? sticker)? auf die (leiste|zufriedenheitsleiste)
  "verliere {n} zufriedenheit":
    - ((die|eure) )?zufriedenheit (sinkt|fällt) um (?P<n>\d+)
    - (sinkt|senke|senkt) (die|eure) zufriedenheit um (?P<n>\d+)
  "{n}": ['(?P<n>\d+) x(?= <goods>)']
  "{n} holz , {n} nahrung , {n} gold und {n} erz": ["(?P<n><count>) von jedem rohstoff"]
  "{n} {a} , {n} {b} und {n} {c}": ["je (?P<n><count>) (?P<a><goods>) , (?P<b><goods>) und (?P<c><goods>)"]
  "{n} {a} und {n} {b}": ["je (?P<n><count>) (?P<a><goods>) und (?P<b><goods>)"]
  "{a}": ["(?P<a><get>|<lose>) je(?= <count> (<goods>|¤) (,|und) )"]
  "verliere 1 {a} pro 2 {a}":
    - <lose> die hälfte (eurer|eures|deiner|deines|der|des) (?P<a><goods>) [,(] abgerundet( \))?
  # Ohne Umlaute wäre „zählt“ auch „zahlt“.
  "{a} hat": ['(?P<a>dorf (<small> )*<goods>) zählt']
  "hat {a}": ["zählt (?P<a>(euer|das) dorf)(?= <small>)"]
  "{a} oder {b}":
    - ^(?P<b>[^:]+?) , <unless> (?P<a>(du|ihr) (gibst|gebt|zahlst|zahlt|bezahlst|bezahlt) <some>( aus| ab)?)(?= \.|$)
    - ^(?P<b>[^:]+?) , (<unless> (du|ihr)|<if> (du|ihr) nicht) (?P<a><some> <paid>)(?= \.|$)
    - ^<if> (du|ihr) nicht (?P<a><some> <paid>) , (?P<b>[^.]+?)(?= \.|$)
  "gib {b} aus und erhalte {a}":
    - (?P<a><some>) (für|gegen) (?P<b><some>) (zu )?(kaufen|erwerben|erhalten)
    - (kaufe|kauft) (?P<a><some>) für (?P<b><some>)
    - für (?P<b>\d+ (<goods>|¤)) (?P<a><some>) (zu )?(kaufen|erwerben|erhalten)
    - (?P<b><some>) (für|in|gegen) (?P<a><some>) (zu )?(verkaufen|umtauschen|umwandeln)
  "du darfst {a} ausgeben und":
    - (wenn|falls) (du|ihr) (?P<a><some>) <paid> ,
    - ^(gibst du|gebt ihr|zahlst du|zahlt ihr) (?P<a><some>)( aus| ab)? ,(?= <verb> (du|ihr))
  "{v} {a}": ["(?P<v>gib|gebt|zahle|zahlt)( ,)? (wenn|falls) möglich( ,)? (?P<a><some>)"]
  "erhalte 1 {a} pro": ["<get> so (viel|viele) (?P<a><goods>|¤)( ,)? wie"]
  "{v} {a} , sonst {v} {b}": ["(?P<v><get>|<lose>) (?P<a>[^.]+?) [,;] <otherwise>( nur)? (?P<b><some>)"]
  "{v} {b} {c} , sonst {v} {a}":
    - (?P<v><get>|<lose>) (?P<a><some>) [,(]( oder)? (?P<b><some>)( ,)? (?P<c><if> [^.()]+?)( \))?(?= \.|$)
  "{v} karte {a} und karte {b}": ["(?P<v><get>)( die)? (karten|karte) (?P<a>\\d+) und (?P<b>\\d+)(?= [.,]|$)"]
  "; erhalte {a}": ["(, )?plus (?P<a><some>)(?= <each>)"]
  "entferne {a} und klebe {b}": ['(ersetze|ersetzt)( den)?( sticker)? (?P<a><code>) durch( den)?( sticker)? (?P<b><code>)']
  "klebe {b} über sticker {a}": ['(überklebe|überklebt)( den)?( sticker)? (?P<a><code>) mit( dem)?( sticker)? (?P<b><code>)']
  "lege {a} ab und lege {b} ab": ["(lege|legt) (?P<a>diese karte|karte \\d+) und (?P<b>diese karte|karte \\d+) ab"]
  "{a} lege karte {n} ab": ["(?P<a>karte (?P<n>\\d+) [^.]*?) (lege|legt|wirf|werft) sie( <filler>)? ab"]
  "{a} auf karte {n}": ["(?P<a>karte (?P<n>\\d+) [^.]*?<marks>(( -)? <marker>)?) (darauf|davon|auf sie|von ihr)"]
  "{a} auf dieser karte":
    - (?P<a><marks>(( -)? <marker>)?) (darauf|davon|hierher|(von )?hier|hierauf|hierhin|auf sie|auf ihr)
    - (hier|hierher|darauf|dort) (?P<a>(<small> |<more> )*<marks>(( -)? <marker>)?)(?! -| <marker>| (?!<stuck_on>)<beside> )
  "auf karte {n} {a}": ["(?<!auf )karte (?P<n>\\d+) (?P<a>(<small> )*<marks>(( -)? <marker>)?)(?= (hat|trägt|,))"]
  "{v} {a} {target}": ["(?P<v><stick>( <filler>)?|entferne|entfernt) (?P<target><beside>( \\w+){1,3}?) (?P<a><count> (<marks>|¤)(( -)? <marker>)?)"]
  "klebe 1 unglück neben {name}":
    - (?<![\w'] )<name> ((erhält|bekommt) <count> unglück(( -)? <marker>)?|(wird|ist (ab )?(jetzt|nun)) unglücklich)
  "{a} unglück neben {who}":
    - (?P<a>(?P<who>\w+) unglücklich( ist)? [,:] [^.]*?(entferne|entfernt)) (sein|seinen|ihr|ihren|den|das|1) unglück(( -)? <marker>)?( <beside> (ihm|ihr))?(?! <beside>| -| <marker>)
  "{a} {who}":
    - (?P<a>(?P<who>\w+)( <glue>)* (lebt|wohnt) , [^.]*?unglück(( -)? <marker>)? <beside>) (ihn|ihm|sie|ihr)
    - (?P<a>(lebt|wohnt)( \w+)?? (?P<who>\w+)( <glue>)+ , [^.]*?unglück(( -)? <marker>)? <beside>) (ihn|ihm|sie|ihr)
  "{a} und klebe sticker {b} auf": ['(?P<a><moves_in>) \( sticker (?P<b><code>) \)']
  "{name} unglücklich": ["(?:neben|bei) <name> (ein|1) unglück(( -)? <marker>)?(?= (klebt|liegt|,))"]
  "kein dorfbewohner": [keiner (eurer|der) dorfbewohner]
  "im dorf lebt": [zu (euren|den) dorfbewohnern (gehört|zählt)|(ein|eine) (dorfbewohner|dorfbewohnerin) ist]
  "dorfbewohner {a}": ['(menschen|leute|personen) (?P<a>(<glue> )*dorf)']
  "mit untertitel {name}": ["(, )?deren untertitel <name> (lautet|ist)", "(den )?untertitel <name> trägt"]
  "erhalte die trophäe {name} ( {c} )": ["<get> die (?P<c><colours>)( -)? trophäe <name>(?= [.,]| und |$)"]
  "wenn {a} ,": ['(?<![\w,] )(?P<a>(\d+ (\+|oder mehr|oder weniger)|(mindestens|ab) \d+) <goods>) :']

questions:
  '\2 \1?': (?:wenn|falls|sofern) (?!.*\b(?:kein\w*|nicht\w*|niemand|und|oder(?! mehr| weniger))\b)([^,]+) (habt|hast|hat|besitzt|lebt|leben|wohnt|wohnen|ist|sind|liegt|liegen|klebt|kleben|steht|gibt|trägt)

formulas:
  gain:
    - <get> <amounts>
    - <counted>( <filler>)? (zu )?(erhalten|bekommen|nehmen|gewinnen|kaufen|<gathering>)
    - (?:\+|das bringt( euch| dir)?) <amounts>
    - <counted> (zieht|ziehen) (ein|zu|ins dorf)
  lose:
    - <lose> <amounts>
    - (<must> )?<counted> (zu )?verlieren
    - <counted> (zieht|ziehen) (aus|weg|fort)
  spend:
    - (gib|gebt( ihr)?|gibst du|du gibst|ihr gebt) <amounts>( dafür| für( (?!<condition> )[a-z]+){1,3})? (aus|ab)
    - (zahle|zahl|zahlt|bezahle|bezahl|bezahlt|du (zahlst|bezahlst)|ihr (zahlt|bezahlt)|kosten( :)?|(das |es )?kostet( euch| dich)?) <amounts>
    - (gib|gebt|schenke|schenkt|zahle|zahlt|bezahle|bezahlt)( (?!<condition> )[a-z]{3,}){1,3} <counted>
    - (<must> )?<counted>( <filler>)? (ausgeben|auszugeben|abgeben|abzugeben|(zu )?(zahlen|bezahlen)|<paid>)
    - ((tausche|tausch|tauscht) )?<counted>(?= (gegen|→) )
    - (verkaufe|verkauft) <counted>(?= für )
  take_card:
    - (<get>|ziehe|zieh|zieht|suche|sucht|hole|holt)( <filler>)?( die)?( ¤)? (karte|katalogkarte)( nummer| nr( \.)?)?<card_number>( aus dem (katalog|katalogstapel))?( heraus)?( und (handle|handelt) sie ab)?
    - (die )?(karte|katalogkarte)<card_number> (zu )?(erhalten|nehmen|ziehen|bekommen)
  read:
    - (lies|lest( ihr)?|liest du|schlage|schlagt)( <filler>)?( weiter)?( bei| im storyheft)?( den)?( abschnitt)?<section_number>( im storyheft)?( vor| weiter| nach)?
    - weiter (bei|mit)( abschnitt)?<section_number>
    - (abschnitt )?(¤ )?(?P<section>\d+ \. \d+) (zu )?lesen
    - ¤ (?P<section>\d+ \. \d+)
  sticker:
    - <stick>( <filler>)?( den| die)?( sticker|(?= <code>))<sticker_code>( auf den spielplan)?( (auf|ein)(?= [.,;:(!\-]| <and> | <verb>|$))?
    - <get>( den)? sticker (?P<sticker><code>)
    - (den )?sticker<sticker_code>( auf den spielplan)? (auf|aufkleben|aufzukleben|(zu )?(kleben|platzieren))
  remove_sticker:
    - (entferne|entfernt|ziehe|zieht|löse|löst)( <filler>)?( den| die)?( sticker)? (?P<sticker><code>)( vom spielplan)?( ab)?
    - (den )?sticker (?P<sticker><code>) (zu )?entfernen
  trophy:
    - <get>( <filler>)?( die)? trophäe (?P<name>[^()]+?) <colour>
    - (die )?trophäe (?P<name>[^()]+?) <colour> (zu )?(erhalten|bekommen)
  mark:
    - <stick>( <filler>)?( <how_many>)?( <more>)? <mark> <target>( auf)?
    - <how_many> <mark> <target> (zu )?(kleben|platzieren)
    - (lege|legt|setze|setzt)( <filler>)? <how_many> <mark> <target>
  unmark:
    - (entferne|entfernt|überklebe|überklebt)( <filler>)?( <how_many>)? <mark> <target>
    - <how_many> <mark> <target> (zu )?entfernen
  move_in:
    - (<the> (?=\w+ \w+ zieht)|(?P<other>\w+) und )?<name> <moves_in>
    - zieht <name> (ins dorf|bei euch ein)
  move_out:
    - ((?P<other>\w+) und )?<name> <moves_out>
    - verlässt <name> (das|euer) dorf
  keep:
    - (diese|die) karte (bleibt|verbleibt)( (?!<condition> )\w+| bis zum <year_end>| bis auf weiteres)? im spiel
    - (behalte|behaltet|lass|lasst)( <filler>)? ((diese|die) karte( <filler>)?( im spiel)?|sie im spiel)
    - (sie )?bleibt( diese karte)? im spiel|im spiel behalten
    - (stecke|steckt|schiebe|schiebt) (diese|die) karte unter den spielplan
  discard:
    - (lege|leg|legt( ihr)?|legst du|wirf|werft)( <filler>)? ((diese|die) (karte|ereigniskarte)|sie|diese)( <filler>)? ab
    - (entferne|entfernt) diese karte aus dem spiel
    - ablegen|wird (diese|die) karte abgelegt|kommt (diese|die) karte auf den ablagestapel
    - (diese |die )?karte (ablegen|abzulegen|wird( <filler>)? abgelegt|kommt( <filler>)? auf den ablagestapel)
    - (lege|legt)( <filler>)? (diese|die) karte( <filler>)? auf den ablagestapel
    - (lege|leg|legt|wirf|werft)( <filler>)?( die)? karte (?P<card>\d+( [ab])?)( <filler>)? ab

targets:
  card: [(diese|dieser|die|der) karte|(diesen|diesem) abschnitt]
  card.{card}: ['((die|der) )?karte<card_number>']
  sticker.{sticker}: ['((den|dem) )?sticker<sticker_code>']
  board: [(den|dem|euren|eurem) spielplan]
  villager: ['(einen|einem|eine|einer|1)( beliebigen| beliebige)? (dorfbewohner|dorfbewohnerin)( (deiner|eurer) wahl)?']
  person.{name}: ["(?<!auf )(?!<nobody>)(<the> )?<name>"]

quantities:
  unhappy:
    - (unglückliche|unglücklichen|unglücklicher) (dorfbewohner|dorfbewohnern|bewohner)
    - (dorfbewohner|bewohner|jemand)<gap> unglücklich
    - (?<=niemand )(im dorf )?unglücklich
  "{mark}.{target}": [<mark> <target>, "(?P<target>auf (dieser karte|karte \\d+))<gap> <mark>"]
  "{mark}.card": [diese karte<gap> <mark>]
  marks.{mark}: ['(?=ungl)<mark>']
  cards: [(karten|karte)( <glue>)* im spiel]
  card.this: [diese karte noch]
  card.{card}: ["karte<card_number>(?<=[\\dab])"]
  title.{name}: ['karte <name>( nicht)?(?= im spiel)']
  colour.{colour}:
    - (?P<colour><colours>)( -)? <trophy>
    - <trophy> (in|der farbe) (?P<colour><colours>)
    - <trophy> <colour>
  trophies: [<trophy>]
  subtitle.{name}:
    - (<trophy>( <glue>)* )?<subtitle>( :)? <name><to_the_end>
    - <trophy> (?=[^()]* \d( |$))<name><to_the_end>
    - <name>( -)? <trophy>
    - <trophy> (?=")<name><to_the_end>
  trophy.{name}: [<trophy> <name><to_the_end>]
  sticker.{sticker}: ["sticker (?P<sticker>\\d+ [a-z])"]
  stickers: [sticker|stickern]
  players: [spieler|personen|mitspielende]
  "{goods}": ['(?P<goods><goods>)']
  unhappy.{name}: [<name><gap> unglücklich]
  lives.{name}:
    - <name>(?=( <small>)* (lebt|leben|wohnt|wohnen|im dorf (ist|sind))( |$))
    - "(?:(?<=wohnt )|(?<=lebt )|(?<=^ist ))<name>(?=( <small>)* (im dorf|in eurem dorf|bei euch))"
  thing.{name}: ["(?:(?<=ein )|(?<=eine )|(?<=einen )|(?<=die )|(?<=das )|(?<=den ))<name><to_the_end>"]

words:
  get: |-
    erhalte|erhaltet( ihr)?|erhält( das dorf)?|bekomme|bekommt( ihr)?|gewinne|gewinnt( ihr)?|nimm( dir)?|nehmt( euch)?|
    sammle|sammelt|du (erhältst|bekommst|gewinnst)|ihr (erhaltet|bekommt|gewinnt)|(das|euer) dorf (erhält|bekommt|gewinnt)|
    (erhältst|bekommst|gewinnst)( du)?
  lose: verliere|verlier|verliert( ihr| das dorf)?|verlierst( du)?|du verlierst|ihr verliert|(das|euer) dorf verliert
  must: (du )?musst|(ihr )?müsst|musst du|müsst ihr
  paid: ausgibst|ausgebt|abgibst|abgebt|zahlst|zahlt|bezahlst|bezahlt
  stick: klebe|kleb|klebt( ihr)?|klebst du|platziere|platziert
  shared_verb: <get>|<stick>|entferne|entfernt
  and: und|sowie
  or: oder
  either: entweder|wahlweise|nach (deiner |eurer )?wahl(?= \d)
  the: der|die|das|den|dem
  all: (all |alle |alles )?(euer|eure|dein|deine) (ganzes|ganze|gesamtes|gesamte)|(all|alle)( euer| eure| dein| deine)?|alles
  more: weitere|weiteres|weiteren|zusätzliche|zusätzliches|neue|neuen|neuer
  any_resource: |-
    (beliebige|beliebigen) (rohstoff|rohstoffe)|(rohstoff|rohstoffe) (deiner|eurer|nach) wahl
  marker: sticker|stickern|marker
  trophy: trophäe|trophäen
  subtitle: untertitel
  beside: neben|auf|von|vom|bei|zu|an
  covering: über|anstelle von|an die stelle von
  stuck_on: auf(?= [.,;:]| und |$)
  onto: unter
  until: bis zum
  reason: ((für|an|von|durch|wegen) (der|die|das|den|dem|des|(sein|ihr|eur|dein)[a-z]*|euer)|als|vom|zum|zur)( [a-z]+| -){1,3}
  moves_in: |-
    (zieht|ziehen)( <filler>)?(( bei euch)? ein(?! \w+ \.)| (ins|in euer|in das) dorf( ein)?| zu euch( ins dorf)?)|
    (wird|werden|(ist|sind)( ab)? (jetzt|nun))( ein| eine)?( <more>)? (dorfbewohner|dorfbewohnerin|teil (des|eures) dorfes)|
    (wohnt|lebt) (ab jetzt|ab sofort|von nun an|fortan|jetzt|nun) (im dorf|in eurem dorf|bei euch)|lässt sich (im dorf|bei euch) nieder
  moves_out: (zieht|ziehen)( aus dem dorf)? (aus(?! <the>)|weg|fort)|(verlässt|verlassen) (das|euer) dorf
  filler: |-
    <for_all>|dazu|dann|zuerst|zunächst|obendrein|zudem|doch|im gegenzug|denn|gemeinsam|außerdem|zusätzlich|sofort|jetzt|nun|dafür|aber|so|je|jeweils|auch|noch|trotzdem|ebenfalls|
    (zum dank|als (dank|lohn|belohnung))( für (deine|eure) \w+)?|für (deine|eure) (mühe|hilfe)|dadurch|dabei|deshalb|daher|leider|zum glück|immerhin
  sequel: dann|zudem|obendrein|außerdem|zusätzlich|dafür
  for_all: |-
    danach|anschließend|im anschluss|zum schluss|zuletzt|schließlich|(in jedem|auf jeden) fall|in (beiden|allen) fällen|so oder so|
    egal( ,)? (wie|was|wofür) (du|ihr)( dich| euch)? (wählst|wählt|entscheidest|entscheidet|tust|tut)
  players: du|ihr
  purpose: um
  purpose_words: um|zu
  in_exchange: gegen|für|→
  exchanging: ein|tauschen|eintauschen
  giving: |-
    \w*(geben|gibst|zahlen|zahlst|schenken|schenkst|spenden|spendest|bieten|bietest|teilen|teilst|opfern|opferst|füttern|streuen)|<paid>|gib|gebt|kostet|kosten|
    spende|teile|opfere|biete|schenke|zahle|bezahle|verwende|verwenden|einsetzen|setzen|setze|investieren|investiere|beisteuern|überlassen|überlässt|
    stiften|stifte|spendieren|spendiere|bestechen|verbrennen|verheizen|verbrauchen|auftischen|servieren|zustecken|hinstellen|auslegen|liefern|wetten|(ihm|ihr|ihnen) leihen
  costs: kostet|kosten
  using: mit|aus
  indirect: |-
    erhalten|erhalte|erhältst|bekommen|bekomme|bekommst|gewinnen|gewinne|gewinnst|verlieren|verliere|verlierst|kriegen|bringt|
    <giving> (lassen|lässt)|lass|lasst|bitten|bitte|überreden|dass
  before_a_price: |-
    (gib|gebt)(?= aus( [.,:)]| und |$))|\((?= \))|für(?= (kaufen|anheuern|mieten)( |$))
  behind_a_price: (?:^|(?<=kannst )|(?<=darfst )|(?<=könnt )|(?<=dürft ))(für( [a-z]+){1,2} )?(ausgeben|auszugeben)
  gathering: |-
    sammeln|aufsammeln|einsammeln|hacken|hacke|ernten|ernte|pflücken|pflücke|schürfen|abbauen|fangen|angeln|annehmen|einstecken|verdienen|bergen
  selling: verkaufen|verkaufe|verkaufst|arbeiten|arbeite
  taking: <gathering>|<selling>|nehmen|behalten|verlangen|fordern|finden|stehlen|bitten|belohnung|tauschen|heimkehren
  nobody: er|sie|ihm|ihn|ihr|ihnen|es|wer|jemand|man|alle|nebel|ruhe|regen|frühling|sommer|herbst|winter|frost|kälte|wolken|rauch|duft|schnee|sturm|gewitter|nacht|stille|frieden|leben|niemand|geruch|hier|dort
  determiner: <the>|<count>|kein|keine|euer|eure
  detail: geschenkt|von (ihm|ihr|ihnen)|\( oder so (viel|viele) wie möglich \)|für immer|aus dem( allgemeinen)? (vorrat|markervorrat)|als (dank|lohn|belohnung)|dazu|hinzu|([,(] )?abgerundet( \))?|mehr|zusätzlich|extra|für (deine|eure) (mühe|hilfe)

  if: wenn|falls|sofern|solange(?! diese karte)
  once: sobald
  unless: außer( ,)? wenn|es sei denn( ,)?|außer
  only: (aber )?nur( ,)?
  asking: |-
    hast|habt|hat|ist|sind|besitzt|gibt es|liegt|liegen|steht|stehen|klebt (auf|neben)|kleben|lebt|leben|wohnt|wohnen|solltest|solltet|
    (?!<verb> |<get> |<stick> |<filler> )[a-z]+(t|en)(?= (<determiner>|ihr|eines|sich|mindestens) [^?:]* , (<filler> )?<verb>)
  rolled: bei( einer| mindestens| höchstens)? \d+|ab \d+|bei (erfolg|misserfolg)|mit( mindestens)? \d+
  otherwise: |-
    (wenn|falls) (nicht|nein)(?= [,:]| <imperative>)|(wenn|falls) (du|ihr)( das| es| dies)? nicht( genug)?( zahlen| bezahlen)?
    (kannst|könnt|tust|tut|hast|habt|willst|wollt|zahlst|zahlt)(?= [,:]| <imperative>)|(kannst du|könnt ihr|tust du|tut ihr)( das| es)? nicht( zahlen| bezahlen)?|
    (ist (er|sie) es nicht|bei weniger|habt ihr (weniger|keine|keins)|sind es weniger|(wenn|falls) das nicht (geht|möglich ist|zutrifft|der fall ist)|geht das nicht)(?= [,:]| <imperative>)|
    ist das nicht (möglich|der fall)|sonst|ansonsten|andernfalls|anderenfalls
  in_that_case: |-
    (wenn|falls) ja|(wenn|falls) (du|ihr) (das|es|dies) (tust|tut)|(tust du|tut ihr) (das|es|dies)(?! nicht)|in diesem fall
  each: (für (jeden|jede|jedes|je|jeweils)|pro|je)( volle| vollen)?
  up_to: höchstens|maximal|max \.|bis zu
  offer: |-
    (du (kannst|darfst)|ihr (könnt|dürft)|(kannst|darfst) du|(könnt|dürft) ihr)( <filler>| einmal)?|
    wenn (du (willst|möchtest|magst)|ihr (wollt|möchtet|mögt))( ,)?( (kannst|darfst) du| (könnt|dürft) ihr)?
  opens_options: <offer>|(willst|möchtest|wirst) du|(wollt|möchtet) ihr|du musst|ihr müsst|entweder|(entscheide|wähle)( dich)?( , ob du| zwischen)
  at_least: mindestens|wenigstens|mind \.|oder (mehr|höher)|ab|\+
  at_most: höchstens|maximal|oder (weniger|niedriger)|nicht mehr als
  over: mehr als|über
  under: weniger als|unter
  exactly: genau
  not: nicht|kein|keine|keinen|keiner|keins|niemand
  glue: |-
    <the>|ihr|du|es|habt|hast|hat|haben|besitzt|ist|sind|gibt|liegt|liegen|steht|stehen|klebt|kleben|lebt|leben|wohnt|wohnen|
    beträgt|trägt|sogar|befindet|befinden|sich|im|in|bei|mit|auf|euch|euer|eure|eurem|euren|eurer|dorf|vorrat|spiel|spielplan|schon|bereits|noch|
    mehr|jetzt|nun|dann|danach|damit|inzwischen|mittlerweile|aktuell|momentan|bisher|insgesamt|gerade|derzeit|zurzeit|übrig|dort|gebaut|gewonnen|erhalten|aufgeklebt|solltest|solltet|[,:"]
  having: liegt|liegen|habt|hast|hat|besitzt|gibt|steht|gebaut
  small: <glue>|<not>|<count>|<at_least>|<at_most>|<over>|<under>|<exactly>

  condition: |-
    wenn|falls|sofern|sobald|solange|sonst|ansonsten|andernfalls|außer|oder|entweder|nicht|nie|niemals|kein|keine|
    keinen|pro|je|jede|jeden|jeder|jedes|jedem|immer|mindestens|höchstens|bis zu|kannst|könnt|darfst|dürft|
    stattdessen|statt|anstatt|oft|mal|hälfte|nächsten|nächstes|später|einmal|bei (einer|erfolg|misserfolg)|
    ^(hast|habt|hat|ist|sind|besitzt|gibt|liegt|steht|solltest|solltet|mit|ohne)
  occasion: zu|zum|zur|am|an|im|in|bei|beim|nach|vor|für|während|ab|als aktion|aktion
  instead: stattdessen|statt|anstatt|gilt nur|(aber )?nur( ,)? (wenn|falls)
  requirement: voraussetzung|erfordert|benötigt|^nur( ,)? (wenn|falls|mit)
  chance: würfle|^würfelt|(einen|dem|den) würfel|wirf eine münze
  decision: entscheide|entscheidet|entscheiden|entscheidung|bestimme|bestimmt|wähle|wählt|wählst|wahl|was (tust du|tut ihr|machst du|macht ihr)
  call_to_decide: |-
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
  year_end_banner: jahresende
  card: karte|katalogkarte|katalog|nr( \.)?|nummer
  event: ereignis|ereigniskarte|jahr|stapel|ereignisstapel|j(?= \d)
  page: seite
  before_section: lies|lest|abschnitt|bei|storyheft
  instruction: |-
    holz|holzes|nahrung|gold|goldes|erz|erzes|zufriedenheit|sticker|trophäe|karte|lies|lest|erhalte|verliere|klebe|klebt|würfle|
    entferne|entfernt|rohstoff|rohstoffe|<marks>
  rule: ^<requirement>|^(halbiere|halbiert|verdopple|verdoppelt)( \w+)? <goods>|\d+ <goods>|<count> ¤|¤ ¤|(diese|dieser) karte|\d+ \. \d+|sticker <code>|<trophy> .*<colours>|<colours> <trophy>|<marks>( -)? <marker>
  imperative: erhalte|erhaltet|verliere|verliert|lege|legt|klebe|klebt|lies|lest|entferne
  verb: |-
    erhalte|erhaltet|erhältst|erhalten|verliere|verliert|verlierst|verlieren|gib|gebt|ausgeben|lies|lest|klebe|klebt|kleben|
    lege|legt|nimm|nehmt|entferne|entfernt|würfle|würfelt|tausche|tauscht|behalte|zahle|zahlt|bezahle|bekommst|bekommt|sammle|ziehe|entfernen|zu (kleben|entfernen)
  after_open_hyphen: und|oder|bis|sowie
