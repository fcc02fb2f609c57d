"""How captions, `--json` and the table page follow the game."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from narrator.dialogue.view import View
from narrator.telling.lines import Line

Cause = Literal["start", "typed", "spoken", "outside", "narrator"]


@dataclass
class Turn:
    """One reply: what caused it, the question it leaves open, and as much of it as was said."""

    cause: Cause
    heard: str
    understood: bool
    view: View
    said: list[Line] = field(default_factory=list)


class Observer:
    """Called on the game's thread, so no method may block."""

    def heard(self, text: str) -> None:
        """An utterance or a tap is getting a reply."""

    def changed(self, view: View) -> None:
        """At the start and with each reply."""

    def sentence(self, line: Line) -> None:
        """The sentence starts now."""

    def sounds(self, captions: Sequence[str]) -> None:
        """Effects, tunes or an ambience, in words."""

    def settled(self, turn: Turn) -> None:
        """The reply has been spoken, or was cut short by the next."""

    def speaking(self, speaking: bool) -> None:
        """The narrator began, or fell silent."""

    def progress(self, text: str) -> None:
        """How the download of the models is going. It is not spoken."""

    def listening(self, listening: bool) -> None:
        """Whether spoken answers are heard."""
