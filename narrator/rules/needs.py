"""What a saved village needs of its pack."""

from narrator.pack.schema import Pack
from narrator.rules.agenda import PLAIN_ENDING
from narrator.rules.state import State, Task


def missing_content(pack: Pack, state: State) -> list[str]:
    """Everything that the village refers to and the pack no longer has, such as "sticker.mill"."""
    outline = pack.outline
    needed = [
        *((f"card.{key}", key in pack.cards) for key in state.cards + state.deck),
        *((f"sticker.{key}", key in pack.stickers) for key in state.stickers),
        *((f"person.{key}", key in pack.people) for key in state.villagers),
        *((f"trophy.{key}", key in pack.trophies) for key in state.trophies),
        (f"board.{state.side}", state.side is None or state.side in pack.boards),
        (f"year.{state.year}", state.year in pack.years),
        (f"ending.{state.ending}", state.ending in (None, PLAIN_ENDING, *pack.endings)),
    ]
    for task in state.agenda:
        needed += [(f"sticker.{key}", key in pack.stickers) for key in _stickers_of(task)]
        if task.card:
            needed.append((f"card.{task.card}", task.card in pack.cards))
        if task.kind == "side":
            needed.append(("boards", bool(pack.boards)))
        elif task.kind == "finish":
            needed.append((f"ending.{task.ref}", task.ref in (PLAIN_ENDING, *pack.endings)))
        elif task.kind in ("decide", "roll"):
            needed.append((name := f"{task.kind}.{task.ref}", name in outline.steps))
        elif task.kind in ("script", "after"):
            needed.append(
                (task.ref, task.ref in (outline.scripts if task.kind == "script" else outline.after))
            )
        elif task.kind == "between-years":
            needed.append((f"year.{state.year + 1}", state.year < max(pack.years)))
    return list(dict.fromkeys(name for name, found in needed if not found))


def _stickers_of(task: Task) -> list[str]:
    return task.ref.split() if task.kind in ("place", "either") else []
