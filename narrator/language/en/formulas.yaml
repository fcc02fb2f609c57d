# What the printed cards say, as regular expressions over lower-case words.
# Words and punctuation marks stand one space apart. Write whole words: they are also the list that
# damaged words are repaired to. The slots in braces are explained in narrator/box/formulas/lexicon.py.

resources:
  wood: wood
  food: food
  gold: gold
  ore: ore
  happiness: happiness

colours:
  bronze: bronze
  silver: silver
  gold: gold
  green: green
  blue: blue
  red: red
  purple: purple|violet
  grey: grey|gray

numbers:
  1: one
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

formulas:
  gain:
    - (you )?(gain|get|receive|take|collect) {goods}
    - (the|your) village gains {goods}
    - \+ {goods}
  lose:
    - (you )?lose {goods}
    - (the|your) village loses {goods}
  spend:
    - (you )?(spend|pay) {goods}
    - (cost|costs)( :)? {goods}
  take_card:
    - (you )?(take|gain|get|draw|receive)( catalogue| catalog)? card( number)?{card}( from the (catalogue|catalog))?
  read:
    - (read|go to|turn to)( story| storybook)?( section| entry)?{section}( in the (storybook|story book))?( aloud)?
  sticker:
    - (stick|place|add|apply|put)( on)?( the)? sticker{sticker}( (on|onto|to) (the|your) (board|map)| on)?
  trophy:
    - (you )?(gain|get|receive|take|earn)( the)? trophy {trophy}
    - (you )?(gain|get|receive|take|earn) the {trophy_name} trophy {trophy_colour}
    - (you )?(gain|get|receive|take|earn) the {trophy} trophy
  keep:
    - (this|the) card (stays|remains) in play
    - (keep|leave) (this|the) card( in play)?
    - (stays|remains|keep) in play
  discard:
    - discard (this|the) card
    - discard$

words:
  and: and|so
  # May stand before a formula, or before its amount, without changing it.
  filler: then|afterwards|also|immediately|now|but|in (return|thanks|addition)|as (thanks|a reward)
  # Ties a sentence to the one before it.
  sequel: then|afterwards|also|in (return|addition|that case)
  players: you
  # After a cost: what it is for.
  purpose: to .*
  purpose_words: ^to
  # After an amount: harmless detail.
  detail: from the supply|as (thanks|a reward)|in return|as well|for your (trouble|help|efforts)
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
  or: or
  option: option|choice
  chosen: if|for|on
  outcome: outcome|outcomes|result|results|consequence
  now: immediately|effect|reward|event
  action: action|actions
  year_end: (at )?(the )?(year( ' s)?( -)? end|end( -)? of( -)?( the| each| every| this)? year)
  card: card|catalogue|catalog|no( \.)?|number
  event: event|year
  page: page
  # A line that ends so goes on with a section number.
  before_section: read|section|entry|to
  offer: you (may|can)
  # A sentence with one of these words, and a verb or a number, tells the players to do something.
  instruction: wood|food|gold|ore|happiness|sticker|trophy|card|^(read|gain|lose|roll|remove)
  verb: >-
    gain|lose|spend|pay|read|stick|place|take|draw|discard|remove|roll|trade|keep
  # "fruit- and nut-trees" keeps its hyphen at the end of a line.
  after_open_hyphen: and|or
