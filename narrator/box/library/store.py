"""The family's private pack, which grows with every card that is shown or imported."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock
from rapidfuzz import fuzz

from narrator.box.formulas import UNREADABLE, Card, Doubt, understand
from narrator.box.library.index import Index, Record, digest, load_index, save_index
from narrator.box.library.pack_files import PackFiles, decode
from narrator.box.library.steps import is_section, title_of, write_entry, write_placeholder
from narrator.language import Language, Problem
from narrator.pack import schema
from narrator.pack.loading import load_pack
from narrator.storage.folders import private_packs_folder

# Event cards have no catalogue number. The pack files them in its catalogue from here on.
FIRST_UNNUMBERED = 1001
# Each is a file, and a pack may have a thousand.
MOST_ENTRIES = 900
_SAME_CARD = 90
_KEY = re.compile(r"\d{1,3}\.\d{1,3}|\d{1,4}[ab]?")


@dataclass(frozen=True)
class Entry:
    # Its id in the pack: "12" or "1001" in `catalogue`, "27.8" in `sections`.
    key: str
    card: Card
    # Whether the family has changed its text or its YAML file.
    corrected: bool = False

    @property
    def title(self) -> str:
        return title_of(self.card)

    @property
    def doubts(self) -> list[Doubt]:
        """Those that can be asked about now, without giving an outcome away."""
        return [doubt for passage, hidden in self.card.passages() if not hidden for doubt in passage.doubts]


class Library:
    def __init__(self, language: Language, folder: Path | None = None) -> None:
        self.language = language
        self.files = PackFiles(folder or private_packs_folder() / "box")
        self._index_path = self.files.folder / "library.json"

    def remember(self, card: Card, key: str | None = None, origin: str = "") -> Entry:
        """Files the card under `key`, or as `key_for` says. What the family has corrected stays as it is."""
        with self._changing() as index:
            key = _checked(key or self._key_for(card, index, origin))
            record = index.records.get(key)
            if record is None and len(index.records) >= MOST_ENTRIES:
                raise Problem("library.full", entries=MOST_ENTRIES)
            if not self._is_corrected(key, record) and not self._is_worse(card, record):
                index.records[key] = Record(language=self.language, read=card.source, origin=origin)
                self.files.write_text(key, card.source)
                self._write(key, card, index)
            return self._entry(key, index) or Entry(key, card, corrected=True)

    def key_for(self, card: Card, event: bool = False) -> str:
        """Its section or number, else the key it has had before, else a new one.

        With `event`, a printed number is not taken for a place in the catalogue.
        """
        index = load_index(self._index_path)
        return self._unnumbered(card, index) if event else self._key_for(card, index, "")

    def entry(self, key: str) -> Entry | None:
        """None until that card or section has been shown or imported."""
        return self._entry(key, load_index(self._index_path))

    def entries(self) -> list[Entry]:
        index = load_index(self._index_path)
        return [entry for key in index.records if (entry := self._entry(key, index))]

    def correct(self, key: str, text: str) -> Entry:
        """Replaces an entry's text, given in the typed format. No later photo or import undoes that."""
        with self._changing() as index:
            record = index.records.setdefault(_checked(key), Record(language=self.language))
            card = understand(text, record.language)
            self.files.write_text(key, card.source)
            self._write(key, card, index)
            return Entry(key, card, corrected=True)

    def settle(self, key: str, doubt: Doubt, answer: str) -> Entry:
        """Fills a doubt's gap with the answer as it would be printed: "2", "Holz", "27.8", "3C"."""
        entry = self.entry(key)
        if entry is None:
            raise Problem("library.bad-key", key=key)
        return self.correct(key, entry.card.source.replace(doubt.printed, doubt.filled(answer), 1))

    def pack(self) -> schema.Pack:
        """The pack as it is on disk, with any texts that were edited since worked in."""
        self.refresh()
        return load_pack(self.files.folder)

    def refresh(self) -> None:
        with self._changing() as index:
            for key, record in list(index.records.items()):
                path, on_disk = self.files.text_path(key), self.files.yaml_digest(key)
                changed = path.exists() and digest(path.read_bytes()) != record.text
                if (not on_disk or (changed and on_disk == record.yaml)) and (
                    entry := self._entry(key, index)
                ):
                    self._write(key, entry.card, index)
                elif not on_disk:
                    del index.records[key]
                    self._want(key, index)

    def imported(self, source: str) -> list[str] | None:
        """The keys that a file or page with this digest gave, if it is done and they are all still there."""
        keys = load_index(self._index_path).imported.get(source)
        return keys if keys is not None and all(self.files.text_path(key).exists() for key in keys) else None

    def mark_imported(self, source: str, keys: list[str]) -> None:
        with self._changing() as index:
            index.imported[source] = keys

    @contextmanager
    def _changing(self) -> Iterator[Index]:
        """A game and an import may be running at the same time."""
        self.files.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self.files.folder / ".lock"):
            index = load_index(self._index_path)
            before = index.model_dump()
            self.files.found(self.language)
            yield index
            if index.model_dump() != before:
                save_index(self._index_path, index)

    def _entry(self, key: str, index: Index) -> Entry | None:
        record = index.records.get(key)
        if record is None or not self.files.text_path(key).exists():
            return None
        card = understand(decode(self.files.text_path(key)), record.language)
        return Entry(key, card, self._is_corrected(key, record))

    def _is_corrected(self, key: str, record: Record | None) -> bool:
        on_disk, path = self.files.yaml_digest(key), self.files.text_path(key)
        if record is None or not record.yaml:
            # With its text beside it, the YAML file is ours from a run that was cut short.
            return bool(on_disk) and not path.exists()
        edited_text = path.exists() and decode(path).strip() != record.read
        return edited_text or (bool(on_disk) and on_disk != record.yaml)

    def _is_worse(self, card: Card, record: Record | None) -> bool:
        if record is None or not record.read or not _same(card.source, record.read):
            return False
        return card.source.count(UNREADABLE) > record.read.count(UNREADABLE)

    def _write(self, key: str, card: Card, index: Index) -> None:
        record = index.records[key]
        written = write_entry(key, card, record.language)
        self.files.add_pieces(written)
        for wanted in written.wanted:
            self._want(wanted, index)
        record.yaml = self.files.write_entry(key, written.entry)
        record.text = digest(self.files.text_path(key).read_bytes())
        self._drop_placeholder_of_copies(key, index)

    def _want(self, key: str, index: Index) -> None:
        if not any(self.files.yaml_path(key + copy).exists() for copy in ("", "a", "b")):
            written = self.files.write_entry(key, write_placeholder(key, self.language))
            index.records[key] = Record(language=self.language, yaml=written)

    def _drop_placeholder_of_copies(self, key: str, index: Index) -> None:
        """Once card 3a is known, "take card 3" must find that and no stand-in."""
        number = key.rstrip("ab")
        record = index.records.get(number)
        if number != key and record and not record.text and not self._is_corrected(number, record):
            self.files.yaml_path(number).unlink(missing_ok=True)
            del index.records[number]

    def _key_for(self, card: Card, index: Index, origin: str) -> str:
        if card.section:
            return card.section
        record = index.records.get(card.number)
        # Event cards may carry numbers too, and must not push a catalogue card out.
        free = not record or not record.read or _alike(card.source, record.read)
        if card.number and not card.is_event and (free or (record and origin and record.origin == origin)):
            return card.number
        return self._unnumbered(card, index, origin)

    def _unnumbered(self, card: Card, index: Index, origin: str = "") -> str:
        cards = {key: record for key, record in index.records.items() if record.read and not is_section(key)}
        known = [key for key, record in cards.items() if _same(card.source, record.read)]
        known += [key for key, record in cards.items() if origin and record.origin == origin]
        taken = [int(path.stem) for path in self.files.yaml_path("1").parent.glob("[0-9]" * 4 + ".yaml")]
        return known[0] if known else str(max([FIRST_UNNUMBERED - 1, *taken]) + 1)


def _checked(key: str) -> str:
    if not _KEY.fullmatch(key):
        raise Problem("library.bad-key", key=key)
    return key


def _alike(first: str, second: str) -> bool:
    return bool(fuzz.ratio(first.lower(), second.lower(), score_cutoff=_SAME_CARD))


def _same(first: str, second: str) -> bool:
    """Two photos of one card differ in a few letters; two similar cards differ in what they do."""
    if not _alike(first, second):
        return False
    amounts = [re.findall(r"\d+ ?[^\W\d]?", text.lower()) for text in (first, second)]
    return UNREADABLE in first + second or amounts[0] == amounts[1]
