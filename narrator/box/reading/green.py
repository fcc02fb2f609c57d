"""Which rows stand in a green box, whatever the colour of the paper and of the light."""

from typing import Literal

import cv2
import numpy as np
from numpy.typing import NDArray

from narrator.box.reading.layout import Row
from narrator.box.reading.models import scaled
from narrator.box.reading.picture import Pixels

Tint = Literal["plain", "green", "unsure"]
Colour = NDArray[np.float64]
_MASK_SIDE = 900


def tints(rows: list[Row], pixels: Pixels) -> list[Tint]:
    # In logarithms a shadow cancels out, and a colour cast is a constant.
    colours = [np.log(np.array(row.line.background) + 8) for row in rows]
    long = [
        colour for row, colour in zip(rows, colours, strict=True) if row.width > 5 * row.height
    ] or colours
    plain = [colour for colour in long if not _is_green(colour)]
    # A text opens with story, so its first lines stand on plain paper.
    paper = np.median((plain or long)[:3], axis=0)
    framed = _in_green_frames(rows, pixels, paper)
    return [
        "green" if inside else _tint(colour, paper) for colour, inside in zip(colours, framed, strict=True)
    ]


def all_on_green(rows: list[Row]) -> bool:
    return all(_is_green(np.log(np.array(row.line.background) + 8), margin=0.06) for row in rows)


def is_colourless(pixels: Pixels) -> bool:
    return bool(np.ptp(pixels[::8, ::8], axis=2).max() < 8)


def _is_green(colour: Colour, margin: float = 0.03) -> bool:
    red, green, blue = colour
    return bool(green - red > margin and green - blue > -0.3 * (green - red))


def _tint(colour: Colour, paper: Colour) -> Tint:
    red, green, blue = colour - paper
    if colour[1] - (colour[0] + colour[2]) / 2 < 0.01 or colour[1] - colour[0] < -0.25:
        return "plain"
    if _is_green(colour - paper) or (_is_green(colour, margin=-0.02) and green - red > 0.045):
        return "green"
    faint = green - red > 0.015 and green - blue > 0.015
    bluish = green - red > 0.06 and green - blue > -0.8 * (green - red)
    return "unsure" if faint or bluish else "plain"


def _in_green_frames(rows: list[Row], pixels: Pixels, paper: Colour) -> list[bool]:
    """Boxes that are only outlined in green. A frame that starts with the text is the card's own."""
    scale = min(1.0, _MASK_SIDE / max(pixels.shape[:2]))
    small = scaled(pixels, scale)
    red, green, blue = (np.log(small.astype(np.float32) + 8) - paper).transpose(2, 0, 1)
    mask = ((green - red > 0.07) & (green - blue > 0.02)).astype(np.uint8)
    closed = cv2.morphologyEx(mask, cv2.MORPH_CLOSE, np.ones((5, 5), np.uint8))
    outlines, nesting = cv2.findContours(closed, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    centres = [(row.line.box.x * scale, row.line.box.y * scale) for row in rows]
    framed = np.zeros(len(rows), bool)
    smallest = (3 * scale * np.median([row.height for row in rows])) ** 2
    for index, outline in enumerate(outlines):
        if nesting[0][index][3] >= 0 and cv2.contourArea(outline) > smallest:
            inside = np.array([cv2.pointPolygonTest(outline, centre, False) > 0 for centre in centres])
            if not inside[:2].any() and inside.mean() < 0.8:
                framed |= inside
    return [bool(inside) for inside in framed]
