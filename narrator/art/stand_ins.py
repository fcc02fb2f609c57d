"""Pictures for stickers and people that their pack does not draw."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from hashlib import sha256
from importlib.resources import files

import yaml

from narrator.art.notation import Placement, read_placement
from narrator.art.svg import CELL
from narrator.pack.schema import Sticker, Voice

_WALLS = ("cream", "white", "pink", "sky", "yellow+", "sand", "lime+")
_BRIGHT = ("red", "blue", "teal", "orange", "purple", "wine", "green", "navy")
_SKINS = ("fair", "tan", "umber")
_HAIR = ("brown", "black", "straw", "brick")
_PAINTED = {
    "cottage": (_WALLS, _BRIGHT, _BRIGHT),
    "hut": (("wood", "straw", "brick"), _BRIGHT),
    **dict.fromkeys(("shop", "wagon", "tower", "castle"), (_WALLS, _BRIGHT)),
    **dict.fromkeys(("tent", "market-stall", "sailing-boat", "cairn", "flower-bed"), (_BRIGHT,)),
}
_SHORTEST_IN_COMPOUND = 4
_LONGEST_NAME = 80


def stand_in(key: str, sticker: Sticker) -> list[Placement]:
    """One main thing, as large as fits, with company on either side if the sticker is wide."""
    width, height = sticker.width * CELL, sticker.height * CELL
    size = min(width, height)
    scene = [_fitted(_motif(key, sticker), size / CELL, (width / 2, height / 2 + size * 0.4))]
    if width > height:
        company = {"grass": "bush", "water": "lily-pad", "rock": "boulder"}[sticker.ground]
        scene.insert(0, read_placement(f"{company} at 30 {height - 16} {width - 30} {height - 30} size 80"))
    return scene


def stand_in_person(key: str, voice: Voice) -> Placement:
    if voice == "creature":
        return _fitted(_named_by(key) or "cat", 0.75, (0, 0))
    hair = "white" if voice.startswith("old") else _pick(_HAIR, key + "hair")
    return read_placement(f"{voice} {_pick(_BRIGHT, key)} {_pick(_SKINS, key + 'skin')} {hair}")


def _fitted(line: str, share: float, spot: tuple[float, float]) -> Placement:
    placement = read_placement(line)
    return replace(placement, spots=(spot,), scale=(placement.scale[0] * share, placement.scale[1] * share))


def _motif(key: str, sticker: Sticker) -> str:
    """Painted by its id, so that two stickers with the same motif still differ."""
    part, *rest = _motif_part(key, sticker).split()
    pots = _PAINTED.get(part, ())
    return " ".join([part, *(_pick(pot, f"{key}{slot}") for slot, pot in enumerate(pots)), *rest])


def _motif_part(key: str, sticker: Sticker) -> str:
    if sticker.bridge:
        return "plank-bridge size 95"
    names = (key, sticker.name.of("en"), sticker.name.of("de"))
    if named := next(filter(None, map(_named_by, names)), None):
        return named
    if sticker.ground != "grass":
        return "sailing-boat" if sticker.ground == "water" else "cairn"
    return "flower-bed" if sticker.transparent and not sticker.villagers else "cottage"


def _named_by(name: str) -> str | None:
    """The last word decides, and in a compound its longest known ending: a "Nussbaum" is a tree."""
    words = re.findall(r"[^\W\d_]+", name.lower()[-_LONGEST_NAME:])
    for word in ("".join(words), *reversed(words)):
        for form in (word, word.removesuffix("s")):
            endings = (form[start:] for start in range(max(1, len(form) - _SHORTEST_IN_COMPOUND + 1)))
            if known := next((ending for ending in endings if ending in motifs()), None):
                return motifs()[known]
    return None


@cache
def motifs() -> dict[str, str]:
    listed = yaml.safe_load(files("narrator.art").joinpath("motifs.yaml").read_text("utf-8"))
    return {word: part for part, words in listed.items() for word in words.split()}


def _pick(choices: Sequence[str], seed: str) -> str:
    return choices[sha256(seed.encode()).digest()[0] % len(choices)]
