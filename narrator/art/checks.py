"""Recipes that cannot be drawn or belong to nothing, for `narrator pack check`."""

from collections.abc import Iterator

from narrator.art.notation import BadRecipe
from narrator.art.pictures import read_picture
from narrator.art.recipes import MOST_PARTS, read_recipe
from narrator.language import Problem
from narrator.pack.faults import Finding, closest
from narrator.pack.schema import Pack
from narrator.pack.steps import Decide
from narrator.pack.survey import Survey

_MOST_SUGGESTIONS = 20  # each compares a key with every option of the pack


def findings(survey: Survey) -> Iterator[Finding]:
    yield from _stickers(survey)
    yield from _pictures(survey.pack)


def warnings(survey: Survey) -> Iterator[Finding]:
    """A picture that is left over does no harm, but its option may be waiting for it under another id."""
    known = dict.fromkeys(subjects(survey.pack))
    for number, key in enumerate(key for key in survey.pack.pictures if key not in known):
        likely = closest(key, known) if number < _MOST_SUGGESTIONS else None
        fix = Problem("pack.did-you-mean", likely=likely) if likely else Problem("art.how-to-name")
        yield Finding(("pictures", key), "art.for-nothing", about=key.partition(".")[2], name=key, fix=fix)


def subjects(pack: Pack) -> list[str]:
    """Every key that `pictures` may have."""
    decisions = (step for step in pack.outline.steps.values() if isinstance(step, Decide))
    return [
        *(f"option.{step.decide}.{key}" for step in decisions for key in step.options),
        *(f"action.{key}" for key in pack.actions),
        *(f"{kind}.{goal.id}" for goal in pack.goals for kind in ("goal", "reached", "missed")),
        *(f"ending.{key}" for key in pack.endings),
    ]


def _pictures(pack: Pack) -> Iterator[Finding]:
    for key, entries in pack.pictures.items():
        try:
            read_picture(pack, entries)
        except BadRecipe as bad:
            yield Finding(("pictures", key), f"art.{bad.reason}", line=bad.line, most=MOST_PARTS)


def _stickers(survey: Survey) -> Iterator[Finding]:
    for key, entries in survey.pack.art.items():
        try:
            recipe = read_recipe(entries)
        except BadRecipe as bad:
            yield Finding(("art", key), f"art.{bad.reason}", line=bad.line, most=MOST_PARTS)
            continue
        for person in recipe.looks:
            if person not in survey.pack.people:
                yield Finding(("art", key), "art.unknown-person", about=person, name=person)
