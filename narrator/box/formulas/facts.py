"""What a condition or a "for each" asks about the village.

Word order varies too much for patterns. So the counted thing, the number and the comparison are each taken
out wherever they stand, and a fact is understood if nothing is left but small words.
"""

import re
from dataclasses import replace

from narrator.box.formulas.card import Condition, Fact
from narrator.box.formulas.lexicon import Words

# The range that each comparison gives a number n, as offsets; None leaves that end open.
_RANGES: dict[str, tuple[int | None, int | None]] = {
    "<at_most>": (None, 0),
    "<at_least>": (0, None),
    "<over>": (1, None),
    "<under>": (None, -1),
    "<exactly>": (0, 0),
}


def read_condition(words: Words) -> Condition:
    """With its "if" or "unless", if it has one."""
    found = words.match(
        r"(?:[,(] )?(?:<filler>(?: ,)? |<only> )?((?:(<unless> )|<if> )?(.*?))(?: [,:.!?)])*$"
    )
    assert found
    printed = words.group(found, 1).text + "?" * words.plain.endswith("?")
    facts, needs_all = _facts(words.group(found, 3))
    if found[2]:
        return Condition(printed, tuple(fact.opposite() for fact in facts), not needs_all)
    return Condition(printed, facts, needs_all)


def read_each(words: Words) -> tuple[str, int] | None:
    """The quantity in "for each (two) …", and how many of it count as one."""
    quantity, rest = _quantity(words)
    every, rest = _number(rest)
    # The books may lack what is known only by its name.
    kind, _, name = quantity.partition(".")
    is_counted = kind and (not name or kind in ("colour", "subtitle", "marks", "misfortune", "progress"))
    return (quantity, every or 1) if is_counted and _is_glue(rest) else None


def read_target(words: Words) -> str:
    """Where a mark goes, as an effect names it."""
    for name, form in words.lexicon.targets:
        if found := words.match(f"<beside> (?:{form})$"):
            return _filled(name, found, words)
    return ""


def name_in(words: Words, found: re.Match[str], slot: str = "name") -> str:
    return words.group(found, slot).text.strip("\"'„“”»«‚‘’,: ")


def is_a_name(words: Words) -> bool:
    name = words.text.strip("\"'„“”»«‚‘’,: ")
    is_capital = name[:1].isupper() and name.split()[-1][0].isupper()
    return is_capital and not words.has(r"<nobody>|<verb>|\d+")


def _facts(words: Words) -> tuple[tuple[Fact, ...], bool]:
    """And whether all of them have to hold."""
    whole, joints = _fact(words), words.find_all("(?!<at_least>|<at_most>)(?:<and>|<or>)")
    if whole.quantity or len({joint[0] for joint in joints}) != 1:
        return (whole,), True
    first, *_ = parts = words.split(joints)
    facts = tuple(map(_fact, parts))
    # "If Ida and Tom live here" says it of both.
    kind = facts[-1].quantity.partition(".")[0]
    if kind in ("lives", "unhappy") and " " not in first.text and is_a_name(first):
        facts = (replace(facts[-1], quantity=f"{kind}.{first.text}"), *facts[1:])
    # In "no wood or food", the first word governs both.
    unclear = facts[0].most is not None and facts[-1] == Fact(facts[-1].quantity)
    unclear |= first.text[-1:].isdecimal() and not facts[0].quantity  # "between 3 and 5 gold"
    return (Fact(),) if unclear else facts, words.group(joints[0]).has("<and>")


def _fact(words: Words) -> Fact:
    quantity, rest = _quantity(words)
    comparison = next(filter(rest.has, _RANGES), "<at_least>")
    n, rest = _number(rest.without(rest.find(comparison)))
    denied = rest.find("<not>")
    if not (quantity and _is_glue(rest.without(denied))) or (n is None and comparison != "<at_least>"):
        return Fact()
    least, most = (None if end is None else end + (1 if n is None else n) for end in _RANGES[comparison])
    fact = Fact(quantity, least or 0, most if least or most is not None else 0)  # "0 gold" is none
    return fact.opposite() if denied else fact


def _quantity(words: Words) -> tuple[str, Words]:
    for name, form in words.lexicon.quantities:
        if found := words.find(form):
            gap = found.span("gap") if "gap" in found.groupdict() else (0, 0)
            rest = words.part(0, found.start()) + words.part(*gap) + words.after(found)
            rest = rest.without(rest.find("<colour>"))
            if rest.match(r"(?:<small>(?: |$))*$") and _is_meant(name.partition(".")[0], found, words):
                return _filled(name, found, words), rest
    return "", words


def _is_meant(kind: str, found: re.Match[str], words: Words) -> bool:
    """Any words fit the slot for a name, so they have to look like one."""
    if "name" not in found.groupdict():
        return True
    match kind:
        case "thing":
            return words.without(found).has("<having>")
        case "lives" | "unhappy":  # "if a dog lives here" is about no villager
            is_led = words.part(0, found.start("name")).has("<determiner>$")
            return not is_led and is_a_name(words.group(found, "name"))
    return name_in(words, found)[:1].isupper() or found["name"].startswith('"')


def _filled(name: str, found: re.Match[str], words: Words) -> str:
    """Empty if a part of it is not understood."""
    tables = words.lexicon.tables
    slots = {slot: text for slot, text in found.groupdict().items() if text is not None and slot != "gap"}
    for slot, text in slots.items():
        if table := tables.get(slot) or tables.get(f"{slot}s"):
            slots[slot] = table[text]
        elif slot == "target":
            slots[slot] = read_target(words.group(found, slot))
        elif slot == "name":
            slots[slot] = name_in(words, found)
        else:
            code = text.replace(" ", "")
            slots[slot] = code if re.fullmatch(r"[1-9]\d?[a-z]?", code) else ""
    return name.format(**slots) if all(slots.values()) else ""


def _number(words: Words) -> tuple[int | None, Words]:
    found = words.find(r"\d\d?|<numbers>")
    return int(words.lexicon.tables["numbers"].get(found[0], found[0])) if found else None, words.without(
        found
    )


def _is_glue(words: Words) -> bool:
    return bool(words.match("(?:<glue>(?: |$))*$"))
