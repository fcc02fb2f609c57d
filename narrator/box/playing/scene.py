"""A village played with the family's own box: the books are kept here, the cards lie on the table."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from narrator.box.effects import Effect
from narrator.box.library import Library
from narrator.box.playing.bookkeeping import Bookkeeper, is_event
from narrator.box.playing.corrections import Correction, replaced, replacement
from narrator.box.playing.frame import framed
from narrator.box.playing.gaps import Gap, doubt_in_outcome
from narrator.box.playing.intake import CardIntake
from narrator.box.playing.mending import awaited, fitted
from narrator.box.playing.orders import read_orders
from narrator.box.playing.phrases import BOOKS, OpenBook, amount, listed_book
from narrator.box.playing.pictures import ShownCard
from narrator.box.playing.questions import Questions, once_more
from narrator.box.playing.telling import BoxTeller
from narrator.dialogue.facts import Facts
from narrator.dialogue.inputs import Handed
from narrator.dialogue.scene import Entry, Menu, Response, cancel_entry
from narrator.dialogue.view import Summary, VillageView
from narrator.dialogue.village import VillageScene
from narrator.language import Problem
from narrator.pack.schema import Pack
from narrator.phrases.vocabulary import PhraseBook
from narrator.rules import changes as c
from narrator.rules import moves
from narrator.rules.state import State
from narrator.storage.save import Save
from narrator.storage.settings import Settings
from narrator.telling.lines import Line, lines
from narrator.telling.names import Names
from narrator.telling.narration import retold

_MOVES_IN_A_TURN = 8
_REPLACE = "replace:"  # a key is this and the sentence


class BoxScene(VillageScene):
    def __init__(
        self, pack: Pack, save: Save, settings: Settings, founding: list[Line] | None = None
    ) -> None:
        super().__init__(pack, save, settings, founding)
        self.library = Library(self.words.language)
        self.aim_camera: Callable[[], None] | None = None
        self._intake = CardIntake(self)
        self._after_booking: State | None = None  # its question was asked before
        self._last_order: str | None = None
        self._use(pack)

    @property
    def village(self) -> State:
        if self._saved is not self.save.current.state:
            self._use(self.pack)
        return self._fitted

    def reload(self) -> None:
        self._use(framed(self.library.pack(), self.words.language))

    def _use(self, pack: Pack) -> None:
        self._saved = self.save.current.state
        self.pack, self._fitted = fitted(pack, self._saved)
        self.names = Names(self.pack, self.words)
        self._question: tuple[bool, Menu | Gap] | None = None
        self._open_book: OpenBook | None = None

    def open(self) -> list[Line]:
        """A family that comes back can check the save box against the books."""
        said = super().open()
        stock = None if self._founding is not None else self.command("command:stock", spoken=False)
        return [said[0], *(stock.lines if stock else ()), *said[1:]]

    def summary(self) -> Summary:
        return {**super().summary(), "awaiting": awaited(self.village)}

    def view(self) -> VillageView:
        return replace(super().view(), waiting=None, with_box=True, last_read=self._intake.last_text())

    def menu(self) -> Menu:
        question = self._open_question()
        return question.menu if isinstance(question, Gap) else question

    def _open_question(self) -> Menu | Gap:
        state, detail = self.village, self.settings.detail
        learning = detail == "full" or (detail == "auto" and self.is_learning())
        if self._question is None or self._question[0] != learning:
            menu = Questions(self.names, state, self.amend, learning).reworded(super().menu())
            menu = once_more(self.words, menu) if self._saved is self._after_booking else menu
            self._question = learning, self._gap_in_outcome() or menu
        return self._intake.asking or self._question[1]

    def books(self) -> list[PhraseBook]:
        return [*super().books(), listed_book(self.words.language), self._book()]

    def _book(self) -> OpenBook:
        state = self.village
        just_booked = self._last_order if self._saved is self._after_booking else None
        self._open_book = self._open_book or OpenBook(self.pack, state, just_booked)
        return self._open_book

    def help(self) -> list[Line]:
        return self._box("help")

    def make(self, move: moves.Move, label: str) -> Response:
        before = self.village
        response = super().make(move, label)
        self._use(self.pack)
        self._last_order = None
        if (before.agenda, before.turn) == (self.village.agenda, self.village.turn):
            self._after_booking = self._saved
        return response

    def command(self, key: str, spoken: bool) -> Response | None:
        if key.startswith(BOOKS):
            return self._keep_books(key.removeprefix(BOOKS))
        if key.startswith(_REPLACE) and (
            change := replacement(key.removeprefix(_REPLACE), self.words.language)
        ):
            return self._intake.correct(replaced(self._intake.last_text(), *change))
        handlers: dict[str, Callable[[], Response]] = {
            "command:camera": self._look_through_camera,
            "command:only-learn": self._only_learn,
            "command:discard-which": self._ask_which_to_discard,
            "command:villagers": partial(self._count, "villagers", self.village.villager_count),
            "command:describe": partial(self._count, "stickers", self.village.sticker_count),
            **dict.fromkeys(
                ("command:place-auto", "command:place-ask"), lambda: Response(self._box("real-board"))
            ),
        }
        if key == "command:undo" and self._intake.asking:
            return replace(self._intake.ask(None), lines=self._box("picture-dropped"), rewound=True)
        return handlers[key]() if key in handlers else super().command(key, spoken)

    def key_for(self, typed: str) -> str | None:
        if replacement(typed, self.words.language):
            return _REPLACE + typed
        question = self._open_question()
        order = question.completed(typed) if isinstance(question, Gap) else ""
        is_order = read_orders(order, self.words.language, self._book().names)
        return BOOKS + order if is_order else None

    # Pictures

    def receive(self, handed: Handed) -> Response:
        match handed:
            case ShownCard():
                return self._intake.begin(handed.reading)
            case Correction():
                return self._intake.correct(handed.text)
        return super().receive(handed)

    def read_again(self, key: str) -> Sequence[Line]:
        return Facts(self.names, self.village).answer(f"card:{key}") or ()

    def _gap_in_outcome(self) -> Gap | None:
        """The answers are moves, so that they can be undone and outlast a restart."""
        found = doubt_in_outcome(self.pack, self.village, self.library)
        if found is None:
            return None
        doubt, tally = found
        label = self.words.say("box.gap-filled")
        return Gap(doubt, self.words, lambda order: self._book_all([order] if order else [], label, tally))

    def _look_through_camera(self) -> Response:
        if self.aim_camera is None:
            raise Problem("box.no-camera")
        self.aim_camera()
        return Response(self._box("hold-it-up"))

    def _only_learn(self) -> Response:
        self._intake.only_learning = True
        return Response(self._box("only-learning"))

    # The books

    def _keep_books(self, sentence: str) -> Response | None:
        orders = read_orders(sentence, self.words.language, self._book().names)
        question = self._open_question()
        if len(orders) == 1 and isinstance(question, Gap) and question.is_answer(orders[0]):
            return question.fill(orders[0])
        if len(orders) == 1 and orders[0].kind in ("take_card", "read"):
            return self._look_up(orders[0])
        return self._book_all(orders, sentence) if orders else None

    def _look_up(self, order: Effect) -> Response:
        keeper = Bookkeeper(self.pack, self.village)
        keeper.take([order])
        last = keeper.changes[-1]
        key = last.key if isinstance(last, c.Resolve) else order.what
        self._use(keeper.pack)
        return self._intake.known(key, is_event(key))

    def _book_all(self, orders: Sequence[Effect], label: str, tally: str = "") -> Response:
        keeper = Bookkeeper(self.pack, self.village)
        keeper.take(orders)
        self._use(keeper.pack)
        response = self.amend([*keeper.changes, *([c.Tally(tally)] if tally else [])], label)
        self._last_order = orders[-1].kind if orders else None
        return response

    def amend(self, changes: Sequence[c.Change], label: str) -> Response:
        return self.make(moves.Amend(tuple(changes)), label)

    def _ask_which_to_discard(self) -> Response:
        titles = {key: self.names.card(key) for key in self.village.cards}
        if not titles:
            return Response(lines(self.words.say("village.cards", n=0, list="")))
        entries = [
            Entry(f"card-{key}", title, partial(self.amend, [c.Put("card", key, False)], title))
            for key, title in titles.items()
        ]
        question = self.words.say("box.which-to-discard")
        return Response(aside=Menu("decision", (*entries, cancel_entry(self.words)), question))

    def _count(self, what: str, n: int) -> Response:
        return Response(lines(self.words.say("village.stock", amounts=amount(self.words.language, what, n))))

    def _box(self, message: str) -> list[Line]:
        return lines(self.words.say(f"box.{message}"))

    def _passage(self, resuming: bool = False) -> list[Line]:
        """Bookkeeping may have come between a story and its question."""
        if not (resuming and self.menu().kind not in ("decision", "setup")):
            for moment in reversed(deque(self.save.history(), _MOVES_IN_A_TURN)):
                if told := retold(moment.said):
                    return told
        return super()._passage(resuming)

    def _teller(self) -> BoxTeller:
        return BoxTeller(self.pack, self.words.language, super()._teller().variant)

    def _arrive(self) -> None:
        """Any moment can be made to fit the library."""
        self._use(self.pack)
