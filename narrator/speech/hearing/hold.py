"""What the ear reports. Times are seconds of audio fed."""

from dataclasses import dataclass

from narrator.phrases.heard import Heard

# Speech that resumes this soon after an answer belongs to it: "yes ... but". That is a pause of one
# second, and the soft ends of the words on both sides of it.
HOLD_SECONDS = 1.25


@dataclass(frozen=True)
class SpeechBegan:
    time: float
    resumes: bool = False  # take the last answer back: the next `Heard` is about both parts


@dataclass(frozen=True)
class SpeechEnded:
    """Always followed by one `Heard`."""

    time: float


Event = SpeechBegan | SpeechEnded | Heard
