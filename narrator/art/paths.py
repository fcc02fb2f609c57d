"""Footpaths from every door to the nearest path, round the stickers and over the bridges."""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise, product
from math import hypot
from typing import Literal, NamedTuple

from narrator.art.palette import paint
from narrator.art.svg import CELL, element
from narrator.rules.state import Cell
from narrator.rules.terrain import Terrain, footprint

# In half cells, so that a path can cross a meadow and also squeeze between two houses.
Node = tuple[int, int]

_STEP = CELL // 2
_WAYS_ON = [way for way in product((-1, 0, 1), repeat=2) if way != (0, 0)]
_BESIDE_A_STICKER, _BESIDE_WATER_OR_ROCK = 1.2, 3.0  # times the cost of open grass
_DOORSTEP = 14


class Plot(NamedTuple):
    corner: Cell
    width: int
    height: int
    use: Literal["house", "way", "other"]  # a way is a bridge or a road


@lru_cache(maxsize=8)
def draw_paths(terrain: Terrain, plots: tuple[Plot, ...]) -> str:
    paths = Paths(terrain, plots)
    curves = "".join(_curve(stretch) for route in paths.routes() for stretch in paths.on_land(route))
    if not curves:
        return ""
    doors = (_point(_door(plot)) for plot in plots if plot.use == "house")
    curves += "".join(f"M{x} {y}v-{_DOORSTEP}" for x, y in doors)
    bands = (
        element("path", d=curves, fill="none", stroke=paint(colour), stroke_width=width)
        for colour, width in (("straw", 23), ("sand+", 17))
    )
    return element("g", "".join(bands), data_paths="")


class Paths:
    def __init__(self, terrain: Terrain, plots: tuple[Plot, ...]) -> None:
        self._terrain, self._plots = terrain, plots
        # What was there first wins, since only transparent stickers lie on others.
        self._owners = {c: p for p in reversed(plots) for c in footprint(p.corner, p.width, p.height)}
        self._steps: dict[Node, list[tuple[Node, float]]] = {}

    def routes(self) -> Iterator[list[Node]]:
        """In the order of building, so that a new house adds a path and leaves the others where they are."""
        network: set[Node] = set()
        for plot in self._plots:
            if plot.use != "other":
                route = self._route(_door(plot), network)
                network.update(route)
                yield route

    def on_land(self, route: list[Node]) -> Iterator[list[Node]]:
        """The stretches that no bridge or road carries."""
        stretch = route[:1]
        for node, following in pairwise(route):
            if self._is_on_a_way(node, following):
                yield stretch
                stretch = []
            stretch.append(following)
        yield stretch

    def _route(self, start: Node, network: set[Node]) -> list[Node]:
        """Only the start if no path can be reached, as for the first house on a bank."""
        came_from: dict[Node, Node] = {}
        frontier = [(0.0, start, start)]
        while frontier and network:
            cost, node, before = heappop(frontier)
            if node in came_from:
                continue
            came_from[node] = before
            if node in network:
                route = [node]
                while route[-1] != start:
                    route.append(came_from[route[-1]])
                return route
            if node not in self._steps:
                owners = tuple(map(self._owners.get, _cells_around(node)))
                self._steps[node] = _steps_from(self._terrain, node, owners)
            for following, length in self._steps[node]:
                if following not in came_from:
                    heappush(frontier, (cost + length, following, node))
        return [start]

    def _is_on_a_way(self, node: Node, following: Node) -> bool:
        one, other = map(self._owners.get, _cells_at(node, following))
        return one is not None and one is other


@lru_cache(maxsize=8192)
def _steps_from(terrain: Terrain, node: Node, owners: tuple[Plot | None, ...]) -> list[tuple[Node, float]]:
    """Where each step that can be walked leads, and its cost. `owners` lie on the cells around the node."""
    steps, owner = [], dict(zip(_cells_around(node), owners, strict=True))
    for dx, dy in _WAYS_ON:
        following = (node[0] + dx, node[1] + dy)
        cells = _cells_at(node, following)
        one, other = owner[cells[0]], owner[cells[1]]
        grounds = set(map(terrain.ground.get, cells))
        if one is None or one != other:
            if "grass" in grounds:
                cost = hypot(dx, dy) * (_BESIDE_WATER_OR_ROCK if len(grounds) > 1 else 1)
                steps.append((following, cost * (_BESIDE_A_STICKER if one or other else 1)))
        elif one.use == "way" and (dy == 0 or (dx == 0 and one.height >= one.width)):
            steps.append((following, 1))
    return steps


def _cells_around(node: Node) -> tuple[Cell, ...]:
    x, y = node
    left, right, top, bottom = (x - 1) // 2, x // 2, (y - 1) // 2, y // 2
    return (left, top), (right, top), (left, bottom), (right, bottom)


def _cells_at(node: Node, following: Node) -> tuple[Cell, Cell]:
    """The two cells that this step runs between, or twice the one that it crosses."""
    x, y = node[0] + following[0], node[1] + following[1]
    return (x // 4, y // 4), ((x - 1) // 4, (y - 1) // 4)


def _door(plot: Plot) -> Node:
    """The middle of a house's foot, or of a way."""
    x, y = plot.corner
    return 2 * x + plot.width, 2 * y + plot.height * (2 if plot.use == "house" else 1)


def _point(node: Node) -> tuple[int, int]:
    """A little off the grid, and always by as much, as feet would have trodden it."""
    x, y = node
    return x * _STEP + (x * 7 + y * 13) % 9 - 4, y * _STEP + (x * 11 + y * 5) % 7 - 3


def _curve(stretch: list[Node]) -> str:
    if len(stretch) < 2:
        return ""
    first, *points = map(_point, stretch)
    bends = (f"Q{x} {y} {(x + u) // 2} {(y + v) // 2}" for (x, y), (u, v) in pairwise(points))
    return "M{} {}".format(*first) + "".join(bends) + "L{} {}".format(*points[-1])
