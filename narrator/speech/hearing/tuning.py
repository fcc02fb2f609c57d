"""Rehearsing with a family: whether Vosk alone serves them, and how their words sound. No clip is kept."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from narrator.audio.sound import Samples, power_of
from narrator.language import Language, Problem
from narrator.phrases.heard import Heard, WordPrint
from narrator.phrases.vocabulary import Vocabulary
from narrator.speech.hearing.ear import Ear
from narrator.speech.hearing.opening import open_large, open_vosk
from narrator.speech.hearing.prints import WordPrints
from narrator.speech.hearing.recogniser import Recogniser, Verdict

_PATIENCE = 10.0  # seconds to wait for a player


@dataclass
class Setup:
    recogniser: Recogniser
    tries: int = 0
    right: int = 0
    wrong: int = 0
    prints: list[WordPrint] = field(default_factory=list)

    def score(self, clip: Samples, vocabulary: Vocabulary, expected: str | None) -> None:
        """`expected` is a phrase's key and wording, or None for talk."""
        verdict = self.recogniser.listen(clip, vocabulary).settled(clip)
        taken = verdict.match.phrase.key if verdict.match and verdict.sure else None
        self.tries += 1
        self.right += taken == expected
        self.wrong += taken not in (expected, None)
        # A player who plainly said something else has not given an example.
        if expected and verdict.sound is not None and taken in (expected, None):
            self.prints.append(WordPrint(expected, verdict.sound))


def installed_setups(language: Language, vosk_folder: Path | None = None) -> list[Setup]:
    """The large recogniser first."""
    vosk = open_vosk(language, vosk_folder) if vosk_folder else None
    with suppress(Problem):
        vosk = vosk or open_vosk(language)
    small = [Setup(vosk)] if vosk else []
    try:
        return [Setup(open_large(WordPrints(language), [], needed=vosk is None)), *small]
    except Problem:
        if small:
            return small
        raise


def best(setups: list[Setup]) -> Setup:
    """The fewest wrong, then the most right. A rehearsal is easy, so a draw goes to the large recogniser."""
    return min(setups, key=lambda setup: (setup.wrong, -setup.right))


class Recorder:
    """Cuts utterances out of a stream just as a game does, by standing in for the ear's recogniser."""

    name = "recorder"

    def __init__(self, language: Language) -> None:
        self._ear = Ear(language, self)
        self._clips: list[Samples] = []

    def listen(self, clip: Samples, vocabulary: Vocabulary) -> Verdict:
        return Verdict(second_look=lambda _: self._take(clip))

    def _take(self, clip: Samples) -> Verdict:
        self._clips.append(clip)
        return Verdict()

    def next_utterance(self, blocks: Iterable[Samples]) -> Samples | None:
        self._ear.reset()
        self._clips = []
        deadline = self._ear.time + _PATIENCE
        for block in blocks:
            if self._ear.time > deadline or any(isinstance(event, Heard) for event in self._ear.feed(block)):
                break
        self._ear.flush()
        return self._clips[-1] if self._clips else None

    def loudest_utterance(self, blocks: Iterable[Samples]) -> Samples | None:
        """The others are the room's."""
        self._ear.reset()
        self._clips = []
        for block in blocks:
            self._ear.feed(block)
        self._ear.flush()
        return max(self._clips, key=lambda clip: power_of(clip) * len(clip) ** 0.5, default=None)


def learn_examples(ear: Ear, language: Language, examples: Iterable[tuple[Iterable[Samples], str]]) -> None:
    """Each is a recording with its wording. The ear then hears as if a family had said and confirmed them."""
    recorder, nothing = Recorder(language), Vocabulary(language, ())
    for blocks, wording in examples if ear.prints else ():
        clip = recorder.loudest_utterance(blocks)
        sound = None if clip is None else ear.recogniser.listen(clip, nothing).sound
        if ear.prints and sound is not None:
            ear.prints.add([WordPrint(wording, sound)])
