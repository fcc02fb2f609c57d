"""All that the terminal, the page and `--json` know of a conversation."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf
from typing import Literal, NotRequired, TypedDict, get_args

from narrator.language import Language
from narrator.pack.basics import Resource
from narrator.pack.schema import Pack, Season
from narrator.rules.goals import goal_of, steps_done
from narrator.rules.places import Spot
from narrator.rules.state import Cell, State, Stuck
from narrator.telling.lines import Line

PromptKind = Literal[
    "setup", "decision", "action", "placement", "roll", "confirm", "continue", "year_end", "end"
]


class GoalSummary(TypedDict):
    id: str
    done: int
    of: int


class Summary(TypedDict):
    """The village in numbers: the `state` field of `--json`."""

    year: int
    events_left: int
    player: str | None
    resources: dict[Resource, int]
    happiness: int
    villagers: int
    stickers: int
    cards: list[str]
    trophies: list[str]
    ending: str | None
    players: list[str]
    run: int
    goal: GoalSummary | None
    awaiting: NotRequired[str | None]  # only with the box


@dataclass(frozen=True)
class Occasion:
    """A great moment, which has a picture of its own."""

    kind: Literal["goal", "ceremony", "ending"]
    id: str


def summary(state: State, pack: Pack | None = None) -> Summary:
    """Without a pack, no village is open yet."""
    goal = goal_of(pack, state) if pack else None
    return {
        "year": state.year,
        "events_left": events_left(pack, state) if pack else 0,
        "player": state.player if pack else None,
        "resources": dict(state.resources),
        "happiness": state.happiness,
        "villagers": state.villager_count,
        "stickers": state.sticker_count,
        "cards": list(state.cards),
        "trophies": list(state.trophies),
        "ending": state.ending,
        "players": list(state.players),
        "run": state.run,
        "goal": {"id": goal.id, "done": steps_done(goal, state), "of": goal.of} if goal else None,
    }


def events_left(pack: Pack, state: State) -> int:
    """Before the first year opens, its whole deck is still to come."""
    return len(pack.years[state.year].events if state.is_being_founded else state.deck)


def season(pack: Pack, state: State) -> Season:
    """Unless the year has its own seasons, three share its events, and winter is for its end."""
    if any(task.kind in ("close-year", "between-years", "finish", "end") for task in state.agenda):
        return "winter"
    year = pack.years[state.year]
    events = len(year.events)
    begins: dict[Season, int] = {"spring": 0, "summer": events // 3 + 1, "autumn": 2 * events // 3 + 1}
    begins |= year.seasons
    return next(
        (each for each in reversed(get_args(Season)) if begins.get(each, inf) <= state.turn), "spring"
    )


def occasion(pack: Pack, state: State) -> Occasion | None:
    """Neither a ceremony nor an ending is named before its telling has begun."""
    if ending := state.ending or next((task.ref for task in state.agenda if task.kind == "finish"), None):
        return Occasion("ending", ending)
    if (goal := goal_of(pack, state)) is None:
        return None
    scenes = (f"goal.{state.year}.reached", f"goal.{state.year}.missed")
    is_closing = any(task.kind in ("close-year", "between-years") for task in state.agenda)
    if is_closing and not any(task.ref in scenes for task in state.agenda):
        return Occasion("ceremony", goal.id)
    is_announced = not any(task.ref == f"goal.{state.year}.opening" for task in state.agenda)
    return Occasion("goal", goal.id) if state.turn == 0 and is_announced else None


@dataclass(frozen=True)
class Cover:
    """A saved village, or a story that a new one could have, as it looks from the lobby."""

    pack: Pack
    side: str | None = None
    stickers: dict[str, Stuck] = field(default_factory=dict)
    marks: dict[str, int] = field(default_factory=dict)
    players: tuple[tuple[str, int], ...] = ()  # the animal or name of each, and the pawn's colour


@dataclass(frozen=True)
class Choice:
    """One option of the open question."""

    id: str
    number: int
    say: str
    cost: dict[Resource, int] = field(default_factory=dict)
    missing: dict[Resource, int] = field(default_factory=dict)
    picture: str | None = None  # the sticker it belongs to, if any
    group: str | None = None
    drawn_as: str | None = None  # its key under the pack's `pictures`
    cover: Callable[[], Cover | None] | None = field(default=None, compare=False)  # slow: it loads a pack

    @property
    def available(self) -> bool:
        return not self.missing


@dataclass(frozen=True)
class WaitingSticker:
    key: str
    legal: frozenset[Cell] = frozenset()  # its top left corners; none on a real board
    good: tuple[Spot, ...] = ()  # the best first


@dataclass(frozen=True)
class VillageView:
    """What lies on the table. Never the rules' state, which names all that is still to come."""

    name: str
    pack: Pack = field(repr=False, compare=False)  # for the names and pictures of what is listed here
    moves: int
    side: str | None
    stickers: dict[str, Stuck]
    marks: dict[str, int]
    villagers: list[str]
    cards: dict[str, list[Line]]  # those in play, as they are read out
    waiting: WaitingSticker | None
    with_box: bool = False
    last_read: str | None = None  # of the box's cards, without its outcomes
    colours: dict[str, int] = field(default_factory=dict)  # of the players' pawns
    occasion: Occasion | None = None
    season: Season = "spring"


@dataclass(frozen=True)
class View:
    language: Language
    kind: PromptKind
    question: str = field(compare=False)  # as it is put just now, without the reading of the options
    options: tuple[Choice, ...]
    state: Summary
    animals: dict[str, str]  # of those players who have a name of their own as well
    village: VillageView | None  # None in the lobby
    paused: bool
    proposal: str | None = field(default=None, compare=False)  # the key of what a yes would do
    proposed: Choice | None = field(default=None, compare=False)  # if that is one of the options

    def asks_the_same(self, other: "View") -> bool:
        return (self.kind, self.options, self.state) == (other.kind, other.options, other.state)
