"""Playing with the family's own box."""

from narrator.box.library import Library
from narrator.box.playing.mending import fitted
from narrator.box.playing.scene import BoxScene
from narrator.box.playing.stickers import box_pack
from narrator.language import Language
from narrator.pack.schema import Pack
from narrator.rules.state import State

__all__ = ["BoxScene", "pack_for"]


def pack_for(language: Language, state: State | None = None) -> Pack:
    """The library inside its ten years, with a stand-in for all else that the village refers to."""
    pack = box_pack(Library(language))
    return fitted(pack, state)[0] if state else pack
