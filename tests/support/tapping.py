"""A child who taps one point again and again, at every kind of question and dialog."""

from itertools import cycle
from pathlib import Path

FARM = str(Path(__file__).parents[1] / "dialogue" / "farm.yaml")
GAPS = (100, 300, 500, 700, 1000)  # milliseconds
LONG_REST = 2100

# Lets a test wait for the page's requests, and for the replies that it has shown.
_WATCHING = """
window.replies = 0;
window.requests = [];
const plainFetch = fetch;
window.fetch = (...request) => requests[requests.push(plainFetch(...request)) - 1];
window.EventSource = class extends EventSource {
    constructor(url) {
        super(url);
        this.addEventListener("message", ({data}) => (replies += "serial" in JSON.parse(data)));
    }
};"""
_MIDDLE = """(selector) => {
    const element = document.querySelector(selector);
    element.scrollIntoView({block: "nearest", inline: "nearest"});
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""


def watched_page(browser, game, viewport, own_clock=True, **options):
    """With its own clock, time passes in the page only by `page.clock.run_for`."""
    page = browser.new_page(viewport=viewport, has_touch=True, **{"reduced_motion": "reduce"} | options)
    page.add_init_script(_WATCHING)
    if own_clock:
        page.clock.install(time=0)
        page.clock.pause_at(3600)
    page.goto(game.url)
    page.wait_for_selector(".take")
    return page


class Child:
    """`wait` lets so many milliseconds pass. Each tap is repeated after each of `gaps`."""

    def __init__(self, page, game, wait, gaps=()):
        self.page, self.game, self.wait, self.gaps = page, game, wait, list(gaps)
        self.kinds = set()

    def tap(self, selector, answered=True):
        """Fails if the first tap does nothing, or a later one does something."""
        page = self.page
        self.wait(LONG_REST)
        before = self._village()
        self.kinds.add(before[0].kind)
        replies, point = page.evaluate("replies"), page.evaluate(_MIDDLE, selector)
        page.touchscreen.tap(*point)
        if answered:
            page.wait_for_function(f"() => replies > {replies}", timeout=60_000)
        after = self._village()
        assert answered or after == before, selector
        self.gaps = self.gaps[1:] + self.gaps[:1]  # each is the first in its turn
        for gap in self.gaps:
            self.wait(gap)
            page.touchscreen.tap(*point)
        assert self._village() == after, f"a stray move after {selector} at {before[0].question}"

    def menu(self, command):
        if not self.page.locator("#menu").is_visible():
            self.tap("#open-menu", answered=False)
        self.tap(f"#menu [data-tap='command:{command}']")
        self.page.evaluate("document.getElementById('menu').close()")  # a repeat may have opened it again

    def _village(self):
        self.page.evaluate("Promise.all(requests).then(() => null)")
        view = self.game.view
        return view, view.proposal


def tap_through_the_farm(child):
    """From the lobby to the end of the story. Returns the kinds of question that were met."""
    game, page = child.game, child.page
    for selector in ("#options .take", "#options .take", "#pinned .take"):
        child.tap(selector)
    child.tap("#open-menu", answered=False)
    child.tap("#menu [data-close]", answered=False)  # while a sticker waits
    assert game.view.kind == "placement"
    child.tap("#spots .spot")
    child.tap("[data-tap='command:undo']")
    child.menu("redo")
    for command, way_back in (("join", "#pinned .take"), ("quit", "[data-number='2']")):
        child.menu(command)
        child.tap(way_back)
    child.menu("other-village")
    child.tap("#options .take")
    numbers = cycle((1, 2))
    while (view := game.view).kind != "end":
        if view.kind == "decision":
            child.menu("suggest")
            child.tap("[data-tap='command:no']")
            child.tap("[data-tap='command:yes']")
        elif view.kind == "year_end":
            for number in (2, 2, 1):  # stop for today, no, next year
                child.tap(f"[data-number='{number}']")
        else:
            child.tap(f"[data-number='{min(next(numbers), len(view.options))}']")
    child.tap("#occasion", answered=False)
    child.tap("#options li:last-child .take")  # stop for today
    child.tap("[data-number='2']")
    assert game.view.kind == "end" and page.locator("#gone").is_hidden()
    return child.kinds
