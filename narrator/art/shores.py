"""Turns a patch of square cells into a soft outline."""

from collections.abc import Iterator
from itertools import pairwise

from narrator.art.svg import CELL
from narrator.rules.state import Cell
from narrator.rules.terrain import Terrain

Point = tuple[int, int]


def shores(terrain: Terrain, cells: frozenset[Cell]) -> tuple[str, str]:
    """Two paths: the area of these cells, and its rim without the stretches along the board's edge."""
    area, rim = [], []
    for loop in _loops(cells):
        points = list(_guides(terrain, loop))
        start = _between(points[-1], points[0])
        area.append("M{} {}".format(*start))
        in_rim = False
        for point, following in pairwise([*points, points[0]]):
            end = _between(point, following)
            curve = "Q{} {} {} {}".format(*point, *end)
            area.append(curve)
            inland = not all(_on_edge(terrain, p) for p in (start, point, end))
            if inland:
                rim.append(curve if in_rim else "M{} {}".format(*start) + curve)
            start, in_rim = end, inland
        area.append("Z")
    return "".join(area), "".join(rim)


def _guides(terrain: Terrain, loop: list[Cell]) -> Iterator[Point]:
    """The middle of each side. A corner on the board's edge comes twice, which keeps it sharp."""
    for corner, following in pairwise([(x * CELL, y * CELL) for x, y in loop]):
        if _on_edge(terrain, corner):
            yield from (corner, corner)
        yield _between(corner, following)


def _on_edge(terrain: Terrain, point: Point) -> bool:
    return point[0] in (0, terrain.width * CELL) or point[1] in (0, terrain.height * CELL)


def _between(first: Point, second: Point) -> Point:
    return (first[0] + second[0]) // 2, (first[1] + second[1]) // 2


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
