"""Evidence in, chances out. The weights are fitted by `python -m benchmarks.hearing.fitting`."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from narrator.phrases.meaning.situation import Features

WEIGHTS = Path(__file__).with_name("judgement.json")


@dataclass(frozen=True)
class Judgement:
    """For one series of looks, such as "parakeet+whisper"."""

    least: dict[str, float]  # the chance that it takes to "act", "ask", count an "attempt", "look again"
    inner: dict[str, list[float]]  # from each kind of evidence to a few bent lines, and one straight one
    outer: list[float]

    def chances(self, evidence: Sequence[Features]) -> NDArray[np.float64]:
        """That each candidate is what was meant. The rest of the chance is for none of them."""
        table = np.array(
            [[(each | {"always": 1}).get(name, 0) for name in self.inner] for each in evidence], float
        )
        inner = np.einsum(
            "ce,el->cl", table.reshape(-1, len(self.inner)), np.array(list(self.inner.values()))
        )
        scores = inner[:, 0] + (np.tanh(inner[:, 1:]) * self.outer).sum(axis=1)
        return np.asarray(np.exp(scores - np.logaddexp.reduce([0, *scores])))


@cache
def judgement(looks: str) -> Judgement:
    return Judgement(**json.loads(WEIGHTS.read_text(encoding="utf-8"))[looks])
