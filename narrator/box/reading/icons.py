"""The sign in front of a line: an option's letter in a disc, an action's cross, a bullet.

The recogniser reads past such signs as often as not, and without them two outcomes would run together.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from narrator.box.reading.models import ICON, STRIP_HEIGHT, Recognised, recognise, resized
from narrator.box.reading.picture import Pixels

# How far in front of a line its sign may stand, in pixels of a strip.
LEAD = 2 * STRIP_HEIGHT
_LABELS = set("ABCD1234")


@dataclass(frozen=True)
class _Blob:
    left: int
    top: int
    width: int
    height: int
    # The share of its rectangle that its outline encloses: 0.79 for a circle.
    fullness: float

    @property
    def right(self) -> int:
        return self.left + self.width


def with_sign(read: Recognised, head: Pixels) -> tuple[str, float | None]:
    """The line's text with its sign, and how far into the line the sign's centre is, if it has one.

    `head` shows the start of the line from LEAD before it, with half a line above and below.
    """
    blob = _sign(head, LEAD + read.places[0])
    if blob is None:
        return read.text, None
    over = sum(LEAD + place < blob.right + 3 for place in read.places)
    taken, rest = "".join(read.signs[:over]).strip(), "".join(read.signs[over:]).strip()
    is_disc = (
        blob.height > 0.6 * STRIP_HEIGHT and 0.85 < blob.width / blob.height < 1.18 and blob.fullness > 0.72
    )
    if not rest or len(taken) > 3 or (taken and not is_disc):
        return read.text, None
    centre = (blob.left + blob.right) / 2 - LEAD
    if is_disc:
        label = _read_alone(head, blob, inset=0.14)
        label = label if label in _LABELS else taken
        return f"{label}: {rest.lstrip(':) ')}" if label in _LABELS else f"{taken or ICON} {rest}", centre
    if blob.height < 0.4 * STRIP_HEIGHT:
        return f"• {rest}", centre
    alone = _read_alone(head, blob, inset=0)
    return f"{'X' if alone in ('X', '×') else alone if alone in _LABELS else ICON} {rest}", centre


def _sign(head: Pixels, text_starts: float) -> _Blob | None:
    """Compact ink that is level with the line, at or before its start, with a gap on either side."""
    colours = head.astype(np.float32)
    contrast = np.abs(colours - np.median(colours[:, LEAD:], axis=(0, 1))).max(axis=2).astype(np.uint8)
    _, ink = cv2.threshold(contrast, 0, 1, cv2.THRESH_BINARY + cv2.THRESH_OTSU)
    blobs = []
    for outline in cv2.findContours(ink, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]:
        left, top, width, height = cv2.boundingRect(outline)
        level = abs(top + height / 2 - STRIP_HEIGHT) < 0.3 * STRIP_HEIGHT
        if level and 0.15 * STRIP_HEIGHT < height < 1.5 * STRIP_HEIGHT:
            area = cv2.contourArea(outline) + (width + height) * 0.7
            blobs.append(_Blob(left, top, width, height, area / (width * height)))
    blobs.sort(key=lambda blob: blob.left)
    ends = [1, *(blob.right + 0.25 * STRIP_HEIGHT for blob in blobs)]
    signs = [
        blob
        for end, blob, following in zip(ends, blobs, blobs[1:], strict=False)
        if end < blob.left < text_starts
        and following.left - blob.right > 0.13 * STRIP_HEIGHT
        and 0.6 < blob.width / blob.height < 1.6
    ]
    return signs[-1] if signs else None


def _read_alone(head: Pixels, blob: _Blob, inset: float) -> str:
    """With an inset, the rim of the disc is painted over in the colour inside it."""
    sign = head[blob.top : blob.top + blob.height, blob.left : blob.right].copy()
    y, x = np.ogrid[-1 : 1 : blob.height * 1j, -1 : 1 : blob.width * 1j]
    inside = x**2 + y**2 < (1 - 2 * inset + 0.08) ** 2
    ground = np.median(sign[inside], axis=0) if inset else np.median(head, axis=(0, 1))
    if inset:
        sign[~inside] = ground
    margin = 2 if inset else 8
    framed = cv2.copyMakeBorder(sign, margin, margin, 16, 16, cv2.BORDER_CONSTANT, value=ground.tolist())
    read = recognise(resized(framed, framed.shape[1] * STRIP_HEIGHT // framed.shape[0], STRIP_HEIGHT))
    return read.text.upper() if read.confidence > 0.7 or read.text == "×" else ""
