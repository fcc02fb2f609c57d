"""Models that come during play: fetched and loaded behind the game, and taken into use between turns."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from narrator.language import Problem
from narrator.live.loop import Game, Job
from narrator.speech.models.arrivals import Arrivals


class Latecomers:
    _game: Game

    def __init__(self) -> None:
        self._arrivals = Arrivals(lambda news: self._game.post(partial(self._show, news)))

    def expect(self, models: Iterable[str], load: Callable[[], Job | None]) -> None:
        """`load` does the slow part after each arrival. Its job runs once nothing is being said or held."""
        self._arrivals.wish(models, partial(self._arrived, load))

    def begin(self, game: Game) -> None:
        self._game = game
        game.post(self._arrivals.begin)

    def close(self) -> None:
        self._arrivals.close()

    def _arrived(self, load: Callable[[], Job | None]) -> None:
        with suppress(Problem):  # what has served so far goes on
            if job := load():
                self._game.post(partial(self._game.when_idle, job))

    def _show(self, news: Problem) -> None:
        text = news.told(self._game.conversation.language)
        self._game.turns.tell(lambda observer: observer.progress(text))
