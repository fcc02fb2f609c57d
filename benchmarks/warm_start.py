"""From `narrator play` to its first word at a virtual loudspeaker: python -m benchmarks.warm_start

Warm means that the models are installed, the code is compiled as set-up leaves it, and one start has
gone before, which is not counted.
"""

import argparse
import compileall
import os
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

import psutil

import narrator
from benchmarks.response import Stopwatch
from tests.support.room import Room, wait_for
from tests.support.running import Running

SOUND = ["--lang", "en", "--input", "mic", "--output", "speaker"]
STARTS = {
    "no village yet": [],
    "a saved village, by name": ["--save", "Benchmark", "--players", "Mia,Ben", "--seed", "1"],
    "the list of villages": [],
}


def start(watch: Stopwatch, flags: list[str]) -> tuple[float, float]:
    """Seconds by the clock, and of the processor."""
    watch.loudspeaker.await_silence()
    began = time.monotonic()
    with Running(*SOUND, *flags, environment=watch.room.environment) as game:
        word = wait_for(partial(watch.first_word, began))
        return word - began, sum(psutil.Process(game.process.pid).cpu_times()[:4])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=5)
    starts = parser.parse_args().starts
    compileall.compile_dir(Path(narrator.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as home, Room() as room:
        os.environ |= {"NARRATOR_HOME": home, "HF_HUB_OFFLINE": "1"}
        watch = Stopwatch(room)
        for name, flags in STARTS.items():
            clock, processor = zip(*[start(watch, flags) for _ in range(1 + starts)][1:], strict=True)
            print(
                f"{name}: median {statistics.median(clock):.2f} s, at most {max(clock):.2f} s "
                f"(target: within 2.5); {statistics.median(processor):.2f} s of processor time"
            )


if __name__ == "__main__":
    main()
