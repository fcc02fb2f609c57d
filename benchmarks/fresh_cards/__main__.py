"""Writes a set's photos into a folder, to look at them."""

import argparse
from pathlib import Path

from . import cards, photo

parser = argparse.ArgumentParser(prog="python -m benchmarks.fresh_cards", description=__doc__)
parser.add_argument("set_name")
parser.add_argument("folder", type=Path)
parser.add_argument("--seed", type=int, default=0)
arguments = parser.parse_args()
arguments.folder.mkdir(parents=True, exist_ok=True)
for card in cards(arguments.set_name):
    (arguments.folder / f"{card.id}.jpg").write_bytes(photo(card, arguments.seed).jpeg)
