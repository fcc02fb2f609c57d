"""What the conversation needs of the part of the evening that is under way."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from narrator.dialogue.inputs import Control, Handed, Proposal
from narrator.dialogue.view import Cover, PromptKind, Summary, VillageView
from narrator.language import Problem, Wording
from narrator.pack.basics import Resource
from narrator.pack.schema import Pack
from narrator.phrases.templates import answer_wordings, templates, wordings, yes_or_no
from narrator.phrases.topics import Subjects
from narrator.phrases.vocabulary import Phrase, PhraseBook
from narrator.storage.settings import Settings
from narrator.telling.lines import Line, lines

Length = Literal["full", "normal", "short"]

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
    tried: bool = False  # an action that the group has taken before, and knows the price of
    wasted: tuple[Resource, ...] = ()  # all that it would bring, if none of it has room
    use: tuple[Line, ...] = ()  # what it is for
    group: str | None = None  # of actions: "visit", "build", "gather" or "trade"
    picture: str | None = None
    drawn_as: str | None = None  # its key under the pack's `pictures`
    known_as: tuple[str, ...] = ()  # what it builds, for "what does the mill cost"
    translation: str = ""  # its words in the pack's other language
    listed: bool = True  # false if the question itself names it, or it goes without saying
    in_short: bool = True  # false if the shortest form of the question leaves it out
    meanwhile: str | None = None  # said while the speaker may still go on, if not its own words; may be empty
    cover: Callable[[], Cover | None] | None = None


@dataclass(frozen=True)
class Menu:
    """A question with its answers."""

    kind: PromptKind
    entries: tuple[Entry, ...]
    question: str  # asked last, after the entries are read out
    lead: tuple[Line, ...] = ()  # said before them
    player: str | None = None  # who has the last word; None for the group
    chime: bool = False
    lingers: bool = False  # it is asked only after a long silence
    takes_names: bool = False  # a player may answer with their own
    asks_a_name: bool = False  # for the village or an animal
    joins_in: bool = False  # any sound, key or silence takes its one entry
    wishes_apart: bool = False  # what cannot be paid for is read only after one more "more"


@dataclass(frozen=True)
class Response:
    """What a scene makes of an answer or a command. The conversation adds the question that follows."""

    lines: Sequence[Line] = ()
    moved: bool = False  # the scene has a new question
    rewound: bool = False  # what was being told no longer applies
    aside: Menu | None = None  # a question that comes before the scene's own
    proposal: Proposal | None = None
    scene: "Scene | None" = None  # takes over from here
    control: Control | None = None
    undo: Callable[[], "Response"] | None = None  # what "undo" does instead, until the next move


class Scene(ABC):
    """Choosing a village, or playing one."""

    words: Wording
    pack: Pack | None = None  # until a village is open

    @abstractmethod
    def open(self) -> list[Line]: ...

    @abstractmethod
    def menu(self) -> Menu: ...

    @abstractmethod
    def summary(self) -> Summary: ...

    @abstractmethod
    def books(self) -> list[PhraseBook]:
        """What can be said here besides the answers and the standing commands."""

    @abstractmethod
    def command(self, key: str, spoken: bool) -> Response | None:
        """`key` is a standing command's or from one of the books. None if it means nothing here."""

    def key_for(self, typed: str) -> str | None:
        """The command that a typed line stands for, though it matched no phrase."""
        return None

    @abstractmethod
    def foresee(self, entry: Entry) -> list[Line]:
        """How the reply would begin if this entry were taken. Nothing changes."""

    def receive(self, handed: Handed) -> Response:
        raise Problem("box.no-box-village")

    def view(self) -> VillageView | None:
        return None

    def is_learning(self) -> bool:
        """Whether the group is new enough to want fuller prompts."""
        return True

    def is_practised(self) -> bool:
        """Whether the group has heard the questions so often that a few words will do."""
        return False

    def length(self, settings: Settings) -> Length:
        if settings.detail != "auto":
            return settings.detail
        return "full" if self.is_learning() else "short" if self.is_practised() else "normal"

    def asks_first(self) -> bool:
        """Whether the player whose turn it is wants every spoken choice confirmed."""
        return False

    def help(self) -> list[Line]:
        """What can be said here, beyond the help that holds everywhere."""
        return []

    def subjects(self) -> Subjects:
        """The people and things that can be asked about here."""
        return {}

    def background(self) -> list[str]:
        """Sentences that a listener has in mind at the open question, and may refer to. No outcome."""
        return []

    def not_on_offer(self) -> list[Phrase]:
        """What may be asked for though it is no answer, to be told why."""
        return []

    def explained(self) -> Subjects:
        """The words that can be asked about, by the key that explains them."""
        return {}

    def animals(self) -> dict[str, str]:
        """Of those players who have a name of their own as well."""
        return {}

    def notices(self) -> list[Line]:
        """Trouble to be told once."""
        return []

    def close(self) -> None:
        return None


Take = Callable[[], Response]


def stock_entry(words: Wording, key: str, take: Take, listed: bool = False) -> Entry:
    """An answer that no pack words, such as "go on"."""
    say, *also = answer_wordings(words.language, key)
    meanwhile = words.say(
        f"asking.meanwhile-{key}" if words.has(f"asking.meanwhile-{key}") else "host.all-right"
    )
    return Entry(key, say, take, tuple(also), listed=listed, meanwhile=meanwhile)


def leave_off(words: Wording) -> Response:
    return Response(lines(words.say("host.goodbye")), rewound=True, control="quit")


def quit_entry(words: Wording) -> Entry:
    return stock_entry(words, QUIT, lambda: leave_off(words))


def cancel_entry(words: Wording) -> Entry:
    say, *also = yes_or_no(words.language, "no")
    reply = words.say("host.all-right")
    return Entry(CANCEL, say, lambda: Response(lines(reply)), tuple(also), listed=False, meanwhile=reply)


def animal_entries(words: Wording, taken: list[str], join: Callable[[str], Response]) -> list[Entry]:
    """The animals that nobody has chosen yet."""

    def entry(animal: str) -> Entry:
        also = wordings(words.language, "named", "animal", [animal])
        return Entry(animal.lower(), animal, lambda: join(animal), also)

    chosen = {name.lower() for name in taken}
    return [entry(animal) for animal in templates(words.language)["animals"] if animal.lower() not in chosen]
