"""What is remembered of a failed fetch: its cause, and whether to leave its sources alone for a while."""

import time
from contextlib import suppress
from pathlib import Path

from narrator.language import Problem
from narrator.speech.models.catalogue import Model
from narrator.storage.folders import models_folder

_REFUSAL_HOLDS = 24 * 3600  # seconds


class Refusal(Problem):
    """The source is there, and does not have the file. Unlike any other fault, that will not soon pass."""


def note_failure(model: Model, problem: Problem) -> None:
    with suppress(OSError):
        refusers = _sources(model) if isinstance(problem, Refusal) else ""
        _note(model.name).write_text(f"{problem}\n{refusers}", encoding="utf-8")


def forget_failure(name: str) -> None:
    _note(name).unlink(missing_ok=True)


def last_failure(name: str) -> str | None:
    return _read(name)[0] or None


def was_refused(model: Model) -> bool:
    """Lately, and by the sources that would be asked now."""
    if (refusers := _read(model.name)[1]) and refusers == _sources(model):
        with suppress(OSError):
            return abs(time.time() - _note(model.name).stat().st_mtime) < _REFUSAL_HOLDS
    return False


def _sources(model: Model) -> str:
    return " ".join(model.sources(model.downloads[-1]))


def _note(name: str) -> Path:
    return models_folder() / f".{name}.failed"


def _read(name: str) -> tuple[str, str]:
    try:
        cause, _, refusers = _note(name).read_text(encoding="utf-8", errors="replace").partition("\n")
    except OSError:
        return "", ""
    return cause, refusers
