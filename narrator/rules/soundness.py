"""What holds of every state that the rules can bring about, whatever the pack."""

from dataclasses import replace

from narrator.pack.basics import CAPS
from narrator.rules.state import MOST_PLAYERS, State

# The tasks that put something after themselves. One of them is always last.
_LEADING_ON = ("open-year", "morning", "end-turn", "close-year", "between-years", "finish", "end")


def flaws(state: State) -> list[str]:
    """Names the parts of a state from outside, such as an imported one, that cannot be played on."""
    kinds = [task.kind for task in state.agenda]
    sound = {
        "players": 0 <= state.seat < len(state.players) <= MOST_PLAYERS,
        "resources": all(0 <= state.resources.get(key, -1) <= cap for key, cap in CAPS.items()),
        "happiness": state.happiness >= 0,
        "run": state.run in (1, 2),
        "deck": "morning" not in kinds or bool(state.deck),
        "agenda": bool(kinds) and kinds[-1] in _LEADING_ON,
        "decisions": all(
            replace(task, kind="outcome") in state.agenda for task in state.agenda if task.kind == "decide"
        ),
    }
    return [part for part, holds in sound.items() if not holds]
