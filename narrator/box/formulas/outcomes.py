"""A card's hidden lines → its outcomes, each with the option that it belongs to."""

import re
from dataclasses import dataclass
from itertools import pairwise

from rapidfuzz import fuzz

from narrator.box.formulas.card import Card, Choice, Option, Passage, Story, for_the_ear
from narrator.box.formulas.clauses import starts_formula
from narrator.box.formulas.lexicon import Lexicon, fold
from narrator.box.formulas.openings import named
from narrator.box.formulas.passages import read_passage
from narrator.box.formulas.sentences import sentences
from narrator.box.formulas.transcript import Line

_SAME_NAME = 80


@dataclass
class _Outcome:
    label: str
    lines: list[str]
    printed: list[str]  # with the label


def add_outcomes(card: Card, hidden: list[Line], lexicon: Lexicon) -> None:
    choices = [step for passage, _ in card.passages() for step in passage.steps if isinstance(step, Choice)]
    listed = [choice for choice in choices if not choice.in_a_formula]
    outcomes = _joined(_paragraphs(hidden, lexicon), sum(len(choice.options) for choice in listed))
    choices = listed or choices[-1:] or _choice_in_the_story(card, outcomes, lexicon)
    options = [option for choice in choices for option in choice.options]
    # "You may (…) or (…)" with an outcome for each leaves no third way.
    if len(options) == len(outcomes) + 1 > 2 and not options[-1].name:
        choices[-1].options.remove(options.pop())
    if len(outcomes) < len(options):
        outcomes = [piece for outcome in outcomes for piece in _cut_after_effects(outcome, lexicon)]
    card.held_back = [for_the_ear(" ".join(outcome.printed)) for outcome in outcomes]
    by_order = len(options) == len(outcomes) and all(
        _own_option(each, options) in (None, option) for each, option in zip(outcomes, options, strict=True)
    )
    for index, outcome in enumerate(outcomes):
        option = options[index] if by_order else _own_option(outcome, [o for o in options if not o.outcome])
        lines = [line for line in outcome.lines if line]
        if option and lines and _repeats_name(lines[0], option):
            lines[0] = lines[0].partition(":")[2].strip()
        if option:
            option.outcome = read_passage(lines, "outcome", lexicon)
        else:
            card.unmatched.append(read_passage(lines, "outcome", lexicon))
    # One label was unreadable, and only one place is left for its outcome.
    free = [option for option in options if option.outcome is None]
    if len(free) == len(card.unmatched) == 1 and len(options) > 1:
        free[0].outcome = card.unmatched.pop()


def _paragraphs(hidden: list[Line], lexicon: Lexicon) -> list[_Outcome]:
    outcomes: list[_Outcome] = []
    for line in hidden:
        item = line.opening
        if item.kind in ("option", "outcome"):
            outcomes += [_Outcome(item.name, [item.rest], [line.text])] * bool(item.name or item.rest)
        elif outcomes and _goes_on(outcomes[-1], line, lexicon):
            outcomes[-1].lines.append(line.text)
            outcomes[-1].printed.append(line.text)
        else:
            outcomes.append(_Outcome("", [line.body], [line.text]))
    return outcomes


def _goes_on(last: _Outcome, line: Line, lexicon: Lexicon) -> bool:
    # A bullet opens an outcome, unless it lists the effects of a labelled one.
    if line.opening.kind == "symbol" and not (last.label and starts_formula(lexicon.words(line.body))):
        return False
    if not last.lines[-1] or last.lines[-1].endswith(":"):
        return True
    if named(line.text) and named(last.lines[0]) and not last.label:
        return False
    return not line.apart or (starts_formula(line.words) and not starts_formula(lexicon.words(last.lines[0])))


def _joined(outcomes: list[_Outcome], options: int) -> list[_Outcome]:
    """A paragraph without a label goes on with the outcome before it, unless a label may be missing."""
    if sum(bool(outcome.label) for outcome in outcomes) < max(options, 2):
        return outcomes
    joined: list[_Outcome] = []
    for outcome in outcomes:
        if joined and not outcome.label:
            joined[-1].lines += outcome.lines
            joined[-1].printed += outcome.printed
        elif outcome.label or len(re.findall(r"\w\w+", " ".join(outcome.lines))) > 1:  # else a smudge
            joined.append(outcome)
    return joined


def _cut_after_effects(outcome: _Outcome, lexicon: Lexicon) -> list[_Outcome]:
    """Outcomes without a label or a gap between them: each ends with its effects."""
    pieces = [_Outcome(outcome.label, outcome.lines[:1], outcome.printed[:1])]
    for before, line in pairwise(outcome.lines):
        ended = starts_formula(lexicon.words("".join(sentences(before, lexicon)[-1:])))
        if ended and not starts_formula(lexicon.words(line)):
            pieces.append(_Outcome("", [], []))
        pieces[-1].lines.append(line)
        pieces[-1].printed.append(line)
    return pieces


def _choice_in_the_story(card: Card, outcomes: list[_Outcome], lexicon: Lexicon) -> list[Choice]:
    """A sentence names the options without labels. The outcomes are headed "A" or "Yes:"."""
    labels = [outcome.label for outcome in outcomes]
    heads = [outcome.label or _head(outcome.lines[0]) for outcome in outcomes]
    if not all(heads) or len(set(heads)) < max(len(heads), 2):
        return []
    for asked in (lexicon.words(step.text) for step in card.now.steps if isinstance(step, Story)):
        offer = asked.match("<opens_options>")
        ways = re.split(lexicon.pattern(r",? <or> |, "), asked.after(offer).text.rstrip(".?!"))
        if (
            all(labels)
            and len(ways) == len(heads)
            and asked.has("<or>")
            and (offer or asked.plain[-1] == "?")
        ):
            heads = [ways[sorted(labels).index(label)] for label in labels]
    options = [Option(label, head, Passage()) for label, head in zip(labels, heads, strict=True)]
    card.now.steps.append(choice := Choice(sorted(options, key=lambda option: option.label)))
    return [choice]


def _head(line: str) -> str:
    head, colon, _ = line.partition(":")
    return head if colon and len(head.split()) <= 3 else ""


def _own_option(outcome: _Outcome, options: list[Option]) -> Option | None:
    if outcome.label:
        return next((option for option in options if option.label == outcome.label), None)
    fitting = [option for option in options if _repeats_name(outcome.lines[0], option)]
    return fitting[0] if len(fitting) == 1 else None


def _repeats_name(line: str, option: Option) -> bool:
    head, colon, _ = line.partition(":")
    return bool(colon) and fuzz.token_set_ratio(fold(head), fold(option.name)) >= _SAME_NAME
