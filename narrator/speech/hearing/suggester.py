"""A way for Vosk to serve beside a larger recogniser that delays no clear answer."""

from dataclasses import replace

from narrator.audio.sound import Samples
from narrator.phrases.vocabulary import Vocabulary
from narrator.speech.hearing.recogniser import Recogniser, Verdict


class WithASuggester:
    """For a Vosk that was asked for by name. What only it has heard is asked back, and never acted on."""

    def __init__(self, main: Recogniser, suggester: Recogniser) -> None:
        self.name = f"{main.name}+{suggester.name}"
        self._main, self._suggester = main, suggester

    def listen(self, clip: Samples, vocabulary: Vocabulary) -> Verdict:
        first = self._main.listen(clip, vocabulary)

        def settled(longer: Samples) -> Verdict:
            verdict = first.settled(longer)
            suggested = verdict if verdict.match else self._suggester.listen(longer, vocabulary)
            return verdict if verdict.match or not suggested.sure else replace(suggested, sure=False)

        return first if first.sure else replace(first, second_look=settled)
