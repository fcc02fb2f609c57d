# What the printed cards say, as regular expressions over lower-case words.
# Words and punctuation marks stand one space apart, and ¤ is an icon. Write whole words: they are also the
# list that damaged words are repaired to. <name> is an entry of `words`, one of the four tables, or a slot
# from narrator/box/formulas/lexicon.py.

goods:
  wood: wood
  food: food
  gold: gold
  ore: ore
  happiness: happiness|heart|hearts
  villagers: villager|villagers

# What an icon can stand for, and the word that takes its place.
icons:
  wood: wood
  food: food
  gold: gold
  ore: ore
  happiness: happiness
  villagers: villagers
  misfortune: misfortune
  progress: progress
  card: card
  sticker: sticker
  trophy: trophy

marks:
  misfortune: misfortune|unhappiness
  progress: progress

colours:
  bronze: bronze
  silver: silver
  gold: gold|golden
  green: green
  blue: blue
  red: red
  purple: purple|violet
  grey: grey|gray
  black: black
  white: white
  yellow: yellow
  orange: orange
  brown: brown
  pink: pink

numbers:
  1: one|a|an|another
  2: two
  3: three
  4: four
  5: five
  6: six
  7: seven
  8: eight
  9: nine
  10: ten
  11: eleven
  12: twelve

# The usual wording, and the others that are turned into it, in this order. {x} is the group of that name.
rewordings:
  "gain {a}":
    - add (?P<a><some>) to (your (supply|stock|resources|stores)|the( happiness)? track)
  "lose {a}":
    - (discard|remove) (?P<a>\d+ (wood|food|gold|ore|happiness|¤))( from (your|the) (supply|stock|track))?(?! <beside>)
    - (return|put) (?P<a><some>)( back)? (to|in|into) the( general)? supply
  "gain {n} happiness":
    - (increase|raise)( your)? happiness by (?P<n>\d+)
    - (your )?happiness (rises|increases|goes up) by (?P<n>\d+)
  "lose {n} happiness":
    - (decrease|lower|reduce)( your)? happiness by (?P<n>\d+)
    - (your )?happiness (drops|falls|decreases|goes down) by (?P<n>\d+)
  "{n}": ['(?P<n>\d+) x(?= <goods>)']
  "{n} any resource": ["any (?P<n><count>) (resource|resources)"]
  "{n} wood , {n} food , {n} gold and {n} ore": ["(?P<n><count>) of (each|every) resource"]
  "lose 1 {a} per 2 {a}": ['lose half( of)?( your| the)? (?P<a><goods>) [,(] (rounded|round|rounding) down( \))?']
  "spend {b} to gain {a}":
    - buy (?P<a><some>) for (?P<b><some>)
    - (convert|turn) (?P<b><some>) into (?P<a><some>)
  "{a} or {b}":
    - ^(?P<b>[^:]+?)( ,)? <unless> you (?P<a>(spend|pay|give)[^.,]* <some>[^.,]*?)(?= \.|$)
    - ^<unless> you (?P<a>(spend|pay|give)[^.,]* <some>[^.,]*?) , (?P<b>[^.]+?)(?= \.|$)
  "you may {a} and": ["if you (?P<a>(spend|pay) <some>) ,"]
  "{a}":
    - (?P<a>(spend|pay|lose) <some>)( ,)? if (you can|you are able|able|possible)(?= \.|$)
    - (?P<a>remove [^.]*?)( [,(])? if (there is one|(she|he|they) (has|have) one|any|possible)( \))?(?= \.|$)
  "; gain {a}": ["(, )?plus (?P<a><some>)(?= <each>)"]
  "{a} and": ['both (?P<a>\w+) and']
  "gain 1 {a} per":
    - <get> (?P<a><goods>|¤) equal to (the|your) number of
    - <get> as (much|many) (?P<a><goods>|¤) as
  "{v} {a} , otherwise {v} {b}":
    - (?P<v><get>|lose) (?P<a>[^.]+?) [,;] otherwise( ,)? (?P<b><some>)
    - (?P<v><get>|lose) (?P<a>[^.]+?) , or (?P<b><some>) (if( you do)? not|otherwise)
  "{v} {b} {c} , otherwise {v} {a}":
    - (?P<v><get>|lose) (?P<a><some>) [,(]( or)? (?P<b><some>)( instead)? (?P<c>if [^.()]+?)( \))?(?= \.|$)
  "{v} card {a} and card {b}": ["(?P<v><get>|draw|discard) (cards|card) (?P<a>\\d+) and (?P<b>\\d+)(?= [.,]|$)"]
  "remove sticker {a} and place sticker {b}": ['(replace|swap)( sticker)? (?P<a><code>) (with|for)( sticker)? (?P<b><code>)']
  "place sticker {b} over sticker {a}": ['cover( sticker)? (?P<a><code>) with( sticker)? (?P<b><code>)']
  "{a} discard card {n}": ["(?P<a>card (?P<n>\\d+) [^.]*?) discard (it|that card)"]
  "{a} on card {n}": ["(?P<a>card (?P<n>\\d+) [^.]*?<marks>( <marker>)?) (on|onto|to|from) (it|that card)"]
  "{a} on this card":
    - (?P<a><marks>( <marker>)?)( (is|are))? ((on|onto|to|from) it|(from )?here)
  "{a} on card {n} ,": ["card (?P<n>\\d+) has (?P<a>[^.,]*?<marks>( <marker>)?)( on card \\d+)? ,"]
  "{a} on this card ,": ["(this card|it)( now)? has (?P<a>[^.,]*?<marks>( <marker>)?)( on this card)? ,"]
  "place {a} on this card": ['mark this card with (?P<a><count> <marks>)']
  "place 1 misfortune next to {name}":
    - give <name> (a|1|one) (misfortune|¤)( <marker>)?
    - (?<![\w'] )<name> ((gains|gets|receives|suffers) (a|1|one) misfortune( <marker>)?|becomes unhappy)
  "remove misfortune from {name}": ["remove <name> ' s (misfortune|¤)( <marker>)?"]
  "{a} misfortune from {who}":
    - (?P<a>(?P<who>\w+) (is unhappy|has (a|1) misfortune( <marker>)?) , [^.]*?remove) ((her|his|it)( misfortune( <marker>)?)?|\w+ misfortune( <marker>)? <beside> (her|him))
  "{a} {who}": ['(?P<a>(?P<who>\w+) (lives|is in)( <glue>| here)* , [^.]*?misfortune( <marker>)? <beside>) (her|him)']
  "is unhappy": ["has (a|1|any) misfortune( <marker>)?( <beside> (her|him|them))?(?= [,.?]|$)"]
  "unhappy villager": ['villager (with a|with 1|who has a|that has a) misfortune( <marker>)?|villager (who|that) is unhappy']
  "no villager": ["none of (your|the) villagers|(nobody|no one)(?=( <glue>)+ unhappy)"]
  "does not live": [no longer lives]
  "{a} and place sticker {b}": ['(?P<a><moves_in>) \( sticker (?P<b><code>) \)']
  "{name} moves in": [(add|welcome) <name> to (the|your) village]
  "no {a}": ['are out of (?P<a><goods>)']
  "lives in the village": ["is (one of|among) your villagers|lives (here|with you)(?= [,?])"]
  "villagers {a}": ['(people|residents|inhabitants) (?P<a>(<glue> )*village)']
  "with subtitle": [whose subtitle (is|reads)|with the subtitle]
  "the trophy {name} ( {c} )":
    - (?<!have )(?<!own )the (?P<c><colours>) trophy <name>(?= [.,]| and |$)
    - the (?P<c><colours>) (?=")<name> trophy
    - (?:(?<=gain )|(?<=earn )|(?<=receive ))the (?P<c><colours>) <name> trophy(?! \()
  "if {a} ,": ['(?<![\w,] )(?P<a>(\d+ (\+|or more|or fewer|or less)|at least \d+) <goods>) :']

# How a condition is put as a question, from its printed words. One with a denial stays as it is: "no" would be unclear.
questions:
  'do \1 \2?': if (you|we) (?!.*\b(?:no|not|and|or(?! more| fewer| less))\b)((?:have|own) (?:an?|the|any|at|more|fewer|less|exactly|\d+)\b[^,]+)
  '\2 \1 \3?': if (?!.*(?:\b(?:no|not|nobody|and|or(?! more| fewer| less)|who|that|which)\b|n['’]t))(\w+(?:\s\w+){0,2}) (is|are) ([^,]+)
  'does \1 live \2?': if (?!nobody)(\w+) lives ((?:in|with) \w+(?:\s\w+)?)

# By the kinds of narrator/box/effects.py.
formulas:
  gain:
    - <get> <amounts>
    - (?:\+|(the|your) village (gains|gets)|<gathering>) <amounts>
    - <counted> (moves|move) in
  lose:
    - (you( must)?( <filler>)? )?lose <amounts>
    - (the|your) village loses <amounts>
    - <counted> (moves|move) (out|away)
  spend:
    - (you( must| have to)?( <filler>)? )?(spend|pay|give up) <amounts>
    - (pay|give|hand|offer|lend)( (?!<condition> )[a-z]{3,}){1,3} <counted>
    - (give|(trade|exchange|swap)(?= <some> for)) <counted>
    - (cost|(this |that |it )?costs( you)?)( :)? <amounts>
    - ((trade|exchange|swap|sell) )?<counted>(?= (for \d|for ¤|→))
  take_card:
    - (<get>|(you )?draw|find|fetch|reveal)( the)?( catalogue| catalog)?( ¤)? card( number| no( \.)?| ¤)?<card_number>( (from|in) the (catalogue|catalog))?( and (resolve|read) it)?
  read:
    - ((you )?read|go to|turn to|see|look up|continue( reading)? (at|with))( on at)?( story| storybook)?( section| entry| passage)?<section_number>( (in|from|of) the (storybook|story book))?( aloud)?
    - ¤ (?P<section>\d+ \. \d+)
  sticker:
    - <stick>( on| down)?( the)?( sticker| stickers|(?= <code>))<sticker_code>( (on|onto|to|in) (the|your) (board|map|village)| on(?= [.,;:]| and | <verb>|$))?
    - <get> sticker (?P<sticker><code>)
  remove_sticker:
    - (remove|peel off|lose)( the)?( sticker| stickers)? (?P<sticker><code>)( from (the|your) (board|map|village))?
  trophy:
    - <get>( the)? trophy( :)? (?P<name>[^()]+?) <colour>
    - <get> the (?P<name>[^()]+?) trophy <colour>
    - <get> the (?P<name>[^()]+?) <colour> trophy
  mark:
    - <stick>( <how_many>)?( <more>)? <mark> <target>
  unmark:
    - (remove|cover|peel off)( <how_many>)? <mark> <target>
  move_in:
    - ((?P<other>\w+) and )?<name>( <filler>)? <moves_in>
  move_out:
    - ((?P<other>\w+) and )?<name>( <filler>)? <moves_out>
  keep:
    - ((this|the) card|it)( <filler>)? (stays|remains|is kept) in play|do not discard this card
    - (keep|leave) (this|the) card( in play)?|keep (it|this) in play|put this card into play
    - (stays|remains|keep) in play
    - (tuck|slide) (this|the) card under the board
  discard:
    - (you( must)?( <filler>)? )?discard ((this|the) (card|event)|it|this)
    - (put|place) (this|the) card (on|in|onto) the discard pile
    - (this|the) card is discarded
    - discard( this card)? after (reading|resolving)( it)?|discard(?= \.|$)|remove this card from (play|the game)
    - discard card (?P<card>\d+( [ab])?)

# Where a mark goes, after a word of `beside`.
targets:
  card: [(this|the) (card|section)]
  card.{card}: [card<card_number>]
  sticker.{sticker}: [sticker<sticker_code>]
  board: [(the|your) (board|map)]
  villager: ['(a|any|one|1|any one) villager( of your choice)?']
  person.{name}: ["(?<!on )(?!<nobody>)(<the> )?<name>"]

# What a condition or a "for each" can count. The first that leaves only small words over is taken.
# narrator/box/library/conditions.py says how each is judged.
quantities:
  unhappy:
    - unhappy (villager|villagers)
    - (villager|villagers|anyone|anybody|someone|somebody)<gap> unhappy
  "{mark}.{target}": ['<mark>( <glue>)*? <target>']
  "{mark}.card": [this card<gap> <mark>]
  marks.{mark}: ['(?=mis|unh)<mark>']
  cards: [(cards|card)( <glue>)* in play]
  card.this: ['this card( is)? still']
  card.{card}: ["card<card_number>(?<=[\\dab])"]
  title.{name}:
    - card <name>(?=( <small>)* in play)
    - <name> card(?=( <small>)* in play)
  colour.{colour}:
    - (?P<colour><colours>) <trophy>
    - <trophy> <colour>
  trophies: [<trophy>]
  subtitle.{name}:
    - (<trophy>( <glue>)* )?<subtitle>( :)? <name><to_the_end>
    - <trophy> (?=[^()]* \d( |$))<name><to_the_end>
    - <name> subtitle
    - (?:(?<= a )|(?<= an )|(?<= no )|(?<= any )|(?<= more )|(?<=\d )|(?=")|(?=[^()]* \d( ")? troph))<name>( -)? <trophy>
  trophy.{name}:
    - <trophy> <name><to_the_end>
    - <name>( <colour>)? <trophy>
  sticker.{sticker}: ["sticker (?P<sticker>\\d+ [a-z])"]
  stickers: [stickers]
  players: [players]
  "{goods}": ['(?P<goods><goods>)']
  unhappy.{name}: [<name> (is|are)<gap> unhappy]
  lives.{name}: ['<name>(?=( <small>)* (lives|live|(is|are)( not)? (in|a) (the |your )?(village|villager))( |$))( is a villager)?']
  thing.{name}: ["(?:(?<= a )|(?<= an )|(?<= no )|(?<= the )|(?<=^a ))<name><to_the_end>"]

words:
  get: (you( <filler>)? )?(gain|get|receive|take|collect|earn|win|claim|are awarded)
  lose: lose
  stick: (you( must)?( <filler>)? )?(stick|place|add|apply|put|affix|attach)
  # May stand for several formulas in a row.
  shared_verb: <get>|<stick>|discard|remove
  and: and|so
  or: or
  either: either(?! way| case)|your choice of
  the: the
  all: all( of)?( your| the)?
  more: more|extra|additional|new
  any_resource: (resource|resources) of (your choice|any kind|any type)|(of )?any (resource|resources)
  marker: sticker|stickers|mark|marks|marker|markers|token|tokens
  trophy: trophy|trophies
  subtitle: subtitle|subtitled
  # Before the place of a mark.
  beside: next to|beside|by|on|onto|to|from
  # A transparent sticker goes "on" another, which still counts. After these words, the other is gone.
  covering: over|on top of|covering|in place of|to cover|replacing
  stuck_on: on the board
  onto: near|adjacent to|above|below
  until: until
  # Behind a gain or a loss, the story's reason for it. It counts only with no word of the game in it.
  reason: ((for|from|to) (the|his|her|their|its|your)|as (a|an))( [a-z]+| [-']){1,4}
  moves_in: |-
    (moves|move) (in( with you)?|(into|to) (the|your) village|to town)|(joins|join) ((the|your) village|you as a villager)|
    (becomes|is now) (a( new)? villager|one of your villagers|part of (the|your) village)|(now lives|settles) in (the|your) village
  moves_out: |-
    (moves|move) ((out|away)( (of|from) (the|your) village)?)|(leaves|leave) ((the|your) village|town|for good)|is no longer a villager
  # May stand before a formula, or before its amount, without changing it.
  filler: |-
    <for_all>|also|immediately|now|but|still|additionally|first|in (return|thanks|gratitude|addition|exchange)|
    as (thanks|a (reward|result))|for your (trouble|help|efforts|kindness)|sadly|unfortunately|luckily|fortunately|alas
  # Ties a sentence to the condition or offer before it.
  sequel: also|additionally|in (return|addition)
  # Opens what follows whichever option was taken.
  for_all: |-
    then|afterwards|afterward|after that|finally|either way|in (any|either|every) case|in (both|all) cases|regardless|
    (whatever|whichever|no matter what) you (choose|chose|decide|do|pick)|whatever happens
  players: you
  # After a cost: what it is for.
  purpose: (in order )?to
  purpose_words: ^to
  in_exchange: for|→
  # The rest of a verb of trading, behind what is gained.
  exchanging: in return
  # In an option, these show whether an amount is its price or its yield. With `taking`, a mere amount is no price.
  giving: |-
    spend|spending|pay|paying|give|giving|cost|costs|donate|share|lend|offer|hand|use|using|sacrifice|contribute|invest|bet|wager|
    burn|serve|feed|send|toss|throw|spare|part with|tip|bribe|supply|provide|scatter|loan|slip|set out|put|drop|place|leave out|chip in
  # Names a price, and does not order it to be paid.
  costs: cost|costs
  using: with|using
  # With one of these, the amount may not be what the players give: "share your lunch to gain 2 happiness", "let him pay 2 gold".
  indirect: |-
    gain|gains|gaining|get|gets|receive|receives|win|wins|lose|loses|obtain|claim|brings|yields|
    let|ask|(have|make|tell|persuade|convince) (him|her|them|the)|<giving> (you|us|that)|offer to (?!<giving>)\w+
  # These words call for a price right behind them, or right before them.
  before_a_price: |-
    spend(?= (to|or|[.,:)])( |$)| and |$)|(buy|hire|rent|purchase)( \w+){1,4} for(?= [.,:]| (to|and) |$)|
    (him|her|it|them) with(?= [.:]|$)|\((?= \))
  behind_a_price: (?!)
  gathering: gather|collect|chop|harvest|pick|mine|catch|accept|pocket|earn|salvage|dig up
  selling: sell|work
  taking: <gathering>|<selling>|take|keep|demand|ask|find|steal|fetch|borrow|charge|(leave|return|home|away|off) with|reward|trade|swap
  # Whoever else moves in, these are no villagers.
  nobody: he|she|him|her|them|it|they|who|someone|everyone|fog|mist|rain|spring|summer|autumn|winter|frost|clouds|snow|smoke|night|darkness|everybody|anyone|nobody|one|here|there
  determiner: <the>|<count>|any|no|your
  # Behind a formula, these change nothing.
  detail: |-
    <for_all>(?= \.|$)|for good|forever|permanently|for now|\( or as (much|many) as (you (can|have)|possible) \)|from the general supply|
    (from|to) (him|her|them|the (?!<instruction>|<condition>)\w+(?= [.,]| and |$))|as (thanks|a reward)|in return|as well|
    ([,(] )?(rounded|round|rounding) down( \))?|more|extra|for your (trouble|help|efforts|kindness)

  if: if|provided( that)?|as long as(?! this card)|should
  once: once|when|as soon as
  unless: unless|except if
  only: (but )?only
  # These open a condition that has no "if".
  asking: (do|did) you (have|own)|have you|(is|are) there|does|is|are|has
  rolled: on( a)? \d+|on a roll|on (a )?(success|failure)|with( at least)? \d+
  otherwise: |-
    otherwise|(or )?else|if (not|no)(?= [,:]| <imperative>)|
    if (you|it|he|she|they|there) (cannot|can ' t|(can|do|does|have|has|is|are|will) not|(don|doesn|haven|isn|aren|won) ' t|are unable)( to)?( pay| do so| have enough| afford it| have (it|one))?(?= [,:]| <imperative>)|if you (refuse|decline)|(with|if you have) (fewer|less)(?= [,:]| <imperative>)|failing that
  in_that_case: if (so|yes)|if you (do( so| this| that)?|did|pay|paid)(?= [,:]| <imperative>)|in that case
  each: (for (each|every)|per)( full)?
  up_to: (up )?to a maximum of|at most|up to|maximum|max( \.)?
  offer: (you( <filler>)? (may|can)( choose to)?)( <filler>| once)?|if you (like|wish|want)( ,)?( you (may|can))?|optionally
  # Before options inside a sentence. It is not worth saying without them.
  opens_options: <offer>|(do|will|would) you( rather| want to)?|you (must|could)|either|(decide|choose)( whether to| between| to)?
  at_least: at least|or above|or more|or higher|\+
  at_most: at most|or (fewer|less|lower)|no more than
  over: more than|over|above
  under: (fewer|less) than|under|below
  exactly: exactly
  not: not|no|none|nobody|(don|doesn|haven|isn|aren) ' t
  # All that may stand in a condition besides what it counts, the number and the comparison.
  glue: |-
    the|you|your|there|have|has|own|is|are|do|does|got|live|lives|living|in|on|with|of|that|who|any|village|supply|stock|play|board|
    already|yet|still|now|then|altogether|available|remaining|left|currently|won|hold|total|built|placed|earned|gained|possess|[,:"]
  having: have|has|own|there|built
  small: <glue>|<not>|<count>|<at_least>|<at_most>|<over>|<under>|<exactly>

  # With one of these, a formula does not simply apply.
  condition: |-
    if|unless|when|whenever|once|while|otherwise|else|except|or|either|not|no|never|cannot|\w+n ' t|per|each|every|
    at (least|most)|up to|may|can|could|instead|next(?! to)|later|on (a (\d|roll)|success|failure)|times|as often|half|^(should|have you|with|without)
  # A lead-in that starts so says when or where, as in "At the start of your turn:".
  occasion: at|on|in|for|during|after|before|upon|as an action|action
  # Changes the sentence before it.
  instead: instead|only (applies|counts)|(applies|but) only|^only (if|when)
  # All that follows hangs on it.
  requirement: requires|required|requirement|^only (if|when)
  chance: roll (a|the|one|two|\d) (die|dice)|^roll|flip a coin
  decision: decide|decision|choose|choice|pick one|what (do|will) you do
  # "You decide to stay in bed" is story; these address the players.
  call_to_decide: |-
    (^|[.!?,:¤] |(and|then|now|must|do you|will you) )(decide|decision|choose|pick one|your choice)|
    (make|have) (a|your) (choice|decision)|what (do|will) you do
  option: option|choice
  chosen: if|for|on
  outcome: outcome|outcomes|result|results|consequence
  # A text that opens so goes on from another.
  refers_back: he|she|they|inside|behind it|underneath|sadly|in thanks
  now: immediately|effect|reward|event
  action: action|actions
  year_end: (at )?(the )?(year( ' s)?( -)? end|end( -)? of( -)?( the| each| every| this)? year)
  year_end_banner: end of year
  card: card|catalogue|catalog|no( \.)?|number
  event: event|year|deck|y(?= \d)
  page: page
  # A line that ends so goes on with a section number.
  before_section: read|section|entry|to
  # A sentence with one of these words, and a verb or a number, tells the players to do something.
  instruction: wood|food|gold|ore|happiness|sticker|trophy|card|resource|resources|<marks>|^(read|gain|lose|roll|remove|discard)
  # So does one with any of these.
  rule: ^<requirement>|^(halve|double)( \w+)? <goods>|\d+ <goods>|<count> ¤|¤ ¤|this card|\d+ \. \d+|(sticker|stickers) <code>|<trophy> .*<colours>|<colours> <trophy>|(a|1) <marks>( <marker>)?(?= <beside>| \.)|misfortune <marker>
  imperative: gain|lose|discard|read|remove
  verb: |-
    gain|lose|spend|pay|read|stick|place|put|take|draw|discard|remove|roll|trade|keep|receive|collect|earn
  # "fruit- and nut-trees" keeps its hyphen at the end of a line.
  after_open_hyphen: and|or
