"""Pixels → lines of text, each with its place, its way up and the colour behind it."""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np

from narrator.box.formulas import UNREADABLE
from narrator.box.reading import models
from narrator.box.reading.icon_book import IconBook
from narrator.box.reading.icons import LEGIBLE
from narrator.box.reading.lines import Colour, Found, labels_in_series, whole_lines, worded
from narrator.box.reading.models import STRIP_HEIGHT, Box, Recognised
from narrator.box.reading.picture import Pixels
from narrator.box.reading.result import ShowAgain
from narrator.box.reading.strips import (
    cut,
    distance,
    is_blurred,
    is_long,
    length_of,
    sharpness,
)

_FIRST_LOOK, _CLOSER_LOOK, _CLOSEST_LOOK = 704, 1184, 1472
# The height in pixels at which lines are found best.
_LINE_HEIGHT, _LEAST_LINE_HEIGHT = 30, 22
_MOST_LINES = 400
# Degrees. Lines at another angle belong to something else on the table.
_SAME_DIRECTION = 20
# Upright lines score above 0.95, and upside-down ones below 0.8.
_CLEAR = 0.94
_SHARP = 0.112


@dataclass(frozen=True)
class PrintedLine:
    text: str
    box: Box
    upside_down: bool
    background: Colour


@dataclass(frozen=True)
class Scan:
    lines: list[PrintedLine]
    # The part of the picture that has text, turned so that the lines run level.
    pixels: Pixels
    # The direction of those lines in the picture, in degrees clockwise.
    angle: float


@dataclass(frozen=True)
class _Read:
    box: Box
    # By whether the line is taken to be upside down. A clear first reading saves the second.
    ways: dict[bool, Recognised]
    sharpness: float
    background: Colour


def scan(picture: Pixels, book: IconBook) -> Scan:
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
        loading = pool.submit(models.load_models)
        boxes = first_look(picture)
        if not any(map(is_long, boxes)) or len(boxes) < 4:
            boxes = max(boxes, first_look(picture, _CLOSER_LOOK), key=len)
        if not boxes:
            raise ShowAgain("reading.blurred" if is_blurred(picture) else "reading.nothing-to-read")
        angle = main_direction(boxes)
        pixels, side = _levelled(picture, along(boxes, angle), angle)
        boxes = _level_boxes(_only_lines(models.find_boxes(pixels, side), pixels))
        if len(boxes) > _MOST_LINES:
            raise ShowAgain("reading.too-much-text")
        loading.result()
        reads = list(pool.map(partial(_read_both_ways, pixels), boxes))
    return Scan(_lines(pixels, reads, book), pixels, angle)


def first_look(picture: Pixels, side: int = _FIRST_LOOK) -> list[Box]:
    return _only_lines(models.find_boxes(picture, side), picture) if min(picture.shape[:2]) >= 16 else []


def _only_lines(boxes: list[Box], pixels: Pixels) -> list[Box]:
    """The detector sometimes marks a whole page of small print, or a drawing, as one line."""
    return [box for box in boxes if box.height < 0.2 * max(pixels.shape[:2]) or is_long(box)]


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
    # The first look can miss whole paragraphs, so the second takes in as much as it can still read.
    spare = _CLOSEST_LOOK * height / _LEAST_LINE_HEIGHT - np.ptp(points, axis=0)
    margin = np.maximum(spare / 2, 2 * height + 0.08 * np.ptp(points, axis=0).max())
    rows, columns = picture.shape[:2]
    edges = np.array([[0, 0], [columns, 0], [0, rows], [columns, rows]]) @ turn[:, :2].T
    start = np.maximum(points.min(axis=0) - margin, edges.min(axis=0) - height)
    size = np.minimum(points.max(axis=0) + margin, edges.max(axis=0) + height) - start
    turn[:, 2] = -start
    shape = (int(size[0]) + 1, int(size[1]) + 1)
    edge = np.median(np.concatenate([picture[0], picture[-1]]), axis=0).tolist()
    level = cv2.warpAffine(picture, turn, shape, flags=cv2.INTER_CUBIC, borderValue=edge)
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


def _read_both_ways(pixels: Pixels, box: Box) -> _Read:
    strip = cut(pixels, box, False, (0, length_of(box)), STRIP_HEIGHT)
    red, green, blue = np.median(strip[::2, ::4].reshape(-1, 3), axis=0)
    read = _Read(box, {}, sharpness(strip), (float(red), float(green), float(blue)))
    guess = models.looks_upside_down(strip)
    for upside_down in (guess, not guess):
        reading = read.ways[upside_down] = models.recognise(strip[::-1, ::-1] if upside_down else strip)
        if reading.confidence >= _CLEAR and _letters(reading) >= 10:
            break
    return read


def _letters(reading: Recognised) -> int:
    return sum(map(str.isalnum, reading.text))


def _evident_way(read: _Read) -> bool | None:
    way = max(read.ways, key=lambda way: read.ways[way].confidence)
    other = read.ways[not way].confidence if len(read.ways) == 2 else 0
    evident = _letters(read.ways[way]) >= 3 and read.ways[way].confidence >= max(LEGIBLE, other + 0.08)
    return way if evident else None


def _ways_up(pixels: Pixels, reads: list[_Read]) -> list[bool]:
    """ "6" and "9" cannot tell which way up they are, so the neighbouring line does."""
    ways = [_evident_way(read) for read in reads]
    anchors = [(read.box, way) for read, way in zip(reads, ways, strict=True) if way is not None]
    if not anchors:
        blurred = any(is_long(read.box) for read in reads) or is_blurred(pixels)
        raise ShowAgain("reading.blurred" if blurred else "reading.nothing-to-read")
    return [
        min(anchors, key=lambda anchor: distance(anchor[0], read.box))[1] if way is None else way
        for read, way in zip(reads, ways, strict=True)
    ]


def _lines(pixels: Pixels, reads: list[_Read], book: IconBook) -> list[PrintedLine]:
    # Blur makes the detector miss lines, the smallest first. What is left may read well and still be a part.
    if reads and np.median([read.sharpness for read in reads]) < (_SHARP if len(reads) > 3 else 1.4 * _SHARP):
        raise ShowAgain("reading.blurred")
    ways = zip(reads, _ways_up(pixels, reads), strict=True)
    whole = whole_lines(pixels, [Found(read.box, way, read.ways[way], read.background) for read, way in ways])
    labels = labels_in_series([line for line, _ in whole])
    lines, poor = [], 0.0
    for line, found in whole:
        if line.confidence >= LEGIBLE:
            text = worded(line.pieces, book, labels)
        else:
            text = f"{UNREADABLE} {UNREADABLE}" if is_long(line.box) and len(line.pieces) >= 3 else ""
        poor += line.box.length * (is_long(line.box) and line.confidence < 0.9)
        lines.append(PrintedLine(text, line.box, found.upside_down, found.background))
    if poor > 0.25 * sum(line.box.length for line in lines) or sum(len(line.text) for line in lines) < 8:
        raise ShowAgain("reading.blurred")
    return [line for line in lines if line.text]
