"""Keeps the microphone and the loudspeaker open: notices each fault, and each device that comes back."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from narrator.audio.devices import LATENCIES, Role, look_again
from narrator.audio.loudspeaker import Loudspeaker
from narrator.audio.microphone import Microphone
from narrator.audio.pulse import recorded_source
from narrator.audio.sound import Samples
from narrator.language import Problem

_CHECK_EVERY = 0.5
_CHECKS_PER_TRY, _CHECKS_PER_RESTART = 4, 12
_CHECKS_PER_LOOK = 8  # while all is well; asking the sound server is the costliest part of waiting
_MOST_DROPOUTS = 4
_ASLEEP_AFTER = 5.0
_MUTE_AFTER = 10.0  # a real microphone never gives digital silence for this long
_UNPLUGGED, _MUTED = "audio.microphone-unplugged", "audio.microphone-muted"

Faults = dict[Role, Problem]
D = TypeVar("D")


@dataclass(frozen=True)
class DeviceChange:
    before: Faults
    now: Faults
    woke: bool = False


class SoundCard:
    def __init__(self, wanted: dict[Role, str | None]) -> None:
        """`wanted` has each device's name; the system's choice stands in while a named one is missing."""
        self.microphone: Microphone | None = None
        self.loudspeaker: Loudspeaker | None = None
        self.faults: Faults = {}
        self.stood_in_for: dict[Role, str] = {}
        self.wanted = wanted
        self._latencies = list(LATENCIES)
        self._dropouts_excused = 0
        self._lock = threading.RLock()  # around the loudspeaker, which the game's thread plays on
        self._mending = threading.Lock()  # around all that opens or closes a device
        self._closed = threading.Event()
        self._watcher: threading.Thread | None = None
        self._open_what_is_missing()

    @property
    def can_play(self) -> bool:
        with self._lock:  # the loudspeaker may be being reopened
            return self.loudspeaker is not None

    def play(self, samples: Samples, when_done: Callable[[], None] | None = None) -> None:
        """Without a loudspeaker this does nothing; the change that lost it is on its way."""
        with self._lock:
            if self.loudspeaker:
                self.loudspeaker.play(samples, when_done)

    def play_over(self, samples: Samples) -> None:
        with self._lock:
            if self.loudspeaker:
                self.loudspeaker.play_over(samples)

    def lay_bed(self, source: Samples | None, volume: float) -> None:
        with self._lock:
            if self.loudspeaker:
                self.loudspeaker.lay_bed(source, volume)

    def hush(self) -> None:
        with self._lock:
            if self.loudspeaker:
                self.loudspeaker.hush()

    def give_up_microphone(self) -> None:
        """For when no recogniser can be had."""
        with self._mending:
            del self.wanted["microphone"]
            self._drop_microphone("audio.microphone-lost")
            self.faults.pop("microphone")

    def watch(self, report: Callable[[DeviceChange], None], keep_fault: Callable[[Exception], None]) -> None:
        if self.loudspeaker:  # loading the models held the stream up, and nothing was playing
            self._dropouts_excused = self.loudspeaker.dropouts
        self._watcher = threading.Thread(
            target=self._watch, args=[report, keep_fault], name="sound card", daemon=True
        )
        self._watcher.start()

    def close(self) -> None:
        self._closed.set()
        if self._watcher:
            self._watcher.join()
        if self.loudspeaker:
            self.loudspeaker.drain()
        self._close_devices()

    def _watch(self, report: Callable[[DeviceChange], None], keep_fault: Callable[[Exception], None]) -> None:
        checks, checked_at = 0, time.time()  # the wall clock, since the monotonic one sleeps too
        failed_before = False
        while not self._closed.wait(_CHECK_EVERY):
            checks += 1
            woke = time.time() - checked_at > _ASLEEP_AFTER
            with self._mending:
                before = dict(self.faults)
                try:
                    self._check(checks, woke)
                except Exception as error:  # or no device would ever come back
                    if not failed_before:
                        keep_fault(error)
                    failed_before = True
                change = DeviceChange(before, dict(self.faults), woke)
            if woke or _keys(change.before) != _keys(change.now):
                report(change)
            checked_at = time.time()

    def _check(self, checks: int, woke: bool) -> None:
        if woke:
            self._restart()
        elif not self._drop_dead_devices():  # a loss is reported before it is mended
            self._widen_buffer()
            if checks % (_CHECKS_PER_TRY if self.faults else _CHECKS_PER_LOOK) == 0:
                self._check_source()
                self._open_what_is_missing()
            if checks % _CHECKS_PER_RESTART == 0:
                self._look_for_new_devices()

    def _drop_dead_devices(self) -> bool:
        before = self.microphone, self.loudspeaker
        if self.microphone and not self.microphone.alive:
            self._drop_microphone("audio.microphone-lost")
        if self.loudspeaker and not self.loudspeaker.alive:
            with self._lock:
                dead, self.loudspeaker = self.loudspeaker, None
            dead.close()
            self.faults["loudspeaker"] = Problem("audio.loudspeaker-lost")
        return before != (self.microphone, self.loudspeaker)

    def _widen_buffer(self) -> None:
        """A later reply is better than one that crackles."""
        with self._lock:
            loudspeaker = self.loudspeaker
            crackles = loudspeaker and loudspeaker.dropouts - self._dropouts_excused >= _MOST_DROPOUTS
            if loudspeaker and crackles and len(self._latencies) > 1 and not loudspeaker.playing:
                self._latencies.pop(0)
                loudspeaker.drain()
                loudspeaker.close()
                self.loudspeaker = None
                self._open_what_is_missing()

    def _drop_microphone(self, key: str) -> None:
        dead, self.microphone = self.microphone, None
        if dead:
            dead.close()
        self.faults["microphone"] = Problem(key)

    def _look_for_new_devices(self) -> None:
        """One that was plugged in shows only after a restart, which must not cut anyone off."""
        with self._lock:
            speaking = (self.loudspeaker and self.loudspeaker.playing) or (
                self.microphone and not self.microphone.quiet
            )
            if not speaking and any(fault.key not in (_MUTED, _UNPLUGGED) for fault in self.faults.values()):
                self._restart()

    def _restart(self) -> None:
        with self._lock:
            self._close_devices()
            with suppress(Problem):
                look_again()
            self._open_what_is_missing()

    def _open_what_is_missing(self) -> None:
        if "loudspeaker" in self.wanted and not self.loudspeaker:
            self.loudspeaker = self._opened("loudspeaker", partial(Loudspeaker, latency=self._latencies[0]))
            self._dropouts_excused = 0
        if "microphone" in self.wanted and not self.microphone:
            self.microphone = self._opened("microphone", Microphone)
            self._check_source()

    def _opened(self, role: Role, device: Callable[[str | None], D]) -> D | None:
        name = self.wanted[role]
        for choice in dict.fromkeys([name, None]):
            try:
                opened = device(choice)
            except Problem as problem:
                if choice is None:
                    self.faults.setdefault(role, problem)  # a fault is told once, by its first cause
                continue
            if name and choice is None:
                self.stood_in_for[role] = name
            self.faults.pop(role, None)
            return opened
        return None

    def _check_source(self) -> None:
        if not self.microphone:
            return
        source = recorded_source()
        if source == "loudspeaker":
            self._drop_microphone(_UNPLUGGED)
        elif source == "muted" or (source != "virtual" and self.microphone.dead_silent_for > _MUTE_AFTER):
            self.faults["microphone"] = Problem(_MUTED)
        else:
            self.faults.pop("microphone", None)

    def _close_devices(self) -> None:
        devices = self.microphone, self.loudspeaker
        self.microphone = self.loudspeaker = None
        for device in devices:
            if device:
                device.close()


def _keys(faults: Faults) -> dict[Role, str]:
    return {role: fault.key for role, fault in faults.items()}
