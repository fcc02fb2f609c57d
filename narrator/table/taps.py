"""What a screen may do to the game: only what it was offered, and only while that question is open."""

from dataclasses import dataclass

from narrator.dialogue.inputs import Pressed
from narrator.live.loop import Arrival


@dataclass(frozen=True)
class Tap:
    arrival: Arrival
    label: str = ""  # the move in words, as the terminal and `--json` report it
    any_time: bool = False  # it means the same at every question, so an old serial will do


def pressing(key: str, label: str) -> Tap:
    return Tap(Pressed(key), label)
