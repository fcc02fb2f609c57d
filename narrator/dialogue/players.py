"""Players' names, as people type them."""

import re
import unicodedata

from narrator.language import Problem
from narrator.rules.state import MOST_PLAYERS

LONGEST_NAME = 40


def player_names(text: str) -> list[str]:
    """ "Mia, Ben" as a list."""
    names = [" ".join(name.split()) for name in re.split(r"[,;]", unicodedata.normalize("NFC", text))]
    names = [name for name in names if name]
    if not 1 <= len(names) <= MOST_PLAYERS:
        raise Problem("lobby.player-count", n=len(names))
    for position, name in enumerate(names):
        if len(name) > LONGEST_NAME or any(unicodedata.category(sign) in ("Cc", "Cs") for sign in name):
            raise Problem("lobby.bad-name", most=LONGEST_NAME)
        if name.lower() in map(str.lower, names[:position]):
            raise Problem("board.name-taken", about=name)
    return names
