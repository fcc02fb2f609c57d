"""What a pack says under `art`. It can only name parts, colours and numbers, so it never adds markup."""

from dataclasses import dataclass, field
from functools import lru_cache

from narrator.art.library import parts
from narrator.art.notation import BadRecipe, Placement, lines_of, read_placement
from narrator.pack.schema import Pack

MOST_PARTS = 120


@dataclass(frozen=True)
class Recipe:
    scene: list[Placement] = field(default_factory=list)
    looks: dict[str, Placement] = field(default_factory=dict)  # by person


def read_recipe(entries: tuple[str, ...]) -> Recipe:
    """Raises `BadRecipe`."""
    recipe, count = Recipe(), 0
    for line in lines_of("\n".join(entries).lower()):
        person, _, rest = line.rpartition(" as ")
        placement = known_part(read_placement(rest), line)
        count += len(placement.spots)
        if count > MOST_PARTS:
            raise BadRecipe(line, "too-many-parts")
        if person:
            recipe.looks[person] = placement
        else:
            recipe.scene.append(placement)
    return recipe


def known_part(placement: Placement, line: str) -> Placement:
    if placement.part not in parts():
        raise BadRecipe(line, "unknown-part")
    if len(placement.colours) > len(parts()[placement.part].colours):
        raise BadRecipe(line, "too-many-colours")
    return placement


def recipe_of(pack: Pack, key: str) -> Recipe:
    """Empty where there is none, or a bad one: a picture must never stop the game."""
    return _or_empty(pack.art.get(key, ()))


def looks_in(pack: Pack) -> dict[str, Placement]:
    """By person. The first recipe that gives a look wins."""
    return _looks(tuple(pack.art.values()))


@lru_cache(maxsize=8)
def _looks(recipes: tuple[tuple[str, ...], ...]) -> dict[str, Placement]:
    return dict(look for entries in reversed(recipes) for look in _or_empty(entries).looks.items())


@lru_cache(maxsize=1024)
def _or_empty(entries: tuple[str, ...]) -> Recipe:
    try:
        return read_recipe(entries)
    except BadRecipe:
        return Recipe()
