"""The real ear, whose model is loaded once for all the tests of a process."""

from functools import cache

from narrator.speech.hearing.ear import Ear
from narrator.speech.hearing.listening import answers_judged
from narrator.speech.hearing.opening import open_parakeet
from narrator.speech.hearing.prints import WordPrints


@cache
def _parakeet(language):
    prints = WordPrints(language)
    return open_parakeet(prints), prints


def real_ear(language, **parts):
    recogniser, prints = _parakeet(language)
    prints.clear()
    return Ear(language, recogniser, prints=prints, **parts)


def judged(ear, vocabulary, audio):
    return [(phrase.key, taken) for phrase, taken in answers_judged(ear, vocabulary, [audio])]


def taken(ear, vocabulary, audio):
    return [key for key, acted_on in judged(ear, vocabulary, audio) if acted_on]
