"""The printed ground: grass, water with soft banks, rocks, the grid and the fold."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from narrator.art.library import draw
from narrator.art.palette import paint
from narrator.art.shores import shores
from narrator.art.svg import CELL, element, moved
from narrator.rules.state import Cell
from narrator.rules.terrain import Terrain, footprint

# What is strewn over each kind of cell; an empty string leaves the cell bare.
_STREWN = {
    "grass": ("tuft",) * 6 + ("daisies", "daisies yellow", "daisies pink", "clover") + ("",) * 11,
    "water": ("ripples", "ripples flip", "ripples size 70", "ripples size 80 flip", "fish-below", ""),
    "rock": ("crag size 90", "scree", "scree flip size 80", "lone-fir", "lone-fir flip"),
}
_MOUNTAINS = ("crag size 235 215", "crag size 220 190 flip", "crag size 215 225")
_CELLS_PER_GLADE = 14
_PENCIL = {"fill": "none", "stroke": paint("pine")}


@lru_cache(maxsize=8)
def draw_landscape(terrain: Terrain, with_grid: bool) -> str:
    width, height = terrain.width * CELL, terrain.height * CELL
    chance = Random(0)
    layers = [element("rect", x=0, y=0, width=width, height=height, fill=paint("grass"))]
    layers += _glades(terrain, chance)
    if terrain.features["rock"]:
        area, rim = shores(terrain, terrain.features["rock"])
        layers += [_band(rim, "moss", 34), element("path", d=area, fill=paint("stone+"))]
    if water := terrain.features["river"] | terrain.features["lake"]:
        area, rim = shores(terrain, water)
        layers += [_band(rim, "sand", 34), element("path", d=area, fill=paint("water"))]
        layers.append(_band(rim, "water+", 11))
    return "".join([*layers, _grid(terrain) if with_grid else "", _fold(terrain), *_scenery(terrain, chance)])


def _band(path: str, colour: str, width: int) -> str:
    pen = {"fill": "none", "stroke": paint(colour), "stroke_linecap": "butt"}
    return element("path", "", d=path, stroke_width=width, **pen) if path else ""


def _glades(terrain: Terrain, chance: Random) -> Iterator[str]:
    """Faint patches that keep a wide meadow from looking flat."""
    corners = sorted(terrain.fitting(3, 2, "grass"))
    for x, y in chance.sample(corners, len(corners) // _CELLS_PER_GLADE):
        yield moved(draw(f"glade size {chance.randint(70, 100)}"), x * CELL + 150, y * CELL + 100)


def _scenery(terrain: Terrain, chance: Random) -> Iterator[str]:
    """A mountain wherever four rock cells meet, and something small on the other cells."""
    under_mountains: set[Cell] = set()
    for x, y in sorted(terrain.fitting(2, 2, "rock")):
        if under_mountains.isdisjoint(footprint((x, y), 2, 2)):
            under_mountains |= footprint((x, y), 2, 2)
            yield moved(draw(chance.choice(_MOUNTAINS)), (x + 1) * CELL, (y + 1) * CELL)
    for (x, y), ground in terrain.ground.items():
        if (x, y) not in under_mountains and (line := chance.choice(_STREWN[ground])):
            stray = 18 if ground == "grass" else 8
            left, top = (CELL * n + CELL // 2 + chance.randint(-stray, stray) for n in (x, y))
            yield moved(draw(line), left, top)


def _grid(terrain: Terrain) -> str:
    width, height = terrain.width * CELL, terrain.height * CELL
    upright = "".join(f"M{x} 0V{height}" for x in range(CELL, width, CELL))
    level = "".join(f"M0 {y}H{width}" for y in range(0, height, CELL))
    return element("path", "", d=upright + level, stroke_width=1.5, stroke_opacity=0.16, **_PENCIL)


def _fold(terrain: Terrain) -> str:
    if terrain.fold is None:
        return ""
    height = terrain.height * CELL
    dashes = "".join(f"M{terrain.fold * CELL} {y + 12}v26" for y in range(0, height, CELL // 2))
    return element("path", "", d=dashes, stroke_width=4, stroke_opacity=0.4, **_PENCIL)
