"""Scanned lines → a reading, with every outcome marked, or a question where that cannot be told."""

from itertools import groupby, pairwise

from narrator.box.formulas import Card, understand
from narrator.box.formulas.clauses import says
from narrator.box.formulas.lexicon import Lexicon
from narrator.box.formulas.openings import is_title, opening
from narrator.box.formulas.transcript import starts_entry
from narrator.box.reading import way_up
from narrator.box.reading.green import Tint, all_on_green, is_colourless, tints
from narrator.box.reading.layout import Row, in_reading_order
from narrator.box.reading.result import Reading, ask_outcome, ask_way_up
from narrator.box.reading.scan import Scan
from narrator.box.reading.typing_up import typed

# After so many questions about one picture, the last answer stands for the rest.
_MOST_QUESTIONS = 3


def sort_out(scan: Scan, lexicon: Lexicon) -> Reading:
    sides = [[line for line in scan.lines if line.upside_down == way] for way in (False, True)]
    upright, inverted = (in_reading_order(lines) if lines else [] for lines in sides)
    # Playing cards repeat their number upside down in the far corner, and ornaments can pass for letters.
    upright, inverted = (
        rows if sum(len(row.text) for row in rows) > 5 else [] for rows in (upright, inverted)
    )
    if upright and inverted:
        return _two_ways(upright, inverted, scan, lexicon)
    return _one_way(upright or inverted, scan, lexicon)


def _two_ways(upright: list[Row], inverted: list[Row], scan: Scan, lexicon: Lexicon) -> Reading:

    def score(rows: list[Row], other: list[Row]) -> float:
        return way_up.front_score(rows, _as_front(rows, lexicon), other, lexicon)

    def with_front(rows: list[Row], other: list[Row]) -> Reading:
        outcomes = typed(other, True, lexicon)
        if _section_starts(rows, lexicon):
            return _one_way(rows, scan, lexicon, f"\n\n{outcomes}")
        return Reading(lexicon.language, f"{typed(rows, False, lexicon)}\n\n{outcomes}")

    lead = score(upright, inverted) - score(inverted, upright)
    level = abs(scan.angle) < 45
    lead += way_up.HELD_UPRIGHT if level else 0
    if abs(lead) >= way_up.CLEAR_LEAD:
        return with_front(upright, inverted) if lead > 0 else with_front(inverted, upright)
    edge = "top" if level else "right" if scan.angle > 0 else "left"
    both = f"{typed(upright, True, lexicon)}\n\n{typed(inverted, True, lexicon)}"
    return ask_way_up(edge, with_front(upright, inverted), with_front(inverted, upright), both)


def _one_way(rows: list[Row], scan: Scan, lexicon: Lexicon, ending: str = "") -> Reading:
    marks = tints(rows, scan.pixels)
    if sections := _section_starts(rows, lexicon):
        if is_colourless(scan.pixels):
            marks = _without_colour(rows, sections, lexicon)
        marks = ["plain" if index in sections else mark for index, mark in enumerate(marks)]
    elif _may_be_only_outcomes(rows, lexicon):
        marks = ["unsure"] * len(rows)
    else:
        marks = _on_a_card(rows, marks, lexicon)
    return _asking(rows, marks, lexicon, ending, _MOST_QUESTIONS)


def _section_starts(rows: list[Row], lexicon: Lexicon) -> list[int]:
    texts = [row.text for row in rows]
    pairs = enumerate(zip(texts, ["", *texts], strict=False))
    return [
        index
        for index, (text, before) in pairs
        if not text[0].isalpha() and starts_entry(text, before, lexicon)
    ]


def _without_colour(rows: list[Row], sections: list[int], lexicon: Lexicon) -> list[Tint]:
    """A black-and-white copy shows no green. Whatever follows a decision's options may be an outcome."""
    marks: list[Tint] = []
    for start, end in pairwise([0, *sections, len(rows)]):
        section = rows[start:end]
        card = _as_front(section, lexicon) if section else None
        # Outcomes that repeat their labels are recognised by those.
        plain = (
            _end_of_options(section, lexicon)
            if card and card.now.decisions and not card.held_back
            else len(section)
        )
        marks += ["plain" if index < plain else "unsure" for index in range(len(section))]
    return marks


def _end_of_options(rows: list[Row], lexicon: Lexicon) -> int:
    options = [index for index, row in enumerate(rows) if opening(row.text, lexicon).kind == "option"]
    calls = [index for index, row in enumerate(rows) if row.text.endswith((":", "?"))]
    last = options[-1] if options else calls[0] if calls else 0
    later = range(last + 1, len(rows))
    return next((index for index in later if not rows[index].text[0].islower()), len(rows))


def _as_front(rows: list[Row], lexicon: Lexicon) -> Card:
    return understand(typed(rows, False, lexicon), lexicon.language)


def _may_be_only_outcomes(rows: list[Row], lexicon: Lexicon) -> bool:
    """A close-up of a green box, or of a card's lower half."""
    card, first = _as_front(rows, lexicon), rows[0].text
    if card.now.decisions and not card.title and not card.now.text and not card.actions:
        return True
    if lexicon.words(first).match("<refers_back>") and not (card.title or card.is_event or card.actions):
        return not card.now.decisions
    has_head = opening(first, lexicon).kind not in ("text", "option") or (
        is_title(first) and rows[1:] and rows[1].apart
    )
    return all_on_green(rows) and not (has_head or _is_whole(card, lexicon))


def _is_whole(card: Card, lexicon: Lexicon) -> bool:
    """Paper is greenish in some light, but an outcome has no choice, and seldom speaks of its card."""
    has_parts = card.is_event or card.actions or card.year_end or card.now.decisions
    return bool(has_parts) or says(lexicon.words(card.text), "keep", "discard")


def _on_a_card(rows: list[Row], marks: list[Tint], lexicon: Lexicon) -> list[Tint]:
    """Without a section number, green may be a banner or an action's strip as well as an outcome."""
    kinds = [opening(row.text, lexicon).kind for row in rows]
    is_whole = _is_whole(_as_front(rows, lexicon), lexicon)
    sorted_out: list[Tint] = []
    for is_plain, group in groupby(marks, key=lambda mark: mark == "plain"):
        run, start = list(group), len(sorted_out)
        first, above = kinds[start], set(kinds[:start])
        before = lexicon.words(" ".join(row.text for row in rows[:start]))
        banner = above <= {"number"} and (is_title(rows[start].text) or (first == "text" and is_whole))
        strip = first in ("action", "year_end", "number", "heading")
        decided = before.has(r"\?|<decision>")
        # The foot of a card that stays in play has panels, and no outcome unless it offers a choice.
        offers = decided or "option" in above or before.has("<or>") or first in ("option", "outcome")
        is_foot = not offers and says(lexicon.words(f"{before.printed} {rows[start].text}"), "keep")
        if is_plain or banner or strip or is_foot:
            sorted_out += ["plain"] * len(run)
        else:
            sorted_out += run if decided else ["unsure"] * len(run)
    return sorted_out


def _asking(rows: list[Row], marks: list[Tint], lexicon: Lexicon, ending: str, questions: int) -> Reading:
    runs = groupby(zip(rows, marks, strict=True), key=lambda pair: pair[1] != "plain")
    # Plain paper shows that a text behind an outcome is no part of it.
    texts = [
        "< " * (index > 0 and not hidden) + typed([row for row, _ in run], hidden, lexicon)
        for index, (hidden, run) in enumerate(runs)
    ]
    source = "\n\n".join(texts) + ending
    if "unsure" not in marks:
        return Reading(lexicon.language, source)
    start = marks.index("unsure")
    end = next((i for i in range(start, len(marks)) if marks[i] != "unsure" and questions > 1), len(marks))

    def taken_as(tint: Tint) -> Reading:
        settled = [tint if mark == "unsure" and i < end else mark for i, mark in enumerate(marks)]
        return _asking(rows, settled, lexicon, ending, questions - 1)

    before = " ".join(row.text for row, mark in zip(rows[:start], marks, strict=False) if mark == "plain")
    return ask_outcome(before, taken_as("green"), taken_as("plain"), source)
