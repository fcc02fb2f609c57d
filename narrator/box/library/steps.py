"""An understood card → the YAML data of a pack's card or section."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import count, groupby

from narrator.box.effects import Effect
from narrator.box.formulas.card import (
    Branch,
    Card,
    Choice,
    Left,
    Option,
    Passage,
    Step,
    Story,
    for_the_ear,
    quoted,
)
from narrator.box.formulas.lexicon import lexicon
from narrator.box.library.conditions import Data, learned, proof
from narrator.box.library.effect_steps import EffectWriter, Written
from narrator.language import Language, wording
from narrator.pack.basics import RESOURCES
from narrator.phrases.templates import yes_or_no

_TITLE_WORDS = 5
_MOST_STEPS = 300
# The ids of a pause that waits for a gap to be filled, and of a decision that asks for a fact.
GAP, FACT = re.compile(r"(\d+[ab]?(?:-\d+)?)-gap-\d+"), re.compile(r"\d+[ab]?(?:-\d+)?-fact(?:-\d+)?")


def is_section(key: str) -> bool:
    return "." in key


def title_of(card: Card) -> str:
    story = next((step.text for step in card.now.steps if isinstance(step, Story)), "")
    opening = story or (card.actions[0].name if card.actions else card.now.text or card.text)
    return quoted(card.title or " ".join(opening.split()[:_TITLE_WORDS])).strip(".,:;!? ")


def write_entry(key: str, card: Card, language: Language, describe: Callable[[str], str] = str) -> Written:
    """`describe` puts words for the unknown icons in a text."""
    writer = _Writer(key, card, language, describe)
    writer.written.entry = writer.entry()
    if writer.size > _MOST_STEPS:  # it would make the whole pack unplayable
        return write_entry(key, Card("", title=card.title, now=Passage([Left(card.text)])), language)
    return writer.written


def write_effect(effect: Effect, card: str, language: Language) -> tuple[list[Data], Written]:
    """The steps of one effect. `card` is what "this card" means."""
    writer = EffectWriter(card, language)
    return writer.effect(effect), writer.written


def write_placeholder(key: str, language: Language) -> Data:
    """Stands in for a card or section that others refer to, until it is shown or imported."""
    say = wording(language).say
    kind = "section" if is_section(key) else "card"
    steps = [{language: say(f"library.unknown-{kind}", key=key)}, {"pause": "unknown"}]
    return (
        {"do": steps} if is_section(key) else {"title": {language: say("library.card", key=key)}, "do": steps}
    )


class _Writer(EffectWriter):
    def __init__(self, key: str, card: Card, language: Language, describe: Callable[[str], str]) -> None:
        super().__init__(key, language)
        self._card, self._describe = card, describe
        self._scripts = count(1)
        self.size = 0
        deciding = [passage for passage, _ in card.passages() if passage.decisions]
        self._before_unmatched = deciding[-1] if deciding else card.now

    def entry(self) -> Data:
        card = self._card
        steps = self._gap(card.now) + self._script(card.now)
        if is_section(self._key):
            cut = int(bool(card.now.open_doubts()))
            return {"do": [*steps[:cut], *([self._text(card.title)] if card.title else []), *steps[cut:]]}
        entry = {
            "title": self._text(title_of(card)) if title_of(card) else self._said("card", key=self._key),
            "do": steps,
            "stays": self._stays(),
            "actions": {
                self._id(action.name): self._action(action.name, action.passage) for action in card.actions
            },
            "year_end": self._gap(card.year_end) + self._script(card.year_end) if card.year_end else [],
        }
        return {name: value for name, value in entry.items() if value}

    def _stays(self) -> bool:
        card = self._card
        said_now = {effect.kind for effect in card.now.effects if not effect.what}
        if said_now & {"keep", "discard"}:
            return "keep" in said_now
        chosen = any(effect.kind == "keep" for passage, _ in card.now.walk() for effect in passage.effects)
        return bool(card.actions or card.year_end) and not chosen

    def _gap(self, passage: Passage | None) -> list[Data]:
        """A script with gaps opens with a pause. Once they are filled, it is written and run anew."""
        name = self._id(f"gap {next(self._scripts)}")
        if passage and (doubts := passage.open_doubts()):
            self.written.gaps[name] = doubts
            return [{"pause": name}]
        return []

    def _action(self, name: str, passage: Passage) -> Data:
        """Nothing is paid or done while a part of it is unread."""
        gap = self._gap(passage)
        return {"say": self._text(name), "then": gap} if gap else self._option(Option("", name, passage))

    def _option(self, option: Option) -> Data:
        cost: Counter[str] = Counter()
        for effect in filter(_is_cost, option.passage.effects):
            cost[effect.what] += effect.amount
        steps = self._gap(option.outcome) + self._script(option.passage, paid=True)
        steps += self._script(option.outcome) if option.outcome else []
        say = self._text(option.name) if option.name else self._said("decline")
        return {"say": say, **({"cost": dict(cost)} if cost else {}), "then": steps}

    def _script(self, passage: Passage, paid: bool = False) -> list[Data]:
        def is_settled(effect: Effect) -> bool:
            for_the_card = passage is self._card.now or is_section(self._key)
            return (paid and _is_cost(effect)) or (
                for_the_card and effect in (Effect("keep"), Effect("discard"))
            )

        # Another card or section comes last, so that this one is finished first.
        onward = [effect for effect in passage.effects if effect.kind in ("take_card", "read")]
        steps = self._steps(
            [s for s in passage.steps if not (isinstance(s, Effect) and (s in onward or is_settled(s)))]
        )
        if passage is self._before_unmatched and self._card.unmatched:
            steps.append(self._pick_outcome())
        reading = [step for effect in onward for step in self.effect(effect)]
        # Sections that read each other, rightly or by a misread digit, need a way out.
        if any(self._leads_back(effect) for effect in onward):
            ways = {"read-on": {"say": self._said("read-on"), "then": reading}}
            ways["none"] = {"say": self._said("no-outcome")}
            ask = self._said("ask-read-on", key=onward[-1].what)
            return [*steps, {"decide": self._id("onward"), "ask": ask, "options": ways}]
        return steps + reading

    def _steps(self, steps: list[Step]) -> list[Data]:
        costs = [step for step in steps if isinstance(step, Effect) and step.kind == "spend"]
        if costs:  # spending needs the whole amount, and the effects after it depend on it
            start = steps.index(costs[0])
            end = next((i for i in range(start, len(steps)) if not isinstance(steps[i], Effect)), len(steps))
            price: Counter[str] = Counter()
            for cost in (step for step in steps[start:end] if isinstance(step, Effect) and step in costs):
                price[cost.what] += cost.amount
            then = [
                data for step in steps[start:end] if isinstance(step, Effect) for data in self.effect(step)
            ]
            paying = {"if": {"at_least": dict(price)}, "then": then, "else": [self._said("cannot-pay")]}
            return [*self._steps(steps[:start]), paying, *self._steps(steps[end:])]
        written: list[Data] = []
        self.size += sum(step.amount if isinstance(step, Effect) and step.at else 1 for step in steps)
        for kind, run in groupby(steps, key=type):
            told = list(run)
            text = " ".join(step.text for step in told if isinstance(step, Story | Left))
            if kind is Left:
                written += self._left(self._describe(text))
            elif kind is Story:
                written += [self._text(text)] * bool(re.search(r"\w", for_the_ear(text)))
            else:
                written += [data for step in told for data in self._step(step)]
        return written

    def _step(self, step: Step) -> list[Data]:
        if isinstance(step, Branch):
            return [self._branch(step)]
        if isinstance(step, Choice):
            return [self._choice(step)]
        return self.effect(step) if isinstance(step, Effect) else []

    def _choice(self, choice: Choice) -> Data:
        name = self._id("decision")
        options = {self._id(o.label or o.name or "none"): self._option(o) for o in choice.options}
        if len(options) == 1 or all("cost" in option for option in options.values()):
            options["none"] = {"say": self._said("none-of-these")}
        if len(choice.options) == 2 and not choice.options[1].name:
            for option, answer in zip(options.values(), ("yes", "no"), strict=False):
                option["also"] = {self._language: list(yes_or_no(self._language, answer))}
        return {"decide": name, "options": options}

    def _branch(self, branch: Branch) -> Data:
        condition, words = branch.condition, wording(self._language)
        printed = lexicon(self._language).as_a_question(quoted(self._describe(condition.printed)))
        known, is_asked = proof(condition, self._key, words), printed.endswith("?")
        ways = {"yes": (known.yes, branch.then), "no": (known.no, branch.otherwise)}
        question = printed[:1].upper() + printed[1:] + ("" if is_asked else ":")
        verdict = "answer" if is_asked else "holds"
        steps: list[Data] = [
            {
                "if": proven,
                "then": [self._said(f"{verdict}-{answer}", condition=question), *self._script(way)],
            }
            for answer, (proven, way) in ways.items()
            if proven is not None
        ]
        if known.yes is None or known.no != {"not": known.yes}:
            name, options = self._id("fact"), {}
            for answer, (_, way) in ways.items():
                kept = learned(condition, answer == "yes")
                if kept and "who" in kept:
                    self._want(condition.facts[0].quantity.replace("lives", "person", 1))
                options[answer] = {
                    "say": self._said(answer),
                    "then": [*filter(None, [kept]), *self._script(way)],
                }
            ask = self._text(question) if is_asked else self._said("ask-fact", condition=question)
            steps.append({"decide": name, "ask": ask, "options": options})
        return {"first_of": steps}

    def _leads_back(self, effect: Effect) -> bool:
        numbers = [tuple(map(int, key.split("."))) for key in (effect.what, self._key) if is_section(key)]
        return len(numbers) == 2 and numbers[0] <= numbers[1]

    def _pick_outcome(self) -> Data:
        name, many = self._id("outcome"), len(self._card.unmatched)
        options: Data = {
            f"outcome-{number}": {
                "say": self._said("outcome", number=number, count=many),
                "then": self._gap(outcome) + self._script(outcome),
            }
            for number, outcome in enumerate(self._card.unmatched, start=1)
        }
        options["none"] = {"say": self._said("no-outcome")}
        return {"decide": name, "ask": self._said("which-outcome", count=many), "options": options}


def _is_cost(effect: Effect) -> bool:
    return effect.kind == "spend" and effect.what in RESOURCES
