"""Finding one sound within another."""

import numpy as np

from narrator.audio.sound import HEARING_RATE, Samples

_SPEECH_BAND = (200, 4000)


class Tape:
    """The last seconds of a stream, addressed by sample numbers that count from its start."""

    def __init__(self, seconds: float) -> None:
        self._keep = int(seconds * HEARING_RATE)
        self._samples = np.zeros(2 * self._keep, np.float32)
        self._filled = 0
        self.end = 0

    def append(self, block: Samples) -> None:
        self.end += len(block)
        block = block[-self._keep :]
        if self._filled + len(block) > len(self._samples):
            self._samples[: self._keep] = self._samples[self._filled - self._keep : self._filled]
            self._filled = self._keep
        self._samples[self._filled : self._filled + len(block)] = block
        self._filled += len(block)

    def cut(self, start: int, stop: int) -> Samples:
        """Silence stands in for what is no longer kept, or not yet there."""
        piece = np.zeros(stop - start, np.float32)
        first = self.end - self._filled
        low, high = max(start, first), min(stop, self.end)
        if low < high:
            piece[low - start : high - start] = self._samples[low - first : high - first]
        return piece


def _cross_spectrum(piece: Samples, within: Samples) -> tuple[np.ndarray, int]:
    size = 1 << (len(within) - 1).bit_length()
    return np.fft.rfft(within, size) * np.conj(np.fft.rfft(piece, size)), size


def sharpness(piece: Samples, within: Samples) -> Samples:
    """For each place in `within`, how clearly `piece` starts there, in standard deviations (GCC-PHAT)."""
    # Tapered, because two cut edges would match each other better than any sound does.
    ramp = np.minimum(np.arange(len(piece)), np.arange(len(piece))[::-1]).clip(max=400) / 400
    spectrum, size = _cross_spectrum((piece * ramp).astype(np.float32), within)
    low, high = (hertz * size // HEARING_RATE for hertz in _SPEECH_BAND)
    spectrum[:low] = spectrum[high:] = 0
    scores = np.abs(np.fft.irfft(spectrum / (np.abs(spectrum) + 1e-12), size))
    return np.asarray(
        scores[: len(within) - len(piece) + 1] / (np.sqrt(np.mean(scores**2)) + 1e-12), np.float32
    )


def likeness(piece: Samples, within: Samples) -> float:
    """How much of `piece` is a copy of some part of `within`, from 0 to 1."""
    # Differencing flattens the spectrum; otherwise any two vowels of one pitch look alike.
    piece, within = np.diff(piece), np.diff(within)
    spectrum, size = _cross_spectrum(piece, within)
    products = np.fft.irfft(spectrum, size)[: len(within) - len(piece) + 1]
    running = np.concatenate([[0], np.cumsum(np.square(within, dtype=np.float64))])
    energies = running[len(piece) :] - running[: -len(piece)]
    scale = np.sqrt(np.maximum(energies, 0.01 * energies.max()) * np.sum(piece**2)) + 1e-12
    return float(np.max(np.abs(products) / scale))
