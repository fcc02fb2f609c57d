"""The view as the page shows it: plain data."""

from narrator.table.parts.board import board_part, occasion_part, placing_part
from narrator.table.parts.books import books_part, box_part, group_part
from narrator.table.parts.page import Page
from narrator.table.parts.prompt import offer_commands, prompt_part

__all__ = ["Page", "parts_of"]


def parts_of(page: Page) -> dict[str, object]:
    """Fills `page.taps` on the way. Each part has a function of its name in the page's scripts."""
    offer_commands(page)
    return {
        "group": group_part(page),
        "occasion": occasion_part(page),
        "board": board_part(page),
        "placing": placing_part(page),
        "books": books_part(page),
        "box": box_part(page),
        "prompt": prompt_part(page),
    }
