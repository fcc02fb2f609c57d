"""The board, what lies on it, and where the next sticker may go."""

import re
from functools import lru_cache

from narrator import art
from narrator.dialogue.view import WaitingSticker
from narrator.pack.schema import Sticker
from narrator.rules.questions import NEAR
from narrator.rules.state import Cell
from narrator.rules.terrain import around, footprint
from narrator.table.parts.page import Page, Part
from narrator.table.taps import pressing
from narrator.telling.lines import lines
from narrator.telling.names import capitalised

_MOST_SPOTS = 4
_DOCUMENT = re.compile(r"(<svg[^>]*><g[^>]*>)(.*)(</g></svg>)", re.DOTALL)


def board_part(page: Page) -> list[str]:
    village = page.village
    if village is None or page.with_box or not (village.side or village.stickers):
        return []
    return layers(art.board(village.pack, village.side, village))


@lru_cache(maxsize=1)
def layers(board: str) -> list[str]:
    """The ground and each sticker as pictures of their own, so that the page draws only what is new."""
    parts = _DOCUMENT.fullmatch(board)
    assert parts
    head, content, tail = parts.groups()
    return [head + layer + tail for layer in re.split("(?=<g data-sticker=)", content) if layer]


def stickers_part(page: Page) -> list[Part]:
    """The board in words, for a screen reader and for a child who taps a sticker."""
    if page.village is None or page.with_box:
        return []
    texts = {key: _about(page, key, stuck.villagers) for key, stuck in page.village.stickers.items()}
    return [
        {"key": key, "text": text, "tap": page.offer_to_say(f"sticker:{key}", lines(text))}
        for key, text in texts.items()
    ]


def _about(page: Page, key: str, villagers: tuple[str, ...]) -> str:
    sticker = capitalised(page.names.sticker(key))
    return page.say("about-sticker", sticker=sticker, n=len(villagers), people=page.names.people(villagers))


def waiting_sticker(page: Page) -> WaitingSticker | None:
    return page.village.waiting if page.village and page.view.kind == "placement" else None


def placing_part(page: Page) -> Part | None:
    village, waiting = page.village, waiting_sticker(page)
    if village is None or waiting is None or not waiting.legal:
        return None
    sticker, label = village.pack.stickers[waiting.key], page.words.say("village.placed")
    for x, y in waiting.legal:
        page.offer(f"place:{x},{y}", pressing(f"place:{x},{y}", label))
    return {
        "picture": page.url(art.sticker(village.pack, waiting.key)),
        "size": [sticker.width, sticker.height],
        "legal": sorted(waiting.legal),
        "spots": _spots(page, waiting, sticker),
    }


def _spots(page: Page, waiting: WaitingSticker, sticker: Sticker) -> list[Part]:
    """Good places, each with the number of its option, and far enough apart for a finger."""
    numbers = {option.id: option.number for option in page.view.options}
    spots: list[Part] = []
    taken: frozenset[Cell] = frozenset()
    for spot in waiting.good:
        area = footprint(spot.cell, sticker.width, sticker.height)
        if taken.isdisjoint(area):
            taken |= area | around(area) | around(around(area)) if len(area) == 1 else area
            spots.append({"cell": spot.cell, "number": numbers.get(NEAR + spot.landmark)})
    return spots[:_MOST_SPOTS]
