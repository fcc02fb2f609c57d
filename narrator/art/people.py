"""Villagers on their stickers, and portraits."""

from dataclasses import replace
from functools import lru_cache
from math import hypot

from narrator.art.extent import extent_of
from narrator.art.library import draw, place
from narrator.art.notation import Placement
from narrator.art.recipes import looks_in
from narrator.art.stand_ins import stand_in_person
from narrator.art.svg import document, element
from narrator.pack.schema import Pack

_PORTRAIT_DIAGONAL = 96


def look_of(pack: Pack, person: str) -> Placement:
    if look := looks_in(pack).get(person):
        return look
    return stand_in_person(person, pack.people[person].voice if person in pack.people else "woman")


def portrait(pack: Pack, person: str) -> str:
    return _portrait(look_of(pack, person))


@lru_cache(maxsize=128)
def _portrait(look: Placement) -> str:
    """A child fills it as a grown-up does."""
    look = replace(look, spots=((0, 0),))
    box = extent_of([look])
    zoom = round(_PORTRAIT_DIAGONAL / hypot(box.width, box.height), 2)
    x, y = 50 - zoom * (box.left + box.right) / 2, 50 - zoom * (box.top + box.bottom) / 2
    enlarged = element("g", place(look, zoom), transform=f"translate({x:.1f} {y:.1f}) scale({zoom})")
    return document(draw("oval cream 50 50 48") + enlarged)
