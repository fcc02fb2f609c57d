"""The ways in which pictures reach a running game: flags, a watched folder and the webcam."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from pathlib import Path

from narrator.box.camera import check_camera, take_picture
from narrator.box.inbox import Inbox
from narrator.box.playing import box_of, look_at
from narrator.box.reading import warm_up
from narrator.dialogue.view import View
from narrator.language import Problem
from narrator.live.loop import Game
from narrator.live.observer import Observer

_POLL_SECONDS = 0.3


@dataclass(frozen=True)
class PictureSources:
    """A bad one is refused at once, before any village is founded."""

    photos: list[Path]
    folder: Path | None
    camera: str

    def __post_init__(self) -> None:
        check_camera(self.camera)
        if self.folder and not (os.path.isdir(self.folder) and os.access(self.folder, os.R_OK)):  # noqa: PTH112
            raise Problem("box.no-folder", path=self.folder)
        for photo in self.photos:
            if not os.path.isfile(photo):  # noqa: PTH113 - unlike pathlib's, these never raise
                raise Problem("reading.no-file", path=photo)


@contextmanager
def taking_pictures(game: Game, sources: PictureSources) -> Iterator[None]:
    eyes = _Eyes(game, sources)
    game.watch(eyes)
    try:
        yield
    finally:
        eyes.close()


class _Eyes(Observer):
    """Nothing starts until a box village is open."""

    def __init__(self, game: Game, sources: PictureSources) -> None:
        self._game, self._sources = game, sources
        self._inbox = Inbox(sources.folder) if sources.folder else None
        self._closed = threading.Event()
        self._threads: list[threading.Thread] = []
        self._aiming: threading.Thread | None = None
        self._aimed_at: View | None = None
        self._view: View | None = None

    def changed(self, view: View) -> None:
        self._view, scene = view, box_of(self._game.conversation)
        if scene is None or scene.aim_camera:
            return
        scene.aim_camera = self._aim
        for photo in self._sources.photos:
            self._game.when_silent(partial(self._show, photo))
        if self._inbox:
            self._game.stay_open()
            self._start(partial(self._watch, self._inbox))

    def close(self) -> None:
        self._closed.set()
        for thread in self._threads:
            thread.join()

    def _start(self, work: Callable[[], None]) -> threading.Thread:
        def guarded() -> None:
            try:
                work()
            except Problem as problem:
                self._game.announce(problem)
            except Exception as error:
                self._game.fail(error)

        self._threads.append(threading.Thread(target=guarded, name="pictures", daemon=True))
        self._threads[-1].start()
        return self._threads[-1]

    def _show(self, photo: Path) -> None:
        self._game.submit(look_at(photo, self._game.conversation.language), photo.name)

    def _watch(self, inbox: Inbox) -> None:
        with suppress(Problem):  # it is told with the first photo
            warm_up()
        lost = False
        while not self._closed.wait(_POLL_SECONDS):
            try:
                arrivals, lost = inbox.arrivals(), False
            except OSError:
                if not lost:
                    self._game.announce(Problem("box.folder-lost"))
                arrivals, lost = [], True
            for photo in takewhile(lambda _: not self._closed.is_set(), arrivals):
                self._show(photo)

    def _aim(self) -> None:
        self._aimed_at = self._view
        if not (self._aiming and self._aiming.is_alive()):
            self._aiming = self._start(self._use_camera)

    def _use_camera(self) -> None:
        game = self._game
        picture = take_picture(self._sources.camera, self._hint, self._has_moved_on)
        if picture is not None:
            game.submit(look_at(picture, game.conversation.language))

    def _hint(self, hint: str) -> None:
        self._game.announce(Problem(f"reading.aim-{hint}"))

    def _has_moved_on(self) -> bool:
        """Any move, or a pause, turns the camera off."""
        return self._closed.is_set() or self._view != self._aimed_at
