"""The real loop, listener, ear and hold, without threads or devices. Time passes only when a test says so."""

import sys
from functools import cache

from narrator.audio.sound import HEARING_RATE, silence
from narrator.cli.conversation import Wishes, open_conversation
from narrator.dialogue.inputs import Typed
from narrator.live.listener import Listener
from narrator.live.loop import Game
from narrator.live.observer import Observer
from narrator.live.speaking.outlet import Outlet
from narrator.speech.hearing.ear import Ear
from narrator.speech.hearing.recogniser import Verdict
from narrator.storage.settings import Settings
from tests.support.speakers import espeak

HESITATION, LONG_ENOUGH = 0.6, 1.6  # pauses, in seconds


@cache
def _a_word():
    return espeak("Banana.", "en-us")


class Evening(Outlet, Observer):
    """It is also the outlet, whose sentences last until `listen`. The recogniser hears what it is told to."""

    def __init__(self, language="en", ear=None, **flags):
        self.lines, self.turns, self.views, self.prepared = [], [], [], []
        self.cue = self._words = None
        self.conversation = open_conversation(Wishes(language, **flags), Settings())
        self.game = Game(self.conversation, self)
        ear = ear or Ear(language, _Scripted(lambda: self._words))
        self.listener = Listener(self.game, lambda: ear, admits=lambda _: True)
        for observer in (self, self.listener):
            self.game.turns.watch(observer)
        self.game.begin()
        self.pause(0.5)

    def sound(self, cue):
        self.cue = cue
        cue.began()

    def hush(self):
        self.cue = None

    def prepare(self, coming, likely):
        self.prepared = [line.text for line in coming]

    def sentence(self, line):
        self.lines.append(line)

    def settled(self, turn):
        self.turns.append(turn)

    def changed(self, view):
        self.views.append(view)

    @property
    def said(self):
        return [line.text for line in self.lines]

    @property
    def view(self):
        return self.conversation.view()

    def catch_up(self):
        while self.game.step():
            pass

    def listen(self, until=None, sentences=sys.maxsize):
        self.catch_up()
        while self.cue and sentences and self.cue.line.text != until:
            cue, self.cue, sentences = self.cue, None, sentences - 1
            cue.ended()
            self.catch_up()

    def enter(self, arrival):
        self.game.send(arrival)
        self.catch_up()

    def type(self, text):
        self.lines.clear()
        self.game.enter(Typed(text), text, "typed")
        self.catch_up()

    def say(self, text, then=LONG_ENOUGH, sure=True):
        self._words = text, sure
        self._feed(_a_word())
        self.pause(then)

    def pause(self, seconds=LONG_ENOUGH):
        self._feed(silence(seconds, HEARING_RATE))

    def _feed(self, sound):
        for start in range(0, len(sound), HEARING_RATE // 10):
            piece = sound[start : start + HEARING_RATE // 10]
            self.listener.feed(piece, piece * 0)
            self.catch_up()

    def close(self):
        self.conversation.close()


class _Scripted:
    name = "scripted"

    def __init__(self, words):
        self._words = words

    def listen(self, clip, vocabulary):
        text, sure = self._words()
        match = vocabulary.match(text)
        return Verdict(text, match, sure and match is not None)
