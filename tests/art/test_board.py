"""A side of the board with a village on it."""

import re
from xml.etree import ElementTree

from hypothesis import given, settings
from hypothesis import strategies as st

from narrator import art
from narrator.art.shores import shores
from narrator.art.svg import element
from narrator.rules.state import State, Stuck
from narrator.rules.terrain import Terrain


def state_with(stickers, **fields):
    return State(seed=1, players=["Mia"], stickers=stickers, **fields)


def read(picture):
    """The picture's size, and each sticker's group."""
    root = ElementTree.fromstring(picture)
    return root.get("viewBox"), {g.get("data-sticker"): g for g in root.iterfind(".//*[@data-sticker]")}


def corner(group):
    return tuple(int(n) // art.CELL for n in re.findall(r"\d+", group.get("transform")))


def values(group, name):
    return [node.get(name) for node in group.iterfind(f".//*[@{name}]")]


def test_an_empty_side_is_as_large_as_its_cells(village):
    assert read(art.board(village, "meadow")) == ("0 0 2400 1400", {})
    assert art.board(village, "meadow") != art.board(village, "crags")


def test_stickers_lie_on_their_cells_with_villagers_and_marks(village):
    stickers = {"cabin": Stuck((5, 3)), "bakery": Stuck((8, 4), ("rosa", "mila"))}
    marks = {"progress.sticker.cabin": 2, "misfortune.sticker.bakery": 1, "heart.board": 1, "heart.card.x": 1}
    picture = art.board(village, "meadow", state_with(stickers, marks=marks))
    _, groups = read(picture)
    assert {key: corner(group) for key, group in groups.items()} == {"cabin": (5, 3), "bakery": (8, 4)}
    assert values(groups["bakery"], "data-villager") == ["rosa", "mila"]
    assert values(groups["bakery"], "data-mark") == ["misfortune"]
    assert values(groups["cabin"], "data-mark") == ["progress", "progress"]
    assert picture.count('data-mark="heart"') == 1


def test_stickers_without_a_cell_lie_side_by_side_in_the_margin(village):
    state = state_with({key: Stuck(None) for key in ("cabin", "garden", "well")})
    size, groups = read(art.board(village, "meadow", state))
    assert size == "0 0 2400 1600"
    assert [corner(group) for group in groups.values()] == [(0, 14), (2, 14), (4, 14)]


def test_without_a_side_the_margin_wraps(village):
    state = state_with({key: Stuck(None) for key in ("straight-road", "winding-road", "cabin", "long-table")})
    size, groups = read(art.board(village, None, state))
    assert (size, corner(groups["long-table"])) == ("0 0 1200 300", (0, 2))


def test_a_sticker_that_left_the_pack_is_left_out(village):
    assert read(art.board(village, "meadow", state_with({"gone": Stuck((1, 1))})))[1] == {}


def test_a_bridge_turns_to_cross_the_river(village):
    def turned(cell):
        return "rotate(90)" in art.board(village, "crags", state_with({"wood-bridge": Stuck(cell)}))

    assert turned((11, 9)) and not turned((6, 4))


def test_text_cannot_leave_its_attribute():
    text = '"><script>&'
    assert ElementTree.fromstring(element("g", data_sticker=text)).attrib == {"data-sticker": text}


@settings(max_examples=50)
@given(st.lists(st.text(".o", min_size=1, max_size=5), min_size=1, max_size=5))
def test_any_lake_has_a_closed_shore_within_the_board(rows):
    terrain = Terrain(tuple(rows), None)
    area, _ = shores(terrain, terrain.features["lake"])
    numbers = [int(n) for n in re.findall(r"-?\d+", area)]
    assert bool(area) == bool(terrain.features["lake"]) and area.count("M") == area.count("Z")
    assert all(0 <= x <= terrain.width * art.CELL for x in numbers[::2])
    assert all(0 <= y <= terrain.height * art.CELL for y in numbers[1::2])
