"""Writing out what the engines would misread: numbers, section references, sticker codes and symbols."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

from narrator.language import Language, spell, wording
from narrator.phrases.spelling import normalise

_SYMBOLS = {"&": "and", "+": "plus", "%": "percent", "×": "times", "=": "equals"}
_LONGEST_NUMBER = 9  # more digits than this are read one by one
# Both engines take [[...]] for phonemes, and some system voices take <...> for markup.
_SILENT = re.compile(r"[^\w\s.,;:!?'’()–—-]|_")


def pronounce(text: str, language: Language) -> str:
    text = unicodedata.normalize("NFKC", text)
    for pattern, spoken in _rules(language):
        text = pattern.sub(spoken, text)
    return " ".join(_SILENT.sub(" ", text).split())


@cache
def _rules(language: Language) -> list[tuple[re.Pattern[str], Callable[[re.Match[str]], str]]]:
    def word(key: str, **values: object) -> str:
        return wording(language).say(f"pronunciation.{key}", 0, **values)

    def number(digits: str) -> str:
        if len(digits) > _LONGEST_NUMBER:
            return " ".join(spell(int(digit), language) for digit in digits)
        return spell(int(digits), language)

    def ordinal(found: re.Match[str]) -> str:
        before = found["before"]
        return before + word("ordinal", before=before.strip().lower(), n=int(found["n"]))

    rules: list[tuple[str, Callable[[re.Match[str]], str]]] = [
        (word("thousands-pattern"), lambda found: re.sub(r"\D", "", found[0])),
        (word("ordinal-pattern"), ordinal),
        (r"(\d+)\.(\d+)", lambda found: word("section", page=number(found[1]), part=number(found[2]))),
        (r"\b(\d+)([A-Z])\b", lambda found: word("sticker", page=number(found[1]), letter=found[2])),
        (r"(?<=\d)[-–](?=\d)", lambda _: f" {word('to')} "),
        (r"(?<!\S)[-−](?=\d)", lambda _: f"{word('minus')} "),
        (r"\b1 (\w+)", lambda found: f"{word('one', noun=normalise(found[1], language))} {found[1]}"),
        (r"(?<=[^\W\d])(?=\d)|(?<=\d)(?=[^\W\d])", lambda _: " "),
        (r"\d+", lambda found: number(found[0])),
        (f"[{''.join(_SYMBOLS)}]", lambda found: f" {word(_SYMBOLS[found[0]])} "),
        # A name or a heading in capitals would be spelled out.
        (r"\b[A-ZÄÖÜ]{3,}\b", lambda found: found[0].capitalize()),
    ]
    return [(re.compile(pattern), spoken) for pattern, spoken in rules]
