"""Two utterances with a short pause between them are one: "yes ... but", "um ... the baker"."""

from dataclasses import replace

from narrator.phrases.vocabulary import Vocabulary
from narrator.speech.hearing.recogniser import Verdict

_REMEMBERED_CHARACTERS = 200


def joined(first: Verdict, second: Verdict, vocabulary: Vocabulary) -> Verdict:
    if not second.text:
        return first
    if not first.text:
        return second
    text = f"{first.text[-_REMEMBERED_CHARACTERS:].rstrip('.!?')} {second.text}"
    if match := vocabulary.match(text):
        parts = [part for part in (first, second) if part.match and part.match.phrase == match.phrase]
        return Verdict(text, match, sure=any(part.sure for part in parts))
    if second.match and second.match.addressed:
        return second
    if first.match:
        return Verdict(text, vocabulary.correction(text))
    if second.match and not vocabulary.is_answer(second.match.phrase) and not second.match.phrase.reveals:
        return replace(second, sure=False)
    # The end of a longer sentence, or an answer on the heels of someone else's talk.
    return Verdict(text, second.match)
