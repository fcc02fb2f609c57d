"""What someone who sees the card would answer."""

import re

from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from narrator.box.formulas import Card as Understood
from narrator.box.formulas import Doubt
from narrator.box.formulas.lexicon import lexicon
from narrator.box.reading import Reading

from .labels import ICON_RUN, Card, Step

_SHAPES = {"amount": r"\d+", "card": r"\d+", "section": r"\d+\.\d+", "sticker": r"\d+[A-Z]"}


def front_is(reading: Reading, card: Card) -> bool:
    """The answer to a question about the way up, or about what is an outcome."""
    front = " ".join(text for kind, text in card.blocks if kind != "outcome")
    yes, no = (fuzz.ratio(reading.answered(answer).text, front) for answer in (True, False))
    return yes > no


def in_gap(doubt: Doubt, source: str, card: Card) -> str:
    """What is printed at the place of the gap: an icon's meaning or a number. Empty if nothing is."""
    nouns = "|".join(lexicon(card.language).nouns.values())

    def outline(text: str) -> str:
        return re.sub(rf"(\[\?\d+\])(?: ?\1)*|\b(?:{nouns})\b", "#", text)

    blocks = sorted(card.blocks, key=lambda block: block.kind == "outcome")
    printed, icons = "", {}
    for index, piece in enumerate(ICON_RUN.split(" ".join(text for _, text in blocks))):
        if index % 4 == 0:
            printed += outline(re.sub("[<>*]", "", piece))
        elif index % 4 == 1:
            printed += f"{piece} " if piece else ""
        elif index % 4 == 3:
            icons[len(printed)] = piece
            printed += "#"
    at = len(outline(source[: max(source.find(doubt.printed), 0) + doubt.gap[0]]))
    step = next(
        step for step in Levenshtein.opcodes(outline(source) + " ", printed + " ") if step.src_end > at
    )
    place = min(step.dest_start + at - step.src_start, step.dest_end)
    if doubt.kind in _SHAPES:
        icons = {found.start(): found[0] for found in re.finditer(_SHAPES[doubt.kind], printed)}
    nearest = min(icons, key=lambda each: abs(each - place), default=-99)
    return icons[nearest] if abs(nearest - place) <= 3 else ""


def fact_holds(question: str, understood: Understood, card: Card, stage: list[Step]) -> bool:
    """By the label, or, where the books should have told, by the effects that this stage expects."""
    for fact in card.facts:
        if all(word.casefold() in question.casefold() for word in fact.words):
            return fact.answer
    branches = [branch for passage, _ in understood.passages() for branch in passage.branches]
    branch = max(branches, key=lambda each: fuzz.partial_ratio(each.condition.printed, question))
    expected = {(e.what.partition(" (")[0], e.amount) for step in stage for e in step.effects}
    found = [
        sum((e.at.partition(".")[2] or e.what, e.amount or 1) in expected for e in way.effects)
        for way in (branch.then, branch.otherwise)
    ]
    return found[0] > found[1] or (found[0] == found[1] and not branch.then.effects)
