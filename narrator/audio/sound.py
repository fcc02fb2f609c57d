"""Sound as plain arrays, and the two rates it travels at."""

import numpy as np
import soxr
from numpy.typing import NDArray

Samples = NDArray[np.float32]

HEARING_RATE = 16_000
VOICE_RATE = 22_050


def silence(seconds: float, rate: int) -> Samples:
    return np.zeros(round(seconds * rate), np.float32)


def resample(samples: Samples, rate: float, new_rate: float) -> Samples:
    if rate == new_rate or not len(samples):
        return samples
    return np.asarray(soxr.resample(samples, rate, new_rate), np.float32)


def power_of(samples: Samples) -> float:
    return float(np.square(samples).sum()) / max(len(samples), 1)


def decibels(samples: Samples) -> float:
    """The mean level, where 0 is full scale and -100 stands for digital silence."""
    return float(10 * np.log10(max(power_of(samples), 1e-10)))


def to_pcm(samples: Samples) -> NDArray[np.int16]:
    return (np.clip(samples, -1, 1) * 32767).round().astype(np.int16)


class Downmix:
    """Channels to one. One that is wired the wrong way round would cancel the first, so it is turned."""

    def __init__(self) -> None:
        self._agreement: Samples | float = 0.0  # of each channel with the first, lately

    def feed(self, block: Samples) -> Samples:
        if block.shape[1] == 1 or not len(block):
            return block[:, 0].copy()
        waves = block - block.mean(axis=0)
        with_the_first = (waves * waves[:, :1]).sum(axis=0)
        if np.shape(self._agreement) != with_the_first.shape:
            self._agreement = 0.0
        self._agreement = agreement = 0.98 * self._agreement + with_the_first
        return np.asarray((block * np.where(agreement < -0.3 * agreement[0], -1, 1)).mean(axis=1), np.float32)


class Resampler:
    """For a stream: converting its blocks one by one would click at every joint."""

    def __init__(self, rate: float, new_rate: float) -> None:
        self._stream = None if rate == new_rate else soxr.ResampleStream(rate, new_rate, 1, "float32")

    def feed(self, block: Samples, last: bool = False) -> Samples:
        if self._stream is None:
            return block
        return np.asarray(self._stream.resample_chunk(np.ascontiguousarray(block), last), np.float32)
