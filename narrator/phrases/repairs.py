"""What a slightly misheard answer may have been: "on the bridge, please" for "um, the bridge, please"."""

from narrator.language import Language
from narrator.phrases.lexicon import lexicon, written_lexicon
from narrator.phrases.sounds import likeness, nearest
from narrator.phrases.spelling import words_of
from narrator.phrases.vocabulary import Vocabulary

_MOST_WORDS, _LONGEST_LEAD = 9, 4
_NEAR_OPTION, _NEAR_WHOLE = 0.6, 0.7


def repairs(text: str, vocabulary: Vocabulary, count: int = 3) -> list[str]:
    """Answers with a lead-in that sound like `text`, the nearest first. Only the sound itself can decide."""
    language, words = vocabulary.language, text.rstrip(".!").split()
    if "?" in text or len(words) > _MOST_WORDS or lexicon(language).negates(words_of(text, language)):
        return []
    alike = {}
    for split in range(1, min(len(words), _LONGEST_LEAD + 1)):
        if option := _option_like(" ".join(words[split:]), vocabulary):
            for lead in _leads_like(" ".join(words[:split]), language):
                alike[f"{lead} {option}"] = likeness(f"{lead} {option}", text, language)
            if split == 1 and len(words[0]) <= 4:  # a hesitation is written down as any short word
                hesitation = written_lexicon(language)["fillers"][0]
                alike[f"{hesitation}, {option}"] = likeness(option, " ".join(words[1:]), language)
    near = [sentence for sentence in alike if alike[sentence] >= _NEAR_WHOLE and vocabulary.match(sentence)]
    return sorted(near, key=lambda sentence: -alike[sentence])[:count]


def _option_like(text: str, vocabulary: Vocabulary) -> str | None:
    match = vocabulary.match(text)
    if match and vocabulary.is_answer(match.phrase):
        return text
    near = nearest(text, vocabulary.answers, vocabulary.language, 1)
    fitting = (wording for wording, alike in near if alike >= _NEAR_OPTION)
    return next((wording for wording in fitting if text.count(" ") <= wording.count(" ")), None)


def _leads_like(text: str, language: Language) -> list[str]:
    written = written_lexicon(language)
    leads = [f"{lead}," for kind in ("address", "fillers", "openers") for lead in written[kind]]
    return sorted(leads + written["deciding"], key=lambda lead: -likeness(lead, text, language))[:2]
