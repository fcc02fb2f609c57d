"""What a language's `pronunciation.toml` and `pronunciation.ftl` know, for the rules to ask."""

import re
import tomllib
from collections.abc import Callable, Iterable
from typing import Any

from narrator.language import Language, language_file, spell, wording

Found = re.Match[str]
Rule = tuple[re.Pattern[str], Callable[[Found], str] | str]

_LONGEST_NUMBER = 12  # more digits than this are read one by one
_CONTEXT = 60  # characters


def rule(pattern: str, spoken: Callable[[Found], str] | str) -> Rule:
    return re.compile(pattern), spoken


def any_of(texts: Iterable[str]) -> str:
    """A pattern that tries the longest first."""
    return "|".join(map(re.escape, sorted(texts, key=len, reverse=True))) or "(?!)"


def words_before(found: Found) -> list[str]:
    """The last few of its clause, in lower case and the nearest first."""
    clause = re.split(r"[.,;:!?…]", found.string[max(found.start() - _CONTEXT, 0) : found.start()])[-1]
    return [*re.findall(r"\w+", clause.lower())[::-1], "", ""]


def text_after(found: Found) -> str:
    return found.string[found.end() : found.end() + _CONTEXT]


def full_stop(found: Found) -> str:
    """The dot of an abbreviation or an ordinal may end the sentence too."""
    return "." if found[0].endswith(".") and not text_after(found).strip("\"“”«»') ") else ""


class Usage:
    def __init__(self, language: Language) -> None:
        self.language = language
        source = language_file(language, "pronunciation.toml").read_text(encoding="utf-8")
        self.tables: dict[str, Any] = tomllib.loads(source)
        self.patterns: dict[str, str] = self.tables["patterns"]
        self._lists = {name: set(words.split()) for name, words in self.tables["lists"].items()}
        self._genders = _by_word(self.tables["genders"])
        self._cases = _by_word(self.tables["prepositions"])
        self._determiners = _by_word(self.tables["determiners"])

    def say(self, key: str, **values: object) -> str:
        return wording(self.language).say(f"pronunciation.{key}", 0, **values)

    def is_in(self, name: str, word: str) -> bool:
        return word.lower() in self._lists[name]

    def number(self, digits: str, form: str = "numbering") -> str:
        if len(digits) > _LONGEST_NUMBER or (len(digits) > 1 and int(digits[0]) == 0):
            return self.digits(digits)
        return spell(int(digits), self.language, form)

    def digits(self, digits: str) -> str:
        return " ".join(spell(int(digit), self.language) for digit in digits)

    def decimal(self, whole: str, part: str) -> str:
        return self.say("decimal", whole=self.number(whole), part=self.digits(part))

    def noun_in(self, after: str) -> str:
        """The noun that a number before this text counts, if its form depends on one."""
        found = re.match(self.patterns["noun"], after)
        return found["noun"] if found else ""

    def gender(self, noun: str) -> str:
        """By its longest known ending, which also serves for compounds."""
        endings = (noun.lower()[start:] for start in range(len(noun)))
        return next((self._genders[ending] for ending in endings if ending in self._genders), "masculine")

    def case(self, before: list[str]) -> str:
        if before[0] in self._cases:
            return self._cases[before[0]]
        return "accusative" if any(self.is_in("taking-verbs", word) for word in before[:4]) else "nominative"

    def form(self, table: str, before: list[str], noun: str) -> str:
        """From one of the tables by case and gender."""
        return str(self.tables["forms"][table][self.case(before)][self.gender(noun)])

    def is_determiner(self, word: str) -> bool:
        return word in self._determiners

    def ordinal(self, digits: str, before: list[str], noun: str) -> str:
        """With the ending that the words around it call for."""
        kind = self._determiners.get(before[0])
        if kind is None:
            form = self.form("ordinal", before, noun)
        elif kind == "oblique-if-feminine" and before[1] in self._cases:
            form = self.tables["forms"]["after-determiner"][kind]["feminine"]
        else:
            form = self.tables["forms"]["after-determiner"][kind][self.gender(noun)]
        return spell(int(digits), self.language, form)


def _by_word(groups: dict[str, str]) -> dict[str, str]:
    return {word: group for group, words in groups.items() for word in words.split()}
