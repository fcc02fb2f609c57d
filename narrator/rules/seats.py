"""Players come and go at any time."""

from narrator.rules.draft import Draft
from narrator.rules.happenings import SeatChanged
from narrator.rules.moves import Refused
from narrator.rules.state import MOST_PLAYERS


def join(draft: Draft, player: str) -> None:
    players = draft.state.players
    if player.lower() in map(str.lower, players):
        raise Refused("name-taken", player)
    if len(players) == MOST_PLAYERS:
        raise Refused("table-full", player)
    players.append(player)
    draft.tell(SeatChanged(player, joined=True))


def leave(draft: Draft, player: str) -> None:
    """If it was this player's turn, the next one finishes it."""
    state = draft.state
    if player not in state.players:
        raise Refused("not-playing", player)
    if len(state.players) == 1:
        raise Refused("last-player", player)
    if state.players.index(player) < state.seat:
        state.seat -= 1
    state.players.remove(player)
    state.seat %= len(state.players)
    draft.tell(SeatChanged(player, joined=False))
