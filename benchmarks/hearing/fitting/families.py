"""The word prints that the narrator comes with, and made-up families for the judgement to learn from."""

import random
from collections import defaultdict
from functools import cache

import numpy as np

from benchmarks.hearing.adapting.speech import NOT_FREE_ENOUGH
from benchmarks.hearing.fitting.utterances import Cut
from narrator.language import LANGUAGES
from narrator.phrases.heard import WordPrint
from narrator.phrases.spelling import normalise
from narrator.speech.hearing.prints import FITTED, WordPrints, direction

_AXES, _FEWEST_TAKES = 256, 6
_MISLABELLED, _WITHOUT_A_COMMON_PRINT = 0.05, 0.2


def _recording(cut: Cut) -> str:
    return cut.name.split()[0]


def _projection(heard: list[tuple[Cut, np.ndarray]]) -> dict[str, np.ndarray]:
    """Whatever differs between one recording's trips through several rooms is shrunk."""
    sounds = np.array([sound for _, sound in heard])
    centre, spread = sounds.mean(axis=0), sounds.std(axis=0)
    trips = defaultdict(list)
    for cut, sound in heard:
        trips[_recording(cut)].append((sound - centre) / spread)
    nuisance = np.vstack([each - np.mean(each, axis=0) for each in trips.values()])
    variances, directions = np.linalg.eigh(np.cov(nuisance.T))
    shrinking = directions / np.sqrt(variances + 2 * variances.mean())
    widest = np.linalg.eigh(np.cov(((sounds - centre) / spread @ shrinking).T))[1][:, -_AXES:]
    return {"centre": centre, "axes": (shrinking @ widest / spread[:, None]).astype(np.float16)}


class Families:
    """Making it writes prints.npz."""

    def __init__(self, heard: list[tuple[Cut, np.ndarray]]) -> None:
        heard = [(cut, sound) for cut, sound in heard if not cut.name.startswith(NOT_FREE_ENOUGH)]
        np.savez(FITTED, **(projection := _projection(heard)))
        self._chance, self._words, self._common = (
            random.Random(0),
            defaultdict(list),
            cache(self._common_without),
        )
        for cut, sound in (each for each in heard if each[0].kind == "word"):
            self._words[cut.trial.language, cut.trial.expected].append((cut, sound, direction(sound)))
        common = {
            f"{each} {word}": rows for each in LANGUAGES for word, rows in self._common(each, None).items()
        }
        np.savez(FITTED, **projection, **{name: rows.astype(np.float16) for name, rows in common.items()})

    def _common_without(self, language: str, speaker: str | None) -> dict[str, np.ndarray]:
        common = {}
        for (of, word), takes in self._words.items():
            groups = defaultdict(list)
            for cut, _, heard in takes:
                groups[cut.trial.group] += [heard] * (of == language and cut.trial.speaker != speaker)
            if means := [np.mean(each, axis=0) for each in groups.values() if len(each) >= _FEWEST_TAKES]:
                common[normalise(word, language)] = means / np.linalg.norm(means, axis=1, keepdims=True)
        return common

    def newcomers(self, cut: Cut) -> WordPrints:
        """The common prints lack this speaker, and some words, as they lack most words of a game."""
        prints, common = WordPrints(cut.trial.language), self._common(cut.trial.language, cut.trial.speaker)
        prints.common = {
            word: rows for word, rows in common.items() if self._chance.random() > _WITHOUT_A_COMMON_PRINT
        }
        return prints

    def regulars(self, cut: Cut) -> WordPrints:
        """Some words or all, by this speaker, by others or by both, but never from this very recording."""
        chance, language, prints = self._chance, cut.trial.language, self.newcomers(cut)
        share, takes, whose = chance.choice([0.3, 0.6, 1, 1]), chance.choice([1, 2, 3, 3, 6]), chance.random()
        words = [word for of, word in self._words if of == language and chance.random() < share]
        for word in words:
            said = [each for each in self._words[language, word] if _recording(each[0]) != _recording(cut)]
            own = [each for each in said if each[0].trial.speaker == cut.trial.speaker]
            others = [each for each in said if each[0].trial.speaker != cut.trial.speaker]
            pool = (own or others) if whose < 0.5 else others if whose < 0.8 else own + others[: len(own) + 3]
            for _, sound, _ in chance.sample(pool, min(takes, len(pool))):
                prints.add(
                    [WordPrint(chance.choice(words) if chance.random() < _MISLABELLED else word, sound)]
                )
        return prints
