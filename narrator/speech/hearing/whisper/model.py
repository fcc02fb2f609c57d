"""One Whisper model on CTranslate2: what it hears in a clip, and how sure it is of each token."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from numpy.typing import NDArray

from narrator.audio.sound import HEARING_RATE, Samples
from narrator.language import Language, Problem
from narrator.speech.hearing.spectrogram import HOP, Matrix, levelled, mel_power
from narrator.speech.hearing.whisper.spelling import Tokens
from narrator.speech.runtime import threads

Likelihoods = NDArray[np.float32]

_END, _START, _TRANSCRIBE, _PREVIOUS, _NO_TIMESTAMPS = 50257, 50258, 50359, 50361, 50363
_LANGUAGE_TOKENS = {"en": 50259, "de": 50261}
_SILENCE_AFTER, _FADE = 0.7, 0.1  # seconds
_STEP = 50  # frames


@dataclass(frozen=True)
class Decoding:
    """The likeliest tokens, one after the other. All likelihoods are natural logarithms."""

    tokens: Tokens
    likelihoods: tuple[float, ...]
    first: Likelihoods  # of every token, as the first one


class WhisperModel:
    def __init__(self, folder: Path, language: Language) -> None:
        try:
            self.engine = ctranslate2.models.Whisper(
                str(folder),
                compute_type="int8",
                intra_threads=threads(),
            )
        except (RuntimeError, ValueError, MemoryError) as error:
            raise Problem("hearing.damaged-model", folder=folder) from error
        self.start = [_START, _LANGUAGE_TOKENS[language], _TRANSCRIBE]

    def start_after(self, prompt: Tokens) -> list[int]:
        return [*([_PREVIOUS, *prompt] if prompt else []), *self.start, _NO_TIMESTAMPS]

    def encode(self, clip: Samples, shortest_window: float) -> "Encoding":
        return Encoding(self, clip, shortest_window)


class Encoding:
    """One pass of the encoder, which any number of decodings can share."""

    def __init__(self, model: WhisperModel, clip: Samples, shortest_window: float) -> None:
        self._model = model
        self.seconds = len(clip) / HEARING_RATE
        window = max(shortest_window, self.seconds + _SILENCE_AFTER)
        # In steps, because the engine keeps a megabyte for each length that it has seen.
        frames = _STEP * math.ceil(window * HEARING_RATE / HOP / _STEP)
        self._frames = frames
        features = log_mel(_faded(levelled(clip)), frames)[None]
        self._encoded = model.engine.encode(ctranslate2.StorageView.from_array(features))

    def read(self, prompt: Tokens, most_tokens: int) -> Decoding:
        start = self._model.start_after(prompt)
        # CTranslate2 allows half of `max_length`, or what the prompt leaves of it, whichever is less.
        length = max(2 * most_tokens, len(start) - 1 + most_tokens)
        (result,) = self._model.engine.generate(
            self._encoded,
            [start],
            beam_size=1,
            max_length=length,
            suppress_tokens=list(range(_END + 1, _NO_TIMESTAMPS + 2)),
            return_logits_vocab=True,
        )
        steps = [_likelihoods(logits) for logits in result.logits[0]]
        tokens = tuple(token for token in result.sequences_ids[0] if token < _END)
        chosen = tuple(float(step[token]) for step, token in zip(steps, tokens, strict=False))
        return Decoding(tokens, chosen, steps[0])

    def after_the_first_token(self, texts: Sequence[Tokens]) -> list[float]:
        """The likelihood of the rest of each, without a prompt."""
        longer = [text for text in texts if len(text) > 1]
        rests = dict(zip(longer, self._chances(longer), strict=True)) if longer else {}
        return [float(np.log(np.maximum(rests.get(text, [1.0])[1:], 1e-12)).sum()) for text in texts]

    def _chances(self, texts: Sequence[Tokens]) -> list[list[float]]:
        copies = np.repeat(np.asarray(self._encoded), len(texts), axis=0)
        aligned = self._model.engine.align(
            ctranslate2.StorageView.from_array(copies),
            self._model.start,
            [list(text) for text in texts],
            self._frames,
            median_filter_width=1,
        )
        return [result.text_token_probs for result in aligned]


def log_mel(samples: Samples, frames: int) -> Matrix:
    logs = np.log10(np.maximum(mel_power(samples, frames, 80).T, 1e-10))
    return np.ascontiguousarray((np.maximum(logs, logs.max() - 8) + 4) / 4, np.float32)


def _faded(clip: Samples) -> Samples:
    """Noise that starts or stops at once sounds like a consonant."""
    from_edge = np.minimum(np.arange(len(clip)), np.arange(len(clip))[::-1])
    return np.asarray(clip * np.minimum(from_edge / (_FADE * HEARING_RATE), 1), np.float32)


def _likelihoods(logits: Any) -> Likelihoods:
    values = np.asarray(logits)[: _END + 1]
    values = values - values.max()
    return np.asarray(values - np.log(np.exp(values).sum()), np.float32)
