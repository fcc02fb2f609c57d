"""The book's illustrations. What the pack no longer has is left out."""

import re

from narrator import art
from narrator.keepsakes.chronicle.markup import Html, tag
from narrator.language import Language
from narrator.pack.schema import Pack
from narrator.rules.state import State
from narrator.telling.names import capitalised

_DOCUMENT = re.compile(r'<svg[^>]* viewBox="([^"]*)"[^>]*>(.*)</svg>', re.DOTALL)


class Pictures:
    """Small pictures come up hundreds of times, so each is stored once, in `store()`."""

    def __init__(self, pack: Pack | None, language: Language) -> None:
        self._pack, self._language = pack, language
        self._stored: dict[str, str] = {}
        people = pack.people if pack else {}
        self._people = {person.name.of(language): key for key, person in people.items()}

    def small(self, svg: str) -> Html:
        key = self._stored.setdefault(svg, f"picture-{len(self._stored)}")
        return tag("svg", tag("use", href=f"#{key}"), viewBox=_parts(svg)[0], aria_hidden="true")

    def store(self) -> Html:
        drawn = (tag("g", _parts(svg)[1], id=key) for svg, key in self._stored.items())
        return tag("svg.store", tag("defs", drawn), aria_hidden="true")

    def speaker(self, name: str) -> Html | None:
        if self._pack is None or name not in self._people:
            return None
        return self.small(art.portrait(self._pack, self._people[name]))

    def villagers(self, state: State) -> list[Html]:
        if (pack := self._pack) is None:
            return []
        return [
            self._figure("person", art.portrait(pack, key), pack.people[key].name.of(self._language))
            for key in state.villagers
            if key in pack.people
        ]

    def stickers(self, keys: tuple[str, ...]) -> list[Html]:
        """We have no pictures of the stickers on a real board."""
        if (pack := self._pack) is None or not pack.boards:
            return []
        return [
            self._figure(
                "sticker.wide" if sticker.width > sticker.height else "sticker",
                art.sticker(pack, key),
                sticker.name.of(self._language),
            )
            for key in keys
            if (sticker := pack.stickers.get(key))
        ]

    def trophies(self, keys: tuple[str, ...]) -> list[Html]:
        known = self._pack.trophies if self._pack else {}
        won = (known[key] for key in keys if key in known)
        return [self._figure("trophy", art.trophy(trophy), trophy.name.of(self._language)) for trophy in won]

    def map(self, state: State, label: str) -> Html | None:
        if self._pack is None or state.side not in self._pack.boards:
            return None
        view_box, drawn = _parts(art.board(self._pack, state.side, state))
        return tag("svg.map", drawn, viewBox=view_box, role="img", aria_label=label)

    def _figure(self, kind: str, svg: str, name: str) -> Html:
        return tag(f"figure.{kind}", self.small(svg), tag("figcaption", capitalised(name)))


def _parts(svg: str) -> tuple[str, Html]:
    parts = _DOCUMENT.fullmatch(svg)
    assert parts
    return parts[1], Html(parts[2])
