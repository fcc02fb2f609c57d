## The command

wrote-first = The board, the tokens and the first stickers: { $path }
wrote-year = Not before year { $year }: { $path }
next = Print at actual size (100%) and on one side of the paper. Then play with: { $command }
not-the-box = The box has a board and stickers of its own, so there is nothing to print. Leave --pack out to print the built-in campaign.
no-such-year = There are no sheets for year { $year }. Give --year one of these: { $years }.
missing-letters = No font on this computer has these letters, so they are printed as question marks: { $letters }. Install a font that has them, and print again.

## Every page

title = { $pack } · Year { $year }
actual-size = Print at actual size (100%), on one side

## The first page

guide-hint = A village to cut out and stick together. You need scissors, a glue stick and the narrator.
guide-board-title = Put the board together
guide-board = Cut out the parts of one side along the dashed lines. Glue each part onto its neighbours' grey tabs. The little plan in the corner shows where it goes.
guide-tokens-title = Cut out tokens, hearts and marks
guide-tokens = They last longer if you glue the page onto card first. The narrator does the counting too: just ask what you have.
guide-start-title = Start the narrator
guide-start = { $command }
guide-stickers-title = Stick on what the narrator names
guide-stickers = Sticker 3C is on sticker page 3, under the letter C. Cut it out only then, and glue it into the grid. Then say: done.
guide-places-title = You choose the place
guide-places = Grass goes on grass, water on water, rock on rock. Stay on one bank of the river until you have a bridge. Only roads may cross the fold in the middle.
guide-later-title = No peeking
guide-later = Each later year has a file of its own. Print it when that year begins, and keep the old sheets: a sticker may still be needed years later.
guide-second-run-title = Once more from the start
guide-second-run = The second run takes place on the other side of the board. Print the sheets afresh for it.
ruler = This bar must be 10 cm long (just under 4 inches). If it is not, switch off "fit to page" and print again.

## The board

board = { $parts ->
    [1] { $name }
   *[other] { $name }, part { $part } of { $parts }
}
board-hint = { $parts ->
    [1] Cut along the dashed line.
   *[other] Cut along the dashed line. The neighbouring parts are glued onto the grey tabs.
}
glue = glue here

## Tokens

track = Happiness
track-hint = Lay a heart on the next free space whenever the village gains one. Do not glue it: hearts can be lost again.
store = Your store
store-hint = Lay your tokens here. All of it belongs to all of you.
store-holds = { $resource ->
   *[wood] Wood
    [food] Food
    [gold] Gold
    [ore] Ore
}, { $most } at most
trophies = Trophies
trophies-hint = Each trophy you win is glued into the next free space. You will find it with that year's stickers, or an earlier year's.
tokens = Tokens
tokens-hint = Wood, food, gold and ore. Cut along the dashed lines. Nothing on this page is glued on: it may all be taken away again.
hearts = Hearts
marks = Marks: progress, misfortune and heart

## Stickers

page = Sticker page { $page }
page-hint = The narrator names a sticker by its page and letter.
uncoded = Stickers for year { $year }
uncoded-hint = The narrator calls these stickers by name.
year = Year { $year }
cutting-hint = Cut along the dashed line. A sticker with a * may lie on others: cut close round its picture.
