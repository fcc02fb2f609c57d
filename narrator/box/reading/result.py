"""What came of a picture: its cards, or a question that has to be answered first."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal

from narrator.box.formulas import understand_all
from narrator.box.formulas.card import Card, for_the_ear
from narrator.language import Language, Problem, wording


class ShowAgain(Problem):
    """The picture is blurred or has no text."""


@dataclass(frozen=True)
class Question:
    """To be answered with yes or no. Its wording gives nothing away."""

    kind: Literal["way_up", "outcome"]
    say: str
    yes: "Reading"
    no: "Reading"


@dataclass(frozen=True)
class Reading:
    language: Language
    # In the typed format. While a question is open, all that it is about counts as an outcome.
    source: str
    question: Question | None = None
    # One for a card; one for each section of a story page.
    cards: list[Card] = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", understand_all(self.source, self.language))

    @property
    def text(self) -> str:
        return "\n\n".join(card.text for card in self.cards if card.text)

    @property
    def held_back(self) -> list[str]:
        return [outcome for card in self.cards for outcome in card.held_back]

    def reworded(self, reword: Callable[[str], str]) -> "Reading":
        asked = self.question
        question = asked and replace(asked, yes=asked.yes.reworded(reword), no=asked.no.reworded(reword))
        source = reword(self.source)
        return self if (source, question) == (self.source, None) else Reading(self.language, source, question)

    def answered(self, yes: bool) -> "Reading":
        """The reading once its question is answered. It may have another."""
        if self.question is None:
            return self
        return self.question.yes if yes else self.question.no


def ask_way_up(edge: str, yes: Reading, no: Reading, hidden: str) -> Reading:
    say = wording(yes.language).say("reading.ask-way-up", edge=edge)
    return Reading(yes.language, hidden, Question("way_up", say, yes, no))


def ask_outcome(before: str, yes: Reading, no: Reading, hidden: str) -> Reading:
    words = " ".join(for_the_ear(before).split()[-5:])
    say = wording(yes.language).say(
        "reading.ask-outcome" if words else "reading.ask-all-outcome", words=words
    )
    return Reading(yes.language, hidden, Question("outcome", say, yes, no))
