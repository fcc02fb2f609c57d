"""A voice or an ear that is loaded when first needed, and again if a village in the other language opens."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from narrator.language import Language

T = TypeVar("T")


class PerLanguage(Generic[T]):
    def __init__(
        self,
        language: Callable[[], Language],
        load: Callable[[Language], T],
        unload: Callable[[T], None] = lambda _: None,
    ) -> None:
        self._language = language
        self._load, self._unload = load, unload
        self._lock = threading.RLock()
        self._open: dict[Language, T] = {}

    def current(self) -> T:
        with self._lock:
            language = self._language()
            if language not in self._open:
                self.close()
                self._open[language] = self._load(language)
            return self._open[language]

    def if_open(self) -> T | None:
        """Never waits."""
        return self._open.get(self._language())

    def exchange(self, language: Language, better: T) -> bool:
        """Whether it was taken, which it is not if the game has meanwhile changed its language."""
        with self._lock:
            if is_wanted := language == self._language():
                self.close()
                self._open[language] = better
            else:
                self._unload(better)
            return is_wanted

    def close(self) -> None:
        with self._lock:
            while self._open:
                self._unload(self._open.popitem()[1])
