"""Pictures of the board, its stickers and its pieces, each a whole SVG document. See docs/art.md."""

from narrator.art.boards import board, board_layers, ground
from narrator.art.people import portrait
from narrator.art.pictures import ceremony, ending, goal, option
from narrator.art.pieces import die, heart, icon, mark, number, player, token, trophy
from narrator.art.stickers import is_drawn, sticker
from narrator.art.svg import CELL

__all__ = [
    "CELL",
    "board",
    "board_layers",
    "ceremony",
    "die",
    "ending",
    "goal",
    "ground",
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
