"""The game at one question, and all that can be tapped there."""

from typing import TYPE_CHECKING, Any

from narrator import art
from narrator.dialogue.conversation import Host
from narrator.dialogue.village import VillageScene
from narrator.table.gallery import Gallery
from narrator.table.taps import Tap, saying
from narrator.telling.lines import lines

if TYPE_CHECKING:
    from narrator.box.playing import BoxScene

Part = dict[str, Any]


class Page:
    def __init__(self, host: Host, gallery: Gallery) -> None:
        self.host, self.view, self.url = host, host.view(), gallery.url
        self.words = host.scene.words
        self.scene = host.scene if isinstance(host.scene, VillageScene) else None  # None in the lobby
        self.box = self._box()
        self.moment = self.scene.village if self.scene else self.view.state
        self.taps: dict[str, Tap] = {}

    def say(self, message: str, **values: object) -> str:
        return self.words.say(f"table.{message}", 0, **values)

    def offer(self, name: str, tap: Tap) -> str:
        self.taps[name] = tap
        return name

    def offer_to_say(self, name: str, text: str) -> str:
        return self.offer(name, saying(lambda: lines(text)))

    def portrait_of(self, name: str | None) -> str | None:
        if self.scene and name:
            for key in self.scene.pack.people:
                if self.scene.names.person(key) == name:
                    return self.url(art.portrait(self.scene.pack, key))
        return None

    def _box(self) -> "BoxScene | None":
        if self.scene is None or self.scene.pack.boards:
            return None
        from narrator.box.playing import box_of  # slow to import, and most games never need it

        return box_of(self.host)
