"""`narrator play --table` and a browser in which to look at it."""

import json
import re
import shutil
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.support.room import wait_for
from tests.support.running import Running

HAMLET = ["--pack", Path(__file__).parents[1] / "table" / "hamlet", "--players", "Mia,Ben", "--seed", "1"]
LAPTOP, TABLET, PHONE = ({"width": w, "height": h} for w, h in ((1366, 768), (820, 1180), (390, 844)))
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
_PATIENCE_SECONDS = 120


@contextmanager
def chromium():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    assert path, "no chromium on PATH"
    expect.set_options(timeout=_PATIENCE_SECONDS * 1000)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=_OFFLINE) as browser,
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


def button(page, name):
    return settled(page).get_by_role("button", name=name, exact=True)


def violations(page):
    """By every rule of WCAG 2.2 AA that axe-core can check, and its best practices."""
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
    found = Axe().run(settled(page), options={"runOnly": tags, "resultTypes": ["violations"]}).response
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
