"""How well the narrator hears: python -m benchmarks.hearing CORPUS

An answer is right if exactly its phrase comes out, wrong if another does, and otherwise missed. Where nothing
should come out, each phrase that does is a false action. docs/hearing.md has the conditions.
"""

import argparse
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import islice
from pathlib import Path

import numpy as np

from benchmarks.hearing.corpus import Corpus, Trial
from benchmarks.hearing.rooms import AFTER, BEFORE, RATE, padded, whispered
from benchmarks.hearing.synthetic import synthetic_trials
from narrator.cli.hear import question_with
from narrator.phrases.spelling import normalise
from narrator.speech.hearing.listening import answers_judged
from narrator.speech.hearing.opening import open_ear
from narrator.speech.hearing.tuning import learn_examples
from narrator.speech.sentence_model import open_sentence_model

MICROPHONES = {
    "offset": lambda speech: padded(speech * 0.03 / np.abs(speech).max()) + np.float32(0.07),
    "overdriven": lambda speech: padded(np.clip(speech * 9 / np.abs(speech).max(), -1, 1)),
    "whispered": lambda speech: padded(whispered(speech)),
}


def through(corpus: Corpus, microphone: str) -> Iterator[Trial]:
    def audio(trial: Trial):
        return MICROPHONES[microphone](trial.audio()[BEFORE:-AFTER])

    return (
        replace(trial, audio=partial(audio, trial)) for trial in islice(corpus.words("quiet"), 0, None, 4)
    )


def with_other_examples(corpus: Corpus, kind: str) -> Iterator[Trial]:
    """A guest meets another speaker's examples. Of spoilt ones, every sixth is filed under the next word."""
    trials = list(corpus.words_after_examples())
    sets = list({id(trial.examples): trial.examples for trial in trials}.values())
    others = {}
    for n, examples in enumerate(sets):
        words = [each.expected for each in examples[3:] + examples[:3]]
        spoilt = (replace(e, expected=words[m]) if m % 6 == 0 else e for m, e in enumerate(examples))
        others[id(examples)] = {"guest": sets[n - 1], "spoilt": tuple(spoilt), "no examples": ()}[kind]
    return (replace(trial, examples=others[id(trial.examples)]) for trial in trials)


CONDITIONS = {
    "quiet": lambda corpus: [*corpus.words("quiet"), *corpus.phrases("quiet")],
    "hard": lambda corpus: [*corpus.words("hard"), *corpus.phrases("hard")],
    "examples": lambda corpus: [trial for take in (0, 1) for trial in corpus.words_after_examples(take)],
    **{kind: partial(with_other_examples, kind=kind) for kind in ("no examples", "guest", "spoilt")},
    "uncommon": lambda corpus: corpus.words("hard"),  # as words that the ear has no common print of
    "off-menu": lambda corpus: corpus.phrases("hard", on_the_menu=False),
    "talk": lambda corpus: [*corpus.talk(), *corpus.long_talk(), *corpus.noise()],
    **{name: partial(through, microphone=name) for name in MICROPHONES},
    **{name: partial(synthetic_trials, name) for name in ("answers", "debate", "hesitation")},
}


class Hearing:
    """The very code behind `narrator hear`."""

    def __init__(self, language: str, recogniser: str | None) -> None:
        self._ear, self._examples = open_ear(language, recogniser), ()
        self._common = self._ear.prints and self._ear.prints.common
        self.uncommon = False

    def judged(self, trial: Trial, audio) -> list[tuple[str, bool]]:
        if self._ear.prints and trial.examples is not self._examples:
            self._examples = trial.examples
            self._ear.prints.clear()
            learn_examples(
                self._ear, trial.language, (([each.audio()], each.expected) for each in trial.examples)
            )
        if self._ear.prints:
            unknown = self.uncommon and normalise(trial.expected, trial.language)
            self._ear.prints.common = {word: rows for word, rows in self._common.items() if word != unknown}
        vocabulary = question_with(trial.phrases, trial.language, open_sentence_model(fetch=True))
        return [(phrase.key, taken) for phrase, taken in answers_judged(self._ear, vocabulary, [audio])]


def row(hearing: Hearing, trials: list[Trial], errors: bool) -> str:
    count, seconds = Counter(), 0
    for trial in trials:
        judged = hearing.judged(trial, audio := trial.audio())
        seconds += (len(audio) - BEFORE - AFTER) / RATE
        taken, wanted = [key for key, acted in judged if acted], [trial.expected] * bool(trial.expected)
        count["right"] += taken == wanted
        count["after asking"] += taken == wanted or (not taken and [key for key, _ in judged[-1:]] == wanted)
        count["wrong"] += any(key != trial.expected for key in taken)
        count.update(taken=len(taken), asked=len(judged) - len(taken))
        if errors and taken != wanted:
            print(f"{trial.name} ({trial.expected}): {judged}", file=sys.stderr)
    if trials[0].expected is None:
        return f"{count['taken']} taken and {count['asked']} asked about, in {seconds / 60:.0f} min"
    return " / ".join(f"{100 * count[name] / len(trials):.1f}" for name in ("right", "after asking", "wrong"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder with manifest.tsv")
    parser.add_argument("--conditions", nargs="+", choices=CONDITIONS, default=CONDITIONS)
    parser.add_argument("--recogniser", choices=["vosk", "parakeet", "whisper"])
    parser.add_argument("--lang", nargs="+", default=["de", "en"])
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take only every Nth clip")
    parser.add_argument(
        "--errors", action="store_true", help="use the fitting half, and name what was not right"
    )
    given = parser.parse_args()
    corpus = Corpus(given.corpus, "fit" if given.errors else "report")
    hearing = cache(partial(Hearing, recogniser=given.recogniser))
    print("| Condition | Speakers | Clips | Right / or after asking back / wrong, % |\n" + "|---" * 4 + "|")
    for condition in given.conditions:
        groups = defaultdict(list)
        for trial in CONDITIONS[condition](corpus):
            groups[trial.group, trial.language] += [trial] * (trial.language in given.lang)
        for (group, language), trials in sorted(groups.items()):
            if taken := trials[:: given.every]:
                hearing(language).uncommon = condition == "uncommon"
                figures = row(hearing(language), taken, given.errors)
                print(f"| {condition} | {group} | {len(taken)} | {figures} |", flush=True)
    print(f"\nProcessor time: {time.process_time():.0f} s")


if __name__ == "__main__":
    main()
