"""Help in aiming a webcam, for someone who cannot see its picture."""

from typing import Literal

import cv2
import numpy as np

from narrator.box.reading.models import scaled
from narrator.box.reading.picture import Pixels
from narrator.box.reading.scan import along, first_look, main_direction
from narrator.box.reading.strips import steepest_edge

# Where to move the card, as its holder, who faces the camera, sees it.
Hint = Literal[
    "good", "no-card", "dark", "bright", "closer", "further", "left", "right", "up", "down", "still"
]
_SMALLEST_LINE = 15
_SHARP = 0.22


def hint_for(picture: Pixels) -> Hint:
    rows, columns = picture.shape[:2]
    grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
    if np.quantile(grey[::4, ::4], 0.99) < 50:
        return "dark"
    boxes = [box for box in first_look(picture, 544) if box.length > 2 * box.height]
    if not boxes:
        return "bright" if np.mean(grey > 250) > 0.3 else "no-card"
    boxes = along(boxes, main_direction(boxes))
    points = np.concatenate([box.corners for box in boxes])
    (left, top), (right, bottom) = points.min(axis=0), points.max(axis=0)
    height = float(np.median([box.height for box in boxes]))
    margin = 0.3 * height
    # The picture's left is the holder's right, so a card cut off there has to go to their left.
    cut: dict[Hint, bool] = {
        "left": left < margin,
        "right": right > columns - margin,
        "down": top < margin,
        "up": bottom > rows - margin,
    }
    if (cut["left"] and cut["right"]) or (cut["up"] and cut["down"]):
        return "further"
    if move := next((hint for hint, is_cut in cut.items() if is_cut), None):
        return move
    if height < _SMALLEST_LINE or max(right - left, bottom - top) < 0.28 * min(rows, columns):
        return "closer"
    text = picture[int(top) : int(bottom), int(left) : int(right)]
    return "good" if _sharpness(text, height) >= _SHARP else "still"


def _sharpness(text: Pixels, line_height: float) -> float:
    grey = scaled(text, 24 / line_height).mean(axis=2)
    return steepest_edge(grey) / max(float(np.quantile(grey, 0.95) - np.quantile(grey, 0.01)), 60)
