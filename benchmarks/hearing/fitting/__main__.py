"""python -m benchmarks.hearing.fitting CORPUS --work FOLDER

Writes judgement.json and prints.npz. The chances at which it acts and asks come from fits that each leave out
a third of the speakers.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path
from zlib import crc32

import numpy as np
from scipy.special import expit, logit
from scipy.stats.mstats import hdquantiles

from benchmarks.hearing.corpus import Corpus
from benchmarks.hearing.fitting.families import Families
from benchmarks.hearing.fitting.utterances import Cut, Utterances
from benchmarks.hearing.fitting.weights import Row, fit
from narrator.phrases.vocabulary import Match
from narrator.speech.hearing.candidates import candidates
from narrator.speech.hearing.judgement import WEIGHTS, Judgement
from narrator.speech.hearing.prints import WordPrints
from narrator.speech.hearing.recogniser import Opinion
from narrator.speech.hearing.whisper.scores import WhisperScores
from narrator.speech.models.catalogue import PARAKEET, QUICK_WHISPER

MOST_WRONG = 0.008  # of single words
# Of utterances that are no answer, before the ear has weighed the talk around them.
MOST_STRAY = {"act": 0.01, "ask": 0.06, "attempt": 0.14, "look again": 0.16}
WEIGHT = {"word": 1, "phrase": 1.5, "game": 1.5, "off the menu": 0.4, "talk": 2}
_FOLDS, _BEYOND_DOUBT = 3, -1.0

Heard = tuple[Cut, list[Opinion], Match | None]
Result = tuple[float, bool]  # the likeliest phrase's chance, and whether it is right


def meant(cut: Cut, opinion: Opinion) -> Match | None:
    """What the very words would mean if typed. Whether that is a good reading is not the ear's business."""
    # Running talk has no transcripts, and has commands in it. A reading without doubt is taken for its text.
    is_running_talk = (
        cut.trial.expected is None
        and cut.trial.group.startswith(("talk", "long"))
        and "_word_" not in cut.name
    )
    text = cut.text or (opinion.text if is_running_talk and opinion.likelihood > _BEYOND_DOUBT else "")
    return cut.vocabulary.match(text) or cut.vocabulary.overheard(text) if text else None


def row_of(
    cut: Cut, opinions: list[Opinion], truth: Match | None, prints: WordPrints, weight: float = 1
) -> Row:
    resemblance = prints.resemblance(opinions[0].sound)
    found = candidates(opinions, cut.facts, cut.vocabulary, resemblance.nearest())
    phrases = [each.match.phrase.key for each in found]
    same = [each for each in found if truth and truth.phrase == each.match.phrase]
    right = [each for each in same if each.listed != truth.guessed] or [
        each for each in same if not each.listed or each.evidence["look 1: likeness"] > 0.5
    ]
    # The attunement has heard the other speakers, and does a little too well on them.
    weight *= WEIGHT[cut.kind] * (0.5 if cut.kind == "word" and not cut.of_a_stranger else 1)
    evidence = [each.evidence | resemblance.evidence(each.text) for each in found]
    return Row(evidence, [any(each is one for one in right) for each in found], phrases, weight)


def best_of(judgement: Judgement, row: Row) -> Result:
    if not row.evidence:
        return 0.0, False
    chances = judgement.chances(row.evidence)
    same = np.array(row.phrases) == row.phrases[chances.argmax()]
    return float(chances[same].sum()), bool(np.any(same & row.right))


def left_out(cuts: list[Cut], rows: list[Row]) -> list[Result]:
    one_voice = ("", "kerstin")
    folds = [
        crc32((cut.name if cut.trial.speaker in one_voice else cut.trial.speaker).split(" hard")[0].encode())
        % _FOLDS
        for cut in cuts
    ]
    fits = [
        fit([row for row, fold in zip(rows, folds, strict=True) if fold != left]) for left in range(_FOLDS)
    ]
    return [best_of(fits[fold], row) for row, fold in zip(rows, folds, strict=True)]


def least_chances(cuts: list[Cut], results: list[Result], strictness: float) -> dict[str, float]:
    def bar(kind: str, share: float) -> float:
        wrong = [
            chance * (not right)
            for cut, (chance, right) in zip(cuts, results, strict=True)
            if cut.kind == kind
        ]
        # The plain quantile hangs on one or two utterances. This is its mean over all resamplings.
        return round(float(expit(hdquantiles(logit(np.clip(wrong, 1e-4, 1 - 1e-4)), [1 - share])[0])), 3)

    act = max(bar("word", MOST_WRONG / strictness), bar("talk", MOST_STRAY["act"] / strictness))
    return {name: bar("talk", share) for name, share in MOST_STRAY.items()} | {"act": act}


def report(cuts: list[Cut], results: list[Result], least: dict[str, float]) -> None:
    groups = defaultdict(list)
    for cut, (chance, right) in zip(cuts, results, strict=True):
        name = f"{cut.kind}: {cut.trial.group}" + ", quiet" * ("quiet" in cut.name)
        name += ", strangers" * (cut.kind == "word" and cut.of_a_stranger)
        acts, asks = chance >= least["act"], chance >= least["ask"]
        guesses = chance >= least["attempt"]
        groups[name].append(
            (acts and right, asks and right, guesses and right, acts and not right, asks and not right)
        )
    print(f"  {least}\n  right at once, after asking, or at a quiet table; wrongly acted on, or asked about")
    for name, each in sorted(groups.items()):
        print(f"  {name:<52}{len(each):>5}", *(f"{share:7.1%}" for share in np.mean(each, axis=0)))


def fitted(heard: list[Heard], families: Families) -> tuple[Judgement, list[Result]]:
    """The judgement, and how each utterance fares with one that was fitted without its speaker."""
    rows, learned = [], []
    for cut, opinions, truth in heard:
        rows.append((cut, row_of(cut, opinions, truth, families.newcomers(cut))))
        if opinions[0].sound is not None and cut.kind != "game":
            learned.append((cut, row_of(cut, opinions, truth, families.regulars(cut), 0.6)))
    cuts, both = zip(*rows, *learned, strict=True)
    return fit(both), left_out(cuts, both)[: len(rows)]


def two_looks(
    heard: list[Heard], second: str, families: Families, utterances: Utterances, strictness: float
) -> tuple[Judgement, Judgement]:
    """After the first look, and after the second. That is allowed the other half of the errors."""
    cuts = [cut for cut, _, _ in heard]
    first, results = fitted(heard, families)
    early = least_chances(cuts, results, 2 * strictness)
    unsure = {n for n, (chance, _) in enumerate(results) if early["look again"] <= chance < early["act"]}
    some = sorted(unsure.union(n for n, cut in enumerate(cuts) if is_in_the_half(cut)))
    twice = [
        (cut, [*opinions, utterances.opinion(cut, second)], truth)
        for cut, opinions, truth in (heard[n] for n in some)
    ]
    both, again = fitted(twice, families)
    results = [(float(chance >= early["act"]), right) for chance, right in results]
    for n, result in zip(some, again, strict=True):
        results[n] = result if n in unsure else results[n]
    report(cuts, results, least := least_chances(cuts, results, strictness))
    return replace(first, least=early), replace(both, least=least)


def is_in_the_half(cut: Cut) -> bool:
    """That Whisper is asked about, whatever Parakeet made of it."""
    return crc32(cut.name.encode()) % 2 == 1


def judgements(heard: list[Heard], utterances: Utterances) -> Iterator[tuple[str, Judgement]]:
    sounds = [
        (cut, first.sound)
        for cut, (first,), _ in heard
        if first.sound is not None and cut.kind in ("word", "phrase")
    ]
    families = Families(sounds)
    both = two_looks(heard, QUICK_WHISPER, families, utterances, strictness=1)
    yield from zip(("parakeet", "parakeet+whisper"), both, strict=True)
    alone = [
        (cut, [utterances.opinion(cut, QUICK_WHISPER)], truth)
        for cut, _, truth in heard
        if is_in_the_half(cut)
    ]
    both = two_looks(alone, WhisperScores.name, families, utterances, strictness=0.55)
    yield from zip(("whisper", "whisper+scores"), both, strict=True)


def write(named: Iterator[tuple[str, Judgement]]) -> None:
    lines = [f'"{name}": {json.dumps(asdict(judgement))}' for name, judgement in named]
    WEIGHTS.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--work", type=Path, required=True, help="keeps the models' opinions between runs")
    given = parser.parse_args()
    utterances = Utterances(Corpus(given.corpus, "fit"), given.work)
    opinions = ((cut, utterances.opinion(cut, PARAKEET)) for cut in utterances)
    write(judgements([(cut, [opinion], meant(cut, opinion)) for cut, opinion in opinions], utterances))


if __name__ == "__main__":
    main()
