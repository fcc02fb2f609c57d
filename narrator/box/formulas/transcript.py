"""The typed format: what a photo is turned into, and what a family types or corrects."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from string import ascii_letters

from narrator.box.formulas.card import UNREADABLE
from narrator.box.formulas.clauses import says_only, starts_formula
from narrator.box.formulas.lexicon import ICON, SMUDGE, Lexicon, Words
from narrator.box.formulas.openings import Opening, opening, section_number, split_inline

_CLOSED = re.compile(r"""[.!?:…]["'“”«»’)]*$""")
_LOST_NUMBER = re.compile(r"[\d.]*\[\?\](?:[\d.]| \[\?\]| [A-ZÄÖÜ])")
_OUTCOME_BEHIND = re.compile(r"(?<=[^\s>=-]) ?(>|[-=]>|→) ?(?=[^\W\d]|[„“\"])")
_RULE = re.compile(r"[-=_*]{3,}")
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\ufeff\u200b\u200e\u200f\u2060\x00-\x08\x0e-\x1b\x7f]")


@dataclass(frozen=True)
class Line:
    words: Words
    # An outcome, typed with ">" in front.
    hidden: bool = False
    # Whether an empty line comes before it.
    apart: bool = False
    # Typed with "<" in front: it follows an outcome, and is none.
    shown: bool = False
    # An option that starts in the middle of a sentence.
    inline: bool = False

    @property
    def text(self) -> str:
        return self.words.printed

    @cached_property
    def opening(self) -> Opening:
        return opening(self.text, self.words.lexicon)

    @property
    def body(self) -> str:
        """Without its bullet."""
        return self.opening.rest if self.opening.kind == "symbol" else self.text

    def saying(self, text: str) -> "Line":
        return replace(self, words=self.words.lexicon.words(text))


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
        last, line = lines[-1] if lines and not apart else None, Line(lexicon.words(text), shown=shown)
        # As in an e-mail, a quoted line may wrap without a second ">".
        hidden |= bool(last and last.hidden and not shown and line.opening.kind == "text")
        if last and last.hidden == hidden and _wraps(last, line) and not _ends_in_a_title(lines, line):
            lines[-1] = last.saying(_joined(last.text, text, lexicon))
        else:
            lines.append(replace(line, hidden=hidden, apart=last is None or last.hidden != hidden))
        apart = False
    return [piece for line in lines for piece in _pieces(line, lexicon)]


def _pieces(line: Line, lexicon: Lexicon) -> Iterator[Line]:
    before = ""
    for text in split_inline(line.text, lexicon):
        inline = not line.hidden and not _CLOSED.search(before)
        piece = Line(lexicon.words(text), line.hidden, inline=inline) if before else line.saying(text)
        before, cut = text, _OUTCOME_BEHIND.search(text)
        label = piece.opening.name if piece.opening.kind == "option" else ""
        is_arrow = cut and cut[1] != ">"
        if line.hidden or not cut or (is_arrow and (not label or cut.start() < 5)):
            yield piece
        else:
            yield piece.saying(text[: cut.start()])
            yield Line(lexicon.words(f"{label}: " * bool(label) + text[cut.end() :]), hidden=True)


def write(lines: list[Line]) -> str:
    return "".join(
        (" " if line.inline else "\n\n" if line.apart or line.hidden != before.hidden else "\n")
        + ("> " if line.hidden else "< " if line.shown else "")
        + line.text
        for before, line in pairwise([*lines[:1], *lines])
    ).strip("\n")


def _joined(first: str, second: str, lexicon: Lexicon) -> str:
    if not re.search(r"[^\W\d][-‐¬\xad]$", first):
        return f"{first} {second}"
    if lexicon.words(second).match("<after_open_hyphen>"):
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
        return not lexicon.words(previous).has(r"<before_section>(?: \W)*$")
    unfinished = previous and not _CLOSED.search(previous)
    return not unfinished and bool(lexicon.words(raw).match(r"<card> \d+(?: [ab])?(?: [:\-] .*| :)?$"))


def _raw_lines(source: str) -> list[str]:
    text = _INVISIBLE.sub("", unicodedata.normalize("NFC", source))
    return [re.sub(r"\xad(?!$)", "", " ".join(line.split())) for line in text.splitlines()]


def _wraps(first: Line, second: Line) -> bool:
    # Digits and icons alone on their line are a card's number or an ornament, unless they are a price.
    if second.words.match(rf"(?:(?:\d|[{ICON}{SMUDGE},+])(?: |$))+$") and not first.opening.rest:
        return first.opening.kind in ("action", "heading") and (second.words.has(ICON) or ".." in first.text)
    if _CLOSED.search(first.text) or first.text == f"{UNREADABLE} {UNREADABLE}":
        return False
    if second.opening.kind != "text":
        return _only_seems_to_open(first, second)
    kind = first.opening.kind
    if kind in ("action", "year_end", "number", "heading", "outcome") and not first.opening.rest:
        return False
    ends_in_a_price = kind in ("action", "heading") and first.words.has(rf"(?:<goods>|\d|{ICON}|{SMUDGE})$")
    ends_in_a_price = ends_in_a_price and not second.words.match("<goods>")
    names_an_action = kind == "symbol" and starts_formula(second.words)
    stands_alone = any(says_only(line.words, "keep", "discard") for line in (first, second))
    return not (second.text[0].isupper() and (ends_in_a_price or names_an_action or stands_alone))


def _only_seems_to_open(first: Line, second: Line) -> bool:
    text, item, is_prose = second.text, second.opening, first.opening.kind == "text"
    if text[0].isdecimal():  # "Take card / 3."
        is_an_amount = second.words.match(rf"\d {ICON}") and first.words.has("<verb>")
        return bool(is_an_amount) or first.words.has(f"(?:<card>|<before_section>|<verb>)(?: {ICON})?$")
    match item.kind:
        case "year_end":  # "… lasts until the / year's end."
            return is_prose and text[1:2].islower() and ":" not in text and len(first.text.split()) > 4
        case "option":  # in a sentence
            goes_on = bool(re.match("[a-zäöü,.?]", item.rest)) or first.words.has(
                "(?:<or>|<opens_options>|,)$"
            )
            return is_prose and goes_on and text[0] not in ascii_letters
        case "number":  # icons alone
            return text.startswith("[?") and first.words.has("<verb>")
        case "symbol":  # a row of icons
            is_a_row = text.startswith("[?") and not item.rest[:1].isupper()
            return is_a_row and first.opening.kind in ("text", "option")
    return False


def _ends_in_a_title(lines: list[Line], following: Line) -> bool:
    last = lines[-1]
    at_top = len(lines) == 1 or (len(lines) == 2 and bool(re.fullmatch(r".{0,12}\d[abAB]?", lines[0].text)))
    is_short = len(last.text.split()) <= 4 and last.text[-1].isalnum() and not following.text[0].islower()
    return at_top and is_short and last.opening.kind == "text" and not last.words.has("<verb>")
