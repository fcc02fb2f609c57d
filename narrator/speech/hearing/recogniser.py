"""What the ear asks of a recogniser, and what a weighing recogniser asks of each of its models."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from narrator.audio.sound import Samples
from narrator.phrases.vocabulary import Match, Vocabulary
from narrator.speech.hearing.spectrogram import Matrix

LONGEST_ANSWER_SECONDS = 6.5  # of a clip
MARGINS = 0.7  # seconds of a clip that are not speech


@dataclass(frozen=True)
class Verdict:
    text: str = ""  # empty for a noise
    match: Match | None = None
    sure: bool = False
    attempt: bool = False  # no match, but near one
    guess: Match | None = None  # of an attempt: too weak to count on, but better than "I didn't catch that"
    garbled: bool = False  # the text is a guess at something unclear
    # A slower look that is worth taking once the speaker has clearly finished. Never on a sure verdict.
    second_look: "Callable[[Samples], Verdict] | None" = None
    sound: Matrix | None = field(default=None, compare=False)  # as in `Opinion`

    def settled(self, clip: Samples) -> "Verdict":
        """`clip` is the same utterance, perhaps with more of the silence after it."""
        return self.second_look(clip) if self.second_look else self


class Recogniser(Protocol):
    name: str

    def listen(self, clip: Samples, vocabulary: Vocabulary) -> Verdict: ...


class Spotter(Protocol):
    """Follows an utterance as it is spoken."""

    def begin(self, vocabulary: Vocabulary) -> None: ...

    def call_in(self, further: Samples) -> str | None:
        """The wording of "stop", "repeat" or "skip", once it seems to have been said."""


@dataclass(frozen=True)
class Opinion:
    """One model's, of one clip. Likelihoods are natural logarithms."""

    text: str  # what it hears when free to hear anything; empty for a noise
    likelihood: float
    wordings: dict[str, float] = field(default_factory=dict)  # listed ones that it finds possible
    others: dict[str, float] = field(default_factory=dict)  # its next best free texts
    nothing: float = 0.0  # that nobody spoke
    sound: Matrix | None = None  # the whole utterance as one vector, for word prints
    # The likeliest text that has an option's word in place of a like one. It takes time.
    mended: Callable[[], str | None] | None = None


class Model(Protocol):
    name: str

    def opinion(self, clip: Samples, vocabulary: Vocabulary) -> Opinion: ...
