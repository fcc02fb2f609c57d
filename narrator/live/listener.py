"""The thread between the microphone and the floor."""

import threading
import time
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from functools import partial

from narrator.audio.echo import EchoRemover
from narrator.audio.sound import HEARING_RATE, Samples
from narrator.dialogue.view import View
from narrator.language import Problem
from narrator.live.breaking_off import Glance
from narrator.live.devices.news import step_down
from narrator.live.devices.sound_card import SoundCard
from narrator.live.loop import Game
from narrator.live.observer import Observer
from narrator.live.per_language import PerLanguage
from narrator.live.turns import Floor
from narrator.phrases.heard import Heard
from narrator.phrases.vocabulary import Vocabulary
from narrator.speech.hearing.ear import Ear
from narrator.speech.hearing.hold import HOLD_SECONDS, SpeechBegan, SpeechEnded
from narrator.telling.lines import Line

_KEY_LASTS = 8.0
_SINGLE_WORD = 1.4  # seconds, with the pause that ends it
_PIECE = HEARING_RATE // 10
_IDLE_STEP = 0.12  # waiting costs less in larger steps, and no word is over in one
_GREETING_FIRST = 2.0  # the ear is loaded only once the voice has had the processor for its first words
_LONGEST_DECODE = 20.0
_LONGEST_BACKLOG = 6 * HEARING_RATE


class Listener(Observer):
    def __init__(self, game: Game, ears: PerLanguage[Ear], admits: Callable[[Heard], bool]) -> None:
        """`admits` says whether to act on an utterance for which nobody pressed the key."""
        self._game = game
        self._ears = ears
        self._ear: Ear | None = None
        self._admits = admits
        self._floor = Floor(game)
        self._echo = EchoRemover()
        self._glance = Glance(game.outlet)
        # The real one comes with the first `changed`, and is built while the greeting is synthesised.
        self._vocabulary = Vocabulary(game.conversation.language, [])
        self._expected: Vocabulary | None = None
        self._sentence: str | None = None
        self._narrated: str | None = None
        self._began = self._ended = 0.0
        self._release_at: float | None = None
        self._key_until = 0.0
        self._in_speech = self._keyed = self._rejected = False
        self._greeted, self._closed = threading.Event(), threading.Event()
        self._thread: threading.Thread | None = None

    # On the conversation's thread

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
        self._key_until = time.monotonic() + _KEY_LASTS
        self._game.hush()
        self._game.outlet.acknowledge()

    def _act_on(self, heard: Heard) -> None:
        replied_at = self._game.replied_at
        self._floor.heard(heard)
        self._glance.over(needless=self._game.replied_at == replied_at)
        self._vocabulary = self._game.conversation.vocabulary()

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
        try:
            while not self._closed.is_set():
                self._listen_while_unchanged(card)
        except Problem as problem:
            card.give_up_microphone()
            self._game.post(lambda: self._game.tell(lambda observer: observer.listening(False)))
            self._game.announce(step_down(problem, "microphone", self._vocabulary.language))
        except Exception as error:
            self._game.fail(error)

    def _listen_while_unchanged(self, card: SoundCard) -> None:
        microphone, loudspeaker = card.microphone, card.loudspeaker
        if microphone is None:
            self._closed.wait(0.2)
            return
        dropouts = 0
        if self._ear is None:
            self._updated_ear()
            microphone.read()  # what was said while the models loaded is no answer
        while (card.microphone, card.loudspeaker) == (microphone, loudspeaker) and not self._closed.is_set():
            if not (self._in_speech or self._release_at or self._sentence):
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
        self._release_at, self._in_speech = None, False
        self._glance.over(needless=False)
        self._game.outlet.give_way(False)
        self._game.post(self._floor.release)

    def feed(self, heard: Samples, played: Samples) -> None:
        was_settled = self._echo.settled
        cleaned = self._echo.feed(heard, played)
        if was_settled != self._echo.settled:
            self._game.outlet.leave_room(was_settled)
            self._game.announce(Problem("live.echo-unsettled" if was_settled else "live.echo-settled"))
        if len(cleaned) > _LONGEST_BACKLOG:  # the computer cannot keep up, and a late answer is a wrong one
            self._start_afresh()
            return
        ear = self._updated_ear()
        now = ear.time + len(cleaned) / HEARING_RATE
        for start in range(0, len(cleaned), _PIECE):
            if not self._closed.is_set():
                self._feed_ear(ear, cleaned[start : start + _PIECE], now)

    def _feed_ear(self, ear: Ear, piece: Samples, now: float) -> None:
        """`now` is where the echo remover has got to, by the ear's clock."""
        called_out = self._in_speech and self._sentence and ear.time < self._began + _SINGLE_WORD
        if self._in_speech and not called_out:
            self._glance.over(needless=True)
        with self._glance.if_slow() if called_out else nullcontext():
            events = ear.feed(piece)
        for event in events:
            self._pass_on(event, now)
        if self._release_at is not None and ear.time >= self._release_at:
            self._release_at = None
            self._game.post(self._floor.release)

    def _updated_ear(self) -> Ear:
        if (ear := self._ears.current()) is not self._ear:
            self._ear, self._expected, self._narrated = ear, None, None
            self._start_afresh()
        if (vocabulary := self._vocabulary) is not self._expected:
            ear.expect(vocabulary)
            self._expected = vocabulary
        if (sentence := self._sentence) != self._narrated:
            ear.narrating(sentence)
            self._narrated = sentence
        return ear

    def _pass_on(self, event: SpeechBegan | SpeechEnded | Heard, now: float) -> None:
        self._in_speech = isinstance(event, SpeechBegan)
        self._game.outlet.give_way(self._in_speech)
        if isinstance(event, SpeechBegan):
            self._began, self._release_at = event.time, None
            self._keyed = time.monotonic() < self._key_until or (self._keyed and event.resumes)
            self._rejected = self._rejected and event.resumes
            self._game.post(self._floor.resumed if event.resumes else self._floor.release)
        elif isinstance(event, SpeechEnded):
            self._ended = event.time
        else:
            self._release_at = self._ended + HOLD_SECONDS
            self._game.post(partial(self._act_on, self._vetted(event, now)))

    def _vetted(self, heard: Heard, now: float) -> Heard:
        if self._keyed and heard.text:
            self._key_until = 0.0
            return replace(heard, addressed=True, match=heard.match and replace(heard.match, addressed=True))
        # The verdict on resumed speech includes its first part, so it shares that part's fate.
        self._rejected = (
            self._rejected
            or not self._admits(heard)
            or (bool(heard.text) and self._echo.is_own_voice(now - self._began, now - self._ended))
        )
        return Heard("") if self._rejected else heard
