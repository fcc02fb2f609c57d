"""The files of the private pack: one YAML file and one text for each entry, and two for the rest."""

from pathlib import Path
from typing import Any

import yaml

from narrator.box.library.index import digest
from narrator.box.library.steps import Data, Written, is_section
from narrator.language import LANGUAGES, Language, Problem, wording
from narrator.language.decoding import FROM_WORD, text_of
from narrator.pack.schema import FORMAT
from narrator.storage.files import write_atomically

LARGEST_TEXT_MEGABYTES = 1


def decode(path: Path) -> str:
    if path.stat().st_size > LARGEST_TEXT_MEGABYTES * 1e6:
        raise Problem("library.text-too-large", name=path.name, megabytes=LARGEST_TEXT_MEGABYTES)
    text = text_of(path.read_bytes(), FROM_WORD)
    if text is None:
        raise Problem("library.not-text", name=path.name)
    return text


class PackFiles:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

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
        _dump(self.yaml_path(key), {_group(key): {key: entry}})
        return self.yaml_digest(key)

    def add_pieces(self, written: Written) -> None:
        """Only adds, so that a sticker keeps the name, villagers and actions that the family gave it."""
        path = self.folder / "pieces.yaml"
        known = _load(path) if path.exists() else {}
        new = {"stickers": written.stickers, "trophies": written.trophies}
        if any(key not in known.get(group, {}) for group, pieces in new.items() for key in pieces):
            _dump(
                path,
                known | {group: pieces | known.get(group, {}) for group, pieces in new.items() if pieces},
            )

    def found(self, language: Language) -> None:
        """The least that makes a pack. The years of a box game are led by the narrator, not by this file."""
        path = self.folder / "pack.yaml"
        if path.exists():
            return

        def text(message: str) -> Data:
            return {each: wording(each).say(f"library.{message}") for each in LANGUAGES}

        rest = {"rest": {"say": text("own-action"), "then": [text("left-to-you")]}}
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


def _dump(path: Path, data: Data) -> None:
    write_atomically(path, yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=110).encode())


def _load(path: Path) -> dict[str, Any]:
    try:
        data = yaml.load(decode(path), yaml.BaseLoader) or {}
    except yaml.YAMLError as error:
        raise Problem("library.damaged-file", path=path, reason=error) from None
    if not isinstance(data, dict) or not all(isinstance(group, dict) for group in data.values()):
        raise Problem("library.damaged-file", path=path, reason="stickers, trophies")
    return data
