"""A name for the village or an animal, in whatever words it comes."""

import unicodedata

from narrator.language import Language, Problem
from narrator.phrases.lexicon import lexicon
from narrator.phrases.open_slots import could_be_a_name, fillings
from narrator.phrases.spelling import normalise
from narrator.phrases.templates import everyday
from narrator.phrases.vocabulary import Phrase, PhraseBook

GIVE_NAME = "name:"
LONGEST_NAME, _MOST_WORDS = 30, 3
_EDGES = ' .,;:!…"„“”'


def giving(name: str) -> Phrase:
    name = name.strip(_EDGES)
    name = name.title() if name.islower() else name
    return Phrase(GIVE_NAME + name, (name,), changes=True)


def is_a_bare_name(language: Language, text: str, typed: bool) -> bool:
    """Typed, "Happy" and "The Shire" are names, but "what" and "the froggy one" are not."""
    name = text.strip(_EDGES)
    if not typed or could_be_a_name(language, name):
        return could_be_a_name(language, name)
    words = name.split()
    if "?" in name or not 0 < len(words) <= _MOST_WORDS:
        return False
    return (len(words) > 1 and name.istitle()) or lexicon(language).distinctive(
        normalise(words[-1], language)
    )


def checked(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    has_markup = any(sign in "{}@" or unicodedata.category(sign).startswith("C") for sign in name)
    if has_markup or len(name) > LONGEST_NAME or not any(map(str.isalnum, name)):
        raise Problem("life.bad-name", most=LONGEST_NAME)
    return name


class NewNames(PhraseBook):
    """Reads "let's call her Rosie"."""

    def __init__(self, language: Language) -> None:
        super().__init__(language, ())
        self._language = language

    def read(self, text: str) -> Phrase | None:
        found = fillings(self._language, everyday(self._language)["new-names"], text)
        return next((giving(name) for name in found if could_be_a_name(self._language, name)), None)
