from contextlib import ExitStack, closing
from urllib.parse import urlsplit

import pytest

from tests.support.table import HAMLET, Hosted, Served, chromium, open_page


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def screen(browser):
    """Opens a page. The test fails if a script or the content policy complains, or it looks elsewhere."""
    faults = []

    def watched(game, *viewport, **options):
        page = open_page(browser, game.url, *viewport, reduced_motion="reduce", **options)
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.on("request", lambda request: urlsplit(request.url).port == game.port or faults.append(request))
        return page

    yield watched
    for context in browser.contexts:
        context.close()
    assert not faults


@pytest.fixture
def host():
    """Starts games in this process."""
    with ExitStack() as games:
        yield lambda *language, **flags: games.enter_context(closing(Hosted(*language, **flags)))


@pytest.fixture
def hamlet():
    with Served(*HAMLET) as game:
        yield game
