"""The board in words, for a player who cannot see it."""

from statistics import mean

from narrator.rules.board import Layout, by_hand
from narrator.rules.state import Cell, State
from narrator.rules.terrain import Terrain, around
from narrator.telling.lines import Line, lines
from narrator.telling.names import Names

_ROWS, _COLUMNS = ("top", "middle", "bottom"), ("left", "middle", "right")
NINTHS = [f"{row}-{column}" for row in _ROWS for column in _COLUMNS]
_MOST_NAMED = 18  # more stickers than this cannot be kept in mind
_LANDMARKS = 2  # of each ninth, in a village that is larger


def describe(names: Names, state: State) -> list[Line]:
    """The landscape first, then the stickers in reading order, a ninth of the board at a time."""
    words = names.words
    said = [] if by_hand(state) else _landscape(names, state)
    regions = {key: _region(names, state, key) for key in state.stickers}
    if not regions:
        return said + lines(words.say("board.empty"))
    large = len(regions) > _MOST_NAMED and not by_hand(state)
    said += lines(words.say("board.largest", n=len(regions))) if large else []
    for region in (*NINTHS, "margin", "real-board"):
        here = [key for key in regions if regions[key] == region]
        if large and region in NINTHS:
            here = sorted(here, key=lambda key: -_size(names, key))[:_LANDMARKS]
        said += _listed(names, region, here) if here else []
    return said + (lines(words.say("board.ask-for-region")) if large else [])


def describe_region(names: Names, state: State, region: str) -> list[Line]:
    """Every sticker in one ninth of the board."""
    if by_hand(state):
        return describe(names, state)
    here = [key for key in state.stickers if _region(names, state, key) == region]
    where = names.words.say(f"board.{region}")
    return _listed(names, region, here) if here else lines(names.words.say("board.bare", region=where))


def _listed(names: Names, region: str, stickers: list[str]) -> list[Line]:
    words = names.words
    listed = words.join([names.sticker(key) for key in stickers])
    return lines(words.say("board.region", region=words.say(f"board.{region}"), stickers=listed))


def _size(names: Names, key: str) -> int:
    return names.pack.stickers[key].width * names.pack.stickers[key].height


def whereabouts(names: Names, state: State, key: str) -> list[Line]:
    where = [names.words.say(f"board.{_region(names, state, key)}")]
    if not by_hand(state) and state.stickers[key].cell:
        layout = Layout(names.pack, state)
        beside = around(layout.areas[key])
        landmarks = layout.areas | layout.terrain.features
        touching = [name for name, cells in landmarks.items() if name != key and not beside.isdisjoint(cells)]
        where += map(names.place, touching[:2])
    return lines(names.words.say("board.region", region=names.sticker(key), stickers=", ".join(where)))


def _region(names: Names, state: State, key: str) -> str:
    cell = state.stickers[key].cell
    if by_hand(state) or cell is None:
        return "real-board" if by_hand(state) else "margin"
    return _ninth(Layout(names.pack, state).terrain, cell)


def _ninth(terrain: Terrain, cell: Cell) -> str:
    column, row = min(2, 3 * cell[0] // terrain.width), min(2, 3 * cell[1] // terrain.height)
    return f"{_ROWS[row]}-{_COLUMNS[column]}"


def _landscape(names: Names, state: State) -> list[Line]:
    assert state.side is not None
    words, terrain = names.words, Layout(names.pack, state).terrain
    said = [words.say("board.side", side=names.pack.boards[state.side].name.of(words.language))]
    if river := terrain.features["river"]:
        column = mean(x for x, _ in river)
        said.append(words.say("board.river", where=_COLUMNS[int(3 * column / terrain.width)]))
        home = [x for (x, _), bank in terrain.bank.items() if bank == state.bank]
        if state.bridged:
            said.append(words.say("board.bridged"))
        elif home:
            said.append(words.say("board.bank", where="left" if mean(home) < column else "right"))
    return lines(" ".join(said))
