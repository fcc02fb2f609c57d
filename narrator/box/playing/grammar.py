"""Each language's `bookkeeping.yaml`, with the numbers, letters and asides that orders and remarks share."""

import re
from collections.abc import Iterable
from functools import cache

from narrator.box.effects import EffectKind
from narrator.language import Language, spell
from narrator.phrases.spelling import Words, words_of
from narrator.phrases.templates import expand, templates

_SLOT = "xslotx"
_SPOKEN = range(100)  # larger numbers come only as digits


def any_of(words: Iterable[str]) -> str:
    """A regular expression that prefers the longest."""
    return f"(?:{'|'.join(sorted(map(re.escape, words), key=len, reverse=True))})"


class Grammar:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.data = templates(language, "bookkeeping.yaml")
        self.tables = {name: self._table(groups) for name, groups in self.data["tables"].items()}
        self.words = {name: set(self._each(forms)) for name, forms in self.data["words"].items()}
        self.numbers = {words_of(str(n), language): n for n in _SPOKEN}
        self.numbers |= {words: int(n) for words, n in self.tables["numbers"].items()}
        self._digits = {spell(n, language).replace("-", sign): str(n) for n in _SPOKEN for sign in "- "}
        self._spelled = re.compile(rf"(?<![\w'-]){any_of(self._digits)}(?![\w'-])", re.IGNORECASE)
        self._asides = re.compile(rf"(?<![\w'-]){any_of(self.data['asides'])}(?![\w'-])", re.IGNORECASE)
        # What may be written for a sticker's letter, in lower case.
        self.letters = {said: letter for letter, heard in self.data["letters"].items() for said in heard}
        self.letters |= {word: word[0] for word in self.data["alphabet"].lower().split()}
        # By first word: the words before the slot, those after it, and the kind. No slot: None for after.
        self.frames: dict[Words, list[tuple[Words, Words | None, EffectKind]]] = {}
        for kind, sources in self.data["orders"].items():
            for words in self._each(sources):
                cut = words.index(_SLOT) if _SLOT in words else len(words)
                after = words[cut + 1 :] if _SLOT in words else None
                self.frames.setdefault(words[:cut][:1], []).append((words[:cut], after, kind))
        for frames in self.frames.values():  # else a name would swallow the "in play" behind it
            frames.sort(key=lambda frame: -len(frame[0]) - len(frame[1] or ()))

    def in_digits(self, text: str) -> str:
        return self._spelled.sub(lambda found: self._digits.get(found[0].lower(), found[0]), text)

    def readings(self, text: str) -> list[str]:
        """As it was said, and then without words like "actually", which can stand anywhere in a sentence."""
        return list(dict.fromkeys([text, self._asides.sub("", text)]))

    def _each(self, sources: list[str]) -> list[Words]:
        return [words_of(sentence, self.language) for sentence in expand(sources, [_SLOT])]

    def _table(self, groups: dict[str, list[str]]) -> dict[Words, str]:
        return {words: key for key, forms in groups.items() for words in self._each(forms)}


grammar = cache(Grammar)
