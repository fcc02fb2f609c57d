"""Whether a repeated tap ever makes a second move, in real time: python -m benchmarks.stray_taps

The tests make the same round of every kind of question and dialog, with the page's clock set by hand. Here
the clock runs and the page is animated. Each tap is repeated three times. One round takes about two minutes.
"""

import os
import tempfile
from contextlib import closing
from typing import Annotated

import typer

from tests.support.table import LAPTOP, PHONE, TABLET, Hosted, chromium
from tests.support.tapping import FARM, GAPS, Child, tap_through_the_farm, watched_page

_SIZES = {"laptop": LAPTOP, "tablet": TABLET, "phone": PHONE}


def main(
    gap: Annotated[list[int], typer.Option(help="Milliseconds between two taps.")] = [*GAPS],  # noqa: B006
    size: Annotated[list[str], typer.Option(help="laptop, tablet or phone.")] = [*_SIZES],  # noqa: B006
) -> None:
    with chromium() as browser:
        for name, milliseconds in ((name, each) for name in size for each in gap):
            with tempfile.TemporaryDirectory() as home:
                os.environ["NARRATOR_HOME"] = home
                with closing(Hosted(pack=FARM, seed=1)) as game:
                    page = watched_page(browser, game, _SIZES[name], False, reduced_motion="no-preference")
                    with closing(page):
                        tap_through_the_farm(Child(page, game, page.wait_for_timeout, [milliseconds] * 3))
            print(f"{name}, {milliseconds} ms apart: no stray move")


if __name__ == "__main__":
    typer.run(main)
