"""Which key or value a writer meant, by a slip of the finger or by a German word."""

import re
from collections.abc import Collection
from functools import cache

import yaml

from narrator.language import language_file
from narrator.pack.faults import closest

_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def translated(written: str, known: Collection[str]) -> str | None:
    return next((word for word in _english().get(_plain(written), ()) if word in known), None)


def meant(written: str, known: Collection[str]) -> str | None:
    if likely := translated(written, known) or closest(written, known):
        return likely
    fitting = [german for german, words in _english().items() if any(word in known for word in words)]
    misspelt = closest(_plain(written), fitting, at_least=0.8)
    return translated(misspelt, known) if misspelt else None


def _plain(word: str) -> str:
    return re.sub(r"[ _-]", "", word.casefold().translate(_SPELT_OUT))


@cache
def _english() -> dict[str, list[str]]:
    listed = yaml.load(language_file("de", "pack-words.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)
    english: dict[str, list[str]] = {}
    for word, in_german in listed.items():
        for german in in_german:
            english.setdefault(_plain(german), []).append(word)
    return english
