"""Which played sample belongs to which heard one. The two streams share no clock: they slip and drift."""

from collections import deque

import numpy as np

from narrator.audio.matching import Tape, sharpness
from narrator.audio.sound import HEARING_RATE, Samples, power_of

LONGEST_DELAY = HEARING_RATE  # enough for a Bluetooth loudspeaker
_SEARCHED = HEARING_RATE // 2
_JITTER = HEARING_RATE // 20
_SHARP = 9.0
_SAME_PLACE = 8
_SEARCHES_FOR_NO_ECHO = 12
_LEAST_DRIFT = 3e-6
_TAPS = np.arange(-8, 9)


class Alignment:
    def __init__(self, heard: Tape, played: Tape) -> None:
        self.found = False
        self._heard, self._played = heard, played
        self._searches = 0
        self._candidate: int | None = None
        # The played sample's number is the heard one's plus an offset, which drifts from an anchor on.
        self._anchor, self._offset, self._drift = 0, 0.0, 0.0
        self._fixes: deque[tuple[int, float]] = deque(maxlen=100)

    @property
    def no_echo(self) -> bool:
        return not self.found and self._searches >= _SEARCHES_FOR_NO_ECHO

    def lose(self) -> None:
        if self.found:
            self.found, self._searches, self._candidate = False, 0, None

    def source_of(self, start: int, length: int) -> Samples:
        """What was played for these heard samples."""
        place = start + self._offset_at(start)
        whole = round(place)
        shift = _TAPS - (place - whole)
        kernel = np.sinc(shift) * np.cos(np.pi * shift / len(_TAPS)) ** 2
        wide = self._played.cut(whole + _TAPS[0], whole + length + _TAPS[-1])
        return np.correlate(wide, kernel).astype(np.float32)

    def search(self) -> bool:
        """Whether the echo was found in a new place just now."""
        if self._heard.end + self._offset_at(self._heard.end) > self._played.end + _JITTER:
            self.lose()  # no echo comes before its sound
        first = self._played.end - _SEARCHED - LONGEST_DELAY
        played = self._played.cut(first, self._played.end)
        if power_of(played[-_SEARCHED - _SEARCHED // 2 : -_SEARCHED // 2]) < 1e-5:
            return False
        self._searches += 1
        start = self._heard.end - _SEARCHED
        scores = sharpness(self._heard.cut(start, self._heard.end), played)
        best = int(np.argmax(scores))
        if scores[best] < _SHARP:
            return False
        known = round(self._offset_at(start)) + start - first
        if self.found and _SAME_PLACE < known < len(scores) - _SAME_PLACE - 1:
            near = known - _SAME_PLACE + int(np.argmax(scores[known - _SAME_PLACE : known + _SAME_PLACE]))
            if scores[near] > scores[best] / 2:
                self._follow_drift(start, first + _summit(scores, near) - start)
                return False
        if self.found and power_of(self.source_of(start, _SEARCHED)) < power_of(played) / 10:
            return False  # a pause: the little that is in it matches anywhere
        self.lose()
        self._consider(start, first + best - start)
        return self.found

    def _offset_at(self, start: int) -> float:
        return self._offset + self._drift * (start - self._anchor)

    def _consider(self, start: int, offset: int) -> None:
        """A new place counts once two searches in a row agree on it."""
        if self._candidate is not None and abs(offset - self._candidate) <= _SAME_PLACE:
            self.found, self._anchor, self._offset = True, start, offset
            self._fixes.clear()
        self._candidate = offset

    def _follow_drift(self, start: int, offset: float) -> None:
        self._candidate = None
        self._fixes.append((start, offset))
        if (half := len(self._fixes) // 2) >= 3:
            fixes = np.array(self._fixes)
            elapsed, moved = (fixes[-half:] - fixes[:half]).T
            drift = float(np.median(moved / elapsed))
            self._anchor, self._offset = start, self._offset_at(start)
            self._drift = drift if abs(drift) > _LEAST_DRIFT else 0.0


def _summit(scores: Samples, peak: int) -> float:
    """Between the samples, by a parabola through three."""
    before, top, after = map(float, scores[peak - 1 : peak + 2])
    return peak + (before - after) / (2 * min(before - 2 * top + after, -1e-9))
