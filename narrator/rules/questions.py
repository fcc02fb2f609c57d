"""The open question and its legal answers. Menus, buttons, the ear and the bots all start from this."""

from narrator.pack import steps
from narrator.pack.schema import Action, Pack
from narrator.rules.board import by_hand
from narrator.rules.conditions import card_key, holds, next_section
from narrator.rules.goals import open_goal
from narrator.rules.moves import (
    DONE,
    GO_ON,
    NEXT_YEAR,
    SECOND_RUN,
    YOU_CHOOSE,
    YOU_ROLL,
    Offer,
    Question,
)
from narrator.rules.places import Places
from narrator.rules.state import State
from narrator.rules.sticking import is_used

NEAR = "near-"  # a placement's offer is this and its landmark
DIE = range(1, 7)


def question(pack: Pack, state: State) -> Question:
    task = state.agenda[0]
    together = not _is_one_players_turn(state)
    match task.kind:
        case "side":
            return Question("side", _plain(*pack.boards), together=True)
        case "either":
            return Question("either", _plain(*task.ref.split()))
        case "place":
            return Question("place", _places(pack, state, task.ref), task.ref, together)
        case "decide":
            options = pack.outline.decision(task.ref).options
            offers = (
                _offer(state, k, option) for k, option in options.items() if holds(pack, state, option.when)
            )
            return Question("decide", _with_a_way_on(tuple(offers)), task.ref, together)
        case "roll":
            return Question("roll", _plain(*map(str, DIE), YOU_ROLL), task.ref, together)
        case "pause" | "morning":
            return Question(task.kind, _plain(GO_ON), together=together)
        case "afternoon":
            return Question("afternoon", _with_a_way_on(actions_on_offer(pack, state)))
        case "between-years":
            return Question("between-years", _plain(NEXT_YEAR), together=True)
        case _:
            return Question("end", _plain(SECOND_RUN) if state.run == 1 else (), together=True)


def find_offer(pack: Pack, state: State, key: str) -> Offer | None:
    """As in `question`, without weighing all the other actions of an afternoon."""
    if state.agenda[0].kind == "afternoon" and key in action_holders(pack, state):
        return _offer(state, key, pack.actions[key]) if _is_on_offer(pack, state, key) else None
    return next((offer for offer in question(pack, state).offers if offer.id == key), None)


def action_holders(pack: Pack, state: State) -> dict[str, tuple[str | None, str | None]]:
    """For each action on the table, the card or else the sticker that it is printed on, if any."""
    stickers, cards = pack.stickers, pack.cards
    holders: dict[str, tuple[str | None, str | None]]
    holders = {action: (None, key) for key in state.stickers for action in stickers[key].actions}
    holders |= {action: (key, None) for key in state.cards for action in cards[key].actions}
    year, goal = pack.years.get(state.year), open_goal(pack, state)
    has_opened = year and (state.deck or state.turn)
    wishes = [key for key in year.wishes if f"did.{key}" not in state.counts] if year and has_opened else []
    return holders | dict.fromkeys([*wishes, *(goal.actions if goal else ())], (None, None))


def _is_one_players_turn(state: State) -> bool:
    """Openings, year ends and endings belong to the whole group."""
    now, ahead = state.agenda[0].kind, {task.kind for task in state.agenda}
    return now == "morning" or "end-turn" in ahead or (now == "place" and "open-year" in ahead)


def paused_at(pack: Pack, state: State) -> steps.Wait | None:
    after = (task.ref for task in state.agenda[1:2] if task.kind == "after")
    step = pack.outline.steps.get(next(after, ""))
    return step if state.agenda[0].kind == "pause" and isinstance(step, steps.Wait) else None


def lingers(pack: Pack, state: State) -> bool:
    return isinstance(step := paused_at(pack, state), steps.Pause) and step.linger


def _plain(*ids: str) -> tuple[Offer, ...]:
    return tuple(map(Offer, ids))


def _offer(state: State, key: str, option: steps.Option, new: bool = False) -> Offer:
    return Offer(key, option.cost, state.lacks(option.cost), new)


def _with_a_way_on(offers: tuple[Offer, ...]) -> tuple[Offer, ...]:
    """A sound pack always has something free. A careless one must not trap the players."""
    return offers if any(offer.available for offer in offers) else (*offers, Offer(GO_ON))


def _places(pack: Pack, state: State, sticker: str) -> tuple[Offer, ...]:
    if by_hand(state):
        return _plain(DONE)
    return _plain(*(NEAR + spot.landmark for spot in Places(pack, state, sticker).good()), YOU_CHOOSE)


def actions_on_offer(pack: Pack, state: State) -> tuple[Offer, ...]:
    """Affordable ones first, of those the new ones first, and of those the latest arrival."""
    offers = [
        _offer(state, key, pack.actions[key], _is_new(state, key, pack.actions[key]))
        for key in reversed(action_holders(pack, state))
        if _is_on_offer(pack, state, key)
    ]
    return tuple(sorted(offers, key=lambda offer: (not offer.available, not offer.new)))


def _is_on_offer(pack: Pack, state: State, key: str) -> bool:
    action = pack.actions[key]
    if (action.once and f"did.{key}" in state.counts) or not holds(pack, state, action.when):
        return False
    script = _without_sounds(action)
    effects = [step for step in script if not isinstance(step, steps.Tell)]
    if not effects:
        return True
    # After words of introduction it is over only once there is nothing else that it would bring.
    return not all(_is_spent(pack, state, s) for s in (effects[:1] if effects[0] is script[0] else effects))


def _without_sounds(action: Action) -> list[steps.Step]:
    """Scoring an action must not change when it is on offer."""
    return [step for step in action.then if not steps.sound_of(step)]


def _is_spent(pack: Pack, state: State, step: steps.Step) -> bool:
    match step:
        case steps.Draw():
            return card_key(pack, state, step.draw) in state.drawn
        case steps.Place():
            return is_used(state, step.place)
        case steps.ReadNext() if not step.otherwise:
            return next_section(pack, state, step.read_next) is None
    return False


def _is_new(state: State, key: str, action: Action) -> bool:
    match _without_sounds(action)[:1]:
        case [steps.ReadNext() as step] if not step.otherwise:
            return True
    return f"did.{key}" not in state.counts
