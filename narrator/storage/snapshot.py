"""The stored format. Every file of a save is one snapshot, which is enough to play on from."""

import secrets
import zlib
from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import AwareDatetime, BaseModel, Field, model_validator
from pydantic_core import from_json, to_json

from narrator.rules.soundness import flaws
from narrator.storage.records import Moment, Village

FORMAT = 1
MOST_BYTES = 2_000_000

MoveId = Annotated[str, Field(pattern=r"^[0-9a-f]{0,32}$")]
MoveNumber = Annotated[int, Field(ge=0, lt=10**9)]


class Damaged(Exception):
    """The bytes are not a snapshot, or not the one that was written."""


class Newer(Exception):
    """A later version of the narrator wrote this."""


class Snapshot(BaseModel):
    village: Village
    played: AwareDatetime
    number: MoveNumber  # counts the moves; the founding is 0
    id: MoveId = ""  # tells two moves of one number apart; in older saves the checksum stands in
    parent: MoveId = ""  # the id of the move before
    undone: bool = False  # in the head: later moves were taken back
    taken_back: tuple[MoveId, ...] = ()  # in the head: which ones
    moment: Moment

    @model_validator(mode="after")
    def _can_be_played_on(self) -> "Snapshot":
        if found := flaws(self.moment.state):
            raise ValueError(", ".join(found))
        return self


def snapshot_after(parent: str, number: int, village: Village, moment: Moment) -> Snapshot:
    """Of a move that is made just now."""
    played, new_id = datetime.now(UTC), secrets.token_hex(6)
    return Snapshot.model_construct(
        village=village, played=played, number=number, id=new_id, parent=parent, moment=moment
    )


def encode(snapshot: Snapshot, indent: int | None = None) -> bytes:
    content = snapshot.model_dump(mode="json")
    return to_json({"format": FORMAT, "checksum": _checksum(content), **content}, indent=indent) + b"\n"


def decode(data: bytes) -> Snapshot:
    if len(data) > MOST_BYTES:
        raise Damaged
    try:
        content = from_json(data)
        version = content.pop("format", None) if isinstance(content, dict) else None
        if isinstance(version, int | float) and version > FORMAT:
            raise Newer
        if version != FORMAT or (checksum := content.pop("checksum", None)) != _checksum(content):
            raise Damaged
        return Snapshot.model_validate({"id": checksum} | content)
    except ValueError as error:
        raise Damaged from error


def _checksum(content: dict[str, Any]) -> str:
    """Of the values and not their spacing, so that a changed line ending is no damage."""
    return f"{zlib.crc32(to_json(content)):08x}"
