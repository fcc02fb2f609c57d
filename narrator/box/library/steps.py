"""An understood card → the YAML data of a pack's card or section."""

import re
from dataclasses import dataclass, field
from typing import Any

from narrator.box.effects import Effect
from narrator.box.formulas import Card, Passage, for_the_ear
from narrator.box.formulas.lexicon import fold
from narrator.language import Language, wording

Data = dict[str, Any]
_TITLE_WORDS = 5


@dataclass
class Written:
    entry: Data = field(default_factory=dict)
    # What the entry refers to, and the pack therefore needs.
    stickers: Data = field(default_factory=dict)
    trophies: Data = field(default_factory=dict)
    wanted: list[str] = field(default_factory=list)


def is_section(key: str) -> bool:
    return "." in key


def title_of(card: Card) -> str:
    opening = card.now.text or (card.actions[0].name if card.actions else card.text)
    return for_the_ear(card.title or " ".join(opening.split()[:_TITLE_WORDS])).strip(".,:;!? ")


def write_entry(key: str, card: Card, language: Language) -> Written:
    return _Writer(key, card, language).write()


def write_placeholder(key: str, language: Language) -> Data:
    """Stands in for a card or section that others refer to, until it is shown or imported."""
    say = wording(language).say
    kind = "section" if is_section(key) else "card"
    steps = [{language: say(f"library.unknown-{kind}", key=key)}, {"pause": "unknown"}]
    return (
        {"do": steps} if is_section(key) else {"title": {language: say("library.card", key=key)}, "do": steps}
    )


class _Writer:
    def __init__(self, key: str, card: Card, language: Language) -> None:
        self._key, self._card, self._language = key, card, language
        self._written = Written()
        self._ids: set[str] = set()
        deciding = [passage for passage, _ in card.passages() if passage.decisions]
        self._before_unmatched = deciding[-1] if deciding else card.now

    def write(self) -> Written:
        card = self._card
        steps = self._script(card.now)
        if is_section(self._key):
            heading = [self._text(card.title)] if card.title else []
            self._written.entry = {"do": heading + steps}
            return self._written
        actions = {
            self._id(action.name): self._choice(action.name, action.passage) for action in card.actions
        }
        entry = {
            "title": self._text(title_of(card)) if title_of(card) else self._said("card", key=self._key),
            "do": steps,
            "stays": self._stays(),
            "actions": actions,
            "year_end": self._script(card.year_end) if card.year_end else [],
        }
        self._written.entry = {name: value for name, value in entry.items() if value}
        return self._written

    def _stays(self) -> bool:
        card = self._card
        said_now = {effect.kind for effect in card.now.effects}
        if said_now & {"keep", "discard"}:
            return "keep" in said_now
        chosen = any(effect.kind == "keep" for passage, _ in card.now.walk() for effect in passage.effects)
        return bool(card.actions or card.year_end) and not chosen

    def _id(self, name: str) -> str:
        base = f"{self._key.replace('.', '-')}-{_slug(name)}"
        key = next(key for n in range(1, 999) if (key := base if n == 1 else f"{base}-{n}") not in self._ids)
        self._ids.add(key)
        return key

    def _text(self, text: str) -> Data:
        # In a pack, braces hold a slot and "@" names a speaker.
        return {self._language: for_the_ear(text).replace("{", "(").replace("}", ")").lstrip("@") or "…"}

    def _said(self, message: str, **values: object) -> Data:
        return {self._language: wording(self._language).say(f"library.{message}", 0, **values)}

    def _choice(self, name: str, passage: Passage, outcome: Passage | None = None) -> Data:
        cost: dict[str, int] = {}
        for effect in passage.effects:
            if _is_cost(effect):
                cost[effect.what] = cost.get(effect.what, 0) + effect.amount
        steps = self._script(passage, paid=True, name=name) + (self._script(outcome) if outcome else [])
        return {"say": self._text(name), **({"cost": cost} if cost else {}), "then": steps}

    def _script(self, passage: Passage, paid: bool = False, name: str = "") -> list[Data]:
        told = " ".join(
            [
                passage.prose,
                *dict.fromkeys(d.printed for d in passage.doubts if d.printed not in passage.prose),
            ]
        )
        steps = [self._text(told)] if told.strip(" .:!?") not in ("", name) else []
        effects = [effect for effect in passage.effects if not (paid and _is_cost(effect))]
        if passage is self._card.now or is_section(self._key):
            effects = [effect for effect in effects if effect.kind not in ("keep", "discard")]
        # Another card or section comes last, so that this one is finished first.
        onward = [effect for effect in effects if effect.kind in ("take_card", "read")]
        steps += self._steps([effect for effect in effects if effect not in onward])
        if passage.left or passage.doubts:
            steps += [self._said("left-to-you"), {"pause": self._id("left")}]
        for options in passage.decisions:
            choices = {
                self._id(o.label or o.name): self._choice(o.name, o.passage, o.outcome) for o in options
            }
            if len(choices) == 1 or all("cost" in choice for choice in choices.values()):
                choices["none"] = {"say": self._said("none-of-these")}
            steps.append({"decide": self._id("decision"), "options": choices})
        if passage is self._before_unmatched and self._card.unmatched:
            steps.append(self._pick_outcome())
        # Sections that read each other, rightly or by a misread digit, need a way out.
        if any(self._leads_back(effect) for effect in onward):
            read_on = {"say": self._said("read-on"), "then": self._steps(onward)}
            ways = {"read-on": read_on, "none": {"say": self._said("no-outcome")}}
            ask = self._said("ask-read-on", key=onward[-1].what)
            return [*steps, {"decide": self._id("onward"), "ask": ask, "options": ways}]
        return steps + self._steps(onward)

    def _leads_back(self, effect: Effect) -> bool:
        numbers = [tuple(map(int, key.split("."))) for key in (effect.what, self._key) if is_section(key)]
        return len(numbers) == 2 and numbers[0] <= numbers[1]

    def _pick_outcome(self) -> Data:
        count = len(self._card.unmatched)
        options = {
            f"outcome-{number}": {
                "say": self._said("outcome", number=number, count=count),
                "then": self._script(outcome),
            }
            for number, outcome in enumerate(self._card.unmatched, start=1)
        }
        options["none"] = {"say": self._said("no-outcome")}
        return {
            "decide": self._id("outcome"),
            "ask": self._said("which-outcome", count=count),
            "options": options,
        }

    def _steps(self, effects: list[Effect]) -> list[Data]:
        for index, effect in enumerate(effects):
            if _is_cost(effect):  # spending needs the whole amount, and what follows depends on it
                price = {effect.what: effect.amount}
                then = [{"lose": dict(price)}, *self._steps(effects[index + 1 :])]
                branch = {"if": {"at_least": price}, "then": then, "else": [self._said("cannot-pay")]}
                return [*self._steps(effects[:index]), branch]
        return [self._step(effect) for effect in effects]

    def _step(self, effect: Effect) -> Data:
        match effect.kind:
            case "gain" | "lose" | "spend" if effect.what == "happiness":
                return {"happiness": effect.amount if effect.kind == "gain" else -effect.amount}
            case "gain" | "lose":
                return {effect.kind: {effect.what: effect.amount}}
            case "take_card" | "read":
                self._written.wanted.append(effect.what)
                return {"read" if effect.kind == "read" else "draw": effect.what}
            case "sticker":
                name = self._said("sticker", code=effect.what)
                self._written.stickers[effect.what] = {"name": name, "code": effect.what}
                return {"place": effect.what}
            case "trophy":
                key = f"{_slug(effect.what)}-{effect.colour}"
                self._written.trophies[key] = {"name": self._text(effect.what), "colour": effect.colour}
                return {"trophy": key}
        return {effect.kind: "this"}


def _is_cost(effect: Effect) -> bool:
    return effect.kind == "spend" and effect.what != "happiness"


def _slug(name: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", fold(name)))[:40].rstrip("-") or "x"
