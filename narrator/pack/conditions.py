"""Questions that a pack can ask about the village."""

from typing import Annotated

from pydantic import Field, StringConstraints

from narrator.pack.basics import Id, Model, Several

_TARGET = r"(board|villager|(sticker|person|card|section)\.[\w.-]+)"
Target = Annotated[str, StringConstraints(pattern=f"^{_TARGET}$")]
"""A mark's place: "board", any "villager", "sticker.mill", "person.ida", "card.12" or "section.3.1"."""

Quantity = Annotated[
    str,
    StringConstraints(
        pattern=r"^(wood|food|gold|ore|happiness|villagers|unhappy|stickers|trophies|cards|nameless|players|year|turn"
        r"|(chose|did|read|note|goal|symbol|colour|subtitle|called\.(card|sticker|trophy))\..+"
        r"|marks\.(progress|misfortune|heart)"
        rf"|(progress|misfortune|heart)\.{_TARGET})$"
    ),
]
"""Something countable: "wood", "note.kindness", "symbol.leaf", "progress.sticker.mill"."""


class Condition(Model):
    """Holds when every part that is given holds, and of a list every entry."""

    chose: Several = ()
    did: Several = ()
    read: Several = ()
    noted: Several = ()
    sticker: Several = ()
    lives: Several = ()
    unhappy: Several = ()
    trophy: Several = ()
    card: Several = ()
    reached: Several = ()  # goals
    run: int | None = Field(default=None, ge=1, le=2)
    side: Id | None = None
    ended: Id | None = None
    at_least: dict[Quantity, int] = {}
    at_most: dict[Quantity, int] = {}
    not_: "Condition | None" = Field(default=None, alias="not")
    any_: "tuple[Condition, ...]" = Field(default=(), alias="any")
    all_: "tuple[Condition, ...]" = Field(default=(), alias="all")
