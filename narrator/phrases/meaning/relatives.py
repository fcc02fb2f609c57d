"""Words that mean the same to a child, and words that go together, from each language's `relatives.txt`."""

from collections import defaultdict
from collections.abc import Set
from functools import cache, lru_cache

from narrator.language import Language, language_file
from narrator.phrases.meaning.words import stem_of

Entries = frozenset[int]

_SHORTEST_PART = 4  # letters of a compound
_PLAIN = str.maketrans({"ä": "a", "ö": "o", "ü": "u", "ß": "ss", "y": "i"})


class _Index:
    """The lines that have a stem. Stemming them all takes most of a second, so it goes by beginnings."""

    def __init__(self, lines: list[str], language: Language) -> None:
        self._language = language
        self._unstemmed: dict[str, list[tuple[str, int]]] = defaultdict(list)
        self._stemmed: dict[str, dict[str, set[int]]] = {}
        for n, line in enumerate(lines):
            for word in line.lower().replace(",", " ").split():
                self._unstemmed[_beginning(word)].append((word, n))

    def __getitem__(self, stem: str) -> Set[int]:
        if (beginning := _beginning(stem)) not in self._stemmed:
            stems = defaultdict(set)
            for word, n in self._unstemmed.get(beginning, ()):
                stems[stem_of(word, self._language)].add(n)
            self._stemmed[beginning] = stems
        return self._stemmed[beginning].get(stem, frozenset())


def _beginning(word: str) -> str:
    """What a word has in common with its stem, in which a few letters change."""
    return word.translate(_PLAIN).replace("sch", "$")[:3]


class Relatives:
    """A line of the file has the names of one thing, a colon, and what points to it."""

    def __init__(self, language: Language) -> None:
        text = language_file(language, "relatives.txt").read_text(encoding="utf-8")
        entries = [line.partition(":") for line in text.splitlines() if not line.startswith("#")]
        self._names, self._hints = (_Index([each[side] for each in entries], language) for side in (0, 2))
        self._entries = lru_cache(maxsize=4096)(self._look_up)

    def are_synonyms(self, one: str, other: str) -> bool:
        """Both are stems."""
        return not self._names[one].isdisjoint(self._names[other])

    def ties(self, said: str, listed: str) -> dict[str, bool]:
        """The looser ties between two stems, or between their parts."""
        (names, hints), (its_names, its_hints) = self._entries(said), self._entries(listed)
        return {
            "a part means the same": not names.isdisjoint(its_names),
            "points to it": not hints.isdisjoint(its_names),
            "is pointed to": not names.isdisjoint(its_hints),
            "points the same way": not hints.isdisjoint(its_hints),
        }

    def _look_up(self, stem: str) -> tuple[Entries, Entries]:
        """A word that is not listed counts as its longest listed end and beginning."""
        parts = [stem]
        if not (self._names[stem] or self._hints[stem]):
            lengths = range(len(stem) - 2, _SHORTEST_PART - 1, -1)
            cuts = (stem[-n:] for n in lengths), (stem[:n] for n in lengths)
            parts = [next((part for part in each if self._names[part]), "") for each in cuts]
        return (
            frozenset(n for part in parts for n in self._names[part]),
            frozenset(n for part in parts for n in self._hints[part]),
        )


relatives = cache(Relatives)
