"""What a save is made of."""

from typing import Literal

from pydantic import BaseModel

from narrator.language import Language
from narrator.rules.state import State


class Score(BaseModel, frozen=True):
    """The ids of the sounds around one sentence."""

    before: tuple[str, ...] = ()
    instead: str | None = None  # takes the place of its words, unless sounds are off
    after: tuple[str, ...] = ()
    bed: str | None = None  # the ambience under it all


class Said(BaseModel):
    """One sentence that was told, kept for the chronicle."""

    text: str
    kind: Literal["story", "mechanic", "choice", "heading"]
    year: int
    speaker: str | None = None
    voice: str = "narrator"
    score: Score | None = None


class Moment(BaseModel):
    """The village after one move."""

    state: State
    label: str = ""  # the move in words, for "I took back ..."
    player: str | None = None  # whose move it was; None if the group's
    said: tuple[Said, ...] = ()
    bed: str | None = None  # the ambience at its end
    follows: bool | None = None  # it came unasked, and is undone with the one before; None in older saves


class Memory(BaseModel):
    """What the narrator knows about this group. Undo leaves it alone."""

    taught: list[str] = []
    ask_first: list[str] = []  # players whose spoken choices are always confirmed
    chats: list[str] = []  # checksums of those that were heard, the latest last
    animals: dict[str, str] = {}  # of those players who have a name of their own as well
    colours: dict[str, int] = {}  # of the pawns, as they were when a player last left


class Village(BaseModel):
    name: str
    pack: str  # a built-in or private pack's id, or an absolute path
    language: Language
    former_packs: list[str] = []  # where the pack was before, and may still be on another computer
    memory: Memory = Memory()
