"""The course of a campaign: works through the agenda until a task needs the players."""

from collections.abc import Callable
from random import Random

from narrator.pack.schema import Either
from narrator.pack.steps import Branch
from narrator.rules import deeds, goals, sticking
from narrator.rules.conditions import count, holds
from narrator.rules.draft import Draft
from narrator.rules.happenings import (
    CampaignEnded,
    CardDone,
    CardMoved,
    Entered,
    YearBegan,
    YearEnded,
    YearEnding,
)
from narrator.rules.scripts import card_tasks, run
from narrator.rules.state import Task, TaskKind

# Far more than any move of a sound pack needs.
MOST_TASKS = 2000
# The ending of a pack that has written none.
PLAIN_ENDING = "end"


class EndlessLoop(Exception):
    """The pack's sections read each other without ever asking the players."""


def settle(draft: Draft) -> None:
    agenda = draft.state.agenda
    for _ in range(MOST_TASKS):
        if agenda[0].kind == "place" and draft.state.side is None and Task("side") in agenda:
            agenda.remove(Task("side"))  # a prologue that places a sticker needs the board first
            agenda.insert(0, Task("side"))
        if _waits(draft, agenda[0]):
            return
        task = agenda.pop(0)
        _AUTOMATIC[task.kind](draft, task)
    raise EndlessLoop(task.ref)


def begin_run(draft: Draft) -> None:
    pack, state = draft.pack, draft.state
    state.year = min(pack.years)
    state.agenda.append(Task("script", "prologue"))
    if state.side is None and len(pack.boards) > 1:
        state.agenda.append(Task("side"))
    elif state.side is None:
        state.side = next(iter(pack.boards), None)
    for entry in pack.start:
        task = Task("either", " ".join(entry.either)) if isinstance(entry, Either) else Task("place", entry)
        state.agenda += [task, Task("next-player")]
    state.agenda.append(Task("open-year"))


def draw_event(draft: Draft) -> None:
    state = draft.state
    key = state.deck.pop(0)
    state.turn += 1
    draft.tell(CardMoved(key, "event"))
    draft.next_up(*card_tasks(draft, key), Task("afternoon"), Task("end-turn"))


def _waits(draft: Draft, task: Task) -> bool:
    if task.kind == "place":
        return sticking.needs_asking(draft, task)
    if task.kind == "decide":
        return holds(draft.pack, draft.state, draft.pack.outline.decision(task.ref).when)
    return task.kind not in _AUTOMATIC


def _script(draft: Draft, task: Task) -> None:
    draft.tell(Entered(task.ref))
    run(draft, draft.pack.outline.scripts[task.ref], task.card)


def _after(draft: Draft, task: Task) -> None:
    run(draft, draft.pack.outline.after[task.ref], task.card)


def _not_asked(draft: Draft, task: Task) -> None:
    """A decision whose `if` failed. Had it been made, its outcome would have become a script."""


def _card_done(draft: Draft, task: Task) -> None:
    draft.tell(CardMoved(task.ref, "kept") if task.ref in draft.state.cards else CardDone(task.ref))


def _next_player(draft: Draft, task: Task) -> None:
    draft.state.seat = (draft.state.seat + 1) % len(draft.state.players)


def _open_year(draft: Draft, task: Task) -> None:
    state = draft.state
    year = draft.pack.years[state.year]
    if state.years_done == 0:
        state.seat = 0  # whoever placed the last start sticker, the first player opens the story
    state.deck, state.turn = list(year.events), 0
    if year.shuffle:
        Random(f"{state.seed}/{state.run}/deck/{state.year}").shuffle(state.deck)
    draft.tell(YearBegan(state.year))
    deeds.note_new_year(state)
    draft.next_up(Task("script", f"opening.{state.year}"), *goals.set_goal(draft), Task("morning"))


def _end_turn(draft: Draft, task: Task) -> None:
    state = draft.state
    if state.deck:
        goals.remind(draft)
        draft.next_up(Task("next-player"), Task("morning"))
        return
    draft.tell(YearEnding(state.year))
    effects = [Task("year-end", key) for key in state.cards if draft.pack.cards[key].year_end]
    effects += [Task("script", f"yield.{key}") for key in state.stickers if _yields(draft, key)]
    # A year with a goal ends in a ceremony. The pauses keep its parts short enough to listen to.
    if scene := goals.closing_scene(draft.pack, state):
        effects += [*[Task("pause")] * bool(effects), *scene, Task("review"), Task("pause")]
    last_words = (Task("script", f"{name}.{state.year}") for name in ("closing", "hook"))
    draft.next_up(*effects, *last_words, Task("next-player"), Task("close-year"))


def _yields(draft: Draft, sticker: str) -> bool:
    script = draft.pack.stickers[sticker].year_end
    return any(
        (isinstance(step, Branch) and step.otherwise) or holds(draft.pack, draft.state, step.when)
        for step in script
    )


def _year_end(draft: Draft, task: Task) -> None:
    if task.ref in draft.state.cards:  # an earlier effect may have discarded it
        draft.tell(CardMoved(task.ref, "year-end"))
        draft.next_up(Task("script", f"year_end.{task.ref}", task.ref))


def _close_year(draft: Draft, task: Task) -> None:
    pack, state = draft.pack, draft.state
    state.years_done += 1
    draft.tell(YearEnded(state.year))
    draft.next_up(Task("between-years" if state.year < max(pack.years) else "choose-ending"))


def _choose_ending(draft: Draft, task: Task) -> None:
    pack, state = draft.pack, draft.state
    scores = {
        key: sum(weight * count(pack, state, quantity) for quantity, weight in ending.score.items())
        for key, ending in pack.endings.items()
        if holds(pack, state, ending.when)
    }
    if not scores:
        draft.next_up(Task("finish", PLAIN_ENDING))
        return
    best = max(scores, key=scores.__getitem__)
    draft.tell(CampaignEnded(best))
    draft.next_up(Task("script", f"ending.{best}"), Task("finish", best))


def _finish(draft: Draft, task: Task) -> None:
    draft.state.ending = task.ref
    draft.next_up(Task("end"))


_AUTOMATIC: dict[TaskKind, Callable[[Draft, Task], None]] = {
    "script": _script,
    "after": _after,
    "decide": _not_asked,
    "outcome": _not_asked,
    "place": sticking.stick,
    "card-done": _card_done,
    "next-player": _next_player,
    "open-year": _open_year,
    "end-turn": _end_turn,
    "year-end": _year_end,
    "review": lambda draft, _: deeds.review(draft),
    "close-year": _close_year,
    "choose-ending": _choose_ending,
    "finish": _finish,
}
