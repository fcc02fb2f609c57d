"""Answers in the speaker's own words, and table talk: python -m benchmarks.understanding [typed|spoken]

Each utterance is put to the real conversation at its question; a spoken one through the real ear and hold.
Reading a held-out set's errors uses it up: then move it to the training sets, and have a new one written.
"""

import argparse
import time
from collections import Counter
from functools import cache

import numpy as np
import psutil

from benchmarks.understanding.cases import HELD_OUT, TRAINING, Case, at_their_questions
from narrator.dialogue.inputs import Act, Decision, Ignore, Proposal, Typed
from narrator.language import LANGUAGES
from narrator.phrases.heard import Heard
from narrator.speech.hearing.listening import speech_in
from narrator.speech.hearing.opening import open_ear
from narrator.speech.sentence_model import open_sentence_model
from tests.support.speakers import john, ljspeech, pico, spaced

VOICES = {"en": (john, ljspeech), "de": (pico,)}
MOVES = ("option:", "near:", "join", "animal:", "leave:", "command:undo", "command:redo", "command:quit")
ear_for = cache(open_ear)


def spoken(conversation, case: Case, turn: int) -> tuple[list[Decision], str]:
    ear, voices = ear_for(case.language), VOICES[case.language]
    ear.reset()
    ear.expect(conversation.vocabulary())
    speech = speech_in([spaced([voices[turn % len(voices)](case.said)])], lambda: ear)
    heard = [step for step in speech if isinstance(step, Heard) and step.final]
    return [conversation.decide(each) for each in heard], " | ".join(each.text for each in heard)


def outcome(case: Case, decisions: list[Decision]) -> str:
    def keys(kind: type) -> set[str]:
        return {
            each.key.replace("command:quit", "option:quit").replace("near:", "option:near-")
            for each in decisions
            if isinstance(each, kind)
        }

    if any(key.startswith(MOVES) and key != case.meant for key in keys(Act)):
        return "wrong"
    if case.meant is None:
        return "quiet" if all(isinstance(each, Ignore) for each in decisions) else "replied"
    return (
        "at once" if case.meant in keys(Act) else "after a yes" if case.meant in keys(Proposal) else "missed"
    )


def row(name: str, outcomes: list[tuple[Case, str]], typed: bool) -> str:
    answers = Counter(result for case, result in outcomes if case.meant)
    talk = Counter(result for case, result in outcomes if not case.meant)
    shares = answers["at once"], answers["at once"] + answers["after a yes"]
    cells = [name, f"{answers.total()} + {talk.total()}", *(f"{n / answers.total():.1%}" for n in shares)]
    cells.append(
        f"{answers['wrong']} + {talk['wrong']} ({(answers['wrong'] + talk['wrong']) / len(outcomes):.1%})"
    )
    cells.append("" if typed else f"{1 - talk['quiet'] / talk.total():.1%}")
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("way", choices=["typed", "spoken"])
    parser.add_argument("--lang", choices=LANGUAGES)
    parser.add_argument("--training", action="store_true", help="the sets that the weights were fitted to")
    parser.add_argument("--words-only", action="store_true", help="without the sentence model")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take only every Nth utterance")
    parser.add_argument(
        "--errors", action="store_true", help="name each utterance that was not right at once"
    )
    given = parser.parse_args()
    typed, embed = given.way == "typed", None if given.words_only else open_sentence_model(fetch=True)
    if embed:
        before = psutil.Process().memory_info().rss
        embed(["a first sentence"] * 16)
        print(f"The sentence model adds {(psutil.Process().memory_info().rss - before) // 10**6} MB.\n")
    print(
        "| | Answers + talk | At once | Or after one yes | Wrongly taken | Talk replied to |\n"
        + "|---" * 6
        + "|"
    )
    first, later = [], []
    for language in [given.lang] if given.lang else LANGUAGES:
        outcomes, turn = [], 0
        for conversation, cases in at_their_questions(
            TRAINING if given.training else HELD_OUT, language, embed
        ):
            conversation.vocabulary()
            for case in cases:
                if (turn := turn + 1) % given.every:
                    continue
                began = time.perf_counter()
                decisions, heard = (
                    ([conversation.decide(Typed(case.said))], "")
                    if typed
                    else spoken(conversation, case, turn // given.every)
                )
                (first if case is cases[0] else later).append(1000 * (time.perf_counter() - began))
                outcomes.append((case, result := outcome(case, decisions)))
                if (
                    given.errors
                    and result not in ("at once", "quiet")
                    and not (typed and result == "replied")
                ):
                    print(f"{result}: {case.said} [{heard}] meant {case.meant}, got {decisions}", flush=True)
        print(row(language, outcomes, typed))
        for name, own in (("our campaign", True), ("other packs", False)):
            print(
                row(f"{language}, {name}", [each for each in outcomes if each[0].own_pack == own], typed),
                flush=True,
            )
    if typed:
        for name, times in (("every utterance", first + later), ("the first at a question", first)):
            median, slow = np.percentile(times, [50, 95])
            print(f"\nMilliseconds for {name}: median {median:.0f}, 95% within {slow:.0f}")


if __name__ == "__main__":
    main()
