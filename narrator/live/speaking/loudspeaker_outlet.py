"""Speaking through the loudspeaker. While there is none, sentences take no time and only captions show."""

import re
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from narrator.audio.sound import VOICE_RATE, Samples, silence
from narrator.audio.sound_card import SoundCard
from narrator.live.speaking.outlet import Cue, Outlet
from narrator.live.speaking.synthesis import Delivery, Synthesiser
from narrator.speech.voices.voice import Sentence
from narrator.telling.lines import Line

_FIRST_CLAUSE = re.compile(r"(.{12,}?[,;:.!?]) (.{25,})")
_AFTER_A_CLAUSE = 0.15
_ROOM_TO_SPEAK = 0.9


class LoudspeakerOutlet(Outlet):
    def __init__(self, card: SoundCard, delivery: Delivery) -> None:
        self._card = card
        self._delivery = delivery
        self._synthesiser = Synthesiser(delivery)
        self._lock = threading.Lock()
        self._cue: Cue | None = None
        self._after = silence(0, VOICE_RATE)  # the sounds that follow the cue's words
        self._coming: list[Line] = []
        self._leaves_room = False
        self._sentence_ended = 0.0

    @property
    def audible(self) -> bool:
        return self._card.can_play and not self._delivery.voiceless

    def sound(self, cue: Cue) -> None:
        if not self.audible:
            super().sound(cue)
            return
        self._cue = cue
        pause = cue.pause / self._delivery.settings.speed + (
            _ROOM_TO_SPEAK if self._leaves_room and cue.pause else 0
        )
        pause = max(pause - (time.monotonic() - self._sentence_ended), 0)  # a hold was pause enough
        self._card.play(silence(pause, VOICE_RATE))
        sentence, sounds = self._delivery.sentence(cue.line), self._delivery.sounds(cue.line)
        # Where players are heard only while the loudspeaker is silent, it has to fall silent.
        self._card.lay_bed(None if self._leaves_room else sounds.bed, sounds.volume)
        if cue.line.score.before or not sounds.has_words:
            self._card.play(silence(0, VOICE_RATE), cue.began)
            self._cue = cue = replace(cue, began=lambda: None)
        self._card.play(sounds.before)
        self._after = sounds.after
        ready = self._delivery.ready(sentence) if sounds.has_words else silence(0, VOICE_RATE)
        if ready is not None:
            self._play(cue, True, True, ready)
        else:
            self._order(cue, sentence, in_clauses=not pause)
        if cue.line in self._coming:
            self._expect(self._coming[self._coming.index(cue.line) + 1 :])

    def _order(self, cue: Cue, sentence: Sentence, in_clauses: bool) -> None:
        """A reply's first clause sounds while its second is still being made."""
        clauses = _FIRST_CLAUSE.fullmatch(sentence.text) if in_clauses else None
        texts = clauses.groups() if clauses else (sentence.text,)
        self._synthesiser.order(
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
                self._card.play(samples)
                if last:
                    self._card.play(self._after, partial(self._ended, cue))

    def _ended(self, cue: Cue) -> None:
        self._sentence_ended = time.monotonic()
        cue.ended()

    def hush(self) -> None:
        with self._lock:
            if self._cue:
                self._cue = None
                self._synthesiser.order([])
                self._card.hush()

    def break_off(self, when: float | None) -> None:
        if loudspeaker := self._card.loudspeaker:
            loudspeaker.waits_from = when

    def acknowledge(self) -> None:
        self.hush()
        self._card.play_over(self._delivery.chime("heard"))

    def prepare(self, coming: Sequence[Line], likely: Callable[[], Sequence[Line]]) -> None:
        if self.audible:
            self._expect(coming[1:])
            self._synthesiser.speculate(likely())

    def _expect(self, coming: Sequence[Line]) -> None:
        self._coming = list(coming)
        self._synthesiser.expect(coming)

    def give_way(self, giving_way: bool) -> None:
        self._synthesiser.give_way(giving_way)

    def leave_room(self, leaving_room: bool) -> None:
        self._leaves_room = leaving_room

    def close(self) -> None:
        self.hush()
        self._synthesiser.close()
