"""How much there is in a pack."""

from collections.abc import Iterator
from dataclasses import dataclass

from narrator.authoring.checks.texts import SPEAKER
from narrator.pack import steps
from narrator.pack.outline import walk
from narrator.pack.reach import Reach, facts_of
from narrator.pack.schema import Pack
from narrator.pack.survey import Survey


@dataclass(frozen=True)
class Size:
    years: int
    events: int
    catalogue: int
    sections: int
    endings: int
    villagers: int
    trophies: int
    stickers: int
    actions: int
    decisions: int
    echoing_decisions: int
    words: dict[str, int]


def size_of(survey: Survey, reach: Reach) -> Size:
    pack = survey.pack
    decisions = [step for _, step in survey.every(steps.Decide)]
    story = [step for _, step in survey.every(steps.Tell)]
    return Size(
        years=len(pack.years),
        events=sum(len(year.events) for year in pack.years.values()),
        catalogue=len(pack.catalogue),
        sections=len(pack.sections),
        endings=len(pack.endings),
        villagers=len({person for sticker in pack.stickers.values() for person in sticker.villagers}),
        trophies=len(pack.trophies),
        stickers=len(pack.stickers),
        actions=len(pack.actions),
        decisions=len(decisions),
        echoing_decisions=sum(_echoes(pack, decision, reach) for decision in decisions),
        words={
            language: sum(len(SPEAKER.sub("", getattr(step, language)).split()) for step in story)
            for language in pack.languages
        },
    )


def _echoes(pack: Pack, decision: steps.Decide, reach: Reach) -> bool:
    """Whether a condition of a later year asks for the choice, or for what only some options bring."""
    year = reach.first_year.get(f"decide.{decision.decide}")
    if year is None:
        return False
    brought = [set(_consequences(pack, decision, key)) for key in decision.options]
    telling = set.union(*brought) - set.intersection(*brought)
    return any(reach.last_asked.get(fact, year) > year for fact in telling)


def _consequences(pack: Pack, decision: steps.Decide, option: str) -> Iterator[str]:
    yield f"chose.{decision.decide}.{option}"
    for step in walk(decision.options[option].then):
        yield from facts_of(pack, step)
