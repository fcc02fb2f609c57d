"""From the founding to the ending and the second run."""

import pytest

from narrator.rules.agenda import EndlessLoop
from narrator.rules.happenings import CampaignEnded, CardMoved, YearEnded
from narrator.rules.moves import GO_ON, NEXT_YEAR, SECOND_RUN, YOU_CHOOSE, Join, Leave, Refused
from tests.support.packs import BOARD, Table, make_pack

TWO_SIDES = 'boards: {north: {rows: ["...."]}, south: {rows: ["...."]}}'
TWO_YEARS = "years: {1: {}, 2: {}}"
ENDINGS = """
years: {1: {events: {fork: {do: [{decide: way, options: {a: {}, b: {}, c: {}, d: {}, e: {}}}]}}}}
endings:
  plain: {do: [{en: Plain.}]}
  b: {score: {chose.way.b: 1}}
  c: {score: {chose.way.c: 1}}
  d: {score: {chose.way.d: 1}}
  e: {if: {chose: way.e}, score: {year: 9}}
"""


def events_of(table):
    drawn = []
    while table.question.kind == "morning":
        drawn += [moved.card for moved in table.morning().seen(CardMoved)]
        table.play(GO_ON)
    return drawn


def test_a_group_that_loses_everything_still_plays_all_ten_years():
    year = "{opening: [{lose: {wood: 12, food: 12}}, {happiness: -9}]}"
    pack = make_pack("years: {" + ", ".join(f"{n}: {year}" for n in range(1, 11)) + "}")
    state = Table(pack).play_until("end").state
    assert (state.year, state.years_done, state.ending) == (10, 10, "end")


def test_the_group_chooses_a_side_and_keeps_it_for_the_run():
    table = Table(make_pack(TWO_SIDES, TWO_YEARS))
    assert (table.offered, table.question.together) == (["north", "south"], True)
    assert table.play("south").play_until("end").state.side == "south"


def test_a_prologue_that_places_a_sticker_has_the_side_chosen_first():
    table = Table(make_pack(TWO_SIDES, "{prologue: [{place: hut}], start: [hut], stickers: {hut: {}}}"))
    assert table.play("north").state.stickers["hut"].cell is not None
    assert table.question.kind == "morning"


def test_players_take_turns_to_place_the_eight_start_stickers():
    keys = list("abcdefgh")
    pack = make_pack(BOARD, f"start: {keys}", f"stickers: { {key: {} for key in keys} }")
    table, placers = Table(pack, ["Mia", "Ben", "Oma"], placing="ask"), []
    while table.question.kind == "place":
        placers.append(table.state.player)
        table.play(YOU_CHOOSE)
    assert placers == ["Mia", "Ben", "Oma", "Mia", "Ben", "Oma", "Mia", "Ben"]
    assert (list(table.state.stickers), table.state.player) == (keys, "Mia")


def test_the_other_of_an_either_or_pair_is_out_of_the_run():
    pack = make_pack(
        """
        start: [{either: [well, pond]}]
        stickers: {well: {}, pond: {}}
        years: {1: {opening: [{place: pond}]}}""",
        BOARD,
    )
    table = Table(pack)
    assert table.offered == ["well", "pond"]
    assert list(table.play("well").state.stickers) == ["well"]


def test_a_year_opens_with_its_text_deck_and_resources():
    table = Table(make_pack("years: {1: {opening: [{en: Spring.}, {gain: {wood: 3}}]}}"))
    assert table.told == ["Spring."]
    assert (table.state.deck, table.state.resources["wood"]) == (["first-1", "second-1"], 3)


def test_decks_play_in_the_packs_order():
    pack = make_pack("years: {1: {events: {z: {}, a: {}, m: {}}}}")
    assert {tuple(events_of(Table(pack, seed=seed))) for seed in range(5)} == {("z", "a", "m")}


def test_a_pack_may_have_a_deck_shuffled_by_the_seed():
    pack = make_pack("years: {1: {shuffle: true, events: {a: {}, b: {}, c: {}, d: {}}}}")
    orders = [events_of(Table(pack, seed=seed)) for seed in (1, 1, 2, 3, 4)]
    assert orders[0] == orders[1]
    assert len(set(map(tuple, orders))) > 1
    assert all(sorted(order) == list("abcd") for order in orders)


def test_the_year_ends_only_after_the_last_afternoon():
    table = Table(make_pack(TWO_YEARS)).play(GO_ON, GO_ON).morning()
    assert (table.state.deck, table.question.kind, table.state.years_done) == ([], "afternoon", 0)
    assert table.play(GO_ON).seen(YearEnded) == [YearEnded(1)]


def test_year_end_effects_run_in_the_order_the_cards_came_into_play():
    pack = make_pack("""
        catalogue: {1: {stays: true, year_end: [{en: One.}]}, 2: {stays: true, year_end: [{en: Two.}]}}
        years: {1: {events: {e: {do: [{draw: 2}, {draw: 1}], year_end: [{en: Never in play.}]}}}}""")
    assert Table(pack).morning().play(GO_ON).told == ["Two.", "One."]


def test_a_card_discarded_by_an_earlier_year_end_effect_has_none():
    pack = make_pack("""
        catalogue: {1: {stays: true, year_end: [{discard: 2}]}, 2: {stays: true, year_end: [{en: Two.}]}}
        years: {1: {events: {e: {do: [{draw: 1}, {draw: 2}]}}}}""")
    assert Table(pack).morning().play(GO_ON).told == []


def test_the_group_makes_year_end_decisions_together():
    pack = make_pack("years: {1: {events: {e: {stays: true, year_end: [{decide: d, options: {a: {}}}]}}}}")
    assert Table(pack).play_until("decide").question.together


def test_resources_and_cards_carry_over_and_the_year_is_recorded():
    pack = make_pack("years: {1: {events: {goat: {stays: true, do: [{gain: {food: 4}}]}}}, 2: {}}")
    table = Table(pack).play_until("between-years")
    assert table.state.years_done == 1
    state = table.play(NEXT_YEAR).state
    assert (state.year, state.cards, state.resources["food"]) == (2, ["goat"], 4)


def test_the_rotation_carries_on_into_the_next_year():
    table = Table(make_pack(TWO_YEARS), ["Mia", "Ben", "Oma"]).play_until("between-years")
    assert table.play(NEXT_YEAR).state.player == "Oma"


@pytest.mark.parametrize(("way", "ending"), [("a", "plain"), *((way, way) for way in "bcde")])
def test_the_decisions_set_one_of_five_endings(way, ending):
    table = Table(make_pack(ENDINGS)).morning().play(way)
    assert table.state.ending is None
    assert table.play(GO_ON).seen(CampaignEnded) == [CampaignEnded(ending)]
    assert table.state.ending == ending


def test_the_ending_unlocks_one_fresh_run_on_the_other_side():
    pack = make_pack(ENDINGS, TWO_SIDES, "prologue: [{if: {run: 2, ended: plain, side: north}, en: Again.}]")
    table = Table(pack).play("south").play_until("end").play(SECOND_RUN)
    assert (table.told, table.state.counts, table.state.ending) == (["Again."], {}, None)
    assert table.play_until("end").offered == []


@pytest.mark.parametrize(
    ("copies", "cards"), [(["3a", "3b"], ["3a", "3b"]), (["3"], ["3", "3"]), (["3a"], ["3a", "3a"])]
)
def test_the_first_run_draws_copy_a_and_the_second_copy_b(copies, cards):
    catalogue = {key: {"stays": "true"} for key in copies}
    table = Table(make_pack(f"catalogue: {catalogue}", "prologue: [{draw: 3}]"))
    assert table.state.cards + table.play_until("end").play(SECOND_RUN).state.cards == cards


@pytest.mark.parametrize(
    ("players", "reason"),
    [("", "last-player"), ("ABCDEFG", "table-full"), (["Jörg", "JO\u0308RG"], "name-taken")],
)
def test_a_village_is_founded_by_one_to_six_different_players(players, reason):
    assert [len(Table(make_pack(), list(names)).state.players) for names in ("A", "ABCDEF")] == [1, 6]
    with pytest.raises(Refused, match=reason):
        Table(make_pack(), list(players))


def test_a_player_joins_in_mid_turn_and_comes_last_in_the_round():
    table = Table(make_pack(TWO_YEARS)).morning().play(Join("Oma"))
    assert (table.state.player, table.question.kind) == ("Mia", "afternoon")
    assert table.play_until("between-years").play(NEXT_YEAR).state.player == "Oma"


@pytest.mark.parametrize(("leaver", "player"), [("Mia", "Ben"), ("ben", "Oma"), ("Oma", "Ben")])
def test_a_player_leaves_in_mid_turn_and_the_turn_goes_on(leaver, player):
    table = Table(make_pack(), ["Mia", "Ben", "Oma"]).play(GO_ON, GO_ON).morning().play(Leave(leaver))
    assert (table.state.player, table.question.kind, len(table.state.players)) == (player, "afternoon", 2)


@pytest.mark.parametrize(("move", "reason"), [(Leave("Mia"), "last-player"), (Leave("Ben"), "not-playing")])
def test_neither_the_last_player_nor_a_stranger_can_leave(move, reason):
    with pytest.raises(Refused, match=reason):
        Table(make_pack(), ["Mia"]).play(move)


def test_sections_that_read_each_other_for_ever_do_not_hang_the_game():
    with pytest.raises(EndlessLoop):
        Table(make_pack("{prologue: [{read: 1.1}], sections: {1.1: {do: [{read: 1.1}]}}}"))
