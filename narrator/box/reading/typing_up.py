"""Rows → the typed format."""

import re
from dataclasses import replace

from narrator.box.formulas.card import UNREADABLE
from narrator.box.formulas.lexicon import Lexicon
from narrator.box.formulas.openings import is_title, opening
from narrator.box.reading.layout import Row

# A dotted line leads to a price. If none was read there, the action is still not free.
_NO_PRICE, _A_GAP = (
    re.compile(r"(?<=[A-ZÄÖÜß]{2}\.{4})(?:(.*?)(?: [A-Z]{1,3}){1,4})?\s*$"),
    rf"\1 {UNREADABLE}",
)


def typed(rows: list[Row], hidden: bool, lexicon: Lexicon) -> str:
    widest = max(row.width for row in rows)
    lines, rows = [], list(rows)
    for index, row in enumerate(rows):
        if index and _starts_paragraph(rows[max(0, index - 2) : index], row, widest, lexicon):
            rows[index] = replace(row, apart=True)
            lines.append("")
        following = lexicon.words("".join(each.text for each in rows[index + 1 : index + 2]))
        text = row.text if following.match(r"\d+|¤|<giving>") else _NO_PRICE.sub(_A_GAP, row.text)
        lines.append(("> " if hidden else "") + _tidied(text))
    return "\n".join(lines)


def _starts_paragraph(before: list[Row], row: Row, widest: float, lexicon: Lexicon) -> bool:
    last = before[-1]
    if row.apart:
        # A sentence runs on over the foot of a column.
        runs_on = last.text[-1].isalpha() or last.text[-1] in "-,"
        return not (
            runs_on
            and (row.text[0].islower() or (row.y < last.y and opening(row.text, lexicon).kind == "text"))
        )
    # A heading has no full stop, but stops short of the margin where the next word had room.
    room = widest - last.width > row.width * (len(row.text.split()[0]) + 4) / len(row.text)
    opens = last.apart or before[0].text[-1] in ".!?:"
    is_formula = lexicon.words(last.text).has("<verb>")
    return room and opens and is_title(last.text) and row.text[0].isupper() and not is_formula


def _tidied(text: str) -> str:
    # The recogniser has no low quotation mark.
    text = re.sub(r"(?:^|(?<=[\s:]))(?:,+\s?|\.,)(?=[A-ZÄÖÜa-zäöü])", "„", text)
    # It drops the space behind a full stop, and the wide one before a price.
    return re.sub(r"(?<=[a-zäöüß]{2}[.,:!?])(?=[A-ZÄÖÜ][a-zäöü])|(?<=[^\W\d]{2})(?=\d \[\?)", " ", text)
