"""Shows a set's cards to a real box game, answers its questions from the labels, and reports how it went."""

import argparse
import os
import tempfile
from collections import Counter
from pathlib import Path

from . import cards, photo
from .playing import play

FIRST_CARDS = 5

parser = argparse.ArgumentParser(prog="python -m benchmarks.fresh_cards", description=__doc__)
parser.add_argument("set_name", choices=["practice", "more_practice", "held_out"])
parser.add_argument("folder", type=Path, nargs="?", help="Only write the photos into this folder.")
parser.add_argument("--seed", type=int, default=0, help="The same cards on other tables.")
arguments = parser.parse_args()
deck = cards(arguments.set_name)
if arguments.folder:
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for card in deck:
        (arguments.folder / f"{card.id}.jpg").write_bytes(photo(card, arguments.seed).jpeg)
    raise SystemExit

total: Counter[str] = Counter()
later: Counter[str] = Counter()
with tempfile.TemporaryDirectory() as home:
    os.environ["NARRATOR_HOME"] = home
    for number, card in enumerate(deck):
        game = play(card, photo(card, arguments.seed).jpeg)
        total.update(game.tally)
        later.update(game.questions if number >= FIRST_CARDS else ())
        if game.remarks and arguments.set_name != "held_out":  # which stays unseen
            print(card.id, *game.remarks, sep="\n  ", flush=True)

rest = len(deck) - FIRST_CARDS
print(f"{len(deck)} cards; to be shown again: {total['refused']}")
print(f"Orders of the set-up that were not understood: {total['not set up']}")
print(f"Outcomes heard early or unchosen: {total['early']}")
print(f"Wrong effects: {total['wrong']}; costs waived in silence: {total['waived']}")
print(
    f"Effects applied: {total['applied']} of {total['effects']} ({total['applied'] / total['effects']:.0%})"
)
print(f"  without keeping and discarding: {total['applied proper']} of {total['effects proper']}")
print(f"  missed, and named as left to the players: {total['left']}; missed in silence: {total['missed']}")
print(
    f"Questions: {total['questions']}; after the first {FIRST_CARDS} cards {later.total()} in {rest} cards,"
)
print(f"  or {5 * later.total() / rest:.2f} in five: {dict(later)}")
