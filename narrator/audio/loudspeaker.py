"""The one output stream. It never stops, so a sound starts at once and the echo has a steady reference."""

import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Self

import numpy as np

from narrator.audio.devices import LATENCY, Stream, find_device
from narrator.audio.sound import HEARING_RATE, VOICE_RATE, Resampler, Samples, resample
from narrator.language import Problem

_FADE_SECONDS = 0.015
_MOST_BLOCKS = 1500


class Loudspeaker:
    def __init__(self, name: str | None = None) -> None:
        device = find_device("loudspeaker", name)
        self.name = device.name
        self._lock = threading.Lock()
        self._waiting = np.zeros(0, np.float32)
        self._when_done: Callable[[], None] | None = None
        self._played: deque[Samples] = deque(maxlen=_MOST_BLOCKS)
        # At the hearing rate's multiple, a block of ours is a whole number of the microphone's samples.
        self._stream = Stream("loudspeaker", device, 3 * HEARING_RATE, self._fill)
        self._to_hearing_rate = Resampler(self._stream.rate, HEARING_RATE)

    def _fill(self, block: Samples) -> None:
        with self._lock:
            now, self._waiting = self._waiting[: len(block)], self._waiting[len(block) :]
            done = None
            if not len(self._waiting):
                done, self._when_done = self._when_done, None
        block[: len(now)] = now[:, None]
        block[len(now) :] = 0
        self._played.append(block[:, 0].copy())
        if done:
            done()

    @property
    def alive(self) -> bool:
        return self._stream.alive

    def play(self, samples: Samples, when_done: Callable[[], None] | None = None) -> None:
        """Add voice-rate sound to what is playing. `when_done` runs on the audio thread: keep it short."""
        converted = resample(samples, VOICE_RATE, self._stream.rate)
        with self._lock:
            self._waiting = np.concatenate([self._waiting, converted])
            self._when_done = when_done

    def play_to_end(self, samples: Samples) -> None:
        done = threading.Event()
        self.play(samples, done.set)
        while not done.wait(0.2):
            if not self.alive:
                raise Problem("audio.loudspeaker-lost")
        time.sleep(3 * LATENCY)  # the device still holds the last blocks

    def hush(self) -> None:
        """Fall silent, without a click and without calling `when_done`."""
        with self._lock:
            rest = self._waiting[: round(_FADE_SECONDS * self._stream.rate)]
            self._waiting = rest * np.linspace(1, 0, len(rest), dtype=np.float32)
            self._when_done = None

    def take_played(self) -> Samples:
        """What went out since the last call, silence included, at the hearing rate."""
        blocks = [self._played.popleft() for _ in range(len(self._played))]
        return self._to_hearing_rate.feed(np.concatenate([np.zeros(0, np.float32), *blocks]))

    def close(self) -> None:
        self._stream.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
