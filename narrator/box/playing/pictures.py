"""Reading whatever the players hand in: a photo, a frame of the camera or a typed card."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit
from urllib.request import url2pathname

from narrator.box.library import Library
from narrator.box.reading import PICTURE_SUFFIXES, Reading
from narrator.dialogue.inputs import Handed
from narrator.language import Language

if TYPE_CHECKING:
    from narrator.box.reading.picture import Pixels

SUFFIXES = (*PICTURE_SUFFIXES, ".txt")
_LONGEST_PATH = 4000


@dataclass(frozen=True)
class ShownCard(Handed):
    reading: Reading


def look_at(shown: "Path | bytes | Pixels", language: Language) -> ShownCard:
    """Takes seconds, so never call it on the game's thread."""
    return ShownCard(Library(language).read(shown))


def typed_path(text: str) -> Path | None:
    """A path as it is typed or as terminals paste a dropped file: quoted, escaped or as a file: address."""
    text = text.strip().removeprefix("& ").strip("\"'")
    if len(text) > _LONGEST_PATH or "\0" in text or not text.lower().endswith(SUFFIXES):
        return None
    if text.startswith("file://"):
        text = url2pathname(urlsplit(text).path)
    # Also behind a word or two, as in "show card.jpg".
    forms = [text, re.sub(r"\\(.)", r"\1", text), *(text.split(" ", n)[-1].lstrip("\"'") for n in (1, 2))]
    paths = [Path(os.path.expanduser(form)) for form in forms]  # noqa: PTH111 - this one never raises
    return next((path for path in paths if os.path.isfile(path)), paths[0])  # noqa: PTH113 - nor does this
