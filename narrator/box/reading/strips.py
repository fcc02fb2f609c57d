"""One line of text, cut out level and at the height that the recogniser expects."""

from math import cos, radians, sin

import cv2
import numpy as np

from narrator.box.reading.models import STRIP_HEIGHT, Box, resized
from narrator.box.reading.picture import Pixels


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


def offset_of(box: Box, upside_down: bool, other: Box) -> tuple[float, float, float]:
    """Where another box starts and ends in the strip, and how far it is below the strip's middle."""
    scale, angle = STRIP_HEIGHT / box.height, radians(box.angle + 180 * upside_down)
    right, down = (other.x - box.x) * scale, (other.y - box.y) * scale
    middle, half = length_of(box) / 2 + right * cos(angle) + down * sin(angle), other.length / 2 * scale
    return middle - half, middle + half, down * cos(angle) - right * sin(angle)


def sharpness(strip: Pixels) -> float:
    """The steepest edges as a share of the contrast, in the worse of the two directions."""
    grey = cv2.blur(strip.mean(axis=2), (2, 2))
    darkest, lightest = np.quantile(grey, (0.01, 0.99))
    steepest = min(np.quantile(np.abs(np.diff(grey, axis=axis)), 0.99) for axis in (0, 1))
    return float(steepest / max(lightest - darkest, 1))


def is_blurred(picture: Pixels) -> bool:
    """Whether a whole picture shows something, yet has no sharp edge."""
    scale = 700 / max(picture.shape[:2])
    grey = cv2.blur(
        resized(picture, round(picture.shape[1] * scale), round(picture.shape[0] * scale)).mean(axis=2),
        (2, 2),
    )
    contrast = np.ptp(np.quantile(grey, (0.005, 0.995)))
    return bool(
        contrast > 25 and np.quantile(np.hypot(*np.gradient(np.pad(grey, 1, "edge"))), 0.999) < 0.2 * contrast
    )


def is_long(box: Box) -> bool:
    return box.length > 4 * box.height


def distance(first: Box, second: Box) -> float:
    sideways = max(0.0, abs(first.x - second.x) - (first.length + second.length) / 2)
    return sideways / 3 + abs(first.y - second.y)
