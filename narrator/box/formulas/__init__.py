"""Text → the card it describes: its effects, options, outcomes and actions."""

from narrator.box.formulas.card import UNREADABLE, Action, Card, Doubt, Option, Passage
from narrator.box.formulas.understanding import for_the_ear, understand, understand_all

__all__ = [
    "UNREADABLE",
    "Action",
    "Card",
    "Doubt",
    "Option",
    "Passage",
    "for_the_ear",
    "understand",
    "understand_all",
]
