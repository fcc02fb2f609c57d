"""The best voice that can be had: Piper, else the system's."""

from collections.abc import Callable
from importlib.util import find_spec
from typing import Literal

from narrator.language import Language, Problem
from narrator.speech.models import obtain
from narrator.speech.voices.engine import Engine
from narrator.speech.voices.piper import PiperEngine
from narrator.speech.voices.system import SystemEngine
from narrator.speech.voices.voice import Voice

EngineName = Literal["piper", "system"]

PIPER_VOICES: dict[Language, str] = {"de": "de_DE-thorsten-medium", "en": "en_US-ljspeech-medium"}


def open_voice(language: Language, tell: Callable[[Problem], None], engine: EngineName = "piper") -> Voice:
    """`tell` hears of each step down, now or later."""
    return Voice(language, _natural(language, tell) if engine == "piper" else SystemEngine(language), tell)


def _natural(language: Language, tell: Callable[[Problem], None]) -> Engine:
    if find_spec("piper") is None:
        tell(Problem("voice.no-piper"))
        return SystemEngine(language)
    name = PIPER_VOICES[language]
    try:
        model = obtain(name) / f"{name}.onnx"
    except Problem:
        tell(Problem("voice.no-piper-model"))
        return SystemEngine(language)
    try:
        return PiperEngine(model)
    except Problem as problem:
        tell(problem)
        return SystemEngine(language)
