"""Two ways for Vosk to serve beside a larger recogniser, neither of which delays a clear answer."""

import threading
from collections.abc import Callable
from dataclasses import replace

from narrator.audio.sound import Samples
from narrator.language import Problem
from narrator.phrases.vocabulary import Vocabulary
from narrator.speech.hearing.recogniser import Recogniser, Verdict
from narrator.storage.fault_log import keep_fault


class UntilItArrives:
    """The small recogniser hears while the large one is fetched. If that fails, it goes on hearing."""

    def __init__(self, small: Recogniser, fetch: Callable[[], Recogniser]) -> None:
        self.name, self._current = small.name, small
        self.fetching = threading.Thread(target=self._take_over, args=[fetch], name="fetching", daemon=True)
        self.fetching.start()

    def listen(self, clip: Samples, vocabulary: Vocabulary) -> Verdict:
        return self._current.listen(clip, vocabulary)

    def _take_over(self, fetch: Callable[[], Recogniser]) -> None:
        try:
            self._current = fetch()
            self.name = self._current.name
        except Problem as problem:
            keep_fault(problem)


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
