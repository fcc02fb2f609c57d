"""Recipes that cannot be drawn, for `narrator pack check`."""

from collections.abc import Iterator

from narrator.art.notation import BadRecipe
from narrator.art.recipes import MOST_PARTS, read_recipe
from narrator.pack.faults import Finding
from narrator.pack.survey import Survey


def findings(survey: Survey) -> Iterator[Finding]:
    for key, entries in survey.pack.art.items():
        try:
            recipe = read_recipe(entries)
        except BadRecipe as bad:
            yield Finding(("art", key), f"art.{bad.reason}", line=bad.line, most=MOST_PARTS)
            continue
        for person in recipe.looks:
            if person not in survey.pack.people:
                yield Finding(("art", key), "art.unknown-person", about=person, name=person)
