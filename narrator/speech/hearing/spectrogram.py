"""What the recognisers look at: power in mel bands, a hundred times a second."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from narrator.audio.sound import HEARING_RATE, Samples

Matrix = NDArray[np.float32]

HOP, _WIDTH = 160, 400
_WINDOW = np.hanning(_WIDTH + 1)[:-1].astype(np.float32)


@cache
def _mel_filters(bands: int, size: int) -> Matrix:
    """Slaney's scale: linear up to 1 kHz (15 mel), logarithmic above, and filters of equal area."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(HEARING_RATE / 2000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp((mels - 15) * step))[:, None]
    hertz = np.fft.rfftfreq(size, 1 / HEARING_RATE)
    low, middle, high = edges[:-2], edges[1:-1], edges[2:]
    triangles = np.maximum(0, np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle)))
    return np.asarray(triangles * 2 / (high - low), np.float32)


def mel_power(samples: Samples, frames: int, bands: int, size: int = _WIDTH) -> Matrix:
    """A row for each frame, padded with silence. `size` is that of the Fourier transform."""
    samples = samples[: frames * HOP]
    padded = np.pad(samples, (_WIDTH // 2, _WIDTH // 2 + frames * HOP - len(samples)))
    power = np.abs(np.fft.rfft(sliding_window_view(padded, _WIDTH)[::HOP][:frames] * _WINDOW, size)) ** 2
    # Not a matrix product: that would wake numpy's own threads, which spin beside the model's.
    return np.asarray(np.einsum("bf,tf->tb", _mel_filters(bands, size), power), np.float32)


def levelled(clip: Samples) -> Samples:
    """So that a shy child far from the microphone is as loud as anyone."""
    return clip * np.float32(0.5 / max(float(np.abs(clip).max()), 1e-4))
