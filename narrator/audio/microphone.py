"""The microphone, as 16 kHz mono blocks."""

import queue
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Self

import numpy as np

from narrator.audio.devices import LATENCIES, Stream, find_device
from narrator.audio.sound import HEARING_RATE, Downmix, Resampler, Samples
from narrator.language import Problem

_SPEECH_PEAK, _QUIET_AFTER = 0.02, 3.0
_MOST_BLOCKS = 1500  # half a minute: what nobody fetched by then is no answer to anything


class Microphone:
    def __init__(self, name: str | None = None) -> None:
        device = find_device("microphone", name)
        self.name = device.name
        self._blocks: queue.Queue[Samples] = queue.Queue(_MOST_BLOCKS)
        self._signal_at = self._loud_at = time.monotonic()
        self._downmix = Downmix()
        self._stream = Stream("microphone", device, LATENCIES[0], self._record)
        self._resampler = Resampler(self._stream.rate, HEARING_RATE)

    def _record(self, block: Samples) -> None:
        if peak := np.ptp(block, axis=0).max() / 2:  # whatever its offset
            self._signal_at = time.monotonic()
            if peak > _SPEECH_PEAK:
                self._loud_at = self._signal_at
        with suppress(queue.Full):
            self._blocks.put_nowait(block.copy())

    @property
    def alive(self) -> bool:
        return self._stream.alive

    @property
    def dropouts(self) -> int:
        return self._stream.dropouts

    @property
    def dead_silent_for(self) -> float:
        return time.monotonic() - self._signal_at

    @property
    def quiet(self) -> bool:
        return time.monotonic() - self._loud_at > _QUIET_AFTER

    def read(self, timeout: float = 0.2) -> Samples:
        """All that was recorded since the last call; empty if nothing came in time."""
        blocks: list[Samples] = []
        with suppress(queue.Empty):
            blocks.append(self._blocks.get(timeout=timeout))
            blocks.extend(self._blocks.get_nowait() for _ in range(self._blocks.qsize()))
        mono = self._downmix.feed(np.concatenate(blocks)) if blocks else np.zeros(0, np.float32)
        return self._resampler.feed(mono)

    def blocks(self) -> Iterator[Samples]:
        """Endless, until the device fails."""
        while self.alive:
            if len(block := self.read()):
                yield block
        raise Problem("audio.microphone-lost")

    def close(self) -> None:
        self._stream.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
