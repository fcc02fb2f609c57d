"""Whether it is a shown card's turn. If not, nothing of it is read, kept or booked."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from narrator.box.formulas import Card
from narrator.box.library.steps import is_section
from narrator.box.playing.frame import is_event
from narrator.box.playing.intake import CardIntake
from narrator.box.playing.mending import awaited, pause_name
from narrator.box.playing.remarks import wordings
from narrator.box.playing.table import Table
from narrator.box.reading import Reading
from narrator.dialogue.inputs import Proposal
from narrator.dialogue.scene import Response
from narrator.language import Problem
from narrator.rules.changes import Skip
from narrator.rules.game import play
from narrator.rules.moves import DONE, Amend, Choose
from narrator.rules.state import State
from narrator.telling.lines import Line

AS_OFFERED = "command:read-as-offered"
_ENDED_BY_DONE = ("pause", "afternoon", "place")
_LAST_NUMBER = 57
_NUMBERED_EVENT = "numbered-event"  # in the village's memory, each time that one was confirmed

Offer = tuple[str, Callable[[], Response]]  # a question, and what a yes does


class TurnCheck:
    def __init__(self, table: Table, intake: CardIntake) -> None:
        self._table, self._intake = table, intake
        self._shown: Reading | None = None
        self._held: Reading | None = None  # the last picture, if it was not read
        self._offer: Offer | None = None

    def begin(self, reading: Reading) -> Response:
        """A catalogue card that nobody has asked for is only named, whatever else is unclear about it."""
        self._shown, state, number = reading, self._table.village, _catalogue_number(reading)
        base = number.rstrip("ab")
        is_due = (
            (awaited(state) == base and not number.endswith("b" if state.run == 1 else "a"))
            or (awaited(state) != base and base in {key.rstrip("ab") for key in state.drawn})
            or self._intake.only_learning
            or self._is_a_numbered_event()
        )
        if number and (_is_a_back(reading) or not is_due):
            return self._name(reading, number)
        return self._intake.settle(reading, self._sort)

    def moved_on(self) -> None:
        self._held = self._offer = None

    def holds(self, card: str) -> bool:
        held = self._held
        return bool(
            held and not _is_a_back(held) and _catalogue_number(held).rstrip("ab") == card.rstrip("ab")
        )

    def read_as_offered(self) -> Response:
        return self._offer[1]() if self._offer else self.read_anyway()

    def read_anyway(self) -> Response:
        if self._held is None or _is_a_back(self._held):
            raise Problem("box.nothing-held")
        return self._read(self._held, _catalogue_number(self._held))

    def _read(self, reading: Reading, key: str) -> Response:
        """Without a key, as an event."""
        self.moved_on()
        return self._intake.settle(reading, partial(self._intake.remember, key=key))

    def _hold(self, *messages: str, offer: Offer | None = None, **values: object) -> Response:
        """The offer is a proposal, so that anything else that is said settles it too."""
        say, was_asking = self._table.words.say, bool(self._offer or self._intake.asking)
        self._intake.ask(None)
        self._held, self._offer = self._shown, offer
        said = [line for message in messages for line in self._table.say(message, **values)]
        proposal = offer and Proposal(AS_OFFERED, say(f"box.{offer[0]}", 0, **values), reveals=True)
        return Response(said, moved=was_asking, proposal=proposal)

    def _name(self, reading: Reading, number: str) -> Response:
        state = self._table.village
        now, wanted, key = state.agenda[0].kind, awaited(state), number.upper()
        offer: Offer | None = None
        if wanted and not is_section(wanted):
            ahead = int(wanted.rstrip("ab")) - int(number.rstrip("ab"))
            if self._held and _catalogue_number(self._held) == number and not _is_a_back(reading):  # misread?
                offer = "is-it-card", partial(self._read, reading, wanted if ahead else number)
                return self._hold("card-is", offer=offer, key=key, wanted=wanted)
            is_right = _is_a_back(reading) and not number.endswith("b" if state.run == 1 else "a")
            same = "turn-it-over" if is_right else "other-copy"
            way = "further-back" if ahead > 0 else "further-front" if ahead else same
            return self._hold("card-is", way, key=key, wanted=wanted, n=abs(ahead))
        if now == "morning":
            offer = "is-it-the-event", partial(self._numbered_event, reading)
        elif now == "afternoon" or (now == "pause" and not state.turn):
            offer = "draw-it", self.read_anyway
        return self._hold("card-is", offer=None if _is_a_back(reading) else offer, key=key)

    def _numbered_event(self, reading: Reading) -> Response:
        self._table.save.village.memory.taught.append(_NUMBERED_EVENT)
        return self._read(reading, "")

    def _is_a_numbered_event(self) -> bool:
        """We have seen no real box, whose events may bear numbers too. Once may have been a slip."""
        is_morning = self._table.village.agenda[0].kind == "morning"
        return is_morning and self._table.save.village.memory.taught.count(_NUMBERED_EVENT) > 1

    def _sort(self, card: Card) -> Response:
        state, intake, language = self._table.village, self._intake, self._table.words.language
        self._shown = reading = Reading(language, card.source)
        is_morning, wanted = state.agenda[0].kind == "morning", awaited(state)
        number, key = _catalogue_number(reading), self._table.library.key_for(card, event=True)
        if number and (key == number or intake.only_learning or not self._is_a_numbered_event()):
            return self._read(reading, number)
        headings = re.finditer(wordings(language)["set-up"], card.source, re.IGNORECASE)
        if years := {int(heading[1] or heading[2]) for heading in headings}:
            is_due = years == {state.year} and pause_name(state) == "opening"
            return self._read(reading, "") if is_due else self._hold("other-set-up", year=state.year)
        if is_morning and key in state.drawn and key not in (*state.cards, intake.last_read()[0]):
            return self._hold(offer=("is-it-a-twin", partial(intake.remember, card, anew=True)))
        if is_morning or key in state.drawn or intake.only_learning:
            return self._read(reading, "")
        if wanted and not card.is_event:
            question = "is-it-section" if is_section(wanted) else "is-it-card"
            offer = question, partial(self._read, reading, wanted)
            return self._hold("no-number", offer=offer, wanted=wanted)
        return self._too_early(reading)

    def _too_early(self, reading: Reading) -> Response:
        """An event outside the morning. If only a "done" is missing, a yes stands for it."""
        table, state = self._table, self._table.village
        now = state.agenda[0].kind
        after = self._after_done(state)
        while after.agenda[0].kind == "pause" and not (after.turn or awaited(after)):
            after = self._after_done(after)  # the set-up has several steps

        def next_turn() -> Response:
            said: list[Line] = []
            while table.village.agenda[0].kind in _ENDED_BY_DONE:
                said += (line for line in table.menu().entries[-1].take().lines if line.kind == "mechanic")
            response = self._read(reading, "")
            return replace(response, lines=[*said, *response.lines])

        # A player may say "go on" to draw the card, or show a page whose heading was not read.
        may_belong = now == "pause" or (now == "afternoon" and not any(map(is_event, state.drawn[-1:])))
        hint = ["or-anyway"] if may_belong else []
        if after.agenda[0].kind == "morning":
            why, question = "turn-not-over" if state.turn else "still-setting-up", "is-it-the-next"
            if state.turn and len(state.players) == 1:
                why, question = "own-turn-not-over", "is-it-your-next"
            offer = question, next_turn
            return self._hold(why, *hint, offer=offer, player=state.player, next=after.player)
        reasons = {"decide": "decide-first", "between-years": "year-is-over", "afternoon": "deck-is-empty"}
        return self._hold(reasons.get(now, "not-its-turn"), *hint)

    def _after_done(self, state: State) -> State:
        now = state.agenda[0].kind
        done = Choose(DONE) if now == "place" else Amend((Skip(),))
        return play(self._table.pack, state, done)[0] if now in _ENDED_BY_DONE else state


def _catalogue_number(reading: Reading) -> str:
    """Empty for an event or a page."""
    if len(reading.cards) > 1 or any(card.is_event or card.section for card in reading.cards):
        return ""
    number = next((card.number for card in reading.cards), "") or reading.source.strip().lower()
    found = re.fullmatch(r"([1-9]\d?)[ab]?", number)
    return number if found and int(found[1]) <= _LAST_NUMBER else ""


def _is_a_back(reading: Reading) -> bool:
    """It bears its number and nothing else."""
    return bool(_catalogue_number(reading)) and len(reading.source.split()) <= 2
