"""Words that are only breath, such as "psst" and "shh". The engines spell them, so they are made of noise."""

import re
from typing import NamedTuple

import numpy as np

from narrator.audio.sound import VOICE_RATE, Samples, silence


class _Noise(NamedTuple):
    hertz: float  # where it is strongest
    octaves: float  # how wide
    seconds: float
    strength: float
    bursts: bool = False


_NOISES = {
    "sh": _Noise(3200, 0.55, 0.5, 1.0),
    "s": _Noise(6500, 0.35, 0.3, 0.9),
    "f": _Noise(3500, 1.6, 0.3, 0.5),
    "p": _Noise(700, 1.2, 0.03, 1.0, bursts=True),
    "t": _Noise(4500, 0.7, 0.06, 1.2, bursts=True),
    "k": _Noise(1900, 0.6, 0.06, 1.0, bursts=True),
}
_LETTERS = re.compile(r"(?P<sh>s+c?h+)|(?P<s>[sz]+)|(?P<f>f+)|(?P<p>p+)|(?P<t>t+)|(?P<k>k+)", re.IGNORECASE)
_CLOSURE = 0.05  # seconds of silence before a burst
_MOST_NOISES = 6


def hush(word: str) -> Samples:
    """At the voice rate, with a mean level of about full scale."""
    noises = [_NOISES[found.lastgroup] for found in _LETTERS.finditer(word) if found.lastgroup]
    return np.concatenate([silence(0, VOICE_RATE), *map(_made, noises[:_MOST_NOISES])])


def _made(noise: _Noise) -> Samples:
    count = round(noise.seconds * VOICE_RATE)
    octaves = np.log2(np.maximum(np.fft.rfftfreq(count, 1 / VOICE_RATE), 1) / noise.hertz)
    white = np.fft.rfft(np.random.default_rng(0).standard_normal(count))
    samples = np.fft.irfft(white * np.exp(-0.5 * (octaves / noise.octaves) ** 2), count)
    along = np.linspace(0, 1, count)
    shape = np.minimum(along * 20, 1) * (1 - along) ** 2 if noise.bursts else np.sin(np.pi * along) ** 0.5
    samples *= noise.strength * np.nan_to_num(shape) / samples.std()
    return np.concatenate([silence(_CLOSURE * noise.bursts, VOICE_RATE), samples], dtype=np.float32)
