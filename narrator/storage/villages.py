"""The villages on this computer: listing, founding, opening, reading and deleting them."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from filelock import BaseFileLock

from narrator.language import Language, Problem
from narrator.storage.folders import private_packs_folder, saves_folder
from narrator.storage.names import checked_name, folder_name, name_key
from narrator.storage.records import Moment, Village
from narrator.storage.save import Save
from narrator.storage.snapshot import Snapshot
from narrator.storage.village_folder import VillageFolder


@dataclass(frozen=True)
class Summary:
    name: str
    pack: str
    language: Language
    year: int
    players: tuple[str, ...]
    last_played: datetime


class SavedVillage:
    """A village as it stood when it was read. It holds no lock and changes nothing."""

    def __init__(self, folder: VillageFolder) -> None:
        self._folder, self._latest = folder, folder.latest()
        self.village, self.current = self._latest.village, self._latest.moment

    def snapshots(self) -> Iterator[Snapshot]:
        earlier = [number for number in self._folder.numbers() if number < self._latest.number]
        yield from filter(None, map(self._folder.read_move, earlier))
        yield self._latest

    def history(self) -> Iterator[Moment]:
        """Oldest first, up to the current moment."""
        return (snapshot.moment for snapshot in self.snapshots())


def list_villages() -> list[Summary]:
    """Those that can be played, the latest first."""
    summaries: dict[str, Summary] = {}
    for folder, snapshot in _readable():
        village, state = snapshot.village, snapshot.moment.state
        key = name_key(village.name)
        if key not in summaries or folder.path.name == folder_name(village.name):
            summaries[key] = Summary(
                village.name, village.pack, village.language, state.year, (*state.players,), snapshot.played
            )
    return sorted(summaries.values(), key=lambda summary: summary.last_played, reverse=True)


def unreadable_villages() -> list[Problem]:
    """Why each of the others cannot be played."""
    problems = []
    for folder in _folders():
        try:
            folder.latest()
        except Problem as problem:
            problems.append(problem)
    return problems


def read_village(name: str) -> SavedVillage | None:
    folder = find_folder(name)
    return SavedVillage(folder) if folder else None


def open_village(name: str) -> Save | None:
    folder = find_folder(name)
    if folder is None:
        return None
    folder.latest()  # what cannot be played is refused before even a lock is written
    with _locked_if_writable(folder) as lock:
        return Save(folder, folder.latest(), lock)


def found_village(village: Village, first: Moment) -> Save:
    village = village.model_copy(update={"name": checked_name(village.name)})
    folder = new_folder(village.name)
    with _locked_if_writable(folder) as lock:
        if find_folder(village.name):
            raise Problem("saves.name-taken", name=village.name)
        return Save(folder, Snapshot(village=village, played=datetime.now(UTC), number=0, moment=first), lock)


def delete_village(name: str) -> None:
    folder = existing_folder(name)
    lock = folder.lock()
    try:
        with scratch_folder() as scratch:
            folder.path.rename(scratch / "deleted")  # all at once, so that a kill leaves no half village
    finally:
        lock.release()


def new_folder(name: str) -> VillageFolder:
    return VillageFolder(saves_folder() / folder_name(name), name)


def find_folder(name: str) -> VillageFolder | None:
    """Also finds a folder that someone renamed, and an unreadable village by its folder's name."""
    name = checked_name(name)
    with suppress(OSError):
        if (usual := new_folder(name)).exists():
            return usual
    renamed = (f for f, snapshot in _readable() if name_key(snapshot.village.name) == name_key(name))
    found = next(renamed, None) or next((f for f in _folders() if f.path.name == name), None)
    return VillageFolder(found.path, name) if found else None


def existing_folder(name: str) -> VillageFolder:
    if folder := find_folder(name):
        return folder
    raise Problem("saves.no-such-village", name=name)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Hidden, and beside the villages, so that a rename moves a whole village in or out."""
    saves_folder().mkdir(parents=True, exist_ok=True)
    path = Path(tempfile.mkdtemp(prefix=".scratch-", dir=saves_folder()))
    try:
        yield path
    finally:
        shutil.rmtree(path, ignore_errors=True)


@contextmanager
def _locked_if_writable(folder: VillageFolder) -> Iterator[BaseFileLock | None]:
    """The lock outlives the block, unless that fails."""
    lock = None
    with suppress(OSError):
        lock = folder.lock()
        folder.sweep()
    try:
        yield lock
    except BaseException:
        if lock:
            lock.release()
        raise


def _folders() -> Iterator[VillageFolder]:
    paths: list[Path] = []
    with suppress(OSError):
        paths = sorted(saves_folder().iterdir())
    for path in paths:
        with suppress(OSError):
            folder = VillageFolder(path)
            if not path.name.startswith(".") and path != private_packs_folder() and folder.exists():
                yield folder


def _readable() -> Iterator[tuple[VillageFolder, Snapshot]]:
    for folder in _folders():
        with suppress(Problem):
            yield folder, folder.latest()
