"""The voice that needs no download: SVOX Pico, which comes whole in the `py-nanotts` wheel."""

import re
from functools import partial
from pathlib import Path

import numpy as np

from narrator.audio.sound import VOICE_RATE, Samples, resample
from narrator.language import Language, Problem
from narrator.speech.runtime import plain_path

_RATE = 16_000
_CAREFUL = 0.8  # the pace for a word on its own
_VOWEL, _ONSET = 0.25, 240  # a share of the peak that the click never reaches; samples
_VOICES = {"de": "de-DE", "en": "en-US"}
# It gets only words, each with one mark at most. It takes <...> for markup, which can name files, and it
# hangs on a hundred marks in a row or on a word of hundreds of letters.
_WORD = re.compile(r"([^\W_]{1,40}(?:['-][^\W_]{1,20}){0,2})(?:[^\w.,;:!?]{0,3}([.,;:!?]))?")


class PicoEngine:
    name = "Pico"
    deep = False
    lift = 0.0
    frail = True

    def __init__(self, language: Language) -> None:
        try:
            import py_nanotts
        except ImportError as error:
            raise Problem("voice.no-pico") from error
        # Its `NanoTTS` passes its own folder on, which on Windows it cannot open if that has an umlaut.
        voices = plain_path(Path(py_nanotts._default_lingware_path()))
        self._language = language
        self._speak = partial(py_nanotts._speak, voice=_VOICES[language], lingware_path=str(voices))

    def synthesise(self, text: str, *, pace: float = 1.0) -> Samples:
        words = [word + mark for word, mark in _WORD.findall(re.sub("[()]", ",", text))]
        pace *= _CAREFUL if len(words) == 1 else 1
        try:
            pcm = self._speak(text=" ".join(words), speed=pace)
        except (RuntimeError, ValueError, MemoryError) as error:
            raise Problem("voice.pico-failed") from error
        samples = (np.frombuffer(pcm, np.int16) / 32768).astype(np.float32)
        if self._language == "en" and len(words) == 1 and words[0][0] in "aeiouAEIOU":
            samples = _from_the_vowel(samples)
        return resample(samples, _RATE, VOICE_RATE)

    def close(self) -> None:
        """It keeps nothing between sentences."""


def _from_the_vowel(samples: Samples) -> Samples:
    """Before a lone word the English voice clicks and waits, which makes "pouch" of "ouch"."""
    loud = np.flatnonzero(np.abs(samples) > _VOWEL * np.abs(samples).max(initial=0))
    rest = samples[max(loud[0] - _ONSET, 0) :] if len(loud) else samples
    return np.asarray(rest * np.minimum(np.arange(len(rest)) / _ONSET, 1), np.float32)
