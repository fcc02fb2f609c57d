"""The small words of a language that may stand around an answer, from its `answers.toml`."""

import tomllib
from dataclasses import dataclass
from functools import cache

from narrator.language import Language, language_file
from narrator.phrases.spelling import Words, words_of


@dataclass(frozen=True)
class Lexicon:
    """The English file explains each field."""

    address: tuple[Words, ...]
    fillers: tuple[Words, ...]
    openers: tuple[Words, ...]
    agreement: tuple[Words, ...]
    deciding: tuple[Words, ...]
    decided: tuple[Words, ...]
    subjects: tuple[Words, ...]
    articles: tuple[Words, ...]
    weak: tuple[Words, ...]
    negations: tuple[Words, ...]
    corrections: tuple[Words, ...]
    ordinals: tuple[Words, ...]
    after_ordinals: tuple[Words, ...]
    verb_endings: tuple[Words, ...]
    particles: tuple[Words, ...]

    def without_articles(self, words: Words) -> Words:
        return tuple(word for word in words if (word,) not in self.articles)

    def negates(self, words: Words) -> bool:
        return any((word,) in self.negations for word in words)

    def distinctive(self, word: str) -> bool:
        small = self.weak, self.articles, self.fillers, self.openers, self.negations
        return not any((word,) in words for words in small)

    def clauses(self, words: Words) -> list[Words]:
        """Verb stem first, then the rest: one reading with the verb in front, one with it at the end."""
        if not self.verb_endings or len(words) < 2:
            return []
        readings = [(words[0], words[1:]), (words[-1], words[:-1])]
        if words[-1:] in self.particles:
            readings[1] = (words[-1] + words[0], words[1:-1])
        return [(self._stem(verb), *self.without_articles(rest)) for verb, rest in readings]

    def _stem(self, verb: str) -> str:
        for (ending,) in self.verb_endings:
            if verb.endswith(ending) and len(verb) > len(ending) + 1:
                return verb.removesuffix(ending) + ("l" if "l" in ending else "")
        return verb


@cache
def written_lexicon(language: Language, file: str = "answers.toml") -> dict[str, list[str]]:
    """The entries in their own spelling, which a recogniser's dictionary needs."""
    lists = tomllib.loads(language_file(language, file).read_text(encoding="utf-8"))
    return {name: [entry.strip() for entry in text.split(",") if entry] for name, text in lists.items()}


@cache
def lexicon(language: Language) -> Lexicon:
    lists = written_lexicon(language).items()
    return Lexicon(**{name: tuple(words_of(entry, language) for entry in entries) for name, entries in lists})
