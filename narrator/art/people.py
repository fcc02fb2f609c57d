"""Villagers on their stickers, and portraits."""

from dataclasses import replace
from functools import lru_cache

from narrator.art.library import draw, place
from narrator.art.notation import Placement
from narrator.art.recipes import looks_in
from narrator.art.stand_ins import stand_in_person
from narrator.art.svg import document, element
from narrator.pack.schema import Pack

_PORTRAIT_ZOOM = 1.2


def look_of(pack: Pack, person: str) -> Placement:
    if look := looks_in(pack).get(person):
        return look
    return stand_in_person(person, pack.people[person].voice if person in pack.people else "woman")


def portrait(pack: Pack, person: str) -> str:
    return _portrait(look_of(pack, person))


@lru_cache(maxsize=128)
def _portrait(look: Placement) -> str:
    figure = place(replace(look, spots=((0, 0),)), _PORTRAIT_ZOOM)
    enlarged = element("g", figure, transform=f"translate(50 89) scale({_PORTRAIT_ZOOM})")
    return document(draw("oval cream 50 50 48; dot grass 50 86 25 7") + enlarged)
