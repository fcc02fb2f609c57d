## Amounts

wood = { $n ->
    [0] no wood
   *[other] { WORDS($n) } wood
}
food = { $n ->
    [0] no food
   *[other] { WORDS($n) } food
}
gold = { $n ->
    [0] no gold
   *[other] { WORDS($n) } gold
}
ore = { $n ->
    [0] no ore
   *[other] { WORDS($n) } ore
}
hearts = { $n ->
    [1] a heart
   *[other] { WORDS($n) } hearts
}
wood-name = wood
food-name = food
gold-name = gold
ore-name = ore

## The course of the game

side = Your village will grow here: { $side }.
year-begins = Year { WORDS($year) } begins: { $title }.
year-ending = The year is drawing to a close.
year-ended = That was year { WORDS($year) }.
ending = And this is how your story ends: { $title }.
# None is cheerful, since the day may be a sad one.
morning = A new day.
    .b = It is morning.
    .c = The sun is up.
    .d = Morning comes.
card-drawn = A new card: { $title }.
card-kept = This card stays in play: { $title }.
card-discarded = This card is put away: { $title }.
card-year-end = At the year's end: { $title }.
rolling = The die is rolling.
rolled = A { WORDS($n) }!
joined = Welcome, { $player }!
left = See you soon, { $player }!

## Effects. NAME-short is for a practised group with nothing on the table.

gain = You get { $amounts }.
    .b = That brings you { $amounts }.
    .c = Into the store: { $amounts }.
gains = You get { $things }.
    .b = That brings you { $things }.
gains-short = { $things }!
lose = You lose { $amounts }.
lose-short = That costs { $amounts }.
spend = You spend { $amounts }.
    .b = You pay { $amounts }.
store-full = There is no room for more { $resource }.
store-full-short = No room for more { $resource }.
store-empty = You have { $none } left.
hearts-up = { $n ->
    [1] The village gains a heart.
   *[other] The village gains { WORDS($n) } hearts.
}
    .b = { $n ->
        [1] One more heart for the village.
       *[other] { WORDS($n) } more hearts for the village.
    }
hearts-down = { $n ->
    [1] The village loses a heart.
   *[other] The village loses { WORDS($n) } hearts.
}
hearts-full = The village is already as happy as can be.
hearts-empty = There is no heart to lose.
trophy = You get { $colour ->
    [orange] an orange
   *[other] a { $colour }
} trophy: { $name }.
trophy-short = A trophy: { $name }!
moved-in = { $n ->
    [1] { $people } lives in the village now.
   *[other] { $people } live in the village now.
}
moved-in-short = Welcome, { $people }!
moved-away = { $n ->
    [1] { $people } no longer lives in the village.
   *[other] { $people } no longer live in the village.
}

## The goal, and the year's end

goal-moved = That is step { WORDS($done) } of { WORDS($of) }.
goal-reached = You have reached this year's goal!
remembered = It was you, { $player }, who said: { $choice }.
    .b = Do you remember, { $player }? You said: { $choice }.
newcomers = This year { $people } came to live with you.
years-trophies = { $n ->
    [1] On the shelf stands a new trophy: { $names }.
   *[other] On the shelf stand { WORDS($n) } new trophies: { $names }.
}
credit = This was your idea, { $player }:
    .b = Three cheers for { $player }!
    .c = Thank you, { $player }!
credit-for-all = And it would not have been the same without you, { $player }.

## Stickers and marks

stuck = Now { $place }: { $sticker }.
    .b = New { $place }: { $sticker }.
stuck-short = { $sticker }: { $place }.
stuck-over = In place of { $old }, you now have { $sticker }.
stuck-over-short = In place of { $old }: { $sticker }.
stuck-in-margin = There is no room for { $sticker }. The sticker goes in the margin and works as usual.
stuck-by-hand = Lovely.
    .b = Thank you.
removed = This sticker comes off the board: { $sticker }.
placing-auto = From now on I will place the stickers. To change that, say: we place the stickers.
placing-ask = From now on you choose where the stickers go.
placing-printed = From now on I name each sticker, and you stick it on your own board.
at-sticker = beside { $name }
at-person = next to { $name }
at-villager = next to your villagers
at-card = on the card { $name }
at-section = in the story book
at-board = on the board
marked = { $n ->
    [1] There is now a { $kind } mark { $where }.
   *[other] There are now { WORDS($n) } { $kind } marks { $where }.
}
unmarked = No { $kind } mark is left { $where }.
