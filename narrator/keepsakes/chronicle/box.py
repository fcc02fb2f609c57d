"""With the family's own box, the narrator also gives instructions in the story's voice. They are no story."""

import re
from collections.abc import Iterable, Iterator

from narrator.language import Language, wording
from narrator.pack.schema import Pack
from narrator.pack.steps import Tell
from narrator.storage.records import Moment
from narrator.telling.lines import sentences, story_lines

_ANY_KEY = "KEY"


def without_instructions(history: Iterable[Moment], pack: Pack, language: Language) -> Iterator[Moment]:
    pattern = "|".join(map(re.escape, set(_instructions(pack, language))))
    instruction = re.compile(pattern.replace(_ANY_KEY, r"\S+"))
    for moment in history:
        kept = tuple(said for said in moment.said if not instruction.fullmatch(said.text))
        yield moment.model_copy(update={"said": kept})


def _instructions(pack: Pack, language: Language) -> Iterator[str]:
    frame = [
        pack.prologue,
        *(year.opening + year.closing for year in pack.years.values()),
        *(ending.do for ending in pack.endings.values()),
    ]
    for step in (step for script in frame for step in script if isinstance(step, Tell)):
        yield from (line.text for line in story_lines(pack, step, language, player=""))
    for kind in ("card", "section"):
        yield from sentences(wording(language).say(f"library.unknown-{kind}", key=_ANY_KEY))
