"""What a sentence of bookkeeping does just now: it fills a gap, fetches a text, or is booked."""

from functools import partial

from narrator.box.effects import Effect
from narrator.box.playing.bookkeeping import Bookkeeper
from narrator.box.playing.frame import is_event
from narrator.box.playing.gaps import Gap
from narrator.box.playing.intake import CardIntake
from narrator.box.playing.orders import FETCHING, read_orders
from narrator.box.playing.out_of_turn import TurnCheck
from narrator.box.playing.phrases import OpenBook
from narrator.box.playing.table import Table
from narrator.dialogue.scene import Entry, Menu, Response, cancel_entry
from narrator.rules.changes import Put, Resolve
from narrator.telling.lines import lines


class OrderTaker:
    def __init__(self, table: Table, intake: CardIntake, turn_check: TurnCheck) -> None:
        self._table, self._intake, self._turn_check = table, intake, turn_check
        self._last_kind: str | None = None
        self._book: tuple[object, OpenBook] | None = None  # with what it was made for

    def book(self) -> OpenBook:
        table = self._table
        state, just_booked = table.village, self._last_kind if table.has_just_booked else None
        if self._book is None or self._book[0] != (table.names, just_booked):
            self._book = (table.names, just_booked), OpenBook(table.pack, state, just_booked)
        return self._book[1]

    def moved_on(self) -> None:
        self._last_kind = None

    def read(self, sentence: str) -> list[Effect]:
        return read_orders(sentence, self._table.words.language, self.book().names)

    def take(self, sentence: str, question: Menu | Gap) -> Response | None:
        table, orders = self._table, self.read(sentence)
        if not orders:
            return None
        if len(orders) == 1 and isinstance(question, Gap) and question.is_answer(orders[0]):
            return question.fill(orders[0])
        keeper = Bookkeeper(table.pack, table.village)
        keeper.take(orders)
        table.use(keeper.pack)
        if len(orders) == 1 and orders[0].kind in FETCHING:
            last = keeper.changes[-1]
            return self._look_up(last.key if isinstance(last, Resolve) else orders[0].what)
        response = table.amend(keeper.changes, sentence)
        self._last_kind = orders[-1].kind
        return response

    def _look_up(self, key: str) -> Response:
        if self._turn_check.holds(key):
            return self._turn_check.read_anyway()
        return self._intake.known(key, is_event(key))

    def ask_which_to_discard(self) -> Response:
        table, words = self._table, self._table.words
        titles = {key: table.names.card(key) for key in table.village.cards}
        if not titles:
            return Response(lines(words.say("village.cards", n=0, list="")))
        entries = [
            Entry(f"card-{key}", title, partial(table.amend, [Put("card", key, False)], title))
            for key, title in titles.items()
        ]
        question = words.say("box.which-to-discard")
        return Response(aside=Menu("decision", (*entries, cancel_entry(words)), question))
