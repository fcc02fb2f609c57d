"""What the narrator has just been saying, so that its echo is not taken for a player."""

from collections import deque
from dataclasses import dataclass
from math import inf

from rapidfuzz import fuzz

from narrator.language import Language
from narrator.phrases.spelling import normalise

_ECHO_SECONDS = 0.35  # the way through the loudspeaker, the room and the microphone
_ALIKE = 85


@dataclass
class _Sentence:
    text: str
    start: float
    end: float = inf


class OwnVoice:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._sentences: deque[_Sentence] = deque(maxlen=16)

    def note(self, text: str | None, time: float) -> None:
        if self._sentences:
            self._sentences[-1].end = min(self._sentences[-1].end, time)
        if text is not None:
            self._sentences.append(_Sentence(normalise(text, self._language), time))

    def forget(self) -> None:
        self._sentences.clear()

    def speaking_at(self, time: float) -> bool:
        return any(sentence.start <= time < sentence.end for sentence in self._sentences)

    def said(self, text: str, start: float, end: float) -> bool:
        """Whether these words, heard between these times, could be the narrator's own."""
        # What goes on well after the narrator has stopped is a player's, even if it began before.
        latest = max(start - _ECHO_SECONDS, end - 2 * _ECHO_SECONDS)
        if not any(sentence.end > latest and sentence.start < end for sentence in self._sentences):
            return False
        own = " ".join(s.text for s in self._sentences if s.start < end and s.end > start - _ECHO_SECONDS)
        heard = normalise(text, self._language)
        if len(heard) < 4 or len(heard) > len(own):
            return f" {heard} " in f" {own} "
        return fuzz.partial_ratio(f" {heard}", f" {own}") >= _ALIKE
