"""Keeping the computer awake: nobody touches it during play."""

import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress


@contextmanager
def staying_awake() -> Iterator[None]:
    """In a thread, because asking the desktop takes a moment. Where it refuses, play goes on."""
    over = threading.Event()

    def stay() -> None:
        with suppress(Exception):
            from wakepy import keep

            warnings.filterwarnings("ignore", module="wakepy")
            with keep.presenting(on_fail="pass"):
                over.wait()

    thread = threading.Thread(target=stay, name="awake", daemon=True)
    thread.start()
    try:
        yield
    finally:
        over.set()
        thread.join(2)
