"""Vosk with a grammar of what may be said, and a gate behind it.

A grammar makes Vosk hear its phrases in any talk, often with full confidence. So a phrase counts
only if a second pass, free to hear any word of the language, hears much the same.
"""

import json
import sys
from collections.abc import Iterable
from contextlib import chdir
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import vosk

from narrator.audio.sound import HEARING_RATE, Samples, to_pcm
from narrator.language import Language, Problem
from narrator.phrases.commands import REPEAT, SKIP, STOP
from narrator.phrases.lexicon import lexicon, written_lexicon
from narrator.phrases.sounds import likeness
from narrator.phrases.spelling import as_spoken, words_of
from narrator.phrases.vocabulary import Match, PhraseBook, Vocabulary
from narrator.speech.hearing.hesitation import UNCLEAR
from narrator.speech.hearing.recogniser import LONGEST_ANSWER_SECONDS, Verdict
from narrator.speech.hearing.spectrogram import levelled

_UNKNOWN_TOKENS = ("[unk]", "<UNK>", "<unk>")  # it differs by model
_FRAMING = ("address", "fillers", "openers", "deciding", "decided", "articles", "negations")
_CALLS = (STOP, REPEAT, SKIP)
_OF_A_COMMAND = 3  # wordings; the free pass finds the others
_CONFIDENT = 0.8
_SOUNDS_NEAR = 0.6


class VoskRecogniser:
    """It is also a `Spotter`."""

    name = "vosk"

    def __init__(self, folder: Path, language: Language) -> None:
        self._language = language
        self._model = _load(folder)
        self._unknown = [token for token in _UNKNOWN_TOKENS if self._knows(token)][:1]
        self._framing = self._sayable(entry for name in _FRAMING for entry in written_lexicon(language)[name])
        self._commands: WeakKeyDictionary[PhraseBook, list[str]] = WeakKeyDictionary()
        self._free: Any = None
        self._spotting: Any = None
        self._calls: list[str] = []

    def warm_up(self) -> None:
        """The free pass takes seconds over its first speech."""
        self._free = vosk.KaldiRecognizer(self._model, HEARING_RATE)
        hiss = np.random.default_rng(0).normal(0, 0.1, HEARING_RATE).astype(np.float32)
        _decode(self._free, to_pcm(hiss).tobytes())

    def grammar(self, vocabulary: Vocabulary) -> list[str]:
        """Vosk weighs a word by how many lines have it, so the answers come as often as all the commands."""
        for book in vocabulary.standing:
            if book not in self._commands:
                usual = (wording for phrase in book.phrases for wording in phrase.wordings[:_OF_A_COMMAND])
                self._commands[book] = self._sayable(usual)
        others = [*(line for book in vocabulary.standing for line in self._commands[book]), *self._framing]
        answers = self._sayable(vocabulary.answers.written.values())
        return [*answers * (len(others) // max(len(answers), 1) + 1), *others, *self._unknown]

    def listen(self, clip: Samples, vocabulary: Vocabulary) -> Verdict:
        if len(clip) > LONGEST_ANSWER_SECONDS * HEARING_RATE:
            return UNCLEAR  # talk, which the free pass would take seconds over
        if self._free is None:
            self.warm_up()
        pcm = to_pcm(levelled(clip)).tobytes()
        free_text, grammar = _text(_decode(self._free, pcm)), self.grammar(vocabulary)
        return (
            self._gate(_decode(self._bound_to(grammar), pcm), free_text, vocabulary)
            if grammar
            else Verdict(free_text)
        )

    def begin(self, vocabulary: Vocabulary) -> None:
        phrases = (phrase for book in (vocabulary.answers, *vocabulary.standing) for phrase in book.phrases)
        calls = (
            wording for each in phrases if each.key in _CALLS for wording in each.wordings[:_OF_A_COMMAND]
        )
        self._calls = self._sayable(calls)
        # With the whole grammar: one of the calls alone would be found in any word.
        self._spotting = self._bound_to(self.grammar(vocabulary)) if self._calls else None

    def call_in(self, further: Samples) -> str | None:
        if self._spotting is None:
            return None
        ended = self._spotting.AcceptWaveform(to_pcm(further).tobytes())
        said = json.loads(self._spotting.Result() if ended else self._spotting.PartialResult())
        text: str = said.get("text") or said.get("partial", "")
        return text if text in self._calls else None

    def _gate(self, words: list[dict[str, Any]], free_text: str, vocabulary: Vocabulary) -> Verdict:
        text = _text(words)
        match = None if any(word["word"] in self._unknown for word in words) else vocabulary.match(text)
        free_match = vocabulary.match(free_text)
        if match is None:
            return Verdict(free_text, free_match or vocabulary.overheard(free_text))
        confident = min(word["conf"] for word in words) >= _CONFIDENT and not match.doubtful
        if free_match:
            return Verdict(free_text, free_match, sure=confident and free_match.phrase == match.phrase)
        return self._by_sound(text, match, confident, free_text)

    def _by_sound(self, text: str, match: Match, confident: bool, free_text: str) -> Verdict:
        """The free pass heard other words. Only a slip of spelling, such as "would" for "wood", is sure."""
        small_words = lexicon(self._language)
        said, free = words_of(text, self._language), words_of(free_text, self._language)
        alike = likeness(text, free_text, self._language)
        if alike < _SOUNDS_NEAR or len(free) > len(said) + 1:
            return Verdict(free_text)
        if small_words.negates(said) != small_words.negates(free):
            return Verdict(free_text)
        # Nothing less will do: "keins" is nearly "eins", and "built the farm" nearly "build the farm".
        return Verdict(text, match, sure=confident and alike == 1)

    def _bound_to(self, grammar: list[str]) -> Any:
        """Always a new one: changing a used one's grammar can abort the process, as can an empty grammar."""
        return vosk.KaldiRecognizer(self._model, HEARING_RATE, json.dumps(grammar, ensure_ascii=False))

    def _knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) != -1)

    def _sayable(self, wordings: Iterable[str]) -> list[str]:
        """A wording with a word that the model lacks is left out whole: Vosk would keep the rest of it."""
        spoken = (as_spoken(wording, self._language) for wording in wordings)
        return [line for line in spoken if line and all(map(self._knows, line.split()))]


def _decode(recogniser: Any, pcm: bytes) -> list[dict[str, Any]]:
    recogniser.SetWords(True)
    recogniser.AcceptWaveform(pcm)
    words: list[dict[str, Any]] = json.loads(recogniser.FinalResult()).get("result", [])
    return words


def _text(words: list[dict[str, Any]]) -> str:
    return " ".join(word["word"] for word in words)


def _load(folder: Path) -> Any:
    vosk.SetLogLevel(-2)
    try:
        if sys.platform == "win32" and not str(folder).isascii():  # Kaldi cannot open such a path there
            with chdir(folder):
                return vosk.Model(".")
        return vosk.Model(str(folder))
    except Exception as error:  # Vosk raises nothing more specific
        raise Problem("hearing.damaged-model", folder=folder) from error
