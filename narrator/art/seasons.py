"""The ground in the colours of a season. As drawn, it is spring."""

from narrator.art.palette import paint
from narrator.pack.schema import Season

# The meadow, its glades, the rim of the rocks, the tufts and the water.
_REPAINTED = ("grass", "sunlit", "moss", "lime-", "water")
_PAINTS = {
    "summer": ("#a3d268", "#b2da72", "#95c45f", "#6fa83c", "#62bde6"),
    "autumn": ("#c2ca6c", "#dccb6e", "#b7b85f", "#d2732e", "#78bcd8"),
    "winter": ("#eef5f8", "#ffffff", "#d9e6ee", "#b4c8d6", "#a9d8ee"),
}


def in_season(ground: str, season: Season) -> str:
    for colour, repainted in zip(_REPAINTED, _PAINTS.get(season, ()), strict=False):
        ground = ground.replace(paint(colour), repainted)
    return ground
