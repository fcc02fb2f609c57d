"""Cutting a sentence where an engine would run on: at an ellipsis, at a dash, and round a "psst"."""

import re
import textwrap
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from narrator.language import Language
from narrator.speech.voices.pronunciation.usage import Usage

_AT_ELLIPSIS, _AT_DASH, _AT_BREATH = 0.5, 0.3, 0.2  # seconds
_LONGEST = 600  # characters; the memory for shifting the pitch grows with them


class Phrase(NamedTuple):
    text: str
    pause: float  # before it, in seconds
    is_hush: bool = False


def phrases(spoken: str, language: Language) -> Iterator[Phrase]:
    """Of a text that has been written out. Each has a letter to say."""
    pause, start = 0.0, 0
    for found in [*_breaks(language).finditer(spoken), None]:
        words = spoken[start : found.start() if found else None].lstrip(" .,;:!?)'").rstrip(" ('")
        # With a comma, the voice stays up as if it had more to say.
        words += "," if found and words[-1:].isalnum() else ""
        if found and found["marks"] and "?" in found["marks"]:
            words = words.rstrip(",") + "?"
        for part in textwrap.wrap(words, _LONGEST):
            if any(map(str.isalnum, part)):
                yield Phrase(part, pause)
                pause = _AT_BREATH
        if found is None:
            return
        start = found.end()
        if found["hush"]:
            yield Phrase(found["hush"], pause, is_hush=True)
            pause = _AT_BREATH
        elif pause:
            pause = max(pause, _AT_ELLIPSIS if "…" in found[0] else _AT_DASH)


@cache
def _breaks(language: Language) -> re.Pattern[str]:
    hush = Usage(language).patterns["hush"]
    return re.compile(rf"(?:…|[–—]|--+|(?<!\S)-(?!\S))(?P<marks> ?[?!]+)?|(?<![\w'])(?P<hush>{hush})\b")
