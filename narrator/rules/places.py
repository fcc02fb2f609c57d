"""Good places for a sticker, each with a landmark by which it can be named aloud."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from narrator.pack.schema import Pack
from narrator.rules.board import Layout
from narrator.rules.moves import Reason, Refused
from narrator.rules.state import Cell, State
from narrator.rules.terrain import FEATURES, around

OFFERED = 3
OPEN_GROUND = "open"


@dataclass(frozen=True)
class Spot:
    cell: Cell
    landmark: str  # a sticker's id, one of FEATURES, or OPEN_GROUND


class Places:
    """The places for one sticker."""

    def __init__(self, pack: Pack, state: State, key: str) -> None:
        self.layout = Layout(pack, state)
        self.key, self.sticker = key, pack.stickers[key]

    @cached_property
    def legal(self) -> list[Cell]:
        return list(self.layout.legal_corners(self.key))

    def exist(self) -> bool:
        return next(self.layout.legal_corners(self.key), None) is not None

    def good(self, most: int = OFFERED) -> list[Spot]:
        """The best first. Empty only if there is no legal place at all."""
        return list(islice(self.spots(), most))

    def spots(self) -> Iterator[Spot]:
        """One place for each landmark that has a good one."""
        used: set[Cell] = set()
        for landmark in dict.fromkeys(self._landmarks()):
            if corners := [c for c in self._beside(landmark) if c not in used and self._is_wise(c)]:
                used.add(best := min(corners, key=self._rank))
                yield Spot(best, landmark)
        if not used and self.legal:
            yield Spot(
                min(list(filter(self._is_wise, self.legal)) or self.legal, key=self._rank), OPEN_GROUND
            )

    def near(self, landmark: str) -> Spot:
        if not self._cells_of(landmark):
            raise Refused("no-such-landmark", landmark)
        if corners := self._beside(landmark):
            return Spot(min(corners, key=self._rank), landmark)
        raise Refused(self._why_not(landmark), landmark)

    def at(self, corner: Cell) -> Spot:
        if reason := self.layout.objection(self.key, corner):
            raise Refused(reason)
        beside = (landmark for landmark in self._landmarks() if corner in self._touching(landmark))
        return Spot(corner, next(beside, OPEN_GROUND))

    def _landmarks(self) -> Iterator[str]:
        """The sticker's own wish, then the newest neighbours and the landscape by turns."""
        if self.sticker.near:
            yield self.sticker.near
        printed = self.layout.pack.stickers
        neighbours = [key for key in reversed(self.layout.areas) if not printed[key].transparent]
        shift = len(neighbours) % 3
        features = [*FEATURES[shift:3], *FEATURES[:shift]]
        if self.sticker.ground != "grass":
            yield from (name for name in features if self._lies_in(name))
        yield from neighbours[:1]
        yield from features[:1]
        yield from neighbours[1:]
        yield from features[1:]
        yield "edge"

    def _lies_in(self, feature: str) -> bool:
        return feature in {"water": ("river", "lake"), "rock": ("rock",), "grass": ()}[self.sticker.ground]

    def _cells_of(self, landmark: str) -> frozenset[Cell]:
        return self.layout.areas.get(landmark) or self.layout.terrain.features.get(landmark, frozenset())

    def _touching(self, landmark: str) -> set[Cell]:
        """Corners, legal or not, from which the sticker would touch the landmark."""
        cells = self._cells_of(landmark)
        reach = cells if self._lies_in(landmark) else around(cells)
        width, height = self.sticker.width, self.sticker.height
        return {(x - dx, y - dy) for x, y in reach for dx in range(width) for dy in range(height)}

    def _beside(self, landmark: str) -> list[Cell]:
        return list(self.layout.legal_corners(self.key, among=self._touching(landmark)))

    def _is_wise(self, corner: Cell) -> bool:
        """Not where it would be covered one day, nor where it would tie the village to a strip of land."""
        layout = self.layout
        if layout.state.bank is None and layout.bank(corner) in layout.terrain.cramped_banks:
            return False
        return not self.sticker.transparent or layout.area(self.key, corner).isdisjoint(layout.coverable)

    def _why_not(self, landmark: str) -> Reason:
        """The rule that stops the placements which come closest to being legal."""
        reasons = Counter(self.layout.objection(self.key, corner) for corner in self._touching(landmark))
        for reason in ("wrong-bank", "not-spanning"):
            if reasons[reason]:
                return reason
        return "wrong-ground" if set(reasons) <= {"wrong-ground", "off-board"} else "no-room"

    def _rank(self, corner: Cell) -> tuple[float, Cell]:
        """Lower is better: towards the middle, with air around it and on top of nothing."""
        layout, area = self.layout, self.layout.area(self.key, corner)
        x, y = corner[0] + self.sticker.width / 2, corner[1] + self.sticker.height / 2
        from_middle = abs(x - layout.terrain.width / 2) / 2 + abs(y - layout.terrain.height / 2)
        crowding = len(around(area) & layout.taken) + 20 * len(area & layout.taken)
        return 3 * crowding + from_middle, corner
