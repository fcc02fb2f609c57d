"""What every sound is made from: curves, oscillators, noise, filters, a room, and a way to add them up."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from narrator.audio.sound import VOICE_RATE

Wave = NDArray[np.floating[Any]]
Chance = np.random.Generator
Spectrum = Mapping[int, float]  # hertz to decibels, joined by straight lines over octaves
Modes = Sequence[tuple[float, float, float]]  # of a struck body: (pitch, strength, life), all relative

ATTACK = 0.005  # anything quicker startles
_TABLE = np.linspace(0, 2 * np.pi, 4096, endpoint=False, dtype=np.float32)


def times(seconds: float) -> Wave:
    # In single precision numpy's sine is several times quicker.
    return np.arange(round(seconds * VOICE_RATE), dtype=np.float32) / VOICE_RATE


def curve(seconds: float, *values: float) -> Wave:
    """Passes through the values at equal steps."""
    return np.interp(times(seconds), np.linspace(0, seconds, len(values)), values).astype(np.float32)


def wander(chance: Chance, seconds: float, per_second: float, low: float, high: float) -> Wave:
    return curve(seconds, *chance.uniform(low, high, round(seconds * per_second) + 2))


def averaged(wave: Wave, seconds: float) -> Wave:
    """The mean around each sample, which rounds off corners."""
    half = round(seconds * VOICE_RATE / 2)
    sums = np.cumsum(np.pad(wave, half, "reflect"), dtype=np.float64)
    return np.asarray((sums[2 * half :] - sums[: -2 * half]) / (2 * half), np.float32)


def faded(wave: Wave, rise: float = ATTACK, fall: float = 0.02) -> Wave:
    wave = wave.copy()
    for end, seconds in ((wave, rise), (wave[::-1], fall)):
        count = min(round(seconds * VOICE_RATE), len(wave))
        end[:count] *= np.sin(np.linspace(0, np.pi / 2, count, dtype=np.float32)) ** 2
    return wave


def within(seconds: float, wave: Wave) -> Wave:
    """Damps what would ring for longer."""
    return faded(wave[: int(seconds * VOICE_RATE)], 0, seconds / 4)


def dying(wave: Wave, life: float, rise: float = ATTACK) -> Wave:
    """Falls to a third in `life` seconds."""
    return faded(wave * np.exp(-times(len(wave) / VOICE_RATE) / float(life)), rise, life)


def _turns(hertz: Wave) -> Wave:
    turns = np.cumsum(hertz, dtype=np.float64) / VOICE_RATE
    return np.asarray(turns - np.floor(turns), np.float32)


def sine(hertz: Wave) -> Wave:
    return np.asarray(np.sin(2 * np.pi * _turns(hertz)))


def tone(hertz: Wave, harmonics: Sequence[float]) -> Wave:
    """Follows a pitch. Harmonics too high for the sample rate are left out."""
    fitting = harmonics[: int(0.45 * VOICE_RATE / hertz.max())]
    cycle = np.sin(np.outer(_TABLE, np.arange(1, len(fitting) + 1, dtype=np.float32))) * fitting
    return np.asarray(cycle.sum(axis=1)[(_turns(hertz) * len(_TABLE)).astype(int) % len(_TABLE)], np.float32)


def buzz(hertz: Wave, spectrum: Spectrum) -> Wave:
    """A reed, string or throat in a body, whose resonances stay put while the pitch moves."""
    return filtered(tone(hertz, [1 / number for number in range(1, 33)]), spectrum)


def ring(hertz: float, life: float, modes: Modes, rise: float = ATTACK) -> Wave:
    """A struck body."""
    time = times(5 * life + rise)
    wave = np.zeros_like(time)
    for pitch, strength, share in modes:
        if hertz * pitch < 0.45 * VOICE_RATE:
            turning = np.sin(float(2 * np.pi * hertz * pitch) * time)
            wave += strength * turning * np.exp(-time / float(life * share))
    return faded(wave, rise, life)


def _padded(count: int) -> int:
    """The next length at which a Fourier transform is quick."""
    return min(odd << (count // odd).bit_length() for odd in (1, 3, 5, 9, 15))


def filtered(wave: Wave, spectrum: Spectrum) -> Wave:
    size = _padded(len(wave) + 1024)
    octaves = np.log2(np.fft.rfftfreq(size, 1 / VOICE_RATE) + 1)
    decibels = np.interp(octaves, np.log2(list(spectrum)), list(spectrum.values())).astype(np.float32)
    return np.fft.irfft(np.fft.rfft(wave, size) * np.exp(decibels / 8.686), size)[: len(wave)]


def convolved(wave: Wave, response: Wave) -> Wave:
    count = len(wave) + len(response) - 1
    size = _padded(count)
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(response, size), size)[:count]


def even(wave: Wave) -> Wave:
    """At a mean level of one, so that a recipe's proportions mean what they say."""
    return wave / float(np.sqrt(np.mean(wave**2)))


def noise(chance: Chance, seconds: float, spectrum: Spectrum) -> Wave:
    return even(filtered(chance.standard_normal(round(seconds * VOICE_RATE), np.float32), spectrum))


def rush(chance: Chance, hertz: Wave, width: float) -> Wave:
    """Noise in a band that follows a pitch, like air across an edge."""
    seconds, angle = len(hertz) / VOICE_RATE, 2 * np.pi * _turns(hertz)
    one, other = (averaged(wander(chance, seconds, width, -1, 1), 1 / width) for _ in range(2))
    return even(one * np.sin(angle) + other * np.cos(angle))


def mix(*entries: tuple[float, Wave]) -> Wave:
    """Adds up waves, each from its own second."""
    placed = [(round(start * VOICE_RATE), wave) for start, wave in entries]
    total = np.zeros(max(start + len(wave) for start, wave in placed), np.float32)
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total


def scattered(chance: Chance, seconds: float, count: int, grains: Sequence[Wave]) -> Wave:
    """Grains at random moments: a few near and many far."""
    starts, nearness = chance.uniform(0, seconds, count), chance.uniform(0.4, 1, count) ** 3
    wave = mix(*((starts[n], float(nearness[n]) * grains[n % len(grains)]) for n in range(count)))
    return np.pad(wave, (0, max(0, round(seconds * VOICE_RATE) - len(wave))))


def room(wave: Wave, seconds: float = 0.5, wet: float = 0.2) -> Wave:
    """Adds an echo that has died after `seconds`, its high notes first."""
    chance = np.random.default_rng(0)  # the same walls for every sound
    dark = dying(noise(chance, seconds, {100: -12, 250: 0, 900: 0, 4000: -24}), seconds / 6.5, 0.02)
    bright = dying(noise(chance, seconds, {500: -20, 1500: 0, 7000: -10}), seconds / 13, 0.01)
    echo = dark + bright
    # A quarter of the band holds most of the echo, so that is where `wet` has to be true.
    return mix((0, wave), (0.012, convolved(wave, echo * float(wet / np.sqrt(4 * np.sum(echo**2))))))
