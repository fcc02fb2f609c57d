"""What the ear hands to the dialogue, and whether that is acted on, asked back or ignored."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from narrator.phrases.vocabulary import Match

_WORTH_ASKING_IN_A_DEBATE = 0.75


@dataclass(frozen=True, eq=False)
class WordPrint:
    """How a wording sounded, as a vector. Only the ear can do anything with it."""

    wording: str
    sound: Any


@dataclass(frozen=True)
class Heard:
    """One utterance. Without a match it is either a missed answer or talk at the table."""

    text: str
    match: Match | None = None
    sure: bool = False  # act on the match without asking "Did you say ...?"
    attempt: bool = False  # no match, but it sounded like a try at an answer rather than like talk
    addressed: bool = False  # began with "Narrator, ...", whether or not the rest was understood
    mentions_answer: bool = False  # talk that contains an option: a debate is under way
    amid_talk: bool = False  # the table has been talking, about whatever, just before
    over_narration: bool = False  # began while the narrator was speaking
    final: bool = True  # false while the speaker may still go on, and so change its meaning
    provisional: bool = False  # by a lesser ear, while the main one is being fetched
    word_print: WordPrint | None = field(default=None, compare=False)

    def as_addressed(self) -> "Heard":
        return replace(self, addressed=True, match=self.match and replace(self.match, addressed=True))


def judge(heard: Heard, debated: bool, is_answer: bool = True) -> Literal["act", "ask", "ignore"]:
    """`debated`: the table has been talking about the options. A command may interrupt the narrator."""
    match = heard.match
    if match is None:
        return "ignore"
    # Any sentence of a lively table may happen to mean an option.
    stray = heard.amid_talk and match.guessed and not match.addressed
    if stray or not heard.sure or match.certainty != "plain":
        # Over the narration it is too likely the narrator's own voice, and no reason to break off the story.
        too_weak = heard.over_narration or ((debated or stray) and match.chance < _WORTH_ASKING_IN_A_DEBATE)
        return "ignore" if too_weak and not (match.addressed and heard.sure) else "ask"
    if match.addressed:
        return "act"
    if heard.over_narration and match.guessed and not is_answer:
        return "ignore"
    doubtful = (heard.over_narration and is_answer) or (debated and match.bare and match.phrase.reveals)
    return "ask" if doubtful else "act"
