"""Two soft chimes, struck like a small wooden xylophone."""

from functools import cache
from typing import Literal

import numpy as np

from narrator.audio.sound import VOICE_RATE, Samples, silence

Chime = Literal["turn", "heard"]

# Each note is (hertz, start, length). "heard" is short because the reply begins under it.
_NOTES: dict[Chime, tuple[tuple[float, float, float], ...]] = {
    "turn": ((587.3, 0.0, 0.3), (880.0, 0.13, 0.37)),
    "heard": ((1046.5, 0.0, 0.045),),
}
_LEVEL = 0.14


@cache
def chime(name: Chime) -> Samples:
    sound = silence(max(start + length for _, start, length in _NOTES[name]) + 0.001, VOICE_RATE)
    for hertz, start, length in _NOTES[name]:
        time = np.arange(int(length * VOICE_RATE)) / VOICE_RATE
        tone = np.sin(2 * np.pi * hertz * time) + 0.15 * np.sin(8 * np.pi * hertz * time)
        envelope = np.minimum(time / 0.006, 1) * (1 - time / length) ** 3
        sound[int(start * VOICE_RATE) :][: len(time)] += _LEVEL * tone * envelope
    return sound
