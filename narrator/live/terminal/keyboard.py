"""Typed words and single keys, beside the microphone or in its place."""

import threading
import time
from collections import deque
from collections.abc import Callable, Mapping
from functools import partial

from narrator.live.loop import Game
from narrator.live.terminal import stdin
from narrator.live.terminal.screen import Screen

TALK_KEY = "\t"
_MOST_WAITING = 1000
_TYPED_AHEAD = 0.05
_SPACE = "command:space"
_AT_ONCE = {
    stdin.ESCAPE: "command:stop",
    "left": "command:back",
    "right": "command:skip",
    "up": "command:repeat",
}


class Keyboard:
    def __init__(self, game: Game, commands: Mapping[str, str]) -> None:
        """`commands` has the phrase key for each key."""
        self.on_talk_key: Callable[[], None] | None = None
        self.on_end: Callable[[], None] = game.end_of_input
        self._game = game
        self._commands = commands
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
        if self._game.narration.active and when > self._game.replied_at + _TYPED_AHEAD:
            while self._waiting and not self._game.quitting:
                self._take_line()
        else:
            self._game.when_silent(self._take_line)

    def _take_line(self) -> None:
        if self._waiting:
            self._room.release()
            self._enter(self._waiting.popleft())

    def _key_pressed(self, key: str, screen: Screen) -> None:
        if key in ("\n", "\r"):
            line, self._typed = self._typed, ""
            screen.typing("")
            screen.show((f"> {line}", "magenta"))
            self._enter(line, _SPACE)
        elif key in ("\x7f", "\b"):
            self._typed = self._typed[:-1]
        elif self._typed and key in (stdin.ESCAPE, "\x15"):
            self._typed = ""
        elif key == stdin.END_OF_INPUT:
            self.on_end()
        elif key in _AT_ONCE:
            self._press(_AT_ONCE[key], key)
        elif key.startswith(stdin.ESCAPE) and key[1:] in self._commands:  # with Alt held
            self._press(self._commands[key[1:]], key[1:])
        elif not self._typed and (key in (" ", TALK_KEY) or (key in self._commands and not key.isalnum())):
            self._enter(key, _SPACE)  # a letter may begin a word, so it waits for Enter
        elif len(key) == 1 and key.isprintable():
            self._typed = (self._typed + key)[: stdin.LONGEST_LINE]
        screen.typing(self._typed)

    def _enter(self, line: str, if_empty: str | None = None) -> None:
        text = line.strip()
        command = self._commands.get(text) if text else if_empty
        if line == TALK_KEY and self.on_talk_key:
            self.on_talk_key()
        elif command and all(option.say != text for option in self._game.conversation.view().options):
            self._press(command, line)
        else:
            self._game.move(lambda conversation: conversation.typed(text), line)

    def _press(self, command: str, key: str) -> None:
        self._game.move(lambda conversation: conversation.pressed(command), key)
