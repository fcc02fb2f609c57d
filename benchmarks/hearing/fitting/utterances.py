"""The utterances that the ear cuts out of each trial, what each should mean, and the models' opinions."""

import pickle
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain, islice
from pathlib import Path
from zlib import crc32

import numpy as np

from benchmarks.hearing.adapting.speech import VOICES, is_kept_apart
from benchmarks.hearing.corpus import Corpus, Trial
from benchmarks.hearing.rooms import AFTER, BEFORE, RATE
from benchmarks.understanding.cases import TRAINING, at_their_questions
from narrator.audio.sound import resample
from narrator.cli.hear import question_with
from narrator.language import LANGUAGES
from narrator.phrases.vocabulary import Vocabulary
from narrator.speech.hearing.candidates import of_the_clip
from narrator.speech.hearing.ear import Ear
from narrator.speech.hearing.hold import SpeechEnded
from narrator.speech.hearing.parakeet.opinions import Parakeet
from narrator.speech.hearing.recogniser import Opinion, Verdict
from narrator.speech.hearing.whisper.opinions import Whisper
from narrator.speech.hearing.whisper.scores import WhisperScores
from narrator.speech.models import obtain
from narrator.speech.models.catalogue import PARAKEET, QUICK_WHISPER
from narrator.speech.sentence_model import open_sentence_model

_IN_A_GAME = 12  # one case in so many


@dataclass
class Cut:
    """One utterance."""

    name: str
    kind: str  # "word", "phrase", "game", "off the menu" or "talk"
    trial: Trial
    vocabulary: Vocabulary
    text: str | None  # what was said, where that is known
    clips: tuple[np.ndarray, np.ndarray]  # for the first look and the second

    @property
    def facts(self) -> dict:
        return of_the_clip(self.clips[0])

    @property
    def of_a_stranger(self) -> bool:
        return is_kept_apart(self.trial.speaker)


class _Cutter:
    name = "cutter"

    def __init__(self) -> None:
        self._ear, self._clips = Ear("en", self), []

    def listen(self, clip, vocabulary) -> Verdict:
        return Verdict(second_look=partial(self._keep, clip))

    def _keep(self, clip, longer) -> Verdict:
        self._clips.append((clip, longer))
        return Verdict()

    def cut(self, audio: np.ndarray) -> list[tuple[float, float, tuple]]:
        """Each utterance's rough start and end in seconds, with its clips."""
        self._ear.reset()
        found, began = [], self._ear.time
        for block in [*np.array_split(audio, len(audio) // 1600), None]:
            events = self._ear.flush() if block is None else self._ear.feed(block)
            ends = [event.time - began for event in events if isinstance(event, SpeechEnded)]
            found += [(ends[0] - len(clips[1]) / RATE + 0.8, ends[0], clips) for clips in self._clips]
            self._clips = []
        return found


@cache
def _question(phrases: tuple[str, ...], language: str) -> Vocabulary:
    return question_with(phrases, language, open_sentence_model(fetch=True))


def _in_games(corpus: Corpus) -> Iterator[tuple[str, Trial, Vocabulary]]:
    """Answers in their own words, table talk, options and commands at real questions, by synthetic voices."""
    for language in LANGUAGES:
        for conversation, cases in at_their_questions(TRAINING, language, open_sentence_model(fetch=True)):
            vocabulary = conversation.vocabulary()
            for case in (case for case in cases if crc32(case.said.encode()) % _IN_A_GAME == 0):
                chance, said, meant = random.Random(case.said), case.said, case.meant
                if chance.random() < 0.25:
                    phrase = chance.choice(
                        chance.choice([vocabulary.answers, vocabulary.standing[0]]).phrases[:12]
                    )
                    said, meant = chance.choice(phrase.wordings[:2] + phrase.wordings[-1:]), phrase.key
                audio = partial(_spoken, corpus, language, said)
                yield (
                    said,
                    Trial(f"{language} {said} {meant}", "game", language, (), meant, audio),
                    vocabulary,
                )


def _spoken(corpus: Corpus, language: str, text: str) -> np.ndarray:
    chance = random.Random(text + language)
    speech = resample(chance.choice(VOICES[language][:6])(text), RATE * chance.uniform(0.9, 1.2), RATE)
    seed = crc32(text.encode())
    return corpus.heard_in(
        "quiet" if seed // _IN_A_GAME % 2 else chance.choice(["quiet", "hard", "hard"]), speech, seed
    )


def _trials(corpus: Corpus) -> Iterator[tuple[str, str, Trial, Vocabulary]]:
    strangers = (
        trial for take in (3, 4) for trial in corpus.words("hard", take) if is_kept_apart(trial.speaker)
    )
    words = chain(
        corpus.words("hard", 1), corpus.words("hard", 2), strangers, islice(corpus.words("quiet"), 0, None, 2)
    )
    phrases = chain(
        corpus.phrases("hard", 1), corpus.phrases("hard", 2), islice(corpus.phrases("quiet"), 0, None, 2)
    )
    stray_words = (
        trial for take in (1, 2, 3) for trial in corpus.talk("hard", take) if "_word_" in trial.name
    )
    talk = chain(
        corpus.talk(),
        islice(corpus.talk("hard"), 0, None, 2),
        stray_words,
        corpus.long_talk(),
        corpus.noise(),
    )
    for kind, trials in (("word", words), ("phrase", phrases), ("talk", talk)):
        yield from (
            (kind, trial.expected, trial, _question(trial.phrases, trial.language)) for trial in trials
        )
    yield from (("game", *each) for each in _in_games(corpus))


class Utterances:
    """All that takes a model's time is kept in `folder`. Empty it after any change to the ear or a model."""

    def __init__(self, corpus: Corpus, folder: Path, share: tuple[int, int] = (0, 1)) -> None:
        """`share`: so that several processes can fill the folder, only the first of every second trial."""
        self._corpus, self._folder, self._share, self._cutter = corpus, folder, share, _Cutter()
        self._encoded = None

    def _kept(self, name: str, make):
        file = self._folder / f"{crc32(name.encode()):08x}{crc32(name[::-1].encode()):08x}.pickle"
        if not file.exists():
            file.write_bytes(pickle.dumps(make()))
        return pickle.loads(file.read_bytes())

    def _cut(self, trial: Trial) -> tuple[list, list]:
        """The clips of what the trial's speaker said, in one piece, and those of all other utterances."""
        audio = trial.audio()
        found = self._cutter.cut(audio)
        said = [
            each
            for each in found
            if each[1] > BEFORE / RATE + 0.1 and each[0] < (len(audio) - AFTER) / RATE - 0.1
        ]
        others = [clips for _, _, clips in found if all(clips is not each[2] for each in said)]
        if trial.expected is None or len(said) < 2:
            return [clips for _, _, clips in said], others
        whole = audio[max(round((said[0][0] - 0.45) * RATE), 0) : round((said[-1][1] + 0.38) * RATE)]
        return [(whole, whole)], others

    def __iter__(self) -> Iterator[Cut]:
        for kind, text, trial, vocabulary in islice(
            _trials(self._corpus), self._share[0], None, self._share[1]
        ):
            said, others = self._kept(f"cut {trial.name}", partial(self._cut, trial))
            if kind == "game" and len(said) > 1:
                continue  # talk in pieces, which the ear would judge as one
            for n, clips in enumerate(said):
                yield (cut := Cut(name := f"{trial.name} {n}", kind, trial, vocabulary, text, clips))
                if kind in ("word", "phrase") and crc32(name.encode()) % (3 if kind == "word" else 1) == 0:
                    without = _question(tuple(each for each in trial.phrases if each != text), trial.language)
                    yield replace(cut, kind="off the menu", vocabulary=without)
            for n, clips in enumerate(others):
                yield Cut(f"{trial.name} other {n}", "talk", trial, vocabulary, None, clips)

    def opinion(self, cut: Cut, model: str) -> Opinion:
        def hear() -> Opinion:
            hearing, clip = _model(model, cut.trial.language), cut.clips[0]
            if model != PARAKEET:
                return hearing.opinion(clip, cut.vocabulary)
            if not (self._encoded and self._encoded[0] is clip):
                self._encoded = clip, hearing.encode(clip)
            return replace(
                hearing.opinion_of(*self._encoded[1], len(clip) / RATE, cut.vocabulary), mended=None
            )

        return self._kept(f"{model} 0 {cut.kind} {cut.name}", hear)


@cache
def _model(name: str, language: str) -> Parakeet | Whisper | WhisperScores:
    if name == WhisperScores.name:
        return WhisperScores(_model(QUICK_WHISPER, language))
    return (Parakeet if name == PARAKEET else Whisper)(obtain(name), language)
