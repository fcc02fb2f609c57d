"""Hours of sound through a whole campaign, faster than real time: python -m benchmarks.soak

A synthetic player answers by ear; room noise and table talk fill the time between the answers.
Memory must grow by under 10% after the first year, and no thread, process or file may be left.
"""

import argparse
import os
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import closing
from functools import cache
from pathlib import Path

import numpy as np
import psutil

from narrator.audio.files import WavWriter
from narrator.audio.sound import HEARING_RATE
from narrator.cli.conversation import Wishes, open_conversation
from narrator.live.loop import Game
from narrator.live.per_language import PerLanguage
from narrator.live.recording import play_recording
from narrator.live.speaking.synthesis import Delivery
from narrator.live.speaking.wav_outlet import WavOutlet
from narrator.speech.hearing.opening import open_ear
from narrator.speech.voices.choice import open_voice
from narrator.storage.settings import Settings
from tests.support.ear_player import EarPlayer
from tests.support.simulated_echo import hiss
from tests.support.speakers import john

ANSWERS_IN_A_CAMPAIGN = 600
TALK = "Could somebody pass me the water, please, it is right behind you."


class Evenings:
    def __init__(self, hours: float) -> None:
        self.player = EarPlayer()
        self.megabytes: dict[int, float] = {}  # at the end of each year
        self.seconds = 0.0
        self._hours = hours

    def sound(self) -> Iterator[np.ndarray]:
        second, talk = hiss(HEARING_RATE), john(TALK)
        while self.player.kind != "end" or self.seconds < 3600 * self._hours:
            blocks = [second] * round(3600 * self._hours / ANSWERS_IN_A_CAMPAIGN)
            blocks += [talk, second, second] if len(self.player.utterances) % 10 == 0 else []
            blocks += [john(self.player.answer()), second, second] if self.player.kind != "end" else []
            for block in blocks:
                self.seconds += len(block) / HEARING_RATE
                yield block
            self._weigh()

    def _weigh(self) -> None:
        year, us = self.player.replies[-1]["state"]["year"], psutil.Process()
        if year not in self.megabytes:
            print(f"year {year} after {self.seconds / 3600:.1f} h; MB so far: {self.megabytes}", flush=True)
        self.megabytes[year] = sum(p.memory_info().rss for p in [us, *us.children()]) // 10**6


def play(evenings: Evenings, engine: str) -> None:
    settings = Settings()
    with (
        closing(open_conversation(Wishes("en", players="Mia,Ben", seed=1), settings)) as conversation,
        open_voice("en", print, engine) as voice,
        WavWriter(Path(os.devnull)) as writer,
    ):
        delivery = Delivery(PerLanguage(lambda: "en", lambda _: voice), settings, True, print)
        game = Game(conversation, WavOutlet(writer, delivery))
        game.turns.watch(evenings.player)
        play_recording(game, cache(lambda: open_ear("en")), evenings.sound())
        game.run()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=float, default=3)
    parser.add_argument("--voice", choices=["system", "piper"], default="system", help="Piper takes an hour")
    given = parser.parse_args()
    evenings = Evenings(given.hours)
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as scratch:
        os.environ["NARRATOR_HOME"] = home
        os.environ["TMPDIR"] = tempfile.tempdir = scratch
        play(evenings, given.voice)
        time.sleep(0.1)  # a cancelled timer's thread ends a moment later
        left = {
            "threads": [
                thread.name for thread in threading.enumerate() if thread is not threading.main_thread()
            ],
            "processes": psutil.Process().children(recursive=True),
            "files": [*Path(scratch).iterdir(), *Path(home).rglob("*.partial"), *Path(home).rglob("*.wav")],
        }
    growth = max(evenings.megabytes.values()) / evenings.megabytes[1] - 1
    last = evenings.player.replies[-1]["state"]
    print(
        f"{evenings.seconds / 3600:.1f} h, {len(evenings.player.utterances)} answers, ending {last['ending']}"
    )
    print(f"MB by year: {evenings.megabytes}; growth after the first: {growth:.1%}; left behind: {left}")
    sys.exit(growth >= 0.1 or any(left.values()))


if __name__ == "__main__":
    main()
