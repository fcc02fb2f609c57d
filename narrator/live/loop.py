"""The loop that feeds the conversation and has its replies spoken. Other threads reach it through `post`."""

import queue
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace

from narrator.dialogue.view import Conversation, Reply
from narrator.language import Problem
from narrator.live.observer import Cause, Observer, Turn
from narrator.live.speaking.outlet import Outlet
from narrator.live.speaking.reader import Narration, Reports
from narrator.live.speaking.script import Script
from narrator.telling.lines import Line

LONG_QUIET = 45.0
_TICK = 0.5

Action = Callable[[], None]


class Game:
    def __init__(self, conversation: Conversation, outlet: Outlet) -> None:
        self.conversation = conversation
        self.outlet = outlet
        self.narration = Narration(outlet, Reports(self._post_first, self._began, self._finished))
        self.replied_at = time.monotonic()
        self.reminds = False  # only people are reminded, not programs
        self._observers: list[Observer] = []
        self._actions: queue.SimpleQueue[Action] = queue.SimpleQueue()
        self._first: deque[Action] = deque()
        self._thread: threading.Thread | None = None
        self._when_silent: deque[Action] = deque()
        self._turn: Turn | None = None
        self._view = conversation.view()
        self._quiet_since = time.monotonic()
        self._in_doubt = self._speaking = self._stays_open = self._leaving = self.quitting = False

    # From any thread

    def post(self, action: Action) -> None:
        self._actions.put(action)

    def submit(
        self, move: Callable[[Conversation], Reply | None], label: str = "", aside: bool = False
    ) -> Future[Reply | None]:
        """Run `move` on the conversation's thread and speak its reply. An aside loses nothing of the last."""
        future: Future[Reply | None] = Future()

        def run() -> None:
            try:
                reply = move(self.conversation)
            except Exception as error:  # it belongs to whoever submitted the move
                future.set_exception(error)
                return
            if reply and aside:
                self.interject(reply)
            elif reply:
                self.confirm()
                self.reply(reply, "outside", label)
            future.set_result(reply)

        self.post(run)
        return future

    def announce(self, problem: Problem) -> None:
        self.post(lambda: self._notice(self._as_line(problem)))

    def fail(self, error: Exception) -> None:
        """A fault in another thread ends the game, rather than leaving it deaf or dumb."""

        def throw() -> None:
            raise error

        self.post(throw)

    def stay_open(self) -> None:
        """Play on after the end of input, since moves can come in another way."""
        self._stays_open = True

    # On the conversation's thread

    def watch(self, observer: Observer) -> None:
        self._observers.append(observer)

    def tell(self, news: Callable[[Observer], None]) -> None:
        for observer in self._observers:
            news(observer)

    def begin_with(self, problem: Problem) -> None:
        """A notice for the greeting, ahead of its question."""
        script = self.narration.script
        self.narration.script = script.with_aside([self._as_line(problem)], after=len(script.lines))

    def when_silent(self, action: Action) -> None:
        """Once the narrator has finished; one action at a time, in order."""
        self._when_silent.append(action)

    def end_of_input(self) -> None:
        self._leaving = not self._stays_open

    def break_quiet(self) -> None:
        self._quiet_since = time.monotonic()

    def run(self) -> None:
        self._thread = threading.current_thread()
        greeting = self.conversation.open()
        self.reply(replace(greeting, forget_unspoken=False), "start")
        while True:
            silent = not self.narration.active and not self._in_doubt
            if self._first:
                self._first.popleft()()
            elif silent and self.quitting:
                return
            elif not self._actions.empty():
                self._actions.get()()
            elif silent and self._when_silent:
                self._when_silent.popleft()()
            elif silent and self._leaving:
                return
            else:
                self._wait(silent)

    def move(self, move: Callable[[Conversation], Reply], typed: str) -> None:
        if not self.quitting:
            self.confirm()
            self.reply(move(self.conversation), "typed", typed)

    def reply(self, reply: Reply, cause: Cause, heard: str = "") -> None:
        self._settle()
        before, self._view = self._view, self.conversation.view()
        self._turn = Turn(cause, heard, reply.understood, self._view)
        self.replied_at = time.monotonic()
        if heard and cause != "typed":
            self.tell(lambda observer: observer.heard(heard))
        same_question = (before.kind, before.options) == (self._view.kind, self._view.options)
        script, only = self._script_for(reply, same_question and before.state == self._view.state)
        self.quitting = reply.control == "quit"
        self.narration.hush()
        if cause == "spoken" and reply.understood and reply.control != "stop":
            self.outlet.acknowledge()
        self._read(script, only)
        if not self._in_doubt:  # the new view would show the outcome
            self.tell(lambda observer: observer.changed(self._view))

    def hush(self) -> None:
        self.narration.hush()
        self._finished()

    def interject(self, reply: Reply, go_on: bool = False) -> None:
        """Say this now, then carry on with what was being read. A question in it replaces the old one."""
        script = self.narration.script
        if any(line.kind == "question" for line in reply.lines) and not self._view.paused:
            self._read(script.interrupted_by(reply.lines, same_question=True), None)
        else:
            self._read(
                script.with_aside(reply.lines), None if go_on or self.narration.active else len(reply.lines)
            )

    def doubt(self, held_back: Callable[[Line], bool] | None) -> None:
        """The next reply may be taken back. Until `confirm`, it neither settles nor says what is held."""
        self._settle()
        self.narration.hush()
        self.narration.hold_back(held_back)
        self._in_doubt = True

    def confirm(self) -> None:
        if self._in_doubt:
            self._in_doubt = False
            self.narration.hold_back(None)
            self.tell(lambda observer: observer.changed(self._view))
            if not self.narration.active:
                self._settle()

    def retract(self, script: Script) -> bool:
        """Silently take back the move in doubt, if there still is one. `script` is as it stood before."""
        if not self._in_doubt:
            return False
        self.conversation.retract()
        self._turn, self._view, self.quitting = None, self.conversation.view(), False
        self.hush()
        self.narration.script = script
        self.confirm()
        return True

    def _post_first(self, action: Action) -> None:
        """An outlet that takes no time reports at once, and then no input gets between its sentences."""
        if threading.current_thread() is self._thread:
            self._first.append(action)
        else:
            self.post(action)

    def _script_for(self, reply: Reply, same_question: bool) -> tuple[Script, int | None]:
        """The script from now on, and how many of its sentences to read if not all."""
        script = self.narration.script
        if reply.control == "quit" or (reply.forget_unspoken and not same_question):
            return Script(reply.lines), None
        if reply.control == "stop" or self._view.paused:
            return script.with_aside(reply.lines), len(reply.lines)
        if reply.control is None:
            return script.interrupted_by(reply.lines, same_question), None
        script = script.back() if reply.control == "back" else script.skipped()
        return script.with_aside(reply.lines if script.rest else reply.lines or self._question()), None

    def _question(self) -> tuple[Line, ...]:
        return self.conversation.ask_again().lines

    def _read(self, script: Script, only: int | None) -> None:
        self.narration.read(script, only)
        self.outlet.prepare(script.rest, self.conversation.likely_sentences)

    def _as_line(self, problem: Problem) -> Line:
        return Line(problem.told(self.conversation.language), "notice")

    def _notice(self, line: Line) -> None:
        if self.narration.active:
            self.narration.insert(line)
        else:
            self.interject(Reply((line,)))

    def _wait(self, silent: bool) -> None:
        try:
            action = self._actions.get(timeout=_TICK)
        except queue.Empty:
            if self.reminds and silent and time.monotonic() - self._quiet_since > LONG_QUIET:
                self.break_quiet()
                if reminder := self.conversation.remind():
                    self.reply(reminder, "narrator")
        else:
            action()

    def _began(self, line: Line) -> None:
        self._set_speaking(True)
        if self._turn:
            self._turn.said.append(line)
        self.tell(lambda observer: observer.sentence(line))

    def _finished(self) -> None:
        self._set_speaking(False)
        self.break_quiet()
        if not self._in_doubt:
            self._settle()

    def _set_speaking(self, speaking: bool) -> None:
        if speaking != self._speaking:
            self._speaking = speaking
            self.tell(lambda observer: observer.speaking(speaking))

    def _settle(self) -> None:
        if turn := self._turn:
            self._turn = None
            self.tell(lambda observer: observer.settled(turn))
