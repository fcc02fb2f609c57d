"""How far a part reaches, so that a picture can be fitted into its frame."""

from collections.abc import Iterable
from functools import cache
from math import radians
from typing import NamedTuple

from fontTools.misc.transform import Identity
from fontTools.pens.boundsPen import BoundsPen
from fontTools.svgLib.path import parse_path

from narrator.art.library import parts
from narrator.art.notation import Placement, read_placement
from narrator.art.shapes import SHAPES


class Extent(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top


def extent_of(scene: Iterable[Placement]) -> Extent:
    """A turned part counts with the corners of its box, so this errs on the large side."""
    boxes = []
    for placement in scene:
        left, top, right, bottom = _of_part(placement.part)
        for spot in placement.spots:
            pose = Identity.translate(*spot).rotate(radians(placement.turn)).scale(*placement.scale)
            corners = pose.transformPoints([(left, top), (right, top), (left, bottom), (right, bottom)])
            boxes += [Extent(x, y, x, y) for x, y in corners]
    return _around(boxes)


@cache
def _of_part(name: str) -> Extent:
    return _around(map(_of_line, parts()[name].painted()))


def _of_line(line: str) -> Extent:
    name, *words = line.split()
    if name not in SHAPES:
        return extent_of([read_placement(line)])
    if name in ("shape", "patch", "line", "rod"):
        rim = float(words.pop(1)) / 2 if name in ("line", "rod") else 0
        pen = BoundsPen(None)
        parse_path(" ".join(words[1:]), pen)
        left, top, right, bottom = pen.bounds
        return Extent(left - rim, top - rim, right + rim, bottom + rim)
    n = [float(word) for word in words[1:]]
    if name == "box":
        return Extent(n[0], n[1], n[0] + n[2], n[1] + n[3])
    if name == "dots":
        return _around(_round(x, y, n[0], n[0]) for x, y in zip(n[1::2], n[2::2], strict=True))
    if name == "puffs":
        return _around(_round(x, y, r, r) for x, y, r in zip(n[::3], n[1::3], n[2::3], strict=True))
    return _round(n[0], n[1], n[2], n[-1])


def _round(x: float, y: float, across: float, down: float) -> Extent:
    return Extent(x - across, y - down, x + across, y + down)


def _around(boxes: Iterable[Extent]) -> Extent:
    left, top, right, bottom = zip(*boxes, strict=True)
    return Extent(min(left), min(top), max(right), max(bottom))
