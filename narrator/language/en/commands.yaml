# What players can say. Templates: (a|b) is a choice, [a] may be left out, {x} is a name.
# The first wording of each is the one the narrator uses. Fillers and "please" are taken off elsewhere.
commands:
  repeat:
    - repeat [that|it]
    - "[say] (that|it) again"
    - (again|say again|once more|one more time|pardon|come again)
    - what did you [just] say
    - (can|could) you (repeat that|say that again)
    - I didn't (hear|catch|get) that
  help:
    - help [me|us]
    - (I|we) need help
    - can you help (me|us)
    - what can (I|we) (say|ask)
  stop: [stop, stop (it|talking|reading), be quiet, hush]
  skip: ["skip [that|it|this|ahead]"]
  back: [one sentence back, "go back (one|a) sentence", "[repeat] [the] (last|previous) sentence"]
  undo:
    - undo [that|it|the last move|my move]
    - take (that|it) back
    - "[go] back"
    - I made a mistake
  redo: ["redo [that|it|the move]"]
  quit:
    - quit [the game|playing]
    - stop (playing|the game|for today)
    - (exit|end) the game
    - (exit|goodbye narrator|save and quit)
    - (we're|we are) (done|finished) for today
  "yes": ["yes", yeah, yep, "[yes] that's right", correct, "yes I (did|do)"]
  "no": ["no", nope, no (thanks|thank you), "not that [one]", cancel, never mind]
  go-on: [go on, continue, carry on, next, keep going]
  more: [more, "more (options|choices)", "what else [is there]", "[what] other (options|choices)"]
  options:
    - what can (I|we) do [now]
    - (what are|read|tell me|list) (the|my|our) (options|choices|actions)
    - (options|choices)
    - what (now|happens now|was the question)
  options-build: ["what can (I|we) (build|buy)"]
  options-visit: ["where can (I|we) go", "(who|what) can (I|we) visit"]
  options-gather: ["what can (I|we) (gather|collect)"]
  suggest:
    - I (don't|do not) know [what to do]
    - (no idea|any ideas|I can't decide|I'm not sure)
    - what (should|shall) (I|we) (do|choose|pick)
    - what would you (do|choose|pick)
    - give (me|us) a (hint|tip)
    - (hint|suggest something)
  stock:
    - what do (we|I) have [now|left]
    - what have (we|I) got [now|left]
    - "[what is|what's|check] [our|the] (stock|inventory)"
    - "[our] (resources|supplies)"
    - what (resources|supplies) do we have
    - how much [wood|food|gold|ore] (do we have|have we got|is left|is there)
    - how much (wood|food|gold|ore)
  happiness:
    - how happy (are we|is the village|is our village)
    - how (many hearts|much happiness) [do we have|have we got]
    - (happiness|hearts|what is our happiness|what's our happiness)
  whose-turn:
    - (whose|who's) (turn|go) [is it] [now]
    - is it my (turn|go)
    - (who's|who is) (next|up)
  players: ["(who is|who's) playing", who are the players]
  year: ["(what|which) year (is it|is this|are we in)", "(what|which) year", year]
  turns-left:
    - how many (turns|events|days|cards) (are left|left|do we have left|are there left) [this year]
    - (turns left|how long to go|how much longer|when does the year end)
  cards:
    - (what|which) cards (do we have|have we got|are in play)
    - "[our] cards [in play]"
  trophies: ["(what|which|how many) trophies (do we have|have we got|have we won)", "[our] trophies"]
  villagers:
    - who lives (here|in the village|in our village)
    - how many (villagers|people) (do we have|live here|are there)
    - "[our] villagers"
    - who are (the|our) villagers
  describe:
    - describe (the|our) (village|board)
    - what does (the|our) (village|board) look like
    - (look around|tell me about the village)
  recap:
    - what (happened|has happened|have we done) so far
    - what happened [last time]
    - "[tell me|tell us] the story so far"
    - (recap|where were we)
  passage: ["read the (card|story|event) again", "read (it|that) again", tell the story again]
  costs: ["(what|how much) does (that|it|everything) cost", "(what is|what's) missing", "what do we [still] need"]
  slower: ["slower", "(speak|talk|read|go|a bit|a little) slower", slow down, "[speak] more slowly", too fast]
  faster: ["faster", "(speak|talk|read|go|a bit|a little) faster", speed up, too slow]
  louder: ["louder", "(speak|talk|a bit|a little) louder", speak up, volume up, I can't hear you]
  quieter: ["quieter", "(speak|talk|a bit|a little) (quieter|softer)", softer, volume down, too loud]
  shorter: ["shorter", "(say|talk) less", less detail, keep it short]
  more-detail: ["more (detail|details)", explain more, tell me more]
  no-lessons: ["we know the rules", "skip the (rules|lessons|tutorial)", "no more (rules|lessons)"]
  pause: ["pause [the game]", "[let's] take a break", stop listening]
  wake: [keep playing, "(let's play on|we're back|we are back|wake up|resume)"]
  ask-first: ["always ask me first", ask me first]
  ask-never: ["stop asking me [first]", "(don't|do not) ask me first"]
  listen-open: [listen all the time, always listen]
  listen-addressed: ["only listen when (called|we call you|I call you)"]
  place-auto:
    - you place (everything|them all|all the stickers|the stickers)
    - place (everything|the stickers|stickers) automatically
    - (you always choose|automatic placement)
  place-ask: ["(we|let us|let me|I) place the stickers", we want to place the stickers]
  join:
    - new player
    - (I|someone) (want|wants) to (join|play|play too)
    - can I (join|play|play too)
    - add a player
  leave: ["(I'm|I am) leaving", a player is leaving, remove a player]

named:
  who: ["(who is|who's|who was) {x} [again]", "tell (me|us) about {x}"]
  where: ["(where is|where's|where are) {x}"]
  cost:
    - (what|how much) does [it cost to] {x} [cost]
    - how much is [it to] {x}
    - (what is|what's) missing (for|to) {x}
    - what do we [still] need (for|to) {x}
    - why can't (we|I) {x}
  card: ["read [the card|card] {x} [again]", "read {x} card [again]", "what does {x} [card] (say|do)"]
  near: ["[put it] (next to|beside|by|near|at) {x}"]
  animal: ["(I'm|I am|I'll be|I want to be) (the|a|an) {x}"]
  join: ["{x} (joins|is joining|wants to play|wants to join)", "add [player] {x}", "(my name is|I'm called) {x}"]
  leave: ["{x} (leaves|is leaving|has to go|stops playing)", "remove [player] {x}"]
  rule:
    - what (is|are) {x}
    - what's {x}
    - explain {x}
    - what does {x} mean
    - how (does|do) {x} work

# Further wordings for answers that come from the rules.
answers:
  continue: [go on, continue, next, ready, "I'm ready", carry on, "let's go", go, "yes", "draw (a|the) card"]
  done: [done, finished, "it's on", ready, go on, continue, "yes"]
  you-choose: [you choose, you (pick|decide), anywhere, "I don't mind"]
  you-roll: [roll the die, "roll [the dice|it|for me]", you roll]
  next-year: [next year, play on, keep playing, go on, continue, new year]
  second-run: [start again, second run, play again, new village]
  quit: [stop for today, "that's (all|enough) [for today]"]
  start: ["let's play", start, "let's (go|start)", "that's (all|everyone)", nobody, no one, "no", done, ready, go on]
  new-village: [new village, "(a|start a) new (village|one|game)", new game, new]
  face: ["I (rolled|got|have) (a|an) {x}", "[it's] a {x}"]
  number: ["{x}", "(number|option) {x}"]

animals: [Fox, Rabbit, Hedgehog, Penguin, Tiger, Squirrel, Owl, Bear, Cat, Dog, Mouse, Frog, Lion, Elephant, Unicorn, Dragon]
village-names: [Apple Hill, Sunny Brook, Clover Field, Honey Wood, Robin Green, Pebble Bridge, Daisy Meadow, Cherry Valley]

landmarks:
  river: [the river, the water]
  lake: [the lake, the pond]
  rock: [the rocks, the rock, the mountain]
  edge: [the edge]

# Each has an explanation in rules.ftl.
rules:
  game: [the game, this game, the rules, the goal, winning]
  board: [the board, "[a] side", the margin]
  start: ["[the|a] start (sticker|stickers)", the setup]
  year: [a year, the years, "[the] event deck"]
  catalogue: ["[the] catalogue", "[a] catalogue card", "[a] draw action"]
  turn: [a turn, turns, my turn]
  morning: ["[the|a] morning", "[an] event", "[an] event card", events]
  decision: ["[a] decision", decisions, "[an] outcome", the last word]
  cards: ["[a] card in play", cards in play, "[a] card action", discard, discarding, a card]
  afternoon: ["[the|an] afternoon", "[an] action", actions]
  story: ["[the] story book", "[a] story action", "[a] section"]
  lessons: ["[a] new rule", new rules]
  resources: [resources, a resource, wood, food, gold, ore, the limit]
  spending: [spending, spend, paying, "[a] cost"]
  losing: [losing, lose, a loss]
  stickers: [a sticker, stickers, placing]
  river: [the river, "[the|a] bridge"]
  ground: ["[the] (background|ground)"]
  fold: ["[the] (fold|grid)"]
  covering: [covering, transparent, "[a] transparent sticker", transparent stickers]
  upgrade: ["[an] upgrade", upgrades, removing]
  happiness: [happiness, a heart, hearts, the happiness track]
  trophy: ["[a] trophy", trophies, "[a] (symbol|subtitle)", symbols]
  villagers: ["[a] villager", villagers]
  marks: ["[a] mark", marks, progress, "[a] progress mark"]
  misfortune: [misfortune, "[a] misfortune mark", unhappy]
  year-end: ["[the] (year's|year) end", the end of the year, "[a] year end effect"]
  saving: [saving, a save]
  ending: ["[the|an] ending", "[the] endings", "[the|a] second run", a run]
  narrator: [the narrator, a narrator]
  joining: [joining, leaving]
  dice: ["[the] (die|dice)", rolling]
  undo: [undo, redo]
