"""How lively the table is, by when its latest remarks ended. Times are seconds of audio."""

from collections import deque

_LIVELY, _WITHIN = 2, 15.0  # so many remarks in so many seconds


class TableTalk:
    def __init__(self) -> None:
        self._remarks: deque[float] = deque(maxlen=_LIVELY)

    def remark(self, end: float) -> None:
        self._remarks.append(end)

    def forget(self) -> None:
        self._remarks.clear()

    def is_lively(self, now: float) -> bool:
        return len(self._remarks) == _LIVELY and now - self._remarks[0] < _WITHIN

    def is_quiet(self, now: float) -> bool:
        return not self._remarks or now - self._remarks[-1] >= _WITHIN
