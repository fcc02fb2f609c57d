"""The board, what lies on it, and where the next sticker may go."""

import re
from functools import lru_cache
from itertools import islice

from narrator import art
from narrator.dialogue.naming import capitalised
from narrator.dialogue.village import VillageScene
from narrator.rules.board import by_hand
from narrator.rules.places import Places
from narrator.rules.questions import NEAR
from narrator.rules.state import Cell
from narrator.rules.terrain import around, footprint
from narrator.table.showing.sight import Part, Sight
from narrator.table.taps import pressing

_MOST_SPOTS = 4
_DOCUMENT = re.compile(r"(<svg[^>]*><g[^>]*>)(.*)(</g></svg>)", re.DOTALL)


def board_part(sight: Sight) -> list[str]:
    scene = sight.scene
    if scene is None or sight.box or not (scene.village.side or scene.village.stickers):
        return []
    return layers(art.board(scene.pack, scene.village.side, scene.village))


@lru_cache(maxsize=1)
def layers(board: str) -> list[str]:
    """The ground and each sticker as pictures of their own, so that the page draws only what is new."""
    parts = _DOCUMENT.fullmatch(board)
    assert parts
    head, content, tail = parts.groups()
    return [head + layer + tail for layer in re.split("(?=<g data-sticker=)", content) if layer]


def stickers_part(sight: Sight) -> list[Part]:
    """The board in words, for a screen reader and for a child who taps a sticker."""
    if sight.scene is None or sight.box:
        return []
    texts = {key: _about(sight, sight.scene, key) for key in sight.scene.village.stickers}
    return [
        {"key": key, "text": text, "tap": sight.offer_to_say(f"sticker:{key}", text)}
        for key, text in texts.items()
    ]


def _about(sight: Sight, scene: VillageScene, key: str) -> str:
    villagers = scene.village.stickers[key].villagers
    sticker = capitalised(scene.names.sticker(key))
    return sight.say("about-sticker", sticker=sticker, n=len(villagers), people=scene.names.people(villagers))


def waiting_sticker(sight: Sight) -> str | None:
    if sight.scene is None or sight.box or sight.view.kind != "placement":
        return None
    return sight.scene.village.agenda[0].ref


def placing_part(sight: Sight) -> Part | None:
    scene, key = sight.scene, waiting_sticker(sight)
    if scene is None or key is None or by_hand(scene.village):
        return None
    places = Places(scene.pack, scene.village, key)
    label = sight.words.say("village.placed")
    for x, y in places.legal:
        sight.offer(f"place:{x},{y}", pressing(f"place:{x},{y}", label))
    return {
        "picture": sight.url(art.sticker(scene.pack, key)),
        "size": [places.sticker.width, places.sticker.height],
        "legal": sorted(places.legal),
        "spots": _spots(sight, places),
    }


def _spots(sight: Sight, places: Places) -> list[Part]:
    """Good places, each with the number of its option, and far enough apart for a finger."""
    numbers = {option.id: option.number for option in sight.view.options}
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
