"""Cutting text into the sentences that are spoken and captioned one by one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from narrator.language import LANGUAGES, Language, language_file
from narrator.pack.basics import Text
from narrator.pack.schema import Pack
from narrator.storage.records import Score

VoiceKind = Literal["narrator", "woman", "man", "old-woman", "old-man", "girl", "boy", "creature"]
LineKind = Literal["story", "mechanic", "lesson", "answer", "question", "notice", "sound"]
Beat = Literal["sentence", "paragraph", "punch line", "heading", "ring"]

_ABBREVIATIONS = frozenset(
    word
    for language in LANGUAGES
    for word in language_file(language, "abbreviations.txt").read_text(encoding="utf-8").split()
)
_END = re.compile(r"(?:(?<=[.!?…])|(?<=[.!?…][\"“”’«»])) (?=[\"„“‚»«{]?[A-ZÄÖÜ{])")
_LAST_WORDS = re.compile(r"(\w\. ?)?\w+\.$")
# "am 3. Mai". A year or a price does end its sentence.
_ORDINAL = re.compile(r"(?<![\d.,:$€£])\b\d{1,3}\.$")
_SPEAKER = re.compile(r"@([\w-]+):?\s+")
_WRAPPED = re.compile(r"(?<![.!?…:\"“”’«»\s])[ \t]*\n(?![\n@])")
_LONGEST_PUNCH_LINE = 6  # words


@dataclass(frozen=True)
class Line:
    """One sentence."""

    text: str
    kind: LineKind = "answer"
    speaker: str | None = None  # the character's name, for captions
    voice: VoiceKind = "narrator"
    chime: Literal["turn"] | None = None  # sounds before the sentence
    # Whatever surrounds them, the same words are the same line.
    beat: Beat = field(default="sentence", compare=False)  # what the pause before it is for
    score: Score = field(default=Score(), compare=False)


def sentences(text: str) -> list[str]:
    text, found, start = " ".join(text.split()), [], 0
    for end in _END.finditer(text):
        if not _is_cut_short(text[max(end.start() - 20, 0) : end.start()], text[end.end() : end.end() + 2]):
            found.append(text[start : end.start()])
            start = end.end()
    return [*found, text[start:]] if text else []


def _is_cut_short(before: str, after: str) -> bool:
    """Whether the full stop between them belongs to an ordinal or an abbreviation."""
    last = _LAST_WORDS.search(before)
    if last is None:
        return False
    both, word = last[0].replace(" ", ""), last[0].removeprefix(last[1] or "")
    return bool(_ORDINAL.search(before)) or not _ABBREVIATIONS.isdisjoint({both, word, word + after})


def lines(text: str, kind: LineKind = "answer") -> list[Line]:
    return [Line(sentence[:1].upper() + sentence[1:], kind) for sentence in sentences(text)]


def story_lines(pack: Pack, text: Text, language: Language, player: str) -> Iterator[Line]:
    for paragraph in _WRAPPED.sub(" ", text.of(language)).splitlines():
        marked = _SPEAKER.match(paragraph)
        person = pack.people.get(marked[1].lower()) if marked else None
        speaker, voice = (person.name.of(language), person.voice) if person else (None, None)
        told = sentences(paragraph[marked.end() :] if marked else paragraph)
        for n, sentence in enumerate(told):
            spoken = sentence.replace("{player}", player)
            yield Line(spoken, "story", speaker, voice or "narrator", beat=_beat(told, n))


def _beat(paragraph: list[str], n: int) -> Beat:
    """A paragraph that ends on a few words, after many more, ends on its point."""
    if n == 0:
        return "paragraph"
    words = paragraph[n].count(" ") + 1
    is_the_point = n == len(paragraph) - 1 and words <= _LONGEST_PUNCH_LINE
    return "punch line" if is_the_point and " ".join(paragraph[:n]).count(" ") >= 2 * words else "sentence"
