"""The storyteller: pronunciation, characters, pauses, speed and an even level, on top of any engine."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from narrator.audio.pitch import disguised
from narrator.audio.sound import VOICE_RATE, Samples, decibels, silence
from narrator.audio.tempo import reshape
from narrator.language import Language, Problem
from narrator.pack.cast import Manner, Respelling
from narrator.pack.schema import Pack
from narrator.speech.voices.characters import Character, character_of, spread_manner
from narrator.speech.voices.engine import Engine
from narrator.speech.voices.extras import Extras
from narrator.speech.voices.hushes import hush
from narrator.speech.voices.phrasing import phrases
from narrator.speech.voices.pronunciation import pronounce
from narrator.speech.voices.system import SystemEngine
from narrator.telling.lines import Line

CACHE_BYTES = 16_000_000  # three minutes of speech
_LEVEL = -21.0  # decibels; leaves room for "louder"
_HUSH_LEVEL = -30.0
_MARGIN = VOICE_RATE // 100


@dataclass(frozen=True)
class Sentence:
    text: str
    kind: str = "narrator"  # or the kind of character, such as "old-man"
    speaker: str | None = None
    speed: float = 1.0
    manner: Manner | None = None  # without one, it follows from the speaker's name
    respellings: tuple[tuple[str, Respelling], ...] = ()

    def spoken(self, language: Language) -> str:
        """The words as they go to the voice."""
        own = {word: said for word, ways in self.respellings if (said := getattr(ways, language))}
        return pronounce(self.text, language, own)

    @property
    def character(self) -> Character | None:
        return character_of(self.kind, self.speaker, self.manner)


def sentence_of(line: Line, pack: Pack | None, speed: float) -> Sentence:
    if pack is None:
        return Sentence(line.text, line.voice, line.speaker, speed)
    manner = _manner_of(line, pack) if line.speaker else None
    return Sentence(line.text, line.voice, line.speaker, speed, manner, tuple(pack.pronounce.items()))


def _manner_of(line: Line, pack: Pack) -> Manner | None:
    alike = (person for person in pack.people.values() if person.voice == line.voice)
    for number, person in enumerate(alike):
        if line.speaker in (person.name.de.strip(), person.name.en.strip()):
            return person.manner if "manner" in person.model_fields_set else spread_manner(number)
    return None


class Voice:
    """Safe to call from several threads. If an engine fails, the next takes the sentence over."""

    def __init__(
        self,
        language: Language,
        engine: Engine,
        lesser_engines: Iterator[Engine],
        extras: Extras,
        tell: Callable[[Problem], None],
    ) -> None:
        self.language = language
        self.engine = engine  # the narrator's
        self.extras = extras
        self._lesser_engines = lesser_engines
        self._tell = tell
        self._lock = threading.Lock()
        # Also by the extra voice, or a sentence made before it came would be played among later ones.
        self._cache: OrderedDict[tuple[Sentence, str | None], Samples] = OrderedDict()

    def render(self, sentence: Sentence) -> Samples:
        """The sentence at the voice rate, with no silence before or after it."""
        with self._lock:
            while (key := self._cast(sentence)) not in self._cache:
                try:
                    self._cache[key] = self._perform(*key)
                    break
                except Problem as problem:
                    self._step_down(key[1], problem)
            self._cache.move_to_end(key)
            samples = self._cache[key]
            while self.cached_bytes > CACHE_BYTES:
                self._cache.popitem(last=False)
            self.extras.begin()
            return samples

    def ready(self, sentence: Sentence) -> Samples | None:
        """The sound, if it is in the cache. Never waits."""
        return self._cache.get(self._cast(sentence))

    @property
    def names(self) -> list[str]:
        """Of all the voices in use. A recording that was made with others would sound different."""
        return [self.engine.name, *self.extras.names]

    @property
    def cached_bytes(self) -> int:
        return sum(samples.nbytes for samples in self._cache.values())

    def _cast(self, sentence: Sentence) -> tuple[Sentence, str | None]:
        character = sentence.character
        return sentence, self.extras.model_for(character.role, sentence.speaker) if character else None

    def _step_down(self, extra: str | None, problem: Problem) -> None:
        if extra:
            self.extras.give_up(extra)
        elif lesser := next(self._lesser_engines, None):
            self._tell(problem)
            self.engine = lesser
        else:
            raise problem

    def _perform(self, sentence: Sentence, extra: str | None) -> Samples:
        parts = [silence(0, VOICE_RATE)]
        for phrase in phrases(sentence.spoken(self.language), self.language):
            parts.append(silence(phrase.pause, VOICE_RATE))
            if phrase.is_hush:
                parts.append(_at_level(hush(phrase.text), _HUSH_LEVEL))
            else:
                parts.append(_at_level(self._act(phrase.text, sentence.character, extra), _LEVEL))
        return np.clip(reshape(np.concatenate(parts), sentence.speed), -1, 1)

    def _act(self, text: str, character: Character | None, extra: str | None) -> Samples:
        engine = self.extras.engine(extra) if extra else self.engine
        was_native = isinstance(engine, SystemEngine) and engine.native
        samples = _trimmed(engine.synthesise(text, pace=character.pace(engine) if character else 1.0))
        if was_native and isinstance(engine, SystemEngine) and not engine.native:
            self._tell(Problem("voice.foreign"))
        return disguised(samples, character.disguise(engine, not extra)) if character else samples

    def close(self) -> None:
        with self._lock:
            self.extras.close()
            self.engine.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _trimmed(samples: Samples) -> Samples:
    """Engines pad their sentences, which delays a reply and makes the pauses uneven."""
    loud = np.flatnonzero(np.abs(samples) > 0.015 * np.abs(samples).max(initial=0))
    return samples[max(loud[0] - _MARGIN, 0) : loud[-1] + 4 * _MARGIN] if len(loud) else samples[:0]


def _at_level(samples: Samples, level: float) -> Samples:
    return np.asarray(samples * 10 ** ((level - decibels(samples)) / 20), np.float32)


def at_volume(samples: Samples, volume: float) -> Samples:
    """Above 1, peaks are rounded off rather than clipped."""
    scaled = samples * np.float32(volume)
    return np.tanh(scaled) if volume > 1 else scaled
