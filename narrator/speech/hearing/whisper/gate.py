"""Whether to act on what Whisper heard, to ask back, or to take it for talk.

Likelihoods are natural logarithms. docs/hearing.md tells how the figures here were found.
"""

import math
import re

from narrator.language import Language
from narrator.phrases.lexicon import lexicon
from narrator.phrases.repairs import repairs
from narrator.phrases.sounds import likeness, nearest
from narrator.phrases.spelling import words_of
from narrator.phrases.vocabulary import Match, Vocabulary
from narrator.speech.hearing.recogniser import LONGEST_ANSWER_SECONDS, Verdict
from narrator.speech.hearing.whisper.odds import likeliest
from narrator.speech.hearing.whisper.shortlist import Shortlist
from narrator.speech.hearing.whisper.transcript import Transcript

# How likely a transcript must be: for the quick model alone; for the careful one alone, or with support.
_CLEAR, _ALONE, _SUPPORTED = -0.45, -0.8, -2.2
_WORD_CLEAR, _WORD_ALONE, _WORD_SUPPORTED = -0.2, -0.3, -1.5
_SUPPORTING_LIKENESS = 0.68
# The mean likelihood of a transcript's tokens, from a certainty down to a guess at a noise.
_CERTAIN, _FAIR, _CREDIBLE, _GUESSED = -0.25, -0.7, -1.2, -1.7
_SURE, _ASK_BACK, _ATTEMPT = 1.6, -0.3, -1.5  # log odds of being right
_REPAIR_SURE, _REPAIR_ASK_BACK = -3.0, -4.5  # a repair's lead over the transcript
_DECISION_BONUS = 3.0  # after "I'll take" an option is far likelier than other words
_BRIEF_SECONDS, _MOST_WORDS = 1.6, 8
_NEAR_AN_ANSWER, _NEAR_A_COMMAND = 0.55, 0.8


def at_first_look(heard: Transcript, vocabulary: Vocabulary) -> Verdict:
    """The quick model is believed only where it has no doubt."""
    match = _match(heard, vocabulary)
    if match is None:
        guess = _guess(heard, vocabulary) if heard.mean > _CERTAIN and " " in heard.text else None
        sure = guess is not None and guess.certainty == "plain" and _accounts_for(heard, guess)
        return Verdict(_words(heard), guess if sure else None, sure)
    clear = _reaches(heard, _CLEAR if " " in heard.text else _WORD_CLEAR) and not _lone_part(heard, match)
    return Verdict(heard.text, match, sure=clear and _accounts_for(heard, match))


def is_plainly_talk(heard: Transcript, vocabulary: Vocabulary) -> bool:
    """No second look could make an answer of it. This is what keeps a chatty table cheap."""
    words = words_of(heard.text, vocabulary.language)
    if heard.seconds > LONGEST_ANSWER_SECONDS:
        return True
    if _match(heard, vocabulary) or vocabulary.is_addressed(heard.text) or repairs(heard.text, vocabulary):
        return False
    if (guess := vocabulary.guess(heard.text)) and (guess.certainty != "faint" or heard.mean < _CERTAIN):
        return False
    if len(words) >= 3 and heard.mean > _CERTAIN and not heard.cut_short:
        return True
    if heard.seconds < _BRIEF_SECONDS and (len(words) < 3 or heard.mean < _FAIR):
        return False
    if vocabulary.mentions_answer(heard.text) or vocabulary.is_decision(heard.text):
        return len(words) > _MOST_WORDS
    books = vocabulary.answers, *vocabulary.standing
    alike = [alike for book in books for _, alike in nearest(heard.text, book, vocabulary.language, 1)]
    return max(alike[:1], default=0) < _NEAR_AN_ANSWER and max(alike, default=0) < _NEAR_A_COMMAND


def by_transcript(heard: Transcript, first_look: Transcript, vocabulary: Vocabulary) -> Verdict | None:
    """The careful model's verdict, unless it takes a shortlist to reach one."""
    match = _match(heard, vocabulary)
    if match is None:
        if asked := vocabulary.match(heard.text.rstrip("?")):
            return Verdict(heard.text, asked)
        if (
            " " in heard.text
            and heard.mean > _FAIR
            and (verdict := by_meaning(heard, first_look, vocabulary))
        ):
            return verdict if verdict.sure else None
        talk = is_plainly_talk(heard, vocabulary) and not _match(first_look, vocabulary)
        return Verdict(heard.text) if talk else None
    before = _match(first_look, vocabulary)
    agreed = before is not None and before.phrase == match.phrase
    if _lone_part(heard, match):
        likely = heard.total > (_WORD_SUPPORTED if agreed else _WORD_ALONE)
    elif " " in heard.text:
        likely = _both_heard_it(heard, first_look, agreed, vocabulary)
    elif agreed and heard.total > _WORD_ALONE:
        likely = True
    else:
        return None
    return Verdict(heard.text, match, sure=likely and _accounts_for(heard, match))


def by_meaning(heard: Transcript, first_look: Transcript, vocabulary: Vocabulary) -> Verdict | None:
    """For the speaker's own words. They are sure if the quick model's words point the same way."""
    guess = _guess(heard, vocabulary) if heard.mean > _CREDIBLE else None
    if guess is None:
        return None
    before = vocabulary.understand(first_look.text)
    agreed = before is not None and before.phrase == guess.phrase
    if " " in heard.text:
        likely = heard.mean > (_FAIR if agreed else _CERTAIN)
    else:
        likely = agreed and heard.total > _WORD_SUPPORTED
    return Verdict(heard.text, guess, sure=likely and _accounts_for(heard, guess))


def likelier(by_sound: Verdict, by_meaning: Verdict | None, heard: Transcript) -> Verdict:
    """A listed wording that sounds like the clip, or what its transcript means."""
    if by_meaning is None or by_meaning.match is None:
        return by_sound
    if by_sound.match is None:
        return by_meaning
    if by_sound.match.phrase == by_meaning.match.phrase:
        return by_sound if by_sound.sure or not by_meaning.sure else by_meaning
    # A single word is too often misspelt for its meaning to outweigh its sound.
    return by_meaning if " " in heard.text and not by_sound.sure else by_sound


def _guess(heard: Transcript, vocabulary: Vocabulary) -> Match | None:
    return vocabulary.overheard(heard.text) if heard.seconds <= LONGEST_ANSWER_SECONDS else None


def _both_heard_it(heard: Transcript, first_look: Transcript, agreed: bool, vocabulary: Vocabulary) -> bool:
    """At a loss, Whisper copies an option from the prompt. Two models seldom copy the same one."""
    language = vocabulary.language
    first, second = (words_of(each.text, language) for each in (first_look, heard))
    if first_look.mean > -1.0 and lexicon(language).negates(first) and not lexicon(language).negates(second):
        return False
    alike = (
        len(first) <= len(second) and likeness(first_look.text, heard.text, language) >= _SUPPORTING_LIKENESS
    )
    return _reaches(heard, _SUPPORTED if agreed or alike else _ALONE)


def possible_repairs(heard: Transcript, first_look: Transcript, vocabulary: Vocabulary) -> list[str]:
    """Sentences of several words that would be answers, where the careful model heard something else."""
    if " " not in heard.text or heard.cut_short or _match(heard, vocabulary):
        return []
    if lexicon(vocabulary.language).negates(words_of(heard.text, vocabulary.language)):
        return []
    quick = [first_look.text] if " " in first_look.text and vocabulary.match(first_look.text) else []
    return list(dict.fromkeys([*quick, *repairs(heard.text, vocabulary)]))


def by_repair(leads: dict[str, float], heard: Transcript, vocabulary: Vocabulary) -> Verdict | None:
    """`leads`: by how much each repair is likelier than the transcript. Being an answer is worth a little."""
    text = max(leads, key=leads.__getitem__, default=None)
    match = vocabulary.match(text) if text else None
    if text is None or match is None:
        return None
    lead = leads[text] + _DECISION_BONUS * vocabulary.is_decision(heard.text)
    if lead < _REPAIR_ASK_BACK:
        return None
    wins = lead > _REPAIR_SURE and heard.mean > _CREDIBLE  # beating a wild guess proves nothing
    return Verdict(text, match, sure=wins and _accounts_for(heard, match))


def by_shortlist(
    shortlist: Shortlist, heard: Transcript, first_look: Transcript, vocabulary: Vocabulary
) -> Verdict:
    best = likeliest(shortlist, heard, first_look, vocabulary)
    if best is None or _is_part_of_more(best.wording, heard, vocabulary.language):
        return Verdict(_words(heard))
    if best.odds < _ASK_BACK:
        return Verdict(_words(heard), attempt=best.odds > _ATTEMPT)
    return Verdict(best.wording, Match(best.phrase), sure=best.odds > _SURE and not best.phrase.one_of_many)


def _is_part_of_more(wording: str, heard: Transcript, language: Language) -> bool:
    """Talk such as "yes, but" or "not the farm" begins or ends like an option, and is none."""
    said, option = words_of(heard.text, language), words_of(wording, language)
    further = heard.likelihoods[1:]
    if sum(further) < -1.8 * len(further):
        return False  # the further words are mere guesses at the noise
    if len(said) > 1 and lexicon(language).negates(said) and not lexicon(language).negates(option):
        return True
    return len(said) > len(option) and (option[0] in said or option[-1] in said)


def _match(heard: Transcript, vocabulary: Vocabulary) -> Match | None:
    """The whole of it, or the last sentence if that calls the narrator in the midst of talk."""
    if heard.seconds <= LONGEST_ANSWER_SECONDS and (match := vocabulary.match(heard.text)):
        return match
    last = re.split(r"(?<=[.!?]) ", heard.text)[-1]
    return vocabulary.match(last) if vocabulary.is_addressed(last) else None


def _reaches(heard: Transcript, bar: float) -> bool:
    """A longer text has more tokens to doubt, but is also less likely to match by chance."""
    return heard.total > bar * math.sqrt(len(heard.likelihoods))


def _lone_part(heard: Transcript, match: Match) -> bool:
    """One word out of an option is the easiest thing to mishear."""
    return match.partial and " " not in heard.text


def _accounts_for(heard: Transcript, match: Match) -> bool:
    """Whisper sometimes drops words, and then the text is too short for the speech."""
    long_enough = heard.seconds < 0.9 + 0.5 * len(heard.likelihoods)
    return long_enough and not (heard.cut_short or match.doubtful)


def _words(heard: Transcript) -> str:
    """Whisper makes words of any noise, but it does not believe in them."""
    return heard.text if heard.mean > _GUESSED or heard.seconds > 1.0 else ""
