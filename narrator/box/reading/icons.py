"""The pictures in a line: icons, options' discs and stickers' badges.

The recogniser reads past them as often as not, and they spoil the digits beside them. So they are found by
their shapes, the line is read again without them, and each is put back as a sign of its own.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from narrator.box.formulas.card import UNREADABLE
from narrator.box.reading.icon_book import PAPER, SIDE, Look
from narrator.box.reading.ink import ROWS, Blob, Ink, capital_height, squared
from narrator.box.reading.models import ICON, LEGIBLE, STRIP_HEIGHT, Recognised, recognise, resized
from narrator.box.reading.picture import Pixels
from narrator.box.reading.strips import Strip

# How far beyond the detector's box a line may go on, and the widest gap within it, in a strip's pixels.
_BEFORE, _BEHIND, _GAP = 4 * STRIP_HEIGHT, 18 * STRIP_HEIGHT, STRIP_HEIGHT
_USUAL_CAPITAL = 0.53 * STRIP_HEIGHT
LABELS = dict(zip("ABCD1234", "ⒶⒷⒸⒹ①②③④", strict=True))
Colour = tuple[float, float, float]


@dataclass(frozen=True, eq=False)
class Picture:
    look: Look
    label: str  # if it is a disc with one in it
    x: float = 0  # where it starts in the photo


@dataclass(frozen=True)
class Line(Strip):
    read: Recognised  # at the first look, pictures and all
    background: Colour
    # These come with the second look.
    pieces: Sequence[str | Picture] = ()
    confidence: float = 0
    paper: Colour = (0, 0, 0)

    @property
    def signs(self) -> str:
        return "".join(piece if isinstance(piece, str) else ICON for piece in self.pieces)


def with_pictures(pixels: Pixels, line: Line, done: list[Line], others: list[Line], white: Pixels) -> Line:
    """The line to its real ends. What lies in the lines `done` is theirs. `white` is the card's paper."""
    own = slice(_BEFORE, _BEFORE + round(line.length))
    ink = Ink(line.cut(pixels, (-_BEFORE, own.stop - _BEFORE + _BEHIND), ROWS), own)
    read, places = line.read.shifted(_BEFORE), [line.place_of(other.box) for other in done + others]
    # A disc that touches the next line has no clear shape, but may have been read as one.
    discs = [(at, sign) for sign, at in zip(read.signs, read.places, strict=True) if sign in LABELS.values()]
    room = _room(ink, own, places, len(done))
    blobs = ink.blobs(room, read)
    measured = capital_height(blobs, read)
    capital = measured or _USUAL_CAPITAL
    margin = max((end for _, end, _ in places), default=0) + _BEFORE + 2 * STRIP_HEIGHT
    columns = [start + _BEFORE for start, end, below in places if abs(below) < 4 * STRIP_HEIGHT < end - start]
    is_a_name = len(read.text.split()) < 6 and not re.search(r"[a-z][.,!?]$", read.text)
    traces = ink.traces(slice(own.start, room.stop), capital) if measured and not ink.is_dark else []
    prices = [b for b in ink.pictures(blobs, read, capital) if b.left < margin] + traces if is_a_name else []
    reached = _within_reach(sorted(blobs + traces, key=lambda blob: blob.left), own, prices, columns)
    blobs, traces = ([blob for blob in each if blob in reached] for each in (blobs, traces))
    start, stop = (
        min([own.start, *(b.left - 8 for b in reached)]),
        max([own.stop, *(b.right + 8 for b in reached)]),
    )
    span = slice(max(start, min(room.start, own.start), 0), min(stop, len(ink.walls)))
    leaders = ink.leaders(span, capital)
    goes_on = any(not own.start - 4 < blob.left < own.stop and blob.height > 0.5 * capital for blob in blobs)
    if goes_on or leaders:
        read = _read_between(ink, leaders, span)
    pictures = [blob for blob in ink.pictures(blobs, read, capital) if not _digit(ink, blob, capital)]
    # What is too pale to be known again is still no empty paper: it may be a price.
    traces = [t for t in traces if not any(p.holds(t.middle, 0.5 * capital) for p in pictures)]
    if pictures := pictures + traces:
        read = _read_between(ink, leaders + pictures, span)
    placed = _signs(ink, read, room, blobs, pictures, measured)
    for blob in pictures:
        label = next((sign for at, sign in discs if blob.holds(at)), "")
        piece = f" {UNREADABLE} " if blob in traces else _picture(ink, blob, capital, white, label)
        x, _ = line.point(blob.left - _BEFORE)
        placed.append((blob.middle, replace(piece, x=x) if isinstance(piece, Picture) else piece))
    placed += [(blob.middle, ".... ") for blob in leaders if line.read.text]  # or else it is a dashed rule
    placed += [(blob.left, "• ") for blob in blobs[:1] if _is_bullet(blob, blobs[1:], read, capital)]
    if reached and (pictures or goes_on or leaders):
        line = line.between(reached[0].left - 6 - _BEFORE, max(blob.right for blob in reached) + 6 - _BEFORE)
    pieces = [piece for _, piece in sorted(placed, key=lambda each: each[0])]
    letters = [piece for piece in pieces if isinstance(piece, str) and piece.isalpha()]
    is_wordless = pictures and (not letters or (len(letters) < len(pictures) and read.confidence < LEGIBLE))
    if is_wordless:  # an icon that was read as a letter must not take its row with it
        pieces = [UNREADABLE if isinstance(piece, str) and piece.isalpha() else piece for piece in pieces]
    paper = tuple(np.median(ink.paper[0, own], axis=0))
    return replace(line, pieces=pieces, confidence=1 if is_wordless else read.confidence, paper=paper)


def _signs(
    ink: Ink, read: Recognised, room: slice, blobs: list[Blob], pictures: list[Blob], measured: float | None
) -> list[tuple[float, str | Picture]]:
    """What was read between the pictures, each with its place. `measured` is the height of a capital."""
    capital = measured or _USUAL_CAPITAL
    figures = [blob for blob in blobs if blob.height > 0.3 * capital]
    inked = [b for b in figures if not any(p.holds(b.left + 2) and p.holds(b.right - 2) for p in pictures)]
    placed: list[tuple[float, str | Picture]] = []
    for sign, at in zip(read.signs, read.places, strict=True):
        # Where a picture was, the recogniser may make up a sign.
        is_printed = not pictures or sign in " .,:;-'’" or any(blob.holds(at, 7) for blob in inked)
        if is_printed and room.start - 4 <= at <= room.stop + 4:
            is_covered = measured and sign.isdigit() and _is_covered(at, blobs, pictures, read, capital)
            placed.append((at, UNREADABLE if is_covered else sign))
    for blob in _before_pictures(figures, pictures, capital):
        if not any(blob.holds(at, 9) and str(sign).strip(" .,…") for at, sign in placed):
            placed = [(at, sign) for at, sign in placed if not blob.holds(at)]
            placed.append((blob.middle, f" {_digit(ink, blob, capital) or UNREADABLE}"))
    return placed


def _room(ink: Ink, own: slice, others: list[tuple[float, float, float]], done: int) -> slice:
    """From wall to wall, and up to the next line in this row: to its edge, or to the widest gap before it."""
    walls, clear = np.flatnonzero(ink.walls), ~ink.mask[8:-8].any(axis=0)
    start = int(max(walls[walls < own.start + 12], default=-3)) + 3
    stop = int(min(walls[walls > own.stop - 12], default=len(clear) + 3)) - 3
    for index, (begins, ends, below) in enumerate(others):
        left, right = begins + _BEFORE, ends + _BEFORE
        # The lines of another column need not be level with this one.
        is_beside = left > own.stop - 12 or right < own.start + 12
        if abs(below) > (0.75 if is_beside else 0.45) * STRIP_HEIGHT:
            continue
        is_behind = left + right > own.start + own.stop
        between = (own.stop - 12, left + 12) if is_behind else (right - 12, own.start + 12)
        first, last = (int(np.clip(end, 0, len(clear) - 1)) for end in sorted(between))
        widths = cv2.distanceTransform(
            np.pad(clear[first : last + 1], 1).astype(np.uint8)[None], cv2.DIST_L1, 3
        )
        gap = int(left + 3 if is_behind else right - 3) if index < done else first + int(widths.argmax())
        start, stop = (start, min(stop, gap)) if is_behind else (max(start, gap), stop)
    return slice(start, stop)


def _within_reach(blobs: list[Blob], own: slice, prices: list[Blob], columns: list[float]) -> list[Blob]:
    """The ink that hangs together with the line, and a price at the margin, where no column starts."""

    def is_a_price(group: list[Blob]) -> bool:
        starts_a_column = any(-20 < column - group[0].left < 60 for column in columns)
        return not starts_a_column and any(group[0].left <= p.left + 2 <= group[-1].right for p in prices)

    groups: list[list[Blob]] = []
    for blob in blobs:
        if not groups or blob.left - max(each.right for each in groups[-1]) > _GAP:
            groups.append([])
        groups[-1].append(blob)
    return [
        blob
        for group in groups
        if group[-1].right > own.start and (group[0].left < own.stop or is_a_price(group))
        for blob in group
    ]


def _read_between(ink: Ink, pictures: list[Blob], span: slice) -> Recognised:
    """Each picture shrinks to a wide space, since the recogniser makes up signs for a long gap."""
    kept = np.ones(ink.pixels.shape[1], bool)
    for blob in pictures:
        kept[blob.left + 7 : blob.right - 7] = False
    columns = np.arange(len(kept))[span][kept[span]]
    read = recognise(ink.without(pictures)[:, columns])
    places = []
    for at in (float(columns[min(int(place), len(columns) - 1)]) for place in read.places):
        inside = next((blob for blob in pictures if blob.holds(at, 0)), None)
        places.append(
            at if not inside else inside.left - 1 if 2 * at < inside.left + inside.right else inside.right + 1
        )
    return replace(read, places=places)


def _before_pictures(figures: list[Blob], pictures: list[Blob], capital: float) -> Iterator[Blob]:
    """Where amounts stand. The recogniser may skip one, and its icon alone would count as 1."""
    signs = [
        blob
        for blob in figures
        if blob.height > 0.7 * capital and not any(p.holds(blob.middle) for p in pictures)
    ]
    for before, blob in zip([None, *signs], signs, strict=False):
        stands_alone = before is None or blob.left - before.right > 0.25 * capital
        if stands_alone and any(-2 < p.left - blob.right < capital for p in pictures):
            yield blob


def _digit(ink: Ink, blob: Blob, capital: float) -> str:
    """A narrow shape in thin strokes, read by itself. Empty unless it is surely a digit."""
    if blob.width > 0.8 * blob.height or ink.thickness(blob) > 0.4 * capital:
        return ""
    others = [Blob(0, blob.left - 3, 0, 0), Blob(blob.right + 3, len(ink.walls), 0, 0)]
    read = recognise(ink.without(others)[:, max(blob.left - 20, 0) : blob.right + 20])
    return read.text if re.fullmatch("[1-9]", read.text) and read.confidence > 0.95 else ""


def _is_covered(at: float, blobs: list[Blob], pictures: list[Blob], read: Recognised, capital: float) -> bool:
    """Half a digit is read as another digit, and with confidence."""
    own = [blob for blob in blobs if blob.holds(at, 5)]
    letters = [b.bottom for b in blobs if b.holds(at, 2 * STRIP_HEIGHT) and 0.6 < b.height / capital < 1.15]
    baseline = np.median(letters) if len(letters) > 2 else 0
    is_cut = own and (
        max(b.bottom for b in own) - min(b.top for b in own) < 0.62 * capital
        or max(b.bottom for b in own) < baseline - 0.3 * capital
    )
    # An icon may touch its number, but not with the resource's name behind it as well.
    following = "".join(
        sign for sign, place in zip(read.signs, read.places, strict=True) if place > at
    ).strip()
    touched = any(
        blob.holds(p.middle) and blob.holds(at, 0) and blob.width > p.width + 3
        for blob in own
        for p in pictures
    )
    return bool(is_cut or (touched and re.match(r"[A-Z][a-z]|wood|food|gold|ore|happ", following)))


def _is_bullet(blob: Blob, rest: list[Blob], read: Recognised, capital: float) -> bool:
    is_dot = 0.25 * capital < blob.height < 0.6 * capital and 0.75 < blob.width / blob.height < 1.33
    stands_apart = bool(rest) and rest[0].left - blob.right > 0.25 * capital and blob.bottom < rest[0].bottom
    return is_dot and stands_apart and blob.right + 6 < min(read.places, default=0)


def _picture(ink: Ink, blob: Blob, capital: float, white: Pixels, label: str) -> str | Picture:
    """A badge is its text."""
    shape, pixels = ink.silhouette(blob), ink.pixels[blob.area]
    text = _read_inside(pixels, shape) if shape.mean() > 0.68 and blob.height > capital else ""
    # Coins are read as ones and noughts.
    is_number = re.fullmatch(r"\d\d?\.\d\d?|[2-9]\d|1[2-9]", text) and blob.width > 1.05 * blob.height
    if is_number or re.fullmatch(r"[1-9]\d?[A-Z]", text):
        return f" {text} "
    # Lit as the paper is just here, or the light type on a dark panel, and without the colour of the light.
    light = ink.lightest if ink.is_dark else max(ink.paper[0, int(blob.middle)].max(), 0.5 * white.max())
    colours = np.clip(ink.without_glare(blob) / (white / white.max() * light) * PAPER, 0, 255)
    look = squared(np.dstack([colours * shape[..., None], 255 * shape]).astype(np.uint8), SIDE)
    return Picture(look, LABELS.get(text, label) if 0.8 < blob.width / blob.height < 1.25 else label)


def _read_inside(pixels: Pixels, shape: Pixels) -> str:
    """The rim is painted over in the colour inside it."""
    inside = cv2.distanceTransform(np.pad(shape, 1), cv2.DIST_L2, 3)[1:-1, 1:-1] > 0.13 * shape.shape[0]
    if not inside.any():
        return ""
    ground = np.median(pixels[inside], axis=0)
    sign = np.where(inside[..., None], pixels, ground).astype(np.uint8)
    framed = cv2.copyMakeBorder(sign, 2, 2, 16, 16, cv2.BORDER_CONSTANT, value=ground.tolist())
    read = recognise(
        resized(framed, framed.shape[1] * STRIP_HEIGHT // framed.shape[0], STRIP_HEIGHT), doubting=False
    )
    return read.text.upper().replace(" ", "") if read.confidence > 0.75 else ""
