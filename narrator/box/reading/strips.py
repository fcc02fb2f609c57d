"""One line of text, cut out level and at the height that the recogniser expects."""

from dataclasses import dataclass, replace
from math import cos, radians, sin
from typing import Any, Self

import cv2
import numpy as np
from numpy.typing import NDArray

from narrator.box.reading.models import STRIP_HEIGHT, Box, resized
from narrator.box.reading.picture import Pixels


@dataclass(frozen=True)
class Strip:
    """Places count in the strip's own pixels, from where its text starts."""

    box: Box
    upside_down: bool

    @property
    def length(self) -> float:
        """A little more than the box, which tends to cut off a final full stop."""
        return (min(self.box.length / self.box.height, 70) + 0.3) * STRIP_HEIGHT

    def cut(
        self, pixels: Pixels, span: tuple[float, float] | None = None, rows: int = STRIP_HEIGHT
    ) -> Pixels:
        """With a longer `span` and more `rows`, its surroundings show."""
        box, (start, end) = self.box, span or (0, self.length)
        scale, width = STRIP_HEIGHT / box.height, round(end - start)
        # Sampling at a lower scale would skip pixels, so large type is cut out first and shrunk after.
        rough = max(1.0, 1 / scale)
        turn = cv2.getRotationMatrix2D((box.x, box.y), box.angle + 180 * self.upside_down, scale * rough)
        turn[:, 2] += np.array([(self.length / 2 - start) * rough - box.x, rows / 2 * rough - box.y])
        size = (round(width * rough), round(rows * rough))
        strip = cv2.warpAffine(pixels, turn, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
        return resized(strip, width, rows)

    def point(self, place: float) -> tuple[float, float]:
        """Where a place lies in the picture."""
        box = self.box
        reach = (place - self.length / 2) * box.height / STRIP_HEIGHT * (-1 if self.upside_down else 1)
        return box.x + reach * cos(radians(box.angle)), box.y + reach * sin(radians(box.angle))

    def between(self, start: float, end: float) -> Self:
        (x, y), box = self.point((start + end) / 2), self.box
        return replace(self, box=replace(box, x=x, y=y, length=(end - start) * box.height / STRIP_HEIGHT))

    def place_of(self, other: Box) -> tuple[float, float, float]:
        """Where another box starts and ends, and how far it is below the strip's middle."""
        box = self.box
        scale, angle = STRIP_HEIGHT / box.height, radians(box.angle + 180 * self.upside_down)
        right, down = (other.x - box.x) * scale, (other.y - box.y) * scale
        middle, half = self.length / 2 + right * cos(angle) + down * sin(angle), other.length / 2 * scale
        return middle - half, middle + half, down * cos(angle) - right * sin(angle)


def steepest_edge(grey: NDArray[Any]) -> float:
    """In the worse of the two directions. Blur flattens it."""
    return float(min(np.quantile(np.abs(np.diff(grey, axis=axis)), 0.99) for axis in (0, 1)))
