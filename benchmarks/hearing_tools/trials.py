"""What is played to a listener, and what should come of it."""

import csv
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from narrator.audio.files import read_sound
from narrator.audio.sound import Samples

from .rooms import babble, in_room, padded, ringing_room

# Seconds of ringing, and how far the direct sound stands above it in decibels.
HARD_ROOMS = [(0.4, 0), (0.55, -3), (0.65, -2)]


@dataclass(frozen=True)
class Trial:
    name: str
    condition: str
    group: str
    language: str
    phrases: tuple[str, ...]
    expected: str | None  # None: anything accepted is a false action
    audio: Callable[[], Samples]


class Corpus:
    """A folder with manifest.tsv, phrases.de.txt, phrases.en.txt and the recordings."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        with (folder / "manifest.tsv").open(encoding="utf-8") as manifest:
            self._rows = list(csv.DictReader(manifest, delimiter="\t"))
        self._rooms, self._noises = self._sounds("rir"), self._sounds("noise")
        talk = self._sounds("talk", every=3)
        self._hard_rooms = [ringing_room(*room, seed) for seed, room in enumerate(HARD_ROOMS)]
        cafes = [babble(talk, voices, seed) for seed, voices in enumerate((8, 3, 6), 1)]
        self._hard_noises = [cafes[0], self._noises[1], cafes[1], self._noises[2], cafes[2]]

    def _sounds(self, kind: str, every: int = 1) -> list[Samples]:
        rows = [row for row in self._rows if row["kind"] == kind][::every]
        return [read_sound(self._folder / row["path"]) for row in rows]

    def heard_in(self, condition: str, speech: Samples, turn: int) -> Samples:
        """Rooms and noises take turns."""
        if condition not in ("table", "hard"):
            return padded(speech)
        hard = condition == "hard"
        rooms, noises = (self._hard_rooms, self._hard_noises) if hard else (self._rooms, self._noises)
        return in_room(speech, rooms[turn % len(rooms)], noises[turn % len(noises)], turn)

    def trials(self, condition: str) -> Iterator[Trial]:
        kind = "talk" if condition == "talk" else "command"
        spoken = (row for row in self._rows if row["kind"] in ("command", "talk"))
        for turn, row in enumerate(spoken):
            if row["kind"] == kind:
                language = row["language"]
                children = kind == "command" and row["age_group"] == "child"
                lines = (self._folder / f"phrases.{language}.txt").read_text(encoding="utf-8").splitlines()
                yield Trial(
                    row["path"],
                    condition,
                    f"{language} children" if children else language,
                    language,
                    tuple(filter(None, lines)),
                    row["text"] if kind == "command" else None,
                    partial(self._recording, row["path"], condition, turn),
                )

    def _recording(self, path: str, condition: str, turn: int) -> Samples:
        return self.heard_in(condition, read_sound(self._folder / path), turn)
