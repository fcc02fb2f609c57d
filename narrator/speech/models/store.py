"""The models folder. A model's folder appears whole or not at all, and a failed fetch is remembered."""

import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from narrator.language import Language, Problem
from narrator.speech.models.catalogue import (
    CAREFUL_WHISPER,
    CATALOGUE,
    MEANING,
    MEANING_FILES,
    NARRATOR_VOICES,
    PARAKEET,
    Model,
)
from narrator.speech.models.unpack import add_middle_layer, is_vosk_model, unpack_vosk
from narrator.speech.runtime import is_small_computer
from narrator.storage.folders import models_folder

_MADE_HERE = {
    "parakeet": [
        "pieces.json",
        *(f"{net}.{part}" for net in ("encoder", "predictor", "joint") for part in ("onnx", "weights")),
    ],
    "whisper": ["model.bin", "config.json", "vocabulary.json", "tokenizer.json"],
    "meaning": list(MEANING_FILES),
}


def installed(name: str) -> Path | None:
    """The model's folder, if it is there. Never opens a connection."""
    model, folder = known(name), models_folder() / name
    if model.kind == "vosk":
        return folder if is_vosk_model(folder) else None
    files = _MADE_HERE.get(model.kind) or [file.name for file in model.downloads]
    return folder if all((folder / file).is_file() for file in files) else None


def obtain(name: str, *, retry: bool = False) -> Path:
    """The model's folder, fetched first if need be. After a failure, only `retry` tries again."""
    if folder := installed(name):
        return folder
    try:
        if not retry and last_failure(name):
            raise Problem("models.failed-before")
        return _fetch_once(known(name), retry)
    except Problem as reason:
        raise Problem("models.not-fetched", name=name, reason=reason) from reason


def last_failure(name: str) -> str | None:
    try:
        return _failure_note(name).read_text(encoding="utf-8", errors="replace").strip() or "?"
    except OSError:
        return None


def remove(name: str) -> bool:
    """Whether there was anything to remove."""
    folder = models_folder() / known(name).name
    if not folder.exists():
        return False
    with _lock(name):
        if folder.is_symlink():
            folder.unlink()
        else:
            shutil.rmtree(folder)
    return True


def usual_models(language: Language) -> list[Model]:
    """What a game on this computer loads. The others are fetched when asked for, or to stand in."""
    unused = {CAREFUL_WHISPER}
    if is_small_computer():
        voices = {model.name for model in CATALOGUE.values() if model.kind == "piper"}
        unused |= {PARAKEET, MEANING, *voices} - {NARRATOR_VOICES[language]}
    return [model for model in CATALOGUE.values() if language in model.languages and model.name not in unused]


def known(name: str) -> Model:
    if name not in CATALOGUE:
        raise Problem("models.unknown", name=name, known=", ".join(CATALOGUE))
    return CATALOGUE[name]


def _failure_note(name: str) -> Path:
    return models_folder() / f".{name}.failed"


def _lock(name: str) -> FileLock:
    return FileLock(models_folder() / f".{name}.lock")


def _fetch_once(model: Model, retry: bool) -> Path:
    """Of several processes that want the same model, one fetches it and the others wait for its result."""
    try:
        models_folder().mkdir(parents=True, exist_ok=True)
        with _lock(model.name):
            if not installed(model.name):
                if not retry and last_failure(model.name):
                    raise Problem("models.failed-before")
                _install(model)
    except OSError as error:
        key = "models.disk-full" if error.errno in (errno.ENOSPC, errno.EFBIG) else "models.not-writable"
        problem = Problem(key, folder=models_folder(), megabytes=str(_room_needed(model) // 10**6 + 1))
        _remember(model, problem)
        raise problem from error
    return models_folder() / model.name


def _remember(model: Model, problem: Problem) -> None:
    with suppress(OSError):
        _failure_note(model.name).write_text(str(problem), encoding="utf-8")


def _room_needed(model: Model) -> int:
    return int(model.size * {"vosk": 3.5, "parakeet": 1.3, "whisper": 1.3}.get(model.kind, 1))


def _install(model: Model) -> None:
    work, folder = models_folder() / f".{model.name}.partial", models_folder() / model.name
    shutil.rmtree(work, ignore_errors=True)  # left by a process that was killed
    if shutil.disk_usage(models_folder()).free < _room_needed(model):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    work.mkdir()
    try:
        ready = _prepare(model, work)
        _sync(ready)
        shutil.rmtree(folder, ignore_errors=True)  # one that lacks a file
        ready.rename(folder)
    except Problem as problem:
        if problem.key != "models.switched-off":
            _remember(model, problem)
        raise
    finally:
        shutil.rmtree(work, ignore_errors=True)
    _failure_note(model.name).unlink(missing_ok=True)


def _prepare(model: Model, work: Path) -> Path:
    # Imported here, so that a start with cached models loads no network or conversion library.
    from narrator.speech.models.download import download

    for file in model.downloads:
        download(model, file, work)
    if model.kind == "vosk":
        return unpack_vosk(work / model.downloads[0].name, work / "unpacked")
    if model.kind == "parakeet":
        from narrator.speech.models.convert_parakeet import convert_parakeet

        convert_parakeet(work, work / "converted")
        return work / "converted"
    if model.kind == "whisper":
        from narrator.speech.models.convert_whisper import convert_whisper

        convert_whisper(work, work / "converted")
        return work / "converted"
    if model.kind == "meaning":
        add_middle_layer((work / model.downloads[1].name).rename(work / MEANING_FILES[0]))
    return work


def _sync(folder: Path) -> None:
    """Or a power cut could leave the finished name on empty files."""
    for path in folder.rglob("*"):
        if path.is_file():
            with path.open("r+b") as file:
                os.fsync(file.fileno())
