"""Whether to act on what Whisper heard, to ask back, or to take it for talk.

Likelihoods are natural logarithms. docs/hearing.md tells how the figures here were found.
"""

import math
import re
from dataclasses import dataclass

import numpy as np

from narrator.phrases.lexicon import lexicon
from narrator.phrases.sounds import likeness, misheard, nearest
from narrator.phrases.spelling import words_of
from narrator.phrases.vocabulary import Match, Vocabulary
from narrator.speech.hearing.recogniser import LONGEST_ANSWER_SECONDS, Verdict
from narrator.speech.hearing.shortlist import STANDING_HANDICAP, Candidate, Shortlist
from narrator.speech.hearing.transcript import Transcript, opening

_CLEAR = -0.45
_SURE, _ASK_BACK, _ATTEMPT = 0.6, -0.8, -1.8  # log odds of being right


def at_a_glance(heard: Transcript, vocabulary: Vocabulary) -> Verdict:
    """The quick model is believed only where it has no doubt."""
    match = _match(heard, vocabulary)
    clear = len(heard.likelihoods) > 0 and heard.total > _CLEAR * math.sqrt(len(heard.likelihoods))
    if match is None:
        return Verdict(_words(heard))
    return Verdict(
        heard.text, match, sure=clear and _accounts_for(heard, match) and not _lone_part(heard, match)
    )


def is_plainly_talk(heard: Transcript, vocabulary: Vocabulary) -> bool:
    """No second look could make an answer of it. This is what keeps a chatty table cheap."""
    words = words_of(heard.text, vocabulary.language)
    if heard.seconds > LONGEST_ANSWER_SECONDS:
        return True
    if _match(heard, vocabulary) or vocabulary.is_addressed(heard.text):
        return False
    if heard.seconds < 1.6 and (len(words) < 3 or heard.mean < -0.7):
        return False
    if vocabulary.mentions_answer(heard.text) or vocabulary.is_decision(heard.text):
        return len(words) > 8
    books = vocabulary.answers, *vocabulary.standing
    alike = [alike for book in books for _, alike in nearest(heard.text, book, vocabulary.language, 1)]
    return max(alike[:1], default=0) < 0.55 and max(alike, default=0) < 0.8


def by_transcript(heard: Transcript, glance: Transcript, vocabulary: Vocabulary) -> Verdict | None:
    """The careful model's verdict, unless it takes a shortlist to reach one."""
    words = words_of(heard.text, vocabulary.language)
    match = _match(heard, vocabulary)
    before = _match(glance, vocabulary)
    agreed = match is not None and before is not None and before.phrase == match.phrase
    if match and (len(words) > 1 or match.partial):
        if _lone_part(heard, match):
            likely = heard.total > (-1.5 if agreed else -0.4)
        else:
            likely = heard.total > (-1.6 if agreed or not match.bare else -1.2) * math.sqrt(
                len(heard.likelihoods)
            )
        return Verdict(heard.text, match, sure=likely and _accounts_for(heard, match))
    if match:
        return (
            Verdict(heard.text, match, sure=True)
            if agreed and heard.total > -0.3 and _accounts_for(heard, match)
            else None
        )
    if asked := vocabulary.match(heard.text.rstrip("?")):
        return Verdict(heard.text, asked)
    if near := misheard(heard.text, vocabulary):
        return Verdict(heard.text, near, sure=not (heard.cut_short or near.doubtful))
    return Verdict(heard.text) if is_plainly_talk(heard, vocabulary) else None


def by_shortlist(
    shortlist: Shortlist, heard: Transcript, glance: Transcript, vocabulary: Vocabulary
) -> Verdict:
    ranked = sorted(
        (_Weighed(candidate, heard, vocabulary) for candidate in shortlist.candidates), key=lambda w: -w.score
    )
    if not ranked:
        return Verdict(_words(heard))
    best = ranked[0]
    rivals = [other.score for other in ranked if other.candidate.phrase != best.candidate.phrase]
    margin = min(best.score - max(rivals, default=-math.inf), 6.0)
    odds = best.odds(margin, glance, shortlist.something_else)
    if best.is_part_of_more():
        return Verdict(_words(heard))
    if odds < _ASK_BACK:
        return Verdict(_words(heard), attempt=odds > _ATTEMPT)
    return Verdict(best.candidate.wording, Match(best.candidate.phrase), sure=odds > _SURE)


@dataclass(frozen=True)
class _Weighed:
    candidate: Candidate
    heard: Transcript
    vocabulary: Vocabulary

    def prompted(self, heard: Transcript) -> float:
        """Its likelihood with the options as a prompt, as far as the first token and the transcript tell."""
        begins = opening(self.candidate.forms, heard.first)
        if not heard.text:
            return begins
        if likeness(heard.text, self.candidate.wording, self.vocabulary.language) == 1:
            return max(begins, heard.total)
        # What went to the transcript cannot also be the candidate's: "Achtung" begins like "acht".
        return min(begins, float(np.log1p(-min(math.exp(heard.total), 0.999))))

    @property
    def score(self) -> float:
        candidate = self.candidate
        handicap = 0 if self.vocabulary.is_answer(candidate.phrase) else STANDING_HANDICAP
        evidence = candidate.plain - max(candidate.prior, -12 * len(self._words(candidate.wording)))
        return self.prompted(self.heard) + evidence / 2 + 1.5 * candidate.likeness - handicap

    def odds(self, margin: float, glance: Transcript, something_else: float) -> float:
        candidate = self.candidate
        if len(self._words(candidate.wording)) > 1:
            against = min(candidate.plain - something_else, 2.0)
            return 0.3 * margin + 0.35 * against + 8 * (candidate.likeness - 0.8)
        longer = len(self._words(self.heard.text)) > 1
        return (
            0.65 * self.prompted(self.heard)
            + 0.32 * max(self.prompted(glance), -6)
            + 0.35 * margin
            - 0.45 * max(candidate.prior, -10)
            - 1.2 * longer
            - 1.6
        )

    def is_part_of_more(self) -> bool:
        """ "Yes, but" and "not the farm" begin or end like an option, and are none."""
        said, wording = self._words(self.heard.text), self._words(self.candidate.wording)
        small_words = lexicon(self.vocabulary.language)
        if sum(self.heard.likelihoods[1:]) < -1.8 * len(self.heard.likelihoods[1:]):
            return False  # the further words are mere guesses at the noise
        if len(said) > 1 and small_words.negates(said) and not small_words.negates(wording):
            return True
        return len(said) > len(wording) and (wording[0] in said or wording[-1] in said)

    def _words(self, text: str) -> tuple[str, ...]:
        return words_of(text, self.vocabulary.language)


def _match(heard: Transcript, vocabulary: Vocabulary) -> Match | None:
    """The whole of it, or the last sentence if that calls the narrator in the midst of talk."""
    if heard.seconds <= LONGEST_ANSWER_SECONDS and (match := vocabulary.match(heard.text)):
        return match
    last = re.split(r"(?<=[.!?]) ", heard.text)[-1]
    return vocabulary.match(last) if vocabulary.is_addressed(last) else None


def _lone_part(heard: Transcript, match: Match) -> bool:
    """One word out of an option is the easiest thing to mishear."""
    return match.partial and " " not in heard.text


def _accounts_for(heard: Transcript, match: Match) -> bool:
    """Whisper sometimes drops words, and then the text is too short for the speech."""
    long_enough = heard.seconds < 0.9 + 0.5 * len(heard.likelihoods)
    return long_enough and not (heard.cut_short or match.doubtful)


def _words(heard: Transcript) -> str:
    """Whisper makes words of any noise, but it does not believe in them."""
    return heard.text if heard.mean > -1.7 or heard.seconds > 1.0 else ""
