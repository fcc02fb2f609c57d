"""Where a sticker may lie."""

from collections.abc import Iterator, Set
from functools import cached_property

from narrator.pack.schema import Pack
from narrator.rules.moves import Reason
from narrator.rules.state import Cell, State
from narrator.rules.terrain import around, footprint, terrain_of


def by_hand(state: State) -> bool:
    """Whether the players place stickers on a real board, which the narrator cannot see."""
    return state.side is None or state.placing == "printed"


def matters(pack: Pack, key: str) -> bool:
    """Whether the players would lose anything with this sticker."""
    sticker = pack.stickers[key]
    return bool(sticker.villagers or sticker.actions or key in pack.coverable)


class Layout:
    """The stickers on the chosen side. `without` are about to be covered, so their cells count as free."""

    def __init__(self, pack: Pack, state: State, without: frozenset[str] = frozenset()) -> None:
        assert state.side is not None
        self.pack, self.state = pack, state
        self.terrain = terrain_of(pack.boards[state.side])
        self.areas = {
            key: self.area(key, stuck.cell)
            for key, stuck in state.stickers.items()
            if stuck.cell is not None and key not in without
        }
        self.taken = frozenset[Cell]().union(*self.areas.values())

    def area(self, key: str, corner: Cell) -> frozenset[Cell]:
        sticker = self.pack.stickers[key]
        return footprint(corner, sticker.width, sticker.height)

    def legal_corners(self, key: str, among: Set[Cell] | None = None) -> Iterator[Cell]:
        sticker = self.pack.stickers[key]
        fitting = self.terrain.fitting(sticker.width, sticker.height, sticker.ground)
        for corner in fitting if among is None else fitting & among:
            if self._objection_on_its_ground(key, corner) is None:
                yield corner

    def objection(self, key: str, corner: Cell) -> Reason | None:
        grounds = {self.terrain.ground.get(cell) for cell in self.area(key, corner)}
        if None in grounds:
            return "off-board"
        if grounds != {self.pack.stickers[key].ground}:
            return "wrong-ground"
        return self._objection_on_its_ground(key, corner)

    def _objection_on_its_ground(self, key: str, corner: Cell) -> Reason | None:
        sticker, state = self.pack.stickers[key], self.state
        if sticker.ground == "grass" and not state.bridged and state.bank not in (None, self.bank(corner)):
            return "wrong-bank"
        if not sticker.crosses_fold and self.terrain.crosses_fold(corner, sticker.width):
            return "crosses-fold"
        area = self.area(key, corner)
        if sticker.bridge and not self._spans_river(area):
            return "not-spanning"
        if area.isdisjoint(self.taken):
            return None
        if not sticker.transparent:
            return "covers-sticker"
        if not area.isdisjoint(self._symbols):
            return "covers-symbol"
        # Whatever covers the sticker below would take this one with it.
        return "covered-later" if matters(self.pack, key) and not area.isdisjoint(self.coverable) else None

    def bank(self, cell: Cell) -> int | None:
        return self.terrain.bank.get(cell)

    def _spans_river(self, area: frozenset[Cell]) -> bool:
        banks = {self.bank(cell) for cell in around(area)} - {None}
        return area <= self.terrain.features["river"] and len(banks) > 1

    @cached_property
    def _symbols(self) -> frozenset[Cell]:
        """A sticker's action symbol or villager is pictured in its bottom right cell."""
        stuck, printed = self.state.stickers, self.pack.stickers
        return frozenset(
            max(area) for k, area in self.areas.items() if printed[k].actions or stuck[k].villagers
        )

    @cached_property
    def coverable(self) -> frozenset[Cell]:
        return frozenset[Cell]().union(*(area for k, area in self.areas.items() if k in self.pack.coverable))


def covered_with(pack: Pack, state: State, base: str) -> frozenset[str]:
    """A sticker, and the transparent ones that lie on it.

    After a pack was edited, others may overlap it too, or have come to matter. Those are spared.
    """
    if state.side is None or state.stickers[base].cell is None:
        return frozenset({base})
    areas = Layout(pack, state).areas
    later = list(areas)[list(areas).index(base) + 1 :]
    on_top = (key for key in later if not areas[key].isdisjoint(areas[base]))
    return frozenset({base} | {k for k in on_top if pack.stickers[k].transparent and not matters(pack, k)})
