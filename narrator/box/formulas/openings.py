"""How a line announces an option, an outcome, an action or the year's end."""

import re
import unicodedata
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from rapidfuzz.distance import Levenshtein

from narrator.box.formulas.clauses import starts_formula
from narrator.box.formulas.lexicon import ICON, Lexicon, Words, fold

_LABEL = re.compile(r"[(\[]?([A-D1-4]|[a-d](?=\)))(?:\s?[):\]]+|\.(?!\d)|\s[-–—]|\s?→)\s*")
_CIRCLED = re.compile(r"([Ⓐ-Ⓓⓐ-ⓓ①-④❶-❹➀-➃➊-➍])[:.]?\s*")
# A letter in a disc comes back from OCR as the bare letter. In English "A" also opens sentences.
_BARE_LABEL = re.compile(r"([A-D])(?:\s+(?=[A-ZÄÖÜ„“\"])|$)")
_INLINE_LABEL = r"(\([A-D1-4]\)|[Ⓐ-Ⓓ①-④❶-❹➀-➃➊-➍])"
_IF_CHOSEN = re.compile(r"(?:\w+ ){1,4}\(?([A-D])\)?(?: \w+){0,2}[:,] ")
_ACTION_SYMBOL = re.compile(r"(?:[✗✘✕✖×⚒⚔☒⌛⏳]|[XxZ](?=[\s:]))[\s:]*")
_SYMBOL = re.compile(
    r"(?![-–−]\d)(?:\[\?\d*\](?! ?\[| ?\d)|[^\w\s\"'„“”«»‚‘(\[+.,…¿¡]|[Oo0](?=\s+[A-ZÄÖÜ]))+\s*"
)
_CAPITALS = re.compile(r"[A-ZÄÖÜ][A-ZÄÖÜß'’-]+(?: [A-ZÄÖÜß'’-]+)*(?![\w])")
_NAME_AND_LEADER = re.compile(r"(?:[^\s.!?…]+ ?){1,6}+(?:(?:[.·] ?){4,}|…[….]+)")
_SECTION = re.compile(
    r"(?:[^\w\s\"„“>]{1,2}\s*)?([1-9]\d?) ?[.,] ?([1-9]\d?)(?:[:)\]]?$|[:)\]]?\s*[-–]?\s*(?=[A-ZÄÖÜ„“\"»]))"
)


@dataclass(frozen=True)
class Opening:
    # A "number" is a card's or a section's, or a footer; a "symbol" is a bullet or an unknown icon;
    # a "heading" is in capitals, and may be a title or an action; "text" has no opening, and is all `rest`.
    kind: Literal["option", "outcome", "action", "year_end", "number", "symbol", "heading", "text"]
    name: str
    rest: str


def opening(text: str, lexicon: Lexicon) -> Opening:
    words = lexicon.words(text)
    return section_number(text) or _by_word(words) or _by_label(text) or _by_shape(text, lexicon)


def section_number(text: str) -> Opening | None:
    found = _SECTION.match(text)
    return Opening("number", f"{found[1]}.{found[2]}", text[found.end() :]) if found else None


def split_inline(text: str, lexicon: Lexicon) -> list[str]:
    """Cuts before each option, action or year-end effect that starts in the middle of a line."""
    cuts, text = [0], _with_labels_in_front(text, lexicon)
    for gap in re.finditer(rf"[.!?:][\"“”]?\s+(?=.)|\s(?=[A-D]\)|{_INLINE_LABEL})", text):
        rest = text[gap.end() :]
        item, before = opening(rest, lexicon), opening(text[cuts[-1] : gap.end()].strip(), lexicon)
        lettered = item.kind == "option" and not rest[0].isdecimal()
        by_word = _by_word(lexicon.words(rest)) and item.kind != "number"
        if item.rest and before.rest and (lettered or by_word or _ACTION_SYMBOL.match(rest)):
            cuts.append(gap.end())
    return [text[start:end].strip() for start, end in pairwise([*cuts, len(text)])]


def _with_labels_in_front(text: str, lexicon: Lexicon) -> str:
    """ "Do you climb ① or wait ②?" → "Do you ① climb or ② wait?" """
    behind = lexicon.pattern(
        rf"(?<!\S)((?i:(?:<opens_options>|<or>) )*)(\w[^.!?:,]*?) {_INLINE_LABEL}(?= ?[,.?!]| <or> |$)"
    )
    labels = len(re.findall(_INLINE_LABEL, text))
    return re.sub(behind, r"\1\3 \2", text) if 1 < labels == len(re.findall(behind, text)) else text


def split_name(words: Words) -> tuple[str, str]:
    """An action's or option's name, and what follows it. One that opens with a formula has no name."""
    text = words.printed
    for position, (_, start, _) in words.places.items():
        rest = words.part(position)
        formula = (text[start].isupper() or start == 0) and starts_formula(rest)
        stop = re.match(rf"[.:!?(]|- (?!\w+$)|\d|{ICON}(?! [a-z])", rest.plain)
        if formula or (stop and (rest.plain[0] != "-" or text[start - 1] == " ")):
            return text[:start].strip(" ,"), text[start:].lstrip(".:!?…·-–— ")
    return text, ""


def is_title(text: str) -> bool:
    words = len(text.split())
    if re.search(r"[a-zäöü]{3}[.!?] ", text):
        return False
    return 0 < words <= 7 and (text[-1] not in '.,:;?!…"“”' or (text[-1] == "!" and words <= 3))


def named(text: str) -> re.Match[str] | None:
    """ "Dry her: She stays." """
    return re.fullmatch(r"((?:[^\s.:!?]+ ){0,7}[^\s.:!?]+): (.+)", text)


def _by_word(words: Words) -> Opening | None:
    text, lexicon = words.printed, words.lexicon
    # Ornaments around a heading come back from OCR as scraps.
    scraps = r"(?:[^\s\"] )*"
    end = r"(?:(?: \S)*$| [:\-)]| \.(?: \.)*)"
    if text[0].islower() and text[1:2].isalpha() and ":" not in text:
        return None
    if found := words.match(rf"{scraps}<year_end>(?:{end}| ,)?"):
        return Opening("year_end", "", words.after(found).text)
    # Behind a banner that lost a letter, its effect would pass for the end of the action above.
    letters, banner = re.sub(r"[\W\d]", "", text), lexicon.word("year_end_banner").replace(" ", "")
    if letters.isupper() and Levenshtein.distance(fold(letters), banner) <= 1:
        return Opening("year_end", "", "")
    if found := words.match(rf"{scraps}<outcome>(?: <option>)?(?: \(?\s?([a-d1-4])(?: \))?)?{end}"):
        item = Opening("outcome", (found[1] or "").upper(), words.after(found).text)
        return item if item.name else replace(_by_label(item.rest) or item, kind="outcome")
    if words.match("<chosen>") and (found := _IF_CHOSEN.match(text)):
        return Opening("outcome", found[1], text[found.end() :])
    if found := words.match(rf"<option> ([a-d1-4]){end}"):
        return Opening("option", found[1].upper(), words.after(found).text)
    if found := words.match(rf"{scraps}<action>(?: \d)?(?:{end}|(?= \())"):
        return _action(words.after(found).text, lexicon)
    alone = words.match(rf"(?:{ICON} )?(?:<card> )?(?:{ICON} )?(\d\d?)(?: ([ab]))?(?: :)?$")
    if found := alone or words.match(r"<card> (\d\d?)(?: ([ab]))? [:\-]"):
        return Opening("number", found[1] + (found[2] or ""), words.after(found).text)
    is_footer = words.match(r"(?:(?:<event>|<page>|<card>|\d+|[^\w¿])(?: |$))+$") and text[-1] not in ".!?"
    return Opening("number", "", "") if is_footer else None


def _by_label(text: str) -> Opening | None:
    if found := _CIRCLED.match(text):
        sign = found[1]
        name = str(unicodedata.digit(sign)) if sign.isdigit() else unicodedata.normalize("NFKC", sign)
        return Opening("option", name.upper(), text[found.end() :])
    found = _LABEL.match(text) or _BARE_LABEL.match(text)
    if not found or (found.re is _BARE_LABEL and text.isupper() and len(text) > 1):
        return None
    return Opening("option", found[1].upper(), text[found.end() :])


def _by_shape(text: str, lexicon: Lexicon) -> Opening:
    if found := _ACTION_SYMBOL.match(text):
        return _action(text[found.end() :], lexicon)
    symbol = _SYMBOL.match(text)
    rest = text[symbol.end() :] if symbol else text
    if symbol and (label := _by_label(rest)):
        return label
    if not starts_formula(lexicon.words(rest)):
        if _NAME_AND_LEADER.match(rest):
            return _action(rest, lexicon)
        if (capitals := _CAPITALS.match(rest)) and len(capitals[0]) > 3:
            after = rest[capitals.end() :].strip()
            if re.match(r"$|[-–:(.\[\d]", after) or starts_formula(lexicon.words(after)):
                return Opening("heading", capitals[0], after.lstrip(":-–. "))
    return Opening("symbol" if symbol else "text", "", rest)


def _action(text: str, lexicon: Lexicon) -> Opening:
    return Opening("action", *split_name(lexicon.words(text)))
