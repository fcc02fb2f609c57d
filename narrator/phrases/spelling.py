"""One spelling for everything that means the same words."""

import re
import unicodedata

from narrator.language import Language, spell

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss", "'": "", "’": ""})


def normalise(text: str, language: Language) -> str:
    """For comparing only: no case, punctuation or umlauts, and digits as words."""
    text = re.sub(r"\d{1,6}", lambda digits: f" {spell(int(digits[0]), language)} ", text)
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).lower().translate(_UMLAUTS)))
