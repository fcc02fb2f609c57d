"""How alike two texts sound. Good for a shortlist or a second opinion, never for choosing alone."""

import re
import tomllib
from functools import cache, lru_cache
from weakref import WeakKeyDictionary

from rapidfuzz import fuzz, process

from narrator.language import Language, language_file
from narrator.phrases.spelling import normalise
from narrator.phrases.vocabulary import PhraseBook

_sounds_by_book: WeakKeyDictionary[PhraseBook, dict[str, str]] = WeakKeyDictionary()


@cache
def _rules(language: Language) -> list[tuple[re.Pattern[str], str]]:
    rules = tomllib.loads(language_file(language, "sounds.toml").read_text(encoding="utf-8"))["rules"]
    return [(re.compile(pattern), sound) for pattern, sound in rules]


def _respelled(plain: str, language: Language) -> str:
    for pattern, sound in _rules(language):
        plain = pattern.sub(sound, plain)
    return plain.replace(" ", "")


@lru_cache(maxsize=4096)
def sound_of(text: str, language: Language) -> str:
    return _respelled(normalise(text, language), language)


def likeness(text: str, other: str, language: Language) -> float:
    """From 0 to 1."""
    return fuzz.ratio(sound_of(text, language), sound_of(other, language)) / 100


def nearest(text: str, book: PhraseBook, language: Language, count: int) -> list[tuple[str, float]]:
    """The book's wordings that sound most like `text`, each with its likeness."""
    if book not in _sounds_by_book:
        sounds = _respelled("\n".join(book.written), language).split("\n")
        _sounds_by_book[book] = dict(zip(book.written.values(), sounds, strict=False))
    found = process.extract(sound_of(text, language), _sounds_by_book[book], scorer=fuzz.ratio, limit=count)
    return [(wording, score / 100) for _, score, wording in found]
