"""The steps that take effect at once."""

from typing import Literal

from narrator.pack import steps
from narrator.pack.basics import CAPS, Amounts, Text
from narrator.rules import sticking
from narrator.rules.conditions import card_key, mark_target
from narrator.rules.draft import Draft
from narrator.rules.happenings import (
    CardMoved,
    HappinessChanged,
    Marked,
    Sounded,
    StockChanged,
    Told,
    TrophyWon,
)


def take_effect(draft: Draft, step: steps.Step, card: str | None) -> None:
    match step:
        case steps.Tell():
            words, sound = (Text(de=step.de, en=step.en), draft.state.player), steps.sound_of(step)
            draft.tell(Sounded(*words, *sound) if sound else Told(*words))
        case steps.Gain():
            change_stock(draft, "gain", step.gain)
        case steps.Lose():
            change_stock(draft, "lose", step.lose)
        case steps.Happiness():
            change_happiness(draft, step.happiness)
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
    elif marks.pop(f"{step.unmark}.{target}", 0):
        draft.tell(Marked(step.unmark, target, 0, step.at))


def _keep(draft: Draft, card: str | None) -> None:
    if card and card not in draft.state.cards:
        draft.state.cards.append(card)


def _discard(draft: Draft, card: str | None) -> None:
    if card and (key := card_key(draft.pack, draft.state, card)) in draft.state.cards:
        draft.state.cards.remove(key)
        draft.tell(CardMoved(key, "discarded"))
