"""When the books prove a printed condition, and when they disprove it. In between, the players are asked."""

from dataclasses import replace
from typing import Any, NamedTuple

from narrator.box.effects import person_key
from narrator.box.formulas.card import Condition, Fact
from narrator.language import Wording

Data = dict[str, Any]
# The start stickers are on this page, and nobody has told the narrator which were taken.
START_PAGE = "9"
# The books may lack these, and once there, they stay.
_LASTING = ("trophy", "subtitle", "thing", "sticker")
ALL_SUBTITLES = {"at_most": {"subtitle.none": 0}}


class Proof(NamedTuple):
    """Conditions as a pack writes them. None: the books can never tell."""

    yes: Data | None
    no: Data | None


def proof(condition: Condition, card: str, words: Wording) -> Proof:
    proofs = [_proof(fact, card, words) for fact in condition.facts]
    yes, no = [each.yes for each in proofs], [each.no for each in proofs]
    return Proof(_all(yes), _any(no)) if condition.needs_all else Proof(_any(yes), _all(no))


def learned(condition: Condition, holds: bool) -> Data | None:
    """The step that keeps an answer, so that the question does not come again."""
    fact, *more = condition.facts
    kind, _, name = fact.quantity.partition(".")
    if more or (fact if holds else fact.opposite()) != Fact(fact.quantity):
        return None
    if kind == "lives":
        return {"villagers": 0, "who": person_key(name)}
    return {"note": _note(fact)} if kind in _LASTING else None


def counted(quantity: str, card: str) -> str | None:
    """The pack's name for a quantity that the books have in full."""
    kind, _, name = quantity.partition(".")
    if kind in ("progress", "misfortune"):
        return f"marks.{kind}" if name in ("board", "villager") else f"{kind}.{target(name, card)}"
    return quantity if kind and (not name or kind in ("colour", "marks")) else None


def target(at: str, card: str) -> str:
    """The pack's name for the place of a mark."""
    kind, _, name = at.partition(".")
    if kind == "person":
        return f"person.{person_key(name)}"
    if at == "card":
        return f"section.{card}" if "." in card else f"card.{card}"
    return at.lower()


def _proof(fact: Fact, card: str, words: Wording) -> Proof:
    if quantity := counted(fact.quantity, card):
        within: Data = {"at_least": {quantity: fact.least}} if fact.least or fact.most is None else {}
        within |= {} if fact.most is None else {"at_most": {quantity: fact.most}}
        return Proof(within, {"not": within})
    kind, _, name = fact.quantity.partition(".")
    if kind == "subtitle" and fact.least > 1 and fact.most is None:
        enough = {"at_least": {f"called.trophy.{name.lower()}": fact.least}}
        return Proof(enough, {"not": enough} | ALL_SUBTITLES)
    if not fact.quantity or (fact.least, fact.most) not in ((1, None), (0, 0)):
        return Proof(None, None)
    if fact.quantity == "card.this":
        fact = replace(fact, quantity=f"card.{card}")
    there, complete = _presence(fact, words)
    absent = None if complete is None else {"not": there} | complete
    return Proof(there, absent) if fact.least else Proof(absent, there)


def _presence(fact: Fact, words: Wording) -> tuple[Data, Data | None]:
    """When the named thing is known to be there, and when the books would know if it were."""
    kind, _, name = fact.quantity.partition(".")
    called, person = " ".join(name.lower().split()), person_key(name)
    there: Data
    complete: Data | None
    match kind:
        case "card":
            there, complete = {"card": name}, {}
        case "sticker":
            there, complete = {"sticker": name}, None if name[:-1] == START_PAGE else {}
        case "lives":
            there, complete = {"lives": person}, {"at_least": {"villagers": 1}, "at_most": {"nameless": 0}}
        case "unhappy":
            there, complete = {"unhappy": person}, {"at_most": {"misfortune.villager": 0}}
        case "title":
            there, complete = {"at_least": {f"called.card.{called}": 1}}, {"at_most": {"cards": 0}}
        case "trophy":
            unnamed = words.say("box.unnamed-trophy", colour="").split()[-1].lower()
            there = {"at_least": {f"called.trophy.{called}": 1}}
            complete = {"at_most": {f"called.trophy.{unnamed}": 0}}
        case "subtitle":
            there, complete = {"at_least": {f"called.trophy.{called}": 1}}, ALL_SUBTITLES
        case _:
            there, complete = {"at_least": {f"called.sticker.{called}": 1}}, None
    return ({"any": [there, {"noted": _note(fact)}]} if kind in _LASTING else there), complete


def _note(fact: Fact) -> str:
    return person_key(fact.quantity)


def _all(parts: list[Data | None]) -> Data | None:
    return None if None in parts else parts[0] if len(parts) == 1 else {"all": parts}


def _any(parts: list[Data | None]) -> Data | None:
    known = [part for part in parts if part is not None]
    return {"any": known} if len(known) > 1 else next(iter(known), None)
