"""The sounds around a sentence, as samples, and a mix of both for a file."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from narrator.audio.beds import Beds
from narrator.audio.pack_sounds import in_a_row, sound_in
from narrator.audio.sound import VOICE_RATE, Samples, silence
from narrator.pack.schema import Pack
from narrator.storage.records import Score


@dataclass(frozen=True)
class Soundtrack:
    before: Samples
    after: Samples
    bed: Samples | None  # at its own level, since `Beds` knows a bed by its array
    volume: float
    has_words: bool  # false if a sound has taken their place


def soundtrack(score: Score, pack: Pack | None, volume: float) -> Soundtrack:
    stands_in = score.instead if sound_in(pack, score.instead) is not None else None
    before, after = (
        np.tanh(in_a_row(pack, names) * np.float32(volume))
        for names in ((*score.before, *filter(None, [stands_in])), score.after)
    )
    return Soundtrack(before, after, sound_in(pack, score.bed, as_bed=True), volume, stands_in is None)


class Mixdown:
    """Sentence after sentence, with the ambience running on under them."""

    def __init__(self) -> None:
        self._beds = Beds()

    def sentence(self, pause: float, sounds: Soundtrack, words: Callable[[], Samples]) -> Samples:
        self._beds.change(sounds.bed, sounds.volume)
        spoken = [words()] if sounds.has_words else []
        dry = np.concatenate([silence(pause, VOICE_RATE), sounds.before, *spoken, sounds.after])
        return np.clip(dry + self._beds.take(len(dry)), -1, 1)
