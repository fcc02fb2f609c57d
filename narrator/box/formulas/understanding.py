"""Text in the typed format → cards."""

import re
from dataclasses import replace
from itertools import pairwise

from rapidfuzz import fuzz

from narrator.box.effects import Effect
from narrator.box.formulas import transcript
from narrator.box.formulas.card import (
    LEFT_OPEN,
    NEW_ICON,
    UNREADABLE,
    Action,
    Branch,
    Card,
    Choice,
    Left,
    Option,
    Passage,
    Story,
)
from narrator.box.formulas.clauses import says, starts_formula
from narrator.box.formulas.lexicon import Lexicon, fold, lexicon
from narrator.box.formulas.marks import split_name
from narrator.box.formulas.passages import Setting, read_passage, sentences
from narrator.box.formulas.structure import FIRST_LABELS, Decision, Item, Part, Structure
from narrator.language import Language, Problem

LONGEST_CARD = 8000
_SAME_NAME = 80
_BEFORE_SECOND = {"B": "A", "2": "1"}
_LONGEST_QUOTE = 600


def understand(source: str, language: Language) -> Card:
    """One card or one story section."""
    if len(source) > LONGEST_CARD:
        raise Problem("reading.too-long", start=source[:30].strip(), characters=LONGEST_CARD)
    words = lexicon(language)
    structure = Structure(transcript.parse(source, words), words)
    card = Card(
        source=transcript.write(structure.lines),
        text="\n".join(filter(None, (for_the_ear(line.text) for line in structure.lines if not line.hidden))),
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
    text = re.sub(
        rf"[←-⏿━-⭿•]|{NEW_ICON.pattern}", " ", text.replace(UNREADABLE, "…").replace(LEFT_OPEN, "…")
    )
    return re.sub(r" (?=[.,])", "", " ".join(text.split()))


def quoted(text: str) -> str:
    """For a sentence of the narrator's own, which takes only so much."""
    return for_the_ear(text)[:_LONGEST_QUOTE]


def _action(part: Part, words: Lexicon) -> Action:
    passage = _passage(part, "priced", words)
    name = part.name or _purpose(sentences(passage.text or "…", words)[0], words)
    # The menu has named the action and its price.
    for told in passage.steps[:1]:
        if isinstance(told, Story) and (
            (told.text == passage.text and not part.name) or says(told.text, "spend", words)
        ):
            del passage.steps[0]
    return Action(name.capitalize() if name.isupper() else name, passage)


def _purpose(sentence: str, words: Lexicon) -> str:
    """The name in "Spend 4 wood to build a house", or else the whole sentence."""
    if purpose := re.search(words.pattern(r"\b<purpose> .*"), sentence):
        sentence = re.sub(words.pattern(r"\b<purpose_words> "), "", purpose[0])
    return sentence.rstrip(".:")


def _passage(part: Part, setting: Setting, words: Lexicon) -> Passage:
    said = [sentence for line in part.lines for sentence in sentences(line, words)]
    calls = [i for i, sentence in enumerate(said) if words.has("call_to_decide", words.plain(sentence))]
    is_whole = part.decisions and part.decisions[0].options[0].label in FIRST_LABELS
    cut = calls[0] + 1 if calls and (part.deciding or part.decisions) and not is_whole else len(said)
    passage = read_passage(part.lines if cut == len(said) else [" ".join(said[:cut])], setting, words)
    # After the call to decide, a formula may belong to an option that we did not recognise.
    for sentence in [*said[cut:], *(each for line in part.undecided for each in sentences(line, words))]:
        steps = read_passage([sentence], "outcome", words).steps
        is_safe = all(
            isinstance(s, Story | Left | Choice) or s in (Effect("keep"), Effect("discard")) for s in steps
        )
        passage.steps += steps if is_safe else [Left(sentence)]
        passage.text = f"{passage.text} {sentence}".strip()
    for decision in part.decisions:
        _restore_lost_label(decision, words)
        options = [_option(item, decision, words) for item in decision.options]
        _settle_mere_amounts(options, words)
        is_told = decision.lead and not words.match("<opens_options>$|<verb>$", words.plain(decision.lead))
        lead = [f"{decision.lead} …"] if is_told else []
        match read_passage(lead, setting, words).steps:
            case [Branch()]:  # "If you have 3 gold, you may (A) … or (B) …. Otherwise, …"
                both = read_passage(lead + decision.after, setting, words)
                both.branches[0].then.steps.append(Choice(options))
                passage.steps += both.steps
            case told:
                passage.steps += [
                    *told,
                    Choice(options),
                    *read_passage(decision.after, "outcome", words).steps,
                ]
    return passage


def _restore_lost_label(decision: Decision, words: Lexicon) -> None:
    """In a sentence, an option whose label was not read has joined the words before it."""
    first, lead = decision.options[0], words.words(decision.lead)
    label = r"(?: [¤¿]| [1-2ab](?! <goods>| ¤))?"
    if decision.lead and (before := _BEFORE_SECOND.get(first.label)):
        opener = words.match(f"<opens_options>{label}", lead.plain)
        cut = opener.end() if opener else 0
        decision.lead = ""
        decision.options.insert(0, Item(before, [lead.part(cut).text]))
    elif decision.lead and len(decision.options) == 1:
        text = words.words(" ".join(first.lines))
        if joint := words.find(f"<or>(?!.* <or> ){label}", text.plain):
            first.lines = [text.part(0, joint.start()).text]
            decision.options.append(Item(chr(ord(first.label) + 1), [text.part(joint.end()).text]))


def _settle_mere_amounts(options: list[Option], words: Lexicon) -> None:
    """ "(A) gather 1 food or (B) 1 wood": an option without a verb does what the others do."""
    mere = [
        each.passage for each in options if words.match("<some>(?: [.?!])?$", words.plain(each.passage.text))
    ]
    kinds = {e.kind for each in options if each.passage not in mere for e in each.passage.effects[:1]}
    for passage in (passage for passage in mere if passage.effects):
        is_clear = kinds in ({"gain"}, {"lose"}, {"spend"})
        passage.steps = (
            [replace(e, kind=min(kinds)) for e in passage.effects] if is_clear else [Left(passage.text)]
        )


def _option(item: Item, decision: Decision, words: Lexicon) -> Option:
    lines = [line for line in item.lines if line]
    # "(A) help him or (B) walk on" leaves the "or" with the first option.
    lines[-1:] = [
        re.sub(words.pattern(r",?(?:(?: <or>| <and>)(?: <opens_options>)?)?$"), "", line, flags=re.I)
        for line in lines[-1:]
    ]
    # "Gain (A) 2 wood or (B) 1 ore"
    whole = f"{decision.lead} {''.join(lines[:1])}"
    if 0 < len(decision.lead.split()) < 3 and starts_formula(words.plain(whole), words):
        lines[:1] = [whole]
    text = " ".join(lines)
    name, _ = split_name(text, words)
    first = next(iter(sentences(text, words)), item.label).rstrip(".:?")
    # In "Ihm 2 Holz geben", the price is part of the name.
    if not name or re.match(r" [\d[]", text[len(name) :]):
        name = first
    passage = read_passage(lines, "priced", words)
    # Whoever chose the option has just said its name.
    if passage.steps and isinstance(told := passage.steps[0], Story) and told.text.startswith(name):
        after = read_passage([told.text.removeprefix(name).lstrip(".:!?…·-–— ")], "priced", words)
        passage.steps[:1] = [step for step in after.steps if isinstance(step, Story)]
    # The menu names the price, so "Spend 1 food and feed him" is called "feed him".
    deed = re.split(words.pattern(r",? (?:<and> |(?=<purpose> ))"), name, maxsplit=1)
    is_a_deed = len(deed) > 1 and not words.find(r"^<count>|\d+|¤", words.plain(deed[1]))
    if is_a_deed and says(deed[0], "spend", words, whole=True):
        name = _purpose(deed[1], words) if words.match("<purpose>", words.plain(deed[1])) else deed[1]
    return Option(item.label, name, passage)


def _match_outcomes(card: Card, outcomes: list[Item], words: Lexicon) -> None:
    choices = [step for passage, _ in card.passages() for step in passage.steps if isinstance(step, Choice)]
    choices = [choice for choice in choices if not choice.in_a_formula] or choices[-1:]
    if len(outcomes) > 1 and not choices:
        choices = _choice_in_the_story(card, outcomes, words)
    options = [option for choice in choices for option in choice.options]
    # "You may (…) or (…)" with an outcome for each leaves no third way.
    if len(options) == len(outcomes) + 1 > 2 and not options[-1].name:
        choices[-1].options.remove(options.pop())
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


def _choice_in_the_story(card: Card, outcomes: list[Item], words: Lexicon) -> list[Choice]:
    """A sentence names the options without labels. The outcomes are headed "A" or "Yes:"."""
    heads = [item.label or _head(item.lines[0]) for item in outcomes]
    if not all(heads) or len(set(heads)) < len(heads):
        return []
    asked = [words.words(step.text) for step in card.now.steps if isinstance(step, Story)]
    for sentence in asked if all(item.label for item in outcomes) else []:
        offer = words.match("<opens_options>", sentence.plain)
        ways = re.split(
            words.pattern(r",? <or> |, "), sentence.part(offer.end() if offer else 0).text.rstrip(".?!")
        )
        if (
            len(ways) == len(heads)
            and words.has("or", sentence.plain)
            and (offer or sentence.plain[-1] == "?")
        ):
            heads = [ways[sorted(item.label for item in outcomes).index(item.label)] for item in outcomes]
    options = [Option(item.label, head, Passage()) for item, head in zip(outcomes, heads, strict=True)]
    card.now.steps.append(choice := Choice(sorted(options, key=lambda option: option.label)))
    return [choice]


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
