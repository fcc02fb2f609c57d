"""A first evening against a mirror on loopback that throttles, is busy, breaks off and serves wrong files.

The mirror has the real files, which are fetched once into FOLDER. Those that cannot be had it refuses.
"""

import argparse
import mmap
import os
import tempfile
import time
from pathlib import Path

from narrator.language import Problem
from narrator.speech.models import installed, usual_models
from narrator.speech.models.catalogue import PARAKEET
from narrator.speech.models.download import download
from tests.support.mirror import Mirror
from tests.support.room import Room, wait_for
from tests.support.running import Running

FLAGS = ["--lang", "en", "--input", "mic", "--output", "speaker", "--players", "Mia,Ben", "--seed", "1"]
FLAGS += ["--placement", "auto", "--speed", "2.5"]
FAULTS = [(429, 1), "break", (503, 1), "other size", "break", "hang up"]
WRONG_IN_FULL = "en_US-john-medium"  # of the right size, so that only its checksum tells


def stock(mirror: Mirror, originals: Path, without: list[str]) -> dict[str, int]:
    """The size of each model that it serves."""
    served = {}
    for model in (model for model in usual_models("en") if model.name not in without):
        (originals / model.name).mkdir(parents=True, exist_ok=True)
        try:
            for file in model.downloads:
                download(model, file, originals / model.name, lambda _: None)
        except Problem as problem:
            print(f"{model.name} is left out: {problem}")
            continue
        for file in model.downloads:
            for address in model.sources(file):
                name = "/".join(address.split("/")[3:]) if model.kind != "vosk" else file.name
                with (originals / model.name / file.name).open("rb") as original:
                    mirror.files[name] = mmap.mmap(original.fileno(), 0, access=mmap.ACCESS_READ)
                if file is model.downloads[-1]:
                    mirror.faults[name] += ["wrong"] if model.name == WRONG_IN_FULL else FAULTS
        served[model.name] = model.size
    return served


def has_all(game: Running, served: dict[str, int]) -> bool:
    is_in_use = PARAKEET not in served or any("better ear is here" in notice for notice in game.notices)
    return is_in_use and all(map(installed, served))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--megabytes-a-second", type=float, default=40)
    parser.add_argument("--without", action="append", default=[], metavar="MODEL", help="Refuse this one.")
    given = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as new,
        Mirror(given.megabytes_a_second * 1e6) as mirror,
        Room() as room,
    ):
        served = stock(mirror, given.folder, given.without)
        os.environ |= mirror.variables | {"NARRATOR_HOME": new, "NARRATOR_MODELS": f"{new}/models"}
        with Running(*FLAGS, environment=room.environment) as game:
            wait_for(lambda: any("Fetching more" in notice for notice in game.notices), 600)
            print(
                "before the story:",
                *(name for name in served if installed(name)),
                f"{mirror.sent / 1e6:.0f} MB",
            )
            moves, deadline = 0, time.monotonic() + 1800
            game.reply()
            while not has_all(game, served):
                assert time.monotonic() < deadline, game.notices
                moves += game.type("1")["understood"]
            print(*game.notices, sep="\n")
        print(
            f"{moves} moves meanwhile; {sum(map(bool, map(installed, served)))} of {len(served)} models whole"
        )
        print(f"fetched: {mirror.sent / sum(served.values()):.3f} times their size (target: under 1.1)")
        print(f"faults.log: {(Path(new) / 'faults.log').exists()}")


if __name__ == "__main__":
    main()
