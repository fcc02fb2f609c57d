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

# By the kinds of narrator/box/effects.py.
formulas:
  gain:
    - <get> <amounts>
    - (?:\+|(the|your) village (gains|gets)|gather|harvest) <amounts>
    - <counted> (moves|move) in
  lose:
    - (you( must)?( <filler>)? )?lose <amounts>
    - (the|your) village loses <amounts>
    - <counted> (moves|move) (out|away)
  spend:
    - (you( must)? )?(spend|pay|give up) <amounts>
    - (pay|give|hand|offer)( (?!<condition> )[a-z]{3,}){1,3} <counted>
    - give <counted>
    - (cost|(this |that |it )?costs( you)?)( :)? <amounts>
    - ((trade|exchange|swap|sell) )?<counted>(?= (for \d|for ¤|→))
  take_card:
    - (<get>|(you )?draw)( catalogue| catalog)?( ¤)? card( number| no( \.)?)?<card_number>( from the (catalogue|catalog))?
  read:
    - (read|go to|turn to|continue (at|with))( on at)?( story| storybook)?( section| entry)?<section_number>( in the (storybook|story book))?( aloud)?
    - ¤ (?P<section>\d+ \. \d+)
  sticker:
    - <stick>( on)?( the)? sticker<sticker_code>( (on|onto|to|in) (the|your) (board|map|village|water|river)| on)?
  remove_sticker:
    - remove( the)? sticker (?P<sticker>\d+ [a-z])( from the (board|map))?
  trophy:
    - <get>( the)? trophy (?P<name>[^()]+?) <colour>
    - <get> the (?P<name>[^()]+?) trophy <colour>
    - <get> the (?P<name>[^()]+?) <colour> trophy
  mark:
    - <stick>( <how_many>)?( <more>)? <mark> <target>
  unmark:
    - (remove|cover)( <how_many>)? <mark> <target>
  move_in:
    - <name> ((moves|move) (in|(into|to) (the|your) village)|(joins|join) (the|your) village)
    - <name> (becomes|is now) a villager
  move_out:
    - <name> ((moves|move) (out|away)|(leaves|leave) (the|your) village)
  keep:
    - (this|the) card (stays|remains) in play
    - (keep|leave) (this|the) card( in play)?
    - (stays|remains|keep) in play
    - (tuck|slide) (this|the) card under the board
  discard:
    - discard ((this|the) card|it)
    - (put|place) (this|the) card (on|in|onto) the discard pile
    - (this|the) card is discarded
    - discard$
    - discard card (?P<card>\d+( [ab])?)

# Where a mark goes, after a word of `beside`.
targets:
  card: [(this|the) (card|section)]
  card.{card}: [card<card_number>]
  sticker.{sticker}: [sticker<sticker_code>]
  board: [(the|your) (board|map)]
  villager: [(a|any|one|1|any one) villager( of your choice)?]
  person.{name}: ["(?<!on )(<the> )?<name>"]

# What a condition or a "for each" can count. The first that leaves only small words over is taken.
# narrator/box/library/conditions.py says how each is judged.
quantities:
  unhappy:
    - unhappy (villager|villagers)
    - (villager|villagers|anyone|anybody|someone|somebody)<gap> unhappy
    - (?<=no )one is unhappy|(?<=nobody )is unhappy
  "{mark}.{target}": [<mark>( <glue>)*? <target>]
  "{mark}.card": [this card<gap> <mark>]
  marks.{mark}: [(?=mis|unh)<mark>]
  cards: [(cards|card)( <glue>)* in play]
  card.{card}: ["card<card_number>(?<=[\\dab])"]
  title.{name}: [card <name>(?=( <small>)* in play), <name> card(?=( <small>)* in play)]
  colour.{colour}: [(?P<colour><colours>) <trophy>, <trophy> <colour>]
  trophies: [<trophy>]
  subtitle.{name}:
    - (<trophy>( <glue>)* )?<subtitle>( :)? <name><to_the_end>
    - <trophy> (?=[^()]* \d( |$))<name><to_the_end>
    - (?:(?<= a )|(?<= an )|(?<= no )|(?<= any )|(?=[^()]* \d( ")? troph))<name>( -)? <trophy>
  trophy.{name}: [<trophy> <name><to_the_end>, <name>( <colour>)? <trophy>]
  sticker.{sticker}: ["sticker (?P<sticker>\\d+ [a-z])"]
  stickers: [stickers]
  players: [players]
  "{goods}": [(?P<goods><goods>)]
  unhappy.{name}: [<name> (is|are)<gap> unhappy]
  lives.{name}: [<name>(?=( <small>)* (lives|live|(is|are)( not)? (in|a) (the |your )?(village|villager))( |$))( is a villager)?]
  thing.{name}: ["(?:(?<= a )|(?<= an )|(?<= no )|(?<= the )|(?<=^a ))<name><to_the_end>"]

words:
  get: (you( <filler>)? )?(gain|get|receive|take|collect|earn)
  stick: stick|place|add|apply|put
  # May stand for several formulas in a row.
  shared_verb: <get>|<stick>|discard
  and: and|so
  or: or
  either: either|your choice of
  the: the
  all: all( of)?( your| the)?
  more: more|extra|additional|new
  any_resource: (resource|resources) of (your choice|any kind|any type)|(of )?any (resource|resources)
  marker: sticker|stickers|mark|marks|marker|markers|token|tokens
  trophy: trophy|trophies
  subtitle: subtitle|subtitled
  # Before the place of a mark.
  beside: next to|beside|by|on|onto|to|from
  # May stand before a formula, or before its amount, without changing it.
  filler: >-
    then|afterwards|also|immediately|now|but|still|additionally|in (return|thanks|addition)|as (thanks|a reward)|
    either way|in (any|either) case
  # Ties a sentence to the condition or offer before it.
  sequel: also|additionally|in (return|addition)
  # Opens what follows whichever option was taken.
  for_all: then|afterwards|either way|in (any|either) case
  players: you
  # After a cost: what it is for.
  purpose: (in order )?to
  purpose_words: ^to
  in_exchange: for|→
  # The rest of a verb of trading, behind what is gained.
  exchanging: in return
  # With one of these, the amounts in an option are not its price.
  taking: take|accept|keep|demand|ask|sell|find|earn|work|steal|pocket|fetch|borrow|charge
  # Whoever else moves in, these are no villagers.
  nobody: he|she|it|they|who|someone|everyone|fog|mist|rain|spring|summer|autumn|winter|frost|clouds
  # After an amount: harmless detail.
  detail: from the supply|as (thanks|a reward)|in return|as well|([,(] )?(rounded|round|rounding) down( \))?|more|extra|for your (trouble|help|efforts)

  if: if|provided( that)?|as long as|should
  unless: unless|except if
  only: (but )?only
  # These open a condition that has no "if".
  asking: (do|did) you (have|own)|have you|(is|are) there|does|is|are|has
  rolled: on( a)? \d+|on a roll|on (a )?(success|failure)|with( at least)? \d+
  otherwise: >-
    otherwise|(or )?else|if (not|no)(?= [,:])|
    if you (cannot|can ' t|can not|do not|don ' t)( pay| do so| have enough| afford it)?(?= [,:])|if you (refuse|decline)
  in_that_case: if (so|yes)|if you (do( so| this| that)?|did|pay|paid)(?= [,:])|in that case
  each: for (each|every)|per
  up_to: (up )?to a maximum of|at most|up to|maximum|max( \.)?
  offer: (you (may|can)( choose to)?)( <filler>| once)?|if you (like|wish|want)( ,)?( you (may|can))?|optionally
  # Before options inside a sentence. It is not worth saying without them.
  opens_options: <offer>|(do|will|would) you( rather| want to)?|you (must|could)|either|(decide|choose)( whether to| between| to)?
  at_least: at least|or more|or higher|\+
  at_most: at most|or (fewer|less|lower)|no more than
  over: more than|over|above
  under: (fewer|less) than|under|below
  exactly: exactly
  not: not|no|nobody|(don|doesn|haven|isn|aren) ' t
  # All that may stand in a condition besides what it counts, the number and the comparison.
  glue: >-
    the|you|your|there|have|has|own|is|are|do|does|got|live|lives|living|in|on|with|of|that|who|any|village|supply|stock|play|board|
    already|yet|still|now|left|currently|won|hold|total|built|placed|earned|gained|[,:"]
  having: have|has|own|there|built
  small: <glue>|<not>|<count>|<at_least>|<at_most>|<over>|<under>|<exactly>

  # With one of these, a formula does not simply apply.
  condition: >-
    if|unless|when|whenever|once|while|otherwise|else|except|or|either|not|no|never|cannot|\w+n ' t|per|each|every|
    at (least|most)|up to|may|can|could|instead|next|later|on (a|success|failure)|^(should|have you|with|without)
  # A lead-in that starts so says when or where, as in "At the start of your turn:".
  occasion: at|on|in|for|during|after|before|upon|as an action|action
  # Changes the sentence before it.
  instead: instead|only (applies|counts)|(applies|but) only|^only (if|when)
  chance: roll (a|the|one|two|\d) (die|dice)|^roll|flip a coin
  decision: decide|decision|choose|choice|pick one|what (do|will) you do
  # "You decide to stay in bed" is story; these address the players.
  call_to_decide: >-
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
  card: card|catalogue|catalog|no( \.)?|number
  event: event|year
  page: page
  # A line that ends so goes on with a section number.
  before_section: read|section|entry|to
  # A sentence with one of these words, and a verb or a number, tells the players to do something.
  instruction: wood|food|gold|ore|happiness|sticker|trophy|card|resource|resources|<marks>|^(read|gain|lose|roll|remove)
  verb: >-
    gain|lose|spend|pay|read|stick|place|put|take|draw|discard|remove|roll|trade|keep|receive|collect
  # "fruit- and nut-trees" keeps its hyphen at the end of a line.
  after_open_hyphen: and|or
