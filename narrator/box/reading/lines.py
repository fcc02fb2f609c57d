"""The detector's boxes → whole lines with their pictures. Icons make it cut lines apart, or miss them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from math import atan2, degrees, dist, inf

import numpy as np

from narrator.box.reading.icon_book import IconBook, tint_between
from narrator.box.reading.icons import Colour, Line, Picture, with_pictures
from narrator.box.reading.models import ICON, LEGIBLE, STRIP_HEIGHT, Box, Recognised, recognise
from narrator.box.reading.picture import Pixels

_OTHER_TINT = 0.12


def whole_lines(pixels: Pixels, found: list[Line]) -> list[Line]:
    """Lines with words come first, and take in the scraps that the detector made of their icons."""
    worded = _rejoined(pixels, [each for each in found if _has_words(each)])
    long = [each for each in worded if each.box.is_long] or found
    white = np.array(max((each.background for each in long), key=_whiteness)) + 1
    lines: list[Line] = []

    def is_on_a_badge(each: Line) -> bool:
        return bool((each.background / white).min() < 0.55)

    def read(each: Line, others: list[Line]) -> Line:
        line, text = with_pictures(pixels, each, lines, others, white), each.read.text
        # The edges of a narrow banner or a badge can pass for pictures, and take its text with them.
        is_lost = 2 * sum(isinstance(piece, str) for piece in line.pieces) < len(text.strip(". …"))
        is_lost = is_lost and bool(re.search(r"[^\W\d]{4}", text))
        if is_on_a_badge(each) and re.fullmatch(r"[A-ZÄÖÜ' ]{6,}", text):
            is_lost |= text.replace(" ", "") not in line.signs.replace(" ", "")
        if is_on_a_badge(each) and _is_a_number(each):
            is_lost |= all(other.box.distance(each.box) > each.box.height for other in worded)
        if is_lost and each.read.confidence > 0.95:
            return replace(line, pieces=each.read.signs, box=each.box, confidence=each.read.confidence)
        return line

    for index, each in enumerate(worded):
        lines.append(read(each, worded[index + 1 :]))
    for scrap in sorted((each for each in found if not _has_words(each)), key=lambda each: -each.box.length):
        if not any(_covers(line, scrap.box) for line in lines):
            near = min(long, key=lambda other: other.box.distance(scrap.box)).box
            # Icons swell a box, and a short one has no clear angle.
            box = replace(scrap.box, angle=near.angle, height=min(scrap.box.height, 1.15 * near.height))
            line = read(scrap if _is_a_number(scrap) else _moved(scrap, box, pixels), [])
            if is_on_a_badge(scrap):  # whose corners are no icons
                line = replace(line, pieces=[piece for piece in line.pieces if isinstance(piece, str)])
            lines.append(line)
    # The detector sees no line in icons alone, so the row below each line is searched.
    steps = np.diff(sorted(each.box.y for each in long))
    for line in [line for line in lines if line.box.is_long]:
        height = line.box.height
        pitch = float(np.median([step for step in steps if 0.7 < step / height < 1.45] or [height]))
        box = replace(line.box, y=line.box.y + (-pitch if line.upside_down else pitch))
        column = (
            other.box for other in lines if abs(other.box.x - box.x) < (other.box.length + box.length) / 2
        )
        if not any(other.distance(box) < 0.75 * height for other in column):
            below = read(replace(line, box=box, read=Recognised([], [], [])), [])
            has_only_icons = re.fullmatch(rf"[\d\[?\] ]*{ICON}[{ICON}\d\[?\] .,:+]*", below.signs)
            lines += [below] if has_only_icons and np.allclose(below.paper, line.paper, 0.2) else []
    return [part for line in lines for part in _by_column(line, lines)]


def true_labels(lines: list[Line]) -> list[Picture]:
    """A lightning bolt in a disc may be read as a 4, but then there is no 3. A coin may be read as a 1, but
    then another 1 looks more like the 2."""
    discs = [piece for line in lines for piece in line.pieces if isinstance(piece, Picture) and piece.label]

    def apart(disc: Picture) -> float:
        neighbours = (other for other in discs if abs(ord(other.label) - ord(disc.label)) == 1)
        return min((tint_between(disc.look, other.look) for other in neighbours), default=inf)

    return [d for d in discs if all(apart(d) < apart(o) + _OTHER_TINT for o in discs if o.label == d.label)]


def worded(pieces: Sequence[str | Picture], book: IconBook, labels: list[Picture]) -> str:
    """A disc with a figure in it is an option's label, unless it is counted as a coin is."""
    text = ""

    def is_counted(piece: Picture) -> bool:
        return re.search(rf"[\d{piece.label}] *$", text) is not None

    for piece in pieces:
        if isinstance(piece, str):
            text += piece
        elif (piece in labels if labels else piece.label and not text.strip()) and not is_counted(piece):
            text += f" {piece.label} "
        else:
            number = book.number(piece.look)
            text += f" {ICON if number is None else f'[?{number}]'} "
    text = re.sub(r" ['’] ", ", ", text)  # between two pictures, nothing shows how high it stands
    text = re.sub(r"([.,]) +\1(?!\.)", r"\1 ", text)  # read on both sides of a gap
    text = re.sub(r"[ .…]*\.{4}[ .…]*", ".... ", re.sub(r"(\] +[.,])(?=\w)", r"\1 ", text))
    return re.sub(r"(?<=[\]\w]) (?=[.,;:!)](?:\s|$))|(?<=\() ", "", " ".join(text.split()))


def starts_a_column(start: tuple[float, float], starts: list[tuple[float, float]], height: float) -> bool:
    """Two lines that nearly touch are not one if others start right above or below the second."""
    apart = sorted(abs(y - start[1]) for x, y in starts if abs(x - start[0]) < 0.45 * height)
    return len(apart) > 2 and apart[1] < 2.5 * height  # the first is the line itself


def _whiteness(colour: Colour) -> float:
    return min(colour) / (max(colour) + 1) + min(colour) / 500


def _by_column(line: Line, lines: list[Line]) -> list[Line]:
    """Outcomes side by side may be found as one line. Then the next line starts below the second label."""
    labels = [(n, piece) for n, piece in enumerate(line.pieces) if isinstance(piece, Picture) and piece.label]
    if len(labels) != 2 or line.signs.lstrip()[0] != ICON:
        return [line]
    index, second = labels[1]
    at = line.place_of(replace(line.box, x=second.x, length=0))[0]
    places = (line.place_of(other.box) for other in lines)
    if not any(-20 < start - at < 60 and 0.5 < below / STRIP_HEIGHT < 1.6 for start, _, below in places):
        return [line]
    left, right = line.between(0, at - STRIP_HEIGHT), line.between(at - 6, line.length)
    return [replace(left, pieces=line.pieces[:index]), replace(right, pieces=line.pieces[index:])]


def _has_words(line: Line) -> bool:
    """Coins are read as "OO"."""
    word = re.search(r"[^\W\dOo]{2}\w|\w[^\W\dOo]{2}|^[a-z]{2}\W*$", line.read.text)
    return line.read.confidence >= LEGIBLE and bool(word)


def _is_a_number(line: Line) -> bool:
    return line.read.confidence > 0.95 and bool(re.fullmatch(r"[\d.]+[ABab]?", line.read.text))


def _moved(line: Line, box: Box, pixels: Pixels) -> Line:
    moved = replace(line, box=box)
    return line if box == line.box else replace(moved, read=recognise(moved.cut(pixels)))


def _covers(line: Line, other: Box) -> bool:
    start, end, below = line.place_of(other)
    return abs(below) < 0.55 * STRIP_HEIGHT and -8 < (start + end) / 2 < line.length + 8


def _rejoined(pixels: Pixels, found: list[Line]) -> list[Line]:
    def start(each: Line) -> tuple[float, float]:
        return (-each.box.x if each.upside_down else each.box.x) - each.box.length / 2, each.box.y

    joined: list[Line] = []
    starts = [start(each) for each in found]
    for second in sorted(found, key=start):
        for index, first in enumerate(joined):
            begins, _, below = first.place_of(second.box)
            is_level = first.upside_down == second.upside_down and abs(below) < 0.3 * STRIP_HEIGHT
            if (
                is_level
                and begins < first.length + 4
                and not starts_a_column(start(second), starts, second.box.height)
            ):
                box = _spanning(first, second)
                joined[index] = _moved(first, box, pixels) if box.length > first.box.length else first
                break
        else:
            joined.append(second)
    return joined


def _spanning(first: Line, second: Line) -> Box:
    ends = [first.point(7), second.point(second.length - 7)]
    (x1, y1), (x2, y2) = ends[::-1] if first.upside_down else ends
    height = np.average([first.box.height, second.box.height], weights=[first.box.length, second.box.length])
    return Box((x1 + x2) / 2, (y1 + y2) / 2, dist(*ends), float(height), degrees(atan2(y2 - y1, x2 - x1)))
