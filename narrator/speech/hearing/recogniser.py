"""The interface that Vosk and Whisper share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from narrator.audio.sound import Samples
from narrator.phrases.vocabulary import Match, Vocabulary

LONGEST_ANSWER_SECONDS = 5.5


@dataclass(frozen=True)
class Verdict:
    text: str = ""  # empty for a noise
    match: Match | None = None
    sure: bool = False
    attempt: bool = False  # no match, but near one
    # A slower look that is worth taking once the speaker has clearly finished. Never on a sure verdict.
    second_look: "Callable[[Samples], Verdict] | None" = None

    def settled(self, clip: Samples) -> "Verdict":
        """`clip` is the same utterance, perhaps with more of the silence after it."""
        return self.second_look(clip) if self.second_look else self


class Recogniser(Protocol):
    name: str

    def listen(self, clip: Samples, vocabulary: Vocabulary) -> Verdict: ...


def levelled(clip: Samples) -> Samples:
    """So that a shy child far from the microphone is as loud as anyone."""
    return clip * np.float32(0.5 / max(float(np.abs(clip).max()), 1e-4))
