"""The paint box. Every picture takes its colours from here, which keeps them in one style."""

from functools import cache

COLOURS = {
    "white": "#fffdf6",
    "cream": "#fcefcf",
    "sand": "#eed9a4",
    "straw": "#ecc468",
    "yellow": "#ffd84d",
    "gold": "#f5b72e",
    "orange": "#f58f3b",
    "red": "#e2503f",
    "brick": "#c9694a",
    "wine": "#a83a4b",
    "pink": "#f7a8b8",
    "purple": "#a074cf",
    "navy": "#3d5490",
    "blue": "#4a8fdb",
    "sky": "#a9def2",
    "ice": "#dcf3fb",
    "water": "#74c3e6",
    "teal": "#3aaba0",
    "pine": "#2f8059",
    "green": "#58a947",
    "lime": "#9ccf4f",
    "grass": "#b5d97c",
    "moss": "#a9cf72",
    "sunlit": "#bfdf86",
    "wood": "#d39a58",
    "bronze": "#c4844a",
    "brown": "#96613a",
    "earth": "#6f4a33",
    "stone": "#c3bbb0",
    "silver": "#ccd4dc",
    "grey": "#9698a3",
    "slate": "#666c80",
    "black": "#403a45",
    "ink": "#3b2a24",
    "fair": "#ffdcbd",
    "tan": "#e3ab7b",
    "umber": "#a56d48",
}


def is_colour(word: str) -> bool:
    return word.rstrip("+-") in COLOURS and len(word) - len(word.rstrip("+-")) <= 2


@cache
def paint(colour: str) -> str:
    """Each `+` after a colour's name makes it lighter, and each `-` darker."""
    if colour.endswith("+"):
        return _mix(paint(colour[:-1]), COLOURS["white"], 0.32)
    if colour.endswith("-"):
        return _mix(paint(colour[:-1]), COLOURS["ink"], 0.2)
    return COLOURS[colour]


@cache
def outline(colour: str) -> str:
    """Outlines keep some of their shape's colour, which is softer than black."""
    return _mix(paint(colour), COLOURS["ink"], 0.66)


def _mix(first: str, second: str, share: float) -> str:
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
