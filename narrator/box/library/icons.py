"""The icon book in the private pack. It holds a few dots of each icon, and no photo."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from filelock import FileLock
from pydantic import ValidationError

from narrator.box.formulas.card import NEW_ICON
from narrator.box.formulas.icons import captioned, spelled
from narrator.box.formulas.lexicon import lexicon
from narrator.box.reading.icon_book import IconBook
from narrator.language import Language, Problem, wording
from narrator.storage.files import write_atomically


class Icons:
    def __init__(self, folder: Path, language: Language) -> None:
        self._path, self._language = folder / "icons.json", language

    def book(self) -> IconBook:
        try:
            return (
                IconBook.model_validate_json(self._path.read_bytes()) if self._path.exists() else IconBook()
            )
        except ValidationError:
            raise Problem("library.damaged-icons", path=self._path) from None

    @contextmanager
    def changing(self) -> Iterator[IconBook]:
        with FileLock(self._path.with_name(".icons.lock")) if self._path.parent.exists() else nullcontext():
            book = self.book()
            before = book.model_dump_json()
            yield book
            if (after := book.model_dump_json()) != before:
                write_atomically(self._path, after.encode())

    def learn_from_captions(self, source: str, book: IconBook) -> None:
        for number, meaning in captioned(source, lexicon(self._language)).items():
            if number in book.icons and book.icons[number].meaning is None:
                book.icons[number].meaning = meaning

    def spelled(self, text: str, book: IconBook | None = None) -> str:
        if not NEW_ICON.search(text):
            return text
        return spelled(text, (book or self.book()).meanings(), lexicon(self._language))

    def appearance(self, number: int) -> str:
        """ "a round yellow symbol" """
        icon = self.book().icons.get(number)
        colour, form = icon.described() if icon else ("", "")
        return wording(self._language).say("gaps.icon", colour=colour, form=form)

    def described(self, text: str) -> str:
        """With words for how each unknown icon looks."""

        def worded(row: re.Match[str]) -> str:
            icon, times = self.appearance(int(row[2])), int(row[1] or row[0].count("["))
            return f" {wording(self._language).say('gaps.repeated', icon=icon, n=times)} "

        return re.sub(
            rf"(?:\b(?:(\d\d?)|an?|ein|eine[nm]?) ?)?{NEW_ICON.pattern}(?: ?\[\?\2\])*", worded, text
        )
