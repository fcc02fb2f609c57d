"""What players can do, the question they are answering, and why a move is refused."""

from dataclasses import dataclass, field
from typing import Literal

from narrator.pack.basics import Resource
from narrator.rules.changes import Change
from narrator.rules.state import Cell, Placing


@dataclass(frozen=True)
class Choose:
    """Take one of the open question's offers."""

    option: str


@dataclass(frozen=True)
class PlaceAt:
    """Put the waiting sticker's top left corner on this cell, offered or not."""

    cell: Cell


@dataclass(frozen=True)
class PlaceNear:
    """Put the waiting sticker next to another sticker, or to "river", "lake", "rock" or "edge"."""

    landmark: str


@dataclass(frozen=True)
class SetPlacing:
    placing: Placing


@dataclass(frozen=True)
class GiveName:
    """Answers a question for a name."""

    name: str


@dataclass(frozen=True)
class Join:
    player: str


@dataclass(frozen=True)
class Leave:
    player: str


@dataclass(frozen=True)
class Amend:
    """Bring the books in line with a real table. All of the changes are made, or none."""

    changes: tuple[Change, ...]


Move = Amend | Choose | PlaceAt | PlaceNear | SetPlacing | GiveName | Join | Leave

# The ids of offers that come from the rules and not from a pack.
GO_ON, DONE, YOU_CHOOSE, YOU_ROLL = "continue", "done", "you-choose", "you-roll"
NEXT_YEAR, SECOND_RUN = "next-year", "second-run"


@dataclass(frozen=True)
class Offer:
    id: str
    cost: dict[Resource, int] = field(default_factory=dict)
    missing: dict[Resource, int] = field(default_factory=dict)
    new: bool = False  # an action never taken, or with a story not yet heard

    @property
    def available(self) -> bool:
        return not self.missing


QuestionKind = Literal[
    "side", "either", "place", "decide", "roll", "pause", "morning", "afternoon", "between-years", "end"
]


@dataclass(frozen=True)
class Question:
    kind: QuestionKind
    offers: tuple[Offer, ...]
    about: str = ""  # the id of the decision, roll or sticker
    together: bool = False  # the group answers, not one player


Reason = Literal[
    "not-offered",
    "cannot-pay",
    "off-board",
    "wrong-ground",
    "wrong-bank",
    "crosses-fold",
    "covers-sticker",
    "covers-symbol",
    "covered-later",
    "not-spanning",
    "no-room",
    "no-such-landmark",
    "table-full",
    "name-taken",
    "not-playing",
    "last-player",
]


class Refused(Exception):
    """An illegal move. Nothing has changed."""

    def __init__(self, reason: Reason, about: str = "") -> None:
        super().__init__(reason, about)
        self.reason = reason
        self.about = about
