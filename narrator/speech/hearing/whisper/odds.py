"""Which wording on a shortlist is the likeliest, and the odds that it is what was said."""

import math
from dataclasses import dataclass

from narrator.phrases.sounds import likeness
from narrator.phrases.vocabulary import Phrase, Vocabulary
from narrator.speech.hearing.whisper.shortlist import STANDING_HANDICAP, Candidate, Shortlist
from narrator.speech.hearing.whisper.transcript import Transcript, opening

_WIDEST_MARGIN = 6.0


@dataclass(frozen=True)
class Likeliest:
    wording: str
    phrase: Phrase
    odds: float  # their natural logarithm


@dataclass(frozen=True)
class Evidence:
    """What speaks for one candidate, as natural logarithms."""

    candidate: Candidate
    careful: float  # its likelihood to the careful model, with the options as a prompt
    quick: float  # the same to the quick model
    acoustic: float  # how much likelier it is in this clip than in silence
    score: float  # all of it together, for ranking


def likeliest(
    shortlist: Shortlist, heard: Transcript, first_look: Transcript, vocabulary: Vocabulary
) -> Likeliest | None:
    weighed = [weigh(candidate, heard, first_look, vocabulary) for candidate in shortlist.candidates]
    if not weighed:
        return None
    best = max(weighed, key=lambda evidence: evidence.score)
    candidate = best.candidate
    leads = [best.score - other.score for other in weighed if other.candidate.phrase != candidate.phrase]
    margin = min([*leads, _WIDEST_MARGIN])
    if " " in candidate.wording:
        odds = _odds_of_a_phrase(best, margin, heard, shortlist.something_else)
    else:
        odds = _odds_of_a_word(best, margin, heard)
    agreed = heard.text and likeness(heard.text, first_look.text, vocabulary.language) == 1
    if agreed and candidate.likeness < 1 and min(heard.total, first_look.total) > -0.4:
        odds = min(odds, 0)  # both models plainly heard another word: "tree" is not "three"
    return Likeliest(candidate.wording, candidate.phrase, odds)


def weigh(
    candidate: Candidate, heard: Transcript, first_look: Transcript, vocabulary: Vocabulary
) -> Evidence:
    careful = _prompted(candidate, heard, vocabulary)
    quick = max(_prompted(candidate, first_look, vocabulary), -6)
    # A rare word is so unlikely in silence that any sound at all would speak for it.
    acoustic = candidate.plain - max(candidate.prior, -12 * len(candidate.wording.split()))
    handicap = 0 if vocabulary.is_answer(candidate.phrase) else STANDING_HANDICAP
    score = careful + 0.4 * quick + 0.5 * acoustic + 1.5 * candidate.likeness - handicap
    return Evidence(candidate, careful, quick, acoustic, score)


def _prompted(candidate: Candidate, heard: Transcript, vocabulary: Vocabulary) -> float:
    """As far as the first token and the transcript tell it."""
    begins = opening(candidate.forms, heard.first)
    if not heard.text:
        return begins
    if likeness(heard.text, candidate.wording, vocabulary.language) == 1:
        return max(begins, heard.total)
    # What went to the transcript cannot also be the candidate's: "Achtung" begins like "acht".
    return min(begins, math.log1p(-min(math.exp(heard.total), 0.999)))


def _odds_of_a_word(best: Evidence, margin: float, heard: Transcript) -> float:
    """A logistic regression on real recordings."""
    transcript = -1.06 if not heard.text else -1.64 if " " in heard.text else 0
    return 0.66 + 0.34 * margin + 0.22 * best.acoustic + 0.26 * best.careful + 0.35 * best.quick + transcript


def _odds_of_a_phrase(best: Evidence, margin: float, heard: Transcript, something_else: float) -> float:
    """The first token tells little here. Set by reading the errors on synthetic voices."""
    alike = best.candidate.likeness
    against = min(best.candidate.plain - something_else, 2.0)
    odds = 0.3 * (margin + against) + 0.15 * min(best.acoustic, 12) + 5 * (alike - 0.8)
    plainly_other_words = heard.mean > -0.5 and alike < 1  # "Holz gesammelt" is nearly "Holz sammeln"
    return min(odds, 0) if plainly_other_words else odds
