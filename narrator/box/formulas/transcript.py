"""The typed format: what a photo is turned into, and what a family types or corrects."""

import re
import unicodedata
from dataclasses import dataclass, replace

from narrator.box.formulas.lexicon import Lexicon
from narrator.box.formulas.marks import opening, section_number, split_inline

_CLOSED = re.compile(r"""[.!?:…]["'“”«»’)]*$""")
_LOST_NUMBER = re.compile(r"[\d.]*\[\?\](?:[\d.]| \[\?\]| [A-ZÄÖÜ])")
_RULE = re.compile(r"[-=_*]{3,}")
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\ufeff\u200b\u200e\u200f\u2060\x00-\x08\x0e-\x1b\x7f]")


@dataclass(frozen=True)
class Line:
    text: str
    # An outcome, typed with ">" in front.
    hidden: bool = False
    # Whether an empty line comes before it.
    apart: bool = False


def parse(source: str, lexicon: Lexicon) -> list[Line]:
    """Wrapped lines are joined, so that every line starts a sentence or an item."""
    lines: list[Line] = []
    apart = True
    for raw in _raw_lines(source):
        hidden = raw.startswith(">")
        text = raw.lstrip("># ")
        if not text:
            apart = True
            continue
        last = lines[-1] if lines and not apart else None
        # As in an e-mail, a quoted line may wrap without a second ">".
        if last and last.hidden and not hidden and not opening(text, lexicon):
            hidden = True
        if last and last.hidden == hidden and _wraps(lines, text, lexicon):
            lines[-1] = replace(last, text=join_wrapped(last.text, text, lexicon))
        else:
            lines.append(Line(text, hidden, apart or bool(last and last.hidden != hidden)))
        apart = False
    return [
        Line(text, line.hidden, line.apart and index == 0)
        for line in lines
        for index, text in enumerate(split_inline(line.text, lexicon))
    ]


def write(lines: list[Line]) -> str:
    return "".join(
        ("\n" if line.apart else "") + ("> " if line.hidden else "") + line.text + "\n" for line in lines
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
    for raw in _raw_lines(source):
        if _RULE.fullmatch(raw):
            entries.append([])
        else:
            # Where a section's number may have been lost, its effects must not go to the one before.
            lost = not previous and _LOST_NUMBER.match(raw) and any(map(section_number, entries[-1][:1]))
            if lost or starts_entry(raw, previous, lexicon):
                entries.append([])
            entries[-1].append(raw)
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
    if _CLOSED.search(first):
        return False
    item, following, plain = opening(first, lexicon), opening(second, lexicon), lexicon.plain(first)
    if following:
        # "Take card / 3." and "... lasts until the / year's end." only look like a new item.
        number = second[0].isdigit() and lexicon.match(
            r".*\b(?:<card>|<before_section>|<verb>)(?: ¤)?$", plain
        )
        prose = following.kind == "year_end" and second[1:2].islower() and ":" not in second
        return bool(number or (prose and len(first.split()) > 4 and not item))
    if item and item.kind in ("action", "year_end", "mark", "heading", "outcome") and not item.rest:
        return False
    at_top = len(lines) == 1 or (len(lines) == 2 and len(lines[0].text) < 12 and lines[0].text[-1].isdigit())
    is_title = at_top and len(first.split()) <= 4 and first[-1].isalnum() and not second[0].islower()
    return not (is_title and not item and not lexicon.has("verb", plain))
