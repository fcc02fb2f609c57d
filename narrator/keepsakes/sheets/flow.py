"""Laying pieces out in rows, over as many pages as they need."""

from narrator.keepsakes.sheets.paper import FAINT, Box, Paper, Type

_SUBHEADING = 11


class Flow:
    """Begins a page. Each further page repeats its heading and hint."""

    def __init__(self, paper: Paper, heading: str, hint: str) -> None:
        self._paper, self._heading, self._hint = paper, heading, hint
        self._x = self._y = self._below = 0.0
        self._new_page()

    def place(self, width: float, height: float) -> Box:
        room = self._paper.room
        if self._x + width > room.x + room.width:
            self._new_row()
        self._make_room(height)
        box = Box(self._x, self._y, width, height)
        self._x, self._below = self._x + width, max(self._below, self._y + height)
        return box

    def subheading(self, text: str, next_height: float) -> None:
        """Stays on one page with the row after it, which is `next_height` high."""
        self._new_row()
        self._make_room(_SUBHEADING + next_height)
        box = self.place(self._paper.room.width, _SUBHEADING)
        self._paper.text(text, Box(box.x, box.y + 4, box.width, 6), Type(13, "round", colour=FAINT))
        self._new_row()

    def _make_room(self, height: float) -> None:
        room = self._paper.room
        if self._y + height > room.y + room.height:
            self._new_page()

    def _new_row(self) -> None:
        self._x, self._y = self._paper.room.x, self._below

    def _new_page(self) -> None:
        self._paper.new_page(self._heading, self._hint)
        self._below = self._paper.room.y
        self._new_row()
