"""The way in: found a village, and make a move."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from narrator.pack.schema import Pack
from narrator.pack.steps import AskName, Roll
from narrator.rules import agenda, amending, deeds, seats, sticking
from narrator.rules.board import by_hand
from narrator.rules.draft import Draft
from narrator.rules.effects import change_stock
from narrator.rules.happenings import Acted, Chose, Happening, Named, PlacingChanged, Rolled, SideChosen
from narrator.rules.moves import (
    GO_ON,
    YOU_CHOOSE,
    YOU_ROLL,
    Amend,
    Choose,
    GiveName,
    Join,
    Leave,
    Move,
    Offer,
    PlaceAt,
    PlaceNear,
    Refused,
    SetPlacing,
)
from narrator.rules.places import OFFERED, Places
from narrator.rules.questions import DIE, NEAR, action_holders, find_offer, paused_at
from narrator.rules.state import Placing, State, Task

Result = tuple[State, list[Happening]]


def found(pack: Pack, players: Sequence[str], seed: int, placing: Placing = "ask") -> Result:
    """Raises `Refused` unless there are one to six players with different names."""
    if not players:
        raise Refused("last-player")
    draft = Draft(pack, State(seed, [], placing))
    for player in players:
        seats.join(draft, player)
    draft.happenings.clear()  # founders are not announced as newcomers
    agenda.begin_run(draft)
    agenda.settle(draft)
    return draft.state, draft.happenings


def play(pack: Pack, state: State, move: Move) -> Result:
    """Raises `Refused` for an illegal move. The given state is never changed."""
    draft = Draft(pack, state.copy())
    match move:
        case Amend():
            for change in move.changes:
                amending.amend(draft, change)
        case Choose():
            _choose(draft, move.option)
        case PlaceAt() | PlaceNear():
            _place(draft, move)
        case SetPlacing():
            draft.state.placing = move.placing
            draft.tell(PlacingChanged(move.placing))
        case GiveName():
            _give_name(draft, move.name)
        case Join():
            seats.join(draft, move.player)
        case Leave():
            seats.leave(draft, move.player)
    agenda.settle(draft)
    return draft.state, draft.happenings


def _choose(draft: Draft, option: str) -> None:
    pack, state = draft.pack, draft.state
    if state.agenda[0].kind == "place" and not by_hand(state):
        _take_offered_place(draft, option)
        return
    offer = find_offer(pack, state, option)
    if offer is None or not offer.available:
        raise Refused("cannot-pay" if offer else "not-offered", option)
    task = state.agenda.pop(0)
    match task.kind:
        case "side":
            state.side = option
            draft.tell(SideChosen(option))
        case "either":
            state.gone += [key for key in task.ref.split() if key != option]
            draft.next_up(Task("place", option))
        case "place":
            sticking.stick(draft, task)
        case "decide":
            _decide(draft, task, offer)
        case "roll":
            _roll(draft, task, option)
        case "morning":
            agenda.draw_event(draft)
        case "afternoon":
            _act(draft, offer)
        case "between-years":
            state.year = min(year for year in pack.years if year > state.year)
            draft.next_up(Task("open-year"))
        case "end":
            _begin_second_run(draft)


def _give_name(draft: Draft, name: str) -> None:
    if not isinstance(step := paused_at(draft.pack, draft.state), AskName):
        raise Refused("not-offered")
    draft.state.agenda.pop(0)
    draft.state.names[step.name] = name
    draft.tell(Named(name))


def _take_offered_place(draft: Draft, option: str) -> None:
    task, spot = draft.state.agenda.pop(0), None
    if option != YOU_CHOOSE:
        offered = Places(draft.pack, draft.state, task.ref).spots()
        spot = next((spot for spot in islice(offered, OFFERED) if NEAR + spot.landmark == option), None)
        if spot is None:
            raise Refused("not-offered", option)
    sticking.stick(draft, task, spot)


def _place(draft: Draft, move: PlaceAt | PlaceNear) -> None:
    state, task = draft.state, draft.state.agenda[0]
    if task.kind != "place" or by_hand(state):
        raise Refused("not-offered")
    places = Places(draft.pack, state, task.ref)
    spot = places.at(move.cell) if isinstance(move, PlaceAt) else places.near(move.landmark)
    sticking.stick(draft, state.agenda.pop(0), spot)


def _decide(draft: Draft, task: Task, offer: Offer) -> None:
    outcome = f"chose.{task.ref}.{offer.id}"
    if offer.id == GO_ON and outcome not in draft.pack.outline.scripts:
        return
    draft.tally(outcome)
    deeds.note_deed(draft, outcome)
    draft.tell(Chose(task.ref, offer.id))
    change_stock(draft, "spend", offer.cost)
    waiting = draft.state.agenda
    waiting[waiting.index(Task("outcome", task.ref, task.card))] = Task("script", outcome, task.card)


def _act(draft: Draft, offer: Offer) -> None:
    holder = action_holders(draft.pack, draft.state).get(offer.id)
    if holder is None:  # nothing could be done, and the afternoon passes
        return
    draft.tally(f"did.{offer.id}")
    deeds.note_deed(draft, f"did.{offer.id}")
    draft.tell(Acted(offer.id))
    change_stock(draft, "spend", offer.cost)
    draft.next_up(Task("script", f"action.{offer.id}", holder[0]))


def _roll(draft: Draft, task: Task, option: str) -> None:
    state, step = draft.state, draft.pack.outline.steps[f"roll.{task.ref}"]
    assert isinstance(step, Roll)
    draft.tally(f"roll.{task.ref}")
    # Seeded by which roll this is, so that no undo and no detour can change it.
    die = Random(f"{state.seed}/{state.run}/{task.ref}/{state.counts[f'roll.{task.ref}']}")
    number = die.choice(DIE) if option == YOU_ROLL else int(option)
    draft.tell(Rolled(number, by_narrator=option == YOU_ROLL))
    if faces := step.faces_for(number):
        draft.next_up(Task("script", f"rolled.{task.ref}.{faces}", task.card))


def _begin_second_run(draft: Draft) -> None:
    first = draft.state
    side = next((key for key in draft.pack.boards if key != first.side), first.side)
    draft.state = State(
        first.seed, first.players, first.placing, run=2, side=side, earlier_ending=first.ending
    )
    if side:
        draft.tell(SideChosen(side))
    agenda.begin_run(draft)
