"""Reading a pack: files → tree → tidied tree → schema → references and loops."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from narrator.language import Problem
from narrator.pack.faults import printable
from narrator.pack.loops import endless_loops, overlong_scripts
from narrator.pack.references import dangling, defined_ids, duplicate_ids, needed_in_play
from narrator.pack.schema import Pack
from narrator.pack.sound_files import locate_sounds
from narrator.pack.source import Source
from narrator.pack.survey import Survey
from narrator.pack.tidying import tidy
from narrator.pack.validating import validate


@dataclass(frozen=True)
class LoadResult:
    """With faults, the survey covers only the parts that could be read."""

    source: Source
    survey: Survey | None


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Reading makes very many objects and no cycles. Searching them again and again slows large packs."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


@_collector_paused()
def read_pack(path: Path) -> LoadResult:
    """Collects every fault that would stop play. Raises a `Problem` only if reading cannot even begin."""
    source = Source(path)
    tidy(source)
    locate_sounds(source, path)
    pack = validate(source)
    if pack is None:
        return LoadResult(source, None)
    survey = Survey(pack)
    source.record(duplicate_ids(survey))
    source.record(dangling(needed_in_play(survey), defined_ids(pack)))
    source.record(overlong_scripts(survey))
    source.record(endless_loops(pack))
    return LoadResult(source, survey)


def load_pack(path: Path) -> Pack:
    """A pack that the rules can play, though perhaps a poor one. Otherwise raises a `Problem`."""
    reading = read_pack(path)
    if faults := reading.source.faults:
        origin = printable(str(faults[0].origin))
        raise Problem(
            "pack.unplayable", origin=origin, fault=faults[0].problem, more=len(faults) - 1, path=path
        )
    assert reading.survey
    return reading.survey.pack
