"""Text in the typed format → cards."""

import re
from itertools import pairwise

from rapidfuzz import fuzz

from narrator.box.formulas import transcript
from narrator.box.formulas.card import UNREADABLE, Action, Card, Option, Passage
from narrator.box.formulas.clauses import starts_formula
from narrator.box.formulas.lexicon import Lexicon, fold, lexicon
from narrator.box.formulas.marks import split_name
from narrator.box.formulas.passages import Setting, read_passage, sentences
from narrator.box.formulas.structure import Item, Part, Structure
from narrator.language import Language, Problem

LONGEST_CARD = 8000
_SAME_NAME = 80


def understand(source: str, language: Language) -> Card:
    """One card or one story section."""
    if len(source) > LONGEST_CARD:
        raise Problem("reading.too-long", start=source[:30].strip(), characters=LONGEST_CARD)
    words = lexicon(language)
    structure = Structure(transcript.parse(source, words), words)
    card = Card(
        source=transcript.write(structure.lines),
        text="\n".join(for_the_ear(line.text) for line in structure.lines if not line.hidden),
        title=structure.title,
        number="" if structure.section else structure.number,
        is_event=structure.is_event,
        section=structure.section,
        now=_passage(structure.now, "drawn", words),
        actions=[_action(part, words) for part in structure.actions if part.lines or part.decisions],
        year_end=_passage(structure.year_end, "drawn", words) if structure.year_end else None,
    )
    _match_outcomes(card, structure.outcomes, words)
    return card


def understand_all(source: str, language: Language) -> list[Card]:
    """The cards and sections of a page or of a typed file."""
    return [understand(entry, language) for entry in transcript.split_entries(source, lexicon(language))]


def for_the_ear(text: str) -> str:
    """Without icons and dotted leaders, and with a pause for what could not be read."""
    text = re.sub(r"\s*(?:[.·]\s?){4,}\s*|…[….]+", ": ", text.removeprefix(f"{UNREADABLE} "))
    text = re.sub(r"[←-⏿━-⭿•]", " ", text.replace(UNREADABLE, "…"))
    return re.sub(r" (?=[.,])", "", " ".join(text.split()))


def _action(part: Part, words: Lexicon) -> Action:
    passage = _passage(part, "priced", words)
    name = part.name or _purpose(sentences(passage.text or "…", words)[0], words)
    return Action(name.capitalize() if name.isupper() else name, passage)


def _purpose(sentence: str, words: Lexicon) -> str:
    """The name in "Spend 4 wood to build a house", or else the whole sentence."""
    purpose = re.search(rf"\b{words.pattern('purpose')}", sentence)
    if purpose:
        sentence = re.sub(rf"\b{words.pattern('purpose_words')} ", "", purpose[0].lstrip(", "))
    return sentence.rstrip(".:")


def _passage(part: Part, setting: Setting, words: Lexicon) -> Passage:
    passage = read_passage(part.lines, setting, words)
    if part.undecided or part.deciding or part.decisions:
        passage = _around_decision(part, setting, words)
    passage.decisions = [[_option(item, words) for item in items] for items in part.decisions]
    return passage


def _around_decision(part: Part, setting: Setting, words: Lexicon) -> Passage:
    """After the call to decide, a formula may belong to an option that we did not recognise."""
    said = [sentence for line in part.lines for sentence in sentences(line, words)]
    calls = [
        index for index, sentence in enumerate(said) if words.has("call_to_decide", words.plain(sentence))
    ]
    cut = calls[0] + 1 if calls else len(said)
    passage = read_passage([" ".join(said[:cut])], setting, words)
    for sentence in [*said[cut:], *(each for line in part.undecided for each in sentences(line, words))]:
        later = read_passage([sentence], "outcome", words)
        passage.text = f"{passage.text} {sentence}".strip()
        if later.effects and all(effect.kind in ("keep", "discard") for effect in later.effects):
            passage.effects += later.effects
            continue
        passage.prose = f"{passage.prose} {sentence}".strip()
        if later.effects or later.doubts or later.left:
            passage.left.append(sentence)
    return passage


def _option(item: Item, words: Lexicon) -> Option:
    lines = [line for line in item.lines if line]
    # "(A) help him or (B) walk on" leaves the "or" with the first option.
    lines[-1:] = [re.sub(rf",? {words.pattern('or')}$", "", line, flags=re.I) for line in lines[-1:]]
    text = " ".join(lines)
    name = split_name(text, words)[0] or next(iter(sentences(text, words)), item.label).rstrip(".:")
    passage = read_passage(lines, "priced", words)
    # Whoever chose the option has just said its name.
    rest = split_name(passage.prose, words)[1] if passage.prose.startswith(name) else passage.prose
    if not (after_name := read_passage([rest], "priced", words)).left:
        passage.prose = after_name.prose
    return Option(item.label, name, passage)


def _match_outcomes(card: Card, outcomes: list[Item], words: Lexicon) -> None:
    if len(outcomes) > 1 and not any(passage.decisions for passage, _ in card.passages()):
        _options_from_outcomes(card, outcomes)
    options = [option for passage, _ in card.passages() for each in passage.decisions for option in each]
    if len(outcomes) < len(options):
        outcomes = [piece for item in outcomes for piece in _cut_after_effects(item, words)]
    card.held_back = [for_the_ear(" ".join(outcome.printed)) for outcome in outcomes]
    by_order = len(options) == len(outcomes) and all(
        _own_option(item, options) in (None, option) for item, option in zip(outcomes, options, strict=True)
    )
    for index, item in enumerate(outcomes):
        free = [option for option in options if option.outcome is None]
        option = options[index] if by_order else _own_option(item, free)
        lines = [line for line in item.lines if line]
        if option and lines and _repeats_name(lines[0], option):
            lines[0] = lines[0].partition(":")[2].strip()
        outcome = read_passage(lines, "outcome", words)
        if option:
            option.outcome = outcome
        else:
            card.unmatched.append(outcome)
    # One label was unreadable, and only one place is left for its outcome.
    free = [option for option in options if option.outcome is None]
    if len(free) == len(card.unmatched) == 1 and len(options) > 1:
        free[0].outcome = card.unmatched.pop()


def _cut_after_effects(item: Item, words: Lexicon) -> list[Item]:
    """Outcomes without a label or a gap between them: each ends with its effects."""
    pieces = [Item(item.label, item.lines[:1], item.printed[:1])]
    for before, line in pairwise(item.lines):
        ended = starts_formula(words.plain("".join(sentences(before, words)[-1:])), words)
        if ended and not starts_formula(words.plain(line), words):
            pieces.append(Item("", []))
        pieces[-1].lines.append(line)
        pieces[-1].printed.append(line)
    return pieces


def _options_from_outcomes(card: Card, outcomes: list[Item]) -> None:
    """The question names its options in a sentence; only the outcomes are headed "A" or "Yes:"."""
    heads = [item.label or _head(item.lines[0]) for item in outcomes]
    if all(heads) and len(set(heads)) == len(heads):
        options = [Option(item.label, head, Passage()) for item, head in zip(outcomes, heads, strict=True)]
        card.now.decisions.append(options)


def _head(line: str) -> str:
    head, colon, _ = line.partition(":")
    return head if colon and len(head.split()) <= 3 else ""


def _own_option(item: Item, options: list[Option]) -> Option | None:
    if item.label:
        return next((option for option in options if option.label == item.label), None)
    named = [option for option in options if _repeats_name(item.lines[0], option)]
    return named[0] if len(named) == 1 else None


def _repeats_name(line: str, option: Option) -> bool:
    head, colon, _ = line.partition(":")
    return bool(colon) and fuzz.token_set_ratio(fold(head), fold(option.name)) >= _SAME_NAME
