"""The few wordings that a clip might be, each with what speaks for it."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from narrator.phrases.sounds import likeness, nearest
from narrator.phrases.vocabulary import Phrase, Vocabulary
from narrator.speech.hearing.whisper.model import Encoding, Likelihoods, WhisperModel
from narrator.speech.hearing.whisper.spelling import Spelling, Tokens
from narrator.speech.hearing.whisper.transcript import Transcript, opening

STANDING_HANDICAP = 2.5  # an answer is what the narrator has just asked for
_LENGTH = 4
_FAR_BEHIND = 8.0
_LIKENESS_WEIGHT = 4.0
_NEAR = 0.7
_SILENT_WINDOW = 3.0
_USUAL, _BY_NUMBER = 6, 3


@dataclass(frozen=True)
class Candidate:
    """Likelihoods are natural logarithms."""

    wording: str
    forms: list[Tokens]
    phrase: Phrase
    likeness: float  # to the transcript, by sound
    plain: float  # its likelihood with no prompt
    prior: float  # the same in silence: Whisper's prejudice, which loves "yes" and shuns "fünf"


@dataclass(frozen=True)
class Shortlist:
    candidates: list[Candidate]
    something_else: float  # the plain likelihood of the transcript


class Shortlister:
    def __init__(self, model: WhisperModel, spelling: Spelling) -> None:
        self.model, self._spelling = model, spelling
        self._prior = lru_cache(maxsize=2048)(lambda wording: self._likelihoods(*self._silence, [wording])[0])

    @cached_property
    def _silence(self) -> tuple[Encoding, Likelihoods]:
        encoding = self.model.encode(np.zeros(1, np.float32), _SILENT_WINDOW)
        return encoding, encoding.read((), 1).first

    def shortlist(self, encoding: Encoding, heard: Transcript, vocabulary: Vocabulary) -> Shortlist:
        entries = self._promising(heard, vocabulary)
        texts = [*(wording for wording, _, _ in entries), heard.text]
        *plain, something_else = self._likelihoods(encoding, encoding.read((), 1).first, texts)
        candidates = [
            Candidate(wording, self._spelling.forms(wording), phrase, alike, likelihood, self._prior(wording))
            for (wording, phrase, alike), likelihood in zip(entries, plain, strict=True)
        ]
        return Shortlist(candidates, something_else)

    def leads(self, encoding: Encoding, sentences: list[str], rival: str) -> dict[str, float]:
        """By how much each sentence is likelier than the rival."""
        if not sentences:
            return {}
        forms = [self._spelling.forms(text)[0] for text in (rival, *sentences)]
        bar, *likelihoods = map(sum, encoding.score(forms))
        return {
            sentence: likelihood - bar for sentence, likelihood in zip(sentences, likelihoods, strict=True)
        }

    def _promising(self, heard: Transcript, vocabulary: Vocabulary) -> list[tuple[str, Phrase, float]]:
        """The answers' usual wordings, the one-word names of commands, and whatever sounds near."""
        language = vocabulary.language
        wordings = [w for phrase in vocabulary.answers.phrases for w in _usual(phrase.wordings)]
        wordings += [w for w, alike in nearest(heard.text, vocabulary.answers, language, 2) if alike >= _NEAR]
        for book in vocabulary.standing:
            wordings += [phrase.wordings[0] for phrase in book.phrases if phrase.wordings[0].isalpha()]
            wordings += [
                wording for wording, alike in nearest(heard.text, book, language, 1) if alike >= _NEAR
            ]
        promise = {}
        for wording in wordings:
            if phrase := vocabulary.exactly(wording):
                alike = likeness(heard.text, wording, language)
                begins = opening(self._spelling.forms(wording), heard.first)
                handicap = 0 if vocabulary.is_answer(phrase) else STANDING_HANDICAP
                likely = max(begins, heard.total) if alike == 1 else begins
                promise[wording, phrase, alike] = likely + _LIKENESS_WEIGHT * alike - handicap
        best = sorted(promise, key=lambda entry: -promise[entry])[:_LENGTH]
        return [entry for entry in best if promise[entry] > promise[best[0]] - _FAR_BEHIND]

    def _likelihoods(self, encoding: Encoding, first: Likelihoods, texts: list[str]) -> list[float]:
        """A form of several tokens costs a pass of the decoder, so only each text's likeliest gets one."""
        forms = [self._spelling.forms(text) for text in texts]
        long = [[form for form in each if len(form) > 1] for each in forms]
        likeliest = [max(each, key=lambda form: first[form[0]]) if each else () for each in long]
        to_score = list(dict.fromkeys(filter(None, likeliest)))
        rest = {
            form: sum(scores[1:]) for form, scores in zip(to_score, encoding.score(to_score), strict=True)
        }
        return [
            float(np.logaddexp.reduce([first[form[0]] + (rest[best] if form[1:] else 0) for form in each]))
            for each, best in zip(forms, likeliest, strict=True)
        ]


def _usual(wordings: tuple[str, ...]) -> tuple[str, ...]:
    """The first, and the last, which give its number. Any noise is like one of a hundred ways to say yes."""
    return wordings[:_USUAL] + wordings[_USUAL:][-_BY_NUMBER:]
