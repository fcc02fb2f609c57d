"""The printed ground of one side of the board."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache

from narrator.pack.schema import Board, Ground
from narrator.rules.state import Cell

FEATURES = ("river", "lake", "rock", "edge")
_GROUNDS: dict[str, Ground] = {".": "grass", "~": "water", "o": "water", "^": "rock"}


@lru_cache(maxsize=16384)
def footprint(corner: Cell, width: int, height: int) -> frozenset[Cell]:
    return frozenset((corner[0] + x, corner[1] + y) for x in range(width) for y in range(height))


@lru_cache(maxsize=16384)
def around(cells: frozenset[Cell]) -> frozenset[Cell]:
    """The cells that share a side with these."""
    sides = ((1, 0), (-1, 0), (0, 1), (0, -1))
    return frozenset((x + dx, y + dy) for x, y in cells for dx, dy in sides) - cells


@lru_cache(maxsize=16384)
def reaching(cells: frozenset[Cell], width: int, height: int) -> frozenset[Cell]:
    """The corners from which a sticker of this size covers any of these cells."""
    return frozenset((x - dx, y - dy) for x, y in cells for dx in range(width) for dy in range(height))


class Terrain:
    def __init__(self, rows: tuple[str, ...], fold: int | None) -> None:
        signs = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
        self.width, self.height, self.fold = max(map(len, rows)), len(rows), fold
        self.ground = {cell: _GROUNDS[sign] for cell, sign in signs.items()}
        self.features = {
            name: frozenset(cell for cell in signs if signs[cell] == sign)
            for name, sign in (("river", "~"), ("lake", "o"), ("rock", "^"))
        }
        self.features["edge"] = around(frozenset(signs))
        self.bank = _banks(cell for cell in signs if cell not in self.features["river"])
        room = Counter(bank for cell, bank in self.bank.items() if self.ground[cell] == "grass")
        most = max(room.values(), default=0)
        self.cramped = frozenset(cell for cell, bank in self.bank.items() if 2 * room[bank] < most)
        self.across_from = {
            bank: frozenset(cell for cell, other in self.bank.items() if other != bank)
            for bank in set(self.bank.values())
        }
        self._fitting: dict[tuple[int, int, Ground], frozenset[Cell]] = {}

    def fitting(self, width: int, height: int, ground: Ground) -> frozenset[Cell]:
        """Every corner at which a sticker of this size lies wholly on this ground."""
        key = (width, height, ground)
        if key not in self._fitting:
            self._fitting[key] = frozenset(
                corner
                for corner in self.ground
                if all(self.ground.get(cell) == ground for cell in footprint(corner, width, height))
            )
        return self._fitting[key]

    def crossing_fold(self, width: int) -> frozenset[Cell]:
        """Every corner from which a sticker of this width lies on both sides of the fold."""
        if self.fold is None:
            return frozenset()
        return footprint((self.fold - width + 1, 0), width - 1, self.height)

    def spans_river(self, area: frozenset[Cell]) -> bool:
        banks = {self.bank[cell] for cell in around(area) if cell in self.bank}
        return area <= self.features["river"] and len(banks) > 1


def _banks(land: Iterable[Cell]) -> dict[Cell, int]:
    """Numbers the stretches of land that the river leaves."""
    unseen, banks = set(land), dict[Cell, int]()
    number = 0
    while unseen:
        frontier = frozenset({min(unseen)})
        while frontier:
            banks |= dict.fromkeys(frontier, number)
            unseen -= frontier
            frontier = around(frontier) & unseen
        number += 1
    return banks


_terrain = cache(Terrain)


def terrain_of(board: Board) -> Terrain:
    return _terrain(board.rows, board.fold)
