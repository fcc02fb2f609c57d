"""The sentence templates in each language's YAML files, and all the wordings that they stand for."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

import yaml
from hassil import parse_sentence, sample_expression

from narrator.language import Language, language_file

_SLOT = "\N{OBJECT REPLACEMENT CHARACTER}"  # stands for {x} while a template is expanded


@cache
def templates(language: Language, file: str = "commands.yaml") -> dict[str, Any]:
    source = language_file(language, file).read_text(encoding="utf-8")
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


def everyday(language: Language) -> dict[str, Any]:
    return templates(language, "everyday.yaml")


def answer_wordings(language: Language, key: str) -> tuple[str, ...]:
    """Of an answer that no pack words. The everyday ones come last."""
    looser = everyday(language)
    sources = [*templates(language)["answers"][key], *looser["answers"].get(key, ())]
    sources += (
        looser["yes"] + templates(language)["commands"]["yes"]
        if key in ("continue", "done", "next-year")
        else []
    )
    return expand([*sources, *(looser["commands"]["good-night"] if key == "quit" else ())])


def yes_or_no(language: Language, key: str) -> tuple[str, ...]:
    return expand([*templates(language)["commands"][key], *everyday(language)[key]])
