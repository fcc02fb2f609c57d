"""Where a sticker may lie."""

from collections.abc import Container, Iterable, Iterator
from functools import cached_property

from narrator.pack.schema import Pack
from narrator.rules.moves import Reason
from narrator.rules.state import Cell, State
from narrator.rules.terrain import footprint, reaching, terrain_of


def by_hand(state: State) -> bool:
    """Whether the players place stickers on a real board, which the narrator cannot see."""
    return state.side is None or state.placing == "printed"


def on_paper(pack: Pack, state: State) -> bool:
    """Whether there are real things on the table. Unlike `by_hand`, it is known before a side is chosen."""
    return not pack.boards or state.placing == "printed"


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

    @cached_property
    def taken(self) -> frozenset[Cell]:
        return frozenset[Cell]().union(*self.areas.values())

    def area(self, key: str, corner: Cell) -> frozenset[Cell]:
        sticker = self.pack.stickers[key]
        return footprint(corner, sticker.width, sticker.height)

    def legal_corners(self, key: str) -> frozenset[Cell]:
        return self._on_its_ground(key).difference(*(corners for _, corners in self._forbidden(key)))

    def objection(self, key: str, corner: Cell) -> Reason | None:
        if corner not in self._on_its_ground(key):
            return "wrong-ground" if self.area(key, corner) <= self.terrain.ground.keys() else "off-board"
        return next((reason for reason, corners in self._forbidden(key) if corner in corners), None)

    def bank(self, cell: Cell) -> int | None:
        return self.terrain.bank.get(cell)

    def on_top_of(self, key: str, others: Container[str]) -> frozenset[Cell]:
        """The corners from which the sticker would overlap any of the others."""
        return self._overlapping(key, (area for other, area in self.areas.items() if other in others))

    def _on_its_ground(self, key: str) -> frozenset[Cell]:
        sticker = self.pack.stickers[key]
        return self.terrain.fitting(sticker.width, sticker.height, sticker.ground)

    def _forbidden(self, key: str) -> Iterator[tuple[Reason, frozenset[Cell]]]:
        """Each rule of placing, with the corners that it rules out."""
        sticker, state, terrain = self.pack.stickers[key], self.state, self.terrain
        if sticker.ground == "grass" and not state.bridged and state.bank in terrain.across_from:
            yield "wrong-bank", terrain.across_from[state.bank]
        if not sticker.crosses_fold:
            yield "crosses-fold", terrain.crossing_fold(sticker.width)
        if sticker.bridge:
            afloat = self._on_its_ground(key)
            yield "not-spanning", frozenset(c for c in afloat if not terrain.spans_river(self.area(key, c)))
        if not sticker.transparent:
            yield "covers-sticker", self.on_top_of(key, self.areas)
            return
        yield "covers-symbol", self._overlapping(key, self._symbols())
        if matters(self.pack, key):  # whatever covers the sticker below would take this one with it
            yield "covered-later", self.on_top_of(key, self.pack.coverable)

    def _overlapping(self, key: str, areas: Iterable[frozenset[Cell]]) -> frozenset[Cell]:
        width, height = self.pack.stickers[key].width, self.pack.stickers[key].height
        return frozenset[Cell]().union(*(reaching(area, width, height) for area in areas))

    def _symbols(self) -> Iterator[frozenset[Cell]]:
        """A sticker's action symbol or villager is pictured in its bottom right cell."""
        for key, area in self.areas.items():
            if self.pack.stickers[key].actions or self.state.stickers[key].villagers:
                yield frozenset({max(area)})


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
