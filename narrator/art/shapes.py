"""The strokes that parts are drawn with. Each takes a colour and the words that follow it."""

from collections.abc import Callable

from narrator.art.palette import outline, paint
from narrator.art.svg import element

# The third argument is the width of an outline.
Shape = Callable[[str, list[str], float], str]


def _box(colour: str, words: list[str], _pen: float) -> str:
    """x y width height [corner radius]"""
    x, y, width, height = words[:4]
    radius = words[4] if words[4:] else "1"
    size = {"width": width, "height": height, "rx": radius}
    return element("rect", x=x, y=y, fill=paint(colour), stroke=outline(colour), **size)


def _oval(colour: str, words: list[str], _pen: float) -> str:
    """x y radius [vertical radius]"""
    return _ellipse(words, fill=paint(colour), stroke=outline(colour))


def _dot(colour: str, words: list[str], _pen: float) -> str:
    """An oval without an outline."""
    return _ellipse(words, fill=paint(colour))


def _dots(colour: str, words: list[str], _pen: float) -> str:
    """radius, then x y for each"""
    centres = zip(words[1::2], words[2::2], strict=True)
    circles = "".join(element("circle", cx=x, cy=y, r=words[0]) for x, y in centres)
    return element("g", circles, fill=paint(colour))


def _puffs(colour: str, words: list[str], pen: float) -> str:
    """x y radius for each of several circles, which share one outline"""
    triples = zip(words[::3], words[1::3], words[2::3], strict=True)
    circles = "".join(element("circle", cx=x, cy=y, r=r) for x, y, r in triples)
    behind = element("g", circles, fill=outline(colour), stroke=outline(colour), stroke_width=2 * pen)
    return behind + element("g", circles, fill=paint(colour))


def _shape(colour: str, words: list[str], _pen: float) -> str:
    """A path, filled and outlined."""
    return element("path", d=" ".join(words), fill=paint(colour), stroke=outline(colour))


def _patch(colour: str, words: list[str], _pen: float) -> str:
    """A shape without an outline."""
    return element("path", d=" ".join(words), fill=paint(colour))


def _line(colour: str, words: list[str], _pen: float) -> str:
    """width, then a path"""
    return element("path", d=" ".join(words[1:]), fill="none", stroke=paint(colour), stroke_width=words[0])


def _rod(colour: str, words: list[str], pen: float) -> str:
    """A line with an outline."""
    width = float(words[0]) + 2 * pen
    behind = element("path", d=" ".join(words[1:]), fill="none", stroke=outline(colour), stroke_width=width)
    return behind + _line(colour, words, pen)


def _ellipse(words: list[str], **paints: str) -> str:
    return element("ellipse", cx=words[0], cy=words[1], rx=words[2], ry=words[-1], **paints)


SHAPES: dict[str, Shape] = {
    "box": _box,
    "oval": _oval,
    "dot": _dot,
    "dots": _dots,
    "puffs": _puffs,
    "shape": _shape,
    "patch": _patch,
    "line": _line,
    "rod": _rod,
}
