"""The typefaces that are installed with the narrator, and the system's for letters that those lack."""

import os
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from pathlib import Path

from fontTools.ttLib import TTFont
from platformdirs import user_data_path


def _bundled(package: str, name: str) -> Path:
    return Path(str(files(package) / "files" / name))


ROUND = _bundled("font_fredoka_one", "FredokaOne-Regular.ttf")
PLAIN = _bundled("font_roboto", "Roboto-Regular.ttf")
BOOK = _bundled("font_source_serif_pro", "SourceSerifPro-Regular.ttf")
BOOK_ITALIC = _bundled("font_source_serif_pro", "SourceSerifPro-It.ttf")


@cache
def letters_of(font: Path) -> frozenset[str]:
    with TTFont(font, fontNumber=0, lazy=True) as opened:
        has_outlines = "glyf" in opened or "CFF " in opened
        return frozenset(map(chr, opened.getBestCmap() or ())) if has_outlines else frozenset()


def system_font_with(letter: str) -> Path | None:
    return next((font for font in _system_fonts() if letter in letters_of(font)), None)


@cache
def _system_fonts() -> list[Path]:
    return [font for font in _font_files() if _is_readable(font)]


def _font_files() -> Iterator[Path]:
    windows = Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts"
    for folder in (
        Path("/usr/share/fonts"),
        user_data_path() / "fonts",
        Path("/System/Library/Fonts"),
        windows,
    ):
        found = (path for path in folder.rglob("*") if path.suffix.lower() in (".ttf", ".otf", ".ttc"))
        yield from sorted(found, key=lambda path: len(path.name))  # the plain cut has the shortest name


def _is_readable(font: Path) -> bool:
    try:
        letters_of(font)
    except Exception:  # fontTools answers a damaged file with errors of any kind
        return False
    return True
