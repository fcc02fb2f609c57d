"""All that the voice, the terminal, the page and `--json` know of a conversation."""

from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from narrator.language import Language
from narrator.pack.basics import RESOURCES
from narrator.pack.schema import Pack
from narrator.phrases.heard import Heard
from narrator.phrases.vocabulary import Vocabulary
from narrator.rules.state import State
from narrator.telling.lines import Line

PromptKind = Literal[
    "setup", "decision", "action", "placement", "roll", "confirm", "continue", "year_end", "end"
]
# What only the running game can do: it alone knows which sentence is being spoken.
Control = Literal["quit", "stop", "skip", "back"]


@dataclass(frozen=True)
class Reply:
    """By the time a reply exists, its move is on disk."""

    lines: tuple[Line, ...] = ()
    understood: bool = True
    control: Control | None = None
    forget_unspoken: bool = False  # what is left of the reply before no longer applies


@dataclass(frozen=True)
class Choice:
    """One option of the open question."""

    id: str
    number: int
    say: str
    available: bool = True
    cost: dict[str, int] = field(default_factory=dict)
    picture: str | None = None  # the sticker it belongs to, if any


@dataclass(frozen=True)
class View:
    """The open question and the village, free of anything not yet told."""

    kind: PromptKind
    options: tuple[Choice, ...]
    state: dict[str, Any]  # as in the `state` field of `--json`
    paused: bool = False


class Conversation(Protocol):
    """Not thread-safe: one thread feeds it."""

    @property
    def language(self) -> Language: ...

    def open(self) -> Reply:
        """The greeting, up to the first question."""

    def typed(self, text: str) -> Reply:
        """A typed line. An empty one stands for the space bar."""

    def pressed(self, key: str) -> Reply:
        """A key or a button: the key of a phrase, such as "command:repeat" or "option:gather-wood"."""

    def heard(self, heard: Heard) -> Reply | None:
        """None means that it was talk and gets no reply."""

    def retract(self) -> None:
        """Silently put everything back as before the last `heard`: the speaker had not finished."""

    def remind(self) -> Reply | None:
        """After a long quiet: what can be said. At most once for each question."""

    def ask_again(self) -> Reply:
        """The open question alone, after a sleep or a device fault."""

    def vocabulary(self) -> Vocabulary: ...

    def view(self) -> View: ...

    def likely_sentences(self) -> list[Line]:
        """First sentences of the likely next replies, to synthesise ahead. Spoilers: never show them."""

    def close(self) -> list[Line]:
        """Returns a last notice if the latest moves could not be saved."""


EMPTY_STATE: dict[str, Any] = {
    "year": 1,
    "events_left": 0,
    "player": None,
    "resources": dict.fromkeys(RESOURCES, 0),
    "happiness": 0,
    "villagers": 0,
    "stickers": 0,
    "cards": [],
    "trophies": [],
    "ending": None,
    "players": [],
    "run": 1,
}


def events_left(pack: Pack, state: State) -> int:
    """Before the first year opens, its whole deck is still to come."""
    unopened = any(task.kind == "open-year" for task in state.agenda)
    return len(pack.years[state.year].events if unopened else state.deck)


def summary(pack: Pack, state: State) -> dict[str, Any]:
    return {
        "year": state.year,
        "events_left": events_left(pack, state),
        "player": state.player,
        "resources": dict(state.resources),
        "happiness": state.happiness,
        "villagers": state.villager_count,
        "stickers": state.sticker_count,
        "cards": list(state.cards),
        "trophies": list(state.trophies),
        "ending": state.ending,
        "players": list(state.players),
        "run": state.run,
    }
