"""Short signs in the theme's key. Each has its own material and rhythm, so that it can be learnt by ear."""

from narrator.audio.sounds.instruments import CLOSED_LIPS, celesta, flute, harp, horn, pizzicato
from narrator.audio.sounds.materials import clink, puff, thud, tock
from narrator.audio.sounds.notation import Part, Piece, hertz_of
from narrator.audio.sounds.shaping import Chance, Wave, buzz, curve, faded, mix, room, rush, within


def _sign(*entries: tuple[float, Wave]) -> Wave:
    return within(0.7, room(mix(*entries), 0.4))


def wood(chance: Chance) -> Wave:
    """Two logs on the pile."""
    return _sign((0, tock(chance, hertz_of("E4"), 0.025)), (0.17, tock(chance, hertz_of("E4"), 0.03)))


def food(chance: Chance) -> Wave:
    """A contented "mmm", up and over."""
    pitch = curve(0.5, *map(hertz_of, ["D4", "E4", "A4", "A4", "F#4", "D4", "D4"]))
    return _sign((0, faded(buzz(pitch, CLOSED_LIPS), 0.05, 0.15)))


def coins(chance: Chance) -> Wave:
    falling = ((0, "G6", 0.7), (0.07, "B6", 0.5), (0.12, "A6", 0.5), (0.21, "G6", 1))
    return _sign(*((at, size * clink(chance, hertz_of(note), 0.08 * size)) for at, note, size in falling))


def ore(chance: Chance) -> Wave:
    """One blow on an anvil."""
    return _sign((0, clink(chance, hertz_of("E5"), 0.16)), (0, 0.6 * thud(chance, hertz_of("E3"))))


def heart(chance: Chance) -> Wave:
    """A heartbeat on the harp."""
    return within(0.7, Piece(280, [Part(pizzicato, "B3+D4", 0.9), Part(harp, "r | G4+B4")], 0, 0.4)(chance))


def trophy(chance: Chance) -> Wave:
    parts = [
        Part(horn, "D5 D5 D5 | G5:6"),
        Part(horn, "B4 B4 B4 | B4:6", 0.5),
        Part(celesta, "r:3 G6:3", 0.3),
    ]
    return within(1.5, Piece(520, parts, 0, 0.7)(chance))


def sticker(chance: Chance) -> Wave:
    """Peeled off, pressed down, and it shines."""
    peel = faded(rush(chance, curve(0.2, 900, 1400, 2800), 900), 0.12, 0.03)
    shine = celesta(chance, hertz_of("D6"), 0)
    return _sign((0, 0.3 * peel), (0.25, 0.5 * puff(chance, 500, 0.02)), (0.27, 0.7 * shine))


def dice(chance: Chance) -> Wave:
    """It bounces ever quicker, and settles."""
    faces = map(hertz_of, ["A5", "C6", "G5", "B5", "A5", "C6", "B5", "A5"])
    bounces = ((0.62 * (1 - 0.8**n), 0.88**n * tock(chance, hertz, 0.009)) for n, hertz in enumerate(faces))
    return _sign(*bounces)


def welcome(chance: Chance) -> Wave:
    """The theme's first steps up."""
    return within(0.7, Piece(620, [Part(flute, "G4 A4 B4 | D5:3")], 0, 0.4)(chance))
