"""Which texts a clip may be, and how likely each is, summed over its timings and spellings."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from narrator.speech.hearing.parakeet.network import BLANK, Network, Tokens
from narrator.speech.hearing.spectrogram import Matrix

Chances = NDArray[np.float64]

_LONGEST_STEP = 4  # frames
_NEGLIGIBLE = 1e-4  # of a beginning's own chance
_TOKENS_TRIED = 300
_MARKS, _PUNCTUATED = ",.!?", 0.4


@dataclass(frozen=True)
class Beam:
    """At most `width` beginnings are followed, none more than `spread` behind the best or below `floor`."""

    width: int
    spread: float
    floor: float


@dataclass
class _Beginning:
    tokens: Tokens
    letters: str
    arrives: Chances  # that it has just been written at each frame, or past the last
    whole: float = 0.0  # that nothing follows
    mark: str = ""  # the punctuation that probably does
    following: list[tuple[int, float]] = field(default_factory=list)  # tokens and their chances, best first
    # From frame `first` on: the chance of being there, and those of each token and each step.
    first: int = 0
    at: tuple[Chances, Matrix, Matrix] | None = None


class Search:
    """For one clip. `letters` is what each token adds to a text; one that adds nothing counts as a pause."""

    def __init__(self, network: Network, frames: Matrix, letters: Sequence[str], silent: list[int]) -> None:
        self._network, self._frames, self._letters = network, frames, letters
        self._silent, self._marks = [*silent, BLANK], [network.pieces.index(mark) for mark in _MARKS]
        self._root = _Beginning((), "", np.eye(1, len(frames) + _LONGEST_STEP)[0])
        self._known: dict[Tokens, _Beginning] = {(): self._root}
        self._look_past([self._root])

    @property
    def nothing(self) -> float:
        return math.log(self._root.whole + 1e-30)

    def texts(self, may_begin: Callable[[str], bool], beam: Beam) -> dict[str, float]:
        """The logarithm of each one's likelihood, by its letters."""
        wholes: dict[str, float] = defaultdict(float)
        followed, floor = [self._root], math.exp(beam.floor)
        while followed:
            least = max(floor, max(wholes.values(), default=0) * math.exp(-beam.spread))
            followed = self._next(followed, may_begin, beam, least)
            self._look_past([beginning for beginning in followed if beginning.at is None])
            for beginning in followed:
                wholes[beginning.letters] += beginning.whole
        return {letters: math.log(chance) for letters, chance in wholes.items() if chance > floor}

    def written(self, letters: str) -> str:
        """The likeliest way to write a text that was found, with its capitals and punctuation."""
        tokens = max(
            (each for each in self._known.values() if each.letters == letters), key=lambda each: each.whole
        ).tokens
        pieces = (
            self._network.pieces[tokens[end]] + self._known[tokens[: end + 1]].mark
            for end in range(len(tokens))
        )
        return "".join(pieces).replace("▁", " ").strip()

    def _next(
        self, followed: list[_Beginning], may_begin: Callable[[str], bool], beam: Beam, least: float
    ) -> list[_Beginning]:
        steps = []
        for before in followed:
            taken = 0
            for token, chance in before.following:
                if chance < least or taken == beam.width:
                    break
                if self._letters[token] and may_begin(before.letters + self._letters[token]):
                    steps.append((chance, token, before))
                    taken += 1
                    least = max(least, chance * math.exp(-beam.spread))
        steps.sort(key=lambda step: -step[0])
        return [
            self._after(before, token) for chance, token, before in steps[: beam.width] if chance >= least
        ]

    def _after(self, before: _Beginning, token: int) -> _Beginning:
        if (tokens := (*before.tokens, token)) not in self._known:
            assert before.at
            there, chances, steps = before.at
            arrives, written = np.zeros_like(before.arrives), there * chances[:, token]
            for step in range(_LONGEST_STEP + 1):
                arrives[before.first + step :][: len(written)] += written * steps[:, step]
            self._known[tokens] = _Beginning(tokens, before.letters + self._letters[token], arrives)
        return self._known[tokens]

    def _look_past(self, beginnings: list[_Beginning]) -> None:
        """What may follow each, in one run of the joint."""
        if not beginnings:
            return
        count = len(self._frames)
        for each in beginnings:
            each.first = min(int(np.argmax(each.arrives > each.arrives.sum() * _NEGLIGIBLE)), count - 1)
        expected = self._network.expectations([each.tokens for each in beginnings])
        rows = [
            self._frames[each.first :] + vector for each, vector in zip(beginnings, expected, strict=True)
        ]
        bounds = np.cumsum([len(each) for each in rows])[:-1]
        all_chances, all_steps = (np.split(part, bounds) for part in self._network.chances(np.vstack(rows)))
        for each, chances, steps in zip(beginnings, all_chances, all_steps, strict=True):
            moves = chances[:, self._silent].sum(axis=1, keepdims=True) * steps[:, 1:]
            there = each.arrives[each.first :].copy()
            for frame, move in enumerate(moves):
                there[frame + 1 : frame + 1 + _LONGEST_STEP] += there[frame] * move
            there, each.whole = there[: len(moves)], float(there[len(moves) :].sum())
            scale = there.max() + 1e-300
            following = np.einsum("f,ft->t", (there / scale).astype(np.float32), chances[:, :BLANK])
            best = np.argpartition(-following, _TOKENS_TRIED)[:_TOKENS_TRIED]
            best = best[np.argsort(-following[best])]
            each.following = list(zip(best.tolist(), (following[best] * scale).tolist(), strict=True))
            marks = following[self._marks] * scale
            each.mark = _MARKS[marks.argmax()] if marks.sum() > _PUNCTUATED * each.arrives.sum() else ""
            each.at = there, chances, steps
