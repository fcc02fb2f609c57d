"""Pixels → lines of text, each with its place, its way up and the colour behind it."""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np

from narrator.box.formulas.card import UNREADABLE
from narrator.box.reading import models
from narrator.box.reading.icon_book import IconBook
from narrator.box.reading.icons import Colour, Line
from narrator.box.reading.lines import true_labels, whole_lines, worded
from narrator.box.reading.models import LEGIBLE, Box
from narrator.box.reading.picture import Pixels
from narrator.box.reading.result import ShowAgain
from narrator.box.reading.strips import Strip, steepest_edge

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


def scan(picture: Pixels, book: IconBook) -> Scan:
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
        loading = pool.submit(models.load_models)
        boxes = first_look(picture)
        if not any(box.is_long for box in boxes) or len(boxes) < 4:
            boxes = max(boxes, first_look(picture, _CLOSER_LOOK), key=len)
        if not boxes:
            raise ShowAgain("reading.blurred" if _is_blurred(picture) else "reading.nothing-to-read")
        angle = main_direction(boxes)
        pixels, side = _levelled(picture, along(boxes, angle), angle)
        boxes = _level_boxes(_only_lines(models.find_boxes(pixels, side), pixels))
        if len(boxes) > _MOST_LINES:
            raise ShowAgain("reading.too-much-text")
        loading.result()
        reads = list(pool.map(partial(_read_both_ways, pixels), boxes))
    # Blur makes the detector miss lines, the smallest first. What is left may read well and still be a part.
    if reads and np.median([_sharpness(pixels, box) for box in boxes]) < _SHARP * (
        1 if len(boxes) > 3 else 1.4
    ):
        raise ShowAgain("reading.blurred")
    return Scan(_printed(whole_lines(pixels, _right_way_up(pixels, reads)), book), pixels, angle)


def first_look(picture: Pixels, side: int = _FIRST_LOOK) -> list[Box]:
    return _only_lines(models.find_boxes(picture, side), picture) if min(picture.shape[:2]) >= 16 else []


def _only_lines(boxes: list[Box], pixels: Pixels) -> list[Box]:
    """The detector sometimes marks a whole page of small print, or a drawing, as one line."""
    return [box for box in boxes if box.height < 0.2 * max(pixels.shape[:2]) or box.is_long]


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


def _levelled(picture: Pixels, boxes: list[Box], angle: float) -> tuple[Pixels, float]:
    """The text with a margin, level; and the size at which to look at it again."""
    turn = cv2.getRotationMatrix2D((0, 0), angle, 1)
    points = np.concatenate([box.corners for box in boxes]) @ turn[:, :2].T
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
            width, height = np.ptp(box.corners, axis=0)
            box = Box(box.x, box.y, float(width), float(height), 0)
        level.append(box)
    return level


def _read_both_ways(pixels: Pixels, box: Box) -> list[Line]:
    """The better reading first. A clear one saves the other."""
    strip, ways = Strip(box, False).cut(pixels), []
    red, green, blue = np.median(strip[::2, ::4].reshape(-1, 3), axis=0).tolist()
    guess = models.looks_upside_down(strip)
    for upside_down in (guess, not guess):
        read = models.recognise(strip[::-1, ::-1] if upside_down else strip)
        ways.append(Line(box, upside_down, read, (red, green, blue)))
        if read.confidence >= _CLEAR and read.letters >= 10:
            break
    return sorted(ways, key=lambda way: -way.read.confidence)


def _right_way_up(pixels: Pixels, reads: list[list[Line]]) -> list[Line]:
    """ "6" and "9" cannot tell which way up they are, so the nearest line that can does."""
    evident = [
        best
        for best, *others in reads
        if best.read.letters >= 3
        and best.read.confidence >= max([LEGIBLE, *(o.read.confidence + 0.08 for o in others)])
    ]
    if not evident:
        blurred = any(ways[0].box.is_long for ways in reads) or _is_blurred(pixels)
        raise ShowAgain("reading.blurred" if blurred else "reading.nothing-to-read")

    def way_of(box: Box) -> bool:
        return min(evident, key=lambda line: line.box.distance(box)).upside_down

    return [way for ways in reads for way in ways if way.upside_down == way_of(way.box)]


def _printed(whole: list[Line], book: IconBook) -> list[PrintedLine]:
    lines, labels = [], true_labels(whole)
    for line in whole:
        unread = f"{UNREADABLE} {UNREADABLE}" if line.box.is_long and len(line.pieces) >= 3 else ""
        text = worded(line.pieces, book, labels) if line.confidence >= LEGIBLE else unread
        lines.append(PrintedLine(text, line.box, line.upside_down, line.background))
    poor = sum(line.box.length for line in whole if line.box.is_long and line.confidence < 0.9)
    if poor > 0.25 * sum(line.box.length for line in lines) or sum(len(line.text) for line in lines) < 8:
        raise ShowAgain("reading.blurred")
    return [line for line in lines if line.text]


def _sharpness(pixels: Pixels, box: Box) -> float:
    grey = cv2.blur(Strip(box, False).cut(pixels).mean(axis=2), (2, 2))
    return steepest_edge(grey) / max(float(np.ptp(np.quantile(grey, (0.01, 0.99)))), 1)


def _is_blurred(picture: Pixels) -> bool:
    """Whether a whole picture shows something, yet has no sharp edge."""
    grey = cv2.blur(models.scaled(picture, 700 / max(picture.shape[:2])).mean(axis=2), (2, 2))
    contrast = np.ptp(np.quantile(grey, (0.005, 0.995)))
    steepest = np.quantile(np.hypot(*np.gradient(np.pad(grey, 1, "edge"))), 0.999)
    return bool(contrast > 25 and steepest < 0.2 * contrast)
