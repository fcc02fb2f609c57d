"""Standard input as whole lines, or from a terminal as single keys."""

import codecs
import os
import re
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

LONGEST_LINE = 2000
ESCAPE, END_OF_INPUT = "\x1b", "\x04"
_KEY = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1bO.|\x1b[^\x1b]|.", re.DOTALL)
_ARROWS = {"A": "up", "B": "down", "C": "right", "D": "left"}
_WINDOWS_ARROWS = {"H": "up", "P": "down", "M": "right", "K": "left"}


def lines() -> Iterator[str]:
    """An overlong line is cut short."""
    # Not sys.stdin: a thread that waits on it makes the interpreter abort when it exits.
    with suppress(OSError), open(0, encoding="utf-8-sig", errors="replace", closefd=False) as stream:
        while line := stream.readline(LONGEST_LINE):
            yield line.rstrip("\n")
            while line and not line.endswith("\n"):
                line = stream.readline(1 << 16)


def key_presses() -> Iterator[str]:
    """Characters (after an escape if Alt is held), and the arrows by name. Other keys are left out."""
    if sys.platform == "win32":
        import msvcrt

        while (key := msvcrt.getwch()) != "\x1a":
            if key == "\x03":  # read this way, Ctrl-C is a key like any other
                signal.raise_signal(signal.SIGINT)
            special = key == "\0" or (key == "\xe0" and msvcrt.kbhit())
            if name := _WINDOWS_ARROWS.get(msvcrt.getwch()) if special else key:
                yield name
    else:
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        with suppress(OSError):
            while data := os.read(0, 1024):
                for key in _KEY.findall(decoder.decode(data)):
                    if len(key) <= 2:
                        yield key
                    elif len(key) == 3 and key[-1] in _ARROWS:
                        yield _ARROWS[key[-1]]


@contextmanager
def single_keys() -> Iterator[None]:
    """Have the terminal hand over each key at once and unechoed, until the end."""
    if sys.platform == "win32":
        yield
    else:
        import termios
        import tty

        before = termios.tcgetattr(0)
        tty.setcbreak(0, termios.TCSANOW)
        try:
            yield
        finally:
            with suppress(termios.error):  # the window was closed
                termios.tcsetattr(0, termios.TCSANOW, before)
