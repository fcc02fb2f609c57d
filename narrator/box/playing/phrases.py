"""Bookkeeping for the ear. Any sentence of the grammar is understood; a recogniser gets a cross-section."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from narrator.box.playing.frame import has_a_number, is_known
from narrator.box.playing.grammar import grammar
from narrator.box.playing.orders import Names, read_orders
from narrator.language import Language, spell, wording
from narrator.pack.schema import Pack
from narrator.phrases.commands import named_phrases
from narrator.phrases.spelling import words_of
from narrator.phrases.templates import expand
from narrator.phrases.vocabulary import Phrase, PhraseBook
from narrator.rules.state import State
from narrator.telling.names import forms

BOOKS = "books:"  # a key is this and the sentence


def bookkeeping_key(language: Language, how: str, what: str) -> str:
    """The key that gains or loses one of something, for a button."""
    return BOOKS + expand(grammar(language).data["orders"][how], [amount(language, what, 1)])[0]


def amount(language: Language, what: str, n: int) -> str:
    words = wording(language)
    return words.say(f"box.{what}" if words.has(f"box.{what}") else f"telling.{what}", n=n)


class OpenBook(PhraseBook):
    """Lists the sentences that name a card, trophy or player, and reads all that no book lists."""

    def __init__(self, pack: Pack, state: State, just_booked: str | None) -> None:
        """`just_booked` is the kind of the order before, which "and one gold" carries on after a breath."""
        self._just_booked = just_booked
        self._language = language = pack.languages[0]
        cards = [key for key in pack.catalogue if is_known(pack, key) and key not in state.drawn]
        titles = {key: pack.cards[key].title.of(language) for key in cards + state.cards}
        trophies = [trophy.name.of(language) for trophy in pack.trophies.values()]
        villagers = [pack.people[key].name.of(language) for key in state.villagers]
        self.names: Names = {
            "card": {words_of(form, language): key for key in titles for form in forms(titles[key])},
            "trophy": {words_of(name, language): name for name in trophies},
            "villager": {words_of(name, language): name for name in villagers},
            "player": {words_of(player, language): player for player in state.players},
        }
        named = {
            "new-card": [titles[key] for key in cards],
            "card-in-play": [titles[key] for key in state.cards],
            "trophy": trophies,
            "villager": villagers,
            "player": state.players,
        }
        templates = grammar(language).data["listed-by-name"]
        orders = _phrases(s for kind in named for s in expand(templates[kind], named[kind]))
        by_number = {
            key: [wording(language).say("box.card", key=number) for number in (key, key.rstrip("ab"))]
            for key in state.cards
            if has_a_number(key)
        }
        super().__init__(language, [*orders, *named_phrases(language, "card", by_number)])

    def read(self, text: str) -> Phrase | None:
        meant = (s for s in (text, *self._carried_on(text)) if read_orders(s, self._language, self.names))
        return next(_phrases(meant), None)

    def _carried_on(self, text: str) -> list[str]:
        data = grammar(self._language).data
        joiner, template = data["signs"]["and"], data["carrying-on"].get(self._just_booked)
        if template is None or joiner not in words_of(text, self._language):
            return []
        rest = re.sub(rf"^\W*{joiner}\b", "", text, flags=re.IGNORECASE).strip(" .,")
        return [template.replace("{x}", rest), template.partition("{x}")[0] + rest]


@cache
def listed_book(language: Language) -> PhraseBook:
    """Vosk learns pairs of words from these, and so hears their other combinations as well."""
    data = grammar(language).data
    commands = [Phrase(f"command:{key}", expand(sources)) for key, sources in data["commands"].items()]
    fillings = _fillings(language)
    sentences = (s for kind, sources in data["listed"].items() for s in expand(sources, fillings[kind]))
    book = PhraseBook(language, [*commands, *_phrases(sentences)])
    book.typical = tuple(data["typical"])
    return book


def _fillings(language: Language) -> dict[str, list[str]]:
    def numbers(last: int) -> list[str]:
        return [spell(n, language) for n in range(1, last + 1)]

    def goods(most: int, *kinds: str) -> list[str]:
        return [amount(language, what, n) for what in kinds for n in range(1, most + 1)]

    join, point = wording(language).join, grammar(language).data["signs"]["point"]
    stock, twelve = ("wood", "food", "gold", "ore"), numbers(12)
    few = goods(2, *stock)
    return {
        "goods": goods(6, *stock) + goods(3, "happiness", "villagers"),
        "few-goods": [*few, *goods(1, "happiness")],
        "pairs": [join([first, second]) for first, second in zip(few, few[3:] + few[:3], strict=True)],
        "totals": goods(12, *stock, "happiness", "villagers")
        + [amount(language, what, 0) for what in stock]
        + goods(10, "stickers")[7:],
        "year": numbers(10),
        "events": twelve,
        "card": numbers(57),
        "few-cards": twelve,
        "section": [f"{page} {point} {twelve[i % 12]}" for i, page in enumerate(numbers(60))],
        "sticker": [f"{twelve[i % 12]} {letter}" for i, letter in enumerate("ABCDEFGHIJKLMNOPQRSTUVWXYZ")],
        "fixed": [""],
    }


def _phrases(sentences: Iterable[str]) -> Iterator[Phrase]:
    return (Phrase(BOOKS + sentence, (sentence,), one_of_many=True, changes=True) for sentence in sentences)
