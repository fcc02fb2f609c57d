"""Which files make up a pack, and their text, however an editor saved it."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from narrator.language import Problem
from narrator.language.decoding import text_of
from narrator.pack import limits
from narrator.pack.faults import Origin, Unreadable

_SUFFIXES = (".yaml", ".yml")
# Hidden files, the lock and autosave files of editors, and what macOS adds to a zip file.
_IGNORED = (".", "~", "#", "__MACOSX")
CODE_FENCE = re.compile(r"^```\w*(?=\r?$)", re.MULTILINE)  # comes along with text copied from a web page


def pack_files(path: Path) -> list[Path]:
    """Raises a `Problem`, before anything is read, for a pack that is past a limit or leaves its folder."""
    if not path.exists():
        raise Problem("pack.no-files", path=path)
    files = list(_search(path)) if path.is_dir() else [path]
    if not files:
        raise Problem("pack.no-files", path=path)
    if len(files) > limits.MOST_FILES:
        raise Problem("pack.too-many-files", path=path, most=limits.MOST_FILES)
    for file in files:
        if not file.is_file():  # reading a pipe or a device might never end
            raise Problem("pack.not-a-file", path=file)
    if sum(file.stat().st_size for file in files) > limits.MOST_BYTES:
        raise Problem("pack.too-large", path=path, megabytes=limits.MOST_BYTES // limits.MEGABYTE)
    return sorted(files, key=_natural_order)


def _natural_order(file: Path) -> list[str]:
    """Year 2 before year 10, and the same on every system: events play in the order they are read."""
    return [re.sub(r"\d+", lambda digits: digits[0].zfill(9), part.lower()) for part in file.parts]


def _search(root: Path) -> Iterator[Path]:
    folders, seen = [(root, 0)], 0
    while folders:
        folder, depth = folders.pop()
        for entry in folder.iterdir():
            seen += 1
            if seen > limits.MOST_FOLDER_ENTRIES or depth > limits.DEEPEST_FOLDER:
                raise Problem("pack.folder-too-big", path=root)
            is_yaml = entry.suffix.lower() in _SUFFIXES
            if entry.name.startswith(_IGNORED) or not (is_yaml or entry.is_dir()):
                continue
            if not entry.exists():
                raise Problem("pack.not-a-file", path=entry)
            if not entry.resolve().is_relative_to(root.resolve()):
                raise Problem("pack.link-leaves", path=entry)
            if entry.is_symlink():
                continue  # what it points to is inside the pack, and is read under its own name
            if entry.is_dir():
                folders.append((entry, depth + 1))
            else:
                yield entry


def read_text(file: Path) -> str:
    text = text_of(file.read_bytes())
    if text is None:
        raise Unreadable(Origin(str(file), 1), "pack.not-text")
    text = unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")
    text = CODE_FENCE.sub("", text)
    return text.replace("\N{NO-BREAK SPACE}", " ").replace("\ufeff", "").rstrip("\x1a")
