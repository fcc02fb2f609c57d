"""What has been said since the last move."""

from itertools import count

from narrator.table.parts.page import Part
from narrator.telling.lines import Line

_MOST_LINES = 200


class CaptionsPart:
    def __init__(self) -> None:
        self._lines: list[Part] = []
        self._ids = count(1)
        self._replies = 0
        self._in_view: int | None = None
        self._reply_from: int | None = None  # the id before the first of a reply that is not shown yet
        self._speaking = self._sounding = False

    def reply_begins(self) -> None:
        self._reply_from = next(self._ids)
        self._replies += 1

    def reply_shown(self, moved: bool) -> None:
        """The reply to a spoken move begins to sound before the move is shown."""
        first, self._reply_from = self._reply_from or next(self._ids), None
        if moved:
            self._lines = [line for line in self._lines if line["id"] > first]

    def add(self, line: Line, speaker: Part, audible: bool) -> None:
        """Without sound a whole reply comes at once, and is read from its beginning."""
        key = next(self._ids)
        shown = {
            "id": key,
            "text": line.text,
            "kind": line.kind,
            "speaker": line.speaker,
            "reply": self._replies,
        }
        self._lines = [*self._lines[1 - _MOST_LINES :], shown | speaker]
        if audible or not self._speaking:
            self._in_view = key
        self._speaking, self._sounding = True, audible

    def falls_silent(self) -> None:
        self._speaking = self._sounding = False

    def part(self) -> Part:
        return {"lines": self._lines, "inView": self._in_view, "sounding": self._sounding}
