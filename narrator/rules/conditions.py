"""Answers to what a pack asks about the village."""

import re

from narrator.pack.basics import CAPS, Text
from narrator.pack.conditions import Condition
from narrator.pack.schema import Pack, Trophy
from narrator.rules.state import State

_COUNTED_AS = {"chose": "chose", "did": "did", "read": "read", "noted": "note"}


def card_key(pack: Pack, state: State, card: str) -> str:
    """Of a number with two copies, the one that belongs to this run. A single copy serves both."""
    copies = (card + letter for letter in ("ab" if state.run == 1 else "ba"))
    return card if card in pack.cards else next((copy for copy in copies if copy in pack.catalogue), card)


def lodger_key(state: State, person: str) -> str:
    """A printed card may call "Farmer Dill" just "Dill", or the other way round."""
    words = set(person.split("_"))
    alike = [key for key in state.lodgers if words <= set(key.split("_")) or words > set(key.split("_"))]
    return alike[0] if len(alike) == 1 else person


def mark_target(pack: Pack, state: State, target: str) -> str | None:
    """Where a mark for `target` goes; None if that is not on the table."""
    kind, _, key = target.partition(".")
    if kind == "person":
        home, key = state.home_of(key), lodger_key(state, key)
        return f"sticker.{home}" if home else f"person.{key}" if key in state.lodgers else None
    if kind == "sticker" and key not in state.stickers and not state.counts.get("unnamed.stickers"):
        return None
    return f"card.{card_key(pack, state, key)}" if kind == "card" else target


def unhappy_villagers(state: State) -> list[str]:
    return [person for person in state.villagers if _is_unhappy(state, person)]


def _is_unhappy(state: State, person: str) -> bool:
    return (
        f"misfortune.sticker.{state.home_of(person)}" in state.marks
        or f"misfortune.person.{person}" in state.marks
    )


def next_section(pack: Pack, state: State, page: int) -> str | None:
    unread = (key for key in pack.pages.get(page, ()) if f"read.{key}" not in state.counts)
    return next((key for key in unread if holds(pack, state, pack.sections[key].when)), None)


def count(pack: Pack, state: State, quantity: str) -> int:
    kind, _, key = quantity.partition(".")
    if kind in CAPS:
        return state.resources[kind]
    if kind in ("chose", "did", "read", "note", "goal"):
        return state.counts.get(quantity, 0)
    if kind in ("progress", "misfortune", "heart"):
        return state.marks.get(f"{kind}.{mark_target(pack, state, key)}", 0)
    if kind in ("marks", "called", "nameless") or quantity == "subtitle.none":
        return _on_a_real_table(pack, state, kind, key)
    if kind in ("symbol", "colour", "subtitle"):
        return sum(_shown(pack.trophies[trophy], kind, key) for trophy in state.trophies)
    if kind == "unhappy":
        return len(unhappy_villagers(state)) + state.marks.get("misfortune.villager", 0)
    if kind in ("villagers", "stickers"):
        return state.villager_count if kind == "villagers" else state.sticker_count
    value: int | list[str] = getattr(state, kind)
    return value if isinstance(value, int) else len(value)


def _on_a_real_table(pack: Pack, state: State, kind: str, key: str) -> int:
    """What printed cards ask about, which know names and no ids."""
    if kind == "marks":  # on the board, which includes its stickers and villagers
        placed = ((name.split("."), n) for name, n in state.marks.items())
        return sum(n for (mark, where, *_), n in placed if mark == key and where not in ("card", "section"))
    if kind == "nameless":
        return state.counts.get("unnamed.villagers", 0)
    if kind == "subtitle":
        return sum(not _subtitle(pack, state, trophy) for trophy in state.trophies)
    return _called(pack, state, *key.split(".", 1))


def _subtitle(pack: Pack, state: State, trophy: str) -> Text | None:
    """Players with a real box may have told it."""
    told = state.names.get(f"subtitle.{trophy}")
    return Text(de=told, en=told) if told else pack.trophies[trophy].subtitle


def _called(pack: Pack, state: State, kind: str, words: str) -> int:
    """How many cards in play, stickers or trophies have these words in their name or subtitle."""
    names: list[tuple[Text | None, ...]]
    if kind == "trophy":
        names = [(pack.trophies[key].name, _subtitle(pack, state, key)) for key in state.trophies]
    elif kind == "card":
        names = [(pack.cards[key].title,) for key in state.cards]
    else:
        names = [(pack.stickers[key].name,) for key in state.stickers]
    wanted = re.compile(r"\b{}\b".format(r"\W+".join(re.findall(r"\w+", words))), re.IGNORECASE)
    return sum(any(wanted.search(f"{text.de} | {text.en}") for text in texts if text) for texts in names)


def _shown(trophy: Trophy, kind: str, key: str) -> int:
    if kind == "symbol":
        return trophy.symbols.count(key)
    if kind == "colour":
        return trophy.colour == key
    subtitle = trophy.subtitle
    return subtitle is not None and key.lower() in (subtitle.de.lower(), subtitle.en.lower())


def holds(pack: Pack, state: State, condition: Condition | None) -> bool:
    if condition is None:
        return True
    # Only the parts that the pack wrote are looked at: every afternoon asks dozens of conditions.
    return all(_part_holds(pack, state, condition, part) for part in condition.model_fields_set)


def _part_holds(pack: Pack, state: State, asked: Condition, part: str) -> bool:
    match part:
        case "at_least":
            return all(count(pack, state, quantity) >= n for quantity, n in asked.at_least.items())
        case "at_most":
            return all(count(pack, state, quantity) <= n for quantity, n in asked.at_most.items())
        case "not_":
            return asked.not_ is None or not holds(pack, state, asked.not_)
        case "any_":
            return not asked.any_ or any(holds(pack, state, other) for other in asked.any_)
        case "all_":
            return all(holds(pack, state, other) for other in asked.all_)
        case "run" | "side":
            return getattr(asked, part) in (None, getattr(state, part))
        case "ended":
            return asked.ended in (None, state.earlier_ending)
    return all(_is_so(pack, state, part, key) for key in getattr(asked, part))


def _is_so(pack: Pack, state: State, part: str, key: str) -> bool:
    match part:
        case "sticker":
            return key in state.stickers
        case "lives":
            return state.home_of(key) is not None or lodger_key(state, key) in state.lodgers
        case "unhappy":
            return _is_unhappy(state, lodger_key(state, key))
        case "trophy":
            return key in state.trophies
        case "reached":
            return any(goal.id == key and count(pack, state, f"goal.{key}") >= goal.of for goal in pack.goals)
        case "card":
            return card_key(pack, state, key) in state.cards
    return f"{_COUNTED_AS[part]}.{key}" in state.counts
