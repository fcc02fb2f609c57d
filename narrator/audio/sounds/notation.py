"""Music as text: `D4 | G4:2 F#4:.5 r:.5 G3+B3`.

A note lasts one beat, or as many as follow its colon. `r` is a rest, `+` joins a chord, and the note
after a bar line is stressed.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from narrator.audio.sounds.instruments import Instrument
from narrator.audio.sounds.shaping import Chance, Wave, mix, room


def hertz_of(name: str) -> float:
    semitone = "C D EF G A B".index(name[0]) + name.count("#") - name.count("b")
    return float(440 * 2 ** (int(name[-1]) - 4 + (semitone - 9) / 12))


class Note(NamedTuple):
    names: list[str]
    beat: float
    beats: float
    stressed: bool


def read(notes: str) -> Iterator[Note]:
    beat = 0.0
    for bar in notes.split("|"):
        for place, word in enumerate(bar.split()):
            names, _, length = word.partition(":")
            beats = float(length or 1)
            yield Note([] if names == "r" else names.split("+"), beat, beats, place == 0)
            beat += beats


class Part(NamedTuple):
    instrument: Instrument
    notes: str
    strength: float = 1
    octave: int = 0


@dataclass(frozen=True)
class Piece:
    """Calling it plays it, so a piece is a recipe."""

    tempo: float  # beats a minute
    parts: list[Part]  # the melody first
    slowing: float = 0.2  # the last beat is longer by so much
    echo: float = 1.0  # seconds

    def __call__(self, chance: Chance) -> Wave:
        return room(mix(*(note for part in self.parts for note in self._played(chance, part))), self.echo)

    def _played(self, chance: Chance, part: Part) -> Iterator[tuple[float, Wave]]:
        total = sum(note.beats for note in read(self.parts[0].notes))

        def second(beat: float) -> float:
            return (beat + self.slowing * total / 4 * (beat / total) ** 4) * 60 / self.tempo

        for note in read(part.notes):
            start = second(note.beat)
            seconds = second(note.beat + note.beats) - start
            for place, name in enumerate(note.names):
                # A player is never exact, and rolls a chord from the bottom.
                late = chance.uniform(0, 0.01) + 0.02 * place
                strength = part.strength * chance.uniform(0.94, 1) * (1 if note.stressed else 0.87)
                wave = part.instrument(chance, hertz_of(name) * 2**part.octave, seconds)
                yield start + late, strength / len(note.names) ** 0.5 * wave
