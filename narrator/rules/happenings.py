"""What a move brought about, in order. The dialogue turns these into sentences."""

from dataclasses import dataclass, field
from typing import Literal

from narrator.pack.basics import Resource, Text
from narrator.pack.built_in_sounds import SoundKind
from narrator.pack.steps import MarkKind
from narrator.rules.changes import Change
from narrator.rules.state import Placing


@dataclass(frozen=True)
class Told:
    text: Text
    player: str


@dataclass(frozen=True)
class Sounded(Told):
    kind: SoundKind
    name: str


@dataclass(frozen=True)
class Entered:
    """A script began: "card.12", "section.3.1", "chose.goat.keep". See `Pack.scripts`."""

    script: str


@dataclass(frozen=True)
class SideChosen:
    side: str


@dataclass(frozen=True)
class YearBegan:
    year: int


@dataclass(frozen=True)
class YearEnding:
    """The deck is empty; the year-end effects follow."""

    year: int


@dataclass(frozen=True)
class YearEnded:
    year: int


@dataclass(frozen=True)
class CampaignEnded:
    ending: str


@dataclass(frozen=True)
class CardMoved:
    card: str
    how: Literal["event", "drawn", "kept", "discarded", "year-end"]


@dataclass(frozen=True)
class CardDone:
    """It has been resolved, and does not stay in play."""

    card: str


@dataclass(frozen=True)
class Chose:
    decision: str
    option: str


@dataclass(frozen=True)
class Acted:
    action: str


@dataclass(frozen=True)
class Rolled:
    number: int
    by_narrator: bool


@dataclass(frozen=True)
class StockChanged:
    how: Literal["gain", "lose", "spend"]
    amounts: dict[Resource, int]  # what really moved
    short: tuple[Resource, ...] = ()  # less moved than was asked: the store was full, or empty


@dataclass(frozen=True)
class HappinessChanged:
    change: int
    wanted: int
    total: int


@dataclass(frozen=True)
class TrophyWon:
    trophy: str


@dataclass(frozen=True)
class StickerPlaced:
    sticker: str
    how: Literal["board", "margin", "by-hand"]
    landmark: str | None = None  # what it lies next to
    replaces: str | None = None


@dataclass(frozen=True)
class StickerRemoved:
    sticker: str


@dataclass(frozen=True)
class VillagersMoved:
    people: tuple[str, ...]
    arrived: bool


@dataclass(frozen=True)
class Marked:
    kind: MarkKind
    target: str
    total: int  # 0 when the marks were taken off
    at: str = field(default="", compare=False)  # the target as the pack names it


@dataclass(frozen=True)
class GoalMoved:
    done: int
    of: int
    words: Text | None


@dataclass(frozen=True)
class Named:
    name: str


@dataclass(frozen=True)
class Remembered:
    """The passage just told came of this player's choice."""

    player: str
    choice: Text


@dataclass(frozen=True)
class Reviewed:
    """What the year has brought."""

    newcomers: tuple[str, ...]
    trophies: tuple[str, ...]


@dataclass(frozen=True)
class Credited:
    """One thing that this player did in the year."""

    player: str
    recap: Text | None
    seat: int


@dataclass(frozen=True)
class SeatChanged:
    player: str
    joined: bool


@dataclass(frozen=True)
class PlacingChanged:
    placing: Placing


@dataclass(frozen=True)
class Amended:
    """The books were changed by hand, in a way that no other happening tells. The values are the new ones."""

    change: Change


Happening = (
    Amended
    | Told
    | Entered
    | SideChosen
    | YearBegan
    | YearEnding
    | YearEnded
    | CampaignEnded
    | CardMoved
    | CardDone
    | Chose
    | Acted
    | Rolled
    | StockChanged
    | HappinessChanged
    | TrophyWon
    | StickerPlaced
    | StickerRemoved
    | VillagersMoved
    | Marked
    | GoalMoved
    | Named
    | Remembered
    | Reviewed
    | Credited
    | SeatChanged
    | PlacingChanged
)
