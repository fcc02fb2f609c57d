"""Which of two texts that stand head to head is the front, and which the outcome.

Neither their length nor the way the photo was taken says so. What they say does.
"""

import re

from narrator.box.effects import Effect
from narrator.box.formulas.card import UNREADABLE, Card
from narrator.box.formulas.lexicon import Lexicon
from narrator.box.formulas.openings import opening
from narrator.box.formulas.transcript import parse
from narrator.box.reading.layout import Row

# The lead that one side needs; with less, the players are asked.
CLEAR_LEAD = 2.0
# Most people hold a card upright. Alone, that never decides.
HELD_UPRIGHT = 0.75
_LABEL = re.compile(r"[^.:!?]{1,30}: ")


def front_score(rows: list[Row], card: Card, other: list[Row], lexicon: Lexicon) -> float:
    """`card` is what the rows say if they are taken for the front."""
    words = lexicon.words(" ".join(row.text for row in rows))
    options = [option for decision in card.now.decisions for option in decision]
    effects = any(
        effect.kind not in ("spend", "keep", "discard")
        for passage in (card.now, *(option.passage for option in options))
        for effect in passage.effects
    )
    evidence = [
        (3.0, _surrounds(rows, other)),
        (1.5, bool(card.title)),
        (1.0, bool(card.title) and _is_large(rows[:2], rows + other)),
        (1.0, bool(card.number or card.section)),
        (1.5, words.has("<decision>")),
        (1.0, "?" in words.plain and words.has("<players>")),
        (0.5, words.has("<or>")),
        (1.5, len(options) > 1 and bool(card.now.text)),
        (2.0, len(options) > 1 and any(line.inline for line in parse(card.source, lexicon))),
        (1.5, bool(card.actions or card.year_end or card.is_event)),
        (1.0, Effect("keep") in card.now.effects),
        (0.5, words.has("<opens_options>")),
        (-1.0, words.has("^<refers_back>")),
        (-1.0, effects),
        (-2.0, _opens_with_a_label(rows, lexicon)),
        (-4.0, opening(rows[0].text, lexicon).kind == "outcome"),
        (-2.5, _answers_by_name(rows, other)),
    ]
    return sum(weight for weight, found in evidence if found)


def _opens_with_a_label(rows: list[Row], lexicon: Lexicon) -> bool:
    first = opening(next((row.text for row in rows if UNREADABLE not in row.text[:3]), rows[0].text), lexicon)
    return first.kind == "option" and not rows[0].text.startswith("A ")


def _answers_by_name(rows: list[Row], other: list[Row]) -> bool:
    """Whether the other side asks, and this one is nothing but a list of "Answer: what comes of it"."""
    labelled = [bool(_LABEL.match(row.text)) for row in rows]
    asks = ["?" in " ".join(row.text for row in side) for side in (rows, other)]
    return labelled[0] and sum(labelled) > 1 and asks == [False, True]


def _surrounds(rows: list[Row], other: list[Row]) -> bool:
    """Whether these rows stand both above and below the others."""
    ours, theirs = [row.line.box.y for row in rows], [row.line.box.y for row in other]
    return min(ours) < min(theirs) - rows[0].height and max(ours) > max(theirs) + rows[0].height


def _is_large(top: list[Row], rows: list[Row]) -> bool:
    usual = sorted(row.height for row in rows)[len(rows) // 2]
    return any(row.height > 1.25 * usual for row in top)
