"""The one vocabulary of the box: a printed formula and a spoken order come to the same effects."""

import re
from dataclasses import dataclass
from typing import Literal

from narrator.pack.basics import RESOURCES

# Its `what` is, for each kind:
EffectKind = Literal[
    "gain",  # one of GOODS, "villagers" or "stickers"
    "lose",
    "spend",
    "set",
    "take_card",  # a card's id
    "keep",  # a card's id, or nothing for this card
    "discard",
    "read",  # "27.8"
    "sticker",  # "3C"
    "remove_sticker",
    "trophy",  # its name, if it has one
    "lose_trophy",
    "subtitle",
    "mark",  # "progress", "misfortune" or "heart"
    "unmark",
    "move_in",  # a villager's name
    "move_out",
    "name_villager",  # one who was counted before
    "turn",  # a player
    "year",  # nothing: these have only an amount
    "events_left",
    "year_over",
]
GOODS = (*RESOURCES, "happiness")
COUNTING = ("gain", "lose", "spend", "set")


@dataclass(frozen=True)
class Effect:
    kind: EffectKind
    what: str = ""
    amount: int = 0
    colour: str = ""  # of a trophy
    subtitle: str = ""
    # Where a mark goes: "board", "villager", "card" (this one), "card.12", "sticker.3C" or "person.NAME".
    # For a sticker, the one that it covers.
    at: str = ""
    # The amount counts once for `every` so many of this quantity, a key of `quantities` in formulas.yaml.
    per: str = ""
    every: int = 1
    up_to: int = 0  # the most that this can come to, if there is a limit


def named_key(name: str, colour: str = "") -> str:
    """The id of a card, trophy or villager that has only been named: "Best_Baker-silver"."""
    return "_".join(re.findall(r"[^\W_]+", name))[:60] + (f"-{colour}" if colour else "")


def person_key(name: str) -> str:
    return named_key(name.lower())
