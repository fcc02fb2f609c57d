"""The saves folder: which of its folders are villages, and which holds the village of a name."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from narrator.language import Problem
from narrator.storage.folders import private_packs_folder, saves_folder
from narrator.storage.names import checked_name, folder_name, name_key
from narrator.storage.snapshot import Snapshot
from narrator.storage.village_folder import VillageFolder


def new_folder(name: str) -> VillageFolder:
    return VillageFolder(saves_folder() / folder_name(name), name)


def find_folder(name: str) -> VillageFolder | None:
    """Also finds a folder that someone renamed, and an unreadable village by its folder's name."""
    name = checked_name(name)
    with suppress(OSError):
        if (usual := new_folder(name)).exists():
            return usual
    found = next(_holding(name), None) or next((f for f in village_folders() if f.path.name == name), None)
    return VillageFolder(found.path, name) if found else None


def existing_folder(name: str) -> VillageFolder:
    if folder := find_folder(name):
        return folder
    raise Problem("saves.no-such-village", name=name)


def copies_of(folder: VillageFolder) -> list[VillageFolder]:
    """The other folders with a village of its name: backups, and a sync tool's conflicted copies."""
    return [other for other in _holding(folder.name) if other.path != folder.path]


def add_village(staged: VillageFolder, name: str) -> None:
    """The village appears whole or not at all, and never in the place of another."""
    folder = new_folder(name)
    lock = folder.lock()
    try:
        if find_folder(name):
            raise Problem("saves.import-name-taken", name=name)
        if folder.path.exists():  # what a founding left that never reached the disk
            folder.path.rename(staged.path / "damaged")
        staged.path.rename(folder.path)
    finally:
        lock.release()


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Hidden, and beside the villages, so that a rename moves a whole village in or out."""
    saves_folder().mkdir(parents=True, exist_ok=True)
    path = Path(tempfile.mkdtemp(prefix=".scratch-", dir=saves_folder()))
    try:
        yield path
    finally:
        shutil.rmtree(path, ignore_errors=True)


def village_folders() -> Iterator[VillageFolder]:
    paths: list[Path] = []
    with suppress(OSError):
        paths = sorted(saves_folder().iterdir())
    for path in paths:
        with suppress(OSError):
            folder = VillageFolder(path)
            if not path.name.startswith(".") and path != private_packs_folder() and folder.exists():
                yield folder


def readable_folders() -> Iterator[tuple[VillageFolder, Snapshot]]:
    for folder in village_folders():
        with suppress(Problem):
            yield folder, folder.glance()


def _holding(name: str) -> Iterator[VillageFolder]:
    return (
        folder for folder, snapshot in readable_folders() if name_key(snapshot.village.name) == name_key(name)
    )
