"""Making another person of a voice: its pitch and the size of its throat, each without the other.

Resampling moves the formants. The sound is then cut into its single periods, which are laid out again
closer together or further apart (TD-PSOLA): that sets pitch and length, and leaves the formants alone.
"""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from narrator.audio.sound import VOICE_RATE, Samples, resample

_LOWEST, _HIGHEST = 60, 500  # hertz
_THINNING = 3  # pitch is found at a third of the rate
_WINDOW, _HOP = 320, 48  # thinned samples: 44 and 6.5 ms
_VOICED = 0.5  # how much a period must be like the next
_UNVOICED_STEP = 110  # samples
_TREMBLES_A_SECOND = 6.0


@dataclass(frozen=True)
class Disguise:
    """Ratios, but for `tremble`."""

    pitch: float = 1.0
    formants: float = 1.0  # above 1, a smaller throat
    melody: float = 1.0  # how far the pitch strays from its middle
    tremble: float = 0.0  # semitones up and down


def disguised(samples: Samples, disguise: Disguise) -> Samples:
    """Of the same length."""
    if disguise == Disguise() or len(samples) < _WINDOW * _THINNING:
        return samples
    source = resample(samples, VOICE_RATE * disguise.formants, VOICE_RATE)
    track = pitch_track(samples)
    # Resampling has raised the pitch with the formants, and shortened the sound.
    frames = np.linspace(0, len(track) - 1, len(source)).round().astype(int)
    hertz = track[frames] * disguise.formants
    marks = _marks(source, hertz)
    middle = float(np.median(hertz[hertz > 0])) if hertz.any() else 1.0

    result = np.zeros(len(samples) + 2 * (room := int(np.diff(marks).max())), np.float32)
    time, stretch = 0.0, len(samples) / len(source)
    while time < len(samples):
        index = _nearest_inner(marks, time / stretch)
        before, mark, after = marks[index - 1 : index + 2]
        ratio = 1.0
        if here := hertz[mark]:
            tremble = disguise.tremble * np.sin(2 * np.pi * _TREMBLES_A_SECOND * time / VOICE_RATE)
            melody = np.clip(here / middle, 0.6, 1.7) ** (disguise.melody - 1)
            ratio = disguise.pitch / disguise.formants * melody * 2 ** (tremble / 12)
        window = np.concatenate([_rise(mark - before), 1 - _rise(after - mark)])
        start = room + round(time) - (mark - before)
        # More periods in a second would make the vowels louder than the consonants.
        result[start : start + len(window)] += source[before:after] * window / np.sqrt(ratio)
        time += (after - mark) / ratio
    return result[room : room + len(samples)]


def pitch_track(samples: Samples) -> NDArray[np.float64]:
    """In hertz, every 6.5 ms, and 0 where there is no voice. By autocorrelation."""
    thinned = np.pad(resample(samples, VOICE_RATE, VOICE_RATE / _THINNING), _WINDOW // 2)
    frames = sliding_window_view(thinned, _WINDOW)[::_HOP]
    taper, lags = np.hanning(_WINDOW), np.arange(VOICE_RATE // _HIGHEST, VOICE_RATE // _LOWEST)
    alike = _autocorrelation((frames - frames.mean(axis=1, keepdims=True)) * taper)
    power, of_taper = alike[:, :1], _autocorrelation(taper[None])
    likeness = alike[:, lags] / (power + 1e-12) / (of_taper[:, lags] / of_taper[:, :1])
    likeness *= power > 1e-4 * power.max()
    # Two periods are as alike as one, so the shorter is favoured, and then what is usual for this voice.
    best = (likeness - 0.06 * np.log2(lags)).argmax(axis=1)
    clear = likeness.max(axis=1) > _VOICED
    if not clear.any():
        return np.zeros(len(frames))
    from_usual = np.abs(np.log2(lags / np.median(lags[best[clear]])))
    best = (likeness - 0.06 * np.log2(lags) - 0.25 * from_usual**2).argmax(axis=1)
    track = np.where(likeness[np.arange(len(best)), best] > _VOICED, VOICE_RATE / lags[best], 0)
    return np.asarray(np.median(sliding_window_view(np.pad(track, 2), 5), axis=1))


def _autocorrelation(frames: NDArray[np.float64]) -> NDArray[np.float64]:
    """At the full rate, or a period that falls between two thinned samples would be missed."""
    return np.fft.irfft(np.abs(np.fft.rfft(frames, 2 * _WINDOW)) ** 2, 2 * _WINDOW * _THINNING)


def _marks(samples: Samples, hertz: NDArray[np.float64]) -> NDArray[np.int64]:
    """One in each period, where it is loudest. Evenly spaced where there is no voice."""
    edges = np.flatnonzero(np.diff(hertz > 0, prepend=False, append=False)).reshape(-1, 2)
    marks = [0]
    for start, end in edges:
        loudest = int(start + np.abs(samples[start:end]).argmax())
        earlier = _periods_from(samples, hertz, loudest, -1)
        voiced = [mark for mark in (*earlier[::-1], loudest) if mark > marks[-1] + _UNVOICED_STEP // 4]
        if voiced:
            marks += range(marks[-1] + _UNVOICED_STEP, voiced[0] - _UNVOICED_STEP // 2, _UNVOICED_STEP)
            marks += voiced + _periods_from(samples, hertz, loudest, 1)
    marks += range(marks[-1] + _UNVOICED_STEP, len(samples), _UNVOICED_STEP)
    return np.array([*marks, len(samples)])


def _periods_from(samples: Samples, hertz: NDArray[np.float64], mark: int, direction: int) -> list[int]:
    """While the voice lasts, each next place where the wave looks as it does at the mark before."""
    found: list[int] = []
    while True:
        period = round(VOICE_RATE / hertz[mark])
        half, leeway, expected = period // 2, period // 5, mark + direction * period
        if min(mark, expected - leeway) < half or max(mark, expected + leeway) + half >= len(samples):
            return found
        around = samples[expected - leeway - half : expected + leeway + half]
        mark = expected - leeway + int(np.correlate(around, samples[mark - half : mark + half]).argmax())
        if not hertz[mark]:
            return found
        found.append(mark)


def _nearest_inner(marks: NDArray[np.int64], place: float) -> int:
    after = min(max(int(marks.searchsorted(place)), 1), len(marks) - 2)
    return after - 1 if after > 1 and place - marks[after - 1] < marks[after] - place else after


def _rise(length: int) -> NDArray[np.float64]:
    return np.asarray(0.5 - 0.5 * np.cos(np.pi * np.arange(length) / length))
