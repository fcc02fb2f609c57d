"""The wait for a speaker who may go on. It has no thread or clock: times are seconds of audio fed."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from narrator.phrases.heard import Heard

# Speech that resumes this soon after an answer belongs to it: "yes ... but". That is a pause of one
# second, and the soft ends of the words on both sides of it.
HOLD_SECONDS = 1.25


@dataclass(frozen=True)
class SpeechBegan:
    time: float
    resumes: bool = False  # the last answer does not count: the next `Heard` is about both parts


@dataclass(frozen=True)
class SpeechEnded:
    """Always followed by one `Heard`."""

    time: float


Event = SpeechBegan | SpeechEnded | Heard
Speech = SpeechBegan | Heard


class Hold:
    """Passes the ear's events on, and an answer once more when it is final.

    However often the speaker goes on, each utterance ends in exactly one final `Heard`.
    """

    def __init__(self) -> None:
        self.open = False  # an answer was passed on, and nothing final since
        self._answer: Heard | None = None  # None while the speaker goes on
        self._speech_ended = 0.0

    def after(self, events: Iterable[Event], now: float) -> list[Speech]:
        passed: list[Speech] = []
        for event in events:
            if isinstance(event, SpeechEnded):
                self._speech_ended = event.time
            elif isinstance(event, Heard):
                self.open, self._answer = not event.final, None if event.final else event
                passed.append(event)
            else:
                passed += [event] if event.resumes else [*self.end(), event]
                self._answer = None
        if self._answer and now > self._speech_ended + HOLD_SECONDS:
            passed += self.end()
        return passed

    def end(self) -> list[Heard]:
        """Nothing more follows, so an answer stands."""
        last = [replace(self._answer or Heard(""), final=True)] if self.open else []
        self.open, self._answer = False, None
        return last

    def abandon(self) -> list[Heard]:
        """The sound was lost. Nobody knows whether the speaker went on, so nothing counts."""
        self._answer = None
        return self.end()
