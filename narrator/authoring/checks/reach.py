"""Content that nothing leads to."""

from collections.abc import Iterator

from narrator.pack import steps
from narrator.pack.faults import Finding, Trail
from narrator.pack.reach import Reach
from narrator.pack.survey import Survey


def findings(survey: Survey, reach: Reach) -> Iterator[Finding]:
    pack = survey.pack
    content: list[tuple[Trail, str, str]] = [
        *((("catalogue", key), "card", "card") for key in pack.catalogue),
        *((("sections", key), "read", "section") for key in pack.sections),
        *((("stickers", key), "sticker", "sticker") for key in pack.stickers),
        *((("trophies", key), "trophy", "trophy") for key in pack.trophies),
        *((("endings", key), "ending", "ending") for key in pack.endings),
    ]
    for trail, fact, kind in content:
        if f"{fact}.{trail[1]}" not in reach.first_year:
            yield Finding(trail, "check.unreachable", kind=kind, name=trail[1])
    for trail, decision in survey.every(steps.Decide):
        if f"decide.{decision.decide}" in reach.first_year:
            for key in decision.options:
                if f"chose.{decision.decide}.{key}" not in reach.first_year:
                    yield Finding((*trail, "options", key), "check.never-offered", name=key)
