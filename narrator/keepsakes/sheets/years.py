"""Which year's file a sticker or trophy belongs in: as late as possible, but never too late."""

from collections.abc import Iterator
from dataclasses import dataclass

from narrator.pack import steps
from narrator.pack.conditions import Condition
from narrator.pack.outline import inner_scripts
from narrator.pack.schema import Action, Either, Pack


@dataclass(frozen=True)
class Sheet:
    page: int | None  # None for stickers without a code
    stickers: list[str]


class Schedule:
    """What can never appear goes with the last year."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._first_years = _Reach(pack).first_years()

    def sheets(self, year: int) -> list[Sheet]:
        pages: dict[int, list[str]] = {}
        coded = {key: sticker.code for key, sticker in self._pack.stickers.items() if sticker.code}
        for key in sorted(coded, key=lambda key: (int(coded[key][:-1]), coded[key][-1])):
            pages.setdefault(int(coded[key][:-1]), []).append(key)
        sheets = [Sheet(page, keys) for page, keys in pages.items() if self._year_of_page(page, keys) == year]
        uncoded = [
            key for key in self._pack.stickers if key not in coded and self._year("sticker", key) == year
        ]
        return sheets + ([Sheet(None, uncoded)] if uncoded else [])

    def trophies(self, year: int) -> list[str]:
        return [key for key in self._pack.trophies if self._year("trophy", key) == year]

    def _year(self, kind: str, key: str) -> int:
        return self._first_years.get((kind, key), max(self._pack.years))

    def _year_of_page(self, page: int, stickers: list[str]) -> int:
        """Authors are asked to number pages by year. Of a pack that does not, the scripts decide."""
        if page in self._pack.years and set(stickers).isdisjoint(_start_stickers(self._pack)):
            return page
        return min(self._year("sticker", key) for key in stickers)


def _start_stickers(pack: Pack) -> Iterator[str]:
    for entry in pack.start:
        yield from entry.either if isinstance(entry, Either) else [entry]


class _Reach:
    """Follows the scripts year by year. A condition that cannot be judged counts as met."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._year = min(pack.years)
        self._reached = {("sticker", key): self._year for key in _start_stickers(pack)}

    def first_years(self) -> dict[tuple[str, str], int]:
        for year in sorted(self._pack.years):
            self._year = year
            for key in self._pack.years[year].events:
                self._reach("card", key)
            known = -1
            while known < len(self._reached):
                known = len(self._reached)
                for script in list(self._open_scripts()):
                    self._follow(script)
        return self._reached

    def _reach(self, kind: str, key: str) -> None:
        self._reached.setdefault((kind, key), self._year)

    def _open_scripts(self) -> Iterator[steps.Script]:
        pack, year = self._pack, self._pack.years[self._year]
        yield from (pack.prologue, year.opening, year.closing, year.hook, *self._open_actions(year.wishes))
        if goal := year.goal:
            yield from (goal.opening, goal.reached, goal.missed, *self._open_actions(goal.actions))
        if self._year == max(pack.years):
            yield from (ending.do for ending in pack.endings.values())
        for kind, key in list(self._reached):
            if kind == "card" and (card := pack.cards.get(key)):
                yield from (card.do, card.year_end, *self._open_actions(card.actions))
            elif kind == "sticker" and key in pack.stickers:
                yield from (pack.stickers[key].year_end, *self._open_actions(pack.stickers[key].actions))
            elif kind == "section" and key in pack.sections:
                yield pack.sections[key].do

    def _open_actions(self, actions: dict[str, Action]) -> Iterator[steps.Script]:
        return (action.then for action in actions.values() if self._may_hold(action.when))

    def _follow(self, script: steps.Script) -> None:
        for step in script:
            if self._may_hold(step.when):
                self._take(step)
            elif isinstance(step, steps.Branch):
                self._follow(step.otherwise)

    def _take(self, step: steps.Step) -> None:
        match step:
            case steps.Place():
                self._reach("sticker", step.place)
            case steps.Award():
                self._reach("trophy", step.trophy)
            case steps.Note():
                self._reach("note", step.note)
            case steps.Decide():
                self._reach("decision", step.decide)
            case steps.Draw():
                for copy in ("", "a", "b"):
                    self._reach("card", step.draw + copy)
            case steps.Read():
                self._reach("section", step.read)
            case steps.ReadNext():
                for key in self._pack.pages.get(step.read_next, ()):
                    if self._may_hold(self._pack.sections[key].when):
                        self._reach("section", key)
        for inner in inner_scripts(step):
            self._follow(inner)

    def _may_hold(self, condition: Condition | None) -> bool:
        if condition is None:
            return True
        needed = [
            *(("sticker", key) for key in condition.sticker),
            *(("trophy", key) for key in condition.trophy),
            *(("note", key) for key in condition.noted),
            *(("section", key) for key in condition.read),
            *(("decision", choice.partition(".")[0]) for choice in condition.chose),
        ]
        return (
            condition.at_least.get("year", 0) <= self._year
            and all(need in self._reached for need in needed)
            and all(map(self._may_hold, condition.all_))
            and (not condition.any_ or any(map(self._may_hold, condition.any_)))
        )
