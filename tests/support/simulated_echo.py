"""What a microphone would hear of the loudspeaker, without devices."""

import numpy as np

from narrator.audio.sound import HEARING_RATE

BLOCK = HEARING_RATE // 50


def echo_of(played, level, delay=0.2, ring=0.3, seed=1):
    """`level` in dB. After the direct sound, a tail a third as strong dies away in `ring` seconds."""
    length = max(int(ring * HEARING_RATE), 1)
    response = np.random.default_rng(seed).standard_normal(length) * np.logspace(0, -3, length)
    response *= 0.33 / np.linalg.norm(response)
    response[0] = 1
    size = len(played) + length
    rung = np.fft.irfft(np.fft.rfft(played, size) * np.fft.rfft(response, size), size)
    delayed = np.pad(rung, (int(delay * HEARING_RATE), 0))[: len(played)]
    return (delayed * 10 ** (level / 20) / np.linalg.norm(response)).astype(np.float32)


def hiss(length, level=-60, seed=2):
    return (np.random.default_rng(seed).standard_normal(length) * 10 ** (level / 20)).astype(np.float32)


def through(remover, heard, played):
    starts = range(0, len(heard), BLOCK)
    return np.concatenate([remover.feed(heard[n : n + BLOCK], played[n : n + BLOCK]) for n in starts])
