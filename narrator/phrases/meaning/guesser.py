"""Evidence in, one judgement out. The weights are fitted by `python -m benchmarks.understanding.fit`."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from pathlib import Path

from narrator.language import Language, Problem
from narrator.phrases.meaning.evidence import Evidence
from narrator.phrases.meaning.situation import Features, Situation
from narrator.phrases.vocabulary import Certainty

_CLEAR_LEAD, _CERTAIN_LEAD = 0.6, 0.9
_A_REQUEST, _A_LIKELY_WISH = 0.2, 0.7
_OUT_OF_REACH = 8
_DOUBTS = {"contradicted", "in the past", "a mere number"}
NONE_OF_THESE: Features = {"none of these": 1}


@dataclass(frozen=True)
class Weights:
    option: Features  # which option is meant
    answer: Features  # whether the sentence is an answer at all
    meaning: list[float]  # the same, for each number of the sentence model's two vectors
    form: list[float]
    least: dict[Certainty, float]  # the chance that each certainty takes


def weights_file(with_model: bool) -> Path:
    return Path(__file__).with_name("weights-with-model.json" if with_model else "weights-words-only.json")


@cache
def _weights(with_model: bool) -> Weights:
    return Weights(**json.loads(weights_file(with_model).read_text(encoding="utf-8")))


@dataclass(frozen=True)
class Guess:
    option: int
    chance: float  # that the sentence is an answer, and this one
    certainty: Certainty | None
    named: float  # how much of the option's own words came up, from 0 to 2
    leads: bool  # it is likelier than all the others together


class Guesser:
    """For one question."""

    def __init__(self, language: Language, options: Sequence[Sequence[str]], situation: Situation) -> None:
        self.evidence = Evidence(language, options, situation)
        self._words_only = partial(Evidence, language, options, replace(situation, embed=None))
        self.guess = lru_cache(maxsize=16)(self._guess)  # the ear asks about one transcript several times

    def _guess(self, text: str) -> Guess:
        """What was mistyped or misheard is tried once more as it was probably meant, but never acted on."""
        guess = self._as_written(text)
        if guess.certainty in ("plain", "likely") or (respelled := self.evidence.respelled(text)) == text:
            return guess
        other = self._as_written(respelled)
        if other.certainty not in ("plain", "likely"):
            return guess
        return replace(other, certainty="likely")

    def _as_written(self, text: str) -> Guess:
        try:
            each, sentence, embedding = self.evidence.of(text)
        except Problem:  # the sentence model is damaged
            self.evidence = self._words_only()
            each, sentence, embedding = self.evidence.of(text)
        weights = _weights(with_model=embedding is not None)
        best, about_it = likeliest(each, weights.option)
        odds = weigh(sentence | about_it, weights.answer)
        odds += float(embedding.meaning @ weights.meaning + embedding.form @ weights.form) if embedding else 0
        clues, share = each[best], about_it["share"]
        chance = share / (1 + math.exp(-odds))
        if clues.get("only a position") or (chance > _A_LIKELY_WISH and _is_a_bare_wish(sentence, clues)):
            chance = max(chance, weights.least["plain"])
        certainty = next((name for name, least in weights.least.items() if chance >= least), None)
        # A faint guess must at least point somewhere, and not come of a question that is meant for others.
        points_nowhere = (share < _CLEAR_LEAD or len(each) == 1) and not clues.get("telling words")
        if certainty == "faint" and (points_nowhere or ("?" in text and chance < _A_REQUEST)):
            certainty = None
        is_named = clues.get("telling words", 0) > 0.5
        named = clues["share of the option"] + clues.get("same word", 0) if is_named else 0
        leads = share > _CLEAR_LEAD and not is_refused(clues)
        return Guess(best, chance, _within_reason(certainty, clues, share), named, leads)


def _is_a_bare_wish(sentence: Features, clues: Features) -> bool:
    """ "I want the kitten one" has nothing in it but the wish and the option's own word."""
    is_a_wish = sentence.get("cue_wish, naming") and not (sentence["denial"] or sentence["question mark"])
    return bool(is_a_wish and sentence.get("0 foreign words") and clues.get("same word") == 1)


def _within_reason(certainty: Certainty | None, clues: Features, share: float) -> Certainty | None:
    """Grammar overrules the weights, which have seen too few denials and past tenses."""
    one_of_several_left = clues["a rival denied"] > clues["all others denied"] and not _asked_for(clues)
    if is_refused(clues) or (one_of_several_left and share < _CERTAIN_LEAD):
        return None
    if certainty and "in the past" in clues:
        return "faint"
    return "likely" if certainty == "plain" and is_inferred(clues) else certainty


def weigh(features: Features, weights: Features) -> float:
    return sum(value * weights.get(name, 0) for name, value in features.items())


def likeliest(each: Sequence[Features], weights: Features) -> tuple[int, Features]:
    """The likeliest option, and what its lead says about the sentence."""
    scores = [weigh(features, weights) - _OUT_OF_REACH * is_refused(features) for features in each]
    best = scores.index(max(scores))
    scores += [weigh(NONE_OF_THESE, weights)] if len(each) > 1 else []
    share = 1 / sum(math.exp(score - scores[best]) for score in scores)
    rivals = [features for n, features in enumerate(each) if n != best]
    # A lone option wins against nothing, so what speaks for it is weighed apart.
    about_it = {f"{'best' if rivals else 'lone'}: {name}": float(value) for name, value in each[best].items()}
    about_it["rival named"] = max((rival.get("telling words", 0) for rival in rivals), default=0)
    if rivals:
        about_it |= {"lead": min(math.log(share / max(1 - share, 1e-9)), 6) / 3}
    return best, about_it | {"share": share, "always": 1}


def _against(features: Features) -> bool:
    return features.get("denied", 0) > 0.5


def _asked_for(features: Features) -> bool:
    return sum(features.get(name, 0) for name in ("telling words", "position", "both deny")) > 0.5


def is_refused(features: Features) -> bool:
    """No weight may make "not the soup" mean the soup."""
    return _against(features) and not _asked_for(features)


def is_inferred(features: Features) -> bool:
    """Never plain: "not the well" leaves the other of two, but nobody has asked for it."""
    by_elimination = features["a rival denied"] > 0.5 and not _asked_for(features)
    return by_elimination or _against(features) or not _DOUBTS.isdisjoint(features)
