"""Players come and go at any time."""

from unicodedata import normalize

from narrator.rules.draft import Draft
from narrator.rules.happenings import SeatChanged
from narrator.rules.moves import Refused
from narrator.rules.state import MOST_PLAYERS


def join(draft: Draft, player: str) -> None:
    players = draft.state.players
    if _seat_of(players, player) is not None:
        raise Refused("name-taken", player)
    if len(players) == MOST_PLAYERS:
        raise Refused("table-full", player)
    players.append(player)
    draft.tell(SeatChanged(player, joined=True))


def leave(draft: Draft, player: str) -> None:
    """If it was this player's turn, the next one finishes it."""
    state = draft.state
    seat = _seat_of(state.players, player)
    if seat is None:
        raise Refused("not-playing", player)
    if len(state.players) == 1:
        raise Refused("last-player", player)
    if seat < state.seat:
        state.seat -= 1
    draft.tell(SeatChanged(state.players.pop(seat), joined=False))
    state.seat %= len(state.players)


def _seat_of(players: list[str], player: str) -> int | None:
    """Letter case and Unicode form make no other name."""
    *seated, wanted = (normalize("NFKC", name).casefold() for name in [*players, player])
    return seated.index(wanted) if wanted in seated else None
