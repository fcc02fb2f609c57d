"""Each plays one note: (chance, hertz, seconds). A struck one rings on for a little longer."""

from collections.abc import Callable

import numpy as np

from narrator.audio.sounds.shaping import (
    Chance,
    Wave,
    buzz,
    curve,
    even,
    faded,
    ring,
    rush,
    sine,
    times,
    tone,
    wander,
    within,
)

Instrument = Callable[[Chance, float, float], Wave]

CLOSED_LIPS = {200: 0, 450: 0, 900: -6, 1500: -18, 2200: -16, 4000: -45}
_VIOLIN = {200: -8, 290: 2, 370: -1, 480: 3, 700: 0, 1050: 1, 1500: -7, 2400: 0, 3400: -6, 7000: -30}
_TINE = ((1, 1, 1), (2, 0.12, 0.5), (3, 0.04, 0.3), (6.27, 0.22, 0.09))
_STRING = tuple((n * (1 + 0.0002 * n * n), 1 / n**1.4, 1 / n**0.7) for n in range(1, 8))
_LEGATO = 0.04  # a held note lasts so far into the next


def music_box(chance: Chance, hertz: float, seconds: float) -> Wave:
    return within(seconds + 1.1, ring(hertz, 0.4 + seconds / 8, _TINE))


def celesta(chance: Chance, hertz: float, seconds: float) -> Wave:
    modes = ((1, 1, 1), (1.003, 0.2, 1), (2.76, 0.14, 0.25), (4, 0.08, 0.2))
    return within(seconds + 0.9, ring(hertz, 0.3 + seconds / 5, modes))


def harp(chance: Chance, hertz: float, seconds: float) -> Wave:
    return within(seconds + 0.7, ring(hertz, 0.35 + seconds / 4, _STRING))


def pizzicato(chance: Chance, hertz: float, seconds: float) -> Wave:
    return ring(hertz, 0.13, _STRING)


def _sung(chance: Chance, hertz: float, seconds: float, scoop: float, vibrato: float) -> Wave:
    """A living pitch: it comes from below, is never quite steady, and trembles once it has settled."""
    seconds += _LEGATO
    time = times(seconds)
    tremble = vibrato * np.clip(3 * time - 0.4, 0, 1) * np.sin(2 * np.pi * chance.uniform(5, 5.7) * time)
    unsteady = wander(chance, seconds, 25, -0.002, 0.002)
    return np.asarray(hertz * (1 - scoop * np.exp(-time / 0.025) + tremble + unsteady))


def _held(wave: Wave, seconds: float, rise: float) -> Wave:
    breath = curve(seconds + _LEGATO, 0.9, 1, 0.95, 0.7)
    return faded(0.5 * even(wave) * breath, min(rise, seconds / 3), min(0.05 + seconds / 6, 0.25))


def flute(chance: Chance, hertz: float, seconds: float) -> Wave:
    pitch = _sung(chance, hertz, seconds, 0.008, 0.005)
    return _held(
        tone(pitch, (1, 0.28, 0.16, 0.04, 0.02)) + 0.02 * rush(chance, 2 * pitch, 1200), seconds, 0.04
    )


def whistle(chance: Chance, hertz: float, seconds: float) -> Wave:
    pitch = _sung(chance, hertz, seconds, 0.07, 0.009)
    return _held(sine(pitch) + 0.04 * rush(chance, pitch, 500), seconds, 0.04)


def hum(chance: Chance, hertz: float, seconds: float) -> Wave:
    return _held(buzz(_sung(chance, hertz, seconds, 0.06, 0.013), CLOSED_LIPS), seconds, 0.06)


def violin(chance: Chance, hertz: float, seconds: float) -> Wave:
    pitch = _sung(chance, hertz, seconds, 0.015, 0.008)
    return _held(buzz(pitch, _VIOLIN) + 0.012 * rush(chance, 4 * pitch, 2500), seconds, 0.05)


def clarinet(chance: Chance, hertz: float, seconds: float) -> Wave:
    pitch = _sung(chance, hertz, seconds, 0.005, 0.002)
    return _held(tone(pitch, (1, 0.06, 0.4, 0.07, 0.16, 0.03, 0.04)), seconds, 0.07)


def accordion(chance: Chance, hertz: float, seconds: float) -> Wave:
    """Two reeds that are tuned a little apart, played short."""
    seconds *= 0.8
    pitch, reed = _sung(chance, hertz, seconds, 0, 0), (1, 0.45, 0.4, 0.16, 0.14, 0.06, 0.04)
    return _held(tone(pitch, reed) + 0.4 * tone(1.006 * pitch, reed), seconds, 0.02)


def horn(chance: Chance, hertz: float, seconds: float) -> Wave:
    """Brass grows brighter as it grows louder."""
    seconds *= 0.85
    pitch = _sung(chance, hertz, seconds, 0.025, 0.002)
    shine = faded(tone(pitch, (0, 0.3, 0.42, 0.3, 0.18, 0.1, 0.05, 0.02)), 0.07, seconds * 0.7)
    return _held(tone(pitch, (1, 0.3, 0.08)) + shine, seconds, 0.025)


def bassoon(chance: Chance, hertz: float, seconds: float) -> Wave:
    body = {150: -2, 330: 0, 500: 5, 800: -2, 1150: 1, 2000: -14, 4500: -40}
    return _held(buzz(_sung(chance, hertz, seconds, 0.08, 0.004), body), seconds, 0.05)
