"""What the ear hands to the dialogue, and when that is asked back before it is acted on."""

from dataclasses import dataclass, replace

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
    final: bool = True  # false while the speaker may still go on, and so change its meaning

    def as_addressed(self) -> "Heard":
        return replace(self, addressed=True, match=self.match and replace(self.match, addressed=True))


def must_confirm(heard: Heard, debated: bool, is_answer: bool = True) -> bool:
    """`debated`: the table has been talking about the options. A command may interrupt the narrator."""
    match = heard.match
    if match is None:
        return False
    if not heard.sure:
        return True
    if match.addressed:
        return False
    return (heard.over_narration and is_answer) or (debated and match.bare and match.phrase.reveals)
