"""Pictures of the board, its stickers and its pieces, each a whole SVG document. See docs/art.md."""

from narrator.art.boards import board
from narrator.art.people import portrait
from narrator.art.pictures import ceremony, ending, goal, option
from narrator.art.pieces import ICONS, die, heart, icon, mark, number, player, token, trophy
from narrator.art.stickers import is_drawn, sticker
from narrator.art.svg import CELL

__all__ = [
    "CELL",
    "ICONS",
    "board",
    "ceremony",
    "die",
    "ending",
    "goal",
    "heart",
    "icon",
    "is_drawn",
    "mark",
    "number",
    "option",
    "player",
    "portrait",
    "sticker",
    "token",
    "trophy",
]
