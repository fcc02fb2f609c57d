"""Fits the guesser's weights to the training sets: python -m benchmarks.understanding.fit

Which option is meant is a softmax over the options, and whether the sentence is an answer at all is a
logistic regression. The chances at which it acts and asks come from fits that each leave one set out.
"""

import argparse
import json
import re
from collections import Counter
from dataclasses import dataclass, replace

import numpy as np
from scipy import optimize, sparse, special

from benchmarks.understanding.cases import TRAINING, Case, at_their_questions
from narrator.language import LANGUAGES
from narrator.phrases.meaning.guesser import NONE_OF_THESE, is_inferred, likeliest, weigh, weights_file
from narrator.phrases.meaning.situation import Embedding
from narrator.speech.sentence_model import open_sentence_model

MOST_WRONG, MOST_TALK_ASKED, FAINT = 0.005, 0.06, 0.02
OFF_THE_MENU = 0.04
_STRAYS = 8  # one choice in so many
# How freely each kind of weight may grow.
OPTION, MEASURE, PATTERN, MEANING, FORM = 3.0, 1.0, 0.4, 1.0, 3.0


@dataclass
class Row:
    case: Case
    options: list[dict]
    sentence: dict
    embedding: Embedding | None
    meant: int | None
    exact: str | None  # what it means word for word, so that play would never guess
    bare: bool  # a copy that is only learned from, and not counted


def rows_of(embed) -> list[Row]:
    """People type without punctuation, and a recogniser loses some, so each case also counts without any."""
    rows = []
    for language in LANGUAGES:
        lone, choices = None, []
        for conversation, cases in at_their_questions(TRAINING, language, embed):
            vocabulary = conversation.vocabulary()
            keys, evidence = [o.key for o in vocabulary.guesses.options], vocabulary.guesses.guesser.evidence
            for case in cases:
                meant = keys.index(case.meant) if case.meant else None
                for bare, text in ((False, case.said), (True, re.sub("[,.!?]", "", case.said))):
                    exact = vocabulary.match(text)
                    rows.append(Row(case, *evidence.of(text), meant, exact and exact.phrase.key, bare))
            lone = evidence if keys == ["option:continue"] else lone
            choices += (
                [case for case in cases if case.meant] if conversation.view().kind == "decision" else []
            )
        # Or "the cat" would be a way to say that one is ready, as it is an answer almost everywhere else.
        for case in choices[::_STRAYS]:
            stray = replace(case, set="everyday", meant=None)
            rows += [
                Row(stray, *lone.of(text), None, None, True) for text in (case.said, case.said.strip(".!"))
            ]
    return rows


def matrix(features: list[dict], names: list[str]) -> sparse.csr_matrix:
    column = {name: n for n, name in enumerate(names)}
    cells = [
        (r, column[name], float(v))
        for r, each in enumerate(features)
        for name, v in each.items()
        if name in column
    ]
    rows, columns, values = zip(*cells, strict=True)
    return sparse.csr_matrix((values, (rows, columns)), shape=(len(features), len(names)))


def minimised(loss, freedom: np.ndarray) -> list[float]:
    def penalised(scaled):
        value, gradient = loss(scaled * freedom)
        return value + scaled @ scaled / 2, gradient * freedom + scaled

    found = optimize.minimize(penalised, freedom * 0, jac=True, method="L-BFGS-B", options={"maxiter": 250})
    return np.round(found.x * freedom, 2).tolist()


def fit_options(rows: list[Row]) -> dict[str, float]:
    """Each answer also counts a little with its option taken off the menu, when it means none of the rest."""
    rows = [row for row in rows if row.meant is not None and len(row.options) > 1]
    menus = [([*row.options, NONE_OF_THESE], row.meant, 1) for row in rows]
    for row in rows:
        rest = [features for n, features in enumerate(row.options) if n != row.meant]
        menus.append(([*rest, NONE_OF_THESE], len(rest), OFF_THE_MENU))
    options = [features for menu, _, _ in menus for features in menu]
    names = sorted({name for features in options for name in features})
    table, sizes, counts = matrix(options, names), [len(m[0]) for m in menus], np.array([m[2] for m in menus])
    starts = np.cumsum([0, *sizes[:-1]])
    chosen = np.zeros(len(options))
    chosen[starts + [meant for _, meant, _ in menus]] = counts

    def loss(weights):
        scores = table @ weights
        totals = np.logaddexp.reduceat(scores, starts)
        expected = np.exp(scores - np.repeat(totals, sizes)) * np.repeat(counts, sizes)
        return totals @ counts - scores @ chosen, table.T @ (expected - chosen)

    return dict(zip(names, minimised(loss, np.full(len(names), OPTION)), strict=True))


def judged(rows: list[Row], option_weights: dict) -> tuple[list[int], list[dict]]:
    best, about = zip(*(likeliest(row.options, option_weights) for row in rows), strict=True)
    return list(best), [row.sentence | each for row, each in zip(rows, about, strict=True)]


def vectors(rows: list[Row]) -> np.ndarray:
    return np.array([np.concatenate(row.embedding) if row.embedding else [] for row in rows], np.float32)


def fit(rows: list[Row]) -> dict:
    option_weights = fit_options(rows)
    _, features = judged(rows, option_weights)
    seen = Counter(name for each in features for name in each)
    names = sorted(name for name, count in seen.items() if count > 2)  # in more than one case and its copy
    table, dense = matrix(features, names), vectors(rows)
    is_answer, half = np.array([row.meant is not None for row in rows]), dense.shape[1] // 2

    def loss(weights):
        odds = table @ weights[: len(names)] + dense @ weights[len(names) :].astype(np.float32)
        errors = special.expit(odds) - is_answer
        gradient = np.concatenate([table.T @ errors, errors.astype(np.float32) @ dense])
        return np.logaddexp(0, odds).sum() - odds @ is_answer, gradient

    freedom = [PATTERN if name[:3] in ("de ", "en ") else MEASURE for name in names]
    weights = minimised(loss, np.array(freedom + [MEANING] * half + [FORM] * half))
    named, rest = zip(names, weights, strict=False), weights[len(names) :]
    answer = {name: weight for name, weight in named if abs(weight) >= 0.03}
    return {"option": option_weights, "answer": answer, "meaning": rest[:half], "form": rest[half:]}


def left_out(rows: list[Row]) -> list[tuple[Row, int, float]]:
    """Each row that play would guess at, with the guess and its chance from a fit without that row's set."""
    # Only one set has the lobby, the die and the year's end in number, so it is spread over the others.
    sets = sorted({row.case.set for row in rows} - {"everyday"})
    folds = [row.case.set if row.case.set in sets else sets[n // 2 % len(sets)] for n, row in enumerate(rows)]
    results = []
    for name in sets:
        weights = fit([row for row, fold in zip(rows, folds, strict=True) if fold != name])
        tested = [r for r, fold in zip(rows, folds, strict=True) if fold == name and not (r.exact or r.bare)]
        best, features = judged(tested, weights["option"])
        odds = np.array([weigh(each, weights["answer"]) for each in features])
        odds += vectors(tested) @ np.array(weights["meaning"] + weights["form"])
        results += zip(tested, best, special.expit(odds) * [each["share"] for each in features], strict=True)
    return results


def least_chances(rows: list[Row], results: list[tuple[Row, int, float]]) -> dict[str, float]:
    cases = [row for row in rows if not row.bare]
    wrong = sorted(
        (p for row, best, p in results if best != row.meant and not is_inferred(row.options[best])),
        reverse=True,
    )
    talk = sorted((p for row, _, p in results if row.meant is None), reverse=True)
    plain, likely = (
        wrong[int(MOST_WRONG * len(cases))],
        talk[int(MOST_TALK_ASKED * sum(r.meant is None for r in cases))],
    )
    return {"plain": round(float(plain), 3), "likely": round(float(likely), 3), "faint": FAINT}


def report(rows: list[Row], results: list[tuple[Row, int, float]], least: dict[str, float]) -> None:
    for language in LANGUAGES:
        answers = [r for r in rows if r.case.language == language and r.meant is not None and not r.bare]
        exact = sum(row.exact == row.case.meant for row in answers)
        right = [p for row, best, p in results if row.case.language == language and best == row.meant]
        shares = {
            name: f"{(exact + sum(p >= bar for p in right)) / len(answers):.1%}"
            for name, bar in least.items()
        }
        print(f"  {language}, left out: word for word {exact / len(answers):.1%}, with guesses {shares}")


def write(rows: list[Row]) -> None:
    results, file = left_out(rows), weights_file(with_model=rows[0].embedding is not None)
    least = least_chances(rows, results)
    text = json.dumps({"least": least, **fit(rows)}, indent=0, ensure_ascii=False)
    file.write_text(text + "\n", encoding="utf-8")
    print(f"{file.name}: {sum(not row.bare for row in rows)} cases, {least}")
    report(rows, results, least)


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    for embed in (open_sentence_model(fetch=True), None):
        write(rows_of(embed))
