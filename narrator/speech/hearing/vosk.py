"""Vosk with a grammar of what may be said, and a gate behind it.

A grammar makes Vosk hear its phrases in any talk, often with full confidence. So a phrase counts
only if a second pass, free to hear any word of the language, hears much the same.
"""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import chdir
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import vosk

from narrator.audio.sound import HEARING_RATE, Samples, to_pcm
from narrator.language import Language, Problem
from narrator.phrases.lexicon import lexicon, written_lexicon
from narrator.phrases.sounds import likeness
from narrator.phrases.spelling import as_spoken, words_of
from narrator.phrases.vocabulary import Match, PhraseBook, Vocabulary
from narrator.speech.hearing.recogniser import LONGEST_ANSWER_SECONDS, Verdict

_UNKNOWN_TOKENS = ("[unk]", "<UNK>", "<unk>")  # it differs by model
_FRAMING = ("address", "fillers", "openers", "deciding", "decided", "articles", "negations")
_CONFIDENT = 0.8
_SOUNDS_THE_SAME, _SOUNDS_NEAR = 0.85, 0.6


class VoskRecogniser:
    name = "vosk"

    def __init__(self, folder: Path, language: Language) -> None:
        self._language = language
        self._model = _load(folder)
        self._unknown = [token for token in _UNKNOWN_TOKENS if self._knows(token)][:1]
        self._framing = self._sayable(entry for name in _FRAMING for entry in written_lexicon(language)[name])
        self._by_book: WeakKeyDictionary[PhraseBook, list[str]] = WeakKeyDictionary()

    def grammar(self, vocabulary: Vocabulary) -> list[str]:
        """A wording with a word that the model lacks is left out whole: Vosk would keep the rest of it."""
        books = vocabulary.answers, *vocabulary.standing
        for book in books:
            if book not in self._by_book:
                self._by_book[book] = self._sayable(book.written.values())
        return [*(line for book in books for line in self._by_book[book]), *self._framing, *self._unknown]

    def listen(self, clip: Samples, vocabulary: Vocabulary) -> Iterator[Verdict]:
        pcm = to_pcm(clip * np.float32(0.5 / max(float(np.abs(clip).max()), 0.01))).tobytes()
        free_text = _text(self._decode(pcm))
        grammar = self.grammar(vocabulary)
        if not grammar or len(clip) > LONGEST_ANSWER_SECONDS * HEARING_RATE:  # an empty one crashes Vosk
            yield Verdict(free_text)
        else:
            yield self._gate(self._decode(pcm, grammar), free_text, vocabulary)

    def _gate(self, words: list[dict[str, Any]], free_text: str, vocabulary: Vocabulary) -> Verdict:
        text = _text(words)
        match = None if any(word["word"] in self._unknown for word in words) else vocabulary.match(text)
        free_match = vocabulary.match(free_text)
        if match is None:
            return Verdict(free_text, free_match)
        confident = min(word["conf"] for word in words) >= _CONFIDENT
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
        needed = _SOUNDS_THE_SAME if len(said) == 1 else 1.0  # "built the farm" is nearly "build the farm"
        return Verdict(text, match, sure=confident and alike >= needed)

    def _decode(self, pcm: bytes, grammar: list[str] | None = None) -> list[dict[str, Any]]:
        # A new recogniser each time: a used one aborts on a change of grammar, and grows without end.
        extra = [json.dumps(grammar, ensure_ascii=False)] if grammar else []
        recogniser = vosk.KaldiRecognizer(self._model, HEARING_RATE, *extra)
        recogniser.SetWords(True)
        results = [recogniser.Result()] if recogniser.AcceptWaveform(pcm) else []
        results.append(recogniser.FinalResult())
        return [word for result in results for word in json.loads(result).get("result", [])]

    def _knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) != -1)

    def _sayable(self, wordings: Iterable[str]) -> list[str]:
        spoken = (as_spoken(wording, self._language) for wording in wordings)
        return [line for line in spoken if line and all(map(self._knows, line.split()))]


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
