"""Comparing the installed recognisers on a family's own voices. A clip is dropped once it is scored."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from narrator.audio.sound import Samples
from narrator.language import Language, Problem
from narrator.phrases.heard import Heard
from narrator.phrases.vocabulary import Vocabulary
from narrator.speech.hearing.ear import Ear
from narrator.speech.hearing.opening import open_vosk, open_whisper
from narrator.speech.hearing.recogniser import Recogniser, Verdict
from narrator.speech.hearing.two_opinions import TwoOpinions
from narrator.storage.settings import Tuning

_PATIENCE = 10.0  # seconds to wait for a player
_SERVES = 0.9  # the share that Vosk must get right to be left alone


@dataclass
class Setup:
    name: str
    recogniser: Recogniser
    tuning: Tuning
    tries: int = 0
    right: int = 0
    wrong: int = 0

    def score(self, clip: Samples, vocabulary: Vocabulary, expected: str | None) -> None:
        """`expected` is a phrase's key, or None for talk."""
        verdict = self.recogniser.listen(clip, vocabulary).settled(clip)
        taken = verdict.match.phrase.key if verdict.match and verdict.sure else None
        self.tries += 1
        self.right += taken == expected
        self.wrong += taken not in (expected, None)

    @property
    def serves(self) -> bool:
        return self.wrong == 0 and self.right >= _SERVES * self.tries


def installed_setups(language: Language, vosk_folder: Path | None = None) -> list[Setup]:
    """The quickest first."""
    vosk = open_vosk(language, vosk_folder) if vosk_folder else None
    with suppress(Problem):
        vosk = vosk or open_vosk(language)
    setups = [Setup("vosk", vosk, Tuning(recogniser="vosk", vosk_alone=True))] if vosk else []
    try:
        whisper = open_whisper(language, [], needed=vosk is None)
    except Problem:
        if setups:
            return setups
        raise
    if vosk:
        setups.append(Setup("both", TwoOpinions(vosk, whisper), Tuning(recogniser="vosk")))
    return [*setups, Setup("whisper", whisper, Tuning(recogniser="whisper"))]


def best(setups: list[Setup]) -> Setup:
    """The fewest wrong, then the most right, then the quickest. Vosk alone must also do really well."""
    eligible = [setup for setup in setups if setup.serves or not setup.tuning.vosk_alone] or setups
    return min(eligible, key=lambda setup: (setup.wrong, -setup.right))


class Recorder:
    """Cuts utterances out of a stream just as a game does, by standing in for the ear's recogniser."""

    name = "recorder"

    def __init__(self, language: Language) -> None:
        self._ear = Ear(language, self)
        self._clip: Samples | None = None

    def listen(self, clip: Samples, vocabulary: Vocabulary) -> Verdict:
        self._clip = clip
        return Verdict()

    def next_utterance(self, blocks: Iterable[Samples]) -> Samples | None:
        self._ear.reset()
        self._clip = None
        deadline = self._ear.time + _PATIENCE
        for block in blocks:
            if self._ear.time > deadline or any(isinstance(event, Heard) for event in self._ear.feed(block)):
                break
        self._ear.flush()
        return self._clip
