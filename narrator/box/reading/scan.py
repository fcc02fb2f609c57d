"""Pixels → lines of text, each with its place, its way up and the colour behind it."""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

import cv2
import numpy as np

from narrator.box.formulas import UNREADABLE
from narrator.box.reading import models
from narrator.box.reading.models import STRIP_HEIGHT, Box, Recognised
from narrator.box.reading.picture import Pixels
from narrator.box.reading.result import ShowAgain

_FIRST_LOOK, _CLOSEST_LOOK = 704, 1472
# The height in pixels at which lines are found best.
_LINE_HEIGHT = 30
_MOST_LINES = 400
# Degrees. Lines at another angle belong to something else on the table.
_SAME_DIRECTION = 20
# Upright lines score above 0.95, and upside-down ones below 0.8.
_CLEAR, _LEGIBLE = 0.94, 0.8


@dataclass(frozen=True)
class PrintedLine:
    text: str
    box: Box
    upside_down: bool
    background: tuple[float, float, float]


@dataclass(frozen=True)
class Scan:
    lines: list[PrintedLine]
    # The part of the picture that has text, turned so that the lines run level.
    pixels: Pixels
    # The direction of those lines in the picture, in degrees clockwise.
    angle: float


def scan(picture: Pixels) -> Scan:
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
        loading = pool.submit(models.load_models)
        boxes = first_look(picture) or first_look(picture, _CLOSEST_LOOK)
        if not boxes:
            raise ShowAgain("reading.nothing-to-read")
        angle = main_direction(boxes)
        pixels, side = _levelled(picture, along(boxes, angle), angle)
        boxes = _level_boxes(models.find_boxes(pixels, side))
        if len(boxes) > _MOST_LINES:
            raise ShowAgain("reading.too-much-text")
        loading.result()
        strips = [_strip(pixels, box) for box in boxes]
        readings = list(pool.map(_read_both_ways, strips))
    return Scan(_lines(boxes, strips, readings), pixels, angle)


def first_look(picture: Pixels, side: int = _FIRST_LOOK) -> list[Box]:
    return models.find_boxes(picture, side) if min(picture.shape[:2]) >= 16 else []


def _apart(first: float, second: float) -> float:
    return (first - second + 90) % 180 - 90


def main_direction(boxes: list[Box]) -> float:
    def support(angle: float) -> float:
        return sum(box.length - box.height for box in boxes if abs(_apart(box.angle, angle)) < 8)

    angle = max((box.angle for box in boxes), key=support)
    near = [box for box in boxes if abs(_apart(box.angle, angle)) < 8]
    offset = np.average([_apart(box.angle, angle) for box in near], weights=[box.length**2 for box in near])
    return _apart(angle + float(offset), 0)


def along(boxes: list[Box], angle: float) -> list[Box]:
    """The boxes in that direction, and those too short to have one."""
    return [
        box for box in boxes if abs(_apart(box.angle, angle)) < _SAME_DIRECTION or box.length < 2 * box.height
    ]


def corners(box: Box) -> np.ndarray:
    return cv2.boxPoints(((box.x, box.y), (box.length, box.height), box.angle))


def _levelled(picture: Pixels, boxes: list[Box], angle: float) -> tuple[Pixels, float]:
    """The text with a margin, level; and the size at which to look at it again."""
    turn = cv2.getRotationMatrix2D((0, 0), angle, 1)
    points = np.concatenate([corners(box) for box in boxes]) @ turn[:, :2].T
    height = float(np.median([box.height for box in boxes]))
    # The first look can miss a short line, and a green box reaches beyond its text.
    margin = 2 * height + 0.08 * np.ptp(points, axis=0).max()
    rows, columns = picture.shape[:2]
    edges = np.array([[0, 0], [columns, 0], [0, rows], [columns, rows]]) @ turn[:, :2].T
    start = np.maximum(points.min(axis=0) - margin, edges.min(axis=0) - height)
    size = np.minimum(points.max(axis=0) + margin, edges.max(axis=0) + height) - start
    turn[:, 2] = -start
    shape = (int(size[0]) + 1, int(size[1]) + 1)
    level = cv2.warpAffine(picture, turn, shape, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    side = np.clip(size.max() * _LINE_HEIGHT / height, _FIRST_LOOK, _CLOSEST_LOOK)
    return np.asarray(level, np.uint8), float(side)


def _level_boxes(boxes: list[Box]) -> list[Box]:
    level = []
    for box in along(boxes, 0):
        if box.length < 2 * box.height:
            width, height = np.ptp(corners(box), axis=0)
            box = Box(box.x, box.y, float(width), float(height), 0)
        level.append(box)
    return level


def _strip(pixels: Pixels, box: Box) -> Pixels:
    # A little wider than the box, which tends to cut off a final full stop.
    width, height = round(box.length + 0.3 * box.height), round(box.height)
    turn = cv2.getRotationMatrix2D((box.x, box.y), box.angle, 1)
    turn[:, 2] += np.array([width / 2 - box.x, height / 2 - box.y])
    cut = cv2.warpAffine(
        pixels, turn, (width, height), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
    )
    return models.resized(cut, min(max(width * STRIP_HEIGHT // height, 24), 3200), STRIP_HEIGHT)


def _read_both_ways(strip: Pixels) -> dict[bool, Recognised]:
    """By whether the line is taken to be upside down. A clear first reading saves the second."""
    readings = {}
    guess = models.looks_upside_down(strip)
    for upside_down in (guess, not guess):
        reading = readings[upside_down] = models.recognise(strip[::-1, ::-1] if upside_down else strip)
        if reading.confidence >= _CLEAR and _letters(reading) >= 10:
            break
    return readings


def _letters(reading: Recognised) -> int:
    return sum(map(str.isalnum, reading.text))


def _evident_way(readings: dict[bool, Recognised]) -> bool | None:
    way = max(readings, key=lambda way: readings[way].confidence)
    best, other = readings[way], readings.get(not way, Recognised("", 0))
    evident = _letters(best) >= 3 and best.confidence >= max(_LEGIBLE, other.confidence + 0.08)
    return way if evident else None


def _lines(
    boxes: list[Box], strips: list[Pixels], readings: list[dict[bool, Recognised]]
) -> list[PrintedLine]:
    ways = [_evident_way(reading) for reading in readings]
    anchors = [(box, way) for box, way in zip(boxes, ways, strict=True) if way is not None]
    if not anchors:
        raise ShowAgain(
            "reading.blurred" if any(_is_long(box) for box in boxes) else "reading.nothing-to-read"
        )
    lines, poor = [], 0.0
    for box, strip, reading, way in zip(boxes, strips, readings, ways, strict=True):
        if way is None:  # "6" and "9" cannot tell, so the neighbouring line does
            way = min(anchors, key=lambda anchor: _distance(anchor[0], box))[1]
        read = reading[way]
        red, green, blue = np.median(strip.reshape(-1, 3), axis=0)
        line = PrintedLine(read.text, box, way, (float(red), float(green), float(blue)))
        if read.confidence >= _LEGIBLE or (len(read.text) == 1 and not read.text.isalnum()):
            lines.append(line)
        elif _is_long(box) and _letters(read) >= 3:
            lines.append(replace(line, text=f"{UNREADABLE} {UNREADABLE}"))
        if _is_long(box) and read.confidence < 0.9:
            poor += box.length
    if poor > 0.25 * sum(box.length for box in boxes) or sum(len(line.text) for line in lines) < 8:
        raise ShowAgain("reading.blurred")
    return lines


def _is_long(box: Box) -> bool:
    return box.length > 4 * box.height


def _distance(first: Box, second: Box) -> float:
    sideways = max(0.0, abs(first.x - second.x) - (first.length + second.length) / 2)
    return sideways / 3 + abs(first.y - second.y)
