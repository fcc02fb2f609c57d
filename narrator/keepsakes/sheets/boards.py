"""A side of the board, in parts that each fit a page."""

import re
from itertools import pairwise
from math import ceil
from xml.etree import ElementTree

from narrator import art
from narrator.keepsakes.sheets.paper import CELL, FAINT, MARGIN, TOP, Box, Paper, Type
from narrator.pack.schema import Pack
from narrator.rules.terrain import terrain_of
from narrator.telling.names import capitalised

# What Letter has room for, lying on its side, with a tab to the right and below.
_MOST_COLUMNS, _MOST_ROWS = 12, 7
_TAB = 7
_TAB_COLOUR, _THIS_PART, _OTHER_PARTS = "#ece6da", "#58a947", "#d9d2c4"
_PLAN_WIDTH, _PLAN_HEIGHT = 26, 16
_REACH = 2  # cells; no piece of scenery stretches further from its middle
_MOVED = re.compile(r"translate\(([\d.]+) ([\d.]+)\)")

Part = tuple[range, range]  # columns, rows


def parts_of(width: int, height: int, fold: int | None) -> list[Part]:
    """In reading order. One joint is always the fold, which hardly any sticker may cross."""
    edges = [0, fold, width] if fold and fold < width else [0, width]
    columns = [span for left, right in pairwise(edges) for span in _spans(left, right, _MOST_COLUMNS)]
    return [(across, down) for down in _spans(0, height, _MOST_ROWS) for across in columns]


def print_side(paper: Paper, pack: Pack, side: str) -> None:
    terrain, picture = terrain_of(pack.boards[side]), art.board(pack, side)
    name = capitalised(pack.boards[side].name.of(paper.words.language))
    parts = parts_of(terrain.width, terrain.height, terrain.fold)
    for number, (columns, rows) in enumerate(parts, 1):
        heading = paper.say("board", name=name, part=number, parts=len(parts))
        paper.new_page(heading, paper.say("board-hint", parts=len(parts)), landscape=True)
        box = Box(MARGIN, TOP, len(columns) * CELL, len(rows) * CELL)
        left, top = box.x - columns.start * CELL, box.y - rows.start * CELL
        with paper.clipped(box):
            paper.picture(
                _cropped(picture, columns, rows), Box(left, top, terrain.width * CELL, terrain.height * CELL)
            )
        paper.grid(box)
        _tabs(paper, box, right=columns.stop < terrain.width, below=rows.stop < terrain.height)
        _plan(paper, parts, (columns, rows))


def _spans(start: int, stop: int, longest: int) -> list[range]:
    count = ceil((stop - start) / longest)
    return [range(a, b) for a, b in pairwise(start + (stop - start) * n // count for n in range(count + 1))]


def _cropped(picture: str, columns: range, rows: range) -> str:
    """Leaves out the flowers and rocks of other parts, which would be slow to draw and then clipped away."""
    root = ElementTree.fromstring(picture)
    for layer in root:
        layer[:] = [thing for thing in layer if _may_show(thing, columns, rows)]
    written: bytes = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    return written.decode()


def _may_show(thing: ElementTree.Element, columns: range, rows: range) -> bool:
    if not (moved := _MOVED.fullmatch(thing.get("transform", ""))):
        return True
    x, y = (float(n) / art.CELL for n in moved.groups())
    return all(span.start - _REACH < at < span.stop + _REACH for span, at in ((columns, x), (rows, y)))


def _tabs(paper: Paper, box: Box, right: bool, below: bool) -> None:
    whole = Box(box.x, box.y, box.width + _TAB * right, box.height + _TAB * below)
    if right:
        paper.fill(Box(box.x + box.width, box.y, _TAB, whole.height), _TAB_COLOUR)
    if below:
        paper.fill(Box(box.x, box.y + box.height, whole.width, _TAB), _TAB_COLOUR)
        label = Box(box.x, box.y + box.height + 2, box.width, 4)
        paper.text(paper.say("glue"), label, Type(8, align="C", colour=FAINT))
    paper.cutting_line(whole)


def _plan(paper: Paper, parts: list[Part], this: Part) -> None:
    """The whole side in small, with this part picked out."""
    width, height = parts[-1][0].stop, parts[-1][1].stop
    scale = min(_PLAN_WIDTH / width, _PLAN_HEIGHT / height)
    left = paper.room.x + paper.room.width - width * scale
    for columns, rows in parts:
        box = Box(
            left + columns.start * scale, MARGIN + rows.start * scale, len(columns) * scale, len(rows) * scale
        )
        paper.fill(box.inset(min(0.3, scale / 4)), _THIS_PART if (columns, rows) == this else _OTHER_PARTS)
