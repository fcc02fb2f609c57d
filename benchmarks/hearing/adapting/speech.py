"""Clean speech with its text: the fitting half's words, stretches of its sentences, synthetic answers."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from zlib import crc32

import numpy as np

from benchmarks.hearing.corpus import Corpus, Trial
from benchmarks.hearing.rooms import AFTER, BEFORE, RATE
from narrator.phrases.commands import command_book
from narrator.phrases.spelling import normalise
from narrator.phrases.templates import yes_or_no
from narrator.speech.hearing.parakeet.network import BLANK, Network, spectrum
from narrator.speech.hearing.utterances import Frames
from tests.support.speakers import espeak, john, ljspeech, pico

FRAME = RATE * 8 // 100
NOT_FREE_ENOUGH = ("gcompris", "fsdd")  # their licences would bind the weights
SYNTHETIC = 900  # texts for each language
VOICES = {
    "en": [john, ljspeech, john, ljspeech, partial(pico, language="en-GB"), partial(pico, language="en-US")],
    "de": [pico] * 6 + [partial(espeak, voice="de"), partial(espeak, voice="de+f2")],
}


@dataclass(frozen=True)
class Spoken:
    kind: str  # "word", "sentence", "stretch" or "synthetic"
    language: str
    text: str
    sound: np.ndarray


def is_kept_apart(speaker: str) -> bool:
    """These speakers of the fitting half show the judgement how the layers do on strangers."""
    return speaker == "hd-08" or (
        not speaker.startswith(("hd-", "kerstin")) and crc32(speaker.encode()) % 8 < 2
    )


def trimmed(sound: np.ndarray) -> np.ndarray:
    levels = np.abs(sound[: len(sound) // 160 * 160]).reshape(-1, 160).max(axis=1)
    loud = np.flatnonzero(levels > levels.max() / 25)
    return sound[max(loud[0] - 4, 0) * 160 : (loud[-1] + 4) * 160]


def _usable(trials: Iterator[Trial]) -> Iterator[tuple[Trial, np.ndarray]]:
    for trial in trials:
        if not (is_kept_apart(trial.speaker) or trial.name.startswith(NOT_FREE_ENOUGH)):
            yield trial, trimmed(trial.audio()[BEFORE:-AFTER])


def _words_in(network: Network, sound: np.ndarray) -> list[list]:
    """Each word as plain Parakeet hears it in clean speech: its text, its first sample and its chance."""
    frames, _ = network.encode(spectrum(sound))
    tokens, frame, words = (), 0, []
    while frame < len(frames) and len(tokens) < 3 * len(frames):
        chances, steps = network.chances(frames[frame : frame + 1] + network.expectations([tokens])[0])
        if (token := int(chances.argmax())) != BLANK:
            tokens, piece = (*tokens, token), network.pieces[token]
            if piece.startswith("▁") or not words:
                words.append(["", frame * FRAME, 1.0])
            if any(map(str.isalnum, piece)) or piece == "'":
                words[-1][0] += piece.strip("▁")
                words[-1][2] *= chances.max()
        frame += max(int(steps.argmax()), token == BLANK)
    return words


def _quietest_near(sound: np.ndarray, sample: int) -> int:
    around = range(max(sample - FRAME, 0), max(min(sample + FRAME, len(sound) - 160), 1), 80)
    return min(around, key=lambda start: np.abs(sound[start : start + 160]).sum(), default=len(sound))


def _stretches(language: str, sound: np.ndarray, words: list[list]) -> Iterator[Spoken]:
    cuts = [0, *(_quietest_near(sound, word[1]) for word in words[1:]), len(sound)]
    for first in range(len(words)):
        for end in range(first + 1, min(first + 4, len(words)) + 1):
            text, seconds = " ".join(word[0] for word in words[first:end]), (cuts[end] - cuts[first]) / RATE
            believed = min(word[2] for word in words[first:end]) > 0.6
            if believed and 0.3 < seconds < 1.6 and re.fullmatch(r"[a-zA-ZäöüÄÖÜß' ]{3,}", text):
                stretch = sound[cuts[first] : cuts[end]]
                fade = np.minimum(np.minimum(np.arange(len(stretch)), np.arange(len(stretch))[::-1]) / 240, 1)
                yield Spoken("stretch", language, text, trimmed((stretch * fade).astype(np.float32)))


def _sentences_of(sound: np.ndarray) -> Iterator[np.ndarray]:
    frames, blocks = Frames(), sound[: len(sound) // 512 * 512].reshape(-1, 512)
    voiced = np.flatnonzero([frames.measure(block, True).voice > 0.5 for block in blocks])
    for run in np.split(voiced, np.flatnonzero(np.diff(voiced) > 12) + 1):
        if len(run) > 15 and run[-1] - run[0] < 250:
            yield blocks[max(run[0] - 5, 0) : run[-1] + 5].ravel()


def real_speech(corpus: Corpus, network: Network) -> Iterator[Spoken]:
    for trial, sound in _usable(corpus.words("quiet")):
        yield Spoken("word", trial.language, trial.expected, sound)
    for trial, sound in _usable(corpus.phrases("quiet")):
        words = _words_in(network, sound)
        heard = " ".join(word[0] for word in words)
        agrees = normalise(heard, trial.language) == normalise(trial.expected, trial.language)
        if trial.language == "en" or agrees:  # a German label lacks its capitals
            text = heard if agrees and not re.search(r"\d", heard) else re.sub(r"\bi\b", "I", trial.expected)
            yield Spoken("sentence", trial.language, text, sound)
        yield from _stretches(trial.language, sound, words) if agrees else ()
    long = ((trial, trial.audio()) for trial in corpus.long_talk())
    for trial, recording in (*list(_usable(corpus.talk()))[::2], *long):
        for sound in _sentences_of(recording):
            yield from _stretches(trial.language, sound, _words_in(network, sound))


def synthetic_speech(language: str) -> Iterator[Spoken]:
    """What players say, so that the layers learn no small set of words."""
    chance, said = random.Random(language), set()
    for file in sorted(Path(__file__).parents[2].glob(f"understanding/training/*/*.{language}.tsv")):
        for line in file.read_text(encoding="utf-8").splitlines()[1:]:
            words = re.findall(r"[^\W\d]+(?:'\w+)?", line.split("\t")[1])
            said |= {" ".join(words)} if 0 < len(words) < 5 else {word for word in words if len(word) > 3}
    commands = [phrase.wordings[0] for phrase in command_book(language).phrases]
    common = [*(each for each in commands if " " not in each), *yes_or_no(language, "yes")[:1] * 4]
    common += yes_or_no(language, "no")[:1] * 4
    for text in common * 4 + chance.sample(sorted(said), SYNTHETIC):
        yield Spoken("synthetic", language, text, chance.choice(VOICES[language])(text + chance.choice(".!")))
