"""While the narrator speaks, lets through only what is clearly louder than the echo left of it.

A recogniser understands even a faint echo, and the story contains words like "stop".
"""

from collections import deque
from collections.abc import Callable

import numpy as np

from narrator.audio.sound import Samples, power_of

# All lengths count frames of 10 ms.
_REMEMBERED = 600
_ENOUGH = 40
_TO_OPEN, _EXAMINED = 7, 16  # so many loud frames among so many: a vowel, and not a click
_ONSET = 30  # kept while shut, since a word starts more softly than it goes on
_STAYS_OPEN = 35
_MARGIN = 10 ** (17 / 10)
_FAINTEST = 10 ** (-20 / 10)  # of what the microphone heard; less is a crumb of echo, however good the rest
_LOUD = 10 ** (-45 / 10)
_RINGING_OUT = 10  # the narrator is so many times softer than when the canceller's reach began
_LATE_MARGIN = 10 ** (12 / 10)


class _Leak:
    """What share of the narrator's power is usually left. Unknown at first."""

    def __init__(self, unknown: float) -> None:
        self.share = unknown
        self._shares: deque[float] = deque(maxlen=_REMEMBERED)

    def learn(self, share: float, is_calm: bool) -> None:
        self._shares.append(share)
        # The median is the echo's even if players talk for some of the time.
        if len(self._shares) >= _ENOUGH and is_calm:
            self.share = float(np.partition(self._shares, len(self._shares) // 2)[len(self._shares) // 2])


class EchoGate:
    def __init__(self, is_echo: Callable[[Samples], bool], reach: int) -> None:
        """`is_echo` is asked about the latest frames before the gate opens for them.

        A room's ring beyond the canceller's `reach` stays loud for that long after each word.
        """
        self._is_echo = is_echo
        self._leak, self._late_leak = _Leak(np.inf), _Leak(0)
        self._narrated = deque([0.0] * reach, maxlen=reach)
        self._held: deque[Samples] = deque()
        self._loud: deque[bool] = deque(maxlen=_EXAMINED)
        self._open_for = 0

    def admit(self, frame: Samples) -> list[Samples]:
        """For a frame with no echo in it."""
        # A word that began in the last of the echo keeps its beginning.
        passed = list(self._held) if sum(self._loud) > 2 else [np.zeros_like(held) for held in self._held]
        self._held.clear()
        self._loud.clear()
        self._open_for = 0
        return [*passed, frame]

    def block(self, frame: Samples) -> list[Samples]:
        """For a frame whose echo cannot be judged."""
        self._loud.clear()
        return self.admit(np.zeros_like(frame))

    def judge(self, frame: Samples, narrator_power: float, heard_power: float) -> list[Samples]:
        """The frames that are now decided, in order: as they are, or as silence."""
        power = power_of(frame)
        self._loud.append(power > max(self._echo_at_most(power, narrator_power), _FAINTEST * heard_power))
        self._open_for = max(self._open_for - 1, 0)
        if self._loud[-1] and sum(self._loud) >= _TO_OPEN:
            if self._open_for or not self._is_echo(np.concatenate([*self._held, frame][-_EXAMINED:])):
                self._open_for = _STAYS_OPEN
            else:
                self._loud.clear()
        if self._open_for:
            passed = [*self._held, frame]
            self._held.clear()
            return passed
        self._held.append(frame)
        return [np.zeros_like(self._held.popleft())] if len(self._held) > _ONSET else []

    def _echo_at_most(self, power: float, narrator_power: float) -> float:
        earlier, is_calm = self._narrated[0], not any(self._loud)
        self._narrated.append(narrator_power)
        if narrator_power > _LOUD:
            self._leak.learn(power / narrator_power, is_calm)
        if earlier > max(_LOUD, _RINGING_OUT * narrator_power):
            self._late_leak.learn(power / earlier, is_calm)
        return max(
            _MARGIN * self._leak.share * narrator_power, _LATE_MARGIN * self._late_leak.share * earlier
        )
