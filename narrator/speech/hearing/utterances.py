"""Where an utterance begins and ends, also when other voices never fall silent.

A voice detector alone takes a café for one endless sentence. So a frame counts only if it is also
loud enough, by a bar that rises with the background and with the utterance's own peak.
"""

from collections import deque
from dataclasses import dataclass, replace

import numpy as np

from narrator.audio.sound import HEARING_RATE, Samples
from narrator.speech.hearing.detector import FRAME, VoiceDetector

FRAME_SECONDS = FRAME / HEARING_RATE

# Lengths count frames, and levels are decibels.
_SHORTEST, LONGEST = 3, 250
_BACKGROUND = 60
_LEAD_IN, _LEAD_OUT = 14, 13  # a model hears better when it gets to know the room
_LONGEST_GAP = 14
_SOFT_EDGE = 8  # how far soft speech may reach beyond the loud part
_VOICED, _CLEARLY_VOICED, _CERTAINLY_VOICED = 0.15, 0.5, 0.8
_SILENT, _DIED_AWAY = -75.0, 35.0
_LULL_TO_PEAKS, _ABOVE_LULLS, _MOST_RISE = 7.0, 10.0, 12.0
_SPEECH_BAND = slice(6, 160)  # 190 to 5000 Hz
_WINDOW = np.hanning(FRAME)


@dataclass(frozen=True)
class Frame:
    index: int
    samples: Samples
    level: float
    voice: float


class Utterance:
    def __init__(self, before: list[Frame], first: Frame) -> None:
        self.frames = [*before[-_LEAD_IN - 2 :], first]
        self.peak = first
        levels = [frame.level for frame in before[:-3]]
        self._before = float(np.percentile(levels, 90)) if len(levels) > 5 else np.inf
        self._background = self._before

    def add(self, frame: Frame) -> None:
        self.frames.append(frame)
        if len(self.frames) > _BACKGROUND * 3 // 4:  # the room may have grown louder since it began
            lull = sorted(recent.level for recent in self.frames[-_BACKGROUND // 2 :])[_BACKGROUND // 10]
            self._background = float(np.clip(lull + _LULL_TO_PEAKS, self._before, self._before + _MOST_RISE))
        if frame.voice > _VOICED and frame.level > self.peak.level:
            self.peak = frame

    @property
    def bar(self) -> float:
        """The level above which a voice is the speaker's, and not the room's."""
        return self._bar(above_background=3, least_below_peak=8, most_below_peak=28)

    @property
    def neighbour_bar(self) -> float:
        """The level at which speech beyond a pause may be the same speaker's."""
        return self._bar(above_background=7, least_below_peak=3, most_below_peak=18)

    def _bar(self, above_background: float, least_below_peak: float, most_below_peak: float) -> float:
        lowest = max(self._background + above_background, self.peak.level - most_below_peak)
        return min(self.peak.level - least_below_peak, lowest)

    def span(self) -> tuple[int, int]:
        """The first loud frame and the one after the last."""
        bar = self.bar
        loud = [frame.index for frame in self.frames if frame.voice > _VOICED and frame.level > bar]
        first = self.peak.index
        for index in reversed(loud):
            if 0 < first - index <= _LONGEST_GAP:
                first = index
        return first, loud[-1] + 1

    def pause(self) -> float:
        """Seconds since the speech ended. While softer speech goes on, the first of them do not count."""
        _, end = self.span()
        after = self.frames[end - self.frames[0].index :]
        soft = sum(frame.voice > _CLEARLY_VOICED and frame.level > self.peak.level - 20 for frame in after)
        return (len(after) - min(soft, _SOFT_EDGE)) * FRAME_SECONDS

    def silent_since(self) -> int:
        """The frame after the last that held any sound to speak of, voiced or not."""
        return next(f.index for f in reversed(self.frames) if f.level > self.peak.level - _DIED_AWAY) + 1

    def is_clearly_speech(self) -> bool:
        bar = self.bar
        return (
            sum(frame.voice > _CERTAINLY_VOICED and frame.level > bar for frame in self.frames)
            >= 2 * _SHORTEST
        )

    def with_margins(self) -> list[Frame]:
        first, end = self.span()
        offset = self.frames[0].index
        return self.frames[max(first - _LEAD_IN - offset, 0) : end + _LEAD_OUT - offset]

    def clip(self) -> Samples:
        return clip_of(self.with_margins())


def clip_of(frames: list[Frame]) -> Samples:
    """A frame that is listed twice counts once."""
    return np.concatenate(list({frame.index: frame.samples for frame in frames}.values()))


class Frames:
    """Measures each frame, and remembers the last two seconds."""

    def __init__(self) -> None:
        self._detector = VoiceDetector()
        self._recent: deque[Frame] = deque(maxlen=_BACKGROUND)
        self._last: Samples | None = None
        self._unjudged = 0  # of the newest frames, by the detector
        self.count = 0

    def reset(self) -> None:
        self._detector.reset()
        self._recent.clear()
        self._last, self._unjudged = None, 0

    def measure(self, samples: Samples, in_utterance: bool) -> Frame:
        """The detector is most of what waiting costs, so it rests until a sound stands out."""
        samples = self._without_offset(samples)
        spectrum = np.abs(np.fft.rfft(samples * _WINDOW)[_SPEECH_BAND]) / FRAME
        level = float(10 * np.log10(5 * np.sum(spectrum**2) + 1e-10))
        self._recent.append(Frame(self.count, samples, level, 0.0))
        self.count += 1
        self._unjudged += 1
        if in_utterance or self._stands_out(self._recent[-1]):
            self._catch_up()
        return self._recent[-1]

    def _catch_up(self) -> None:
        if self._unjudged > _BACKGROUND // 2:
            self._detector.reset()
        for place in range(-min(self._unjudged, _BACKGROUND // 2), 0):
            frame = self._recent[place]
            voice = self._detector.voice_in(frame.samples)
            self._recent[place] = replace(frame, voice=voice if frame.level > _SILENT else 0.0)
        self._unjudged = 0

    def _without_offset(self, samples: Samples) -> Samples:
        """Cheap microphones add a constant, beside which a quiet voice is nothing to the detector."""
        before = np.full(FRAME, samples.mean()) if self._last is None else self._last
        sums, self._last = np.cumsum(np.concatenate([before, samples]), dtype=np.float64), samples
        return np.asarray(samples - (sums[FRAME:] - sums[:FRAME]) / FRAME, np.float32)

    def open_utterance(self, bar: float | None = None) -> Utterance | None:
        """If the newest frame may be speech; with a `bar`, only if it clearly is, and above that level."""
        newest = self._recent[-1]
        if newest.voice <= _VOICED or not self._stands_out(newest):
            return None
        if bar is not None and (newest.voice < _CLEARLY_VOICED or newest.level < bar):
            return None
        return Utterance(list(self._recent)[:-1], newest)

    def worth_decoding(self, utterance: Utterance) -> bool:
        """Not a click, and not the murmur of the room. A model would make words of either."""
        first, end = utterance.span()
        cut_off = utterance.pause() == 0  # so there may be no lull to compare it with
        return end - first >= _SHORTEST and (cut_off or self._stands_out(utterance.peak))

    def _stands_out(self, frame: Frame) -> bool:
        """From the lulls of the last seconds, once there are enough frames to know them."""
        levels = sorted(recent.level for recent in self._recent)
        return len(levels) < _LEAD_IN // 2 or frame.level > levels[len(levels) * 3 // 10] + _ABOVE_LULLS
