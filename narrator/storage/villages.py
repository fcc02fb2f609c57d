"""The villages on this computer: listing, founding, opening, reading and deleting them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime

from filelock import BaseFileLock

from narrator.language import Language, Problem
from narrator.pack.schema import VILLAGE
from narrator.storage.finding import (
    copies_of,
    existing_folder,
    find_folder,
    new_folder,
    readable_folders,
    scratch_folder,
    village_folders,
)
from narrator.storage.histories import History, histories_in
from narrator.storage.move_files import Move
from narrator.storage.names import checked_name, name_key
from narrator.storage.parting import part
from narrator.storage.records import Moment, Village
from narrator.storage.save import Save
from narrator.storage.snapshot import Snapshot, snapshot_after
from narrator.storage.village_folder import VillageFolder


class Diverged(Problem):
    """The village opens only once the family has chosen one of its histories."""

    def __init__(self, histories: Sequence[History]) -> None:
        super().__init__("saves.diverged", name=histories[0].latest.village.name, n=len(histories))
        self.histories = histories


@dataclass(frozen=True)
class Summary:
    name: str
    pack: str
    language: Language
    year: int
    players: tuple[str, ...]
    last_played: datetime
    called: str  # by the family, in the story; or else its name

    @classmethod
    def of(cls, snapshot: Snapshot) -> "Summary":
        village, state = snapshot.village, snapshot.moment.state
        players, called = (*state.players,), state.names.get(VILLAGE, village.name)
        return cls(village.name, village.pack, village.language, state.year, players, snapshot.played, called)


class SavedVillage:
    """A village as it stood when it was read, in its latest history. It holds no lock and changes nothing."""

    def __init__(self, folder: VillageFolder) -> None:
        self.histories = histories_in(folder, copies_of(folder))
        self._latest = self.histories[0].latest
        self.village, self.current = self._latest.village, self._latest.moment

    def snapshots(self) -> Iterator[Snapshot]:
        yield from filter(None, (move.read() for move in self.histories[0].made()[:-1]))
        yield self._latest

    def history(self) -> Iterator[Moment]:
        """Oldest first, up to the current moment."""
        return (snapshot.moment for snapshot in self.snapshots())


def list_villages() -> list[Summary]:
    """Those that can be played, the latest first. It reads only their heads."""
    summaries: dict[str, Summary] = {}
    for snapshot in sorted((head for _, head in readable_folders()), key=lambda s: s.played, reverse=True):
        summaries.setdefault(name_key(snapshot.village.name), Summary.of(snapshot))
    return list(summaries.values())


def unreadable_villages() -> list[Problem]:
    """Why each of the others cannot be played."""
    problems = []
    for folder in village_folders():
        try:
            folder.glance()
        except Problem as problem:
            problems.append(problem)
    return problems


def read_village(name: str) -> SavedVillage | None:
    folder = find_folder(name)
    return SavedVillage(folder) if folder else None


def glance_at_village(name: str) -> Snapshot | None:
    """Quick, since it reads only the head."""
    folder = find_folder(name)
    return folder.glance() if folder else None


def open_village(name: str, choice: str | None = None) -> Save | None:
    """Raises `Diverged` if there are several histories, unless `choice` is the key of one."""
    folder = find_folder(name)
    if folder is None:
        return None
    if not (copies := copies_of(folder)):
        folder.glance()  # what cannot be played is refused before even a lock is written
    with _locked_if_writable(folder) as lock:
        histories = histories_in(folder, copies)
        if len(histories) == 1:
            return Save(folder, histories[0], lock)
        chosen = next((history for history in histories if history.key == choice), None)
        if chosen is None:
            raise Diverged(histories)
        return _going_on_with(chosen, histories, folder, copies, lock)


def _going_on_with(
    chosen: History,
    histories: Sequence[History],
    folder: VillageFolder,
    copies: Sequence[VillageFolder],
    lock: BaseFileLock | None,
) -> Save:
    """Whatever the disk refuses here stays as it is, and the question comes again next time."""
    moves = [each for history in histories for move in history.moves for each in (move, *move.twins)]
    from_copies = [move for move in moves if not move.lies_in(folder.path)]
    rivals = [copy for copy in copies if any(move.lies_in(copy.path) for move in from_copies)]
    names: list[str] = []
    parted = False
    with suppress(OSError, Problem):
        names.extend(part(folder, chosen, histories))
        parted = True
    save = Save(folder, chosen, lock)
    for name in names:
        save.notify(Problem("saves.kept-as", name=name))
    with suppress(OSError):
        for copy in rivals if parted and save.is_on_disk else ():
            folder.take_in(copy, chosen.moves)
    return save


def found_village(village: Village, first: Moment) -> Save:
    village = village.model_copy(update={"name": checked_name(village.name)})
    folder = new_folder(village.name)
    with _locked_if_writable(folder) as lock:
        if find_folder(village.name):
            raise Problem("saves.name-taken", name=village.name)
        founding = snapshot_after("", 0, village, first)
        return Save(folder, History((Move.of(founding, folder.move(0)),), founding), lock)


def delete_village(name: str) -> list[Problem]:
    """Only its own folder goes, and only if that holds one game. Returns a notice for each copy."""
    folder = existing_folder(name)
    lock = folder.lock()
    try:
        histories: list[History] = []
        with suppress(Problem):  # an unreadable village can be deleted too
            histories = histories_in(folder)
        if len(histories) > 1:
            raise Problem("saves.choose-before-deleting", name=name, n=len(histories))
        with scratch_folder() as scratch:
            folder.path.rename(scratch / "deleted")  # all at once, so that a kill leaves no half village
    finally:
        lock.release()
    return [Problem("saves.copy-remains", path=copy.path) for copy in copies_of(folder)]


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
