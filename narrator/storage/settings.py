"""What the family has set for this computer, whichever village is played."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from narrator.language import Language, Problem
from narrator.storage.files import write_atomically
from narrator.storage.folders import home_folder

FORMAT = 1
SLOWEST, FASTEST = 0.6, 2.5
QUIETEST, LOUDEST = 0.1, 2.0
QUIETEST_SOUNDS, LOUDEST_SOUNDS = 0.25, 2.0

Listening = Literal["open", "addressed", "push-to-talk"]
Detail = Literal["auto", "short", "full"]


class Tuning(BaseModel):
    """What `narrator tune` found for one language."""

    recogniser: Literal["vosk", "whisper"] = "vosk"  # part of format 1, though only `vosk_alone` decides
    vosk_alone: bool = False


class Settings(BaseModel):
    model_config = ConfigDict(extra="allow", validate_assignment=True)

    format: int = FORMAT
    speed: float = Field(default=1.0, ge=SLOWEST, le=FASTEST)
    volume: float = Field(default=1.0, ge=QUIETEST, le=LOUDEST)
    sounds: bool = True
    sound_volume: float = Field(default=1.0, ge=QUIETEST_SOUNDS, le=LOUDEST_SOUNDS)  # beside the voice's
    waits: bool = True  # for "go on"
    detail: Detail = "auto"
    listening: Listening = "open"
    microphone: str | None = None
    loudspeaker: str | None = None
    tuning: dict[Language, Tuning] = {}
    learn_voices: bool | None = None  # None until the family has been asked
    advised: list[str] = []  # steps down that were said aloud once


def _path() -> Path:
    return home_folder() / "settings.json"


def load_settings() -> Settings:
    try:
        settings = Settings.model_validate_json(_path().read_text(encoding="utf-8-sig"))
    except (FileNotFoundError, NotADirectoryError):
        return Settings()
    except (ValidationError, UnicodeError, OSError) as error:
        raise Problem("settings.damaged", path=_path()) from error
    if settings.format > FORMAT:
        raise Problem("settings.newer", path=_path())
    return settings


def remember(**changes: object) -> None:
    """Change only these settings on disk, so that a flag given for one evening is not kept."""
    settings = load_settings()
    for name, value in changes.items():
        setattr(settings, name, value)
    try:
        write_atomically(_path(), settings.model_dump_json(indent=2).encode())
    except OSError as error:
        raise Problem("settings.not-saved", path=_path()) from error
