"""What the ear hands to the dialogue."""

from dataclasses import dataclass

from narrator.phrases.vocabulary import Match


@dataclass(frozen=True)
class Heard:
    """One utterance. Without a match it is either a missed answer or talk at the table."""

    text: str
    match: Match | None = None
    sure: bool = False  # act on the match without asking "Did you say ...?"
    attempt: bool = False  # no match, but it sounded like a try at an answer rather than like talk
    addressed: bool = False  # began with "Narrator, ...", whether or not the rest was understood
    mentions_answer: bool = False  # talk that contains an option: a debate is under way
    over_narration: bool = False  # began while the narrator was speaking
