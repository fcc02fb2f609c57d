"""The thread between the microphone and the game: echo removal, the ear and the hold."""

import math
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from functools import partial

from narrator.audio.echo import EchoRemover
from narrator.audio.sound import HEARING_RATE, Samples
from narrator.audio.sound_card import SoundCard
from narrator.dialogue.view import View
from narrator.language import Problem
from narrator.live.breaking_off import BreakingOff
from narrator.live.device_news import step_down
from narrator.live.loop import Game
from narrator.live.observer import Observer
from narrator.phrases.heard import Heard
from narrator.phrases.vocabulary import Vocabulary
from narrator.speech.hearing.ear import Ear
from narrator.speech.hearing.hold import Event, Hold, Speech, SpeechBegan, SpeechEnded
from narrator.storage.fault_log import keep_fault
from narrator.telling.lines import Line

_KEY_LASTS, _KEY_MAY_BE_LATE = 8.0, 0.5
_SINGLE_WORD = 1.4  # seconds, with the pause that ends it
_PIECE = HEARING_RATE // 10
_IDLE_STEP = 0.2  # waiting costs less in larger steps, and no word is over in one
_GREETING_FIRST = 2.0  # the ear is loaded only once the voice has had the processor for its first words
_LONGEST_DECODE = 20.0
_LONGEST_BACKLOG = 6 * HEARING_RATE
_MOST_FAULTS = 3


class Listener(Observer):
    def __init__(self, game: Game, current_ear: Callable[[], Ear], admits: Callable[[Heard], bool]) -> None:
        """`admits` says whether to act on an utterance for which nobody pressed the key."""
        self._game, self._outlet = game, game.turns.outlet
        self._current_ear, self._admits = current_ear, admits
        self._ear: Ear | None = None
        self._hold, self._echo = Hold(), EchoRemover()
        self._breaking_off = BreakingOff(self._outlet)
        # The real one comes with the first `changed`, and is built while the greeting is synthesised.
        self._vocabulary = Vocabulary(game.conversation.language, [])
        self._sentence: str | None = None
        self._narrated: str | None = None
        self._began = self._ended = 0.0
        self._key_pressed = -math.inf
        self._in_speech = self._keyed = self._rejected = False
        self._greeted, self._closed = threading.Event(), threading.Event()
        self._thread: threading.Thread | None = None

    # On the game's thread

    def changed(self, view: View) -> None:
        self._vocabulary = self._game.conversation.vocabulary()

    def sentence(self, line: Line) -> None:
        self._sentence = line.text
        self._greeted.set()

    def speaking(self, speaking: bool) -> None:
        if not speaking:
            self._sentence = None

    def push_to_talk(self) -> None:
        """A terminal cannot tell when a key is let go, so the key opens the ear for one utterance."""
        self._key_pressed = time.monotonic()
        self._game.turns.hush()
        self._outlet.acknowledge()

    def start(self, card: SoundCard) -> None:
        self._thread = threading.Thread(target=self._listen, args=[card], name="listener", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        if self._thread:
            self._thread.join(_LONGEST_DECODE)

    # On the listener's thread

    def _listen(self, card: SoundCard) -> None:
        self._greeted.wait(_GREETING_FIRST)
        problem = Problem("live.ear-broken")
        for _ in range(_MOST_FAULTS):
            try:
                while not self._closed.is_set():
                    self._listen_while_unchanged(card)
                return
            except Problem as no_recogniser:
                problem = no_recogniser
                break
            except Exception as error:
                keep_fault(error)
            finally:
                self._start_afresh()
        card.give_up_microphone()
        self._game.post(lambda: self._game.turns.tell(lambda observer: observer.listening(False)))
        self._game.send(step_down(problem, "microphone", self._vocabulary.language))

    def _listen_while_unchanged(self, card: SoundCard) -> None:
        microphone, loudspeaker = card.microphone, card.loudspeaker
        if microphone is None:
            self._closed.wait(0.2)
            return
        dropouts = 0
        if self._ear is None:
            self._updated_ear()
            microphone.read()  # what was said while the models loaded is no answer
            self._game.post(lambda: self._game.turns.tell(lambda observer: observer.listening(True)))
        while (card.microphone, card.loudspeaker) == (microphone, loudspeaker) and not self._closed.is_set():
            if not (self._in_speech or self._hold.open or self._sentence):
                self._closed.wait(_IDLE_STEP)
            heard = microphone.read()
            before, dropouts = dropouts, microphone.dropouts + (loudspeaker.dropouts if loudspeaker else 0)
            if dropouts != before:
                self._echo.slipped()
            self.feed(heard, loudspeaker.take_played() if loudspeaker else heard * 0)
        self._echo.slipped()
        if card.microphone is not microphone:
            self._start_afresh()

    def _start_afresh(self) -> None:
        if self._ear:
            self._ear.reset()
        self._in_speech, self._narrated = False, None
        self._breaking_off.over(needless=False)
        self._outlet.give_way(False)
        self._pass_on(self._hold.abandon())

    def feed(self, heard: Samples, played: Samples) -> None:
        recorded_until, was_settled = time.monotonic(), self._echo.settled
        cleaned = self._echo.feed(heard, played)
        if was_settled != self._echo.settled:
            self._outlet.leave_room(was_settled)
            self._game.send(Problem("live.echo-unsettled" if was_settled else "live.echo-settled"))
        ear = self._updated_ear()
        now = ear.time + len(cleaned) / HEARING_RATE
        for start in range(0, len(cleaned), _PIECE):
            # If the computer cannot keep up, a late answer is a wrong one. Only what was begun is finished.
            is_late = len(cleaned) - start > _LONGEST_BACKLOG and not (self._in_speech or self._hold.open)
            if is_late or self._closed.is_set():
                self._start_afresh()
                return
            events = self._feed_ear(ear, cleaned[start : start + _PIECE])
            vetted = [self._vetted(event, now, recorded_until) for event in events]
            self._pass_on(self._hold.after(vetted, ear.time))

    def _feed_ear(self, ear: Ear, piece: Samples) -> list[Event]:
        called_out = self._in_speech and self._sentence and ear.time < self._began + _SINGLE_WORD
        if self._in_speech and not called_out:
            self._breaking_off.over(needless=True)
        elif called_out and ear.called_out:
            self._breaking_off.at_once()
        with self._breaking_off.if_slow() if called_out else nullcontext():
            return ear.feed(piece)

    def _updated_ear(self) -> Ear:
        # What has been begun is heard to its end by the same ear.
        ear = self._ear if self._ear and (self._in_speech or self._hold.open) else self._current_ear()
        if ear is not self._ear:
            self._ear = ear
            self._start_afresh()
        ear.expect(self._vocabulary)
        if (sentence := self._sentence) != self._narrated:
            ear.narrating(sentence)
            self._narrated = sentence
        return ear

    def _vetted(self, event: Event, now: float, recorded_until: float) -> Event:
        """Both times are the end of the sound at hand: by the ear's clock, and by the monotonic one."""
        self._in_speech = isinstance(event, SpeechBegan)
        self._outlet.give_way(self._in_speech)
        if isinstance(event, SpeechBegan):
            # By when it was said, not by when the ear got to it.
            after_the_key = recorded_until - (now - event.time) - self._key_pressed
            self._keyed = -_KEY_MAY_BE_LATE < after_the_key < _KEY_LASTS or (self._keyed and event.resumes)
            self._began, self._rejected = event.time, self._rejected and event.resumes
            return event
        if isinstance(event, SpeechEnded):
            self._ended = event.time
            return event
        if self._keyed and event.text:
            self._key_pressed = -math.inf
            return event.as_addressed()
        # The verdict on resumed speech includes its first part, so it shares that part's fate.
        self._rejected = (
            self._rejected
            or not self._admits(event)
            or (bool(event.text) and self._echo.is_own_voice(now - self._began, now - self._ended))
        )
        return Heard("") if self._rejected else event

    def _pass_on(self, speech: Iterable[Speech]) -> None:
        def enter(step: Speech) -> None:
            replied_at = self._game.replied_at
            self._game.enter(step)
            if isinstance(step, Heard):
                needless = self._game.replied_at == replied_at and not self._game.turns.holding
                self._breaking_off.over(needless)

        for step in speech:
            self._game.post(partial(enter, step))
