"""`narrator play --table` and a browser in which to look at it."""

import json
import re
import shutil
import threading
from concurrent.futures import Future
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from narrator.cli.conversation import Wishes, open_conversation
from narrator.dialogue.inputs import Pressed, Typed
from narrator.live.loop import Game
from narrator.live.observer import Observer
from narrator.live.speaking.outlet import Outlet
from narrator.storage.settings import Settings
from narrator.table.access import open_door
from narrator.table.server import serving
from tests.support.room import wait_for
from tests.support.running import Running

HAMLET = ["--pack", Path(__file__).parents[1] / "table" / "hamlet", "--players", "Mia,Ben", "--seed", "1"]
LAPTOP, TABLET, PHONE = ({"width": w, "height": h} for w, h in ((1366, 768), (820, 1180), (390, 844)))
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]
# The unseen address bar costs each window a second. The flag replaces Playwright's, hence the others.
_NEEDLESS = (
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "AimEnabled", "LensOverlay"),
    *("MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying", "PreconnectToSearch", "Translate"),
    *("HttpsUpgrades", "PaintHolding", "DestroyProfileOnBrowserClose"),
)
_PATIENCE_SECONDS = 120
_MOST_MOVES = 100


@contextmanager
def chromium():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    assert path, "no chromium on PATH"
    expect.set_options(timeout=_PATIENCE_SECONDS * 1000)
    flags = [*_OFFLINE, f"--disable-features={','.join(_NEEDLESS)}"]
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=flags) as browser,
    ):
        yield browser


def open_page(browser, url, viewport=LAPTOP, **options):
    page = browser.new_page(viewport=viewport, **options)
    page.set_default_timeout(_PATIENCE_SECONDS * 1000)
    page.goto(url)
    page.wait_for_selector(".take")
    return page


def settled(page):
    """Waits until the page takes moves again."""
    page.wait_for_function("() => !document.querySelector('[data-move][aria-disabled]')")
    return page


def caught_up(page, game):
    """A JSON line can be here before the page has its reply, which would then hold back the next tap."""
    expect(page.locator("body")).to_have_attribute("data-serial", game.shown()["serial"])
    return page


def button(page, name):
    return settled(page).get_by_role("button", name=name, exact=True)


def violations(page):
    """By every rule of WCAG 2.2 AA that axe-core can check, and its best practices."""
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
    axe = Axe("0") if page.evaluate("'axe' in window") else Axe()  # loading it takes as long as running it
    found = axe.run(settled(page), options={"runOnly": tags, "resultTypes": ["violations"]}).response
    return [
        (rule["id"], node["html"], node["failureSummary"])
        for rule in found["violations"]
        for node in rule["nodes"]
    ]


class Served(Running):
    """A game whose input ends at once, unless `typing`. `last` is its latest JSON line."""

    def __init__(self, *flags, typing=False, environment=None):
        super().__init__("--table", "--port", "0", "--no-browser", *flags, environment=environment)
        try:
            if not typing:
                self.process.stdin.close()
            self.wait_for_notice("http://127.0.0.1")
            self.url = re.search(r"http://127\S+", "\n".join(self.notices))[0]
            self.port = urlsplit(self.url).port
            self.reply()
        except BaseException:
            self.__exit__()
            raise

    def reply(self, seconds=_PATIENCE_SECONDS):
        self.last = super().reply(seconds)
        return self.last

    def connection(self):
        return closing(HTTPConnection("127.0.0.1", self.port, timeout=_PATIENCE_SECONDS))

    def request(self, path, body=None, **headers):
        """A GET, or with a body a POST. The response has its `text`, except from the endless feed."""
        with self.connection() as connection:
            named = {name.replace("_", "-"): value for name, value in headers.items()}
            connection.request("GET" if body is None else "POST", path, body, named)
            response = connection.getresponse()
            response.text = "" if path.startswith("/events") else response.read().decode(errors="replace")
            return response

    def shown(self):
        """All that a screen is sent when it connects."""
        with self.connection() as connection:
            connection.request("GET", "/events")
            return json.loads(
                next(line for line in connection.getresponse() if line.startswith(b"data:"))[5:]
            )

    def await_listening(self):
        wait_for(lambda: self.shown()["status"]["ear"] != "deaf", _PATIENCE_SECONDS, "the ear")

    def tap(self, name, serial=None):
        return self.request("/tap", json.dumps({"serial": serial or self.shown()["serial"], "text": name}))

    def lead_to(self, kind):
        """Takes the first option until a question of that kind is open."""
        while self.last["prompt"]["kind"] != kind:
            assert self.tap("option:1").status == 204
            self.reply()


class Hosted(Observer):
    """The same in this process, which is quicker and lets a test look at the game itself."""

    def __init__(self, language="en", outlet=None, port=0, lan=False, **flags):
        self.heard_so_far = []
        self._stack = ExitStack()
        conversation = open_conversation(Wishes(language, **flags), Settings())
        self._stack.callback(conversation.close)
        self.game = Game(conversation, outlet or Outlet())
        self.game.turns.watch(self)
        listener, access = open_door(port, lan)
        self.url, self.port = access.own_url, access.port
        self._stack.enter_context(listener)
        self._stack.enter_context(serving(self.game, listener, access))
        self._thread = threading.Thread(target=self.game.run, daemon=True)
        self._thread.start()

    def heard(self, text):
        self.heard_so_far.append(text)

    def do(self, job=lambda: None):
        """On the game's thread, after all that has reached it."""
        done = Future()
        self.game.post(lambda: done.set_result(job()))
        return done.result(_PATIENCE_SECONDS)

    @property
    def view(self):
        return self.do(lambda: self.game.turns.view)

    def type(self, *texts):
        for text in texts:
            self.do(partial(self.game.enter, Typed(text), text))

    def play_until(self, reached):
        """By the first option that can be taken."""
        for _ in range(_MOST_MOVES):
            if reached(view := self.view):
                return
            self.type(str(next(option.number for option in view.options if option.available)))
        raise AssertionError(f"stuck at: {view.question}")

    def lead_to(self, kind):
        self.play_until(lambda view: view.kind == kind)

    def close(self):
        for command in ("quit", "stop"):  # the second cuts the goodbye short
            self.game.send(Pressed(f"command:{command}"))
        self._thread.join(_PATIENCE_SECONDS)
        self._stack.close()
