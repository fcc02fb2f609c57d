"""One line of text, cut out level and at the height that the recogniser expects."""

from math import cos, radians, sin

import cv2
import numpy as np

from narrator.box.reading.models import STRIP_HEIGHT, Box, Recognised, recognise, resized
from narrator.box.reading.picture import Pixels

_MIDDLE = slice(STRIP_HEIGHT // 2 - 5, STRIP_HEIGHT // 2 + 3)


def length_of(box: Box) -> float:
    """In a strip's pixels, and a little more than the box, which tends to cut off a final full stop."""
    return (min(box.length / box.height, 70) + 0.3) * STRIP_HEIGHT


def cut(pixels: Pixels, box: Box, upside_down: bool, span: tuple[float, float], rows: int) -> Pixels:
    """`span` counts from the start of the line; with more `rows` than STRIP_HEIGHT, its surroundings show."""
    scale = STRIP_HEIGHT / box.height
    # Sampling at a lower scale would skip pixels, so large type is cut out first and shrunk after.
    rough = max(1.0, 1 / scale)
    turn = cv2.getRotationMatrix2D((box.x, box.y), box.angle + 180 * upside_down, scale * rough)
    turn[:, 2] += np.array([(length_of(box) / 2 - span[0]) * rough - box.x, rows / 2 * rough - box.y])
    width = round(span[1] - span[0])
    size = (round(width * rough), round(rows * rough))
    strip = cv2.warpAffine(pixels, turn, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    return resized(strip, width, rows)


def point_along(box: Box, upside_down: bool, offset: float) -> tuple[float, float]:
    """Where a place in the strip lies in the picture."""
    reach = (offset - length_of(box) / 2) * box.height / STRIP_HEIGHT * (-1 if upside_down else 1)
    return box.x + reach * cos(radians(box.angle)), box.y + reach * sin(radians(box.angle))


def read_strip(strip: Pixels) -> Recognised:
    """A row of dots makes the recogniser swallow the letters next to it, so each side is read alone."""
    grey = cv2.cvtColor(strip, cv2.COLOR_RGB2GRAY)
    # Against the paper close by, since a shadow's edge may cross the line.
    contrast = cv2.absdiff(grey, cv2.medianBlur(grey, STRIP_HEIGHT - 1))
    ink = contrast > 0.55 * np.quantile(contrast, 0.99)
    letters = np.flatnonzero(ink[_MIDDLE].any(axis=0))
    gaps = np.diff(letters)
    if not len(gaps) or gaps.max() < 0.8 * STRIP_HEIGHT:
        return recognise(strip)
    end, start = (int(letters[gaps.argmax() + side]) for side in (0, 1))
    dots = (contrast > 0.25 * contrast.max())[_MIDDLE.stop + 2 : -6, end + 6 : start - 6].any(axis=0)
    # Dots come one after another, or have run together into a long line.
    dotted = np.count_nonzero(np.diff(dots)) >= 6 or (dots.mean() > 0.8 and len(dots) > 1.2 * STRIP_HEIGHT)
    gap = contrast[:, end + 6 : start - 6]
    thin_letters = gap[_MIDDLE].max() > 0.6 * gap[_MIDDLE.stop :].max()
    if not dotted or thin_letters or end < STRIP_HEIGHT:
        return recognise(strip)
    first, second = recognise(strip[:, : end + 9]), recognise(strip[:, start - 9 :])
    name = "".join(first.signs).rstrip(". ")
    return Recognised(
        [*first.signs[: len(name)], ".... ", *second.signs],
        [*first.places[: len(name)], end, *(start - 9 + place for place in second.places)],
        min(first.confidence, second.confidence),
    )


def sharpness(strip: Pixels) -> float:
    """The steepest edges as a share of the contrast, in the worse of the two directions."""
    grey = cv2.blur(strip.mean(axis=2), (2, 2))
    darkest, lightest = np.quantile(grey, (0.01, 0.99))
    steepest = min(np.quantile(np.abs(np.diff(grey, axis=axis)), 0.99) for axis in (0, 1))
    return float(steepest / max(lightest - darkest, 1))
