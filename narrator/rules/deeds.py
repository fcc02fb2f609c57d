"""Who did what, and what a year has brought."""

from narrator.pack.conditions import Condition
from narrator.pack.schema import Pack
from narrator.pack.steps import Option
from narrator.rules.draft import Draft
from narrator.rules.happenings import Credited, Remembered, Reviewed
from narrator.rules.state import Deed, State

_MOST_REMEMBERED = 2  # in a year


def option_of(pack: Pack, counted: str) -> Option | None:
    """`counted` is a name such as "chose.goat.keep" or "did.build-mill"."""
    kind, _, key = counted.partition(".")
    if kind == "chose" and counted in pack.outline.scripts:
        decision, option = key.split(".")
        return pack.outline.decision(decision).options[option]
    return pack.actions.get(key) if kind == "did" else None


def note_deed(draft: Draft, counted: str) -> None:
    """Only what has a `recap` is worth remembering, and only in a player's own turn."""
    option, state = option_of(draft.pack, counted), draft.state
    if option and option.recap and any(task.kind == "end-turn" for task in state.agenda):
        state.deeds.setdefault(counted, Deed(state.player, state.year))


def deeds_of(pack: Pack, state: State, player: str, year: int | None = None) -> list[Option]:
    """The oldest first."""
    own = (name for name, deed in state.deeds.items() if deed.player == player and year in (None, deed.year))
    return [option for name in own if (option := option_of(pack, name)) and option.recap]


def remember(draft: Draft, condition: Condition | None) -> None:
    """After a passage that is told because of one player's choice in an earlier year."""
    state, tally = draft.state, f"remembered.{draft.state.year}"
    names = (
        [*(f"chose.{key}" for key in condition.chose), *(f"did.{key}" for key in condition.did)]
        if condition
        else []
    )
    deed = state.deeds.get(names[0]) if len(names) == 1 else None
    option = option_of(draft.pack, names[0]) if deed and len(state.players) > 1 else None
    if not (deed and option and deed.year < state.year and deed.player in state.players):
        return
    if state.counts.get(tally, 0) < _MOST_REMEMBERED and f"{tally}.{deed.player}" not in state.counts:
        draft.tally(tally)
        draft.tally(f"{tally}.{deed.player}")
        draft.tell(Remembered(deed.player, option.say))


def note_new_year(state: State) -> None:
    state.from_earlier_years = [*state.villagers, *(f"trophy.{key}" for key in state.trophies)]


def review(draft: Draft) -> None:
    pack, state, earlier = draft.pack, draft.state, draft.state.from_earlier_years
    newcomers = tuple(person for person in state.villagers if person not in earlier)
    draft.tell(Reviewed(newcomers, tuple(key for key in state.trophies if f"trophy.{key}" not in earlier)))
    for seat, player in enumerate(state.players):
        own = deeds_of(pack, state, player, state.year)
        # What was paid for is most likely what was built.
        best = max(reversed(own), key=lambda option: sum(option.cost.values()), default=None)
        draft.tell(Credited(player, draft.with_names(best.recap) if best and best.recap else None, seat))
