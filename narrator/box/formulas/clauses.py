"""One sentence's formulas. Either all of a sentence is understood, or none of it applies."""

import re
from dataclasses import dataclass, field

from narrator.box.effects import Effect, EffectKind
from narrator.box.formulas.card import Doubt, DoubtKind
from narrator.box.formulas.lexicon import ICON, Lexicon, Words

# No pile holds more, so a larger number is a digit with an icon stuck to it.
LARGEST_AMOUNT = 12
_STROKES = str.maketrans("lio", "110")


@dataclass
class Clauses:
    effects: list[Effect] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    # Whether the sentence says more than its formulas.
    has_prose: bool = False


def read_clauses(words: Words, start: int, lexicon: Lexicon) -> Clauses | None:
    """The formulas from `start` to the end of the sentence, or None if something else stands there."""
    clauses, position = Clauses(), start
    while formula := _formula_at(words.plain, position, lexicon):
        kind, found = formula
        _add(kind, found, words, lexicon, clauses)
        position = found.end() + 1
        rest = words.plain[position:]
        if detail := lexicon.match("<detail>", rest):
            position += detail.end() + 1
            rest = words.plain[position:]
        if re.fullmatch(rf"[ .!;)\-{ICON}]*", rest):
            return clauses
        if _is_harmless(rest, kind, lexicon):
            clauses.has_prose = True
            return clauses
        joiner = lexicon.match(r"(?:[,;:\-)] )*(?:<and>|[,;:\-)])", rest)
        position += joiner.end() + 1 if joiner else 0
        # "Spend 2 wood to gain 1 gold" has its next formula behind the word of purpose.
        if kind == "spend" and lexicon.match("<purpose>", rest):
            position += words.plain[position:].find(" ") + 1
    return None


def starts_formula(plain: str, lexicon: Lexicon) -> bool:
    return _formula_at(plain, 0, lexicon) is not None


def _is_harmless(rest: str, kind: EffectKind, lexicon: Lexicon) -> bool:
    if lexicon.match("(?:, )?<and>(?: <filler>)? <decision>", rest):
        return True
    explains = kind == "spend" and lexicon.match("<purpose>", rest)
    return bool(explains) and not lexicon.has("instruction", rest) and not lexicon.has("condition", rest)


def _formula_at(plain: str, position: int, lexicon: Lexicon) -> tuple[EffectKind, re.Match[str]] | None:
    if filler := lexicon.match("<filler>(?: ,)?", plain[position:]):
        position += filler.end() + 1
    matches = [(kind, found) for kind, form in lexicon.formulas if (found := form.match(plain, position))]
    return max(matches, key=lambda match: match[1].end(), default=None)


def _add(kind: EffectKind, found: re.Match[str], words: Words, lexicon: Lexicon, clauses: Clauses) -> None:
    slots = found.groupdict()
    if "goods" in slots:
        add_goods(kind, found.span("goods"), words, lexicon, clauses)
    elif kind == "trophy":
        name = words.quote(*found.span("name")).strip("\"'„“”»«‚‘’,: ")
        clauses.effects.append(Effect(kind, name, colour=lexicon.colours[found["colour"]]))
    elif kind in _REFERENCES:
        slot, shape, form = _REFERENCES[kind]
        if parts := re.fullmatch(shape, found[slot].strip()):
            first, second = parts[1].translate(_STROKES), parts[2] or ""
            second = {"read": second.translate(_STROKES), "sticker": second.upper()}.get(kind, second)
            clauses.effects.append(Effect(kind, form.format(int(first), second)))
        else:
            clauses.doubts.append(Doubt(slot, Effect(kind), words.printed, words.span(*found.span(slot))))
    else:
        clauses.effects.append(Effect(kind))


_NUMBER = r"([1-9li][\dlio]?)"
_REFERENCES: dict[EffectKind, tuple[DoubtKind, str, str]] = {
    "take_card": ("card", rf"{_NUMBER}(?: ([ab]))?", "{}{}"),
    "read": ("section", rf"{_NUMBER} [.,] {_NUMBER}", "{}.{}"),
    "sticker": ("sticker", rf"{_NUMBER}(?: -)? ([a-z])", "{}{}"),
}


def add_goods(kind: EffectKind, span: tuple[int, int], words: Words, lexicon: Lexicon, to: Clauses) -> None:
    for item in re.compile(rf"(?<!\S){lexicon.item}").finditer(words.plain, *span):
        tokens = item[0].removesuffix(f" {ICON}").split()
        resource = lexicon.resources.get(tokens[-1], "")
        counted = tokens[:-1] if resource else tokens[:1]
        amount = _amount(counted, lexicon)
        effect = Effect(kind, resource, amount)
        divide = item.start() + len(" ".join(counted))
        if not amount:
            to.doubts.append(Doubt("amount", effect, words.printed, words.span(item.start(), divide)))
        elif not resource:
            to.doubts.append(Doubt("resource", effect, words.printed, words.span(divide, item.end())))
        else:
            to.effects.append(effect)


def _amount(tokens: list[str], lexicon: Lexicon) -> int:
    """0 unless the tokens are one plausible number, with at most an icon behind it."""
    if not tokens or any(token != ICON for token in tokens[1:]):
        return 0
    # A lone stroke is a one: many typefaces draw 1, l and I alike.
    digits = tokens[0].translate(_STROKES) if len(tokens[0]) == 1 else tokens[0]
    amount = int(digits) if digits.isdecimal() and len(digits) < 3 else lexicon.numbers.get(tokens[0], 0)
    return amount if amount <= LARGEST_AMOUNT else 0
