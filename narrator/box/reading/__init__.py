"""A photo → its text, with the outcomes held back. The OCR libraries load only when a picture is read."""

from pathlib import Path
from typing import TYPE_CHECKING

from narrator.box.formulas.lexicon import lexicon
from narrator.box.reading.extra import require_extra
from narrator.box.reading.result import Question, Reading, ShowAgain
from narrator.language import Language

if TYPE_CHECKING:
    from narrator.box.reading.framing import Hint
    from narrator.box.reading.icon_book import IconBook
    from narrator.box.reading.picture import Pixels

__all__ = ["PICTURE_SUFFIXES", "Question", "Reading", "ShowAgain", "framing_hint", "read_picture", "warm_up"]

PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".heic", ".heif", ".webp", ".tif", ".tiff", ".bmp")


def read_picture(
    picture: "Path | bytes | Pixels", language: Language, book: "IconBook | None" = None
) -> Reading:
    """Takes a file, a file's bytes, or RGB pixels. Raises ShowAgain, or another Problem for a bad file.

    New icons are entered in the book, and stand in the text by their number there.
    """
    require_extra()
    from narrator.box.reading.icon_book import IconBook
    from narrator.box.reading.outcomes import sort_out
    from narrator.box.reading.picture import load_picture
    from narrator.box.reading.scan import scan

    pixels = load_picture(picture) if isinstance(picture, Path | bytes) else picture
    return sort_out(scan(pixels, book or IconBook()), lexicon(language))


def framing_hint(frame: "Pixels") -> "Hint":
    """For an unmirrored RGB frame. Each hint is worded as `reading.aim-HINT`."""
    require_extra()
    from narrator.box.reading.framing import hint_for

    return hint_for(frame)


def warm_up() -> None:
    """Loads the networks now, so that the first picture is as quick as the others."""
    require_extra()
    from narrator.box.reading.models import load_models

    load_models()
