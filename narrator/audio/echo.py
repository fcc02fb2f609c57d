"""Taking the narrator's own voice out of the microphone's sound: align, cancel (Speex), then gate."""

from collections import deque

import numpy as np
from pyaec import Aec

from narrator.audio.alignment import LONGEST_DELAY, Alignment
from narrator.audio.echo_gate import EchoGate
from narrator.audio.matching import Tape, likeness
from narrator.audio.sound import HEARING_RATE, Samples, power_of, to_pcm

FRAME = HEARING_RATE // 100
_TAIL = 24 * FRAME  # the stretch of a room's ring that is cancelled
_LEAD = 2 * FRAME  # the canceller must see a sound before its echo
_USUAL_DELAY = HEARING_RATE // 2
_SEARCH_EVERY = HEARING_RATE // 5
_REHEARSED = HEARING_RATE // 2
_AUDIBLE = 10 ** (-75 / 10)
_RING = 0.8  # per frame; a room that takes 0.6 s to fall silent
_JUDGED_FRAMES = 1500
_OWN_VOICE = 0.4


class EchoRemover:
    """Where the narrator is silent, or the microphone does not hear it, sound passes untouched."""

    def __init__(self) -> None:
        self.settled = True  # false while too much echo is left to listen during a sentence
        self._heard, self._played, self._passed = Tape(20), Tape(20), Tape(12)
        self._alignment = Alignment(self._heard, self._played)
        self._done = self._searched_at = self._sounded_at = 0
        self._canceller = Aec(FRAME, _TAIL, HEARING_RATE, True)
        self._gate = EchoGate(self._is_echo, _TAIL // FRAME)
        self._narrator_power = self._heard_power = 0.0
        self._powers: deque[tuple[float, float]] = deque(maxlen=_JUDGED_FRAMES)

    def feed(self, heard: Samples, played: Samples) -> Samples:
        """Both are all that came since the last call. The result lags by up to 0.3 s while nobody speaks."""
        self._heard.append(heard)
        self._played.append(played)
        if played.any():
            self._sounded_at = self._heard.end
        elif self._done - self._sounded_at > 2 * LONGEST_DELAY:  # most of an evening, so it must be cheap
            passed, self._done = self._heard.cut(self._done, self._heard.end), self._heard.end
            self._passed.append(passed)
            return passed
        if self._heard.end - self._searched_at >= _SEARCH_EVERY:
            self._searched_at = self._heard.end
            self._search()
            self._judge_canceller()
        frames = [np.zeros(0, np.float32)]
        while self._done + FRAME <= self._heard.end:
            frames += self._clean(self._done)
            self._done += FRAME
        passed = np.concatenate(frames)
        self._passed.append(passed)
        return passed

    def slipped(self) -> None:
        """A stream dropped sound or was reopened, so the echo has to be found again."""
        self._alignment.lose()

    def is_own_voice(self, began_ago: float, ended_ago: float) -> bool:
        """Whether a stretch of the result, in seconds before its end, is mostly echo that slipped through."""
        stop = self._passed.end - int(ended_ago * HEARING_RATE)
        start = max(self._passed.end - int(began_ago * HEARING_RATE), stop - 3 * HEARING_RATE)
        if stop - start < FRAME:
            return False
        ahead = self._played.end - self._heard.end
        played = self._played.cut(start + ahead - LONGEST_DELAY, stop + ahead + _LEAD)
        return likeness(self._passed.cut(start, stop), played) > _OWN_VOICE

    def _is_echo(self, cleaned: Samples) -> bool:
        """When a stream slips unnoticed, the canceller misses and the echo is suddenly loud."""
        reach = HEARING_RATE // 5
        played = self._alignment.source_of(
            self._done + FRAME - len(cleaned) - reach, len(cleaned) + 2 * reach
        )
        return likeness(cleaned, played) > _OWN_VOICE

    def _clean(self, start: int) -> list[Samples]:
        frame = self._heard.cut(start, start + FRAME)
        if not self._alignment.found:
            return self._before_alignment(start, frame)
        played = self._reference(start)
        heard_power = power_of(frame)
        self._narrator_power = max(power_of(played), self._narrator_power * _RING)
        self._heard_power = max(heard_power, self._heard_power * _RING)
        if self._narrator_power < _AUDIBLE:
            return self._gate.admit(frame)
        cleaned = self._cancel(frame, played)
        self._powers.append((heard_power, power_of(cleaned)))
        if not self.settled:
            return self._gate.block(frame)
        return self._gate.judge(cleaned, self._narrator_power, self._heard_power)

    def _before_alignment(self, start: int, frame: Samples) -> list[Samples]:
        """Until the echo is found or ruled out, nothing is heard while the narrator speaks."""
        now = start + self._played.end - self._heard.end
        if not self._alignment.no_echo and self._played.cut(now - _USUAL_DELAY, now + FRAME).any():
            return self._gate.block(frame)
        return self._gate.admit(frame)

    def _reference(self, start: int) -> Samples:
        return self._alignment.source_of(start + _LEAD, FRAME)

    def _cancel(self, frame: Samples, played: Samples) -> Samples:
        cleaned = self._canceller.cancel_echo(to_pcm(frame).tolist(), to_pcm(played).tolist())
        return np.array(cleaned, np.float32) / np.float32(32768)

    def _search(self) -> None:
        if self._alignment.search():
            # Going over the latest echo several times settles the canceller that much sooner.
            for start in [*range(self._done - _REHEARSED, self._done, FRAME)] * 5:
                self._cancel(self._heard.cut(start, start + FRAME), self._reference(start))

    def _judge_canceller(self) -> None:
        """Settled means that a typical frame loses most of its power, or that little is left of it."""
        if len(self._powers) == _JUDGED_FRAMES:
            before, after = np.median(self._powers, axis=0)
            needed = 4 if self.settled else 10
            self.settled = bool(before > needed * after or after < 1e-5)
