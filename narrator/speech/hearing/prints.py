"""How words sound: this family's own, and the commonest as anyone says them.

A print is one vector for a whole utterance, and no recording.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

import numpy as np

from narrator.language import Language
from narrator.phrases.heard import WordPrint
from narrator.phrases.meaning.situation import Features
from narrator.phrases.spelling import normalise
from narrator.speech.hearing.spectrogram import Matrix

FITTED = Path(__file__).with_name("prints.npz")  # by benchmarks/hearing/fitting
OF_EACH_WORDING, MOST_WORDINGS = 16, 80
_SUSPECTED = 2


@cache
def _fitted() -> dict[str, Matrix]:
    with np.load(FITTED) as fitted:
        return {name: part.astype(np.float32) for name, part in fitted.items()}


def direction(sound: Matrix) -> Matrix:
    """Along the axes that tell words apart, and not rooms or noises."""
    along = np.einsum("v,va->a", sound - _fitted()["centre"], _fitted()["axes"])
    return np.asarray(along / (np.linalg.norm(along) + 1e-9), np.float32)


class Resemblance:
    """Of one utterance, as cosines. Without any it is that of an utterance too long for a print."""

    def __init__(
        self, language: Language, own: Mapping[str, list[float]], common: Mapping[str, float]
    ) -> None:
        self._language, self._own = language, own
        # By the nearest two, so that one print under the wrong word cannot decide.
        self._support = {
            "own": {word: float(np.mean(each[:2])) for word, each in own.items()},
            "common": common,
        }

    def nearest(self) -> list[str]:
        ranked = (sorted(each, key=each.__getitem__, reverse=True) for each in self._support.values())
        return [wording for wordings in ranked for wording in wordings[:_SUSPECTED]]

    def evidence(self, text: str) -> Features:
        wording = normalise(text, self._language)
        evidence: Features = {}
        for kind, support in self._support.items():
            rival = max((cosine for other, cosine in support.items() if other != wording), default=0)
            if wording in support:
                lead = float(np.clip(support[wording] - rival, -0.25, 0.25))
                found = {"some": 1, "support": support[wording], "lead": lead}
            else:
                found = {"only of others": 1, "like another": rival} if support else {}
            evidence |= {f"{kind} prints: {name}": value for name, value in found.items()}
        if own := self._own.get(wording):
            evidence |= {"own prints: only one": len(own) == 1, "own prints: nearest": own[0]}
        return evidence


class WordPrints:
    """One thread may add to them while another compares."""

    def __init__(self, language: Language, prints: Iterable[WordPrint] = ()) -> None:
        self.language = language
        # For each word, the mean direction of adults' takes and that of children's.
        self.common = {name[3:]: rows for name, rows in _fitted().items() if name.startswith(f"{language} ")}
        self._own: dict[str, list[tuple[Matrix, Matrix]]] = {}  # the least recently said first
        self.add(prints)

    def add(self, prints: Iterable[WordPrint]) -> None:
        own = dict(self._own)
        for each in prints:
            wording = normalise(each.wording, self.language)
            own[wording] = [*own.pop(wording, []), (each.sound, direction(each.sound))][-OF_EACH_WORDING:]
        self._own = dict(list(own.items())[-MOST_WORDINGS:])

    def clear(self) -> None:
        self._own = {}

    def all(self) -> list[WordPrint]:
        return [WordPrint(wording, sound) for wording, each in self._own.items() for sound, _ in each]

    def resemblance(self, sound: Matrix | None) -> Resemblance:
        if sound is None:
            return Resemblance(self.language, {}, {})
        heard = direction(sound)
        own = {
            word: sorted((float(heard @ kept) for _, kept in each), reverse=True)
            for word, each in self._own.items()
        }
        return Resemblance(
            self.language, own, {word: float((rows @ heard).max()) for word, rows in self.common.items()}
        )
