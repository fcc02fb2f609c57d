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


def in_room(speech, response, noise, seed, below=NOISE_BELOW_DB):
    """The noise runs through the padding too, `below` the speech as the microphone gets it."""
    wet = _convolve(padded(speech), response)
    wet *= _rms(speech) / _rms(wet[BEFORE : BEFORE + len(speech)])
    start = np.random.default_rng(seed).integers(len(noise))
    stretch = noise.take(np.arange(start, start + len(wet)), mode="wrap")
    mixed = wet + stretch * (_rms(speech) / _rms(stretch) / 10 ** (below / 20))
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


def running_tap(seed, seconds=30):
    """A hiss whose colour and strength waver."""
    random = np.random.default_rng(seed)
    hertz = np.fft.rfftfreq(seconds * RATE, 1 / RATE)
    colour = np.interp(hertz, [0, 300, 1000, 2500, 5000, 8000], [0.1, *random.uniform(0.3, 1, 4), 0.2])
    hiss = np.fft.irfft(np.fft.rfft(random.standard_normal(seconds * RATE)) * colour)
    return hiss * np.interp(
        np.arange(len(hiss)), np.arange(seconds * 20) * 800, random.uniform(0.7, 1, seconds * 20)
    )


def whispered(speech, seed=0):
    """Noise in the shape of the speech's formants, without its pitch or its bass."""
    size, hop, window = 384, 96, np.hanning(384)
    source, result = np.pad(speech, size), np.zeros(len(speech) + 2 * size)
    random, no_bass = np.random.default_rng(seed), np.minimum(np.arange(size // 2 + 1) / 20, 1)
    for start in range(0, len(source) - size, hop):
        power = np.abs(np.fft.rfft(source[start : start + size] * window)) ** 2
        shape = np.sqrt(np.convolve(power, np.hanning(11), "same")) * no_bass
        result[start : start + size] += (
            np.fft.irfft(shape * np.fft.rfft(random.standard_normal(size))) * window
        )
    return (result[size:-size] * _rms(speech) / _rms(result)).astype(np.float32)
