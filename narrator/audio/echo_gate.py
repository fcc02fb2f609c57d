"""While the narrator speaks, lets through only what is clearly louder than the echo left of it.

A recogniser understands even a faint echo, and the story contains words like "stop".
"""

from collections import deque

import numpy as np

from narrator.audio.sound import Samples

# All lengths count frames of 10 ms.
_REMEMBERED = 600
_ENOUGH = 40
_TO_OPEN = 3
_ONSET = 20  # kept while shut, since a word starts more softly than it goes on
_STAYS_OPEN = 35
_MARGIN = 10 ** (17 / 10)
_LOUD = 10 ** (-45 / 10)


class EchoGate:
    def __init__(self) -> None:
        self._leaks: deque[float] = deque(maxlen=_REMEMBERED)
        self._leak = np.inf
        self._held: deque[Samples] = deque()
        self._loud_for = 0
        self._open_for = 0

    def admit(self, frame: Samples) -> list[Samples]:
        """For a frame with no echo in it."""
        passed = [held if self._open_for else np.zeros_like(held) for held in self._held]
        self._held.clear()
        self._loud_for = 0
        return [*passed, frame]

    def judge(self, frame: Samples, narrator_power: float) -> list[Samples]:
        """The frames that are now decided, in order: as they are, or as silence."""
        power = float(np.mean(np.square(frame)))
        self._learn(power, narrator_power)
        self._loud_for = self._loud_for + 1 if power > _MARGIN * self._leak * narrator_power else 0
        self._open_for = _STAYS_OPEN if self._loud_for >= _TO_OPEN else max(self._open_for - 1, 0)
        if self._open_for:
            passed = [*self._held, frame]
            self._held.clear()
            return passed
        self._held.append(frame)
        return [np.zeros_like(self._held.popleft())] if len(self._held) > _ONSET else []

    def _learn(self, power: float, narrator_power: float) -> None:
        if narrator_power > _LOUD:
            self._leaks.append(power / narrator_power)
            # The median is the echo's even if players talk for some of the time.
            if len(self._leaks) >= _ENOUGH and self._loud_for == 0:
                self._leak = float(np.partition(self._leaks, len(self._leaks) // 2)[len(self._leaks) // 2])
