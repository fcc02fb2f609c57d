"""Whisper's free reading of a clip, tidied."""

import re
from dataclasses import dataclass

from narrator.speech.hearing.whisper_model import Reading, Spelling

_SOUND_LABEL = re.compile(r"\[[^]]*]?|\([^)]*\)?|\*[^*]*\*?|♪")  # "[Music]", "*lacht*"


@dataclass(frozen=True)
class Transcript:
    text: str
    likelihoods: tuple[float, ...]  # of its tokens, without the punctuation
    cut_short: bool  # it ran out of tokens, so more may have been said

    @property
    def mean(self) -> float:
        return sum(self.likelihoods) / len(self.likelihoods) if self.likelihoods else 0.0


def transcript(reading: Reading, spelling: Spelling, most_tokens: int) -> Transcript:
    pieces = [spelling.text([token]) for token in reading.tokens]
    length = _before_the_loop([spelling.text(reading.tokens[:end]) for end in range(len(pieces) + 1)], pieces)
    text = " ".join(_SOUND_LABEL.sub("", spelling.text(reading.tokens[:length])).split()).rstrip(",")
    scored = zip(pieces[:length], reading.likelihoods, strict=False)
    likelihoods = tuple(likelihood for piece, likelihood in scored if _letters(piece))
    return Transcript(text if _letters(text) else "", likelihoods, cut_short=length >= most_tokens)


def _before_the_loop(openings: list[str], pieces: list[str]) -> int:
    """On a short window Whisper says a short text again and again. The number of tokens in the first go."""
    whole = _letters(openings[-1])
    for length in range(1, len(pieces)):
        once = _letters(openings[length])
        starts_word = openings[length + 1][len(openings[length]) :].startswith(" ")
        if once and starts_word and _letters(pieces[length]) and (once * len(whole)).startswith(whole):
            return length
    return len(pieces)


def _letters(text: str) -> str:
    return "".join(letter for letter in text.lower() if letter.isalnum() or letter == "\ufffd")
