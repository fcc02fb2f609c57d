"""The conditions a recording is heard in: as recorded, at a table, and in harder, simulated rooms."""

import numpy as np

RATE = 16_000
BEFORE, AFTER = RATE // 2, RATE * 3 // 2
NOISE_BELOW_DB = 10


def padded(speech):
    return np.pad(speech, (BEFORE, AFTER))


def _rms(samples):
    return float(np.sqrt(np.mean(samples**2))) + 1e-9


def _convolve(samples, response):
    size = 1 << (len(samples) + len(response)).bit_length()
    return np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size))[: len(samples)]


def in_room(speech, response, noise, seed):
    """The noise runs through the padding too, and lies 10 dB below the speech as the microphone gets it."""
    wet = _convolve(padded(speech), response)
    wet *= _rms(speech) / _rms(wet[BEFORE : BEFORE + len(speech)])
    start = np.random.default_rng(seed).integers(len(noise))
    stretch = noise.take(np.arange(start, start + len(wet)), mode="wrap")
    mixed = wet + stretch * (_rms(speech) / _rms(stretch) / 10 ** (NOISE_BELOW_DB / 20))
    return (mixed / max(1.0, np.abs(mixed).max())).astype(np.float32)


def ringing_room(seconds, direct_db, seed):
    """A direct sound, `direct_db` above a tail that takes `seconds` to fall by 60 dB (treble sooner)."""
    time = np.arange(int(seconds * RATE)) / RATE
    noise = np.random.default_rng(seed).standard_normal(len(time))
    bass = np.convolve(noise, np.ones(4) / 4, "same")
    tail = bass * 10 ** (-3 * time / seconds) + (noise - bass) * 10 ** (-4 * time / seconds)
    tail[: RATE // 250] = 0
    tail *= 10 ** (-direct_db / 20) / np.linalg.norm(tail)
    tail[0] = 1
    return tail


def babble(talk, voices, seed, seconds=30):
    """Several people talking at once across the room."""
    random = np.random.default_rng(seed)
    mixed = np.zeros(seconds * RATE)
    for _ in range(voices):
        voice = np.zeros(0)
        while len(voice) < len(mixed):
            clip = talk[random.integers(len(talk))][: 5 * RATE]
            voice = np.concatenate([voice, clip / _rms(clip)])
        mixed += voice[: len(mixed)]
    return _convolve(mixed, ringing_room(0.5, -3, seed))
