"""Fetching models behind a running game."""

import threading
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain, repeat

from narrator.language import Problem
from narrator.speech.models.store import is_worth_fetching, known, obtain
from narrator.storage.fault_log import keep_fault

PAUSES = (10.0, 30.0, 60.0, 300.0)  # seconds before each further round; the last goes on all evening
_WORTH_TELLING = 2  # faults in a row, since the first may be over in seconds
_STEP = 10  # per cent


class _Closed(Exception):
    pass


class Arrivals:
    """One at a time, the smallest first. It calls back on its own thread."""

    def __init__(self, show: Callable[[Problem], None]) -> None:
        """`show` gets the progress, and each model that cannot be had."""
        self._show = show
        self._wishes: dict[str, Callable[[], None]] = {}
        self._done: dict[str, int] = {}  # bytes
        self._shown: int | None = None
        self._faults: Counter[str] = Counter()
        self._loading = threading.Lock()
        self._news = threading.Event()
        self._closed = False
        self._thread = threading.Thread(target=self._work, name="arrivals", daemon=True)

    def wish(self, names: Iterable[str], arrived: Callable[[], None]) -> None:
        """Those that are there already, or cannot be had, are passed over."""
        for name in filter(is_worth_fetching, names):
            self._done.setdefault(name, 0)
            self._wishes[name] = arrived
            self._news.set()

    def begin(self) -> None:
        self._thread.start()

    def close(self) -> None:
        """A download is left for the next start, but ONNX Runtime must not be at work as the program ends."""
        self._closed = True
        self._news.set()
        with self._loading:
            self._wishes.clear()

    def _work(self) -> None:
        pauses = chain(PAUSES, repeat(PAUSES[-1]))
        while not self._closed:
            self._news.clear()
            for name in sorted(self._wishes, key=lambda name: known(name).size):
                try:
                    self._bring(name)
                except _Closed:
                    return
                except Exception as error:
                    keep_fault(error)
                    self._wishes.pop(name, None)
            if not self._closed:
                self._news.wait(next(pauses) if self._wishes else None)

    def _bring(self, name: str) -> None:
        self._end_if_closed()
        try:
            obtain(name, watcher=partial(self._advance, name))
        except Problem as problem:
            self._end_if_closed()
            self._faults[name] += 1
            if not is_worth_fetching(name):
                del self._wishes[name], self._done[name]
                self._show(problem)
            elif self._faults[name] == _WORTH_TELLING:
                self._show(Problem("models.trying-on", name=name, reason=problem.values["reason"]))
            return
        self._advance(name, known(name).size)
        with self._loading:
            self._end_if_closed()
            self._wishes.pop(name)()

    def _advance(self, name: str, done: int) -> None:
        self._end_if_closed()
        self._done[name] = done
        counted = dict(self._done)
        total = sum(known(each).size for each in counted)
        if (share := 100 * sum(counted.values()) // total // _STEP * _STEP) != self._shown:
            self._shown = share
            self._show(Problem("models.progress", share=share, megabytes=round(total / 10**6)))

    def _end_if_closed(self) -> None:
        if self._closed:
            raise _Closed
