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
from narrator.rules.terrain import FEATURES, around, footprint, reaching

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
        self._size = self.sticker.width, self.sticker.height

    @cached_property
    def legal(self) -> frozenset[Cell]:
        return self.layout.legal_corners(self.key)

    def good(self, most: int = OFFERED) -> list[Spot]:
        """The best first. Empty only if there is no legal place at all."""
        return list(islice(self.spots(), most))

    def spots(self) -> Iterator[Spot]:
        """One place for each landmark that has a good one."""
        wise, found = self._wise(), False
        for landmark in dict.fromkeys(self._landmarks()):
            if corners := wise & self._touching(landmark):
                best = self._best(corners)
                wise, found = wise - {best}, True
                yield Spot(best, landmark)
        if self.legal and not found:
            yield Spot(self._best(wise or self.legal), OPEN_GROUND)

    def near(self, landmark: str) -> Spot:
        if not self._cells_of(landmark):
            raise Refused("no-such-landmark", landmark)
        if corners := self.legal & self._touching(landmark):
            return Spot(self._best(corners), landmark)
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

    def _touching(self, landmark: str) -> frozenset[Cell]:
        """Corners, legal or not, from which the sticker would touch the landmark."""
        cells = self._cells_of(landmark)
        return reaching(cells if self._lies_in(landmark) else around(cells), *self._size)

    def _wise(self) -> frozenset[Cell]:
        """Not where it would be covered one day, nor where it would tie the village to a strip of land."""
        layout, corners = self.layout, self.legal
        if layout.state.bank is None:
            corners -= layout.terrain.cramped
        if self.sticker.transparent:
            corners -= layout.on_top_of(self.key, layout.pack.coverable)
        return corners

    def _why_not(self, landmark: str) -> Reason:
        """The rule that stops the placements which come closest to being legal."""
        reasons = Counter(self.layout.objection(self.key, corner) for corner in self._touching(landmark))
        for reason in ("wrong-bank", "not-spanning"):
            if reasons[reason]:
                return reason
        return "wrong-ground" if set(reasons) <= {"wrong-ground", "off-board"} else "no-room"

    def _best(self, corners: frozenset[Cell]) -> Cell:
        """Towards the middle, with air around it and on top of nothing."""
        (width, height), taken, terrain = self._size, self.layout.taken, self.layout.terrain
        middle_x, middle_y = (terrain.width - width) / 2, (terrain.height - height) / 2

        def rank(corner: Cell) -> tuple[float, Cell]:
            area = footprint(corner, width, height)
            crowding = len(around(area) & taken) + 20 * len(area & taken)
            return 3 * crowding + abs(corner[0] - middle_x) / 2 + abs(corner[1] - middle_y), corner

        return min(corners, key=rank)
