"""The latest of each part of the page, handed from the game's thread to every open screen."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import suppress

_HEARTBEAT_SECONDS = 15
_LAYER = "layer:"


class Feed:
    """A slow screen skips to the latest, so nothing queues up for it."""

    def __init__(self) -> None:
        self._parts: dict[str, str] = {}
        self._wakers: set[Callable[[], object]] = set()
        self._closed = False

    def publish(self, **parts: object) -> None:
        """The parts of one call arrive together."""
        self._parts = self._parts | {name: json.dumps(part) for name, part in parts.items()}
        self._wake()

    def publish_board(self, layers: Mapping[str, str], **parts: object) -> None:
        """The part `board` lists the layers. Each is a part of its own, so that it is sent only once."""
        old = self._parts
        kept = {name: part for name, part in old.items() if not name.startswith(_LAYER)}
        kept |= {_LAYER + name: old.get(_LAYER + name) or json.dumps(svg) for name, svg in layers.items()}
        parts["board"] = [_LAYER + name for name in layers]
        self._parts = kept | {name: json.dumps(part) for name, part in parts.items()}
        self._wake()

    def close(self) -> None:
        self.publish(closed=True)
        self._closed = True
        self._wake()

    async def events(self) -> AsyncIterator[str]:
        """Server-sent events: first every part, from then on those that changed."""
        loop, news = asyncio.get_running_loop(), asyncio.Event()

        def wake() -> None:
            with suppress(RuntimeError):  # the server has just stopped
                loop.call_soon_threadsafe(news.set)

        self._wakers.add(wake)
        try:
            yield "retry: 1000\n\n"
            sent: dict[str, str] = {}
            while True:
                news.clear()
                last, parts = self._closed, self._parts
                changed = [f'"{name}":{part}' for name, part in parts.items() if sent.get(name) != part]
                sent = parts
                yield f"data: {{{','.join(changed)}}}\n\n" if changed else ":\n\n"
                if last:
                    return
                with suppress(TimeoutError):
                    await asyncio.wait_for(news.wait(), _HEARTBEAT_SECONDS)
        finally:
            self._wakers.discard(wake)

    def _wake(self) -> None:
        for wake in list(self._wakers):
            wake()
