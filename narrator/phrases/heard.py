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


class Debate:
    """Whether the table has been talking about the options of the open question."""

    def __init__(self) -> None:
        self.under_way = False

    def reset(self) -> None:
        """A new question is asked."""
        self.under_way = False

    def note(self, heard: Heard) -> None:
        self.under_way = self.under_way or heard.mentions_answer

    def must_confirm(self, heard: Heard, is_answer: bool = True) -> bool:
        """`is_answer` is false for a standing command, which may interrupt the narrator."""
        match = heard.match
        if match is None:
            return False
        if not heard.sure:
            return True
        if match.addressed:
            return False
        if heard.over_narration and is_answer:
            return True
        return self.under_way and match.bare and match.phrase.reveals
