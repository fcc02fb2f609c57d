"""Pages to draw on, in millimetres. All text and pictures reach the PDF through here."""

import io
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from fpdf import FPDF

from narrator.keepsakes import fonts
from narrator.language import Wording

PaperSize = Literal["a4", "letter"]

CELL = 21  # the same on every paper and for every pack, so that sheets printed years apart fit together
MARGIN = 10
TOP = 30  # below the heading
INK, FAINT, CREAM = "#3b2a24", "#75655c", "#fdf6e3"
_FOOT = 15
_LINE_HEIGHT = 0.42  # millimetres for each point of type size
_SMALLEST_TYPE = 5.5


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


class Type(NamedTuple):
    size: float
    font: Literal["round", "plain"] = "plain"
    align: Literal["L", "C", "R"] = "L"
    colour: str = INK


class Paper:
    def __init__(self, size: PaperSize, words: Wording, title: str) -> None:
        self.words, self._title = words, title
        self.missing_letters: set[str] = set()
        self._spare_fonts = ["plain"]
        self._known_letters = set(fonts.letters_of(fonts.PLAIN))
        self._pdf = pdf = FPDF(format=size)
        pdf.set_title(title)
        pdf.set_lang(words.language)
        pdf.set_auto_page_break(False)
        pdf.c_margin = 0
        pdf.add_font("round", fname=fonts.ROUND)
        pdf.add_font("plain", fname=fonts.PLAIN)
        pdf.set_fallback_fonts(self._spare_fonts)

    def say(self, message: str, **values: object) -> str:
        return self.words.say(f"sheets.{message}", 0, **values)

    @property
    def room(self) -> Box:
        """What is left of the current page between its heading and its foot."""
        return Box(MARGIN, TOP, self._pdf.w - 2 * MARGIN, self._pdf.h - TOP - _FOOT)

    def new_page(self, heading: str, hint: str = "", landscape: bool = False) -> None:
        self._pdf.add_page("L" if landscape else "P")
        self._pdf.start_section(heading)
        width, foot = self.room.width, self._pdf.h - MARGIN - 3
        self.text(heading, Box(MARGIN, 9, width - 30, 9), Type(20, "round"))
        self.text(hint, Box(MARGIN, 18.5, width - 30 * landscape, 9), Type(9.5, colour=FAINT))
        self.text(self._title, Box(MARGIN, foot, width - 70, 4), Type(7.5, colour=FAINT))
        self.text(self.say("actual-size"), Box(width - 60, foot, 70, 4), Type(7.5, align="R", colour=FAINT))

    def text(self, text: str, box: Box, style: Type) -> None:
        """Text that is too long for its box gets smaller, and at last is cut short."""
        pdf, text = self._pdf, self._printable(text)
        pdf.set_font(style.font if fonts.letters_of(fonts.ROUND).issuperset(text) else "plain")
        pdf.set_text_color(style.colour)
        size = style.size
        while len(lines := self._wrapped(text, box.width, size)) * size * _LINE_HEIGHT > box.height:
            if size <= _SMALLEST_TYPE:
                lines = lines[: int(box.height / (size * _LINE_HEIGHT))]
                break
            size -= 0.5
        # A German compound is better small than broken in the middle.
        while size > _SMALLEST_TYPE and len(lines) > 1 and " ".join(lines) != text:
            size -= 0.5
            lines = self._wrapped(text, box.width, size)[: len(lines)]
        for number, line in enumerate(lines):
            pdf.set_xy(box.x, box.y + number * size * _LINE_HEIGHT)
            pdf.cell(box.width, size * _LINE_HEIGHT, line, align=style.align)

    def picture(self, svg: str, box: Box) -> None:
        self._pdf.image(io.BytesIO(svg.encode()), *box)

    def fill(self, box: Box, colour: str, radius: float = 0) -> None:
        with self._pdf.local_context(fill_color=colour):
            self._pdf.rect(*box, style="F", round_corners=radius > 0, corner_radius=radius)

    def veil(self, box: Box) -> None:
        """Makes what is drawn there pale: a space for a piece, not the piece itself."""
        with self._pdf.local_context(fill_opacity=0.8):
            self.fill(box, CREAM, radius=3)

    def grid(self, box: Box) -> None:
        """Bolder than the board's own, which a home printer would lose."""
        with self._pdf.local_context(draw_color=INK, line_width=0.2, stroke_opacity=0.25):
            for x in range(CELL, round(box.width), CELL):
                self._pdf.line(box.x + x, box.y, box.x + x, box.y + box.height)
            for y in range(0, round(box.height), CELL):
                self._pdf.line(box.x, box.y + y, box.x + box.width, box.y + y)

    def cutting_line(self, box: Box) -> None:
        with self._pdf.local_context(draw_color=INK, line_width=0.25):
            self._pdf.set_dash_pattern(dash=1.6, gap=1.2)
            self._pdf.rect(*box)
            self._pdf.set_dash_pattern()

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        with self._pdf.rect_clip(*box):
            yield

    def finish(self) -> bytes:
        return bytes(self._pdf.output())

    def _wrapped(self, text: str, width: float, size: float) -> list[str]:
        self._pdf.set_font_size(size)
        lines = self._pdf.multi_cell(width, text=text, align="L", dry_run=True, output="LINES")
        assert isinstance(lines, list)
        return lines

    def _printable(self, text: str) -> str:
        text = " ".join(unicodedata.normalize("NFC", text).split())
        text = "".join(letter for letter in text if unicodedata.category(letter)[0] != "C")
        return "".join(letter if self._has(letter) else "?" for letter in text)

    def _has(self, letter: str) -> bool:
        if letter in self._known_letters:
            return True
        if (font := fonts.system_font_with(letter)) is None:
            self.missing_letters.add(letter)
            return False
        self._spare_fonts.append(f"spare{len(self._spare_fonts)}")
        self._pdf.add_font(self._spare_fonts[-1], fname=font)
        self._pdf.set_fallback_fonts(self._spare_fonts)
        self._known_letters |= fonts.letters_of(font)
        return True
