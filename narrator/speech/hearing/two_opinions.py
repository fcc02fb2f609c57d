"""Vosk with Whisper behind it. Nothing changes on Vosk's word alone."""

from dataclasses import replace

from narrator.audio.sound import Samples
from narrator.phrases.commands import REPEAT, SKIP, STOP
from narrator.phrases.vocabulary import Vocabulary
from narrator.speech.hearing.recogniser import Recogniser, Verdict

# They must be quick, and only move about in what is being read.
_INTERRUPTIONS = (STOP, REPEAT, SKIP)


class TwoOpinions:
    def __init__(self, front: Recogniser, back: Recogniser) -> None:
        self.name = f"{front.name}+{back.name}"
        self._front, self._back = front, back

    def listen(self, clip: Samples, vocabulary: Vocabulary) -> Verdict:
        first = self._front.listen(clip, vocabulary).settled(clip)
        if first.sure and first.match and first.match.phrase.key in _INTERRUPTIONS:
            return first
        second = self._back.listen(clip, vocabulary)
        verdict = _both(first, second)
        if verdict.sure:
            return verdict
        return replace(verdict, second_look=lambda longer: _both(first, second.settled(longer)))


def _both(first: Verdict, second: Verdict) -> Verdict:
    if not (first.sure and first.match):
        return second if second.match or not (first.match and second.attempt) else first
    if second.match is None:
        return replace(first, sure=False)
    # Vosk hears no question mark, so its agreement cannot lift the other's doubt.
    return replace(second, sure=second.sure and second.match.phrase == first.match.phrase, second_look=None)
