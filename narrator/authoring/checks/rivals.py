"""Whether two answers can be on offer at the same time. In doubt they can."""

from collections import defaultdict
from itertools import product

from narrator.pack import steps
from narrator.pack.conditions import Condition
from narrator.pack.faults import Trail
from narrator.pack.reach import copies
from narrator.pack.schema import Either
from narrator.pack.survey import Survey

# Play takes only one of the ways that part at these keys.
_FORKS = ("options", "results", "first_of", "either")
_MOST_COMPARED = 10


class Rivals:
    """Stickers and cards are named by the first two parts of their trail, or an event's first four."""

    def __init__(self, survey: Survey) -> None:
        pack = survey.pack
        self._conditions = {trail: part.when for trail, part in survey.every(steps.Guarded) if part.when}
        self._arrivals: dict[Trail, list[Trail]] = defaultdict(list)
        self._replaces: dict[Trail, set[Trail]] = defaultdict(set)
        for position, entry in enumerate(pack.start):
            for side, key in enumerate(entry.either if isinstance(entry, Either) else (entry,)):
                self._arrivals["stickers", key].append(("start", position, "either", side))
        for number, year in pack.years.items():
            for key in year.events:
                self._arrivals["years", number, "events", key].append(("years", number, "events", key))
        for key, sticker in pack.stickers.items():
            self._replaces["stickers", key] = {("stickers", base) for base in sticker.upgrades}
        for trail, place in survey.every(steps.Place):
            self._arrivals["stickers", place.place].append(trail)
            if place.over:
                self._replaces["stickers", place.place].add(("stickers", place.over))
        for trail, draw in survey.every(steps.Draw):
            for key in copies(pack, draw.draw):
                self._arrivals["catalogue", key].append(trail)

    def options_meet(self, one: Trail, other: Trail) -> bool:
        return not _contradict(self._conditions.get(one), self._conditions.get(other))

    def actions_meet(self, one: Trail, other: Trail) -> bool:
        first, second = one[:-2], other[:-2]
        years = [holder[1] for holder in (first, second) if holder[0] == "years" and "events" not in holder]
        if years:  # a wish or a goal's action, which is on offer in its year alone
            return len(set(years)) == 1 and self.options_meet(one, other)
        if not self.options_meet(one, other):
            return False
        if first == second:
            return True
        if first[0] == second[0] == "catalogue" and str(first[1]).rstrip("ab") == str(second[1]).rstrip("ab"):
            return False
        if self._succeeds(first, second) or self._succeeds(second, first):
            return False
        ways = (self._arrivals[holder][:_MOST_COMPARED] for holder in (first, second))
        return not all(_are_alternatives(*pair) for pair in product(*ways))

    def _succeeds(self, new: Trail, old: Trail) -> bool:
        seen, waiting = {new}, [new]
        while waiting:
            earlier = self._replaces.get(waiting.pop(), set()) - seen
            seen |= earlier
            waiting += earlier
        return old in seen


def _are_alternatives(one: Trail, other: Trail) -> bool:
    for position, parts in enumerate(zip(one, other, strict=False)):
        if parts[0] != parts[1]:
            return set(parts) == {"then", "else"} or (position > 0 and one[position - 1] in _FORKS)
    return False


def _contradict(one: Condition | None, other: Condition | None) -> bool:
    return bool(one and other and (_rules_out(one, other) or _rules_out(other, one)))


def _rules_out(one: Condition, other: Condition) -> bool:
    chosen = {choice.partition(".")[0]: choice for choice in one.chose}
    settled = ((one.run, other.run), (one.side, other.side), (one.ended, other.ended))
    return (
        any(mine and theirs and mine != theirs for mine, theirs in settled)
        or any(chosen.get(choice.partition(".")[0], choice) != choice for choice in other.chose)
        or any(least > other.at_most.get(name, least) for name, least in one.at_least.items())
        or (
            other.not_ is not None
            and all(getattr(one, k) == getattr(other.not_, k) for k in other.not_.model_fields_set)
        )
    )
