"""Spotting "stop" and the like over the narration, while the word is still being said."""

from narrator.phrases.vocabulary import Vocabulary
from narrator.speech.hearing.recogniser import Spotter
from narrator.speech.hearing.utterances import Utterance, clip_of

_LONGEST_CALL = 60  # frames, with those before it


class Calls:
    def __init__(self, spotter: Spotter) -> None:
        self._spotter = spotter
        self._utterance: Utterance | None = None
        self._given = 0  # how many of its frames the spotter has had

    def call_in(self, utterance: Utterance, vocabulary: Vocabulary) -> str | None:
        if len(utterance.frames) >= _LONGEST_CALL:
            return None
        if utterance is not self._utterance:
            self._utterance, self._given = utterance, 0
            self._spotter.begin(vocabulary)
        further, self._given = utterance.frames[self._given :], len(utterance.frames)
        return self._spotter.call_in(clip_of(further))
