"""One village's files. Nothing here deletes or overwrites the last file of a move.

village.json        the head: the snapshot at which play stands
moves/000012.json   the snapshot after each move
aside/              moves that were taken back and replaced, or whose history became a village of its own
damaged/            files that could not be read, kept as they were found
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from narrator.language import Problem
from narrator.storage.files import write_atomically
from narrator.storage.move_files import ASIDE, MOVES, Move, content_of, file_name, move_in, read_snapshot
from narrator.storage.snapshot import Damaged, Newer, Snapshot, decode, encode


class VillageFolder:
    def __init__(self, path: Path, name: str | None = None) -> None:
        self.path = path
        self.name = name or path.name  # for messages
        self.head = path / "village.json"
        self._moves = path / MOVES

    def move(self, number: int) -> Path:
        return self._moves / file_name(number)

    def numbers(self) -> list[int]:
        stems = (file.stem for file in self._moves.glob("*.json"))
        return sorted({int(stem) for stem in stems if stem.isascii() and stem.isdigit()})

    def exists(self) -> bool:
        return any(self.path.glob("village*.json")) or any(self.path.glob(f"{MOVES}*/[0-9]*.json"))

    def read_head(self) -> Snapshot | None:
        """None if it is missing or damaged."""
        try:
            return decode(content_of(self.head))
        except Damaged:
            return None
        except Newer:
            raise Problem("saves.newer", name=self.name) from None

    def glance(self) -> Snapshot:
        """Enough to list the village by: its head, or else any late move."""
        if found := self.read_head() or next(filter(None, map(read_snapshot, self._files())), None):
            return found
        raise self.unreadable()

    def unreadable(self) -> Problem:
        return Problem("saves.unreadable", name=self.name, path=self.path)

    def found_moves(self) -> list[Move]:
        """One for each file. They are known by content, since each sync tool names copies its own way."""
        return list(filter(None, map(move_in, self._files())))

    def write_move(self, snapshot: Snapshot) -> None:
        """It may come from a head, whose fields do not belong in a move."""
        move = snapshot.model_copy(update={"undone": False, "taken_back": ()})
        write_atomically(self.move(snapshot.number), encode(move))

    def add(self, snapshot: Snapshot) -> None:
        """Beside any other move of that number. It is a copy, so a power cut may take it."""
        file = self.move(snapshot.number)
        place = file.with_name(file_name(snapshot.number, snapshot.id)) if file.exists() else file
        write_atomically(place, encode(snapshot), synced=False)

    def write_head(self, snapshot: Snapshot, synced: bool = True) -> None:
        write_atomically(self.head, encode(snapshot, indent=1), synced)

    def rescue(self, file: Path) -> Snapshot | None:
        """Before this file is overwritten. Returns the move that it holds, unless that was left behind."""
        if not file.exists():
            return None
        if (snapshot := read_snapshot(file)) is None:
            file.rename(self._free_place("damaged", file.stem, ".json"))
            return None
        left_behind = self._aside(snapshot).exists()
        place = self._aside(snapshot) if left_behind else self._moves / self._aside(snapshot).name
        write_atomically(place, encode(snapshot))
        return None if left_behind else snapshot

    def vacate(self, number: int) -> Snapshot | None:
        rescued = self.rescue(self.move(number))
        self.move(number).unlink(missing_ok=True)
        return rescued

    def put_aside(self, move: Move) -> None:
        for each in (move, *move.twins):
            usual = move_in(self.move(each.number))
            if usual and usual.id == each.id and read_snapshot(self.move(each.number)):
                self._aside(each).parent.mkdir(exist_ok=True)
                self.move(each.number).replace(self._aside(each))
            # It may have been rescued from the head or from a copy since it was found.
            elif snapshot := replace(each, files=[*each.files, self.move(each.number)]).read():
                write_atomically(self._aside(each), encode(snapshot))

    def take_up_again(self, snapshot: Snapshot) -> None:
        """Once the move is back in its place."""
        self._aside(snapshot).unlink(missing_ok=True)

    def take_in(self, copy: "VillageFolder", moves: Iterable[Move]) -> None:
        """A copy of this folder goes deep enough not to be read again. The moves may name its twins."""
        for twin in (twin for move in moves for twin in move.twins if not twin.lies_in(self.path)):
            if snapshot := twin.read():
                self.add(snapshot)
        copy.path.rename(self._free_place(ASIDE, "copy"))

    def sweep(self) -> None:
        """Removes what a kill left half-written. Only for the holder of the lock."""
        for file in [*self.path.glob(".*.partial"), *self.path.glob("*/.*.partial")]:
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

    def _files(self) -> Iterator[Path]:
        """Late moves first. Hidden folders are a sync tool's own archive."""
        for pattern in ("[!.]*/[!.]*.json", "[!.]*.json"):
            yield from sorted(self.path.glob(pattern), key=str, reverse=True)

    def _aside(self, move: Move | Snapshot) -> Path:
        return self.path / ASIDE / file_name(move.number, move.id)

    def _free_place(self, folder: str, stem: str, suffix: str = "") -> Path:
        (self.path / folder).mkdir(exist_ok=True)
        places = (self.path / folder / f"{stem}-{n}{suffix}" for n in count(1))
        return next(place for place in places if not place.exists())
