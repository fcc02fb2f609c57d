"""Text → the card it describes: its effects, conditions, options, outcomes and actions."""

from narrator.box.formulas.card import (
    LEFT_OPEN,
    NEW_ICON,
    UNREADABLE,
    Branch,
    Card,
    Choice,
    Condition,
    Doubt,
    Fact,
    Left,
    Option,
    Passage,
    Step,
    Story,
    for_the_ear,
    quoted,
)
from narrator.box.formulas.understanding import understand, understand_all

__all__ = [
    "LEFT_OPEN",
    "NEW_ICON",
    "UNREADABLE",
    "Branch",
    "Card",
    "Choice",
    "Condition",
    "Doubt",
    "Fact",
    "Left",
    "Option",
    "Passage",
    "Step",
    "Story",
    "for_the_ear",
    "quoted",
    "understand",
    "understand_all",
]
