"""Finding a pack by its id or its path."""

import os
from pathlib import Path, PureWindowsPath

from narrator.language import Problem
from narrator.storage.folders import content_folder, private_packs_folder
from narrator.storage.records import Village

_LONGEST_QUOTE = 300


def installed_packs() -> dict[str, Path]:
    """The built-in packs and the family's own, by id. A built-in one cannot be shadowed."""
    found: dict[str, Path] = {}
    for folder in (content_folder(), private_packs_folder()):
        for entry in sorted(folder.iterdir()) if folder.is_dir() else ():
            if entry.is_dir() and not entry.name.startswith((".", "_")):
                found.setdefault(entry.name.lower(), entry)
    return found


def find_pack(id_or_path: str) -> Path:
    """An id wins over a folder of the same name, which can be had as "./name"."""
    installed = installed_packs()
    if found := installed.get(id_or_path.lower()):
        return found
    # Unlike pathlib's, these two never raise, whatever was typed.
    path = os.path.expanduser(id_or_path)  # noqa: PTH111
    if os.path.exists(path):  # noqa: PTH110
        return Path(path).resolve()
    raise Problem("pack.not-found", name=id_or_path[:_LONGEST_QUOTE], known=", ".join(installed))


def pack_reference(id_or_path: str) -> str:
    """What a save stores, so that it finds its pack from any working folder: an id or an absolute path."""
    path = find_pack(id_or_path)
    return next((key for key, place in installed_packs().items() if place.samefile(path)), str(path))


def is_here(reference: str) -> bool:
    """Whether a village's pack is still where the save says."""
    try:
        path = find_pack(reference)
        return path.is_file() or any(path.rglob("*.[yY]*[mM][lL]"))
    except (Problem, OSError):
        return False


def other_places(village: Village) -> list[str]:
    """Where its pack may be instead: where another computer has it, or among the family's own packs."""
    among_own = private_packs_folder() / (PureWindowsPath(village.pack).name or village.pack)
    return [place for place in (*village.former_packs, str(among_own)) if is_here(place)]
