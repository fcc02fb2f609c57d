"""The board, what lies on it, and where the next sticker may go."""

import re
from functools import lru_cache
from itertools import islice

from narrator import art
from narrator.dialogue.village import VillageScene
from narrator.rules.board import by_hand
from narrator.rules.places import Places
from narrator.rules.questions import NEAR
from narrator.rules.state import Cell
from narrator.rules.terrain import around, footprint
from narrator.table.parts.page import Page, Part
from narrator.table.taps import pressing
from narrator.telling.names import capitalised

_MOST_SPOTS = 4
_DOCUMENT = re.compile(r"(<svg[^>]*><g[^>]*>)(.*)(</g></svg>)", re.DOTALL)


def board_part(page: Page) -> list[str]:
    scene = page.scene
    if scene is None or page.box or not (scene.village.side or scene.village.stickers):
        return []
    return layers(art.board(scene.pack, scene.village.side, scene.village))


@lru_cache(maxsize=1)
def layers(board: str) -> list[str]:
    """The ground and each sticker as pictures of their own, so that the page draws only what is new."""
    parts = _DOCUMENT.fullmatch(board)
    assert parts
    head, content, tail = parts.groups()
    return [head + layer + tail for layer in re.split("(?=<g data-sticker=)", content) if layer]


def stickers_part(page: Page) -> list[Part]:
    """The board in words, for a screen reader and for a child who taps a sticker."""
    if page.scene is None or page.box:
        return []
    texts = {key: _about(page, page.scene, key) for key in page.scene.village.stickers}
    return [
        {"key": key, "text": text, "tap": page.offer_to_say(f"sticker:{key}", text)}
        for key, text in texts.items()
    ]


def _about(page: Page, scene: VillageScene, key: str) -> str:
    villagers = scene.village.stickers[key].villagers
    sticker = capitalised(scene.names.sticker(key))
    return page.say("about-sticker", sticker=sticker, n=len(villagers), people=scene.names.people(villagers))


def waiting_sticker(page: Page) -> str | None:
    if page.scene is None or page.box or page.view.kind != "placement":
        return None
    return page.scene.village.agenda[0].ref


def placing_part(page: Page) -> Part | None:
    scene, key = page.scene, waiting_sticker(page)
    if scene is None or key is None or by_hand(scene.village):
        return None
    places = Places(scene.pack, scene.village, key)
    label = page.words.say("village.placed")
    for x, y in places.legal:
        page.offer(f"place:{x},{y}", pressing(f"place:{x},{y}", label))
    return {
        "picture": page.url(art.sticker(scene.pack, key)),
        "size": [places.sticker.width, places.sticker.height],
        "legal": sorted(places.legal),
        "spots": _spots(page, places),
    }


def _spots(page: Page, places: Places) -> list[Part]:
    """Good places, each with the number of its option, and far enough apart for a finger."""
    numbers = {option.id: option.number for option in page.view.options}
    spots: list[Part] = []
    taken: frozenset[Cell] = frozenset()
    for spot in islice(places.spots(), 3 * _MOST_SPOTS):
        area = footprint(spot.cell, places.sticker.width, places.sticker.height)
        if taken.isdisjoint(area):
            taken |= area | around(area) | around(around(area)) if len(area) == 1 else area
            spots.append({"cell": spot.cell, "number": numbers.get(NEAR + spot.landmark)})
        if len(spots) == _MOST_SPOTS:
            break
    return spots
