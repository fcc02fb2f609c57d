"""A saved village and a library that has since learned, or lost, a card: making them fit again."""

import re
from collections.abc import Iterator
from dataclasses import replace

from narrator.box.library.steps import GAP
from narrator.box.playing.frame import UNKNOWN, Piece, with_stand_ins
from narrator.box.playing.stickers import taught_in, with_taught
from narrator.pack.schema import Pack
from narrator.rules.conditions import card_key
from narrator.rules.state import State, Task

_AFTER_STAND_IN = re.compile(rf"(?:card|section)\.(.+)/pause\.{UNKNOWN}")


def fitted(pack: Pack, state: State) -> tuple[Pack, State]:
    """Nothing in the books is lost. Of a passage that was rewritten, the players finish the rest."""
    state = state.copy()
    pack = with_taught(with_stand_ins(pack, _pieces(state)), taught_in(state.names))
    state.cards = list(dict.fromkeys(card_key(pack, state, key) for key in state.cards))
    state.drawn = [card_key(pack, state, key) for key in state.drawn]
    _name_what_is_awaited(state.agenda)
    state.agenda = [mended for task in state.agenda for mended in _mended(pack, state, task)]
    return pack, state


def awaited(state: State) -> str | None:
    """The unknown card or section that a person is to read, or to show."""
    task = state.agenda[0]
    return task.ref if task.kind == "pause" and task.ref else None


def pause_name(state: State) -> str:
    """The id that the pack gave the open pause, such as "closing"."""
    pause, *rest = state.agenda
    is_named = pause.kind == "pause" and not pause.ref and rest[0].kind == "after"
    return rest[0].ref.partition("/pause.")[2].rstrip("+") if is_named else ""


def _pieces(state: State) -> Iterator[Piece]:
    yield from (("card", key) for key in state.cards)
    yield from (("card", task.card) for task in state.agenda if task.card)
    yield from (("sticker", key) for key in state.stickers)
    yield from (("sticker", task.ref) for task in state.agenda if task.kind == "place")
    yield from (("trophy", key) for key in state.trophies)
    yield from (("person", key) for key in state.lodgers)


def _name_what_is_awaited(agenda: list[Task]) -> None:
    """The pause itself takes the id, because the stand-in is gone once the real text is learned."""
    if agenda[0].kind == "pause" and (found := _AFTER_STAND_IN.fullmatch(agenda[1].ref)):
        agenda[:2] = [Task("pause", found[1])]
        agenda[:] = [task for task in agenda if task != Task("card-done", found[1])]


def _mended(pack: Pack, state: State, task: Task) -> list[Task]:
    outline = pack.outline
    if task.card:
        task = replace(task, card=card_key(pack, state, task.card))
    if task.kind in ("decide", "roll") and f"{task.kind}.{task.ref}" not in outline.steps:
        return [Task("pause")]
    if task.kind == "script" and task.ref not in outline.scripts:
        return [Task("pause")]
    if task.kind != "after" or task.ref in outline.after:
        return [task]
    # Once its gaps are filled, a script runs from its start. An action is chosen anew, at its real price.
    script, _, pause = task.ref.partition("/pause.")
    if GAP.fullmatch(pause) and script.startswith("action."):
        return [Task("afternoon")]
    return [Task("script", script, task.card)] if GAP.fullmatch(pause) and script in outline.scripts else []
