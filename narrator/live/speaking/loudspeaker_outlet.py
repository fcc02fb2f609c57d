"""Speaking through the loudspeaker. While there is none, sentences take no time and only captions show."""

import re
import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from narrator.audio.sound import VOICE_RATE, Samples, silence
from narrator.live.devices.sound_card import SoundCard
from narrator.live.speaking.outlet import Cue, Outlet
from narrator.live.speaking.synthesis import Delivery, Studio
from narrator.speech.voices.voice import Sentence
from narrator.telling.lines import Line

_FIRST_CLAUSE = re.compile(r"(.{12,}?[,;:.!?]) (.{25,})")
_AFTER_A_CLAUSE = 0.15
_ROOM_TO_SPEAK = 0.9


class LoudspeakerOutlet(Outlet):
    def __init__(self, card: SoundCard, delivery: Delivery) -> None:
        self._card = card
        self._delivery = delivery
        self._studio = Studio(delivery.render)
        self._lock = threading.Lock()
        self._cue: Cue | None = None
        self._coming: list[Line] = []
        self._leaves_room = False

    @property
    def audible(self) -> bool:
        return self._card.can_play and not self._delivery.voiceless

    def sound(self, cue: Cue) -> None:
        if not self.audible:
            super().sound(cue)
            return
        self._cue = cue
        for samples in self._delivery.lead_in(cue):
            self._card.play(samples)
        if self._leaves_room and cue.pause:
            self._card.play(silence(_ROOM_TO_SPEAK, VOICE_RATE))
        sentence = self._delivery.sentence(cue.line)
        if (ready := self._delivery.ready(sentence)) is not None:
            self._play(cue, True, True, ready)
        else:
            self._order(cue, sentence)
        if cue.line in self._coming:
            self._expect(self._coming[self._coming.index(cue.line) + 1 :])

    def _order(self, cue: Cue, sentence: Sentence) -> None:
        """A reply's first clause sounds while its second is still being made."""
        clauses = None if cue.pause else _FIRST_CLAUSE.fullmatch(sentence.text)
        texts = clauses.groups() if clauses else (sentence.text,)
        self._studio.order(
            [
                (replace(sentence, text=text), partial(self._play, cue, n == 0, n == len(texts) - 1))
                for n, text in enumerate(texts)
            ]
        )

    def _play(self, cue: Cue, first: bool, last: bool, samples: Samples) -> None:
        with self._lock:
            if cue is self._cue:
                before = 0 if first else _AFTER_A_CLAUSE / self._delivery.settings.speed
                self._card.play(silence(before, VOICE_RATE), cue.began if first else None)
                self._card.play(samples, cue.ended if last else None)

    def hush(self) -> None:
        with self._lock:
            if self._cue:
                self._cue = None
                self._studio.order([])
                self._card.hush()

    def break_off(self, when: float | None) -> None:
        if loudspeaker := self._card.loudspeaker:
            loudspeaker.waits_from = when

    def acknowledge(self) -> None:
        self.hush()
        self._card.play(self._delivery.chime("heard"))

    def prepare(self, coming: Sequence[Line], likely: Callable[[], Sequence[Line]]) -> None:
        if self.audible:
            self._expect(coming[1:])
            self._studio.speculate([self._delivery.sentence(line) for line in likely()])

    def _expect(self, coming: Sequence[Line]) -> None:
        self._coming = list(coming)
        self._studio.expect([self._delivery.sentence(line) for line in coming])

    def give_way(self, giving_way: bool) -> None:
        self._studio.give_way(giving_way)

    def leave_room(self, leaving_room: bool) -> None:
        self._leaves_room = leaving_room

    def close(self) -> None:
        self.hush()
        self._studio.close()
