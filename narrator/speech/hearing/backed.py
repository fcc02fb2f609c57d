"""Vosk with Whisper behind it, to confirm what reveals an outcome and to look again at the rest."""

from collections.abc import Iterator
from dataclasses import replace

from narrator.audio.sound import Samples
from narrator.phrases.vocabulary import Vocabulary
from narrator.speech.hearing.recogniser import Recogniser, Verdict


class Backed:
    def __init__(self, front: Recogniser, back: Recogniser) -> None:
        self.name = f"{front.name}+{back.name}"
        self._front, self._back = front, back

    def listen(self, clip: Samples, vocabulary: Vocabulary) -> Iterator[Verdict]:
        *_, first = self._front.listen(clip, vocabulary)
        if first.sure and first.match and not first.match.phrase.reveals:
            yield first
            return
        for second in self._back.listen(clip, vocabulary):
            verdict = _both(first, second)
            yield verdict
            if verdict.sure:
                return


def _both(first: Verdict, second: Verdict) -> Verdict:
    if not (first.sure and first.match):
        return second if second.match or not (first.match and second.attempt) else first
    if second.match is None:
        return replace(first, sure=False)
    return replace(second, sure=second.match.phrase == first.match.phrase)
