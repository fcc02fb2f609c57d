"""The village at one moment: plain data, which a save holds as it is."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from narrator.pack.basics import RESOURCES, Resource

MOST_PLAYERS = 6

Cell = tuple[int, int]  # column, row
Placing = Literal["ask", "auto", "printed"]
TaskKind = Literal[
    # These wait for a move.
    "side",
    "either",
    "place",
    "decide",
    "roll",
    "pause",
    "morning",
    "afternoon",
    "between-years",
    "end",
    # These run by themselves.
    "script",
    "after",
    "outcome",
    "card-done",
    "open-year",
    "next-player",
    "end-turn",
    "year-end",
    "review",
    "close-year",
    "choose-ending",
    "finish",
]


@dataclass(frozen=True)
class Task:
    """Something still to happen. `ref` names content by id (see `Outline`), never by position."""

    kind: TaskKind
    ref: str = ""
    card: str | None = None  # the card that "this" means
    over: str | None = None  # the sticker that a placement is told to cover


@dataclass(frozen=True)
class Stuck:
    """A sticker on the board. Without a cell it lies in the margin, or on a real board."""

    cell: Cell | None
    villagers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Deed:
    player: str
    year: int


@dataclass
class State:
    seed: int
    players: list[str]
    placing: Placing = "ask"
    run: int = 1
    side: str | None = None
    year: int = 1
    turn: int = 0  # events drawn this year
    seat: int = 0  # index of the player whose turn it is
    deck: list[str] = field(default_factory=list)
    resources: dict[Resource, int] = field(default_factory=lambda: dict.fromkeys(RESOURCES, 0))
    happiness: int = 0
    cards: list[str] = field(default_factory=list)  # in play, in the order they came
    drawn: list[str] = field(default_factory=list)  # catalogue cards that have left the catalogue
    stickers: dict[str, Stuck] = field(default_factory=dict)  # in the order they were placed
    lodgers: list[str] = field(default_factory=list)  # villagers whose sticker is not known
    gone: list[str] = field(default_factory=list)  # stickers removed, covered or passed over
    bank: int | None = None  # the side of the river that the first sticker fixed
    bridged: bool = False
    trophies: list[str] = field(default_factory=list)
    marks: dict[str, int] = field(default_factory=dict)  # such as "misfortune.sticker.mill"
    counts: dict[str, int] = field(default_factory=dict)  # such as "chose.goat.keep", oldest first
    names: dict[str, str] = field(default_factory=dict)  # that the players gave
    deeds: dict[str, Deed] = field(default_factory=dict)  # by their name in `counts`
    from_earlier_years: list[str] = field(default_factory=list)  # villagers, and "trophy.ID"
    years_done: int = 0
    ending: str | None = None
    earlier_ending: str | None = None
    agenda: list[Task] = field(default_factory=list)  # the first is the open question

    @property
    def player(self) -> str:
        return self.players[self.seat]

    @property
    def villagers(self) -> list[str]:
        pictured = (person for stuck in self.stickers.values() for person in stuck.villagers)
        return list(dict.fromkeys((*pictured, *self.lodgers)))

    @property
    def villager_count(self) -> int:
        """With those whom the players have only counted."""
        return max(0, len(self.villagers) + self.counts.get("unnamed.villagers", 0))

    @property
    def sticker_count(self) -> int:
        return max(0, len(self.stickers) + self.counts.get("unnamed.stickers", 0))

    @property
    def is_being_founded(self) -> bool:
        """The first year is still to open."""
        return any(task.kind == "open-year" for task in self.agenda)

    def lacks(self, cost: Mapping[Resource, int]) -> dict[Resource, int]:
        stock = self.resources
        return {resource: n - stock[resource] for resource, n in cost.items() if n > stock[resource]}

    def home_of(self, person: str) -> str | None:
        return next(
            (key for key, stuck in reversed(self.stickers.items()) if person in stuck.villagers), None
        )

    def copy(self) -> "State":
        """One level is enough: all that lies deeper is frozen."""
        fields: dict[str, Any] = {
            k: v.copy() if type(v) in (list, dict) else v for k, v in vars(self).items()
        }
        return State(**fields)
