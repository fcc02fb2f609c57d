"""How soon a tap shows on the table page: python -m benchmarks.table [--screenshot docs/table.png]

A village is played to the year by a bot, then by clicks in headless Chromium at laptop size. Each is timed
inside the page, from the click to the end of the first frame with the reply and its pictures in it. That
includes the request, the rules, the synced save, the feed, layout and paint. The game runs without sound.
"""

import os
import statistics
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Annotated

import typer
from PIL import Image

from benchmarks.saving import timed_moves
from narrator.cli.conversation import Wishes, open_conversation
from narrator.storage.settings import Settings
from tests.support.family import pressed
from tests.support.table import Served, chromium, open_page, settled

_TIMED_CLICK = """(number) => new Promise((resolve, reject) => {
    const loading = () => [...document.images].filter((image) => !image.complete);
    const loaded = (image) => new Promise((onload) => Object.assign(image, {onload, onerror: reject}));
    new MutationObserver(async (_, observer) => {
        observer.disconnect();
        await Promise.all(loading().map(loaded));
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
    }).observe(document.getElementById("captions"), {childList: true, subtree: true});
    const began = performance.now();
    document.querySelector(`[data-number="${number}"]`).click();
})"""


def grown_village(year: int, chance: Random) -> Served:
    wishes = Wishes("en", players="Fox,Owl,Rabbit", seed=1)
    with closing(open_conversation(wishes, Settings())) as conversation:
        conversation.open()
        pressed(conversation, "command:no-lessons")
        pressed(conversation, f"option:{conversation.view().options[0].id}")
        list(timed_moves(conversation, chance, year))
        name = conversation.scene.save.village.name
    return Served("--save", name)


def click(game: Served, page, chance: Random) -> float:
    options = [o for o in game.last["prompt"]["options"] if o["available"] and o["id"] != "quit"]
    milliseconds = settled(page).evaluate(_TIMED_CLICK, chance.choice(options)["number"])
    game.reply()
    return milliseconds


def measure(browser, year: int, clicks: int) -> None:
    chance = Random(1)
    with grown_village(year, chance) as game, closing(open_page(browser, game.url)) as page:
        times = sorted(click(game, page, chance) for _ in range(clicks))
    median, high = statistics.median(times), times[int(0.95 * (clicks - 1))]
    print(f"year {year:>2}: median {median:.0f} ms, 95 % within {high:.0f} ms, slowest {times[-1]:.0f} ms")


def take_screenshot(browser, year: int, path: Path) -> None:
    chance = Random(1)
    options = {"device_scale_factor": 1.5, "reduced_motion": "reduce"}
    with grown_village(year, chance) as game, closing(open_page(browser, game.url, **options)) as page:
        while game.last["state"]["events_left"] > 9 or game.last["prompt"]["kind"] != "decision":
            click(game, page, chance)
        settled(page).screenshot(path=path)
    with Image.open(path) as picture:
        small = picture.convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3)
    small.save(path, optimize=True)


def main(
    clicks: Annotated[int, typer.Option(help="In each of the years 1, 5 and 10.")] = 36,
    screenshot: Annotated[Path | None, typer.Option(help="Only take the README's picture.")] = None,
) -> None:
    with tempfile.TemporaryDirectory() as home, chromium() as browser:
        os.environ["NARRATOR_HOME"] = home
        if screenshot:
            take_screenshot(browser, 7, screenshot)
            return
        for year in (1, 5, 10):
            measure(browser, year, clicks)


if __name__ == "__main__":
    typer.run(main)
