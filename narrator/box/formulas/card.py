"""A card or story section, as far as it was understood."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from narrator.box.effects import Effect

DoubtKind = Literal["amount", "resource", "card", "section", "sticker"]

# Stands in a text for something that could not be read.
UNREADABLE = "[?]"


@dataclass(frozen=True)
class Doubt:
    """A formula with a gap. It has no effect until the players have filled the gap."""

    kind: DoubtKind
    # What is known: for "Gain [?] wood", a gain of wood with the amount 0.
    effect: Effect
    printed: str
    gap: tuple[int, int]

    def filled(self, answer: str) -> str:
        """The printed sentence with the answer in its gap."""
        start, end = self.gap
        rest = self.printed[end:].lstrip()
        space = " " if rest[:1].isalnum() or rest[:1] == "[" else ""
        return f"{self.printed[:start].rstrip()} {answer}{space}{rest}".lstrip()


@dataclass
class Passage:
    """Text that is resolved at one moment: on drawing, on choosing, as an action or at the year's end."""

    text: str = ""
    # The text without the sentences that became effects.
    prose: str = ""
    effects: list[Effect] = field(default_factory=list)
    # Instructions that are left to the players, as printed. They are part of the prose.
    left: list[str] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    decisions: list[list["Option"]] = field(default_factory=list)

    def walk(self, hidden: bool = False) -> Iterator[tuple["Passage", bool]]:
        """This passage and all below it, each with whether it is an outcome."""
        yield self, hidden
        for option in (option for decision in self.decisions for option in decision):
            yield from option.passage.walk(hidden)
            if option.outcome:
                yield from option.outcome.walk(hidden=True)


@dataclass
class Option:
    label: str
    name: str
    passage: Passage
    outcome: Passage | None = None


@dataclass
class Action:
    name: str
    passage: Passage


@dataclass
class Card:
    # The card in the typed format, outcomes included.
    source: str
    # All that may be read out before any choice, as printed.
    text: str = ""
    title: str = ""
    # "12" or "3b" on a catalogue card.
    number: str = ""
    # It names a year or calls itself an event, so its number is not one of the catalogue.
    is_event: bool = False
    # "27.8" on a story section.
    section: str = ""
    now: Passage = field(default_factory=Passage)
    actions: list[Action] = field(default_factory=list)
    year_end: Passage | None = None
    # Every outcome, as printed.
    held_back: list[str] = field(default_factory=list)
    # Outcomes whose option could not be told. A person has to pick the right one.
    unmatched: list[Passage] = field(default_factory=list)

    def passages(self) -> Iterator[tuple[Passage, bool]]:
        """Every passage, each with whether it is an outcome."""
        for passage in (self.now, *(action.passage for action in self.actions), self.year_end):
            if passage:
                yield from passage.walk()
        for passage in self.unmatched:
            yield from passage.walk(hidden=True)
