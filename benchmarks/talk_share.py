"""How much of an evening is menus and books: python -m benchmarks.talk_share

Random players go through whole campaigns by the real conversation. Menus are the options and the narrator's
questions, and books are what it says of effects and rules. The strict share is all that is not the pack's
passages: it also has the pack's own questions, "A new day" and each choice said back.
"""

import argparse
import os
import random
import tempfile
from collections import Counter
from contextlib import closing
from itertools import product

from narrator.cli.conversation import Wishes, open_conversation
from narrator.dialogue.inputs import Act
from narrator.dialogue.reading_out import AT_A_TIME
from narrator.language import LANGUAGES, Language
from narrator.storage.settings import Settings

WORDS_A_MINUTE = 150


def words_heard(language: Language, placing: str, browsing: bool, seed: int) -> Counter:
    """By year and kind of line. With `browsing`, a player says "more" until she hears her choice."""
    chance, counts = random.Random(seed), Counter()
    with tempfile.TemporaryDirectory() as os.environ["NARRATOR_HOME"]:
        wishes = Wishes(language, players="Mia,Ben", seed=seed, placing=placing)
        with closing(open_conversation(wishes, Settings())) as conversation:
            conversation.open()
            while (view := conversation.view()).kind != "end":
                option = chance.choice([o for o in view.options if o.available and o.id != "quit"])
                pages = (option.number - 1) // AT_A_TIME if browsing and view.kind == "action" else 0
                for key in [*["command:more"] * pages, f"option:{option.id}"]:
                    told, menu = conversation.commit(Act(key)).lines, conversation.scene.menu()
                    year = conversation.scene.village.year
                    for line in told:
                        is_the_packs = line in menu.lead and menu.kind in ("decision", "continue")
                        counts[year, "ask" if is_the_packs else line.kind] += len(line.text.split())
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--campaigns", type=int, default=5, help="for each row")
    campaigns = parser.parse_args().campaigns
    print(
        "| Language | Stickers | Says 'more' | Menus and books | Strict | Minutes a year |\n"
        + "|---" * 6
        + "|"
    )
    for language, (placing, browsing) in product(LANGUAGES, [("auto", False), ("ask", False), ("ask", True)]):
        words = sum((words_heard(language, placing, browsing, seed) for seed in range(campaigns)), Counter())
        kinds, years = Counter(), Counter()
        for (year, kind), n in words.items():
            kinds[kind] += n * (year > 1)
            years[year] += n / campaigns / WORDS_A_MINUTE
        counted = sum(kinds[kind] for kind in ("question", "mechanic", "lesson"))
        shares = f"{counted / kinds.total():.1%} | {1 - kinds['story'] / kinds.total():.1%}"
        minutes = f"{min(years.values()):.0f} to {max(years.values()):.0f}"
        print(f"| {language} | {placing} | {browsing} | {shares} | {minutes} |", flush=True)


if __name__ == "__main__":
    main()
