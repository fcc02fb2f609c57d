"""One spelling for everything that means the same words."""

import re
import unicodedata
from functools import lru_cache

from narrator.language import Language, spell

Words = tuple[str, ...]

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})
_COMPOUND_NUMBER = re.compile(r"\b(ein|zwei|drei|vier|fuenf|sechs|sieben|acht|neun) und (\w+(?:zig|ssig))\b")


def as_spoken(text: str, language: Language) -> str:
    """Lower-case words as a dictionary has them: no punctuation, and digits spelled out."""
    text = unicodedata.normalize("NFKC", re.sub("[’´`]", "'", text))
    text = re.sub(r"(?<!\S)[-−](?=\d)", "minus ", text)
    text = re.sub(r"\d{1,6}", lambda digits: f" {_number(int(digits[0]), language)} ", text)
    return " ".join(re.findall(r"[^\W_]+(?:'[^\W_]+)*", text.replace("\N{SOFT HYPHEN}", "").lower()))


def _number(number: int, language: Language) -> str:
    is_a_year = 1100 < number < 2000 and number % 100
    return spell(number, language, "numbering-year" if is_a_year else "numbering")


def normalise(text: str, language: Language) -> str:
    """For comparing only: no case, punctuation or umlauts, and digits as words."""
    plain = as_spoken(text, language).translate(_UMLAUTS).replace("'", "")
    return _COMPOUND_NUMBER.sub(r"\1und\2", plain)


plain_name = lru_cache(maxsize=4096)(normalise)  # for the names that come up at every question


def words_of(text: str, language: Language) -> Words:
    return tuple(normalise(text, language).split())
