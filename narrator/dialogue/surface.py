"""All that the voice, the terminal, the page and `--json` know of a conversation."""

from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from narrator.language import Language
from narrator.phrases.heard import Heard
from narrator.phrases.vocabulary import Vocabulary

VoiceKind = Literal["narrator", "woman", "man", "old-woman", "old-man", "girl", "boy", "creature"]
LineKind = Literal["story", "mechanic", "lesson", "answer", "question", "notice"]
PromptKind = Literal[
    "setup", "decision", "action", "placement", "roll", "confirm", "continue", "year_end", "end"
]
# What only the running game can do: it alone knows which sentence is being spoken.
Control = Literal["quit", "stop", "skip", "back"]


@dataclass(frozen=True)
class Line:
    """One sentence."""

    text: str
    kind: LineKind = "answer"
    speaker: str | None = None  # the character's name, for captions
    voice: VoiceKind = "narrator"
    chime: Literal["turn"] | None = None  # sounds before the sentence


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
