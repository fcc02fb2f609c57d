"""What a pack says under `pictures`: for its options, goals, ceremonies and endings."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from narrator.art.extent import Extent, extent_of
from narrator.art.library import place
from narrator.art.notation import BadRecipe, Placement, lines_of, read_placement
from narrator.art.people import look_of
from narrator.art.recipes import MOST_PARTS, known_part
from narrator.art.stickers import scene_of
from narrator.art.svg import CELL, document, element
from narrator.pack.schema import Pack

Motif = tuple[Placement, ...]  # parts that belong together, and are fitted as one

_MOST_MOTIFS = 3
_WIDE = 150
_MARGIN = 3
_SHOWN_AT = 0.7
# Where motifs share a picture: the longest side, the side of a square as large, and the corner it keeps to.
_ALONE = (94, 94, (0.5, 0.5))
_SHARED = ((92, 67, (0, 0)), (68, 52, (1, 1)), (40, 33, (1, 0)))


def option(pack: Pack, key: str) -> str | None:
    """`key` is `option.DECISION.OPTION` or `action.ACTION`. None if the pack draws nothing for it."""
    motifs = _motifs(pack, key)
    return _square(motifs) if motifs else None


def goal(pack: Pack, key: str) -> str:
    return _square(_motifs(pack, f"goal.{key}") or _own("goal-flag"))


def ceremony(pack: Pack, key: str, reached: bool) -> str:
    """The year's end of the goal with this id, 150 by 100."""
    motifs = _motifs(pack, f"{'reached' if reached else 'missed'}.{key}")
    fallback = _motifs(pack, f"goal.{key}") or _own("goal-flag")
    return _wide(motifs or fallback, "festive-day" if reached else "quiet-evening")


def ending(pack: Pack, key: str) -> str:
    """150 by 100."""
    return _wide(_motifs(pack, f"ending.{key}") or _own("open-book"), "golden-evening")


def read_picture(pack: Pack, entries: tuple[str, ...]) -> tuple[Motif, ...]:
    """Raises `BadRecipe`."""
    texts = " ".join(";".join(entries).lower().replace("\n", ";").replace(";", " ; ").split()).split(" with ")
    if len(texts) > _MOST_MOTIFS:
        raise BadRecipe(texts[-1], "too-many-motifs")
    motifs, count = [], 0
    for text in texts:
        motif: list[Placement] = []
        for line in lines_of(text):
            for placement in _placements(pack, line):
                if (count := count + len(placement.spots)) > MOST_PARTS:
                    raise BadRecipe(line, "too-many-parts")
                motif.append(placement)
        motifs.append(tuple(motif))
    return tuple(filter(None, motifs))


def _placements(pack: Pack, line: str) -> Iterator[Placement]:
    """A person or a sticker of the pack is posed like any part, and stands on the middle of its foot."""
    pose = read_placement(line)
    kind, _, key = pose.part.partition(".")
    if kind == "person" and key in pack.people:
        scene = [replace(look_of(pack, key), spots=((0, 0),))]
    elif kind == "sticker" and key in pack.stickers:
        sticker = pack.stickers[key]
        foot = replace(
            read_placement("foot"), spots=((-sticker.width * CELL / 2, 8 - sticker.height * CELL),)
        )
        scene = [each.within(foot) for each in scene_of(pack, key)]
    elif kind in ("person", "sticker") and key:
        raise BadRecipe(line, "not-in-pack")
    else:
        yield known_part(pose, line)
        return
    if pose.colours:
        raise BadRecipe(line, "too-many-colours")
    yield from (each.within(pose) for each in scene)


def _motifs(pack: Pack, key: str) -> tuple[Motif, ...]:
    """None for a bad recipe either: a picture must never stop the game."""
    try:
        return read_picture(pack, pack.pictures.get(key, ()))
    except BadRecipe:
        return ()


def _own(line: str) -> tuple[Motif, ...]:
    return ((read_placement(line),),)


@lru_cache(maxsize=256)
def _square(motifs: tuple[Motif, ...]) -> str:
    drawn = []
    for motif, (longest, side, corner) in zip(motifs, _SHARED if motifs[1:] else [_ALONE], strict=False):
        box = extent_of(motif)
        scale = min(longest / max(box.width, box.height), side / (box.width * box.height) ** 0.5)
        drawn.append(_fitted(motif, scale, Extent(_MARGIN, _MARGIN, CELL - _MARGIN, CELL - _MARGIN), corner))
    return document("".join(drawn))


@lru_cache(maxsize=8)
def _wide(motifs: tuple[Motif, ...], backdrop: str) -> str:
    """The motifs stand side by side on the backdrop's meadow."""
    drawn, share = [place(read_placement(backdrop))], (_WIDE - 4 * _MARGIN) / len(motifs)
    for index, motif in enumerate(motifs):
        box, left = extent_of(motif), 2 * _MARGIN + index * share
        room = Extent(left, 14, left + share, CELL - 2 * _MARGIN)
        drawn.append(
            _fitted(motif, min(room.width / box.width, room.height / box.height), room, (0.5, 1), 1.6)
        )
    return document("".join(drawn), _WIDE)


def _fitted(
    motif: Motif, scale: float, room: Extent, corner: tuple[float, float], shown_at: float = _SHOWN_AT
) -> str:
    box = extent_of(motif)
    x = room.left + (room.width - box.width * scale) * corner[0] - box.left * scale
    y = room.top + (room.height - box.height * scale) * corner[1] - box.top * scale
    drawn = "".join(place(placement, scale * shown_at) for placement in motif)
    return element("g", drawn, transform=f"translate({x:.1f} {y:.1f}) scale({scale:.4g})")
