"""What is printed along one line, as shapes: letters, and the pictures that stand between them."""

import re
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from narrator.box.reading.models import STRIP_HEIGHT, Recognised, resized
from narrator.box.reading.picture import Pixels

Mask = NDArray[Any]
# A line is looked at with this much of its surroundings, and its own ink lies in the band.
ROWS = 5 * STRIP_HEIGHT // 2
BAND = slice(ROWS // 2 - 27, ROWS // 2 + 27)
_INK = 0.27  # how far a colour is from the paper's, as a share of it
_TRACE = 0.06  # and how far the palest icon's is
_TALL_SIGNS = set("ABCDEFGHIKLMNOPRSTUVWXYZbdhkl")


@dataclass(frozen=True)
class Blob:
    """In the band's pixels."""

    left: int
    right: int
    top: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    @property
    def area(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom), slice(self.left, self.right)

    def holds(self, place: float, slack: float = 2) -> bool:
        return self.left - slack <= place <= self.right + slack


class Ink:
    def __init__(self, surroundings: Pixels, own: slice) -> None:
        """`own` are the columns in which the line is known to stand."""
        self.pixels = surroundings[BAND]
        self.is_dark = _has_light_type(self.pixels[:, own])
        self.paper = _paper(self.pixels, own, not self.is_dark)
        self.lightest = float(np.quantile(self.pixels[:, own], 0.99)) + 1
        difference = np.abs(surroundings - self.paper).max(axis=2) / (
            160 if self.is_dark else self.paper.max(axis=2)
        )
        self._contrast = np.ones(difference.shape[1])
        self._contrast[own] = _contrast(difference[BAND, own])
        difference /= self._contrast
        tall = (difference > _INK).astype(np.uint8)
        edges = _edges(tall)
        self.walls = edges[ROWS // 2 - 12 : ROWS // 2 + 12].mean(axis=0) > 0.5
        self._edges = edges[BAND]
        # A shadow has a soft edge, and the card a sharp one.
        light = np.log(self.paper[0].sum(axis=1))
        self.walls[4:-4] |= np.abs(light[8:] - light[:-8]) > 0.16
        # A line on a narrow banner has the banner's edges above and below it, and around its ends.
        tall[tall[:, own].mean(axis=1) > 0.93] = 0
        if edges[:, own].any(axis=0).all():
            tall[edges] = 0
        self.mask = tall[BAND]
        self._difference = difference.astype(np.float32)

    def blobs(self, span: slice, read: Recognised) -> list[Blob]:
        """Those in the span that are level with the line, from left to right."""
        first, last = min(read.places, default=0), max(read.places, default=0)
        middle = self.mask.shape[0] / 2
        level = (
            b
            for b in _blobs(self.mask)
            if b.top < middle + 14 and b.bottom > middle - 11 and b.width * b.height > 8
        )
        return [
            blob
            for blob in level
            if span.start <= blob.middle < span.stop
            and (first - 8 < blob.middle < last + 8 or not self._edges[blob.area].any())
        ]

    def leaders(self, span: slice, capital: float) -> list[Blob]:
        """Rows of dots, which make the recogniser swallow the signs next to them."""
        mask = self.mask[8:-4, span]
        heights = mask.sum(axis=0)
        is_low = (heights < 0.4 * capital) & ~mask[: mask.shape[0] * 9 // 20].any(axis=0)
        found = []
        for run in (blob for blob in _blobs(is_low[None].astype(np.uint8)) if blob.width > 1.3 * capital):
            dots = heights[run.left : run.right] > 0
            if np.count_nonzero(np.diff(dots)) >= 7 or (dots.mean() > 0.6 and run.width > 2 * capital):
                # The foot of an L is as low as the dots.
                foot = int(min(np.argmin(dots) if not dots.all() else capital, 0.55 * capital))
                found.append(
                    Blob(span.start + run.left + foot + 1, span.start + run.right - 2, 0, len(self.mask))
                )
        return found

    def pictures(self, blobs: list[Blob], read: Recognised, capital: float) -> list[Blob]:
        """Solid shapes, frames, and large shapes that have another colour or were read as no letter."""
        ink = np.zeros_like(self.mask)
        for blob in blobs:
            ink[blob.area] = self.mask[blob.area]
        # In heavy type, only what is much thicker than the letters is solid.
        depth = cv2.distanceTransform(ink, cv2.DIST_L2, 3)
        letters = [depth[b.area].max() for b in blobs if _is_a_word(b, read)]
        stroke = 2 * float(np.median(letters)) if len(letters) > 1 else 0
        cores = _opened(ink, _disc(max(0.55 * capital, 1.55 * stroke)))
        for blob in (blob for blob in blobs if blob.height > 1.15 * capital and blob.width > capital):
            filled = _opened(_filled(ink[blob.area]), _disc(0.8 * capital))
            cores[blob.area] |= filled * (not _is_a_word(blob, read) or filled.mean() > 0.72)
        found = [_grown(core, ink, read, capital) for core in _blobs(cores)]
        rest = [blob for blob in blobs if not any(other.holds(blob.middle) for other in found)]
        usual = np.median([self._colour(blob) for blob in rest], axis=0) if len(rest) > 5 else None

        def is_coloured(blob: Blob) -> bool:
            return usual is not None and bool(np.ptp(self._colour(blob) - usual) > 0.3)

        def is_type(blob: Blob) -> bool:
            is_large = min(blob.height / 1.15, blob.width) > capital
            if is_large and self.silhouette(blob).mean() > 0.66:
                return False
            is_thin = depth[blob.area].max() < max(0.33 * capital, 0.8 * stroke)
            is_a_sign = blob.height < 1.2 * capital and is_thin and _is_a_sign(blob, read)
            return _is_a_word(blob, read) or (is_a_sign and not is_coloured(blob))

        strange = [
            blob
            for blob in rest
            if max(blob.width, blob.height) > 0.4 * capital
            and (is_coloured(blob) or not any(blob.holds(at, 5) for at in read.sure_places()))
            and not (blob.width < 0.85 * blob.height and _is_a_sign(blob, read))
        ]
        found += [
            blob
            for blob in _joined(strange, capital)
            for least in [capital * (0.7 if is_coloured(blob) else 1)]  # a pale one shows only in part
            if min(blob.width, blob.height) > 0.5 * least and max(blob.width, blob.height) > 0.9 * least
        ]
        found = _joined([blob for blob in found if not is_type(blob)], capital)
        found = [each for blob in found for each in self._repeats(blob, capital)]
        return [blob for blob in found if 0.3 < blob.width / blob.height < 4.5]

    def traces(self, span: slice, capital: float) -> list[Blob]:
        """Patches of an icon's size, level with the line, that are too pale to be ink."""
        near_ink = cv2.dilate((self._difference > _INK).astype(np.uint8), _disc(5))
        pale = _opened((cv2.blur(self._difference, (3, 3)) > _TRACE) & (near_ink == 0), _disc(0.6 * capital))
        return [
            Blob(
                blob.left, blob.right, max(blob.top - BAND.start, 0), min(blob.bottom, BAND.stop) - BAND.start
            )
            for blob in _blobs(pale)
            if span.start < blob.left
            and blob.right < span.stop
            and 0.8 < blob.height / capital < 2.1
            and 0.5 < blob.width / blob.height < 4.5
            and abs(blob.top + blob.bottom - ROWS) < 0.8 * capital
        ]

    def _colour(self, blob: Blob) -> NDArray[np.float32]:
        ink = (self.pixels[blob.area] / self.paper[:, blob.left : blob.right])[self.mask[blob.area] > 0]
        return np.asarray(ink.mean(axis=0) if len(ink) else np.ones(3), np.float32)

    def _repeats(self, blob: Blob, capital: float) -> list[Blob]:
        """Icons that touch are one shape, whose parts look the same."""
        picture = self.pixels[blob.area] / self.paper[:, blob.left : blob.right]
        for n in range(int(blob.width / max(0.8 * capital, 0.7 * blob.height)), 1, -1):
            step = round(blob.width / n)
            shifts = range(max(step - 2, 1), step + 4)
            change = min(np.abs(picture[:, shift:] - picture[:, :-shift]).mean() for shift in shifts)
            if change < 0.4 * np.abs(picture[:, step // 2 :] - picture[:, : -(step // 2)]).mean():
                cuts = np.linspace(blob.left, blob.right, n + 1).round().astype(int).tolist()
                return [Blob(cuts[i], cuts[i + 1], blob.top, blob.bottom) for i in range(n)]
        return [blob]

    def without(self, pictures: list[Blob]) -> Pixels:
        """The line at the recogniser's height, with paper where the pictures were."""
        strip = self.pixels.copy()
        for blob in pictures:
            columns = slice(max(blob.left - 1, 0), blob.right + 1)
            strip[:, columns] = self.paper[:, columns]
        return strip[3:-3]

    def without_glare(self, blob: Blob) -> NDArray[Any]:
        paper = self.paper[0, int(blob.middle)]
        return np.asarray(paper + (self.pixels[blob.area] - paper) / self._contrast[int(blob.middle)])

    def thickness(self, blob: Blob) -> float:
        return 2 * float(cv2.distanceTransform(np.pad(self.mask[blob.area], 1), cv2.DIST_L2, 3).max())

    def silhouette(self, blob: Blob) -> Mask:
        return _filled(self.mask[blob.area])


def capital_height(blobs: list[Blob], read: Recognised) -> float | None:
    """Only letters in words count: those on a badge stand in a taller shape."""
    words = re.finditer(r"[^\W\d]*[a-zäöü][^\W\d]*|[A-Z]{4,}", "".join(sign[0] for sign in read.signs))
    places = [read.places[n] for word in words for n in range(*word.span()) if read.signs[n] in _TALL_SIGNS]
    heights = [blob.height for blob in blobs if any(blob.holds(at, 0) for at in places)]
    return float(np.quantile(heights, 0.55)) if len(heights) > 1 else None


def _has_light_type(band: Pixels) -> bool:
    """Also on a colour, and on a dark ground that glare has lightened."""
    grey = cv2.cvtColor(band, cv2.COLOR_RGB2GRAY)
    darker, lighter = np.quantile((grey - cv2.medianBlur(grey, 41).astype(int))[12:-12], (0.04, 0.96))
    return bool(np.median(grey) < 90 or lighter > max(-2 * darker, 20))


def _contrast(difference: Mask) -> Mask:
    """For each column, the share of the type's usual strength that glare has left."""
    strongest = cv2.dilate(difference[16:-16].max(axis=0)[None], np.ones((1, 2 * STRIP_HEIGHT), np.uint8))
    return np.where(strongest > 0.2, np.clip(strongest / (2 * _INK), 0.5, 1), 1)


def _paper(band: Pixels, own: slice, is_light: bool) -> NDArray[np.float32]:
    """The line's background for each column: of one colour, but with the shadows that fall on it."""
    colour = np.median(band[3:-3:2, own.start : own.stop : 2].reshape(-1, 3), axis=0) + 1
    # Ink is darker than light paper in one colour at least, and lighter than dark paper.
    shares = band[3:-3] / colour
    light = shares.min(axis=2) if is_light else shares.max(axis=2)
    clear = np.quantile(light, 0.85 if is_light else 0.15, axis=0).astype(np.float32)[None]
    # A closing bridges a row of icons and keeps a shadow's edge where it is.
    bridging = cv2.MORPH_CLOSE if is_light else cv2.MORPH_OPEN
    shade = cv2.morphologyEx(cv2.blur(clear, (5, 1)), bridging, np.ones((1, 2 * STRIP_HEIGHT), np.uint8))
    usual = np.median(shade[0, own]) + 0.01
    paper: NDArray[np.float32] = np.clip(shade, 0.55 * usual, 1.7 * usual)[..., None] * colour + 1
    return np.minimum(paper, 255)


def _blobs(mask: Mask) -> list[Blob]:
    outlines = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    boxes = sorted(tuple(cv2.boundingRect(outline)) for outline in outlines)
    return [Blob(x, x + width, y, y + height) for x, y, width, height in boxes]


def _disc(diameter: float) -> Mask:
    return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (int(diameter) | 1,) * 2)


def _opened(mask: Mask, shape: Mask) -> Mask:
    return cv2.morphologyEx(mask.astype(np.uint8), cv2.MORPH_OPEN, shape, borderValue=0)


def _filled(mask: Mask) -> Mask:
    filled = mask.copy()
    return cv2.drawContours(
        filled, cv2.findContours(filled, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0], -1, 1, -1
    )


def _is_a_word(blob: Blob, read: Recognised) -> bool:
    """Heavy type that has run together. Icons in a row are read as "OO" or "XX" at most."""
    words = re.finditer(r"[^\W\d]{2,}", "".join(sign[0] for sign in read.signs))
    return any(
        len(set(word[0].upper())) > 1
        and read.places[word.start()] - 7 < blob.middle < read.places[word.end() - 1] + 7
        and max(np.diff(read.places[word.start() : word.end()])) < 0.8 * STRIP_HEIGHT
        for word in words
    )


def _is_a_sign(blob: Blob, read: Recognised) -> bool:
    """A letter or digit by itself, as an amount or a label is."""
    signs = zip(read.signs, read.places, read.confidences, strict=True)
    return any(
        sign.isalnum() and sign not in "OoX" and sure > 0.9 and blob.holds(at, 4) for sign, at, sure in signs
    )


def _edges(tall: Mask) -> Mask:
    """Where the card or its panel ends: ink there runs on far above or below the line."""
    _, labels, sizes, _ = cv2.connectedComponentsWithStats(tall)
    edges = np.zeros(tall.shape, bool)
    for label in np.flatnonzero(sizes[1:, cv2.CC_STAT_HEIGHT] > 0.66 * ROWS) + 1:
        shape = labels == label
        widths = shape.sum(axis=1)[shape.any(axis=1)][6:-6]
        # Icons above each other may touch, but only at a point.
        if widths.min() > 0.55 * min(np.median(widths), 45):
            edges |= shape
    return edges


def _grown(core: Blob, ink: Mask, read: Recognised, capital: float) -> Blob:
    """With its points and stalks, but without a digit or a full stop that touches it."""
    whole = next(
        (
            b
            for b in _blobs(ink)
            if b.holds(core.left, 0)
            and b.holds(core.right, 0)
            and b.top <= core.top
            and b.bottom >= core.bottom
        ),
        core,
    )
    reach = 0.42 * capital
    left = whole.left if core.left - whole.left < reach else core.left - 1
    right = whole.right if whole.right - core.right < reach else core.right + 1
    if (
        not any(whole.holds(at) and not core.holds(at) for at in read.sure_places())
        and whole.width < 2 * capital
    ):
        left, right = whole.left, whole.right
    rows = whole.top + np.flatnonzero(ink[whole.top : whole.bottom, max(left, 0) : right].any(axis=1))
    return Blob(max(left, 0), right, int(rows[0]), int(rows[-1]) + 1) if len(rows) else core


def _joined(blobs: list[Blob], capital: float) -> list[Blob]:
    """The parts of one picture lie above each other, or are narrow and close."""
    joined: list[Blob] = []
    for blob in sorted(blobs, key=lambda blob: blob.left):
        last = joined[-1] if joined else None
        are_narrow = (
            last and blob.right - last.left < 1.8 * capital and blob.left - last.right < 0.2 * capital
        )
        if last and (are_narrow or blob.left < last.right - 0.3 * capital):
            top, bottom = min(last.top, blob.top), max(last.bottom, blob.bottom)
            joined[-1] = Blob(last.left, max(last.right, blob.right), top, bottom)
        else:
            joined.append(blob)
    return joined


def squared(pixels: NDArray[Any], side: int) -> Pixels:
    """Centred on a square of zeros."""
    rows, columns = pixels.shape[:2]
    extra = [max(rows, columns) - each for each in (rows, columns)]
    return resized(np.pad(pixels, [*((n // 2, n - n // 2) for n in extra), (0, 0)]), side, side)
