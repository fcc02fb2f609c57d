"""Photos, scanned PDFs and typed text → entries of the library."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from hashlib import file_digest
from pathlib import Path

from narrator.box.formulas.card import UNREADABLE, Card
from narrator.box.library.pack_files import TEXT_SUFFIXES, read_typed
from narrator.box.library.steps import is_section, title_of, write_entry
from narrator.box.library.store import Library
from narrator.box.reading import PICTURE_SUFFIXES, Reading
from narrator.box.reading.extra import require_extra
from narrator.language import Problem

MOST_FILES = 2000
_FILED_AT_ONCE = 100
_FOR_ALL_SOURCES = (
    "reading.no-extra",
    *(f"library.{key}" for key in ("damaged-index", "damaged-icons", "damaged-file", "newer-format", "full")),
)
# Less than this before a page's first section is its running head.
_WORDS_IN_A_HEADER = 12


@dataclass(frozen=True)
class Source:
    """One photo, one page of a PDF or one typed file."""

    name: str
    path: Path
    read: Callable[[Library], Reading]
    part: str = ""


@dataclass
class Progress:
    keys: list[str] = field(default_factory=list)
    done_before: int = 0
    failed: list[tuple[str, Problem]] = field(default_factory=list)
    # Readings with an open question. They are not filed until it is answered.
    unsure: list[tuple[Source, Reading]] = field(default_factory=list)


def find_sources(paths: list[Path], progress: Progress) -> list[Source]:
    """A file that was named and cannot be used is refused; one found in a folder is listed as failed."""
    sources = []
    for path in paths:
        if not path.exists():
            raise Problem("library.no-source", path=path)
        if not path.is_dir():
            sources += _sources_in(path, path.name)
            continue
        for file in _files_in(path):
            try:
                sources += _sources_in(file, file.relative_to(path).as_posix())
            except Problem as problem:
                progress.failed.append((file.name, problem))
    return sources


def _files_in(folder: Path) -> list[Path]:
    files = []
    for file in folder.rglob("*"):
        hidden = any(part.startswith(".") for part in file.relative_to(folder).parts)
        if (
            not hidden
            and file.suffix.lower() in (*PICTURE_SUFFIXES, *TEXT_SUFFIXES, ".pdf")
            and file.is_file()
        ):
            files.append(file)
        if len(files) > MOST_FILES:
            raise Problem("library.too-many-files", path=folder, files=MOST_FILES)
    if not files:
        raise Problem("library.nothing-to-import", path=folder)
    # By their numbers, so that photo 10 comes after photo 9.
    return sorted(
        files, key=lambda file: re.sub(r"\d+", lambda digits: digits[0].zfill(12), str(file).lower())
    )


def _sources_in(file: Path, name: str) -> list[Source]:
    suffix = file.suffix.lower()
    if suffix in (*TEXT_SUFFIXES, ""):
        return [Source(name, file, lambda library: read_typed(file, library.language))]
    if suffix not in (*PICTURE_SUFFIXES, ".pdf"):
        raise Problem("library.unknown-kind", name=name)
    if suffix != ".pdf":
        return [Source(name, file, lambda library: library.read(file))]
    require_extra()
    from narrator.box.reading.pdf import load_pdf_page, pdf_pages

    def read_page(index: int, library: Library) -> Reading:
        return library.read(load_pdf_page(file, index))

    return [Source(f"{name} ({n + 1})", file, partial(read_page, n), f"/{n}") for n in range(pdf_pages(file))]


class Importer:
    """A photo is on disk when `take` returns, so an import that is stopped goes on where it was.

    Typed files are quick to read again, and wait for `finish`: what all cards share, the index and the
    pieces, is then written once for many.
    """

    def __init__(self, library: Library, progress: Progress) -> None:
        self._library, self._progress = library, progress
        self._digests: dict[Path, str] = {}
        self._waiting: list[tuple[Source, Reading]] = []

    def take(self, source: Source) -> None:
        with self._going_on_without(source):
            keys = self._library.imported(self._digest(source))
            if keys is not None:
                self._progress.done_before += 1
                self._progress.keys += keys
            elif (reading := source.read(self._library)).question:
                self._progress.unsure.append((source, reading))
            else:
                self._waiting.append((source, reading))
        if source.path.suffix.lower() not in TEXT_SUFFIXES or len(self._waiting) >= _FILED_AT_ONCE:
            self.finish()

    def file(self, source: Source, reading: Reading) -> None:
        self._waiting.append((source, reading))
        self.finish()

    def finish(self) -> None:
        library, waiting, self._waiting = self._library, self._waiting, []
        if not waiting:
            return
        with library.changing():
            cards = (card for _, reading in waiting for card in reading.cards)
            library.files.add_pieces(write_entry("1", card, library.language) for card in cards)
            for source, reading in waiting:
                with self._going_on_without(source):
                    self._file(source, reading)

    @contextmanager
    def _going_on_without(self, source: Source) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            if problem.key in _FOR_ALL_SOURCES:
                raise
            self._progress.failed.append((source.name, problem))

    def _file(self, source: Source, reading: Reading) -> None:
        keys: list[str] = []
        titles: Counter[str] = Counter()
        for card in _without_page_head(reading.cards):
            if card.section in keys:
                self._progress.failed.append((source.name, Problem("library.twice", key=card.section)))
                continue
            if not card.section and keys and is_section(keys[-1]) and UNREADABLE in card.source[:8]:
                self._progress.failed.append((source.name, Problem("library.lost-number", key=keys[-1])))
                continue
            # The origin finds a card again after it was retyped.
            titles[title := card.number or title_of(card)] += 1
            origin = f"{source.path.resolve()}{source.part}#{title}#{titles[title]}"
            keys.append(self._library.remember(card, origin=origin).key)
        if not keys:
            raise Problem("reading.nothing-to-read")
        self._progress.keys += keys
        if not any(name == source.name for name, _ in self._progress.failed):
            self._library.mark_imported(self._digest(source), keys)

    def _digest(self, source: Source) -> str:
        if source.path not in self._digests:
            with source.path.open("rb") as file:
                self._digests[source.path] = file_digest(file, "sha256").hexdigest()[:24]
        return f"{self._library.language}/{self._digests[source.path]}{source.part}"


def _without_page_head(cards: list[Card]) -> list[Card]:
    def is_head(card: Card) -> bool:
        effects = any(passage.effects or passage.doubts for passage, _ in card.passages())
        return not card.section and not effects and len(card.source.split()) < _WORDS_IN_A_HEADER

    return cards[1:] if len(cards) > 1 and is_head(cards[0]) and not cards[0].now.text else cards
