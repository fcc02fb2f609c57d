"""Sentences from the Fluent files beside this module: `de/TOPIC.ftl` and `en/TOPIC.ftl`."""

import locale
import os
import shlex
import subprocess
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal

from fluent.runtime import FluentBundle, FluentResource

from narrator.language.numbers import spell

Language = Literal["de", "en"]
LANGUAGES: tuple[Language, ...] = ("de", "en")


def language_file(language: Language, name: str) -> Path:
    return Path(__file__).parent / language / name


class Wording:
    """The sentences of one language. A key is `topic.message`; a topic is read when first used."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._topics: dict[str, FluentBundle] = {}

    def say(self, key: str, /, variant: int = 0, **values: object) -> str:
        """A message's attributes are other ways to put it; `variant` counts round them."""
        topic, name = key.split(".")
        bundle = self._topic(topic)
        message = bundle.get_message(name)
        patterns = [message.value, *message.attributes.values()]
        pattern = patterns[variant % len(patterns)]
        assert pattern is not None
        arguments = {slot: v if isinstance(v, int | float) else str(v) for slot, v in values.items()}
        text, errors = bundle.format_pattern(pattern, arguments)
        if errors:
            raise LookupError(f"{self.language}/{key}: {errors}")
        return str(text)

    def has(self, key: str) -> bool:
        topic, name = key.split(".")
        return self._topic(topic).has_message(name)

    def preferring(self, key: str, *endings: str) -> str:
        """KEY-ENDING, for the first ending that has such a message."""
        return next((f"{key}-{ending}" for ending in endings if self.has(f"{key}-{ending}")), key)

    def join(self, items: Sequence[str], word: Literal["and", "or"] = "and") -> str:
        if len(items) < 2:
            return "".join(items)
        return f"{', '.join(items[:-1])} {self.say(f'common.{word}')} {items[-1]}"

    def _topic(self, topic: str) -> FluentBundle:
        if topic not in self._topics:
            functions: dict[str, Any] = {"WORDS": self._words, "QUOTED": quoted}
            bundle = FluentBundle([self.language], functions=functions, use_isolating=False)
            source = language_file(self.language, f"{topic}.ftl").read_text(encoding="utf-8")
            bundle.add_resource(FluentResource(source))
            self._topics[topic] = bundle
        return self._topics[topic]

    def _words(self, number: int, form: str = "numbering") -> str:
        return spell(int(number), self.language, form)


def quoted(argument: str) -> str:
    """For a command that a message asks to be typed. Windows' prompt knows no single quotes."""
    return subprocess.list2cmdline([argument]) if sys.platform == "win32" else shlex.quote(argument)


@cache
def wording(language: Language) -> Wording:
    return Wording(language)


def system_language() -> Language:
    """German on a German system, English everywhere else."""
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    name = next(filter(None, map(os.environ.get, variables)), None)
    if name is None and sys.platform == "darwin":
        asked = subprocess.run(["defaults", "read", "-g", "AppleLocale"], capture_output=True, text=True)
        name = asked.stdout
    name = name or locale.getlocale()[0] or ""
    return "de" if name.lower().startswith(("de", "german")) else "en"
