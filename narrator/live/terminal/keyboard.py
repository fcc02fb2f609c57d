"""Typed words and single keys, beside the microphone or in its place."""

import threading
import time
from collections import deque
from collections.abc import Callable
from functools import partial

from narrator.dialogue.inputs import Pressed, Typed
from narrator.live.loop import Game
from narrator.live.terminal import stdin
from narrator.live.terminal.screen import Screen
from narrator.phrases.commands import COMMAND_KEYS, REPEAT, SKIP, SPACE, STOP

TALK_KEY = "\t"
_MOST_WAITING = 1000
_TYPED_AHEAD = 0.05
_AT_ONCE = {stdin.ESCAPE: STOP, "left": "command:back", "right": SKIP, "up": REPEAT}


class Keyboard:
    def __init__(self, game: Game) -> None:
        self.takes_file: Callable[[str], bool] = lambda line: False  # only the terminal may name a file
        self.on_talk_key: Callable[[], None] | None = None
        self.on_end: Callable[[], None] = game.end_of_input
        self._game = game
        self._typed = ""
        self._waiting: deque[str] = deque()
        self._room = threading.Semaphore(_MOST_WAITING)

    def read_lines(self) -> None:
        """For a pipe, and for `--json`."""

        def read() -> None:
            for line in stdin.lines():
                self._room.acquire()
                self._game.post(partial(self._line_arrived, line, time.monotonic()))
            self._game.post(self.on_end)

        threading.Thread(target=read, name="keyboard", daemon=True).start()

    def read_keys(self, screen: Screen) -> None:
        def read() -> None:
            for key in stdin.key_presses():
                self._game.post(partial(self._key_pressed, key, screen))
            self._game.post(self.on_end)

        threading.Thread(target=read, name="keyboard", daemon=True).start()

    def _line_arrived(self, line: str, when: float) -> None:
        """A line that was there before the reply began is a script's, and waits for it. Others interrupt."""
        self._waiting.append(line)
        self._game.when_idle(self._take_line)
        if self._game.turns.reading and when > self._game.replied_at + _TYPED_AHEAD:
            while self._waiting and not self._game.is_making:
                self._take_line()

    def _take_line(self) -> None:
        if self._waiting:
            self._room.release()
            self._enter(self._waiting.popleft())

    def _key_pressed(self, key: str, screen: Screen) -> None:
        if key in ("\n", "\r"):
            line, self._typed = self._typed, ""
            screen.typing("")
            screen.show((f"> {line}", "magenta"))
            self._enter(line, at_terminal=True)
        elif key in ("\x7f", "\b"):
            self._typed = self._typed[:-1]
        elif self._typed and key in (stdin.ESCAPE, "\x15"):
            self._typed = ""
        elif key == stdin.END_OF_INPUT:
            self.on_end()
        elif key in _AT_ONCE:
            self._press(_AT_ONCE[key], key)
        elif key.startswith(stdin.ESCAPE) and key[1:] in COMMAND_KEYS:  # with Alt held
            self._press(COMMAND_KEYS[key[1:]], key[1:])
        elif not self._typed and (key in (" ", TALK_KEY) or (key in COMMAND_KEYS and not key.isalnum())):
            self._enter(key, at_terminal=True)  # a letter may begin a word, so it waits for Enter
        elif len(key) == 1 and key.isprintable():
            self._typed = (self._typed + key)[: stdin.LONGEST_LINE]
        screen.typing(self._typed)

    def _enter(self, line: str, at_terminal: bool = False) -> None:
        if line == TALK_KEY and self.on_talk_key:
            self.on_talk_key()
        elif at_terminal and not line.strip():
            self._press(SPACE, line)
        elif not self.takes_file(line):
            self._game.enter(Typed(line), line, "typed")

    def _press(self, command: str, key: str) -> None:
        self._game.enter(Pressed(command), key, "typed")
