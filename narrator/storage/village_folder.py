"""One village's files.

village.json        the head: the snapshot at which play stands
moves/000012.json   the snapshot after each move
damaged/            files that could not be read, kept as they were found
"""

from contextlib import suppress
from itertools import count
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from narrator.language import Problem
from narrator.storage.files import write_atomically
from narrator.storage.snapshot import MOST_BYTES, Damaged, Newer, Snapshot, decode, encode


class VillageFolder:
    def __init__(self, path: Path, name: str | None = None) -> None:
        self.path = path
        self.name = name or path.name  # for messages
        self.head = path / "village.json"
        self._moves = path / "moves"

    def move(self, number: int) -> Path:
        return self._moves / f"{number:06d}.json"

    def numbers(self) -> list[int]:
        stems = (file.stem for file in self._moves.glob("*.json"))
        return sorted({int(stem) for stem in stems if stem.isascii() and stem.isdigit()})

    def exists(self) -> bool:
        return self.head.exists() or bool(self.numbers())

    def read(self, file: Path) -> Snapshot | None:
        """None if the file is missing or damaged."""
        try:
            with file.open("rb") as stream:
                return decode(stream.read(MOST_BYTES + 1))
        except (OSError, Damaged):
            return None
        except Newer:
            raise Problem("saves.newer", name=self.name) from None

    def latest(self) -> Snapshot:
        """Where play stands. Without a head, at the last move that can be read."""
        if latest := self.read(self.head):
            while not latest.undone and (later := self.read_move(latest.number + 1)):
                latest = later.model_copy(update={"number": latest.number + 1})  # the head lagged behind
            return latest
        for number in reversed(self.numbers()):
            if move := self.read(self.move(number)):
                return move
        raise Problem("saves.unreadable", name=self.name, path=self.path)

    def read_move(self, number: int) -> Snapshot | None:
        """The head's format counts for the village, so a single move that claims a newer one is damaged."""
        with suppress(Problem):
            return self.read(self.move(number))
        return None

    def write_move(self, snapshot: Snapshot) -> None:
        write_atomically(self.move(snapshot.number), encode(snapshot))

    def write_head(self, snapshot: Snapshot, synced: bool = True) -> None:
        write_atomically(self.head, encode(snapshot, indent=1), synced)

    def set_aside(self, file: Path) -> None:
        if file.exists():
            kept = self.path / "damaged"
            kept.mkdir(exist_ok=True)
            names = (kept / f"{file.stem}-{n}.json" for n in count(1))
            file.rename(next(name for name in names if not name.exists()))

    def sweep(self) -> None:
        """Removes what a kill left half-written. Only for the holder of the lock."""
        for file in [*self.path.glob(".*.partial"), *self._moves.glob(".*.partial")]:
            with suppress(OSError):
                file.unlink()

    def lock(self) -> BaseFileLock:
        """The system frees it when its process dies. It lies outside, so that the folder can be renamed."""
        file = self.path.parent / ".locks" / f"{self.path.name}.lock"
        file.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(file, thread_local=False)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise Problem("saves.in-use", name=self.name) from None
        return lock
