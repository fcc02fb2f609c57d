"""Reads a script out, sentence by sentence, on the game's thread."""

from collections.abc import Callable
from dataclasses import replace

from narrator.live.speaking.outlet import Cue, Outlet
from narrator.live.speaking.script import Script
from narrator.storage.records import Score
from narrator.storage.settings import Settings
from narrator.telling.lines import Line
from narrator.telling.pauses import pause_between

Post = Callable[[Callable[[], None]], None]  # runs a function on the game's thread


class Reader:
    def __init__(
        self,
        outlet: Outlet,
        settings: Settings,
        post: Post,
        began: Callable[[Line], None],
        finished: Callable[[], None],
    ) -> None:
        self.script = Script()
        self.active = False
        self._outlet, self._post, self._began, self._finished = outlet, post, began, finished
        self._settings = settings
        self._take = 0  # a cue of an earlier take may still call back
        self._previous: Line | None = None
        self._stop_at: int | None = None

    def read(self, script: Script, only: int | None = None) -> None:
        """From the script's position on; with `only`, just that many sentences."""
        self.hush()
        self.script = script
        self._stop_at = None if only is None else script.position + only
        self._next()

    def carry_on(self, script: Script) -> None:
        """Without a break. The new script begins with the whole of the present one."""
        self.script = replace(script, position=self.script.position)
        if not self.active:
            self._next()

    def hush(self) -> None:
        """The sentence that was cut off stays the next one."""
        self._take += 1
        self.active, self._previous = False, None
        self._outlet.hush()

    def insert(self, line: Line) -> None:
        """After the sentence that is sounding, and after earlier notices."""
        after = 1 + len(self.script.notices_ahead(after=1))
        self.script = self.script.with_aside([line], after)
        if self._stop_at is not None:
            self._stop_at += 1

    def _next(self) -> None:
        self.active = bool(self.script.rest) and self.script.position != self._stop_at
        if not self.active:
            self._finished()
            return
        line = self.script.rest[0] if self._settings.sounds else replace(self.script.rest[0], score=Score())
        began = self._in_this_take(lambda: self._began(line))
        pause, self._previous = pause_between(self._previous, line), line
        self._outlet.sound(Cue(line, pause, began, self._in_this_take(self._ended)))

    def _ended(self) -> None:
        self.script = self.script.advanced()
        self._next()

    def _in_this_take(self, job: Callable[[], None]) -> Callable[[], None]:
        take = self._take
        return lambda: self._post(lambda: job() if take == self._take else None)
