"""Two utterances with a short pause between them are one: "yes ... but", "um ... the baker"."""

from dataclasses import replace

from narrator.audio.sound import HEARING_RATE, Samples
from narrator.phrases.lexicon import lexicon
from narrator.phrases.meaning.words import has_second_thoughts, wavers
from narrator.phrases.sounds import likeness, nearest
from narrator.phrases.spelling import words_of
from narrator.phrases.vocabulary import Vocabulary
from narrator.speech.hearing.recogniser import LONGEST_ANSWER_SECONDS, Recogniser, Verdict

UNCLEAR = Verdict("…")  # certainly speech, though no word of it was understood
_REMEMBERED_CHARACTERS = 200
_WORTH_ANOTHER_LISTEN = 0.4


def heard_again(
    verdict: Verdict, parts: tuple[Verdict, Verdict], clip: Samples, vocabulary: Vocabulary, by: Recogniser
) -> Verdict:
    """An answer that a pause has cut in two is heard far better in one piece."""
    is_short = len(clip) <= LONGEST_ANSWER_SECONDS * HEARING_RATE
    if is_short and not is_complete(verdict) and _may_be_one_answer(*parts, vocabulary):
        whole = _in_one_piece(by.listen(clip, vocabulary).settled(clip), *parts, vocabulary)
        return max(filter(None, [whole, verdict]), key=_standing)
    return verdict


def is_complete(verdict: Verdict) -> bool:
    """Sure of a whole wording, which could hardly be the beginning of another answer."""
    return verdict.sure and verdict.match is not None and not (verdict.match.partial or verdict.match.guessed)


def _standing(verdict: Verdict) -> tuple[bool, bool]:
    match = verdict.match
    return match is not None, verdict.sure and match is not None and match.certainty == "plain"


def _may_be_one_answer(first: Verdict, second: Verdict, vocabulary: Vocabulary) -> bool:
    near = nearest(f"{first.text} {second.text}", vocabulary.answers, vocabulary.language, 1)
    is_about_one = bool(second.text) and vocabulary.mentions_answer(f"{first.text} {second.text}")
    return is_about_one or any(alike >= _WORTH_ANOTHER_LISTEN and " " in text for text, alike in near)


def _in_one_piece(whole: Verdict, first: Verdict, second: Verdict, vocabulary: Vocabulary) -> Verdict | None:
    """What both parts were heard as together, unless the model passed over one: it may be the "but wait"."""
    texts = f"{first.text} {second.text}", first.text, second.text
    both, *parts = (likeness(whole.text, text, vocabulary.language) for text in texts)
    if whole.match is None or (second.text and both <= max(parts)):
        return None
    if has_second_thoughts(second.text, vocabulary.language):
        return None
    if first.match and whole.match.phrase != first.match.phrase and whole.match.guessed:
        return replace(whole, sure=False)  # a correction
    return whole if first.match else replace(whole, match=replace(whole.match, bare=False))


def joined(first: Verdict, second: Verdict, vocabulary: Vocabulary) -> Verdict:
    if not second.text:
        return first if first.match else second
    if second.match and second.match.addressed:
        return second
    if _is_a_stray_sound(first, vocabulary):
        return second
    if (
        first.match
        and second.match
        and first.match.phrase == second.match.phrase
        and not second.match.guessed
    ):
        return second if second.sure and not first.sure else first
    if first.match and second.garbled:
        return replace(first, sure=False)
    if UNCLEAR in (first, second):
        return replace(first if second == UNCLEAR else second, sure=False)
    text = f"{first.text[-_REMEMBERED_CHARACTERS:].rstrip('.!?,')}, {second.text}"
    if match := vocabulary.match(text):
        parts = [part for part in (first, second) if part.match and part.match.phrase == match.phrase]
        # Its first half was no debate, though it named the option.
        whole = match if first.match else replace(match, bare=False)
        return Verdict(text, whole, sure=any(part.sure for part in parts))
    guess = vocabulary.overheard(text)
    if first.match and guess and guess.phrase == first.match.phrase:
        # "The kitten ... because she is so small" stands, and "the kitten ... no, wait" does not.
        if not has_second_thoughts(second.text, vocabulary.language):
            return Verdict(text, guess, sure=first.sure)
        # The denial in "the flat one ... then it won't tip over" may be no doubt, and is worth a question.
        may_stand = guess.certainty == "plain" and not wavers(second.text, vocabulary.language)
        return Verdict(text, guess if may_stand else None)
    if first.match:
        corrects = guess if second.match and guess and guess.phrase == second.match.phrase else None
        return Verdict(text, vocabulary.correction(text) or corrects)
    # The end of a longer sentence, or an answer on the heels of someone else's talk.
    is_a_tag = words_of(second.text, vocabulary.language) in lexicon(vocabulary.language).fillers  # "please"
    ending = second.match if second.match and not (second.match.guessed or is_a_tag) else None
    return Verdict(
        text,
        guess or ending,
        sure=bool(guess and second.sure and second.match and second.match.phrase == guess.phrase),
    )


def _is_a_stray_sound(verdict: Verdict, vocabulary: Vocabulary) -> bool:
    """One unclear word, unless that could turn the rest round."""
    words = words_of(verdict.text, vocabulary.language)
    return verdict.garbled and len(words) == 1 and not lexicon(vocabulary.language).negates(words)
