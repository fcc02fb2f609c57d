"""Asking the players for what could not be read."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

from narrator.box.effects import GOODS, Effect
from narrator.box.formulas import Card, Doubt, for_the_ear
from narrator.box.library import Library
from narrator.box.playing.mending import pause_name
from narrator.box.playing.orders import grammar
from narrator.box.playing.phrases import amount
from narrator.box.playing.questions import answer
from narrator.dialogue.scene import Entry, Menu, Response
from narrator.language import Wording, spell
from narrator.pack.basics import CAPS
from narrator.pack.outline import walk
from narrator.pack.schema import Pack
from narrator.pack.steps import Pause, Tell
from narrator.rules.state import State
from narrator.telling.lines import lines

_ORDERS = {"card": "take_card", "section": "read", "sticker": "sticker"}
_LEFT_TO_PLAYERS = re.compile(r"(\d+[ab]?)(?:-(\d+))?-left(?:-\d+)?")


@dataclass(frozen=True)
class Gap:
    """`fill` gets the order that the formula turns out to be, or None if the players leave it open."""

    doubt: Doubt
    words: Wording
    fill: Callable[[Effect | None], Response]

    @cached_property
    def menu(self) -> Menu:
        words, doubt = self.words, self.doubt
        lead = lines(words.say("box.gap", text=for_the_ear(doubt.printed)), "question")
        leave = answer(words.language, "leave-open", partial(self.fill, None))
        return Menu("decision", (*self._entries(), leave), words.say(f"box.gap-{doubt.kind}"), tuple(lead))

    def is_answer(self, order: Effect) -> bool:
        """Saying the whole formula answers the question, and must not be booked besides."""
        effect = self.doubt.effect
        if self.doubt.kind in _ORDERS:
            return order.kind == _ORDERS[self.doubt.kind] and order.what[:1].isdecimal()
        return order.kind == effect.kind and order.what in GOODS and effect.what in ("", order.what)

    def printed(self, order: Effect) -> str:
        """What belongs in the gap."""
        what, n = order.what, order.amount
        if not n:
            return what
        noun, effect = self.words.say(f"box.{what}-printed"), self.doubt.effect
        return noun if effect.amount else str(n) if effect.what else f"{n} {noun}"

    def _entries(self) -> list[Entry]:
        effect, language = self.doubt.effect, self.words.language
        if self.doubt.kind in _ORDERS:
            return []
        goods = [effect.what] if effect.what else GOODS
        counts = [effect.amount] if effect.amount else range(1, max(CAPS.values()) + 1)
        entries = []
        for what, n in ((what, n) for n in counts for what in goods):
            whole, take = amount(language, what, n), partial(self.fill, Effect(effect.kind, what, n))
            noun = self.words.say(f"box.{what}-printed")
            say = noun if effect.amount else spell(n, language) if effect.what else whole
            entries.append(Entry(f"{what}-{n}", say, take, (whole,), listed=False))
        return entries

    def completed(self, text: str) -> str:
        """A bare "27.8" or "3C" as the sentence that it stands for."""
        kind = _ORDERS.get(self.doubt.kind)
        return f"{grammar(self.words.language).data['bare'][kind]} {text}" if kind else text


def doubt_in_outcome(pack: Pack, state: State, library: Library) -> tuple[Doubt, str] | None:
    """The next gap in the outcome that was just told, and the name under which its answers are counted."""
    entry = library.entry(key) if (key := _paused_in(state)) else None
    if entry is None:
        return None
    doubts, anchor = _doubts_just_told(pack, state, entry.card), state.agenda[1].ref
    times_chosen = state.counts.get(anchor.partition("/")[0], 1)
    answered = state.counts.get(tally := f"gaps.{times_chosen}.{anchor}", 0)
    return (doubts[answered], tally) if answered < len(doubts) else None


def _paused_in(state: State) -> str | None:
    """The card or section in which the narrator has left something to the players."""
    found = _LEFT_TO_PLAYERS.fullmatch(pause_name(state))
    return ".".join(filter(None, found.groups())) if found else None


def _doubts_just_told(pack: Pack, state: State, card: Card) -> list[Doubt]:
    """Those in the outcome that ends with the open pause. No other outcome is looked into."""
    script = pack.outline.scripts.get(state.agenda[1].ref.partition("/")[0], ())
    told: list[str] = []
    for step in walk(script):
        if isinstance(step, Pause) and step.pause == pause_name(state):
            break
        told = (
            [] if isinstance(step, Pause) else [*told, step.de + step.en] if isinstance(step, Tell) else told
        )
    for passage, hidden in card.passages():
        parts = [passage.prose, *(doubt.printed for doubt in passage.doubts)]
        if hidden and passage.doubts and all(for_the_ear(part) in " ".join(told) for part in parts):
            return passage.doubts
    return []
