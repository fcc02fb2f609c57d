"""What can come into play at all, and from which year on.

It errs on the side of "can": a condition is impossible only if it needs something that nothing brings.
Whether content is reached in practice is for the simulation to say.
"""

from collections import defaultdict
from collections.abc import Iterator, Set
from typing import NamedTuple

from narrator.pack import steps
from narrator.pack.conditions import Condition
from narrator.pack.outline import inner_scripts
from narrator.pack.schema import Card, Pack, Sticker, Year
from narrator.pack.steps import Script

# A condition's key, and how the facts that it asks for begin.
_FACTS = {
    "chose": "chose",
    "did": "did",
    "read": "read",
    "noted": "note",
    "sticker": "sticker",
    "lives": "person",
    "unhappy": "person",
    "trophy": "trophy",
    "card": "card",
}
_COUNTED = ("chose.", "did.", "read.", "note.")


class _Lead(NamedTuple):
    """Once the condition can hold, the facts are true and the script runs."""

    when: Condition | None
    facts: tuple[str, ...]
    script: Script = ()


def copies(pack: Pack, card: str) -> list[str]:
    return [card] if card in pack.cards else [key for key in (f"{card}a", f"{card}b") if key in pack.cards]


def facts_of(pack: Pack, step: steps.Step) -> tuple[str, ...]:
    """What a step makes true, such as "sticker.mill"."""
    match step:
        case steps.Place() if step.place in pack.stickers:
            return f"sticker.{step.place}", *(f"person.{key}" for key in pack.stickers[step.place].villagers)
        case steps.Villagers() if step.who:
            return (f"person.{step.who}",)
        case steps.Draw():
            return f"card.{step.draw}", *(f"card.{key}" for key in copies(pack, step.draw))
        case steps.Read():
            return (f"read.{step.read}",)
        case steps.ReadNext():
            return (f"page.{step.read_next}",)
        case steps.Award():
            return (f"trophy.{step.trophy}",)
        case steps.Note():
            return (f"note.{step.note}",)
        case steps.Mark():
            return (f"{step.mark}.{step.at}",)
        case steps.Decide():
            return (f"decide.{step.decide}",)
    return ()


def _named(condition: Condition) -> list[str]:
    return [f"{fact}.{name}" for key, fact in _FACTS.items() for name in getattr(condition, key)]


def _mentioned(condition: Condition) -> Iterator[str]:
    yield from (*_named(condition), *condition.at_least, *condition.at_most)
    for part in filter(None, (condition.not_, *condition.any_, *condition.all_)):
        yield from _mentioned(part)


def _steps_towards(pack: Pack, names: Set[str]) -> Iterator[steps.Step]:
    yield from (steps.Draw(draw=key) for key in pack.catalogue if key in names or key.rstrip("ab") in names)
    yield from (steps.Read(read=key) for key in pack.sections if key in names)
    yield from (steps.ReadNext(read_next=page) for page in pack.pages if str(page) in names)
    yield from (steps.Place(place=key) for key in pack.stickers if key in names)
    yield from (steps.Award(trophy=key) for key in pack.trophies if key in names)


def _leads_of_the_year(year: Year) -> Iterator[_Lead]:
    goal = year.goal
    yield _Lead(None, (), year.hook + (goal.opening + goal.reached + goal.missed if goal else ()))
    for name, action in (year.wishes | (goal.actions if goal else {})).items():
        yield _Lead(action.when, (f"did.{name}",), action.then)


class Reach:
    def __init__(self, pack: Pack, lost: Set[str] = frozenset()) -> None:
        """Whatever was named in a part that could not be read is presumed to be reached from there."""
        self.pack, self._lost = pack, lost
        self.first_year: dict[str, int] = {}  # by fact
        self.last_asked: dict[str, int] = {}  # of the conditions on a fact, the year of the latest to come up
        self._leads = [_Lead(None, (), (*pack.prologue, *_steps_towards(pack, lost)))]
        self._waiting: dict[str, list[_Lead]] = defaultdict(list)
        self._leads += [_Lead(None, (), (steps.Place(place=key),)) for key in pack.start_stickers]
        for number, year in sorted(pack.years.items()):
            self._year = number
            self._leads += self._waiting.pop("year", [])
            self._leads.append(
                _Lead(None, tuple(f"card.{key}" for key in year.events), year.opening + year.closing)
            )
            self._leads += _leads_of_the_year(year)
            self._spread()
        self._leads += [
            _Lead(ending.when, (f"ending.{key}",), ending.do) for key, ending in pack.endings.items()
        ]
        self._spread()

    def _spread(self) -> None:
        while self._leads:
            lead = self._leads.pop()
            if lead.when and (lacking := self._lacking(lead.when)):
                self._waiting[lacking].append(lead)
                continue
            if lead.when:
                self.last_asked |= dict.fromkeys(_mentioned(lead.when), self._year)
            for fact in lead.facts:
                if fact not in self.first_year:
                    self.first_year[fact] = self._year
                    self._leads += [*self._opened_by(fact), *self._waiting.pop(fact, [])]
            for step in lead.script:
                self._leads += self._leads_of(step)

    def _lacking(self, condition: Condition) -> str | None:
        """One thing that the condition has to wait for."""
        if condition.at_least.get("year", self._year) > self._year:
            return "year"
        counted = [name for name, n in condition.at_least.items() if n > 0 and name.startswith(_COUNTED)]
        unknown = (fact for fact in _named(condition) + counted if fact not in self.first_year)
        lacking = (fact for fact in unknown if self._lost.isdisjoint(fact.split(".")[1:]))
        return next(lacking, None) or next(filter(None, map(self._lacking, condition.all_)), None)

    def _leads_of(self, step: steps.Step) -> Iterator[_Lead]:
        """A step's own `if` is taken off first, so that all it holds waits with it."""
        if isinstance(step, steps.Branch):
            yield from (_Lead(step.when, (), step.then), _Lead(None, (), step.otherwise))
        elif step.when:
            yield _Lead(step.when, (), (step.model_copy(update={"when": None}),))
        elif isinstance(step, steps.Decide):
            yield _Lead(None, facts_of(self.pack, step))
            for key, option in step.options.items():
                yield _Lead(option.when, (f"chose.{step.decide}.{key}",), option.then)
        elif not isinstance(step, steps.Tell):
            inner = tuple(inner for script in inner_scripts(step) for inner in script)
            yield _Lead(None, facts_of(self.pack, step), inner)

    def _opened_by(self, fact: str) -> Iterator[_Lead]:
        pack, (kind, _, key) = self.pack, fact.partition(".")
        holder: Card | Sticker | None = None
        if kind == "card" and (holder := pack.cards.get(key)):
            yield _Lead(None, (), pack.cards[key].do + pack.cards[key].year_end)
        elif kind == "sticker":
            holder = pack.stickers[key]
            yield _Lead(None, (), holder.year_end)
        elif kind == "read" and key in pack.sections:
            yield _Lead(None, (), pack.sections[key].do)
        elif kind == "page":
            yield from (_Lead(pack.sections[s].when, (f"read.{s}",)) for s in pack.pages.get(int(key), ()))
        for name, action in holder.actions.items() if holder else ():
            yield _Lead(action.when, (f"did.{name}",), action.then)
