"""A village played with the family's own box: its open question, and which part takes each input."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from narrator.box.playing import answers
from narrator.box.playing.corrections import Correction, replaced, replacement
from narrator.box.playing.gaps import Gap, as_yes_or_no, gap_at_pause
from narrator.box.playing.intake import CardIntake
from narrator.box.playing.mending import awaited
from narrator.box.playing.order_taking import OrderTaker
from narrator.box.playing.out_of_turn import AS_OFFERED, TurnCheck
from narrator.box.playing.phrases import BOOKS, listed_book
from narrator.box.playing.pictures import ShownCard
from narrator.box.playing.questions import Questions, once_more
from narrator.box.playing.remarks import REMARK, table_book
from narrator.box.playing.sticker_talk import StickerTalk
from narrator.box.playing.table import Table
from narrator.box.playing.telling import lead_in_last
from narrator.dialogue.inputs import Handed
from narrator.dialogue.scene import Length, Menu, Response
from narrator.dialogue.view import Summary, VillageView
from narrator.language import Problem
from narrator.pack.schema import Pack
from narrator.phrases.vocabulary import PhraseBook
from narrator.rules.changes import Skip
from narrator.rules.moves import Move
from narrator.storage.save import Save
from narrator.storage.settings import Settings
from narrator.telling.lines import Line, lines

_REPLACE = "replace:"  # a key is this and the sentence


class BoxScene(Table):
    def __init__(
        self, pack: Pack, save: Save, settings: Settings, founding: list[Line] | None = None
    ) -> None:
        super().__init__(pack, save, settings, founding)
        self.aim_camera: Callable[[], None] | None = None
        self._intake = CardIntake(self)
        self._turn_check = TurnCheck(self, self._intake)
        self._orders = OrderTaker(self, self._intake, self._turn_check)
        self._stickers = StickerTalk(self)

    def use(self, pack: Pack) -> None:
        super().use(pack)
        self._question: tuple[Length, Menu | Gap] | None = None

    def _so_far(self) -> list[Line]:
        """Of the story, the narrator knows only scraps."""
        return answers.where_we_are(self)

    def summary(self) -> Summary:
        return {**super().summary(), "awaiting": awaited(self.village)}

    def view(self) -> VillageView:
        return replace(super().view(), waiting=None, with_box=True, last_read=self._intake.last_text())

    def help(self) -> list[Line]:
        return self.say("help")

    # The open question

    def menu(self) -> Menu:
        question = self._open_question()
        return question.menu if isinstance(question, Gap) else question

    def _open_question(self) -> Menu | Gap:
        state, length = self.village, self.length(self.settings)
        if self._question is None or self._question[0] != length:
            menu = Questions(self.names, state, self.amend, length).reworded(super().menu())
            menu = once_more(self.words, menu, length) if self.has_just_booked else menu
            self._question = length, self._gap_at_pause() or as_yes_or_no(menu, state, self.words)
        return self._intake.asking or self._question[1]

    def _gap_at_pause(self) -> Gap | None:
        def onward() -> Response:
            self.reload()
            is_filled = self._gap_at_pause() is None
            return self.amend([Skip()], self.words.say("gaps.filled")) if is_filled else Response(moved=True)

        return gap_at_pause(self.village, self.library, onward)

    def make(self, move: Move, label: str) -> Response:
        before = self.village
        response = super().make(move, label)
        self._orders.moved_on()
        self._stickers.moved_on(before)
        if not self.has_just_booked:
            self._forget_pictures()
        after = self.village
        said = [*response.lines, *answers.too_dear(self, set(after.cards) - set(before.cards))]
        return replace(response, lines=lead_in_last(said) if after.agenda[0].kind == "decide" else said)

    def _arrive(self) -> None:
        """Any moment can be made to fit the library."""
        before = self._fitted
        self.use(self.pack)
        self.handwork = []
        self._forget_pictures()
        self._stickers.went_back(before)

    def _forget_pictures(self) -> None:
        self._intake.ask(None)
        self._turn_check.moved_on()

    # What can be said and shown

    def books(self) -> list[PhraseBook]:
        language = self.words.language
        open_ended = self._orders.book(), self._stickers.book()
        return [table_book(language), *super().books(), listed_book(language), *open_ended]

    def key_for(self, typed: str) -> str | None:
        if replacement(typed, self.words.language):
            return _REPLACE + typed
        question = self._open_question()
        order = question.completed(typed) if isinstance(question, Gap) else ""
        return BOOKS + order if self._orders.read(order) else None

    def receive(self, handed: Handed) -> Response:
        match handed:
            case ShownCard():
                return self._turn_check.begin(handed.reading)
            case Correction():
                return self._intake.correct(handed.text)
        return super().receive(handed)

    def command(self, key: str, spoken: bool) -> Response | None:
        kind, colon, rest = key.partition(":")
        if kind + colon == BOOKS:
            return self._orders.take(rest, self._open_question())
        if kind + colon == REMARK or kind == "near":
            return self._stickers.take(self.names.place(rest) if kind == "near" else rest)
        if kind in ("where", "home"):
            return Response(self._stickers.board().whereabouts(rest))
        if kind == "card":
            return Response(answers.card_again(self, rest))
        if kind + colon == _REPLACE and (change := replacement(rest, self.words.language)):
            return self._intake.correct(replaced(self._intake.last_text(), *change))
        if key == "command:undo" and self._intake.asking:
            return replace(self._intake.ask(None), lines=self.say("picture-dropped"), rewound=True)
        if key.startswith("command:how-"):
            return Response(self.say(rest))
        handler = self._commands().get(key)
        return handler() if handler else super().command(key, spoken)

    def _commands(self) -> dict[str, Callable[[], Response]]:
        return {
            "command:camera": self._look_through_camera,
            "command:forget-icons": self._forget_icons,
            "command:only-learn": self._intake.only_learn,
            "command:read-anyway": self._turn_check.read_anyway,
            AS_OFFERED: self._turn_check.read_as_offered,
            "command:discard-which": self._orders.ask_which_to_discard,
            "command:villagers": partial(answers.villagers, self),
            "command:how": partial(answers.how, self),
            "command:describe": self._stickers.describe,
            "command:walk": self._stickers.describe,
            "command:place-auto": self._leave_placing_to_them,
            "command:place-ask": self._leave_placing_to_them,
        }

    def _leave_placing_to_them(self) -> Response:
        return Response(self.say("real-board"))

    def _forget_icons(self) -> Response:
        self.library.forget_icons()
        return Response(lines(self.words.say("gaps.forgotten")))

    def _look_through_camera(self) -> Response:
        if self.aim_camera is None:
            raise Problem("box.no-camera")
        self.aim_camera()
        return Response(self.say("hold-it-up"))
