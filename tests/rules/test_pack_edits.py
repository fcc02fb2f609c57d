"""A village is played on with a pack that has changed since."""

import pytest

from narrator.rules.moves import YOU_CHOOSE, PlaceAt
from narrator.rules.needs import missing_content
from tests.support.packs import BOARD, RICH_PACK, Table, make_pack, random_states, rich_pack

CARD = "years: {1: {events: {goat: {do: [%s]}, later: {}}}}"
DECISION = "{decide: goat, options: {keep: {then: [{en: Kept.}]}}}"


def edited(table, *parts):
    table.pack = make_pack(*parts)
    assert missing_content(table.pack, table.state) == []
    return table


def test_steps_added_around_an_open_decision_neither_repeat_nor_skip_anything():
    table = Table(make_pack(CARD % f"{DECISION}, {{en: Old.}}")).morning()
    edited(table, CARD % f"{{gain: {{wood: 1}}}}, {DECISION}, {{en: New.}}, {{en: Old.}}")
    assert (table.play("keep").told, table.state.resources["wood"]) == (["Kept.", "New.", "Old."], 0)


def test_a_step_added_after_a_decision_that_was_the_last_is_told():
    table = edited(Table(make_pack(CARD % DECISION)).morning(), CARD % f"{DECISION}, {{en: New.}}")
    assert table.play("keep").told == ["Kept.", "New."]


def test_an_added_option_and_an_added_year_are_played():
    table = Table(make_pack(CARD % DECISION)).morning()
    edited(table, CARD % "{decide: goat, options: {keep: {}, sell: {}}}", "years: {2: {}}")
    assert table.play("sell").play_until("end").state.years_done == 2


def test_a_sticker_that_grew_over_its_neighbour_does_not_take_it_along_when_upgraded():
    parts = (BOARD, "start: [hut, mill]", CARD % "{place: house}")
    stickers = "stickers: {hut: {size: %s}, mill: {}, house: {upgrades: hut}}"
    table = Table(make_pack(*parts, stickers % "1x1"), placing="ask").play(PlaceAt((3, 0)), PlaceAt((4, 0)))
    assert list(edited(table, *parts, stickers % "2x2").morning().state.stickers) == ["mill", "house"]


def test_an_added_upgrade_costs_no_villager_who_stood_on_the_old_sticker():
    parts = (
        BOARD,
        "{start: [hut, pia], people: {pia: {}}}",
        "stickers: {hut: {}, pia: {transparent: true, villagers: pia}}",
    )
    table = Table(make_pack(*parts, CARD % ""), placing="ask").play(PlaceAt((3, 0)), PlaceAt((3, 0)))
    edited(table, *parts, "stickers: {house: {upgrades: hut}}", CARD % "{place: house}")
    assert table.morning().state.villagers == ["pia"]


def test_a_waiting_sticker_that_no_longer_fits_goes_to_the_margin():
    table = Table(make_pack(BOARD, "{start: [hut], stickers: {hut: {}}}"), placing="ask")
    edited(table, BOARD, "{start: [hut], stickers: {hut: {size: 9x9}}}")
    assert table.play(YOU_CHOOSE).state.stickers["hut"].cell is None


def test_a_shortened_track_does_not_turn_a_gain_into_a_loss():
    parts = ("prologue: [{happiness: 9}]", CARD % "{happiness: 1}")
    assert edited(Table(make_pack(*parts)), *parts, "happiness_track: 3").morning().state.happiness == 9


def test_what_is_gone_is_named():
    parts = (BOARD, "{start: [hut], people: {ida: {}}, stickers: {hut: {villagers: ida}}}", CARD % DECISION)
    state = Table(make_pack(*parts)).morning().state
    gone = {"board.meadow", "sticker.hut", "person.ida", "card.goat", "card.later", "decide.goat"}
    assert set(missing_content(make_pack(), state)) == gone


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("size: 2x2", "size: 4x3"),
        ("transparent: true", "transparent: false"),
        ("......~", "..~~..."),
        ("builders", "masons"),
        ("storm", "gale"),
        ("{pause: breath}, ", ""),
        ("flowers", "roses"),
        ("famous", "known"),
        ("- decide: gift", "- en: Between.\n          - decide: gift"),
        ("2.1", "2.2"),
    ],
)
def test_after_any_edit_a_village_plays_to_its_end_or_is_told_what_is_gone(old, new):
    pack = make_pack(RICH_PACK.read_text(encoding="utf-8").replace(old, new))
    table, played = Table(pack), 0
    for state in random_states(rich_pack(), seed=3):
        if not missing_content(pack, state):
            table.state, played = state, played + 1
            while table.question.kind != "end":
                table.play(next(offer.id for offer in table.question.offers if offer.available))
    assert played
