"""Text in the typed format → cards."""

import re
from dataclasses import replace

from narrator.box.effects import Effect
from narrator.box.formulas import transcript
from narrator.box.formulas.card import Action, Branch, Card, Choice, Left, Option, Passage, Story, for_the_ear
from narrator.box.formulas.clauses import says, says_only, starts_formula
from narrator.box.formulas.lexicon import Lexicon, lexicon
from narrator.box.formulas.openings import split_name
from narrator.box.formulas.outcomes import add_outcomes
from narrator.box.formulas.passages import Setting, read_passage
from narrator.box.formulas.sentences import sentences
from narrator.box.formulas.structure import FIRST_LABELS, Decision, Item, Part, Structure
from narrator.language import Language, Problem

LONGEST_CARD = 8000
_BEFORE_SECOND = {"B": "A", "2": "1"}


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
    add_outcomes(card, [line for line in structure.lines if line.hidden], words)
    return card


def understand_all(source: str, language: Language) -> list[Card]:
    """The cards and sections of a page or of a typed file."""
    return [understand(entry, language) for entry in transcript.split_entries(source, lexicon(language))]


def _action(part: Part, lexicon: Lexicon) -> Action:
    passage = _passage(part, "priced", lexicon)
    name = part.name or _purpose(sentences(passage.text or "…", lexicon)[0], lexicon)
    # The menu has named the action and its price.
    for told in passage.steps[:1]:
        if isinstance(told, Story) and (
            (told.text == passage.text and not part.name) or says(lexicon.words(told.text), "spend")
        ):
            del passage.steps[0]
    return Action(name.capitalize() if name.isupper() else name, passage)


def _purpose(sentence: str, lexicon: Lexicon) -> str:
    """The name in "Spend 4 wood to build a house", or else the whole sentence."""
    if purpose := re.search(lexicon.pattern(r"\b<purpose> .*"), sentence):
        sentence = re.sub(lexicon.pattern(r"\b<purpose_words> "), "", purpose[0])
    return sentence.rstrip(".:")


def _passage(part: Part, setting: Setting, lexicon: Lexicon) -> Passage:
    said = [sentence for line in part.lines for sentence in sentences(line, lexicon)]
    calls = [i for i, sentence in enumerate(said) if lexicon.words(sentence).has("<call_to_decide>")]
    is_whole = part.decisions and part.decisions[0].options[0].label in FIRST_LABELS
    cut = calls[0] + 1 if calls and (part.deciding or part.decisions) and not is_whole else len(said)
    passage = read_passage(part.lines if cut == len(said) else [" ".join(said[:cut])], setting, lexicon)
    # After the call to decide, a formula may belong to an option that we did not recognise.
    for sentence in [*said[cut:], *(each for line in part.undecided for each in sentences(line, lexicon))]:
        steps = read_passage([sentence], "outcome", lexicon).steps
        is_safe = all(
            isinstance(s, Story | Left | Choice) or s in (Effect("keep"), Effect("discard")) for s in steps
        )
        passage.steps += steps if is_safe else [Left(sentence)]
        passage.text = f"{passage.text} {sentence}".strip()
    for decision in part.decisions:
        _restore_lost_label(decision, lexicon)
        options = [_option(item, decision, lexicon) for item in decision.options]
        _settle_mere_amounts(options, lexicon)
        if setting == "drawn":
            _move_price_to_its_option(passage, options, lexicon)
        is_told = decision.lead and not lexicon.words(decision.lead).match("<opens_options>$|<verb>$")
        lead = [f"{decision.lead} …"] if is_told else []
        match read_passage(lead, setting, lexicon).steps:
            case [Branch()]:  # "If you have 3 gold, you may (A) … or (B) …. Otherwise, …"
                both = read_passage(lead + decision.after, setting, lexicon)
                both.branches[0].then.steps.append(Choice(options))
                passage.steps += both.steps
            case told:
                after = read_passage(decision.after, "outcome", lexicon)
                passage.steps += [*told, Choice(options), *after.steps]
    return passage


def _restore_lost_label(decision: Decision, lexicon: Lexicon) -> None:
    """In a sentence, an option whose label was not read has joined the words before it."""
    first, lead = decision.options[0], lexicon.words(decision.lead)
    label = r"(?: [¤¿]| [1-2ab](?! <goods>| ¤))?"
    if decision.lead and (before := _BEFORE_SECOND.get(first.label)):
        decision.lead = ""
        decision.options.insert(0, Item(before, [lead.after(lead.match(f"<opens_options>{label}")).text]))
    elif decision.lead and len(decision.options) == 1:
        text = lexicon.words(" ".join(first.lines))
        if joint := text.find(f"<or>(?!.* <or> ){label}"):
            first.lines = [text.part(0, joint.start()).text]
            decision.options.append(Item(chr(ord(first.label) + 1), [text.after(joint).text]))


def _settle_mere_amounts(options: list[Option], lexicon: Lexicon) -> None:
    """ "(A) gather 1 food or (B) 1 wood": an option without a verb does what the others do."""
    mere = [o.passage for o in options if lexicon.words(o.passage.text).match("<some>(?: [.?!])?$")]
    kinds = {e.kind for each in options if each.passage not in mere for e in each.passage.effects[:1]}
    for passage in (passage for passage in mere if passage.effects):
        is_clear = kinds in ({"gain"}, {"lose"}, {"spend"})
        passage.steps = (
            [replace(e, kind=min(kinds)) for e in passage.effects] if is_clear else [Left(passage.text)]
        )


def _move_price_to_its_option(passage: Passage, options: list[Option], lexicon: Lexicon) -> None:
    """ "It costs 2 gold. Do you (A) pay or (B) leave?" """
    price = [effect for effect in passage.effects if effect.kind == "spend"]
    payers = [o.passage for o in options if not o.passage.effects and lexicon.words(o.name).has("<giving>")]
    if len(payers) == 1 and lexicon.words(passage.text).has("<costs>"):
        passage.steps = [step for step in passage.steps if step not in price]
        payers[0].steps[:0] = price


def _option(item: Item, decision: Decision, lexicon: Lexicon) -> Option:
    lines = [line for line in item.lines if line]
    # "(A) help him or (B) walk on" leaves the "or" with the first option.
    lines[-1:] = [
        re.sub(lexicon.pattern(r",?(?:(?: <or>| <and>)(?: <opens_options>)?)?$"), "", line, flags=re.I)
        for line in lines[-1:]
    ]
    # "Gain (A) 2 wood or (B) 1 ore"
    whole = f"{decision.lead} {''.join(lines[:1])}"
    if 0 < len(decision.lead.split()) < 3 and starts_formula(lexicon.words(whole)):
        lines[:1] = [whole]
    text = " ".join(lines)
    name, _ = split_name(lexicon.words(text))
    first = next(iter(sentences(text, lexicon)), item.label).rstrip(".:?")
    # In "Ihm 2 Holz geben", the price is part of the name.
    if not name or re.match(r" [\d[]", text[len(name) :]):
        name = first
    passage = read_passage(lines, "priced", lexicon)
    # Whoever chose the option has just said its name.
    if passage.steps and isinstance(told := passage.steps[0], Story) and told.text.startswith(name):
        after = read_passage([told.text.removeprefix(name).lstrip(".:!?…·-–— ")], "priced", lexicon)
        passage.steps[:1] = [step for step in after.steps if isinstance(step, Story)]
    # The menu names the price, so "Spend 1 food and feed him" and "feed him for 1 food" are "feed him".
    deed = re.split(lexicon.pattern(r",? (?:<and> |(?=<purpose> ))"), name, maxsplit=1)
    is_a_deed = len(deed) > 1 and not lexicon.words(deed[1]).has(r"^<count>|\d+|¤")
    if is_a_deed and says_only(lexicon.words(deed[0]), "spend"):
        name = _purpose(deed[1], lexicon) if lexicon.words(deed[1]).match("<purpose>") else deed[1]
    words, is_paid = lexicon.words(name), any(effect.kind == "spend" for effect in passage.effects)
    if is_paid and not starts_formula(words) and (price := words.find("(?!^)<in_exchange> <some>$")):
        name = words.without(price).text
    return Option(item.label, name, passage)
