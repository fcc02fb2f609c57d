"""An understood card → the YAML data of a pack's card or section."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count, groupby

from narrator.box.effects import Effect, person_key
from narrator.box.formulas.card import (
    Branch,
    Card,
    Choice,
    Doubt,
    Left,
    Option,
    Passage,
    Step,
    Story,
    for_the_ear,
    quoted,
)
from narrator.box.formulas.lexicon import fold
from narrator.box.library.conditions import ALL_SUBTITLES, Data, counted, learned, proof, target
from narrator.language import Language, wording
from narrator.pack.basics import RESOURCES
from narrator.phrases.templates import yes_or_no

_TITLE_WORDS = 5
_MOST_STEPS = 300
# The ids of a pause that waits for a gap to be filled, and of a decision that asks for a fact.
GAP, FACT = re.compile(r"(\d+[ab]?(?:-\d+)?)-gap-\d+"), re.compile(r"\d+[ab]?(?:-\d+)?-fact(?:-\d+)?")


@dataclass
class Written:
    entry: Data = field(default_factory=dict)
    # What the entry refers to, and the pack therefore needs: by group, and cards and sections.
    pieces: dict[str, Data] = field(default_factory=lambda: {"stickers": {}, "trophies": {}, "people": {}})
    wanted: list[str] = field(default_factory=list)
    gaps: dict[str, list[Doubt]] = field(default_factory=dict)  # by the pause at which they are asked about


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
    writer = _Writer(card, Card(""), language, str)
    return writer.effect(effect), writer.written


def write_placeholder(key: str, language: Language) -> Data:
    """Stands in for a card or section that others refer to, until it is shown or imported."""
    say = wording(language).say
    kind = "section" if is_section(key) else "card"
    steps = [{language: say(f"library.unknown-{kind}", key=key)}, {"pause": "unknown"}]
    return (
        {"do": steps} if is_section(key) else {"title": {language: say("library.card", key=key)}, "do": steps}
    )


class _Writer:
    def __init__(self, key: str, card: Card, language: Language, describe: Callable[[str], str]) -> None:
        self._key, self._card, self._language, self._describe = key, card, language, describe
        self.written = Written()
        self._ids: set[str] = set()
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

    def _id(self, name: str) -> str:
        base = f"{self._key.replace('.', '-')}-{_slug(name)}"
        key = next(key for n in count(1) if (key := base if n == 1 else f"{base}-{n}") not in self._ids)
        self._ids.add(key)
        return key

    def _text(self, text: str) -> Data:
        # In a pack, braces hold a slot and "@" names a speaker.
        return {self._language: for_the_ear(text).replace("{", "(").replace("}", ")").lstrip("@") or "…"}

    def _said(self, message: str, **values: object) -> Data:
        return self._text(wording(self._language).say(f"library.{message}", 0, **values))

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

    def _left(self, text: str) -> list[Data]:
        lead = wording(self._language).say("library.left-to-you")
        return [self._text(f"{lead} {for_the_ear(text)}"), {"pause": self._id("left")}]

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
        printed, known = quoted(self._describe(condition.printed)), proof(condition, self._key, words)
        ways = {"yes": (known.yes, branch.then), "no": (known.no, branch.otherwise)}
        question = printed if printed.endswith("?") else f"{printed[:1].upper()}{printed[1:]}:"
        steps: list[Data] = [
            {"if": proven, "then": [self._said(f"holds-{answer}", condition=question), *self._script(way)]}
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
            ask = (
                self._text(question) if printed.endswith("?") else self._said("ask-fact", condition=question)
            )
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

    def effect(self, effect: Effect) -> list[Data]:
        what = effect.what
        match effect.kind:
            case "gain" | "lose" | "spend":
                return [self._counting(effect)]
            case "take_card" | "read":
                self.written.wanted.append(what)
                return [{"read" if effect.kind == "read" else "draw": what}]
            case "sticker" | "remove_sticker":
                self._want(f"sticker.{what}")
                self._want(effect.at)
                over = {"over": effect.at.partition(".")[2].lower()} if effect.at else {}
                return [{"place" if effect.kind == "sticker" else "remove": what.lower(), **over}]
            case "trophy":
                key, trophy = (
                    f"{_slug(what)}-{effect.colour}",
                    {"name": self._text(what), "colour": effect.colour},
                )
                subtitle = {"subtitle": self._text(effect.subtitle)} if effect.subtitle else {}
                self.written.pieces["trophies"][key] = trophy | subtitle
                return [{"trophy": key}]
            case "move_in" | "move_out" | "name_villager":
                self._want(f"person.{what}")
                return [
                    {"villagers": {"move_in": 1, "move_out": -1}.get(effect.kind, 0), "who": person_key(what)}
                ]
            case "mark" | "unmark":
                self._want(effect.at)
                kind, _, name = (at := target(effect.at, self._key)).partition(".")
                # Whoever gets a mark lives here, and was counted already.
                named = [{"villagers": 0, "who": name}] * (kind == "person" and effect.kind == "mark")
                if effect.kind == "unmark":
                    return [{"unmark": what, "at": at} | ({"up_to": effect.amount} if effect.amount else {})]
                return [*named, *({"mark": what, "at": at} for _ in range(effect.amount))]
        self._want(f"card.{what}")
        return [{effect.kind: what or "this"}]

    def _counting(self, effect: Effect) -> Data:
        what, n, gains = effect.what, effect.amount, effect.kind == "gain"
        step: Data = (
            {"gain" if gains else "lose": {what: n}} if what in RESOURCES else {what: n if gains else -n}
        )
        step |= {"every": effect.every} if effect.every > 1 else {}
        step |= {"up_to": effect.up_to} if effect.up_to else {}
        kind, _, name = effect.per.partition(".")
        if kind == "subtitle":
            left = self._left(wording(self._language).say("library.count-subtitles"))
            step["per"] = f"called.trophy.{name.lower()}"
            return {"if": ALL_SUBTITLES, "then": [step], "else": left}
        return step | ({"per": counted(effect.per, self._key)} if effect.per else {})

    def _want(self, piece: str) -> None:
        kind, _, name = piece.partition(".")
        if kind == "sticker":
            code = name.upper()
            self.written.pieces["stickers"][code] = {"name": self._said("sticker", code=code), "code": code}
        elif kind == "person":
            self.written.pieces["people"][person_key(name)] = {"name": self._text(name)}
        elif kind == "card" and name:
            self.written.wanted.append(name)


def _is_cost(effect: Effect) -> bool:
    return effect.kind == "spend" and effect.what in RESOURCES


def _slug(name: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", fold(name)))[:40].rstrip("-") or "x"
