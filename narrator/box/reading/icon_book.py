"""The icons that a family's cards have shown, each with what the players said it means."""

import colorsys
from itertools import permutations
from typing import Annotated

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, Field

SIDE = 12
PAPER = 200  # how light the paper would be in a look
# An icon shrunk to SIDE × SIDE dots: red, green and blue, each times the fourth, which is its shape.
Look = NDArray[np.uint8]
# Below the first distance two looks are one icon. Above the second, the new one is worth keeping as well.
_SAME, _NEW_ANGLE = 1.08, 0.45
_UNITS = 0.2, 0.07, 0.18, 0.5  # of the four `differences`
_GLARE = 0.2, 0.4
_RADIUS = np.hypot(*(np.indices((SIDE, SIDE)) - (SIDE - 1) / 2))
_MIDDLE = _RADIUS < 0.3 * SIDE
_MOST_LOOKS, _MOST_ICONS = 8, 300
# Where each hue ends, in degrees. Red lies at both ends of the circle.
_HUES = {15: "red", 40: "orange", 68: "yellow", 170: "green", 255: "blue", 300: "purple", 345: "pink"}


class Icon(BaseModel):
    # A key of `icons` in formulas.yaml; "" for an ornament; None until the players have said.
    meaning: str | None = None
    looks: list[Annotated[str, Field(pattern=f"^[0-9a-f]{{{8 * SIDE**2}}}$")]] = Field(
        min_length=1
    )  # in hexadecimal

    def described(self) -> tuple[str, str]:
        """Its colour and its shape, for someone who cannot see it."""
        look = _unpacked(self.looks[0])
        shape = look[..., 3] > 127
        hue, saturation, value = colorsys.rgb_to_hsv(
            *look.sum(axis=(0, 1))[:3] / (look[..., 3].sum() / 255 + 1e-6) / PAPER
        )
        colour = next((name for end, name in _HUES.items() if hue * 360 < end), "red")
        if value < 0.3 or saturation < 0.22:
            colour = "black" if value < 0.3 else "white" if value > 0.85 else "grey"
        elif colour == "orange" and value < 0.72:
            colour = "brown"
        y, x = np.nonzero(shape) if shape.sum() > 2 else np.indices((2, 2)).reshape(2, -1)
        thin, long = np.sqrt(np.linalg.eigvalsh(np.cov(x, y)).clip(0))
        disc = _RADIUS < SIDE / 2
        form = "long" if long > 1.35 * thin else "round" if (disc != shape).mean() < 0.1 else "other"
        return colour, form


class IconBook(BaseModel):
    icons: dict[int, Icon] = {}

    def number(self, look: Look) -> int | None:
        """Of the icon that looks so, which is entered if it is new. None if the book is full."""
        scored = [
            (min(distance(look, _unpacked(known)) for known in icon.looks), number)
            for number, icon in self.icons.items()
        ]
        # An icon that was explained comes before a close twin of it that was not.
        near = [
            (self.icons[n].meaning is None or apart > 0.8 * _SAME, apart, n)
            for apart, n in scored
            if apart < _SAME
        ]
        if near:
            _, apart, number = min(near)
            if _NEW_ANGLE < apart < 0.8 * _SAME and len(self.icons[number].looks) < _MOST_LOOKS:
                self.icons[number].looks.append(look.tobytes().hex())
            return number
        if len(self.icons) >= _MOST_ICONS:
            return None
        number = max(self.icons, default=0) + 1
        self.icons[number] = Icon(looks=[look.tobytes().hex()])
        return number

    def meanings(self) -> dict[int, str]:
        return {number: icon.meaning for number, icon in self.icons.items() if icon.meaning is not None}


def distance(first: Look, second: Look) -> float:
    """Either may have been seen under glare, which counts as a small difference."""
    pairs = [(first, second, 0.0)]
    pairs += [(_in_glare(a, glare), b, glare) for glare in _GLARE for a, b in permutations((first, second))]
    return min(float(np.linalg.norm([*differences(a, b) / _UNITS, 2 * glare])) for a, b, glare in pairs)


def _in_glare(look: Look, glare: float) -> Look:
    shape = look[..., 3:]
    return np.dstack([look[..., :3] * (1 - glare) + shape * (glare * PAPER / 255), shape]).astype(np.uint8)


def tint_between(first: Look, second: Look) -> float:
    return float(differences(first, second)[1])


def differences(first: Look, second: Look) -> NDArray[np.float64]:
    """In outline, in colour, in the pattern of light and dark, and in brightness, which shadows change."""
    shapes = [look[..., 3] / 255 for look in (first, second)]
    colours = [
        look[..., :3] / np.maximum(shape, 0.05)[..., None] + 20
        for look, shape in zip((first, second), shapes, strict=True)
    ]
    weights = np.minimum(*shapes) ** 2 + 1e-6
    tints = [colour / colour.sum(axis=2, keepdims=True) for colour in colours]
    lighter = np.log(colours[0].sum(axis=2) / colours[1].sum(axis=2))
    overall = np.average(lighter, weights=weights)

    def averaged(dots: NDArray[np.float64], in_the_middle: float) -> float:
        """Icons on like discs differ only in their middle."""
        middle = np.average(dots, weights=weights * _MIDDLE)
        return float(max(np.average(dots, weights=weights), in_the_middle * middle))

    return np.array(
        [
            np.abs(shapes[0] - shapes[1]).mean(),
            averaged(np.linalg.norm(tints[0] - tints[1], axis=2), 0.8),
            averaged(np.abs(lighter - overall), 1.5),
            abs(overall),
        ]
    )


def _unpacked(look: str) -> Look:
    return np.frombuffer(bytes.fromhex(look), np.uint8).reshape(SIDE, SIDE, 4)
