"""The interface that Vosk and Whisper share."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

from narrator.audio.sound import Samples
from narrator.phrases.vocabulary import Match, Vocabulary

LONGEST_ANSWER_SECONDS = 5.0


@dataclass(frozen=True)
class Verdict:
    text: str = ""  # empty for a noise
    match: Match | None = None
    sure: bool = False
    attempt: bool = False  # no match, but near one


class Recogniser(Protocol):
    name: str

    def listen(self, clip: Samples, vocabulary: Vocabulary) -> Iterator[Verdict]:
        """A quick verdict first, then any that cost more. The last one holds, and a sure one is the last."""
        ...
