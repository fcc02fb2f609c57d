"""A card's lines, sorted into what happens now, options, outcomes, actions and the year's end."""

import re
from dataclasses import dataclass, field, replace

from narrator.box.effects import EffectKind
from narrator.box.formulas.clauses import says, starts_formula
from narrator.box.formulas.lexicon import Lexicon
from narrator.box.formulas.marks import Opening, opening
from narrator.box.formulas.passages import sentences
from narrator.box.formulas.transcript import Line

FIRST_LABELS = ("A", "1")


@dataclass
class Item:
    """An option or an outcome."""

    label: str
    lines: list[str]
    printed: list[str] = field(default_factory=list)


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


class Structure:
    def __init__(self, lines: list[Line], lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.title = self.number = self.section = ""
        self.is_event = False
        self.now = Part()
        self.actions: list[Part] = []
        self.year_end: Part | None = None
        self.outcomes: list[Item] = []
        # The lines again, with those hidden that only their wording shows to be outcomes.
        self.lines: list[Line] = []
        self._part = self.now
        self._option: Item | None = None
        # Whether the line before is an outcome by its wording, or by its ">".
        self._in_outcome = self._was_marked = False
        self._lead = ""
        letters = [letter for line in lines for letter in line.text if letter.isalpha()]
        self._all_capitals = sum(map(str.isupper, letters)) > 0.8 * len(letters)
        self._stays = any(self._says(line.text, "keep") for line in lines)
        self._has_outcomes = any(line.hidden for line in lines)
        self._items = items = [opening(line.text, lexicon) for line in lines]
        self._given = lines
        for index, (line, item) in enumerate(zip(lines, items, strict=True)):
            later = [each.name for each in items[index + 1 :] if each and each.kind == "option"]
            # "A Quiet Day" is a title, unless an option B is next.
            article = line.text.startswith("A ") and later[:1] != ["B"] and not self._part.deciding
            shouted = item and item.kind == "heading" and self._all_capitals
            self._take(
                line,
                None if (article and not line.hidden and item and item.kind == "option") or shouted else item,
            )
        self._join_outcomes()

    def parts(self) -> list[Part]:
        return [self.now, *self.actions, *([self.year_end] if self.year_end else [])]

    def _take(self, line: Line, item: Opening | None) -> None:
        hidden = line.hidden or (not line.shown and self._reads_as_outcome(line, item))
        self._in_outcome = hidden and not line.hidden and not self._was_marked
        self._was_marked = line.hidden or (hidden and not self._in_outcome)
        self.lines.append(replace(line, hidden=hidden, inline=line.inline and not hidden))
        leads = any(following.inline for following in self._given[len(self.lines) :][:1])
        if hidden:
            self._take_outcome(line, item)
        elif item and item.kind == "mark":
            self._take_mark(item, leads)
            self.is_event |= not item.rest and self._lexicon.has("event", self._lexicon.plain(line.text))
        elif leads and not (item and item.kind in ("option", "action", "year_end")):
            self._take_lead(line)
        elif not self._take_title(line, item) and not self._start_part(line, item):
            self._take_text(line, item)

    def _take_lead(self, line: Line) -> None:
        """Its last sentence goes on with options."""
        *whole, self._lead = sentences(line.text, self._lexicon)
        if whole:
            self._take_text(replace(line, text=" ".join(whole)), None)
        self._part.deciding = True

    def _reads_as_outcome(self, line: Line, item: Opening | None) -> bool:
        """A black-and-white copy has no green boxes, but an outcome still repeats its option's label."""
        if item and item.kind == "outcome":
            return True
        if item and item.kind == "option":
            labels = [option.label for option in self._options()]
            return self._in_outcome or (item.name in labels and not self._part.deciding)
        if item and item.kind in ("action", "year_end", "mark"):
            return False
        return self._in_outcome or (self._was_marked and not self._ends_outcomes(line, item))

    def _ends_outcomes(self, line: Line, item: Opening | None) -> bool:
        """What follows an outcome is a part of it, unless it shows itself to be something else."""
        index = len(self.lines)
        later = list(zip(self._given[index + 1 :], self._items[index + 1 :], strict=True))
        if any(not each.hidden and first and first.name in FIRST_LABELS for each, first in later[:1]):
            return self._calls_to_decide(self._lexicon.plain(line.text))
        if any(each.hidden for each, _ in later):
            return False
        is_action = item is not None and item.kind == "heading" and self._stays
        return (
            is_action
            or self._says(line.text, "keep", whole=True)
            or self._says(line.text, "discard", whole=True)
        )

    def _options(self) -> list[Item]:
        return self._part.decisions[-1].options if self._part.decisions else []

    def _take_outcome(self, line: Line, item: Opening | None) -> None:
        self._option = None
        for decision in self._part.decisions[-1:]:
            decision.is_closed = True
        last = self.outcomes[-1] if self.outcomes else None
        if item and item.kind in ("option", "outcome"):
            if item.name or item.rest:
                self.outcomes.append(Item(item.name, [item.rest], [line.text]))
        elif last and not self._is_bullet(item) and self._goes_on(last, line):
            last.lines.append(line.text)
            last.printed.append(line.text)
        else:
            self.outcomes.append(
                Item("", [item.rest if item and item.kind == "symbol" else line.text], [line.text])
            )

    def _goes_on(self, last: Item, line: Line) -> bool:
        if not last.lines[-1] or last.lines[-1].endswith(":"):
            return True
        if _named(line.text) and _named(last.lines[0]) and not last.label:
            return False
        has_story = not starts_formula(self._lexicon.plain(last.lines[0]), self._lexicon)
        return not line.apart or (has_story and starts_formula(self._lexicon.plain(line.text), self._lexicon))

    def _is_bullet(self, item: Opening | None) -> bool:
        """A symbol that opens an option or outcome, and not one in a list of effects."""
        if not item or item.kind != "symbol":
            return False
        last = self.outcomes[-1] if self.outcomes else self._option
        in_list = last and last.label and starts_formula(self._lexicon.plain(item.rest), self._lexicon)
        return not in_list

    def _join_outcomes(self) -> None:
        """A paragraph without a label goes on with the outcome before it, unless a label may be missing."""
        options = sum(len(decision.options) for part in self.parts() for decision in part.decisions)
        if sum(bool(outcome.label) for outcome in self.outcomes) < max(options, 2):
            return
        if not self.outcomes[0].label and len(re.findall(r"\w\w+", " ".join(self.outcomes[0].lines))) < 2:
            del self.outcomes[0]  # a smudge, or the card's footer
        joined = self.outcomes[:1]
        for outcome in self.outcomes[1:]:
            if outcome.label:
                joined.append(outcome)
            else:
                joined[-1].lines += outcome.lines
                joined[-1].printed += outcome.printed
        self.outcomes = joined

    def _take_mark(self, item: Opening, leads: bool) -> None:
        if "." in item.name:
            self.section = self.section or item.name
        else:
            self.number = self.number or item.name
        if item.rest and leads:
            self._take_lead(Line(item.rest))
        elif item.rest and not self._take_title(Line(item.rest), None):
            self._take_text(Line(item.rest), None)

    def _take_title(self, line: Line, item: Opening | None) -> bool:
        if self.title or self.now.lines or self.now.decisions or self._part is not self.now:
            return False
        if item and (item.kind not in ("heading", "symbol") or (item.kind == "heading" and item.rest)):
            return False
        text = item.rest if item and item.kind == "symbol" else line.text
        plain = self._lexicon.plain(text)
        if not is_title(text) or starts_formula(plain, self._lexicon) or not re.search("[a-z]{2}", plain):
            return False
        self.title = text
        return True

    def _start_part(self, line: Line, item: Opening | None) -> bool:
        if item and item.kind == "year_end":
            part = self.year_end = self.year_end or Part()
        elif item and (item.kind == "action" or (item.kind == "heading" and self._names_action(item))):
            if self._part in self.actions[-1:] and not self._part.name and not self._part.lines:
                self.actions.pop()
            part = Part(item.name)
            self.actions.append(part)
        elif name := self._unmarked_action(line, item):
            item = Opening("action", name[1], name[2])
            part = Part(item.name)
            self.actions.append(part)
        else:
            return False
        self._part, self._option = part, None
        if item.rest:
            self._take_text(Line(item.rest), None)
        return True

    def _names_action(self, item: Opening) -> bool:
        plain = self._lexicon.plain(item.name)
        return not self._lexicon.match("<now>$|<or>$", plain) and not self._lexicon.has("decision", plain)

    def _unmarked_action(self, line: Line, item: Opening | None) -> re.Match[str] | None:
        """ "Chop wood: Gain 2 wood" on a card that stays in play, or behind an icon that we do not know."""
        if self._part.deciding or self._option or (item and item.kind != "symbol"):
            return None
        name = _named(item.rest if item else line.text) or (item and re.fullmatch(r"([^.!?]+)()", item.rest))
        if not name or any(
            self._lexicon.has(kind, self._lexicon.plain(name[1]))
            for kind in ("condition", "decision", "now", "marks")
        ):
            return None
        if self._lexicon.match("<occasion>", self._lexicon.plain(name[1])):
            return None
        if starts_formula(self._lexicon.plain(name[0]), self._lexicon):
            return None
        stays = self.actions or self._stays
        return (
            name if item or (stays and starts_formula(self._lexicon.plain(name[2]), self._lexicon)) else None
        )

    def _says(self, text: str, wanted: EffectKind, whole: bool = False) -> bool:
        return says(text, wanted, self._lexicon, whole)

    def _take_text(self, line: Line, item: Opening | None) -> None:
        part, plain = self._part, self._lexicon.plain(line.text)
        if self._lexicon.match(r"(?:\W )*<or>(?: \W)*$", plain):
            self._take_or()
        elif self._says(line.text, "keep", whole=True) and not self._belongs_to_option(line):
            self.now.lines.append(line.text)
        elif self._says(line.text, "discard", whole=True) and not self._belongs_to_option(line):
            part.lines.append(line.text)
        elif item and item.kind == "option":
            # An option inside a sentence ends with it.
            own, *rest = sentences(item.rest, self._lexicon) if line.inline and item.rest else [item.rest]
            self._add_option(item.name, own)
            if line.inline and own[-1:] in ".!?":
                self._option, part.decisions[-1].is_closed = None, True
                part.decisions[-1].after += [" ".join(rest)] * bool(rest)
        elif part.decisions and (
            part.decisions[-1].is_closed or (line.apart and self._lexicon.match("<for_all>", plain))
        ):
            part.decisions[-1].after.append(line.text)
            part.deciding = self._calls_to_decide(plain)
        elif self._is_unlabelled_option(line, item):
            self._add_option("", item.rest if item and item.kind == "symbol" else line.text)
        elif self._option and (not line.apart or not any(self._option.lines)):
            self._option.lines.append(line.text)
        else:
            self._option = None
            (part.undecided if part.deciding or part.decisions else part.lines).append(line.text)
            part.deciding = part.deciding or self._calls_to_decide(plain)

    def _belongs_to_option(self, line: Line) -> bool:
        """Every way through a card says whether it stays. If only the last option seems to, it is for all."""
        if self._option is None or line.apart:
            return False
        others = " ".join(text for option in self._options()[:-1] for text in option.lines)
        return not others or self._says(others, "keep") or self._says(others, "discard")

    def _take_or(self) -> None:
        part = self._part
        if not part.decisions and (before := part.undecided or part.lines):
            self._add_option("", before.pop())
        self._option = None
        part.deciding = False
        if part.decisions and not self._options()[-1].label:
            self._add_option("", "")

    def _calls_to_decide(self, plain: str) -> bool:
        asks = self._has_outcomes and plain.endswith(("?", ":"))
        return asks or self._lexicon.has("call_to_decide", re.sub(r'".*?"', "", plain))

    def _is_unlabelled_option(self, line: Line, item: Opening | None) -> bool:
        follows = self._option is not None and not self._option.label and any(self._option.lines)
        # No decision has a single option, so the second one's label was lost.
        follows |= self._option is not None and len(self._options()) == 1 and any(self._option.lines)
        if self._option and self._is_bullet(item):
            return True
        if not (self._part.deciding or follows):
            return False
        if (item and item.kind == "symbol" and not self._option) or _named(line.text):
            return not self._calls_to_decide(self._lexicon.plain(line.text))
        return is_title(line.text) and not starts_formula(self._lexicon.plain(line.text), self._lexicon)

    def _add_option(self, label: str, text: str) -> None:
        part = self._part
        if not part.decisions and label in FIRST_LABELS:  # so no option stood before it
            part.lines, part.undecided = part.lines + part.undecided, []
        if not part.decisions or part.deciding:
            part.decisions.append(Decision(lead=self._lead))
        part.deciding, part.decisions[-1].is_closed, self._lead = False, False, ""
        self._option = Item(label, [text])
        part.decisions[-1].options.append(self._option)


def is_title(text: str) -> bool:
    words = len(text.split())
    if re.search(r"[a-zäöü]{3}[.!?] ", text):
        return False
    return 0 < words <= 7 and (text[-1] not in '.,:;?!…"“”' or (text[-1] == "!" and words <= 3))


def _named(text: str) -> re.Match[str] | None:
    return re.fullmatch(r"((?:[^\s.:!?]+ ){0,7}[^\s.:!?]+): (.+)", text)
