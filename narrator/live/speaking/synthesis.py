"""The thread that synthesises: what is needed now, then what comes next, then what may come."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from narrator.audio.chimes import Chime, chime
from narrator.audio.sound import VOICE_RATE, Samples, silence
from narrator.language import Problem
from narrator.live.per_language import PerLanguage
from narrator.live.speaking.outlet import Cue
from narrator.speech.voices.voice import Sentence, Voice, at_volume
from narrator.storage.settings import Settings
from narrator.telling.lines import Line


@dataclass
class Delivery:
    voices: PerLanguage[Voice]
    settings: Settings
    chimes: bool
    tell: Callable[[Problem], None]
    voiceless: bool = False

    def sentence(self, line: Line) -> Sentence:
        return Sentence(line.text, line.voice, line.speaker, self.settings.speed)

    def render(self, sentence: Sentence) -> Samples:
        """Once no engine speaks any more, there is no sound and the captions carry on."""
        if not self.voiceless:
            try:
                return at_volume(self.voices.current().render(sentence), self.settings.volume)
            except Exception:  # on the studio's thread, an error would leave the game waiting for ever
                self.voiceless = True
                self.tell(Problem("voice.system-failed"))
        return silence(0, VOICE_RATE)

    def ready(self, sentence: Sentence) -> Samples | None:
        voice = self.voices.if_open()
        samples = voice.ready(sentence) if voice else None
        return None if samples is None else at_volume(samples, self.settings.volume)

    def chime(self, name: Chime | None) -> Samples:
        return (
            at_volume(chime(name), self.settings.volume) if name and self.chimes else silence(0, VOICE_RATE)
        )

    def lead_in(self, cue: Cue) -> list[Samples]:
        return [silence(cue.pause / self.settings.speed, VOICE_RATE), self.chime(cue.line.chime)]


_AHEAD = 2
_MOST_LIKELY = 24

Order = tuple[Sentence, Callable[[Samples], None]]


class Studio:
    def __init__(self, render: Callable[[Sentence], Samples]) -> None:
        self._render = render
        self._changed = threading.Condition()
        self._now: list[Order] = []
        self._next: list[Sentence] = []
        self._likely: list[Sentence] = []
        self._giving_way = self._closed = False
        self._thread = threading.Thread(target=self._work, name="studio", daemon=True)
        self._thread.start()

    def order(self, orders: Sequence[Order]) -> None:
        """In place of any that were not begun."""
        with self._changed:
            self._now = list(orders)
            self._changed.notify()

    def expect(self, coming: Sequence[Sentence]) -> None:
        with self._changed:
            self._next = list(coming[:_AHEAD])
            self._changed.notify()

    def speculate(self, likely: Sequence[Sentence]) -> None:
        with self._changed:
            self._likely = list(likely[:_MOST_LIKELY])
            self._changed.notify()

    def give_way(self, giving_way: bool) -> None:
        """While someone speaks, the processor is the ear's."""
        with self._changed:
            self._giving_way = giving_way
            self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._thread.join()

    def _work(self) -> None:
        while order := self._take():
            sentence, deliver = order
            deliver(self._render(sentence))

    def _take(self) -> Order | None:
        with self._changed:
            while not self._closed:
                if self._now:
                    return self._now.pop(0)
                if waiting := self._next or (None if self._giving_way else self._likely):
                    return waiting.pop(0), lambda _: None
                self._changed.wait()
            return None
