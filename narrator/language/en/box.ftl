## The frame. NAME-full is used while the group is learning.

table = We are playing with your own box. You read aloud or show me the cards, and I keep the books.
    Pick a side of the board. Put the tokens beside it, and the catalogue in its order.
    Do you have a village already? Then say, for example: we are in year four.
after-table = When everything is laid out, say: go on.
start-stickers = Now take turns to place eight start stickers. They are on page nine of the sticker book.
    Where there is a choice of two, take only one. They all go on the same bank of the river.
    Are there people on them? Then tell me, for example: we have two villagers.
after-start-stickers = When all eight are on, say: go on.
year-title = Year { $year }
event-title = the { WORDS($turn, form: "ordinal") } event card of year { WORDS($year) }
year-begins = The { WORDS($year, form: "ordinal") } year begins.
opening = { $year ->
    [1] Open the story book and read how the first year is set up. Lay out its twelve event cards.
        Tell me what you get. For example: gain two wood.
   *[other] If anything is in the save box, take it out. Read in the story book how this year is set up, and lay out its event cards.
        If my count is wrong, say for example: we have three gold.
}
after-opening = When you are ready, say: go on.
morning = { $player }, draw an event card, and afterwards say: go on.
    .b = Good morning, { $player }! Draw your event card, and afterwards say: go on.
    .c = { $player }, the next event card is yours. Afterwards say: go on.
morning-full = The morning brings an event card. Read it aloud, or show it to me.
    If you read it yourselves, tell me what you gain or lose, and whether the card stays in play.
afternoon = { $player }, it's your afternoon. Take one action, and then say: done.
    .b = Time for your action, { $player }. Afterwards say: done.
afternoon-full = The afternoon has exactly one action, from a sticker or a card in play.
    Say, for example: take card twelve. Or tell me what you spend and gain.
afternoon-or-own = If you do something else, say afterwards: done. { $player }, what would you like to do?
stick = Place sticker { $code }.
fetch-card = Take card { $key } from the catalogue.
show-or-read = Show me { $kind } { $key }, and I will read it. Otherwise tell me what happens, and then say: go on.
if-that-is-all = If that is all, say: { $answer }.
known-now = I know this text by now. Say: read it out. Or say: go on.
after-reading = When it is all done, say: go on.
year-end-cards = { $n ->
    [0] Is there a year-end card in play that I don't know of? Then this is its time.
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
    This card stays in play. Take card twelve. Read three point one.
    To have me read a card through the camera, say: photo.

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
trophy-lost = No longer among your trophies: { $name }.
stuck = { $name } is on the board.
unstuck = { $name } is removed.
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
is-it-card = I am waiting for card { $key }. Is this that card?
is-it-section = I am waiting for section { $key }. Is this that section?
seen-before = You have had this card before, so I change nothing in the books.
picture-dropped = All right, I'll put that picture aside.
only-learning = Show me the card. I'll remember it as a card in play, and change nothing else.
gap = There is a place that I cannot read. It says: { $text }
gap-amount = How much is it? If you don't know, say: leave it open.
gap-resource = Is it wood, food, gold, ore or happiness? If not, say: leave it open.
gap-card = Which card is it? Say, for example: take card twelve. Or say: leave it open.
gap-section = Which section is it? Say, for example: read three point one. Or say: leave it open.
gap-sticker = Which sticker is it? Say, for example: place sticker 3C. Or say: leave it open.
gap-filled = the unreadable place
wood-printed = wood
food-printed = food
gold-printed = gold
ore-printed = ore
happiness-printed = happiness

## Corrections

nothing-read = I have not read anything yet that you could correct.
empty-correction = The text is empty. I'll leave the card as it is.
not-in-text = That is not in what I read last: { $text }.
corrected = Thank you. I'll read it again, properly.
corrected-for-later = Thank you, I'll remember that. What is in the books stays. Tell me if any of it is wrong.

## Camera and folder

hold-it-up = Hold the card in front of the camera.
no-camera = I cannot find a camera. Plug one in, or give me a photo as a file.
camera-gave-up = I cannot get a good picture. To try again, say: photo.
no-folder = There is no folder { $path }. Please check the path.
folder-lost = I can no longer reach the folder with the photos. I'll look again as soon as it is back.
bad-camera = There is no camera { $name }. Give its number, such as 0, or a video file.
