"""The shared parts in parts/*.yaml, and how they are drawn."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

import yaml

from narrator.art.notation import Placement, lines_of, read_placement
from narrator.art.shapes import SHAPES
from narrator.art.svg import element

_PEN = 1.7
_SLOTS = "ABCD"
_SLOT = re.compile(rf"(?<= )[{_SLOTS}](?=[+-]*( |$))")  # so no path may have a lone A or C


@dataclass(frozen=True)
class Part:
    colours: tuple[str, ...]  # what the slots hold unless a recipe says otherwise
    lines: tuple[str, ...]

    def painted(self, colours: tuple[str, ...] = ()) -> list[str]:
        slots = dict(zip(_SLOTS, colours + self.colours[len(colours) :], strict=False))
        return [_SLOT.sub(lambda slot: slots[slot[0]], line) for line in self.lines]


@cache
def parts() -> dict[str, Part]:
    found = {}
    for family in files("narrator.art").joinpath("parts").iterdir():
        if family.name.endswith(".yaml"):
            loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
            for heading, text in yaml.load(family.read_text("utf-8"), loader).items():
                name, *colours = heading.split()
                found[name] = Part(tuple(colours), tuple(lines_of(text)))
    return found


@cache
def made_of(name: str) -> frozenset[str]:
    """The part itself, and all that it uses."""
    used = (line.split()[0] for line in parts()[name].lines)
    return frozenset({name}).union(*(made_of(part) for part in used if part not in SHAPES))


def draw(text: str, zoom: float = 1) -> str:
    """Our own notation, shapes included. A pack's recipes go through `read_recipe` instead.

    A `zoom` below 1 says that the picture will be shown small, and so needs bolder outlines.
    """
    return element("g", _draw_lines(lines_of(text), zoom), stroke_width=_pen(zoom))


@lru_cache(maxsize=4096)
def place(placement: Placement, zoom: float = 1) -> str:
    across, down = placement.scale
    zoom = round(zoom * (abs(across) * down) ** 0.5, 2) or 0.01
    drawing = _draw_part(placement.part, placement.colours, zoom)
    pose = f" rotate({placement.turn:g})" if placement.turn else ""
    pose += f" scale({across:g} {down:g})" if placement.scale != (1, 1) else ""
    return "".join(
        element("g", drawing, transform=f"translate({x:g} {y:g}){pose}", stroke_width=_pen(zoom))
        for x, y in placement.spots
    )


def _pen(zoom: float) -> float:
    """Outlines grow far less than their part does, as if one pen had drawn everything."""
    return float(_PEN / zoom**0.65)


@lru_cache(maxsize=4096)
def _draw_part(name: str, colours: tuple[str, ...], zoom: float) -> str:
    return _draw_lines(parts()[name].painted(colours), zoom)


def _draw_lines(lines: list[str], zoom: float) -> str:
    drawn = []
    for line in lines:
        name, *words = line.split()
        if name in SHAPES:
            drawn.append(SHAPES[name](words[0], words[1:], _pen(zoom)))
        else:
            drawn.append(place(read_placement(line), zoom))
    return "".join(drawn)
