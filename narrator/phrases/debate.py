"""When something heard is acted on at once, and when the narrator asks back first."""

from narrator.phrases.heard import Heard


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
