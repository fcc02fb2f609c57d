"""The typed format: what a photo is turned into, and what a family types or corrects."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from narrator.box.effects import EffectKind
from narrator.box.formulas.card import UNREADABLE
from narrator.box.formulas.clauses import says, starts_formula
from narrator.box.formulas.lexicon import ICON, SMUDGE, Lexicon
from narrator.box.formulas.marks import opening, section_number, split_inline

_CLOSED = re.compile(r"""[.!?:…]["'“”«»’)]*$""")
_LOST_NUMBER = re.compile(r"[\d.]*\[\?\](?:[\d.]| \[\?\]| [A-ZÄÖÜ])")
_OUTCOME_BEHIND = re.compile(r"(?<=[^\s>=-]) ?(>|[-=]>|→) ?(?=[^\W\d]|[„“\"])")
_ON_THEIR_OWN: tuple[EffectKind, ...] = ("keep", "discard")
_RULE = re.compile(r"[-=_*]{3,}")
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\ufeff\u200b\u200e\u200f\u2060\x00-\x08\x0e-\x1b\x7f]")


@dataclass(frozen=True)
class Line:
    text: str
    # An outcome, typed with ">" in front.
    hidden: bool = False
    # Whether an empty line comes before it.
    apart: bool = False
    # Typed with "<" in front: it follows an outcome, and is none.
    shown: bool = False
    # An option that starts in the middle of a sentence.
    inline: bool = False


def parse(source: str, lexicon: Lexicon) -> list[Line]:
    """Wrapped lines are joined, so that every line starts a sentence or an item."""
    lines: list[Line] = []
    apart = True
    for raw in _raw_lines(source):
        hidden, shown = raw.startswith(">"), raw.startswith("< ")
        text = raw.removeprefix("< ").lstrip("># ")
        if not text:
            apart = True
            continue
        last = lines[-1] if lines and not apart else None
        # As in an e-mail, a quoted line may wrap without a second ">".
        if last and last.hidden and not hidden and not shown and not opening(text, lexicon):
            hidden = True
        if last and last.hidden == hidden and _wraps(lines, text, lexicon):
            lines[-1] = replace(last, text=join_wrapped(last.text, text, lexicon))
        else:
            lines.append(Line(text, hidden, apart or bool(last and last.hidden != hidden), shown))
        apart = False
    return [piece for line in lines for piece in _pieces(line, lexicon)]


def _pieces(line: Line, lexicon: Lexicon) -> Iterator[Line]:
    before = ""
    for text in split_inline(line.text, lexicon):
        inline = bool(before) and not line.hidden and not _CLOSED.search(before)
        piece = Line(text, line.hidden, inline=inline) if before else replace(line, text=text)
        before, item, cut = text, opening(text, lexicon), _OUTCOME_BEHIND.search(text)
        label = item.name if item and item.kind == "option" else ""
        is_arrow = cut and cut[1] != ">"
        if line.hidden or not cut or (is_arrow and (not label or cut.start() < 5)):
            yield piece
        else:
            yield replace(piece, text=text[: cut.start()])
            yield Line(f"{label}: " * bool(label) + text[cut.end() :], hidden=True)


def write(lines: list[Line]) -> str:
    return "".join(
        (" " if line.inline else "\n\n" if line.apart or line.hidden != before.hidden else "\n")
        + ("> " if line.hidden else "< " if line.shown else "")
        + line.text
        for before, line in pairwise([*lines[:1], *lines])
    ).strip("\n")


def join_wrapped(first: str, second: str, lexicon: Lexicon) -> str:
    if not re.search(r"[^\W\d][-‐¬\xad]$", first):
        return f"{first} {second}"
    if lexicon.match("<after_open_hyphen>", lexicon.plain(second)):
        return f"{first} {second}"
    # "Start-Sticker" keeps its hyphen, "Zufrieden-heit" and "JAHRES-ENDE" do not.
    compound = second[0].isdigit() or (second[0].isupper() and not first[-2].isupper())
    return first[:-1] + ("-" if compound else "") + second


def split_entries(source: str, lexicon: Lexicon) -> list[str]:
    """A page or a typed file, cut before each section number, card heading, "#" and rule."""
    entries: list[list[str]] = [[]]
    previous = ""
    for line in _raw_lines(source):
        raw = line.removeprefix("< ")
        if _RULE.fullmatch(raw):
            entries.append([])
        else:
            # Where a section's number may have been lost, its effects must not go to the one before.
            lost = not previous and _LOST_NUMBER.match(raw) and any(map(section_number, entries[-1][:1]))
            if lost or starts_entry(raw, previous, lexicon):
                entries.append([])
            entries[-1].append(line if entries[-1] else raw)
        previous = raw
    return [text for entry in entries if (text := "\n".join(entry).strip())]


def starts_entry(raw: str, previous: str, lexicon: Lexicon) -> bool:
    if raw.startswith("#"):
        return True
    if section_number(raw):
        return not lexicon.match(r"(?:.* )?<before_section>(?: \W)*$", lexicon.plain(previous))
    unfinished = previous and not _CLOSED.search(previous)
    return not unfinished and bool(
        lexicon.match(r"<card> \d+(?: [ab])?(?: [:\-] .*| :)?$", lexicon.plain(raw))
    )


def _raw_lines(source: str) -> list[str]:
    text = _INVISIBLE.sub("", unicodedata.normalize("NFC", source))
    return [re.sub(r"\xad(?!$)", "", " ".join(line.split())) for line in text.splitlines()]


def _wraps(lines: list[Line], second: str, lexicon: Lexicon) -> bool:
    first = lines[-1].text
    if _CLOSED.search(first) or first == f"{UNREADABLE} {UNREADABLE}":
        return False
    item, following, plain = opening(first, lexicon), opening(second, lexicon), lexicon.plain(first)
    if following:
        # "Take card / 3." and "... lasts until the / year's end." only look like a new item.
        number = second[0].isdigit() and lexicon.match(
            r".*\b(?:<card>|<before_section>|<verb>)(?: ¤)?$", plain
        )
        prose = following.kind == "year_end" and second[1:2].islower() and ":" not in second
        # A sentence with options in it may wrap just before one of them.
        goes_on = (
            following.kind == "option"
            and not item
            and (following.rest[:1].islower() or lexicon.find("(?:<or>|<opens_options>|,)$", plain))
        )
        # So may a row of icons.
        goes_on = goes_on or (
            second.startswith("[?")
            and not (item and item.kind != "option")
            and not following.rest[:1].isupper()
            and following.kind == "symbol"
        )
        return bool(
            number or (goes_on and not second[0].isalnum()) or (prose and len(first.split()) > 4 and not item)
        )
    if item and item.kind in ("action", "year_end", "mark", "heading", "outcome") and not item.rest:
        return False
    # An action's line ends with its price.
    if (
        item
        and item.kind in ("action", "heading")
        and second[0].isupper()
        and lexicon.find(f"(?:<goods>|{ICON}|{SMUDGE})$", plain)
    ):
        return False
    if (
        item
        and item.kind == "symbol"
        and second[0].isupper()
        and starts_formula(lexicon.plain(second), lexicon)
    ):
        return False
    is_alone = any(
        says(text, kind, lexicon, whole=True) for text in (first, second) for kind in _ON_THEIR_OWN
    )
    if second[0].isupper() and is_alone:
        return False
    at_top = len(lines) == 1 or (len(lines) == 2 and bool(re.fullmatch(r".{0,12}\d[abAB]?", lines[0].text)))
    is_title = at_top and len(first.split()) <= 4 and first[-1].isalnum() and not second[0].islower()
    return not (is_title and not item and not lexicon.has("verb", plain))
