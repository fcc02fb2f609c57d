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


class IndexFile:
    """Is parsed again only when another process has changed it."""

    def __init__(self, path: Path) -> None:
        self._path, self._index = path, Index()
        self._seen: bytes | None = None

    def load(self) -> Index:
        data = self._path.read_bytes() if self._path.exists() else _dumped(Index())
        if data != self._seen:
            try:
                index = Index.model_validate_json(data)
            except ValidationError:
                raise Problem("library.damaged-index", path=self._path) from None
            if index.format > FORMAT:
                raise Problem("library.newer-format", path=self._path)
            self._index, self._seen = index, data
        return self._index

    def save(self) -> None:
        """Writes what was changed in the index that was loaded last."""
        data, seen, self._seen = _dumped(self._index), self._seen, None
        if data != seen:
            write_atomically(self._path, data)
        self._seen = data


def _dumped(index: Index) -> bytes:
    return index.model_dump_json(indent=1).encode()
