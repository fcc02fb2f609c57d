"""Breaking off for a moment when someone calls out a single word, until the ear knows what it was.

That makes "stop" quick however long recognition takes. At a noisy table it would chop the story up,
so after two needless breaks the narrator reads on for a while.
"""

import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from narrator.live.speaking.outlet import Outlet

_PATIENCE = 0.15  # seconds that the ear may think unnoticed
_NEEDLESS, _WITHIN = 2, 30.0


class BreakingOff:
    def __init__(self, outlet: Outlet) -> None:
        self._outlet = outlet
        self._broke_off = False
        self._needless: deque[float] = deque([-_WITHIN] * _NEEDLESS, maxlen=_NEEDLESS)

    def at_once(self) -> None:
        """The word seems to be "stop" or the like."""
        if not (self._broke_off or time.monotonic() - self._needless[0] < _WITHIN):
            self._broke_off = True
            self._outlet.break_off(time.monotonic())

    @contextmanager
    def if_slow(self) -> Iterator[None]:
        """Around the ear's work on a short utterance over the narration."""
        began = time.monotonic()
        if self._broke_off or began - self._needless[0] < _WITHIN:
            yield
            return
        self._outlet.break_off(began + _PATIENCE)
        yield
        self._broke_off = time.monotonic() > began + _PATIENCE
        if not self._broke_off:
            self._outlet.break_off(None)

    def over(self, needless: bool) -> None:
        if self._broke_off:
            self._broke_off = False
            self._outlet.break_off(None)
            if needless:
                self._needless.append(time.monotonic())
