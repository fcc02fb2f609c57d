"""Mornings, afternoons, cards, the story book and the die."""

import pytest

from narrator.rules.happenings import Rolled
from narrator.rules.moves import GO_ON, YOU_ROLL, Join, Refused
from tests.support.packs import BOARD, Table, make_pack


def first_event(card, *more):
    """The table just after that card was drawn, with three blank events to come."""
    years = f"years: {{1: {{events: {{first: {card}, b: {{}}, c: {{}}, d: {{}}}}}}}}"
    return Table(make_pack(years, *more)).morning()


def test_players_take_turns_of_a_morning_and_an_afternoon_until_the_deck_is_empty():
    table, asked = Table(make_pack("years: {1: {events: {a: {}, b: {}, c: {}}}}")), []
    while table.question.kind != "end":
        asked.append((table.state.player, table.question.kind))
        table.play(GO_ON)
    assert asked == [(who, part) for who in ("Mia", "Ben", "Mia") for part in ("morning", "afternoon")]


def test_an_event_is_read_from_top_to_bottom_without_its_actions():
    table = first_event(
        "{stays: true, do: [{en: Top.}, {en: Bottom.}], actions: {x: {then: [{en: Action.}]}}}"
    )
    assert table.told == ["Top.", "Bottom."]


def test_a_decision_is_the_players_own_and_comes_before_its_outcome():
    table = first_event("""{do: [{en: Before.},
        {decide: d, options: {a: {then: [{en: A.}]}, b: {then: [{en: B.}]}}}, {en: After.}]}""")
    assert (table.told, table.state.player, table.question.together) == (["Before."], "Mia", False)
    assert table.play("b").told == ["B.", "After."]


def test_an_option_whose_condition_fails_is_neither_shown_nor_taken():
    table = first_event("{do: [{decide: d, options: {a: {}, secret: {if: {run: 2}}}}]}")
    assert table.offered == ["a"]
    with pytest.raises(Refused, match="not-offered"):
        table.play("secret")


@pytest.mark.parametrize(
    ("card", "cards"), [("{}", []), ("{stays: true}", ["first"]), ("{do: [{keep: this}]}", ["first"])]
)
def test_a_card_says_whether_it_stays_in_play(card, cards):
    assert first_event(card).state.cards == cards


def test_anyone_may_use_a_card_in_play_again_and_again():
    table = first_event("{stays: true, actions: {milk: {then: [{gain: {food: 1}}]}}}").play("milk").morning()
    assert table.state.player == "Ben"
    assert table.play("milk").state.resources["food"] == 2


def test_an_afternoon_is_exactly_one_action_from_a_card_or_a_sticker():
    stickers = "{start: [hut], stickers: {hut: {actions: {chop: {}}}, unplaced: {actions: {no: {}}}}}"
    table = first_event("{stays: true, actions: {milk: {}}}", BOARD, stickers)
    assert sorted(table.offered) == ["chop", "milk"]
    for moves in ([GO_ON], ["chop", "milk"]):
        with pytest.raises(Refused, match="not-offered"):
            table.play(*moves)


def test_of_several_actions_on_a_card_one_is_taken_and_may_discard_it():
    table = first_event("""{stays: true, actions: {
        hall: {then: [{en: Hall.}, {discard: this}]}, farm: {then: [{en: Farm.}, {discard: this}]}}}""")
    assert table.play("farm").told == ["Farm."]
    assert (table.state.cards, table.morning().offered) == ([], [GO_ON])


def test_an_action_for_once_is_not_offered_again():
    table = first_event("{stays: true, actions: {wish: {once: true}, chop: {}}}")
    assert table.play("wish").morning().offered == ["chop"]


def test_all_decisions_of_a_section_come_before_their_outcomes():
    sections = """sections: {27.1: {do: [{en: Wrong.}]}, 27.10: {do: [
        {decide: one, options: {a: {then: [{en: First.}]}}},
        {decide: skipped, if: {not: {chose: one.a}}, options: {x: {then: [{en: Never.}]}}},
        {decide: two, options: {b: {then: [{en: Second.}]}}}]}}"""
    table = first_event("{stays: true, actions: {visit: {then: [{read: 27.10}]}}}", sections)
    assert table.play("visit").told + table.play("a").told == []
    assert table.play("b").told == ["First.", "Second."]


def test_each_visit_reads_the_next_section_until_none_is_left():
    sections = "sections: {1.10: {do: [{en: Ten.}]}, 1.2: {do: [{en: Two.}]}, 1.3: {if: {run: 2}, do: []}}"
    table = first_event("{stays: true, actions: {visit: {then: [{read_next: 1}]}}}", sections)
    assert table.play("visit").told + table.morning().play("visit").told == ["Two.", "Ten."]
    assert table.morning().offered == [GO_ON]


def test_a_drawn_card_is_resolved_except_for_its_actions():
    catalogue = "catalogue: {3: {stays: true, do: [{en: Three.}], actions: {x: {then: [{en: Action.}]}}}}"
    table = first_event("{stays: true, actions: {get: {then: [{draw: 3}, {en: Back.}]}}}", catalogue)
    assert (table.play("get").told, table.state.cards) == (["Three.", "Back."], ["first", "3"])


@pytest.mark.parametrize("stays", ["true", "false"])
@pytest.mark.parametrize("steps", ["[{draw: 3}]", "[{en: A letter!}, {draw: 3}]"])
def test_drawing_a_card_in_play_or_discarded_is_no_longer_offered(stays, steps):
    card = f"{{stays: true, actions: {{get: {{then: {steps}}}, chop: {{}}}}}}"
    table = first_event(card, f"catalogue: {{3: {{stays: {stays}}}}}")
    assert table.play("get").morning().offered == ["chop"]


def test_an_action_that_brings_more_than_a_card_after_its_story_stays_on_offer():
    card = "{stays: true, actions: {get: {then: [{en: Hello.}, {draw: 3}, {gain: {wood: 1}}]}}}"
    assert first_event(card, "catalogue: {3: {}}").play("get").morning().offered == ["get"]


def test_a_discarded_catalogue_card_does_not_come_back():
    table = first_event("{do: [{draw: 3}, {draw: 3}]}", "catalogue: {3: {do: [{en: Three.}]}}")
    assert table.told == ["Three."]


@pytest.mark.parametrize(
    "card",
    [
        "{stays: true, actions: {buy: {cost: {gold: 1}}}}",
        "{do: [{decide: d, options: {buy: {cost: {gold: 1}}}}]}",
    ],
)
def test_a_player_with_nothing_to_pay_has_a_way_on_even_in_a_careless_pack(card):
    table = first_event(card)
    assert [(offer.id, offer.available) for offer in table.question.offers] == [("buy", False), (GO_ON, True)]
    assert table.play(GO_ON).state.counts == {}


DIE = "{do: [{roll: luck, results: {1-2: [{en: Low.}], 6: [{en: Six.}]}}, {en: After.}]}"


@pytest.mark.parametrize(
    ("number", "told"), [(2, ["Low.", "After."]), (4, ["After."]), (6, ["Six.", "After."])]
)
def test_a_player_may_roll_and_say_the_number(number, told):
    table = first_event(DIE).play(str(number))
    assert (table.seen(Rolled), table.told) == ([Rolled(number, by_narrator=False)], told)


def test_the_narrators_die_has_six_faces_and_no_undo_or_detour_changes_its_roll():
    pack, faces = first_event(DIE).pack, set()
    for seed in range(60):
        table = Table(pack, seed=seed).morning()
        before = table.state
        rolled = table.play(YOU_ROLL).seen(Rolled)
        table.state = before
        assert table.play(Join("Oma"), YOU_ROLL).seen(Rolled) == rolled
        faces.add(rolled[0].number)
    assert faces == {1, 2, 3, 4, 5, 6}
