"""Places and weather, to loop under the voice."""

import numpy as np

from narrator.audio.sound import VOICE_RATE
from narrator.audio.sounds.materials import bubble, bubbles, puff, rasp, tock
from narrator.audio.sounds.notation import hertz_of
from narrator.audio.sounds.shaping import (
    Chance,
    Wave,
    curve,
    even,
    faded,
    filtered,
    mix,
    noise,
    room,
    rush,
    scattered,
    sine,
    times,
    tone,
    wander,
)

SECONDS = 13  # one of them goes into the seam
_ROOM_FOR_SPEECH = {40: -20, 100: 0, 700: 0, 1200: -4, 2000: -7, 4000: -7, 6000: -5, 10000: -12}
_FINE = 0.001  # grains this quiet may begin at once; with a slower attack rain would not patter


def _bed(*layers: tuple[float, Wave]) -> Wave:
    """Layers, each at its share of the level."""
    count = SECONDS * VOICE_RATE
    return filtered(mix(*((0, share * even(wave[:count])) for share, wave in layers)), _ROOM_FOR_SPEECH)


def _air(chance: Chance, hertz: int, calm: float = 0.6) -> Wave:
    hush = noise(chance, SECONDS, {hertz // 4: -12, hertz: 0, 3 * hertz: -15, 10000: -56})
    return hush * wander(chance, SECONDS, 0.6, calm, 1)


def _gusts(chance: Chance, hertz: float) -> Wave:
    force = wander(chance, SECONDS, 0.7, 0.35, 1) * wander(chance, SECONDS, 3, 0.9, 1)
    pitch = hertz * (0.55 + force)
    return (rush(chance, pitch, 220) + 0.6 * rush(chance, 1.45 * pitch, 30)) * force


def _patter(chance: Chance, count: int) -> Wave:
    drops = [puff(chance, hertz, 0.003, _FINE) for hertz in np.geomspace(350, 3500, 24)]
    return scattered(chance, SECONDS, count, drops)


def _at(wave: Wave, *starts: float) -> Wave:
    return mix(*((start, wave) for start in starts), (0, 0 * times(SECONDS)))


def river(chance: Chance) -> Wave:
    babble = scattered(chance, SECONDS, 1500, bubbles(chance, 280, 2200, 0.002))
    return _bed((1, babble), (0.6, _air(chance, 420, 0.8)))


def lake(chance: Chance) -> Wave:
    """Small waves, each of which clucks under the jetty."""
    clucks = bubbles(chance, 220, 900)

    def wave() -> Wave:
        wash = noise(chance, 3, {80: -15, 350: 0, 1200: -9, 8000: -30}) * curve(
            3, 0, 0.5, 1, 0.5, 0.25, 0.1, 0
        )
        return mix((0, 0.15 * wash), (0.8, scattered(chance, 0.9, 14, clucks)))

    waves = mix(*((at, chance.uniform(0.7, 1) * wave()) for at in (0, 2.2, 4.9, 7, 9.6, 12)))
    return _bed((1, waves), (0.35, _air(chance, 250)))


def rain(chance: Chance) -> Wave:
    puddle = scattered(chance, SECONDS, 60, bubbles(chance, 600, 1800, 0.002))
    return _bed((1, _patter(chance, 2600)), (0.25, puddle), (0.8, _air(chance, 380, 0.85)))


def storm(chance: Chance) -> Wave:
    """Heard from indoors."""
    roll = noise(chance, 4, {40: -10, 110: 0, 500: -18, 2000: -50}) * wander(chance, 4, 9, 0.4, 1)
    return _bed((0.8, _patter(chance, 4000)), (0.9, _gusts(chance, 330)), (0.5, _at(faded(roll, 0.8, 3), 5)))


def fire(chance: Chance) -> Wave:
    snaps = [puff(chance, hertz, 0.0015, _FINE / 2) for hertz in np.geomspace(900, 5000, 16)]
    crackle = (
        scattered(chance, SECONDS, 520, snaps)[: SECONDS * VOICE_RATE]
        * wander(chance, SECONDS, 4, 0.3, 1) ** 2
    )
    return _bed((0.75, crackle), (1, _air(chance, 170) * wander(chance, SECONDS, 9, 0.5, 1)))


def wind(chance: Chance) -> Wave:
    return _bed((1, _gusts(chance, 380)), (0.5, _air(chance, 300)))


def mine(chance: Chance) -> Wave:
    """Drips in a large, friendly hollow."""
    starts = (1.2, 2.7, 3.2, 5.1, 6.9, 8, 8.3, 10.2, 11.5)
    drips = mix(*((at, chance.uniform(0.5, 1) * bubble(chance.uniform(520, 1100))) for at in starts))
    return _bed(
        (0.75, room(drips, 2, 0.9)),
        (0.5, rush(chance, curve(SECONDS, 196, 196), 25)),
        (0.8, _air(chance, 190)),
    )


def night(chance: Chance) -> Wave:
    def cricket(hertz: float, every: float) -> Wave:
        pulse = faded(sine(curve(0.022, hertz, 0.98 * hertz)), 0.008, 0.012)
        chirp = mix((0, 0.7 * pulse), (0.034, pulse), (0.068, pulse))
        starts = np.arange(0, SECONDS, every)
        return mix(*((at + chance.uniform(0, 0.04), chance.uniform(0.5, 1) * chirp) for at in starts))

    return _bed((0.65, room(cricket(4300, 0.6))), (0.35, room(cricket(3800, 0.8))), (1, _air(chance, 170)))


def meadow(chance: Chance) -> Wave:
    def bird(notes: int, seconds: float, *hertz: float) -> Wave:
        calls = (curve(seconds, *hertz) * chance.uniform(0.94, 1.06) for _ in range(notes))
        return mix(*((1.6 * seconds * n, faded(sine(call), 0.02, 0.03)) for n, call in enumerate(calls)))

    birds = mix(
        (1.1, bird(3, 0.11, 2700, 3600, 3200)),
        (3.6, 0.6 * bird(7, 0.05, 4300, 3400)),
        (5.9, bird(2, 0.22, 3000, 3300, 2500, 2400)),
        (8.3, 0.7 * bird(4, 0.1, 2800, 3700, 3300)),
        (10.7, 0.5 * bird(5, 0.05, 4200, 3300)),
    )
    bee = faded(tone(220 * wander(chance, 4, 5, 0.95, 1.05), (1, 0.7, 0.5, 0.3, 0.15)), 2, 2)
    return _bed((0.55, room(birds, 0.9, 0.4)), (0.25, _at(bee, 6)), (1, _air(chance, 250, 0.4)))


def workshop(chance: Chance) -> Wave:
    """A clock, a wheel and a ratchet. Clock and wheel keep whole seconds, and so their pace at the seam."""
    ticks = mix(*((0.25 + n / 2, tock(chance, 470 if n % 2 else 600, 0.014)) for n in range(2 * SECONDS)))
    wheel = rush(chance, curve(SECONDS, 180, 180), 70) * (1 + 0.4 * sine(curve(SECONDS, 1, 1)))
    ratchet = _at(rasp(chance, curve(0.6, 14, 22), 700, 0.006), 3.1, 4, 9.3)
    return _bed((0.6, room(ticks)), (0.7, wheel), (0.25, ratchet), (0.6, _air(chance, 260, 0.9)))


def sky(chance: Chance) -> Wave:
    """Thin air, which sings an open chord in the ropes."""
    ropes = (
        sine(hertz * wander(chance, SECONDS, 6, 0.996, 1.004)) * wander(chance, SECONDS, 0.5, 0.2, 1) ** 2
        for hertz in map(hertz_of, ["G3", "D4", "A4", "D5"])
    )
    return _bed((0.9, mix(*((0, rope) for rope in ropes))), (1, _air(chance, 480, 0.5)))
