# What players say about the stickers of their own box. Templates are as in commands.yaml.
# <x> is one of the rules below, and {x} a slot of narrator/box/playing/remarks.py.
rules:
  code:
    - "[the] sticker [number] {page} [{letter} [(as in|for) {example}]]"
    - "[on] page {page} sticker {letter}"
    - "[the] sticker {letter} (on|from) page {page}"
    - "{page} {letter}"
  sticker: [<code>, "(it|this sticker|the sticker|that sticker|this one)", "{known}"]
  called: ["[which|that|this|it] (is called|is named|called|named)", "it's called"]
  is: ["[which|that|this|it] (is|shows|are)", "(that's|it's)"]
  name: ["<called> {called}", "[<is>] {name}"]
  actions:
    - "[and] [it|which] [also] [with|has|it's got|gives] [the|an] (action|actions) [is|are] {actions}"
    - "[and] (its|the) (action is|actions are) {actions}"
    - "[and] [it|which] (with|has|says|leads to|goes to|lets you|lets us) {actions} [on it]"
    - "[and] [it] (with|has) {no_actions}"
  place:
    - "[and] [it|which] [is|are|it's|goes|went|lies|stands|sits|is stuck|is now] {place}"
    - "[and] (we|I|we've|I've) [have] (put|placed|stuck) it {place}"
  people:
    - "[and] [it|which] (with|has) {people} <persons> [on it|in it]"
    - "[and] {people} <persons> (live|lives) (there|here|in it)"
    - "[and] there (is|are) {people} <persons> (on it|in it)"
  persons: ["(villager|villagers|person|people)"]
  fact: [<actions>, <people>]
  more: ["[<fact>] [<fact>] [<place> [<fact>] [<fact>]]"]
  no_actions: ["no (action|actions)"]

# The first that fits counts.
sentences:
  ask:
    - "(what is|what's|what does|what is on|what's on|where is|where's|where did we put) <sticker> [do]"
  look: ["(what is|what's|what stands|what lies) {place}"]
  forget: ["forget [about] <sticker>"]
  placed:
    - "[we|I|we've|I've|{player}] [have|has] (put|puts|place|placed|stick|stuck) <sticker> [<name>] <more>"
    - "<sticker> is (on the board|in the village) [already] <more>"
  tell:
    - "[remember] [that] {name} is <code> <more>"
    - <sticker> <more>
    - "[remember] [that] <sticker> <name> <more>"
    - "the action (of|on|for) <sticker> is {actions}"
    - "(call|we call|we'll call) <code> {called} <more>"
  no-code: ["(the|our|my) (first|second|next|last) sticker <name> <more>"]
  # About the sticker that is being placed, or was spoken of just now.
  carry-on: [<more>, "(<is>|<called>) {name} <more>"]

words:
  point: [point, dot, section]
  section: [read, section, page, story]
  card: [take, draw, card, catalogue]
  # A place begins with one of these.
  towards: [next to, beside, by, near, at, on, in, behind, under, below, above, between, opposite, across,
    to the, over, close to, along]
  direction: [left, right, top, bottom, middle, centre, center, north, south, east, west, corner, upper, lower]
  # Neither in a name nor in a place.
  talk: [not, "no", isn't, or, but, if, maybe, perhaps, best, I, you, we, it, is, with, has, action, actions,
    this, that, which, what, where, should, could, card]
  # Before a name, which means the same with any of them.
  determiners: [the, a, an, our, my]
  # Words of direction that hold an article.
  with-article: []
# Regular expressions and what they become: in a name, and in a place that is said back.
as-a-name: {"^an? ": "the "}
said-back: {}
counts: {a: 1, an: 1}
# The heading of a year's set-up in the story book, as a regular expression.
set-up: set[- ]?up\W+(?:(?:of|for) )?year (\d+)|year (\d+)\W+set[- ]?up

# For recognisers that need a list.
listed: sticker {code} has the action {section}
# Besides a yes, what only says that an instruction was heard.
will-do: [will do, got it, right, all right, good]

commands:
  how:
    - how (do I|do we) do (that|this|it)
    - what (do I|do we) (have to|need to) do
    - how does that work
    - where (do I|do we) find (the sticker|the stickers|the card|the section)
    - where (is the sticker|are the stickers)
    - (I|we) can't find (the sticker|the stickers|the card|the section)
    - which card do I (take|draw)
    - where (can|do|should) I put (it|the sticker)
  how-blind: ["(I'm|I am) (blind|partially sighted)", "I can't (see|read) the cards"]
  describe: ["(which|what|how many) stickers (do we have|have we got)", how many stickers are missing]
  passage: ["what did (I|we) [just] draw", what did the card say]
  how-hearts: ["where (are|do I find|do we find) the (hearts|heart stickers)", "where (does the heart|do the hearts) go"]
  how-trophy: ["where (are|do I find|do we find) the (trophy|trophies)", "where (is the trophy|does the trophy go)"]
  how-marks: ["where (are|do I find|do we find) the (marks|misfortune stickers|progress stickers)"]
  camera: ["(which|what) card is (this|that)", what number is this card]
  read-anyway: ["read [it|the card|this card] anyway", "(draw|take) it [anyway]"]
