"""The page at one question, and all that can be tapped there."""

from collections.abc import Iterable
from typing import Any

from narrator import art
from narrator.dialogue.view import View
from narrator.language import wording
from narrator.live.loop import Aside
from narrator.table.gallery import Gallery
from narrator.table.taps import Tap
from narrator.telling.lines import Line
from narrator.telling.names import Names

Part = dict[str, Any]


class Page:
    def __init__(self, view: View, gallery: Gallery) -> None:
        self.view, self.village, self.url = view, view.village, gallery.url
        self.words = wording(view.language)
        self.with_box = bool(view.village and view.village.with_box)
        self.taps: dict[str, Tap] = {}

    @property
    def names(self) -> Names:
        assert self.village
        return Names(self.village.pack, self.words)

    def say(self, message: str, **values: object) -> str:
        return self.words.say(f"table.{message}", 0, **values)

    def offer(self, name: str, tap: Tap) -> str:
        self.taps[name] = tap
        return name

    def offer_to_say(self, name: str, said: Iterable[Line]) -> str:
        return self.offer(name, Tap(Aside(tuple(said))))

    def portrait_of(self, name: str | None) -> str | None:
        if self.village and name:
            for key in self.village.pack.people:
                if self.names.person(key) == name:
                    return self.url(art.portrait(self.village.pack, key))
        return None
