founded-hello = Here we go!
founded = I will save this game under the name { $name }.
resumed-hello = Welcome back!
resumed = This is your game { $name }.

## Answers

stock = You have { $amounts }.
happiness = { $n ->
    [0] The village has no hearts yet.
    [1] The village has one heart.
   *[other] The village has { WORDS($n) } hearts.
}
whose-turn = It is { $player }'s turn.
your-turn = Your turn, { $player }.
up-next = Then comes { $player }.
players = Playing today: { $list }.
year = This is year { WORDS($year) } of { WORDS($years) }.
turns-left = { $n ->
    [0] This year has no more event cards.
    [1] One event card is left this year.
   *[other] { WORDS($n) } event cards are left this year.
}
turns-left-paperless = { $n ->
    [0] This is the year's last turn.
    [1] One more turn is to come this year.
   *[other] { WORDS($n) } more turns are to come this year.
}
cards-paperless = { $n ->
    [0] Nothing special is going on just now.
   *[other] This is going on just now: { $list }.
}
cards = { $n ->
    [0] No card is in play.
    [1] One card is in play: { $list }.
   *[other] { WORDS($n) } cards are in play: { $list }.
}
trophies = { $n ->
    [0] You have no trophies yet.
    [1] You have one trophy: { $list }.
   *[other] You have { WORDS($n) } trophies: { $list }.
}
villagers = { $n ->
    [0] No villagers live here yet.
    [1] One villager lives here: { $list }.
   *[other] { WORDS($n) } villagers live here: { $list }.
}
unhappy = { $n ->
    [1] { $list } is unhappy just now.
   *[other] { $list } are unhappy just now.
}
lives-here = { $name } lives in your village.
no-villager = { $name } does not live in your village.
card = The card: { $title }.
card-paperless = { $title }.
card-actions = It lets you do this: { $list }.
card-year-end = It also does something at the end of the year.
not-yet = That is something for an afternoon.
not-today = { $action }: it is not the right time for that. It depends on how the story goes.
done-already = { $action }: you have done that already.
nothing-new = { $action }: there is nothing new to find there just now. Try again another time.
unknown-word = I can't explain { $word }. Perhaps someone at the table can.
only-me = That was only me, your narrator.
no-passage = There is no story to read again just now.

## The story so far

nothing-yet = Your story is only just beginning.
so-far = You are in year { WORDS($year) }. Here is what has happened so far.
you-chose = These were your last choices: { $choices }.

## Undo. A move is named by the words that made it, or by one of these.

undone = I have taken this back: { $move }.
redone = I have done this again: { $move }.
nothing-to-undo = There is nothing to take back.
nothing-to-redo = There is nothing to redo.
undo-theirs = That was { $player }'s move: { $move }. Shall I take it back?
placed = placing the sticker
placing-changed = who places the stickers
joins = { $player } joins
leaves = { $player } leaves

## The group

who-joins = What is your name, or which animal would you like to be?
who-leaves = Who is leaving?
no-lessons = Good, I will explain no more rules. You can still ask about them.
ask-first = { $player }, I will always ask you before I act.
ask-never = { $player }, I will only ask you when I am not sure.

## Trouble with the pack

content-gone = The village { $name } needs something that its pack no longer has: { $missing }. Put it back into the pack under the same id.
endless-loop = The pack goes round in circles at { $script }. Choose something else, and run: narrator pack check.
