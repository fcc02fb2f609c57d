"""A village in play: its moves, undo and redo, kept on disk as they are made."""

import errno
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Self

from filelock import BaseFileLock

from narrator.language import Problem
from narrator.storage.histories import History
from narrator.storage.move_files import Move, move_in, read_snapshot
from narrator.storage.records import Moment
from narrator.storage.snapshot import Snapshot, snapshot_after
from narrator.storage.village_folder import VillageFolder

_NO_SPACE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class Save:
    """Each change is made in memory and then written. What the disk refuses waits for the next change.

    A sync tool may change any file at any time, so none is overwritten unseen.
    """

    def __init__(self, folder: VillageFolder, history: History, lock: BaseFileLock | None) -> None:
        self.village, self.current = history.latest.village, history.latest.moment
        self._folder, self._lock = folder, lock
        self._made = history.made()  # the current move is the last
        self._undone = list(history.moves[len(self._made) :])[::-1]  # the next to be redone is the last
        self._known = {each for move in history.moves for each in move.ids}
        self._notices: list[Problem] = []
        self._trouble: str | None = None  # why the last write failed
        self._met_another = False
        # What the disk has yet to hear of.
        self._to_vacate: set[int] = set()
        self._dropped: list[Move] = []
        self._unwritten: dict[int, Snapshot] = {}

        head = folder.read_head()
        self._head_is_damaged, self._head_was_undone = head is None, bool(head and head.undone)
        self._mend(history)
        head_is_right = head and head.id in self._made[-1].ids
        if self._unwritten or self._to_vacate or not head_is_right or lock is None:
            self._write()

    @property
    def number(self) -> int:
        """Of the current move."""
        return self._made[-1].number

    @property
    def can_undo(self) -> bool:
        return len(self._made) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def is_on_disk(self) -> bool:
        return self._trouble is None

    def record(self, moment: Moment) -> None:
        for move in self._undone:
            self._unwritten.pop(move.number, None)
        self._dropped += self._undone
        self._undone = []
        snapshot = snapshot_after(self._made[-1].id, self.number + 1, self.village, moment)
        self._made.append(Move.of(snapshot, self._folder.move(snapshot.number)))
        self._known.add(snapshot.id)
        self.current, self._unwritten[snapshot.number] = moment, snapshot
        self._write()

    def undo(self) -> Moment | None:
        """Returns the moment that was taken back."""
        taken_back, move = self.current, self._made.pop()
        moved = self._go_to_last_of(self._made)
        (self._undone if moved else self._made).append(move)
        self._write()
        return taken_back if moved else None

    def redo(self) -> Moment | None:
        if moved := self._go_to_last_of(self._undone):
            self._made.append(self._undone.pop())
        self._write()
        return self.current if moved else None

    def save_village(self) -> None:
        self._write()

    def history(self) -> Iterator[Moment]:
        """Oldest first, up to the current moment."""
        yield from filter(None, map(self._moment, self._made[:-1]))
        yield self.current

    def looking_back(self) -> Iterator[Moment]:
        """The current moment first. Each earlier one is read only when it is asked for."""
        yield self.current
        yield from filter(None, map(self._moment, self._made[-2::-1]))

    def upcoming(self) -> Moment | None:
        """The one that redo would bring back."""
        return next(filter(None, map(self._moment, reversed(self._undone))), None)

    def notify(self, notice: Problem) -> None:
        self._notices.append(notice)

    def take_notices(self) -> list[Problem]:
        notices, self._notices = self._notices, []
        return notices

    def close(self) -> None:
        """Tries once more to write. If that fails, a last notice says so."""
        if self._trouble:
            self._write()
        if self._trouble:
            self.notify(Problem("saves.left-unsaved"))
        if self._lock:
            self._lock.release()
        self._lock = self._trouble = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _mend(self, history: History) -> None:
        """`moves/` is to hold this history and no other. The head and the current move mend each other."""
        folder, start = self._folder, history.latest
        if self._head_is_damaged and (folder.head.exists() or start.number > 0):  # else this is the founding
            self.notify(Problem("saves.fell-back"))
        for move in history.moves:
            is_misplaced = move.is_aside or folder.move(move.number) not in move.files
            if is_misplaced and (snapshot := move.read()):
                self._unwritten[move.number] = snapshot
        if read_snapshot(file := folder.move(start.number)) is None:
            self._unwritten[start.number] = start
            if file.exists():
                self.notify(Problem("saves.mended"))
        for number in set(folder.numbers()) - {move.number for move in history.moves}:
            if number < start.number and read_snapshot(folder.move(number)) is None:
                # It keeps its place, so that undo can say that it steps over it.
                self._made.append(Move("", "", number, start.played))
            else:
                self._to_vacate.add(number)
        self._made.sort(key=lambda move: move.number)

    def _moment(self, move: Move) -> Moment | None:
        snapshot = self._unwritten.get(move.number) or move.read()
        return snapshot.moment if snapshot else None

    def _go_to_last_of(self, moves: list[Move]) -> bool:
        """Takes those off its end that cannot be read."""
        before, moment = len(moves), None
        while moves and (moment := self._moment(moves[-1])) is None:
            self._to_vacate.add(moves.pop().number)
        if len(moves) < before:
            self.notify(Problem("saves.skipped"))
        self.current = moment or self.current
        return moment is not None

    def _write(self) -> None:
        """Each kind of trouble is told once, and so is its end."""
        trouble = None
        try:
            self._lock = self._lock or self._folder.lock()  # a read-only folder could not be locked
            self._catch_up()
        except OSError as error:
            trouble = "saves.disk-full" if error.errno in _NO_SPACE else "saves.cannot-write"
        except Problem:
            trouble = "saves.played-elsewhere"
        if trouble != self._trouble:
            self.notify(Problem(trouble or "saves.writing-again"))
        self._trouble = trouble

    def _catch_up(self) -> None:
        """In this order a kill never leaves an abandoned move to be redone after a new one."""
        folder = self._folder
        # A plain new move is found even if a power cut loses its head, which saves half the waiting.
        plain = len(self._unwritten) == 1 and not (self._to_vacate or self._dropped or self._trouble)
        plain &= not (self._head_was_undone or self._head_is_damaged)
        while self._dropped:
            folder.put_aside(self._dropped[0])
            del self._dropped[0]
        for number in sorted(self._to_vacate):
            self._note(folder.vacate(number))
            self._to_vacate.remove(number)
        for number in sorted(self._unwritten):
            self._write_move(self._unwritten[number])
            del self._unwritten[number]
        if self._head_is_damaged or not self._head_is_spare():
            self._note(folder.rescue(folder.head))
        folder.write_head(self._head(), synced=not plain)
        self._head_is_damaged, self._head_was_undone = False, self.can_redo

    def _write_move(self, snapshot: Snapshot) -> None:
        folder = self._folder
        self._note(folder.rescue(file := folder.move(snapshot.number)))
        folder.write_move(snapshot)
        folder.take_up_again(snapshot)
        move = next(move for move in reversed(self._undone + self._made) if move.number == snapshot.number)
        move.files = [file]

    def _head_is_spare(self) -> bool:
        """Whether it is a move of this game whose own file is still there."""
        head = move_in(self._folder.head)
        own = head and move_in(self._folder.move(head.number))
        return bool(head and own and own.id == head.id and head.id in self._known)

    def _note(self, rescued: Snapshot | None) -> None:
        if rescued and rescued.id not in self._known and not self._met_another:
            self._met_another = True
            self.notify(Problem("saves.met-another"))

    def _head(self) -> Snapshot:
        move = self._made[-1]
        return Snapshot.model_construct(
            village=self.village,
            played=datetime.now(UTC),
            number=move.number,
            id=move.id,
            parent=move.parent,
            undone=self.can_redo,
            taken_back=tuple(move.id for move in reversed(self._undone)),
            moment=self.current,
        )
