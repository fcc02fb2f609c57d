"""The few phrases that an utterance may mean, each with its evidence. Nothing is weighed here."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from narrator.audio.sound import HEARING_RATE, Samples
from narrator.phrases.lexicon import lexicon
from narrator.phrases.meaning.situation import Features
from narrator.phrases.sounds import likeness, sound_of
from narrator.phrases.spelling import words_of
from narrator.phrases.vocabulary import Match, Phrase, Vocabulary
from narrator.speech.hearing.recogniser import LONGEST_ANSWER_SECONDS, MARGINS, Opinion

GARBLED = math.log(1 / 3)  # a transcript that is less likely is a guess at something unclear
_PLAIN = math.log(2 / 3)  # and one that is likelier leaves little doubt of any word
_FROM_EACH_MODEL = 5
_SLOW = math.log(7)  # sounds a second
_UNLIKELY = -32.0  # stands for any lower likelihood


@dataclass
class Candidate:
    text: str
    match: Match
    listed: bool  # its text is a wording, and not the speaker's own words
    completed: bool = False  # the models found only a part of it
    evidence: Features = field(default_factory=dict)


def of_the_clip(clip: Samples) -> Features:
    """A voice at the table stands out from the sound before it, and one across the room hardly does."""
    levels = 10 * np.log10(np.square(clip[: len(clip) // 512 * 512].reshape(-1, 512)).mean(axis=1) + 1e-10)
    stands_out = float(np.sort(levels)[-3:].mean() - np.median(levels[:10]))
    seconds = max(len(clip) / HEARING_RATE - MARGINS, 0.1)
    return {"seconds": seconds, "log seconds": math.log(seconds + 0.2), "stands out": min(stands_out, 30)}


def candidates(
    opinions: Sequence[Opinion], clip: Features, vocabulary: Vocabulary, suspected: Sequence[str] = ()
) -> list[Candidate]:
    """`opinions` are in the order of the looks. `suspected` are wordings that word prints speak for."""
    may_be_answer = clip["seconds"] + MARGINS <= LONGEST_ANSWER_SECONDS
    meanings = [_meaning(opinion.text, vocabulary, may_be_answer) for opinion in opinions]
    listed = [_by_phrase(opinion, vocabulary) if may_be_answer else {} for opinion in opinions]
    found: dict[tuple[Phrase, bool], Candidate] = {}
    for meant in filter(None, meanings):
        found.setdefault((meant.match.phrase, meant.listed), replace(meant))
    for wording in (*(wording for each in listed for wording, _ in each.values()), *suspected):
        match = vocabulary.match(wording)
        if match and not _is_denied(wording, opinions[0].text, vocabulary):
            found.setdefault((match.phrase, True), _as_heard(wording, match, opinions[0], vocabulary))
    for (phrase, _), candidate in found.items():
        candidate.evidence = clip | _of_the_candidate(candidate, clip, vocabulary)
        for look, (opinion, meaning, each) in enumerate(zip(opinions, meanings, listed, strict=True), 1):
            evidence = _of_one_look(candidate, opinion, meaning, each, vocabulary)
            candidate.evidence |= {f"look {look}: {name}": value for name, value in evidence.items()}
        text = opinions[0].text
        if (
            _is_part_of_more(candidate, text, vocabulary)
            or _is_in_a_remark(candidate, opinions[0], meanings[0], vocabulary)
            or (vocabulary.is_answer(phrase) and _was_asked(candidate, text, vocabulary))
        ):
            candidate.match = replace(candidate.match, doubtful=True)
    is_clear = opinions[0].likelihood > GARBLED
    return [
        each
        for each in found.values()
        if not (is_clear and _is_part_of_more(each, opinions[0].text, vocabulary))
    ]


def _meaning(text: str, vocabulary: Vocabulary, may_be_answer: bool) -> Candidate | None:
    """Of the whole transcript, or of its last sentence if that calls the narrator in the midst of talk."""
    last = re.split(r"(?<=[.!?]) ", text)[-1]
    if last != text and vocabulary.is_addressed(last):
        text = last
    elif not (text and may_be_answer):
        return None
    match = vocabulary.match(text) or vocabulary.match(text.rstrip("?")) or vocabulary.overheard(text)
    return Candidate(text, match, listed=not match.guessed) if match else None


def _by_phrase(opinion: Opinion, vocabulary: Vocabulary) -> dict[Phrase, tuple[str, float]]:
    """Each phrase's likeliest wording, with the likelihood of them all."""
    phrases: dict[Phrase, tuple[str, float]] = {}
    for wording in sorted(opinion.wordings, key=lambda each: -opinion.wordings[each])[: 3 * _FROM_EACH_MODEL]:
        match = vocabulary.match(wording)
        if match and (match.phrase in phrases or len(phrases) < _FROM_EACH_MODEL):
            best, so_far = phrases.get(match.phrase, (wording, -math.inf))
            phrases[match.phrase] = best, min(float(np.logaddexp(so_far, opinion.wordings[wording])), 0)
    return phrases


def _as_heard(wording: str, match: Match, opinion: Opinion, vocabulary: Vocabulary) -> Candidate:
    """A model that mishears one word of a long option finds a part of it likelier than the whole."""
    text, whole, language = opinion.text, match.phrase.wordings[0], vocabulary.language
    said, negates = words_of(text, language), lexicon(language).negates
    is_a_remark = opinion.likelihood > _PLAIN and len(said) > len(words_of(whole, language))
    if (
        match.partial
        and not is_a_remark
        and len(said) > len(wording.split())
        and likeness(text, whole, language) > likeness(text, wording, language)
        and negates(said) == negates(words_of(whole, language))
    ):
        return Candidate(whole, Match(match.phrase), listed=True, completed=True)
    return Candidate(wording, match, listed=True)


def _is_denied(wording: str, text: str, vocabulary: Vocabulary) -> bool:
    """Grammar overrules sound: "not the farm" is never a slip for "the farm"."""
    said, listed = (words_of(each, vocabulary.language) for each in (text, wording))
    negates = lexicon(vocabulary.language).negates
    return len(said) > len(listed) and negates(said) and not negates(listed)


def _is_part_of_more(candidate: Candidate, text: str, vocabulary: Vocabulary) -> bool:
    """A model can find "plant flowers" likely in "maybe plant flowers", by passing over a word."""
    heard, listed = (sound_of(each, vocabulary.language) for each in (text, candidate.text))
    return (
        " " in text and not candidate.match.addressed and len(heard) - len(listed) > max(len(listed) / 3, 3)
    )


def _is_in_a_remark(
    candidate: Candidate, opinion: Opinion, meaning: Candidate | None, vocabulary: Vocabulary
) -> bool:
    """Plainly heard, "we built the farm" chooses nothing, however like "build the farm" it sounds."""
    return (
        opinion.likelihood > _PLAIN
        and not (meaning and meaning.match.phrase == candidate.match.phrase)
        and opinion.text.count(" ") > candidate.text.count(" ") > 0
        and likeness(opinion.text, candidate.text, vocabulary.language) < 1
    )


def _was_asked(candidate: Candidate, text: str, vocabulary: Vocabulary) -> bool:
    """As in "the farm?". A whole option gets its question mark from its own words, if it is a sentence."""
    if not (candidate.listed and text.endswith("?")) or candidate.match.addressed:
        return False
    wording = candidate.match.phrase.wordings[0]
    is_whole = likeness(candidate.text, wording, vocabulary.language) == 1
    return not (wording.endswith("?") or (is_whole and wording.count(" ") >= 2))


def _of_the_candidate(candidate: Candidate, clip: Features, vocabulary: Vocabulary) -> Features:
    match, sounds = candidate.match, len(sound_of(candidate.text, vocabulary.language))
    pace = math.log((sounds + 1) / (clip["seconds"] + 0.2))
    return {
        "an answer": vocabulary.is_answer(match.phrase),
        "own words": not candidate.listed,
        "own words: plain": not candidate.listed and match.certainty == "plain",
        "own words: odds": 0 if candidate.listed else min(math.log(match.chance / (1 - match.chance)), 6),
        "a part": match.partial,
        "completed": candidate.completed,
        "its first wording": likeness(candidate.text, match.phrase.wordings[0], vocabulary.language) == 1,
        "addressed": match.addressed,
        "one word": " " not in candidate.text,
        "log sounds": math.log(sounds + 1),
        "pace": pace,
        "too slow": max(_SLOW - pace, 0),  # the model may have passed over some words
    }


def _of_one_look(
    candidate: Candidate,
    opinion: Opinion,
    meaning: Candidate | None,
    listed: dict[Phrase, tuple[str, float]],
    vocabulary: Vocabulary,
) -> Features:
    language, phrase = vocabulary.language, candidate.match.phrase
    meant = meaning.match if meaning and meaning.match.phrase == phrase else None
    free = {opinion.text: opinion.likelihood} | opinion.others
    alike = {text: likeness(text, candidate.text, language) for text in free}
    is_the_transcript = meant and meaning and meaning.listed == candidate.listed
    for_it = [free[text] for text in free if alike[text] == 1 or (is_the_transcript and text == opinion.text)]
    own = max(
        *for_it,
        listed.get(phrase, ("", _UNLIKELY))[1],
        opinion.wordings.get(candidate.text, _UNLIKELY),
        _UNLIKELY,
    )
    rival = max(
        (likelihood for other, (_, likelihood) in listed.items() if other != phrase), default=_UNLIKELY
    )
    other = max((free[text] for text in free if free[text] not in for_it), default=_UNLIKELY)
    sounds = len(sound_of(candidate.text, language)) + 2
    return {
        "likelihood": own,
        "chance": math.exp(own),
        "likelihood by sound": max(own / sounds, -2),
        "behind": math.log1p(max(opinion.likelihood - own, 0)),
        "behind by sound": min(max(opinion.likelihood - own, 0) / sounds, 2),
        "lead over other phrases": float(np.clip(own - rival, -8, 10)),
        "lead over other words": float(np.clip(own - other, -10, 6)),
        "transcript's chance": math.exp(opinion.likelihood),
        "transcript's likelihood by sound": max(opinion.likelihood / (len(opinion.text) + 2), -1),
        "likeness": alike[opinion.text],
        "same sound": alike[opinion.text] == 1,
        "more words": float(np.clip(opinion.text.count(" ") - candidate.text.count(" "), -2, 3)),
        "nothing": max(opinion.nothing, -10),
        "means it": meant is not None,
        "chance of that meaning": meant.chance if meant else 0,
        "means another": meaning is not None and meant is None,
        # Own words have no rival spellings to beat, so how well they were heard is weighed apart.
        "own words: likelihood": 0 if candidate.listed else max(opinion.likelihood, -10),
        "own words: chance": 0 if candidate.listed else candidate.match.chance,
    }
