"""Playing with the family's own box, and the ways in for whatever runs beside the conversation."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from narrator.box.library import Library
from narrator.box.playing.frame import framed
from narrator.box.playing.mending import fitted
from narrator.box.playing.phrases import bookkeeping_key
from narrator.box.playing.pictures import read_shown
from narrator.box.playing.scene import BoxScene
from narrator.dialogue.conversation import Host
from narrator.dialogue.scene import Response
from narrator.dialogue.view import Conversation, Reply
from narrator.language import Language, Problem
from narrator.pack.schema import Pack
from narrator.rules.state import State

if TYPE_CHECKING:
    from narrator.box.reading.picture import Pixels

__all__ = ["BOX", "TAUGHT", "BoxScene", "bookkeeping_key", "box_of", "correcting", "look_at", "pack_for"]

BOX = "box"
# Lessons that the box's own questions give in their own words.
TAUGHT = ("turn", "afternoon", "story", "saving", "year", "year-end")

Move = Callable[[Conversation], Reply | None]


def pack_for(language: Language, state: State | None = None) -> Pack:
    """The library inside its ten years, with a stand-in for all else that the village refers to."""
    pack = framed(Library(language).pack(), language)
    return fitted(pack, state)[0] if state else pack


def box_of(conversation: Conversation) -> BoxScene | None:
    scene = conversation.scene if isinstance(conversation, Host) else None
    return scene if isinstance(scene, BoxScene) else None


def look_at(picture: "Path | bytes | Pixels", language: Language) -> Move:
    """Takes seconds, and may be called on any thread. A picture that cannot be read becomes a notice."""
    try:
        reading = read_shown(picture, language)
    except Problem as problem:
        trouble = problem

        def refuse(scene: BoxScene) -> Response:
            raise trouble

        return _in_the_box(refuse)
    return _in_the_box(lambda scene: scene.show(reading))


def correcting(text: str) -> Move:
    return _in_the_box(lambda scene: scene.correct(text))


def _in_the_box(make: Callable[[BoxScene], Response]) -> Move:
    def move(conversation: Conversation) -> Reply | None:
        def respond() -> Response:
            if (scene := box_of(conversation)) is None:
                raise Problem("box.no-box-village")
            return make(scene)

        return conversation.respond(respond) if isinstance(conversation, Host) else None

    return move
