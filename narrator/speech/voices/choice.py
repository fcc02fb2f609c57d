"""The best voices that can be had: Piper with its cast, else Pico, else the system's."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from typing import Literal

from narrator.language import Language, Problem, wording
from narrator.speech.models import obtain
from narrator.speech.models.catalogue import NARRATOR_VOICES
from narrator.speech.runtime import is_small_computer, missing_runtime, need_library
from narrator.speech.voices.characters import Role
from narrator.speech.voices.engine import Engine
from narrator.speech.voices.extras import ArrivingExtras, Extras
from narrator.speech.voices.pico import PicoEngine
from narrator.speech.voices.piper import PiperEngine, Speaker
from narrator.speech.voices.system import SystemEngine
from narrator.speech.voices.voice import Voice

EngineName = Literal["piper", "pico", "system"]

EXTRA_VOICES: dict[Language, dict[Role, str]] = {
    "de": {"women": "de_DE-kerstin-medium"},
    "en": {"women": "en_US-kristin-medium", "deep-men": "en_US-john-medium", "men": "en_US-bryce-medium"},
}
_SPEAKERS = {
    "de_DE-thorsten-medium": Speaker(deep=True),
    "de_DE-kerstin-medium": Speaker(deep=False),
    "en_US-ljspeech-medium": Speaker(deep=False),
    "en_US-kristin-medium": Speaker(deep=False, lift=3, pace=0.9),
    "en_US-john-medium": Speaker(deep=True, lift=1),
    "en_US-bryce-medium": Speaker(deep=True, lift=-1),
}


def open_voice(
    language: Language,
    tell: Callable[[Problem], None],
    engine: EngineName = "piper",
    *,
    cast: Literal["one", "installed", "later"] = "installed",
) -> Voice:
    """`tell` hears of each step down, now or later, and from any thread.

    `cast` is about the voices beside the narrator's. Those "installed" are waited for, so that a file always
    has them. With "later" they are loaded after the first sentence, and nothing waits.
    """
    engines = _best_first(language, tell, engine)
    best = next(engines)
    has_extras = isinstance(best, PiperEngine) and cast != "one" and not is_small_computer()
    extras = (ArrivingExtras if cast == "later" else Extras)(
        EXTRA_VOICES[language] if has_extras else {}, partial(open_piper, language), tell
    )
    return Voice(language, best, engines, extras, tell)


def open_piper(language: Language, name: str) -> Engine:
    if find_spec("piper") is None:
        raise Problem("voice.no-piper")
    try:
        need_library("onnxruntime")
    except Problem as problem:
        raise missing_runtime() or Problem("voice.no-piper") from problem
    try:
        model = obtain(name) / f"{name}.onnx"
    except Problem as problem:
        raise Problem("voice.no-piper-model") from problem
    return PiperEngine(
        model, replace(_SPEAKERS[name], lead_in=wording(language).say("pronunciation.lead-in"))
    )


def _best_first(language: Language, tell: Callable[[Problem], None], wanted: EngineName) -> Iterator[Engine]:
    """Each is opened only when the one before it has failed."""
    ways: list[Callable[[], Engine]] = []
    if wanted == "piper":
        ways.append(partial(open_piper, language, NARRATOR_VOICES[language]))
    # Where Pico does not install there is no cure to tell of, unless it was asked for.
    if wanted == "pico" or (wanted == "piper" and find_spec("py_nanotts")):
        ways.append(partial(PicoEngine, language))
    for way in ways:
        try:
            yield way()
        except Problem as problem:
            tell(problem)
    yield SystemEngine(language)
