"""How the sentences of a passage hang together: which apply, on what condition, and which are left."""

from typing import Literal

from narrator.box.effects import Effect
from narrator.box.formulas.card import NEW_ICON, Branch, Choice, Condition, Fact, Left, Passage, Step, Story
from narrator.box.formulas.clauses import is_instruction
from narrator.box.formulas.instructions import declinable, left, read_sentence, without_story
from narrator.box.formulas.lexicon import SMUDGE, Lexicon, Words
from narrator.box.formulas.sentences import Head, Sentence, headed, headed_sentences

# An option or action may have a bare price: "4 wood, 1 gold".
Setting = Literal["drawn", "priced", "outcome"]
_DEEPEST = 4


def read_passage(lines: list[str], setting: Setting, lexicon: Lexicon) -> Passage:
    said = [each for line in lines for each in headed_sentences(line, setting == "priced", lexicon)]
    reader = _Reader(setting)
    for index, sentence in enumerate(said):
        reader.take(sentence, next((later.head for later in said[index + 1 :] if later.head), None))
    return Passage(reader.steps, " ".join(lines))


class _Reader:
    def __init__(self, setting: Setting) -> None:
        self._setting, self._priced = setting, setting == "priced"
        self.steps: list[Step] = []
        # Where "if you do" and "otherwise" lead: into the last condition or offer.
        self._ways: dict[str, list[Step]] = {}
        # Where a sentence with no such word goes, if not into `steps`.
        self._open: list[Step] | None = None
        # After a die roll, an illegible line or a condition that we could not follow, all may hang on it.
        self._unsure: Literal["", "next", "all"] = ""
        # The sentence before, and where its steps begin.
        self._last: tuple[str, list[Step], int] = "", self.steps, 0
        self._chained = 0

    def take(self, sentence: Sentence, next_head: Head) -> None:
        _, head, body, _ = sentence
        if isinstance(head, str) and (into := self._way(head)) is not None:
            inner = headed(body)
            if isinstance(inner.head, Condition) and self._chained < _DEEPEST:
                self._chained += 1
                self._branch(inner, inner.head, into, next_head)
            else:
                self._add(into, body, self._read(body), holds_on=(head, next_head) == ("yes", "no"))
        elif isinstance(head, Condition) and _matters(sentence, head, next_head):
            self._branch(sentence, head, self.steps, next_head)
        else:
            self._plain(sentence, next_head)

    def _read(self, words: Words) -> list[Step]:
        return read_sentence(words, self._priced) if words.plain else []

    def _way(self, head: str) -> list[Step] | None:
        """After a plain cost, "if you cannot" makes paying it the condition."""
        text, steps, start = self._last
        costs = [effect for effect in Passage(steps[start:]).effects if effect.kind in ("spend", "lose")]
        if head == "no" and costs and steps is self.steps and not self._priced:
            condition = Condition(text.rstrip("."), tuple(Fact(cost.what, cost.amount) for cost in costs))
            steps[start:] = [branch := Branch(condition, Passage(steps[start:]), Passage())]
            self._ways = {"yes": branch.then.steps, "no": branch.otherwise.steps}
        return self._ways.get(head)

    def _branch(self, sentence: Sentence, condition: Condition, into: list[Step], next_head: Head) -> None:
        words = sentence.words
        if _cannot_be_asked(condition, words.lexicon):
            self._add(into, words, [left(words, [])])
            self._ways, self._unsure = {}, "next"
            return
        instead = sentence.body.find("<instead>")
        body = sentence.body.without(instead)
        steps = self._read(body)
        if unread := [step for step in steps if isinstance(step, Left)]:
            steps = [Left(body.text, unread[0].doubts)]
        branch, before = Branch(condition, Passage(), Passage()), into[-1] if into else None
        if instead:
            _, earlier, start = self._last
            branch.otherwise.steps = without_story(earlier[start:])
            earlier[start:] = [step for step in earlier[start:] if isinstance(step, Story)]
        if isinstance(before, Branch) and not instead and condition.is_opposite_of(before.condition):
            way = before.otherwise.steps  # so that nobody is asked twice
        else:
            into.append(branch)
            way = branch.then.steps
            self._ways = {"yes": way, "no": branch.otherwise.steps}
        ways = self._ways
        self._add(way, body, steps, holds_on=not without_story(steps) or next_head == "no")
        self._ways = self._ways if self._open is not None and self._open is not way else ways
        if self._open is None and words.has(":"):
            self._unsure = "next"

    def _plain(self, sentence: Sentence, next_head: Head) -> None:
        words = sentence.words
        steps = self._read(words)
        kinds = {step.kind if isinstance(step, Effect) else "" for step in steps}
        # Whether the card stays holds for every way through it, unless another way is still to come.
        is_awaited = self._open is not None and (next_head == "no" or not self._open)
        if (
            kinds
            and kinds <= {"keep", "discard"}
            and not (is_awaited or (self._unsure == "all" and self._priced))
        ):
            self.steps += steps
            return
        is_story = not without_story(steps) and not words.has("<players>")
        text, earlier, start = self._last
        if words.has("<instead>") and not is_story and without_story(earlier[start:]):
            earlier[start:] = [Left(text)]
        if (self._unsure or sentence.quoted or sentence.head) and is_instruction(words):
            steps = [Left(words.text)]
        follows_on = self._ways and self._open is None and words.match("<sequel>")
        into = earlier if follows_on else self.steps if self._open is None else self._open
        self._ways = {} if into is self.steps and not is_story else self._ways
        was_open = into is self._open
        self._add(into, words, steps, holds_on=was_open and (is_story or next_head == "no"))
        self._unsure = self._unsure or ("next" if was_open and self._open is None else "")
        if not any(isinstance(step, Effect | Choice) for step in steps):
            self._unsure = self._doubt_after(words, steps)

    def _doubt_after(self, words: Words, steps: list[Step]) -> Literal["", "next", "all"]:
        governs = words.match('(?:[^:]* )?<condition> (?:[^:]* )?:(?! ")')
        if self._unsure == "all" or governs or words.has(f"{SMUDGE} {SMUDGE}|<chance>|<requirement>"):
            return "all"
        asks = words.plain.endswith("?") and words.has("<players>") and words.match("<asking>")
        hangs = Passage(steps).left and (self._unsure or words.has("<offer>"))
        return "next" if asks or hangs or words.match("<or>( [:.])?$") else ""

    def _add(self, into: list[Step], words: Words, steps: list[Step], holds_on: bool = False) -> None:
        """`holds_on`: the next sentence goes the same way."""
        self._open = into if holds_on else None
        self._unsure = "all" if self._unsure == "all" else ""
        text, earlier, start = self._last
        is_paid_for = self._priced and into is self.steps
        if not is_paid_for and _is_bargain(steps) and words.has("<purpose>|<in_exchange>"):
            steps = [declinable(words.text, without_story(steps))]
        elif self._setting == "drawn" and into is earlier is self.steps and _is_bargain(into[start:] + steps):
            # It may be an action whose symbol was lost, and is never automatic.
            name, cut = (f"{text} {words.text}", start) if _is_cost(into[start:]) else (words.text, len(into))
            steps, into[cut:] = [declinable(name, into[cut:] + steps)], []
        self._last = words.text, into, len(into)
        into += steps
        if steps and isinstance(offer := steps[-1], Choice) and not offer.options[-1].name:
            taken, *others, declined = (option.passage.steps for option in offer.options)
            self._ways = {"no": declined} if others else {"no": declined, "yes": taken}
            # "You may spend 2 wood. Gain 1 gold."
            self._open = taken if not others and _is_cost(taken) else self._open


def _matters(sentence: Sentence, condition: Condition, next_head: Head) -> bool:
    """ "If it rains, she stays in" is story."""
    plain = sentence.words.plain
    is_taken_up = plain.endswith(":") or (next_head in ("yes", "no") and '"' not in plain)
    return is_taken_up or is_instruction(sentence.body) or any(fact.quantity for fact in condition.facts)


def _cannot_be_asked(condition: Condition, lexicon: Lexicon) -> bool:
    """A yes to "If you chip in 2 gold" would waive a cost, and a new icon may be a thing that is counted."""
    for noun in ("gold", "misfortune") if NEW_ICON.search(condition.printed) else ():
        text = NEW_ICON.sub(f" {lexicon.nouns[noun]} ", condition.printed).rstrip(",")
        if isinstance(head := headed(lexicon.words(f"{text},")).head, Condition) and head.is_counted:
            return True
    words = lexicon.words(condition.printed)
    has_a_price = words.has("<giving>") and words.has(r"\d+ <goods>")
    # A German condition ends in its verb: "wenn dort ein Turm klebt".
    has_an_order = words.has(r"(?!^)<imperative>(?= (?!<and> |<or> )[^,:?])")
    return not condition.is_counted and (has_a_price or has_an_order)


def _is_cost(steps: list[Step]) -> bool:
    return bool(steps) and all(isinstance(step, Effect) and step.kind == "spend" for step in steps)


def _is_bargain(steps: list[Step]) -> bool:
    kinds = [effect.kind for effect in Passage(steps).effects]
    return kinds[:1] == ["spend"] and bool(set(kinds) - {"spend", "keep", "discard"})
