"""The game's one thread, and the one way in for everything that reaches it."""

import queue
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from narrator.dialogue.conversation import Conversation
from narrator.dialogue.inputs import Act, Decision, Handed, Ignore, Input, Pressed, Reply, Typed
from narrator.language import Problem
from narrator.live.observer import Cause
from narrator.live.speaking.outlet import Outlet
from narrator.live.turns import Turns
from narrator.phrases.commands import SPACE, STOP, UNDO
from narrator.phrases.heard import Heard
from narrator.phrases.vocabulary import Vocabulary
from narrator.speech.hearing.hold import SpeechBegan
from narrator.storage.fault_log import keep_fault
from narrator.telling.lines import Line

LONG_QUIET, KIND_WAIT = 45.0, 8.0
_TICK = 0.5

Job = Callable[[], None]
T = TypeVar("T")


@dataclass(frozen=True)
class Aside:
    """Said at once, after which the narrator carries on. It is no move, and gets no JSON line."""

    lines: tuple[Line, ...]
    ask_again: bool = False


@dataclass(frozen=True)
class Failure:
    """In place of an input, or of a reply, whose making went wrong."""

    problem: Problem


# A `Problem` is a notice, said after the sentence that is sounding.
Arrival = Input | SpeechBegan | Aside | Problem | Failure


class Game:
    def __init__(self, conversation: Conversation, outlet: Outlet) -> None:
        self.conversation = conversation
        self.turns = Turns(conversation, outlet, self._post_first)
        self.reminds = False  # only people are reminded, not programs
        self.stays_open = False  # after the end of input, since moves can come in another way
        self.on_decision: Callable[[Decision, Heard | None], None] = lambda *_: None  # once carried out
        self.quitting = False
        self.replied_at = self._quiet_since = time.monotonic()
        self._jobs: queue.SimpleQueue[Job] = queue.SimpleQueue()
        self._first: deque[Job] = deque()
        self._after_the_hold: deque[Job] = deque()
        self._when_idle: deque[Job] = deque()
        self._thread = threading.current_thread()
        self._worker = ThreadPoolExecutor(1, "slow input")
        self._being_made = 0
        self._input_ended = False
        self._overtaken = False  # another input came while this utterance was being spoken
        self._tapping = False  # the last move was tapped, and nobody has spoken or typed since
        self._prepared: Vocabulary | None = None

    # From any thread

    def post(self, job: Job) -> None:
        self._jobs.put(job)

    def send(self, arrival: Arrival, label: str = "") -> None:
        self.post(partial(self.enter, arrival, label))

    # On the game's thread

    def enter(self, arrival: Arrival, label: str = "", cause: Cause = "outside") -> None:
        """The one way in. `label` is the input in words, as captions and `--json` report it."""
        is_a_players = isinstance(arrival, Heard | SpeechBegan | Typed | Pressed)
        if is_a_players:
            self._tapping = isinstance(arrival, Pressed) and cause == "outside" and bool(label)
        if self.turns.holding and not is_a_players:
            self._after_the_hold.append(partial(self.enter, arrival, label, cause))
        elif isinstance(arrival, SpeechBegan):
            self._overtaken &= arrival.resumes
            self.turns.speaker_goes_on()
        elif isinstance(arrival, Problem):
            self.turns.notice(self._notice(arrival))
        elif self.quitting:
            if isinstance(arrival, Heard | Typed | Pressed) and _means(self._decide(arrival), STOP):
                self.turns.hush()
        elif isinstance(arrival, Aside):
            self.turns.interject(arrival.lines, arrival.ask_again)
        elif isinstance(arrival, Heard):
            self._hear(arrival)
        else:
            self._take(arrival, label, cause)

    def enter_when_made(self, make: Callable[[], Handed], label: str = "", cause: Cause = "outside") -> None:
        """For an input that takes seconds to make, such as a photo. Piped lines wait for it; keys do not."""

        def made(arrival: Arrival) -> None:
            self._being_made -= 1
            self.enter(arrival, label, cause)

        self._being_made += 1
        self._worker.submit(lambda: self.post(partial(made, attempt(make))))

    def when_idle(self, job: Job) -> None:
        """Once nothing is being said, held or made; one job at a time, in order."""
        self._when_idle.append(job)

    def end_of_input(self) -> None:
        self._input_ended = not self.stays_open

    def begin_with(self, problem: Problem) -> None:
        """A notice for the greeting, ahead of its question."""
        self.turns.owe(self._notice(problem))

    def run(self) -> None:
        try:
            self.begin()
            while True:
                if not self.step():
                    if self._idle and (self.quitting or self._input_ended):
                        return
                    self._wait()
        finally:
            self._worker.shutdown(cancel_futures=True)

    def begin(self) -> None:
        self._thread = threading.current_thread()
        self.turns.reply(self.conversation.open(), "start")

    def step(self) -> bool:
        """Does the most urgent job, if there is any."""
        if self._first:
            self._first.popleft()()
        elif self._after_the_hold and not self.turns.holding:
            self._after_the_hold.popleft()()
        elif self.quitting and self._idle:
            return False
        elif not self._jobs.empty():
            self._jobs.get()()
        elif self._when_idle and self._idle:
            self._when_idle.popleft()()
        else:
            return False
        return True

    @property
    def is_making(self) -> bool:
        return self._being_made > 0 and not self.quitting

    @property
    def _idle(self) -> bool:
        return not (self.turns.reading or self.turns.holding or self.is_making)

    def _hear(self, heard: Heard) -> None:
        self._quiet_since = time.monotonic()
        if heard.match is None and self.turns.reading:  # a mere noise does not say when it began
            heard = replace(heard, over_narration=True)
        decision = self._decide(heard)
        # What was begun at an earlier question must not answer this one, which its speaker has not heard.
        if self._overtaken and not (heard.final and _means(decision, STOP)):
            return
        if heard.final:
            self._carry_out(decision, heard.text, "spoken", heard)
        elif not isinstance(decision, Ignore | Failure):
            self.turns.hold(
                heard.text, self.conversation.meanwhile(decision), self.conversation.foresee(decision)
            )

    def _take(self, arrival: Input | Failure, label: str, cause: Cause) -> None:
        """A key or a tap wins over an answer that is still held. "Undo" takes back only that."""
        decision = arrival if isinstance(arrival, Failure) else self._decide(arrival)
        was_holding, before = self.turns.holding, self.turns.view
        self.turns.let_go()
        if was_holding and _means(decision, UNDO):
            self.turns.reply(Reply(self.conversation.ask_again()), cause, label)
        else:
            self._carry_out(decision, label, cause)
        self._overtaken |= was_holding or not before.asks_the_same(self.turns.view)

    def _decide(self, given: Input) -> Decision | Failure:
        return attempt(lambda: self.conversation.decide(given))

    def _carry_out(
        self, decision: Decision | Failure, label: str, cause: Cause, heard: Heard | None = None
    ) -> None:
        reply = (
            decision if isinstance(decision, Failure) else attempt(lambda: self.conversation.commit(decision))
        )
        if isinstance(reply, Failure):
            reply = self.conversation.refuse(reply.problem)
        if reply is None:
            self.turns.nothing_chosen()
            return
        self.quitting, self.replied_at = reply.control == "quit", time.monotonic()
        self.turns.reply(reply, cause, label)
        if not isinstance(decision, Failure):
            attempt(lambda: self.on_decision(decision, heard))

    def _notice(self, problem: Problem) -> Line:
        return Line(problem.told(self.conversation.language), "notice")

    def _post_first(self, job: Job) -> None:
        """An outlet that takes no time reports at once, and then no input gets between its sentences."""
        if threading.current_thread() is self._thread:
            self._first.append(job)
        else:
            self.post(job)

    def _wait(self) -> None:
        if not self._idle:
            self._quiet_since = time.monotonic()
        try:
            self._first.append(self._jobs.get(timeout=_TICK))
        except queue.Empty:
            if self._idle:  # the players are thinking
                attempt(self._prepare_for_own_words)
                self.after_quiet(time.monotonic() - max(self._quiet_since, self.replied_at))

    def _prepare_for_own_words(self) -> None:
        """Beside the game, and not for those who tap: it would only slow their next tap."""
        if not self._tapping and (vocabulary := self.conversation.vocabulary()) is not self._prepared:
            self._prepared = vocabulary
            self._worker.submit(attempt, vocabulary.prepare)

    def after_quiet(self, seconds: float) -> None:
        if self.conversation.is_joining_in:
            if seconds > KIND_WAIT and (self.reminds or self.stays_open):
                self.enter(Pressed(SPACE))
        elif self.reminds and seconds > LONG_QUIET and (reminder := self.conversation.remind()):
            self.turns.reply(reminder, "narrator")


def attempt(work: Callable[[], T]) -> T | Failure:
    """No fault in one input may end the evening."""
    try:
        return work()
    except Problem as problem:
        return Failure(problem)
    except Exception as error:
        keep_fault(error)
        return Failure(Problem("live.fault"))


def _means(decision: object, key: str) -> bool:
    return isinstance(decision, Act) and decision.key == key
