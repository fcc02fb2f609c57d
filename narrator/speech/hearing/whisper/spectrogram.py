"""Whisper's input: 80 mel bands, a hundred times a second."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from narrator.audio.sound import HEARING_RATE, Samples

HOP, _WIDTH, _BANDS = 160, 400, 80
_WINDOW = np.hanning(_WIDTH + 1)[:-1].astype(np.float32)


def _mel_filters() -> NDArray[np.float32]:
    """Slaney's scale: linear up to 1 kHz (15 mel), logarithmic above, and filters of equal area."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(HEARING_RATE / 2000) / step, _BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp((mels - 15) * step))[:, None]
    hertz = np.fft.rfftfreq(_WIDTH, 1 / HEARING_RATE)
    low, middle, high = edges[:-2], edges[1:-1], edges[2:]
    triangles = np.maximum(0, np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle)))
    return np.asarray(triangles * 2 / (high - low), np.float32)


_FILTERS = _mel_filters()


def log_mel(samples: Samples, frames: int) -> NDArray[np.float32]:
    """Padded with silence to `frames`."""
    samples = samples[: frames * HOP]
    padded = np.pad(samples, (_WIDTH // 2, _WIDTH // 2 + frames * HOP - len(samples)))
    power = np.abs(np.fft.rfft(sliding_window_view(padded, _WIDTH)[::HOP][:frames] * _WINDOW)) ** 2
    # Not a matrix product: that would wake numpy's own threads, which spin beside the model's.
    logs = np.log10(np.maximum(np.einsum("bf,tf->bt", _FILTERS, power), 1e-10))
    return np.ascontiguousarray((np.maximum(logs, logs.max() - 8) + 4) / 4, np.float32)
