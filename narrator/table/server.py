"""The web server, on a thread beside the game."""

import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn

from narrator.live.loop import Game
from narrator.table.access import Access
from narrator.table.presenter import Presenter
from narrator.table.routes import application

_PATIENCE_SECONDS = 2


@contextmanager
def serving(game: Game, listener: socket.socket, access: Access) -> Iterator[None]:
    presenter = Presenter(game)
    game.turns.watch(presenter)
    game.stays_open = True
    config = uvicorn.Config(
        application(presenter, access),
        loop="asyncio",
        http="h11",
        ws="none",
        lifespan="off",
        log_config=None,
        log_level="error",
        access_log=False,  # it would hold the secret
        proxy_headers=False,
        server_header=False,
    )
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, args=[[listener]], name="table", daemon=True)
    thread.start()
    try:
        yield
    finally:
        presenter.close()
        server.should_exit = True
        thread.join(_PATIENCE_SECONDS)
