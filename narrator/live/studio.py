"""The thread that synthesises: what is needed now, then what comes next, then what may come."""

import threading
from collections.abc import Callable, Sequence

from narrator.audio.sound import Samples
from narrator.speech.voices.voice import Sentence

_AHEAD = 2
_MOST_LIKELY = 24

Order = tuple[Sentence, Callable[[Samples], None]]


class Studio:
    def __init__(self, render: Callable[[Sentence], Samples]) -> None:
        self._render = render
        self._changed = threading.Condition()
        self._now: list[Order] = []
        self._next: list[Sentence] = []
        self._likely: list[Sentence] = []
        self._giving_way = self._closed = False
        self._thread = threading.Thread(target=self._work, name="studio", daemon=True)
        self._thread.start()

    def order(self, orders: Sequence[Order]) -> None:
        """In place of any that were not begun."""
        with self._changed:
            self._now = list(orders)
            self._changed.notify()

    def expect(self, coming: Sequence[Sentence]) -> None:
        with self._changed:
            self._next = list(coming[:_AHEAD])
            self._changed.notify()

    def speculate(self, likely: Sequence[Sentence]) -> None:
        with self._changed:
            self._likely = list(likely[:_MOST_LIKELY])
            self._changed.notify()

    def give_way(self, giving_way: bool) -> None:
        """While someone speaks, the processor is the ear's."""
        with self._changed:
            self._giving_way = giving_way
            self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._thread.join()

    def _work(self) -> None:
        while order := self._take():
            sentence, deliver = order
            deliver(self._render(sentence))

    def _take(self) -> Order | None:
        with self._changed:
            while not self._closed:
                if self._now:
                    return self._now.pop(0)
                if waiting := self._next or (None if self._giving_way else self._likely):
                    return waiting.pop(0), lambda _: None
                self._changed.wait()
            return None
