"""A walk through the village from place to place, for a player who cannot see it. It is no move."""

from functools import partial
from math import dist

from narrator.dialogue.scene import CANCEL, Entry, Menu, Response
from narrator.phrases.templates import answer_wordings
from narrator.rules.board import Layout, by_hand
from narrator.rules.state import State
from narrator.rules.terrain import around
from narrator.telling.lines import Line, lines
from narrator.telling.names import Names

_WAYS = 2
_A_FEW_STEPS = 4  # cells


class Walk:
    def __init__(self, names: Names, state: State) -> None:
        self._names, self._state, self._words = names, state, names.words
        self._layout = None if by_hand(state) else Layout(names.pack, state)
        areas = self._layout.areas if self._layout else {}
        self._centres = {
            key: (sum(x for x, _ in cells) / len(cells), sum(y for _, y in cells) / len(cells))
            for key, cells in areas.items()
            if cells
        }

    def begin(self) -> Response:
        home = next(iter(self._centres), None)
        return self._arrive((), home) if home else Response(self._say("no-walk"))

    def _arrive(self, been: tuple[str, ...], key: str) -> Response:
        said = self._way(been[-1], key) if been else self._say("walk-begins")
        said += self._say("you-stand", place=self._names.place(key)) + self._surroundings(key)
        been = (*been, key)
        ahead = sorted(set(self._centres) - set(been), key=lambda other: (self._distance(key, other), other))
        if not ahead:
            return Response(said + self._say("walked-everywhere"), moved=True)
        onwards = answer_wordings(self._words.language, "walk-on")
        ways = [
            Entry(
                f"walk-{other}",
                self._names.sticker(other),
                partial(self._arrive, been, other),
                (*self._names.landmark_forms(other), *(onwards if n == 0 else ())),
                picture=other,
                listed=n < _WAYS,
            )
            for n, other in enumerate(ahead[: 3 * _WAYS])
        ]
        say, *also = answer_wordings(self._words.language, "end-walk")
        home = Entry(CANCEL, say, lambda: Response(self._say("walk-ends"), moved=True), tuple(also))
        entries = (*ways[:_WAYS], home, *ways[_WAYS:])
        return Response(said, aside=Menu("setup", entries, self._words.say("life.where-now")))

    def _distance(self, one: str, other: str) -> float:
        return dist(self._centres[one], self._centres[other])

    def _way(self, start: str, end: str) -> list[Line]:
        assert self._layout
        (x, y), (to_x, to_y) = self._centres[start], self._centres[end]
        across = abs(to_x - x) >= abs(to_y - y)
        way = ("right" if to_x > x else "left") if across else ("down" if to_y > y else "up")
        cells = (self._state.stickers[key].cell for key in (start, end))
        banks = {self._layout.bank(cell) for cell in cells if cell} - {None}
        far = "river" if len(banks) > 1 else "near" if self._distance(start, end) <= _A_FEW_STEPS else "far"
        return self._say("you-walk", way=way, far=far)

    def _surroundings(self, key: str) -> list[Line]:
        assert self._layout
        people, beside = self._state.stickers[key].villagers, around(self._layout.areas[key])
        features = [
            name for name, cells in self._layout.terrain.features.items() if not beside.isdisjoint(cells)
        ]
        said = self._say("beside-you", feature=features[0]) if features else []
        return said + (
            self._say("live-here", people=self._names.people(people), n=len(people)) if people else []
        )

    def _say(self, message: str, **values: object) -> list[Line]:
        return lines(self._words.say(f"life.{message}", 0, **values))
