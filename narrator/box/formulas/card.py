"""A card or story section, as far as it was understood."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from narrator.box.effects import Effect

DoubtKind = Literal["amount", "resource", "icon", "card", "section", "sticker"]

# These stand in a text for what could not be read, for what the players could not read either, and for
# an icon whose meaning is not known yet, with its number in the library.
UNREADABLE, LEFT_OPEN = "[?]", "[…]"
NEW_ICON = re.compile(r"\[\?(\d{1,4})\]")
_LONGEST_QUOTE = 600


def for_the_ear(text: str) -> str:
    """Without icons and dotted leaders, and with a pause for what could not be read."""
    text = re.sub(r"\s*(?:[.·]\s?){4,}\s*|…[….]+", ": ", text.removeprefix(f"{UNREADABLE} "))
    text = re.sub(
        rf"[←-⏿━-⭿•]|{NEW_ICON.pattern}", " ", text.replace(UNREADABLE, "…").replace(LEFT_OPEN, "…")
    )
    return re.sub(r" (?=[.,])", "", " ".join(text.split()))


def quoted(text: str) -> str:
    """For a sentence of the narrator's own, which takes only so much."""
    return for_the_ear(text)[:_LONGEST_QUOTE]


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

    @property
    def icon(self) -> int | None:
        found = NEW_ICON.match(self.printed, self.gap[0]) if self.kind == "icon" else None
        return int(found[1]) if found else None


@dataclass(frozen=True)
class Story:
    text: str


@dataclass(frozen=True)
class Left:
    """An instruction that is left to the players, as printed."""

    text: str
    doubts: tuple[Doubt, ...] = ()  # if that is only for want of what stands in these gaps


@dataclass(frozen=True)
class Fact:
    """That a quantity lies in a range. Without a quantity, only the players can tell."""

    quantity: str = ""  # a key of `quantities` in formulas.yaml, filled in
    least: int = 1
    most: int | None = None

    def opposite(self) -> "Fact":
        if self.quantity and self.most is None:
            return Fact(self.quantity, 0, self.least - 1)
        return Fact(self.quantity, self.most + 1) if self.most is not None and not self.least else Fact()


@dataclass(frozen=True)
class Condition:
    printed: str
    facts: tuple[Fact, ...]
    needs_all: bool = True

    @property
    def is_counted(self) -> bool:
        return all(fact.quantity for fact in self.facts)

    def is_opposite_of(self, other: "Condition") -> bool:
        """ "If you have none" is the other side of "if you have one"."""
        return self.is_counted and len(self.facts) == 1 and other.facts == (self.facts[0].opposite(),)


@dataclass
class Branch:
    condition: Condition
    then: "Passage"
    otherwise: "Passage"


@dataclass
class Option:
    label: str
    name: str  # empty for the way to turn an offer down
    passage: "Passage"
    outcome: "Passage | None" = None


@dataclass
class Choice:
    options: list[Option]
    in_a_formula: bool = False  # made by a "may" or an "or"


Step = Story | Effect | Left | Branch | Choice


@dataclass
class Passage:
    """Text that is resolved at one moment: on drawing, on choosing, as an action or at the year's end."""

    steps: list[Step] = field(default_factory=list)
    text: str = ""

    @property
    def effects(self) -> list[Effect]:
        """Those that depend on no condition and no choice."""
        return [step for step in self.steps if isinstance(step, Effect)]

    @property
    def prose(self) -> str:
        return " ".join(step.text for step in self.steps if isinstance(step, Story | Left))

    @property
    def left(self) -> list[str]:
        return [step.text for step in self.steps if isinstance(step, Left) and not step.doubts]

    @property
    def doubts(self) -> list[Doubt]:
        return [doubt for step in self.steps if isinstance(step, Left) for doubt in step.doubts]

    @property
    def decisions(self) -> list[list[Option]]:
        return [step.options for step in self.steps if isinstance(step, Choice)]

    @property
    def branches(self) -> list[Branch]:
        return [step for step in self.steps if isinstance(step, Branch)]

    def walk(self, hidden: bool = False) -> Iterator[tuple["Passage", bool]]:
        """This passage and all below it, each with whether it is an outcome."""
        yield self, hidden
        for branch in self.branches:
            yield from (*branch.then.walk(hidden), *branch.otherwise.walk(hidden))
        for option in (option for decision in self.decisions for option in decision):
            yield from option.passage.walk(hidden)
            if option.outcome:
                yield from option.outcome.walk(hidden=True)

    def open_doubts(self) -> list[Doubt]:
        """Here and below, but in no outcome that is still to be chosen."""
        return [doubt for passage, hidden in self.walk() if not hidden for doubt in passage.doubts]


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

    def parts(self) -> list[Passage]:
        return [self.now, *(action.passage for action in self.actions), *filter(None, [self.year_end])]

    def passages(self) -> Iterator[tuple[Passage, bool]]:
        """Every passage, each with whether it is an outcome."""
        for passage in self.parts():
            yield from passage.walk()
        for passage in self.unmatched:
            yield from passage.walk(hidden=True)

    def open_doubts(self) -> list[Doubt]:
        """Those that can be asked about now, without giving an outcome away."""
        return [doubt for passage in self.parts() for doubt in passage.open_doubts()]
