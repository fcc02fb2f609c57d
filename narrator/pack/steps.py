"""A script is a list of steps, read from top to bottom like a printed card."""

from typing import TYPE_CHECKING, Annotated, Any, Literal, Union

from pydantic import Discriminator, Field, StringConstraints, Tag

from narrator.pack.basics import Amounts, Id, Model, SectionId, Text, Wordings
from narrator.pack.built_in_sounds import SoundKind
from narrator.pack.conditions import Condition, Quantity, Target

MarkKind = Literal["progress", "misfortune", "heart"]
THIS_CARD = "this"
SILENCE = "none"  # as an ambience


class Guarded(Model):
    """Any step can carry an `if`, and is passed over when that does not hold."""

    when: Condition | None = Field(default=None, alias="if")


class Tell(Guarded, Text):
    """Story. A line that begins with `@id` is spoken by that person."""


class Sound(Tell):
    """An effect. Any words stand in for it: they are shown, and spoken only while sounds are off."""

    sound: Id


class Tune(Tell):
    """Music, with words as a `Sound` has them."""

    tune: Id


class Ambience(Tell):
    """Lies under any words of its own, and under the story from here to the end of the scene."""

    ambience: Id


class Counting(Guarded):
    """With `per`, the step counts once for `every` so many of that quantity, and comes to `up_to` at most."""

    per: Quantity | None = None
    every: int = Field(default=1, ge=1)
    up_to: int = Field(default=99, ge=1)


class Gain(Counting):
    gain: Amounts


class Lose(Counting):
    lose: Amounts


class Happiness(Counting):
    happiness: int = Field(ge=-99, le=99)


class Villagers(Counting):
    """People on stickers that the pack does not know. With 0, `who` only names one who was counted before."""

    villagers: int = Field(ge=-99, le=99)
    who: Id | None = None


class Award(Guarded):
    trophy: Id


class Place(Guarded):
    place: Id
    over: Id | None = None


class Remove(Guarded):
    remove: Id


class Mark(Guarded):
    mark: MarkKind
    at: Target


class Unmark(Guarded):
    unmark: MarkKind
    at: Target
    up_to: int | None = Field(default=None, ge=1)


class Note(Guarded):
    """Counts something silently, for later conditions and the endings."""

    note: Id


class Keep(Guarded):
    keep: Literal["this"]


class Discard(Guarded):
    discard: Id


class Draw(Guarded):
    draw: Id


class Read(Guarded):
    read: SectionId


class ReadNext(Guarded):
    """The lowest unread section of a page whose own `if` holds."""

    read_next: int = Field(ge=0)
    otherwise: "Script" = Field(default=(), alias="else")


class Pause(Guarded):
    """Waits for "go on", to break up a long passage. One that lingers is silent for a while first."""

    pause: Id
    linger: bool = False


class JoinIn(Guarded):
    """Asks everyone to do something. Whatever comes, or nothing, earns the cheer."""

    join_in: Id
    ask: Text
    cheer: Text | None = None


class AskName(Guarded):
    """Lets the players give one of the pack's `names`."""

    name: Id
    ask: Text | None = None


class Advance(Guarded):
    """Moves the year's goal on, unless it is reached or the year has none."""

    goal: int = Field(ge=1, le=9)


class Branch(Guarded):
    then: "Script"
    otherwise: "Script" = Field(default=(), alias="else")


class FirstOf(Guarded):
    """Only the first of these steps whose `if` holds."""

    first_of: "Script"


class Option(Guarded):
    """One answer to a decision. While its `if` does not hold it is not mentioned."""

    say: Text
    also: Wordings = Wordings()
    cost: Amounts = {}
    use: Text | None = None  # what it is for, without its outcome
    recap: Text | None = None
    then: "Script" = ()


class Decide(Guarded):
    decide: Id
    ask: Text | None = None
    options: dict[Id, Option] = Field(min_length=1)


Faces = Annotated[str, StringConstraints(pattern=r"^[1-6](-[1-6])?$")]


class Roll(Guarded):
    roll: Id
    results: "dict[Faces, Script]"

    def faces_for(self, number: int) -> str | None:
        return next((faces for faces in self.results if int(faces[0]) <= number <= int(faces[-1])), None)


Wait = Pause | JoinIn | AskName

# The key that tells what a step is.
STEP_KINDS: dict[str, type[Guarded]] = {
    "gain": Gain,
    "lose": Lose,
    "happiness": Happiness,
    "villagers": Villagers,
    "trophy": Award,
    "place": Place,
    "remove": Remove,
    "mark": Mark,
    "unmark": Unmark,
    "note": Note,
    "keep": Keep,
    "discard": Discard,
    "draw": Draw,
    "read": Read,
    "read_next": ReadNext,
    "pause": Pause,
    "join_in": JoinIn,
    "name": AskName,
    "goal": Advance,
    "decide": Decide,
    "roll": Roll,
    "first_of": FirstOf,
    "then": Branch,
    "sound": Sound,
    "tune": Tune,
    "ambience": Ambience,
    "de": Tell,
    "en": Tell,
}


def sound_of(step: Guarded) -> tuple[SoundKind, str] | None:
    match step:
        case Sound():
            return "effect", step.sound
        case Tune():
            return "tune", step.tune
        case Ambience():
            return "ambience", step.ambience
    return None


def _kind(value: Any) -> str | None:
    if isinstance(value, dict):
        return next((kind.__name__ for key, kind in STEP_KINDS.items() if key in value), None)
    return type(value).__name__ if isinstance(value, Guarded) else None


_TAGGED = tuple(Annotated[kind, Tag(kind.__name__)] for kind in dict.fromkeys(STEP_KINDS.values()))
_KIND = Discriminator(_kind, custom_error_type="unknown_step", custom_error_message="not a known step")

if TYPE_CHECKING:
    Step = Guarded
else:
    Step = Annotated[Union[_TAGGED], _KIND]  # noqa: UP007 - the members are computed
Script = tuple[Step, ...]

for _nesting in (ReadNext, Branch, FirstOf, Option, Decide, Roll):
    _nesting.model_rebuild()
