"""The one output stream. It never stops, so a sound starts at once and the echo has a steady reference."""

import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Self

import numpy as np

from narrator.audio.beds import Beds
from narrator.audio.devices import LATENCIES, Stream, find_device
from narrator.audio.sound import HEARING_RATE, VOICE_RATE, Resampler, Samples, resample
from narrator.language import Problem

_FADE_SECONDS = 0.015
_MOST_BLOCKS = 1500
# A Bluetooth loudspeaker dozes off on exact silence, and then clips the next word. Nobody hears this hiss.
_AWAKE = np.random.default_rng(0).uniform(-1.5e-4, 1.5e-4, 1 << 16).astype(np.float32)


class Loudspeaker:
    def __init__(self, name: str | None = None, latency: float = LATENCIES[0]) -> None:
        device = find_device("loudspeaker", name)
        self.name = device.name
        self.waits_from: float | None = None  # a time of the monotonic clock; the sound keeps its place
        self._waiting = False
        self._lock = threading.Lock()
        self._clips: deque[tuple[Samples, Callable[[], None] | None]] = deque()
        self._played: deque[Samples] = deque(maxlen=_MOST_BLOCKS)
        self._latency = latency
        self._beds: Beds | None = None
        self._over: Samples = np.zeros(0, np.float32)
        self._hissed = 0
        self._stream = Stream("loudspeaker", device, latency, self._fill)
        self._to_hearing_rate = Resampler(self._stream.rate, HEARING_RATE)

    def _fill(self, block: Samples) -> None:
        block[:] = 0
        waits_from, was_waiting = self.waits_from, self._waiting
        self._waiting = waits_from is not None and time.monotonic() > waits_from
        if not (self._waiting and was_waiting):
            self._take_clips(block)
            if len(over := self._over):
                self._over = over[len(block) :]
                block[: len(over)] += over[: len(block), None]
            if self._beds:
                block += self._beds.take(len(block))[:, None]
        if self._waiting != was_waiting:
            block *= np.linspace(int(self._waiting), int(was_waiting), len(block), dtype=np.float32)[:, None]
        self._played.append(block[:, 0].copy())
        self._hissed = (self._hissed + len(block)) % (len(_AWAKE) - len(block))
        block += _AWAKE[self._hissed : self._hissed + len(block), None]

    def _take_clips(self, block: Samples) -> None:
        filled = 0
        with self._lock:
            while self._clips and filled < len(block):
                samples, when_done = self._clips.popleft()
                now = samples[: len(block) - filled]
                block[filled : filled + len(now)] = now[:, None]
                filled += len(now)
                if len(now) < len(samples):
                    self._clips.appendleft((samples[len(now) :], when_done))
                elif when_done:
                    when_done()

    @property
    def dropouts(self) -> int:
        return self._stream.dropouts

    @property
    def playing(self) -> bool:
        return bool(self._clips)

    @property
    def alive(self) -> bool:
        return self._stream.alive

    def play(self, samples: Samples, when_done: Callable[[], None] | None = None) -> None:
        """Add voice-rate sound to what is playing. `when_done` runs on the audio thread: keep it short."""
        converted = resample(samples, VOICE_RATE, self._stream.rate)
        with self._lock:
            self._clips.append((converted, when_done))

    def play_over(self, samples: Samples) -> None:
        """At once, and without keeping anything else waiting."""
        self._over = resample(samples, VOICE_RATE, self._stream.rate)

    def lay_bed(self, source: Samples | None, volume: float) -> None:
        """Under whatever is played, until another bed, none, or `hush`."""
        self._beds = self._beds or Beds(self._stream.rate)
        self._beds.change(source, volume)

    def play_to_end(self, samples: Samples) -> None:
        self.play(samples)
        self.drain()
        if not self.alive:
            raise Problem("audio.loudspeaker-lost")

    def drain(self) -> None:
        while self.playing and self.alive:
            time.sleep(_FADE_SECONDS)
        time.sleep(2 * self._latency)  # the device still holds the last blocks

    def hush(self) -> None:
        """Fall silent, without a click and without calling `when_done`."""
        with self._lock:
            self.waits_from = None
            if self._beds:
                self._beds.cut()
            if self._waiting:
                self._clips.clear()
            elif self._clips:
                rest = self._clips[0][0][: round(_FADE_SECONDS * self._stream.rate)]
                self._clips = deque([(rest * np.linspace(1, 0, len(rest), dtype=np.float32), None)])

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
