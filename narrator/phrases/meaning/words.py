"""A sentence taken apart: its telling words, and which of them are denied, taken back or only a reason."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache, lru_cache
from itertools import pairwise, takewhile

import snowballstemmer
from rapidfuzz import fuzz

from narrator.language import Language, spell
from narrator.phrases.lexicon import lexicon, written_lexicon
from narrator.phrases.sounds import sound_of
from narrator.phrases.spelling import Words, as_spoken, normalise, words_of

_PUNCTUATION = re.compile(r"[,;:.!?…–—]+|\s-+\s")
_WORD = re.compile(r"[\w']+")
_UMLAUTS = re.compile("(?<=[aou])e")


class Grammar:
    """A language's `grammar.toml`. The English file explains each entry."""

    def __init__(self, language: Language) -> None:
        self._lists, self._language = written_lexicon(language, "grammar.toml"), language
        self.stemmer, self.any_choice = self._lists["stemmer"][0], self._lists["any_choice"][0]
        self.past_form = re.compile(self._lists["past_form"][0])
        self.report, self.suggestion = (re.compile(self._lists[name][0]) for name in ("report", "suggestion"))
        self.nonsense = self._lists["nonsense"][0]
        self.denials, self.lone_no = self._words("denials"), self._words("lone_no")
        self.family, self.pet_names = self._words("family"), self._words("pet_names")
        self.framing = self._words("framing") | self.denials
        self.doubts = self._words("doubts") | self.lone_no
        self.turns = self._words("turns")
        self.last, self.middle = self._words("last"), self._words("middle")
        self.before_a_number = self._words("before_a_number")
        self.other_numbers = {
            word: int(n) for word, n in (e.split("=") for e in self._lists["other_numbers"])
        }
        self.around_a_position = self._words("around_a_position")
        self.refusals = [words_of(entry, language) for entry in self._lists["refusals"]]
        self.cues = {
            name: re.compile(rf"\b(?:{'|'.join(self._words(name))})\b")
            for name in self._lists
            if name.startswith("cue_")
        }
        self.markers = {
            words_of(entry, language): kind
            for kind in ("joiners", "reasons", "second_thoughts")
            for entry in self._lists[kind]
        }

    def _words(self, name: str) -> frozenset[str]:
        return frozenset(normalise(entry, self._language) for entry in self._lists[name])


grammar = cache(Grammar)


@dataclass(frozen=True)
class Word:
    plain: str
    written: str  # with its capitals and umlauts, which the sentence model needs
    stem: str
    telling: bool  # not a small word
    clause: int = 0
    denied: bool = False
    taken_back: bool = False
    reason: bool = False


@lru_cache(maxsize=8192)
def _word(written: str, language: Language) -> tuple[str, str, bool]:
    plain, rules = normalise(written, language), grammar(language)
    small = plain in rules.framing or plain in rules.family or not lexicon(language).distinctive(plain)
    return plain, stem_of(written, language), not small


def stem_of(written: str, language: Language) -> str:
    # A stemmer has state, so each call gets its own.
    return normalise(snowballstemmer.stemmer(grammar(language).stemmer).stemWord(written.lower()), language)


@lru_cache(maxsize=4096)
def parse(text: str, language: Language) -> tuple[Word, ...]:
    clauses, rules = list(_clauses(text, language)), grammar(language)
    has_telling = [any(_word(word, language)[2] for word in words) for _, words in clauses]
    changes_of_mind = (n for n, (kind, _) in enumerate(clauses) if kind == "second_thoughts")
    last_change = max((n for n in changes_of_mind if any(has_telling[:n])), default=0)
    parsed = []
    for n, (kind, words) in enumerate(clauses):
        forms = [_word(word, language) for word in words]
        denied = kind != "second_thoughts" and any(plain in rules.denials for plain, _, _ in forms)
        parsed += [
            Word(
                plain,
                written,
                stem,
                telling and kind != "second_thoughts",
                n,
                denied,
                n < last_change,
                kind == "reasons",
            )
            for written, (plain, stem, telling) in zip(words, forms, strict=True)
        ]
    return tuple(parsed)


def _clauses(text: str, language: Language) -> Iterator[tuple[str, list[str]]]:
    """Each with the kind of marker that opens it. A second thought is a clause of its own."""
    rules = grammar(language)
    for part in _PUNCTUATION.split(text):
        capitals = {word.lower(): word for word in _WORD.findall(part)}
        written = [capitals.get(word, word) for word in as_spoken(part, language).split()]
        plain = tuple(_word(word, language)[0] for word in written)
        kind, start, at = "", 0, 0
        if plain and rules.lone_no.issuperset(plain):
            kind = "second_thoughts"
        while at < len(plain) and kind != "second_thoughts":
            marker = next((m for m in (plain[at : at + n] for n in (3, 2, 1)) if m in rules.markers), ())
            if marker:
                yield kind, written[start:at]
                kind, start = rules.markers[marker], at
            at += len(marker) or 1
            if kind == "second_thoughts":
                yield kind, written[start:at]
                kind, start = "", at
        yield kind, written[start:]


def has_second_thoughts(text: str, language: Language) -> bool:
    """Whether these words, added to an answer, put it in doubt. A reason does not."""
    return wavers(text, language) or any(word.denied and not word.reason for word in parse(text, language))


def wavers(text: str, language: Language) -> bool:
    return "?" in text or any(word.plain in grammar(language).doubts for word in parse(text, language))


def telling_words(text: str, language: Language) -> list[Word]:
    return [word for word in parse(text, language) if word.telling]


@lru_cache(maxsize=65536)
def kinship(one: Words, other: Words, language: Language) -> tuple[float, float, float]:
    """Of two words, each as (plain, stem): how far they are the same, share a part, and sound alike."""
    if one[1] == other[1] or sound_of(one[0], language) == sound_of(other[0], language):
        return 1, 0, 0
    short, long = sorted((_UMLAUTS.sub("", word[1]) for word in (one, other)), key=len)
    shared = SequenceMatcher(None, short, long, autojunk=False).find_longest_match()
    part = shared.size / len(short) if shared.size >= 4 or (len(short) == 3 and long.startswith(short)) else 0
    alike = fuzz.ratio(sound_of(one[0], language), sound_of(other[0], language)) / 100
    return 0, part * min(shared.size, 5) / 5, max(alike - 0.7, 0) / 0.3 * (not part and len(short) > 2)


def number_in(words: Sequence[Word], language: Language) -> int | None:
    """An ordinal, or a number that is plainly an option's: "the sugar one" has none."""
    rules, ordinals = grammar(language), [ordinal[0] for ordinal in lexicon(language).ordinals]
    numbers = {normalise(spell(n, language), language): n for n in range(1, 41)}
    for before, word in pairwise([None, *words]):
        assert word
        ordinal = next(
            (n for n, o in enumerate(ordinals, 1) if word.plain in (o, f"{o}n", f"{o}s", f"{o}r")), None
        )
        alone = not any(other.telling and other.plain != word.plain for other in words)
        announced = before is not None and before.plain in rules.before_a_number
        counts = announced or (alone and (word.telling or len(words) == 1))
        if found := ordinal or rules.other_numbers.get(word.plain) or (counts and numbers.get(word.plain)):
            return found
    return None


@cache
def number_words(language: Language) -> frozenset[str]:
    return frozenset(word for number in range(101) for word in words_of(spell(number, language), language))


def counts_otherwise(text: str, wording: str, language: Language) -> bool:
    """ "Three pears" is very near to "two pears" in words and meaning, and is not that."""
    said, numbers, small = words_of(text, language), number_words(language), lexicon(language)
    listed = [word for word in words_of(wording, language) if word in numbers]
    # "The one with the pears" counts nothing.
    is_pronoun = small.without_articles(said) != said
    counted = [
        word for word in said if word in numbers and not (is_pronoun and (word,) in small.after_ordinals)
    ]
    return bool(listed and counted) and counted != listed


def only_resembles_a_number(text: str, wording: str, language: Language) -> bool:
    """A number is no part of a compound: "Achtung" has nothing to do with "acht"."""
    listed = set(words_of(wording, language))
    return listed <= number_words(language) and listed.isdisjoint(words_of(text, language))


def trails_off(text: str, language: Language) -> bool:
    """As in "the kitten, but wait" or "the kitten, or maybe not": a turn that leads to nothing else."""
    rules, words = grammar(language), words_of(text, language)
    ending = takewhile(lambda word: word in rules.doubts or not _word(word, language)[2], reversed(words))
    return not rules.turns.isdisjoint(list(ending)[: len(words) - 1])
