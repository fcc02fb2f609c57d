"""Finding microphones and loudspeakers, without letting PortAudio take the process down."""

import ctypes
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

from narrator.audio.sound import HEARING_RATE
from narrator.language import Problem

Role = Literal["microphone", "loudspeaker"]

# Seconds of buffer. Every reply waits for it, so it starts short, and grows if a busy machine drops sound.
LATENCIES = (0.06, 0.12, 0.25)
# At a multiple of the hearing rate, played and heard samples stay in step.
_RATES = {"microphone": HEARING_RATE, "loudspeaker": 3 * HEARING_RATE}
_BLOCK_SECONDS = {"microphone": 0.032, "loudspeaker": 0.02}  # the ear judges 32 ms at a time
_STALLED_AFTER = 3.0
_MME_NAME_LENGTH = 31
_IGNORE = ctypes.CFUNCTYPE(None)(lambda: None)
_NO_LIBRARY = 3
_TRIAL = f"""
try:
    import sounddevice
except OSError:
    raise SystemExit({_NO_LIBRARY})
"""


@dataclass(frozen=True)
class Device:
    index: int
    name: str
    rate: int
    channels: int
    default: bool


def _portaudio() -> Any:
    if fault := _fault_in_loading():
        raise Problem(fault)
    import sounddevice

    return sounddevice


@cache
def _fault_in_loading() -> str | None:
    """With a broken ALSA configuration PortAudio aborts the process that loads it, so another tries first."""
    if sys.platform != "linux":
        return None
    try:
        status = subprocess.run(
            [sys.executable, "-P", "-c", _TRIAL], capture_output=True, timeout=20
        ).returncode
    except subprocess.TimeoutExpired:
        return "audio.broken-system"
    with suppress(OSError):  # ALSA would print a line among the captions at every dropout
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_IGNORE)
    return {0: None, _NO_LIBRARY: "audio.no-portaudio"}.get(status, "audio.broken-system")


def look_again() -> None:
    """PortAudio lists devices only when it starts. Restarting it ends every open stream."""
    if sounddevice := sys.modules.get("sounddevice"):
        try:
            if sounddevice._initialized:
                sounddevice._terminate()
            sounddevice._initialize()
        except sounddevice.PortAudioError as error:
            raise Problem("audio.broken-system") from error


def devices(role: Role) -> list[Device]:
    portaudio = _portaudio()
    channels = "max_input_channels" if role == "microphone" else "max_output_channels"
    try:
        default = portaudio.default.device[0 if role == "microphone" else 1]
        listed = [device for device in portaudio.query_devices() if device[channels]]
        if sys.platform == "win32":
            listed = _once_each(listed, portaudio.default.hostapi)
    except portaudio.PortAudioError as error:
        raise Problem("audio.broken-system") from error
    return [
        Device(d["index"], d["name"], round(d["default_samplerate"]), d[channels], d["index"] == default)
        for d in listed
    ]


def _once_each(listed: list[dict[str, Any]], usual_api: int) -> list[dict[str, Any]]:
    """Windows lists a device for each of its sound APIs, and some of them take it from all other programs.

    The usual one, MME, shares it and converts any format. But it cuts names, which the others have whole.
    """
    others = [device["name"] for device in listed if device["hostapi"] != usual_api]
    usual = []
    for device in (device for device in listed if device["hostapi"] == usual_api):
        name = device["name"]
        if len(name) >= _MME_NAME_LENGTH:
            name = next((whole for whole in others if whole.startswith(name)), name)
            others = [other for other in others if other != name]  # two may begin alike
        usual.append(device | {"name": name})
    return usual or listed


def find_device(role: Role, name: str | None = None) -> Device:
    """The system's own choice, or the device with that name or part of a name."""
    found = devices(role)
    if not found:
        raise Problem(f"audio.no-{role}")
    if name is None:
        return max(found, key=lambda device: device.default)
    named = [device for device in found if name.casefold() in device.name.casefold()]
    if not named:
        raise Problem(f"audio.unknown-{role}", name=name, names=", ".join(device.name for device in found))
    return min(named, key=lambda device: len(device.name))


@contextmanager
def _without_chatter() -> Iterator[None]:
    """ALSA and PortAudio print their own source lines at each refusal."""
    errors = os.dup(2)
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(errors, 2)
        os.close(errors)


class Stream:
    """A running PortAudio stream that knows when it has died, which PortAudio does not raise."""

    def __init__(self, role: Role, device: Device, latency: float, exchange: Callable[[Any], None]) -> None:
        """`exchange` reads or fills each block of frames by channels, on PortAudio's thread."""
        self.dropouts = 0
        self._exchange = exchange
        self._last_block = time.monotonic()
        portaudio = _portaudio()
        kind = portaudio.InputStream if role == "microphone" else portaudio.OutputStream
        formats = [(_RATES[role], 1), (device.rate, 1), (device.rate, min(2, device.channels))]
        if role == "microphone":  # the system's own mix would be silent if one channel is inverted
            formats = [(rate, min(2, device.channels)) for rate in (_RATES[role], device.rate)] + formats
        for self.rate, channels in [*formats, (device.rate, device.channels)]:
            try:
                with _without_chatter():
                    self._stream = kind(
                        device=device.index,
                        samplerate=self.rate,
                        channels=channels,
                        blocksize=round(self.rate * _BLOCK_SECONDS[role]),
                        latency=latency,
                        callback=self._on_block,
                    )
                    self._stream.start()
                return
            except portaudio.PortAudioError:
                continue
        raise Problem(f"audio.busy-{role}", name=device.name)

    def _on_block(self, block: Any, _frames: int, _time: object, status: Any) -> None:
        self.dropouts += status.output_underflow or status.input_overflow
        self._last_block = time.monotonic()
        self._exchange(block)

    @property
    def alive(self) -> bool:
        try:
            return bool(self._stream.active) and time.monotonic() - self._last_block < _STALLED_AFTER
        except _portaudio().PortAudioError:
            return False

    def close(self) -> None:
        with _without_chatter():
            self._stream.close(ignore_errors=True)
