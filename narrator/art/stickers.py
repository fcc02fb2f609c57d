"""A sticker: its backing, its scene, its villagers and its marks."""

from collections.abc import Mapping, Sequence

from narrator.art.library import draw, place
from narrator.art.notation import Placement
from narrator.art.palette import paint
from narrator.art.people import look_of
from narrator.art.recipes import recipe_of
from narrator.art.stand_ins import stand_in
from narrator.art.svg import CELL, document, element, moved
from narrator.pack.schema import Pack, Sticker

_BACKINGS = {"grass": "grass+", "water": "water+", "rock": "stone+"}
_ELBOW_ROOM = 30
_MARK_STEP = 26


def sticker(pack: Pack, key: str, villagers: Sequence[str] | None = None) -> str:
    """Without `villagers`, as it is printed: with its own and those of the sticker it upgrades."""
    entry = pack.stickers[key]
    if villagers is None:
        inherited = [pack.stickers[base].villagers for base in entry.upgrades if base in pack.stickers]
        villagers = list(dict.fromkeys((*(inherited[0] if inherited else ()), *entry.villagers)))
    return document(draw_sticker(pack, key, villagers), entry.width * CELL, entry.height * CELL)


def draw_sticker(pack: Pack, key: str, villagers: Sequence[str], on_board: bool = False) -> str:
    entry = pack.stickers[key]
    return (
        _backing(entry, on_board)
        + "".join(map(place, scene_of(pack, key)))
        + _villagers(pack, entry, villagers)
    )


def is_drawn(pack: Pack, key: str) -> bool:
    """By its pack, and not by a stand-in."""
    return bool(recipe_of(pack, key).scene)


def scene_of(pack: Pack, key: str) -> list[Placement]:
    return recipe_of(pack, key).scene or stand_in(key, pack.stickers[key])


def draw_marks(marks: Mapping[str, int], width: int) -> str:
    """A row of badges from the top left, which close up when there are many."""
    kinds = [kind for kind, count in marks.items() for _ in range(min(count, 12))]
    step = min(_MARK_STEP, (width - 36) // max(1, len(kinds) - 1))
    return "".join(
        moved(draw(f"mark-{kind} size 34"), 18 + index * step, 18, data_mark=kind)
        for index, kind in enumerate(kinds)
    )


def _backing(entry: Sticker, on_board: bool) -> str:
    """On the board it cannot be seen, but still takes a tap."""
    if entry.transparent or entry.bridge:
        return ""
    size = {"width": entry.width * CELL - 5, "height": entry.height * CELL - 5}
    paints = {"fill": paint(_BACKINGS[entry.ground])}
    paints |= {"fill_opacity": "0"} if on_board else {"stroke": paint("white")}
    return element("rect", "", x=2.5, y=2.5, rx=15, stroke_width=3, **size, **paints)


def _villagers(pack: Pack, entry: Sticker, villagers: Sequence[str]) -> str:
    """From the bottom right cell, which the rules keep clear of transparent stickers."""
    width, height = entry.width * CELL, entry.height * CELL
    step = min(_ELBOW_ROOM, (width - 50) // max(1, len(villagers) - 1))
    return "".join(
        moved(place(look_of(pack, person)), width - 25 - index * step, height - 6, data_villager=person)
        for index, person in enumerate(villagers)
    )
