"""All that the terminal, the page and `--json` know of a conversation."""

from dataclasses import dataclass, field
from typing import Literal, NotRequired, TypedDict

from narrator.language import Language
from narrator.pack.basics import Resource
from narrator.pack.schema import Pack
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
    unopened = any(task.kind == "open-year" for task in state.agenda)
    return len(pack.years[state.year].events if unopened else state.deck)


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

    def asks_the_same(self, other: "View") -> bool:
        return (self.kind, self.options, self.state) == (other.kind, other.options, other.state)
