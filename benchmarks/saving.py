"""The time of a move with its save, in the first year and the last: python -m benchmarks.saving [PACK]

A move is timed from the chosen option to the next open question: the rules, the wording and the synced
writes. Two villages, one in its first year and one in its last, move by turns, so that both meet the same
load on the machine.
"""

import os
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import zip_longest
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from narrator.cli.conversation import Wishes, open_conversation
from narrator.dialogue.conversation import Conversation
from narrator.pack.loading import load_pack
from narrator.storage.packs import find_pack
from narrator.storage.settings import Settings
from narrator.storage.villages import open_village
from tests.support.family import pressed


def timed_moves(conversation: Conversation, chance: Random, until_year: int) -> Iterator[float]:
    """Plays at random until that year or the end. Yields the milliseconds of each move."""
    view = conversation.view()
    while view.kind != "end" and view.state["year"] < until_year:
        option = chance.choice([o for o in view.options if o.available and o.id not in ("quit", "cancel")])
        began = time.perf_counter()
        pressed(conversation, f"option:{option.id}")
        view = conversation.view()
        yield (time.perf_counter() - began) * 1000


def founded(pack: str, name: str, seed: int) -> Conversation:
    conversation = open_conversation(Wishes("de", pack, name, "Mia,Ben,Oma", seed), Settings())
    conversation.open()
    return conversation


def measure(pack: str, seed: int, first_year: int, last_year: int) -> list[tuple[float | None, float | None]]:
    chance = Random(seed)
    with closing(founded(pack, "young", seed)) as young, closing(founded(pack, "old", seed)) as old:
        list(timed_moves(old, chance, last_year))
        return list(
            zip_longest(timed_moves(young, chance, first_year + 1), timed_moves(old, chance, last_year + 1))
        )


def report_on_finished_village(home: Path) -> None:
    began = time.perf_counter()
    save = open_village("old")
    took = (time.perf_counter() - began) * 1000
    assert save is not None
    with save:
        moves = sum(1 for _ in save.history())
    size = sum(file.stat().st_size for file in home.glob("saves/old-*/**/*.json"))
    print(f"a finished village: {moves} moves, {size / 1e6:.1f} MB, opened in {took:.1f} ms")


def main(
    pack: Annotated[str, typer.Argument()] = "village",
    campaigns: int = 3,
    folder: Annotated[
        Path | None, typer.Option(help="On the disk to measure. Default: the temp folder.")
    ] = None,
) -> None:
    years = load_pack(find_pack(pack)).years
    pack, first_year, last_year, pairs = str(find_pack(pack)), min(years), max(years), []
    for seed in range(campaigns):
        with tempfile.TemporaryDirectory(dir=folder) as home:
            os.environ["NARRATOR_HOME"] = home
            pairs += measure(pack, seed, first_year, last_year)
            report_on_finished_village(Path(home))
    medians = []
    for year, column in zip((first_year, last_year), zip(*pairs, strict=True), strict=True):
        times = [took for took in column if took is not None]
        medians.append(statistics.median(times))
        slow = statistics.quantiles(times, n=20, method="inclusive")[-1]
        spread = f"median {medians[-1]:.1f} ms, 95% {slow:.1f} ms, worst {max(times):.1f} ms"
        print(f"year {year}: {len(times)} moves, {spread}")
    print(f"year {last_year} against year {first_year}: {medians[1] / medians[0]:.2f} times")


if __name__ == "__main__":
    typer.run(main)
