"""What is wrong with a pack, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple

from narrator.language import Language, Problem

Trail = tuple[str | int, ...]
"""The keys and positions that lead to a value: ("years", 1, "events", "goat", "do", 0)."""

_LONGEST_QUOTE = 200
_MOST_COMPARED = 2000


class Origin(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Finding:
    """A fault before its line is known. `about` is an id or key on whose absence the verdict rests."""

    def __init__(self, trail: Trail, key: str, /, about: str = "", **values: object) -> None:
        self.trail, self.key, self.about, self.values = trail, key, about, values


@dataclass(frozen=True)
class Fault:
    origin: Origin
    problem: Problem

    @classmethod
    def at(cls, origin: Origin, key: str, /, **values: object) -> "Fault":
        return cls(origin, Problem(key, **{slot: _quotable(value) for slot, value in values.items()}))

    def told(self, language: Language) -> str:
        return f"{printable(str(self.origin))}: {self.problem.told(language)}"


class Unreadable(Exception):
    """A fault past which a file, or the whole pack, cannot be read."""

    def __init__(self, origin: Origin, key: str, /, **values: object) -> None:
        self.fault = Fault.at(origin, key, **values)


def printable(text: str) -> str:
    """A stranger's text must not steer the terminal."""
    return "".join(sign if sign.isprintable() else " " for sign in text)


def _quotable(value: object) -> object:
    if isinstance(value, Problem | int):
        return value
    text = str(value)
    if isinstance(value, Origin) or len(text) <= _LONGEST_QUOTE:
        return printable(text)
    return printable(text[:_LONGEST_QUOTE]) + "…"


def closest(name: str, known: Iterable[str], at_least: float = 0.7) -> str | None:
    candidates = list(islice(known, _MOST_COMPARED))
    return next(iter(get_close_matches(name[:_LONGEST_QUOTE], candidates, n=1, cutoff=at_least)), None)
