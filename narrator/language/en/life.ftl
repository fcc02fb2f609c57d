## The year's goal

no-goal = This year has no goal of its own. Look around, visit your neighbours, and build what you like.
goal-to-come = First you settle in. What there is to do comes out when the year begins.
goal-at-between-years = This year is over. You will hear what comes next when the new one begins.
goal-at-end = Your story has been told to the end. There is nothing left that you must do.
goal-so-far = { $done ->
    [0] It takes { WORDS($of) } steps, and the first is still to come.
   *[other] You have done { WORDS($done) } of { WORDS($of) } steps.
}
goal-next = This would help: { $action }.
goal-lacks = Your goal still needs { $missing }.
goal-reached = You have done it: { $title }! The rest of the year is yours.

## What things are for

nothing-to-build = There is nothing to build just now. But somebody is sure to wish for something soon.
source = { $n ->
    [0] Just now, only luck and the story will bring you { $resource }.
   *[other] This is how you get { $resource }: { $ways }.
}
use-unknown = You will have to try that to find out.
sticker-offers = This is what you can do there: { $ways }.
sticker-yields = You may notice it at the end of a year.
sticker-belongs = It is part of your village. Just now there is nothing to do there.
wasted = { $option }, but there is no room for more { $resources }
do-it-anyway = There is no room for more { $resources }. Still: { $phrase }?

## Neighbours, clues and deeds

nothing-to-tell = There is no news just now.
whom-to-talk-to = { $n ->
    [0] Nobody has time for a chat just now.
   *[other] You can have a word with anyone who lives here. Say: talk to, and then a name, such as { $names }.
}
whom-to-stroke = { $n ->
    [0] There is no animal to stroke just now.
   *[other] Say: stroke, and then a name, such as { $names }.
}
not-here = Nobody like that lives in your village just now.
no-clues = You have found no clue yet.
your-deeds = { $player }, these were your ideas.
no-deeds = Your great deeds are still to come, { $player }.

## A walk. Directions are those of the board.

no-walk = I cannot see your board, so I don't know the way.
walk-begins = Come along, we'll go for a walk.
you-stand = You are { $place }.
you-walk = You walk { $far ->
   *[near] a few steps
    [far] a good way
    [river] across the river and
} { $way ->
   *[left] to the left
    [right] to the right
    [up] towards the top
    [down] towards the bottom
}.
beside-you = { $feature ->
    [river] The river runs right past.
    [lake] The lake is just beside you.
    [rock] The rocks begin here.
   *[other] This is the edge of the valley.
}
live-here = { $n ->
    [1] { $people } lives here.
   *[other] { $people } live here.
}
where-now = Where to now?
walked-everywhere = Now you have been everywhere.
walk-ends = That was a nice walk.

## Joining in, and giving a name

joined-in = Wonderful!
what-name = You can make up a name, too. Which shall it be?
own-name = Please do! Just say the name that you have thought of.
keep-name = keep { $name }
is-it-this-name = { $phrase }. Shall that be the name?
bad-name = A name needs a letter, may have { $most } at most, and has no curly brackets or at signs. Try another.
