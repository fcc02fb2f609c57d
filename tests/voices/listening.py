"""Measuring a voice, by other means than those that make it."""

import numpy as np

from narrator.audio.sound import VOICE_RATE


def pitches(samples):
    """Of the voiced frames, by autocorrelation."""
    found = []
    for start in range(0, len(samples) - 1024, 256):
        frame = samples[start : start + 1024]
        alike = np.correlate(frame, frame, "full")[1023:]
        period = 50 + np.argmax(alike[50:370])
        if alike[period] > 0.5 * alike[0] > 0:
            found.append(VOICE_RATE / period)
    return np.array(found)


def pitch(samples):
    return np.median(pitches(samples))
