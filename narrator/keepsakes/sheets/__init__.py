"""The board, stickers and tokens as PDF files to print and cut out. See docs/keepsakes.md."""

from narrator.keepsakes.sheets.paper import PaperSize
from narrator.keepsakes.sheets.printing import Printer

__all__ = ["PaperSize", "Printer"]
