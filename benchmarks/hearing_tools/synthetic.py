"""Natural answers, debate and hesitation, spoken by synthetic voices: Piper in English, eSpeak in German."""

import hashlib
import tomllib
from collections.abc import Iterator
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np

from narrator.audio.files import read_sound, write_wav
from narrator.audio.sound import HEARING_RATE, VOICE_RATE, Samples, resample, silence
from narrator.language import LANGUAGES
from narrator.speech.models import obtain
from narrator.speech.voices.piper import PiperEngine
from narrator.speech.voices.system import SystemEngine

from .trials import Corpus, Trial

VOICES = {"en": ["en_US-ljspeech-medium", "en_US-john-medium"], "de": ["gmw/de", "gmw/de+f2", "gmw/de+m3"]}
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


class Speakers:
    """Piper never says a sentence the same way twice, so what it said is kept in `folder`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._engines = {}

    def say(self, text: str, language: str, turn: int) -> Samples:
        voice = VOICES[language][turn % len(VOICES[language])]
        path = self._folder / f"{hashlib.sha256(f'{voice} {text}'.encode()).hexdigest()[:16]}.wav"
        if not path.exists():
            speech = resample(self._engine(voice).synthesise(text), VOICE_RATE, HEARING_RATE)
            loud = np.flatnonzero(np.abs(speech) > np.abs(speech).max() / 100)
            self._folder.mkdir(parents=True, exist_ok=True)
            write_wav(path, speech[loud[0] : loud[-1]] / 2, HEARING_RATE)
        return read_sound(path)

    def _engine(self, voice: str):
        if voice not in self._engines:
            piper = voice in VOICES["en"]
            engine = PiperEngine(obtain(voice) / f"{voice}.onnx") if piper else SystemEngine("de", voice)
            self._engines[voice] = engine
        return self._engines[voice]

    def close(self) -> None:
        for engine in self._engines.values():
            engine.close()


def synthetic_trials(condition: str, speakers: Speakers, corpus: Corpus) -> Iterator[Trial]:
    """`condition` is "answers", "answers-table", "debate" or "hesitation"."""
    kind, _, room = condition.partition("-")

    def spoken(parts: list[str], pause: float, language: str, turn: int) -> Samples:
        first, *rest = (speakers.say(part, language, turn) for part in parts)
        speech = np.concatenate([first, silence(pause, HEARING_RATE), *rest])
        return corpus.heard_in(room, speech, turn)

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
            yield Trial(name, condition, f"{language} synthetic", language, phrases, expected, audio)
