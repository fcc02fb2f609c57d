"""The ways in which pictures reach a running game: flags, a watched folder and the webcam."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from narrator.box import BOX
from narrator.box.camera import ask_for_camera, check_camera, take_picture
from narrator.box.reading import warm_up
from narrator.dialogue.view import View
from narrator.dialogue.village import VillageScene
from narrator.language import Problem
from narrator.live.loop import Game, attempt
from narrator.live.observer import Cause, Observer
from narrator.live.terminal.keyboard import Keyboard

if TYPE_CHECKING:
    from narrator.box.inbox import Inbox
    from narrator.box.playing import BoxScene
    from narrator.box.reading.picture import Pixels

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
def taking_pictures(game: Game, keyboard: Keyboard, sources: PictureSources) -> Iterator[None]:
    taker = _PictureTaker(game, sources)
    game.turns.watch(taker)
    keyboard.takes_file = taker.take_typed_path
    try:
        yield
    finally:
        taker.close()


class _PictureTaker(Observer):
    """Until a box village is open, nothing starts and its code is not loaded."""

    def __init__(self, game: Game, sources: PictureSources) -> None:
        self._game, self._sources = game, sources
        self._inbox: Inbox | None = None
        if sources.folder:
            from narrator.box import inbox

            self._inbox = inbox.Inbox(sources.folder)
        self._closed = threading.Event()
        self._threads: list[threading.Thread] = []
        self._aiming: threading.Thread | None = None
        self._aimed_at = game.turns.view

    def changed(self, view: View) -> None:
        scene = self._box()
        if not scene or scene.aim_camera:
            return
        scene.aim_camera = self._aim
        for photo in self._sources.photos:
            self._game.when_idle(partial(self._show, photo, photo.name))
        if self._inbox:
            self._game.stays_open = True
            self._start(partial(self._watch, self._inbox))

    def take_typed_path(self, line: str) -> bool:
        if not self._box():
            return False
        from narrator.box.playing.pictures import typed_path

        if path := typed_path(line):
            self._show(path, line, "typed")
        return path is not None

    def close(self) -> None:
        self._closed.set()
        for thread in self._threads:
            thread.join()

    def _box(self) -> "BoxScene | None":
        scene = self._game.conversation.scene
        is_box = isinstance(scene, VillageScene) and scene.save.village.pack == BOX
        return cast("BoxScene", scene) if is_box else None

    def _start(self, work: Callable[[], None]) -> threading.Thread:
        def guarded() -> None:
            if failure := attempt(work):
                self._game.send(failure.problem)

        self._threads.append(threading.Thread(target=guarded, name="pictures", daemon=True))
        self._threads[-1].start()
        return self._threads[-1]

    def _show(self, picture: "Path | Pixels", label: str = "", cause: Cause = "outside") -> None:
        from narrator.box.playing.pictures import look_at

        self._game.enter_when_made(partial(look_at, picture, self._game.conversation.language), label, cause)

    def _watch(self, inbox: "Inbox") -> None:
        with suppress(Problem):  # it is told with the first photo
            warm_up()
        lost = False
        while not self._closed.wait(_POLL_SECONDS):
            try:
                arrivals, lost = inbox.arrivals(), False
            except OSError:
                if not lost:
                    self._game.send(Problem("box.folder-lost"))
                arrivals, lost = [], True
            for photo in arrivals:
                self._game.post(partial(self._show, photo, photo.name))

    def _aim(self) -> None:
        ask_for_camera(self._sources.camera)
        self._aimed_at = self._game.turns.view
        if not (self._aiming and self._aiming.is_alive()):
            self._aiming = self._start(self._use_camera)

    def _use_camera(self) -> None:
        picture = take_picture(self._sources.camera, self._hint, self._has_moved_on)
        if picture is not None:
            self._game.post(partial(self._show, picture))

    def _hint(self, hint: str) -> None:
        self._game.send(Problem(f"reading.aim-{hint}"))

    def _has_moved_on(self) -> bool:
        """Any move, or a pause, turns the camera off."""
        view = self._game.turns.view
        return self._closed.is_set() or view.paused or not view.asks_the_same(self._aimed_at)
