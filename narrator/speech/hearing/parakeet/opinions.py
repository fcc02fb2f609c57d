"""What Parakeet makes of a clip: its free reading, and the likelihood of the listed wordings."""

import re
from bisect import bisect_left
from dataclasses import replace
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

import numpy as np

from narrator.audio.sound import HEARING_RATE, Samples
from narrator.language import Language
from narrator.phrases.spelling import normalise
from narrator.phrases.vocabulary import PhraseBook, Vocabulary
from narrator.speech.hearing.parakeet.network import Network, spectrum
from narrator.speech.hearing.parakeet.search import Beam, Search
from narrator.speech.hearing.recogniser import LONGEST_ANSWER_SECONDS, Opinion
from narrator.speech.hearing.slips import without_a_slip
from narrator.speech.hearing.spectrogram import Matrix

# These bound the time that a search takes. They decide nothing.
_FREE, _TALK = Beam(width=3, spread=4, floor=-90), Beam(width=1, spread=0, floor=-200)
_ANSWERS, _STANDING = Beam(width=6, spread=10, floor=-32), Beam(width=3, spread=5, floor=-12)
_LIKELY_SLIP = 7.0  # how much less likely a text may be, with an option's word in it
_SILENCE = -1.5  # a sentence has so many spellings that each may be less likely than nothing at all
_LONGEST_PRINT = 2.5  # seconds of a clip
_BEFORE_THE_SPEECH = 4  # frames


class _Wordings:
    """By their letters alone, since a model may put spaces and capitals anywhere."""

    def __init__(self, written: dict[str, str]) -> None:
        self.written = {plain.replace(" ", ""): wording for plain, wording in reversed(written.items())}
        self._sorted = sorted(self.written)

    def begin_with(self, letters: str) -> bool:
        place = bisect_left(self._sorted, letters)
        return place < len(self._sorted) and self._sorted[place].startswith(letters)


class Parakeet:
    name = "parakeet"

    def __init__(self, folder: Path, language: Language) -> None:
        self._network, self._language = Network(folder, language), language
        self._letters = [self._letters_of(piece) for piece in self._network.pieces]
        self._silent = [token for token, letters in enumerate(self._letters) if not letters]
        self._by_book: WeakKeyDictionary[PhraseBook, _Wordings] = WeakKeyDictionary()

    def opinion(self, clip: Samples, vocabulary: Vocabulary) -> Opinion:
        return self.opinion_of(*self.encode(clip), len(clip) / HEARING_RATE, vocabulary)

    def encode(self, clip: Samples) -> tuple[Matrix, Matrix]:
        return self._network.encode(spectrum(clip))

    def opinion_of(self, frames: Matrix, sounds: Matrix, seconds: float, vocabulary: Vocabulary) -> Opinion:
        search = Search(self._network, frames, self._letters, self._silent)
        is_talk = seconds > LONGEST_ANSWER_SECONDS
        free = search.texts(lambda letters: "  " not in letters, _TALK if is_talk else _FREE)
        wordings: dict[str, float] = {}
        if not is_talk:
            found = self._listed(search, [self._wordings(vocabulary.answers, vocabulary)], _ANSWERS)
            found = (
                self._listed(search, [self._wordings(book) for book in vocabulary.standing], _STANDING)
                | found
            )
            for letters, (wording, likelihood) in found.items():
                wordings[wording] = float(np.logaddexp(wordings.get(wording, -np.inf), likelihood))
                free[letters] = max(likelihood, free.get(letters, likelihood))
        best, *others = sorted(free, key=lambda letters: -free[letters])[:3] or [""]
        spoke = best.strip() and search.nothing < max(free[best], _SILENCE)
        texts = {
            search.written(letters): free[letters]
            for letters in (others if spoke else [best])
            if letters.strip()
        }
        is_printable = seconds < _LONGEST_PRINT
        return Opinion(
            search.written(best) if spoke else "",
            free[best] if spoke else search.nothing,
            wordings,
            texts,
            search.nothing,
            sounds[min(_BEFORE_THE_SPEECH, len(sounds) // 3) :].mean(axis=0) if is_printable else None,
            partial(self._without_a_slip, search, best, free[best], vocabulary)
            if spoke and not is_talk
            else None,
        )

    def _without_a_slip(
        self, search: Search, letters: str, likelihood: float, vocabulary: Vocabulary
    ) -> str | None:
        texts = without_a_slip(normalise(letters, self._language).split(), vocabulary)
        beam = replace(_ANSWERS, floor=likelihood - _LIKELY_SLIP)
        found = self._listed(search, [_Wordings({text: text for text in texts})], beam)
        spaced = {each: found[each][1] for each in found if each.replace("'", "").strip() == found[each][0]}
        best = max(spaced, key=spaced.__getitem__, default=None)
        return search.written(best) if best else None

    def _listed(self, search: Search, lists: list[_Wordings], beam: Beam) -> dict[str, tuple[str, float]]:
        found = search.texts(partial(self._may_begin, lists), beam)
        return {
            letters: (each.written[self._squeezed(letters)], likelihood)
            for letters, likelihood in found.items()
            for each in reversed(lists)
            if self._squeezed(letters) in each.written
        }

    def _may_begin(self, lists: list[_Wordings], letters: str) -> bool:
        squeezed = self._squeezed(letters)
        return "  " not in letters and any(each.begin_with(squeezed) for each in lists)

    def _squeezed(self, letters: str) -> str:
        squeezed = letters.replace(" ", "").replace("'", "")
        return squeezed if squeezed.isalpha() else normalise(letters, self._language).replace(" ", "")

    def _wordings(self, book: PhraseBook, with_parts_of: Vocabulary | None = None) -> _Wordings:
        if book not in self._by_book:
            parts = {" ".join(part): " ".join(part) for part in with_parts_of.parts} if with_parts_of else {}
            self._by_book[book] = _Wordings(book.written | {p: p for p in parts if p not in book.written})
        return self._by_book[book]

    def _letters_of(self, piece: str) -> str:
        """Empty for punctuation, for the model's own markers, and for the blank."""
        if piece.startswith("<"):
            return ""
        word = (
            piece
            if piece.isdecimal() or piece == "'"
            else re.sub(r"\s", "", normalise(piece, self._language))
        )
        return " " * piece.startswith("▁") + word
