"""Answers to what a pack asks about the village."""

from collections.abc import Iterator

from narrator.pack.basics import CAPS
from narrator.pack.conditions import Condition
from narrator.pack.schema import Pack, Trophy
from narrator.rules.state import State


def card_key(pack: Pack, state: State, card: str) -> str:
    """Of a number with two copies, the one that belongs to this run. A single copy serves both."""
    copies = (card + letter for letter in ("ab" if state.run == 1 else "ba"))
    return card if card in pack.cards else next((copy for copy in copies if copy in pack.catalogue), card)


def mark_target(pack: Pack, state: State, target: str) -> str | None:
    """Where a mark for `target` goes; None if that is not on the table."""
    kind, _, key = target.partition(".")
    if kind == "person":
        home = state.home_of(key)
        return f"sticker.{home}" if home else None
    if kind == "sticker" and key not in state.stickers:
        return None
    return f"card.{card_key(pack, state, key)}" if kind == "card" else target


def unhappy_villagers(state: State) -> list[str]:
    return [p for p in state.villagers if state.marks.get(f"misfortune.sticker.{state.home_of(p)}")]


def next_section(pack: Pack, state: State, page: int) -> str | None:
    unread = (key for key in pack.pages.get(page, ()) if f"read.{key}" not in state.counts)
    return next((key for key in unread if holds(pack, state, pack.sections[key].when)), None)


def count(pack: Pack, state: State, quantity: str) -> int:
    kind, _, key = quantity.partition(".")
    if kind in CAPS:
        return state.resources[kind]
    if kind in ("chose", "did", "read", "note"):
        return state.counts.get(quantity, 0)
    if kind in ("progress", "misfortune", "heart"):
        return state.marks.get(f"{kind}.{mark_target(pack, state, key)}", 0)
    if kind in ("symbol", "colour", "subtitle"):
        return sum(_shown(pack.trophies[trophy], kind, key) for trophy in state.trophies)
    if kind == "unhappy":
        return len(unhappy_villagers(state))
    value: int | list[str] = getattr(state, kind)
    return value if isinstance(value, int) else len(value)


def _shown(trophy: Trophy, kind: str, key: str) -> int:
    if kind == "symbol":
        return trophy.symbols.count(key)
    if kind == "colour":
        return trophy.colour == key
    subtitle = trophy.subtitle
    return subtitle is not None and key.lower() in (subtitle.de.lower(), subtitle.en.lower())


def holds(pack: Pack, state: State, condition: Condition | None) -> bool:
    return condition is None or all(_parts(pack, state, condition))


def _parts(pack: Pack, state: State, asked: Condition) -> Iterator[bool]:
    for quantity, least in asked.at_least.items():
        yield count(pack, state, quantity) >= least
    for quantity, most in asked.at_most.items():
        yield count(pack, state, quantity) <= most
    for kind, keys in (
        ("chose", asked.chose),
        ("did", asked.did),
        ("read", asked.read),
        ("note", asked.noted),
    ):
        yield from (f"{kind}.{key}" in state.counts for key in keys)
    yield from (key in state.stickers for key in asked.sticker)
    yield from (state.home_of(person) is not None for person in asked.lives)
    yield from (person in unhappy_villagers(state) for person in asked.unhappy)
    yield from (key in state.trophies for key in asked.trophy)
    yield from (card_key(pack, state, key) in state.cards for key in asked.card)
    yield asked.run in (None, state.run)
    yield asked.side in (None, state.side)
    yield asked.ended in (None, state.earlier_ending)
    yield asked.not_ is None or not holds(pack, state, asked.not_)
    yield not asked.any_ or any(holds(pack, state, part) for part in asked.any_)
    yield all(holds(pack, state, part) for part in asked.all_)
