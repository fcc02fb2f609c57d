"""How a line announces an option, an outcome, an action or the year's end."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

from rapidfuzz.distance import Levenshtein

from narrator.box.formulas.clauses import starts_formula
from narrator.box.formulas.lexicon import ICON, Lexicon, fold

_LABEL = re.compile(r"[(\[]?([A-D1-4]|[a-d](?=\)))(?:\s?[):\]]+|\.(?!\d)|\s[-–—]|\s?→)\s*")
_CIRCLED = re.compile(r"([Ⓐ-Ⓓⓐ-ⓓ①-④❶-❹➀-➃➊-➍])[:.]?\s*")
# A letter in a disc comes back from OCR as the bare letter. In English "A" also opens sentences.
_BARE_LABEL = re.compile(r"([A-D])(?:\s+(?=[A-ZÄÖÜ„“\"])|$)")
_IF_CHOSEN = re.compile(r"(?:\w+ ){1,4}\(?([A-D])\)?(?: \w+){0,2}[:,] ")
_ACTION_SYMBOL = re.compile(r"(?:[✗✘✕✖×⚒⚔☒⌛⏳]|[XxZ](?=[\s:]))[\s:]*")
_SYMBOL = re.compile(r"(?:\[\?\d*\](?! ?\[| ?\d)|[^\w\s\"'„“”«»‚‘(\[+.,…¿¡]|[Oo0](?=\s+[A-ZÄÖÜ]))+\s*")
_CAPITALS = re.compile(r"[A-ZÄÖÜ][A-ZÄÖÜß'’-]+(?: [A-ZÄÖÜß'’-]+)*(?![\w])")
_NAME_AND_LEADER = re.compile(r"(?:[^\s.!?…]+ ?){1,6}+(?:(?:[.·] ?){4,}|…[….]+)")
_SECTION = re.compile(
    r"(?:[^\w\s\"„“>]{1,2}\s*)?([1-9]\d?) ?[.,] ?([1-9]\d?)(?:[:)\]]?$|[:)\]]?\s*[-–]?\s*(?=[A-ZÄÖÜ„“\"»]))"
)


@dataclass(frozen=True)
class Opening:
    # A "mark" is a card's number or the like; a "symbol" is a bullet or an icon that we do not know.
    kind: Literal["option", "outcome", "action", "year_end", "mark", "symbol", "heading"]
    name: str
    rest: str


def opening(text: str, lexicon: Lexicon) -> Opening | None:
    return section_number(text) or _by_word(text, lexicon) or _by_label(text) or _by_shape(text, lexicon)


def section_number(text: str) -> Opening | None:
    found = _SECTION.match(text)
    return Opening("mark", f"{found[1]}.{found[2]}", text[found.end() :]) if found else None


def split_inline(text: str, lexicon: Lexicon) -> list[str]:
    """Cuts before each option, action or year-end effect that starts in the middle of a line."""
    cuts = [0]
    for gap in re.finditer(r"[.!?:][\"“”]?\s+|\s(?=\(?[A-D]\)|\([1-4]\)|[Ⓐ-Ⓓ①-④❶-❹➀-➃➊-➍])", text):
        item = opening(text[gap.end() :], lexicon)
        before = opening(text[cuts[-1] : gap.end()].strip(), lexicon)
        if not item or not item.rest or (before and not before.rest):
            continue
        lettered = item.kind == "option" and not text[gap.end()].isdecimal()
        by_word = _by_word(text[gap.end() :], lexicon) and item.kind != "mark"
        if lettered or by_word or _ACTION_SYMBOL.match(text, gap.end()):
            cuts.append(gap.end())
    return [text[start:end].strip() for start, end in zip(cuts, [*cuts[1:], len(text)], strict=True)]


def _by_word(text: str, lexicon: Lexicon) -> Opening | None:
    words = lexicon.words(text)
    # Ornaments around a heading come back from OCR as scraps.
    scraps = r"(?:[^\s\"] )*"
    end = r"(?:(?: \S)*$| [:\-)]| \.(?: \.)*)"
    if text[0].islower() and text[1:2].isalpha() and ":" not in text:
        return None
    if found := lexicon.match(rf"{scraps}<year_end>(?:{end}| ,)?", words.plain):
        return Opening("year_end", "", words.part(found.end()).text)
    # Behind a banner that lost a letter, its effect would pass for the end of the action above.
    letters, banner = re.sub(r"[\W\d]", "", text), lexicon.word("year_end_banner").replace(" ", "")
    if letters.isupper() and Levenshtein.distance(fold(letters), banner) <= 1:
        return Opening("year_end", "", "")
    if found := lexicon.match(
        rf"{scraps}<outcome>(?: <option>)?(?: \(?\s?([a-d1-4])(?: \))?)?{end}", words.plain
    ):
        rest = words.part(found.end()).text
        label = _by_label(rest) if not found[1] else None
        return Opening(
            "outcome", label.name if label else (found[1] or "").upper(), label.rest if label else rest
        )
    if lexicon.match("<chosen>", words.plain) and (found := _IF_CHOSEN.match(text)):
        return Opening("outcome", found[1], text[found.end() :])
    if found := lexicon.match(rf"<option> ([a-d1-4]){end}", words.plain):
        return Opening("option", found[1].upper(), words.part(found.end()).text)
    if found := lexicon.match(rf"{scraps}<action>(?: \d)?(?:{end}|(?= \())", words.plain):
        return _action(words.part(found.end()).text, lexicon)
    if found := lexicon.match(
        rf"(?:{ICON} )?(?:<card> )?(?:{ICON} )?(\d\d?)(?: ([ab]))?(?: :)?$", words.plain
    ) or (lexicon.match(r"<card> (\d\d?)(?: ([ab]))? [:\-]", words.plain)):
        return Opening("mark", found[1] + (found[2] or ""), words.part(found.end()).text)
    if (
        lexicon.match(r"(?:(?:<event>|<page>|<card>|\d+|[^\w¿])(?: |$))+$", words.plain)
        and text[-1] not in ".!?"
    ):
        return Opening("mark", "", "")
    return None


def _by_label(text: str) -> Opening | None:
    if found := _CIRCLED.match(text):
        sign = found[1]
        name = str(unicodedata.digit(sign)) if sign.isdigit() else unicodedata.normalize("NFKC", sign)
        return Opening("option", name.upper(), text[found.end() :])
    found = _LABEL.match(text) or _BARE_LABEL.match(text)
    if not found or (found.re is _BARE_LABEL and text.isupper() and len(text) > 1):
        return None
    return Opening("option", found[1].upper(), text[found.end() :])


def _by_shape(text: str, lexicon: Lexicon) -> Opening | None:
    if found := _ACTION_SYMBOL.match(text):
        return _action(text[found.end() :], lexicon)
    symbol = _SYMBOL.match(text)
    rest = text[symbol.end() :] if symbol else text
    if symbol and (label := _by_label(rest)):
        return label
    if starts_formula(lexicon.plain(rest), lexicon):
        return Opening("symbol", "", rest) if symbol else None
    if _NAME_AND_LEADER.match(rest):
        return _action(rest, lexicon)
    capitals = _CAPITALS.match(rest)
    if capitals and len(capitals[0]) > 3:
        after = rest[capitals.end() :].strip()
        if (
            not after
            or after[0] in ":(-–."
            or after[0].isdigit()
            or after[0] == "["
            or starts_formula(lexicon.plain(after), lexicon)
        ):
            return Opening("heading", capitals[0], after.lstrip(":-–. "))
    return Opening("symbol", "", rest) if symbol else None


def _action(text: str, lexicon: Lexicon) -> Opening:
    name, rest = split_name(text, lexicon)
    return Opening("action", name, rest)


def split_name(text: str, lexicon: Lexicon) -> tuple[str, str]:
    """An action's or option's name, and what follows it. One that opens with a formula has no name."""
    words = lexicon.words(text)
    for position, (_, start, _) in words.places.items():
        rest = words.plain[position:]
        formula = (text[start].isupper() or start == 0) and starts_formula(rest, lexicon)
        if formula or (
            re.match(rf"[.:!?(]|- (?!\w+$)|\d|{ICON}(?! [a-z])", rest)
            and (rest[0] != "-" or text[start - 1] == " ")
        ):
            return text[:start].strip(" ,"), text[start:].lstrip(".:!?…·-–— ")
    return text, ""
