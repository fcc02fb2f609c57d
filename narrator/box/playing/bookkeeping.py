"""Orders as changes to the books. An order that cannot be carried out is a `Problem` with its reason."""

from itertools import count
from typing import Literal, cast

from narrator.box.library import FIRST_UNNUMBERED
from narrator.box.library.steps import is_section
from narrator.box.playing.frame import EVENTS, YEARS, Piece, is_known, named_key, with_stand_ins
from narrator.box.playing.mending import awaited
from narrator.box.playing.orders import THIS, Order
from narrator.box.playing.phrases import amount
from narrator.language import Problem, wording
from narrator.pack.schema import Pack
from narrator.rules import changes as c
from narrator.rules.amending import amend, held
from narrator.rules.conditions import card_key
from narrator.rules.draft import Draft
from narrator.rules.state import State


def is_event(key: str) -> bool:
    return key.isdecimal() and int(key) >= FIRST_UNNUMBERED


def resolving(state: State, key: str, event: bool) -> list[c.Change]:
    """What reading this card or section amounts to just now."""
    now, wanted = state.agenda[0].kind, awaited(state)
    if event and now == "morning":
        return [c.DrawEvent(key)]
    # Taking a catalogue card or reading a section is one of the afternoon's actions.
    settles = (wanted and key in (wanted, f"{wanted}a", f"{wanted}b")) or (now == "afternoon" and not event)
    return [c.Skip(), c.Resolve(key)] if settles else [c.Resolve(key)]


class Bookkeeper:
    """Tries each order on a copy of the village, so that the next one is judged by what it leaves."""

    def __init__(self, pack: Pack, state: State) -> None:
        self.pack, self._state = pack, state.copy()
        self._words = wording(pack.languages[0])
        self.changes: list[c.Change] = []

    def take(self, order: Order) -> None:
        for change in self._changes(order):
            amend(Draft(self.pack, self._state), change)
            self.changes.append(change)

    def _changes(self, order: Order) -> list[c.Change]:
        match order.kind:
            case "year" | "events-left":
                return [self._calendar(order.kind, int(order.key))]
            case "year-over":
                skipped = [c.Skip()] if self._state.agenda[0].kind == "afternoon" else []
                return [self._calendar("events-left", 0), *skipped]
            case "turn":
                return [c.SetTurn(order.key)]
            case "read":
                return resolving(self._state, self._needed(("section", order.key)), event=False)
            case "take":
                return self._take_card(self._card(order))
            case "keep" | "discard":
                return self._keep(order, order.kind == "keep")
            case "stick" | "unstick":
                return [self._put("sticker", order.key, order.kind == "stick")]
            case "win" | "forfeit":
                return [self._put("trophy", self._trophy(order), order.kind == "win")]
        return [self._adjust(order)]

    def _adjust(self, order: Order) -> c.Adjust:
        amounts = cast(dict[c.Counted, int], order.amounts)
        have = {what: held(self._state, what) for what in amounts}
        short = [amount(self._words.language, w, n - have[w]) for w, n in amounts.items() if n > have[w]]
        if order.kind == "spend" and short:
            raise Problem("box.cannot-spend", missing=self._words.join(short))
        return c.Adjust(cast(Literal["gain", "lose", "spend", "set"], order.kind), amounts)

    def _calendar(self, kind: str, n: int) -> c.Change:
        if kind == "year":
            if not 1 <= n <= YEARS:
                raise Problem("box.no-such-year", years=YEARS)
            return c.SetYear(n)
        if n > EVENTS or self._state.agenda[-1].kind not in ("morning", "end-turn"):
            raise Problem("box.no-such-deck", events=EVENTS)
        return c.SetEventsLeft(n)

    def _take_card(self, key: str) -> list[c.Change]:
        state = self._state
        if awaited(state) == key and not is_known(self.pack, key):
            raise Problem("library.unknown-card", key=key)
        if key in state.drawn and awaited(state) != key.rstrip("ab"):
            raise Problem("box.drawn-before", name=self._title(key))
        return resolving(state, key, is_event(key))

    def _keep(self, order: Order, kept: bool) -> list[c.Change]:
        key = self._card(order)
        if not kept and order.key == THIS and key not in self._state.cards:
            raise Problem("box.discarded")
        return [self._put("card", key, kept)]

    def _card(self, order: Order) -> str:
        state = self._state
        key = self._this_card() if order.key == THIS else order.key or named_key(order.name)
        if order.key != THIS and key[-1] in "ab" and key[0].isdecimal() and key not in self.pack.cards:
            key = key[:-1]  # until a copy is shown, the number stands for both
        return card_key(self.pack, state, self._needed(("card", key)))

    def _this_card(self) -> str:
        state, wanted = self._state, awaited(self._state)
        if wanted and not is_section(wanted):
            return wanted
        if holder := next((task.card for task in state.agenda if task.card), None):
            return holder
        if state.agenda[0].kind == "morning":
            return state.deck[0]
        if not state.drawn:
            raise Problem("box.which-card")
        return state.drawn[-1]

    def _trophy(self, order: Order) -> str:
        won = self._state.trophies
        if order.key and order.colour in ("", self.pack.trophies[order.key].colour):
            return order.key
        if order.name:
            return named_key(order.name, order.colour)
        if order.kind == "win":
            return next(key for n in count(1) if (key := named_key(str(n), order.colour)) not in won)
        alike = [key for key in won if order.colour in ("", self.pack.trophies[key].colour)]
        if not alike:
            raise Problem("box.no-such-trophy")
        return alike[-1]

    def _put(self, kind: Literal["card", "trophy", "sticker"], key: str, present: bool) -> c.Put:
        state, language = self._state, self._words.language
        self._needed((kind, key))
        if (
            key in {"card": state.cards, "trophy": state.trophies, "sticker": state.stickers}[kind]
        ) != present:
            return c.Put(kind, key, present)
        if kind == "card":
            name = self._title(key)
        else:
            name = (self.pack.trophies[key] if kind == "trophy" else self.pack.stickers[key]).name.of(
                language
            )
        raise Problem("box.there-already" if present else "box.not-there", name=name)

    def _title(self, key: str) -> str:
        return self.pack.cards[key].title.of(self._words.language)

    def _needed(self, piece: Piece) -> str:
        self.pack = with_stand_ins(self.pack, [piece])
        return piece[1]
