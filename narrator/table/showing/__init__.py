"""The game as the page shows it: plain data, free of anything that has not been told.

The rules' state is never passed on, since it names the cards and stickers that are still to come.
"""

from narrator.table.showing.board import board_part, placing_part, stickers_part
from narrator.table.showing.books import books_part, box_part, group_part
from narrator.table.showing.prompt import offer_commands, prompt_part
from narrator.table.showing.sight import Sight

__all__ = ["Sight", "parts_of"]


def parts_of(sight: Sight) -> dict[str, object]:
    """Fills `sight.taps` on the way. Each part has a function of its name in the page's scripts."""
    offer_commands(sight)
    return {
        "group": group_part(sight),
        "board": board_part(sight),
        "stickers": stickers_part(sight),
        "placing": placing_part(sight),
        "books": books_part(sight),
        "box": box_part(sight),
        "prompt": prompt_part(sight),
    }
