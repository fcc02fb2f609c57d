## The questions. NAME-full is for a group that is learning, NAME-short for one that is practised or asked for less.

side = Where shall your village grow?
either = { $player }, which of the two do you want?
place = { $who ->
    [group] Where shall it go?
   *[player] { $player }, where shall it go?
}
place-full = Or say: you choose. { place }
place-short = { $sticker }: where to?
place-by-hand = When it is on, say: done.
decide = { $who ->
    [group] What do you all choose?
   *[player] { $player }, what do you choose?
}
    .b = { $who ->
        [group] What have you all decided?
       *[player] Which will it be, { $player }?
    }
decide-short = Your choice?
roll = Say: roll the die. Or roll your own, and tell me the number.
roll-short = Roll the die?
pause = Say: go on.
pause-short = Go on?
linger = Take your time. Tell me when you would like to go on.
linger-short = Take your time. Say when.
morning = { $player }, it's your turn. Ready?
    .b = Your turn, { $player }. Shall I go on?
    .c = Now it's you, { $player }. Are you ready?
morning-full = { $player }, it's your turn. When you are ready, say: go on.
morning-short = { $player }, ready?
afternoon = { $player }, what would you like to do?
    .b = What will you do this afternoon, { $player }?
    .c = { $player }, what shall it be?
afternoon-short = What now, { $player }?
between-years = Next year, or stop for today?
end = A new village is waiting on the other side of the board. Start again, or stop for today?
last-end = Both villages have had their story. Thank you for playing! To finish, say: stop for today.
sticker = A new sticker: { $sticker }.
sticker-code = Stick on sticker { $code }: { $sticker }.
sticker-over = It goes on top of { $old }.
sticker-placed = placing { $sticker }
card-drawn = drawing the card
day-begun = the new day

## Reading the options

numbered = { WORDS($n) }: { $option }
priced = { $option }, for { $cost }
priced-trade = { $option }, costing { $cost }
too-dear = { $option }, but you still need { $missing }
too-dear-short = { $option }: { $missing } short
or = or { $option }
more = more
more-full = To hear the others, say: more.
more-normal = Or say: more.
more-short = Or more.
briefly = { $player }: { $choices }?
briefly-group = { $choices }?
to-save-for = To save up for:

## About the options

free = { $option }: that costs nothing.
costs = { $option }: that costs { $cost }.
missing = You still need { $missing }.
enough = You have enough.
all-free = Nothing here costs anything.
only-afternoons = Actions come in the afternoon.
none-such = There is nothing of that kind just now.
suggest-simple = You cannot go wrong here.
suggest-new = I would try this one, because there is something new to find.
suggest-affordable = I would take this one, because you have enough for it.
suggest-free = I would take this one, because it costs nothing.
suggest-any = Nothing here costs anything, and you cannot lose. So I'll just pick one.

## Said while the speaker may still go on, so each must be true either way

meanwhile-you-choose = Let me see.
meanwhile-done = Lovely.
