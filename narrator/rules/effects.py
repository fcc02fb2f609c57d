"""The steps that take effect at once."""

from dataclasses import replace
from typing import Literal

from narrator.pack import steps
from narrator.pack.basics import CAPS, Amounts
from narrator.rules import deeds, goals, sticking
from narrator.rules.changes import Adjust
from narrator.rules.conditions import card_key, count, lodger_key, mark_target
from narrator.rules.draft import Draft
from narrator.rules.happenings import (
    Amended,
    CardMoved,
    HappinessChanged,
    Marked,
    Sounded,
    StockChanged,
    Told,
    TrophyWon,
    VillagersMoved,
)


def take_effect(draft: Draft, step: steps.Step, card: str | None) -> None:
    match step:
        case steps.Tell():
            words, sound = (draft.with_names(step), draft.state.player), steps.sound_of(step)
            draft.tell(Sounded(*words, *sound) if sound else Told(*words))
            if not sound:
                deeds.remember(draft, step.when)
        case steps.Advance():
            goals.advance(draft, step.goal)
        case steps.Gain():
            change_stock(draft, "gain", _scaled(draft, step, step.gain))
        case steps.Lose():
            change_stock(draft, "lose", _scaled(draft, step, step.lose))
        case steps.Happiness():
            change_happiness(draft, _times(draft, step, step.happiness))
        case steps.Villagers():
            _move(draft, _times(draft, step, step.villagers), step.who)
        case steps.Award():
            _award(draft, step.trophy)
        case steps.Remove():
            sticking.remove(draft, step.remove)
        case steps.Mark() | steps.Unmark():
            _mark(draft, step)
        case steps.Note():
            draft.tally(f"note.{step.note}")
        case steps.Keep():
            _keep(draft, card)
        case steps.Discard():
            _discard(draft, card if step.discard == steps.THIS_CARD else step.discard)


def _times(draft: Draft, step: steps.Counting, n: int) -> int:
    total = n * (count(draft.pack, draft.state, step.per) // step.every) if step.per else n
    return max(-step.up_to, min(step.up_to, total))


def _scaled(draft: Draft, step: steps.Counting, amounts: Amounts) -> Amounts:
    return {resource: total for resource, n in amounts.items() if (total := _times(draft, step, n))}


def _move(draft: Draft, change: int, person: str | None) -> None:
    state = draft.state
    unnamed = state.counts.get("unnamed.villagers", 0)
    if person is None:
        state.counts["unnamed.villagers"] = max(unnamed + change, -len(state.villagers))
        draft.tell(Amended(Adjust("set", {"villagers": state.villager_count})))
        return
    person = lodger_key(state, person) if change <= 0 else person
    if change >= 0 and person in state.villagers:
        return
    if change >= 0:
        state.lodgers.append(person)
    elif person in state.lodgers:
        state.lodgers.remove(person)
        state.marks.pop(f"misfortune.person.{person}", None)
        unnamed = 0
    elif home := state.home_of(person):
        stuck = state.stickers[home]
        state.stickers[home] = replace(stuck, villagers=tuple(p for p in stuck.villagers if p != person))
        unnamed = 0
    # One whose name is new, and who has not just come, was among those that are only counted.
    if change <= 0 < unnamed:
        state.counts["unnamed.villagers"] -= 1
    if change:
        draft.tell(VillagersMoved((person,), arrived=change > 0))


def change_stock(draft: Draft, how: Literal["gain", "lose", "spend"], wanted: Amounts) -> None:
    stock, moved = draft.state.resources, {}
    for resource, amount in wanted.items():
        moved[resource] = min(amount, CAPS[resource] - stock[resource] if how == "gain" else stock[resource])
        stock[resource] += moved[resource] if how == "gain" else -moved[resource]
    if wanted:
        short = tuple(resource for resource in wanted if moved[resource] < wanted[resource])
        draft.tell(StockChanged(how, {resource: n for resource, n in moved.items() if n}, short))


def change_happiness(draft: Draft, wanted: int) -> None:
    state, before = draft.state, draft.state.happiness
    most = max(draft.pack.happiness_track, before)  # hearts won before the track was shortened stay
    state.happiness = max(0, min(most, before + wanted))
    if wanted:
        draft.tell(HappinessChanged(state.happiness - before, wanted, state.happiness))


def _award(draft: Draft, trophy: str) -> None:
    if trophy not in draft.state.trophies:
        draft.state.trophies.append(trophy)
        draft.tell(TrophyWon(trophy))


def _mark(draft: Draft, step: steps.Mark | steps.Unmark) -> None:
    marks, target = draft.state.marks, mark_target(draft.pack, draft.state, step.at)
    if target is None:
        return
    if isinstance(step, steps.Mark):
        name = f"{step.mark}.{target}"
        marks[name] = marks.get(name, 0) + 1
        draft.tell(Marked(step.mark, target, marks[name], step.at))
    elif there := marks.pop(name := f"{step.unmark}.{target}", 0):
        if left := max(there - (step.up_to or there), 0):
            marks[name] = left
        draft.tell(Marked(step.unmark, target, left, step.at))


def _keep(draft: Draft, card: str | None) -> None:
    if card and card not in draft.state.cards:
        draft.state.cards.append(card)


def _discard(draft: Draft, card: str | None) -> None:
    if card and (key := card_key(draft.pack, draft.state, card)) in draft.state.cards:
        draft.state.cards.remove(key)
        draft.tell(CardMoved(key, "discarded"))
