"""Whisper's free reading of a clip, tidied. All likelihoods are natural logarithms."""

import re
from dataclasses import dataclass

import numpy as np

from narrator.speech.hearing.recogniser import MARGINS
from narrator.speech.hearing.whisper.model import Encoding, Likelihoods
from narrator.speech.hearing.whisper.spelling import Spelling, Tokens

_SOUND_LABEL = re.compile(r"\[[^]]*]?|\([^)]*\)?|\*[^*]*\*?|♪")  # "[Music]", "*lacht*"
_TOKENS_A_SECOND, _FEWEST_TOKENS = 8, 5
_PLAUSIBLE = -0.7


@dataclass(frozen=True)
class Transcript:
    text: str
    likelihoods: tuple[float, ...]  # of its tokens, without the punctuation
    cut_short: bool  # it ran out of tokens, so more may have been said
    first: Likelihoods  # of every token, as the first one

    @property
    def total(self) -> float:
        return sum(self.likelihoods)

    @property
    def mean(self) -> float:
        return self.total / max(len(self.likelihoods), 1)


def transcribe(encoding: Encoding, prompt: Tokens, spelling: Spelling) -> Transcript:
    """Each token takes time, so there is a limit. A plausible text is read to its end."""
    most_tokens = max(_FEWEST_TOKENS, round(_TOKENS_A_SECOND * (encoding.seconds - MARGINS)) + 1)
    heard = _read(encoding, prompt, spelling, most_tokens)
    if heard.cut_short and heard.mean > _PLAUSIBLE:
        return _read(encoding, prompt, spelling, 2 * most_tokens)
    return heard


def _read(encoding: Encoding, prompt: Tokens, spelling: Spelling, most_tokens: int) -> Transcript:
    decoded = encoding.read(prompt, most_tokens)
    length = _before_the_loop([spelling.text(decoded.tokens[:end]) for end in range(len(decoded.tokens) + 1)])
    text = " ".join(_SOUND_LABEL.sub("", spelling.text(decoded.tokens[:length])).split()).rstrip(",")
    scored = zip(decoded.tokens[:length], decoded.likelihoods, strict=False)
    likelihoods = [likelihood for token, likelihood in scored if _letters(spelling.text([token]))]
    if not (_letters(text) and likelihoods):
        return Transcript("", (), False, decoded.first)
    likelihoods[0] = max(likelihoods[0], opening(spelling.forms(text), decoded.first))
    return Transcript(text, tuple(likelihoods), length >= most_tokens, decoded.first)


def opening(forms: list[Tokens], first: Likelihoods) -> float:
    """The likelihood that a clip begins like any of these spellings."""
    return float(np.logaddexp.reduce(first[list({form[0] for form in forms})]))


def _before_the_loop(openings: list[str]) -> int:
    """On a short window Whisper says a short text again and again. The number of tokens in the first go."""
    whole = _letters(openings[-1])
    for length in range(1, len(openings) - 1):
        once, following = _letters(openings[length]), openings[length + 1][len(openings[length]) :]
        if (
            once
            and following.startswith(" ")
            and _letters(following)
            and (once * len(whole)).startswith(whole)
        ):
            return length
    return len(openings) - 1


def _letters(text: str) -> str:
    return "".join(letter for letter in text.lower() if letter.isalnum())
