"""What the library knows beyond the pack itself: where each entry came from, and what was last written."""

from hashlib import sha256
from pathlib import Path

from pydantic import BaseModel, ValidationError

from narrator.language import Language, Problem
from narrator.storage.files import write_atomically

FORMAT = 1


class Record(BaseModel):
    language: Language
    # The text as it was read, before any correction. Empty for a placeholder.
    read: str = ""
    origin: str = ""
    # Digests of the text that the YAML file was written from, and of that file. They show what was edited.
    text: str = ""
    yaml: str = ""


class Index(BaseModel):
    format: int = FORMAT
    records: dict[str, Record] = {}
    # The digest of each photo, PDF page and typed file that is done → the entries it gave.
    imported: dict[str, list[str]] = {}


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:24]


def load_index(path: Path) -> Index:
    if not path.exists():
        return Index()
    try:
        index = Index.model_validate_json(path.read_bytes())
    except ValidationError:
        raise Problem("library.damaged-index", path=path) from None
    if index.format > FORMAT:
        raise Problem("library.newer-format", path=path)
    return index


def save_index(path: Path, index: Index) -> None:
    write_atomically(path, index.model_dump_json(indent=1).encode())
