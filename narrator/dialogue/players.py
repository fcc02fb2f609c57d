"""Players' names, as people type them."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from narrator.language import Language, Problem, Wording
from narrator.phrases.lexicon import lexicon
from narrator.phrases.open_slots import JOIN_AS, could_be_a_name
from narrator.rules.state import MOST_PLAYERS

LONGEST_NAME = 40
_MOST_WORDS_IN_A_NAME = 2  # anything longer is a sentence that was not understood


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


def pawn_colours(players: Sequence[str], remembered: Mapping[str, int]) -> dict[str, int]:
    """Everyone keeps the colour that they had, and a newcomer gets the first that is free."""
    owners = {remembered[name]: name for name in reversed(players) if name in remembered}
    kept = {name: colour for colour, name in owners.items()}
    free = (colour for colour in range(len(players)) if colour not in owners)
    return {name: kept[name] if name in kept else next(free) for name in players}


def typed_names(words: Wording, text: str) -> str | None:
    """ "Mia and Ben" as "Mia,Ben", if it is nothing but names."""
    names = text.replace(f" {words.say('common.and')} ", ",")
    each = [name.strip() for name in re.split("[,;]", names) if name.strip()]
    fit = (
        len(name.split()) <= _MOST_WORDS_IN_A_NAME
        and (could_be_a_name(words.language, name) or _is_short_name(words.language, name))
        for name in each
    )
    return names if each and "?" not in text and all(fit) else None


def _is_short_name(language: Language, name: str) -> bool:
    """A letter, signs or "Jo", but not "hi" or "Ja"."""
    letters = sum(map(str.isalpha, name))
    is_no_small_word = not name.islower() and lexicon(language).distinctive(name.lower())
    return letters < 2 or (letters == 2 and is_no_small_word)


def is_lone_name(language: Language, heard: str) -> bool:
    return heard.isalpha() and heard.istitle() and could_be_a_name(language, heard)


def joiners(key: str) -> tuple[list[str], dict[str, str]]:
    """The names in a key for joining, and the animal of any who chose one."""
    kind, _, names = key.partition(":")
    animal, _, names = names.partition(":") if f"{kind}:" == JOIN_AS else ("", "", names)
    players = player_names(names)
    return players, dict.fromkeys(players, animal) if animal else {}
