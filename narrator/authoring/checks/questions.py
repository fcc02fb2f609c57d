"""Conditions and scores that ask about something the pack does not have. They would never hold."""

from collections.abc import Collection, Iterator
from typing import get_args

from narrator.pack import steps
from narrator.pack.basics import CAPS
from narrator.pack.conditions import Condition
from narrator.pack.faults import Finding, Trail
from narrator.pack.references import Reference, dangling, defined_ids
from narrator.pack.schema import Colour, Ending
from narrator.pack.survey import Survey

# The key of a condition, or the start of a quantity, and the kind of id that follows it.
_KINDS = {
    "chose": "option",
    "did": "action",
    "read": "section",
    "noted": "note",
    "note": "note",
    "sticker": "sticker",
    "lives": "person",
    "unhappy": "person",
    "trophy": "trophy",
    "card": "card",
    "reached": "goal",
    "goal": "goal",
    "side": "board",
    "ended": "ending",
    "symbol": "symbol",
    "colour": "colour",
    "subtitle": "subtitle",
}


def findings(survey: Survey) -> Iterator[Finding]:
    yield from dangling(_references(survey), _defined(survey))
    most: dict[str, int] = {**{str(k): cap for k, cap in CAPS.items()}, "year": max(survey.pack.years)}
    most["happiness"] = survey.pack.happiness_track
    for trail, condition in survey.every(Condition):
        for name, least in condition.at_least.items():
            if least > most.get(name, least):
                yield Finding((*trail, "at_least", name), "check.never-so-many", name=name, most=most[name])


def _defined(survey: Survey) -> dict[str, Collection[str]]:
    pack, trophies = survey.pack, survey.pack.trophies.values()
    decisions = [step for _, step in survey.every(steps.Decide)]
    subtitles = [trophy.subtitle for trophy in trophies if trophy.subtitle]
    return defined_ids(pack) | {
        "option": {f"{step.decide}.{key}" for step in decisions for key in step.options},
        "action": pack.actions,
        "note": {step.note for _, step in survey.every(steps.Note)},
        "goal": {goal.id for goal in pack.goals},
        "board": pack.boards,
        "ending": pack.endings,
        "page": {str(page) for page in pack.pages},
        "symbol": {symbol for trophy in trophies for symbol in trophy.symbols},
        "colour": get_args(Colour),
        "subtitle": {words.lower() for text in subtitles for words in (text.de, text.en)},
    }


def _references(survey: Survey) -> Iterator[Reference]:
    for trail, step in survey.every(steps.ReadNext):
        yield Reference((*trail, "read_next"), "page", str(step.read_next))
    for trail, ending in survey.every(Ending):
        for quantity in ending.score:
            yield from _counted((*trail, "score", quantity), quantity)
    for trail, condition in survey.every(Condition):
        for key in sorted(condition.model_fields_set):
            value = getattr(condition, key)
            if key in _KINDS:
                names = (value,) if isinstance(value, str) else value
                yield from (Reference((*trail, key), _KINDS[key], name) for name in names)
            elif key in ("at_least", "at_most"):
                for quantity in value:
                    yield from _counted((*trail, key, quantity), quantity)


def _counted(trail: Trail, quantity: str) -> Iterator[Reference]:
    start, _, name = quantity.partition(".")
    if start in get_args(steps.MarkKind):
        kind, _, name = name.partition(".")
    else:
        kind = _KINDS.get(start, "")
    if name and kind and quantity != "subtitle.none":
        yield Reference(trail, kind, name)
