"""The board, what lies on it, and where the next sticker may go."""

from functools import partial
from itertools import product
from typing import get_args

from narrator import art
from narrator.dialogue.view import VillageView, WaitingSticker
from narrator.pack.schema import Season, Sticker
from narrator.rules.questions import NEAR
from narrator.rules.state import Cell
from narrator.rules.terrain import around, footprint, terrain_of
from narrator.table.parts.page import Page, Part
from narrator.table.taps import pressing
from narrator.telling.lines import Line, lines
from narrator.telling.names import capitalised

_MOST_SPOTS = 4


def board_part(page: Page) -> Part | None:
    """The ground, the paths and each sticker as pictures of their own: a screen draws only what is new."""
    village = page.village
    if village is None or page.with_box or not (village.side or village.stickers):
        return None
    lying = village.side, *village.stickers.items(), *village.marks.items()
    size, layers = page.kept(("layers", lying), partial(_layers, page, village))
    return {
        "size": size,
        "grounds": page.kept(("grounds", village.side), partial(_grounds, page, village)),
        "season": village.season,
        "layers": [layer | _in_words(page, village, layer["sticker"]) for layer in layers],
    }


def _grounds(page: Page, village: VillageView) -> dict[Season, str]:
    """They are large, so a screen loads each before its season comes."""
    pack, side = village.pack, village.side
    return {season: page.url(art.ground(pack, side, season)) for season in get_args(Season)} if side else {}


def _layers(page: Page, village: VillageView) -> tuple[Cell, list[Part]]:
    size, layers = art.board_layers(village.pack, village.side, village)
    return size, [
        {
            "picture": page.at_once(each.picture),
            "box": [*each.corner, each.width, each.height],
            "sticker": each.sticker,
        }
        for each in layers
    ]


def _in_words(page: Page, village: VillageView, key: str | None) -> Part:
    """For a screen reader, and for a child who taps the sticker."""
    if key is None:
        return {}
    villagers = village.stickers[key].villagers
    text, told = page.kept(("about", key, villagers), partial(_about, page, key, villagers))
    return {"text": text, "tap": page.offer_to_say(f"sticker:{key}", told)}


def _about(page: Page, key: str, villagers: tuple[str, ...]) -> tuple[str, list[Line]]:
    sticker = capitalised(page.names.sticker(key))
    text = page.say("about-sticker", sticker=sticker, n=len(villagers), people=page.names.people(villagers))
    return text, lines(text)


def occasion_part(page: Page) -> Part | None:
    """It lies over the board, so it gives way to a sticker that waits."""
    village, goal = page.village, page.view.state["goal"]
    if village is None or village.occasion is None or waiting_sticker(page):
        return None
    pack, kind, key = village.pack, village.occasion.kind, village.occasion.id
    if kind == "ending":
        title = pack.endings[key].title if key in pack.endings else pack.title
        picture, festive = art.ending(pack, key), True
    else:
        assert goal
        title = next(each.title for each in pack.goals if each.id == key)
        festive = goal["done"] == goal["of"]
        picture = art.goal(pack, key) if kind == "goal" else art.ceremony(pack, key, festive)
    shown = {"picture": page.at_once(picture), "title": capitalised(title.of(page.words.language))}
    steps = {"done": goal["done"], "of": goal["of"]} if goal and kind != "ending" else {}
    return shown | steps | {"kind": kind, "festive": festive}


def waiting_sticker(page: Page) -> WaitingSticker | None:
    return page.village.waiting if page.village and page.view.kind == "placement" else None


def placing_part(page: Page) -> Part | None:
    village, waiting = page.village, waiting_sticker(page)
    if village is None or village.side is None or waiting is None or not waiting.legal:
        return None
    sticker, label = village.pack.stickers[waiting.key], page.words.say("village.placed")
    terrain = terrain_of(village.pack.boards[village.side])
    for x, y in product(range(terrain.width), range(terrain.height)):  # where it cannot go, the rules say why
        page.offer(f"place:{x},{y}", pressing(f"place:{x},{y}", label))
    return {
        "picture": page.at_once(art.sticker(village.pack, waiting.key)),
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
