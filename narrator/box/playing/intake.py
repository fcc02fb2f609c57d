"""From a picture that has been read to a card on the table, with the questions that lie between."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from narrator.box.effects import Effect
from narrator.box.formulas import Card, Doubt, understand
from narrator.box.library import Library
from narrator.box.library.steps import is_section
from narrator.box.playing.bookkeeping import resolving
from narrator.box.playing.corrections import visible_text, with_outcomes
from narrator.box.playing.gaps import Gap
from narrator.box.playing.mending import awaited
from narrator.box.playing.questions import answer
from narrator.box.reading import Reading
from narrator.dialogue.scene import CANCEL, YES, Entry, Menu, Response
from narrator.language import Problem, Wording
from narrator.pack.schema import Pack
from narrator.phrases.templates import yes_or_no
from narrator.rules.changes import Change, Put
from narrator.rules.state import State
from narrator.storage.save import Save
from narrator.telling.lines import Line, lines


class Table(Protocol):
    """What the intake needs of the scene."""

    words: Wording
    library: Library
    pack: Pack
    save: Save

    @property
    def village(self) -> State: ...

    def amend(self, changes: Sequence[Change], label: str) -> Response: ...

    def reload(self) -> None: ...

    def read_again(self, key: str) -> Sequence[Line]: ...


@dataclass(frozen=True)
class _Shown:
    key: str
    card: Card
    event: bool
    left_open: tuple[str, ...] = ()  # the sentences whose gaps nobody could fill


@dataclass(frozen=True)
class _Read:
    key: str
    event: bool
    led_to: State | None = None  # None if it was no move


class CardIntake:
    def __init__(self, table: Table) -> None:
        self._table, self._words, self._library = table, table.words, table.library
        self.asking: Menu | Gap | None = None  # comes before the rules' own question
        self.only_learning = False  # the next card is one that the family has in play already
        self._last: _Read | None = None

    def ask(self, question: Menu | Gap | None) -> Response:
        self.asking = question
        return Response(moved=True)

    def last_text(self) -> str | None:
        entry = self._library.entry(self._last.key) if self._last else None
        return visible_text(entry.card) if entry else None

    def correct(self, text: str) -> Response:
        """If nothing has happened since, the misread move is taken back and the card is read anew."""
        last, save = self._last, self._table.save
        entry = self._library.entry(last.key) if last else None
        if last is None or entry is None:
            raise Problem("box.nothing-read")
        with self._storing():
            self._library.correct(last.key, with_outcomes(text, entry.card))
        if last.led_to != save.current.state:
            return Response(self._say("corrected-for-later"), moved=True)
        save.undo()
        response = self.known(last.key, last.event)
        return replace(response, lines=[*self._say("corrected"), *response.lines], rewound=True)

    def begin(self, reading: Reading) -> Response:
        if question := reading.question:
            yes, no = (partial(self.begin, each) for each in (question.yes, question.no))
            return self.ask(Menu("confirm", self._yes_and_no(yes, no), question.say))
        if sections := [card for card in reading.cards if card.section]:
            return self._page(sections)
        if len(reading.cards) != 1:
            raise Problem("box.one-at-a-time" if reading.cards else "reading.nothing-to-read")
        return self._card(reading.cards[0])

    def known(self, key: str, event: bool) -> Response:
        """Something from the library. Its gaps are asked about first, as for a photo."""
        entry = self._library.entry(key)
        return self._gaps(_Shown(key, entry.card, event)) if entry else self._read_out(key, event)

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
        if len(keys) == 1 and not (wanted and is_section(wanted)):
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

    def _card(self, card: Card) -> Response:
        state, library = self._table.village, self._library
        wanted = awaited(state)
        if wanted is None:
            in_play = self.only_learning or card.number.rstrip("ab") in state.cards
            event = (state.agenda[0].kind == "morning" and not in_play) or card.is_event or not card.number
            return self._remember(card, library.key_for(card, event), event)
        if card.number.rstrip("ab") == wanted:
            return self._remember(card, card.number, False)
        seen_before = library.entry(library.key_for(card, event=True))
        if not (card.number or card.is_event or seen_before):
            return self._remember(card, wanted, False)
        yes, no = partial(self._remember, card, wanted, False), partial(self.ask, None)
        question = self._words.say(
            "box.is-it-section" if is_section(wanted) else "box.is-it-card", key=wanted
        )
        return self.ask(Menu("confirm", self._yes_and_no(yes, no), question))

    def _remember(self, card: Card, key: str, event: bool) -> Response:
        with self._storing():
            entry = self._library.remember(card, key)
        return self._gaps(_Shown(key, entry.card, event))

    def _gaps(self, shown: _Shown) -> Response:
        visible = (
            doubt for passage, hidden in shown.card.passages() if not hidden for doubt in passage.doubts
        )
        doubt = next((doubt for doubt in visible if doubt.printed not in shown.left_open), None)
        if doubt is None:
            return self._read_out(shown.key, shown.event)
        return self.ask(self._gap(shown, doubt))

    def _gap(self, shown: _Shown, doubt: Doubt) -> Gap:
        def fill(order: Effect | None) -> Response:
            source = shown.card.source
            filled = source.replace(doubt.printed, doubt.filled(gap.printed(order)), 1) if order else source
            if filled == source:
                return self._gaps(replace(shown, left_open=(*shown.left_open, doubt.printed)))
            with self._storing():
                self._library.correct(shown.key, filled)
            return self._gaps(replace(shown, card=understand(filled, self._words.language)))

        gap = Gap(doubt, self._words, fill)
        return gap

    def _read_out(self, key: str, event: bool) -> Response:
        """A card that the village has had before is only read again, so that nothing counts twice."""
        table, state, only_learning = self._table, self._table.village, self.only_learning
        self.asking, self.only_learning, self._last = None, False, _Read(key, event)
        card = table.pack.cards.get(key)
        label = self._words.say("box.reading", name=card.title.of(self._words.language) if card else key)
        if card and only_learning and key not in state.cards:
            return table.amend([Put("card", key)], label)
        if key in state.drawn + state.cards and awaited(state) not in (key, key.rstrip("ab")):
            return Response([*self._say("seen-before"), *table.read_again(key)], moved=True)
        response = table.amend(resolving(state, key, event), label)
        self._last = _Read(key, event, table.save.current.state if response.moved else None)
        return response

    @contextmanager
    def _storing(self) -> Iterator[None]:
        try:
            yield
            self._table.reload()
        except OSError as error:
            raise Problem("box.cannot-store", path=self._library.files.folder) from error

    def _say(self, message: str) -> list[Line]:
        return lines(self._words.say(f"box.{message}"))
