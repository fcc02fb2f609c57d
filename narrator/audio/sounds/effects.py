"""Noises that are heard between two sentences."""

import numpy as np

from narrator.audio.sounds import materials
from narrator.audio.sounds.instruments import celesta
from narrator.audio.sounds.materials import bubble, clink, puff, rasp, thud, tock
from narrator.audio.sounds.notation import Part, Piece, hertz_of
from narrator.audio.sounds.shaping import (
    Chance,
    Wave,
    buzz,
    curve,
    dying,
    even,
    faded,
    filtered,
    mix,
    noise,
    ring,
    room,
    rush,
    scattered,
    sine,
    times,
    tone,
    wander,
    within,
)

_VOWEL_I = {200: -8, 480: 2, 800: 0, 1300: -9, 2100: 7, 2500: 1, 2900: 3, 4200: -20, 7000: -45}
# Hum, strike note, minor third, fifth, octave and above. A bell is not quite round, so some come in pairs.
_BELL = (
    *((0.5, 0.3, 1), (1, 0.6, 0.8), (1.005, 0.25, 0.8), (1.19, 0.55, 0.7), (1.5, 0.2, 0.5)),
    *((2, 0.9, 0.55), (2.007, 0.3, 0.55), (2.62, 0.25, 0.3), (3.01, 0.5, 0.3), (4.15, 0.35, 0.2)),
    *((5.43, 0.2, 0.12), (6.8, 0.12, 0.08)),
)
_BEAK = {250: -6, 700: 3, 1100: 9, 1700: -2, 2400: 2, 3600: -16, 7000: -45}


def _hic(chance: Chance, hertz: float) -> Wave:
    """A breath, a vowel that leaps up, and a throat that snaps shut, all inside a bubble."""
    pitch = hertz * curve(0.14, 1, 1.3, 1.7, 1.95, 2)
    vowel = faded(even(buzz(pitch, _VOWEL_I)), 0.02, 0.015)
    breath = faded(noise(chance, 0.07, {500: -25, 2100: 0, 3000: -4, 6000: -30}), 0.04, 0.02)
    return mix(
        (0, 0.15 * breath),
        (0.04, vowel),
        (0.1, 0.9 * bubble(2 * hertz, 0.03)),
        (0.23, 0.25 * puff(chance, 2000, 0.008)),
    )


def hiccup(chance: Chance) -> Wave:
    """A gurgle that rises, a gulp, a held breath, the hic, and the water falling back."""
    gurgle = [
        (0.62 * (n / 13) ** 0.8, bubble((240 + 24 * n) * chance.uniform(0.8, 1.3), 0.024)) for n in range(13)
    ]
    gulp = tone(curve(0.24, 460, 280, 180, 200, 350, 540), (1, 0.5, 0.2)) * curve(
        0.24, 1, 0.9, 0.25, 0.9, 1, 0.3
    )
    drops = ((1.58, 1150), (1.67, 900), (1.72, 1400), (1.9, 760))
    return room(
        mix(
            (0, 1.3 * mix(*gurgle)),
            (0, 0.6 * scattered(chance, 0.6, 30, materials.bubbles(chance, 450, 1400))),
            (0.74, 0.95 * faded(gulp, 0.012)),
            (1.2, _hic(chance, hertz_of("G4"))),
            *((at, 0.7 * bubble(hertz, 0.018)) for at, hertz in drops),
        )
    )


def hiccup_faint(chance: Chance) -> Wave:
    """Three tired bubbles and half a hic."""
    tired = [(at, 0.7 * bubble(hertz, 0.025)) for at, hertz in ((0, 330), (0.17, 290), (0.42, 250))]
    muffled = filtered(
        mix(*tired, (0.85, 0.45 * _hic(chance, hertz_of("E4")))), {700: 0, 2000: -12, 5000: -30}
    )
    return room(muffled, 0.9, 0.4)


def honk(chance: Chance) -> Wave:
    """A bulb horn with its nose in the air: a small squeeze, and a long one that droops."""

    def squeeze(seconds: float, note: str) -> Wave:
        pitch = hertz_of(note) * curve(seconds, 0.86, 1, 1.01, 1, 1, 0.98, 0.9)
        return faded(buzz(pitch, _BEAK) + 0.3 * buzz(1.025 * pitch, _BEAK), 0.025, seconds / 4)

    return room(mix((0, 0.5 * squeeze(0.08, "D4")), (0.08, squeeze(0.34, "F#4"))))


def splash(chance: Chance) -> Wave:
    sheet = dying(noise(chance, 1, {150: -20, 600: 0, 2500: -3, 8000: -22}), 0.22, 0.04)
    spray = dying(scattered(chance, 1.1, 220, materials.bubbles(chance, 500, 3000)), 0.5)
    return room(
        mix((0, 0.5 * bubble(220, 0.03)), (0.02, 0.7 * sheet * wander(chance, 1, 40, 0.5, 1)), (0.1, spray))
    )


def drip(chance: Chance) -> Wave:
    return room(mix((0, bubble(880, 0.022)), (0.55, 0.7 * bubble(1100, 0.018))), 1.1, 0.35)


def bubbles(chance: Chance) -> Wave:
    starts = 0.075 * np.arange(16) + chance.uniform(0, 0.06, 16)
    return room(
        mix(
            *((at, chance.uniform(0.4, 1) * bubble(chance.uniform(280, 650) * (1 + at / 2))) for at in starts)
        )
    )


def knock(chance: Chance) -> Wave:
    raps = ((0, 1), (0.2, 0.8), (0.4, 0.95))
    return room(mix(*((at, force * tock(chance, 215 * chance.uniform(0.97, 1.03))) for at, force in raps)))


def hammer(chance: Chance) -> Wave:
    """The nail rings higher as it goes in."""
    blows = [
        mix((0, tock(chance, 310, 0.02)), (0, 0.5 * clink(chance, 1400 + 130 * n, 0.025))) for n in range(4)
    ]
    return room(mix(*zip((0, 0.36, 0.71, 1.08), blows, strict=True)))


def pickaxe(chance: Chance) -> Wave:
    def blow(hertz: float) -> Wave:
        grit = dying(scattered(chance, 0.35, 14, [puff(chance, 1800, 0.004)]), 0.2)
        return mix((0, clink(chance, hertz, 0.045)), (0, 0.6 * puff(chance, 600, 0.02)), (0.05, 0.3 * grit))

    return room(mix((0, blow(1180)), (0.7, blow(1240))), 1.1, 0.35)


def creak(chance: Chance) -> Wave:
    there = rasp(chance, curve(0.8, 22, 45, 95, 130, 120) * wander(chance, 0.8, 20, 0.9, 1.1), 480, 0.008)
    back = rasp(chance, curve(0.45, 90, 55, 20), 440, 0.008)
    return room(mix((0, there), (0.92, 0.8 * back)))


def rattle(chance: Chance) -> Wave:
    """Spoons and cups hop together, and each settles in its own time."""
    hops = []
    for hertz in (1050, 1380, 1720, 2150):
        cup, start, span = clink(chance, hertz, 0.03), chance.uniform(0, 0.1), chance.uniform(0.7, 1.1)
        hops += [(start + span * (1 - 0.85**n), 0.84**n * chance.uniform(0.6, 1) * cup) for n in range(11)]
    return room(mix(*hops))


def bell(chance: Chance) -> Wave:
    """The old bell always was out of tune: its note lies between two keys."""
    strike = mix((0, ring(403, 0.8, _BELL)), (0, 0.5 * clink(chance, 1500, 0.04)))
    return within(3, mix((0, strike), (0.9, 0.85 * filtered(strike, {500: 2, 1500: -6}))))


def handbell(chance: Chance) -> Wave:
    strike = ring(hertz_of("D6"), 0.26, ((1, 1, 1), (1.004, 0.3, 1), (2.41, 0.45, 0.5), (3, 0.25, 0.35)))
    strike = mix((0, strike), (0, 0.4 * clink(chance, 1900, 0.02)))
    swings = ((0, 1), (0.13, 0.6), (0.32, 0.9), (0.45, 0.6), (0.64, 1))
    return room(mix(*((at, force * strike) for at, force in swings)))


def sleigh_bells(chance: Chance) -> Wave:
    bells = [clink(chance, hertz, 0.045) for hertz in chance.uniform(1900, 2900, 9)]
    trot = ((0.21 * n, (0.55 if n % 2 else 1) * even(scattered(chance, 0.08, 14, bells))) for n in range(9))
    return room(faded(filtered(mix(*trot), {3500: 0, 8000: -10}), 0.2, 0.5))


def clock(chance: Chance) -> Wave:
    return room(mix(*((0.45 * n, tock(chance, 640 if n % 2 else 860, 0.014)) for n in range(4))))


def machine(chance: Chance) -> Wave:
    """It is wound up, whirs and clatters, and rings when it is done."""
    winding = rasp(chance, curve(0.45, 18, 30), 950, 0.005)
    whir = faded(buzz(curve(1.3, 70, 130, 140, 140, 100), {100: -15, 600: 0, 3000: -14, 7000: -40}), 0.2, 0.2)
    cogs = [tock(chance, hertz, 0.014) for hertz in (330, 760, 520, 760)]
    clatter = ((0.55 + 0.1 * n, 0.8 * cogs[n % 4]) for n in range(12))
    done = 0.6 * ring(hertz_of("G6"), 0.17, ((1, 1, 1), (2.7, 0.2, 0.4)))
    return room(mix((0, 0.13 * winding), (0.5, 0.4 * whir), *clatter, (1.85, done)))


def boing(chance: Chance) -> Wave:
    time = times(0.9)
    pitch = (290 - 150 * np.exp(-time / 0.09)) * (
        1 + 0.16 * np.exp(-time / 0.5) * np.sin(2 * np.pi * 13 * time)
    )
    return room(dying(buzz(pitch, {200: 0, 800: 5, 1500: -5, 4000: -30}), 0.24))


def pop(chance: Chance) -> Wave:
    """A cork."""
    return room(mix((0, bubble(430, 0.022)), (0, 0.3 * puff(chance, 1200, 0.006))), 0.8, 0.25)


def gust(chance: Chance) -> Wave:
    swell = curve(2.2, 0.1, 0.5, 1, 0.75, 0.85, 0.35, 0)
    pitch = 300 + 480 * swell
    air = rush(chance, pitch, 350) + 0.6 * rush(chance, 1.3 * pitch, 40)
    return faded((air + 0.6 * noise(chance, 2.2, {60: -20, 300: 0, 6000: -26})) * swell, 0.1, 0.3)


def thunder(chance: Chance) -> Wave:
    """Far off: no crack, only the roll."""
    rumble = noise(chance, 2.9, {35: -24, 100: 0, 280: -1, 700: -14, 2500: -48})
    rolling = curve(2.9, 0.2, 1, 0.55, 0.85, 0.4, 0.45, 0.18, 0) * wander(chance, 2.9, 14, 0.4, 1)
    return faded(rumble * rolling, 0.2, 0.4)


def sparkle(chance: Chance) -> Wave:
    return within(1.8, Piece(800, [Part(celesta, "G5 B5 D6 A5 E6 B5 G6 D6 A6")], 0.6, 1.2)(chance))


def drum(chance: Chance) -> Wave:
    beats = ((0, 150, 1), (0.3, 200, 0.6), (0.45, 200, 0.65), (0.6, 150, 0.9), (0.9, 150, 1))
    return room(mix(*((at, force * thud(chance, hertz, 0.09)) for at, hertz, force in beats)))


def stamp(chance: Chance) -> Wave:
    """On the ink pad, and then on the form."""
    form = mix(
        (0, thud(chance, 150, 0.035)),
        (0, 0.7 * tock(chance, 330, 0.018)),
        (0, 0.3 * puff(chance, 1500, 0.015)),
    )
    return room(mix((0, 0.4 * thud(chance, 190, 0.025)), (0.3, form)))


def saw(chance: Chance) -> Wave:
    def stroke(teeth: float, hertz: float) -> Wave:
        speed = curve(0.3, 0.4, 0.9, 1, 0.9, 0.4)
        dust = rush(chance, hertz * (1 + speed), 1400) * (1 + 0.7 * sine(teeth * speed))
        return faded((dust + 0.7 * rasp(chance, teeth * speed, 520, 0.003)[: len(dust)]) * speed, 0.05, 0.06)

    strokes = ((0.34 * n, 0.6 * stroke(110, 950) if n % 2 else stroke(150, 750)) for n in range(6))
    return room(filtered(mix(*strokes), {3000: 0, 8000: -15}))


def _slide_whistle(chance: Chance, *hertz: float) -> Wave:
    pitch = curve(0.75, *hertz) * (1 + 0.012 * sine(curve(0.75, 6, 7)))
    return room(faded(tone(pitch, (1, 0.06, 0.1)) + 0.06 * rush(chance, pitch, 700), 0.05, 0.1))


def slide_up(chance: Chance) -> Wave:
    return _slide_whistle(chance, 392, 450, 580, 800, 1100, 1175)


def slide_down(chance: Chance) -> Wave:
    return _slide_whistle(chance, 1175, 1080, 800, 580, 450, 370)


def tumble(chance: Chance) -> Wave:
    """A pile comes down, and one last piece after it."""
    starts = 0.9 * np.linspace(0, 1, 14) ** 1.3 + chance.uniform(0, 0.05, 14)
    pieces = (
        (at, chance.uniform(0.5, 1) * tock(chance, chance.uniform(330, 760) / (1 + at))) for at in starts
    )
    return room(mix(*pieces, (1.35, 0.6 * tock(chance, 620)), (1.46, 0.3 * tock(chance, 620))))


def burner(chance: Chance) -> Wave:
    flame = noise(chance, 1.8, {50: -15, 160: 0, 600: -3, 2000: -11, 8000: -28})
    return faded(flame * wander(chance, 1.8, 35, 0.65, 1) * curve(1.8, 1, 0.85, 0.8, 0.8), 0.15, 0.45)


def bees(chance: Chance) -> Wave:
    def bee(hertz: float) -> Wave:
        nearness = wander(chance, 2.4, 2, 0.15, 1)
        pitch = hertz * (0.93 + 0.1 * nearness) * wander(chance, 2.4, 14, 0.985, 1.015)
        return tone(pitch, [1 / n for n in range(1, 16)]) * nearness

    swarm = mix(*((0, bee(hertz)) for hertz in (196, 218, 233, 251)))
    return faded(filtered(swarm, {200: -4, 500: 0, 1800: -1, 4000: -14}), 0.35, 0.7)


def owl(chance: Chance) -> Wave:
    """As on an ocarina."""

    def hoot(seconds: float) -> Wave:
        pitch = curve(seconds, 440, 500, 494, 480, 440)
        return faded(tone(pitch, (1, 0.08, 0.03)) + 0.05 * rush(chance, pitch, 400), 0.05, seconds / 2)

    return room(mix((0, hoot(0.35)), (0.65, 0.6 * hoot(0.13)), (0.85, hoot(0.65))), 1.2, 0.3)


def frog(chance: Chance) -> Wave:
    """As on a wooden frog, scraped with a stick."""
    low, high = rasp(chance, curve(0.2, 40, 60), 480, 0.007), rasp(chance, curve(0.16, 70, 95), 640, 0.006)
    croak = mix((0, low), (0.23, high))
    return room(mix((0, croak), (0.65, 0.85 * croak)))
