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

import vosk

from narrator.audio.sound import HEARING_RATE, Samples, to_pcm
from narrator.language import Language, Problem
from narrator.phrases.lexicon import lexicon, written_lexicon
from narrator.phrases.sounds import likeness
from narrator.phrases.spelling import as_spoken, words_of
from narrator.phrases.vocabulary import Match, PhraseBook, Vocabulary
from narrator.speech.hearing.recogniser import LONGEST_ANSWER_SECONDS, Verdict, levelled

_UNKNOWN_TOKENS = ("[unk]", "<UNK>", "<unk>")  # it differs by model
_FRAMING = ("address", "fillers", "openers", "deciding", "decided", "articles", "negations")
_RENEW_AFTER = 200
_CONFIDENT = 0.8
_SOUNDS_NEAR = 0.6


class VoskRecogniser:
    name = "vosk"

    def __init__(self, folder: Path, language: Language) -> None:
        self._language = language
        self._model = _load(folder)
        self._unknown = [token for token in _UNKNOWN_TOKENS if self._knows(token)][:1]
        self._framing = self._sayable(entry for name in _FRAMING for entry in written_lexicon(language)[name])
        self._by_book: WeakKeyDictionary[PhraseBook, list[str]] = WeakKeyDictionary()
        self._free: Any = None
        self._utterances = 0

    def grammar(self, vocabulary: Vocabulary) -> list[str]:
        """A wording with a word that the model lacks is left out whole: Vosk would keep the rest of it."""
        books = vocabulary.answers, *vocabulary.standing
        for book in books:
            if book not in self._by_book:
                self._by_book[book] = self._sayable(book.written.values())
        return [*(line for book in books for line in self._by_book[book]), *self._framing, *self._unknown]

    def listen(self, clip: Samples, vocabulary: Vocabulary) -> Verdict:
        pcm = to_pcm(levelled(clip)).tobytes()
        free_text = _text(_decode(self._free_recogniser(), pcm))
        grammar = self.grammar(vocabulary)
        if not grammar or len(clip) > LONGEST_ANSWER_SECONDS * HEARING_RATE:  # an empty one crashes Vosk
            return Verdict(free_text)
        return self._gate(_decode(self._recogniser_for(grammar), pcm), free_text, vocabulary)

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

    def _free_recogniser(self) -> Any:
        """Kept, because its first utterance takes four times as long; renewed, because it grows."""
        if self._utterances % _RENEW_AFTER == 0:
            self._free = vosk.KaldiRecognizer(self._model, HEARING_RATE)
        self._utterances += 1
        return self._free

    def _recogniser_for(self, grammar: list[str]) -> Any:
        """Always a new one: changing the grammar of a used one can abort the process."""
        return vosk.KaldiRecognizer(self._model, HEARING_RATE, json.dumps(grammar, ensure_ascii=False))

    def _knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) != -1)

    def _sayable(self, wordings: Iterable[str]) -> list[str]:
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
