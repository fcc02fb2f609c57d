"""What a transcript would be if one word of it were a slip for an option's: "Knöpfen" for "Knödel"."""

from rapidfuzz import fuzz, process

from narrator.phrases.lexicon import lexicon
from narrator.phrases.meaning.words import number_words
from narrator.phrases.sounds import sound_of
from narrator.phrases.vocabulary import Vocabulary

_SHORTEST_WORD, _NEAR, _MOST = 3, 55, 3


def without_a_slip(words: list[str], vocabulary: Vocabulary) -> list[str]:
    """In plain spelling, the nearest first. Only the sound itself can tell whether any of them was said."""
    language, small = vocabulary.language, lexicon(vocabulary.language)
    listed = {word for wording in vocabulary.answers.by_wording for word in wording.split()} - number_words(
        language
    )
    sounds = {
        word: sound_of(word, language)
        for word in sorted(listed)
        if len(word) >= _SHORTEST_WORD and small.distinctive(word)
    }
    alike = {}
    for start, end in ((start, start + span) for span in (1, 2) for start in range(len(words) - span + 1)):
        slip = tuple(words[start:end])
        if listed.isdisjoint(slip) and not small.negates(slip):
            for _, score, word in process.extract(
                sound_of("".join(slip), language), sounds, scorer=fuzz.ratio, limit=2, score_cutoff=_NEAR
            ):
                alike[" ".join([*words[:start], word, *words[end:]])] = score
    return sorted(alike, key=lambda text: -alike[text])[:_MOST]
