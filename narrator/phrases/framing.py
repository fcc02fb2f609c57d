"""Peeling an utterance: "Narrator, um, I'll take | the baker | please"."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from narrator.phrases.lexicon import Lexicon
from narrator.phrases.spelling import Words


@dataclass(frozen=True)
class Core:
    """What is left of an utterance, and what was taken off it."""

    words: Words
    addressed: bool = False
    decided: bool = False
    subject: bool = False
    agreed: bool = False


def cores(words: Words, lexicon: Lexicon) -> list[Core]:
    """Every way to peel the words, the least peeled first."""
    found = [Core(words)]
    for core in found:  # grows as it is walked
        found.extend(inner for inner in _peeled_once(core, lexicon) if inner not in found)
    return sorted(found, key=lambda core: (-len(core.words), not core.decided))


def _peeled_once(core: Core, lexicon: Lexicon) -> Iterator[Core]:
    def front(pieces: tuple[Words, ...]) -> list[Words]:
        return [core.words[len(piece) :] for piece in pieces if core.words[: len(piece)] == piece]

    def back(pieces: tuple[Words, ...]) -> list[Words]:
        return [core.words[: -len(piece)] for piece in pieces if core.words[-len(piece) :] == piece]

    for rest in front(lexicon.fillers) + front(lexicon.openers) + back(lexicon.fillers):
        yield replace(core, words=rest)
    for rest in front(lexicon.address) + back(lexicon.address):
        yield replace(core, words=rest, addressed=True)
    for rest in front(lexicon.agreement):
        yield replace(core, words=rest, agreed=True)
    if not (core.decided or core.subject):
        for rest in front(lexicon.deciding) + back(lexicon.decided):
            yield replace(core, words=rest, decided=True)
        for rest in front(lexicon.subjects):
            yield replace(core, words=rest, subject=True)


def said_once(words: Words) -> Words:
    """ "Stop, stop, stop" is "stop"."""
    for length in range(1, len(words) // 2 + 1):
        if words == words[:length] * (len(words) // length):
            return words[:length]
    return words
