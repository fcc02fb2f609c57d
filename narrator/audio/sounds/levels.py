"""Makes any sound fit to be played beside the voice, which is at -21 dBFS."""

import numpy as np

from narrator.audio.sound import VOICE_RATE, Samples
from narrator.audio.sounds.shaping import Wave, averaged, faded
from narrator.pack.built_in_sounds import SoundKind

# In dBFS: the loudest 400 ms, the mean and the peak. A sound is as loud as all three allow.
_LIMITS: dict[SoundKind, tuple[float, float, float]] = {
    "effect": (-27, -27, -12.1),
    "tune": (-27, -27, -12.1),
    "ambience": (-36, -42, -24),
}
_MOMENT = round(0.4 * VOICE_RATE)
_BLOCK = round(0.005 * VOICE_RATE)
_NOTHING = 1e-4  # a peak below this is the hiss of an empty recording
_OVERLAP = VOICE_RATE


def levelled(samples: Wave, kind: SoundKind) -> Samples:
    """At the level of its kind, with soft ends and no silence around it. Silence stays silence."""
    wave = _centred(np.clip(np.nan_to_num(samples, posinf=0, neginf=0), -100, 100))
    if np.abs(wave).max(initial=0) < _NOTHING:
        return np.zeros(len(samples), np.float32)
    wave = faded(_trimmed(wave), 0.006, 0.02)
    moment, mean, peak = (10 ** (decibels / 20) for decibels in _LIMITS[kind])
    # Holding down the peaks costs level, which the second round makes up. Neither squashes by over 6 dB.
    for _ in range(2):
        sums = np.cumsum(np.pad(wave**2, _MOMENT), dtype=np.float64)
        excess = max(
            np.sqrt((sums[_MOMENT:] - sums[:-_MOMENT]).max() / _MOMENT) / moment,
            np.sqrt(sums[-1] / max(len(wave), _MOMENT)) / mean,
            np.abs(wave).max() / (2 * peak),
            _NOTHING,
        )
        wave = _limited(wave / float(excess), peak)
    return wave.astype(np.float32)


def seamless(samples: Samples) -> Samples:
    """A loop, up to a second shorter: the end fades into the beginning.

    Call it after `levelled`, whose soft ends would leave a dent in the loop.
    """
    count = min(_OVERLAP, len(samples) // 3)
    loop = samples[: len(samples) - count].astype(np.float32)
    angle = np.linspace(0, np.pi / 2, count)
    loop[:count] = samples[:count] * np.sin(angle) + samples[len(loop) :] * np.cos(angle)
    return loop


def _centred(wave: Wave) -> Wave:
    """Without its offset and drift. Averaged only once, a knock would be heard ahead of its time."""
    return wave - averaged(averaged(wave, 0.05), 0.05) if len(wave) else wave


def _trimmed(wave: Wave) -> Wave:
    size = np.abs(wave)
    first, last = np.argmax(size > size.max() / 100), np.argmax(size[::-1] > size.max() / 250)
    return wave[first : len(wave) - last]


def _limited(wave: Wave, ceiling: float) -> Wave:
    """Turns down around each peak, since cutting it off would crackle."""
    starts = np.arange(0, len(wave), _BLOCK)
    peaks = np.pad(np.maximum.reduceat(np.abs(wave), starts), 1)
    nearby = np.maximum.reduce([peaks[:-2], peaks[1:-1], peaks[2:]])
    gain = np.interp(np.arange(len(wave)), starts + _BLOCK / 2, ceiling / np.maximum(nearby, ceiling))
    return np.asarray(wave * gain, np.float32)
