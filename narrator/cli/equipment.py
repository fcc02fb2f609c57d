"""The flags of `narrator play` that say what it listens to and speaks through."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from narrator.language import Problem
from narrator.storage.settings import FASTEST, SLOWEST, Listening, Settings, load_settings


@dataclass(frozen=True)
class Equipment:
    source: str = "mic"
    output: str = "speaker"
    voice: Literal["piper", "pico", "system"] = "piper"
    chimes: bool = True
    recogniser: Literal["vosk", "parakeet", "whisper"] | None = None
    model: Path | None = None
    devices: dict[Literal["microphone", "loudspeaker"], str | None] = field(default_factory=dict)
    plain: bool = False
    json: bool = False

    @property
    def recording(self) -> Path | None:
        return None if self.source in ("mic", "keys") else Path(self.source).expanduser()

    @property
    def wav(self) -> Path | None:
        return None if self.output in ("speaker", "text") else Path(self.output).expanduser()

    @property
    def silent(self) -> bool:
        return (self.source, self.output) == ("keys", "text") and not any(self.devices.values())


def settings_for_today(speed: float | None, listening: Listening | None, no_sounds: bool) -> Settings:
    settings = load_settings()
    if speed is not None:
        if not SLOWEST <= speed <= FASTEST:
            raise Problem("live.speed-out-of-range", value=str(speed), slowest=SLOWEST, fastest=FASTEST)
        settings.speed = speed
    settings.listening = listening or settings.listening
    settings.sounds &= not no_sounds
    return settings


def check_wav(wav: Path, recording: Path | None = None) -> None:
    if wav.suffix.lower() != ".wav":
        raise Problem("live.unknown-output", value=wav)
    if wav.is_dir() or not wav.parent.is_dir() or not os.access(wav if wav.exists() else wav.parent, os.W_OK):
        raise Problem("live.no-output-folder", path=wav)
    if recording and recording.exists() and wav.exists() and wav.samefile(recording):
        raise Problem("live.same-file", path=wav)
