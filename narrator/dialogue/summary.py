"""The village in numbers: the `state` field of `--json`."""

from typing import Any

from narrator.pack.basics import RESOURCES
from narrator.pack.schema import Pack
from narrator.rules.state import State

EMPTY_STATE: dict[str, Any] = {
    "year": 1,
    "events_left": 0,
    "player": None,
    "resources": dict.fromkeys(RESOURCES, 0),
    "happiness": 0,
    "villagers": 0,
    "stickers": 0,
    "cards": [],
    "trophies": [],
    "ending": None,
    "players": [],
    "run": 1,
}


def events_left(pack: Pack, state: State) -> int:
    """Before the first year opens, its whole deck is still to come."""
    unopened = any(task.kind == "open-year" for task in state.agenda)
    return len(pack.years[state.year].events if unopened else state.deck)


def summary(pack: Pack, state: State) -> dict[str, Any]:
    return {
        "year": state.year,
        "events_left": events_left(pack, state),
        "player": state.player,
        "resources": dict(state.resources),
        "happiness": state.happiness,
        "villagers": state.villager_count,
        "stickers": state.sticker_count,
        "cards": list(state.cards),
        "trophies": list(state.trophies),
        "ending": state.ending,
        "players": list(state.players),
        "run": state.run,
    }
