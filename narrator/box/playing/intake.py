"""From a picture that has been read to a card on the table, with the questions that lie between."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice, takewhile

from narrator.box.formulas import Card
from narrator.box.library.steps import is_section
from narrator.box.playing.answers import card_again
from narrator.box.playing.bookkeeping import resolving
from narrator.box.playing.corrections import visible_text, with_outcomes
from narrator.box.playing.frame import is_event
from narrator.box.playing.gaps import Gap
from narrator.box.playing.mending import awaited
from narrator.box.playing.questions import answer
from narrator.box.playing.table import Table
from narrator.box.reading import Reading
from narrator.dialogue.scene import CANCEL, YES, Entry, Menu, Response
from narrator.language import Problem
from narrator.phrases.templates import yes_or_no
from narrator.rules.changes import Note, Put
from narrator.telling.lines import lines

_READ = "box.read"  # the village's note of what was read last
_MOST_TAKEN_BACK = 20  # moves


@dataclass(frozen=True)
class _Shown:
    key: str
    card: Card
    event: bool
    anew: bool = False  # another card with the words of an earlier one


class CardIntake:
    def __init__(self, table: Table) -> None:
        self._table, self._words, self._library = table, table.words, table.library
        self.asking: Menu | Gap | None = None  # comes before the rules' own question
        self.only_learning = False  # the next card is one that the family has in play already
        self._unbooked: _Shown | None = None  # read again, or still being asked about

    def ask(self, question: Menu | Gap | None) -> Response:
        self.asking = question
        if question is None:
            self._unbooked, self._table.in_hand = None, ""
        return Response(moved=True)

    def only_learn(self) -> Response:
        self.only_learning = True
        return Response(self._table.say("only-learning"))

    def last_text(self) -> str | None:
        key = self._unbooked.key if self._unbooked else self.last_read()[0]
        entry = self._library.entry(key) if key else None
        return visible_text(entry.card) if entry else None

    def last_read(self) -> tuple[str, bool]:
        """Its key, and whether it was an event."""
        key, _, how = self._table.village.names.get(_READ, "").partition(" ")
        return key, how.startswith("event")

    def correct(self, text: str) -> Response:
        """If the books are as the reading left them, it is taken back and the card is read anew."""
        shown, save = self._unbooked, self._table.save
        key, event = (shown.key, shown.event) if shown else self.last_read()
        entry = self._library.entry(key) if key else None
        if entry is None:
            raise Problem("box.nothing-read")
        with self._storing():
            self._library.correct(key, with_outcomes(text, entry.card))
        anew = shown.anew if shown and self.asking else True
        if not (shown and self.asking):
            moves = self._moves_since_reading() if key == self.last_read()[0] else 0
            if not moves:
                return Response(self._table.say("corrected-for-later"), moved=True)
            for _ in range(moves):
                save.undo()
        self._table.in_hand = key
        response = self.known(key, event, anew)
        return replace(response, lines=[*self._table.say("corrected"), *response.lines], rewound=True)

    def _moves_since_reading(self) -> int:
        """With that move itself. None at all unless the later ones have cancelled each other out."""
        states = [moment.state for moment in islice(self._table.save.looking_back(), _MOST_TAKEN_BACK)]
        since = list(takewhile(lambda state: state.names.get(_READ) == states[0].names.get(_READ), states))
        return len(since) if len(since) < len(states) and since[-1] == states[0] else 0

    def settle(self, reading: Reading, then: Callable[[Card], Response]) -> Response:
        """Asks what is unclear about the picture. `then` gets its card, unless it is a page."""
        if question := reading.question:
            yes, no = (partial(self.settle, each, then) for each in (question.yes, question.no))
            return self.ask(Menu("confirm", self._yes_and_no(yes, no), question.say))
        if sections := [card for card in reading.cards if card.section]:
            return self._page(sections)
        if len(reading.cards) != 1:
            raise Problem("box.one-at-a-time" if reading.cards else "reading.nothing-to-read")
        return then(reading.cards[0])

    def known(self, key: str, event: bool, anew: bool = False) -> Response:
        """Something from the library. Its gaps are asked about first, as for a photo."""
        entry = self._library.entry(key)
        return self._gaps(_Shown(key, entry.card, event, anew=anew)) if entry else self._read_out(key, event)

    def _yes_and_no(self, *takes: partial[Response]) -> tuple[Entry, ...]:
        said = [yes_or_no(self._words.language, command) for command in ("yes", "no")]
        return tuple(
            Entry(key, each[0], take, each[1:], listed=False)
            for key, each, take in zip((YES, "no"), said, takes, strict=True)
        )

    def _page(self, sections: list[Card]) -> Response:
        with self._storing():
            keys = [self._library.remember(card).key for card in sections]
        wanted = awaited(self._table.village)
        if wanted in keys:
            return self.known(wanted, event=False)
        is_time = self._table.village.agenda[0].kind in ("morning", "afternoon", "pause")
        if len(keys) == 1 and is_time and not (wanted and is_section(wanted)):
            return self.known(keys[0], event=False)
        entries = [self._section_entry(key) for key in dict.fromkeys(keys)]
        none = answer(self._words.language, CANCEL, partial(self.ask, None))
        lead = self._words.say("box.page", n=len(keys), first=keys[0], last=keys[-1])
        if wanted and is_section(wanted):
            lead += " " + self._words.say("box.not-on-page", key=wanted)
        question = self._words.say("box.which-section")
        return self.ask(Menu("decision", (*entries, none), question, tuple(lines(lead, "question"))))

    def _section_entry(self, key: str) -> Entry:
        spoken = self._words.say("box.section-number", page=key.split(".")[0], section=key.split(".")[1])
        take = partial(self.known, key, False)
        return Entry(f"section-{key}", spoken, take, (key,), reveals=True, listed=False)

    def remember(self, card: Card, key: str = "", anew: bool = False) -> Response:
        """Files the card and reads it out. Without a key it is an event."""
        self._table.in_hand = key or self._library.key_for(card, event=True)
        with self._storing():
            entry = self._library.remember(card, self._table.in_hand)
        return self._gaps(_Shown(self._table.in_hand, entry.card, not key, anew=anew))

    def _gaps(self, shown: _Shown) -> Response:
        with self._storing():
            entry = self._library.entry(shown.key)
        if entry and (doubts := entry.card.open_doubts()):
            self._unbooked = shown
            return self.ask(Gap(doubts[0], entry, self._library, partial(self._gaps, shown)))
        return self._read_out(shown.key, shown.event, shown.anew)

    def _read_out(self, key: str, event: bool, anew: bool = False) -> Response:
        """A card that the village has had before is only read again, so that nothing counts twice."""
        table, state, only_learning = self._table, self._table.village, self.only_learning
        self.asking, self._unbooked, self.only_learning = None, None, False
        card, entry = table.pack.cards.get(key), self._library.entry(key)
        label = self._words.say("box.reading", name=card.title.of(self._words.language) if card else key)
        is_learned = card and only_learning and key not in state.cards
        was_had = key in state.drawn + state.cards and awaited(state) not in (key, key.rstrip("ab"))
        if is_learned or (was_had and not anew):
            self._unbooked = _Shown(key, entry.card, event) if entry else None
            if is_learned:
                return table.amend([Put("card", key)], label)
            named = [] if is_event(key) else self._table.say("card-is", key=key.upper())
            return Response([*named, *self._table.say("seen-before"), *card_again(table, key)], moved=True)
        # The move's number tells two readings of one section apart.
        noted = Note(_READ, f"{key} {'event' if event else 'other'} {table.save.number}")
        return table.amend([*resolving(state, key, event), *([noted] if entry else [])], label)

    @contextmanager
    def _storing(self) -> Iterator[None]:
        try:
            yield
            self._table.reload()
        except OSError as error:
            raise Problem("box.cannot-store", path=self._library.files.folder) from error
