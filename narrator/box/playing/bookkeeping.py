"""Effects as changes to the books. One that cannot be carried out is a `Problem` with its reason."""

import re
from collections.abc import Iterable
from itertools import count, groupby
from typing import Literal, cast

from pydantic import TypeAdapter

from narrator.box.effects import COUNTING, Effect, named_key
from narrator.box.library.steps import is_section, write_effect
from narrator.box.playing.frame import (
    EVENTS,
    YEARS,
    Piece,
    is_a_start_sticker,
    is_event,
    is_known,
    with_stand_ins,
)
from narrator.box.playing.mending import awaited
from narrator.box.playing.phrases import amount
from narrator.language import Problem, wording
from narrator.pack.schema import Pack
from narrator.pack.steps import Script
from narrator.rules import changes as c
from narrator.rules.amending import amend, held
from narrator.rules.conditions import card_key
from narrator.rules.draft import Draft
from narrator.rules.state import State
from narrator.rules.sticking import is_used

_SCRIPT = TypeAdapter(Script)


def resolving(state: State, key: str, event: bool) -> list[c.Change]:
    """What reading this card or section amounts to just now."""
    now, wanted = state.agenda[0].kind, awaited(state)
    if event and now == "morning":
        return [c.DrawEvent(key)]
    # Taking a catalogue card or reading a section is one of the afternoon's actions.
    settles = (wanted and key in (wanted, f"{wanted}a", f"{wanted}b")) or (now == "afternoon" and not event)
    return [c.Skip(), c.Resolve(key)] if settles else [c.Resolve(key)]


def recounted(state: State, changes: Iterable[c.Change]) -> list[c.Change]:
    """The start stickers were counted at the set-up, before anyone said which they are."""
    named = [
        each.key for each in changes if isinstance(each, c.Put) and each.kind == "sticker" and each.present
    ]
    is_counted = len(named) == 1 and is_a_start_sticker(named[0]) and state.agenda[0].kind != "place"
    some_are_unnamed = state.sticker_count > len(state.stickers)
    return [c.Adjust("set", {"stickers": state.sticker_count})] if is_counted and some_are_unnamed else []


class Bookkeeper:
    """Tries each effect on a copy of the village, so that the next one is judged by what it leaves."""

    def __init__(self, pack: Pack, state: State) -> None:
        self.pack, self._state = pack, state.copy()
        self._words = wording(pack.languages[0])
        self.changes: list[c.Change] = []

    def take(self, effects: Iterable[Effect]) -> None:
        for kind, run in groupby(effects, key=lambda effect: None if effect.per else effect.kind):
            # "Four wood and one gold" is paid, or refused, as a whole.
            for changes in [[self._adjust(list(run))]] if kind in COUNTING else map(self._changes, run):
                for change in changes:
                    amend(Draft(self.pack, self._state), change)
                    self.changes.append(change)

    def _changes(self, effect: Effect) -> list[c.Change]:
        match kind := effect.kind:
            case "gain" | "lose" | "mark" | "unmark" | "move_in" | "move_out" | "name_villager":
                return self._as_on_a_card(effect)
            case "year" | "events_left":
                return [self._calendar(kind, effect.amount)]
            case "year_over":
                skipped = [c.Skip()] if self._state.agenda[0].kind == "afternoon" else []
                return [self._calendar("events_left", 0), *skipped]
            case "turn":
                return [c.SetTurn(effect.what)]
            case "read":
                return resolving(self._state, self._needed(("section", effect.what)), event=False)
            case "take_card":
                return self._take_card(self._card(effect.what))
            case "keep" | "discard":
                return self._keep(effect.what, kind == "keep")
            case "remove_sticker" if self._may_be_only_counted(effect.what.lower()):
                return self._as_on_a_card(effect)
            case "sticker" | "remove_sticker":
                return [self._put("sticker", effect.what.lower(), kind == "sticker")]
        key = self._trophy(effect)
        subtitle: list[c.Change] = [c.Note(f"subtitle.{key}", effect.subtitle)] if effect.subtitle else []
        return subtitle if kind == "subtitle" else [self._put("trophy", key, kind == "trophy"), *subtitle]

    def _may_be_only_counted(self, sticker: str) -> bool:
        state = self._state
        return (
            is_a_start_sticker(sticker)
            and not is_used(state, sticker)
            and state.sticker_count > len(state.stickers)
        )

    def _adjust(self, effects: list[Effect]) -> c.Adjust:
        how = cast(Literal["gain", "lose", "spend", "set"], effects[0].kind)
        amounts: dict[c.Counted, int] = {}
        for effect in effects:
            what = cast(c.Counted, effect.what)
            amounts[what] = effect.amount + (0 if how == "set" else amounts.get(what, 0))
        have = {what: held(self._state, what) for what in amounts}
        short = [amount(self._words.language, w, n - have[w]) for w, n in amounts.items() if n > have[w]]
        if how == "spend" and short:
            raise Problem("box.cannot-spend", missing=self._words.join(short))
        return c.Adjust(how, amounts)

    def _as_on_a_card(self, effect: Effect) -> list[c.Change]:
        on_this_card = "card" in (effect.at, effect.per.partition(".")[2])
        steps, written = write_effect(effect, self._this_card() if on_this_card else "", self._words.language)
        for piece in (
            *(("card", key) for key in written.wanted),
            *(("person", key) for key in written.pieces["people"]),
        ):
            self._needed(piece)
        for code in written.pieces["stickers"]:
            self._needed(("sticker", code.lower()))
        return [c.Do(step) for step in _SCRIPT.validate_python(steps)]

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

    def _keep(self, card: str, kept: bool) -> list[c.Change]:
        key = self._card(card)
        if not kept and not card and key not in self._state.cards:
            raise Problem("box.discarded")
        return [self._put("card", key, kept)]

    def _card(self, card: str) -> str:
        if re.fullmatch(r"\d+[ab]", card) and card not in self.pack.cards:
            card = card[:-1]  # until a copy is shown, the number stands for both
        return card_key(self.pack, self._state, self._needed(("card", card or self._this_card())))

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

    def _trophy(self, effect: Effect) -> str:
        won, name, colour = self._state.trophies, effect.what, effect.colour
        fitting = {key: each for key, each in self.pack.trophies.items() if colour in ("", each.colour)}
        if name:
            known = (key for key, each in fitting.items() if each.name.of(self._words.language) == name)
            return next(known, named_key(name, colour))
        if effect.kind == "trophy":
            return next(key for n in count(1) if (key := named_key(str(n), colour)) not in won)
        alike = [key for key in won if key in fitting]
        if not alike:
            raise Problem("box.no-such-trophy")
        return alike[-1]

    def _put(self, kind: Literal["card", "trophy", "sticker"], key: str, present: bool) -> c.Put:
        state, language = self._state, self._words.language
        self._needed((kind, key))
        is_there = key in {"card": state.cards, "trophy": state.trophies, "sticker": state.stickers}[kind]
        if is_there != present:
            return c.Put(kind, key, present)
        if kind == "card":
            name = self._title(key)
        else:
            piece = self.pack.trophies[key] if kind == "trophy" else self.pack.stickers[key]
            name = piece.name.of(language)
        raise Problem("box.there-already" if present else "box.not-there", name=name)

    def _title(self, key: str) -> str:
        return self.pack.cards[key].title.of(self._words.language)

    def _needed(self, piece: Piece) -> str:
        self.pack = with_stand_ins(self.pack, [piece])
        return piece[1]
