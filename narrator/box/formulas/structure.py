"""A card's lines, sorted into what happens now, options, outcomes, actions and the year's end."""

import re
from dataclasses import dataclass, field, replace

from narrator.box.formulas.clauses import says, says_only, starts_formula
from narrator.box.formulas.lexicon import Lexicon, Words
from narrator.box.formulas.openings import Opening, is_title, named, split_name
from narrator.box.formulas.sentences import sentences
from narrator.box.formulas.transcript import Line

FIRST_LABELS = ("A", "1")


@dataclass
class Item:
    """An option."""

    label: str
    lines: list[str]


@dataclass
class Decision:
    options: list[Item] = field(default_factory=list)
    # The start of the sentence in which the options stand.
    lead: str = ""
    # Lines that hold whichever option is taken, and are told after its outcome.
    after: list[str] = field(default_factory=list)
    is_closed: bool = False


@dataclass
class Part:
    name: str = ""
    lines: list[str] = field(default_factory=list)
    decisions: list[Decision] = field(default_factory=list)
    # Lines after a call to decide that are no option. Their effects may belong to one.
    undecided: list[str] = field(default_factory=list)
    deciding: bool = False

    @property
    def options(self) -> list[Item]:
        """Of its last decision."""
        return self.decisions[-1].options if self.decisions else []


class Structure:
    def __init__(self, lines: list[Line], lexicon: Lexicon) -> None:
        self._words, self._lexicon = lexicon.words, lexicon
        self.title = self.number = self.section = ""
        self.is_event = False
        self.now = self._part = Part()
        self.actions: list[Part] = []
        self.year_end: Part | None = None
        # The lines again, with those hidden that only their wording shows to be outcomes.
        self.lines: list[Line] = []
        self._option: Item | None = None
        # Whether the line before is an outcome by its wording, or by its ">".
        self._in_outcome = self._was_marked = False
        self._lead = ""
        letters = [letter for line in lines for letter in line.text if letter.isalpha()]
        self._all_capitals = sum(map(str.isupper, letters)) > 0.8 * len(letters)
        self._stays = any(says(line.words, "keep") for line in lines)
        self._has_outcomes = any(line.hidden for line in lines)
        for index, line in enumerate(lines):
            self._take(line, lines[index + 1 :])

    def _take(self, line: Line, later: list[Line]) -> None:
        item = self._opening(line, later)
        hidden = line.hidden or (not line.shown and self._reads_as_outcome(line, item, later))
        self._in_outcome = hidden and not line.hidden and not self._was_marked
        self._was_marked = line.hidden or (hidden and not self._in_outcome)
        self.lines.append(replace(line, hidden=hidden, inline=line.inline and not hidden))
        leads = bool(later) and later[0].inline
        if hidden:
            self._option = None
            for decision in self._part.decisions[-1:]:
                decision.is_closed = True
        elif item.kind == "number":
            self._take_number(item, leads)
            self.is_event |= not item.rest and line.words.has("<event>")
        elif leads and item.kind not in ("option", "action", "year_end"):
            self._take_lead(line)
        elif not self._take_title(line, item) and not self._start_part(item):
            self._take_line(line, item)

    def _opening(self, line: Line, later: list[Line]) -> Opening:
        """ "A Quiet Day" is a title, unless an option B is next. On a card in capitals, they mark nothing."""
        kind, label = (
            line.opening.kind,
            next((e.opening.name for e in later if e.opening.kind == "option"), ""),
        )
        is_article = line.text.startswith("A ") and label != "B" and not (self._part.deciding or line.hidden)
        is_text = (kind == "option" and is_article) or (kind == "heading" and self._all_capitals)
        return Opening("text", "", line.text) if is_text else line.opening

    def _reads_as_outcome(self, line: Line, item: Opening, later: list[Line]) -> bool:
        """A black-and-white copy has no green boxes, but an outcome still repeats its option's label."""
        if item.kind == "option":
            is_repeated = any(option.label == item.name for option in self._part.options)
            return self._in_outcome or (is_repeated and not self._part.deciding)
        if item.kind in ("outcome", "action", "year_end", "number"):
            return item.kind == "outcome"
        return self._in_outcome or (self._was_marked and not self._ends_outcomes(line, item, later))

    def _ends_outcomes(self, line: Line, item: Opening, later: list[Line]) -> bool:
        """What follows an outcome is a part of it, unless it shows itself to be something else."""
        if later and not later[0].hidden and later[0].opening.name in FIRST_LABELS:
            return self._calls_to_decide(line.words)
        is_other = (item.kind == "heading" and self._stays) or says_only(line.words, "keep", "discard")
        return is_other and not any(each.hidden for each in later)

    def _take_number(self, item: Opening, leads: bool) -> None:
        if "." in item.name:
            self.section = self.section or item.name
        else:
            self.number = self.number or item.name
        rest = Line(self._words(item.rest))
        if item.rest and leads:
            self._take_lead(rest)
        elif item.rest and not self._take_title(rest, Opening("text", "", item.rest)):
            self._take_text(rest)

    def _take_lead(self, line: Line) -> None:
        """Its last sentence goes on with options."""
        *whole, self._lead = sentences(line.text, self._lexicon)
        if whole:
            self._take_text(line.saying(" ".join(whole)))
        self._part.deciding = True

    def _take_title(self, line: Line, item: Opening) -> bool:
        if self.title or self.now.lines or self.now.decisions or self._part is not self.now:
            return False
        words = self._words(line.body)
        stands_alone = item.kind in ("text", "symbol") or (item.kind == "heading" and not item.rest)
        if (
            stands_alone
            and is_title(line.body)
            and not starts_formula(words)
            and re.search("[a-z]{2}", words.plain)
        ):
            self.title = line.body
        return bool(self.title)

    def _start_part(self, item: Opening) -> bool:
        item = self._unmarked_action(item) or item
        is_a_name = item.kind == "heading" and not self._words(item.name).has("^<now>$|^<or>$|<decision>")
        if item.kind == "year_end":
            self._part = self.year_end = self.year_end or Part()
        elif item.kind == "action" or is_a_name:
            self._part = Part(item.name)
            self.actions.append(self._part)
        else:
            return False
        self._option = None
        if item.rest:
            self._take_text(Line(self._words(item.rest)))
        return True

    def _unmarked_action(self, item: Opening) -> Opening | None:
        """ "Chop wood: Gain 2 wood" on a card that stays in play, or behind an icon that we do not know."""
        if self._part.deciding or self._option or item.kind not in ("text", "symbol"):
            return None
        has_icon, words = item.kind == "symbol", self._words(item.rest)
        if not (named(item.rest) or (has_icon and re.fullmatch(r"[^.!?]+", words.plain))):
            return None
        name, rest = split_name(words)
        if not name or self._words(name).has("<condition>|<decision>|<now>|<marks>|^<occasion>"):
            return None
        is_action = has_icon or ((self.actions or self._stays) and starts_formula(self._words(rest)))
        return Opening("action", name, rest) if is_action else None

    def _take_line(self, line: Line, item: Opening) -> None:
        if item.kind != "option":
            self._take_text(line, item.rest if item.kind == "symbol" else None)
            return
        # An option inside a sentence ends with it.
        own, *rest = sentences(item.rest, self._lexicon) if line.inline and item.rest else [item.rest]
        decision = self._add_option(item.name, own)
        if line.inline and own[-1:] in ".!?":
            self._option, decision.is_closed = None, True
            decision.after += [" ".join(rest)] * bool(rest)

    def _take_text(self, line: Line, behind_bullet: str | None = None) -> None:
        part, words = self._part, line.words
        if words.match(r"(?:\W )*<or>(?: \W)*$"):
            self._take_or()
        elif says_only(words, "keep", "discard") and not self._belongs_to_option(line):
            (self.now if says_only(words, "keep") else part).lines.append(line.text)
        elif part.decisions and (part.decisions[-1].is_closed or (line.apart and words.match("<for_all>"))):
            part.decisions[-1].after.append(line.text)
            part.deciding = self._calls_to_decide(words)
        elif self._is_unlabelled_option(line, behind_bullet):
            self._add_option("", behind_bullet or line.text)
        elif self._option and (not line.apart or not any(self._option.lines)):
            self._option.lines.append(line.text)
        else:
            self._option = None
            (part.undecided if part.deciding or part.decisions else part.lines).append(line.text)
            part.deciding = part.deciding or self._calls_to_decide(words)

    def _belongs_to_option(self, line: Line) -> bool:
        """Every way through a card says whether it stays. If only the last option seems to, it is for all."""
        if self._option is None or line.apart:
            return False
        others = " ".join(text for option in self._part.options[:-1] for text in option.lines)
        return not others or says(self._words(others), "keep", "discard")

    def _take_or(self) -> None:
        part = self._part
        if not part.decisions and (before := part.undecided or part.lines):
            self._add_option("", before.pop())
        self._option, part.deciding = None, False
        if part.decisions and not part.options[-1].label:
            self._add_option("", "")

    def _calls_to_decide(self, words: Words) -> bool:
        asks = self._has_outcomes and words.plain.endswith(("?", ":"))
        return asks or words.reworded('" (?:[^"]* )?"', "").has("<call_to_decide>")

    def _is_unlabelled_option(self, line: Line, behind_bullet: str | None) -> bool:
        option = self._option
        # Under a labelled option, bullets may list its effects.
        if option and behind_bullet and not (option.label and starts_formula(self._words(behind_bullet))):
            return True
        # No decision has a single option, so the second one's label was lost.
        follows = option and any(option.lines) and (not option.label or len(self._part.options) == 1)
        if not (self._part.deciding or follows):
            return False
        if (behind_bullet and not option) or named(line.text):
            return not self._calls_to_decide(line.words)
        return is_title(line.text) and not starts_formula(line.words)

    def _add_option(self, label: str, text: str) -> Decision:
        part = self._part
        if not part.decisions and label in FIRST_LABELS:  # so no option stood before it
            part.lines, part.undecided = part.lines + part.undecided, []
        if not part.decisions or part.deciding:
            part.decisions.append(Decision(lead=self._lead))
        part.deciding, part.decisions[-1].is_closed, self._lead = False, False, ""
        self._option = Item(label, [text])
        part.options.append(self._option)
        return part.decisions[-1]
