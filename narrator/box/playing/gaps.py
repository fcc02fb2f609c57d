"""Asking the players for what could not be read, and for what the books do not know."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial

from narrator.box.effects import GOODS, Effect
from narrator.box.formulas import Doubt, quoted
from narrator.box.formulas.lexicon import lexicon
from narrator.box.library import Entry as Filed
from narrator.box.library import Library
from narrator.box.library.steps import FACT, GAP, write_entry
from narrator.box.playing.grammar import grammar
from narrator.box.playing.mending import pause_name
from narrator.box.playing.phrases import amount
from narrator.box.playing.questions import answer, box_wordings
from narrator.dialogue.scene import Entry, Menu, Response
from narrator.language import Problem, Wording, spell, wording
from narrator.pack.basics import CAPS
from narrator.phrases.templates import yes_or_no
from narrator.rules.state import State
from narrator.telling.lines import lines

_ORDERS = {"card": "take_card", "section": "read", "sticker": "sticker"}


@dataclass(frozen=True)
class Gap:
    """The answer goes into the library, so the question never comes again. Then the game goes `onward`."""

    doubt: Doubt
    entry: Filed
    library: Library
    onward: Callable[[], Response]

    @property
    def _words(self) -> Wording:
        return wording(self.library.language)

    @cached_property
    def menu(self) -> Menu:
        doubt, say, icon = self.doubt, self._words.say, self.doubt.icon
        # The gap is named in its sentence, and the sentence by its action or option.
        text = doubt.printed if icon else doubt.filled(say("gaps.blank"))
        text, place = quoted(self.library.icons.described(text)).rstrip(".!"), self._place()
        lead = say("gaps.new-icon" if icon else "gaps.unreadable")
        lead += " " + say("gaps.stands-at" if place else "gaps.stands", place=place, text=text)
        printed = lexicon(self._words.language).words(doubt.printed)
        about_marks = printed.has(r"¤(?: -)?(?: <marker>)? <beside>|<beside> (?:\w+ )?<card> .*¤")
        is_blank = doubt.kind == "amount" and not doubt.effect.what
        question = say(
            f"gaps.ask-{'mark' if icon and about_marks else 'goods' if is_blank else doubt.kind}",
            icon=self.library.icons.appearance(icon) if icon else "",
            noun=self._noun(doubt.effect.what),
        )
        leave = answer(self._words.language, "leave-open", partial(self.fill, None))
        return Menu("decision", (*self._entries(), leave), question, tuple(lines(lead, "question")))

    def is_answer(self, order: Effect) -> bool:
        """Saying the whole formula answers the question, and must not be booked besides."""
        kind, effect = self.doubt.kind, self.doubt.effect
        if kind in _ORDERS:
            return order.kind == _ORDERS[kind] and order.what[:1].isdecimal()
        fits = kind == "icon" or (order.kind == effect.kind and effect.what in ("", order.what))
        return fits and order.what in GOODS and order.kind != "set"

    def completed(self, text: str) -> str:
        """A bare "27.8" or "3C" as the sentence that it stands for."""
        kind = _ORDERS.get(self.doubt.kind)
        return f"{grammar(self._words.language).data['bare'][kind]} {text}" if kind else text

    def fill(self, order: Effect | None) -> Response:
        """With the effect that the formula turns out to have, or None if the players leave it open."""
        said = ""
        try:
            if order and (icon := self.doubt.icon):
                self.library.teach(icon, order.what)
                said = self._words.say(
                    "gaps.learned" if order.what else "gaps.ornament", noun=self._noun(order.what)
                )
            else:
                self.library.settle(self.entry, self.doubt, self._printed(order) if order else None)
        except OSError as error:
            raise Problem("box.cannot-store", path=self.library.files.folder) from error
        response = self.onward()
        return replace(response, lines=[*lines(said), *response.lines])

    def _noun(self, what: str) -> str:
        return lexicon(self._words.language).nouns.get(what, "")

    def _place(self) -> str:
        card = self.entry.card
        named = [(action.name, action.passage) for action in card.actions]
        named += [
            (o.name, o.passage) for each, _ in card.passages() for options in each.decisions for o in options
        ]
        names = (name for name, passage in named if self.doubt in passage.doubts and "[" not in name)
        return quoted(next(names, ""))

    def _printed(self, order: Effect) -> str:
        """What belongs in the gap."""
        noun, effect = self._noun(order.what), self.doubt.effect
        if not order.amount:
            return order.what
        return noun if effect.amount else str(order.amount) if effect.what else f"{order.amount} {noun}"

    def _entries(self) -> list[Entry]:
        effect, language = self.doubt.effect, self._words.language
        if self.doubt.kind in _ORDERS:
            return []
        if self.doubt.icon:
            also = grammar(language).data["tables"]["goods"]
            return [
                *(
                    Entry(
                        what,
                        noun,
                        partial(self.fill, Effect("gain", what)),
                        tuple(also.get(what, ())[:4]),
                        listed=False,
                    )
                    for what, noun in lexicon(language).nouns.items()
                ),
                answer(language, "ornament", partial(self.fill, Effect("gain"))),
            ]
        counts = [effect.amount] if effect.amount else range(1, max(CAPS.values()) + 1)
        # A smudge may be no price at all.
        nothing = answer(language, "ornament", partial(self.fill, Effect(effect.kind)))
        start, end = self.doubt.gap
        entries = [] if effect.amount or effect.what or start == end else [nothing]
        for what, n in ((what, n) for n in counts for what in ([effect.what] if effect.what else GOODS)):
            whole = amount(language, what if what in (*GOODS, "villagers") else "wood", n)
            say = self._noun(what) if effect.amount else spell(n, language) if effect.what else whole
            take = partial(self.fill, Effect(effect.kind, what, n))
            entries.append(Entry(f"{what}-{n}", say, take, (whole,), listed=False))
        return entries


def gap_at_pause(state: State, library: Library, onward: Callable[[], Response]) -> Gap | None:
    """The first gap of the outcome, action or card that is about to be told. No other is looked into."""
    found = GAP.fullmatch(pause_name(state))
    entry = library.entry(found[1].replace("-", ".")) if found else None
    if not (found and entry):
        return None
    doubts = write_entry(entry.key, entry.card, library.language).gaps.get(found[0])
    return Gap(doubts[0], entry, library, onward) if doubts else None


def as_yes_or_no(menu: Menu, state: State, words: Wording) -> Menu:
    """A decision that only asks for a fact is one question, and no list of options."""
    task = state.agenda[0]
    if task.kind != "decide" or not FACT.fullmatch(task.ref) or not menu.lead:
        return menu
    language = words.language
    entries = (
        replace(e, also=(*yes_or_no(language, e.id), *box_wordings(language, f"fact-{e.id}")), listed=False)
        for e in menu.entries
    )
    return replace(
        menu, kind="confirm", entries=tuple(entries), question=menu.lead[-1].text, lead=menu.lead[:-1]
    )
