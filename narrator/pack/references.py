"""Ids: each is defined once, and each that is used is defined."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from narrator.language import Problem
from narrator.pack import steps
from narrator.pack.faults import Finding, Trail, closest
from narrator.pack.schema import Card, Either, Goal, MarkMeaning, Pack, Sticker
from narrator.pack.survey import Survey

_STEP_REFERENCES = (
    (steps.Award, "trophy", "trophy"),
    (steps.Place, "place", "sticker"),
    (steps.Place, "over", "sticker"),
    (steps.Remove, "remove", "sticker"),
    (steps.Villagers, "who", "person"),
    (steps.Draw, "draw", "card"),
    (steps.Discard, "discard", "card"),
    (steps.Read, "read", "section"),
    (steps.AskName, "name", "name"),
)
# Looking for a similar id takes time, and a pack with this many faults has other troubles.
_MOST_SUGGESTIONS = 200


class Reference(NamedTuple):
    trail: Trail
    kind: str
    name: str


def duplicate_ids(survey: Survey) -> Iterator[Finding]:
    for definitions in (
        [(trail, trail[-1]) for trail, _ in survey.every(Card)],
        [(trail, trail[-1]) for trail, _ in survey.actions()],
        [(trail, goal.id) for trail, goal in survey.every(Goal)],
        [(trail, step.decide) for trail, step in survey.every(steps.Decide)],
        [(trail, step.roll) for trail, step in survey.every(steps.Roll)],
    ):
        first: dict[object, Trail] = {}
        for trail, name in definitions:
            if first.setdefault(name, trail) != trail:
                yield Finding(trail, "pack.id-twice", name=name, first=first[name])


def defined_ids(pack: Pack) -> dict[str, Collection[str]]:
    numbers = [key.rstrip("ab") for key in pack.catalogue]
    return {
        "card": dict.fromkeys([*pack.cards, *numbers]),
        "sticker": pack.stickers,
        "person": pack.people,
        "trophy": pack.trophies,
        "section": pack.sections,
        "name": pack.names,
    }


def needed_in_play(survey: Survey) -> Iterator[Reference]:
    """What the rules or the narrator will look up."""
    for position, entry in enumerate(survey.pack.start):
        for name in entry.either if isinstance(entry, Either) else (entry,):
            yield Reference(("start", position), "sticker", name)
    for trail, sticker in survey.every(Sticker):
        yield from (Reference((*trail, "villagers"), "person", name) for name in sticker.villagers)
        yield from (Reference((*trail, "upgrades"), "sticker", name) for name in sticker.upgrades)
    for model, key, kind in _STEP_REFERENCES:
        for trail, step in survey.every(model):
            if (name := getattr(step, key)) and (key, name) != ("discard", steps.THIS_CARD):
                yield Reference((*trail, key), kind, name)
    marks: list[tuple[Trail, steps.Mark | steps.Unmark | MarkMeaning]] = [
        *survey.every(MarkMeaning),
        *survey.every(steps.Mark),
        *survey.every(steps.Unmark),
    ]
    for trail, mark in marks:
        kind, _, name = mark.at.partition(".")
        if name:
            yield Reference((*trail, "at"), kind, name)


def dangling(references: Iterable[Reference], defined: dict[str, Collection[str]]) -> Iterator[Finding]:
    missing = (reference for reference in references if reference.name not in defined[reference.kind])
    for number, (trail, kind, name) in enumerate(missing):
        likely = closest(name, defined[kind]) if number < _MOST_SUGGESTIONS else None
        fix = Problem("pack.did-you-mean", likely=likely) if likely else Problem("pack.define-it", kind=kind)
        yield Finding(trail, "pack.dangling", about=name, kind=kind, name=name, fix=fix)
