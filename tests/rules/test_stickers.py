"""Placing, covering, upgrading and removing. The board is drawn in tests/support/packs.py."""

import pytest

from narrator.rules.conditions import unhappy_villagers
from narrator.rules.happenings import StickerPlaced, VillagersMoved
from narrator.rules.moves import DONE, GO_ON, YOU_CHOOSE, PlaceAt, PlaceNear, Refused, SetPlacing
from narrator.rules.places import Places
from tests.support.packs import BOARD, Table, make_pack

STICKERS = """
people: {ida: {}, baby: {}, pia: {}}
stickers:
  hut: {code: 3C, size: 2x2, villagers: ida, actions: {chop: {then: [{gain: {wood: 1}}]}}}
  house: {size: 3x2, upgrades: hut, villagers: baby, actions: {saw: {}}}
  barn: {size: 2x2, actions: {thresh: {}}}
  ruin: {size: 2x2}
  tree: {}
  road: {size: 2x1, crosses_fold: true}
  boat: {ground: water}
  mine: {ground: rock}
  bridge: {ground: water, bridge: true}
  flowers: {transparent: true}
  pia: {transparent: true, villagers: pia}
  castle: {size: 9x4, villagers: pia, actions: {feast: {}}}
"""


def placing(*steps, board=BOARD, how="ask"):
    """A bare id is a sticker to place."""
    script = ", ".join(step if "{" in step else f"{{place: {step}}}" for step in steps)
    return Table(make_pack(board, STICKERS, f"years: {{1: {{opening: [{script}]}}}}"), placing=how)


def at(*cells):
    return map(PlaceAt, cells)


def refusal(table, move):
    with pytest.raises(Refused) as refused:
        table.play(move)
    return refused.value.reason


def test_the_players_choose_the_place_and_the_action_is_not_carried_out():
    table = placing("hut").play(PlaceAt((3, 1)))
    assert (table.state.stickers["hut"].cell, table.state.resources["wood"]) == ((3, 1), 0)
    assert table.pack.stickers["hut"].code == "3C"


@pytest.mark.parametrize(
    ("first", "cell", "other_bank"),
    [("tree", (1, 1), (7, 0)), ("tree", (8, 2), (3, 0)), ("mine", (10, 3), (3, 0)), ("boat", (0, 3), (7, 0))],
)
def test_the_first_sticker_fixes_the_bank(first, cell, other_bank):
    assert refusal(placing(first, "hut").play(PlaceAt(cell)), PlaceAt(other_bank)) == "wrong-bank"


def test_a_first_sticker_in_the_river_leaves_the_bank_open():
    assert placing("boat", "hut").play(*at((6, 0), (7, 0))).state.stickers["hut"].cell == (7, 0)


def test_a_bridge_spans_the_river_and_opens_the_other_bank():
    table = placing("tree", "bridge", "hut").play(PlaceAt((1, 1)))
    assert refusal(table, PlaceAt((0, 3))) == "not-spanning"
    assert table.play(*at((6, 1), (7, 0))).state.stickers["hut"].cell == (7, 0)


@pytest.mark.parametrize(
    ("sticker", "wrong", "right"),
    [("hut", (5, 0), (4, 0)), ("tree", (0, 0), (1, 0)), ("boat", (2, 2), (6, 2)), ("mine", (0, 3), (0, 0))],
)
def test_a_stickers_background_matches_its_ground(sticker, wrong, right):
    table = placing(sticker)
    assert refusal(table, PlaceAt(wrong)) == "wrong-ground"
    assert table.play(PlaceAt(right)).state.stickers[sticker].cell == right


def test_only_roads_that_say_so_cross_the_fold():
    table = placing("road", "hut").play(PlaceAt((2, 0)))
    assert refusal(table, PlaceAt((2, 1))) == "crosses-fold"


@pytest.mark.parametrize("cell", [(-1, 1), (3, 3), (99, 0)])
def test_stickers_lie_wholly_on_the_grid(cell):
    assert refusal(placing("hut"), PlaceAt(cell)) == "off-board"


def test_an_opaque_sticker_covers_no_other():
    assert refusal(placing("hut", "barn").play(PlaceAt((3, 0))), PlaceAt((4, 1))) == "covers-sticker"


def test_a_transparent_sticker_leaves_symbols_visible_and_the_one_below_working():
    table = placing("hut", "flowers").play(PlaceAt((3, 0)))
    assert refusal(table, PlaceAt((4, 1))) == "covers-symbol"
    assert table.play(PlaceAt((3, 0))).morning().offered == ["chop"]


def test_a_transparent_sticker_put_over_another_by_an_effect_leaves_it_working():
    table = placing("hut", "{place: flowers, over: hut}").play(PlaceAt((3, 0)))
    assert (table.state.stickers["flowers"].cell, table.state.villagers) == ((3, 0), ["ida"])


def test_under_an_opaque_sticker_actions_and_villagers_are_gone():
    table = placing("hut", "{place: ruin, over: hut}").play(PlaceAt((3, 1)))
    assert (table.state.stickers["ruin"].cell, table.state.villagers) == ((3, 1), [])
    assert table.morning().offered == [GO_ON]


def test_covering_a_large_sticker_covers_the_transparent_ones_on_it():
    table = placing("hut", "flowers", "house").play(*at((3, 0), (3, 0)))
    assert list(table.state.stickers) == ["house"]


def test_a_removed_sticker_is_gone_for_good_with_its_actions_and_villagers():
    table = placing("hut", "{remove: hut}", "hut").play(YOU_CHOOSE)
    assert table.seen(VillagersMoved)[-1] == VillagersMoved(("ida",), arrived=False)
    assert (table.state.stickers, table.morning().offered) == ({}, [GO_ON])


def test_an_upgrade_takes_over_the_villagers_with_their_marks():
    table = placing("hut", "{mark: misfortune, at: sticker.hut}", "house").play(PlaceAt((3, 0)))
    assert table.state.stickers["house"].cell == (3, 0)
    assert unhappy_villagers(table.state) == ["ida", "baby"]
    assert table.morning().offered == ["saw"]


def test_an_upgrade_without_room_moves_and_harms_no_neighbour():
    table = placing("hut", "tree", "house").play(*at((3, 0), (5, 0)))
    assert list(table.state.stickers) == ["tree", "house"]
    assert table.state.stickers["house"].cell == (3, 1)


def test_no_place_is_allowed_that_would_later_cost_a_villager():
    table = placing("hut", "pia", "house").play(PlaceAt((3, 0)))
    assert refusal(table, PlaceAt((3, 0))) == "covered-later"


def test_not_even_a_decoration_is_offered_a_place_that_will_be_covered():
    table = placing("hut", "flowers", board='boards: {b: {rows: ["..^.", "..^^"]}}').play(PlaceAt((0, 0)))
    assert [spot.cell for spot in Places(table.pack, table.state, "flowers").good()] == [(3, 0)]


def test_the_narrator_does_not_tie_the_village_to_a_strip_of_land():
    table = placing("tree", board='boards: {b: {rows: [".~......", "^~......"]}}')
    assert all(spot.cell[0] > 1 for spot in Places(table.pack, table.state, "tree").good())


def test_a_sticker_without_a_legal_place_goes_to_the_margin_and_works():
    table = placing("castle")
    assert table.seen(StickerPlaced) == [StickerPlaced("castle", "margin")]
    assert (table.state.villagers, table.morning().offered) == (["pia"], ["feast"])


def test_three_different_places_are_offered_by_their_landmarks():
    table = placing("hut", "tree").play(PlaceAt((3, 0)))
    before, (*places, last) = table.state, table.offered
    assert (len(places), places[0], last) == (3, "near-hut", YOU_CHOOSE)
    cells = set()
    for place in places:
        table.state = before
        assert f"near-{table.play(place).seen(StickerPlaced)[0].landmark}" == place
        cells.add(table.state.stickers["tree"].cell)
    assert len(cells) == 3


def test_next_to_a_landmark_means_touching_it():
    table = placing("tree", "flowers").play(PlaceNear("river"), PlaceNear("tree"))
    (x, y), (x2, y2) = (stuck.cell for stuck in table.state.stickers.values())
    assert x in (5, 7)
    assert abs(x - x2) + abs(y - y2) == 1


@pytest.mark.parametrize(
    ("sticker", "landmark", "reason"),
    [("hut", "lake", "wrong-bank"), ("hut", "barn", "no-such-landmark"), ("boat", "tree", "wrong-ground")],
)
def test_a_refused_landmark_has_its_reason(sticker, landmark, reason):
    assert refusal(placing("tree", sticker).play(PlaceAt((9, 1))), PlaceNear(landmark)) == reason


def test_automatic_placing_takes_over_at_once():
    table = placing("hut", "tree").play(SetPlacing("auto"))
    assert (list(table.state.stickers), table.question.kind) == (["hut", "tree"], "morning")


@pytest.mark.parametrize(("board", "how"), [("boards: {}", "auto"), (BOARD, "printed")])
def test_on_a_real_board_the_narrator_waits_until_the_sticker_is_stuck(board, how):
    table = placing("hut", board=board, how=how)
    assert (table.offered, refusal(table, PlaceAt((3, 0)))) == ([DONE], "not-offered")
    assert table.play(DONE).seen(StickerPlaced) == [StickerPlaced("hut", "by-hand")]
