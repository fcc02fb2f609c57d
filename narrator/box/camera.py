"""Taking a picture with a webcam, with spoken help for someone who cannot see what it sees."""

import os
import sys
import time
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from narrator.box.reading import framing_hint
from narrator.box.reading.extra import require_extra
from narrator.language import Problem

if TYPE_CHECKING:
    import cv2

    from narrator.box.reading.picture import Pixels

PATIENCE = 40.0  # seconds
_BETWEEN_LOOKS = 0.4
_BETWEEN_HINTS = 2.5  # time to hear one, and to follow it
_SAME_HINT_AGAIN = 8.0
_WANTED_SIZE = (1920, 1080)  # the driver picks the nearest that it has

Frame = tuple[float, "Pixels"]  # seconds since the first, and RGB pixels


def check_camera(name: str) -> None:
    if not (name.isdecimal() and len(name) < 3) and not os.path.isfile(name):  # noqa: PTH113 - never raises
        raise Problem("box.bad-camera", name=name[:200])


@cache
def ask_for_camera(name: str) -> None:
    """On the main thread, the only one from which macOS asks the user. OpenCV fails until they say yes."""
    if sys.platform == "darwin" and name.isdecimal():
        capture = _open(name)
        is_allowed = capture.isOpened()
        capture.release()
        if not is_allowed:
            raise Problem("box.camera-not-allowed")


def take_picture(name: str, hint: Callable[[str], None], stopped: Callable[[], bool]) -> "Pixels | None":
    """The camera is on only during this call. None if it was stopped."""
    with closing(_frames(name)) as frames:
        return aim(frames, hint, stopped)


def aim(frames: Iterable[Frame], hint: Callable[[str], None], stopped: Callable[[], bool]) -> "Pixels | None":
    """Only what holds for two looks in a row counts, so a card on its way in is neither taken nor scolded."""
    before, said, said_at = "", "", 0.0
    for now, pixels in frames:
        if stopped():
            return None
        if now > PATIENCE:
            break
        seen = framing_hint(pixels)
        if seen == before == "good":
            hint(seen)
            return pixels
        if seen == before and now - said_at >= (_SAME_HINT_AGAIN if seen == said else _BETWEEN_HINTS):
            hint(seen)
            said, said_at = seen, now
        before = seen
    raise Problem("box.camera-gave-up")


def _open(name: str) -> "cv2.VideoCapture":
    require_extra()
    import cv2

    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    return cv2.VideoCapture(int(name)) if name.isdecimal() else cv2.VideoCapture(str(Path(name).resolve()))


def _frames(name: str) -> Generator[Frame, None, None]:
    """Every frame is fetched, lest old ones queue up, but only a few are decoded."""
    capture, live = _open(name), name.isdecimal()
    import cv2

    try:
        if not capture.isOpened():
            raise Problem("box.no-camera")
        capture.set(cv2.CAP_PROP_FRAME_WIDTH, _WANTED_SIZE[0])
        capture.set(cv2.CAP_PROP_FRAME_HEIGHT, _WANTED_SIZE[1])
        start, due = time.monotonic(), 0.0
        while capture.grab():
            now = time.monotonic() - start if live else capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
            if now >= due and (frame := capture.retrieve())[0]:
                yield now, frame[1][..., ::-1].astype("uint8", order="C")
                due = (time.monotonic() - start if live else now) + _BETWEEN_LOOKS
    finally:
        capture.release()
