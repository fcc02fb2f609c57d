"""What can always be said, from the templates in each language's `commands.yaml`."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

import yaml
from hassil import parse_sentence, sample_expression

from narrator.language import Language, language_file
from narrator.phrases.vocabulary import Phrase, PhraseBook

_SLOT = "\N{OBJECT REPLACEMENT CHARACTER}"  # stands for {x} while a template is expanded

_KEYS = {
    "r": "repeat",
    "h": "help",
    "?": "help",
    "x": "stop",
    "s": "skip",
    "b": "back",
    "u": "undo",
    "U": "redo",
    "q": "quit",
    "y": "yes",
    "j": "yes",
    "n": "no",
    "g": "go-on",
    "m": "more",
    "o": "options",
    "B": "options-build",
    "V": "options-visit",
    "G": "options-gather",
    "i": "suggest",
    "v": "stock",
    "z": "happiness",
    "w": "whose-turn",
    "W": "players",
    "Y": "year",
    "e": "turns-left",
    "c": "cards",
    "t": "trophies",
    "l": "villagers",
    "d": "describe",
    "f": "recap",
    "R": "passage",
    "k": "costs",
    "<": "slower",
    ">": "faster",
    "+": "louder",
    "-": "quieter",
    "[": "shorter",
    "]": "more-detail",
    "T": "no-lessons",
    "p": "pause",
    "P": "wake",
    "a": "ask-first",
    "A": "ask-never",
    "O": "listen-open",
    "C": "listen-addressed",
    "S": "place-auto",
    "M": "place-ask",
    "J": "join",
    "L": "leave",
}


def command_keys() -> dict[str, str]:
    """The key on the keyboard for each command, the same in every language."""
    return {key: f"command:{command}" for key, command in _KEYS.items()}


@cache
def templates(language: Language) -> dict[str, Any]:
    source = language_file(language, "commands.yaml").read_text(encoding="utf-8")
    loaded: dict[str, Any] = yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return loaded


@cache
def _expand(template: str) -> tuple[str, ...]:
    source = template.replace("{x}", _SLOT)
    expression = parse_sentence(source).expression
    sentences = [" ".join(sentence.split()) for sentence in sample_expression(expression)]
    # hassil lists optional parts first, but the plain form is the one to say.
    first_choices = re.sub(r"\(([^|)]*)[^)]*\)", r"\1", re.sub(r"\[[^]]*]", "", source))
    plain = " ".join(first_choices.split())
    return tuple(sorted(sentences, key=lambda sentence: sentence != plain))


def expand(sources: Iterable[str], names: Iterable[str] = ("",)) -> tuple[str, ...]:
    """Every sentence of these templates, with each of the names for {x}."""
    sentences = [sentence for source in sources for sentence in _expand(source)]
    return tuple(dict.fromkeys(s.replace(_SLOT, name) for name in names for s in sentences))


def wordings(language: Language, group: str, key: str, names: Iterable[str] = ("",)) -> tuple[str, ...]:
    return expand(templates(language)[group][key], names)


def named_phrases(language: Language, kind: str, names: Mapping[str, Iterable[str]]) -> list[Phrase]:
    """A phrase "KIND:ID" for each thing that can be named in it, such as "who:ida"."""
    phrases = (Phrase(f"{kind}:{key}", wordings(language, "named", kind, names[key])) for key in names)
    return [phrase for phrase in phrases if phrase.wordings]


def typed_name(language: Language, kind: str, text: str) -> str | None:
    """The name in a typed sentence such as "Mia joins". No list could hold every name."""
    for sentence in wordings(language, "named", kind, ["(.+)"]):
        if found := re.fullmatch(sentence, " ".join(text.strip(" .!").split()), re.IGNORECASE):
            return found[1]
    return None


@cache
def command_book(language: Language) -> PhraseBook:
    source = templates(language)
    commands = [Phrase(f"command:{key}", expand(sentences)) for key, sentences in source["commands"].items()]
    rules = named_phrases(language, "rule", {key: expand(terms) for key, terms in source["rules"].items()})
    return PhraseBook(language, commands + rules)
