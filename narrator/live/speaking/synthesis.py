"""From lines to samples, ahead of the moment when they are needed."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace

import numpy as np

from narrator.audio.chimes import Chime, chime
from narrator.audio.sound import VOICE_RATE, Samples, silence
from narrator.language import Problem
from narrator.live.per_language import PerLanguage
from narrator.pack.schema import Pack
from narrator.speech.soundtrack import Soundtrack, soundtrack
from narrator.speech.voices.voice import Sentence, Voice, at_volume, sentence_of
from narrator.storage.fault_log import keep_fault
from narrator.storage.records import Score
from narrator.storage.settings import Settings
from narrator.telling.lines import Line

_AHEAD = 4  # a long sentence may follow two short ones
_MOST_LIKELY = 24
_MOST_FAILURES, _TRY_AGAIN_AFTER = 3, 60.0  # in a row; seconds


@dataclass
class Delivery:
    """How a line sounds, given the family's settings at this moment."""

    voices: PerLanguage[Voice]
    settings: Settings
    chimes: bool
    tell: Callable[[Problem], None]
    pack: Callable[[], Pack | None] = lambda: None
    _failures: int = 0
    _failed_at: float = 0.0

    @property
    def voiceless(self) -> bool:
        """For a while the captions carry on alone, since each failure keeps the players waiting."""
        return self._failures >= _MOST_FAILURES and time.monotonic() < self._failed_at + _TRY_AGAIN_AFTER

    def sentence(self, line: Line) -> Sentence:
        return sentence_of(line, self.pack(), self.settings.speed)

    def render(self, sentence: Sentence) -> Samples:
        """A sentence that fails is silent. An error would leave the game waiting for it for ever."""
        if not self.voiceless:
            try:
                samples, self._failures = self.voices.current().render(sentence), 0
                return at_volume(samples, self.settings.volume)
            except Exception as error:
                keep_fault(error)
                self._failures, self._failed_at = self._failures + 1, time.monotonic()
                if self._failures in (1, _MOST_FAILURES):
                    self.tell(
                        Problem("voice.sentence-failed" if self._failures == 1 else "voice.system-failed")
                    )
        return silence(0, VOICE_RATE)

    def sounds(self, line: Line) -> Soundtrack:
        volume = self.settings.volume * self.settings.sound_volume
        try:
            sounds = soundtrack(line.score, self.pack(), volume)
        except Exception as error:
            keep_fault(error)
            sounds = soundtrack(Score(), None, volume)
        return replace(sounds, before=np.concatenate([self.chime(line.chime), sounds.before]))

    def render_ahead(self, line: Line) -> None:
        """Into the caches. A failure counts only once the sentence is needed."""
        with suppress(Exception):
            if not self.settings.sounds or soundtrack(line.score, self.pack(), 1).has_words:
                self.voices.current().render(self.sentence(line))

    def ready(self, sentence: Sentence) -> Samples | None:
        voice = self.voices.if_open()
        samples = voice.ready(sentence) if voice else None
        return None if samples is None else at_volume(samples, self.settings.volume)

    def chime(self, name: Chime | None) -> Samples:
        return (
            at_volume(chime(name), self.settings.volume) if name and self.chimes else silence(0, VOICE_RATE)
        )


Order = tuple[Sentence, Callable[[Samples], None]]


class Synthesiser:
    """The thread that synthesises: what is needed now, then what comes next, then what may come."""

    def __init__(self, delivery: Delivery) -> None:
        self._delivery = delivery
        self._changed = threading.Condition()
        self._now: list[Order] = []
        self._next: list[Line] = []
        self._likely: list[Line] = []
        self._giving_way = self._closed = False
        self._thread = threading.Thread(target=self._work, name="synthesiser", daemon=True)
        self._thread.start()

    def order(self, orders: Sequence[Order]) -> None:
        """In place of any that were not begun."""
        with self._changing():
            self._now = list(orders)

    def expect(self, coming: Sequence[Line]) -> None:
        with self._changing():
            self._next = list(coming[:_AHEAD])

    def speculate(self, likely: Sequence[Line]) -> None:
        with self._changing():
            self._likely = list(likely[:_MOST_LIKELY])

    def give_way(self, giving_way: bool) -> None:
        """While someone speaks, the processor is the ear's."""
        with self._changing():
            self._giving_way = giving_way

    def close(self) -> None:
        with self._changing():
            self._closed = True
        self._thread.join()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._changed:
            yield
            self._changed.notify()

    def _work(self) -> None:
        while job := self._next_job():
            if isinstance(job, Line):
                self._delivery.render_ahead(job)
            else:
                sentence, deliver = job
                deliver(self._delivery.render(sentence))

    def _next_job(self) -> Order | Line | None:
        with self._changed:
            while not self._closed:
                if waiting := self._now or self._next or (None if self._giving_way else self._likely):
                    return waiting.pop(0)
                self._changed.wait()
            return None
