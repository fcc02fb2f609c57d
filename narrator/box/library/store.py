"""The family's private pack, which grows with every card that is shown or imported."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock
from rapidfuzz import fuzz, process

from narrator.box.formulas import understand
from narrator.box.formulas.card import LEFT_OPEN, NEW_ICON, UNREADABLE, Card, Doubt
from narrator.box.formulas.icons import spelled
from narrator.box.formulas.lexicon import lexicon
from narrator.box.library.icons import Icons
from narrator.box.library.index import Index, IndexFile, Record, digest
from narrator.box.library.pack_files import TEXT_SUFFIXES, PackFiles, decode, read_typed
from narrator.box.library.steps import is_section, title_of, write_entry, write_placeholder
from narrator.box.reading import Reading, read_picture
from narrator.language import Language, Problem
from narrator.pack import schema
from narrator.pack.loading import load_pack
from narrator.storage.folders import private_packs_folder

if TYPE_CHECKING:
    from narrator.box.reading.picture import Pixels

# Event cards have no catalogue number. The pack files them in its catalogue from here on.
FIRST_UNNUMBERED = 1001
# Each is a file, and a pack may have a thousand.
MOST_ENTRIES = 900
_SAME_CARD = 90
_GAP = re.compile("|".join([re.escape(UNREADABLE), re.escape(LEFT_OPEN), NEW_ICON.pattern]))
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


class Library:
    def __init__(self, language: Language, folder: Path | None = None) -> None:
        self.language = language
        self.files = PackFiles(folder or private_packs_folder() / "box")
        self.icons = Icons(self.files.folder, language)
        self._index_file = IndexFile(self.files.folder / "library.json")
        self._open_index: Index | None = None

    def remember(self, card: Card, key: str | None = None, origin: str = "") -> Entry:
        """Files the card under `key`, or as `key_for` says. What the family has corrected stays as it is."""
        if (source := self.icons.spelled(card.source)) != card.source:  # taught since the picture was read
            card = understand(source, self.language)
        with self.changing() as index:
            key = _checked(key or self._key_for(card, index, origin))
            record = index.records.get(key)
            if record is None and len(index.records) >= MOST_ENTRIES:
                raise Problem("library.full", entries=MOST_ENTRIES)
            if not self._is_corrected(key, record) and not self._is_worse(card, record):
                index.records[key] = Record(language=self.language, read=card.source, origin=origin)
                self.files.write_text(key, card.source)
                self._write(key, card, index)
                return Entry(key, card)
            return self._entry(key, index) or Entry(key, card, corrected=True)

    def key_for(self, card: Card, event: bool = False) -> str:
        """Its section or number, else the key it has had before, else a new one.

        With `event`, a printed number is not taken for a place in the catalogue.
        """
        index = self._index()
        return self._unnumbered(card, index) if event else self._key_for(card, index, "")

    def entry(self, key: str) -> Entry | None:
        """None until that card or section has been shown or imported."""
        return self._entry(key, self._index())

    def entries(self) -> list[Entry]:
        index = self._index()
        return [entry for key in index.records if (entry := self._entry(key, index))]

    def correct(self, key: str, text: str) -> Entry:
        """Replaces an entry's text, given in the typed format. No later photo or import undoes that."""
        with self.changing() as index:
            record = index.records.setdefault(_checked(key), Record(language=self.language))
            card = understand(text, record.language)
            self.files.write_text(key, card.source)
            self._write(key, card, index)
            return Entry(key, card, corrected=True)

    def settle(self, entry: Entry, doubt: Doubt, answer: str | None) -> Entry:
        """Fills a gap as it would be printed: "2", "Holz", "27.8", "3C". None leaves it to the players."""
        key, source, filled = (
            entry.key,
            entry.card.source,
            doubt.filled(LEFT_OPEN if answer is None else answer),
        )
        # The same sentence may stand in two outcomes, with different numbers in its gap.
        alike = [each for passage, _ in entry.card.passages() for each in passage.doubts if each == doubt]
        places = [found.span() for found in re.finditer(re.escape(doubt.printed), source)]
        nth = next((n for n, each in enumerate(alike) if each is doubt), 0)
        if not places:
            raise Problem("box.not-in-text", text=doubt.printed)
        start, end = (places[nth:] or places)[0]
        text = source[:start] + filled + source[end:]
        with self.changing() as index:
            if answer is None and not entry.corrected:  # a better photo may still replace it
                index.records[key].read = understand(text, index.records[key].language).source
            return self.correct(key, text)

    def teach(self, icon: int, meaning: str) -> None:
        """From now on, and on every card that has shown it, the icon stands for this. "" is an ornament."""
        with self.icons.changing() as book:
            if icon in book.icons:
                book.icons[icon].meaning = meaning
        with self.changing() as index:
            for key, record in list(index.records.items()):
                path = self.files.text_path(key)
                if path.exists() and f"[?{icon}]" in (text := decode(path)):
                    meanings, words = book.meanings() | {icon: meaning}, lexicon(record.language)
                    card = understand(spelled(text, meanings, words), record.language)
                    record.read = card.source if text.strip() == record.read else record.read
                    self.files.write_text(key, card.source)
                    if self.files.yaml_digest(key) == record.yaml:
                        self._write(key, card, index)

    def forget_icons(self) -> None:
        with self.icons.changing() as book:
            for icon in book.icons.values():
                icon.meaning = None

    def read(self, shown: "Path | bytes | Pixels", learning: bool = True) -> Reading:
        """A picture, or a file in the typed format. Unless `learning`, nothing is stored."""
        if isinstance(shown, Path) and shown.suffix.lower() in TEXT_SUFFIXES:
            return read_typed(shown, self.language)
        try:
            with self.icons.changing() if learning else nullcontext(self.icons.book()) as book:
                reading = read_picture(shown, self.language, book)
                self.icons.learn_from_captions(reading.source, book)
        except OSError as error:
            if isinstance(shown, Path) and error.filename == str(shown):
                raise
            raise Problem("box.cannot-store", path=self.files.folder) from error
        return reading.reworded(partial(self.icons.spelled, book=book))

    def pack(self) -> schema.Pack:
        """The pack as it is on disk, with any texts that were edited since worked in."""
        self.refresh()
        return load_pack(self.files.folder)

    def refresh(self) -> None:
        with self.changing() as index:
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
        keys = self._index().imported.get(source)
        return keys if keys is not None and all(self.files.text_path(key).exists() for key in keys) else None

    def mark_imported(self, source: str, keys: list[str]) -> None:
        with self.changing() as index:
            index.imported[source] = keys

    @contextmanager
    def changing(self) -> Iterator[Index]:
        """A game and an import may be running at the same time. Within it, the index is written once."""
        if self._open_index is not None:
            yield self._open_index
            return
        self.files.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self.files.folder / ".lock"):
            self._open_index = self._index_file.load()
            try:
                self.files.found(self.language)
                yield self._open_index
            finally:
                self._open_index = None
                self._index_file.save()

    def _index(self) -> Index:
        return self._open_index or self._index_file.load()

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
        # What the players have left open is not asked about again.
        gaps, before = (len(_GAP.findall(text)) for text in (card.source, record.read))
        return gaps > before or (gaps > 0 and LEFT_OPEN in record.read)

    def _write(self, key: str, card: Card, index: Index) -> None:
        record = index.records[key]
        written = write_entry(key, card, record.language, Icons(self.files.folder, record.language).described)
        self.files.add_pieces([written])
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
        alike = process.extract(
            card.source,
            {key: each.read for key, each in cards.items()},
            scorer=fuzz.ratio,
            score_cutoff=_SAME_CARD,
            limit=None,
        )
        near = {key for _, _, key in alike}
        known = [key for key, record in cards.items() if key in near and _same(card.source, record.read)]
        known += [key for key, record in cards.items() if origin and record.origin == origin]
        last = max([FIRST_UNNUMBERED - 1, *(int(key) for key in index.records if key.isdecimal())])
        free = (str(n) for n in count(last + 1) if not self.files.yaml_path(str(n)).exists())
        return known[0] if known else next(free)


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
    return bool(_GAP.search(first + second)) or amounts[0] == amounts[1]
