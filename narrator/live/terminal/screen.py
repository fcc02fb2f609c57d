"""Printing above the line that is being typed."""

import os
import re
import sys

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

_PROMPT = "> "
# Names and cards are the players' text, and must not steer the terminal.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    return _CONTROL.sub(" ", text)


class Screen:
    def __init__(self, plain: bool) -> None:
        self.plain = plain
        styled = not plain and not os.environ.get("NO_COLOR")
        self._console = Console(color_system="auto" if styled else None, highlight=False)
        self._shown = ""

    def show(self, *parts: tuple[str, str]) -> None:
        """Each part is a text and its style."""
        typed = self._shown
        self._draw("")
        text = Text.assemble(*((printable(part), style) for part, style in parts))
        self._console.print(text, soft_wrap=self.plain or not self._console.is_terminal)
        self._draw(typed)

    def typing(self, text: str) -> None:
        fitting = text[-(self._console.width // 2 - len(_PROMPT) - 1) :]
        self._draw(_PROMPT + fitting if text else "")

    def _draw(self, line: str) -> None:
        if line.startswith(self._shown):
            sys.stdout.write(line[len(self._shown) :])
        else:
            sys.stdout.write(f"\r{' ' * cell_len(self._shown)}\r{line}")
        sys.stdout.flush()
        self._shown = line
