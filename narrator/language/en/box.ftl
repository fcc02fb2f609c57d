## The frame. NAME-short is used once the group is practised.

table = We are playing with your own box. You read aloud or show me the cards, and I keep the books.
    Pick a side of the board. Put the tokens beside it, and the catalogue in its order.
    Do you have a village already? Then say, for example: we are in year four.
after-table = When everything is laid out, say: go on.
start-stickers = Now take turns to place eight start stickers. They are on page nine of the sticker book.
    Where there is a choice of two, take only one. They all go on the same bank of the river.
    Tell me what is on them. For example: sticker 9A is the mill, with the action 12.3. Or: we have two villagers.
after-start-stickers = When all eight are on, say: go on.
year-title = Year { $year }
event-title = the { WORDS($turn, form: "ordinal") } event card of year { WORDS($year) }
year-begins = The { WORDS($year, form: "ordinal") } year begins.
opening = { $year ->
    [1] Page one of the story book says how the first year is set up. Lay out its twelve event cards.
        Show me that page, or tell me what you get. For example: gain two wood.
   *[other] If anything is in the save box, take it out. This year's set-up is in the story book, between pages two and five.
        Read it, or show it to me, and lay out the event cards.
        If my count is wrong, say for example: we have three gold.
}
after-opening = When you are ready, say: go on.
morning = { $player }, show me your event card. Or read it yourself, and then say: go on.
morning-full = { $player }, show me your card, or read it and then say: go on.
morning-short = { $player }, your event card.
    .b = { $player }, draw an event.
afternoon = { $player }, it's your afternoon. Take one action, and then say: done.
afternoon-short = And your action, { $player }?
afternoon-or-own = If you do something else, say afterwards: done. { $player }, what would you like to do?
afternoon-or-own-short = Or something else, { $player }?
stick = Place sticker { $code }.
stick-named = Place sticker { $code }: { $name }.
covers = It covers sticker { $code }, which then no longer counts.
stuck-where = Tell me where it is, or just say: done.
fetch-card = Take card { $key } from the catalogue.
show-card = Show me card { $key }. Or read it yourselves, and then say: go on.
show-card-short = Show me card { $key }, or read it yourselves.
show-section = Open the story book at page { WORDS($page) }, and show it to me. Or read section { WORDS($section) } yourselves, and then say: go on.
show-section-short = Show me page { WORDS($page) } of the story book, or read its section { WORDS($section) } yourselves.
card = card { $key }
this-card = the event card
card-called = the card “{ $title }”
card-stays = { $card } stays in play.
card-goes = Discard { $card }.
if-that-is-all = If that is all, say: { $answer }.
if-that-is-all-short = { $answer }?
known-now = I know this text by now. Say: read it out. Or say: go on.
after-reading = When it is all done, say: go on.
year-end-cards = { $n ->
    [0] If a year-end card is in play that I don't know, this is its time.
    [1] Check whether this card says anything about the year's end: { $list }.
   *[other] Check whether these cards say anything about the year's end: { $list }.
}
after-closing = Decide together, and afterwards say: go on.
save-box = If you stop here, your resources and all cards in play go into the save box.
    A progress sticker on the box shows that this year is done.
ending-title = Your ending
ending = Ten years have passed. Now read in the story book how your story ends.
after-ending = When you know, say: go on.
help = To keep the books, say for example: gain two wood. Spend one gold. We have three food.
    This card stays in play. Take card twelve. Read three point one. Sticker 3C is the mill, with the action 12.3.
    To have me read a card through the camera, say: photo. If you don't know what to do, ask: how do I do that?

## Handwork. The first times, and when asked: how do I do that?

how-morning = In the morning you draw the top event card. To have me read it through the camera, say: photo.
    If you read it yourself, tell me what you gain or lose, and whether the card stays in play.
how-afternoon = The afternoon has exactly one action, from a sticker or a card in play.
    If I don't know it, say for example: read three point one. Or: take card twelve.
how-pause = I read out any text that you show me. Tell me what you settle yourselves, and then say: go on.
nothing-by-hand = There is nothing for your hands to do just now.
how-blind = Then I'll read everything out. Say: photo, and I'll tell you how to hold the card. Whenever your hands are needed, you can ask: how do I do that?
    Only for the stickers do you need someone to find them in the book and tell me what they show.
how-tokens = The tokens for that come from the big heap, and go back there. You can also leave them be, since I keep count.
how-hearts = Hearts are on page one of the sticker book. Each goes on the track at the right of the board, on the lowest free space.
how-hearts-off = Peel them off the track at the right of the board, the highest first.
how-trophy = Trophies are on page two of the sticker book. They go on a free space at the right of the board.
how-marks = The marks for misfortune and progress are on page one of the sticker book. A villager's goes beside their picture.
how-remove = Peel it off the board. You won't need it again.
how-catalogue = The catalogue is sorted by number. Show me any card of it, and I'll name its number and give nothing away.
how-keep = Slide it under the edge of the board, so that its lower half sticks out.
how-discard = Discarded cards go face up on a pile beside the event cards.
how-find = Open the sticker book at page { WORDS($page) }, and take sticker { $letter } from it.
how-sticker = It goes on a free patch of matching ground, on your bank of the river, and not on the crease in the middle.
how-teach = You can tell me what it shows. For example: it's the mill, with the action 12.3.

## What was said about stickers

section = section { $key }
# More ways to choose a sticker's action.
visit = visit { $name }
    .b = go to { $name }
    .c = use { $name }
sticker-is = Sticker { $code }: { $name }.
sticker-does = { $n ->
    [0] No action
    [1] Action
   *[other] Actions
}{ $code ->
    [it] { "" }
   *[other] { " " }on sticker { $code }
}{ $n ->
    [0] { "." }
   *[other] : { $actions }.
}
which-sticker = Please say its page and letter too. For example: sticker 9A is the mill.
which-letter = I missed the letter. Please say it again, like this: sticker { $page } Alpha, or sticker { $page } Bravo.
which-action = I did not get all of the action. Please say the sentence again, for example with: action twelve point three. Or: action card twelve.
once-stuck = If it is on the board already, say: sticker { $code } is on the board. { $n ->
    [0] { "" }
   *[other] Tell me its villagers again then.
}
forgotten = All right, I have forgotten that.
not-stuck = As far as I know, sticker { $code } is not on the board yet.
stuck-at = { $stickers }: { $place }.
board = Your board has { $n ->
    [0] no stickers yet
    [1] one sticker
   *[other] { WORDS($n) } stickers
}.
no-place-for = In the village, but I don't know where: { $stickers }.
tell-me-places = Tell me where they are, and I can describe the village. For example: sticker 9A is by the river.
nothing-there = { $place }: I know of no sticker there.
damaged-stickers = The file { $path } is damaged. Please delete it. Your villages keep what you told me in them.

## The books

happiness = { $n ->
    [0] no happiness
   *[other] { WORDS($n) } happiness
}
villagers = { $n ->
    [0] no villagers
    [1] one villager
   *[other] { WORDS($n) } villagers
}
stickers = { $n ->
    [0] no stickers
    [1] one sticker
   *[other] { WORDS($n) } stickers
}
known-by-name = By name I know: { $names }.
on-card = on card { $key }
now-have = You now have { $amounts }.
unnamed-trophy = { $colour ->
    [bronze] a bronze trophy
    [silver] a silver trophy
    [gold] a gold trophy
    [green] a green trophy
    [blue] a blue trophy
    [red] a red trophy
    [purple] a purple trophy
    [grey] a grey trophy
   *[none] a trophy
}
trophy-won = New among your trophies: { $name }.
unnamed-trophy-won = You get { $name }.
trophy-lost = No longer among your trophies: { $name }.
stuck = On the board: { $name }.
unstuck = Removed: { $name }.
discarded = All right, the card goes on the discard pile.
which-to-discard = Which card do you discard?
cannot-spend = You cannot pay that. You still need { $missing }. If I have miscounted, tell me what you have.
no-such-year = There are only the years one to { WORDS($years) }.
no-such-deck = I count event cards only during a year, and there are { WORDS($events) } at most.
drawn-before = You have drawn this card before: { $name }.
which-card = I don't know which card you mean. Please say its number.
no-such-trophy = You have no such trophy.
there-already = I have that already: { $name }.
not-there = By my books that is not in play: { $name }.
real-board = Only you can put stickers on your board. I tell you which one is next.

## Pictures

reading = reading { $name }
no-box-village = I read cards only in a game with your own box. Show it to me again once that has begun.
cannot-store = I cannot store the text. Please check that there is room in the folder { $path } and that I may write there.
one-at-a-time = That is more than one card. Please show me one at a time.
page = { $n ->
    [1] I have learned section { $first }.
   *[other] I have learned { WORDS($n) } sections, from { $first } to { $last }.
}
not-on-page = I cannot find section { $key } on it.
which-section = Which one shall I read? You can also say: none.
section-number = { $page } point { $section }
card-is = That is card { $key }.
turn-it-over = It is the right one. Turn it over.
further-back = Card { $wanted } is { $n ->
    [1] just behind it
   *[other] about { WORDS($n) } cards further back
}.
further-front = Card { $wanted } is { $n ->
    [1] just before it
   *[other] about { WORDS($n) } cards nearer the front
}.
other-copy = It belongs to the other run. Your card { $wanted } lies right next to it.
no-number = I see no number.
is-it-card = I am waiting for card { $wanted }. Is this that card?
is-it-section = I am waiting for section { $wanted }. Is this that section?
is-it-the-event = It looks like one from the catalogue. Is it your event card all the same?
is-it-a-twin = You have had such a card before. Did you draw it just now?
draw-it = Do you want to draw it?
turn-not-over = { $player }'s turn is not over yet.
still-setting-up = We are still setting up.
own-turn-not-over = Your turn is not over yet.
is-it-your-next = Is this your next event card already?
is-it-the-next = Is this { $next }'s event card already?
or-anyway = If the text belongs here, say: read it anyway.
decide-first = The decision comes first. Show me this card again afterwards.
year-is-over = This year is over. Show me the card once the next one is set up.
deck-is-empty = By my count no event card comes now. If one does, say for example: one event left.
not-its-turn = It is not this card's turn yet. Show it to me when I ask for the event card.
other-set-up = That looks like a year's set-up. I read only that of year { WORDS($year) }, as the year begins. Please cover any other years.
nothing-held = I have no card in front of me. Show it to me again.
seen-before = You have had this card before, so I change nothing in the books.
picture-dropped = All right, I'll put that picture aside.
only-learning = Show me the card. I'll remember it as a card in play, and change nothing else.

## Corrections

nothing-read = I have not read anything yet that you could correct.
empty-correction = The text is empty. I'll leave the card as it is.
not-in-text = That is not in what I read last: { $text }.
corrected = Thank you. I'll read it again, properly.
corrected-for-later = Thank you, I'll remember that. What is in the books stays. Tell me if any of it is wrong.

## Camera and folder

hold-it-up = Hold the card in front of the camera.
camera-not-allowed = I may not use the camera yet, or there is none. If the Mac asks, allow it, and say again: photo.
    Otherwise allow it for your terminal in System Settings, under Privacy and Security, Camera.
no-camera = I cannot find a camera that I may use. Plug one in, or give me a photo as a file.
camera-gave-up = I cannot get a good picture. To try again, say: photo.
no-folder = There is no folder { $path }. Please check the path.
folder-lost = I can no longer reach the folder with the photos. I'll look again as soon as it is back.
bad-camera = There is no camera { $name }. Give its number, such as 0, or a video file.
