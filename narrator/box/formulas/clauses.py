"""The formulas of one sentence. Either all of its instruction is understood, or none of it applies."""

import re
from dataclasses import dataclass, field, replace

from narrator.box.effects import Effect, EffectKind
from narrator.box.formulas.card import Doubt, DoubtKind
from narrator.box.formulas.facts import is_a_name, name_in, read_each, read_target
from narrator.box.formulas.lexicon import ICON, SMUDGE, Words

# No pile holds more, so a larger number is a digit with an icon stuck to it.
LARGEST_AMOUNT = 12
ANY_RESOURCE = "any"  # as the `what` of an effect, until it is made a choice
_STROKES = str.maketrans("lio", "110")
_NUMBER = r"([1-9li][\dlio]?)"
_COVERING = "(?:, )?<covering>(?: <the>)?(?: <marker>|(?= <code>))<sticker_code>(?: <stuck_on>)?"
_REFERENCES: dict[DoubtKind, tuple[str, str]] = {
    "card": (rf"{_NUMBER}(?: ([ab]))?", "{}{}"),
    "section": (rf"{_NUMBER} [.,] {_NUMBER}", "{}.{}"),
    "sticker": (rf"{_NUMBER}(?: -)? ([a-z])", "{}{}"),
}
_OF_THE_GAME = "<goods>|<instruction>|<trophy>|<event>|<action>|<year_end>|<and>"
_Formula = tuple[EffectKind, re.Match[str]]


@dataclass
class Clauses:
    effects: list[Effect] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    # What is still to be read out, where the sentence says more than its formulas.
    prose: str = ""


def read_clauses(words: Words, bare: EffectKind | None = None) -> Clauses | None:
    """None unless the words are formulas to their end. With `bare`, they may open with mere amounts."""
    each, whole = words.find("<each>"), words.text
    if each is None:
        return _in_a_row(words, whole, bare)
    limit = words.find(r"(?:[,(] )?(?:<filler> )?<up_to> (\d\d?)(?: <goods>)?(?: \))?")
    words = words.without(limit) if limit and limit.start() > each.start() else words
    # "For each villager" may stand before, inside or behind its formula. It is cut out.
    readings = []
    for end in [*(at for at in words.places if at > each.end()), len(words.plain)][:12]:
        if counted := read_each(words.part(each.end(), end)):
            per = Effect("gain", per=counted[0], every=counted[1], up_to=int(limit[1]) if limit else 0)
            rest = words.part(0, each.start()) + words.part(end)
            readings.append(_in_a_row(rest, whole, each=(each.start(), per)))
    best = min(filter(None, readings), key=lambda clauses: len(clauses.doubts), default=None)
    return best or _in_a_row(words, whole)  # "Erhalte je 1 Holz und 1 Erz"


def starts_formula(words: Words) -> bool:
    return _formula_at(words, 0) is not None


def says(words: Words, *kinds: EffectKind) -> bool:
    return any(words.has(form) for kind, form in words.lexicon.formulas if kind in kinds)


def says_only(words: Words, *kinds: EffectKind) -> bool:
    return any(words.match(rf"(?:{form})(?: \.)?$") for kind, form in words.lexicon.formulas if kind in kinds)


def is_instruction(words: Words) -> bool:
    """Tells "Lose half of your wood" from "The wood is damp": it has a number or a formula's verb."""
    if words.has("<verb>"):
        return words.has(rf"<rule>|<instruction>|\d+|{ICON}|{SMUDGE}")
    return words.has("<rule>") or (words.has("<instruction>") and words.has(r"\d+"))


def _in_a_row(
    words: Words, whole: str, bare: EffectKind | None = None, each: tuple[int, Effect] | None = None
) -> Clauses | None:
    """`each` is where a "for each" was cut out, and what it counts."""
    clauses, position, shared = Clauses(), 0, words.part(0, 0)
    while formula := _formula_at(words, position) or _amounts_at(words, position, bare):
        (kind, found), read = formula, _read(*formula, words)
        if read is None:
            return None
        if over := words.match(_COVERING, found.end() + 1) if kind == "sticker" else None:
            read = _covering(read[0], _reference(kind, "sticker", over, words))
        position = (over or words.match("<detail>", found.end() + 1) or found).end() + 1
        effects = [effect for effect in read if isinstance(effect, Effect)]
        if each and each[0] <= position:
            goes_past = found.start() < each[0] and words.match("(?:<and>|,) <some>", each[0])
            if kind not in ("gain", "lose") or goes_past or any(effect.per for effect in effects):
                return None
            effects = [replace(each[1], kind=e.kind, what=e.what, amount=e.amount) for e in effects]
            each, clauses.prose = None, whole
        clauses.effects += effects
        clauses.doubts += [doubt for doubt in read if isinstance(doubt, Doubt)]
        rest = words.part(position)
        if re.fullmatch(rf"[ .!;:)\-{ICON}]*", rest.plain):
            return clauses
        if call := rest.match("(?:(?:,|<and>|<filler>) )+(<decision>)"):
            told = rest.part(call.start(1)).text
            return replace(clauses, prose=f"{clauses.prose} {told[0].upper()}{told[1:]}".strip())
        if _is_harmless(rest, kind):
            return replace(clauses, prose=whole)
        if kind in ("spend", "sticker") and (aside := _aside(rest, kind)):
            position, rest, clauses.prose = position + aside, rest.part(aside), whole
        # "Spend 2 wood to gain 1 gold" has its next formula behind the word of purpose.
        purpose = rest.match(r"(?:, )?(?:<purpose>|<in_exchange>)") if kind in ("spend", "discard") else None
        joiner = purpose or rest.match(r"(?:[.,;:\-)] )*(?:<and>|[.,;:\-()])")
        position += joiner.end() + 1 if joiner else 0
        bare, shared = "gain" if purpose else None, _shared_start(formula, words, position) or shared
        goes_on = shared.tokens and position < len(words.plain) and not bare and rest.plain[0] != "("
        if goes_on and not _formula_at(words, position):
            words = words.part(0, position) + shared + words.part(position)
            each = each and (each[0] + len(shared.plain) + 1, each[1])
    return None


def _shared_start(formula: _Formula, words: Words, following: int) -> Words | None:
    """ "Gain 2 gold and the trophy …" and "next to Ida and Tom" say their first words only once."""
    kind, found = formula
    if kind in ("mark", "unmark") and not words.match("<how_many> <mark>", following):
        beside = (
            None if words.match("<beside>", following) else words.match("<beside>", found.start("target"))
        )
        return words.part(found.start(), beside.end() if beside else found.start("target"))
    verb = words.match("<shared_verb>", found.start())
    return words.group(verb) if verb else None


def _is_harmless(rest: Words, kind: EffectKind) -> bool:
    """What a cost or a gain is for, where a sticker goes, or a remark in brackets: "… and feed him"."""
    if kind == "sticker":
        rest = rest.reworded("(?:<beside>|<onto>) <marker> <code>", "")
    is_a_reason = (
        kind in ("gain", "lose") and rest.match("<reason>(?: [.!])?$") and not rest.has(_OF_THE_GAME)
    )
    explains = kind in ("spend", "sticker") or is_a_reason or rest.match(r"\(.*\)|<until>")
    says_more = rest.has(rf"<condition>|[\d{ICON}{SMUDGE}]+|<moves_in>|<moves_out>") or is_instruction(rest)
    return bool(explains) and not says_more


def _aside(rest: Words, kind: EffectKind) -> int:
    """The length of harmless words before the next formula: "… on the roof and gain 1 gold"."""
    joint = rest.find(r"(?<=\w )(?:<and>|[,;:(])")
    if not joint or starts_formula(rest.after(rest.match("<and>|,"))):
        return 0
    is_aside = _is_harmless(rest.part(0, joint.start()), kind) and starts_formula(rest.after(joint))
    return joint.start() if is_aside else 0


def _formula_at(words: Words, position: int) -> _Formula | None:
    if filler := words.match("<filler>(?: [,:])?", position):
        position = filler.end() + 1
    matches = (
        (kind, found) for kind, form in words.lexicon.formulas if (found := words.match(form, position))
    )
    return max(matches, key=lambda match: match[1].end(), default=None)


def _amounts_at(words: Words, position: int, kind: EffectKind | None) -> _Formula | None:
    # A price is nothing but amounts: with more words, it may as well be what the players get.
    form = r"(?:\( )?(?:- |<in_exchange> )?<counted>(?: <exchanging>)?"
    found = words.match(form + (r"(?! (?!<verb> )[^\W\d])" if kind == "spend" else ""), position)
    return (kind, found) if kind and found else None


def _read(kind: EffectKind, found: re.Match[str], words: Words) -> list[Effect | Doubt] | None:
    """What one formula comes to, by the slots of its pattern. None if it makes no sense."""
    tables = words.lexicon.tables
    slots = {slot: words.group(found, slot) for slot, text in found.groupdict().items() if text is not None}
    if amounts := slots.get("amounts"):
        # With two numbers in a row, an icon was lost or a number read twice.
        return None if amounts.has(r"\d+ \d+") else _amounts(kind, amounts)
    if "mark" in slots:
        mark, at = tables["marks"][found["mark"]], read_target(slots["target"])
        amount = _amount(slots["amount"]) if "amount" in slots else 0
        fits = at and (mark == "misfortune" or not at.startswith(("person.", "villager")))
        return [Effect(kind, mark, amount or int(kind == "mark"), at=at)] if fits else None
    if kind == "trophy":
        subtitle = name_in(words, found, "subtitle") if "subtitle" in slots else ""
        return [
            Effect(kind, name_in(words, found), colour=tables["colours"][found["colour"]], subtitle=subtitle)
        ]
    if people := [slot for slot in ("other", "name") if slot in slots]:  # "Ida and Tom move in"
        are_names = all(is_a_name(slots[slot]) for slot in people)
        return [Effect(kind, name_in(words, found, slot)) for slot in people] if are_names else None
    return [_reference(kind, slot, found, words) for slot in _REFERENCES if slot in slots] or [Effect(kind)]


def _reference(kind: EffectKind, slot: DoubtKind, found: re.Match[str], words: Words) -> Effect | Doubt:
    shape, form = _REFERENCES[slot]
    parts = re.fullmatch(shape, found[slot].strip())
    if not parts:
        return Doubt(slot, Effect(kind), words.printed, words.span(*found.span(slot)))
    first, second = parts[1].translate(_STROKES), parts[2] or ""
    second = {"section": second.translate(_STROKES), "sticker": second.upper()}.get(slot, second)
    return Effect(kind, form.format(int(first), second))


def _covering(new: Effect | Doubt, old: Effect | Doubt) -> list[Effect | Doubt]:
    if isinstance(new, Effect) and isinstance(old, Effect):
        return [replace(new, at=f"sticker.{old.what}")]
    return [each for each in (new, old) if isinstance(each, Doubt)]


def _amounts(kind: EffectKind, words: Words) -> list[Effect | Doubt]:
    goods = words.lexicon.tables["goods"]
    if words.match("<all>"):
        what = goods[words.tokens[-1].plain]
        return [Effect("lose", what, 1, per=what)]
    read: list[Effect | Doubt] = []
    for found in words.find_all("<item>"):
        item = words.group(found)
        noun = item.find("(?:<more> )?(<noun>)")
        number = item.part(0, noun.start() if noun else 1)
        effect = Effect(kind, goods.get(noun[1], ANY_RESOURCE) if noun else "", _amount(number))
        divide = found.start() + len(number.plain)
        if not noun and effect.amount > 9:  # "1" and a coin
            read.append(Doubt("amount", Effect(kind), words.printed, words.span(*found.span())))
        elif not effect.amount:
            read.append(Doubt("amount", effect, words.printed, words.span(found.start(), divide)))
        elif not effect.what:
            read.append(Doubt("resource", effect, words.printed, words.span(divide, found.end())))
        else:
            read.append(effect)
    return read


def _amount(words: Words) -> int:
    """0 unless the words are one plausible number, with at most an icon behind it."""
    # A lone stroke is a one: many typefaces draw 1, l and I alike.
    found = words.match(rf"(\d\d?|[li]|<numbers>)(?: {ICON})*$")
    amount = (
        int(words.lexicon.tables["numbers"].get(found[1]) or found[1].translate(_STROKES)) if found else 0
    )
    return amount if amount <= LARGEST_AMOUNT else 0
