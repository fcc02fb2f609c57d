"""A campaign: its cards, story book, stickers, people and boards."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from narrator.pack import limits
from narrator.pack.basics import CatalogueId, Id, Lang, Model, SectionId, Several, Text, Wordings
from narrator.pack.cast import Manner, Pronunciations
from narrator.pack.conditions import Quantity, Target
from narrator.pack.outline import Outline, walk
from narrator.pack.steps import Guarded, MarkKind, Option, Place, Script, Tune

FORMAT = 1
PLACEHOLDER = re.compile(r"\{([\w-]+)\}")
VILLAGE = "village"  # the id of the village's own name

Ground = Literal["grass", "water", "rock"]
Voice = Literal["woman", "man", "old-woman", "old-man", "girl", "boy", "creature"]
Colour = Literal[
    "bronze",
    "silver",
    "gold",
    "green",
    "blue",
    "red",
    "purple",
    "grey",
    "black",
    "white",
    "yellow",
    "orange",
    "brown",
    "pink",
]
Group = Literal["visit", "build", "gather", "trade"]


class Action(Option):
    """Something to do on an afternoon."""

    once: bool = False
    group: Group | None = None


class Card(Model):
    title: Text
    do: Script = ()
    stays: bool = False
    actions: dict[Id, Action] = {}
    year_end: Script = ()


class Section(Guarded):
    """Its `if` says when `read_next` may pick it."""

    do: Script


class Goal(Model):
    """What the village hopes to manage by the year's end. Nobody loses."""

    id: Id
    title: Text
    about: Text  # the answer to "what are we supposed to be doing?"
    of: int = Field(default=3, ge=1, le=9)
    opening: Script = ()
    actions: dict[Id, Action] = {}  # on offer until it is reached
    steps: dict[Annotated[int, Field(ge=1)], Text] = {}  # told when so many are done
    hurry: Text | None = None
    reached: Script = ()
    missed: Script = ()


Season = Literal["spring", "summer", "autumn", "winter"]


class Year(Model):
    title: Text
    opening: Script = ()
    shuffle: bool = False
    events: dict[Id, Card] = Field(min_length=1)
    closing: Script = ()
    goal: Goal | None = None
    wishes: dict[Id, Action] = {}  # on offer all year, each once
    hook: Script = ()  # last of all, for next time
    seasons: dict[Season, Annotated[int, Field(ge=0)]] = {}  # the event with which each begins, on the page


class Ending(Guarded):
    """Of the endings whose `if` holds, the one with the highest weighted score is told."""

    title: Text
    score: dict[Quantity, int] = {}
    do: Script = ()


class Person(Model):
    """Anyone who speaks. Those pictured on a sticker are villagers."""

    name: Text
    also: Wordings = Wordings()
    voice: Voice = "woman"
    manner: Manner = Manner()
    about: Text | None = None


class Name(Model):
    """One that the players may give. Story text has it as `{id}`."""

    default: Text
    suggestions: tuple[Text, ...] = Field(default=(), max_length=5)


class Chat(Guarded):
    """With the person, or the animal of the `names`, that has the same id. Its `if` says when it is there."""

    also: Wordings = Wordings()
    pet: bool = False
    lines: Script = ()  # each step is one chat
    pleased: tuple[Text, ...] = ()  # by a sticker that is placed next door


class Mystery(Model):
    name: Text
    also: Wordings = Wordings()
    clues: Script


class HardWord(Model):
    """For "what's a ferry?"."""

    word: Text
    also: Wordings = Wordings()
    means: Text


class OwnSound(Model):
    """It takes the place of a built-in sound of the same id."""

    file: str  # written relative to the pack's folder, and absolute once loaded
    caption: Text


class MarkMeaning(Model):
    """What these marks stand for in the story. The highest count that is reached is told."""

    mark: MarkKind
    at: Target
    counts: dict[Annotated[int, Field(ge=0)], Text]


class Sticker(Model):
    name: Text
    dative: str | None = None
    also: Wordings = Wordings()
    code: Annotated[str, StringConstraints(pattern=r"^\d{1,3}[A-Z]$")] | None = None
    size: Annotated[str, StringConstraints(pattern=r"^[1-9]x[1-9]$")] = "1x1"
    ground: Ground = "grass"
    near: Id | None = None
    transparent: bool = False
    bridge: bool = False
    crosses_fold: bool = False
    upgrades: Several = ()
    villagers: Several = ()
    actions: dict[Id, Action] = {}
    year_end: Script = ()

    @property
    def width(self) -> int:
        return int(self.size[0])

    @property
    def height(self) -> int:
        return int(self.size[2])


class Trophy(Model):
    name: Text
    colour: Colour = "bronze"
    subtitle: Text | None = None
    symbols: Several = ()


class Board(Model):
    """One side. In `rows`, `.` is grass, `~` river, `o` other water and `^` rock."""

    name: Text
    rows: tuple[Annotated[str, StringConstraints(pattern=r"^[.~o^]{1,60}$")], ...] = Field(
        min_length=1, max_length=60
    )
    fold: int | None = Field(default=None, ge=1)


class Either(Model):
    either: tuple[Id, Id]


class Pack(Model):
    format: int = FORMAT
    id: Id
    title: Text
    languages: tuple[Lang, ...] = Field(default=("de", "en"), min_length=1)
    private: bool = False
    happiness_track: int = Field(default=20, ge=1)
    boards: dict[Id, Board] = Field(default={}, max_length=2)
    prologue: Script = ()
    start: tuple[Id | Either, ...] = ()
    people: dict[Id, Person] = {}
    names: dict[Id, Name] = {}
    chats: dict[Id, Chat] = {}
    mysteries: dict[Id, Mystery] = {}
    glossary: dict[Id, HardWord] = {}
    pronounce: Pronunciations = {}
    sounds: dict[Id, OwnSound] = Field(default={}, max_length=limits.MOST_SOUNDS)
    marks: dict[Id, MarkMeaning] = {}
    stickers: dict[Id, Sticker] = {}
    art: dict[Id, Several] = {}
    pictures: dict[str, Several] = {}  # by "option.goat.keep", "action.milk-goat", "goal.woodpile", …
    trophies: dict[Id, Trophy] = {}
    years: dict[int, Year] = Field(min_length=1)
    catalogue: dict[CatalogueId, Card] = {}
    sections: dict[SectionId, Section] = {}
    endings: dict[Id, Ending] = {}

    @cached_property
    def cards(self) -> dict[str, Card]:
        """Event and catalogue cards alike."""
        events = {key: card for year in self.years.values() for key, card in year.events.items()}
        return events | self.catalogue

    @cached_property
    def actions(self) -> dict[str, Action]:
        holders: list[Card | Sticker | Goal] = [*self.cards.values(), *self.stickers.values(), *self.goals]
        actions = {key: action for holder in holders for key, action in holder.actions.items()}
        return actions | {key: wish for year in self.years.values() for key, wish in year.wishes.items()}

    @cached_property
    def start_stickers(self) -> list[str]:
        """Both of each pair."""
        return [key for each in self.start for key in (each.either if isinstance(each, Either) else [each])]

    @cached_property
    def goals(self) -> list[Goal]:
        return [year.goal for year in self.years.values() if year.goal]

    def name_of(self, key: str, given: Mapping[str, str], language: Lang) -> str | None:
        return given.get(key) or self.names[key].default.of(language) if key in self.names else None

    def with_names(self, text: Text, given: Mapping[str, str]) -> Text:
        """With the names that the players gave, or else the pack's own."""

        def filled(words: str, language: Lang) -> str:
            return PLACEHOLDER.sub(lambda found: self.name_of(found[1], given, language) or found[0], words)

        return Text(de=filled(text.de, "de"), en=filled(text.en, "en"))

    @cached_property
    def pages(self) -> dict[int, list[str]]:
        """The story book's sections, page by page and in numerical order."""
        pages: dict[int, list[str]] = {}
        for key in sorted(self.sections, key=lambda key: int(key.split(".")[1])):
            pages.setdefault(int(key.split(".")[0]), []).append(key)
        return pages

    @cached_property
    def coverable(self) -> frozenset[str]:
        """Stickers that an upgrade or an effect may one day cover."""
        covered = {s.over for s in self.outline.steps.values() if isinstance(s, Place) and s.over}
        return frozenset(covered | {key for sticker in self.stickers.values() for key in sticker.upgrades})

    @cached_property
    def tunes(self) -> frozenset[str]:
        steps = (step for script in self.scripts().values() for step in walk(script))
        return frozenset(step.tune for step in steps if isinstance(step, Tune))

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.scripts())

    def scripts(self) -> dict[str, Script]:
        """Every top-level script, under a name that does not depend on its position."""
        scripts = {"prologue": self.prologue}
        for number, year in self.years.items():
            scripts |= {f"opening.{number}": year.opening, f"closing.{number}": year.closing}
            scripts |= {f"hook.{number}": year.hook}
            for part in ("opening", "reached", "missed") if year.goal else ():
                scripts[f"goal.{number}.{part}"] = getattr(year.goal, part)
        scripts |= {f"yield.{key}": sticker.year_end for key, sticker in self.stickers.items()}
        for key, card in self.cards.items():
            scripts |= {f"card.{key}": card.do, f"year_end.{key}": card.year_end}
        scripts |= {f"action.{key}": action.then for key, action in self.actions.items()}
        scripts |= {f"section.{key}": section.do for key, section in self.sections.items()}
        return scripts | {f"ending.{key}": ending.do for key, ending in self.endings.items()}
