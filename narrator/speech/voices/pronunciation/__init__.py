"""Writing out what the engines would misread, so that all of them say the same words."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache

from narrator.language import Language
from narrator.speech.voices.pronunciation.amounts import Amounts
from narrator.speech.voices.pronunciation.calendar import Calendar
from narrator.speech.voices.pronunciation.counting import Counting
from narrator.speech.voices.pronunciation.usage import Rule, Usage
from narrator.speech.voices.pronunciation.words import Words, respelled

# Soft hyphens and zero-width characters, and accents that belong to no letter.
_INVISIBLE = ("Cf", "Mn", "Me")
_PLAINER = str.maketrans({"‐": "-", "−": "-", "⁄": "/", "―": "—", "‒": "–", "’": "'", "´": "'", "ʼ": "'"})
# Piper and eSpeak take [[...]] for phonemes; Pico and some system voices take <...> for markup.
_SILENT = re.compile(r"[^\w\s.,;:!?'()…–—-]|_")


def pronounce(text: str, language: Language, respellings: Mapping[str, str] | None = None) -> str:
    """`respellings` are a pack's own, by the word in lower case."""
    text = respelled(_plain(text), {_plain(word): _plain(said) for word, said in (respellings or {}).items()})
    for pattern, spoken in _rules(language):
        text = pattern.sub(spoken, text)
    return re.sub(r" (?=[.,;:!?])", "", " ".join(_SILENT.sub(" ", text).split()))


def _plain(text: str) -> str:
    text = re.sub("(?=[¼-¾⅐-⅞])", " ", text).translate(_PLAINER)  # or 1½ would become 11/2
    text = unicodedata.normalize("NFKC", text).translate(_PLAINER)
    text = "".join(sign for sign in text if unicodedata.category(sign) not in _INVISIBLE)
    return re.sub(r"\.(?: ?\.){2,}", "…", " ".join(text.split()))


@cache
def _rules(language: Language) -> list[Rule]:
    """The more a rule knows about its digits, the earlier it comes."""
    usage = Usage(language)
    amounts, calendar, counting, words = Amounts(usage), Calendar(usage), Counting(usage), Words(usage)
    return [
        *counting.codes(),
        *words.abbreviations(),
        *calendar.dates_and_times(),
        *counting.ranges(),
        *calendar.years(),
        *amounts.rules(),
        *counting.ordinals(),
        *counting.cardinals(),
        *words.signs_and_noises(),
    ]
