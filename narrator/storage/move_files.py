"""A move as it lies on disk: in one file or several, under whatever names a sync tool gave them."""

from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from pydantic import AliasChoices, AwareDatetime, BaseModel, Field, ValidationError

from narrator.storage.snapshot import MOST_BYTES, Damaged, MoveId, MoveNumber, Newer, Snapshot, decode

MOVES, ASIDE = "moves", "aside"


@dataclass(eq=False)
class Move:
    id: str
    parent: str  # empty for the founding, and in older saves
    number: int
    played: datetime
    files: list[Path] = field(default_factory=list)
    twins: list["Move"] = field(default_factory=list)  # the very same move, made once more

    @classmethod
    def of(cls, snapshot: "Snapshot | _Label", file: Path) -> "Move":
        return cls(snapshot.id, snapshot.parent, snapshot.number, snapshot.played, [file])

    @property
    def ids(self) -> set[str]:
        return {self.id, *(twin.id for twin in self.twins)}

    @property
    def is_aside(self) -> bool:
        """The players have left it behind, even if a sync tool has since put another file of it back."""
        return any(file.parent.name.startswith(ASIDE) for file in self.files)

    @property
    def is_in_place(self) -> bool:
        return any((file.parent.name, file.name) == (MOVES, file_name(self.number)) for file in self.files)

    def lies_in(self, folder: Path) -> bool:
        return any(file.is_relative_to(folder) for file in self.files)

    def read(self) -> Snapshot | None:
        """None if no file of it is whole."""
        found = map(read_snapshot, self._files_as_named_now())
        return next((snapshot for snapshot in found if snapshot and snapshot.id == self.id), None)

    def _files_as_named_now(self) -> Iterator[Path]:
        yield from self.files
        for folder in {file.parent for file in self.files}:  # a conflicted copy keeps the start of its name
            yield from folder.glob(f"{self.number:06d}?*.json")


class _Label(BaseModel):
    """Enough of a snapshot to place it, and many times quicker to read."""

    id: MoveId = Field(validation_alias=AliasChoices("id", "checksum"))
    parent: MoveId = ""
    number: MoveNumber
    played: AwareDatetime


def file_name(number: int, move_id: str = "") -> str:
    return f"{number:06d}-{move_id}.json" if move_id else f"{number:06d}.json"


def content_of(file: Path) -> bytes:
    """Empty if it cannot be read. Notepad may have put its mark in front."""
    try:
        with file.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1) if file.stat().st_size > MOST_BYTES else stream.read()
        return data.removeprefix(BOM_UTF8)
    except OSError:
        return b""


def read_snapshot(file: Path) -> Snapshot | None:
    """Only the head's format counts for the village, so another file that claims a newer one is damaged."""
    try:
        return decode(content_of(file))
    except (Damaged, Newer):
        return None


def move_in(file: Path) -> Move | None:
    """What the file says it is. Whether it is whole shows only when it is read."""
    try:
        return Move.of(_Label.model_validate_json(content_of(file)), file)
    except ValidationError:
        return None


def gathered(found: Iterable[Move]) -> list[Move]:
    """One new `Move` for each id, with all its files."""
    moves: dict[tuple[str, int], Move] = {}
    for each in found:
        move = moves.setdefault((each.id, each.number), Move(each.id, each.parent, each.number, each.played))
        move.files += each.files
    return list(moves.values())
