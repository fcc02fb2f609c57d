"""The page at one question, and all that can be tapped there."""

from collections.abc import Callable, Hashable, Iterable
from functools import cached_property
from typing import Any, TypeVar, cast

from narrator import art
from narrator.dialogue.view import View
from narrator.language import wording
from narrator.live.loop import Aside
from narrator.table.gallery import Gallery
from narrator.table.taps import Tap
from narrator.telling.lines import Line
from narrator.telling.names import Names

Part = dict[str, Any]
T = TypeVar("T")


class Page:
    def __init__(self, view: View, gallery: Gallery, before: "Page | None" = None) -> None:
        self.view, self.village = view, view.village
        self.url, self.at_once = gallery.url, gallery.at_once
        self.words = wording(view.language)
        self.with_box = bool(view.village and view.village.with_box)
        self.taps: dict[str, Tap] = {}
        self._pack = view.village and view.village.pack
        is_same_story = before and before._pack is self._pack and before.view.language == view.language
        self._kept: dict[Hashable, Any] = before._kept if before and is_same_story else {}

    def kept(self, key: Hashable, make: Callable[[], T]) -> T:
        """Made once for a story. Most of a village outlasts a move."""
        if key not in self._kept:
            self._kept[key] = make()
        return cast(T, self._kept[key])

    @cached_property
    def names(self) -> Names:
        assert self.village
        return Names(self.village.pack, self.words)

    def say(self, message: str, **values: str | int) -> str:
        return self.kept((message, *values.items()), lambda: self.words.say(f"table.{message}", 0, **values))

    def offer(self, name: str, tap: Tap) -> str:
        self.taps[name] = tap
        return name

    def offer_to_say(self, name: str, said: Iterable[Line]) -> str:
        return self.offer(name, Tap(Aside(tuple(said))))

    def face_of(self, player: str) -> str:
        colour = self.village.colours[player] if self.village else self.view.state["players"].index(player)
        return art.player(self.view.animals.get(player, player), colour)

    def portrait(self, person: str) -> str:
        assert self.village
        pack = self.village.pack
        return self.kept(("portrait", person), lambda: self.at_once(art.portrait(pack, person)))

    def speaker(self, name: str | None) -> Part:
        """Their portrait, and the sticker on which they live."""
        if self.village and name:
            for key in self.village.pack.people:
                if self.names.person(key) == name:
                    homes = (home for home, stuck in self.village.stickers.items() if key in stuck.villagers)
                    return {"portrait": self.portrait(key), "home": next(homes, None)}
        return {}
