# Keeping the books for the family's own box. Templates are as in commands.yaml.
# Orders stand under their effect (narrator/box/effects.py); the few others are ways to word one.
# What {x} may be depends on the kind of order; see narrator/box/playing/orders.py.
orders:
  gain:
    - (gain|get|take|add|plus|receive|collect|gather|give us|give me) {x}
    - (we|I|you) (gain|get|take|receive|collect|gather|earn|win|find) {x}
    - (we|I) [have] (gained|received|collected|gathered|earned|won|found|took) {x}
    - (we got|I got|we've gained|the village gains|the village gets) {x}
    - "{x} (more|for us|gained|moves in|move in|moved in|arrives|arrive)"
  lose:
    - (lose|minus|remove|subtract|take away|take off) {x}
    - (we|I|you) [have] (lose|lost) {x}
    - (we've lost|the village loses) {x}
    - "{x} (less|fewer|lost|leaves|leave|moves out|move out|moves away|move away)"
  spend:
    - "[we|I|you] [have] (spend|spent|pay|paid|use|used) {x}"
    - (that costs|it costs|we've spent|we've paid) {x}
  set:
    - "[correction|no] (we|I) (have|have got) {x} [left|in total]"
    - (we've got|there are|there is|the village has|our village has|correction) {x} [left]
    - (we start|we begin|we're starting|start) with {x}
  level: ["[set|change|correct] [the|our] {x}"]
  lose-all: ["[we] (lose|lost) all [of] [our|the] {x}"]
  year_over: ["the year is (over|done)", "the [event] deck is empty", end the year]
  year:
    - (we are|we're) (in|on|at|playing|starting) year {x}
    - (we are|we're) in (the|our) {x} year
    - "[we] (start|begin) [in|with|at|from] year {x}"
    - "[it is|it's|this is|go to|skip to|jump to] year {x}"
    - (it is|it's) the {x} year
  events_left: ["[there are|there is|we have] {x} (events|event|event cards|event card|turns|turn) (left|to go)"]
  turn: ["[it is|it's] {x} turn", "{x} is (next|up)", "{x} (starts|begins|goes first)"]
  take_card:
    - "[we|I] (take|draw|gain|get|read) {x}"
    - (event|the event is|the card is) {x}
  read:
    - "[we|I] (read|go to|turn to) [story] [section|entry|page] {x} [aloud]"
    - (section|page|entry) {x}
  keep:
    - "[we|I] keep {x} [in play]"
    - "{x} (stays|stays in play|remains in play|is in play)"
    - we have {x} [in play]
    - (it|this one) stays in play
  discard:
    - "[we|I] (discard|discarded|remove|throw away|put away) {x}"
    - "{x} (is discarded|goes)"
  sticker:
    - "[we|I] (stick|place|add|put|stuck|placed) [on] [the] sticker {x} [on|on the board]"
    - sticker {x} [is on|placed|is placed]
    - (stick|place) {x} [on]
  remove_sticker:
    - "[we|I] (remove|removed|take off|took off|peel off|peeled off|cover|covered) [the] sticker {x}"
    - sticker {x} is (covered|gone|removed)
  trophy:
    - "[we|I] (gain|get|got|win|won|earn|earned|receive|take|have|add) (the|a|one) {x}"
    - "[we] (gain|get|win|new) {x}"
  lose_trophy: ["[we|I] (lose|lost|remove) (the|a|one) {x}", "(lose|remove) {x}"]
  subtitle: ["{x}"]
  move_in: ["{x} (moves|move|moved|has moved|have moved) (in|into the village)"]
  move_out: ["{x} (moves|move|moved|has moved|have moved) (out|away)"]
  resident: ["{x} (lives|live) (here|in the village|in our village|with us)"]
  unhappy: ["{x} (is|are) unhappy"]
  happy: ["{x} (is|are) (happy again|no longer unhappy)"]

# Words with their meanings. Numbers up to 99 need no entry.
tables:
  goods:
    wood: [wood, woods, logs, log]
    food: [food, foods]
    gold: [gold, golds, coin, coins]
    # Recognisers write the commoner word of the same sound.
    ore: [ore, ores, or, oar, awe]
    happiness: [happiness, heart, hearts]
    villagers: [villager, villagers]
    stickers: [sticker, stickers]
  numbers: {"0": ["no"], "1": [a, an, another], "2": [too]}
  # Between a noun and its number.
  links:
    set: [to, is, are, is now, is at]
    gain: [plus, "[goes] up [by]"]
    lose: [minus, "[goes] down [by]"]
  ordinals:
    "1": [first]
    "2": [second]
    "3": [third]
    "4": [fourth]
    "5": [fifth]
    "6": [sixth]
    "7": [seventh]
    "8": [eighth]
    "9": [ninth]
    "10": [tenth]
  colours:
    bronze: ["[in] bronze"]
    silver: ["[in] silver"]
    gold: ["[in] gold", golden]
    green: ["[in] green"]
    blue: ["[in] blue"]
    red: ["[in] red"]
    purple: ["[in] purple"]
    grey: ["[in] (grey|gray)"]
    black: ["[in] black"]
    white: ["[in] white"]
    yellow: ["[in] yellow"]
    orange: ["[in] orange"]
    brown: ["[in] brown"]
    pink: ["[in] pink"]

# How recognisers write the letter of a sticker, and the words that players spell it with.
letters: {a: ["8", ay, eh, hey], b: [be, bee], c: [see, sea], d: [dee], g: [gee], j: [jay], k: [kay]}
alphabet: Alpha Alfa Bravo Charlie Delta Echo Foxtrot Golf India Juliett Kilo Lima Mike November Oscar Papa

words:
  and: [and, then, and then, and also]
  # Before an order that is passed on from a card.
  it-says: ["(it|the card|this one) says [that]"]
  # Beside an amount.
  more: [more, new, extra, x, pieces of, piece of]
  point: [point, dot, section]
  this: ["(this|the|that) (card|event|event card)", card]
  card: ["[the] [catalogue|catalog] card [number]"]
  trophy: ["trophy [called]"]
  the-trophy: ["[the] trophy"]
  subtitled: [has the subtitle, "(the|its) subtitle (is|says)", "(underneath|below) it says"]
  # With one of these, what follows "card" or "trophy" is talk.
  in-no-name: [he, she, it, they, who, if, when, because, or, but, I, you, we, later, maybe, now, there, here]

# They can stand anywhere in an order or a remark, and change nothing.
asides: [now, just, also, only, actually, already, really, still, even, sadly, unfortunately, by the way]
# What typed signs are read as.
signs: {point: point, plus: plus, minus: minus, and: and}
# What "and one gold" means right after an order of each kind.
carrying-on: {gain: "gain {x}", lose: "lose {x}", spend: "spend {x}", set: "we have {x}"}
# Put before a bare answer to "Which card?", "Which section?" and "Which sticker?".
bare: {take_card: take card, read: read, sticker: sticker}
# A typed correction, as a regular expression.
replace: (?:replace|correct|change) (.+?) (?:with|by|to) (.+)

commands:
  camera:
    - (camera|photo|take a photo|take a picture)
    - look at (this|the|my) (card|page)
    - (let me|I'll) show you (a|the) (card|page)
  only-learn: [just remember it, "[just] remember (this|the) card", we have this card already]
  forget-icons: ["forget (the|all) (symbols|icons)", "the (symbol|icon) (is|was) wrong"]
  discard-which: ["[we] discard a card"]

answers:
  continue: [go on, done, continue, next, finished, finish, ready, carry on, "(we're|we are) (done|ready)",
    that's all, that is all, "(I've|we've|I have|we have) read (it|the card)"]
  done: [done, finished, finish, go on, continue, next,
    "(I'm|I am|we're|we are) done", "end [my|the] turn", next turn,
    that's all, that is all]
  # More for "done" in the afternoon, and for the yes and no about a fact.
  pass: ["[I] pass", "(I'll|I) do nothing [today]", no action, "(I did|I've done|I have done) (my|the) action"]
  fact-yes: ["[yes] we (do|have)", "[yes] we (have|have got) (one|it|that)", "[yes] (it is|that is so)"]
  fact-no: ["[no] we (don't|do not|haven't|have not) [have one|have it|have that|got one]", "[no] (it isn't|it is not|not yet)"]
  read-out: [read it out, read it]
  leave-open: [leave it open, leave it, "(I|we) can't read it", something else, none of them]
  ornament: [just decoration, "[it is|it's] [just|only] (decoration|an ornament)", "[it means] nothing"]
  cancel: [none, none of them, cancel, "no", go on, continue]

# The words that Whisper is told to expect. None is a whole order, lest it be heard in noise.
typical:
  [gain wood and food, spend gold, lose ore, we have villagers, take card, draw card, read point,
   place sticker, stays in play, year, trophy]
# The cross-section that recognisers are given. Each key says what is put in for {x}.
listed:
  goods: ["gain {x}", "spend {x}", "we lose {x}", "we get {x}"]
  few-goods: ["(lose|we gain|I get|we got|take|add|pay|we pay|we spend|we lost|plus|minus) {x}"]
  pairs: ["gain {x}", "spend {x}", "we have {x}"]
  totals: ["we have {x}"]
  year: ["we are in year {x}"]
  events: ["{x} events left"]
  card: ["take card {x}"]
  few-cards: ["(keep|discard|draw) card {x}", "card {x} stays in play"]
  section: ["read {x}"]
  sticker: ["place sticker {x}"]
  fixed:
    - (this|the) card stays in play
    - "[we] (keep|discard) (this|the) card"
    - (gain|we get) a [bronze|silver|gold|green|blue|red] trophy
    - (a villager moves|two villagers move) (in|out)
    - we (get|lose) (a heart|two hearts)
    - (remove|stick) sticker three C
    - read section two point one
    - place a (progress|misfortune) sticker on (this card|the board|card two)
    - we're in year two
    - the year is over
listed-by-name:
  new-card: ["event {x}"]
  card-in-play: ["discard {x}"]
  trophy: ["gain the trophy {x}"]
  villager: ["{x} (moves away|is unhappy|is happy again)"]
  player: ["{x} is next"]
