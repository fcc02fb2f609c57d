"""The first page: how to get from a stack of paper to a game."""

from narrator import art
from narrator.keepsakes.sheets.paper import CELL, CREAM, FAINT, Box, Paper, Type
from narrator.pack.schema import Either, Pack

_STEP = 23
_RULER = 100
_RULER_COLOURS = ("#f5b72e", "#fcefcf")


def print_guide(paper: Paper, pack: Pack, command: str) -> None:
    paper.new_page(pack.title.of(paper.words.language), paper.say("guide-hint"))
    room = paper.room
    top = _frieze(paper, pack)
    steps = [
        ("guide-board", art.icon("build"), bool(pack.boards)),
        ("guide-tokens", art.token("wood"), True),
        ("guide-start", art.icon("speak"), True),
        ("guide-stickers", art.icon("card"), True),
        ("guide-places", art.icon("river"), bool(pack.boards)),
        ("guide-later", art.icon("next-year"), len(pack.years) > 1),
        ("guide-second-run", art.icon("repeat"), len(pack.boards) > 1),
    ]
    for message, picture in ((message, picture) for message, picture, applies in steps if applies):
        paper.fill(Box(room.x, top, room.width, _STEP - 2), CREAM, radius=4)
        paper.picture(picture, Box(room.x + 3, top + 2.5, 16, 16))
        words = Box(room.x + 23, top + 3, room.width - 27, 6)
        paper.text(paper.say(f"{message}-title"), words, Type(13, "round"))
        # In the plain font, a flag's two hyphens run together.
        style = Type(11, "round", colour=FAINT) if message == "guide-start" else Type(10.5)
        paper.text(paper.say(message, command=command), words._replace(y=top + 9.5, height=10), style)
        top += _STEP
    _ruler(paper, top + 5)


def _frieze(paper: Paper, pack: Pack) -> float:
    """A row of start stickers, which spoil nothing. Returns where it ends."""
    room, height = paper.room, 2 * CELL
    keys = [entry.either[0] if isinstance(entry, Either) else entry for entry in pack.start]
    left = room.x
    for key in keys:
        sticker = pack.stickers[key]
        scale = min(CELL, height / sticker.height)
        width = sticker.width * scale
        if left + width <= room.x + room.width:
            top = room.y + height - sticker.height * scale
            paper.picture(art.sticker(pack, key), Box(left, top, width, sticker.height * scale))
            left += width
    return room.y + (height + 8 if keys else 0)


def _ruler(paper: Paper, top: float) -> None:
    left, step = paper.room.x, _RULER / 10
    for number in range(10):
        paper.fill(Box(left + number * step, top, step, 5), _RULER_COLOURS[number % 2])
    paper.text(paper.say("ruler"), Box(left, top + 7, paper.room.width, 9), Type(9.5, colour=FAINT))
