"""The topic of a sentence that fits no template, found by the key words in `topics.yaml`.

Far too loose for talk at the table: only for what was typed, or said after "Narrator, ...".
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from narrator.language import Language
from narrator.phrases.commands import command_book
from narrator.phrases.lexicon import lexicon
from narrator.phrases.spelling import normalise
from narrator.phrases.templates import templates

_LONGEST_QUESTION = 200  # characters
_MOST_OTHER_WORDS = 2

Subjects = Mapping[str, Iterable[str]]  # the names of each thing, by a phrase's key such as "who:ida"


@dataclass(frozen=True)
class Topic:
    key: str
    needs: tuple[re.Pattern[str], ...]
    changes_something: bool


def find_topic(language: Language, text: str, subjects: Subjects) -> tuple[str, bool] | None:
    """The key of the phrase that is probably meant, and whether acting on it would change something."""
    if len(text) > _LONGEST_QUESTION:
        return None
    plain = normalise(text, language)
    for topic in _topics(language):
        if all(needed.search(plain) for needed in topic.needs):
            key = topic.key if ":" in topic.key else _named(language, plain, topic.key, subjects)
            if key:
                return key, topic.changes_something
    return _reworded(language, plain)


def _reworded(language: Language, plain: str) -> tuple[str, bool] | None:
    """All the words of a command in any order, with one or two others among them."""
    said, negates = _telling_words(language, plain), lexicon(language).negates
    for words, topic in _commands(language):
        others = said - words
        if words <= said and len(others) < min(len(words) - 1, _MOST_OTHER_WORDS + 1):
            return None if negates(tuple(others)) else (topic.key, topic.changes_something)
    return None


def _telling_words(language: Language, plain: str) -> frozenset[str]:
    return frozenset(lexicon(language).without_articles(tuple(plain.split())))


@cache
def _commands(language: Language) -> list[tuple[frozenset[str], Topic]]:
    """The wordings of the commands that are topics, the longest first."""
    topics = {topic.key: topic for topic in _topics(language) if topic.key.startswith("command:")}
    wordings = command_book(language).by_wording.items()
    commands = [(_telling_words(language, w), topics[p.key]) for w, p in wordings if p.key in topics]
    return sorted(commands, key=lambda command: -len(command[0]))


def mentions(language: Language, text: str, name: str) -> bool:
    return f" {normalise(name, language)} " in f" {normalise(text[:_LONGEST_QUESTION], language)} "


def _named(language: Language, plain: str, kind: str, subjects: Subjects) -> str | None:
    """The longest name wins, so that "Otto's ferry house" is not Otto."""
    found = (
        (len(name), key)
        for key, names in subjects.items()
        if key.startswith(f"{kind}:")
        for name in names
        if f" {normalise(name, language)} " in f" {plain} "
    )
    return max(found, default=(0, None))[1]


@cache
def _topics(language: Language) -> list[Topic]:
    source = templates(language, "topics.yaml")

    def pattern(key_words: str) -> re.Pattern[str]:
        spelled_out = re.sub(r"\$(\w+)", lambda name: source["words"][name[1]], key_words)
        choices = (
            normalise(word, language) + (r"\w*" if word.endswith("*") else "")
            for word in spelled_out.split(",")
        )
        return re.compile(rf"\b(?:{'|'.join(choices)})\b")

    return [
        Topic(key, tuple(map(pattern, needs)), group == "requests")
        for group in ("topics", "requests")
        for entry in source[group]
        for key, needs in entry.items()
    ]
