"""The pack that a box village plays: ten blank years around whatever the family's library has learned."""

import re
from collections.abc import Iterable
from typing import Any, get_args

from narrator.box.library import FIRST_UNNUMBERED
from narrator.box.library.conditions import START_PAGE
from narrator.box.library.steps import is_section, write_placeholder
from narrator.language import Language, wording
from narrator.pack.schema import Card, Colour, Ending, Pack, Person, Section, Sticker, Trophy, Year
from narrator.pack.steps import Pause, Tell

YEARS, EVENTS, START_STICKERS = 10, 12, 8
ENDING = "own-ending"
_HAPPINESS_TRACK = 99  # the rulebook gives no length, so the real track sets the limit
UNKNOWN = "unknown"  # the pause in a card or section that nobody has shown yet

Piece = tuple[str, str]  # "card", "section", "sticker", "trophy" or "person", and its id


def framed(learned: Pack, language: Language) -> Pack:
    words = wording(language)

    def text(message: str, **values: object) -> dict[str, str]:
        return {language: words.say(f"box.{message}", 0, **values)}

    def passage(name: str, **values: object) -> tuple[Tell, Pause]:
        return Tell.model_validate(text(name, **values)), Pause(pause=name)

    def year(n: int) -> dict[str, Any]:
        turns = range(1, EVENTS + 1)
        return {
            "title": text("year-title", year=n),
            "opening": passage("opening", year=n),
            "events": {f"event-{n}-{t}": {"title": text("event-title", year=n, turn=t)} for t in turns},
            "closing": (Pause(pause="closing"),),
        }

    return changed(
        learned,
        languages=(language,),
        happiness_track=_HAPPINESS_TRACK,
        boards={},
        start=(),
        prologue=(*passage("table"), *passage("start-stickers")),
        years={n: Year.model_validate(year(n)) for n in range(1, YEARS + 1)},
        endings={ENDING: Ending.model_validate({"title": text("ending-title"), "do": passage("ending")})},
    )


def with_stand_ins(pack: Pack, pieces: Iterable[Piece]) -> Pack:
    """A stand-in is made from its id alone, so a village opens with any library, even an empty one."""
    new: dict[str, dict[str, Any]] = {}
    for kind, key in pieces:
        group = _GROUPS[kind]
        if not (_has_card(pack, key) if kind == "card" else key in getattr(pack, group)):
            new.setdefault(group, {})[key] = _stand_in(kind, key, pack.languages[0])
    return changed(pack, **{group: getattr(pack, group) | new[group] for group in new}) if new else pack


def _has_card(pack: Pack, key: str) -> bool:
    return any(key + copy in pack.cards for copy in ("", "a", "b"))


def is_event(key: str) -> bool:
    """Of a card that has no place in the catalogue."""
    return key.isdecimal() and int(key) >= FIRST_UNNUMBERED


def has_a_number(key: str) -> bool:
    """Of a card that is found in the catalogue."""
    return key[0].isdecimal() and not is_event(key)


def is_a_start_sticker(key: str) -> bool:
    return key[:-1] == START_PAGE


def is_known(pack: Pack, key: str) -> bool:
    """Whether the narrator has the text of this card or section."""
    entry = pack.sections.get(key) or pack.catalogue.get(key)
    return entry is not None and Pause(pause=UNKNOWN) not in entry.do


_GROUPS = {
    "card": "catalogue",
    "section": "sections",
    "sticker": "stickers",
    "trophy": "trophies",
    "person": "people",
}


def _stand_in(kind: str, key: str, language: Language) -> Card | Person | Section | Sticker | Trophy:
    say = wording(language).say
    if kind == "sticker":
        return Sticker.model_validate({"name": {language: say("library.sticker", code=key.upper())}})
    if kind == "person":
        return Person.model_validate({"name": {language: key.replace("_", " ").title()}})
    if kind == "trophy":
        name, _, colour = key.rpartition("-")
        if colour not in get_args(Colour):
            name, colour = key, ""
        name = say("box.unnamed-trophy", colour=colour) if name.isdecimal() else re.sub("[_-]", " ", name)
        return Trophy.model_validate({"name": {language: name}, "colour": colour or "grey"})
    data = write_placeholder(key, language)
    if is_section(key):
        return Section.model_validate(data)
    return Card.model_validate(data if key[0].isdecimal() else {"title": {language: key.replace("_", " ")}})


def changed(pack: Pack, **fields: Any) -> Pack:
    """A copy would carry the old pack's cached properties along."""
    return Pack.model_construct(**{name: getattr(pack, name) for name in Pack.model_fields} | fields)
