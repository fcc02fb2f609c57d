"""`narrator read`: what the narrator makes of one photo."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from narrator.box.effects import GOODS, Effect
from narrator.cli.options import LangOption, message_language
from narrator.language import wording

if TYPE_CHECKING:
    from narrator.box.formulas import Card, Passage
    from narrator.box.reading import Reading

app = typer.Typer()


@app.command("read")
def read(
    image: Annotated[
        Path, typer.Argument(metavar="IMAGE", help="A photo of a card or a story page, or a typed card.")
    ],
    lang: LangOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, outcomes included.")] = False,
    outcomes: Annotated[bool, typer.Option("--outcomes", help="Print the outcomes too.")] = False,
    answers: Annotated[
        list[str] | None,
        typer.Option("--answer", metavar="yes|no", help="Answer the question that the last call asked."),
    ] = None,
) -> None:
    """Read a photo of a card or a story page."""
    from narrator.box.library import Library

    replies = [_is_yes(answer) for answer in answers or []]
    reading = Library(message_language()).read(image, learning=False)
    for reply in replies:
        reading = reading.answered(reply)
    if as_json:
        print(json.dumps(describe(reading), ensure_ascii=False))
    else:
        print("\n\n".join(filter(None, _paragraphs(reading, outcomes))))


def _is_yes(answer: str) -> bool:
    if answer.lower() not in ("yes", "no", "ja", "nein"):
        raise typer.BadParameter(f"{answer!r} is neither yes nor no", param_hint="--answer")
    return answer.lower() in ("yes", "ja")


def _paragraphs(reading: "Reading", outcomes: bool) -> list[str]:
    say = wording(reading.language).say
    told = [card.source if outcomes else card.text for card in reading.cards]
    for passage, hidden in (each for card in reading.cards for each in card.passages()):
        if outcomes or not hidden:
            told += [f"{say('reading.left')} {text}" for text in passage.left]
            told += [f"{say('reading.doubt')} {doubt.printed}" for doubt in passage.doubts]
    if reading.question:
        told.append(f"{reading.question.say} (--answer yes|no)")
    elif reading.held_back and not outcomes:
        told.append(say("reading.held-back", count=len(reading.held_back)))
    return told


def describe(reading: "Reading") -> dict[str, Any]:
    # Nothing on a page applies until one of its sections is called for.
    entries = [card for card in reading.cards if card.section] or reading.cards
    now = entries[0].now.effects if len(entries) == 1 and not reading.question else []
    question = reading.question
    return {
        "text": reading.text,
        "held_back": reading.held_back,
        "effects": [
            _effect(effect)
            for effect in now
            if effect.kind in ("gain", "lose") and effect.what in GOODS and not effect.per
        ],
        "question": {"kind": question.kind, "say": question.say} if question else None,
        "entries": [_entry(card) for card in reading.cards],
    }


def _entry(card: "Card") -> dict[str, Any]:
    return {
        "title": card.title,
        "number": card.number,
        "section": card.section,
        "now": _passage(card.now),
        "actions": [{"name": action.name, **_passage(action.passage)} for action in card.actions],
        "year_end": _passage(card.year_end) if card.year_end else None,
    }


def _passage(passage: "Passage") -> dict[str, Any]:
    """Without the outcomes' text, which stands under `held_back` alone."""
    return {
        "effects": [_effect(effect) for effect in passage.effects],
        "left_to_players": passage.left,
        "doubts": [
            {"kind": "resource" if doubt.icon else doubt.kind, "printed": doubt.printed}
            for doubt in passage.doubts
        ],
        "conditions": [
            {
                "printed": each.condition.printed,
                "then": _passage(each.then),
                "otherwise": _passage(each.otherwise),
            }
            for each in passage.branches
        ],
        "decisions": [
            [{"label": option.label, "name": option.name, **_passage(option.passage)} for option in options]
            for options in passage.decisions
        ],
    }


def _effect(effect: Effect) -> dict[str, Any]:
    if effect.at:
        return {effect.kind: {effect.what: effect.amount}, "at": effect.at}
    if effect.per:
        limit = {"up_to": effect.up_to} if effect.up_to else {}
        return {
            f"{effect.kind}_each": {effect.what: effect.amount},
            "per": effect.per,
            "every": effect.every,
            **limit,
        }
    if effect.amount:
        return {effect.kind: {effect.what: effect.amount}}
    return {
        effect.kind: {"name": effect.what, "colour": effect.colour} if effect.colour else effect.what or True
    }
