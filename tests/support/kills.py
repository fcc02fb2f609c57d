"""Kills the real `narrator play --json` at a random moment, and checks what the next one resumes."""

import json
import os
import subprocess
import sys
import time
from collections import Counter
from random import Random

UNDO = "undo"


class Lost(AssertionError):
    """The village did not resume where the narrator had last said it stood."""


class Narrator:
    def __init__(self, home, pack, village):
        flags = ["--json", "--lang", "en", "--pack", pack, "--save", village, "--players", "Mia,Ben"]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "narrator", "play", "--seed", "1", *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"NARRATOR_HOME": str(home)},
            encoding="utf-8",
        )

    def type(self, text):
        print(text, file=self.process.stdin, flush=True)

    def read(self):
        line = self.process.stdout.readline()
        if not line:
            raise Lost(f"the narrator ended with status {self.process.wait()}")
        return position(line)

    def kill(self):
        """Returns what it had announced but nobody had read yet."""
        self.process.kill()
        rest = self.process.stdout.readlines()
        self.process.communicate()
        return [position(line) for line in rest if line.endswith("\n")]


def position(line):
    turn = json.loads(line)
    return turn["state"], turn["prompt"]


class Killer:
    """`outcomes` counts where the kills fell. Each `kill_once` also checks the one before."""

    def __init__(self, home, pack, seed):
        self.home, self.pack, self.chance = home, pack, Random(seed)
        self.outcomes = Counter()
        self._announced = None
        self._in_flight = None  # typed, but not answered before the kill
        self._start_seconds = self._move_seconds = 0.0

    def kill_once(self):
        if self._start_seconds and self.chance.random() < 0.15:
            self._kill_while_starting()
            return
        narrator = self._start()
        try:
            self._check(narrator)
            for _ in range(self.chance.randint(1, 6)):
                began = time.perf_counter()
                narrator.type(self._any_move())
                self._announced = narrator.read()
                self._move_seconds = time.perf_counter() - began
            self._in_flight = self._any_move()
            narrator.type(self._in_flight)
            time.sleep(self.chance.uniform(0, 1.2 * self._move_seconds))
        finally:
            unread = narrator.kill()
        if unread:
            self._announced, self._in_flight = unread[-1], None
            self.outcomes["after the move was announced"] += 1

    def finish(self):
        narrator = self._start()
        try:
            self._check(narrator)
        finally:
            narrator.kill()

    def _start(self):
        return Narrator(self.home, self.pack, "Oakley")

    def _kill_while_starting(self):
        narrator = self._start()
        time.sleep(self.chance.uniform(0.7, 1.0) * self._start_seconds)  # before that, Python only imports
        narrator.kill()
        self.outcomes["while starting"] += 1

    def _check(self, narrator):
        began = time.perf_counter()
        resumed = narrator.read()
        self._start_seconds = time.perf_counter() - began
        if self._in_flight and resumed != self._announced:  # it may be one move ahead, but never behind
            narrator.type("redo" if self._in_flight == UNDO else UNDO)
            resumed = narrator.read()
            self.outcomes["after the move was saved, before it was announced"] += 1
        elif self._in_flight:
            self.outcomes["before the move was saved"] += 1
        if self._announced not in (None, resumed):
            raise Lost(f"announced {self._announced}, resumed {resumed}")
        if damaged := list(self.home.rglob("damaged")):
            raise Lost(f"a kill damaged a file: {damaged}")
        self._announced, self._in_flight = resumed, None

    def _any_move(self):
        options = self._announced[1]["options"]
        leading_on = [o["say"] for o in options if o["available"] and o["id"] not in ("quit", "cancel")]
        return self.chance.choice(leading_on) if leading_on and self.chance.random() > 0.1 else UNDO
