"""A folder into which photos arrive, from a phone's sync app or a scanner."""

import os
from contextlib import suppress
from pathlib import Path

from narrator.box.playing.pictures import SUFFIXES

_Stamp = tuple[int, int]  # time of the last change, and size


class Inbox:
    """What lies there at the start is left alone. No file is ever changed or deleted."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._last_look = self._look()
        self._taken = dict(self._last_look)

    def arrivals(self) -> list[Path]:
        """The new files that have not grown since the last call, oldest first. Raises OSError."""
        before, now = self._last_look, self._look()
        whole = {name: stamp for name, stamp in now.items() if stamp == before.get(name) and stamp[1]}
        new = {name: stamp for name, stamp in whole.items() if stamp != self._taken.get(name)}
        self._last_look, self._taken = now, self._taken | new
        return [self._folder / name for name in sorted(new, key=new.__getitem__)]

    def _look(self) -> dict[str, _Stamp]:
        found = {}
        with os.scandir(self._folder) as entries:
            for entry in entries:
                if entry.name.lower().endswith(SUFFIXES) and entry.name[0] not in ".~" and entry.is_file():
                    with suppress(FileNotFoundError):
                        found[entry.name] = entry.stat().st_mtime_ns, entry.stat().st_size
        return found
