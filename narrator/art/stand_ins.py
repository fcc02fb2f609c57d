"""Pictures for stickers and people that their pack does not draw."""

import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from zlib import crc32

import yaml

from narrator.art.notation import Placement, read_placement
from narrator.art.svg import CELL
from narrator.pack.schema import Sticker, Voice

_WALLS = ("cream", "white", "pink", "sky", "yellow+", "sand", "lime+")
_BRIGHT = ("red", "blue", "teal", "orange", "purple", "wine", "green", "navy")
_SKINS = ("fair", "tan", "umber")
_HAIR = ("brown", "black", "straw", "brick")
_SHORTEST_IN_COMPOUND = 4


def stand_in(key: str, sticker: Sticker) -> list[Placement]:
    """One main thing, as large as fits, with company on either side if the sticker is wide."""
    width, height = sticker.width * CELL, sticker.height * CELL
    size = min(width, height)
    company = {"grass": "bush", "water": "lily-pad", "rock": "boulder"}[sticker.ground]
    lines = [
        f"{_motif(key, sticker)} at {width / 2:g} {(height + size) / 2 - size / 10:g} size {size * 0.9:g}"
    ]
    if width > height:
        lines.append(f"{company} at 30 {height - 20} {width - 30} {height - 30} size 80")
    return [read_placement(line) for line in lines]


def stand_in_person(key: str, voice: Voice) -> Placement:
    if voice == "creature":
        return read_placement(f"{_named_by(key) or 'cat'} size 70")
    hair = "white" if voice.startswith("old") else _pick(_HAIR, key + "hair")
    return read_placement(f"{voice} {_pick(_BRIGHT, key)} {_pick(_SKINS, key + 'skin')} {hair}")


def _motif(key: str, sticker: Sticker) -> str:
    if sticker.bridge:
        return "plank-bridge"
    names = (sticker.name.of(language) for language in ("en", "de"))
    if named := next(filter(None, map(_named_by, (key, *names))), None):
        return named
    if sticker.ground != "grass":
        return f"{'sailing-boat' if sticker.ground == 'water' else 'cairn'} {_pick(_BRIGHT, key)}"
    if sticker.transparent and not sticker.villagers:
        return f"flower-bed {_pick(_BRIGHT, key)}"
    return f"cottage {_pick(_WALLS, key + 'wall')} {_pick(_BRIGHT, key)} {_pick(_BRIGHT, key + 'door')}"


def _named_by(name: str) -> str | None:
    """The last word decides, and in a compound its end: an "Apfelbaum" is a tree."""
    for word in reversed(re.findall(r"[^\W\d_]+", name.lower())):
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
    return choices[crc32(seed.encode()) % len(choices)]
