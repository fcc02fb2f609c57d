"""Where a pack's own sounds lie."""

import os
from pathlib import Path

from narrator.pack.source import Source
from narrator.pack.tree import Entries


def locate_sounds(source: Source, pack: Path) -> None:
    """Makes each `file` absolute. One that is missing is for `pack check` to find: play goes on without."""
    sounds, folder = source.root.get("sounds"), (pack if pack.is_dir() else pack.parent).resolve()
    for sound in sounds.values() if isinstance(sounds, Entries) else ():
        if isinstance(sound, Entries) and isinstance(written := sound.get("file"), str) and written:
            path = Path(os.path.normpath(folder / written.strip().replace("\\", "/")))
            # By its name first: Windows connects to another computer merely to resolve a path on it.
            if "\0" in written or not (path.is_relative_to(folder) and _real(path).is_relative_to(folder)):
                source.report(sound.origins["file"], "pack.sound-leaves", name=written)
            sound["file"] = str(path)


def _real(path: Path) -> Path:
    """Unlike `Path.resolve`, this does not raise for a loop of links."""
    return Path(os.path.realpath(path))
