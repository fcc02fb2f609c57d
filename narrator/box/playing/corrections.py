"""Correcting what was read, without a look at its outcomes."""

import re
from dataclasses import dataclass

from narrator.box.formulas import Card
from narrator.box.playing.grammar import grammar
from narrator.dialogue.inputs import Handed
from narrator.language import Language, Problem

_OUTCOME = ">"


@dataclass(frozen=True)
class Correction(Handed):
    """What the last card really says, in the typed format."""

    text: str


def visible_text(card: Card) -> str:
    shown = "\n".join(line for line in card.source.splitlines() if not line.startswith(_OUTCOME))
    return re.sub(r"\n{3,}", "\n\n", shown).strip()


def with_outcomes(text: str, card: Card) -> str:
    """The corrected text and the card's outcomes, unless the text brings its own."""
    if not text.strip():
        raise Problem("box.empty-correction")
    if any(line.lstrip().startswith(_OUTCOME) for line in text.splitlines()):
        return text
    hidden = "\n".join(line if line.startswith(_OUTCOME) else "" for line in card.source.splitlines())
    return f"{text.strip()}\n\n{hidden.strip()}"


def replacement(sentence: str, language: Language) -> tuple[str, str] | None:
    """The two parts of a typed "replace coat with goat"."""
    found = re.fullmatch(grammar(language).data["replace"], sentence[:500].strip(), re.IGNORECASE)
    return (found[1].strip(" \"'„“”"), found[2].strip(" \"'„“”")) if found else None


def replaced(text: str | None, old: str, new: str) -> str:
    if text is None:
        raise Problem("box.nothing-read")
    result, places = re.subn(rf"(?<!\w){re.escape(old)}(?!\w)", lambda _: new, text, flags=re.IGNORECASE)
    if not (old and places):
        raise Problem("box.not-in-text", text=old)
    return result
