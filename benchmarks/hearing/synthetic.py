"""Natural answers, debate and hesitation, spoken by synthetic voices: Piper in English, Pico in German."""

import tomllib
from collections.abc import Iterator
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np

from benchmarks.hearing.corpus import Corpus, Trial
from narrator.audio.sound import HEARING_RATE, Samples, silence
from narrator.language import LANGUAGES
from tests.support.speakers import john, ljspeech, pico

VOICES = {"en": [john, ljspeech], "de": [pico]}
PAUSES = (0.3, 0.5, 0.7, 1.0)


def script(language: str) -> dict:
    return tomllib.loads(Path(__file__).with_name(f"sentences.{language}.toml").read_text(encoding="utf-8"))


def sentences(language: str, kind: str) -> list[tuple[str, str]]:
    """Each sentence with the option that it speaks of."""
    source = script(language)
    filled = [(line.format(**each), each["option"]) for line in source[kind] for each in source["options"]]
    return [(sentence[0].upper() + sentence[1:], option) for sentence, option in filled]


def options(language: str) -> tuple[str, ...]:
    source = script(language)
    return (*(each["option"] for each in source["options"]), *source["others"])


def synthetic_trials(kind: str, corpus: Corpus) -> Iterator[Trial]:
    """`kind` is "answers", "debate" or "hesitation"."""

    def spoken(parts: list[str], pause: float, language: str, turn: int) -> Samples:
        first, *rest = map(VOICES[language][turn % len(VOICES[language])], parts)
        return corpus.heard_in("quiet", np.concatenate([first, silence(pause, HEARING_RATE), *rest]), turn)

    for language in LANGUAGES:
        phrases = options(language)
        if kind == "hesitation":
            starts = [f"{start}." for start in (phrases[0], phrases[2], phrases[-2])]
            cases = product(PAUSES, starts, script(language)["second_thoughts"])
            lines = [([start, thought], pause, None) for pause, start, thought in cases]
        else:
            lines = [
                ([text], 0, option if kind == "answers" else None)
                for text, option in sentences(language, kind)
            ]
        for turn, (parts, pause, expected) in enumerate(lines):
            audio = partial(spoken, parts, pause, language, turn)
            name = f" ({pause} s) ".join(parts)
            yield Trial(name, f"synthetic, {language}", language, phrases, expected, audio)
