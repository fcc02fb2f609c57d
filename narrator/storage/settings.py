"""What the family has set for this computer, whichever village is played."""

import json
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, get_args, get_origin

import json5
from pydantic import BaseModel, ConfigDict, Field, PrivateAttr, ValidationError
from pydantic_core import to_json

from narrator.language import Language, Problem
from narrator.language.decoding import text_of
from narrator.pack.faults import closest, printable
from narrator.pack.files import CODE_FENCE
from narrator.storage.files import write_atomically
from narrator.storage.folders import home_folder

FORMAT = 1
SLOWEST, FASTEST = 0.6, 2.5
QUIETEST, LOUDEST = 0.1, 2.0
QUIETEST_SOUNDS, LOUDEST_SOUNDS = 0.25, 2.0
_MOST_BYTES, _LONGEST_QUOTE = 50_000, 60
# TextEdit curls the quotes that are typed into it.
_CURLED = re.compile(r"([{\[,:]\s*)[“”„]|[“”](?=\s*[:,\]}])")
_TRUTHS = {"ja": True, "an": True, "wahr": True, "nein": False, "aus": False, "falsch": False}

Listening = Literal["open", "addressed", "push-to-talk"]
Detail = Literal["auto", "short", "full"]


class Tuning(BaseModel):
    """What `narrator tune` found for one language."""

    recogniser: Literal["vosk", "whisper"] = "vosk"  # part of format 1, though only `vosk_alone` decides
    vosk_alone: bool = False


class Settings(BaseModel):
    model_config = ConfigDict(validate_assignment=True)

    format: int = FORMAT
    speed: float = Field(default=1.0, ge=SLOWEST, le=FASTEST)
    volume: float = Field(default=1.0, ge=QUIETEST, le=LOUDEST)
    sounds: bool = True
    sound_volume: float = Field(default=1.0, ge=QUIETEST_SOUNDS, le=LOUDEST_SOUNDS)  # beside the voice's
    joining_in: bool = True
    waits: bool = True  # for "go on"
    detail: Detail = "auto"
    listening: Listening = "open"
    microphone: str | None = None
    loudspeaker: str | None = None
    tuning: dict[Language, Tuning] = {}
    learn_voices: bool | None = None  # None until the family has been asked
    advised: list[str] = []  # steps down that were said aloud once

    _problems: list[Problem] = PrivateAttr([])
    _refused: dict[str, object] = PrivateAttr({})  # as they were written, to be written back

    @property
    def problems(self) -> list[Problem]:
        """What was wrong in the file, and is at its default instead."""
        return self._problems


def _path() -> Path:
    return home_folder() / "settings.json"


def load_settings() -> Settings:
    """A fault costs only the setting that it is in. Only a newer format is refused."""
    try:
        written = _read(_path())
    except Problem as problem:
        settings = Settings()
        settings.problems.append(problem)
        return settings
    return _checked(written)


def remember(**changes: object) -> None:
    """Change only these settings on disk, so that a flag given for one evening is not kept."""
    settings = _checked(_read(_path()))  # a file that cannot be read is not overwritten
    for name, value in changes.items():
        setattr(settings, name, value)
    refused = {name: value for name, value in settings._refused.items() if name not in changes}
    try:
        write_atomically(_path(), to_json(settings.model_dump(mode="json") | refused, indent=2))
    except OSError as error:
        raise Problem("settings.not-saved", path=_path()) from error


def _read(path: Path) -> list[tuple[str, object]]:
    """Each key with its value. JSON5 allows what people add to JSON, such as a last comma or a comment."""
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise Problem("settings.cannot-read", path=path, reason=error.strerror) from error
    text = text_of(data) if len(data) <= _MOST_BYTES else None
    if text is None:
        raise Problem("settings.not-settings", path=path)
    text = _CURLED.sub(r'\1"', unicodedata.normalize("NFC", CODE_FENCE.sub("", text))).rstrip("\x1a")
    objects: list[list[tuple[str, object]]] = []  # the outermost comes last

    def keeping_repeats(pairs: Iterable[tuple[str, object]]) -> dict[str, object]:
        objects.append(list(pairs))
        return dict(objects[-1])

    try:
        content = json5.loads(text if text.strip() else "{}", object_pairs_hook=keeping_repeats)
    except (ValueError, RecursionError) as error:
        line = re.search(r":(\d+) ", str(error))
        raise Problem("settings.broken-line", path=path, line=line[1] if line else "1") from error
    if not isinstance(content, dict):
        raise Problem("settings.not-settings", path=path)
    return [(_whole(key), json.loads(_whole(json.dumps(v, ensure_ascii=False)))) for key, v in objects[-1]]


def _whole(text: str) -> str:
    """An emoji is escaped as two halves, which json5 does not join."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _checked(written: list[tuple[str, object]]) -> Settings:
    settings, names = Settings(), {_plain(name): name for name in Settings.model_fields}
    seen: dict[str, object] = {}

    def report(message: str, **values: object) -> None:
        settings.problems.append(Problem(f"settings.{message}", path=_path(), **values))

    for key, value in written:
        if (name := names.get(_plain(key))) is None:
            settings._refused[key] = value  # perhaps a later version's
            if likely := closest(key.lower(), Settings.model_fields):
                report("misspelt", key=printable(key), likely=likely)
        elif str(seen.setdefault(name, value)) != str(value):
            report("twice", key=name)
        elif value not in (None, ""):
            try:
                setattr(settings, name, _as_meant(name, value))
            except ValidationError as error:
                settings._refused[name] = value
                shown = printable(to_json(value).decode())[:_LONGEST_QUOTE]
                report("bad-value", key=name, value=shown, wanted=_wanted(name, error))
    if settings.format > FORMAT:
        raise Problem("settings.newer", path=_path())
    return settings


def _plain(word: str) -> str:
    return re.sub(r"[\s_-]", "", word).lower()


def _as_meant(name: str, value: object) -> object:
    """Capitals, spaces and a decimal comma make no difference, except in the name of a device."""
    kind = Settings.model_fields[name].annotation
    if not isinstance(value, str) or kind == str | None:
        return value
    choices = {_plain(choice): choice for choice in get_args(kind) if isinstance(choice, str)}
    return (choices | _TRUTHS).get(_plain(value), value.strip().replace(",", "."))


def _wanted(name: str, error: ValidationError) -> Problem:
    field = Settings.model_fields[name]
    if field.annotation is float:
        least, most = field.metadata
        return Problem("settings.wants-number", least=least.ge, most=most.le)
    if error.errors()[0]["type"].startswith("bool"):
        return Problem("settings.wants-one-of", choices="true, false")
    if get_origin(field.annotation) is Literal:
        return Problem("settings.wants-one-of", choices=", ".join(get_args(field.annotation)))
    return Problem("settings.wants-deleting")
