"""The few wordings that a clip might be, each with what speaks for it."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from narrator.language import Language, spell
from narrator.phrases.sounds import likeness, nearest
from narrator.phrases.spelling import as_spoken
from narrator.phrases.vocabulary import Phrase, Vocabulary
from narrator.speech.hearing.whisper_model import Encoding, Spelling, Tokens, WhisperModel

_LENGTH = 5
_FAR_BEHIND = 7.0
_LIKENESS_WEIGHT, _STANDING_HANDICAP = 4.0, 2.0
_LONGEST_WORDING = 24  # tokens


@dataclass(frozen=True)
class Candidate:
    """Likelihoods are natural logarithms."""

    wording: str
    phrase: Phrase
    is_answer: bool
    likeness: float  # to the transcript, by sound
    prompted: float  # of its first token, with the options as a prompt
    plain: float  # of all of it, with no prompt
    prior: float  # the same, in silence


class Shortlister:
    def __init__(self, model: WhisperModel, spelling: Spelling, language: Language) -> None:
        self._model, self._spelling, self._language = model, spelling, language
        self._digits = {as_spoken(spell(number, language), language): str(number) for number in range(100)}
        self._prior = lru_cache(maxsize=2048)(self._in_silence)
        self._first_in_silence: NDArray[np.float32] | None = None

    def forms(self, wording: str) -> list[Tokens]:
        """The ways Whisper might write it: "fünf", "Fünf", "5"."""
        text = as_spoken(wording, self._language) if wording.isdecimal() else wording.strip(" .!?")
        forms = [text[:1].upper() + text[1:], text[:1].lower() + text[1:], self._digits.get(text.lower())]
        return [self._spelling.tokens(form)[:_LONGEST_WORDING] for form in dict.fromkeys(forms) if form]

    def opening(self, wording: str, first: NDArray[np.float32]) -> float:
        """The likelihood that the clip begins like this wording."""
        return float(np.logaddexp.reduce(first[list({form[0] for form in self.forms(wording)})]))

    def shortlist(
        self, encoding: Encoding, text: str, prompted: NDArray[np.float32], vocabulary: Vocabulary
    ) -> tuple[list[Candidate], float]:
        """Also the likelihood of `text` itself, which stands for "something else"."""
        promising = self._promising(text, prompted, vocabulary)
        first = encoding.read((), 1).first
        *plain, free = self._likelihoods(encoding, first, [*promising, text or "."])
        candidates = [
            Candidate(
                wording,
                phrase,
                vocabulary.is_answer(phrase),
                likeness(text, wording, self._language),
                self.opening(wording, prompted),
                likelihood,
                self._prior(wording),
            )
            for (wording, phrase), likelihood in zip(promising.items(), plain, strict=True)
        ]
        return candidates, free

    def _promising(self, text: str, first: NDArray[np.float32], vocabulary: Vocabulary) -> dict[str, Phrase]:
        wordings = list(vocabulary.answers.written.values())
        for book in vocabulary.standing:
            wordings += [phrase.wordings[0] for phrase in book.phrases if phrase.wordings[0].isalpha()]
            wordings += [wording for wording, _ in nearest(text, book, self._language, 2)]
        ranked = []
        for wording in dict.fromkeys(wordings):
            if phrase := vocabulary.exactly(wording):
                promise = self.opening(wording, first) + _LIKENESS_WEIGHT * likeness(
                    text, wording, self._language
                )
                handicap = 0 if vocabulary.is_answer(phrase) else _STANDING_HANDICAP
                ranked.append((promise - handicap, wording, phrase))
        ranked.sort(key=lambda entry: -entry[0])
        close = [entry for entry in ranked[:_LENGTH] if entry[0] > ranked[0][0] - _FAR_BEHIND]
        return {wording: phrase for _, wording, phrase in close}

    def _likelihoods(self, encoding: Encoding, first: NDArray[np.float32], texts: list[str]) -> list[float]:
        """Each further token costs a pass of the decoder, so only a text's likeliest long form gets one."""
        forms = [self.forms(text) or [self._spelling.tokens(".")] for text in texts]
        long = [[form for form in each if len(form) > 1] for each in forms]
        likeliest = [max(each, key=lambda form: first[form[0]]) if each else None for each in long]
        to_score = list(dict.fromkeys(filter(None, likeliest)))
        rest = {
            form: sum(scores[1:]) for form, scores in zip(to_score, encoding.score(to_score), strict=True)
        }
        return [
            float(np.logaddexp.reduce([first[f[0]] + (rest[best] if best and f[1:] else 0) for f in each]))
            for each, best in zip(forms, likeliest, strict=True)
        ]

    def _in_silence(self, wording: str) -> float:
        if self._first_in_silence is None:
            self._first_in_silence = self._model.silence.read((), 1).first
        return self._likelihoods(self._model.silence, self._first_in_silence, [wording])[0]
