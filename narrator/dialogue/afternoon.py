"""The order of an afternoon's actions. Only the first few are read unasked, and a child picks among those."""

from collections.abc import Sequence

from narrator.dialogue.reading_out import AT_A_TIME
from narrator.pack import steps
from narrator.pack.basics import Resource
from narrator.pack.outline import walk
from narrator.pack.schema import Action, Group, Pack
from narrator.rules.goals import open_goal
from narrator.rules.moves import Offer
from narrator.rules.state import State

_GROUP_ORDER = ("visit", "build", "trade", "gather")
_NEARLY_EMPTY = 1


def group_of(action: Action) -> Group:
    if action.group:
        return action.group
    if action.cost:
        return "build" if any(isinstance(step, steps.Place | steps.Draw) for step in action.then) else "trade"
    return "gather" if any(isinstance(step, steps.Gain) for step in action.then) else "visit"


def gathers(action: Action) -> list[Resource]:
    """What it can bring for nothing. What any other action brings is its outcome, and a secret."""
    if action.cost or group_of(action) != "gather":
        return []
    return [resource for step in walk(action.then) if isinstance(step, steps.Gain) for resource in step.gain]


def goal_steps(pack: Pack, state: State, offers: Sequence[Offer]) -> list[Offer]:
    """The goal's own actions, and those of cards and stickers that move it on."""
    if (goal := open_goal(pack, state)) is None:
        return []
    return [
        offer
        for offer in offers
        if offer.id in goal.actions
        or (offer.id in pack.actions and any(map(_is_sure_to_advance, pack.actions[offer.id].then)))
    ]


def _is_sure_to_advance(step: steps.Step) -> bool:
    if isinstance(step, steps.Branch):
        return all(any(map(_is_sure_to_advance, script)) for script in (step.then, step.otherwise))
    return isinstance(step, steps.Advance) and step.when is None


def in_order(pack: Pack, state: State, offers: Sequence[Offer]) -> list[Offer]:
    """The goal's step, then what is new. The last of the first few is free if one before it has a price."""
    if any(offer.id not in pack.actions for offer in offers):  # nothing can be paid for
        return sorted(offers, key=lambda offer: not offer.available)
    for_the_goal = goal_steps(pack, state, offers)
    # Wishes stay all year, so two of them would keep every visit from being heard.
    year = pack.years.get(state.year)
    further_wishes = [offer for offer in offers if year and offer.id in year.wishes][1:]

    def rank(offer: Offer) -> tuple[bool, bool, int]:
        group = _GROUP_ORDER.index(group_of(pack.actions[offer.id]))
        is_news = offer.new and offer not in further_wishes
        return not offer.available, offer not in for_the_goal, -1 if is_news else group

    ordered = sorted(offers, key=rank)
    first, rest = ordered[: AT_A_TIME - 1], ordered[AT_A_TIME - 1 :]
    third = _to_gather(pack, state, first, rest, for_the_goal)
    if third is None and any(offer.cost for offer in first):
        third = next((offer for offer in rest if not offer.cost), None)
    return [*first, *sorted(rest, key=lambda offer: offer is not third)]


def _to_gather(
    pack: Pack, state: State, first: list[Offer], rest: list[Offer], for_the_goal: list[Offer]
) -> Offer | None:
    """For what the goal lacks; else for a store that is low, or the lowest if `first` is all priced."""
    scarce = sorted(state.resources, key=state.resources.__getitem__)
    all_priced = all(offer.cost for offer in first)
    wanted = [resource for offer in for_the_goal for resource in offer.missing]
    wanted += [resource for resource in scarce if all_priced or state.resources[resource] <= _NEARLY_EMPTY]
    for resource in wanted:
        for offer in (*first, *rest):
            if resource in gathers(pack.actions[offer.id]):
                return None if offer in first else offer
    return None
