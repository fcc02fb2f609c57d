"""Resources, happiness, trophies, villagers, marks, and what conditions can ask of them."""

import pytest

from narrator.pack.conditions import Condition
from narrator.rules.conditions import count, holds, unhappy_villagers
from narrator.rules.happenings import StockChanged, TrophyWon
from narrator.rules.moves import Refused
from tests.support.packs import BOARD, Table, make_pack

WORLD = """
happiness_track: 5
people: {ida: {}, baby: {}, tom: {}}
stickers: {hut: {villagers: [ida, baby]}, mill: {villagers: [tom]}, barn: {}}
start: [hut, mill]
catalogue: {7: {stays: true}}
sections: {3.1: {do: []}}
trophies:
  loaf: {colour: silver, subtitle: {en: Bakery}, symbols: [leaf, leaf, star]}
  mess: {colour: grey, symbols: leaf}
"""


def after(steps):
    return Table(make_pack(BOARD, WORLD, f"years: {{1: {{opening: [{steps}]}}}}"))


def counted(table, *quantities):
    return [count(table.pack, table.state, quantity) for quantity in quantities]


def test_the_group_holds_at_most_twelve_of_each_and_six_ore():
    table = after("{gain: {wood: 11}}, {gain: {wood: 2, food: 13, gold: 12, ore: 7}}")
    assert table.state.resources == {"wood": 12, "food": 12, "gold": 12, "ore": 6}
    gained = table.seen(StockChanged)[-1]
    assert (gained.amounts["wood"], gained.short) == (1, ("wood", "food", "ore"))


def test_an_option_must_be_paid_in_full():
    options = "{dear: {cost: {wood: 2, gold: 1}}, exact: {cost: {wood: 2}}}"
    table = after(f"{{gain: {{wood: 2}}}}, {{decide: d, options: {options}}}")
    assert table.question.offers[0].missing == {"gold": 1}
    with pytest.raises(Refused, match="cannot-pay"):
        table.play("dear")
    assert counted(table, "wood") + counted(table.play("exact"), "wood") == [2, 0]


def test_a_loss_takes_as_much_as_there_is():
    table = after("{gain: {wood: 2, food: 5}}, {lose: {wood: 3, food: 1, ore: 1}}")
    assert table.seen(StockChanged)[-1] == StockChanged("lose", {"wood": 2, "food": 1}, ("wood", "ore"))
    assert counted(table, "wood", "food", "ore") == [0, 4, 0]


def test_only_hearts_on_the_track_are_happiness():
    table = after("{happiness: 2}, {happiness: -1}, {mark: heart, at: sticker.hut}")
    assert counted(table, "happiness", "heart.sticker.hut") == [1, 1]


@pytest.mark.parametrize(("changes", "hearts"), [((9,), 5), ((9, -1), 4), ((-3,), 0), ((-3, 1), 1)])
def test_happiness_stays_between_nothing_and_the_packs_track(changes, hearts):
    assert after(", ".join(f"{{happiness: {n}}}" for n in changes)).state.happiness == hearts


def test_a_trophy_is_won_once_and_its_symbols_only_count_for_effects():
    table = after("{trophy: loaf}, {trophy: mess}, {trophy: loaf}")
    assert table.seen(TrophyWon) == [TrophyWon("loaf"), TrophyWon("mess")]
    assert counted(table, "symbol.leaf", "colour.silver", "subtitle.bakery", "happiness") == [3, 1, 1, 0]


def test_villagers_are_the_people_pictured_babies_included_and_not_the_players():
    assert after("").state.villagers == ["ida", "baby", "tom"]


@pytest.mark.parametrize("target", ["board", "card.7", "section.3.1", "sticker.hut"])
@pytest.mark.parametrize("kind", ["progress", "misfortune"])
def test_marks_are_counted_where_they_lie_and_do_nothing_alone(kind, target):
    mark = f"{{mark: {kind}, at: {target}}}"
    table, unmarked = after(f"{{draw: 7}}, {mark}, {mark}"), after("{draw: 7}")
    assert counted(table, f"{kind}.{target}") == [2]
    table.state.marks.clear()
    assert table.state == unmarked.state


def test_a_misfortune_makes_everyone_on_the_sticker_unhappy_until_an_effect_lifts_it():
    mark = "{mark: misfortune, at: person.ida}"
    assert unhappy_villagers(after(f"{mark}, {{happiness: 3}}").play_until("end").state) == ["ida", "baby"]
    assert unhappy_villagers(after(f"{mark}, {{unmark: misfortune, at: sticker.hut}}").state) == []


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ({"chose": "d.a"}, {"chose": "d.b"}),
        ({"read": "3.1"}, {"read": "3.10"}),
        ({"noted": "kind"}, {"noted": ["kind", "rude"]}),
        ({"not": {"did": "chop"}}, {"did": "chop"}),
        ({"sticker": "hut"}, {"sticker": "barn"}),
        ({"lives": ["ida", "tom"]}, {"lives": "pia"}),
        ({"unhappy": "tom"}, {"unhappy": "ida"}),
        ({"trophy": "loaf"}, {"trophy": "mess"}),
        ({"card": "7"}, {"card": "first-1"}),
        ({"run": 1, "side": "meadow"}, {"run": 1, "side": "valley"}),
        ({"not": {"ended": "quiet"}}, {"ended": "quiet"}),
        ({"at_least": {"villagers": 3, "players": 2, "stickers": 2}}, {"at_least": {"trophies": 2}}),
        ({"at_most": {"unhappy": 1, "year": 1, "turn": 0}}, {"at_most": {"note.kind": 0}}),
        ({"any": [{"run": 2}, {"run": 1}]}, {"all": [{"run": 2}, {"run": 1}]}),
        ({"all": [{"run": 1}, {}]}, {"any": [{"run": 2}]}),
    ],
)
def test_conditions_ask_about_the_village_and_earlier_choices(true, false):
    table = after("""{read: 3.1}, {note: kind}, {trophy: loaf}, {draw: 7}, {mark: misfortune, at: person.tom},
        {decide: d, options: {a: {}, b: {}}}""").play("a")
    assert holds(table.pack, table.state, Condition.model_validate(true))
    assert not holds(table.pack, table.state, Condition.model_validate(false))


def test_branches_take_one_way_and_the_script_goes_on_after_a_wait():
    table = after("""{if: {run: 2}, then: [{en: No.}], else: [{pause: p}, {en: Else.}]},
        {first_of: [{if: {run: 2}, en: No.}, {en: First.}, {en: No.}]}, {en: End.}""")
    assert table.play("continue").told == ["Else.", "First.", "End."]
