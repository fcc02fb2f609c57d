## Places

next-to = next to { $sticker }
by-river = by the river
by-lake = by the lake
by-rock = by the rocks
by-edge = at the edge
by-open = out in the open

## Why a move is refused

not-offered = That cannot be done just now.
cannot-pay = You do not have enough for that.
off-board = The sticker would hang over the edge of the board.
wrong-ground = This sticker needs { $ground } under it, and there is none just there.
wrong-bank = That is across the river. You can build there once you have a bridge.
crosses-fold = The sticker would lie across the fold in the middle of the board.
covers-sticker = There is already a sticker there.
covers-symbol = That would hide something important on the sticker below.
covered-later = The sticker there may be built over one day, and this one would go with it.
not-spanning = A bridge has to reach from one bank of the river to the other.
no-room = There is not enough room there.
no-such-landmark = That is not on your board.
table-full = Six is the most that can play. Someone could share a turn with { $about }.
name-taken = { $about } is already playing. Pick another name.
not-playing = { $about } is not playing.
last-player = { $about } is the only player. To stop, say: quit.

## Describing the village

side = This is your side of the board: { $side }.
river = The river runs from top to bottom, { $where ->
    [left] on the left
   *[middle] through the middle
    [right] on the right
}.
bridged = Thanks to your bridge, you can build on both banks.
bank = Your village lies { $where ->
   *[left] to the left
    [right] to the right
} of it.
region = { $region }: { $stickers }.
largest = You have { WORDS($n) } stickers. Here are the largest.
ask-for-region = To hear the others, ask for example: What is at the top left?
bare = There is nothing { $region } yet.
top-left = at the top left
top-middle = at the top, in the middle
top-right = at the top right
middle-left = on the left
middle-middle = in the centre
middle-right = on the right
bottom-left = at the bottom left
bottom-middle = at the bottom, in the middle
bottom-right = at the bottom right
margin = in the margin
real-board = on your board
empty = There are no stickers on the board yet.
