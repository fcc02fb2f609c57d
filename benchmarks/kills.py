"""Kills `narrator play` at random moments and resumes it: python -m benchmarks.kills [PACK]

It stops with an error at the first announced move that is lost, or the first file that is damaged.
"""

import tempfile
from pathlib import Path
from typing import Annotated

import typer

from tests.support.kills import Killer


def main(pack: Annotated[str, typer.Argument()] = "village", kills: int = 200, seed: int = 1) -> None:
    with tempfile.TemporaryDirectory() as home:
        killer = Killer(Path(home), pack, seed)
        for _ in range(kills):
            killer.kill_once()
        killer.finish()
    print(f"{kills} kills, nothing lost. They fell:")
    for when, times in killer.outcomes.most_common():
        print(f"{times:5} {when}")


if __name__ == "__main__":
    typer.run(main)
