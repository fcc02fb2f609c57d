"""The files of the private pack: one YAML file and one text for each entry, and two for the rest."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from narrator.box.library.conditions import Data
from narrator.box.library.effect_steps import Written
from narrator.box.library.index import digest
from narrator.box.library.steps import is_section
from narrator.box.reading import Reading
from narrator.language import LANGUAGES, Language, Problem, wording
from narrator.language.decoding import text_of
from narrator.pack.schema import FORMAT
from narrator.storage.files import write_atomically

TEXT_SUFFIXES = (".txt", ".md", ".text")
LARGEST_TEXT_MEGABYTES = 1


def decode(path: Path) -> str:
    if path.stat().st_size > LARGEST_TEXT_MEGABYTES * 1e6:
        raise Problem("library.text-too-large", name=path.name, megabytes=LARGEST_TEXT_MEGABYTES)
    text = text_of(path.read_bytes())
    if text is None:
        raise Problem("library.not-text", name=path.name)
    return text


def read_typed(file: Path, language: Language) -> Reading:
    try:
        text = decode(file)
    except (FileNotFoundError, IsADirectoryError):
        raise Problem("reading.no-file", path=file) from None
    if not re.search(r"\w", text) or re.search(r"[\x00-\x08]\D*[\x00-\x08]|^{\\rtf", text.rstrip("\x00")):
        raise Problem("library.not-text", name=file.name)
    return Reading(language, text)


class PackFiles:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._pieces: tuple[bytes, Data] = b"", {}  # the file as it was last seen, and what it held

    def text_path(self, key: str) -> Path:
        return self.folder / "texts" / f"{key}.txt"

    def yaml_path(self, key: str) -> Path:
        return self.folder / _group(key) / f"{key}.yaml"

    def yaml_digest(self, key: str) -> str:
        path = self.yaml_path(key)
        return digest(path.read_bytes()) if path.exists() else ""

    def write_text(self, key: str, text: str) -> None:
        write_atomically(self.text_path(key), f"{text}\n".encode())

    def write_entry(self, key: str, entry: Data) -> str:
        return digest(_dump(self.yaml_path(key), {_group(key): {key: entry}}))

    def add_pieces(self, new: Iterable[Written]) -> None:
        """Only adds, so that a sticker keeps the name, villagers and actions that the family gave it."""
        path, data = self.folder / "pieces.yaml", b""
        wanted = [
            (group, *piece) for each in new for group in each.pieces for piece in each.pieces[group].items()
        ]
        if wanted and path.exists() and (data := path.read_bytes()) != self._pieces[0]:
            self._pieces = data, _load(path)
        known = {group: dict(pieces) for group, pieces in self._pieces[1].items()} if data else {}
        missing = [each for each in wanted if each[1] not in known.get(each[0], {})]
        for group, key, piece in missing:
            known.setdefault(group, {})[key] = piece
        if missing:
            self._pieces = _dump(path, known), known

    def found(self, language: Language) -> None:
        """The least that makes a pack. The years of a box game are led by the narrator, not by this file."""
        path = self.folder / "pack.yaml"
        if path.exists():
            return

        def text(message: str) -> Data:
            return {each: wording(each).say(f"library.{message}") for each in LANGUAGES}

        rest = {"rest": {"say": text("own-action")}}
        event = {"title": text("own-event"), "do": [text("read-event"), {"pause": "event"}], "stays": True}
        year = {"title": text("own-year"), "events": {"own-event": event | {"actions": rest}}}
        head = {
            "format": FORMAT,
            "id": "box",
            "title": text("title"),
            "languages": [language],
            "private": True,
        }
        _dump(path, head | {"years": {1: year}, "endings": {"own-ending": {"title": text("own-ending")}}})


def _group(key: str) -> str:
    return "sections" if is_section(key) else "catalogue"


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        """A condition that is used twice is written out twice, for those who edit the file."""
        return True


def _dump(path: Path, data: Data) -> bytes:
    written = yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=110).encode()
    write_atomically(path, written)
    return written


def _load(path: Path) -> dict[str, Any]:
    try:
        data = yaml.load(decode(path), yaml.BaseLoader) or {}
    except yaml.YAMLError as error:
        raise Problem("library.damaged-file", path=path, reason=error) from None
    if not isinstance(data, dict) or not all(isinstance(group, dict) for group in data.values()):
        raise Problem("library.damaged-file", path=path, reason="stickers, trophies")
    return data
