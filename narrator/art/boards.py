"""A side of the board with all that lies on it."""

from typing import NamedTuple, Protocol

from narrator.art.landscape import draw_landscape
from narrator.art.library import made_of
from narrator.art.palette import paint
from narrator.art.paths import Plot, draw_paths
from narrator.art.seasons import in_season
from narrator.art.stickers import draw_marks, draw_sticker, scene_of
from narrator.art.svg import CELL, document, element, moved
from narrator.pack.schema import Pack, Season
from narrator.rules.state import Cell, Stuck
from narrator.rules.terrain import Terrain, terrain_of

_COLUMNS_WITHOUT_BOARD = 12
_OF_A_HOUSE = {"wall", "door", "awning"}


class OnTheBoard(Protocol):
    @property
    def stickers(self) -> dict[str, Stuck]: ...

    @property
    def marks(self) -> dict[str, int]: ...


class Layer(NamedTuple):
    """Something on the board, drawn from its own corner. Its place and size are in cells."""

    drawing: str
    corner: Cell
    width: int
    height: int
    sticker: str | None = None

    @property
    def picture(self) -> str:
        return document(self.drawing, self.width * CELL, self.height * CELL)


def board(pack: Pack, side: str | None, state: OnTheBoard | None = None) -> str:
    """Without a state as it is printed, with its grid; with one as a village, with paths."""
    (columns, rows), layers = board_layers(pack, side, state)
    drawn = draw_landscape(terrain_of(pack.boards[side]), with_grid=state is None) if side else ""
    return document(drawn + "".join(map(_in_place, layers)), columns * CELL, rows * CELL)


def ground(pack: Pack, side: str, season: Season) -> str:
    """What lies under a village's layers."""
    terrain = terrain_of(pack.boards[side])
    drawn = in_season(draw_landscape(terrain, with_grid=False), season)
    return document(drawn, terrain.width * CELL, terrain.height * CELL)


def board_layers(pack: Pack, side: str | None, state: OnTheBoard | None) -> tuple[Cell, list[Layer]]:
    """The board's columns and rows, and all that lies on its ground, from the bottom up.

    Stickers without a cell lie in a margin below the landscape. Without a side there is only that.
    """
    terrain = terrain_of(pack.boards[side]) if side else None
    columns, rows = (terrain.width, terrain.height) if terrain else (_COLUMNS_WITHOUT_BOARD, 0)
    stuck = {key: s.cell for key, s in state.stickers.items() if key in pack.stickers} if state else {}
    cells = {key: cell for key, cell in stuck.items() if cell and terrain}
    layers = []
    if terrain:
        paths = draw_paths(terrain, tuple(_plot(pack, key, cell) for key, cell in cells.items()))
        layers.append(Layer(paths, (0, 0), columns, rows))
    loose = [key for key in stuck if key not in cells]
    columns = max([columns, *(pack.stickers[key].width for key in loose)])
    cells |= _shelved(pack, loose, columns, rows)
    bottom = max([rows or 1, *(cells[key][1] + pack.stickers[key].height for key in loose)])
    if margin := bottom - rows:
        sand = element("rect", x=0, y=0, width=columns * CELL, height=margin * CELL, fill=paint("sand"))
        layers.append(Layer(sand, (0, rows), columns, margin))
    if state:
        layers += [_stuck_on(pack, state, key, cell, terrain) for key, cell in cells.items()]
        layers.append(Layer(draw_marks(_marks(state, "board"), columns * CELL), (0, 0), columns, 1))
    return (columns, bottom), [layer for layer in layers if layer.drawing]


def _in_place(layer: Layer) -> str:
    x, y = layer.corner
    named = {"data_sticker": layer.sticker} if layer.sticker else {}
    return moved(layer.drawing, x * CELL, y * CELL, **named)


def _plot(pack: Pack, key: str, cell: Cell) -> Plot:
    sticker = pack.stickers[key]
    plot = Plot(cell, sticker.width, sticker.height, "other")
    if sticker.bridge or sticker.crosses_fold:
        return plot._replace(use="way")
    is_built = any(made_of(placement.part) & _OF_A_HOUSE for placement in scene_of(pack, key))
    is_house = sticker.ground == "grass" and not sticker.transparent and (is_built or sticker.villagers)
    return plot._replace(use="house") if is_house else plot


def _shelved(pack: Pack, keys: list[str], columns: int, top: int) -> dict[str, Cell]:
    cells, x, below = {}, 0, top
    for key in keys:
        sticker = pack.stickers[key]
        if x + sticker.width > columns:
            x, top = 0, below
        cells[key] = (x, top)
        x, below = x + sticker.width, max(below, top + sticker.height)
    return cells


def _stuck_on(pack: Pack, state: OnTheBoard, key: str, cell: Cell, terrain: Terrain | None) -> Layer:
    sticker, (x, y) = pack.stickers[key], cell
    picture = draw_sticker(pack, key, state.stickers[key].villagers, on_board=True)
    runs_sideways = terrain is not None and {(x - 1, y), (x + 1, y)} & terrain.features["river"]
    if sticker.bridge and sticker.size == "1x1" and runs_sideways:
        picture = element("g", picture, transform=f"translate({CELL} 0) rotate(90)")
    marks = draw_marks(_marks(state, f"sticker.{key}"), sticker.width * CELL)
    return Layer(picture + marks, cell, sticker.width, sticker.height, key)


def _marks(state: OnTheBoard, target: str) -> dict[str, int]:
    return {kind: state.marks.get(f"{kind}.{target}", 0) for kind in ("misfortune", "heart", "progress")}
