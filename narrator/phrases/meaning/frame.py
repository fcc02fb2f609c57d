"""A sentence with its option blanked out: "can I have the X" is an answer, "do you want the X" is not."""

from collections.abc import Sequence
from itertools import pairwise

from narrator.language import Language
from narrator.phrases.meaning.situation import Features, Situation
from narrator.phrases.meaning.words import Word, grammar
from narrator.phrases.spelling import normalise


def frame_of(
    text: str,
    words: Sequence[Word],
    explained: set[Word],
    told: set[str],
    language: Language,
    situation: Situation,
) -> Features:
    """`explained` are the words that belong to an option, and `told` the stems of the passage."""
    rules, kind = grammar(language), situation.kind
    players = {normalise(player, language) for player in situation.players}

    def shape(word: Word) -> str:
        if word in explained and word.telling:
            return "X"
        if word.plain in players or word.plain in rules.family:
            return "NAME"
        return "DEAR" if word.plain in rules.pet_names else "W" if word.telling else word.plain

    shapes = [shape(word) for word in words]
    blanked = ["<", *(s for n, s in enumerate(shapes) if s not in "XW" or shapes[n - 1 : n] != [s]), ">"]
    lexical = ["<", *(word.plain if s == "W" else s for word, s in zip(words, shapes, strict=True)), ">"]
    grams = {*shapes, *lexical, *map(" ".join, pairwise(blanked)), *map(" ".join, pairwise(lexical))}
    grams |= {" ".join(blanked[n : n + 3]) for n in range(len(blanked) - 2)}
    # The tense shows at the ends of words.
    grams |= {
        f"{s} {end}"
        for w, s in zip(words, shapes, strict=True)
        if s in "XW"
        for end in (f"-{w.plain[-2:]}", f"{w.plain[:2]}-")
    }
    if kind in ("continue", "year_end", "placement", "roll"):  # these have their own everyday answers
        grams |= {f"{kind}: {word.plain}" for word in words}
    if "?" in text:
        grams |= {f"? {' '.join(blanked[1:n])}" for n in (2, 3)}
    telling = [word for word in words if word.telling]
    foreign = set(telling) - explained
    return {
        **{f"{language} {gram}": 1.0 for gram in grams},
        **_cues(text, words, explained, language),
        f"at {kind}": 1,
        "question mark": "?" in text,
        "exclamation mark": "!" in text,
        f"{min((len(words) + 1) // 2, 7) * 2} words": 1,
        f"{min(len(foreign), 4)} foreign words": 1,
        "share explained": len(explained.intersection(telling)) / max(len(telling), 1),
        f"{min(sum(word.stem not in told for word in foreign), 3)} words not in the passage": 1,
        f"{min(len({word.clause for word in words}), 3)} clauses": 1,
        "denial": any(word.denied for word in words),
        "second thoughts": any(word.taken_back for word in words),
    }


def _cues(text: str, words: Sequence[Word], explained: set[Word], language: Language) -> Features:
    """A cue counts most in the clause that names the option: the rest is often only its reason."""
    naming = next((word.clause for word in words if word in explained and word.telling), None)
    main = " ".join(word.plain for word in words if naming in (None, word.clause))
    whole = " ".join(word.plain for word in words)
    cues: Features = {}
    for name, pattern in grammar(language).cues.items():
        if found := pattern.search(main):
            cues |= {
                f"{name}{', naming' * (naming is not None)}": 1.0,
                f"{name}, first": found.start() == 0,
            }
            cues[f"{name}, asked"] = "?" in text
        elif pattern.search(whole):
            cues[f"{name}, beside"] = 1
    if naming is not None:
        foreign = sum(w.telling and w.clause == naming and w not in explained for w in words)
        cues |= {
            f"{min(foreign, 2)} foreign words in its clause": 1,
            "named first": words[0] in explained,
        }
        cues["named last"], cues["with a reason"] = words[-1] in explained, words[-1].reason
    return cues
