"""Does the voice run dry between sentences? python -m benchmarks.flow

A game by keys in a virtual room, with the cast, the sounds and a live microphone that hears the loudspeaker.
A sentence is late by as much as its words are ready after its pause and its sounds are over.
"""

import argparse
import os
import sys
import tempfile

from tests.support.room import Room
from tests.support.running import Running

TRACED = """
import sys, time
from narrator.audio.loudspeaker import Loudspeaker
from narrator.live.speaking.loudspeaker_outlet import LoudspeakerOutlet as Outlet
due = 0.0
def play(self, samples, when_done=None, real=Loudspeaker.play):
    global due
    due = max(due, time.monotonic()) + len(samples) / 22050
    real(self, samples, when_done)
def words(self, cue, first, last, samples, real=Outlet._play):
    if cue.pause or not first: print("late", max(time.monotonic() - due, 0), file=sys.stderr, flush=True)
    real(self, cue, first, last, samples)
Loudspeaker.play, Outlet._play = play, words
from narrator.cli.main import main
main()
"""
FLAGS = ["--input", "mic", "--output", "speaker", "--players", "Mia", "--seed", "1", "--placement", "auto"]
NOTICEABLE = 0.1  # seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--replies", type=int, default=8)
    given, flags = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as home, Room(bleed=-12) as room:
        os.environ["NARRATOR_HOME"] = home
        program = [sys.executable, "-c", TRACED]
        with Running("--lang", "en", *FLAGS, *flags, environment=room.environment, program=program) as game:
            game.send("T")  # no lessons
            game.reply()
            for _ in range(given.replies + 1):
                reply = game.reply()
                assert reply["heard"] in ("T", "1"), f"it obeyed itself: {reply['heard']}"
                game.send("1")
    delays = [float(line.split()[1]) for line in game.notices if line.startswith("late")]
    late = [round(delay, 2) for delay in delays if delay > NOTICEABLE]
    print(f"{len(late)} of {len(delays)} sentences were late: {late}")


if __name__ == "__main__":
    main()
