"""The music. Most is in G major, which holds the notes of both chimes."""

from narrator.audio.sounds.instruments import (
    accordion,
    bassoon,
    celesta,
    clarinet,
    flute,
    harp,
    horn,
    hum,
    music_box,
    pizzicato,
    violin,
    whistle,
)
from narrator.audio.sounds.notation import Part, Piece
from narrator.audio.sounds.shaping import Chance, Wave, filtered, room

# The theme flows along in six-eight, hiccups an octave in its fourth bar, and carries on.
_THEME_OPENS = "D4 | G4:2 A4 B4 D5 B4 | E5:2 C5 D5:2 B4 |"
_UNDER_THE_OPENING = "r | G3 D4 B3 G3 B3 D4 | C3 G3 E4 B2 G3 D4 |"

THEME = Piece(
    250,
    [
        Part(flute, f"{_THEME_OPENS} C5 D5 E5 D5 B4 G4 | A4:2 A5:.5 r:1.5 F#4 A4 | G4:4"),
        Part(harp, f"{_UNDER_THE_OPENING} A2 E3 C4 B2 G3 D4 | D3+F#3:2 r:2 D3+C4:2 | G2+D3+B3:4", 0.3),
        Part(celesta, "r:21 A6:.5 r:3.5 | B5+G6:4", 0.16),
    ],
)
# The same opening, and then to bed without the hiccup.
EVENING = Piece(
    165,
    [
        Part(celesta, f"{_THEME_OPENS} C5 B4 A4 B4:2 A4 | G4:3", octave=1),
        Part(harp, f"{_UNDER_THE_OPENING} A2 E3 C4 D3 G3 F#3 | G2+D3+B3:3", 0.28, octave=1),
    ],
    slowing=0.35,
)

# Otto's "doo-dle-doo" is the first bar. Every bar has its rhythm: it asks three times, and then comes home.
_CALL = "B4:.5 G4:.5 D5:2"
_OTTO = f"{_CALL} | B4:.5 G4:.5 E5:2 | C5:.5 A4:.5 D5:2 | B4:.5 A4:.5 G4:2"
_UNDER_OTTO = "G3 D4 B3 | E3 C4 G3 | A3 D3 F#3 | D3 G2+D3+B3:2"

TUNE = Piece(104, [Part(music_box, _OTTO, octave=1), Part(music_box, _UNDER_OTTO, 0.25, octave=1)])
TUNE_WHISTLED = Piece(108, [Part(whistle, _OTTO, octave=1)])
TUNE_CALL = Piece(108, [Part(whistle, _CALL, octave=1)], slowing=0)
TUNE_BROKEN = Piece(90, [Part(whistle, "B4:.5 G4:.4", octave=1)], slowing=0)
# He whistles alone, she answers underneath, and the harp joins them.
TUNE_TOGETHER = Piece(
    92,
    [
        Part(whistle, _OTTO, octave=1),
        Part(hum, "r B3:2 | G4:.5 E4:.5 G4:2 | E4:.5 C4:.5 F#4:2 | D4:.5 C4:.5 B3:2", 0.45),
        Part(harp, _UNDER_OTTO, 0.4),
        Part(music_box, "r:10 B4+D5+G5:2", 0.2),
    ],
    slowing=0.35,
    echo=1.4,
)
TUNE_HUMMED = Piece(96, [Part(hum, _OTTO, octave=-1)])


def through_rock(chance: Chance) -> Wave:
    return room(filtered(TUNE_HUMMED(chance), {600: 0, 1200: -6, 3000: -30}), 2.2, 0.4)


FIDDLE = Piece(
    184,
    [
        Part(
            violin,
            "F#4:1.5 G4:.5 A4 | D5:2 A4 | B4:.5 C#5:.5 D5 B4 | A4:2 F#4 |"
            "G4 B4 E5 | F#5:1.5 E5:.5 D5 | E5 B4 C#5 | D5:3",
        ),
        Part(
            pizzicato, "D3 A3:2 | F#3 A3:2 | G3 B3:2 | D3 A3:2 | E3 B3:2 | D3 A3:2 | G3:2 A3 | D3+A3:3", 0.4
        ),
    ],
    echo=0.7,
)
DANCE = Piece(
    256,
    [
        Part(
            accordion,
            "G5 D5:.5 E5:.5 D5 B4 | C5 E5 A4:2 | F#5 D5:.5 E5:.5 D5 C5 | B4 D5 G4:2 |"
            "G5 D5:.5 E5:.5 D5 B4 | C5 E5 A5 G5 | F#5 D5 E5 F#5 | G5:2",
        ),
        Part(
            pizzicato,
            "G3 B3+D4 D3 B3+D4 | A3 C4+E4 E3 C4+E4 | D3 C4+F#4 A3 C4+F#4 | G3 B3+D4 D3 B3+D4 |"
            "G3 B3+D4 B2 B3+D4 | C3 C4+E4 C#3 A3+E4 | D3 A3+F#4 D3 C4+F#4 | G3+B3+D4:2",
            0.4,
        ),
    ],
    slowing=0,
    echo=0.7,
)
FANFARE = Piece(
    200,
    [
        Part(horn, "G4:1.5 D4:.5 G4 B4 | A4:1.5 E4:.5 A4 C5 | B4 D5 E5 F#5 | G5:4"),
        Part(horn, "B3:1.5 B3:.5 B3 D4 | C4:1.5 C4:.5 C4 E4 | D4 G4 G4 A4 | D4+B4:4", 0.35),
        Part(harp, "G3:4 | A3:4 | G3:2 C3 D3 | G3:4", 0.3),
    ],
)
LULLABY = Piece(
    144,
    [
        Part(music_box, "E5:2 G5 | D5:2 E5 | C5 A4 C5 | G4:3 | A4:2 C5 | E5:2 D5 | C5:2"),
        Part(harp, "C3 G3 E4 | B2 G3 D4 | A2 F3 C4 | C3 G3 E4 | F3 C4 F4 | G3 C4 B3 | C3+G3+E4:2", 0.2),
    ],
    slowing=0.3,
)
# From E minor to G major, by way of a C chord that turns minor.
FAREWELL = Piece(
    104,
    [
        Part(clarinet, "B4:2 E5 | D5:2 B4 | C5 B4 G4 | A4:3 | G4:3"),
        Part(harp, "E3 B3 G4 | B2 F#3 D4 | C3 G3 E4 | C3 G3 Eb4 | G2+D3+B3:3", 0.35),
    ],
    slowing=0.3,
    echo=1.5,
)
# The raised fourth lifts it, and it ends in the air.
WONDER = Piece(
    170,
    [
        Part(celesta, "D5 G5 A5 | C#6:2 A5 | B5 F#5 A5 | D6:3"),
        Part(harp, "G3+D4+B4:3 | G3+E4+A4:3 | G3+D4+F#4:3 | G3+D4+A4+B4:3", 0.35),
    ],
    echo=1.8,
)
# It heaves itself up by semitones, slides back, and is pleased with that.
SNAIL = Piece(
    132,
    [
        Part(bassoon, "G3:1.5 r:.5 A3:1.5 r:.5 | A#3 B3:2 r | D4:1.5 C#4:.5 C4 A3 | G3:1.5 r:1.5"),
        Part(pizzicato, "r:1.5 D4:2 D4:.5 | r:3 G4 | r:4 | r:2 G4+D5", 0.35),
    ],
    echo=0.6,
)
