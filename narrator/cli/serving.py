"""`narrator play --table`: opens the port, tells the address and starts the browser."""

import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack

from narrator.language import Problem, Wording, wording
from narrator.live.loop import Game


def open_table(stack: ExitStack, port: int | None, lan: bool) -> Callable[[Game, bool], None]:
    """Takes the port now, so that a busy one is refused before a village is founded. The result serves."""
    from narrator.table.access import open_door
    from narrator.table.server import serving

    listener, access = open_door(port, lan)
    stack.enter_context(listener)

    def serve(game: Game, browser: bool) -> None:
        stack.enter_context(serving(game, listener, access))
        words = wording(game.conversation.language)
        _tell(words.say("table.address", url=access.own_url))
        if access.network_urls:
            _invite(words, *access.network_urls)
        elif lan:
            game.begin_with(Problem("table.no-network"))
        if browser and _has_desktop():
            _open_browser(access.own_url)

    return serve


def _invite(words: Wording, likeliest: str, *others: str) -> None:
    import segno

    _tell(words.say("table.network-address", url=likeliest))
    segno.make_qr(likeliest).terminal(sys.stderr, compact=True)
    for url in others:
        _tell(words.say("table.other-address", url=url))


def _tell(text: str) -> None:
    print(text, file=sys.stderr, flush=True)  # standard output may be carrying JSON


def _has_desktop() -> bool:
    """Without one, Python would start a text browser in the game's own terminal."""
    variables = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, variables))


def _open_browser(url: str) -> None:
    """From a process of its own, since browsers write to standard output, and some do not return."""
    quiet = subprocess.DEVNULL
    command = [sys.executable, "-P", "-m", "webbrowser", "-t", url]
    subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
