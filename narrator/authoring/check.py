"""Every fault of a pack at once, and its size."""

from dataclasses import dataclass
from pathlib import Path

from narrator.art import checks as art
from narrator.authoring.checks import (
    closeness,
    collisions,
    game,
    playability,
    questions,
    reach,
    sounds,
    texts,
    world,
)
from narrator.authoring.size import Size, size_of
from narrator.pack.faults import Fault
from narrator.pack.loading import read_pack
from narrator.pack.reach import Reach
from narrator.phrases.meaning.situation import Embedder


@dataclass(frozen=True)
class Verdict:
    faults: list[Fault]
    size: Size | None  # None if too little could be read
    warnings: list[Fault]


def check_pack(path: Path, embed: Embedder | None = None) -> Verdict:
    reading = read_pack(path)
    source, survey, size = reading.source, reading.survey, None
    if survey:
        reached = Reach(survey.pack, source.lost)
        for checks in (texts, questions, playability, world, collisions, sounds, game, art):
            source.record(checks.findings(survey))
        if survey.pack.boards or not survey.pack.private:  # the cards of a real box come by being shown
            source.record(reach.findings(survey, reached))
        size = size_of(survey, reached)
    faults = _distinct(source.faults)
    found = len(source.faults)
    source.record(closeness.findings(survey, embed) if survey else ())
    source.record(game.warnings(survey) if survey else ())
    source.record(art.warnings(survey) if survey else ())
    return Verdict(faults, size, _distinct(source.faults[found:]))


def _distinct(faults: list[Fault]) -> list[Fault]:
    """An alias repeats its faults."""
    return sorted({fault.told("en"): fault for fault in faults}.values(), key=lambda fault: fault.origin)
