"""What goes into a conversation, what is decided about it, and what comes out."""

from dataclasses import dataclass
from typing import Literal

from narrator.phrases.heard import Heard
from narrator.telling.lines import Line

# What only the running game can do: it alone knows which sentence is being spoken.
Control = Literal["quit", "stop", "skip", "back"]


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Pressed:
    """A key or a button."""

    key: str  # a phrase's, such as "command:repeat" or "option:gather-wood"


class Handed:
    """Something other than words, such as a photo. Only a scene knows what to do with it."""


Input = Heard | Typed | Pressed | Handed


@dataclass(frozen=True)
class Act:
    key: str
    spoken: bool = False


@dataclass(frozen=True)
class Proposal:
    """A yes-or-no question about one phrase. A yes counts as if that phrase had been typed."""

    key: str
    question: str
    reveals: bool = False
    goes_round: bool = False  # a no brings the next option, instead of the whole question


@dataclass(frozen=True)
class Miss:
    """It was meant for the narrator, and not understood."""

    kind: Literal["words", "empty", "yes-or-no"] = "words"
    best_guess: str | None = None  # too weak to ask about, but good to begin the round of options with


@dataclass(frozen=True)
class Ignore:
    """Talk at the table."""

    debate: bool = False  # it was about the options
    called: bool = False  # "Narrator" was said alone, so what follows is meant for it


Decision = Act | Proposal | Miss | Ignore | Handed


@dataclass(frozen=True)
class Reply:
    """By the time a reply exists, its move is on disk."""

    lines: tuple[Line, ...] = ()
    understood: bool = True
    control: Control | None = None
    forget_unspoken: bool = False  # what is left of the reply before no longer applies
