"""The footpaths between the houses."""

from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from narrator import art
from narrator.art.paths import Paths, Plot
from narrator.rules.state import State, Stuck
from narrator.rules.terrain import Terrain

TWO_BANKS = Terrain(("....~....",) * 6, None)
LAND = sorted(TWO_BANKS.fitting(1, 1, "grass"))


def house(x, y):
    return Plot((x, y), 1, 1, "house")


def networks(plots):
    found = []
    for route in map(set, Paths(TWO_BANKS, tuple(plots)).routes()):
        found = [other for other in found if not other & route] + [route.union(*filter(route.__and__, found))]
    return found


@settings(max_examples=40, derandomize=True)
@given(st.lists(st.sampled_from(LAND), min_size=1, max_size=20, unique=True))
def test_each_bank_is_one_network_that_crosses_no_house_and_no_water(cells):
    plots = tuple(house(*cell) for cell in cells)
    assert len(networks(plots)) == len({x < 4 for x, _ in cells})
    for route in Paths(TWO_BANKS, plots).routes():
        for (x, y), (u, v) in pairwise(route):
            across, down = (x + u) / 4, (y + v) / 4
            assert not 4 < across < 5
            assert not (across % 1 and down % 1 and (int(across), int(down)) in cells)


def test_a_bridge_joins_the_banks_and_no_path_is_drawn_under_it():
    plots = (house(1, 1), house(7, 1), Plot((4, 4), 1, 1, "way"))
    assert len(networks(plots[:2])) == 2 and len(networks(plots)) == 1
    paths = Paths(TWO_BANKS, plots)
    drawn = [part for route in paths.routes() for part in paths.on_land(route) if len(part) > 1]
    assert {node for part in drawn for node in part} & {(8, 9), (9, 9), (10, 9)} == {(8, 9), (10, 9)}


def test_a_house_out_of_the_way_leaves_the_older_paths_where_they_are():
    older = (house(0, 0), house(3, 0))
    before, after = (list(Paths(TWO_BANKS, plots).routes()) for plots in (older, (*older, house(1, 4))))
    assert after[:-1] == before and len(after[-1]) > 1


def test_houses_get_a_path_and_trees_do_not(village):
    def has_paths(second):
        state = State(seed=1, players=["Mia"], stickers={"cabin": Stuck((5, 3)), second: Stuck((9, 6))})
        return "data-paths" in art.board(village, "meadow", state)

    assert has_paths("bakery") and has_paths("donkey") and not has_paths("apple-tree")
    assert "data-paths" not in art.board(village, "meadow")
