"""A set's cards with their labels. Loading refuses a label that contradicts its card or the rules."""

import re
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import yaml

LIMITS = {"wood": 12, "food": 12, "gold": 12, "ore": 6}
GERMAN_NAMES = {"Holz": "<wood>", "Nahrung": "<food>", "Gold": "<gold>", "Erz": "<ore>"}
MARKS = ("misfortune", "progress")
ICON_RUN = re.compile(r"(?:(\d+) ?)?(<([a-z]+)>(?:<\3>)*)")


class Block(NamedTuple):
    kind: str
    text: str


class Trophy(NamedTuple):
    name: str
    colour: str
    subtitle: str = ""


class Effect(NamedTuple):
    kind: str
    what: str = ""
    amount: int = 1


class Fact(NamedTuple):
    """Something that only the players can see. `answer` says whether `claim` is true."""

    claim: str
    words: list[str]
    answer: bool


class Icon(NamedTuple):
    """One picture, or a run of the same one, with the words printed before it in its block."""

    meaning: str
    amount: int
    pictures: int
    block: str
    follows: str


@dataclass
class Books:
    stock: dict[str, int]
    happiness: int
    villagers: list[str]
    trophies: list[Trophy]
    in_play: list[str]
    misfortune: dict[str, int] = field(default_factory=dict)
    progress: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Step:
    do: str
    effects: list[Effect]
    after: Books
    position: int | None = None
    of: int | None = None
    words: str = ""
    barred: list[int] = field(default_factory=list)
    reveals: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Card:
    id: str
    set_name: str
    language: str
    kind: str
    number: str | None
    layout: str
    blocks: list[Block]
    before: Books
    steps: list[Step]
    facts: list[Fact]
    never: list[str]

    @property
    def icons(self) -> list[Icon]:
        return [
            Icon(run[3], int(run[1] or pictures), pictures, kind, text[: run.start()].strip())
            for kind, text in self.blocks
            for run in ICON_RUN.finditer(text)
            for pictures in [run[2].count("<")]
        ]


def cards(set_name: str) -> list[Card]:
    """The German cards and then the English ones, each in the order in which to play them."""
    found = []
    for language in ("de", "en"):
        edition = read(set_name, language)
        found += [_card(set_name, language, edition["village"], entry) for entry in edition["cards"]]
    return found


def read(set_name: str, name: str) -> Any:
    return yaml.safe_load((Path(__file__).parent / set_name / f"{name}.yaml").read_text("utf-8"))


def _card(set_name: str, language: str, village: dict[str, Any], entry: dict[str, Any]) -> Card:
    changes = entry.get("before", {})
    before = Books(**deepcopy(village | changes | {"stock": village["stock"] | changes.get("stock", {})}))
    before.trophies = [Trophy(*trophy) for trophy in before.trophies]
    number = entry.get("number")
    steps, books = [], before
    for step in entry["steps"]:
        effects = [Effect(*effect) for effect in step.get("effects", [])]
        books = deepcopy(books)
        for effect in effects:
            try:
                _apply(effect, books, number or "this")
            except ValueError as error:
                raise ValueError(f"{entry['id']}: {effect} cannot be carried out") from error
        steps.append(Step(**step | {"effects": effects, "after": books}))
    card = Card(
        id=entry["id"],
        set_name=set_name,
        language=language,
        kind="catalogue" if number else "event",
        number=number,
        layout=entry["layout"],
        blocks=[Block(*item) for block in entry["print"] for item in block.items()],
        before=before,
        steps=steps,
        facts=[Fact(**fact) for fact in entry.get("facts", [])],
        never=entry.get("never", []),
    )
    _check_words(card)
    return card


def _apply(effect: Effect, books: Books, this: str) -> None:
    kind, what, amount = effect
    if kind in ("gain", "lose", "spend"):
        _count(effect, books)
    elif kind in MARKS:
        marks = getattr(books, kind)
        marks[what] = marks.get(what, 0) + amount
        if marks[what] < 0:
            raise ValueError("no such mark")
    elif kind == "villager":
        books.villagers.append(what)
    elif kind == "villager_leaves":
        books.villagers.remove(what)
        books.misfortune.pop(what, None)
    elif kind == "trophy":
        name, _, colour = what.partition(" (")
        books.trophies.append(Trophy(name, colour.rstrip(")")))
    elif kind == "keep":
        books.in_play.append(this)
    elif kind == "discard":
        if what or this in books.in_play:
            books.in_play.remove(what or this)
    elif kind not in ("sticker", "remove_sticker", "card", "read"):
        raise ValueError("no such effect")


def _count(effect: Effect, books: Books) -> None:
    kind, what, amount = effect
    left = books.happiness if what == "happiness" else books.stock[what]
    left += amount if kind == "gain" else -amount
    if left < 0 and kind == "spend":
        raise ValueError("too dear")
    if what == "happiness":
        books.happiness = max(left, 0)
    else:
        books.stock[what] = min(max(left, 0), LIMITS[what])


def _check_words(card: Card) -> None:
    hidden = " ".join(text for kind, text in card.blocks if kind == "outcome").casefold()
    shown = " ".join(text for kind, text in card.blocks if kind != "outcome").casefold()
    for word in card.never + [word for step in card.steps for word in step.reveals]:
        if word.casefold() in shown or word.casefold() not in hidden:
            raise ValueError(f"{card.id}: '{word}' must stand in an outcome and nowhere else")
    spoken = [step.words for step in card.steps if step.do in ("choose", "action")]
    for words in spoken + [word for fact in card.facts for word in fact.words]:
        forms = (words.casefold(), GERMAN_NAMES.get(words, words))
        if not any(form in f"{shown} {hidden}" for form in forms):
            raise ValueError(f"{card.id}: '{words}' is not on the card")
