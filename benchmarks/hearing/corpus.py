"""Real recordings as trials, in two halves that share no speaker, room or noise.

The judgement is fitted on one half, and the figures are reported from the other. The German phrases have
only one reader, so there it is her sentences that are divided.
"""

import csv
import random
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Literal
from zlib import crc32

import numpy as np

from benchmarks.hearing.rooms import RATE, babble, in_room, padded, ringing_room, running_tap
from narrator.audio.files import read_sound
from narrator.audio.sound import Samples

Half = Literal["fit", "report"]
# Seconds of ringing, and how far the direct sound stands above it in decibels.
SIMULATED = {
    "fit": [(0.3, 2), (0.45, -4), (0.5, 1), (0.6, -1), (0.7, -3), (0.6, -6)],
    "report": [(0.4, 0), (0.55, -3), (0.65, -2)],
}
MENU, EXAMPLES = 12, 3


@dataclass(frozen=True)
class Trial:
    name: str
    group: str
    language: str
    phrases: tuple[str, ...]
    expected: str | None  # None: anything that is taken is a false action
    audio: Callable[[], Samples]
    speaker: str = ""
    examples: tuple["Trial", ...] = ()


def half_of(row: dict) -> Half:
    speaker = row["speaker"]
    if row["source"] == "heidelberg-digits":  # too few speakers to leave it to chance
        return "report" if int(speaker[-2:]) % 4 else "fit"
    one_reader = row["source"] in ("kerstin", "speech-to-phrase")
    return "report" if crc32((row["text"] if one_reader else speaker).encode()) % 2 else "fit"


class Corpus:
    """docs/hearing.md describes the folder."""

    def __init__(self, folder: Path, half: Half) -> None:
        self._folder, self._half = folder, half
        self._words, self._phrases = self._rows(folder), self._rows(folder / "phrases")
        every_other = slice(half == "fit", None, 2)
        recorded = self._sounds(self._words + self._phrases, "rir")
        recorded = recorded[:3] + recorded[3:][1::2] if half == "fit" else recorded[3:][::2]
        seed = 100 * (half == "fit")
        self.rooms = [ringing_room(*room, seed + n) for n, room in enumerate(SIMULATED[half])] + recorded
        talk = self._sounds([row for row in self._words if half_of(row) == half][::2], "talk")
        cafes = [babble(talk, voices, seed + voices) for voices in (8, 3, 6, 12)]
        others = [*self._sounds(self._words, "noise")[every_other], running_tap(seed)]
        self.noises = cafes + others

    @staticmethod
    def _rows(folder: Path) -> list[dict]:
        with (folder / "manifest.tsv").open(encoding="utf-8") as manifest:
            return [row | {"path": folder / row["path"]} for row in csv.DictReader(manifest, delimiter="\t")]

    @staticmethod
    def _sounds(rows: list[dict], kind: str) -> list[Samples]:
        return [read_sound(row["path"]) for row in rows if row["kind"] == kind]

    def heard_in(self, condition: str, speech: Samples, seed: int, place: int | None = None) -> Samples:
        """Trials with the same `place` have the same room, though each has its own noise."""
        if condition == "quiet":
            return padded(speech)
        chance = random.Random(seed)
        room = self.rooms[(chance.randrange(1000) if place is None else place) % len(self.rooms)]
        return in_room(speech, room, chance.choice(self.noises), seed)

    def _trial(
        self, row: dict, kind: str, menu, condition: str, take: int, place: int | None = None
    ) -> Trial:
        name = f"{row['path'].stem} {condition} {take}"
        group = f"{kind}, {'children' if row['age_group'] == 'child' else row['language']}"
        audio = partial(self._recording, row["path"], condition, crc32(name.encode()), place)
        return Trial(name, group, row["language"], tuple(menu), row["text"], audio, row["speaker"])

    def _recording(self, path: Path, condition: str, seed: int, place: int | None) -> Samples:
        return self.heard_in(condition, read_sound(path), seed, place)

    def _ours(self, rows: list[dict], kind: str) -> list[dict]:
        return [row for row in rows if row["kind"] == kind and half_of(row) == self._half]

    def word_menu(self, language: str) -> tuple[str, ...]:
        return tuple(
            (self._folder / f"phrases.{language}.txt").read_text(encoding="utf-8").strip().split("\n")
        )

    def words(self, condition: str, take: int = 0) -> Iterator[Trial]:
        for row in self._ours(self._words, "command"):
            yield self._trial(row, "words", self.word_menu(row["language"]), condition, take)

    def words_after_examples(self, take: int = 0) -> Iterator[Trial]:
        """In a hard room. Each word's first three takes by that speaker are the examples, for the others."""
        takes = defaultdict(lambda: defaultdict(list))
        for row in self._ours(self._words, "command"):
            takes[row["speaker"], row["language"]][row["text"]].append(row)
        for n, ((_, language), words) in enumerate(takes.items()):
            trial = partial(
                self._trial, kind="words", menu=self.word_menu(language), condition="hard", take=take
            )
            enough = [rows for rows in words.values() if len(rows) > EXAMPLES]
            examples = tuple(trial(row, place=n + take) for rows in enough for row in rows[:EXAMPLES])
            for row in (row for rows in enough for row in rows[EXAMPLES:]):
                yield replace(trial(row, place=n + take), examples=examples)

    def phrases(self, condition: str, take: int = 0, on_the_menu: bool = True) -> Iterator[Trial]:
        rows = self._ours(self._phrases, "command")
        for row in rows:
            texts = sorted(
                {each["text"] for each in rows if each["language"] == row["language"]} - {row["text"]}
            )
            chance = random.Random(f"{row['path'].name} {take}")
            menu = chance.sample(texts, MENU - 1) + [row["text"]] * on_the_menu
            trial = self._trial(row, "phrases", chance.sample(menu, len(menu)), condition, take)
            yield trial if on_the_menu else replace(trial, expected=None)

    def talk(self, condition: str = "quiet", take: int = 0) -> Iterator[Trial]:
        for row in self._ours(self._words, "talk"):
            trial = self._trial(row, "talk", self.word_menu(row["language"]), condition, take)
            yield replace(trial, expected=None, group=f"talk, {row['language']}")

    def long_talk(self) -> Iterator[Trial]:
        """Of half an hour in each language, the first ten minutes are for fitting."""
        part = slice(600 * RATE) if self._half == "fit" else slice(600 * RATE, None)
        for row in (row for row in self._phrases if row["kind"] == "talk"):
            trial = self._trial(row, "talk", self.word_menu(row["language"]), "quiet", 0)
            sound = partial(lambda path: read_sound(path)[part], row["path"])
            yield replace(trial, expected=None, group=f"long talk, {row['language']}", audio=sound)

    def noise(self, seconds: int = 20) -> Iterator[Trial]:
        """Nobody answers: the room's own sounds and voices, beginning out of silence."""
        for n, noise in enumerate(self.noises):
            sound = np.float32(0.3) * (noise[: seconds * RATE] / np.abs(noise).max()).astype(np.float32)
            for language in ("de", "en"):
                menu = self.word_menu(language)
                yield Trial(f"noise {n} {language}", "noise", language, menu, None, partial(padded, sound))
