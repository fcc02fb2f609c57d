"""Options that a family's own words could not tell apart. The pack still plays, so these only warn."""

from collections.abc import Iterator
from itertools import combinations

from narrator.authoring.checks.rivals import Rivals
from narrator.language import Problem
from narrator.pack import steps
from narrator.pack.basics import Lang
from narrator.pack.faults import Finding, Trail
from narrator.pack.survey import Survey
from narrator.phrases.meaning.situation import Embedder
from narrator.phrases.meaning.words import parse
from narrator.phrases.spelling import normalise, words_of

_TOO_CLOSE = 0.75
_MOST_OPTIONS, _MOST_DECISIONS = 12, 500  # beyond that it would take too long


def findings(survey: Survey, embed: Embedder | None) -> Iterator[Finding]:
    rivals, languages = Rivals(survey), survey.pack.languages
    for trail, decision in survey.every(steps.Decide)[:_MOST_DECISIONS]:
        says = {(*trail, "options", key): o.say for key, o in list(decision.options.items())[:_MOST_OPTIONS]}
        for language in languages:
            yield from _numbers({at: say.of(language) for at, say in says.items()}, language)
        for one, other in combinations(says, 2):
            pairs = [(says[one].of(language), says[other].of(language), language) for language in languages]
            # The model takes rare words to be alike, so it must think so in every language.
            if rivals.options_meet(one, other) and all(_are_close(*pair, embed) for pair in pairs):
                yield Finding((*other, "say"), "check.too-close", name=pairs[0][1], other=pairs[0][0])


def _numbers(says: dict[Trail, str], language: Lang) -> Iterator[Finding]:
    for position, (trail, say) in enumerate(says.items(), 1):
        words = words_of(say, language)
        for number in range(1, len(says) + 1):
            # In "the first one" it is no number.
            if number != position and len(words) > 1 and normalise(str(number), language) in words[:-1]:
                yield Finding((*trail, "say"), "check.holds-a-number", name=say, n=number)


def _are_close(one: str, other: str, language: Lang, embed: Embedder | None) -> bool:
    first, second = parse(one, language), parse(other, language)
    if normalise(one, language) == normalise(other, language):
        return False  # that is a fault, and told as one
    if any(word.denied for word in first) != any(word.denied for word in second):
        return False  # "not" tells them apart, though the model cannot see it
    stems = [{word.stem for word in words if word.telling} for words in (first, second)]
    if stems[0] and stems[0] == stems[1]:
        return True
    if embed is None:
        return False
    # What they share says nothing: "the red hat" and "the blue hat" are as far apart as red and blue.
    own = [
        " ".join(w.written for w in words if w.telling and w.stem not in stems[0] & stems[1])
        for words in (first, second)
    ]
    if not all(own):
        return False
    try:
        mine, theirs = embed(own)
    except Problem:
        return False
    return bool(mine.meaning @ theirs.meaning > _TOO_CLOSE)
