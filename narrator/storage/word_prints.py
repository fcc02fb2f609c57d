"""The family's word prints on disk: a file for each language, written only once they have agreed."""

import io
import zipfile
from collections.abc import Sequence
from pathlib import Path

from narrator.language import LANGUAGES, Language, Problem
from narrator.phrases.heard import WordPrint
from narrator.storage.files import write_atomically
from narrator.storage.folders import home_folder

FORMAT, _LENGTH = 1, 1024


def _path(language: Language) -> Path:
    return home_folder() / f"word-prints.{language}.npz"


def load_prints(language: Language) -> list[WordPrint]:
    """A file that cannot be read costs nothing but what was learned."""
    import numpy as np

    try:
        with np.load(_path(language)) as kept:
            sounds = kept["sounds"].astype(np.float32).reshape(-1, _LENGTH)
            pairs = zip(kept["wordings"].tolist(), sounds, strict=True) if kept["format"] == FORMAT else ()
            return [WordPrint(str(wording), sound) for wording, sound in pairs if np.isfinite(sound).all()]
    except (OSError, ValueError, KeyError, EOFError, TypeError, zipfile.BadZipFile):
        return []


def save_prints(language: Language, prints: Sequence[WordPrint]) -> None:
    import numpy as np

    data, sounds = io.BytesIO(), np.array([each.sound for each in prints], np.float16)
    np.savez(data, format=FORMAT, wordings=np.array([each.wording for each in prints], str), sounds=sounds)
    try:
        write_atomically(_path(language), data.getvalue(), synced=False)
    except OSError as error:
        raise Problem("hearing.prints-not-saved", path=_path(language)) from error


def forget_prints() -> None:
    for path in map(_path, LANGUAGES):
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise Problem("hearing.prints-not-deleted", path=path) from error
