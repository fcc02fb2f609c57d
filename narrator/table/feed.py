"""The latest of each part of the page, handed from the game's thread to every open screen."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from narrator.table.gallery import Gallery

_HEARTBEAT_SECONDS = 15


class Feed:
    """A slow screen skips to the latest, so nothing queues up for it."""

    def __init__(self, gallery: Gallery) -> None:
        self._gallery = gallery
        self._parts: dict[str, str] = {}
        self._wakers: set[Callable[[], object]] = set()
        self._closed = False

    def publish(self, **parts: object) -> None:
        """The parts of one call arrive together, after the next `wake`."""
        self._parts = self._parts | {name: json.dumps(part) for name, part in parts.items()}

    def wake(self) -> None:
        for wake in list(self._wakers):
            wake()

    def close(self) -> None:
        self.publish(closed=True)
        self._closed = True
        self.wake()

    async def events(self) -> AsyncIterator[str]:
        """Server-sent events: first every part, from then on those that changed.

        A picture comes once, with the first part that names it.
        """
        loop, news = asyncio.get_running_loop(), asyncio.Event()

        def wake() -> None:
            with suppress(RuntimeError):  # the server has just stopped
                loop.call_soon_threadsafe(news.set)

        self._wakers.add(wake)
        try:
            yield "retry: 1000\n\n"
            sent: dict[str, str] = {}
            enclosed: set[str] = set()
            while True:
                news.clear()
                last, parts = self._closed, self._parts
                changed = ",".join(f'"{key}":{part}' for key, part in parts.items() if sent.get(key) != part)
                new = {
                    key: svg for key, svg in self._gallery.enclosures(changed).items() if key not in enclosed
                }
                sent = parts
                enclosed.update(new)
                yield f'data: {{{changed},"pictures":{json.dumps(new)}}}\n\n' if changed else ":\n\n"
                if last:
                    return
                with suppress(TimeoutError):
                    await asyncio.wait_for(news.wait(), _HEARTBEAT_SECONDS)
        finally:
            self._wakers.discard(wake)
