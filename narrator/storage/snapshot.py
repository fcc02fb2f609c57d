"""The stored format. Every file of a save is one snapshot, which is enough to play on from."""

import zlib
from typing import Any

from pydantic import AwareDatetime, BaseModel, Field, model_validator
from pydantic_core import from_json, to_json

from narrator.rules.soundness import flaws
from narrator.storage.records import Moment, Village

FORMAT = 1
MOST_BYTES = 2_000_000


class Damaged(Exception):
    """The bytes are not a snapshot, or not the one that was written."""


class Newer(Exception):
    """A later version of the narrator wrote this."""


class Snapshot(BaseModel):
    village: Village
    played: AwareDatetime
    number: int = Field(ge=0, lt=10**9)  # counts the moves; the founding is 0
    undone: bool = False  # in the head: the later moves were taken back
    moment: Moment

    @model_validator(mode="after")
    def _can_be_played_on(self) -> "Snapshot":
        if found := flaws(self.moment.state):
            raise ValueError(", ".join(found))
        return self


def encode(snapshot: Snapshot, indent: int | None = None) -> bytes:
    content = snapshot.model_dump(mode="json")
    return to_json({"format": FORMAT, "checksum": _checksum(content), **content}, indent=indent) + b"\n"


def decode(data: bytes) -> Snapshot:
    if len(data) > MOST_BYTES:
        raise Damaged
    try:
        content = from_json(data.decode("utf-8-sig"))
        version = content.pop("format", None) if isinstance(content, dict) else None
        if isinstance(version, int | float) and version > FORMAT:
            raise Newer
        if version != FORMAT or content.pop("checksum", None) != _checksum(content):
            raise Damaged
        return Snapshot.model_validate(content)
    except ValueError as error:
        raise Damaged from error


def _checksum(content: dict[str, Any]) -> str:
    """Of the values and not their spacing, so that a changed line ending is no damage."""
    return f"{zlib.crc32(to_json(content)):08x}"
