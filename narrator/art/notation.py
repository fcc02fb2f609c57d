"""One line of a recipe, such as `fir pine at 30 90 70 95 size 80 flip`."""

import re
from cmath import rect
from dataclasses import dataclass
from math import radians
from typing import Literal

from narrator.art.palette import is_colour

_NUMBER = re.compile(r"-?[0-9]{1,3}(\.[0-9]{1,2})?")
_KEYWORDS = ("at", "size", "turn", "flip")

Reason = Literal[
    "unreadable", "unknown-part", "not-in-pack", "too-many-colours", "too-many-parts", "too-many-motifs"
]


class BadRecipe(ValueError):
    def __init__(self, line: str, reason: Reason = "unreadable") -> None:
        super().__init__(line)
        self.line, self.reason = line, reason


@dataclass(frozen=True)
class Placement:
    """A part, drawn once at each of its spots."""

    part: str
    colours: tuple[str, ...]
    spots: tuple[tuple[float, float], ...]
    scale: tuple[float, float]
    turn: float

    def within(self, pose: "Placement") -> "Placement":
        """As one of a group that is posed so. A turned part in a stretched group is not sheared."""
        across, down = pose.scale
        turned = rect(1, radians(pose.turn))
        offsets = [complex(x * across, y * down) * turned for x, y in self.spots]
        spots = tuple((x + each.real, y + each.imag) for x, y in pose.spots for each in offsets)
        turn = pose.turn + (self.turn if across > 0 else -self.turn)
        return Placement(self.part, self.colours, spots, (self.scale[0] * across, self.scale[1] * down), turn)


def lines_of(text: str) -> list[str]:
    return [line for piece in re.split(r"[;\n]", text) if (line := " ".join(piece.split()))]


def read_placement(line: str) -> Placement:
    part, *words = line.split()
    colours: list[str] = []
    numbers: dict[str, list[float]] = {}
    for word in words:
        if word in _KEYWORDS and word not in numbers:
            numbers[word] = []
        elif numbers and _NUMBER.fullmatch(word):
            numbers[next(reversed(numbers))].append(float(word))
        elif is_colour(word):
            colours.append(word)
        else:
            raise BadRecipe(line)
    at, size, turn = numbers.get("at", [0, 0]), numbers.get("size", [100]), numbers.get("turn", [0])
    if not at or len(at) % 2 or len(size) not in (1, 2) or min(size) < 1:
        raise BadRecipe(line)
    if len(turn) != 1 or numbers.get("flip"):
        raise BadRecipe(line)
    scale = (size[0] / (-100 if "flip" in numbers else 100), size[-1] / 100)
    return Placement(part, tuple(colours), tuple(zip(at[::2], at[1::2], strict=True)), scale, turn[0])
