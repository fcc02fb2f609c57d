"""From the flags of `narrator play` to a conversation."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import NamedTuple

from narrator.box import BOX
from narrator.cli.options import tell_problems_in
from narrator.dialogue.conversation import Conversation
from narrator.dialogue.lobby import Lobby, free_village_name
from narrator.dialogue.players import pawn_colours, player_names
from narrator.dialogue.scene import Scene
from narrator.dialogue.view import Cover
from narrator.dialogue.village import VillageScene, found
from narrator.dialogue.which_history import WhichHistory
from narrator.language import Language, Problem
from narrator.pack.loading import load_pack
from narrator.pack.schema import Pack
from narrator.phrases.meaning.situation import Embedder
from narrator.rules.moves import SetPlacing
from narrator.rules.needs import missing_content
from narrator.rules.state import Placing
from narrator.storage.names import checked_name
from narrator.storage.packs import find_pack, installed_packs, is_here, other_places, pack_reference
from narrator.storage.records import Village
from narrator.storage.save import Save
from narrator.storage.settings import Settings
from narrator.storage.snapshot import Snapshot
from narrator.storage.villages import (
    Diverged,
    glance_at_village,
    list_villages,
    open_village,
    unreadable_villages,
)

DEFAULT_PACK = "village"
_WRITERS_SAMPLE = "example"


@dataclass(frozen=True)
class Wishes:
    """As given. A resumed village keeps its own language, players, seed and, unless it moved, pack."""

    language: Language
    pack: str | None = None
    save: str | None = None
    players: str | None = None
    seed: int | None = None
    placing: Placing | None = None


def open_conversation(wishes: Wishes, settings: Settings, embed: Embedder | None = None) -> Conversation:
    """Raises `Problem` for a bad flag before anything is written."""
    scenes = _Scenes(wishes, settings)
    return Conversation(scenes.first(), settings, embed, scenes.lobby)


class _Kind(NamedTuple):
    """How a kind of pack is loaded, and the scene that plays it."""

    load: Callable[[Language], Pack]
    scene: type[VillageScene]


def _kind_of(reference: str) -> _Kind:
    if reference != BOX:
        return _Kind(lambda _: load_pack(find_pack(reference)), VillageScene)
    from narrator.box.playing import BoxScene, pack_for  # here, so that only a box waits for its code

    return _Kind(pack_for, BoxScene)


def _load(reference: str, language: Language) -> Pack:
    return _kind_of(reference).load(language)


def _is_gone(reference: str) -> bool:
    return reference != BOX and not is_here(reference)


class _Scenes:
    def __init__(self, wishes: Wishes, settings: Settings) -> None:
        self.wishes, self.settings = wishes, settings
        self._pack = cache(_load)

    def _reference(self) -> str:
        """The box has no folder until it is first played."""
        wanted = self.wishes.pack or DEFAULT_PACK
        return BOX if wanted.lower() == BOX else pack_reference(wanted)

    def first(self) -> Scene:
        wishes = self.wishes
        players = None if wishes.players is None else player_names(wishes.players)
        if wishes.save is not None and (scene := self._opened(checked_name(wishes.save))):
            return scene
        reference = self._reference()
        if wishes.pack:
            self._pack(reference, wishes.language)  # a faulty pack is refused before anyone has joined
        if players:
            return self.founded(players, {})
        villages = list_villages() if wishes.save is None else []
        saved = {
            v.name: v.called
            for v in villages
            if wishes.pack is None or v.pack == reference or _is_gone(v.pack)
        }
        unreadable = unreadable_villages() if wishes.save is None else []
        return Lobby(wishes.language, self, saved, unreadable)

    def lobby(self, language: Language) -> Scene:
        """On the way back from a village. It lists them all, whichever the flags asked for."""
        self.wishes = replace(self.wishes, language=language, save=None)
        self._pack.cache_clear()  # a box learns while it is played
        return Lobby(language, self, {v.name: v.called for v in list_villages()}, returning=True)

    def cover(self, name: str) -> Cover | None:
        with suppress(Problem):  # it is told when the village is chosen
            if saved := glance_at_village(name):
                return self._cover_of(saved)
        return None

    def _cover_of(self, saved: Snapshot) -> Cover | None:
        state, memory = saved.moment.state, saved.village.memory
        colours = pawn_colours(state.players, memory.colours).items()
        players = tuple((memory.animals.get(player, player), colour) for player, colour in colours)
        with suppress(Problem):
            pack = self._pack(saved.village.pack, saved.village.language)
            side = state.side if state.side in pack.boards else None
            return Cover(pack, side, state.stickers, state.marks, players)
        return None

    def stories(self) -> dict[str, Pack]:
        others = [key for key in installed_packs() if key not in (DEFAULT_PACK, _WRITERS_SAMPLE)]
        packs = {}
        for key in [DEFAULT_PACK, *others] if others and self.wishes.pack is None else ():
            with suppress(Problem):  # a story that is still being written
                packs[key] = self._pack(key, self.wishes.language)
        return packs

    def reopened(self, name: str, history: str | None = None) -> Scene:
        if scene := self._opened(name, history):
            return scene
        raise Problem("lobby.village-gone", name=name)

    def _opened(self, name: str, history: str | None = None) -> Scene | None:
        try:
            save = open_village(name, history)
        except Diverged as diverged:
            return WhichHistory(diverged.histories, partial(self.reopened, name), self._cover_of)
        return self._resumed(save) if save else None

    def _follow_moved_pack(self, save: Save) -> None:
        """The new place is remembered only if the village can be played with what lies there."""
        village = save.village
        named = [self._reference()] if self.wishes.pack and self._reference() != BOX else []
        for place in named + other_places(village):
            if not missing_content(self._pack(place, village.language), save.current.state):
                village.former_packs = list(dict.fromkeys([village.pack, *village.former_packs]))
                village.pack = pack_reference(place)
                save.save_village()
                return
        raise Problem("saves.pack-gone", name=village.name, pack=village.pack)

    def _resumed(self, save: Save) -> Scene:
        tell_problems_in(save.village.language)
        try:
            if _is_gone(save.village.pack):
                self._follow_moved_pack(save)
            pack = self._pack(save.village.pack, save.village.language)
            if save.village.pack == BOX:  # it lacks nothing, and its stickers are placed by hand
                return _kind_of(BOX).scene(pack, save, self.settings)
            if missing := missing_content(pack, save.current.state):
                raise Problem("village.content-gone", name=save.village.name, missing=", ".join(missing))
        except Problem:
            save.close()
            raise
        scene = VillageScene(pack, save, self.settings)
        if self.wishes.placing not in (None, save.current.state.placing):
            scene.make(SetPlacing(self.wishes.placing), scene.words.say("village.placing-changed"))
        return scene

    def founded(self, players: list[str], animals: dict[str, str], story: str | None = None) -> Scene:
        wishes = self.wishes
        reference = story or self._reference()
        pack = self._pack(reference, wishes.language)
        # A pack written in one language is played in that one.
        language = wishes.language if wishes.language in pack.languages else pack.languages[0]
        name = wishes.save or free_village_name(language, [village.name for village in list_villages()])
        seed = secrets.randbelow(2**31) if wishes.seed is None else wishes.seed
        village = Village(name=name, pack=reference, language=language)
        village.memory.animals = animals
        save, told = found(pack, village, players, seed, wishes.placing or "ask")
        return _kind_of(reference).scene(pack, save, self.settings, told)
