"""How much is said about a happening."""

from typing import NamedTuple

from narrator.pack.basics import Lang
from narrator.pack.schema import Pack
from narrator.rules.happenings import Entered, Happening, StockChanged
from narrator.telling.teller import tell

LONG_LINE = 12  # words


class Speech(NamedTuple):
    language: Lang
    words: int
    story_words: int
    long_lines: list[str]


class SpeechMeter:
    """Remembers, because wording a happening is slow and the same ones recur."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._known: dict[object, list[Speech]] = {}

    def measure(self, happening: Happening) -> list[Speech]:
        if isinstance(happening, Entered):
            return []
        key = repr(happening) if isinstance(happening, StockChanged) else happening  # it holds a dict
        if (known := self._known.get(key)) is None:
            known = self._known[key] = [self._in(language, happening) for language in self._pack.languages]
        return known

    def _in(self, language: Lang, happening: Happening) -> Speech:
        lines = [(line, len(line.text.split())) for line in tell(self._pack, language, [happening])]
        return Speech(
            language,
            words=sum(words for _, words in lines),
            story_words=sum(words for line, words in lines if line.kind == "story"),
            long_lines=[line.text for line, words in lines if words > LONG_LINE],
        )
