"""Reads a script out, sentence by sentence, on the conversation's thread."""

from collections.abc import Callable
from dataclasses import dataclass

from narrator.live.speaking.outlet import Cue, Outlet, pause_between
from narrator.live.speaking.script import Script
from narrator.telling.lines import Line


@dataclass(frozen=True)
class Reports:
    post: Callable[[Callable[[], None]], None]  # runs a function on the conversation's thread
    began: Callable[[Line], None]
    finished: Callable[[], None]


class Narration:
    def __init__(self, outlet: Outlet, reports: Reports) -> None:
        self.script = Script()
        self.active = False
        self._outlet = outlet
        self._reports = reports
        self._take = 0  # a cue of an earlier take may still call back
        self._sounding = False
        self._previous: Line | None = None
        self._stop_at: int | None = None
        self._held_back: Callable[[Line], bool] | None = None

    def read(self, script: Script, only: int | None = None) -> None:
        """From the script's position on; with `only`, just that many sentences."""
        self.hush()
        self.script, self.active = script, True
        self._stop_at = None if only is None else script.position + only
        self._next()

    def hush(self) -> None:
        """The sentence that was cut off stays the next one."""
        self._take += 1
        self.active = self._sounding = False
        self._previous = None
        self._outlet.hush()

    def insert(self, line: Line) -> None:
        """After the sentence that is sounding, and after earlier notices."""
        after = int(self._sounding)
        while after < len(self.script.rest) and self.script.rest[after].kind == "notice":
            after += 1
        self.script = self.script.with_aside([line], after)
        if self._stop_at is not None:
            self._stop_at += 1

    def hold_back(self, which: Callable[[Line], bool] | None) -> None:
        """Wait before any such sentence, until this is called with None."""
        self._held_back = which
        if self.active and not self._sounding:
            self._next()

    def _next(self) -> None:
        if not self.script.rest or self.script.position == self._stop_at:
            self.active = False
            self._reports.finished()
            return
        line = self.script.rest[0]
        if self._held_back and self._held_back(line):
            return
        self._sounding = True
        began = self._in_this_take(lambda: self._reports.began(line))
        pause, self._previous = pause_between(self._previous, line), line
        self._outlet.sound(Cue(line, pause, began, self._in_this_take(self._ended)))

    def _ended(self) -> None:
        self._sounding = False
        self.script = self.script.advanced()
        self._next()

    def _in_this_take(self, action: Callable[[], None]) -> Callable[[], None]:
        take = self._take
        return lambda: self._reports.post(lambda: action() if take == self._take else None)
