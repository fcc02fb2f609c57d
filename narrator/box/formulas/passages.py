"""How the sentences of a passage hang together: which apply, on what condition, and which are left."""

import re
from typing import Literal, NamedTuple

from narrator.box.effects import Effect
from narrator.box.formulas.card import (
    LEFT_OPEN,
    NEW_ICON,
    Branch,
    Choice,
    Condition,
    Doubt,
    Fact,
    Left,
    Passage,
    Step,
    Story,
)
from narrator.box.formulas.clauses import is_instruction
from narrator.box.formulas.facts import read_condition
from narrator.box.formulas.instructions import declinable, icon_doubts, lost_price, read_instruction
from narrator.box.formulas.lexicon import ICON, SMUDGE, Lexicon, Words

# An option or action may have a bare price: "4 wood, 1 gold".
Setting = Literal["drawn", "priced", "outcome"]
_SENTENCE_END = re.compile(
    r"""(?<!\[)(?<!\bNr)(?<!\bNo)(?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bmax)(?<!\bmind)"""
    r"""[.!?…]+["'“”«»’)]*(?:\s+|(?=[A-ZÄÖÜ][a-zäöü]))"""
    r"|(?<=[a-zäöüß\d\]]) (?=(?P<word>[A-ZÄÖÜ][a-zäöü]+),? )"
)
_QUOTES = re.compile('["„“”«»]')
_DEEPEST = 4
_LONGEST_CONDITION = 80  # tokens, with what follows from it


class _Sentence(NamedTuple):
    words: Words
    # What it opens with: a condition, or a word that takes up the one before.
    head: Condition | Literal["yes", "no"] | None
    body: Words
    quoted: bool = False


def sentences(line: str, lexicon: Lexicon) -> list[str]:
    found, start = [], 0
    for end in _SENTENCE_END.finditer(line):
        if end["word"] and not _lost_its_stop(line[start : end.start()], end["word"], lexicon):
            continue
        inside_number = line[end.end() :][:1].isdigit() and lexicon.match(
            r".*<before_section>[^.]* \d+$", lexicon.plain(line[start : end.start()])
        )
        if not inside_number:
            found.append(line[start : end.end()].strip())
            start = end.end()
    return [sentence for sentence in (*found, line[start:].strip()) if sentence]


def _lost_its_stop(before: str, capital: str, lexicon: Lexicon) -> bool:
    """After one order, the next shows by its capital letter."""
    opens = lexicon.match("<imperative>|<if>|<otherwise>|<for_all>", lexicon.plain(capital))
    return bool(opens) and lexicon.has("verb", lexicon.plain(before))


def read_passage(lines: list[str], setting: Setting, lexicon: Lexicon) -> Passage:
    said: list[_Sentence] = []
    for line in lines:
        quoted = False
        for printed in sentences(line, lexicon):
            words = lexicon.words(printed)
            # In an action, "once there are 3 marks" is checked there and then. Elsewhere it waits.
            words = lexicon.reworded(words, "^<once>", lexicon.word("if")) if setting == "priced" else words
            # "If …, gain 1 gold; otherwise lose 1" is read as two sentences.
            turn = lexicon.find("[,;\\-] <otherwise>", words.plain)
            parts = (words.part(0, turn.start()), words.part(turn.start() + 1)) if turn else (words,)
            parts = parts if is_instruction(words.plain, lexicon) else (words,)
            said += [_Sentence(w, None, w, True) if quoted else _headed(w, lexicon) for w in parts]
            # OCR drops quotation marks, so an open one counts only if the line also closes it.
            quoted ^= len(_QUOTES.findall(printed)) % 2 == 1 and len(_QUOTES.findall(line)) % 2 == 0
    return Passage(_Reader(said, setting, lexicon).steps, " ".join(lines))


def _headed(words: Words, lexicon: Lexicon) -> _Sentence:
    words = words.part(2) if lexicon.match(rf"[{ICON}\-] (?:<if>|<otherwise>)", words.plain) else words
    for head, word in (("no", "otherwise"), ("yes", "in_that_case")):
        if found := lexicon.match(f"<{word}>(?: [,:])?", words.plain):
            return _Sentence(words, head, words.part(found.end()))  # type: ignore[arg-type]
    if lexicon.match("<offer>|<only> <if> [^,:]*$", words.plain) or len(words.tokens) > _LONGEST_CONDITION:
        return _Sentence(words, None, words)
    if found := lexicon.match(
        r"(?:<filler>(?: ,)? |<only> )?(?:<if> |<unless> |(?=(?:<asking>|<rolled>) ))\S+", words.plain
    ):
        # The condition ends where its formula starts, or else at its last comma.
        cuts = [at for at, token in words.places.items() if at > found.end()]
        cut = next((at for at in cuts if _starts_body(words, at, lexicon)), None)
        stop = lexicon.find("[:?]|,(?!.* ,)", words.plain)
        # An order that is not understood is still no part of the condition.
        if (order := lexicon.find(",(?= (?:<filler> )?<verb>)", words.plain)) and order.end() < (cut or 0):
            cut = order.end()
        # "If you have 8 wood, all stay snug: gain …"
        comma = words.plain.find(" , ") + 2
        is_counted = comma > 1 and all(
            fact.quantity for fact in _condition(words.part(0, comma), lexicon).facts
        )
        if is_counted and not lexicon.find(
            "<and>|<or>|<instruction>|<if>", words.part(comma, cut or 0).plain
        ):
            cut = comma
        if cut := cut or (stop.end() if stop else 0):
            return _Sentence(words, _condition(words.part(0, cut), lexicon), words.part(cut))
    found = lexicon.find("(?:[,(] )?(?:<only> )?(?:<if>|<unless>)", words.plain)
    if found and read_instruction(body := words.part(0, found.start()), False, lexicon):
        return _Sentence(words, _condition(words.part(found.start()), lexicon), body)
    return _Sentence(words, None, words)


def _starts_body(words: Words, position: int, lexicon: Lexicon) -> bool:
    marked = words.plain[position - 2] in ",:?" or lexicon.match("<verb>|<filler>", words.plain, position)
    return bool(marked and read_instruction(words.part(position), False, lexicon))


def _condition(words: Words, lexicon: Lexicon) -> Condition:
    found = lexicon.match(
        r"(?:[,(] )?(?:<filler>(?: ,)? |<only> )?((?:(<unless> )|<if> )?(.*?))(?: [,:.!?)])*$", words.plain
    )
    assert found
    printed = words.part(*found.span(1)).text + "?" * words.plain.endswith("?")
    condition = read_condition(printed, words.part(*found.span(3)), lexicon)
    if found[2]:
        return Condition(printed, tuple(fact.opposite() for fact in condition.facts), not condition.needs_all)
    return condition


def _may_count_its_icon(condition: Condition, lexicon: Lexicon) -> bool:
    texts = (NEW_ICON.sub(f" {lexicon.nouns[what]} ", condition.printed) for what in ("gold", "misfortune"))
    heads = (_headed(lexicon.words(f"{text.rstrip(',')},"), lexicon).head for text in texts)
    return any(isinstance(head, Condition) and all(fact.quantity for fact in head.facts) for head in heads)


def _hides_an_order(condition: Condition, lexicon: Lexicon) -> bool:
    """A yes to "If you chip in 2 gold" would waive a cost."""
    plain, is_counted = lexicon.plain(condition.printed), all(fact.quantity for fact in condition.facts)
    has_a_price = lexicon.has("giving", plain) and lexicon.find(r"\d+ <goods>", plain)
    # A German condition ends in its verb: "wenn dort ein Turm klebt".
    has_an_order = lexicon.find(r"(?!^)<imperative>(?= (?!<and> |<or> )[^,:?])", plain)
    return not is_counted and bool(has_a_price or has_an_order)


class _Reader:
    def __init__(self, said: list[_Sentence], setting: Setting, lexicon: Lexicon) -> None:
        self._lexicon, self._setting = lexicon, setting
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
        for index, sentence in enumerate(said):
            self._take(sentence, next((later.head for later in said[index + 1 :] if later.head), None))

    def _take(self, sentence: _Sentence, next_head: object) -> None:
        _, head, body, _ = sentence
        lexicon = self._lexicon
        if isinstance(head, str) and (into := self._way(head)) is not None:
            inner = _headed(body, lexicon)
            if isinstance(inner.head, Condition) and self._chained < _DEEPEST:
                self._chained += 1
                self._branch(inner, inner.head, into, next_head)
            else:
                self._add(
                    into, body, self._read(body) if body.plain else [], next_head == "no" and head == "yes"
                )
        elif isinstance(head, Condition) and self._matters(sentence, head, next_head):
            self._branch(sentence, head, self.steps, next_head)
        else:
            self._plain(sentence, next_head)

    def _way(self, head: str) -> list[Step] | None:
        """After a plain cost, "if you cannot" makes paying it the condition."""
        text, steps, start = self._last
        costs = [
            step for step in steps[start:] if isinstance(step, Effect) and step.kind in ("spend", "lose")
        ]
        if head == "no" and costs and steps is self.steps and self._setting != "priced":
            condition = Condition(text.rstrip("."), tuple(Fact(cost.what, cost.amount) for cost in costs))
            steps[start:] = [branch := Branch(condition, Passage(steps[start:]), Passage())]
            self._ways = {"yes": branch.then.steps, "no": branch.otherwise.steps}
        return self._ways.get(head)

    def _matters(self, sentence: _Sentence, condition: Condition, next_head: object) -> bool:
        """ "If it rains, she stays in" is story."""
        return (
            is_instruction(sentence.body.plain, self._lexicon)
            or any(fact.quantity for fact in condition.facts)
            or sentence.words.plain.endswith(":")
            or (next_head in ("yes", "no") and '"' not in sentence.words.plain)
        )

    def _branch(self, sentence: _Sentence, condition: Condition, into: list[Step], next_head: object) -> None:
        body, lexicon = sentence.body, self._lexicon
        # An icon in the condition is asked about only if it may be something that is counted.
        is_an_icon = NEW_ICON.search(condition.printed) and _may_count_its_icon(condition, lexicon)
        if is_an_icon or _hides_an_order(condition, lexicon):
            doubts = icon_doubts(sentence.words, lexicon)
            self._add(into, sentence.words, [Left(sentence.words.text, doubts)])
            self._ways, self._unsure = {}, "next"
            return
        instead = lexicon.find("<instead>", body.plain)
        body = body.without(*instead.span()) if instead else body
        steps = self._read(body) if body.plain else []
        if any(isinstance(step, Left) for step in steps):
            steps = [Left(body.text, next(step.doubts for step in steps if isinstance(step, Left)))]
        branch, before = Branch(condition, Passage(), Passage()), into[-1] if into else None
        if instead:
            _, earlier, start = self._last
            kept = [step for step in earlier[start:] if isinstance(step, Story)]
            branch.otherwise.steps = [step for step in earlier[start:] if not isinstance(step, Story)]
            earlier[start:] = kept
        # "If you have none" is the other side of "if you have one", and nobody is asked twice.
        [fact, *more] = condition.facts
        if (
            isinstance(before, Branch)
            and fact.quantity
            and not more
            and not instead
            and (before.condition.facts == (fact.opposite(),))
        ):
            way = before.otherwise.steps
        else:
            into.append(branch)
            way = branch.then.steps
            self._ways = {"yes": way, "no": branch.otherwise.steps}
        ways, is_story = self._ways, all(isinstance(step, Story) for step in steps)
        self._add(way, body, steps, holds_on=is_story or next_head == "no")
        self._ways = self._ways if self._open is not None and self._open is not way else ways
        if self._open is None and lexicon.find(":", sentence.words.plain):
            self._unsure = "next"

    def _plain(self, sentence: _Sentence, next_head: object) -> None:
        words, lexicon = sentence.words, self._lexicon
        steps = self._read(words)
        kinds = {step.kind if isinstance(step, Effect) else "" for step in steps}
        # Whether the card stays holds for every way through it, unless another way is still to come.
        is_tied = (self._open is not None and self._awaited(next_head)) or (
            self._unsure == "all" and self._setting == "priced"
        )
        if kinds and kinds <= {"keep", "discard"} and not is_tied:
            self.steps += steps
            return
        is_story = all(isinstance(step, Story) for step in steps) and not lexicon.has("players", words.plain)
        follows_on = self._ways and self._open is None and lexicon.match("<sequel>", words.plain)
        if lexicon.has("instead", words.plain) and not is_story:
            text, earlier, start = self._last
            if not all(isinstance(step, Story) for step in earlier[start:]):
                earlier[start:] = [Left(text)]
        if (self._unsure or sentence.quoted or sentence.head) and is_instruction(words.plain, lexicon):
            steps = [Left(words.text)]
        into = self._last[1] if follows_on else self.steps if self._open is None else self._open
        self._ways = {} if into is self.steps and not is_story else self._ways
        was_open = into is self._open
        self._add(into, words, steps, holds_on=was_open and (is_story or next_head == "no"))
        self._unsure = self._unsure or ("next" if was_open and self._open is None else "")
        if not any(isinstance(step, Effect | Choice) for step in steps):
            self._unsure = self._doubt_after(words.plain, steps)

    def _awaited(self, next_head: object) -> bool:
        return next_head == "no" or not self._open

    def _doubt_after(self, plain: str, steps: list[Step]) -> Literal["", "next", "all"]:
        lexicon = self._lexicon
        lead, colon, rest = plain.partition(" :")
        governs = colon and not rest.startswith(' "') and lexicon.has("condition", lead)
        if (
            self._unsure == "all"
            or governs
            or f"{SMUDGE} {SMUDGE}" in plain
            or lexicon.find("<chance>|<requirement>", plain)
        ):
            return "all"
        asks = plain.endswith("?") and lexicon.has("players", plain) and lexicon.match("<asking>", plain)
        is_left = any(isinstance(step, Left) and not step.doubts for step in steps)
        hangs = (
            asks
            or (is_left and (self._unsure or lexicon.has("offer", plain)))
            or lexicon.match("<or>( [:.])?$", plain)
        )
        return "next" if hangs else ""

    def _read(self, words: Words) -> list[Step]:
        priced, lexicon = self._setting == "priced", self._lexicon
        if words.plain == f"{SMUDGE} {SMUDGE}":  # a whole line, perhaps the head of another action
            return [Left(words.text) if priced else Story(words.text)]
        if (priced or lexicon.has("offer", words.plain)) and (gap := lost_price(words, lexicon)):
            return [gap]
        steps = read_instruction(words, priced, lexicon)
        if steps is not None:
            return steps
        if is_instruction(words.plain, lexicon) or (priced and lexicon.find(f"{ICON}|{SMUDGE}", words.plain)):
            doubts = icon_doubts(words, lexicon)
            # "Mend the roof [?]"
            if (
                priced
                and not doubts
                and (blank := lexicon.find(rf"(?<=[a-z] ){SMUDGE}(?= \.$|$)", words.plain))
            ):
                doubts = (Doubt("amount", Effect("spend"), words.printed, words.span(*blank.span())),)
            return [Left(words.text, () if LEFT_OPEN in words.text else doubts)]
        return [Story(words.text)]

    def _add(self, into: list[Step], words: Words, steps: list[Step], holds_on: bool = False) -> None:
        """`holds_on`: the next sentence goes the same way."""
        self._open = into if holds_on else None
        self._unsure = "all" if self._unsure == "all" else ""
        text, earlier, start = self._last
        is_paid_for = self._setting == "priced" and into is self.steps
        if (
            not is_paid_for
            and _is_bargain(steps)
            and self._lexicon.find("<purpose>|<in_exchange>", words.plain)
        ):
            steps = [declinable(words.text, [step for step in steps if not isinstance(step, Story)])]
        elif self._setting == "drawn" and into is earlier is self.steps and _is_bargain(into[start:] + steps):
            # It may be an action whose symbol was lost, and is never automatic.
            name = f"{text} {words.text}" if _is_cost(into[start:]) else words.text
            cut = start if _is_cost(into[start:]) else len(into)
            steps, into[cut:] = [declinable(name, into[cut:] + steps)], []
        self._last = words.text, into, len(into)
        into += steps
        if steps and isinstance(offer := steps[-1], Choice) and not offer.options[-1].name:
            taken = offer.options[0].passage.steps
            self._ways = {"no": offer.options[-1].passage.steps} | (
                {"yes": taken} if len(offer.options) == 2 else {}
            )
            # "You may spend 2 wood. Gain 1 gold."
            self._open = taken if len(offer.options) == 2 and _is_cost(taken) else self._open


def _is_cost(steps: list[Step]) -> bool:
    return bool(steps) and all(isinstance(step, Effect) and step.kind == "spend" for step in steps)


def _is_bargain(steps: list[Step]) -> bool:
    kinds = [step.kind for step in steps if isinstance(step, Effect)]
    return kinds[:1] == ["spend"] and bool(set(kinds) - {"spend", "keep", "discard"})
