"""One effect → the steps of a pack, and the pieces that they refer to."""

import re
from dataclasses import dataclass, field
from itertools import count

from narrator.box.effects import Effect, person_key
from narrator.box.formulas.card import Doubt, for_the_ear
from narrator.box.formulas.lexicon import fold
from narrator.box.library.conditions import ALL_SUBTITLES, Data, counted, target
from narrator.language import Language, wording
from narrator.pack.basics import RESOURCES


@dataclass
class Written:
    entry: Data = field(default_factory=dict)
    # What the entry refers to, and the pack therefore needs: by group, and cards and sections.
    pieces: dict[str, Data] = field(default_factory=lambda: {"stickers": {}, "trophies": {}, "people": {}})
    wanted: list[str] = field(default_factory=list)
    gaps: dict[str, list[Doubt]] = field(default_factory=dict)  # by the pause at which they are asked about


class EffectWriter:
    def __init__(self, key: str, language: Language) -> None:
        """`key` is the entry that the steps are for."""
        self._key, self._language = key, language
        self.written = Written()
        self._ids: set[str] = set()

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

    def _left(self, text: str) -> list[Data]:
        lead = wording(self._language).say("library.left-to-you")
        return [self._text(f"{lead} {for_the_ear(text)}"), {"pause": self._id("left")}]


def _slug(name: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", fold(name)))[:40].rstrip("-") or "x"
