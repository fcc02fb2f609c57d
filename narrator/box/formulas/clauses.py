"""The formulas of one sentence. Either all of its instruction is understood, or none of it applies."""

import re
from dataclasses import dataclass, field, replace

from narrator.box.effects import Effect, EffectKind
from narrator.box.formulas.card import Doubt, DoubtKind
from narrator.box.formulas.facts import is_a_name, name_in, read_each, read_target
from narrator.box.formulas.lexicon import ICON, SMUDGE, Lexicon, Words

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


@dataclass
class Clauses:
    effects: list[Effect] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    # What is still to be read out, where the sentence says more than its formulas.
    prose: str = ""


def read_clauses(words: Words, lexicon: Lexicon, bare: EffectKind | None = None) -> Clauses | None:
    """None unless the words are formulas to their end. With `bare`, they may open with mere amounts."""
    each = lexicon.find("<each>", words.plain)
    if each is None:
        return _in_a_row(words, words.text, lexicon, bare, None)
    whole = words.text
    limit = lexicon.find(r"(?:[,(] )?(?:<filler> )?<up_to> (\d\d?)(?: <goods>)?(?: \))?", words.plain)
    words = words.without(*limit.span()) if limit and limit.start() > each.start() else words
    # "For each villager" may stand before, inside or behind its formula. It is cut out.
    readings = []
    for end in [*(at for at in words.places if at > each.end()), len(words.plain)][:12]:
        if counted := read_each(words.part(each.end(), end), lexicon):
            per = Effect("gain", per=counted[0], every=counted[1], up_to=int(limit[1]) if limit else 0)
            readings.append(
                _in_a_row(words.without(each.start(), end), whole, lexicon, None, (each.start(), per))
            )
    best = min(filter(None, readings), key=lambda clauses: len(clauses.doubts), default=None)
    return best or _in_a_row(words, whole, lexicon, None, None)  # "Erhalte je 1 Holz und 1 Erz"


def starts_formula(plain: str, lexicon: Lexicon) -> bool:
    return _formula_at(plain, 0, lexicon) is not None


def says(text: str, wanted: EffectKind, lexicon: Lexicon, whole: bool = False) -> bool:
    plain = lexicon.plain(text).removesuffix(" .")
    forms = [lexicon.compiled(form) for kind, form in lexicon.formulas if kind == wanted]
    return any(form.fullmatch(plain) if whole else form.search(plain) for form in forms)


def is_instruction(plain: str, lexicon: Lexicon) -> bool:
    """Tells "Lose half of your wood" from "The wood is damp": it has a number or a formula's verb."""
    orders = lexicon.has("verb", plain)
    named = lexicon.has("instruction", plain) or (orders and lexicon.find(rf"\d+|{ICON}|{SMUDGE}", plain))
    return bool(named and (orders or lexicon.find(r"\d+", plain))) or lexicon.has("rule", plain)


def _in_a_row(
    words: Words, whole: str, lexicon: Lexicon, bare: EffectKind | None, each: tuple[int, Effect] | None
) -> Clauses | None:
    clauses, position, plain = Clauses(), 0, words.plain
    shared = words.part(0, 0)
    while formula := _formula_at(plain, position, lexicon) or _amounts_at(plain, position, lexicon, bare):
        (kind, found), read = formula, Clauses()
        if not _add(kind, found, words, lexicon, read):
            return None
        detail = lexicon.match("<detail>", plain, found.end() + 1)
        if kind == "sticker" and (over := lexicon.match(_COVERING, plain, found.end() + 1)):
            _add_covered(over, words, lexicon, read)
            detail = over
        position = (detail or found).end() + 1
        if each and each[0] <= position:
            if kind not in ("gain", "lose") or any(effect.per for effect in read.effects):
                return None
            per = each[1]
            read.effects = [replace(e, per=per.per, every=per.every, up_to=per.up_to) for e in read.effects]
            each, clauses.prose = None, whole
        clauses.effects += read.effects
        clauses.doubts += read.doubts
        rest = plain[position:]
        if re.fullmatch(rf"[ .!;:)\-{ICON}]*", rest):
            return clauses
        if call := lexicon.match("(?:(?:,|<and>|<filler>) )+(<decision>)", rest):
            told = words.part(position + call.start(1)).text
            clauses.prose = f"{clauses.prose} {told[0].upper()}{told[1:]}".strip()
            return clauses
        if _is_harmless(rest, kind, lexicon):
            clauses.prose = whole
            return clauses
        # "Spend 2 wood to gain 1 gold" has its next formula behind the word of purpose.
        is_given_up = kind in ("spend", "discard")
        purpose = lexicon.match(r"(?:, )?(?:<purpose>|<in_exchange>)", rest) if is_given_up else None
        joiner = purpose or lexicon.match(r"(?:[.,;:\-)] )*(?:<and>|[.,;:\-()])", rest)
        position += joiner.end() + 1 if joiner else 0
        bare = "gain" if purpose else None
        # "Gain 2 gold and the trophy …" and "next to Ida and Tom" say their first words only once.
        verb = lexicon.match("<shared_verb>", plain, found.start())
        shared = words.part(*verb.span()) if verb else shared
        if kind in ("mark", "unmark") and not lexicon.match("<how_many> <mark>", plain, position):
            beside = (
                None
                if lexicon.match("<beside>", plain, position)
                else lexicon.match("<beside>", plain, found.start("target"))
            )
            shared = words.part(found.start(), beside.end() if beside else found.start("target"))
        goes_on = shared.tokens and position < len(plain) and not bare and not rest.startswith("(")
        if goes_on and not _formula_at(plain, position, lexicon):
            words = words.part(0, position) + shared + words.part(position)
            plain, each = words.plain, each and (each[0] + len(shared.plain) + 1, each[1])
    return None


def _is_harmless(rest: str, kind: EffectKind, lexicon: Lexicon) -> bool:
    """What a cost is for, where a sticker goes, or a remark in brackets: "… and feed him"."""
    rest = (
        lexicon.compiled("(?:<beside>|<onto>) <marker> <code>").sub("", rest) if kind == "sticker" else rest
    )
    explains = kind in ("spend", "sticker") or lexicon.match(r"\(.*\)|<until>", rest)
    says_more = lexicon.find(rf"<condition>|[\d{ICON}{SMUDGE}]+", rest) or is_instruction(rest, lexicon)
    return bool(explains) and not says_more and not lexicon.find("<moves_in>|<moves_out>", rest)


def _formula_at(plain: str, position: int, lexicon: Lexicon) -> tuple[EffectKind, re.Match[str]] | None:
    if filler := lexicon.match("<filler>(?: ,)?", plain, position):
        position = filler.end() + 1
    matches = [
        (kind, found) for kind, form in lexicon.formulas if (found := lexicon.match(form, plain, position))
    ]
    return max(matches, key=lambda match: match[1].end(), default=None)


def _amounts_at(
    plain: str, position: int, lexicon: Lexicon, kind: EffectKind | None
) -> tuple[EffectKind, re.Match[str]] | None:
    # A price is nothing but amounts: with more words, it may as well be what the players get.
    form = r"(?:\( )?(?:- |<in_exchange> )?<counted>(?: <exchanging>)?"
    found = lexicon.match(form + (r"(?! (?!<verb> )[^\W\d])" if kind == "spend" else ""), plain, position)
    return (kind, found) if kind and found else None


def _add(kind: EffectKind, found: re.Match[str], words: Words, lexicon: Lexicon, to: Clauses) -> bool:
    """Whether the formula makes sense."""
    slots = {slot: text for slot, text in found.groupdict().items() if text is not None}
    if "amounts" in slots:
        _add_amounts(kind, words.part(*found.span("amounts")), lexicon, to)
        return not lexicon.find(r"\d+ \d+", slots["amounts"])  # an icon was lost, or a number read twice
    if "mark" in slots:
        at, many = read_target(words.part(*found.span("target")), lexicon), slots.get("amount", "")
        mark, amount = lexicon.tables["marks"][slots["mark"]], _amount(many.split(), lexicon)
        to.effects.append(Effect(kind, mark, amount or int(kind == "mark"), at=at))
        return bool(at) and (mark == "misfortune" or not at.startswith(("person.", "villager")))
    if "name" in slots:
        name, subtitle = (
            name_in(words, found),
            name_in(words, found, "subtitle") if "subtitle" in slots else "",
        )
        if "other" in slots:  # "Ida and Tom move in"
            to.effects.append(Effect(kind, name_in(words, found, "other")))
        colour = lexicon.tables["colours"].get(slots.get("colour", ""), "")
        to.effects.append(Effect(kind, name, colour=colour, subtitle=subtitle))
        return kind == "trophy" or all(is_a_name(effect.what, lexicon) for effect in to.effects)
    if slot := next((slot for slot in _REFERENCES if slot in slots), None):
        shape, form = _REFERENCES[slot]
        if parts := re.fullmatch(shape, found[slot].strip()):
            first, second = parts[1].translate(_STROKES), parts[2] or ""
            second = {"section": second.translate(_STROKES), "sticker": second.upper()}.get(slot, second)
            to.effects.append(Effect(kind, form.format(int(first), second)))
        else:
            to.doubts.append(Doubt(slot, Effect(kind), words.printed, words.span(*found.span(slot))))
    else:
        to.effects.append(Effect(kind))
    return True


def _add_covered(found: re.Match[str], words: Words, lexicon: Lexicon, to: Clauses) -> None:
    base = Clauses()
    _add("sticker", found, words, lexicon, base)
    to.effects = [replace(new, at=f"sticker.{old.what}") for new in to.effects for old in base.effects]
    to.doubts += base.doubts


def _add_amounts(kind: EffectKind, words: Words, lexicon: Lexicon, to: Clauses) -> None:
    if lexicon.match("<all>", words.plain):
        what = lexicon.tables["goods"][words.tokens[-1].plain]
        to.effects.append(Effect("lose", what, 1, per=what))
        return
    for item in lexicon.compiled("<item>").finditer(words.plain):
        noun = lexicon.find("(?:<more> )?(<noun>)", item[0])
        what = lexicon.tables["goods"].get(noun[1], ANY_RESOURCE) if noun else ""
        counted = item[0][: noun.start()].split() if noun else item[0].split()[:1]
        effect = Effect(kind, what, _amount(counted, lexicon))
        divide = item.start() + len(" ".join(counted))
        if not effect.amount:
            to.doubts.append(Doubt("amount", effect, words.printed, words.span(item.start(), divide)))
        elif not what:
            to.doubts.append(Doubt("resource", effect, words.printed, words.span(divide, item.end())))
        else:
            to.effects.append(effect)


def _amount(tokens: list[str], lexicon: Lexicon) -> int:
    """0 unless the tokens are one plausible number, with at most an icon behind it."""
    if not tokens or any(token != ICON for token in tokens[1:]):
        return 0
    # A lone stroke is a one: many typefaces draw 1, l and I alike.
    digits = tokens[0].translate(_STROKES) if len(tokens[0]) == 1 else tokens[0]
    amount = digits if digits.isdecimal() and len(digits) < 3 else lexicon.tables["numbers"].get(tokens[0], 0)
    return int(amount) if int(amount) <= LARGEST_AMOUNT else 0
