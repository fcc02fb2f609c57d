"""Batches of clips as the ear would cut them: other voices, rooms, noises and microphones every time."""

import random
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from benchmarks.hearing.adapting.speech import FRAME, Spoken
from benchmarks.hearing.corpus import Corpus
from benchmarks.hearing.rooms import (
    BEFORE,
    RATE,
    babble,
    in_room,
    padded,
    ringing_room,
    running_tap,
    whispered,
)
from narrator.audio.sound import resample
from narrator.language import LANGUAGES
from narrator.speech.hearing.parakeet.network import spectrum

SHARES = {"word": 0.3, "stretch": 0.33, "synthetic": 0.25, "sentence": 0.07, "noise": 0.05}
FRAMES_IN_A_BATCH, _LONGEST = 220, 44


class Mixer:
    def __init__(self, corpus: Corpus, speech: list[Spoken]) -> None:
        self._chance = chance = random.Random(0)
        self._speech = defaultdict(list)
        for each in speech:
            times = {0: 8, 1: 2}.get(each.text.count(" "), 1) if each.kind == "stretch" else 1
            self._speech[each.kind, each.language] += [each] * times  # single words are the hard case
        self._rooms = [
            ringing_room(chance.uniform(0.2, 0.8), chance.uniform(-9, 5), 1000 + n) for n in range(60)
        ]
        self._rooms += corpus.rooms * 4
        talk = [each.sound for each in speech if each.kind in ("stretch", "sentence")]
        self._noises = [babble(talk, chance.randint(3, 14), 1000 + n) for n in range(14)]
        self._noises += [*corpus.noises, *(running_tap(1000 + n) for n in range(4))]

    def batches(self) -> Iterator[list[tuple[str, str, np.ndarray]]]:
        """Each clip's language, text and spectrum. Those of a batch are equally long."""
        waiting = defaultdict(list)
        while True:
            language = self._chance.choice(LANGUAGES)
            text, clip = self._clip(language, *self._chance.choices(list(SHARES), list(SHARES.values())))
            if (frames := len(clip) // FRAME) <= _LONGEST:
                waiting[frames].append((language, text[:1].upper() + text[1:], spectrum(clip)))
                if frames * len(waiting[frames]) >= FRAMES_IN_A_BATCH:
                    yield waiting.pop(frames)

    def _clip(self, language: str, kind: str) -> tuple[str, np.ndarray]:
        chance = self._chance
        if kind == "noise":
            noise, start = chance.choice(self._noises), chance.randrange(RATE)
            return "", np.resize(np.roll(noise, -start * 29), chance.randrange(10, 20, 2) * FRAME).astype(
                np.float32
            )
        spoken = chance.choice(self._speech[kind, language])
        speed = chance.uniform(1.1, 1.35) if chance.random() < 0.25 else chance.uniform(0.82, 1.12)
        speech = resample(spoken.sound, RATE * speed, RATE)
        speech = whispered(speech) if chance.random() < 0.03 else speech
        if chance.random() < 0.1:
            sound = padded(speech)
        else:
            mild = chance.random() < 0.15
            room = np.ones(1) if mild else chance.choice(self._rooms)
            below = chance.uniform(20, 50) if mild else chance.uniform(6, 18)
            sound = in_room(speech, room, chance.choice(self._noises), chance.randrange(1 << 30), below)
        if chance.random() < 0.05:
            sound = np.clip(sound / np.abs(sound).max() * chance.uniform(2, 10), -1, 1)
        start = BEFORE - round(chance.uniform(0.25, 0.48) * RATE)
        least = BEFORE + len(speech) + round(chance.uniform(0.02, 0.25) * RATE) - start
        return spoken.text, sound[start:][: -(-least // (2 * FRAME)) * 2 * FRAME]
