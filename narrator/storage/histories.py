"""Which games a village's files hold. Usually one; more after a sync tool has mixed two computers' files.

Each move names the one before it, so the moves form a tree. Every branch that the players have not left
behind is a history. This module only reads.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile

from narrator.storage.move_files import Move, gathered
from narrator.storage.snapshot import Snapshot
from narrator.storage.village_folder import VillageFolder


@dataclass(frozen=True)
class History:
    moves: tuple[Move, ...]  # oldest first, with those that can be redone
    latest: Snapshot  # where play stands

    @property
    def key(self) -> str:
        """The same whenever the same files are read."""
        return f"{self.latest.id}-{self.moves[-1].id}"

    def made(self) -> list[Move]:
        return [move for move in self.moves if move.number <= self.latest.number]

    def adds_nothing_to(self, other: "History") -> bool:
        """Play stands at the same move in both, and the other can redo at least as much."""
        return self.key == other.key or (self.latest.number == other.latest.number and not self.beyond(other))

    def beyond(self, other: "History") -> list[Move]:
        """The moves that the other does not have."""
        shared = {each for move in other.moves for each in move.ids}
        return [move for move in self.moves if shared.isdisjoint(move.ids)]


def histories_in(folder: VillageFolder, copies: Sequence[VillageFolder] = ()) -> list[History]:
    """The latest first. A copy of the folder counts if it has got further, or elsewhere."""
    head, found = folder.read_head(), folder.found_moves()
    histories = list(_Tree(gathered(found), head).histories())
    if copies:
        found += [move for copy in copies for move in copy.found_moves()]
        histories += _Tree(gathered(found), head).histories()
    if not histories:
        raise folder.unreadable()
    distinct: list[History] = []
    histories.reverse()  # of two alike, the one that knows the copies' files too
    for history in sorted(histories, key=lambda history: -len(history.moves)):
        if not any(history.adds_nothing_to(other) for other in distinct):
            distinct.append(history)
    return sorted(distinct, key=lambda history: (history.latest.played, history.key), reverse=True)


class _Tree:
    def __init__(self, moves: list[Move], head: Snapshot | None) -> None:
        self._head = head
        self._link(list(_without_twins(moves)))
        # A history must end in a move that can be played on.
        while broken := {m for tip in self._tips() for m in takewhile(_is_broken, self._back_from(tip))}:
            self._link([move for move in self._moves if move not in broken])

    def histories(self) -> Iterator[History]:
        for tip in self._tips():
            line = tuple(self._back_from(tip))[::-1]
            if self._head and self._at_head in line:
                end = line.index(self._at_head) + 1
                undone = tuple(takewhile(self._was_undone, line[end:]))
                # Otherwise the head merely lags behind, after a power cut or a sync, and is caught up.
                if undone or end == len(line):
                    at = {"id": line[end - 1].id, "parent": line[end - 1].parent}
                    yield History(line[:end] + undone, self._head.model_copy(update=at))
                if end + len(undone) == len(line):
                    continue
            if latest := tip.read():
                yield History(line, latest)

    def _link(self, moves: list[Move]) -> None:
        self._moves = moves
        self._by_number = {number: [*same] for number, same in groupby(moves, lambda move: move.number)}
        self._numbers = list(self._by_number)
        by_id = {each: move for move in moves for each in move.ids}
        self._at_head = by_id.get(self._head.id) if self._head else None
        self._parents: dict[Move, Move | None] = {}
        for move in moves:
            named = by_id.get(move.parent)
            self._parents[move] = named if named and named.number < move.number else self._likely_parent(move)

    def _likely_parent(self, move: Move) -> Move | None:
        """Where the one before is missing, or an older save does not name it: the nearest made before it."""
        is_after_a_gap = bool(move.parent and move.read())
        # A clock that was put back must not split the line that leads up to the head.
        is_certain = move.is_in_place and (self._head is None or move.number <= self._head.number)
        is_certain |= self._head is not None and move.id in self._head.taken_back
        for index in reversed(range(bisect_left(self._numbers, move.number - is_after_a_gap))):
            rivals = [m for m in self._by_number[self._numbers[index]] if move.is_aside or not m.is_aside]
            if earlier := [rival for rival in rivals if rival.played <= move.played]:
                return max(earlier, key=lambda rival: rival.played)
            if rivals and is_certain:
                return rivals[0]
        return None

    def _tips(self) -> list[Move]:
        """The last move of each branch. One that was left behind counts only if nothing took its place."""
        tips, passed = [], set[Move]()
        for move in reversed(self._moves):
            if move not in passed and not move.is_aside:
                tips.append(move)
                passed.update(takewhile(lambda each: each not in passed, self._back_from(move)))
        if self._at_head and set(tips) <= set(self._back_from(self._at_head)):
            return [self._at_head]
        return tips

    def _back_from(self, move: Move | None) -> Iterator[Move]:
        while move:
            yield move
            move = self._parents[move]

    def _was_undone(self, move: Move) -> bool:
        """An older save's head does not list what it took back, but cannot have meant what came later."""
        head = self._head
        if head is None or not head.undone:
            return False
        return not move.ids.isdisjoint(head.taken_back) if head.taken_back else move.played <= head.played


def _is_broken(move: Move) -> bool:
    return move.read() is None


def _without_twins(moves: list[Move]) -> Iterator[Move]:
    """In order. Two computers that made the same move made one, as did an older save's head and its file."""
    moves = sorted(moves, key=lambda move: (move.number, move.is_aside, not move.is_in_place))
    for _, group in groupby(moves, lambda move: move.number):
        if len(rivals := list(group)) == 1:
            yield from rivals
            continue
        distinct: list[tuple[Move, Snapshot]] = []
        for move in rivals:
            if snapshot := move.read():
                if first := next((m for m, other in distinct if other.moment == snapshot.moment), None):
                    first.twins.append(move)
                else:
                    distinct.append((move, snapshot))
        yield from (move for move, _ in distinct)
