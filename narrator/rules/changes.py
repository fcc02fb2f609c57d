"""What players at a real table can tell the rules, beside answering the open question."""

from dataclasses import dataclass
from typing import Literal

from narrator.pack.basics import Resource
from narrator.pack.steps import Step

Counted = Resource | Literal["happiness", "villagers", "stickers"]


@dataclass(frozen=True)
class Adjust:
    how: Literal["gain", "lose", "spend", "set"]
    amounts: dict[Counted, int]


@dataclass(frozen=True)
class Put:
    """A piece of the pack is on the table, or no longer."""

    kind: Literal["card", "trophy", "sticker"]
    key: str
    present: bool = True


@dataclass(frozen=True)
class Do:
    """A step such as a card could have, if it takes effect at once."""

    step: Step


@dataclass(frozen=True)
class Resolve:
    """Read this card or section now. The open question comes back after it."""

    key: str


@dataclass(frozen=True)
class DrawEvent:
    """The morning's card was this one. None: a person has read it, and it needs no telling."""

    card: str | None = None


@dataclass(frozen=True)
class Skip:
    """The players have dealt with the open pause or afternoon themselves."""


@dataclass(frozen=True)
class SetYear:
    year: int


@dataclass(frozen=True)
class SetEventsLeft:
    events: int


@dataclass(frozen=True)
class SetTurn:
    player: str


@dataclass(frozen=True)
class Note:
    """Keeps a few words silently."""

    name: str
    text: str


Change = Note | Adjust | Put | Do | Resolve | DrawEvent | Skip | SetYear | SetEventsLeft | SetTurn
