"""What a condition or a "for each" asks about the village.

Word order varies too much for patterns. So the counted thing, the number and the comparison are each taken
out wherever they stand, and a fact is understood if nothing is left but small words.
"""

import re
from dataclasses import replace

from narrator.box.formulas.card import Condition, Fact
from narrator.box.formulas.lexicon import Lexicon, Words

# The range that each comparison gives a number n, as offsets; None leaves that end open.
_RANGES = {
    "at_most": (None, 0),
    "at_least": (0, None),
    "over": (1, None),
    "under": (None, -1),
    "exactly": (0, 0),
}


def read_condition(printed: str, words: Words, lexicon: Lexicon) -> Condition:
    whole = _fact(words, lexicon)
    joints = list(lexicon.compiled("(?!<at_least>|<at_most>)(?:<and>|<or>)").finditer(words.plain))
    if whole.quantity or len({joint[0] for joint in joints}) != 1:
        return Condition(printed, (whole,))
    starts, ends = [0, *(joint.end() for joint in joints)], [*(joint.start() for joint in joints), None]
    facts = tuple(_fact(words.part(*span), lexicon) for span in zip(starts, ends, strict=True))
    # "If Ida and Tom live here" says it of both.
    kind, first = facts[-1].quantity.partition(".")[0], words.part(0, ends[0]).text
    if kind in ("lives", "unhappy") and " " not in first and is_a_name(first, lexicon):
        facts = (replace(facts[-1], quantity=f"{kind}.{first}"), *facts[1:])
    # In "no wood or food", the first word governs both.
    unclear = facts[0].most is not None and facts[-1] == Fact(facts[-1].quantity)
    unclear |= first[-1:].isdecimal() and not facts[0].quantity  # "between 3 and 5 gold"
    return Condition(printed, (Fact(),) if unclear else facts, lexicon.has("and", joints[0][0]))


def read_each(words: Words, lexicon: Lexicon) -> tuple[str, int] | None:
    """The quantity in "for each (two) …", and how many of it count as one."""
    quantity, rest = _quantity(words, lexicon)
    every, rest = _number(rest, lexicon)
    # The books may lack what is known only by its name.
    kind, _, name = quantity.partition(".")
    is_counted = kind and (
        not name or kind in ("colour", "subtitle", "marks", *lexicon.tables["marks"].values())
    )
    return (quantity, every or 1) if is_counted and _is_glue(rest, lexicon) else None


def read_target(words: Words, lexicon: Lexicon) -> str:
    """Where a mark goes, as an effect names it."""
    for name, form in lexicon.targets:
        if found := lexicon.match(f"<beside> (?:{form})$", words.plain):
            return _filled(name, found, words, lexicon)
    return ""


def name_in(words: Words, found: re.Match[str], slot: str = "name") -> str:
    return words.part(*found.span(slot)).text.strip("\"'„“”»«‚‘’,: ")


def is_a_name(name: str, lexicon: Lexicon) -> bool:
    is_capital = name[:1].isupper() and name.split()[-1][0].isupper()
    return is_capital and not lexicon.find(r"<nobody>|<verb>|\d+", lexicon.plain(name))


def _fact(words: Words, lexicon: Lexicon) -> Fact:
    quantity, rest = _quantity(words, lexicon)
    low, high = 0, None
    for comparison, offsets in _RANGES.items():
        if found := lexicon.find(f"<{comparison}>", rest.plain):
            rest, (low, high) = rest.without(*found.span()), offsets  # type: ignore[assignment]
            break
    n, rest = _number(rest, lexicon)
    if denied := lexicon.find("<not>", rest.plain):
        rest = rest.without(*denied.span())
    if not (quantity and _is_glue(rest, lexicon)) or (n is None and (low, high) != (0, None)):
        return Fact()
    n = 1 if n is None else n
    fact = Fact(quantity, 0 if low is None else n + low, None if high is None else n + high)
    fact = Fact(quantity, 0, 0) if fact == Fact(quantity, 0) else fact
    return fact.opposite() if denied else fact


def _quantity(words: Words, lexicon: Lexicon) -> tuple[str, Words]:
    for name, form in lexicon.quantities:
        if found := lexicon.find(form, words.plain):
            gap = found.span("gap") if "gap" in found.groupdict() else (0, 0)
            rest = words.part(0, found.start()) + words.part(*gap) + words.part(found.end())
            if colour := lexicon.find("<colour>", rest.plain):
                rest = rest.without(*colour.span())
            # Any word could be a thing, so it takes a verb of having.
            is_had = not name.startswith("thing") or lexicon.has("having", rest.plain)
            if name in ("lives.{name}", "unhappy.{name}"):  # "if a dog lives here" is about no villager
                is_led = lexicon.find("<determiner>$", words.part(0, found.start("name")).plain)
                is_had = not is_led and is_a_name(name_in(words, found), lexicon)
            elif name.startswith(("trophy.", "subtitle.", "title.")):  # nor is "a trophy shows a star" a name
                is_had = name_in(words, found)[:1].isupper() or found["name"].startswith('"')
            if is_had and lexicon.match(r"(?:<small>(?: |$))*$", rest.plain):
                return _filled(name, found, words, lexicon), rest
    return "", words


def _filled(name: str, found: re.Match[str], words: Words, lexicon: Lexicon) -> str:
    """Empty if a part of it is not understood."""
    slots = {slot: text for slot, text in found.groupdict().items() if text is not None and slot != "gap"}
    for slot, text in slots.items():
        if table := lexicon.tables.get(slot) or lexicon.tables.get(f"{slot}s"):
            slots[slot] = table[text]
        elif slot == "target":
            slots[slot] = read_target(words.part(*found.span(slot)), lexicon)
        elif slot == "name":
            slots[slot] = name_in(words, found)
        else:
            code = text.replace(" ", "")
            slots[slot] = code if re.fullmatch(r"[1-9]\d?[a-z]?", code) else ""
    return name.format(**slots) if all(slots.values()) else ""


def _number(words: Words, lexicon: Lexicon) -> tuple[int | None, Words]:
    found = lexicon.find(r"\d\d?|<numbers>", words.plain)
    if found is None:
        return None, words
    return int(lexicon.tables["numbers"].get(found[0], found[0])), words.without(*found.span())


def _is_glue(words: Words, lexicon: Lexicon) -> bool:
    return all(lexicon.match("<glue>", token.plain) for token in words.tokens)
