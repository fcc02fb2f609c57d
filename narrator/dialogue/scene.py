"""What the host needs of the part of the evening that is under way."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from narrator.dialogue.surface import Control, Line, PromptKind
from narrator.dialogue.topics import Subjects
from narrator.language import Wording
from narrator.pack.basics import Resource
from narrator.phrases.vocabulary import PhraseBook

QUIT, CANCEL, YES = "quit", "cancel", "yes"


@dataclass(frozen=True)
class Entry:
    """One answer to a question, and what taking it does."""

    id: str
    say: str
    take: Callable[[], "Response"]
    also: tuple[str, ...] = ()
    cost: dict[Resource, int] = field(default_factory=dict)
    missing: dict[Resource, int] = field(default_factory=dict)
    reveals: bool = False
    new: bool = False
    group: str | None = None  # of actions: "visit", "build", "gather" or "trade"
    picture: str | None = None
    known_as: tuple[str, ...] = ()  # what it builds, for "what does the mill cost"
    listed: bool = True  # false if the question itself names it, or it goes without saying


@dataclass(frozen=True)
class Menu:
    """A question with its answers."""

    kind: PromptKind
    entries: tuple[Entry, ...]
    question: str  # asked last, after the entries are read out
    lead: tuple[Line, ...] = ()  # said before them
    player: str | None = None  # who has the last word; None for the group
    chime: bool = False


@dataclass(frozen=True)
class Proposal:
    """A yes-or-no question about one phrase. A yes counts as if that phrase had been typed."""

    key: str
    question: str
    reveals: bool = False
    goes_round: bool = False  # a no brings the next option, instead of the whole question


@dataclass(frozen=True)
class Response:
    """What a scene makes of an answer or a command. The host adds the question that follows."""

    lines: Sequence[Line] = ()
    moved: bool = False  # the scene has a new question
    rewound: bool = False  # what was being told no longer applies
    aside: Menu | None = None  # a question that comes before the scene's own
    proposal: Proposal | None = None
    scene: "Scene | None" = None  # takes over from here
    control: Control | None = None


class Scene(ABC):
    """Choosing a village, or playing one."""

    words: Wording

    @abstractmethod
    def open(self) -> list[Line]: ...

    @abstractmethod
    def menu(self) -> Menu: ...

    @abstractmethod
    def state(self) -> dict[str, Any]:
        """The `state` field of `--json`."""

    @abstractmethod
    def books(self) -> list[PhraseBook]:
        """What can be said here besides the answers and the standing commands."""

    @abstractmethod
    def command(self, key: str, spoken: bool) -> Response | None:
        """`key` is a standing command's or from one of the books. None if it means nothing here."""

    @abstractmethod
    def free_text(self, text: str) -> Response | None:
        """A typed line that matched no phrase."""

    @abstractmethod
    def checkpoint(self) -> Callable[[], None]:
        """A function that silently takes back the one answer which follows."""

    def is_learning(self) -> bool:
        """Whether the group is new enough to want fuller prompts."""
        return True

    def asks_first(self) -> bool:
        """Whether the player whose turn it is wants every spoken choice confirmed."""
        return False

    def help(self) -> list[Line]:
        """What can be said here, beyond the help that holds everywhere."""
        return []

    def subjects(self) -> Subjects:
        """The people and things that can be asked about here."""
        return {}

    def likely_lines(self) -> list[Line]:
        return []

    def notices(self) -> list[Line]:
        """Trouble to be told once."""
        return []

    def close(self) -> None:
        return None
