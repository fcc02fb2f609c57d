"""The small noises that signs, effects and beds share: wood, metal, water and air."""

import numpy as np

from narrator.audio.sound import VOICE_RATE
from narrator.audio.sounds.shaping import (
    ATTACK,
    Chance,
    Wave,
    convolved,
    dying,
    even,
    faded,
    mix,
    noise,
    ring,
    sine,
    times,
)

_PLANK = ((1, 1, 1), (1.58, 0.6, 0.7), (2.31, 0.55, 0.55), (3.4, 0.4, 0.4), (4.9, 0.3, 0.3))
_IRON = ((1, 1, 1), (1.47, 0.45, 0.7), (2.09, 0.5, 0.6), (2.76, 0.35, 0.4), (3.93, 0.2, 0.25))


def puff(chance: Chance, hertz: float, life: float, rise: float = ATTACK) -> Wave:
    """The noise of two things meeting."""
    middle = round(hertz)
    band = {middle // 6: -30, middle // 2: -3, middle: 0, middle * 2: -7, middle * 6: -34}
    return dying(noise(chance, 5 * life + rise, band), life, rise)


def tock(chance: Chance, hertz: float, life: float = 0.025) -> Wave:
    """Wood. Without the grain of noise, its clean tones would pass for a bell."""
    grain = 0.45 * puff(chance, 1.5 * hertz, 0.6 * life)
    return mix(
        (0, ring(hertz, life, _PLANK)), (0, grain), (0, 0.45 * puff(chance, min(3 * hertz, 2500), 0.006))
    )


def clink(chance: Chance, hertz: float, life: float = 0.06) -> Wave:
    return mix((0, ring(hertz, life, _IRON)), (0, 0.25 * puff(chance, 2500, 0.005)))


def thud(chance: Chance, hertz: float, life: float = 0.05) -> Wave:
    """A skin or a floor. It is tighter, and so higher, at the moment of the blow."""
    pitch = hertz * (1 + 0.4 * np.exp(-times(5 * life) / 0.02))
    skin = dying(sine(pitch), life) + dying(0.5 * sine(1.59 * pitch) + 0.35 * sine(2.3 * pitch), life / 2)
    return mix((0, skin), (0, 0.3 * puff(chance, 4 * hertz, life / 3)))


def bubble(hertz: float, life: float = 0.02, rise: float = ATTACK) -> Wave:
    """It rings higher as it nears the surface."""
    time = times(5 * life)
    return dying(sine(hertz * (1 + 0.22 * time / life)), life, rise)


def bubbles(chance: Chance, low: float, high: float, rise: float = ATTACK) -> list[Wave]:
    """Of all sizes. The large are louder and last longer."""
    pitches = chance.permutation(np.geomspace(low, high, 40)).tolist()
    return [(low / hertz) ** 0.5 * bubble(hertz, 0.003 + 7 / hertz, rise) for hertz in pitches]


def rasp(chance: Chance, per_second: Wave, hertz: float, life: float) -> Wave:
    """Wood that sticks and slips so many times a second."""
    slips = np.diff(np.floor(np.cumsum(per_second, dtype=np.float64) / VOICE_RATE), prepend=0)
    uneven = slips * chance.uniform(0.6, 1, len(slips))
    return even(convolved(faded(uneven, 0.06, 0.06), ring(hertz, life, _PLANK, 0.001)))
