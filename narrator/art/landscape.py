"""The printed ground: grass, water with soft banks, rocks, the grid and the fold."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from random import Random

from narrator.art.library import draw
from narrator.art.palette import paint
from narrator.art.svg import CELL, element, moved
from narrator.rules.state import Cell
from narrator.rules.terrain import Terrain

# What is strewn over each kind of cell; an empty string leaves the cell bare.
_STREWN = {
    "grass": ("tuft",) * 6 + ("daisies", "daisies yellow", "daisies pink", "clover") + ("",) * 12,
    "water": ("ripples", "ripples flip", "ripples size 70"),
    "rock": ("crag", "crag flip", "crag size 85 70", "scree", "scree flip"),
}
_BANK = 14


@lru_cache(maxsize=8)
def draw_landscape(terrain: Terrain) -> str:
    width, height = terrain.width * CELL, terrain.height * CELL
    water = _coast(terrain, terrain.features["river"] | terrain.features["lake"])
    rock = _coast(terrain, terrain.features["rock"])
    layers = [element("rect", x=0, y=0, width=width, height=height, fill=paint("grass"))]
    for path, fill, rim in ((rock, "stone", "stone+"), (water, "water", "sand")):
        if path:
            paints = {"fill": paint(fill), "stroke": paint(rim)}
            layers.append(element("path", "", d=path, stroke_width=_BANK, **paints))
    return "".join([*layers, *_scenery(terrain), _grid(terrain)])


def _coast(terrain: Terrain, cells: frozenset[Cell]) -> str:
    """The outline of these cells with every corner rounded, except where they leave the board."""
    path = []
    for loop in _loops(cells):
        middles = [((ax + bx) * CELL // 2, (ay + by) * CELL // 2) for (ax, ay), (bx, by) in pairwise(loop)]
        path.append("M{} {}".format(*middles[-1]))
        for (x, y), (to_x, to_y) in zip(loop, middles, strict=False):
            command = "L" if x in (0, terrain.width) or y in (0, terrain.height) else "Q"
            path.append(f"{command}{x * CELL} {y * CELL} {to_x} {to_y}")
        path.append("Z")
    return "".join(path)


def _loops(cells: frozenset[Cell]) -> Iterator[list[Cell]]:
    """Each closed walk along the cells' outer sides, clockwise, as grid corners."""
    sides = set[tuple[Cell, Cell]]()
    for x, y in cells:
        sides.update(pairwise([(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]))
    onward: dict[Cell, list[Cell]] = {}
    for start, end in sorted(sides):
        if (end, start) not in sides:
            onward.setdefault(start, []).append(end)
    for start, ends in onward.items():
        while ends:
            loop = [start, ends.pop()]
            while loop[-1] != start:
                loop.append(onward[loop[-1]].pop())
            yield loop


def _scenery(terrain: Terrain) -> Iterator[str]:
    chance = Random(0)
    drawn = {line: draw(line) for lines in _STREWN.values() for line in lines if line}
    for (x, y), ground in terrain.ground.items():
        if line := chance.choice(_STREWN[ground]):
            stray = 28 if ground == "grass" else 9
            left, top = (CELL * n + CELL // 2 + chance.randint(-stray, stray) for n in (x, y))
            yield moved(drawn[line], left, top)


def _grid(terrain: Terrain) -> str:
    width, height = terrain.width * CELL, terrain.height * CELL
    upright = "".join(f"M{x} 0V{height}" for x in range(CELL, width, CELL))
    level = "".join(f"M0 {y}H{width}" for y in range(0, height, CELL))
    pencil = {"fill": "none", "stroke": paint("pine")}
    grid = element("path", "", d=upright + level, stroke_width=1.5, stroke_opacity=0.16, **pencil)
    if terrain.fold is None:
        return grid
    dashes = "".join(f"M{terrain.fold * CELL} {y + 12}v26" for y in range(0, height, CELL // 2))
    return grid + element("path", "", d=dashes, stroke_width=4, stroke_opacity=0.4, **pencil)
