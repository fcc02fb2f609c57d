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
from narrator.speech.hearing.odds import likeliest
from narrator.speech.hearing.recogniser import LONGEST_ANSWER_SECONDS, Verdict
from narrator.speech.hearing.shortlist import Shortlist
from narrator.speech.hearing.transcript import Transcript

_CLEAR = -0.45
_SURE, _ASK_BACK, _ATTEMPT = 1.6, -0.3, -1.5  # log odds of being right
_REPAIR_SURE, _REPAIR_ASK_BACK = -3.0, -4.5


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
    if _match(heard, vocabulary) or vocabulary.is_addressed(heard.text) or repairs(heard.text, vocabulary):
        return False
    if len(words) >= 3 and heard.mean > -0.25 and not heard.cut_short:
        return True
    if heard.seconds < 1.6 and (len(words) < 3 or heard.mean < -0.7):
        return False
    if vocabulary.mentions_answer(heard.text) or vocabulary.is_decision(heard.text):
        return len(words) > 8
    books = vocabulary.answers, *vocabulary.standing
    alike = [alike for book in books for _, alike in nearest(heard.text, book, vocabulary.language, 1)]
    return max(alike[:1], default=0) < 0.55 and max(alike, default=0) < 0.8


def by_transcript(heard: Transcript, glance: Transcript, vocabulary: Vocabulary) -> Verdict | None:
    """The careful model's verdict, unless it takes a shortlist to reach one."""
    match = _match(heard, vocabulary)
    if match is None:
        if asked := vocabulary.match(heard.text.rstrip("?")):
            return Verdict(heard.text, asked)
        return (
            Verdict(heard.text)
            if is_plainly_talk(heard, vocabulary) and not _match(glance, vocabulary)
            else None
        )
    before = _match(glance, vocabulary)
    agreed = before is not None and before.phrase == match.phrase
    if _lone_part(heard, match):
        likely = heard.total > (-1.5 if agreed else -0.3)
    elif " " in heard.text:
        likely = _both_heard_it(heard, glance, agreed, vocabulary)
    elif not (likely := agreed and heard.total > -0.3):
        return None
    return Verdict(heard.text, match, sure=likely and _accounts_for(heard, match))


def _both_heard_it(heard: Transcript, glance: Transcript, agreed: bool, vocabulary: Vocabulary) -> bool:
    """At a loss, Whisper copies an option from the prompt. Two models seldom copy the same one."""
    language = vocabulary.language
    first, second = (words_of(each.text, language) for each in (glance, heard))
    if glance.mean > -1.0 and lexicon(language).negates(first) and not lexicon(language).negates(second):
        return False
    supported = agreed or likeness(glance.text, heard.text, language) >= 0.68
    return heard.total > (-2.2 if supported else -0.8) * math.sqrt(len(heard.likelihoods))


def possible_repairs(heard: Transcript, glance: Transcript, vocabulary: Vocabulary) -> list[str]:
    """Sentences of several words that would be answers, where the careful model heard something else."""
    if " " not in heard.text or heard.cut_short or _match(heard, vocabulary):
        return []
    if lexicon(vocabulary.language).negates(words_of(heard.text, vocabulary.language)):
        return []
    quick = [glance.text] if " " in glance.text and vocabulary.match(glance.text) else []
    return list(dict.fromkeys([*quick, *repairs(heard.text, vocabulary)]))


def by_repair(leads: dict[str, float], heard: Transcript, vocabulary: Vocabulary) -> Verdict | None:
    """`leads`: by how much each repair is likelier than the transcript. Being an answer is worth a little."""
    text = max(leads, key=leads.__getitem__, default=None)
    match = vocabulary.match(text) if text else None
    if text is None or match is None or leads[text] < _REPAIR_ASK_BACK:
        return None
    worthy_rival = heard.mean > -1.2  # beating a wild guess proves nothing
    return Verdict(
        text, match, sure=worthy_rival and leads[text] > _REPAIR_SURE and _accounts_for(heard, match)
    )


def by_shortlist(
    shortlist: Shortlist, heard: Transcript, glance: Transcript, vocabulary: Vocabulary
) -> Verdict:
    best = likeliest(shortlist, heard, glance, vocabulary)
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
