"""Every sentence of the narrator's own, in German and English, and the numbers in them."""

from narrator.language.numbers import spell
from narrator.language.problem import Problem
from narrator.language.wording import LANGUAGES, Language, Wording, language_file, system_language, wording

__all__ = [
    "LANGUAGES",
    "Language",
    "Problem",
    "Wording",
    "language_file",
    "spell",
    "system_language",
    "wording",
]
