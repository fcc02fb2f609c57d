"""Text → the card it describes: its effects, conditions, options, outcomes and actions.

From the whole to the smallest part, each module uses only those after it:

    understanding   puts a `Card` together
    outcomes        hidden lines → outcomes, each with its option
    structure       lines → title, parts and options
    transcript      the typed format → lines, unwrapped
    openings        how a line announces an option, an action and the like
    passages        sentences → steps under their conditions
    sentences       lines → sentences, each with its condition
    instructions    a sentence → steps, with the choices of "may" and "or"
    clauses         formulas → effects and gaps
    facts           what a condition or a "for each" counts
    lexicon         formulas.yaml, and text made comparable with it
"""

from narrator.box.formulas.card import Card, Doubt, Passage, quoted
from narrator.box.formulas.understanding import understand, understand_all

__all__ = ["Card", "Doubt", "Passage", "quoted", "understand", "understand_all"]
