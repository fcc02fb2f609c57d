"""How well the narrator hears: python benchmarks/hearing.py CORPUS

A command is right if exactly its phrase comes out, wrong if another does, and otherwise missed.
Where nothing should come out, each phrase that does is a false action. docs/hearing.md has the conditions.
"""

import argparse
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from functools import cache
from pathlib import Path

from hearing_tools.listeners import SETUPS, Baseline, Narrator
from hearing_tools.synthetic import Speakers, synthetic_trials
from hearing_tools.trials import Corpus, Trial

from narrator.speech.models import VOSK, installed

RECORDED = ["quiet", "table", "hard", "talk"]
SYNTHETIC = ["answers", "answers-table", "debate", "hesitation"]
LISTENERS = [*SETUPS, "baseline"]


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder with manifest.tsv")
    parser.add_argument("--conditions", nargs="+", choices=RECORDED + SYNTHETIC, default=RECORDED + SYNTHETIC)
    parser.add_argument("--listeners", nargs="+", choices=LISTENERS, default=LISTENERS)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take only every Nth clip")
    parser.add_argument("--voices", type=Path, metavar="FOLDER", help="keep the synthetic speech here")
    parser.add_argument("--errors", action="store_true", help="name each clip that was not right")
    given = parser.parse_args()
    if not (given.corpus / "manifest.tsv").is_file():
        parser.error(f"there is no manifest.tsv in {given.corpus}")
    return given


@cache
def listener(name: str, language: str) -> Baseline | Narrator | None:
    if name.startswith("vosk") and not installed(VOSK[language]):
        return None
    return Baseline(language) if name == "baseline" else Narrator(name, language)


def score(name: str, trials: list[Trial], errors: bool) -> str:
    ear = listener(name, trials[0].language)
    if ear is None:
        return "not installed"
    right = wrong = 0
    for trial in trials:
        accepted = ear.accepted(trial.audio(), trial.phrases)
        wanted = [trial.expected] if trial.expected else []
        right += accepted == wanted
        others = [phrase for phrase in accepted if phrase != trial.expected]
        wrong += bool(others) if trial.expected else len(others)
        if errors and accepted != wanted:
            print(f"{name}, {trial.condition}: {trial.name} gave {accepted}", file=sys.stderr)
    if trials[0].expected is None:
        return f"{wrong} false"
    return f"{100 * right / len(trials):.1f} / {100 * wrong / len(trials):.1f}"


def main() -> None:
    given = arguments()
    corpus = Corpus(given.corpus)
    print("Right / wrong in percent, or the number of false actions.\n")
    print("| " + " | ".join(["Condition", "Speakers", "Clips", *given.listeners]) + " |")
    print("|---" * (3 + len(given.listeners)) + "|")
    with tempfile.TemporaryDirectory() as scratch, closing(Speakers(given.voices or Path(scratch))) as voices:
        for condition in given.conditions:
            made_up = condition in SYNTHETIC
            groups = defaultdict(list)
            for trial in synthetic_trials(condition, voices, corpus) if made_up else corpus.trials(condition):
                groups[trial.group].append(trial)
            for group, trials in sorted(groups.items()):
                taken = trials[:: given.every]
                cells = [score(name, taken, given.errors) for name in given.listeners]
                print("| " + " | ".join([condition, group, str(len(taken)), *cells]) + " |", flush=True)
    print(f"\nProcessor time: {time.process_time():.0f} s")


if __name__ == "__main__":
    main()
