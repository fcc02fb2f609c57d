"""The recogniser that asks one model, then perhaps a second, and has the judgement weigh both."""

from collections.abc import Sequence
from dataclasses import replace

from narrator.audio.sound import Samples
from narrator.phrases.meaning.situation import Features
from narrator.phrases.sounds import likeness
from narrator.phrases.vocabulary import Vocabulary
from narrator.speech.hearing.candidates import GARBLED, Candidate, candidates, of_the_clip
from narrator.speech.hearing.judgement import judgement
from narrator.speech.hearing.prints import WordPrints
from narrator.speech.hearing.recogniser import Model, Opinion, Verdict


class Weighing:
    def __init__(self, first: Model, second: Model | None, prints: WordPrints) -> None:
        self.name = first.name
        self._first, self._second, self._prints = first, second, prints

    def listen(self, clip: Samples, vocabulary: Vocabulary) -> Verdict:
        opinion, facts, second = self._first.opinion(clip, vocabulary), of_the_clip(clip), self._second
        verdict, chance = _judged(
            self.name, self._candidates([opinion], facts, vocabulary), opinion, vocabulary
        )
        if verdict.sure:
            return verdict

        def look_again(_: Samples) -> Verdict:
            again = verdict
            if second and chance >= judgement(self.name).least["look again"]:
                both = self._candidates([opinion, second.opinion(clip, vocabulary)], facts, vocabulary)
                again = _judged(f"{self.name}+{second.name}", both, opinion, vocabulary)[0]
            return again if again.match else _after_a_slip(again, opinion, vocabulary)

        return replace(verdict, second_look=look_again)

    def _candidates(
        self, opinions: Sequence[Opinion], facts: Features, vocabulary: Vocabulary
    ) -> list[Candidate]:
        resemblance = self._prints.resemblance(opinions[0].sound)
        found = candidates(opinions, facts, vocabulary, resemblance.nearest())
        for candidate in found:
            candidate.evidence |= resemblance.evidence(candidate.text)
        return found


def _judged(
    looks: str, found: list[Candidate], opinion: Opinion, vocabulary: Vocabulary
) -> tuple[Verdict, float]:
    """The verdict, and the chance of the likeliest candidate."""
    unmatched = Verdict(opinion.text, garbled=opinion.likelihood < GARBLED, sound=opinion.sound)
    if not found:
        return unmatched, 0.0
    least, chances = judgement(looks).least, judgement(looks).chances([each.evidence for each in found])
    best, chance = likeliest(found, chances.tolist())
    if chance < least["ask"]:
        attempt = chance >= least["attempt"]
        guess = best.match if attempt and best.listed and vocabulary.is_answer(best.match.phrase) else None
        return replace(unmatched, attempt=attempt, guess=guess), chance
    near_miss = best.match.phrase.one_of_many and likeness(opinion.text, best.text, vocabulary.language) < 1
    sure = chance >= least["act"] and not (best.match.doubtful or near_miss)
    return Verdict(
        best.text, best.match, sure, garbled=unmatched.garbled and not sure, sound=opinion.sound
    ), chance


def likeliest(found: Sequence[Candidate], chances: Sequence[float]) -> tuple[Candidate, float]:
    """A phrase may have been said word for word or in other words. Either way it was meant."""
    best = found[chances.index(max(chances))]
    return best, sum(
        chance for each, chance in zip(found, chances, strict=True) if each.match.phrase == best.match.phrase
    )


def _after_a_slip(verdict: Verdict, opinion: Opinion, vocabulary: Vocabulary) -> Verdict:
    """A sentence that would be an answer but for one like-sounding word is worth a question."""
    # One that names an option was understood, and is talk.
    text = opinion.mended() if opinion.mended and not vocabulary.mentions_answer(opinion.text) else None
    match = vocabulary.understand(text) if text else None
    if text and match and match.certainty != "faint" and vocabulary.is_answer(match.phrase) and " " in text:
        return Verdict(text, match)
    return verdict
