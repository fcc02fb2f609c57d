"""The storyteller: pronunciation, characters, speed and an even level, on top of any engine."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import numpy as np

from narrator.audio.sound import VOICE_RATE, Samples, decibels
from narrator.audio.tempo import reshape
from narrator.language import Language, Problem
from narrator.speech.voices.characters import manner_of
from narrator.speech.voices.engine import Engine
from narrator.speech.voices.pronunciation import pronounce
from narrator.speech.voices.system import SystemEngine

CACHE_BYTES = 16_000_000  # three minutes of speech
_LEVEL = -21.0  # decibels; leaves room for "louder"
_MARGIN = VOICE_RATE // 100


@dataclass(frozen=True)
class Sentence:
    text: str
    kind: str = "narrator"  # or the kind of character, such as "old-man"
    speaker: str | None = None
    speed: float = 1.0


class Voice:
    """Safe to call from several threads. If its engine fails, the system's voice takes the sentence over."""

    def __init__(self, language: Language, engine: Engine, tell: Callable[[Problem], None]) -> None:
        self.language = language
        self.engine = engine
        self._tell = tell
        self._lock = threading.Lock()
        self._cache: OrderedDict[Sentence, Samples] = OrderedDict()

    def render(self, sentence: Sentence) -> Samples:
        """The sentence at the voice rate, with no silence before or after it."""
        with self._lock:
            if sentence not in self._cache:
                self._cache[sentence] = self._perform(sentence)
            self._cache.move_to_end(sentence)
            samples = self._cache[sentence]
            while self.cached_bytes > CACHE_BYTES:
                self._cache.popitem(last=False)
            return samples

    def ready(self, sentence: Sentence) -> Samples | None:
        """The sound, if it is in the cache. Never waits."""
        return self._cache.get(sentence)

    @property
    def cached_bytes(self) -> int:
        return sum(samples.nbytes for samples in self._cache.values())

    def _perform(self, sentence: Sentence) -> Samples:
        text = pronounce(sentence.text, self.language)
        if not any(letter.isalnum() for letter in text):
            return np.zeros(0, np.float32)
        samples = _trimmed(self._synthesise(text))
        manner = manner_of(sentence.kind, sentence.speaker, self.engine.deep)
        samples = reshape(samples, sentence.speed * manner.pace, manner.pitch)
        gain = 10 ** ((_LEVEL - decibels(samples)) / 20)
        return np.asarray(np.clip(samples * gain, -1, 1), np.float32)

    def _synthesise(self, text: str) -> Samples:
        if not isinstance(self.engine, SystemEngine):
            try:
                return self.engine.synthesise(text)
            except Problem as problem:
                self._tell(problem)
                self.engine = SystemEngine(self.language)
        was_native = self.engine.native
        samples = self.engine.synthesise(text)
        if was_native and not self.engine.native:
            self._tell(Problem("voice.foreign"))
        return samples

    def close(self) -> None:
        with self._lock:
            self.engine.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _trimmed(samples: Samples) -> Samples:
    """Engines pad their sentences, which delays a reply and makes the pauses uneven."""
    loud = np.flatnonzero(np.abs(samples) > 0.015 * np.abs(samples).max(initial=0))
    return samples[max(loud[0] - _MARGIN, 0) : loud[-1] + 4 * _MARGIN] if len(loud) else samples[:0]


def at_volume(samples: Samples, volume: float) -> Samples:
    """Above 1, peaks are rounded off rather than clipped."""
    scaled = samples * np.float32(volume)
    return np.tanh(scaled) if volume > 1 else scaled
