"""The models folder. A model's folder appears whole or not at all, and a download goes on where it was."""

import errno
import os
import shutil
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from narrator.language import Language, Problem
from narrator.speech.models.catalogue import (
    CAREFUL_WHISPER,
    CATALOGUE,
    LIBRARIES,
    MEANING,
    MEANING_FILES,
    NARRATOR_VOICES,
    PARAKEET,
    Model,
)
from narrator.speech.models.failures import Refusal, forget_failure, note_failure, was_refused
from narrator.speech.models.unpack import add_middle_layer, is_vosk_model, unpack_vosk
from narrator.speech.runtime import is_small_computer, missing_runtime, need_library
from narrator.storage.folders import models_folder

Watcher = Callable[[int], None]  # is told how many of the model's bytes have arrived


def installed(name: str) -> Path | None:
    """The model's folder, if it is there and no file of it is cut short. Never opens a connection."""
    model, folder = known(name), models_folder() / name
    if model.kind == "vosk":
        return folder if is_vosk_model(folder) else None
    return folder if all(_size(folder / file) >= least for file, least in model.files.items()) else None


def obtain(name: str, *, retry: bool = False, watcher: Watcher | None = None) -> Path:
    """The model's folder, fetched first if need be. Only `retry` asks a source that has lately refused."""
    if folder := installed(name):
        return folder
    try:
        return _fetch_once(known(name), retry, watcher)
    except Problem as reason:
        raise Problem("models.not-fetched", name=name, reason=reason) from reason


def is_worth_fetching(name: str) -> bool:
    """It is missing, could be used here, and has a source that has not lately refused it."""
    model = known(name)
    if installed(name) or (model.kind != "vosk" and missing_runtime()):
        return False
    return _has_a_source(model) and _has_its_libraries(model) and not was_refused(model)


def _has_its_libraries(model: Model) -> bool:
    return all(map(find_spec, LIBRARIES[model.kind]))


def remove(name: str) -> bool:
    """Whether there was anything to remove, be it only a part of its download."""
    folders = [path for path in (models_folder() / known(name).name, _work_folder(name)) if path.exists()]
    for folder in folders:
        with _lock(name):
            if folder.is_symlink():
                folder.unlink()
            else:
                shutil.rmtree(folder)
    return bool(folders)


def usual_models(language: Language) -> list[Model]:
    """What a game on this computer loads. The others are fetched when asked for, or to stand in."""
    unused = {CAREFUL_WHISPER}
    if is_small_computer():
        voices = {model.name for model in CATALOGUE.values() if model.kind == "piper"}
        unused |= {PARAKEET, MEANING, *voices} - {NARRATOR_VOICES[language]}
    spoken = (model for model in CATALOGUE.values() if language in model.languages)
    return [model for model in spoken if model.name not in unused and _has_its_libraries(model)]


def known(name: str) -> Model:
    if name not in CATALOGUE:
        raise Problem("models.unknown", name=name, known=", ".join(CATALOGUE))
    return CATALOGUE[name]


def _size(file: Path) -> int:
    try:
        return file.stat().st_size
    except OSError:
        return 0


def _has_a_source(model: Model) -> bool:
    return bool(model.sources(model.downloads[0]))


def _work_folder(name: str) -> Path:
    return models_folder() / f".{name}.partial"


def _lock(name: str) -> AbstractContextManager[object]:
    from filelock import FileLock

    return FileLock(models_folder() / f".{name}.lock")


def _fetch_once(model: Model, retry: bool, watcher: Watcher | None) -> Path:
    """Of several processes that want the same model, one fetches it and the others wait for its result."""
    if not _has_a_source(model):
        raise Problem("models.switched-off")
    if not retry and was_refused(model):
        raise Problem("models.failed-before")
    try:
        models_folder().mkdir(parents=True, exist_ok=True)
        with _lock(model.name):
            if not installed(model.name):
                _install(model, watcher)
    except OSError as error:
        key = "models.disk-full" if error.errno in (errno.ENOSPC, errno.EFBIG) else "models.not-writable"
        problem = Problem(key, folder=models_folder(), megabytes=str(_room_needed(model) // 10**6 + 1))
        note_failure(model, problem)
        raise problem from error
    except Problem as problem:
        note_failure(model, problem)
        raise
    return models_folder() / model.name


def _room_needed(model: Model) -> int:
    return int(model.size * {"vosk": 3.5, "parakeet": 1.3, "whisper": 1.3, "meaning": 2}.get(model.kind, 1))


def _install(model: Model, watcher: Watcher | None) -> None:
    # Imported here, so that a start with all its models loads no network library.
    from narrator.speech.models.download import download

    work, folder, make_ready = _work_folder(model.name), models_folder() / model.name, _maker(model)
    fetched, ready = work / "fetched", work / "ready"
    shutil.rmtree(ready, ignore_errors=True)  # left by a process that was killed
    had = sum(_size(fetched / file.name) for file in model.downloads)
    if shutil.disk_usage(models_folder()).free < _room_needed(model) - had:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    fetched.mkdir(parents=True, exist_ok=True)
    try:
        before = 0
        for file in model.downloads:
            download(model, file, fetched, partial(_tell, watcher, before) if watcher else None)
            before += file.size
        whole = make_ready(fetched, ready)
        _sync(whole)
        shutil.rmtree(folder, ignore_errors=True)  # one that lacks a file
        whole.rename(folder)
    except Refusal:
        shutil.rmtree(work, ignore_errors=True)
        raise
    finally:
        is_of_use = any(_size(fetched / file.name) for file in model.downloads) and not installed(model.name)
        shutil.rmtree(ready if is_of_use else work, ignore_errors=True)
    forget_failure(model.name)


def _tell(watcher: Watcher, before: int, done: int) -> None:
    watcher(before + done)


def _maker(model: Model) -> Callable[[Path, Path], Path]:
    """From the downloads to the model's folder. A library that does not load is found before any download."""
    if model.kind == "vosk":
        return lambda fetched, ready: unpack_vosk(fetched / model.downloads[0].name, ready)
    if model.kind == "meaning":
        return partial(_sentence_model, model)
    if model.kind == "piper":
        return lambda fetched, _: fetched
    for library in LIBRARIES[model.kind]:
        need_library(library)
    if model.kind == "parakeet":
        from narrator.speech.models.convert_parakeet import convert_parakeet

        return convert_parakeet
    from narrator.speech.models.convert_whisper import convert_whisper

    return convert_whisper


def _sentence_model(model: Model, fetched: Path, ready: Path) -> Path:
    ready.mkdir()
    pieces, network = (fetched / file.name for file in model.downloads)
    shutil.copyfile(pieces, ready / MEANING_FILES[1])
    add_middle_layer(shutil.copyfile(network, ready / MEANING_FILES[0]))
    return ready


def _sync(folder: Path) -> None:
    """Or a power cut could leave the finished name on empty files."""
    for path in folder.rglob("*"):
        if path.is_file():
            with path.open("r+b") as file:
                os.fsync(file.fileno())
