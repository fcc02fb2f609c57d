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
    - (can|could) you (repeat|say) it [again]
    - I (didn't|did not) (hear|understand) [you|that]
    - say (it|that) (one more time|once more)
  help:
    - help [me|us]
    - (I|we) need help
    - can you help (me|us)
    - what can (I|we) (say|ask)
    - what (do|should) I say
    - (how does this work|what are the commands)
  stop: [stop, stop (it|talking|reading), be quiet, hush]
  skip:
    - skip [that|it|this|ahead]
    - skip (this|that|the) (bit|part|story|text)
    - fast forward
    - (you can|can you|can we) skip (that|this)
  back:
    - one sentence back
    - go back (one|a) sentence
    - "[repeat] [the] (last|previous) sentence"
    - back (one|a) sentence
    - a sentence back
    - "[say|read] the last (sentence|bit) again"
    - what was the last sentence
  undo:
    - undo [that|it|the last move|my move]
    - take (that|it) back
    - "[go] back"
    - I made a mistake
    - undo (the|my|our|that) [last] (move|turn|choice)
    - "[go] back (one|a) (move|step)"
    - take (the|my) [last] move back
    - take back (the|my|that) [last] move
    - can (I|we|you) (undo that|take that back|take it back)
  redo:
    - redo [that|it|the move]
    - redo (my|the last|my last) move
    - undo the undo
    - "[go] forward (one|a) (move|step)"
  quit:
    - quit [the game|playing]
    - stop (playing|the game|for today)
    - (exit|end) the game
    - (exit|goodbye narrator|save and quit)
    - (we're|we are) (done|finished) for today
    - (I|we) (don't|do not) want to play (anymore|any more)
    - (end|exit|quit) game
    - (close|leave) the game
    - save and (exit|stop)
    - (I|we) want to stop
    - that's enough for today
  "yes": ["yes", yeah, yep, "[yes] that's right", correct, "yes I (did|do)"]
  "no": ["no", nope, no (thanks|thank you), "not that [one]", cancel, never mind]
  go-on: [go on, continue, carry on, next, keep going]
  more:
    - more
    - more (options|choices)
    - what else [is there]
    - "[what] other (options|choices)"
    - (show|give) me more [options|choices]
    - what else can (I|we) do
    - (are there|any) (more|other) (options|choices)
  options:
    - what can (I|we) do [now]
    - (what are|read|tell me|list) (the|my|our) (options|choices|actions)
    - (options|choices)
    - what (now|happens now|do we do now|was the question)
    - what (can you|am I allowed to|is there to|could I) do
    - (say|repeat|read) (the|my|our) (options|choices) [again]
    - what (options|choices|actions) (do I have|do we have|are there)
    - what can (I|we) (choose|pick)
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
    - dunno
    - I (don't|do not) know (which|which one|what to pick|what to choose)
    - what do you (suggest|recommend)
    - which one should (I|we) (choose|pick|take)
  stock:
    - what do (we|I) have [now|left]
    - what have (we|I) got [now|left]
    - "[what is|what's|check] [our|the] (stock|inventory)"
    - "[our] (resources|supplies)"
    - what (resources|supplies) do we have
    - how much [wood|food|gold|ore] (do we have|have we got|is left|is there)
    - how much (wood|food|gold|ore)
    - how much (wood|food|gold|ore) (do we have left|have we got left|do I have|have we)
    - (do we have|have we got) (any|enough) (wood|food|gold|ore)
    - (what is|what's) in (our|the) (store|stock)
    - (tell|show) (me|us) our (stock|supplies|resources)
  happiness:
    - how happy (are we|is the village|is our village)
    - how (many hearts|much happiness) [do we have|have we got]
    - (happiness|hearts|what is our happiness|what's our happiness)
    - how many hearts (are there|does the village have)
    - how happy (is everyone|are the villagers|are the people)
    - (what is|what's) (our|the) happiness (score|level)
  whose-turn:
    - (whose|who's) (turn|go) [is it] [now]
    - is it my (turn|go)
    - (who's|who is) (next|up)
    - (who is|who's) (it now|playing now)
    - when is [it] my (turn|go)
    - who goes (now|next)
  players: ["(who is|who's) playing", who are the players]
  year:
    - (what|which) year (is it|is this|are we in)
    - (what|which) year
    - year
    - (what|which) year (are we on|is it now|are we playing)
    - (what's|what is|tell me) the year
    - how many years (are left|to go|have we played)
  turns-left:
    - how many (turns|events|days|cards) (are left|left|do we have left|are there left) [this year]
    - (turns left|how long to go|how much longer|when does the year end)
    - how many more (turns|rounds|events|goes) [are there]
    - how many (rounds|goes|event cards) (are left|left)
    - how many cards are [left] in the (deck|pile)
    - when is the year over
    - is the year (almost|nearly) over
  cards:
    - (what|which) cards (do we have|have we got|are in play)
    - "[our] cards [in play]"
    - (what|which) cards are (out|there|on the table)
    - (show|read|tell|list) [me|us] (the|our) cards
  trophies:
    - (what|which|how many) trophies (do we have|have we got|have we won)
    - "[our] trophies"
    - (do we have|have we got|have we won) (any trophies|a trophy) [yet]
    - (show|read|tell|list) [me|us] (the|our) trophies
  villagers:
    - who lives (here|in the village|in our village)
    - how many (villagers|people) (do we have|live here|are there)
    - "[our] villagers"
    - who are (the|our) villagers
    - (who is|who's) in (the|our) village
    - (which|what) villagers (do we have|are there)
    - how many (villagers|people) (have we got|live in the village|live in our village)
    - (name|list) (the|our) villagers
  describe:
    - describe (the|our) (village|board)
    - what does (the|our) (village|board) look like
    - (look around|tell me about the village)
    - describe (the|our) (village|board|map) [to me|to us]
    - (show|tell) (me|us) (the|our) village
    - (what is|what's) (in the village|in our village|on the board|on the map)
    - what have we built [so far]
  recap:
    - what (happened|has happened|have we done) so far
    - what happened [last time]
    - "[tell me|tell us] the story so far"
    - (recap|where were we)
    - what's happened [so far]
    - what did (I miss|we do last time)
    - (give me a recap|give us a recap|catch me up)
    - where did we (stop|leave off)
  passage: ["read the (card|story|event) again", "read (it|that) again", tell the story again]
  costs:
    - (what|how much) does (that|it|everything) cost
    - (what is|what's) missing
    - what do we [still] need
    - what can we afford
    - can we afford (it|that)
    - what are we missing
    - how much is (it|that)
    - what else do we need
  slower:
    - slower
    - (speak|talk|read|go|a bit|a little) slower
    - slow down
    - "[speak] more slowly"
    - too fast
    - (speak|talk|read) (a bit|a little) (slower|more slowly)
    - (can|could) you (speak|talk|read) (slower|more slowly)
    - (talk|read) more slowly
    - (you're|you are) (talking|speaking|reading) too fast
    - (not so fast|even slower|can you slow down)
  faster:
    - faster
    - (speak|talk|read|go|a bit|a little) faster
    - speed up
    - too slow
    - (speak|talk|read) (a bit|a little) (faster|quicker)
    - (can|could) you (speak|talk|read) (faster|quicker)
    - (speak|talk|read) quicker
    - (you're|you are) (talking|speaking|reading) too slowly
    - (not so slow|even faster)
  louder:
    - louder
    - (speak|talk|a bit|a little) louder
    - speak up
    - volume up
    - I can't hear you
    - (speak|talk|read) (a bit|a little) louder
    - (can|could) you (speak|talk|read) (louder|up)
    - turn (it|the volume|the sound) up
    - turn up the volume
    - "[you're] too quiet"
    - even louder
  quieter:
    - quieter
    - (speak|talk|a bit|a little) (quieter|softer)
    - softer
    - volume down
    - too loud
    - (speak|talk|read) more (quietly|softly)
    - (can|could) you (speak|talk|read) (quieter|more quietly)
    - turn (it|the volume|the sound) down
    - turn down the volume
    - (not so loud|even quieter)
  goal:
    - (what's|what is) (our|the|this year's) (goal|plan|job|mission) [this year]
    - what are we (supposed|meant|trying) to (be doing|do)
    - what do we (have|need) to do [this year]
    - how far (are we|have we got) [with the goal]
    - our goal
  uses:
    - (what's|what is|what are) (it|that|they|those) [good] for
    - what (does|would) (it|that) do
    - why (should|would) we (build|buy) (it|that)
  neighbours: ["(who|whom) can (I|we) (talk|speak|chat) (to|with)", "(I|we) want to talk to (someone|somebody)"]
  clues:
    - what (do we know|have we found out) [so far]
    - what (clues do we have|are the clues|are our clues)
    - our clues
  my-deeds: ["what (did I do|have I done) [so far]", "what were my ideas"]
  walk:
    - take (me|us) for a walk
    - show (me|us) (round|around) [the village]
    - walk (me|us) (round|around|through) the village
    - (I|we) want to (go for a walk|look around)
  join-in-off: ["no [more] joining in", "joining in off", "(we|I) don't want to join in"]
  join-in-on: [joining in on, "(we|I) want to join in again"]
  sounds-off:
    - "[the] (music|sounds|noises|sound effects) off"
    - (turn|switch) off the (music|sounds|noises|sound effects)
    - (turn|switch) the (music|sounds|noises|sound effects) off
    - no [more] (music|sounds|noises|sound effects)
    - stop the (music|sounds|noises)
  sounds-on:
    - "[the] (music|sounds|noises|sound effects) [back] on"
    - (turn|switch) on the (music|sounds|noises|sound effects)
    - (turn|switch|put) the (music|sounds|noises|sound effects) [back] on
    - (I|we) want the (music|sounds|noises) back
  sounds-quieter:
    - "[the] (music|sounds|noises) (quieter|softer|down)"
    - (quieter|softer) (music|sounds)
    - (turn|make) the (music|sounds|noises) (down|quieter)
    - turn down the (music|sounds|noises)
    - the (music is|sounds are|noises are) too loud
  sounds-louder:
    - "[the] (music|sounds|noises) (louder|up)"
    - louder (music|sounds)
    - (turn|make) the (music|sounds|noises) (up|louder)
    - turn up the (music|sounds|noises)
    - the (music is|sounds are) too quiet
  never-wait:
    - (don't|do not) wait for us
    - (go on|carry on|keep going) (by yourself|on your own|without asking|automatically)
    - (don't|do not) ask if (we are|we're) ready
    - stop asking if we are ready
    - always (go on|carry on)
  always-wait:
    - always wait for us
    - wait (for us again|between turns|before each turn)
    - ask [us] if we are ready
  shorter:
    - shorter
    - (say|talk) less
    - less detail
    - keep it short
    - (make it shorter|be brief|explain less|less details)
  more-detail:
    - more (detail|details)
    - explain more
    - tell me more
    - (give me more detail|be more detailed|longer explanations)
  no-lessons: ["we know the rules", "skip the (rules|lessons|tutorial)", "no more (rules|lessons)"]
  pause:
    - pause [the game]
    - "[let's] take a break"
    - stop listening
    - (short break|break time|we need a break|let's have a break)
  wake: [keep playing, "(let's play on|we're back|we are back|wake up|resume)"]
  ask-first: ["always ask me first", ask me first]
  ask-never: ["stop asking me [first]", "(don't|do not) ask me first"]
  learn-voices: ["(learn|remember) (our voices|my voice)"]
  forget-voices: ["(forget|delete) (our voices|my voice)"]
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
    - I want to join in
    - (can|may) I join (in|the game)
    - (another|one more) player
  other-village:
    - (other|another|a different|different|the other|wrong) village
    - (change|switch) (village|villages|the village)
    - "[go] back to the (villages|list|list of villages)"
    - (I|we) want (another|a different|the other) village
    - (that's|this is) (the wrong|not our|not my) village
  leave:
    - (I'm|I am) leaving
    - a player is leaving
    - remove a player
    - (I'm|I am) not playing (anymore|any more)

named:
  chat:
    - (talk|speak|chat) (to|with) {x}
    - (I want to|can I|I'd like to) (talk|speak|chat) (to|with) {x}
    - (hello|hi|say hello to|good morning|how are you) {x}
    - have a word with {x}
  stroke: ["[I want to|can I] (stroke|pet|cuddle|pat) {x}"]
  clues: ["what (do we know|have we found out) about {x}"]
  source: ["(where|how) (do|can) (I|we) get [more|some] {x}"]
  called: ["(what's|what is) {x} called"]
  village: [our village, the village]
  own-name: ["(I|we) want to make (one up|up my own|up our own)", "(my|our) own name", a different name]
  thing: ["the {x}"]
  use: ["(what's|what is) {x} [good] for", "what (does|would) {x} do", "why (should|would) we {x}"]
  who:
    - (who is|who's|who was) {x} [again]
    - tell (me|us) about {x}
    - remind me who {x} is
    - who is this {x}
  where:
    - (where is|where's|where are) {x}
  home: ["(where is|where's) {x}", "where does {x} live"]
  cost:
    - (what|how much) does [it cost to] {x} [cost]
    - how much is [it to] {x}
    - (what is|what's) missing (for|to) {x}
    - what do we [still] need (for|to) {x}
    - why can't (we|I) {x}
    - can we afford [to] {x}
  region: ["(what is|what's) {x}"]
  card: ["read [the card|card] {x} [again]", "read {x} card [again]", "what does {x} [card] (say|do)"]
  near:
    - (next to|beside|by|near|at) {x}
    - put it (next to|by) {x}
    - close to {x}
    - (stick it|place it) (next to|by) {x}
  animal: ["(I'm|I am|I'll be|I want to be) (the|a|an) {x}"]
  join:
    - "{x} (joins|is joining|wants to play|wants to join)"
    - add [player] {x}
    - "{x} (are playing too|want to play|want to play too|want to join)"
    - (my name is|I'm called) {x}
    - "{x} (would like to play|is playing too|wants to play too|joins the game|joins in)"
  leave:
    - "{x} (leaves|is leaving|has to go|stops playing)"
    - remove [player] {x}
    - "{x} (isn't|is not) playing (anymore|any more)"
    - "{x} (quits|has left|left the game)"
    - (carry on|play on) without {x}
  rule:
    - what (is|are) {x}
    - what's {x}
    - explain {x}
    - what does {x} mean
    - how (does|do) {x} work
    - (what is|what's|what are) {x} for
    - why do we need {x}
    - what do {x} mean
    - tell me about {x}

# Further wordings for answers that come from the rules.
answers:
  walk-on: [go on, keep walking]
  end-walk: [back to the game, go home, "that's enough", enough, "I'm (done|tired) [walking]", "(stop|end) the walk", back]
  continue: [go on, continue, next, ready, "I'm ready", carry on, "let's go", go, "yes", "draw (a|the) card"]
  done: [done, finished, "it's on", ready, go on, continue, "yes"]
  you-choose:
    - you choose
    - you (pick|decide)
    - anywhere
    - I don't mind
    - you [can] (pick|choose|decide) [one|that|for me]
    - you do it
    - (pick|choose) (a|the) (place|spot) [for me]
    - (wherever|anywhere) you (like|want)
    - (I don't care|doesn't matter|it doesn't matter)
  you-roll: [roll the die, "roll [the dice|it|for me]", you roll]
  next-year: [next year, play on, keep playing, go on, continue, new year]
  second-run: [start again, second run, play again, new village]
  quit: [stop for today, "that's (all|enough) [for today]"]
  start: ["let's play", start, "let's (go|start)", "that's (all|everyone)", nobody, no one, "no", done, ready, go on]
  new-village: [new village, "(a|start a) new (village|one|game)", new game, new]
  newer-game: [the newer game, "[the] (newer|new|later|latest|newest) [one|game]"]
  older-game: [the older game, "[the] (older|old|earlier) [one|game]"]
  face: ["I (rolled|got|have) (a|an) {x}", "[it's] a {x}"]
  by-number: ["number {x}"]
  number: ["{x}", "(number|option) {x}"]

# May stand in the middle of a question.
small-words: [please, just, actually, exactly, currently, really, still, already, again, now, right, altogether, um, uh]

animals: [Fox, Rabbit, Hedgehog, Penguin, Tiger, Squirrel, Owl, Bear, Cat, Dog, Mouse, Frog, Lion, Elephant, Unicorn, Dragon]
village-names: [Apple Hill, Sunny Brook, Clover Field, Honey Wood, Robin Green, Pebble Bridge, Daisy Meadow, Cherry Valley]

landmarks:
  river: [the river, the water]
  lake: [the lake, the pond]
  rock: [the rocks, the rock, the mountain]
  edge: [the edge]

# Each has an explanation in rules.ftl.
rules:
  game: [the game, this game, the rules, winning]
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
  resources: [resources, a resource, the limit]
  wood: [wood]
  food: [food]
  gold: [gold]
  ore: [ore]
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

# Questions about a rule that name no term.
rule-questions:
  game: ["can (we|you) (lose|win)", "how do (we|you|I) (win|play)", what is the game about]
  year-end: ["what happens at (the end of the year|year end|the year's end)"]
  morning: [what happens in the morning]
  afternoon: ["what (happens|do you do|do I do) in the afternoon", "how many actions do I (get|have)"]
  decision: ["who (gets to decide|has the last word)"]
  resources: ["how much (wood|food|gold|ore) can we (hold|keep|have)"]
  stickers: ["where can (I|we) (put|place) (stickers|a sticker|the sticker)"]
  river: ["how (do|can) we (cross|get across) the river"]
  joining: ["how many [people|players] can play"]
