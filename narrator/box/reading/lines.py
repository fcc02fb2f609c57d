"""The detector's boxes → whole lines with their pictures. Icons make it cut lines apart, or miss them."""

import re
from dataclasses import dataclass, replace
from math import atan2, degrees, dist

import numpy as np

from narrator.box.reading.icon_book import IconBook
from narrator.box.reading.icons import LEGIBLE, Line, Picture, with_pictures
from narrator.box.reading.models import ICON, STRIP_HEIGHT, Box, Recognised, recognise
from narrator.box.reading.picture import Pixels
from narrator.box.reading.strips import cut, distance, is_long, length_of, offset_of, point_along

Colour = tuple[float, float, float]


@dataclass(frozen=True)
class Found:
    box: Box
    upside_down: bool
    read: Recognised
    background: Colour

    def has_words(self) -> bool:
        """Coins are read as "OO"."""
        return self.read.confidence >= LEGIBLE and bool(
            re.search(r"[^\W\dOo]{2}\w|\w[^\W\dOo]{2}|^[a-z]{2}\W*$", self.read.text)
        )

    def is_a_number(self) -> bool:
        return self.read.confidence > 0.95 and bool(re.fullmatch(r"[\d.]+[ABab]?", self.read.text))

    def moved(self, box: Box, pixels: Pixels) -> "Found":
        strip = cut(pixels, box, self.upside_down, (0, length_of(box)), STRIP_HEIGHT)
        return self if box == self.box else replace(self, box=box, read=recognise(strip))


def whole_lines(pixels: Pixels, found: list[Found]) -> list[tuple[Line, Found]]:
    """Lines with words come first, and take in the scraps that the detector made of their icons."""
    worded = _rejoined(pixels, [each for each in found if each.has_words()])
    long = [each for each in worded if is_long(each.box)] or found
    white = np.array(max((each.background for each in long), key=_whiteness)) + 1
    lines: list[tuple[Line, Found]] = []

    def is_on_a_badge(each: Found) -> bool:
        return bool((each.background / white).min() < 0.55)

    def is_alone(each: Found) -> bool:
        return all(distance(other.box, each.box) > each.box.height for other in worded)

    def read(each: Found, others: list[Found]) -> Line:
        done = [line.box for line, _ in lines]
        line = with_pictures(
            pixels, each.box, each.upside_down, each.read, done, [o.box for o in others], white
        )
        # The edges of a narrow banner or a badge can pass for pictures, and take its text with them.
        is_lost = 2 * sum(isinstance(piece, str) for piece in line.pieces) < len(each.read.text.strip(". …"))
        is_lost = is_lost and bool(re.search(r"[^\W\d]{4}", each.read.text))
        is_a_heading = is_on_a_badge(each) and re.fullmatch(r"[A-ZÄÖÜ' ]{6,}", each.read.text)
        is_lost |= bool(is_a_heading) and each.read.text.replace(" ", "") not in line.signs.replace(" ", "")
        if each.read.confidence > 0.95 and (
            is_lost or (each.is_a_number() and is_on_a_badge(each) and is_alone(each))
        ):
            return replace(line, pieces=[*each.read.signs], box=each.box, confidence=each.read.confidence)
        return line

    for index, each in enumerate(worded):
        lines.append((read(each, worded[index + 1 :]), each))
    for scrap in sorted((each for each in found if not each.has_words()), key=lambda each: -each.box.length):
        if not any(_covers(line.box, scrap.box) for line, _ in lines):
            near = min(long, key=lambda other: distance(other.box, scrap.box)).box
            # Icons swell a box, and a short one has no clear angle.
            box = replace(scrap.box, angle=near.angle, height=min(scrap.box.height, 1.15 * near.height))
            line = read(scrap if scrap.is_a_number() else scrap.moved(box, pixels), [])
            if is_on_a_badge(scrap):  # whose corners are no icons
                line = replace(line, pieces=[piece for piece in line.pieces if isinstance(piece, str)])
            lines.append((line, scrap))
    # The detector sees no line in icons alone, so the row below each line is searched.
    steps = np.diff(sorted(each.box.y for each in long))
    for line, each in list(lines):
        height = line.box.height
        pitch = float(np.median([step for step in steps if 0.7 < step / height < 1.45] or [height]))
        box = replace(line.box, y=line.box.y + (-pitch if each.upside_down else pitch))
        column = (
            other.box for other, _ in lines if abs(other.box.x - box.x) < (other.box.length + box.length) / 2
        )
        if is_long(box) and not any(distance(other, box) < 0.75 * height for other in column):
            below = read(replace(each, box=box, read=Recognised([], [], [])), [])
            if re.fullmatch(rf"[\d\[?\] ]*{ICON}[{ICON}\d\[?\] .,:+]*", below.signs) and np.allclose(
                below.paper, line.paper, 0.2
            ):
                lines.append((below, each))
    return lines


def labels_in_series(lines: list[Line]) -> set[str]:
    """A lightning bolt in a disc may be read as a 4, but then there is no 3."""
    read = {
        piece.label for line in lines for piece in line.pieces if isinstance(piece, Picture) and piece.label
    }
    return {label for label in read if {chr(ord(label) - 1), chr(ord(label) + 1)} & read}


def worded(pieces: list[str | Picture], book: IconBook, labels: set[str]) -> str:
    """A disc with a figure in it is an option's label, unless it is counted as a coin is."""
    text = ""

    def is_counted(piece: Picture) -> bool:
        return re.search(rf"[\d{piece.label}] *$", text) is not None

    for piece in pieces:
        if isinstance(piece, str):
            text += piece
        elif (piece.label in labels if labels else piece.label and not text.strip()) and not is_counted(
            piece
        ):
            text += f" {piece.label} "
        else:
            number = book.number(piece.look)
            text += f" {ICON if number is None else f'[?{number}]'} "
    text = re.sub(r" ['’] ", ", ", text)  # between two pictures, nothing shows how high it stands
    text = re.sub(r"([.,]) +\1(?!\.)", r"\1 ", text)  # read on both sides of a gap
    text = re.sub(r"[ .…]*\.{4}[ .…]*", ".... ", re.sub(r"(\] +[.,])(?=\w)", r"\1 ", text))
    return re.sub(r"(?<=[\]\w]) (?=[.,;:!)](?:\s|$))|(?<=\() ", "", " ".join(text.split()))


def starts_a_column(left: float, lefts: list[float], height: float) -> bool:
    """Two lines that nearly touch are not one if others start right above or below the second."""
    return sum(abs(left - other) < 0.45 * height for other in lefts) > 2


def _whiteness(colour: Colour) -> float:
    return min(colour) / (max(colour) + 1) + min(colour) / 500


def _covers(line: Box, other: Box) -> bool:
    start, end, below = offset_of(line, False, other)
    return abs(below) < 0.55 * STRIP_HEIGHT and -8 < (start + end) / 2 < length_of(line) + 8


def _rejoined(pixels: Pixels, found: list[Found]) -> list[Found]:
    def start(each: Found) -> float:
        return (-each.box.x if each.upside_down else each.box.x) - each.box.length / 2

    joined: list[Found] = []
    for second in sorted(found, key=start):
        way, starts = second.upside_down, [start(each) for each in found]
        for index, first in enumerate(joined):
            begins, _, below = offset_of(first.box, way, second.box)
            touches = (
                first.upside_down == way
                and abs(below) < 0.3 * STRIP_HEIGHT
                and begins < length_of(first.box) + 4
            )
            if touches and not starts_a_column(start(second), starts, second.box.height):
                box = _spanning(*(first.box, second.box)[:: -1 if way else 1])
                joined[index] = first.moved(box, pixels) if box.length > first.box.length else first
                break
        else:
            joined.append(second)
    return joined


def _spanning(left: Box, right: Box) -> Box:
    (x1, y1), (x2, y2) = point_along(left, False, 7), point_along(right, False, length_of(right) - 7)
    height = (left.height * left.length + right.height * right.length) / (left.length + right.length)
    return Box(
        (x1 + x2) / 2, (y1 + y2) / 2, dist((x1, y1), (x2, y2)), height, degrees(atan2(y2 - y1, x2 - x1))
    )
