"""Where Whisper hears alone, its second look: the likeliest wordings, each scored in full and unprompted."""

import numpy as np

from narrator.audio.sound import Samples
from narrator.phrases.vocabulary import Vocabulary
from narrator.speech.hearing.recogniser import Opinion
from narrator.speech.hearing.whisper.opinions import Whisper
from narrator.speech.hearing.whisper.transcript import opening

_SCORED = 5  # each takes a pass of the decoder


class WhisperScores:
    name = "scores"

    def __init__(self, whisper: Whisper) -> None:
        self._whisper = whisper

    def opinion(self, clip: Samples, vocabulary: Vocabulary) -> Opinion:
        first, encoding = self._whisper.hearing_of(clip, vocabulary)
        wordings = sorted(first.wordings, key=lambda wording: -first.wordings[wording])[:_SCORED]
        unprompted = encoding.read((), 1).first
        spelling, texts = self._whisper.spelling, [*wordings, *filter(None, [first.text])]
        forms = {text: max(spelling.forms(text), key=lambda form: unprompted[form[0]]) for text in texts}
        rests = encoding.after_the_first_token(list(forms.values()))
        scores = {
            text: opening(spelling.forms(text), unprompted) + rest
            for text, rest in zip(forms, rests, strict=True)
        }
        best = max(scores, key=scores.__getitem__, default="")
        # What else it might have begun with, had it not been told the options.
        unprompted[[form[0] for text in texts for form in spelling.forms(text)]] = -np.inf
        others = {"…": float(unprompted.max())}
        return Opinion(
            best, scores.get(best, 0), {each: scores[each] for each in wordings}, others, first.nothing
        )
