"""A village in play: its moves, undo and redo, kept on disk as they are made."""

import errno
from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterator
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

from filelock import BaseFileLock

from narrator.language import Problem
from narrator.storage.records import Moment
from narrator.storage.snapshot import Snapshot
from narrator.storage.village_folder import VillageFolder

_NO_SPACE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class Save:
    """Each change is made in memory and then written. What the disk refuses waits for the next change."""

    def __init__(self, folder: VillageFolder, start: Snapshot, lock: BaseFileLock | None) -> None:
        self.village, self.current = start.village, start.moment
        self._folder, self._lock = folder, lock
        self._number = start.number
        self._numbers = folder.numbers()
        self._notices: list[Problem] = []
        self._trouble: str | None = None  # why the last write failed
        # What the disk has yet to hear of.
        self._damaged: set[Path] = set()
        self._dropped: set[int] = set()
        self._unwritten: dict[int, Moment] = {}

        self._head_at_start = folder.read(folder.head)
        self._head_was_undone = start.undone
        self._mend(start)
        if self._unwritten or self._damaged or lock is None:
            self._write()

    @property
    def number(self) -> int:
        """Of the current move."""
        return self._number

    @property
    def can_undo(self) -> bool:
        return self._numbers[0] < self._number

    @property
    def can_redo(self) -> bool:
        return self._numbers[-1] > self._number

    def record(self, moment: Moment) -> None:
        self._drop_redo()
        self._number += 1
        self._numbers.append(self._number)
        self.current = self._unwritten[self._number] = moment
        self._write()

    def undo(self) -> Moment | None:
        """Returns the moment that was taken back."""
        taken_back = self.current
        moved = self._go_to_first_of(self._earlier())
        self._write()
        return taken_back if moved else None

    def redo(self) -> Moment | None:
        moved = self._go_to_first_of(self._later())
        self._write()
        return self.current if moved else None

    def save_village(self) -> None:
        self._write()

    def history(self) -> Iterator[Moment]:
        """Oldest first, up to the current moment."""
        yield from filter(None, map(self._moment, reversed(self._earlier())))
        yield self.current

    def looking_back(self) -> Iterator[Moment]:
        """The current moment first. Each earlier one is read only when it is asked for."""
        yield self.current
        yield from filter(None, map(self._moment, self._earlier()))

    def upcoming(self) -> Moment | None:
        """The one that redo would bring back."""
        return next(filter(None, map(self._moment, self._later())), None)

    def take_notices(self) -> list[Problem]:
        notices, self._notices = self._notices, []
        return notices

    def close(self) -> None:
        """Tries once more to write. If that fails, a last notice says so."""
        if self._trouble:
            self._write()
        if self._trouble:
            self._notices.append(Problem("saves.left-unsaved"))
        if self._lock:
            self._lock.release()
        self._lock = self._trouble = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _mend(self, start: Snapshot) -> None:
        """The head and the current move's file hold the same moment, so each restores the other."""
        folder, file = self._folder, self._folder.move(start.number)
        if self._head_at_start is None and self._numbers:
            self._damaged.add(folder.head)
            for number in self._later():
                self._forget_damaged(number)
            if folder.head.exists() or start.number > 0:  # else a kill cut the founding short
                self._notices.append(Problem("saves.fell-back"))
        if folder.read(file) is None:
            if (
                file.exists()
            ):  # else a kill came between dropping a move and its head, or this is the founding
                self._damaged.add(file)
                self._notices.append(Problem("saves.mended"))
            self._unwritten[start.number] = start.moment
            if start.number not in self._numbers:
                insort(self._numbers, start.number)

    def _earlier(self) -> list[int]:
        """The nearest first."""
        return self._numbers[: bisect_left(self._numbers, self._number)][::-1]

    def _later(self) -> list[int]:
        return self._numbers[bisect_right(self._numbers, self._number) :]

    def _moment(self, number: int) -> Moment | None:
        if number in self._unwritten:
            return self._unwritten[number]
        snapshot = self._folder.read_move(number)
        return snapshot.moment if snapshot else None

    def _go_to_first_of(self, numbers: list[int]) -> bool:
        for number in numbers:
            if moment := self._moment(number):
                self._number, self.current = number, moment
                return True
            self._forget_damaged(number)
            if number == numbers[0]:
                self._notices.append(Problem("saves.skipped"))
        return False

    def _forget_damaged(self, number: int) -> None:
        self._numbers.remove(number)
        self._damaged.add(self._folder.move(number))

    def _drop_redo(self) -> None:
        for number in self._later():
            self._numbers.pop()
            self._unwritten.pop(number, None)
            self._dropped.add(number)

    def _write(self) -> None:
        """Each kind of trouble is told once, and so is its end."""
        trouble = None
        try:
            self._hold_lock()
            self._catch_up()
        except OSError as error:
            trouble = "saves.disk-full" if error.errno in _NO_SPACE else "saves.cannot-write"
        except Problem:
            trouble = "saves.played-elsewhere"
        if trouble != self._trouble:
            self._notices.append(Problem(trouble or "saves.writing-again"))
        self._trouble = trouble

    def _hold_lock(self) -> None:
        """A read-only folder could not be locked. Whoever has played there since must not be overwritten."""
        if self._lock is None:
            with ExitStack() as on_failure:
                lock = self._folder.lock()
                on_failure.callback(lock.release)
                if self._folder.read(self._folder.head) != self._head_at_start:
                    raise Problem("saves.played-elsewhere")
                on_failure.pop_all()
            self._lock = lock

    def _catch_up(self) -> None:
        """In this order a kill never leaves an abandoned move to be redone after a new one."""
        folder = self._folder
        # A plain new move is found even if a power cut loses its head, which saves half the waiting.
        plain = len(self._unwritten) == 1 and self._number > 0
        plain &= not (self._damaged or self._dropped or self._trouble or self._head_was_undone)
        for file in sorted(self._damaged):
            folder.set_aside(file)
            self._damaged.remove(file)
        for number in sorted(self._dropped, reverse=True):
            folder.move(number).unlink(missing_ok=True)
            self._dropped.remove(number)
        for number in sorted(self._unwritten):
            folder.write_move(self._snapshot(number, self._unwritten[number]))
            del self._unwritten[number]
        head = self._snapshot(self._number, self.current)
        head.undone = self.can_redo
        folder.write_head(head, synced=not plain)
        self._head_was_undone = head.undone

    def _snapshot(self, number: int, moment: Moment) -> Snapshot:
        now = datetime.now(UTC)
        return Snapshot.model_construct(village=self.village, played=now, number=number, moment=moment)
