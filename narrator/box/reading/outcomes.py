"""Scanned lines → a reading, with every outcome marked, or a question where that cannot be told."""

from itertools import groupby, pairwise

from narrator.box.formulas import understand
from narrator.box.formulas.clauses import says
from narrator.box.formulas.lexicon import Lexicon, lexicon
from narrator.box.formulas.marks import opening
from narrator.box.formulas.structure import is_title
from narrator.box.formulas.transcript import starts_entry
from narrator.box.reading import way_up
from narrator.box.reading.green import Tint, all_on_green, is_colourless, tints
from narrator.box.reading.layout import Row, in_reading_order
from narrator.box.reading.result import Reading, ask_outcome, ask_way_up
from narrator.box.reading.scan import Scan
from narrator.box.reading.typing_up import typed
from narrator.language import Language

# After so many questions about one picture, the last answer stands for the rest.
_MOST_QUESTIONS = 3


def sort_out(scan: Scan, language: Language) -> Reading:
    sides = [[line for line in scan.lines if line.upside_down == way] for way in (False, True)]
    upright, inverted = (in_reading_order(lines) if lines else [] for lines in sides)
    # Playing cards repeat their number upside down in the far corner, and ornaments can pass for letters.
    upright, inverted = (
        rows if sum(len(row.text) for row in rows) > 5 else [] for rows in (upright, inverted)
    )
    if upright and inverted:
        return _two_ways(upright, inverted, scan, language)
    return _one_way(upright or inverted, scan, language)


def _two_ways(upright: list[Row], inverted: list[Row], scan: Scan, language: Language) -> Reading:
    words = lexicon(language)

    def score(rows: list[Row], other: list[Row]) -> float:
        return way_up.front_score(rows, understand(typed(rows, False, words), language), other, words)

    def with_front(rows: list[Row], other: list[Row]) -> Reading:
        outcomes = typed(other, True, words)
        if _section_starts(rows, words):
            return _one_way(rows, scan, language, f"\n\n{outcomes}")
        return Reading(language, f"{typed(rows, False, words)}\n\n{outcomes}")

    lead = score(upright, inverted) - score(inverted, upright)
    level = abs(scan.angle) < 45
    lead += way_up.HELD_UPRIGHT if level else 0
    if abs(lead) >= way_up.CLEAR_LEAD:
        return with_front(upright, inverted) if lead > 0 else with_front(inverted, upright)
    edge = "top" if level else "right" if scan.angle > 0 else "left"
    both = f"{typed(upright, True, words)}\n\n{typed(inverted, True, words)}"
    return ask_way_up(edge, with_front(upright, inverted), with_front(inverted, upright), both)


def _one_way(rows: list[Row], scan: Scan, language: Language, ending: str = "") -> Reading:
    words = lexicon(language)
    marks = tints(rows, scan.pixels)
    if sections := _section_starts(rows, words):
        if is_colourless(scan.pixels):
            marks = _without_colour(rows, sections, words)
        marks = ["plain" if index in sections else mark for index, mark in enumerate(marks)]
    elif _may_be_only_outcomes(rows, words):
        marks = ["unsure"] * len(rows)
    else:
        marks = _on_a_card(rows, marks, words)
    return _asking(rows, marks, language, ending, _MOST_QUESTIONS)


def _section_starts(rows: list[Row], words: Lexicon) -> list[int]:
    texts = [row.text for row in rows]
    pairs = enumerate(zip(texts, ["", *texts], strict=False))
    return [
        index
        for index, (text, before) in pairs
        if not text[0].isalpha() and starts_entry(text, before, words)
    ]


def _without_colour(rows: list[Row], sections: list[int], words: Lexicon) -> list[Tint]:
    """A black-and-white copy shows no green. Whatever follows a decision's options may be an outcome."""
    marks: list[Tint] = []
    for start, end in pairwise([0, *sections, len(rows)]):
        section = rows[start:end]
        card = understand(typed(section, False, words), words.language) if section else None
        # Outcomes that repeat their labels are recognised by those.
        plain = (
            _end_of_options(section, words)
            if card and card.now.decisions and not card.held_back
            else len(section)
        )
        marks += ["plain" if index < plain else "unsure" for index in range(len(section))]
    return marks


def _end_of_options(rows: list[Row], words: Lexicon) -> int:
    items = [opening(row.text, words) for row in rows]
    options = [index for index, item in enumerate(items) if item and item.kind == "option"]
    calls = [index for index, row in enumerate(rows) if row.text.endswith((":", "?"))]
    last = options[-1] if options else calls[0] if calls else 0
    later = range(last + 1, len(rows))
    return next((index for index in later if not rows[index].text[0].islower()), len(rows))


def _may_be_only_outcomes(rows: list[Row], words: Lexicon) -> bool:
    """A close-up of a green box, or of a card's lower half."""
    first = opening(rows[0].text, words)
    card = understand(typed(rows, False, words), words.language)
    if card.now.decisions and not card.title and not card.now.text and not card.actions:
        return True
    if words.match("<refers_back>", words.plain(rows[0].text)) and not (
        card.title or card.is_event or card.actions
    ):
        return not card.now.decisions
    has_head = (first and first.kind != "option") or (is_title(rows[0].text) and rows[1:] and rows[1].apart)
    return all_on_green(rows) and not (has_head or card.is_event or card.actions or card.year_end)


def _on_a_card(rows: list[Row], marks: list[Tint], words: Lexicon) -> list[Tint]:
    """Without a section number, green may be a banner or an action's strip as well as an outcome."""
    sorted_out: list[Tint] = []
    for is_plain, group in groupby(zip(rows, marks, strict=True), key=lambda pair: pair[1] == "plain"):
        run = list(group)
        first = opening(run[0][0].text, words)
        before = words.plain(" ".join(row.text for row in rows[: len(sorted_out)]))
        above = [opening(row.text, words) for row in rows[: len(sorted_out)]]
        banner = all(item and item.kind == "mark" for item in above) and is_title(run[0][0].text)
        strip = first and first.kind in ("action", "year_end", "mark", "heading")
        decided = "?" in before or words.has("decision", before)
        # The foot of a card that stays in play has panels, and no outcome unless it offers a choice.
        is_foot = says(f"{before} {run[0][0].text}", "keep", words) and not (
            decided
            or any(item and item.kind == "option" for item in above)
            or words.has("or", before)
            or (first and first.kind in ("option", "outcome"))
        )
        if is_plain or banner or strip or is_foot:
            sorted_out += ["plain"] * len(run)
        else:
            sorted_out += [mark if decided else "unsure" for _, mark in run]
    return sorted_out


def _asking(rows: list[Row], marks: list[Tint], language: Language, ending: str, questions: int) -> Reading:
    words = lexicon(language)
    runs = groupby(zip(rows, marks, strict=True), key=lambda pair: pair[1] != "plain")
    # Plain paper shows that a text behind an outcome is no part of it.
    texts = [
        "< " * (index > 0 and not hidden) + typed([row for row, _ in run], hidden, words)
        for index, (hidden, run) in enumerate(runs)
    ]
    source = "\n\n".join(texts) + ending
    if "unsure" not in marks:
        return Reading(language, source)
    start = marks.index("unsure")
    end = next((i for i in range(start, len(marks)) if marks[i] != "unsure" and questions > 1), len(marks))

    def taken_as(tint: Tint) -> Reading:
        settled = [tint if mark == "unsure" and i < end else mark for i, mark in enumerate(marks)]
        return _asking(rows, settled, language, ending, questions - 1)

    before = " ".join(row.text for row, mark in zip(rows[:start], marks, strict=False) if mark == "plain")
    return ask_outcome(before, taken_as("green"), taken_as("plain"), source)
