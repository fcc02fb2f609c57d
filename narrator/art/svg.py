"""The little SVG that both browsers and the PDF writer understand."""

from functools import lru_cache
from html import escape

CELL = 100


def element(tag: str, content: str = "", **attributes: str | float) -> str:
    """`stroke_width=2` is written as `stroke-width="2"`."""
    written = "".join(map(_attribute, attributes, attributes.values()))
    return f"<{tag}{written}>{content}</{tag}>" if content else f"<{tag}{written}/>"


def moved(content: str, x: float, y: float, **attributes: str) -> str:
    return element("g", content, transform=f"translate({x:g} {y:g})", **attributes)


def document(content: str, width: int = CELL, height: int = CELL) -> str:
    # Unless told "none", the PDF writer outlines in black whatever inherits a stroke width.
    rounded = element("g", content, stroke="none", stroke_linejoin="round", stroke_linecap="round")
    return element("svg", rounded, xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width} {height}")


@lru_cache(maxsize=8192)
def _attribute(name: str, value: str | float) -> str:
    text = escape(value) if isinstance(value, str) else f"{round(value, 2):g}"
    return f' {name.replace("_", "-")}="{text}"'
