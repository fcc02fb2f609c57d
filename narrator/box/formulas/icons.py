"""Icons in a text → the words that they stand for."""

import re
from collections.abc import Mapping
from itertools import groupby

from narrator.box.effects import GOODS
from narrator.box.formulas.card import NEW_ICON
from narrator.box.formulas.lexicon import Lexicon

_NUMBER = r"(?:\d+|\[\?\]|\b[lI]\b)"
# Icons side by side, each perhaps with a number, and perhaps wrapped onto the next line.
_ROW = re.compile(
    rf"(?:{_NUMBER}\s?[x×]?\s*(?:> )?)?{NEW_ICON.pattern}"
    rf"(?:[ x×]*(?:{_NUMBER}[ x×]*)?{NEW_ICON.pattern})*(?: ?[x×] ?\d+)?"
)
_COUNTED = (*GOODS, "villagers", "misfortune", "progress")
_COUNTED_ALREADY = "(?:<numbers>|<each>|<all>|<not>|<the>|<more>|<count> (?:<at_least>|<at_most>))$"
_PIECE = re.compile(rf"{NEW_ICON.pattern}|{_NUMBER}")


def spelled(source: str, meanings: Mapping[int, str], lexicon: Lexicon) -> str:
    """ "[?1][?1] 3[?2]" → "2 wood, 3 gold". An empty meaning is an ornament; the others stay as they are."""

    def worded(row: re.Match[str]) -> str:
        if not any(int(icon) in meanings for icon in NEW_ICON.findall(row[0])):
            return row[0]
        before, after = lexicon.words(source[: row.start()][-40:]), lexicon.plain(source[row.end() :][:40])
        items = []
        for number, icon, times in _items(row[0]):
            meaning = meanings.get(icon)
            noun = lexicon.nouns.get(meaning or "", "")
            if meaning is None:
                items.append(number + f"[?{icon}]" * times)
            elif not noun or lexicon.plain(noun) in (
                *before.plain.split()[-1:] * (not number),
                *after.split()[:1],
            ):
                items.append(number)  # the word stands beside its picture
            elif number and times == 1:
                items.append(f"{number} {noun}")
            else:
                is_led = times == 1 and not items and before.has(_COUNTED_ALREADY)
                count = times if meaning in _COUNTED and not is_led else ""
                items.append(" ".join(f"{number} {count} {noun}".split()))
        return f" {', '.join(filter(None, items))} " + "\n" * ("\n" in row[0])

    text = _ROW.sub(worded, source)
    return re.sub(r"(?m) +(?=[.,;:!)](?!\.)|$)|^ +|(?<=[ (]) +", "", text) if text != source else source


def captioned(source: str, lexicon: Lexicon) -> dict[int, str]:
    """The icons that stand beside their own word, as in "2 wood [?1]", and so explain themselves."""
    goods = lexicon.tables["goods"]
    pairs = re.findall(r"\d ?(\w+) ?\[\?(\d+)\](?! ?\[)", source)
    pairs += [pair[::-1] for pair in re.findall(r"\d ?\[\?(\d+)\] ?(\w+)", source)]
    return {int(icon): goods[plain] for word, icon in pairs if (plain := lexicon.plain(word)) in goods}


def _items(row: str) -> list[tuple[str, int, int]]:
    """(the printed number or "", the icon, how often it is repeated)"""
    pieces = [int(found[1]) if found[1] else found[0] for found in _PIECE.finditer(row)]
    backwards = isinstance(pieces[-1], str)  # "[?1] × 2"
    items, number = [], ""
    for piece, repeats in groupby(pieces[::-1] if backwards else pieces):
        if isinstance(piece, str):
            number = piece
        else:
            items.append((number, piece, len(list(repeats))))
            number = ""
    return items[::-1] if backwards else items
