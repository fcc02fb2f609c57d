"""Pictures of the board, its stickers and its pieces, each a whole SVG document. See docs/art.md."""

from narrator.art.boards import board
from narrator.art.people import portrait
from narrator.art.pieces import ICONS, die, heart, icon, mark, option_picture, player, token, trophy
from narrator.art.stickers import sticker
from narrator.art.svg import CELL

__all__ = [
    "CELL",
    "ICONS",
    "board",
    "die",
    "heart",
    "icon",
    "mark",
    "option_picture",
    "player",
    "portrait",
    "sticker",
    "token",
    "trophy",
]
