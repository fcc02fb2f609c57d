"""Bookkeeping by hand. Caps and costs hold as they do for a pack's own effects."""

from narrator.pack.basics import CAPS, Amounts
from narrator.rules import agenda, sticking
from narrator.rules.changes import (
    Adjust,
    Change,
    Counted,
    Do,
    DrawEvent,
    Note,
    Put,
    Resolve,
    SetEventsLeft,
    SetTurn,
    SetYear,
    Skip,
)
from narrator.rules.draft import Draft
from narrator.rules.effects import change_happiness, change_stock, take_effect
from narrator.rules.happenings import Amended, CardMoved, VillagersMoved
from narrator.rules.moves import Refused
from narrator.rules.scripts import card_tasks, section_tasks
from narrator.rules.state import State, Task

MOST_COUNTED = 999  # villagers or stickers


def amend(draft: Draft, change: Change) -> None:
    match change:
        case Adjust():
            _adjust(draft, change)
        case Put():
            _put(draft, change)
        case Do():
            take_effect(draft, change.step, None)
        case Resolve():
            _resolve(draft, change.key)
        case DrawEvent():
            _draw_event(draft, change.card)
        case Skip():
            _require(draft.state.agenda.pop(0).kind in ("pause", "afternoon"))
        case SetYear():
            _set_year(draft, change)
        case SetEventsLeft():
            _set_events_left(draft, change)
        case SetTurn():
            _require(change.player in draft.state.players)
            draft.state.seat = draft.state.players.index(change.player)
            draft.tell(Amended(change))
        case Note():
            draft.state.names[change.name] = change.text


def held(state: State, what: Counted) -> int:
    match what:
        case "happiness":
            return state.happiness
        case "villagers":
            return state.villager_count
        case "stickers":
            return state.sticker_count
    return state.resources[what]


def _require(condition: bool) -> None:
    if not condition:
        raise Refused("not-offered")


def _adjust(draft: Draft, change: Adjust) -> None:
    state, how, amounts = draft.state, change.how, change.amounts
    if how == "set":
        draft.tell(Amended(Adjust("set", {what: _set(draft, what, n) for what, n in amounts.items()})))
        return
    if how == "spend" and any(n > held(state, what) for what, n in amounts.items()):
        raise Refused("cannot-pay")
    stock: Amounts = {resource: n for what, n in amounts.items() for resource in CAPS if resource == what}
    change_stock(draft, how, stock)
    sign = 1 if how == "gain" else -1
    change_happiness(draft, sign * amounts.get("happiness", 0))
    for what in ("villagers", "stickers"):
        if what in amounts:
            total = _set(draft, what, held(state, what) + sign * amounts[what])
            draft.tell(Amended(Adjust("set", {what: total})))


def _set(draft: Draft, what: Counted, wanted: int) -> int:
    state, wanted = draft.state, max(0, wanted)
    if what == "happiness":
        state.happiness = min(wanted, draft.pack.happiness_track)
    elif what == "villagers" or what == "stickers":
        named = len(state.villagers if what == "villagers" else state.stickers)
        state.counts[f"unnamed.{what}"] = min(wanted, MOST_COUNTED) - named
        if wanted == named:  # so that equal books are equal states
            del state.counts[f"unnamed.{what}"]
    else:
        state.resources[what] = min(wanted, CAPS[what])
    return held(state, what)


def _put(draft: Draft, change: Put) -> None:
    pack, state, key = draft.pack, draft.state, change.key
    if change.kind == "sticker":
        _put_sticker(draft, change)
        return
    _require(key in (pack.cards if change.kind == "card" else pack.trophies))
    pile = state.cards if change.kind == "card" else state.trophies
    _require((key in pile) != change.present)
    if change.present:
        pile.append(key)
    else:
        pile.remove(key)
    if change.kind == "card":
        state.drawn[:0] = [] if key in state.drawn else [key]
        state.agenda = [task for task in state.agenda if task != Task("card-done", key)]  # it is told here
        draft.tell(CardMoved(key, "kept" if change.present else "discarded"))
    else:
        draft.tell(Amended(change))


def _put_sticker(draft: Draft, change: Put) -> None:
    state, key = draft.state, change.key
    _require(key in draft.pack.stickers and (key in state.stickers) != change.present)
    quiet = Draft(draft.pack, state)  # the players have done it, so there is nothing to ask of them
    if change.present:
        state.gone = [other for other in state.gone if other != key]
        waiting = (task for task in state.agenda if (task.kind, task.ref) == ("place", key))
        sticking.stick(quiet, next(waiting, Task("place", key)))
    else:
        sticking.remove(quiet, key)
    draft.tell(Amended(change))
    draft.happenings += [news for news in quiet.happenings if isinstance(news, VillagersMoved)]


def _resolve(draft: Draft, key: str) -> None:
    if key in draft.pack.sections:
        draft.next_up(*section_tasks(draft, key))
        return
    _require(key in draft.pack.cards)
    if key not in draft.state.drawn:
        draft.tell(CardMoved(key, "drawn"))
    _note_drawn(draft.state, key)
    draft.next_up(*card_tasks(draft, key))


def _draw_event(draft: Draft, card: str | None) -> None:
    state = draft.state
    _require(state.agenda.pop(0).kind == "morning" and (card is None or card in draft.pack.cards))
    _note_drawn(state, card or state.deck[0])
    if card:
        state.deck[0] = card
        agenda.draw_event(draft)
    else:
        state.deck.pop(0)
        state.turn += 1
        draft.next_up(Task("afternoon"), Task("end-turn"))


def _note_drawn(state: State, key: str) -> None:
    """The latest comes last, so that "this card" can be told."""
    state.drawn = [*(other for other in state.drawn if other != key), key]


def _set_year(draft: Draft, change: SetYear) -> None:
    """Between years, or before its first card, the year opens. In mid-year only its number changes."""
    pack, state = draft.pack, draft.state
    _require(change.year in pack.years)
    over = state.agenda[-1].kind in ("between-years", "finish", "end")
    opens = over or (state.turn == 0 and change.year != state.year)
    state.year, state.years_done, state.ending = change.year, sorted(pack.years).index(change.year), None
    if opens:
        state.agenda = [Task("open-year")]
        return
    if state.deck:
        state.deck = list(pack.years[state.year].events)[-len(state.deck) :]
    draft.tell(Amended(change))


def _set_events_left(draft: Draft, change: SetEventsLeft) -> None:
    state, events = draft.state, list(draft.pack.years[draft.state.year].events)
    last = state.agenda[-1].kind
    _require(last in ("morning", "end-turn") and 0 <= change.events <= len(events))
    state.turn = len(events) - change.events
    state.deck = events[state.turn :]
    if last == "morning" and not state.deck:
        state.agenda[-1] = Task("end-turn")
    draft.tell(Amended(change))
