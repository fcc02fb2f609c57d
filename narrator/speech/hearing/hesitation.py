"""Two utterances with a short pause between them are one: "yes ... but", "um ... the baker"."""

from dataclasses import replace

from narrator.phrases.vocabulary import Vocabulary
from narrator.speech.hearing.recogniser import Verdict

UNCLEAR = Verdict("…")  # certainly speech, though no word of it was understood
_REMEMBERED_CHARACTERS = 200


def joined(first: Verdict, second: Verdict, vocabulary: Vocabulary) -> Verdict:
    if not second.text:
        return first if first.match else second
    if second.match and second.match.addressed:
        return second
    if UNCLEAR in (first, second):
        return replace(first if second == UNCLEAR else second, sure=False)
    text = f"{first.text[-_REMEMBERED_CHARACTERS:].rstrip('.!?')} {second.text}"
    if match := vocabulary.match(text):
        parts = [part for part in (first, second) if part.match and part.match.phrase == match.phrase]
        return Verdict(text, match, sure=any(part.sure for part in parts))
    if first.match:
        return Verdict(text, vocabulary.correction(text))
    # The end of a longer sentence, or an answer on the heels of someone else's talk.
    return Verdict(text, second.match)
