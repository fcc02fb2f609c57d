"""A village played with the family's own box: the books are kept here, the cards lie on the table."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice

from narrator.box.effects import Effect
from narrator.box.library import Library
from narrator.box.library.conditions import START_PAGE
from narrator.box.playing.bookkeeping import Bookkeeper
from narrator.box.playing.corrections import Correction, replaced, replacement
from narrator.box.playing.frame import is_event, with_stand_ins
from narrator.box.playing.gaps import Gap, as_yes_or_no, gap_at_pause
from narrator.box.playing.intake import CardIntake
from narrator.box.playing.mending import awaited, fitted
from narrator.box.playing.orders import read_orders
from narrator.box.playing.out_of_turn import AS_OFFERED, TurnCheck
from narrator.box.playing.phrases import BOOKS, OpenBook, amount, listed_book
from narrator.box.playing.pictures import ShownCard
from narrator.box.playing.questions import Questions, once_more
from narrator.box.playing.remarks import REMARK, UNCLEAR, RemarkBook, table_book
from narrator.box.playing.sticker_talk import StickerTalk
from narrator.box.playing.stickers import box_pack, load_taught, store_taught, taught_in
from narrator.box.playing.telling import (
    BoxTeller,
    Hands,
    has_a_title,
    how_to,
    how_to_stick,
    is_a_lead_in,
    lead_in_last,
    only_the_news,
)
from narrator.dialogue.facts import Facts
from narrator.dialogue.inputs import Handed
from narrator.dialogue.scene import Entry, Length, Menu, Response, cancel_entry
from narrator.dialogue.view import Summary, VillageView
from narrator.dialogue.village import VillageScene
from narrator.language import Problem
from narrator.pack.schema import Pack
from narrator.phrases.vocabulary import PhraseBook
from narrator.rules import changes as c
from narrator.rules import game, moves
from narrator.rules import happenings as h
from narrator.rules.state import State
from narrator.storage.save import Save
from narrator.storage.settings import Settings
from narrator.telling.lessons import Lessons
from narrator.telling.lines import Line, lines
from narrator.telling.names import Names
from narrator.telling.narration import Narration, retold
from narrator.telling.teller import echo

_MOVES_IN_A_TURN = 8
_LEARNING_TURNS, _PRACTISED_AFTER = 1, 4
_REPLACE = "replace:"  # a key is this and the sentence


class BoxScene(VillageScene):
    def __init__(
        self, pack: Pack, save: Save, settings: Settings, founding: list[Line] | None = None
    ) -> None:
        super().__init__(pack, save, settings, founding)
        self.library = Library(self.words.language)
        self.aim_camera: Callable[[], None] | None = None
        self._intake = CardIntake(self)
        self._turn_check = TurnCheck(self, self._intake)
        self._after_booking: State | None = None  # its question was asked before
        self._last_order: str | None = None
        self._sticker_in_mind = ""
        self._called_for: list[str] = []  # the handwork of the last move
        self._taught = load_taught(self.library.files.folder)
        self._use(pack)

    @property
    def village(self) -> State:
        if self._saved is not self.save.current.state:
            self._use(self.pack)
        return self._fitted

    def reload(self) -> None:
        self._use(box_pack(self.library))

    def _use(self, pack: Pack) -> None:
        self._saved = self.save.current.state
        self.pack, self._fitted = fitted(pack, self._saved)
        self.names = Names(self.pack, self.words)
        self._question: tuple[Length, Menu | Gap] | None = None
        self._open_book: OpenBook | None = None
        self._remark_book: RemarkBook | None = None
        self._books = None  # a sticker may have another name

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

    def is_learning(self) -> bool:
        return self._turns_played() < _LEARNING_TURNS

    def is_practised(self) -> bool:
        return self._turns_played() >= _PRACTISED_AFTER

    def _turns_played(self) -> int:
        """With the narrator: a family may bring its village in any year."""
        state = self.village
        begun = sum(is_event(key) or key.startswith("event-") for key in state.drawn)
        begun -= begun == state.turn + 1  # the page of the set-up is filed like an event
        return begun - (state.agenda[-1].kind == "end-turn") + (state.run - 1) * _PRACTISED_AFTER

    def _open_question(self) -> Menu | Gap:
        state, length = self.village, self.length(self.settings)
        if self._question is None or self._question[0] != length:
            menu = Questions(self.names, state, self.amend, length).reworded(super().menu())
            menu = once_more(self.words, menu, length) if self._saved is self._after_booking else menu
            self._question = length, self._gap_at_pause() or as_yes_or_no(menu, state, self.words)
        return self._intake.asking or self._question[1]

    def books(self) -> list[PhraseBook]:
        language = self.words.language
        return [table_book(language), *super().books(), listed_book(language), self._book(), self._remarks()]

    def _remarks(self) -> RemarkBook:
        state = self.village
        waiting = state.agenda[0].ref if state.agenda[0].kind == "place" else ""
        in_mind = waiting or self._sticker_in_mind
        self._remark_book = self._remark_book or RemarkBook(
            self.names, state.stickers, in_mind, bool(waiting)
        )
        return self._remark_book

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
        after, said = self.village, list(response.lines)
        self._last_order = None
        self._sticker_in_mind = next((key for key in after.stickers if key not in before.stickers), "")
        if (before.agenda, before.turn) == (after.agenda, after.turn):
            self._after_booking = self._saved
        else:
            self._forget_pictures()
        if said[:1] == [echo(label)] and not self.save.current.said:
            del said[0]  # the next question is answer enough to a "done"
        return replace(response, lines=lead_in_last(said) if after.agenda[0].kind == "decide" else said)

    def _forget_pictures(self) -> None:
        self._intake.ask(None)
        self._turn_check.moved_on()

    def command(self, key: str, spoken: bool) -> Response | None:
        if key.startswith(BOOKS):
            return self._keep_books(key.removeprefix(BOOKS))
        if key.startswith(REMARK):
            return self._take_remark(key.removeprefix(REMARK))
        if key.startswith("near:"):
            return self._take_remark(self.names.place(key.removeprefix("near:")))
        if key.startswith(("where:", "home:")):
            return Response(self._sticker_talk().whereabouts(key.partition(":")[2]))
        if key.startswith("command:how-"):
            return Response(how_to(self.words, key.removeprefix("command:how-")))
        if key.startswith(_REPLACE) and (
            change := replacement(key.removeprefix(_REPLACE), self.words.language)
        ):
            return self._intake.correct(replaced(self._intake.last_text(), *change))
        handlers: dict[str, Callable[[], Response]] = {
            "command:camera": self._look_through_camera,
            "command:forget-icons": self._forget_icons,
            "command:only-learn": self._only_learn,
            "command:discard-which": self._ask_which_to_discard,
            "command:villagers": self._villagers,
            "command:how": self._how,
            "command:read-anyway": self._turn_check.read_anyway,
            AS_OFFERED: self._turn_check.read_as_offered,
            **dict.fromkeys(
                ("command:describe", "command:walk"), lambda: Response(self._sticker_talk().village())
            ),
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

    def _how(self) -> Response:
        """The handwork of the last move, and that of the open question."""
        task = self.village.agenda[0]
        topics = [*self._called_for, *([task.kind] if task.kind in ("morning", "afternoon", "pause") else [])]
        said = [line for topic in topics for line in how_to(self.words, topic)]
        said += how_to_stick(self.words, self.pack, task) if task.kind == "place" else []
        return Response(said or self._box("nothing-by-hand"))

    # Stickers

    def _sticker_talk(self) -> StickerTalk:
        return StickerTalk(self.names, self.village, self._taught)

    def _take_remark(self, sentence: str) -> Response | None:
        remark, talk, before = self._remarks().remark(sentence), self._sticker_talk(), self.village
        if remark is None:
            return None
        if remark.kind == "look":
            return Response(talk.at(remark.place))
        if remark.sticker.isdecimal():
            raise Problem("box.which-letter", page=remark.sticker)
        if UNCLEAR in (remark.actions or ()):
            raise Problem("box.which-action")
        if remark.kind == "ask":
            return Response(talk.sticker(remark.sticker) + talk.whereabouts(remark.sticker))
        self._use(with_stand_ins(self.pack, [("sticker", remark.sticker)]))
        response = self.amend(talk.changes(remark), sentence)
        self._keep_taught(before)
        self._sticker_in_mind, self._remark_book = remark.sticker, None
        return replace(response, lines=[*self._sticker_talk().said_back(remark), *response.lines])

    def _keep_taught(self, before: State) -> None:
        """Brings the box's own file in line with a move that taught something, or with its undoing."""
        was, now = taught_in(before.names), taught_in(self.village.names)
        if was == now or before.run != self.village.run:
            return
        self._taught = {
            name: text for name, text in (self._taught | now).items() if name in now or name not in was
        }
        with suppress(OSError):  # the village has it, and its save tells of a full disk
            store_taught(self.library.files.folder, self._taught)
            self.reload()

    # Pictures

    def receive(self, handed: Handed) -> Response:
        match handed:
            case ShownCard():
                return self._turn_check.begin(handed.reading)
            case Correction():
                return self._intake.correct(handed.text)
        return super().receive(handed)

    def read_again(self, key: str) -> Sequence[Line]:
        said = Facts(self.names, self.village).answer(f"card:{key}") or []
        return [line for line in said[not has_a_title(self.pack, key) :] if not is_a_lead_in(line)]

    def _gap_at_pause(self) -> Gap | None:
        def onward() -> Response:
            self.reload()
            is_filled = self._gap_at_pause() is None
            return (
                self.amend([c.Skip()], self.words.say("gaps.filled")) if is_filled else Response(moved=True)
            )

        return gap_at_pause(self.village, self.library, onward)

    def _forget_icons(self) -> Response:
        self.library.forget_icons()
        return Response(lines(self.words.say("gaps.forgotten")))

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
        if self._turn_check.holds(key):
            return self._turn_check.read_anyway()
        return self._intake.known(key, is_event(key))

    def _book_all(self, orders: Sequence[Effect], label: str) -> Response:
        keeper = Bookkeeper(self.pack, self.village)
        keeper.take(orders)
        self._use(keeper.pack)
        response = self.amend(keeper.changes, label)
        self._last_order = orders[-1].kind if orders else None
        return response

    def amend(self, changes: Sequence[c.Change], label: str) -> Response:
        """What changes nothing, such as a loss from an empty store, is told but is no move."""
        state = self.village
        move = moves.Amend((*changes, *self._recounted(changes)))
        if all(isinstance(change, c.Adjust | c.Note | c.SetTurn) for change in changes):
            after, happenings = game.play(self.pack, state, move)
            if after == state:
                self._after_booking, self._open_book, self._question = self._saved, None, None
                return Response(self._narrate(move, happenings, state.year).spoken, moved=True)
        return self.make(move, label)

    def _recounted(self, changes: Sequence[c.Change]) -> list[c.Change]:
        """The start stickers were counted at the set-up, before anyone said which they are."""
        state = self.village
        named = [
            each for each in changes if isinstance(each, c.Put) and each.kind == "sticker" and each.present
        ]
        is_counted = len(named) == 1 and named[0].key[:-1] == START_PAGE and state.agenda[0].kind != "place"
        unnamed = state.sticker_count > len(state.stickers)
        return [c.Adjust("set", {"stickers": state.sticker_count})] if is_counted and unnamed else []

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

    def _villagers(self) -> Response:
        state = self.village
        counted = amount(self.words.language, "villagers", state.villager_count)
        names = self.words.say("box.known-by-name", names=self.names.people(state.villagers))
        return Response(
            lines(self.words.say("village.stock", amounts=counted)) + lines(names) * bool(state.villagers)
        )

    def _box(self, message: str) -> list[Line]:
        return lines(self.words.say(f"box.{message}"))

    def _passage(self, resuming: bool = False) -> list[Line]:
        """Bookkeeping may have come between a story and its question."""
        if not (resuming and self.menu().kind not in ("decision", "setup")):
            for moment in islice(self.save.looking_back(), _MOVES_IN_A_TURN):
                if told := retold(moment.said):
                    return told
        return super()._passage(resuming)

    def _teacher(self, state: State) -> Hands:
        taught, move = self.save.village.memory.taught, self.save.number
        hands = Hands(self.words, self.pack, taught, move, self.settings.detail)
        self._called_for = hands.called_for
        return hands

    def _narrate(
        self, move: moves.Move, happenings: list[h.Happening], year: int, teacher: Lessons | None = None
    ) -> Narration:
        news = list(only_the_news(self.pack, move, happenings, self._intake.in_hand))
        if not self.village.turn and self.village.agenda[0].kind != "morning":  # the set-up is on a page
            news = [each for each in news if not (isinstance(each, h.CardDone) and is_event(each.card))]
        return super()._narrate(move, news, year, teacher)

    def _teller(self) -> BoxTeller:
        return BoxTeller(self.pack, self.words.language, super()._teller().variant)

    def _arrive(self) -> None:
        """Any moment can be made to fit the library."""
        before = self._fitted
        self._use(self.pack)
        self._forget_pictures()
        self._sticker_in_mind, self._called_for = "", []
        self._keep_taught(before)
