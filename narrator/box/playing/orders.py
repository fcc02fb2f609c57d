"""What a sentence of bookkeeping asks for, from the templates in each language's `bookkeeping.yaml`."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import cast

from narrator.box.effects import Effect, EffectKind, named_key
from narrator.box.formulas.clauses import ANY_RESOURCE, read_clauses
from narrator.box.formulas.lexicon import lexicon as formula_words
from narrator.box.playing.grammar import Grammar, grammar
from narrator.language import Language
from narrator.phrases.framing import cores
from narrator.phrases.lexicon import lexicon
from narrator.phrases.spelling import Words, normalise, words_of

FETCHING = ("take_card", "read")  # these are actions, and so can be chosen: "I want to read 27.8"
_LONGEST_NAME = 6  # words
_LONGEST_ORDER = 200  # characters

Names = Mapping[str, Mapping[Words, str]]
"""For "card", "trophy", "villager" and "player": those that can be named, as an effect refers to them."""


def read_orders(text: str, language: Language, names: Names) -> list[Effect]:
    """Empty unless all of the text is bookkeeping. A question is none, nor is a wish for goods."""
    said = [] if "?" in text else grammar(language).readings(text)
    return next(filter(None, (_read(each, language, names) for each in said)), [])


def _read(text: str, language: Language, names: Names) -> list[Effect]:
    written, signs = text, grammar(language).data["signs"]
    text = re.sub(r"(?<=\d)[.,](?=\d)", f" {signs['point']} ", text).replace("&", f" {signs['and']} ")
    text = re.sub(r"(?<!\S)[-−–](?=\d)", f"{signs['minus']} ", text)
    text = re.sub(r"^\+|(?<!\S)\+(?=\d)", f"{signs['plus']} ", text).replace("+", f" {signs['and']} ")
    reader = _Reader(text, grammar(language), names)
    for core in cores(words_of(text, language), lexicon(language)):
        for words in (*reader.after("and", core.words), *reader.after("it-says", core.words)):
            orders = reader.orders(words)
            if orders and (not core.decided or all(order.kind in FETCHING for order in orders)):
                return orders
    return _as_printed(written, language)


def _as_printed(text: str, language: Language) -> list[Effect]:
    """Marks, "for each" and trophies of any name can be ordered in the words of a card."""
    text = grammar(language).in_digits(text)
    words = formula_words(language).words(text if len(text) < _LONGEST_ORDER else "")
    clauses = read_clauses(words) if words.has("<marks>|<each>|<trophy> .* <colour>") else None
    if not clauses or clauses.doubts or any(effect.what == ANY_RESOURCE for effect in clauses.effects):
        return []
    return clauses.effects if any(each.at or each.per or each.colour for each in clauses.effects) else []


def _splits(words: Words) -> Iterator[tuple[Words, Words]]:
    return ((words[:cut], words[cut:]) for cut in range(len(words) + 1))


class _Reader:
    def __init__(self, text: str, grammar: Grammar, names: Names) -> None:
        self._text, self._grammar, self._names = text, grammar, names
        self._language, self._tables, self._words = grammar.language, grammar.tables, grammar.words
        self._read: dict[Words, list[Effect]] = {}
        digits = re.findall(r"\d{3,6}", text)
        self._numbers = grammar.numbers | {words_of(n, self._language): int(n) for n in digits}

    def orders(self, words: Words) -> list[Effect]:
        """One order, or several in a row."""
        if words not in self._read:
            self._read[words] = next(self._readings(words), [])
        return self._read[words]

    def _readings(self, words: Words) -> Iterator[list[Effect]]:
        for first, rest in _splits(words):
            if first and (order := self._order(first)):
                if not rest:
                    yield order
                yield from (order + more for tail in self.after("and", rest) if (more := self.orders(tail)))

    def _order(self, words: Words) -> list[Effect]:
        frames = self._grammar.frames
        for before, after, kind in (*frames.get(words[:1], ()), *frames.get((), ())):
            if after is None:
                if words == before:
                    return [Effect(kind)]
                continue
            end = len(words) - len(after)
            fits = words[: len(before)] == before and words[end:] == after and end > len(before)
            if fits and (order := _SLOTS[kind](self, kind, words[len(before) : end])):
                return order
        return []

    def after(self, optional: str, words: Words) -> list[Words]:
        """The words as they are, and without each such opening."""
        return [rest for head, rest in _splits(words) if rest and (not head or head in self._words[optional])]

    def _goods(self, words: Words) -> dict[str, int] | None:
        for item, rest in _splits(words):
            for count, noun in _splits(item):
                what = self._tables["goods"].get(noun)
                n = self._number(count, "more") if what else None
                if what is None or n is None:
                    continue
                if not rest:
                    return {what: n}
                for more in filter(None, map(self._goods, self.after("and", rest))):
                    return {what: n} | more | {what: n + more.get(what, 0)}
        return None

    def _number(self, words: Words, beside: str) -> int | None:
        forms = [words, *self.after(beside, words)]
        forms += [head for form in forms for head, rest in _splits(form) if rest in self._words[beside]]
        return next((self._numbers[form] for form in forms if form in self._numbers), None)

    def goods(self, kind: EffectKind, words: Words) -> list[Effect]:
        amounts = self._goods(words) or {}
        sensible = kind == "set" or all(amounts.values())
        return [Effect(kind, what, n) for what, n in amounts.items() if sensible]

    def level(self, kind: EffectKind, words: Words) -> list[Effect]:
        """The noun comes first: "gold is three", "wood plus two"."""
        for noun, rest in _splits(words):
            for link, count in _splits(rest) if noun in self._tables["goods"] else ():
                how, n = self._tables["links"].get(link) if link else "set", self._numbers.get(count)
                if how and n is not None and (n or how == "set"):
                    return [Effect(cast(EffectKind, how), self._tables["goods"][noun], n)]
        return []

    def all_of(self, kind: EffectKind, words: Words) -> list[Effect]:
        what = self._tables["goods"].get(words)
        return [Effect("set", what)] if what else []

    def number(self, kind: EffectKind, words: Words) -> list[Effect]:
        n = self._tables["ordinals"].get(words, self._numbers.get(words))
        return [] if n is None else [Effect(kind, amount=int(n))]

    def section(self, kind: EffectKind, words: Words) -> list[Effect]:
        for page, rest in _splits(words) if words not in self._numbers else ():
            if 0 < self._numbers.get(page, 0) < 1000 and (n := self._number(rest, "point")) is not None:
                return [Effect(kind, f"{self._numbers[page]}.{n}")] if n < 1000 else []
        return []

    def sticker(self, kind: EffectKind, words: Words) -> list[Effect]:
        code = self._code(words)
        return [Effect(kind, code.upper())] if code and code[-1].isalpha() else []

    def _code(self, words: Words) -> str | None:
        """ "12", "3c"."""
        letter = self._grammar.letters.get(self._spellings.get(words[-1], words[-1]).lower(), words[-1])
        lettered = words not in self._numbers and re.fullmatch("[a-z]", letter)
        n = self._numbers.get(words[:-1] if lettered else words, 0)
        return f"{n}{letter if lettered else ''}" if 0 < n < 1000 else None

    def card(self, kind: EffectKind, words: Words) -> list[Effect]:
        if words in self._words["this"] and kind != "take_card":
            return [Effect(kind)]
        headed = self.after("card", words)[1:]
        for code in map(self._code, headed):
            if code:
                return [Effect(kind, code)] if re.fullmatch(r"\d+[ab]?", code) else []
        for title in (words, lexicon(self._language).without_articles(words), *headed):
            if key := self._names["card"].get(title):
                return [Effect(kind, key)]
        name = self._name(headed[-1]) if headed and kind != "take_card" else ""
        return [Effect(kind, named_key(name))] if name else []

    def trophy(self, kind: EffectKind, words: Words) -> list[Effect]:
        """The word "trophy", with a name, a colour or both on either side of it."""
        for before, rest in _splits(words):
            for noun, after in _splits(rest):
                if noun in self._words["trophy"]:
                    return self._described_trophy(kind, before, after)
        return []

    def _described_trophy(self, kind: EffectKind, before: Words, after: Words) -> list[Effect]:
        name, colour, colours = (*before, *after), "", self._tables["colours"]
        for head, tail in _splits(name):
            if tail in colours and (after or not colour):
                name, colour = head, colours[tail]
                break
        if not colour and before[:1] in colours and (after or len(before) == 1):
            name, colour = name[1:], colours[before[:1]]
        written = self._names["trophy"].get(name) or self._name(name)
        return [Effect(kind, written, colour=colour)] if written or not name else []

    def player(self, kind: EffectKind, words: Words) -> list[Effect]:
        players = self._names["player"]
        player = players.get(words) or players.get((*words[:-1], words[-1].removesuffix("s")))
        return [Effect(kind, player)] if player else []

    def subtitle(self, kind: EffectKind, words: Words) -> list[Effect]:
        """Of the trophy that is named before it, or else of the latest."""
        for name, rest in _splits(words):
            for link, subtitle in _splits(rest):
                if link in self._words["subtitled"] and 0 < len(subtitle) <= _LONGEST_NAME:
                    first, *others = (self._spellings.get(word, word) for word in subtitle)
                    text = " ".join([first, *map(self._grammar.in_digits, others)])
                    trophy = self._names["trophy"].get(self.after("the-trophy", name or ("",))[-1])
                    return [Effect(kind, trophy or "", subtitle=text)] if trophy or not name else []
        return []

    def villager(self, kind: str, words: Words) -> list[Effect]:
        """ "Ben is unhappy" is talk, unless a villager has that name."""
        words = lexicon(self._language).without_articles(words)
        known = self._names["villager"].get(words)
        is_new = (
            not known
            and len(words) < 3
            and words not in self._names["player"]
            and words not in self._tables["goods"]
        )
        name = known or (self._name(words).title() if is_new and kind in ("move_in", "resident") else "")
        effects = {
            "move_in": Effect("move_in", name),
            "move_out": Effect("move_out", name),
            "resident": Effect("name_villager", name),
            "unhappy": Effect("mark", "misfortune", 1, at=f"person.{name}"),
            "happy": Effect("unmark", "misfortune", at=f"person.{name}"),
        }
        return [effects[kind]] if name else []

    def _name(self, words: Words) -> str:
        """As it was written. Empty for what is more likely the rest of a sentence."""
        small = lexicon(self._language)
        if not 0 < len(words) <= _LONGEST_NAME or small.negates(words) or not small.distinctive(words[-1]):
            return ""
        if words[:1] in self._words["and"] or words[:1] in self._numbers:
            return ""
        if any((word,) in self._words["in-no-name"] for word in words):
            return ""
        return " ".join(self._spellings.get(word, word) for word in words)

    @cached_property
    def _spellings(self) -> dict[str, str]:
        """Each plain word as it was written."""
        return {normalise(word, self._language): word for word in re.findall(r"[^\W_]+", self._text)}


_SLOTS: dict[str, Callable[[_Reader, EffectKind, Words], list[Effect]]] = {
    **dict.fromkeys(("gain", "lose", "spend", "set"), _Reader.goods),
    **dict.fromkeys(("year", "events_left"), _Reader.number),
    **dict.fromkeys(("take_card", "keep", "discard"), _Reader.card),
    **dict.fromkeys(("sticker", "remove_sticker"), _Reader.sticker),
    **dict.fromkeys(("trophy", "lose_trophy"), _Reader.trophy),
    **dict.fromkeys(("move_in", "move_out", "resident", "unhappy", "happy"), _Reader.villager),
    "subtitle": _Reader.subtitle,
    "level": _Reader.level,
    "lose-all": _Reader.all_of,
    "read": _Reader.section,
    "turn": _Reader.player,
}
