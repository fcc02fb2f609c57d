"""Cutting text into the sentences that are spoken and captioned one by one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from narrator.language import Language
from narrator.pack.basics import Text
from narrator.pack.schema import Pack

VoiceKind = Literal["narrator", "woman", "man", "old-woman", "old-man", "girl", "boy", "creature"]
LineKind = Literal["story", "mechanic", "lesson", "answer", "question", "notice"]

# Not after an ordinal ("am 3. Mai") or a title ("Dr. Hu").
_BREAK = re.compile(
    r"(?:(?<=[.!?…])|(?<=[.!?…][\"“”’«»]))(?<!\d\.)(?<!\b[DMS][rst]\.)(?<!\bMrs\.)\s+(?=[\"„“‚»«{]?[A-ZÄÖÜ{])"
)
_SPEAKER = re.compile(r"@([\w-]+):?\s+")
_WRAPPED = re.compile(r"(?<![.!?…:\"“”’«»\s])[ \t]*\n(?![\n@])")


@dataclass(frozen=True)
class Line:
    """One sentence."""

    text: str
    kind: LineKind = "answer"
    speaker: str | None = None  # the character's name, for captions
    voice: VoiceKind = "narrator"
    chime: Literal["turn"] | None = None  # sounds before the sentence


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _BREAK.split(" ".join(text.split())) if sentence]


def lines(text: str, kind: LineKind = "answer") -> list[Line]:
    return [Line(sentence[:1].upper() + sentence[1:], kind) for sentence in sentences(text)]


def story_lines(pack: Pack, text: Text, language: Language, player: str) -> Iterator[Line]:
    for paragraph in _WRAPPED.sub(" ", text.of(language)).splitlines():
        marked = _SPEAKER.match(paragraph)
        person = pack.people.get(marked[1].lower()) if marked else None
        for sentence in sentences(paragraph[marked.end() :] if marked else paragraph):
            spoken = sentence.replace("{player}", player)
            yield (
                Line(spoken, "story", person.name.of(language), person.voice)
                if person
                else Line(spoken, "story")
            )
