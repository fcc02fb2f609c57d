"""A box village's moves: how they are made to fit the library, and how they are told."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from narrator.box.library import Library
from narrator.box.playing.bookkeeping import recounted
from narrator.box.playing.frame import is_event
from narrator.box.playing.mending import fitted
from narrator.box.playing.stickers import box_pack
from narrator.box.playing.telling import BoxTeller, Hands, only_the_news
from narrator.dialogue.just_told import JustTold
from narrator.dialogue.scene import Response
from narrator.dialogue.village import VillageScene
from narrator.pack.schema import Pack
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


class _JustRead(JustTold):
    def passage(self, resuming: bool = False) -> list[Line]:
        """Bookkeeping may have come between a story and its question."""
        if not (resuming and self.menu.kind not in ("decision", "setup")):
            for moment in islice(self.save.looking_back(), _MOVES_IN_A_TURN):
                if told := retold(moment.said):
                    return told
        return super().passage(resuming)


class Table(VillageScene):
    """What the parts of `BoxScene` work on."""

    def __init__(
        self, pack: Pack, save: Save, settings: Settings, founding: list[Line] | None = None
    ) -> None:
        super().__init__(pack, save, settings, founding)
        self.library = Library(self.words.language)
        self.in_hand = ""  # the card of the picture that is being read out
        self.handwork: list[str] = []  # what the last move called for
        self._after_booking: State | None = None
        self.use(pack)

    @property
    def village(self) -> State:
        if self._saved is not self.save.current.state:
            self.use(self.pack)
        return self._fitted

    @property
    def has_just_booked(self) -> bool:
        """Whether the last move left the open question as it was."""
        return self.save.current.state is self._after_booking

    def reload(self) -> None:
        self.use(box_pack(self.library))

    def use(self, pack: Pack) -> None:
        self._saved = self.save.current.state
        self.pack, self._fitted = fitted(pack, self._saved)
        self.names = Names(self.pack, self.words)
        self._books = None  # a sticker may have another name

    def say(self, message: str, **values: object) -> list[Line]:
        return lines(self.words.say(f"box.{message}", 0, **values))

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

    def make(self, move: moves.Move, label: str) -> Response:
        before = self.village
        response = super().make(move, label)
        self.use(self.pack)
        after, said = self.village, list(response.lines)
        if (before.agenda, before.turn) == (after.agenda, after.turn):
            self._after_booking = self._saved
        if said[:1] == [echo(label)] and not self.save.current.said:
            del said[0]  # the next question is answer enough to a "done"
        return replace(response, lines=said)

    def amend(self, changes: Sequence[c.Change], label: str) -> Response:
        """What changes nothing, such as a loss from an empty store, is told but is no move."""
        state = self.village
        move = moves.Amend((*changes, *recounted(state, changes)))
        if all(isinstance(change, c.Adjust | c.Note | c.SetTurn) for change in changes):
            after, happenings = game.play(self.pack, state, move)
            if after == state:
                self._after_booking = self._saved
                self.use(self.pack)
                return Response(self._narrate(move, happenings, state.year).spoken, moved=True)
        return self.make(move, label)

    def _just_told(self) -> JustTold:
        return _JustRead(self.names, self.village, self.save, self.menu())

    def _teacher(self, state: State) -> Hands:
        taught, move = self.save.village.memory.taught, self.save.number
        hands = Hands(self.words, self.pack, taught, move, self.settings.detail)
        self.handwork = hands.called_for
        return hands

    def _narrate(
        self, move: moves.Move, happenings: list[h.Happening], year: int, teacher: Lessons | None = None
    ) -> Narration:
        news = list(only_the_news(self.pack, move, happenings, self.in_hand))
        if not self.village.turn and self.village.agenda[0].kind != "morning":  # the set-up is on a page
            news = [each for each in news if not (isinstance(each, h.CardDone) and is_event(each.card))]
        return super()._narrate(move, news, year, teacher)

    def _teller(self) -> BoxTeller:
        return BoxTeller(self.pack, self.words.language, super()._teller().variant)
