"""A player who cannot read, and so chooses only among things the narrator has said aloud."""

import random

from narrator.audio.sound import HEARING_RATE, silence
from narrator.language import spell
from narrator.live.observer import Observer
from narrator.live.terminal.json_lines import as_record
from narrator.phrases.spelling import normalise
from tests.support.speakers import john

ANSWERS_TO_CONFIRM = ("yes", "yes, please", "that's right")


class EarPlayer(Observer):
    """Follows the replies in the form of `--json`. When not understood it puts things another way."""

    def __init__(self, seed=1):
        self.replies = []
        self.utterances = []
        self._random = random.Random(seed)
        self._said_ever = self._said_now = ""
        self._question = None
        self._tries = 0

    def settled(self, turn):
        self.note(as_record(turn))

    def note(self, reply):
        self.replies.append(reply)
        said = f" {normalise(' '.join(reply['say']), 'en')} "
        question = reply["prompt"], reply["state"]
        if question != self._question:
            self._question, self._said_now, self._tries = question, "", 0
        self._said_now += said
        self._said_ever += said

    @property
    def kind(self):
        return self.replies[-1]["prompt"]["kind"]

    def answer(self):
        self._tries += 1
        assert self._tries < 12, f"stuck after {self.utterances[-12:]} at {self.replies[-1]}"
        self.utterances.append(self._words())
        return self.utterances[-1]

    def _words(self):
        if self.kind == "confirm":
            return ANSWERS_TO_CONFIRM[(self._tries - 1) % len(ANSWERS_TO_CONFIRM)]
        options = [o for o in self.replies[-1]["prompt"]["options"] if o["available"] and o["id"] != "quit"]
        # A lone answer such as "go on" is taught once, and then taken as known.
        said = self._said_ever if len(options) == 1 else self._said_now
        offered = [o for o in options if f" {normalise(o['say'], 'en')} " in said]
        if not offered and self.kind == "placement":  # a practised group is asked only where
            return "you choose"
        assert offered, f"nothing to choose was said aloud: {self.replies[-1]}"
        everyone_is_here = [o for o in offered if o["id"] == "start"]
        option = self._random.choice(everyone_is_here or offered)
        number = spell(option["number"], "en")
        ways = [option["say"], f"{option['say']}, please"]
        ways += [f"number {number}"] if f" {number} " in self._said_now else []
        return ways[(self._tries - 1) % len(ways)]

    def speech(self, until, pause=1.5):
        """Sound for `play_recording`. Each answer is made only when the one before has been heard."""
        while not until(self):
            yield john(self.answer())
            yield silence(pause, HEARING_RATE)
